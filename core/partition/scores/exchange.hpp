// A search over a partition, as if each part ran on a GPU or rank of its own. On each level a part
// examines its own vertices' edges, and sends each of its frontier vertices to the parts that hold
// a ghost of it. Then all wait for the slowest. The counts are exact; the times are a model.
#pragma once

#include <algorithm>
#include <span>
#include <vector>

#include "core/types.hpp"

namespace wavecut {

struct PartWork {
  Level level;
  PartId part;
  EdgeId edges;

  friend bool operator==(const PartWork&, const PartWork&) = default;
};

struct Message {
  Level level;
  PartId from;
  PartId to;
  VertexId updates;

  friend bool operator==(const Message&, const Message&) = default;
};

// Both lists ascend, and leave out what is zero.
struct Exchange {
  PartId part_count = 0;
  Level levels = 0;
  std::vector<PartWork> work;
  std::vector<Message> messages;

  [[nodiscard]] std::span<const PartWork> work_on(Level level) const;
  [[nodiscard]] std::span<const Message> messages_on(Level level) const;
};

struct Network {
  double latency_us = 1;  // for each message, and each round of the barrier
  double gigabytes_per_s = 25;
  double million_edges_per_s = 100;  // that one part examines

  [[nodiscard]] double transfer_ms(double bytes) const { return bytes / (gigabytes_per_s * 1e6); }

  friend bool operator==(const Network&, const Network&) = default;
};

inline constexpr double kUpdateBytes = 8;

struct PartTime {
  EdgeId edges = 0;
  PartId messages = 0;
  EdgeId updates = 0;
  double work_ms = 0;
  double send_ms = 0;

  [[nodiscard]] double busy_ms() const { return work_ms + send_ms; }
};

struct LevelTime {
  PartId slowest = 0;
  PartTime of_slowest;
  PartTime of_all;
  double barrier_ms = 0;

  [[nodiscard]] double ms() const { return of_slowest.busy_ms() + barrier_ms; }
};

// Of all parts' time. They sum to 1.
struct TimeShares {
  double working = 1;
  double sending = 0;
  double waiting = 0;

  static TimeShares of(double working, double sending) {
    return {working, sending, std::max(0.0, 1 - working - sending)};
  }
};

struct Estimate {
  std::vector<LevelTime> levels;
  double ms = 0;
  double one_part_ms = 0;
  TimeShares shares;  // working is the scaling efficiency

  [[nodiscard]] double speed_up() const { return ms == 0 ? 1 : one_part_ms / ms; }
};

// One for each part.
std::vector<PartTime> time_parts(const Exchange& exchange, Level level, const Network& network);

Estimate estimate(const Exchange& exchange, const Network& network);

}  // namespace wavecut
