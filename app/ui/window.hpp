// The window and its frame loop.
#pragma once

#include "app/ui/fonts.hpp"
#include "app/ui/workspace.hpp"
#include "render/glfw_window.hpp"

namespace wavecut {

class Window {
 public:
  Window(Device& device, int width, int height);

  // Takes input and draws one frame. False once the user has closed the window.
  bool frame();
  // Returns at once while anything moves; otherwise sleeps until something happens.
  void wait_for_cause();

  [[nodiscard]] Model& model() { return model_; }
  [[nodiscard]] const ui::Workspace& workspace() const { return workspace_; }
  [[nodiscard]] const ui::Landmarks& landmarks() const { return landmarks_; }
  [[nodiscard]] GLFWwindow* handle() const { return glfw_.handle(); }

 private:
  struct ImGuiSession {
    ImGuiSession(GLFWwindow* window, ui::Landmarks& landmarks);
    ImGuiSession(const ImGuiSession&) = delete;
    ImGuiSession& operator=(const ImGuiSession&) = delete;
    ~ImGuiSession();
  };

  GlfwWindow glfw_;
  ui::Landmarks landmarks_;
  ImGuiSession imgui_;
  ui::Fonts fonts_;
  Model model_;
  ui::Workspace workspace_;

  float scale_ = 0;
  std::weak_ptr<const Document> titled_;
  ui::FrameCost cost_;
  Stopwatch since_activity_;
};

// Runs until the window is closed. Without a source, it opens a generated mesh.
void run_window(Device& device, const std::string& source, const ReadOptions& options,
                const std::string& part_file);

}  // namespace wavecut
