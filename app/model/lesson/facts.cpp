#include "app/model/lesson/facts.hpp"

#include "app/model/viewport/viewport.hpp"
#include "core/io/text/text_file.hpp"
#include "core/text.hpp"

namespace wavecut {
namespace {

// A null viewport asks only for the names, and so does one that lacks what a group is about.
class FactTable {
 public:
  explicit FactTable(const Viewport* viewport) : viewport_(viewport) {
    const bool open = viewport != nullptr && viewport->document().engine() != nullptr;
    of_graph(open);
    of_search(open && viewport->document().searcher.result());
    of_walk(open && viewport->shows_walk());
    const bool parts = open && viewport->shows_parts();
    const PartitionTools* view = parts ? &viewport->parts : nullptr;
    of_partition("", parts ? view->list().current() : nullptr);
    of_partition("baseline_", parts ? view->list().baseline() : nullptr);
    of_steps(parts ? view->playback() : nullptr);
    of_ranks(parts && view->exchange() != nullptr);
  }

  // Nothing for an unknown name.
  [[nodiscard]] std::optional<std::string> operator[](const std::string& name) const {
    const auto found = facts_.find(name);
    if (found == facts_.end()) return std::nullopt;
    return found->second ? found->second() : "";
  }

 private:
  template <class Value>
  void add(const std::string& name, bool known, Value value) {
    facts_[name] = nullptr;
    if (!known) return;
    if constexpr (std::is_integral_v<decltype(value())>) {
      facts_[name] = [value] { return grouped(value()); };
    } else {
      facts_[name] = value;
    }
  }

  static std::string percent(double share) { return fmt::format("{:.0f}%", 100 * share); }
  [[nodiscard]] const Graph& graph() const { return viewport_->document().graph(); }
  [[nodiscard]] const Search& search() const { return *viewport_->document().searcher.result(); }
  [[nodiscard]] const BfsRun& run() const { return search().run; }
  [[nodiscard]] const LevelRecord& level() const { return run().levels[viewport_->search.level()]; }
  [[nodiscard]] EdgeId all_push() const {
    EdgeId sum = 0;
    for (const LevelRecord& record : run().levels) sum += record.frontier_edges;
    return sum;
  }

  void of_graph(bool known) {
    add("vertices", known, [this] { return graph().vertex_count(); });
    add("edges", known, [this] { return graph().edge_count(); });
    add("entries", known, [this] { return graph().forward().entry_count(); });
    add("max_degree", known, [this] { return viewport_->document().engine()->degrees().max; });
    add("mean_degree", known,
        [this] { return number_text(viewport_->document().engine()->degrees().mean, 1); });
    add("csr_memory", known, [this] { return bytes_text(footprint_of(graph()).csr); });
    add("coo_memory", known, [this] { return bytes_text(footprint_of(graph()).coo); });
    add("dense_memory", known, [this] { return bytes_text(footprint_of(graph()).dense); });
  }

  void of_search(bool known) {
    add("source", known, [this] { return name_of(graph(), search().settings.sources[0]); });
    add("levels", known, [this] { return run().levels.size(); });
    add("reached", known, [this] { return run().reached(); });
    add("level", known, [this] { return viewport_->search.level(); });
    add("direction", known, [this] { return std::string(name_of(level().direction)); });
    add("frontier", known, [this] { return level().frontier; });
    add("next_frontier", known,
        [this] { return search().moment(viewport_->search.level(), {}, 1).next_frontier; });
    add("frontier_edges", known, [this] { return level().frontier_edges; });
    add("examined", known, [this] { return level().edges_examined; });
    add("total_examined", known, [this] { return run().edges_examined(); });
    add("total_push", known, [this] { return all_push(); });
    add("pull_levels", known,
        [this] { return std::ranges::count(run().schedule(), Direction::kPull); });
    add("search_time", known, [this] { return duration_text(run().ms); });
  }

  void of_walk(bool known) {
    const Inside* inside = known ? &viewport_->inside : nullptr;
    const auto uses = [=](InsideTool tool) { return known && inside->tool() == tool; };
    const VertexId v = known ? inside->current_step().vertex : kNoVertex;
    add("sentence", known, [=] { return inside->current_step().caption; });
    add("vertex", v != kNoVertex, [=, this] { return name_of(graph(), v); });
    add("degree", v != kNoVertex, [=, this] { return graph().forward().degree(v); });
    add("row_start", v != kNoVertex, [=, this] { return graph().forward().offsets[v]; });
    add("row_end", v != kNoVertex, [=, this] { return graph().forward().offsets[v + 1]; });
    const bool warps = uses(InsideTool::kWarps);
    add("warp_steps", warps, [=] { return inside->warp_tally().steps; });
    add("lanes_busy", warps, [=] { return percent(inside->warp_tally().lanes_busy()); });
    add("sectors", warps, [=] { return number_text(inside->warp_tally().sectors_per_step(), 1); });
    add("races", warps, [=] { return inside->warp_tally().races_lost; });
    const bool deep = uses(InsideTool::kDepthFirst);
    add("workers", deep, [=] { return inside->workers(); });
    add("rounds", deep, [=] { return inside->dfs_figures().rounds; });
    add("steals", deep, [=] { return inside->dfs_figures().steals; });
    add("depth", deep, [=] { return inside->dfs_figures().depth; });
    add("cross_edges", deep, [=] { return inside->dfs_figures().cross_edges; });
    const bool edited = uses(InsideTool::kEdit) && !inside->change.pointers.empty();
    add("moved_entries", edited,
        [=] { return std::ranges::count(inside->change.entries, CellChange::kMoved); });
    add("moved_pointers", edited,
        [=] { return std::ranges::count(inside->change.pointers, CellChange::kMoved); });
  }

