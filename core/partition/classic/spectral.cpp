// Recursive spectral bisection (Pothen, Simon and Liou, 1990): sorts a piece by its Fiedler vector
// and cuts that order. Of a piece that is not connected it sorts the heaviest component, and the
// others follow whole.
#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "core/partition/bisection/recursion.hpp"
#include "core/partition/classic/lanczos.hpp"
#include "core/partition/classic/task.hpp"
#include "core/sorted.hpp"
#include "core/tasks.hpp"
#include "core/text.hpp"

namespace wavecut {
namespace {

struct Core {
  std::vector<VertexId> order;  // of the whole piece by components, and this one first
  WeightedGraph graph;          // numbered as in that order
  Level depth = 0;              // of the search that found it
};

Core core_of(const WeightedGraph& graph) {
  Core core;
  std::vector<VertexId>& order = core.order;
  std::vector<Level> levels(graph.vertex_count(), kUnreached);
  std::pair<WeightSum, std::size_t> heaviest{};
  std::size_t start = 0;
  for (VertexId root = 0; root < levels.size(); ++root) {
    if (levels[root] != kUnreached) continue;
    const std::size_t first = order.size();
    WeightSum weight = levels[root] = 0;
    order.push_back(root);
    for (std::size_t i = first; i < order.size(); ++i) {
      weight += graph.weights[order[i]];
      for (const auto link : graph.neighbours(order[i])) {
        if (levels[link.to] != kUnreached) continue;
        levels[link.to] = levels[order[i]] + 1;
        order.push_back(link.to);
      }
    }
    if (const std::pair size{weight, order.size() - first}; size > heaviest) {
      heaviest = size;
      start = first;
      core.depth = levels[order.back()];
    }
  }
  std::ranges::rotate(order, order.begin() + static_cast<std::ptrdiff_t>(start));
  std::vector<VertexId> renamed(order.size());
  for (VertexId i = 0; i < order.size(); ++i) renamed[order[i]] = i;
  for (const VertexId v : std::span(order).first(heaviest.second)) {
    for (const auto [u, weight] : graph.neighbours(v))
      core.graph.links.push_back({renamed[u], weight});
    core.graph.add_vertex(graph.weights[v]);
  }
  return core;
}

std::vector<VertexId> ranking(const std::vector<float>& values) {
  return sorted_by(values.size(), [&](VertexId v) { return values[v]; });
}

// Of the first 0, 1, 2... vertices, up to all but one.
std::vector<double> conductances(const WeightedGraph& graph, std::span<const VertexId> order) {
  double total = 0;
  for (const auto link : graph.links) total += link.weight;
  std::vector<bool> left(order.size());
  std::vector<double> found{HUGE_VAL};
  double cut = 0;
  double volume = 0;
  for (const VertexId v : order.first(order.size() - 1)) {
    left[v] = true;
    for (const auto [u, weight] : graph.neighbours(v)) {
      cut += left[u] ? -static_cast<double>(weight) : weight;
      volume += weight;
    }
    found.push_back(cut == 0 ? 0 : cut / std::min(volume, total - volume));
  }
  return found;
}

VertexId sweep(const Piece& piece, std::span<const VertexId> order) {
  const std::vector<double> scores = conductances(piece.graph, order);
  VertexId best = median_of(piece, order);
  WeightSum weight = 0;
  for (VertexId left = 1; left + (piece.parts - piece.left_parts) <= order.size(); ++left) {
    weight += piece.graph.weights[order[left - 1]];
    const bool allowed =
        left >= piece.left_parts && weight >= piece.left_least && weight <= piece.left_most;
    if (allowed && scores[left] < scores[best]) best = left;
  }
  return best;
}

// One piece, as each estimate of its vector would cut it.
struct Halving {
  Core core;
  std::vector<Fiedler> estimates;

  Halving() = default;
  Halving(const Piece& piece, Threshold threshold, const Progress& progress, unsigned count)
      : core(core_of(piece.graph)), estimates{{0, 0, {0}}} {
    if (core.graph.vertex_count() < 2) return;
    estimates = find_fiedler(
        core.graph, threshold == Threshold::kSweep ? Laplacian::kNormalised : Laplacian::kPlain,
        progress, count);
  }

