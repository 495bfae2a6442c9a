#include "app/ui/lesson/task_pane.hpp"

#include <imgui_stdlib.h>

#include "app/ui/widgets/pen.hpp"
#include "app/ui/widgets/setting_controls.hpp"
#include "core/io/text/tokens.hpp"
#include "core/text.hpp"

namespace wavecut::ui {
namespace {

void draw_pick_controls(Homework& homework) {
  const float half = half_row();
  if (main_button("Check", half)) homework.checked = true;
  ImGui::SameLine();
  if (button("Start again", half)) homework.give({});
}

void draw_number_controls(Homework& homework) {
  const std::optional<double> given = homework.answer().number;
  const auto typed = text_input("Answer", given ? fmt::format("{}", *given) : "",
                                "A number, then Enter", "With a point before any decimals.");
  if (!typed) return;
  homework.give({.number = to_typed_number(*typed)});
  homework.checked = true;
}

void draw_cost_table(const Problem& problem, const Answer& answer) {
  if (!ImGui::BeginTable("costs", 4, ImGuiTableFlags_SizingStretchSame)) return;
  const TypeSize small(0.9F);
  const auto cell = [](std::string_view words, std::uint32_t colour) {
    ImGui::TableNextColumn();
    right_aligned(words, colour);
  };
  for (const char* title : {"Level", "Frontier", "Push", "Pull"}) cell(title, kMuted);
  const Schedule taken = problem.schedule(answer);
  const auto cost = [](double value) {
    return value == std::floor(value) ? number_text(value, 0) : fmt::format("{:.3g}", value);
  };
  for (std::size_t i = 0; i < taken.size(); ++i) {
    const bool pulls = taken[i] == Direction::kPull;
    cell(grouped(i), kMuted);
    cell(grouped(problem.costs.shape.levels[i].frontier), kMuted);
    cell(cost(problem.costs.levels[i].push), pulls ? kMuted : palette::kPush);
    cell(cost(problem.costs.levels[i].pull), pulls ? palette::kPull : kMuted);
  }
  ImGui::EndTable();
}

void draw_threshold_controls(Homework& homework) {
  const Answer given = homework.answer();
  Rule rule;
  rule.alpha = given.alpha.value_or(rule.alpha);
  rule.beta = given.beta.value_or(rule.beta);
  Settings declared = settings_of(rule);
  take(declared, "policy");
  if (edit(declared)) homework.give({.alpha = rule.alpha, .beta = rule.beta});
}

void draw_answering(Homework& homework) {
  if (homework.sets(TaskKind::kPick)) draw_pick_controls(homework);
  if (homework.sets(TaskKind::kNumber)) draw_number_controls(homework);
  if (homework.sets(TaskKind::kThresholds)) draw_threshold_controls(homework);
  if (homework.sets(TaskKind::kPaint) && button("Start again", half_row()))
    homework.give(homework.problem()->start);
  if (const std::optional<Feedback> feedback = homework.feedback()) {
    const Emphasis type;
    paragraph(feedback->text, feedback->right ? kGood : kWarning);
  }
}

void ask_to_save_work(Homework& homework, const StudentWork& work, FileDialog& files,
                      const JobSlot::Finish& then) {
  files.save("Save your work", file_stem_of(work.lesson + " " + homework.student) + ".work.json",
             [=, &homework](const std::string& path) {
               homework.save(work, with_suffix_if_bare(path, ".work.json"), then);
             });
}

void draw_work_popup(LessonPlayer& lessons, const Lesson& lesson, Homework& homework,
                     Messages& messages, FileDialog& files) {
  input_label("Name", "It is saved with your answers.");
  ImGui::InputTextWithHint("##student", "Yours", &homework.student);
  mark("Name");
  if (lesson.seeded()) {
    const auto typed = text_input("Seed", std::to_string(homework.work().seed), "",
                                  "Each seed has graphs of its own, and answers of its own.");
    if (const auto seed = typed ? to_whole(trimmed(*typed)) : std::nullopt;
        seed && *seed <= kMostSeed) {
      lessons.seed = *seed;
      lessons.turn_by(0);
    }
  }
  const float half = half_row();
  const bool saves = main_button("Save work…", half);
  ImGui::SameLine();
  const bool opens = button("Open work…", half);
  if (saves) ask_to_save_work(homework, homework.work(), files, [] {});
  if (opens) {
    unless_work_unsaved(homework, messages, files, [&] {
      files.open("Open your work", [&](const std::string& path) { homework.open(path); });
    });
  }
  if (saves || opens) ImGui::CloseCurrentPopup();
  close_on_escape();
}

}  // namespace

void draw_task(Homework& homework, bool with_controls) {
  paragraph(homework.problem()->goal());
  if (with_controls) draw_answering(homework);
  if (homework.sets(TaskKind::kThresholds)) draw_cost_table(*homework.problem(), homework.answer());
}

void draw_work_button(LessonPlayer& lessons, Homework& homework, Messages& messages,
                      FileDialog& files) {
  if (!lessons.run) return;
  const std::shared_ptr<const Lesson> lesson = lessons.run->lesson;
  const std::string label = fmt::format("Your work: {} of {} answered…###work",
                                        homework.work().answers.size(), lesson->tasks().size());
  if (ImGui::Button(label.c_str(), {-1, 0})) ImGui::OpenPopup("work");
  mark("Your work");
  ImGui::SetNextWindowPos(ImGui::GetItemRectMin(), ImGuiCond_Always, {0, 1});
  ImGui::SetNextWindowSize({ImGui::GetItemRectSize().x, 0});
  if (!ImGui::BeginPopup("work")) return;
  draw_work_popup(lessons, *lesson, homework, messages, files);
  ImGui::EndPopup();
}

void unless_work_unsaved(Homework& homework, Messages& messages, FileDialog& files,
                         const std::function<void()>& action) {
  if (homework.unsaved() == nullptr) return action();
  const StudentWork work = *homework.unsaved();
  const auto ask_again = [=, &homework, &messages, &files] {
    unless_work_unsaved(homework, messages, files, action);
  };
  messages.question = {"Your work on " + work.lesson, action, [=, &homework, &files] {
                         ask_to_save_work(homework, work, files, ask_again);
                       }};
}

}  // namespace wavecut::ui
