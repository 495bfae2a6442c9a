// The window and its frame loop.
#pragma once

#include "app/ui/widgets/fonts.hpp"
#include "app/ui/window/workspace.hpp"
#include "render/glfw_window.hpp"

namespace wavecut {

class Window {
 public:
  Window(Device& device, int width, int height);

  // Takes input and draws one frame. False once the user has closed the window.
  bool frame();
  // Returns at once while anything moves; otherwise sleeps until something happens.
  void wait_for_cause();

  // Any thread may call it.
  void interrupt();

  [[nodiscard]] Session& session() { return session_; }
  [[nodiscard]] const ui::Workspace& workspace() const { return workspace_; }
  [[nodiscard]] const ui::Landmarks& landmarks() const { return gui_.landmarks; }
  [[nodiscard]] GLFWwindow* handle() const { return glfw_.handle(); }

 private:
  // Hands the window's events to ImGui.
  struct Input {
    explicit Input(GLFWwindow* window);
    Input(const Input&) = delete;
    Input& operator=(const Input&) = delete;
    ~Input();
  };

  void draw_workspace(bool device_free);
  void capture_if_asked();
  void follow_preferences();
  void follow_document();

  GlfwWindow glfw_;
  ui::GuiContext gui_;
  Input input_;
  ui::Fonts fonts_;
  Session session_;
  ui::Workspace workspace_;

  Preferences stored_ = workspace_.state.preferences;
  Preferences applied_{.scale = 0};
  std::weak_ptr<const Engine> titled_;
  std::string covered_;  // the letters beyond ASCII that lessons have asked the fonts for
  ui::FrameCost cost_;
  Stopwatch since_activity_;
  bool awaits_dialog_ = false;
};

struct WindowOptions {
  std::string source;  // without one, it opens on the start screen
  Companions companions;
  std::string partition_output;
  bool presenting = false;
  std::uint64_t seed = 0;  // of a lesson
};

// Returns the exit status, once the window is closed.
int run_window(Device& device, const WindowOptions& options, const ReadOptions& reading);

}  // namespace wavecut
