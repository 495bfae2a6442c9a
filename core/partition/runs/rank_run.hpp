// What the ranks of a real run did on each step: a level of a search, or a product.
#pragma once

#include <array>
#include <memory>
#include <string>

#include "core/bfs/rule.hpp"
#include "core/graph/graph.hpp"
#include "core/partition/scores/exchange.hpp"

namespace wavecut {

enum class Workload : std::uint8_t { kSearch, kSolver };
enum class Activity : std::uint8_t { kCompute, kSend, kWait };

struct RankStep {
  struct Span {
    Activity activity;
    double ms;
  };

  std::uint64_t work = 0;      // entries examined
  std::uint64_t messages = 0;  // sent, as are the next two
  std::uint64_t updates = 0;
  std::uint64_t bytes = 0;
  double compute_ms = 0;
  double overlap_ms = 0;  // the part of that while its messages were on their way
  double send_ms = 0;
  double wait_ms = 0;

  RankStep& operator+=(const RankStep& other);
  [[nodiscard]] double busy_ms() const { return compute_ms + send_ms; }
  [[nodiscard]] double ms() const { return busy_ms() + wait_ms; }
  // In the order in which they happened.
  [[nodiscard]] std::array<Span, 4> spans() const;
};

struct RankLog {
  std::string device;
  std::uint64_t vertices = 0;
  std::uint64_t ghosts = 0;
  std::uint64_t neighbours = 0;  // other ranks that it shares an edge with
  std::uint64_t peak_bytes = 0;
  std::vector<RankStep> steps{};

  [[nodiscard]] RankStep total() const;
};

struct RankRun {
  // Of one rank on one step, only the largest messages are listed.
  static constexpr std::size_t kMostListed = 32;

  Workload workload = Workload::kSearch;
  std::uint64_t vertices = 0;
  std::uint64_t edges = 0;
  std::string dealt_by;
  bool undirected = false;  // whether arcs were followed both ways
  std::vector<std::string> warnings;
  // What passing messages round a ring of the ranks took. The rate is not used.
  Network ring;

  // Of a search: its sources' places among the ascending ids, and a direction for each step.
  std::vector<std::uint64_t> sources;
  std::vector<Direction> directions;

  std::vector<RankLog> ranks;     // at least one, with equally many steps
  std::vector<Message> messages;  // ascending; those of a solver's first step stand for all

  [[nodiscard]] PartId rank_count() const { return static_cast<PartId>(ranks.size()); }
  [[nodiscard]] std::size_t step_count() const { return ranks.front().steps.size(); }
  [[nodiscard]] const char* step_noun() const {
    return workload == Workload::kSearch ? "level" : "product";
  }
  // A product counts as a push.
  [[nodiscard]] Direction direction(std::size_t step) const {
    return workload == Workload::kSearch ? directions[step] : Direction::kPush;
  }
  [[nodiscard]] std::span<const Message> messages_on(std::size_t step) const;
  [[nodiscard]] bool is_of(const Graph& graph) const {
    return vertices == graph.vertex_count() && edges == graph.edge_count();
  }
  // The one that waits least.
  [[nodiscard]] PartId busiest_rank() const;
};

// Throws unless these parts of this graph give each rank the ghosts that it had.
void check_run_is_of(const RankRun& run, const Graph& graph, std::span<const PartId> parts);

// Of one partition: at most one for each workload.
using RankRuns = std::vector<std::shared_ptr<const RankRun>>;

}  // namespace wavecut
