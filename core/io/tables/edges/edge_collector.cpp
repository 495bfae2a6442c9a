#include "core/io/tables/edges/edge_collector.hpp"

#include <utf8.h>

#include "core/io/text/csv_text.hpp"

namespace wavecut {

VertexId EdgeCollector::vertex(std::string_view cell) {
  if (file_.lacks_value(cell)) file_.fail_expecting(cell, "a vertex id");
  if (!utf8::is_valid(cell.begin(), cell.end()))
    file_.fail(cell, "the name {} is not UTF-8; save the file in that encoding", excerpt(cell));
  return names_.add(from_csv_cell(cell));
}

void EdgeCollector::link(Edge arc, std::optional<double> value) {
  arcs_.push_back(arc);
  has_values_ |= value.value_or(1) != 1;
  if (options_.weights) values_.push_back(value.value_or(1));
}

VertexIds EdgeCollector::settle_ids() {
  std::vector<std::uint64_t> numbers;
  for (VertexId v = 0; v < names_.size(); ++v) {
    const auto number = options_.names ? std::nullopt : to_whole(names_[v]);
    if (!number) return VertexIds(std::move(names_));
    numbers.push_back(*number);
  }
  std::vector<std::uint64_t> ascending = numbers;
  std::ranges::sort(ascending);
  ascending.erase(std::ranges::unique(ascending).begin(), ascending.end());
  const auto place = [&](VertexId v) {
    return static_cast<VertexId>(std::ranges::lower_bound(ascending, numbers[v]) -
                                 ascending.begin());
  };
  for (Edge& arc : arcs_) arc = {place(arc.tail), place(arc.head)};
  return VertexIds(std::move(ascending));
}

Graph EdgeCollector::finish(GraphFormat shape, Progress& progress, EdgeKind kind) && {
  decimals.finish(notes, Affects::kScores);
  check_size(file_, file_.last_line(), names_.size(), arcs_.size());
  progress.begin("Building the graph");
  VertexIds ids = settle_ids();
  EdgeBatches batches(1);
  batches[0] = std::move(arcs_);
  Graph graph = make_graph(std::move(ids), std::move(batches), kind,
                           has_values_ && options_.weights ? EdgeValues{values_} : EdgeValues());
  put_first(notes, graph);
  if (has_values_) note_values(graph, options_, "the values");
  graph.direction_assumed = true;
  graph.table = {shape};
  return graph;
}

}  // namespace wavecut
