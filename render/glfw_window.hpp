// A desktop window with a GL context.
#pragma once

#include <array>
#include <functional>
#include <optional>
#include <string>

struct GLFWwindow;

namespace wavecut {

// One at a time. Its context is current on its thread while it lives.
class GlfwWindow {
 public:
  // The size is scaled with the display, and shrunk to fit on it.
  GlfwWindow(int width, int height, bool visible = true);
  GlfwWindow(const GlfwWindow&) = delete;
  GlfwWindow& operator=(const GlfwWindow&) = delete;
  ~GlfwWindow();

  [[nodiscard]] GLFWwindow* handle() const { return window_; }

  // On the monitor that the window is on.
  void set_full_screen(bool wanted);
  void on_file_dropped(std::function<void(std::string)> action);

  // Ends a wait for events. Any thread may call it.
  static void wake();

 private:
  GLFWwindow* window_ = nullptr;
  std::optional<std::array<int, 4>> windowed_;  // its place and size, while it is full screen
  std::function<void(std::string)> file_dropped_;
};

}  // namespace wavecut
