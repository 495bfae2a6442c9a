#include "core/io/write_graph.hpp"

#include <algorithm>
#include <ostream>
#include <ranges>
#include <utility>

#include "core/graph/positions.hpp"
#include "core/graph/summary.hpp"
#include "core/io/files/save_file.hpp"
#include "core/io/tables/edges/list_preamble.hpp"
#include "core/io/text/csv_text.hpp"
#include "core/io/text/tokens.hpp"
#include "core/tasks.hpp"
#include "core/text.hpp"

namespace wavecut {
namespace {

namespace fs = std::filesystem;

// `add(v, text)` appends what the file says of a vertex.
template <class Add>
void save_by_vertex(const fs::path& path, const std::string& header, VertexId n, Add add) {
  constexpr std::size_t kPiece = 1024;
  constexpr std::size_t kPiecesAtOnce = 64;
  save_stream(path, [&](std::ostream& out) {
    out << header;
    for (std::size_t first = 0; first < n && out; first += kPiece * kPiecesAtOnce) {
      std::vector<std::string> pieces(kPiecesAtOnce);
      run_tasks(pieces.size(), [&](std::size_t i) {
        std::string text;
        for (std::size_t v = first + i * kPiece;
             v < std::min<std::size_t>(first + (i + 1) * kPiece, n); ++v)
          add(static_cast<VertexId>(v), text);
        pieces[i] = std::move(text);
      });
      for (const std::string& piece : pieces) out << piece;
    }
  });
}

void append(std::string& text, std::uint64_t number, char after) {
  text += fmt::format_int(number).c_str();
  text += after;
}

// `use(head, weight)` for a vertex's arcs, or for the undirected edges that `keep(head)`.
template <class Keep, class Use>
void each_record(const Graph& graph, VertexId u, Keep keep, Use use) {
  for (EdgeId e = graph.edges.offsets[u]; e < graph.edges.offsets[u + 1]; ++e) {
    const VertexId v = graph.edges.targets[e];
    if (graph.directed() ? std::ranges::binary_search(graph.out.neighbours(u), v) : keep(v))
      use(v, graph.edge_weight(e));
  }
}

void write_metis(const fs::path& path, const Graph& graph) {
  const bool sizes = !graph.vertex_sizes.empty();
  const bool loads = !graph.vertex_weights.empty();
  const bool weights = !graph.edge_weights.empty();
  std::string header = fmt::format("{} {}", graph.vertex_count(), graph.edge_count());
  if (sizes || loads || weights) header += fmt::format(" {:d}{:d}{:d}", sizes, loads, weights);
  if (graph.constraints > 1) header += fmt::format(" {}", graph.constraints);
  save_by_vertex(path, header + '\n', graph.vertex_count(), [&](VertexId u, std::string& text) {
    if (sizes) append(text, graph.vertex_sizes[u], ' ');
    for (std::size_t c = 0; loads && c < graph.constraints; ++c)
      append(text, graph.vertex_weights[std::size_t{u} * graph.constraints + c], ' ');
    for (EdgeId e = graph.edges.offsets[u]; e < graph.edges.offsets[u + 1]; ++e) {
      append(text, graph.edges.targets[e] + 1, ' ');
      if (weights) append(text, graph.edge_weights[e], ' ');
    }
    if (text.ends_with(' ')) text.pop_back();
    text += '\n';
  });
}

// `use(tail, head)` in the order of an edge list's rows, for as long as it returns true.
template <class Use>
void each_row(const Graph& graph, Use use) {
  bool more = true;
  for (VertexId u = 0; more && u < graph.vertex_count(); ++u)
    each_record(
        graph, u, [u](VertexId v) { return v > u; },
        [&](VertexId v, Weight) { more = more && use(u, v); });
}

// What the first line must add, so that the rows are read back as they are meant.
std::string_view list_remark(const Graph& graph) {
  if (graph.ids.named()) return kListOfNames;
  const EdgeId rows = graph.directed() ? graph.out.entry_count() : graph.edge_count();
  bool like_counts = false;
  each_row(graph, [&](VertexId u, VertexId v) {
    like_counts = graph.ids.number(u) >= 3 && graph.ids.number(v) + 1 >= rows;
    return false;
  });
  return like_counts ? kListOfNumbers : "";
}

// Names are numbered as they first appear.
bool list_keeps_order(const Graph& graph) {
  std::vector<bool> seen(graph.vertex_count());
  VertexId last = 0;
  bool in_order = true;
  each_row(graph, [&](VertexId tail, VertexId head) {
    for (const VertexId v : {tail, head}) {
      if (seen[v]) continue;
      seen[v] = true;
      in_order = in_order && std::exchange(last, v) <= v;
    }
    return in_order;
  });
  return in_order;
}

bool has_numeric_name(const VertexIds& ids) {
  return std::ranges::any_of(std::views::iota(VertexId{0}, ids.size()),
                             [&](VertexId v) { return is_number(ids[v]); });
}

void write_edge_list(const fs::path& path, const Graph& graph) {
  const bool table = is_spreadsheet(path);
  const char gap = extension_of(path) == ".csv" ? ',' : (table || graph.ids.named() ? '\t' : ' ');
  const bool weights = !graph.edge_weights.empty();
  const char* kind = graph.directed() ? "Directed" : "Undirected";
  const std::string header = table ? fmt::format("Source{0}Target{0}Type{1}\n", gap,
                                                 weights ? gap + std::string("Weight") : "")
                                   : fmt::format("# {} graph{}\n", kind, list_remark(graph));
  const auto append_id = [&](std::string& text, VertexId v) {
    text += graph.ids.named() ? (table ? to_csv_cell : quoted_cell)(graph.ids[v])
                              : fmt::format_int(graph.ids.number(v)).str();
    text += gap;
  };
  save_by_vertex(path, header, graph.vertex_count(), [&](VertexId u, std::string& text) {
    each_record(
        graph, u, [u](VertexId v) { return v > u; },
        [&](VertexId v, Weight weight) {
          append_id(text, u);
          append_id(text, v);
          if (table) (text += kind) += gap;
          if (weights) append(text, weight, gap);
          text.back() = '\n';
        });
  });
}

}  // namespace

void write_matrix_market(const fs::path& path, const Graph& graph, VertexId first_id) {
  const bool weights = !graph.edge_weights.empty();
  const std::string header = fmt::format(
      "%%MatrixMarket matrix coordinate {0} {1}\n{2} {2} {3}\n", weights ? "integer" : "pattern",
      graph.directed() ? "general" : "symmetric", graph.vertex_count(),
      graph.directed() ? graph.out.entry_count() : graph.edge_count());
  save_by_vertex(path, header, graph.vertex_count(), [&](VertexId u, std::string& text) {
    each_record(
        graph, u, [u](VertexId v) { return v < u; },
        [&](VertexId v, Weight weight) {
          append(text, u + first_id, ' ');
          append(text, v + first_id, weights ? ' ' : '\n');
          if (weights) append(text, weight, '\n');
        });
  });
}

std::vector<std::string> write_graph(const fs::path& path, const Graph& graph, GraphFormat format) {
  std::vector<std::string> lost;
  if (graph.nets) lost.emplace_back("this format holds no nets, so only the edges were written");
  const bool list = format == formats::kEdgeList;
  if (format == formats::kMetis) {
    write_metis(path, graph);
    if (graph.directed())
      lost.emplace_back("a METIS graph has no directions, so the arcs became edges");
    if (std::ranges::count(graph.edge_weights, 0) > 0)
      lost.emplace_back("gpmetis refuses edge weights of 0");
    if (graph.edge_count() == 0) lost.emplace_back("gpmetis refuses a graph without edges");
  } else {
    list ? write_edge_list(path, graph) : write_matrix_market(path, graph, 1);
    if (!graph.vertex_weights.empty() || !graph.vertex_sizes.empty())
      lost.emplace_back("only a METIS graph holds vertex weights and sizes, so they were left out");
  }
  if (list && graph.ids.named() && is_spreadsheet(path) && has_numeric_name(graph.ids))
    lost.emplace_back("some names look like numbers; read the list with --names");
  if (list && graph.ids.named() && !list_keeps_order(graph))
    lost.emplace_back(
        "an edge list cannot hold the order of the vertices, which part files without ids follow");
  if (const VertexId isolated = summarise_degrees(graph.edges).isolated; list && isolated > 0)
    lost.push_back(fmt::format("an edge list cannot hold the {}",
                               counted(isolated, "isolated vertex", "isolated vertices")));
  return lost;
}

void write_vertex_table(const fs::path& path, const Graph& graph) {
  std::string header = "number,id";
  if (!graph.labels.empty()) header += ",label";
  if (!graph.coordinates.empty()) header += ",x,y,z";
  const std::vector<Position> positions = positions_of(graph);
  for (const Attribute& attribute : graph.attributes) header += ',' + to_csv_cell(attribute.name);
  if (graph.geographic) header += ",lon,lat";
  save_by_vertex(path, header + '\n', graph.ids.size(), [&](VertexId v, std::string& text) {
    text += fmt::format("{},{}", v + 1, to_csv_cell(graph.ids[v]));
    if (!graph.labels.empty()) text += ',' + to_csv_cell(graph.labels[v]);
    if (!positions.empty())
      text += fmt::format(",{},{},{}", positions[v].x, positions[v].y, positions[v].z);
    for (const Attribute& attribute : graph.attributes)
      text += ',' + to_csv_cell(attribute.text_at(v));
    if (graph.geographic) text += fmt::format(",{},{}", positions[v].x, positions[v].y);
    text += '\n';
  });
}

}  // namespace wavecut
