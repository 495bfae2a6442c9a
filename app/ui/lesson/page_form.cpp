#include "app/ui/lesson/page_form.hpp"

#include <imgui_stdlib.h>

#include "app/model/lesson/facts.hpp"
#include "app/ui/widgets/pen.hpp"
#include "app/ui/widgets/setting_controls.hpp"
#include "core/io/text/tokens.hpp"

namespace wavecut::ui {
namespace {

const Page& selected_page(const LessonEditor& editor) {
  return editor.draft()->pages[editor.selected()];
}

void draw_page_switches(LessonEditor& editor) {
  const auto turn = [&](int column, const char* label, bool on, const char* definition,
                        const std::function<void(Page&, bool)>& set) {
    if (column > 0) ImGui::SameLine(em(6.9F) * static_cast<float>(column));
    if (checkbox(label, on, definition)) editor.edit([&](Page& page) { set(page, on); });
  };
  const std::shared_ptr<const Lesson> kept = editor.draft();
  const Page& page = selected_page(editor);
  turn(0, "Figures", page.figures, "Shows the pane of numbers or pseudocode.",
       [](Page& own, bool on) { own.figures = on; });
  turn(1, "Plots", page.plots, "Shows the timeline, with its plots or arrays.",
       [](Page& own, bool on) { own.plots = on; });
  turn(2, "Plays", page.scene.playback.play, "The timeline plays when the page is shown.",
       [](Page& own, bool on) { own.scene.playback.play = on; });
  turn(0, "Reveals", page.answers, "It answers the question of the page before.",
       [](Page& own, bool on) { own.answers = on; });
  turn(1, "Seeded", page.seeded, "Each student's seed gives another generated graph.",
       [](Page& own, bool on) { own.seeded = on; });
  turn(2, "Task", page.task.has_value(), "The student answers, and is told at once if it is right.",
       [](Page& own, bool on) { own.task = on ? std::optional(Task()) : std::nullopt; });
}

// Returns whether it has changed.
bool edit_stored_costs(Task& task, const Profiler& profiler) {
  const CostSurvey* survey = profiler.over_sample ? nullptr : profiler.survey();
  bool stored = !task.push_costs.empty();
  ImGui::BeginDisabled(!stored && survey == nullptr);
  const bool changed = checkbox("Store the Profile tab's times", stored,
                                "Otherwise a level costs the edges that it examines.");
  ImGui::EndDisabled();
  if (!changed) return false;
  task.push_costs.clear();
  task.pull_costs.clear();
  if (!stored || survey == nullptr) return true;
  const CostTable& table = survey->tables.front();
  for (std::size_t level = 0; level < table.levels.size(); ++level) {
    task.push_costs.push_back(table.level_ms(level, Direction::kPush, Direction::kPush));
    task.pull_costs.push_back(table.level_ms(level, Direction::kPull, Direction::kPull));
  }
  return true;
}

void draw_task_form(LessonEditor& editor, Task task, const Viewport& viewport) {
  ImGui::PushID("task");
  bool changed = edit(settings_of(task));
  if (task.kind == TaskKind::kThresholds)
    changed |= edit_stored_costs(task, viewport.document().searcher.profiler);
  ImGui::PopID();
  if (changed) editor.edit([&](Page& page) { page.task = task; });
}

}  // namespace

void PageForm::draw_words(LessonEditor& editor, const char* label, std::string Page::* member,
                          const char* hint, float lines) {
  std::string words = selected_page(editor).*member;
  const auto follow_cursor = [](ImGuiInputTextCallbackData* data) {
    PageForm& form = *static_cast<PageForm*>(data->UserData);
    if (std::exchange(form.returns_, false)) {
      data->CursorPos = data->SelectionStart = data->SelectionEnd = static_cast<int>(form.cursor_);
    }
    form.cursor_ = data->CursorPos;
    return 0;
  };
  if (returns_ && field_ == member) ImGui::SetKeyboardFocusHere();
  const ImVec2 padding = ImGui::GetStyle().FramePadding;
  const bool changed = ImGui::InputTextMultiline(
      fmt::format("##{}", label).c_str(), &words,
      {-1, lines * ImGui::GetFontSize() + 2 * padding.y},
      ImGuiInputTextFlags_WordWrap | ImGuiInputTextFlags_CallbackAlways, follow_cursor, this);
  mark(label);
  if (ImGui::IsItemActive()) field_ = member;
  if (words.empty() && !ImGui::IsItemActive())
    pen::text(ImGui::GetItemRectMin() + padding, ink(kMuted), hint);
  if (changed) editor.edit([&](Page& page) { page.*member = words; });
}

void PageForm::draw_facts(LessonEditor& editor, const Viewport& viewport) {
  if (button("Quote a number…", half_row())) {
    listed_.clear();
    const Facts facts(&viewport);
    for (const Fact& fact : facts.all()) {
      if (fact.value) listed_.emplace_back(fact.group, fact.name, fact.value().text, fact.meaning);
    }
    ImGui::OpenPopup("facts");
  }
  explain("Lists the numbers of the view on screen. Claims and tasks use the same names.");
  ImGui::SetNextWindowSizeConstraints({em(44), 0}, {em(44), em(38)});
  if (!ImGui::BeginPopup("facts")) return;
  for (std::size_t i = 0; i < listed_.size(); ++i) {
    const Listed& fact = listed_[i];
    if (i == 0 || fact.group != listed_[i - 1].group) heading(fact.group);
    if (ImGui::Selectable(fact.name.c_str())) {
      const std::string quote = "{" + fact.name + "}";
      editor.edit([&](Page& page) {
        cursor_ = std::min(cursor_, (page.*field_).size());
        (page.*field_).insert(cursor_, quote);
      });
      cursor_ += quote.size();
      returns_ = true;
    }
    mark("{" + fact.name + "}");
    ImGui::SameLine(em(12.5F));
    text(elided(fact.value, em(5.5F)), palette::kPlain);
    ImGui::SameLine(em(18.5F));
    text(fact.meaning, kMuted);
  }
  close_on_escape();
  ImGui::EndPopup();
}

void PageForm::draw_claims(LessonEditor& editor) {
  const auto typed = text_input(
      "Claims", fmt::format("{}", fmt::join(selected_page(editor).claims, "; ")), "levels > 3; …",
      "What the words rest on, with semicolons between. A page whose claim fails is reported.");
  if (!typed) return;
  editor.edit([&](Page& page) {
    page.claims.clear();
    for (const std::string_view claim : split_row(*typed, ';'))
      if (!trimmed(claim).empty()) page.claims.emplace_back(trimmed(claim));
  });
}

void PageForm::draw(LessonEditor& editor, const Viewport& viewport) {
  const std::shared_ptr<const Lesson> kept = editor.draft();
  const Page& page = selected_page(editor);
  // A field that is being typed in when another page is chosen must not write to that one.
  if (std::exchange(page_, editor.selected()) != editor.selected()) {
    field_ = &Page::say;
    cursor_ = std::string::npos;
    returns_ = false;
  }
  ImGui::PushID(static_cast<int>(page_));
  const auto use_view = [&] {
    // A preview holds the author's trial of the task.
    ImGui::BeginDisabled(editor.previewing() && page.task && page.unread.is_null());
    if (button("Use this view", -1)) editor.use_view();
    ImGui::EndDisabled();
    explain("The selected page keeps its words, and shows what the window shows now.");
  };
  if (!page.unread.is_null()) {
    paragraph(page.file_fault, kWarning);
    use_view();
    return ImGui::PopID();
  }
  std::string title = page.title;
  ImGui::SetNextItemWidth(-1);
  if (ImGui::InputTextWithHint("##title", "The page's title", &title,
                               ImGuiInputTextFlags_AutoSelectAll))
    editor.edit([&](Page& own) { own.title = title; });
  mark("Page's title");
  draw_words(editor, "Page's text", &Page::say, "What the page says", 5);
  draw_words(editor, "Page's question", &Page::ask, "A question, or the task", 2);
  draw_facts(editor, viewport);
  ImGui::SameLine();
  use_view();
  draw_claims(editor);
  draw_page_switches(editor);
  if (page.task) draw_task_form(editor, *page.task, viewport);
  const auto writing = fault_in_writing(page);
  const std::string fault = writing ? writing->cause : kept->fault_in_title(page_);
  if (!fault.empty()) paragraph(fault, kWarning);
  if (std::exchange(fault_, fault) != fault && !fault.empty() && !ImGui::IsAnyItemActive())
    ImGui::SetScrollHereY(1);

  ImGui::PopID();
}

}  // namespace wavecut::ui
