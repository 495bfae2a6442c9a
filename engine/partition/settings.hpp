// What is asked of a partitioner.
#pragma once

#include <array>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "core/graph/graph.hpp"
#include "core/partition/hotspot.hpp"
#include "core/partition/scores/halo_model.hpp"
#include "core/setting.hpp"

#include "core/partition/partition.hpp"

namespace wavecut {

struct Partitioner;

// The names of those entries that other code has to know.
namespace methods {
inline constexpr const char* kMetis = "metis";
inline constexpr const char* kMultilevel = "multilevel";
inline constexpr const char* kRandom = "random";
inline constexpr const char* kDiffusion = "diffusion";
inline constexpr const char* kAdaptive = "adaptive";
inline constexpr const char* kMend = "mend";
}  // namespace methods

namespace presets {
inline constexpr const char* kFast = "fast";
inline constexpr const char* kDefault = "default";
inline constexpr const char* kQuality = "quality";
}  // namespace presets

// Each vertex's part, or `kNoPart` if it is free. Null if all are.
using FixedParts = std::shared_ptr<const std::vector<PartId>>;

inline constexpr double kLeastImbalance = 0.001;  // METIS counts in thousandths and refuses 0
inline constexpr double kUsualImbalance = 0.03;
inline constexpr std::int32_t kGpmetisSeed = 4321;
inline constexpr std::int32_t kMostTries = 10'000;

// The defaults are METIS's, so that the result equals gpmetis's.
struct PartitionSettings {
  std::string method = methods::kMetis;
  PartId k = 8;
  // One for all constraints, or one for each. 0.03 lets a part weigh 3% more than its target.
  std::vector<double> imbalance{};
  std::int32_t seed = kGpmetisSeed;
  std::int32_t tries = 1;

  Objective objective = Objective::kCut;
  bool contiguous = false;
  bool few_neighbours = false;

  PartId nodes = 1;
  std::vector<double> shares{};  // of the first parts; the others have 1
  std::string targets_file{};    // in gpmetis's format, instead

  std::string preset = presets::kDefault;
  // What a refiner improves, with `k` parts; if that is null, what `start_method` makes.
  std::shared_ptr<const Partition> start{};
  std::string start_method = methods::kRandom;
  std::string start_title{};
  std::optional<Hotspot> hotspot{};
  std::vector<PartId> cores{};  // of each node, if they differ
  std::string keep{};           // as `keep_together` takes it

  FixedParts fixed{};
  double least = 0;       // the share of its target that each part must have
  double node_cost = 10;  // of an edge between nodes, where one within a node costs 1
  double afresh = 0.5;    // from 0, to move nothing of `start`, to 1, to ignore it
  double seconds = 0;     // for which to go on improving
  std::vector<double>
      targets{};  // as `Machine` has them, from a caller that has neither shares nor a file
  bool ratio_cut = false;  // for spectral clusters, instead of the normalised cut

  // Throws if `method` names none.
  [[nodiscard]] const Partitioner& partitioner() const;

  // Sets `k` and `nodes` too.
  void set_cores(const std::vector<double>& of_nodes);
  friend bool operator==(const PartitionSettings&, const PartitionSettings&) = default;
};

// Those that are single values. A control applies only if the method takes its setting.
Settings settings_of(PartitionSettings& settings);
Settings settings_of(Hotspot& hotspot);
Settings settings_of(Network& network);
Settings settings_of(Solver& solver);

// Whether the method takes this value of a choice.
bool takes_value(const Partitioner& method, const Setting& setting, std::string_view value);

// Whether a second run can record its steps, and ends alike.
bool shows_steps(const PartitionSettings& settings);
// Whether the result depends on where the vertices are.
bool cuts_positions(const PartitionSettings& settings);

// Without whatever its method does not take, so that equal results have equal settings.
PartitionSettings pruned(PartitionSettings settings);
// Whether an option asks for nothing that a method without it would fail to give.
inline bool may_be_ignored(std::string_view key) { return key == "seed" || key == "tries"; }
// Throws if its method would ignore any other.
void check_options(PartitionSettings settings);

// All that settings must fit, of a graph on the host or on the device.
struct GraphSize {
  template <class AnyGraph>
  GraphSize(const AnyGraph& graph)  // NOLINT(*-explicit-*)
      : vertices(graph.vertex_count()), constraints(graph.constraints) {}

  VertexId vertices;
  std::uint32_t constraints;
};

// These throw if the settings do not fit. The first gives one for each constraint.
std::vector<double> imbalance_goals(const PartitionSettings& settings, GraphSize graph);
Machine machine_for(const PartitionSettings& settings, GraphSize graph);

// "k=64", and whatever else is not the default.
std::string describe(const PartitionSettings& settings);

}  // namespace wavecut
