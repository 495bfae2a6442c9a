// The Watch tool's words and figures: what a partitioner does on the current step.
#include "app/ui/partition/panels.hpp"
#include "app/ui/partition/step_marks.hpp"
#include "app/ui/widgets/controls.hpp"
#include "engine/partitioners/partitioner.hpp"

namespace wavecut::ui {
namespace {

void draw_level(const PartitionRecord& record, std::size_t level) {
  heading("Hierarchy", fmt::format("level {} of {}", level, record.levels.size() - 1));
  stat("Vertices", grouped(record.levels[level].vertices), "Level 0 is the graph itself.");
  stat("Edges", grouped(record.levels[level].edges),
       "Edges that join the same two vertices become one, with the sum of their weights.");
}

void draw_pass(const Pass& pass, const PassState& state, const PartitionStep& step) {
  const auto gain = [](Gain value) {
    return value == 0 ? "0" : change_text(static_cast<double>(value), 0);
  };
  heading("This pass",
          fmt::format("{} of {}", grouped(step.strides), grouped(pass.gains.size() - 1)));
  stat("Gain so far", gain(pass.gains[step.strides]),
       "How much the cut has fallen since the pass began.");
  stat("Best gain in the pass", gain(pass.gains[pass.kept]), "What is kept when the pass ends.");
  stat("Locked vertices", grouped(state.locked), "A vertex moves at most once in a pass.");
}

void draw_spectrum(const Spectrum& spectrum) {
  const auto digits = [](double value) {
    return number_text(value,
                       std::max(0, 2 - static_cast<int>(std::floor(std::log10(value + 1e-30)))));
  };
  heading("Spectrum", spectrum.whole ? "" : "largest component");
  stat("λ₂", digits(spectrum.lambda2),
       "The Laplacian's second smallest eigenvalue. The lower it is, the easier the graph is to "
       "cut.");
  stat("λ₂, normalised", digits(spectrum.normalised_lambda2),
       "The same for the normalised Laplacian.");
  constexpr std::string_view kCheeger =
      "Cheeger's inequality: the lowest conductance of any cut lies between half the normalised λ₂ "
      "and the root of twice that, and so does the sweep's.";
  stat("Cheeger, at least", digits(spectrum.cheeger_low()), kCheeger);
  stat("Best sweep cut", digits(spectrum.sweep_conductance),
       "The lowest conductance along the normalised Fiedler vector, at any balance.");
  stat("Cheeger, at most", digits(spectrum.cheeger_high()), kCheeger);
}

}  // namespace

void draw_watch_controls(Partitions& partitions, const PartitionTools& parts, const Graph& graph,
                         const Placed& layout) {
  draw_method_controls(partitions, graph, layout);
  const std::optional<PartitionSettings>& settings = parts.list().current()->settings;
  if (const PartitionPlayback* playback = parts.playback()) {
    if (playback->step().kind == StepKind::kResult || playback->timeline.size() == 2) {
      for (const std::string& warning : parts.current()->outcome.warnings)
        paragraph(warning, kWarning);
    }
    if (playback->pass() != nullptr && graph.vertex_count() > 200)
      paragraph(terms()("Zoom in to see each vertex's gain."));
  } else if (!partitions.busy() && (!settings || !shows_steps(*settings))) {
    paragraph(fmt::format("{} has no steps to watch. Choose one of the other methods.",
                          !settings ? "A partition that was opened or painted"
                                    : (settings->seconds > 0 ? "A run with a time limit"
                                                             : settings->partitioner().subject() +
                                                                   " runs unseen, and")));
    if (!button("Watch the multilevel method", -1)) return;
    PartitionSettings ours = partitions.settings();
    ours.method = methods::kMultilevel;
    ours.seconds = 0;
    partitions.make(ours, layout);
  }
}

void draw_watch_figures(const PartitionPlayback& playback, const ScoredPartition& result) {
  const PartitionStep& step = playback.step();
  headline(0, "Edge cut", step.has_cut() ? grouped(step.cut) : "–",
           "Between the vertices that have a part so far.");
  headline(1, "Balance", step.balance > 0 ? number_text(step.balance, 3) : "–",
           "The heaviest part over its target, once all parts are there.");
  stat("Cut in the end", grouped(result.metrics.edge_cut()),
       "The other tools score the result in full.");
  const std::optional<VertexId> moved = playback.moved();
  stat("Moved on this step", moved ? grouped(*moved) : "–",
       "The vertices of the graph that glow. A merged vertex counts as all that it stands for.");
  if (!playback.record().levels.empty()) draw_level(playback.record(), step.level);
  if (const PassState* state = playback.pass(); state != nullptr && step.pass)
    draw_pass(playback.record().log.passes[*step.pass], *state, step);
  if (result.outcome.spectrum) draw_spectrum(*result.outcome.spectrum);
}

}  // namespace wavecut::ui
