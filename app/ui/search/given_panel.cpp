#include "app/ui/search/given_panel.hpp"

#include "app/ui/widgets/controls.hpp"
#include "core/text.hpp"

namespace wavecut::ui {

void ask_for_result(Opener& opener, FileDialog& dialog) {
  dialog.open("Open your search's result",
              [&opener](const std::string& path) { opener.open_beside({.result = path}); });
}

void ask_for_costs(Opener& opener, FileDialog& dialog) {
  dialog.open("Open your times by level",
              [&opener](const std::string& path) { opener.open_beside({.costs = path}); });
}

void draw_result_figures(const Searcher& searcher, SearchPlayback& playback) {
  const ResultCheck* check = searcher.result()->checked.get();
  if (check == nullptr) return;
  heading("Your result",
          check->valid() ? "valid" : counted(check->wrong_count, "wrong vertex", "wrong vertices"));
  for (const std::string& warning : check->warnings()) paragraph(warning, kWarning);
  if (check->valid()) {
    paragraph(check->given.parents.empty()
                  ? "Its levels are right. The tree, directions and times are Wavecut's."
                  : "Its levels and tree are right. The directions and times are Wavecut's.");
  } else {
    paragraph(fmt::format("First, {}.", check->why), kText);
    if (button("Go there", -1)) playback.go_to_first_wrong();
  }
  ImGui::Separator();
}

void draw_given_costs(Searcher& searcher) {
  Profiler& profiler = searcher.profiler;
  if (!profiler.given) return;
  if (int whose = profiler.uses_given ? 0 : 1;
      segmented(std::array{"Your times", "Wavecut's"}, whose))
    profiler.uses_given = whose == 0;
  if (!profiler.uses_given) return;
  const std::vector<CostTable>& tables = profiler.given->survey.tables;
  if (profiler.given->assumes_source)
    paragraph("The file names no source, so the one on screen was taken.", kWarning);
  heading("By your times",
          tables.size() > 1 ? fmt::format("mean of {}", tables.size()) : "derived");
  stat("With this rule", duration_text(predict_ms(tables, searcher.settings().plan.rule)),
       tables.front().follows_gap
           ? "By GAP's own form of the rule, which also pulls while the frontier shrinks."
           : "The sum of your times for the directions that it chooses.");
  stat("Best possible", duration_text(oracle_ms(tables)),
       "With the best direction on every level.");
  if (profiler.given_table() == nullptr)
    paragraph("The costs by level are Wavecut's, since yours are of another search.", kWarning);
  heading("By Wavecut's times");
}

}  // namespace wavecut::ui
