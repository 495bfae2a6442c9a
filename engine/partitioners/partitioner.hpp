// A way to partition, as an entry of the registry. Commands, controls, scenes and help all follow
// from the entries, so nothing else asks which method it is.
#pragma once

#include "core/partition/outcome.hpp"
#include "core/registry.hpp"
#include "engine/partition/problem.hpp"
#include "engine/partition/record.hpp"
#include "engine/partition/settings.hpp"

namespace wavecut {

// Is told of each partition that is the best so far, by a method that goes on improving.
using OnBetter = std::function<void(PartitionOutcome)>;

struct PartitionRequest {
  const Engine& engine;
  PartitionProblem& problem;
  // They fit the graph, and a refiner's have their `start`.
  const PartitionSettings& settings;
  const Machine& machine;
  Placed layout;            // to cut if there are no coordinates; null for the engine's
  PartitionRecord* record;  // to write the steps to, or null
  Progress& progress;
  OnBetter on_better{};  // may be empty
};

struct PartitionerResult {
  PartitionOutcome outcome;
  Parts on_device{};  // if that is where it was made
};

enum class Degrees : std::uint8_t { kAny, kEven, kSkewed };
// Whether some are far above the mean.
bool is_skewed(const DeviceGraph& graph);

inline constexpr EdgeId kAnySize = UINT64_MAX;

// A method with one of its presets, and the graphs on which it is worth comparing with others.
struct Contender {
  std::string_view preset = presets::kDefault;
  EdgeId most_edges = kAnySize;
  Degrees degrees = Degrees::kAny;
  VertexId most_vertices = kMaxVertices;
};
inline constexpr std::array<Contender, 1> kOnlyTheDefault{};

struct Partitioner {
  std::string_view name;  // on the command line and in JSON
  std::string_view title;
  std::string_view definition;
  PartitionerResult (*run)(const PartitionRequest& request);
  // The keys of those settings that it takes and some others don't, between blanks. Of a choice,
  // it lists each value that it takes besides the default, as KEY=VALUE.
  std::string_view options{};

  struct Capabilities {
    bool show_steps = false;
    bool cut_positions = false;
    bool balance_several_weights = false;
    bool meet_targets = true;
    bool balance = true;  // or else its parts may have any size
    bool only_bisect = false;
  } can{};

  // For one weight a vertex, and for several.
  std::array<double, 2> usual_imbalance{kUsualImbalance, kUsualImbalance};
  // How far it passes the imbalance as a matter of course, where that is only a goal to it.
  double overshoot = 0;
  // To try where it misses its goals, between blanks.
  std::string_view alternatives{};

  // Of one that is not ours, for messages.
  struct Origin {
    std::string_view library;  // "METIS"
    std::string_view phrase;   // "recursive bisection"
    std::string_view label;    // in a partition's title
  } origin{};

  std::span<const Contender> contenders = kOnlyTheDefault;

  [[nodiscard]] bool takes(std::string_view option) const;
  // The values that it lists for a choice.
  [[nodiscard]] std::vector<std::string_view> values_of(std::string_view option) const;
  [[nodiscard]] bool is_ours() const { return origin.library.empty(); }
  [[nodiscard]] bool refines() const { return takes("start_method"); }
  // "the multilevel method", "recursive bisection".
  [[nodiscard]] std::string phrase() const;
  // That, or its library.
  [[nodiscard]] std::string subject() const;
};

Registry<Partitioner> partitioners();
inline const Partitioner& find_partitioner(std::string_view name) {
  return find_entry(partitioners(), name, "method");
}

// Whether some partitioner names it among its options, so that the others do not take it.
bool is_particular_option(std::string_view key);

// "METIS", or "METIS and the rcb method": the subjects of all that are `chosen`.
std::string subjects_of(const std::function<bool(const Partitioner&)>& chosen);

}  // namespace wavecut
