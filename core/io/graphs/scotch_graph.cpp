// Scotch's source graph. It is a stream of numbers, in which line ends mean nothing.
#include "core/graph/edge_values.hpp"
#include "core/io/graphs/common.hpp"
#include "core/io/graphs/readers.hpp"
#include "core/io/text/scanner.hpp"
#include "core/text.hpp"

namespace wavecut {
namespace {

struct ScotchHeader {
  VertexId vertices;
  std::uint64_t arcs;
  std::uint64_t base;
  bool labels;
  bool edge_loads;
  bool vertex_loads;
};

// A vertex, or one of its neighbours.
struct Entry {
  std::uint64_t id;
  std::string_view where;
  double load;
};

ScotchHeader read_scotch_header(const TextFile& file, Scanner& words) {
  if (words.whole("the version") != 0) file.fail_expecting(words.last(), "Scotch's version, 0");
  const std::uint64_t n = words.whole("the number of vertices");
  const std::uint64_t arcs = words.whole("the number of arcs");
  check_size(file, words.last(), n, arcs / 2);
  words.check_room(n, 2, "vertices");
  const std::uint64_t base = words.whole("the first vertex's number");
  if (base > 1) file.fail_expecting(words.last(), "the first vertex's number, 0 or 1");
  const std::uint64_t flags = words.whole("the flags");
  if (flags > 111 || flags / 10 % 10 > 1 || flags % 10 > 1)
    file.fail_expecting(words.last(), "three flags of 0 or 1");
  return {static_cast<VertexId>(n), arcs,           base, flags >= 100,
          flags / 10 % 10 == 1,     flags % 10 == 1};
}

// Calls `vertex(entry)`, and then `neighbour(entry)` for each of that one's.
template <class OnVertex, class OnNeighbour>
void walk(Scanner words, const ScotchHeader& header, Progress& progress, OnVertex vertex,
          OnNeighbour neighbour) {
  const TextFile& file = words.file();
  const auto load = [&](bool given, const char* what) {
    return given ? static_cast<double>(words.whole(what)) : 1;
  };
  std::uint64_t arcs = 0;
  for (VertexId v = 0; v < header.vertices; ++v) {
    if (v % 4096 == 0) progress.advance(words.fraction_read());
    const std::uint64_t id = header.labels ? words.whole("a vertex's label") : header.base + v;
    vertex(Entry{id, words.last(), load(header.vertex_loads, "a vertex's load")});
    for (std::uint64_t left = words.whole("a vertex's degree"); left > 0; --left, ++arcs) {
      const double edge_load = load(header.edge_loads, "an edge's load");
      neighbour(Entry{words.whole("a neighbour"), words.last(), edge_load});
    }
  }
  if (!words.next().empty()) {
    file.fail(words.last(), "more follows the {} declared",
              counted(header.vertices, "vertex", "vertices"));
  }
  file.check_count(file.last_line(), header.arcs, arcs, "arc");
}

VertexIds read_ids(const Scanner& words, const ScotchHeader& header, Progress& progress) {
  if (!header.labels) return {header.base, header.vertices};
  std::vector<Entry> labels;
  walk(words, header, progress, [&](Entry entry) { labels.push_back(entry); }, [](Entry) {});
  std::ranges::stable_sort(labels, {}, &Entry::id);
  std::vector<std::uint64_t> ids;
  for (const Entry& label : labels) {
    if (!ids.empty() && ids.back() == label.id)
      words.file().fail(label.where, "label {} is given twice", label.id);
    ids.push_back(label.id);
  }
  return VertexIds(std::move(ids));
}

}  // namespace

bool is_scotch(const TextFile& file) {
  Lines lines = file.lines();
  const auto next = [&] { return lines.next_data().value_or(""); };
  return next() == "0" && split_row(next(), ' ').size() == 2 && split_row(next(), ' ').size() == 2;
}

Graph read_scotch(const TextFile& file, const ReadOptions& options, Progress& progress) {
  Scanner words(file);
  const ScotchHeader header = read_scotch_header(file, words);
  const VertexIds ids = read_ids(words, header, progress);
  const auto vertex_of = [&](Entry entry) {
    const std::optional<VertexId> v = ids.find_number(entry.id);
    if (!v) file.fail(entry.where, "there is no vertex {}", entry.id);
    return *v;
  };
  std::vector<double> loads(header.vertices);
  VertexId tail = 0;
  const auto each_arc = [&](auto use) {
    walk(
        words, header, progress, [&](Entry entry) { loads[tail = vertex_of(entry)] = entry.load; },
        [&](Entry entry) { use(vertex_of(entry), entry); });
  };
  EdgeBatches batches(1);
  EdgeValues values(options.weights && header.edge_loads ? 1 : 0);
  each_arc([&](VertexId head, Entry entry) {
    batches[0].push_back({tail, head});
    if (!values.empty()) values[0].push_back(entry.load);
  });

  Graph graph = make_graph(ids, std::move(batches), EdgeKind::kDirected, values);
  require_both_ends(file, options, graph, [&](VertexId u, VertexId v) {
    std::string_view where;
    each_arc([&](VertexId head, Entry entry) {
      if (tail == u && head == v) where = entry.where;
    });
    return where;
  });
  if (options.weights) graph.vertex_weights = to_weights(loads, "vertex weight", graph.notes);
  if (header.edge_loads || header.vertex_loads) note_values(graph, options, "the loads");
  return graph;
}

}  // namespace wavecut
