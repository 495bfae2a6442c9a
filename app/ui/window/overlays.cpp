#include "app/ui/window/overlays.hpp"

#include <algorithm>

#include "app/ui/files/export_menu.hpp"
#include "app/ui/widgets/controls.hpp"

namespace wavecut::ui {
namespace {

void begin_card(const char* name, Area canvas, std::uint32_t border) {
  ImGui::SetNextWindowPos(canvas.corner + ImVec2{canvas.size.x / 2, em(0.8F)}, ImGuiCond_Always,
                          {0.5F, 0});
  ImGui::PushStyleColor(ImGuiCol_Border, ink(border));
  ImGui::PushStyleVar(ImGuiStyleVar_WindowBorderSize, 1);
  ImGui::Begin(name, nullptr,
               ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_AlwaysAutoResize |
                   ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoFocusOnAppearing);
  ImGui::PopStyleVar();
  ImGui::PopStyleColor();
}

void draw_progress(Jobs& jobs, const Progress& progress, Area canvas) {
  begin_card("progress", canvas, kControlHot);
  ImGui::BeginGroup();
  text(fmt::format("{}…", progress.stage()));
  // A negative fraction makes the bar sweep.
  const float fraction =
      progress.fraction() > 0 ? progress.fraction() : -static_cast<float>(ImGui::GetTime());
  ImGui::ProgressBar(fraction, {em(17), em(0.25F)}, "");
  ImGui::EndGroup();
  ImGui::SameLine(0, em(1));
  if (button("Cancel")) jobs.cancel();
  ImGui::End();
}

void draw_message(std::string& message, std::uint32_t border, Area canvas,
                  const std::vector<Messages::Retry>& retries = {}) {
  begin_card("message", canvas, border);
  ImGui::AlignTextToFramePadding();
  ImGui::PushTextWrapPos(std::min(em(38), canvas.size.x - em(8)));
  text(message);
  ImGui::PopTextWrapPos();
  const Messages::Retry* chosen = nullptr;
  for (const Messages::Retry& retry : retries) {
    if (button(elided(retry.title, em(12)).c_str())) chosen = &retry;
    ImGui::SameLine(0, em(0.5F));
  }
  if (retries.empty()) ImGui::SameLine(0, em(1));
  if (button("Dismiss")) message.clear();
  ImGui::End();
  if (chosen != nullptr) chosen->apply();
}

void draw_question(Messages& messages, const Document& document, Saver& saver, FileDialog& dialog,
                   const Messages::Question& question, Area canvas) {
  begin_card("question", canvas, kWarning);
  text(fmt::format("“{}” is not saved.", elided(question.unsaved, em(18))));
  const bool save = main_button(question.save ? "Save it" : "Save the scene");
  ImGui::SameLine();
  const bool discard = button("Discard it");
  ImGui::SameLine();
  if (button("Go back") || discard || save) messages.question.reset();
  ImGui::End();
  if (discard) question.discard();
  if (save && question.save) question.save();
  if (save && !question.save) ask_to_save_scene(document, saver, dialog, false, question.discard);
}

void draw_recovery(CrashRecovery& recovery, Area canvas) {
  begin_card("recovery", canvas, kAccent);
  text("Wavecut ended with work unsaved, and has kept a copy.");
  if (main_button("Recover it")) recovery.recover();
  ImGui::SameLine();
  if (button("Delete the copy")) recovery.discard();
  ImGui::SameLine();
  if (button("Ask me next time")) recovery.put_off();
  ImGui::End();
}

}  // namespace

void draw_notice(Messages& messages, Jobs& jobs, const Document& document, Saver& saver,
                 CrashRecovery& recovery, FileDialog& dialog, Area canvas, bool presenting) {
  // A job that ends in a blink needs no card.
  constexpr double kPatienceMs = 200;
  const Progress* progress = jobs.busy();
  if (messages.error.empty()) messages.retries.clear();
  if (const auto question = messages.question) {
    draw_question(messages, document, saver, dialog, *question, canvas);
  } else if (progress != nullptr && progress->elapsed_ms() > kPatienceMs * (presenting ? 10 : 1)) {
    draw_progress(jobs, *progress, canvas);
  } else if (!messages.error.empty()) {
    draw_message(messages.error, kWarning, canvas, std::vector(messages.retries));
  } else if (!messages.notice.empty()) {
    draw_message(messages.notice, kControlHot, canvas);
  } else if (recovery.offered() && !presenting) {
    draw_recovery(recovery, canvas);
  }
}

}  // namespace wavecut::ui
