#include "app/ui/window.hpp"

#include <GLFW/glfw3.h>
#include <imgui_impl_glfw.h>
#include <imgui_impl_opengl3.h>
#include <imgui_internal.h>
#include <implot.h>

namespace wavecut {

Window::ImGuiSession::ImGuiSession(GLFWwindow* window, ui::Landmarks& landmarks) {
  ImGui::CreateContext();
  ImPlot::CreateContext();
  ImGuiIO& io = ImGui::GetIO();
  io.IniFilename = nullptr;
  io.UserData = &landmarks;
  ImGui_ImplGlfw_InitForOpenGL(window, true);
  ImGui_ImplOpenGL3_Init("#version 330 core");
}

Window::ImGuiSession::~ImGuiSession() {
  ImGui_ImplOpenGL3_Shutdown();
  ImGui_ImplGlfw_Shutdown();
  ImPlot::DestroyContext();
  ImGui::DestroyContext();
}

Window::Window(Device& device, int width, int height)
    : glfw_(width, height),
      imgui_(glfw_.handle(), landmarks_),
      fonts_(GlfwWindow::wake),
      model_(device, GlfwWindow::wake),
      workspace_(model_, GlfwWindow::wake) {
  glfw_.on_file_dropped([this](const std::string& path) { model_.open_any(path); });
}

bool Window::frame() {
  // A frame would disturb a search that is being timed, but the controls must not freeze for it.
  std::unique_lock turn(model_.device().timing_mutex(), std::chrono::milliseconds(80));
  glfwPollEvents();
  const Stopwatch watch;
  const std::uint64_t downloaded = model_.device().bytes_downloaded();
  if (const float scale = ImGui_ImplGlfw_GetContentScaleForWindow(handle()); scale != scale_) {
    ui::apply_theme(scale);
    scale_ = scale;
  }
  if (!ImGui::GetCurrentContext()->InputEventsQueue.empty()) since_activity_ = {};
  fonts_.update();
  ImGui_ImplOpenGL3_NewFrame();
  ImGui_ImplGlfw_NewFrame();
  ImGui::NewFrame();
  // A long sleep must not count as playing time.
  constexpr float kLongestFrameSeconds = 0.25F;
  model_.update(std::min(ImGui::GetIO().DeltaTime, kLongestFrameSeconds));
  workspace_.draw(cost_, turn.owns_lock());
  ImGui::Render();

  int width = 0;
  int height = 0;
  glfwGetFramebufferSize(handle(), &width, &height);
  glBindFramebuffer(GL_FRAMEBUFFER, 0);
  glViewport(0, 0, width, height);
  glClear(GL_COLOR_BUFFER_BIT);
  ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
  glFinish();  // so that the frame's time includes the drawing, and not the wait for the display
  cost_ = {cost_.ms == 0 ? watch.ms() : 0.8 * cost_.ms + 0.2 * watch.ms(),
           model_.device().bytes_downloaded() - downloaded};
  turn = {};
  glfwSwapBuffers(handle());

  if (const auto document = model_.document(); document != nullptr && document != titled_.lock()) {
    titled_ = document;
    glfwSetWindowTitle(handle(), (document->graph().name + " – Wavecut").c_str());
    fonts_.cover(document->graph());
  }
  if (glfwWindowShouldClose(handle()) == GLFW_TRUE) {
    glfwSetWindowShouldClose(handle(), GLFW_FALSE);
    workspace_.ask_to_quit();
    since_activity_ = {};
  }
  return !workspace_.wants_to_quit();
}

void Window::wait_for_cause() {
  // Long enough for ImGui to settle, and for a tooltip to appear.
  constexpr double kLingerMs = 600;
  constexpr double kShortestFrameSeconds = 0.002;  // where the display does not pace us
  if (workspace_.animating()) since_activity_ = {};
  if (since_activity_.ms() < kLingerMs) {
    glfwWaitEventsTimeout(kShortestFrameSeconds);
    return;
  }
  glfwWaitEvents();
  since_activity_ = {};
}

void run_window(Device& device, const std::string& source, const ReadOptions& options,
                const std::string& part_file) {
  Window window(device, 1440, 900);
  window.model().open(source.empty() ? "gen:mesh" : source, options, part_file);
  while (window.frame()) window.wait_for_cause();
}

}  // namespace wavecut
