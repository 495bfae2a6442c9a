// A graph from the ids of a table that is read on one thread.
#pragma once

#include "core/graph/name_table.hpp"
#include "core/io/graphs/common.hpp"
#include "core/io/text/decimals.hpp"

namespace wavecut {

// Ids are numbers if all are whole, and names otherwise.
class EdgeCollector {
 public:
  EdgeCollector(const TextFile& file, const ReadOptions& options)
      : decimals(file, options), file_(file), options_(options) {}

  // `cell` is a view into the file.
  VertexId vertex(std::string_view cell);
  VertexId numbered_vertex(std::uint64_t id) { return names_.add(std::to_string(id)); }
  [[nodiscard]] VertexId vertex_count() const { return names_.size(); }
  void link(Edge arc, std::optional<double> value = {});

  Graph finish(GraphFormat shape, Progress& progress, EdgeKind kind = EdgeKind::kDirected) &&;

  Decimals decimals;
  Notes notes;

 private:
  VertexIds settle_ids();

  const TextFile& file_;
  const ReadOptions& options_;
  NameTable names_;
  std::vector<Edge> arcs_;
  std::vector<double> values_;
  bool has_values_ = false;
};

}  // namespace wavecut
