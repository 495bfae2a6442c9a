// What the engine and its helper program say to each other. The engine writes the options and the
// arrays, each after its length, to the helper's standard input. The helper answers with a
// `MetisReply` and the parts.
#pragma once

#include <cstdint>
#include <initializer_list>
#include <string_view>
#include <vector>

namespace wavecut {

// The helper's one argument. It changes with any struct here, so that no helper misreads them.
inline constexpr std::string_view kMetisProtocol = "metis-1";

// Already within METIS's limits. Absent weights are empty.
struct MetisInput {
  std::vector<std::int32_t> offsets;
  std::vector<std::int32_t> targets;
  std::vector<std::int32_t> vertex_weights;
  std::vector<std::int32_t> vertex_sizes;
  std::vector<std::int32_t> edge_weights;
};

struct MetisOptions {
  std::int32_t recursive;
  std::int32_t parts;
  std::int32_t constraints;
  std::int32_t ufactor;
  std::int32_t seed;
  std::int32_t tries;
  std::int32_t volume;
  std::int32_t contiguous;
  std::int32_t few_neighbours;
  std::int32_t dissect = 0;  // instead of all else: the "parts" are then the vertex in each row
};

struct MetisCall {
  MetisOptions options;
  std::vector<float> targets;  // empty for equal shares
  std::vector<float> limits;   // for each constraint; empty where `ufactor` serves all
};

struct MetisReply {
  enum class Status : std::uint8_t { kDone, kOutOfMemory, kFailed };

  double ms;
  Status status;
  std::int32_t code;  // METIS's own
};

void for_each_metis_array(auto& input, auto& call, const auto& visit) {
  for (auto* values : {&input.offsets, &input.targets, &input.vertex_weights, &input.vertex_sizes,
                       &input.edge_weights}) {
    visit(*values);
  }
  visit(call.targets);
  visit(call.limits);
}

}  // namespace wavecut
