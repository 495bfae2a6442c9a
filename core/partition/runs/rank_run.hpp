// What the ranks of a real run did on each step: a level of a search, or a product.
#pragma once

#include <array>
#include <memory>
#include <string>

#include "core/bfs/rule.hpp"
#include "core/graph/graph.hpp"
#include "core/partition/scores/exchange.hpp"
#include "core/random.hpp"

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
  std::string node{};  // its host's name

  [[nodiscard]] RankStep total() const;
};

struct RankRun {
  // Of one rank on one step, only the largest messages are listed.
  static constexpr std::size_t kMostListed = 32;

  Workload workload = Workload::kSearch;
  std::uint64_t vertices = 0;
  std::uint64_t edges = 0;
  bool directed = false;
  std::uint64_t arc_hash = 0;  // the sum of `hash_of_arc`, which ranks can work out in shares
  std::string dealt_by;
  bool undirected = false;  // whether arcs were followed both ways
  std::vector<std::string> warnings;
  // What passing messages round a ring of the ranks took. The rate is not used.
  Network ring;

  // Of a search.
  std::vector<std::uint64_t> sources;  // their places among the ascending ids
  Rule rule;
  std::vector<Direction> directions;  // one for each step, as are the next
  std::vector<std::uint64_t> frontiers;

  std::vector<RankLog> ranks;     // at least one, with equally many steps
  std::vector<Message> messages;  // ascending; those of a solver's first step stand for all
  double ms = 0;  // until the last rank has finished; only reading a record works it out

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
  // Whether both did the same job, so that their times can be compared.
  [[nodiscard]] bool compares_with(const RankRun& other) const {
    return workload == other.workload && arc_hash == other.arc_hash &&
           undirected == other.undirected && sources == other.sources;
  }
  // The one that waits least.
  [[nodiscard]] PartId busiest_rank() const;
};

// The ends are places among the ascending ids. An edge counts as two arcs.
inline std::uint64_t hash_of_arc(std::uint64_t tail, std::uint64_t head) {
  return Random(tail, head).next();
}

// Throws unless this is the run's graph, and these parts give each rank the ghosts that it had.
void check_run_is_of(const RankRun& run, const Graph& graph, std::span<const PartId> parts);

// Of one partition: at most one for each workload.
using RankRuns = std::vector<std::shared_ptr<const RankRun>>;

}  // namespace wavecut
