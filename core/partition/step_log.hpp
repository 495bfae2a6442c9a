// How a partition came about, as steps for the timeline.
#pragma once

#include <optional>
#include <string>

#include "core/partition/quotas.hpp"
#include "core/partition/weighted_graph.hpp"

namespace wavecut {

// What a step does.
enum class StepKind : std::uint8_t {
  kStart,
  kMerge,
  kSplit,
  kProject,
  kRefine,
  kRepair,
  kAssign,
  kGrow,
  kLanczos,
  kMove,
  kSwap,
  kRollBack,
  kFlow,
  kResult,
};

struct Segment {
  Vec2 from;
  Vec2 to;
};

// One pass of Kernighan–Lin or Fiduccia–Mattheyses.
struct Pass {
  std::vector<Move> moves;
  unsigned stride = 1;                                  // moves that are made together: 2 in a swap
  std::vector<Gain> gains{0};                           // cumulative, after each stride
  std::size_t kept = 0;                                 // strides that survive the rollback
  std::pair<PartId, PartId> between{kNoPart, kNoPart};  // if only two parts take part
};

struct Flow {
  PartId from;
  PartId to;
  double weight;
};

struct PartitionStep {
  StepKind kind;
  std::string caption;
  WeightSum cut = 0;                   // between vertices that have a part
  double balance = 0;                  // 0 while it means nothing
  std::vector<Move> moves{};           // since the step before
  std::size_t lines = 0;               // of the story's, that have been drawn
  std::size_t curve = 0;               // likewise its points
  std::vector<std::uint8_t> shades{};  // a value for each vertex, from 0 to `kBrightest`, or above
  std::optional<std::size_t> pass{};
  std::size_t strides = 0;  // of that pass, that have been made
  std::vector<Flow> flows{};
  std::optional<double> eigenvalue{};
  std::size_t level = 0;  // of the hierarchy

  static constexpr std::uint8_t kBrightest = 254;

  // False while no vertex has a part.
  [[nodiscard]] bool has_cut() const {
    return kind != StepKind::kMerge && (kind != StepKind::kStart || balance > 0);
  }
};

struct StepLog {
  // Before the first step, every vertex is in part `k`, which stands for none.
  std::vector<PartitionStep> steps;
  // In the plane of the picture, whose longer side spans -1 to 1.
  std::vector<Segment> lines;
  std::vector<Vec2> curve;
  std::vector<VertexId> curve_vertices;  // instead, where the graph is small or not flat
  std::vector<Pass> passes;
};

// Writes a story, and keeps count of cut and balance. Without a story it does nothing.
class StepRecorder {
 public:
  StepRecorder(const WeightedGraph& graph, const Quotas& quotas, StepLog* log);

  [[nodiscard]] bool recording() const { return log_ != nullptr; }
  // These two need a listener.
  [[nodiscard]] StepLog& log() const { return *log_; }
  // Takes the moves since the last. The reference lasts until the next.
  PartitionStep& step(StepKind kind, std::string caption);

  void move(VertexId v, PartId to);
  void move_all(std::span<const PartId> parts);

  // After the pass has been made. Only the first few are told in full.
  void record(const Pass& pass);

 private:
  const WeightedGraph& graph_;
  const Quotas& quotas_;
  StepLog* log_;
  std::vector<PartId> parts_;
  std::vector<WeightSum> weights_;
  WeightSum cut_ = 0;
  std::vector<Move> moves_;
  std::size_t passes_ = 0;
};

}  // namespace wavecut
