#include "render/glfw_window.hpp"

#include <GLFW/glfw3.h>

#include <algorithm>
#include <cstdlib>
#include <span>
#include <utility>

#include "core/error.hpp"

namespace wavecut {
namespace {

[[noreturn]] void fail() {
  const char* cause = nullptr;
  const int code = glfwGetError(&cause);
  const std::string text = cause == nullptr ? "unknown cause" : cause;
  glfwTerminate();
  if (code == GLFW_VERSION_UNAVAILABLE || code == GLFW_API_UNAVAILABLE ||
      code == GLFW_FORMAT_UNAVAILABLE) {
    throw Error(
        "the window needs OpenGL 3.3, which this display's driver lacks; update it, or set "
        "LIBGL_ALWAYS_SOFTWARE=1 to draw with Mesa in software");
  }
  throw Error("cannot open a window: {}. `wavecut render` needs no display", text);
}

bool start_glfw(int platform) {
  glfwInitHint(GLFW_PLATFORM, platform);
  return glfwInit() == GLFW_TRUE;
}

GLFWmonitor* monitor_at(int x, int y) {
  int count = 0;
  GLFWmonitor** monitors = glfwGetMonitors(&count);
  for (GLFWmonitor* monitor : std::span(monitors, count)) {
    int left = 0;
    int top = 0;
    glfwGetMonitorPos(monitor, &left, &top);
    const GLFWvidmode& mode = *glfwGetVideoMode(monitor);
    if (x >= left && x < left + mode.width && y >= top && y < top + mode.height) return monitor;
  }
  return glfwGetPrimaryMonitor();
}

}  // namespace

GlfwWindow::GlfwWindow(int width, int height, bool visible) {
  // Probing for Wayland where there is none prints an error.
  const bool wayland = std::getenv("WAYLAND_DISPLAY") != nullptr;
  // The variable can outlive its compositor, as in tmux or over ssh.
  if (!(wayland && start_glfw(GLFW_ANY_PLATFORM)) && !start_glfw(GLFW_PLATFORM_X11)) fail();
  glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
  glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
  glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
  glfwWindowHint(GLFW_AUTO_ICONIFY, GLFW_FALSE);  // a talk stays up while its notes have the focus
  glfwWindowHint(GLFW_VISIBLE, visible ? GLFW_TRUE : GLFW_FALSE);
  glfwWindowHint(GLFW_SCALE_TO_MONITOR, GLFW_TRUE);
  glfwWindowHintString(GLFW_X11_CLASS_NAME, "wavecut");
  glfwWindowHintString(GLFW_WAYLAND_APP_ID, "wavecut");
  if (GLFWmonitor* monitor = glfwGetPrimaryMonitor()) {
    int room_x = 0;
    int room_y = 0;
    float scale = 1;
    glfwGetMonitorWorkarea(monitor, nullptr, nullptr, &room_x, &room_y);
    glfwGetMonitorContentScale(monitor, &scale, nullptr);
    width = std::min(width, static_cast<int>(static_cast<float>(room_x) / scale));
    height = std::min(height, static_cast<int>(static_cast<float>(room_y) / scale));
  }
  window_ = glfwCreateWindow(width, height, "Wavecut", nullptr, nullptr);
  if (window_ == nullptr) fail();
  glfwSetWindowSizeLimits(window_, 900, 560, GLFW_DONT_CARE, GLFW_DONT_CARE);
  glfwSetWindowUserPointer(window_, this);
  glfwMakeContextCurrent(window_);
  glfwSwapInterval(1);
}

GlfwWindow::~GlfwWindow() { glfwTerminate(); }

void GlfwWindow::set_full_screen(bool wanted) {
  if (wanted == windowed_.has_value()) return;
  if (windowed_) {
    const auto [x, y, width, height] = *windowed_;
    windowed_.reset();
    return glfwSetWindowMonitor(window_, nullptr, x, y, width, height, GLFW_DONT_CARE);
  }
  auto& [x, y, width, height] = windowed_.emplace();
  glfwGetWindowPos(window_, &x, &y);
  glfwGetWindowSize(window_, &width, &height);
  if (GLFWmonitor* monitor = monitor_at(x + width / 2, y + height / 2)) {
    const GLFWvidmode& mode = *glfwGetVideoMode(monitor);
    glfwSetWindowMonitor(window_, monitor, 0, 0, mode.width, mode.height, mode.refreshRate);
  }
}

void GlfwWindow::on_file_dropped(std::function<void(std::string)> action) {
  file_dropped_ = std::move(action);
  glfwSetDropCallback(window_, [](GLFWwindow* window, int count, const char** paths) {
    if (count > 0)
      static_cast<GlfwWindow*>(glfwGetWindowUserPointer(window))->file_dropped_(paths[0]);
  });
}

void GlfwWindow::wake() { glfwPostEmptyEvent(); }

}  // namespace wavecut
