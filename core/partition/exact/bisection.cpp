// A case gives sides to the first vertices of an order. Its bound has three terms: the cut among
// those, the cheapest way to hang the others on them, and the lowest cut among the others. The last
// comes from a table, which is filled by solving the last 1, 2, 3... vertices first (Russian doll
// search; Verfaillie, Lemaître and Schiex, 1996).
#include "core/partition/exact/bisection.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <numeric>

namespace wavecut {
namespace {

using Row = std::array<Gain, kMostExactVertices + 1>;
constexpr Gain kNoCut = INT64_MAX / 4;

// Each next vertex is the one most tied to those before it, so that cuts show early.
std::vector<VertexId> tightest_first(const WeightedGraph& graph) {
  std::vector<VertexId> order(graph.vertex_count());
  std::iota(order.begin(), order.end(), 0);
  std::vector<WeightSum> ties(order.size());
  for (auto next = order.begin(); next != order.end(); ++next) {
    std::iter_swap(next, std::ranges::max_element(next, order.end(), {}, [&](VertexId v) {
                     return std::pair(ties[v], graph.strength(v));
                   }));
    for (const auto [u, weight] : graph.neighbours(*next)) ties[u] += weight;
  }
  return order;
}

class BisectionSearch {
 public:
  BisectionSearch(const WeightedGraph& graph, const Quotas& quotas, double most_cases,
                  Progress& progress)
      : n_(graph.vertex_count()),
        order_(tightest_first(graph)),
        limits_(quotas.limits),
        most_cases_(most_cases),
        progress_(progress),
        links_(n_),
        lowest_(n_ + 1) {
    for (VertexId i = 0; i < n_; ++i) {
      weights_.push_back(graph.weights[order_[i]]);
      for (const auto [u, weight] : graph.neighbours(order_[i]))
        links_[i][std::ranges::find(order_, u) - order_.begin()] = weight;
    }
  }

  // Fills the table for the vertices from `first` on. False if the cases have run out.
  bool solve_from(VertexId first) {
    begin(first, false);
    best_.fill(kNoCut);
    branch(first, {}, 0, 0);
    if (out_of_cases()) return false;
    for (VertexId right = 0; right <= n_ - first; ++right) lowest_[first][right] = best_[right];
    return true;
  }

  // Of the whole graph, within the limits. Empty if it has met none.
  std::vector<PartId> solve_all(double more_cases) {
    most_cases_ = cases_ + more_cases;
    begin(0, true);
    std::vector<WeightSum> sorted = weights_;
    std::ranges::sort(sorted);
    const auto fits = [&](VertexId count, unsigned side) {
      return count > 0 && std::reduce(sorted.begin(), sorted.begin() + count) <= limits_[side];
    };
    for (VertexId right = 0; right <= n_; ++right)
      best_[right] = fits(right, 1) && fits(n_ - right, 0) ? kNoCut : -1;
    allowed_ = best_;
    branch(0, {}, 0, 0);
    std::vector<PartId> parts(found_ == 0 ? 0 : n_);
    for (VertexId i = 0; i < parts.size(); ++i) parts[order_[i]] = found_ >> i & 1;
    return parts;
  }

  // After `solve_all`.
  [[nodiscard]] Gain lower_bound(VertexId solved_from) const {
    if (!out_of_cases()) return std::ranges::max(best_);
    Gain least = kNoCut;
    for (VertexId right = 0; right <= n_; ++right)
      for (VertexId within = right - std::min(right, solved_from);
           allowed_[right] >= 0 && within <= std::min(right, n_ - solved_from); ++within)
        least = std::min(least, lowest_[solved_from][within]);
    return least;
  }
  [[nodiscard]] double cases() const { return cases_; }
  [[nodiscard]] bool out_of_cases() const { return cases_ >= most_cases_; }

 private:
  struct Sides {
    std::uint64_t right = 0;  // a bit for each vertex
    std::array<WeightSum, 2> weights{};
  };

  void begin(VertexId first, bool whole) {
    first_ = first;
    whole_ = whole;
    // Then a cut and its mirror image are equally good.
    mirrored_ = !whole || limits_[0] == limits_[1];
  }

