#include "app/ui/window/window.hpp"

#include <GLFW/glfw3.h>
#include <imgui_impl_glfw.h>
#include <imgui_impl_opengl3.h>
#include <imgui_internal.h>

#include "app/model/session/partition_output.hpp"
#include "app/ui/window/window_capture.hpp"
#include "core/interrupt.hpp"

namespace wavecut {

Window::Input::Input(GLFWwindow* window) { ImGui_ImplGlfw_InitForOpenGL(window, true); }
Window::Input::~Input() { ImGui_ImplGlfw_Shutdown(); }

Window::Window(Device& device, int width, int height)
    : glfw_(width, height),
      input_(glfw_.handle()),
      fonts_(GlfwWindow::wake),
      session_(device, GlfwWindow::wake),
      workspace_(session_, GlfwWindow::wake) {
  glfw_.on_file_dropped([this](const std::string& path) { session_.opener.open_any(path); });
}

void Window::follow_preferences() {
  const Preferences& liked = workspace_.state.preferences;
  if (std::exchange(stored_, liked) != liked) store_preferences(liked);
  glfw_.set_full_screen(session_.lessons.presenting);
  int width = 0;
  int height = 0;
  glfwGetWindowSize(handle(), &width, &height);
  const double display = ImGui_ImplGlfw_GetContentScaleForWindow(handle());
  // No larger than leaves the panes their room.
  const double most = std::max(display, std::min(width / 900.0, height / 560.0));
  const double usual =
      session_.lessons.presenting ? std::min(width / 1066.0, height / 600.0) : display;
  const Preferences wanted{liked.theme, std::min(liked.scale * std::max(usual, display), most)};
  if (std::exchange(applied_, wanted) != wanted)
    ui::apply_theme(wanted.theme, static_cast<float>(wanted.scale));
}

void Window::follow_document() {
  const auto engine = session_.document.engine();
  if (!engine) return;
  std::string words = session_.homework.student;
  if (session_.lessons.run) words += session_.lessons.run->lesson->all_text();
  if (session_.editor.draft()) words += session_.editor.draft()->all_text();
  std::erase_if(words, [](unsigned char byte) { return byte < 0x80; });
  const bool same_words = std::exchange(covered_, words) == words;
  if (std::exchange(titled_, engine).lock() == engine && same_words) return;
  glfwSetWindowTitle(handle(), (engine->graph().name + " – Wavecut").c_str());
  fonts_.cover(engine->graph(), words);
}

void Window::draw_workspace(bool device_free) {
  try {
    ui::unwinding([&] { workspace_.draw(cost_, device_free); });
  } catch (const std::exception& failure) {
    session_.jobs.fail(failure);
    since_activity_ = {};
  }
}

void Window::capture_if_asked() try {
  if (const auto request = workspace_.state.pictures.take_capture())
    session_.saver.save(request->path, ui::capture_window(workspace_, *request, cost_));
} catch (const std::exception& failure) {
  session_.jobs.fail(failure);
}

void Window::interrupt() {
  workspace_.interrupt();
  GlfwWindow::wake();
}

bool Window::frame() {
  // A frame would disturb a search that is being timed, but the controls must not freeze for it.
  std::unique_lock turn(session_.device().timing_mutex(), std::chrono::milliseconds(80));
  glfwPollEvents();
  const Stopwatch watch;
  const Device& device = session_.device();
  const std::uint64_t downloaded = device.bytes_downloaded();
  follow_preferences();
  if (!ImGui::GetCurrentContext()->InputEventsQueue.empty()) since_activity_ = {};
  fonts_.update();
  if (turn.owns_lock()) capture_if_asked();
  ImGui_ImplOpenGL3_NewFrame();
  ImGui_ImplGlfw_NewFrame();
  ImGui::NewFrame();
  gui_.begin_frame();
  // A long sleep must not count as playing time.
  constexpr float kLongestFrameSeconds = 0.25F;
  session_.update(std::min(ImGui::GetIO().DeltaTime, kLongestFrameSeconds));
  draw_workspace(turn.owns_lock());
  ImGui::Render();

  int width = 0;
  int height = 0;
  glfwGetFramebufferSize(handle(), &width, &height);
  glBindFramebuffer(GL_FRAMEBUFFER, 0);
  glViewport(0, 0, width, height);
  const Colour ground = themed(rgb(palette::kCanvas), applied_.theme);
  glClearColor(ground.r, ground.g, ground.b, 1);
  glClear(GL_COLOR_BUFFER_BIT);
  ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
  glFinish();  // so that the frame's time includes the drawing, and not the wait for the display
  cost_ = {cost_.ms == 0 ? watch.ms() : 0.8 * cost_.ms + 0.2 * watch.ms(),
           device.bytes_downloaded() - downloaded};
  turn = {};
  glfwSwapBuffers(handle());

  follow_document();
  if (glfwWindowShouldClose(handle()) == GLFW_TRUE) {
    glfwSetWindowShouldClose(handle(), GLFW_FALSE);
    workspace_.state.ask_to_quit();
    since_activity_ = {};
  }
  return !workspace_.has_quit();
}

void Window::wait_for_cause() {
  // Long enough for ImGui to settle, and for a tooltip to appear.
  constexpr double kLingerMs = 600;
  constexpr double kShortestFrameSeconds = 0.002;  // where the display does not pace us
  const bool answered = std::exchange(awaits_dialog_, workspace_.state.files.waiting()) &&
                        !workspace_.state.files.waiting();
  if (workspace_.animating() || answered) since_activity_ = {};
  if (since_activity_.ms() < kLingerMs) {
    glfwWaitEventsTimeout(kShortestFrameSeconds);
    return;
  }
  constexpr double kDialogPollSeconds = 0.1;
  if (awaits_dialog_) return glfwWaitEventsTimeout(kDialogPollSeconds);
  glfwWaitEvents();
  since_activity_ = {};
}

int run_window(Device& device, const WindowOptions& options, const ReadOptions& reading) {
  Window window(device, 1440, 900);
  Session& session = window.session();
  session.lessons.seed = options.seed;
  if (!options.source.empty()) session.opener.open(options.source, reading, options.companions);
  session.lessons.presenting = options.presenting;
  std::optional<PartitionOutput> output;
  if (!options.partition_output.empty())
    output.emplace(session.document, session.messages, options.partition_output, GlfwWindow::wake);
  const OnInterrupt gently([&] { window.interrupt(); });
  while (window.frame()) {
    if (output) output->update();
    window.wait_for_cause();
  }
  while (output && output->update()) window.wait_for_cause();
  return OnInterrupt::exit_status();
}

}  // namespace wavecut
