#include "app/ui/widgets/gui_context.hpp"

#include <imgui_impl_opengl3.h>
#include <imgui_internal.h>
#include <implot.h>
#include <implot_internal.h>

namespace wavecut::ui {

GuiContext::GuiContext() : imgui_(ImGui::CreateContext()), implot_(ImPlot::CreateContext()) {
  make_current();
  ImGui::GetIO().IniFilename = nullptr;
  ImGui::GetIO().UserData = this;
  ImGui_ImplOpenGL3_Init("#version 330 core");
}

GuiContext::~GuiContext() {
  const GuiContext* before = current();
  make_current();
  ImGui_ImplOpenGL3_Shutdown();
  ImPlot::DestroyContext(implot_);
  ImGui::DestroyContext(imgui_);
  if (before != nullptr && before != this) before->make_current();
}

void GuiContext::make_current() const {
  ImGui::SetCurrentContext(imgui_);
  ImPlot::SetCurrentContext(implot_);
}

GuiContext* GuiContext::current() {
  return ImGui::GetCurrentContext() == nullptr ? nullptr
                                               : static_cast<GuiContext*>(ImGui::GetIO().UserData);
}

void unwinding(const std::function<void()>& draw) {
  ImGuiErrorRecoveryState before;
  ImGui::ErrorRecoveryStoreState(&before);
  try {
    draw();
  } catch (...) {
    ImGuiIO& io = ImGui::GetIO();
    io.ConfigErrorRecoveryEnableAssert = io.ConfigErrorRecoveryEnableDebugLog = false;
    io.ConfigErrorRecoveryEnableTooltip = false;
    ImPlot::ResetCtxForNextPlot(ImPlot::GetCurrentContext());
    ImGui::ErrorRecoveryTryToRecoverState(&before);
    io.ConfigErrorRecoveryEnableAssert = true;
    throw;
  }
}

}  // namespace wavecut::ui
