// What the engine and its helper programs say to each other. The engine writes the options and the
// arrays, each after its length, to the helper's standard input. The helper answers with a
// `HelperReply` and the parts.
#pragma once

#include <array>
#include <cstdint>
#include <initializer_list>
#include <string_view>
#include <vector>

namespace wavecut {

// A helper's first argument. It changes with any struct here, so that no helper misreads them. The
// second names the library.
inline constexpr std::string_view kHelperProtocol = "partition-3";

// Sums of weights fit 32 bits. Absent weights are empty.
struct HelperGraph {
  std::vector<std::int32_t> offsets;
  std::vector<std::int32_t> targets;
  std::vector<std::int32_t> vertex_weights;
  std::vector<std::int32_t> vertex_sizes;
  std::vector<std::int32_t> edge_weights;
  // Of a hypergraph, for a library that takes one.
  std::vector<std::int32_t> net_offsets{};
  std::vector<std::int32_t> pins{};
  std::vector<std::int32_t> net_weights{};
};

struct HelperOptions {
  double imbalance = 0;
  std::int32_t parts = 0;
  std::int32_t constraints = 1;
  std::int32_t seed = 0;
  std::int32_t tries = 1;
  std::int32_t base = 0;  // 0 or 1: what the file counts its vertices from
  bool has_seed = false;  // or else the library keeps its own

  bool volume = false;
  bool contiguous = false;
  bool few_neighbours = false;
  // A preset, or one of the two below.
  std::array<char, 16> variant{};
};

inline constexpr std::string_view kRecursiveVariant = "recursive";
// Instead of partitioning. The "parts" are then the vertex in each row.
inline constexpr std::string_view kDissectVariant = "dissect";

struct HelperCall {
  HelperOptions options;
  std::vector<float> targets{};       // empty for equal shares
  std::vector<float> limits{};        // for each constraint; empty where `imbalance` serves all
  std::vector<std::int32_t> fixed{};  // -1 for a free vertex; empty if all are
};

struct HelperReply {
  enum class Status : std::uint8_t { kDone, kOutOfMemory, kFailed };

  Status status = Status::kDone;
  std::int32_t code = 0;  // the library's own
  double ms = 0;
};

void for_each_helper_array(auto& graph, auto& call, const auto& visit) {
  for (auto* values : {&graph.offsets, &graph.targets, &graph.vertex_weights, &graph.vertex_sizes,
                       &graph.edge_weights, &graph.net_offsets, &graph.pins, &graph.net_weights}) {
    visit(*values);
  }
  visit(call.targets);
  visit(call.limits);
  visit(call.fixed);
}

}  // namespace wavecut