  void of_partition(const std::string& prefix, const PartitionList::Entry& entry) {
    const PartitionMetrics* metrics = entry ? &entry->scored->metrics : nullptr;
    const bool known = metrics != nullptr;
    add(prefix + "parts", known, [=] { return metrics->part_count(); });
    add(prefix + "edge_cut", known, [=] { return metrics->edge_cut(); });
    add(prefix + "comm_volume", known, [=] { return metrics->comm_volume(); });
    add(prefix + "balance", known, [=] { return number_text(metrics->balance(), 3); });
    add(prefix + "max_neighbors", known, [=] { return metrics->neighbours().max; });
    add(prefix + "split_parts", known, [=] { return metrics->split_parts(); });
    const std::optional<Spectrum> spectrum = known ? entry->scored->outcome.spectrum : std::nullopt;
    const Spectrum values = spectrum.value_or(Spectrum());
    add(prefix + "lambda2", spectrum.has_value(),
        [=] { return fmt::format("{:.3g}", values.lambda2); });
  }

  void of_steps(const PartitionPlayback* playback) {
    const bool known = playback != nullptr;
    add("step_cut", known && playback->step().has_cut(), [=] { return playback->step().cut; });
    const bool levels = known && !playback->record().levels.empty();
    add("coarse_levels", levels, [=] { return playback->record().levels.size() - 1; });
    add("coarse_vertices", levels,
        [=] { return playback->record().levels[playback->step().level].vertices; });
    const std::optional<std::size_t> which = known ? playback->step().pass : std::nullopt;
    const Pass* pass = which ? &playback->record().log.passes[*which] : nullptr;
    add("pass_moves", pass != nullptr, [=] { return pass->gains.size() - 1; });
    add("kept_moves", pass != nullptr, [=] { return pass->kept; });
    add("best_gain", pass != nullptr, [=] { return pass->gains[pass->kept]; });
  }

  void of_ranks(bool known) {
    const Estimate* total = known ? &viewport_->parts.estimate() : nullptr;
    const LevelTime* now = known ? &total->levels[viewport_->search.level()] : nullptr;
    add("speed_up", known, [=] { return number_text(total->speed_up(), 1); });
    add("efficiency", known, [=] { return percent(total->shares.working); });
    add("waiting", known, [=] { return percent(total->shares.waiting); });
    add("sending", known, [=] { return percent(total->shares.sending); });
    add("slowest_part", known, [=] { return now->slowest; });
    add("updates", known, [=] { return now->of_all.updates; });
    add("messages", known, [=] { return now->of_all.messages; });
  }

  const Viewport* viewport_;
  std::map<std::string, std::function<std::string()>> facts_;
};

// A brace that is never closed names the rest of the text.
std::string replace_names(std::string_view text,
                          const std::function<std::string(const std::string&)>& value) {
  std::string result;
  for (std::size_t at = 0; (at = text.find_first_of("{}")) != std::string_view::npos;) {
    result += text.substr(0, at);
    text.remove_prefix(at);
    const bool doubled = text.size() > 1 && text[1] == text[0];
    const bool name = !doubled && text[0] == '{';
    const std::size_t last = name ? std::min(text.find('}'), text.size()) : (doubled ? 1 : 0);
    result += name ? value(std::string(text.substr(1, last - 1))) : std::string(1, text[0]);
    text.remove_prefix(std::min(last + 1, text.size()));
  }
  return result += text;
}

}  // namespace

std::string fault_in_facts(std::string_view text) {
  const FactTable table(nullptr);
  std::string fault;
  replace_names(text, [&](const std::string& name) {
    if (!table[name])
      fault = fmt::format("no fact is named {}; for a brace itself, write {{{{", excerpt(name));
    return "";
  });
  return fault;
}

std::map<std::string, std::string> facts_in(std::string_view text, const Viewport& viewport) {
  const FactTable table(&viewport);
  std::map<std::string, std::string> facts;
  replace_names(text,
                [&](const std::string& name) { return facts[name] = table[name].value_or(""); });
  return facts;
}

std::string with_facts(std::string_view text, const Viewport& viewport) {
  const std::map<std::string, std::string> facts = facts_in(text, viewport);
  return replace_names(
      text, [&](const std::string& name) { return facts.at(name).empty() ? "…" : facts.at(name); });
}

}  // namespace wavecut
