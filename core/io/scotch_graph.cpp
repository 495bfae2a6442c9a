// Scotch's source graph. It is a stream of numbers, in which line ends mean nothing.
#include <algorithm>

#include "core/io/readers.hpp"
#include "core/text.hpp"

namespace wavecut {
namespace {

class Words {
 public:
  explicit Words(const TextFile& file) : file_(file), lines_(file.lines()), fields_("") {}

  [[nodiscard]] bool done() {
    while (fields_.done()) {
      const auto line = lines_.next_data();
      if (!line) return true;
      fields_ = Fields(*line);
    }
    return false;
  }

  std::uint64_t whole(std::string_view what) {
    if (done()) file_.fail(file_.last_line(), "the file ends where {} should be", what);
    return file_.whole(last_ = fields_.next(), what);
  }

  [[nodiscard]] std::string_view last() const { return last_; }

 private:
  const TextFile& file_;
  Lines lines_;
  Fields fields_;
  std::string_view last_;
};

struct Header {
  VertexId vertices;
  std::uint64_t arcs;
  std::uint64_t base;
  bool labels;
  bool edge_loads;
  bool vertex_loads;
};

Header read_header(const TextFile& file, Words& words) {
  if (words.whole("the version") != 0) file.fail_expecting(words.last(), "Scotch's version, 0");
  const std::uint64_t n = words.whole("the number of vertices");
  const std::uint64_t arcs = words.whole("the number of arcs");
  if (const auto problem = size_problem(n, arcs / 2)) file.fail(words.last(), "{}", *problem);
  if (n > file.lines().rest().size())
    file.fail(words.last(), "the file is too short for {}", counted(n, "vertex", "vertices"));
  const std::uint64_t base = words.whole("the first vertex's number");
  if (base > 1) file.fail_expecting(words.last(), "the first vertex's number, 0 or 1");
  const std::uint64_t flags = words.whole("the flags");
  if (flags > 111 || flags / 10 % 10 > 1 || flags % 10 > 1)
    file.fail_expecting(words.last(), "three flags of 0 or 1");
  return {static_cast<VertexId>(n), arcs,           base, flags >= 100,
          flags / 10 % 10 == 1,     flags % 10 == 1};
}

// Calls `vertex(id, where)`, and then `neighbour(id, where)` for each of that one's.
template <class OnVertex, class OnNeighbour>
void walk(const TextFile& file, Words words, const Header& header, Progress& progress,
          OnVertex vertex, OnNeighbour neighbour) {
  std::uint64_t arcs = 0;
  for (VertexId v = 0; v < header.vertices; ++v) {
    if (v % 4096 == 0) progress.advance(static_cast<double>(v) / header.vertices);
    const std::uint64_t id = header.labels ? words.whole("a vertex's label") : header.base + v;
    vertex(id, words.last());
    if (header.vertex_loads) words.whole("a vertex's load");
    for (std::uint64_t left = words.whole("a vertex's degree"); left > 0; --left, ++arcs) {
      if (header.edge_loads) words.whole("an edge's load");
      const std::uint64_t other = words.whole("a neighbour");
      neighbour(other, words.last());
    }
  }
  if (!words.done()) {
    words.whole("the end of the file");
    file.fail(words.last(), "more follows the {} declared",
              counted(header.vertices, "vertex", "vertices"));
  }
  if (arcs != header.arcs)
    file.fail(file.last_line(), "{} declared, {} found", counted(header.arcs, "arc"),
              grouped(arcs));
}

VertexIds read_ids(const TextFile& file, const Words& words, const Header& header,
                   Progress& progress) {
  if (!header.labels) return {header.base, header.vertices};
  std::vector<std::pair<std::uint64_t, std::string_view>> labels;
  walk(
      file, words, header, progress,
      [&](std::uint64_t id, std::string_view where) { labels.emplace_back(id, where); },
      [](std::uint64_t, std::string_view) {});
  std::ranges::stable_sort(labels, {}, [](const auto& label) { return label.first; });
  std::vector<std::uint64_t> ids;
  for (const auto& [id, where] : labels) {
    if (!ids.empty() && ids.back() == id) file.fail(where, "label {} is given twice", id);
    ids.push_back(id);
  }
  return VertexIds(std::move(ids));
}

}  // namespace

Graph read_scotch(const TextFile& file, const ReadOptions& options, Progress& progress) {
  Words words(file);
  const Header header = read_header(file, words);
  const VertexIds ids = read_ids(file, words, header, progress);
  const auto vertex_of = [&](std::uint64_t id, std::string_view where) {
    const std::optional<VertexId> v = ids.find(id);
    if (!v) file.fail(where, "there is no vertex {}", id);
    return *v;
  };
  EdgeBatches batches(1);
  VertexId tail = 0;
  const auto each_arc = [&](auto use) {
    walk(
        file, words, header, progress,
        [&](std::uint64_t id, std::string_view where) { tail = vertex_of(id, where); },
        [&](std::uint64_t id, std::string_view where) { use(vertex_of(id, where), where); });
  };
  each_arc([&](VertexId head, std::string_view) { batches[0].push_back({tail, head}); });

  Graph graph = make_graph(ids, batches, EdgeKind::kDirected);
  if (graph.directed() && !options.symmetrize) {
    each_arc([&](VertexId head, std::string_view where) {
      if (head == tail || std::ranges::binary_search(graph.out.neighbours(head), tail)) return;
      file.fail(where, "{0} lists {1} but {1} does not list {0}; --symmetrize completes such edges",
                ids[tail], ids[head]);
    });
  }
  if (graph.directed()) {
    graph.notes.push_back(
        fmt::format("completed {}",
                    counted(graph.edges.entry_count() - graph.out.entry_count(), "one-way edge")));
    graph.out = graph.in = {};
  }
  if (header.edge_loads || header.vertex_loads) graph.notes.emplace_back("ignored the loads");
  return graph;
}

}  // namespace wavecut
