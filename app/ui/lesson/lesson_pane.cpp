#include "app/ui/lesson/lesson_pane.hpp"

#include "app/model/lesson/quotes.hpp"
#include "app/ui/lesson/task_pane.hpp"
#include "app/ui/widgets/controls.hpp"
#include "app/ui/widgets/pen.hpp"

namespace wavecut::ui {
namespace {

struct PageText {
  std::string title;
  std::string say;
  std::string ask;  // of this page, or of the one that it answers
  bool answers;
  bool sets_task;

  [[nodiscard]] float height(float size, float width) const {
    const auto lines = [&](const std::string& words, float scale, float room) {
      const Emphasis type(scale);
      return static_cast<float>(wrapped(words, room).size()) * line_pitch() +
             (words.empty() ? 0 : em(1));
    };
    return lines(title, 1.3F * size, width) + lines(say, size, width) +
           lines(ask, size, width - em(1)) + (ask.empty() ? 0 : em(1.5F));
  }
};

void draw_asking(const PageText& page) {
  const ImVec2 top = ImGui::GetCursorScreenPos();
  ImGui::Indent(em(0.9F));
  if (!page.answers) {
    const Emphasis type(0.9F);
    text(page.sets_task ? "Task" : "Predict", palette::kPlain);
  }
  paragraph(page.ask, page.answers ? kMuted : kText);
  ImGui::Unindent(em(0.9F));
  pen::box(top, {top.x + em(0.2F), ImGui::GetItemRectMax().y},
           ink(kAccent, page.answers ? 0.4F : 1), em(0.1F));
  ImGui::Dummy({0, em(0.2F)});
}

// In the largest type that fits; a page that is still too long scrolls.
void draw_page(const PageText& page) {
  const ImVec2 room = ImGui::GetContentRegionAvail();
  float size = page.sets_task ? 1.05F : 1.25F;
  while (size > 0.95F && page.height(size, room.x) > room.y) size -= 0.05F;
  {
    const Emphasis type(1.3F * size);
    paragraph(page.title, kText);
  }
  ImGui::Dummy({0, em(0.1F)});
  const TypeSize type(size);
  if (page.answers && !page.ask.empty()) draw_asking(page);
  if (!page.say.empty()) {
    paragraph(page.say, kText);
    ImGui::Dummy({0, em(0.2F)});
  }
  if (!page.answers && !page.ask.empty()) draw_asking(page);
}

void draw_faults(const LessonRun& run) {
  if (!run.check || run.check->faults.empty()) return;
  paragraph(run.has_scene ? "This page is broken."
                          : "This page is broken, and the picture is still that of another.",
            kWarning);
  mark("Broken page");
  for (const std::string& fault : run.check->faults) paragraph(fault, kWarning);
  ImGui::Separator();
}

void draw_page_marks(LessonPlayer& lessons, const LessonRun& run) {
  const std::size_t count = run.lesson->pages.size();
  const ImVec2 corner = ImGui::GetCursorScreenPos();
  const float width = ImGui::GetContentRegionAvail().x / static_cast<float>(count);
  if (ImGui::InvisibleButton("pages", {width * static_cast<float>(count), em(0.6F)}))
    lessons.turn_to(static_cast<std::size_t>((ImGui::GetMousePos().x - corner.x) / width));
  for (std::size_t i = 0; i < count; ++i) {
    const ImVec2 low = corner + ImVec2{width * static_cast<float>(i), em(0.2F)};
    pen::box(low, low + ImVec2{std::max(width - em(0.2F), 1.0F), em(0.2F)},
             ink(i <= run.shown ? kAccent : kControlHot), em(0.1F));
  }
}

void draw_page_buttons(LessonPlayer& lessons, const LessonRun& run) {
  const std::vector<Page>& pages = run.lesson->pages;
  const float quarter =
      (ImGui::GetContentRegionAvail().x - 3 * ImGui::GetStyle().ItemSpacing.x) / 4;
  if (button("Leave", quarter)) lessons.run.reset();
  explain("Keep this scene, and get the controls back.");
  ImGui::SameLine();
  if (button("Present", quarter)) lessons.presenting = true;
  explain("Full screen, with large type (F5)");
  ImGui::SameLine();
  ImGui::BeginDisabled(run.shown == 0);
  if (button("Previous", quarter + em(0.4F))) lessons.turn_by(-1);
  ImGui::EndDisabled();
  ImGui::SameLine();
  const bool last = run.shown + 1 == pages.size();
  ImGui::BeginDisabled(last);
  if (main_button(!last && pages[run.shown + 1].answers ? "Reveal" : "Next", -1))
    lessons.turn_by(1);
  explain("Page Down");
  ImGui::EndDisabled();
}

}  // namespace

void draw_lesson(LessonPlayer& lessons, Homework& homework, const Viewport& viewport,
                 Messages& messages, FileDialog* files) {
  if (!lessons.run) return;
  const LessonRun run = *lessons.run;
  const Page& page = run.page();
  text(elided(run.lesson->title, ImGui::GetContentRegionAvail().x), palette::kPlain);
  const bool has_buttons = files != nullptr && !lessons.presenting;
  const bool has_work = has_buttons && !run.lesson->tasks().empty();
  const float below =
      em(0.6F) + ImGui::GetStyle().ItemSpacing.y +
      ImGui::GetFrameHeightWithSpacing() * (has_work ? 2.0F : (has_buttons ? 1.0F : 0));
  if (ImGui::BeginChild("page", {0, -below})) {
    draw_faults(run);
    const Facts facts(run.has_scene ? &viewport : nullptr);
    const bool repeats = page.answers && page.ask.empty();
    draw_page({page.title, with_facts(page.say, facts),
               repeats ? run.lesson->question_before(run.shown) : with_facts(page.ask, facts),
               repeats, page.task.has_value()});
    if (homework.problem() != nullptr) draw_task(homework, files != nullptr);
    mark(ImGui::GetScrollMaxY() > 0 ? "Page that scrolls" : "Page");
  }
  ImGui::EndChild();
  if (has_work) draw_work_button(lessons, homework, messages, *files);
  draw_page_marks(lessons, run);
  if (has_buttons) draw_page_buttons(lessons, run);
}

}  // namespace wavecut::ui
