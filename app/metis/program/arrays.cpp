#include "app/metis/program/arrays.hpp"

#include <algorithm>

#include "core/tasks.hpp"

namespace wavecut::metis {
namespace {

// `list_row(row, edges)` adds a row's edges, and may be called from many threads.
template <class ListRow>
Graph graph_by_rows(VertexId count, ListRow list_row) {
  constexpr VertexId kRowsABatch = 4096;
  EdgeBatches batches(ceil_div(count, kRowsABatch));
  run_tasks(batches.size(), [&](std::size_t batch) {
    const auto first = static_cast<VertexId>(batch * kRowsABatch);
    for (VertexId row = first; row < std::min(count, first + kRowsABatch); ++row)
      list_row(row, batches[batch]);
  });
  Graph graph;
  graph.ids = {0, count};
  graph.edges = build_csr(count, std::move(batches), Orientation::kBoth);
  return graph;
}

// Calls `visit(value, count)` for each distinct one, and leaves them sorted.
template <class Visit>
void for_distinct(std::vector<VertexId>& values, Visit visit) {
  std::ranges::sort(values);
  for (auto first = values.begin(); first != values.end();) {
    const auto end = std::upper_bound(first, values.end(), *first);
    visit(*first, static_cast<VertexId>(end - first));
    first = end;
  }
}

}  // namespace

Csr checked_rows(idx_t rows, idx_t columns, const idx_t* offsets, const idx_t* ids, idx_t first) {
  if (rows < 0 || columns < 0) throw BadInput("a count cannot be {}", std::min(rows, columns));
  Csr checked;
  if (rows == 0) return checked;
  if (offsets == nullptr) throw BadInput("the array of offsets is null");
  if (offsets[0] != first)
    throw BadInput("the offsets start at {}, but METIS_OPTION_NUMBERING says {}", offsets[0],
                   first);
  for (idx_t row = 0; row < rows; ++row) {
    if (offsets[row + 1] < offsets[row])
      throw BadInput("the offsets fall from {} to {} after row {}", offsets[row], offsets[row + 1],
                     row + first);
    checked.offsets.push_back(offsets[row + 1] - first);
  }
  checked.targets.resize(checked.offsets.back());
  if (ids == nullptr && checked.entry_count() > 0) throw BadInput("the array of ids is null");
  for (EdgeId e = 0; e < checked.entry_count(); ++e) {
    if (ids[e] < first || ids[e] - first >= columns)
      throw BadInput("entry {} has the id {}, but ids run from {} to {}", e + first, ids[e], first,
                     columns - 1 + first);
    checked.targets[e] = ids[e] - first;
  }
  return checked;
}

std::vector<Weight> checked_weights(const std::vector<idx_t>& given, const char* name) {
  if (given.empty()) return {};
  if (const idx_t least = std::ranges::min(given); least < 0)
    throw BadInput("{} holds {}, and none may be negative", name, least);
  if (std::ranges::count(given, 1) == std::ssize(given)) return {};
  return {given.begin(), given.end()};
}

Graph graph_of_rows(const Csr& rows, const std::vector<Weight>& weights) {
  Graph graph = graph_by_rows(rows.vertex_count(), [&](VertexId v, std::vector<Edge>& edges) {
    for (const VertexId u : rows.neighbours(v)) edges.push_back({v, u});
  });
  if (weights.empty()) return graph;
  graph.edge_weights.resize(graph.edges.entry_count());
  for (VertexId v = 0; v < rows.vertex_count(); ++v) {
    for (EdgeId e = rows.offsets[v]; e < rows.offsets[v + 1]; ++e) {
      if (rows.targets[e] == v) continue;
      for (const Edge entry : {Edge{v, rows.targets[e]}, Edge{rows.targets[e], v}}) {
        const auto row = graph.edges.neighbours(entry.tail);
        Weight& weight =
            graph.edge_weights[graph.edges.offsets[entry.tail] +
                               (std::ranges::lower_bound(row, entry.head) - row.begin())];
        weight = std::max(weight, weights[e]);
      }
    }
  }
  return graph;
}

Graph graph_of_elements(const Csr& elements, VertexId nodes, idx_t common) {
  const Csr around = transpose(elements, nodes);
  return graph_by_rows(elements.vertex_count(), [&](VertexId element, std::vector<Edge>& edges) {
    std::vector<VertexId> met;
    for (const VertexId node : elements.neighbours(element))
      std::ranges::copy_if(around.neighbours(node), std::back_inserter(met),
                           [&](VertexId other) { return other > element; });
    for_distinct(met, [&](VertexId other, VertexId shared) {
      if (std::cmp_greater_equal(shared, common) ||
          shared + 1 >= std::min(elements.degree(element), elements.degree(other)))
        edges.push_back({element, other});
    });
  });
}

Graph graph_of_nodes(const Csr& elements, VertexId nodes) {
  const Csr around = transpose(elements, nodes);
  return graph_by_rows(nodes, [&](VertexId node, std::vector<Edge>& edges) {
    std::vector<VertexId> met;
    for (const VertexId element : around.neighbours(node))
      std::ranges::copy_if(elements.neighbours(element), std::back_inserter(met),
                           [&](VertexId other) { return other > node; });
    for_distinct(met, [&](VertexId other, VertexId) { edges.push_back({node, other}); });
  });
}

std::vector<PartId> parts_of_rows(const Csr& rows, const std::vector<PartId>& of_columns,
                                  PartId k) {
  std::vector<PartId> parts(rows.vertex_count());
  std::vector<VertexId> sizes(k);
  std::vector<PartId> met;
  // Rows that have a choice come last, when the sizes are nearly known.
  for (const bool has_choice : {false, true}) {
    for (VertexId row = 0; row < parts.size(); ++row) {
      met.clear();
      for (const VertexId column : rows.neighbours(row)) met.push_back(of_columns[column]);
      if ((std::ranges::adjacent_find(met, std::not_equal_to{}) != met.end()) != has_choice)
        continue;
      VertexId most = 0;
      for_distinct(met, [&](PartId part, VertexId count) {
        if (count < most || (count == most && sizes[part] >= sizes[parts[row]])) return;
        most = count;
        parts[row] = part;
      });
      ++sizes[parts[row]];
    }
  }
  return parts;
}

}  // namespace wavecut::metis
