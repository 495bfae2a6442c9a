#include "core/partition/scores/numbers.hpp"

#include <fmt/format.h>

#include <array>

namespace wavecut {
namespace {

template <auto Field>
double member(const PartitionMetrics& metrics, PartId part) {
  return static_cast<double>(metrics.parts[part].*Field);
}

constexpr std::array<PartNumber, 11> kPartNumbers{{
    {"size", "Size", "Its vertices.", 0, member<&PartRecord::vertices>},
    {"weight", "Weight", "Its vertices' summed weight; with several a vertex, the first.", 0,
     [](const PartitionMetrics& m, PartId part) { return static_cast<double>(m.weights(part)[0]); },
     &Graph::vertex_weights},
    {"load", "Load", "Its weight over its target; with several weights a vertex, the worst.", 3,
     [](const PartitionMetrics& m, PartId part) { return m.load(part); }},
    {"boundary_vertices", "Boundary", "Its vertices with a neighbour in another part.", 0,
     member<&PartRecord::boundary>},
    {"ghost_vertices", "Ghosts", "Other parts' vertices with a neighbour in this one.", 0,
     member<&PartRecord::ghosts>},
    {"cut_edges", "Cut edges", "Its edges to other parts.", 0, member<&PartRecord::cut_edges>},
    {"cut_weight", "Cut weight", "The summed weight of its edges to other parts.", 0,
     member<&PartRecord::cut_weight>, &Graph::edge_weights},
    {"comm_volume", "Volume",
     "What it sends: each vertex's size, once for each other part among "
     "its neighbours.",
     0, member<&PartRecord::volume>},
    {"neighbors", "Neighbours", "The other parts that it shares an edge with.", 0,
     member<&PartRecord::neighbours>},
    {"pieces", "Pieces", "The connected pieces that it falls into.", 0,
     member<&PartRecord::pieces>},
    {"conductance", "Conductance",
     "Its cut weight over its summed degree, or over that of the rest "
     "if that is smaller.",
     3, [](const PartitionMetrics& m, PartId part) { return m.conductance(part); }},
}};

}  // namespace

std::vector<Score> scores_of(const PartitionMetrics& metrics) {
  std::vector<Score> scores;
  const auto add = [&](std::string key, std::string title, auto value, const char* definition) {
    const auto real = static_cast<double>(value);
    const int decimals = real > 0 && real < 0.001 ? 6 : 3;
    scores.push_back({std::move(key), std::move(title), definition,
                      std::is_integral_v<decltype(value)> ? 0 : decimals, real});
  };
  add("edge_cut", "Edge cut", metrics.edge_cut(),
      "The summed weight of the edges between parts, each counted once.");
  add("comm_volume", "Volume", metrics.comm_volume(),
      "Communication volume: over all vertices, the number of other parts among their neighbours, "
      "times their size.");
  add("balance", "Balance", metrics.balance(),
      "The highest weight of a part over its target; with several weights a vertex, the worst.");
  add("max_neighbors", "Most neighbours", metrics.neighbours().max,
      "The most other parts that one part shares an edge with.");
  for (std::uint32_t c = 0; c < metrics.constraints() && metrics.constraints() > 1; ++c) {
    add(fmt::format("balance_{}", c), fmt::format("Balance of weight {}", c), metrics.balance(c),
        "The highest weight of a part over its target, for one of the vertices' weights.");
  }
  if (metrics.nodes() > 1) {
    add("cut_between_nodes", "Cut between nodes", metrics.cut_between_nodes(),
        "The edge cut between parts on different nodes, which the network carries.");
    add("cut_within_nodes", "Cut within nodes", metrics.edge_cut() - metrics.cut_between_nodes(),
        "The edge cut between parts on the same node.");
  }
  add("max_comm_volume", "Largest volume", metrics.max_comm_volume(),
      "The most that one part sends.");
  add("ratio_cut", "Ratio cut", metrics.ratio_cut(),
      "Over all parts, the cut weight over the vertex weight.");
  add("normalized_cut", "Normalised cut", metrics.normalised_cut(),
      "Over all parts, the cut weight over the summed degree.");
  add("conductance", "Conductance", metrics.conductance(),
      "The highest of any part: its cut weight over its summed degree, or over that of the rest if "
      "that is smaller.");
  add("split_parts", "Split parts", metrics.split_parts(), "Parts in two or more pieces.");
  add("empty_parts", "Empty parts", metrics.empty_parts(), "Parts without a vertex.");
  if (!metrics.nets) return scores;
  add("connectivity", "Connectivity", metrics.nets->connectivity,
      "Over all nets, the number of parts that each has pins in, less one, times its weight.");
  add("cut_nets", "Cut nets", metrics.nets->cut,
      "The summed weight of the nets with pins in several parts.");
  // They take the lead from the two scores of the edges.
  std::swap_ranges(scores.end() - 2, scores.end(), scores.begin());
  std::rotate(scores.begin() + kLeadingScores, scores.end() - 2, scores.end());
  return scores;
}

std::span<const PartNumber> part_numbers() { return kPartNumbers; }

}  // namespace wavecut
