#include "core/io/graphs/given_ids.hpp"

#include <algorithm>
#include <atomic>
#include <bit>
#include <numeric>

#include "core/tasks.hpp"

namespace wavecut {
namespace {

using IdList = std::vector<std::uint64_t>;

template <class Visit>
void for_each_id(const GivenEdges& piece, Visit visit) {
  for (std::size_t i = 0; i < piece.low.size(); ++i) {
    const GivenEdge edge = piece[i];
    visit(edge.tail);
    visit(edge.head);
  }
}

IdList distinct_by_bitmap(const std::vector<GivenEdges>& pieces, std::uint64_t highest) {
  IdList words(highest / 64 + 1);
  run_tasks(pieces.size(), [&](std::size_t i) {
    for_each_id(pieces[i], [&](std::uint64_t id) {
      const std::atomic_ref word(words[id / 64]);
      const std::uint64_t bit = std::uint64_t{1} << id % 64;
      if ((word.load(std::memory_order_relaxed) & bit) == 0) word |= bit;
    });
  });
  IdList ids;
  for (std::size_t w = 0; w < words.size(); ++w) {
    for (std::uint64_t bits = words[w]; bits != 0; bits &= bits - 1)
      ids.push_back(w * 64 + std::countr_zero(bits));
  }
  return ids;
}

IdList distinct_by_sorting(const std::vector<GivenEdges>& pieces) {
  // Pieces are merged in as they come, so that the lists in memory stay few.
  constexpr std::size_t kLists = 32;
  std::vector<IdList> lists(std::min(kLists, pieces.size()));
  const auto merge = [](IdList& into, const IdList& other) {
    IdList both;
    both.reserve(into.size() + other.size());
    std::ranges::set_union(into, other, std::back_inserter(both));
    into = std::move(both);
  };
  run_tasks(lists.size(), [&](std::size_t list) {
    IdList fresh;
    for (std::size_t i = list; i < pieces.size(); i += lists.size()) {
      for_each_id(pieces[i], [&](std::uint64_t id) { fresh.push_back(id); });
      if (fresh.size() < lists[list].size() && i + lists.size() < pieces.size()) continue;
      std::ranges::sort(fresh);
      fresh.erase(std::ranges::unique(fresh).begin(), fresh.end());
      merge(lists[list], fresh);
      fresh.clear();
    }
  });
  while (lists.size() > 1) {
    const auto half = ceil_div<std::size_t>(lists.size(), 2);
    run_tasks(lists.size() - half, [&](std::size_t i) { merge(lists[i], lists[half + i]); });
    lists.resize(half);
  }
  return std::move(lists.front());
}

// A table over the ids' top bits leaves a search only a few to look at.
class IdPlaces {
 public:
  explicit IdPlaces(const IdList& ascending)
      : ids_(ascending),
        shift_(std::max(0, static_cast<int>(std::bit_width(ascending.back() - ascending.front())) -
                               static_cast<int>(std::bit_width(ascending.size())) - 1)),
        starts_(slot_of(ascending.back()) + 2) {
    for (const std::uint64_t id : ids_) ++starts_[slot_of(id) + 1];
    std::inclusive_scan(starts_.begin(), starts_.end(), starts_.begin());
  }

  VertexId operator()(std::uint64_t id) const {
    const std::size_t slot = slot_of(id);
    if (shift_ == 0) return starts_[slot];
    return static_cast<VertexId>(
        std::lower_bound(ids_.data() + starts_[slot], ids_.data() + starts_[slot + 1], id) -
        ids_.data());
  }

 private:
  [[nodiscard]] std::size_t slot_of(std::uint64_t id) const {
    return (id - ids_.front()) >> shift_;
  }

  const IdList& ids_;
  int shift_;
  std::vector<VertexId> starts_;
};

}  // namespace

IdList distinct_ids(const std::vector<GivenEdges>& pieces) {
  std::uint64_t highest = 0;
  std::uint64_t edges = 0;
#pragma omp parallel for schedule(dynamic) reduction(max : highest) reduction(+ : edges)
  for (const GivenEdges& piece : pieces) {
    for_each_id(piece, [&](std::uint64_t id) { highest = std::max(highest, id); });
    edges += piece.low.size();
  }
  // Then the bitmap is smaller than the edges.
  return highest / 16 < edges ? distinct_by_bitmap(pieces, highest) : distinct_by_sorting(pieces);
}

EdgeBatches renumbered(std::vector<GivenEdges> pieces, const IdList& ascending) {
  const IdPlaces place_of(ascending);
  EdgeBatches batches(pieces.size());
  run_tasks(pieces.size(), [&](std::size_t p) {
    GivenEdges piece = std::move(pieces[p]);
    for (std::size_t i = 0; i < piece.low.size(); ++i) {
      const GivenEdge edge = piece[i];
      piece.low[i] = {place_of(edge.tail), place_of(edge.head)};
    }
    batches[p] = std::move(piece.low);
  });
  return batches;
}

}  // namespace wavecut
