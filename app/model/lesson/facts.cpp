#include "app/model/lesson/facts.hpp"

#include <numeric>

#include "app/model/viewport/viewport.hpp"
#include "core/graph/nets.hpp"
#include "core/text.hpp"

namespace wavecut {
namespace {

using FactValue = Fact::Value;

FactValue with_decimals(double value, int decimals) {
  return {number_text(value, decimals), value};
}
FactValue as_percent(double share) { return {fmt::format("{:.0f}%", 100 * share), 100 * share}; }
FactValue as_bytes(std::uint64_t bytes) { return {bytes_text(bytes), static_cast<double>(bytes)}; }
FactValue as_whole(double value) {
  return {(value < 0 ? "−" : "") + number_text(std::abs(value), 0), value};
}

// Adds the facts of one group, all of which are `shown` or not.
struct FactGroup {
  std::vector<Fact>& facts;
  const char* title;
  bool shown;
  std::string prefix{};

  [[nodiscard]] FactGroup only_if(bool also) const { return {facts, title, shown && also, prefix}; }

  // `get` returns a whole number, a value, or words.
  template <class Get>
  void add(const char* name, const char* meaning, const Get& get) const {
    using Result = decltype(get());
    constexpr bool kWords = std::is_same_v<Result, std::string>;
    facts.push_back({title, prefix + name, meaning, !kWords, nullptr});
    if (!shown) return;
    facts.back().value = [get] {
      if constexpr (std::is_integral_v<Result>) {
        return as_whole(static_cast<double>(get()));
      } else {
        return FactValue{get()};
      }
    };
  }
};

void add_graph_facts(const FactGroup& group, const Viewport* viewport) {
  const Engine* engine = group.shown ? viewport->document().engine().get() : nullptr;
  const Graph* graph = group.shown ? &engine->graph() : nullptr;
  group.add("vertices", "The graph's vertices", [=] { return graph->vertex_count(); });
  group.add("edges", "Its edges", [=] { return graph->edge_count(); });
  group.add("entries", "The entries of its matrix", [=] { return graph->forward().entry_count(); });
  group.add("max_degree", "The most neighbours of a vertex", [=] { return engine->degrees().max; });
  group.add("mean_degree", "The mean number of neighbours",
            [=] { return with_decimals(engine->degrees().mean, 1); });
  group.add("csr_memory", "Its size as CSR", [=] { return as_bytes(footprint_of(*graph).csr); });
  group.add("coo_memory", "Its size as COO", [=] { return as_bytes(footprint_of(*graph).coo); });
  group.add("dense_memory", "Its size as a dense matrix",
            [=] { return as_bytes(footprint_of(*graph).dense); });
  const FactGroup of_nets = group.only_if(group.shown && graph->nets);
  of_nets.add("nets", "The nets of a hypergraph", [=] { return graph->nets->count(); });
  of_nets.add("pins", "The pins of all its nets", [=] { return graph->nets->pins.entry_count(); });
}

void add_search_facts(const FactGroup& group, const Viewport* viewport) {
  const Search* search = group.shown ? viewport->document().searcher.result().get() : nullptr;
  const BfsRun* run = group.shown ? &search->run : nullptr;
  const Level level = group.shown ? viewport->search.level() : 0;
  const auto now = [=] { return run->levels[level]; };
  group.add("source", "The first source",
            [=] { return name_of(viewport->document().graph(), search->settings.sources[0]); });
  group.add("levels", "The search's levels", [=] { return run->levels.size(); });
  group.add("reached", "The vertices that it reaches", [=] { return run->reached(); });
  group.add("pull_levels", "The levels on which it pulls",
            [=] { return std::ranges::count(run->schedule(), Direction::kPull); });
  group.add("total_examined", "The edges that it examines", [=] { return run->edges_examined(); });
  group.add("total_push", "The edges that it would examine if it always pushed", [=] {
    return std::transform_reduce(run->levels.begin(), run->levels.end(), EdgeId{0}, std::plus{},
                                 std::mem_fn(&LevelRecord::frontier_edges));
  });
  group.add("search_time", "Its time on this computer", [=] { return duration_text(run->ms); });
  group.add("level", "The level on screen", [=] { return level; });
  group.add("direction", "Its direction", [=] { return std::string(name_of(now().direction)); });
  group.add("frontier", "Its vertices", [=] { return now().frontier; });
  group.add("next_frontier", "The vertices that it finds",
            [=] { return search->moment(level, {}, 1).next_frontier; });
  group.add("examined", "The edges that it examines", [=] { return now().edges_examined; });
  group.add("frontier_edges", "The edges that push would examine there",
            [=] { return now().frontier_edges; });
  group.only_if(group.shown && search->graph)
      .add("pull_edges", "The edges that pull would examine there",
           [=] { return viewport->search.wasted(Direction::kPull)->examined; });
}

void add_walk_facts(const FactGroup& group, const Viewport* viewport) {
  const Inside* inside = group.shown ? &viewport->inside : nullptr;
  const Graph* graph = group.shown ? &viewport->document().graph() : nullptr;
  const auto with = [&](InsideTool tool) {
    return group.only_if(group.shown && inside->tool() == tool);
  };
  group.add("sentence", "What this step does", [=] { return inside->current_step().caption; });
  const VertexId v = group.shown ? inside->current_step().vertex : kNoVertex;
  const FactGroup in_hand = group.only_if(v != kNoVertex);
  in_hand.add("vertex", "The vertex in hand", [=] { return name_of(*graph, v); });
  in_hand.add("degree", "Its neighbours", [=] { return graph->forward().degree(v); });
  in_hand.add("row_start", "Where its row starts", [=] { return graph->forward().offsets[v]; });
  in_hand.add("row_end", "Where the next starts", [=] { return graph->forward().offsets[v + 1]; });

  const FactGroup warps = with(InsideTool::kWarps);
  const auto this_step = [=] {
    WarpTally tally;
    tally.add(inside->warp_steps()[inside->timeline.step()]);
    return tally;
  };
  warps.add("warp_steps", "The steps of all warps", [=] { return inside->warp_tally().steps; });
  warps.add("lanes_busy", "The share of their lanes that have work",
            [=] { return as_percent(inside->warp_tally().lanes_busy()); });
  warps.add("sectors", "The memory sectors that a step loads, in the mean",
            [=] { return with_decimals(inside->warp_tally().sectors_per_step(), 1); });
  warps.add("races", "The lanes that lose a race, in the whole search",
            [=] { return inside->warp_tally().races_lost; });
  warps.add("step_lanes", "The lanes that have work on this step",
            [=] { return this_step().busy_lanes; });
  warps.add("step_races", "The lanes that lose a race on this step",
            [=] { return this_step().races_lost; });

  const FactGroup deep = with(InsideTool::kDepthFirst);
  deep.add("workers", "The workers of the DFS", [=] { return inside->workers(); });
  deep.add("rounds", "Its rounds", [=] { return inside->dfs_figures().rounds; });
  deep.add("steals", "Its steals", [=] { return inside->dfs_figures().steals; });
  deep.add("depth", "The depth of its tree", [=] { return inside->dfs_figures().depth; });
  deep.add("cross_edges", "The edges between its branches",
           [=] { return inside->dfs_figures().cross_edges; });

  const FactGroup edited =
      with(InsideTool::kEdit).only_if(group.shown && !inside->change.pointers.empty());
  edited.add("moved_entries", "The entries that the last edit moved",
             [=] { return std::ranges::count(inside->change.entries, CellChange::kMoved); });
  edited.add("moved_pointers", "The row pointers that it changed",
             [=] { return std::ranges::count(inside->change.pointers, CellChange::kMoved); });
}

void add_fill_facts(const FactGroup& group, const Viewport* viewport) {
  const DissectionPlayback::Result* result = group.shown ? viewport->dissection.result() : nullptr;
  const unsigned level = group.shown ? viewport->dissection.level() : 0;
  const auto figures = [=](MatrixOrder order) {
    return std::ranges::find(result->factors, order, &DissectionPlayback::Factor::order)->figures;
  };
  group.add("domains", "The domains of the level on screen",
            [=] { return std::ranges::count(result->dissection.domains, level, &Domain::level); });
  group.add("separator", "The vertices in that level's new separators", [=] {
    VertexId vertices = 0;
    for (const Domain& domain : result->dissection.domains)
      vertices += domain.level + 1 == level ? domain.separator : 0;
    return vertices;
  });
  using enum MatrixOrder;
  group.add("fill", "The fill in the dissection's order",
            [=] { return figures(kDissection).fill; });
  group.add("file_fill", "The fill in the file's order", [=] { return figures(kFile).fill; });
  group.add("rcm_fill", "The fill in reverse Cuthill–McKee's", [=] { return figures(kRcm).fill; });
  group.add("amd_fill", "The fill in minimum degree's",
            [=] { return figures(kMinimumDegree).fill; });
}

void add_score_facts(const FactGroup& group, const ScoredPartition* scored) {
  const PartitionMetrics* metrics = group.shown ? &scored->metrics : nullptr;
  const auto sizes = [=] { return std::ranges::minmax(metrics->parts, {}, &PartRecord::vertices); };
  group.add("parts", "The partition's parts", [=] { return metrics->part_count(); });
  group.add("edge_cut", "Its cut", [=] { return metrics->edge_cut(); });
  group.add("comm_volume", "Its communication volume", [=] { return metrics->comm_volume(); });
  group.add("balance", "Its heaviest part over the mean",
            [=] { return with_decimals(metrics->balance(), 3); });
  group.add("smallest_part", "The vertices of its smallest part",
            [=] { return sizes().min.vertices; });
  group.add("largest_part", "The vertices of its largest part",
            [=] { return sizes().max.vertices; });
  group.add("max_neighbors", "The most neighbours of a part",
            [=] { return metrics->neighbours().max; });
  group.add("split_parts", "The parts that are in pieces", [=] { return metrics->split_parts(); });

  const std::optional<NetScores> scores = group.shown ? metrics->nets : std::nullopt;
  const NetScores nets = scores.value_or(NetScores());
  const FactGroup of_nets = group.only_if(scores.has_value());
  of_nets.add("cut_nets", "The nets with pins in several parts", [=] { return nets.cut; });
  of_nets.add("connectivity", "Over all nets, their parts less one",
              [=] { return nets.connectivity; });
}

void add_outcome_facts(const FactGroup& group, const ScoredPartition* scored) {
  static const PartitionOutcome none;
  const PartitionOutcome& outcome = group.shown ? scored->outcome : none;
  const double lambda2 = outcome.spectrum.value_or(Spectrum()).lambda2;
  group.only_if(outcome.spectrum.has_value())
      .add("lambda2", "The Laplacian's second eigenvalue",
           [=] { return FactValue{fmt::format("{:.3g}", lambda2), lambda2}; });
  group.only_if(!outcome.eigenvalues.empty())
      .add("gap_after", "The eigenvalues before the widest gap",
           [&] { return widest_gap(outcome.eigenvalues); });
  const Proof proof = outcome.proof.value_or(Proof());
  const FactGroup proved = group.only_if(outcome.proof.has_value());
  proved.add("lower_bound", "No cut is below this", [=] { return proof.lower_bound; });
  const FactGroup searched = proved.only_if(!proof.cases.empty());
  searched.add("cases", "The cases that the proof tried",
               [=] { return as_whole(proof.all_cases); });
  searched.add("all_cuts", "The ways to split the vertices in two", [&] {
    return as_whole(std::exp2(static_cast<double>(outcome.partition.parts.size()) - 1) - 1);
  });
}

void add_part_facts(const FactGroup& group, const Viewport* viewport) {
  const auto part = [=] {
    return viewport->parts.current()->metrics.parts[viewport->parts.selection.selected()];
  };
  group.add("part_vertices", "Its vertices", [=] { return part().vertices; });
  group.add("part_cut", "Its cut edges", [=] { return part().cut_edges; });
  group.add("part_ghosts", "Its ghosts", [=] { return part().ghosts; });
  group.add("part_neighbors", "Its neighbours", [=] { return part().neighbours; });
}

// The most by which the kept moves fall below an earlier best.
Gain deepest_dip(const Pass& pass) {
  Gain best = 0;
  Gain dip = 0;
  for (const Gain gain : std::span(pass.gains).first(pass.kept + 1)) {
    best = std::max(best, gain);
    dip = std::max(dip, best - gain);
  }
  return dip;
}

void add_step_facts(const FactGroup& group, const PartitionPlayback* playback) {
  const PartitionStep* step = group.shown ? &playback->step() : nullptr;
  const PartitionRecord* record = group.shown ? &playback->record() : nullptr;
  group.only_if(group.shown && step->has_cut()).add("step_cut", "The cut on this step", [=] {
    return step->cut;
  });
  const FactGroup levels = group.only_if(group.shown && !record->levels.empty());
  levels.add("coarse_levels", "The rounds of merging", [=] { return record->levels.size() - 1; });
  levels.add("coarse_vertices", "The vertices of the level on screen",
             [=] { return record->levels[step->level].vertices; });

  const std::optional<std::size_t> which = group.shown ? step->pass : std::nullopt;
  const Pass* pass = which ? &record->log.passes[*which] : nullptr;
  const FactGroup passing = group.only_if(pass != nullptr);
  passing.add("pass_moves", "The moves or swaps of this pass",
              [=] { return pass->gains.size() - 1; });
  passing.add("kept_moves", "Those that it keeps", [=] { return pass->kept; });
  passing.add("best_gain", "What they gain", [=] { return pass->gains[pass->kept]; });
  passing.add("dip", "The most that they lose on the way", [=] { return deepest_dip(*pass); });
  passing.add("gain_so_far", "What the pass has gained by this step",
              [=] { return pass->gains[step->strides]; });
  passing.only_if(pass != nullptr && step->strides > 0)
      .add("move_gain", "What this move or swap gains",
           [=] { return pass->gains[step->strides] - pass->gains[step->strides - 1]; });
}

// What a model or a recorded run says of the whole, and of the step on screen.
struct RankFigures {
  TimeShares shares;
  PartId slowest;
  std::uint64_t updates;
  std::uint64_t messages;
};

RankFigures figures_of(const RunPlayback& played) {
  RankStep all;
  for (PartId rank = 0; rank < played.run()->rank_count(); ++rank) all += played.step_of(rank);
  return {played.analysis().measured.shares, played.slowest(), all.updates, all.messages};
}

void add_rank_facts(const FactGroup& group, const Viewport* viewport) {
  const PartitionTools* parts = group.shown ? &viewport->parts : nullptr;
  const RunPlayback* played = group.shown ? parts->run_playback() : nullptr;
  const bool solves = group.shown && parts->settings.models(Workload::kSolver);
  const auto model = [=]() -> const Estimate& {
    return solves ? parts->iteration().total : parts->estimate();
  };
  const auto figures = [=] {
    if (played != nullptr) return figures_of(*played);
    const LevelTime& now = model().levels[solves ? 0 : viewport->search.level()];
    return RankFigures{model().shares, now.slowest, now.of_all.updates, now.of_all.messages};
  };
  const FactGroup modelled = group.only_if(solves || (group.shown && parts->exchange() != nullptr));
  const FactGroup either = group.only_if(modelled.shown || played != nullptr);
  modelled.add("speed_up", "The model's speed-up over one rank",
               [=] { return with_decimals(model().speed_up(), 1); });
  either.add("efficiency", "The share of the time spent working",
             [=] { return as_percent(figures().shares.working); });
  either.add("sending", "The share spent sending",
             [=] { return as_percent(figures().shares.sending); });
  either.add("waiting", "The share spent waiting",
             [=] { return as_percent(figures().shares.waiting); });
  either.add("slowest_part", "The slowest part on this step", [=] { return figures().slowest; });
  either.add("updates", "The values sent on this step", [=] { return figures().updates; });
  either.add("messages", "The messages of this step", [=] { return figures().messages; });
  group.only_if(played != nullptr).add("run_time", "The time of the recorded run", [=] {
    return FactValue{duration_text(played->run()->ms), played->run()->ms};
  });
}

}  // namespace

Facts::Facts(const Viewport* viewport) {
  const bool open = viewport != nullptr && viewport->document().engine() != nullptr;
  const bool parts = open && viewport->shows_parts();
  add_graph_facts({facts_, "The graph", open}, viewport);
  add_search_facts({facts_, "The search", open && viewport->document().searcher.result()},
                   viewport);
  add_walk_facts({facts_, "Inside", open && viewport->shows_walk()}, viewport);
  add_fill_facts({facts_, "Fill", open && viewport->shows_dissection()}, viewport);
  for (const bool baseline : {false, true}) {
    const PartitionList* list = parts ? &viewport->parts.list() : nullptr;
    const PartitionList::Entry entry =
        parts ? (baseline ? list->baseline() : list->current()) : nullptr;
    const FactGroup group{facts_, baseline ? "The one that it is compared with" : "The partition",
                          entry != nullptr, baseline ? "baseline_" : ""};
    add_score_facts(group, entry ? entry->scored.get() : nullptr);
    add_outcome_facts(group, entry ? entry->scored.get() : nullptr);
  }
  add_part_facts({facts_, "The selected part",
                  parts && viewport->parts.selection.selected() <
                               viewport->parts.current()->metrics.part_count()},
                 viewport);
  const PartitionPlayback* playback = parts ? viewport->parts.playback() : nullptr;
  add_step_facts({facts_, "Watch", playback != nullptr}, playback);
  add_rank_facts({facts_, "Scale", parts}, viewport);
}

const Fact* Facts::find(std::string_view name) const {
  const auto found = std::ranges::find(facts_, name, &Fact::name);
  return found == facts_.end() ? nullptr : &*found;
}

std::optional<Fact::Value> Facts::value_of(std::string_view name) const {
  const Fact* fact = find(name);
  return fact != nullptr && fact->value ? std::optional(fact->value()) : std::nullopt;
}

}  // namespace wavecut