  void keep(const Sides& sides, Gain cut) {
    const auto right = static_cast<VertexId>(std::popcount(sides.right));
    if (!whole_) {
      best_[right] = best_[n_ - first_ - right] = cut;
      return;
    }
    found_ = sides.right;
    for (Gain& other : best_) other = std::min(other, cut);
  }

  // Whether some number of the vertices from `next` on could go right, and give a better cut.
  [[nodiscard]] bool is_promising(VertexId next, const Sides& sides, Gain cut) const {
    const VertexId rest = n_ - next;
    Row changes;  // NOLINT(*-member-init): filled as far as it is read
    std::copy_n(leaning_.begin() + next, rest, changes.begin());
    std::sort(changes.begin(), changes.begin() + rest);
    const int right = std::popcount(sides.right);
    for (VertexId more = 0;; cut += changes[more++]) {
      if (cut + lowest_[next][more] < best_[right + more]) return true;
      if (more == rest) return false;
    }
  }

  // `to_right` is the weight of the edges from the vertices that have no side to those on the
  // right.
  void branch(VertexId next, const Sides& sides, Gain cut, Gain to_right) {
    if (out_of_cases()) return;
    if (static_cast<std::uint64_t>(++cases_) % 65536 == 0) progress_.check();
    if (!is_promising(next, sides, cut + to_right)) return;
    if (next == n_) return keep(sides, cut);
    const unsigned cheaper = leaning_[next] < 0 ? 1 : 0;
    for (const unsigned side : {cheaper, 1 - cheaper}) {
      Sides then = sides;
      then.right |= std::uint64_t{side} << next;
      then.weights[side] += weights_[next];
      if ((whole_ && then.weights[side] > limits_[side]) ||
          (mirrored_ && next == first_ && side == 1))
        continue;
      Gain own_to_right = 0;
      for (std::uint64_t bits = sides.right; bits != 0; bits &= bits - 1)
        own_to_right += links_[next][std::countr_zero(bits)];
      const Gain onward = lean(next, side == 0 ? 1 : -1);
      branch(next + 1, then, cut + own_to_right + (side == 1 ? leaning_[next] : 0),
             to_right - own_to_right + (side == 1 ? onward : 0));
      lean(next, side == 0 ? -1 : 1);
    }
  }

  // Returns the weight of its edges to later vertices.
  Gain lean(VertexId v, Gain sign) {
    Gain sum = 0;
    for (VertexId u = v + 1; u < n_; ++u) {
      leaning_[u] += sign * links_[v][u];
      sum += links_[v][u];
    }
    return sum;
  }

  VertexId n_;
  std::vector<VertexId> order_;  // here and below, vertices are named by their places in it
  std::vector<WeightSum> limits_;
  double most_cases_;
  Progress& progress_;
  std::vector<WeightSum> weights_;
  std::vector<Row> links_;
  std::vector<Row>
      lowest_;     // the cut among the vertices from each on, by how many are right; 0 until known
  Row leaning_{};  // what a vertex would add to the cut on the right, less on the left
  Row best_{};     // by the number on the right; -1 for a number that is not allowed
  Row allowed_{};
  VertexId first_ = 0;
  bool whole_ = false;
  bool mirrored_ = false;
  std::uint64_t found_ = 0;
  double cases_ = 0;
};

}  // namespace

std::vector<PartId> bisect_exactly(const WeightedGraph& graph, const Quotas& quotas,
                                   double most_cases, Proof& proof, Progress& progress) {
  // The first few vertices have few cases, so their rows of the table would cost more than they
  // save.
  constexpr VertexId kUntabled = 5;
  const VertexId n = graph.vertex_count();
  BisectionSearch search(graph, quotas, most_cases / 2, progress);
  VertexId solved_from = n;
  for (; solved_from > kUntabled && search.solve_from(solved_from - 1); --solved_from) {
    proof.cases.push_back(search.cases());
    progress.advance(static_cast<double>(n - solved_from) / n);
  }
  std::vector<PartId> parts = search.solve_all(most_cases - search.cases());
  if (parts.empty())
    throw Error("{}; allow a larger imbalance",
                search.out_of_cases() ? "no bisection within the limits was found in time"
                                      : "no bisection of these weights is within the limits");
  proof.all_cases = search.cases();
  proof.lower_bound = search.lower_bound(solved_from);
  return parts;
}

}  // namespace wavecut
