#include "app/mpi/run/rank_search.hpp"

#include <bit>

#include "app/mpi/run/step_clock.hpp"
#include "core/tasks.hpp"

namespace wavecut::mpi {
namespace {

// A rank without vertices gets one, so that its arrays are not empty.
Csr arriving_arcs(const RankGraph& graph, Ways followed) {
  Csr in;
  in.targets.reserve(graph.rows.entry_count());
  for (VertexId v = 0; v < graph.own_count(); ++v) {
    graph.for_neighbours(v, reversed(followed),
                         [&](VertexId u, EdgeId) { in.targets.push_back(u); });
    in.offsets.push_back(in.targets.size());
  }
  in.offsets.resize(std::max<std::size_t>(graph.index_count(), 1) + 1, in.targets.size());
  return in;
}

// The rule counts vertices in 32 bits, so a larger graph's are counted in groups.
VertexId in_groups(Count vertices, Count of_graph) {
  return static_cast<VertexId>(ceil_div(vertices, of_graph / kMaxVertices + 1));
}

}  // namespace

RankSearch::RankSearch(Device& device, const RankGraph& graph, Ways followed, Parents parents)
    : RankSearch(device, graph, followed, parents, links_of(graph, followed)) {}

RankSearch::RankSearch(Device& device, const RankGraph& graph, Ways followed, Parents parents,
                       std::vector<Link> links)
    : graph_(graph),
      followed_(followed),
      places_(with_ghosts(graph, links, graph.places)),
      exchange_(std::move(links)) {
  together([&] {
    Csr in = arriving_arcs(graph, followed);
    arc_count_ = in.entry_count();
    const bool symmetric = graph.ghosts.empty() && (!graph.directed || followed == kBothWays);
    const std::vector<VertexId>& watched = exchange_.watched();
    // The tuned kernels are far quicker than the push from ghosts, so those must be few.
    constexpr std::size_t kOwnForAGhost = 4;
    overlaps_ = !watched.empty() && kOwnForAGhost * graph.ghosts.size() < graph.own_count();
    search_.emplace(device, std::move(in), symmetric, watched, parents);
  });
  arc_count_ = reduced(arc_count_, MPI_SUM);
  longest_row_ = graph.longest_row();
}

bool RankSearch::surely_pushes(const Rule& rule, Wavefront wave) const {
  const Count vertices = std::min(wave.edges, graph_.blocks.total());
  const Count edges = vertices > wave.unexplored_edges / longest_row_ ? wave.unexplored_edges
                                                                      : vertices * longest_row_;
  wave.advance(wave.direction, in_groups(vertices, graph_.blocks.total()), edges);
  return choose_direction(rule, wave) == Direction::kPush;
}

SearchRun RankSearch::run(std::span<const VertexId> sources, const Rule& rule) {
  PartSearch& search = *search_;  // NOLINT(*-optional-access): the constructor has made it
  SearchRun run;
  const StepClock reset;
  search.reset(sources);
  run.reset_ms = reset.total_ms();

  StepClock clock;

  FrontierSize own{sources.size(), 0};
  for (const VertexId v : sources)
    graph_.for_neighbours(v, followed_,
                          [&](VertexId u, EdgeId) { own.edges += u < graph_.own_count() ? 1 : 0; });
  const Count vertices = graph_.blocks.total();
  Wavefront wave = Wavefront::start(in_groups(vertices, vertices), arc_count_);
  std::vector<VertexId> ghosts;
  for (Level level = 0;; ++level) {
    RankStep& step = run.steps.emplace_back();
    const auto bits =
        own.vertices > 0 ? search.watched_on(level) : std::span<const std::uint32_t>();
    clock.charge(level > 0 ? run.steps[level - 1].compute_ms : step.send_ms);
    own.edges += exchange_.send(bits, level, run);
    clock.charge(step.send_ms);
    const bool early = overlaps_ && level > 0 && surely_pushes(rule, wave);
    PartSearch::Found found;
    if (early) {
      found = search.expand(Direction::kPush);
      clock.charge(step.overlap_ms);
      step.compute_ms = step.overlap_ms;
    }
    ghosts.clear();
    const FrontierSize all = exchange_.receive(own, level, ghosts);
    clock.charge(step.wait_ms);
    if (all.vertices == 0) {
      // Finding that nothing is left belongs to the last level.
      run.steps[level - 1] += step;
      run.steps.pop_back();
      break;
    }
    wave.advance(wave.direction, in_groups(all.vertices, vertices), all.edges);
    wave.direction = choose_direction(rule, wave);
    if (early) {
      found += search.push_late(level, ghosts);
    } else {
      search.join(level, ghosts);
      found = search.expand(wave.direction);
    }
    own = {found.vertices, found.edges};
    step.work = found.examined;
    clock.charge(step.compute_ms);
    run.rows.push_back({all, wave.direction});
  }
  run.ms = clock.total_ms();
  return run;
}

// Each child would otherwise read much of its row for the few that could be its parent.
void RankSearch::offer_parents(const SearchRun& run, RankTree& tree) const {
  constexpr Count kGrowth = 2;
  Level offering = 0;
  while (offering + 1 < run.rows.size() &&
         kGrowth * run.rows[offering].frontier.edges < run.rows[offering + 1].frontier.edges)
    ++offering;
  std::vector<VertexId> offerers;
  for (VertexId u = 0; u < graph_.index_count(); ++u) {
    if (tree.levels[u] < offering) offerers.push_back(u);
  }
  std::ranges::sort(offerers, {}, [&](VertexId u) { return places_[u]; });
  for (const VertexId u : offerers) {
    // NOLINTNEXTLINE(*-optional-access)
    for (const VertexId v : search_->out().neighbours(u)) {
      if (tree.parents[v] == kNoVertex && tree.levels[v] == tree.levels[u] + 1) tree.parents[v] = u;
    }
  }
}

void RankSearch::find_smallest_parents(const SearchRun& run, RankTree& tree) const {
  tree.parents.assign(graph_.own_count(), kNoVertex);
  offer_parents(run, tree);
  // Far more of these stay in cache, and they rule out nearly every neighbour.
  const std::vector<std::uint8_t> low_bytes(tree.levels.begin(), tree.levels.end());
  constexpr std::size_t kGrain = 4096;
  constexpr VertexId kAhead = 8;
  const bool any_way = !graph_.directed || followed_ == kBothWays;
  run_ranges(graph_.own_count(), kGrain, [&](VertexId begin, VertexId end) {
    for (VertexId v = begin; v < end; ++v) {
      // Only the start of a row is read, so the processor cannot guess the next.
      if (v + kAhead < end) __builtin_prefetch(graph_.rows.neighbours(v + kAhead).data());
      const Level level = tree.levels[v];
      if (level == 0) tree.parents[v] = v;
      if (level == kUnreached || tree.parents[v] != kNoVertex) continue;
      const auto row = graph_.rows.neighbours(v);
      const auto parent = std::ranges::find_if(row, [&](const VertexId& u) {
        return low_bytes[u] == (level - 1) % 256 && tree.levels[u] == level - 1 &&
               (any_way ||
                (graph_.ways[&u - graph_.rows.targets.data()] & reversed(followed_)) != 0);
      });
      if (parent != row.end()) tree.parents[v] = *parent;
    }
  });
}

void RankSearch::read_tree(const SearchRun& run, RankTree& tree) const {
  const PartSearch& search = *search_;  // NOLINT(*-optional-access)
  if (search.finds_parents()) return search.read_tree(graph_.own_count(), tree);
  search.read_tree(graph_.index_count(), tree);
  find_smallest_parents(run, tree);
  tree.levels.resize(graph_.own_count());
}

void validate(const RankGraph& graph, Ways followed, std::span<const VertexId> sources,
              const RankTree& tree) {
  // From their owners, since the search's own copies are among what is checked.
  const std::vector<Level> levels = with_ghosts(graph, links_of(graph, kBothWays), tree.levels);
  together([&] {
    for (VertexId v = 0; v < graph.own_count(); ++v) {
      const auto require = [&](bool holds, const char* fault) {
        if (!holds) throw Error("validation failed: vertex {} {}", graph.ids[v], fault);
      };
      require((levels[v] == 0) == std::ranges::binary_search(sources, v),
              "is on level 0 but no source, or the reverse");
      bool has_parent = levels[v] == 0 || levels[v] == kUnreached;
      graph.for_neighbours(v, reversed(followed), [&](VertexId u, EdgeId) {
        if (levels[u] == kUnreached) return;
        require(levels[v] <= levels[u] + 1, "is more than one level past a neighbour");
        has_parent |= u == tree.parents[v] && levels[u] + 1 == levels[v];
      });
      require(has_parent, "has no arc from a parent on the level before");
    }
  });
}

}  // namespace wavecut::mpi
