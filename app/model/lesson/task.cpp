#include "app/model/lesson/task.hpp"

namespace wavecut {

Settings settings_of(Task& task) {
  using enum TaskKind;
  return {
      {task.kind,
       {.key = "kind",
        .choices = {{"pick", "Pick vertices", "The student clicks a set of vertices."},
                    {"number", "Give a number", "The student types a number."},
                    {"paint", "Paint a partition", "The student improves the partition on screen."},
                    {"thresholds", "Find thresholds", "The student tunes alpha and beta."}},
        .title = "Kind"}},
      {task.set,
       {.key = "set",
        .choices = {{"next_frontier", "The next frontier", "What the level on screen finds."},
                    {"boundary", "The boundary", "All with a neighbour in another part."},
                    {"ghosts", "A part's ghosts", "Those of the part that is selected."}},
        .title = "Vertices",
        .applies = task.kind == kPick}},
      {task.answer,
       {.key = "answer",
        .title = "Answer",
        .tooltip = "A number's name, or a formula such as 2 * edges.",
        .applies = task.kind == kNumber}},
      {task.within,
       {.key = "within",
        .limits = {0, 1e300},
        .title = "Within",
        .tooltip = "How far an answer may be off.",
        .slider = {0, 100},
        .applies = task.kind == kNumber}},
      {task.cut_below,
       {.key = "cut_below",
        .title = "Cut below",
        .tooltip = "A number, or a formula such as baseline_edge_cut + 2.",
        .applies = task.kind == kPaint}},
      {task.imbalance,
       {.key = "imbalance",
        .limits = {0, 0.99},
        .title = "Imbalance",
        .tooltip = "How far a part may outweigh the mean.",
        .slider = {0, 50},
        .percent = true,
        .applies = task.kind == kPaint}},
      {task.loss,
       {.key = "loss",
        .limits = {1e-6, 100},
        .title = "Loss",
        .tooltip = "Against the best direction on every level.",
        .slider = {0.1, 100},
        .percent = true,
        .applies = task.kind == kThresholds}},
  };
}

}  // namespace wavecut