  [[nodiscard]] Sides sides(const Piece& piece, const Fiedler& estimate,
                            Threshold threshold) const {
    std::vector<VertexId> order = core.order;
    std::ranges::transform(ranking(estimate.values), order.begin(),
                           [&](VertexId v) { return core.order[v]; });
    return sides_at(order,
                    threshold == Threshold::kSweep ? sweep(piece, order) : median_of(piece, order));
  }
};

Spectrum spectrum_of(const Halving& whole, Threshold threshold, const Progress& progress) {
  const WeightedGraph& graph = whole.core.graph;
  const bool normalised = threshold == Threshold::kSweep;
  const Fiedler& used = whole.estimates.back();
  const Fiedler other =
      find_fiedler(graph, normalised ? Laplacian::kPlain : Laplacian::kNormalised, progress).back();
  const Fiedler& swept = normalised ? used : other;
  return {(normalised ? other : used).eigenvalue, swept.eigenvalue,
          std::ranges::min(conductances(graph, ranking(swept.values))), used.iterations,
          graph.vertex_count() == whole.core.order.size()};
}

// Every iteration of the first bisection, while their vectors fit in memory.
unsigned estimates_to_tell(const PartitionTask& task, unsigned depth) {
  const unsigned affordable = std::max(10'000'000 / task.graph.vertex_count(), 48U);
  return depth == 1 ? affordable : std::min(affordable / 4, 60U);
}

void record(const PartitionTask& task, const std::vector<Piece>& pieces,
            const std::vector<Halving>& halvings, Threshold threshold, unsigned depth) {
  const auto count = [](const Halving& halving) { return halving.estimates.size(); };
  const Halving& slowest = *std::ranges::max_element(halvings, {}, count);
  for (std::size_t shown = 0; shown < count(slowest); ++shown) {
    task.progress.check();
    std::vector<std::uint8_t> shades(task.graph.vertex_count(), PartitionStep::kBrightest + 1);
    for (std::size_t i = 0; i < pieces.size(); ++i) {
      const Piece& piece = pieces[i];
      const Fiedler& estimate = halvings[i].estimates[std::min(shown, count(halvings[i]) - 1)];
      const Sides sides = halvings[i].sides(piece, estimate, threshold);
      for (VertexId v = 0; v < sides.size(); ++v)
        task.recorder.move(piece.members[v], piece.first + sides[v] * piece.left_parts);
      // A few vertices can hold most of the vector, so the scale is set by its mean.
      double reach = 1e-30;
      for (const float value : estimate.values)
        reach += 1.7 * std::abs(value) / static_cast<double>(estimate.values.size());
      for (VertexId v = 0; v < estimate.values.size(); ++v) {
        shades[piece.members[halvings[i].core.order[v]]] =
            static_cast<std::uint8_t>((std::clamp(estimate.values[v] / reach, -1.0, 1.0) + 1) / 2 *
                                      PartitionStep::kBrightest);
      }
    }
    const Fiedler& estimate = slowest.estimates[shown];
    PartitionStep& step = task.recorder.step(
        StepKind::kLanczos,
        fmt::format("Depth {}: {} after {} of Lanczos, cut at {}.", depth,
                    pieces.size() == 1 ? "the Fiedler vector" : "each piece's Fiedler vector",
                    counted(estimate.iterations, "iteration"),
                    threshold == Threshold::kSweep ? "the lowest conductance that balance allows"
                                                   : "its median"));
    step.shades = std::move(shades);
    step.balance = 0;
    if (depth == 1) step.eigenvalue = estimate.eigenvalue;
  }
}

}  // namespace

Assignment bisect_spectrally(const PartitionTask& task, Threshold threshold,
                             std::optional<Spectrum>& spectrum) {
  const double runs = task.k() == 1 ? 0 : 2 + std::log2(task.k());
  refuse_if_slow("spectral bisection",
                 runs * likely_iterations(task.graph, core_of(task.graph).depth) *
                     work_of_iteration(task.graph),
                 kMostLanczosWork, "try multilevel");
  Recursion recursion(task.graph, task.quotas);
  task.recorder.move_all(recursion.parts());
  for (unsigned depth = 1; !recursion.pieces().empty(); ++depth) {
    task.progress.advance((depth - 1) / std::ceil(std::log2(task.k()) + 1));
    const std::vector<Piece>& pieces = recursion.pieces();
    const unsigned estimates = task.recorder.recording() ? estimates_to_tell(task, depth) : 1;
    std::vector<Halving> halvings(pieces.size());
    std::vector<Sides> sides(pieces.size());
    run_tasks(pieces.size(), [&](std::size_t i) {
      halvings[i] = {pieces[i], threshold, task.progress, estimates};
      sides[i] = halvings[i].sides(pieces[i], halvings[i].estimates.back(), threshold);
    });
    if (depth == 1 && halvings[0].core.graph.vertex_count() > 1)
      spectrum = spectrum_of(halvings[0], threshold, task.progress);
    if (task.recorder.recording()) record(task, pieces, halvings, threshold, depth);
    recursion.split(std::move(sides));
  }
  return recursion.parts();
}

}  // namespace wavecut
