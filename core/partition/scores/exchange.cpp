#include "core/partition/scores/exchange.hpp"

#include <algorithm>
#include <bit>

namespace wavecut {
namespace {

void add_work(PartTime& time, const PartWork& work, const Network& network) {
  time.edges += work.edges;
  time.work_ms += static_cast<double>(work.edges) / (network.million_edges_per_s * 1e3);
}

void add_message(PartTime& time, const Message& message, const Network& network) {
  ++time.messages;
  time.updates += message.updates;
  time.send_ms += network.latency_us / 1e3 + network.transfer_ms(kUpdateBytes * message.updates);
}

// Only the parts that have something to do, because a level of a mesh touches few of many.
template <class Visit>
void for_busy_parts(const Exchange& exchange, Level level, const Network& network, Visit visit) {
  auto work = exchange.work_on(level);
  auto messages = exchange.messages_on(level);
  while (!work.empty() || !messages.empty()) {
    const PartId part = std::min(work.empty() ? kNoPart : work.front().part,
                                 messages.empty() ? kNoPart : messages.front().from);
    PartTime time;
    for (; !work.empty() && work.front().part == part; work = work.subspan(1))
      add_work(time, work.front(), network);
    for (; !messages.empty() && messages.front().from == part; messages = messages.subspan(1))
      add_message(time, messages.front(), network);
    visit(part, time);
  }
}

}  // namespace

std::span<const PartWork> Exchange::work_on(Level level) const {
  return std::ranges::equal_range(work, level, {}, &PartWork::level);
}

std::span<const Message> Exchange::messages_on(Level level) const {
  return std::ranges::equal_range(messages, level, {}, &Message::level);
}

std::vector<PartTime> time_parts(const Exchange& exchange, Level level, const Network& network) {
  std::vector<PartTime> times(exchange.part_count);
  for_busy_parts(exchange, level, network,
                 [&](PartId part, const PartTime& time) { times[part] = time; });
  return times;
}

Estimate estimate(const Exchange& exchange, const Network& network) {
  Estimate result;
  result.levels.reserve(exchange.levels);
  const auto rounds = static_cast<double>(std::bit_width(exchange.part_count - 1));
  double send_ms = 0;
  for (Level level = 0; level < exchange.levels; ++level) {
    LevelTime time{.of_slowest = {}, .of_all = {}, .barrier_ms = rounds * network.latency_us / 1e3};
    for_busy_parts(exchange, level, network, [&](PartId part, const PartTime& busy) {
      if (busy.busy_ms() <= time.of_slowest.busy_ms()) return;
      time.slowest = part;
      time.of_slowest = busy;
    });
    for (const PartWork& work : exchange.work_on(level)) add_work(time.of_all, work, network);
    for (const Message& message : exchange.messages_on(level))
      add_message(time.of_all, message, network);
    result.ms += time.ms();
    result.one_part_ms += time.of_all.work_ms;
    send_ms += time.of_all.send_ms;
    result.levels.push_back(time);
  }
  if (result.ms == 0) return result;
  result.shares = TimeShares::of(result.speed_up() / exchange.part_count,
                                 send_ms / result.ms / exchange.part_count);
  return result;
}

}  // namespace wavecut
