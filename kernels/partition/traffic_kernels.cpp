#include "kernels/partition/traffic.hpp"

#include <algorithm>

#include "kernels/device/parallel.hpp"
#include "kernels/partition/keys.hpp"

namespace wavecut::WAVECUT_BACKEND {
namespace {

// A vertex pushes on one level only, so one pass covers all push levels.
std::vector<PartWork> push_work(const DeviceParts& parts, const TracedSearch& search) {
  const PartId* part_of = parts.of_vertex.data();
  const Level* levels = search.levels.data();
  const EdgeId* offsets = search.followed.offsets.data();
  const auto works = [=]
      WAVECUT_HD(std::size_t v) { return levels[v] != kUnreached && offsets[v + 1] > offsets[v]; };
  Keys all =
      select<std::uint64_t>(parts.device(), search.levels.size(), works,
                            [=] WAVECUT_HD(std::size_t v) { return pack(levels[v], part_of[v]); });
  const Keys pairs = distinct(all);
  auto result = DeviceArray<PartWork>::filled(parts.device(), pairs.size(), 0);
  PartWork* work = result.data();
  const std::uint64_t* keys = pairs.data();
  const std::size_t count = pairs.size();
  for_each(count,
           [=] WAVECUT_HD(std::size_t i) { work[i] = {high_half(keys[i]), low_half(keys[i]), 0}; });
  for_each(search.levels.size(), [=] WAVECUT_HD(std::size_t v) {
    if (!works(v)) return;
    atomic_add(work[place_of_key(keys, count, pack(levels[v], part_of[v]))].edges,
               offsets[v + 1] - offsets[v]);
  });
  return result.download();
}

std::vector<EdgeId> pull_work_by_part(const DeviceParts& parts, PartId part_count,
                                      const TracedSearch& search, Level level) {
  const auto by_vertex = work_by_vertex(search.graph, search.levels, level, Direction::kPull);
  auto result = DeviceArray<EdgeId>::filled(parts.device(), part_count, 0);
  EdgeId* sums = result.data();
  const std::uint32_t* work = by_vertex.data();
  const PartId* part_of = parts.of_vertex.data();
  for_each(by_vertex.size(), [=] WAVECUT_HD(std::size_t v) {
    if (work[v] > 0) atomic_add(sums[part_of[v]], work[v]);
  });
  return result.download();
}

std::vector<Message> find_messages(const DeviceParts& parts, const TracedSearch& search) {
  const Keys contacts = find_contacts(search.followed, parts.of_vertex);
  const std::uint64_t* contact = contacts.data();
  const PartId* part_of = parts.of_vertex.data();
  const Level* levels = search.levels.data();
  const auto reached = [=]
      WAVECUT_HD(std::size_t i) { return levels[high_half(contact[i])] != kUnreached; };
  const auto link_of = [=] WAVECUT_HD(std::size_t i) {
    return pack(part_of[high_half(contact[i])], low_half(contact[i]));
  };
  // Three numbers do not fit a key, so the links are numbered first.
  Keys all = select<std::uint64_t>(parts.device(), contacts.size(), reached, link_of);
  const Keys links = distinct(all);
  const std::uint64_t* link = links.data();
  const std::size_t count = links.size();
  all = select<std::uint64_t>(
      parts.device(), contacts.size(), reached, [=] WAVECUT_HD(std::size_t i) {
        return pack(levels[high_half(contact[i])],
                    static_cast<std::uint32_t>(place_of_key(link, count, link_of(i))));
      });

  const std::vector<std::uint64_t> ends = links.download();
  std::vector<Message> messages;
  for (const auto [key, updates] : tally(all).download()) {
    messages.push_back({high_half(key), high_half(ends[low_half(key)]),
                        low_half(ends[low_half(key)]), static_cast<VertexId>(updates)});
  }
  return messages;
}

}  // namespace

Exchange trace_exchange(const DeviceParts& parts, PartId part_count, const TracedSearch& search,
                        Progress& progress) {
  const auto levels = static_cast<Level>(search.schedule.size());
  const Exchange pushed{part_count, levels, push_work(parts, search), {}};
  Exchange exchange{part_count, levels, {}, find_messages(parts, search)};
  for (Level level = 0; level < levels; ++level) {
    progress.advance(static_cast<double>(level) / levels);
    if (search.schedule[level] == Direction::kPush) {
      std::ranges::copy(pushed.work_on(level), std::back_inserter(exchange.work));
      continue;
    }
    const std::vector<EdgeId> edges = pull_work_by_part(parts, part_count, search, level);
    for (PartId part = 0; part < part_count; ++part) {
      if (edges[part] > 0) exchange.work.push_back({level, part, edges[part]});
    }
  }
  return exchange;
}

}  // namespace wavecut::WAVECUT_BACKEND
