#include "app/ui/lesson/editor_pane.hpp"

#include <imgui_stdlib.h>

#include "app/ui/widgets/controls.hpp"
#include "core/text.hpp"

namespace wavecut::ui {

void ask_to_export_pages(const std::shared_ptr<const Lesson>& lesson, std::uint64_t seed,
                         WebExporter& web, FileDialog& files) {
  files.save("Export as a web page", file_stem_of(lesson->title) + ".html",
             [=, &web](const std::string& path) {
               web.start(lesson, seed, with_suffix_if_bare(path, ".html"));
             });
}

void EditorPane::unless_unsaved(const std::function<void()>& action) {
  if (!editor_.unsaved()) return action();
  messages_.question = {editor_.draft()->title, action, [=, this] { ask_to_save(false, action); }};
}

void EditorPane::ask_to_save(bool anew, const JobSlot::Finish& then) {
  const Lesson& lesson = *editor_.draft();
  if (!anew && !lesson.file.empty()) return editor_.save(lesson.file, then);
  files_.save("Save the lesson", file_stem_of(lesson.title) + ".lesson.json",
              [=, this](const std::filesystem::path& path) {
                if (editor_.draft()) editor_.save(with_suffix_if_bare(path, ".lesson.json"), then);
              });
}

void EditorPane::draw_page_list() {
  const std::shared_ptr<const Lesson> lesson = editor_.draft();
  const float rows = std::clamp(static_cast<float>(lesson->pages.size()), 1.0F, 5.0F);
  ImGui::PushStyleVarY(ImGuiStyleVar_ItemSpacing, em(0.3F));
  if (ImGui::BeginChild("pages", {0, rows * ImGui::GetTextLineHeightWithSpacing()})) {
    if (lesson->pages.empty()) text("Set up a view, then add it as a page.", kMuted);
    for (std::size_t i = 0; i < lesson->pages.size(); ++i) {
      const Page& page = lesson->pages[i];
      const ImVec2 corner = ImGui::GetCursorPos();
      const bool selected = i == editor_.selected();
      if (ImGui::Selectable(fmt::format("##{}", i).c_str(), selected)) editor_.select(i);
      mark(fmt::format("Page {} in the list", i + 1));
      if (selected && std::exchange(scrolled_to_, i) != i) ImGui::SetScrollHereY();
      ImGui::SetCursorPos(corner);
      text(elided(fmt::format(" {}  {}", i + 1, page.title),
                  ImGui::GetContentRegionAvail().x - em(4)),
           page.file_fault.empty() ? kText : kWarning);
      ImGui::SameLine();
      right_aligned(page.task ? "task " : (page.answers ? "answer " : ""), kMuted);
    }
  }
  ImGui::EndChild();
  ImGui::PopStyleVar();
}

void EditorPane::draw_page_actions() {
  if (main_button("Add this view", em(7.6F))) editor_.add_view();
  explain("A new page, after the selected one, shows what the window shows now.");
  const float third =
      (ImGui::GetContentRegionAvail().x - em(7.6F)) / 3 - ImGui::GetStyle().ItemSpacing.x;
  ImGui::SameLine();
  ImGui::BeginDisabled(editor_.draft()->pages.empty());
  if (button("Up", third)) editor_.move_by(-1);
  ImGui::SameLine();
  if (button("Down", third)) editor_.move_by(1);
  ImGui::SameLine();
  if (button("Delete", third)) editor_.remove();
  ImGui::EndDisabled();
}

void EditorPane::draw_lesson_actions() {
  const float quarter =
      (ImGui::GetContentRegionAvail().x - 3 * ImGui::GetStyle().ItemSpacing.x) / 4;
  ImGui::BeginDisabled(editor_.draft()->pages.empty());
  if (!editor_.previewing()) {
    if (button("Preview", quarter)) editor_.preview();
    explain("Shows the selected page as a student sees it, and checks it.");
  } else {
    if (button("Controls", quarter)) editor_.stop_preview();
    explain("Keeps this page's view, and brings the controls back to change it.");
  }
  ImGui::SameLine();
  if (button(editor_.unsaved() ? "Save •" : "Save", quarter)) ask_to_save(false, [] {});
  mark("Save the lesson");
  ImGui::SameLine();
  if (button("Save as…", quarter)) ask_to_save(true, [] {});
  ImGui::SameLine();
  if (button("Export…", quarter)) ask_to_export_pages(editor_.draft(), lessons_.seed, web_, files_);
  explain("One web page, which opens on any laptop.");
  ImGui::EndDisabled();
}

void EditorPane::draw() {
  std::string title = editor_.draft()->title;
  std::string summary = editor_.draft()->summary;
  ImGui::SetNextItemWidth(-em(4.4F));
  bool renamed = ImGui::InputTextWithHint("##lesson", "The lesson's title", &title,
                                          ImGuiInputTextFlags_AutoSelectAll);
  mark("Lesson's title");
  ImGui::SameLine();
  const bool closes = button("Close", -1);
  ImGui::SetNextItemWidth(-em(4.4F));
  renamed |= ImGui::InputTextWithHint("##summary", "What it is about, in a line", &summary);
  ImGui::SameLine();
  ImGui::BeginDisabled(!editor_.can_undo());
  if (button("Undo###editor", -1)) editor_.undo();
  explain("Brings back a page that was just deleted, or its earlier view.");
  ImGui::EndDisabled();
  if (renamed) editor_.set_titles(title, summary);
  draw_page_list();
  draw_page_actions();
  ImGui::Separator();
  if (ImGui::BeginChild("form", {0, -ImGui::GetFrameHeightWithSpacing()}) &&
      !editor_.draft()->pages.empty())
    form_.draw(editor_, viewport_);
  ImGui::EndChild();
  draw_lesson_actions();
  if (closes) unless_unsaved([this] { editor_.close(); });
}

}  // namespace wavecut::ui
