// METIS .graph: a header "n m [fmt [ncon]]", then a line for each vertex. A blank line is an
// isolated vertex. Unlike gpmetis, this reader checks that every edge is listed at both ends.
#include <algorithm>
#include <tuple>

#include "core/io/readers.hpp"
#include "core/text.hpp"

namespace wavecut {
namespace {

struct Header {
  std::string_view line;
  VertexId vertices = 0;
  EdgeId edges = 0;
  bool sizes = false;
  bool vertex_weights = false;
  bool edge_weights = false;
  std::uint32_t constraints = 1;
};

// An edge as one of its ends lists it.
struct Listing {
  VertexId tail;
  VertexId head;
  Weight weight;
};

Header read_header(const TextFile& file, Lines& lines) {
  const auto line = lines.next_data();
  if (!line) file.fail(file.last_line(), "the file has no header line");
  Fields fields(*line);
  const std::uint64_t n = file.whole(fields.next(), "the number of vertices");
  const std::uint64_t m = file.whole(fields.next(), "the number of edges");
  const std::uint64_t format = fields.done() ? 0 : file.whole(fields.next(), "fmt");
  const std::uint64_t ncon = fields.done() ? 0 : file.whole(fields.next(), "ncon");
  if (!fields.done()) file.fail(*line, "the header has more than 'n m fmt ncon'");
  if (format > 111 || format / 10 % 10 > 1 || format % 10 > 1) {
    file.fail(*line, "fmt is {}, but must be up to three digits, each 0 or 1", format);
  }
  const bool vertex_weights = format / 10 % 10 == 1;
  if (ncon > 1 && !vertex_weights) {
    file.fail(*line, "ncon is {}, but fmt {:03} declares no vertex weights", ncon, format);
  }
  if (const auto problem = size_problem(n, m)) file.fail(*line, "{}", *problem);
  if (std::max(n, ncon) > lines.rest().size() + 1) {
    file.fail(*line, "the header declares more than the file's {} can hold",
              bytes_text(lines.rest().size()));
  }
  return {.line = *line,
          .vertices = static_cast<VertexId>(n),
          .edges = m,
          .sizes = format / 100 == 1,
          .vertex_weights = vertex_weights,
          .edge_weights = format % 10 == 1,
          .constraints = static_cast<std::uint32_t>(std::max<std::uint64_t>(ncon, 1))};
}

class Reader {
 public:
  Reader(const TextFile& file, const ReadOptions& options)
      : file_(file), options_(options), lines_(file.lines()), header_(read_header(file, lines_)) {
    graph_.ids = {options.zero_based ? 0U : 1U, header_.vertices};
    graph_.constraints = header_.constraints;
    slot_of_.assign(header_.vertices, 0);
  }

  Graph read(Progress& progress) && {
    read_vertices(progress);
    progress.begin("Checking the graph");
    const std::vector<Listing> unmatched = find_unmatched();
    if (unmatched.empty()) {
      check_edge_count();
    } else if (options_.symmetrize) {
      symmetrize(unmatched);
    } else {
      refuse(unmatched);
    }
    note_dropped(graph_, loops_, ceil_div<EdgeId>(repeats_, 2));
    if (zero_weights_ > 0) {
      graph_.notes.push_back(fmt::format(
          "raised {} from 0 to 1", counted(ceil_div<EdgeId>(zero_weights_, 2), "edge weight")));
    }
    return std::move(graph_);
  }

 private:
  void read_vertices(Progress& progress) {
    while (line_of_.size() < header_.vertices) {
      const auto line = lines_.next();
      if (!line) break;
      if (Lines::is_comment(*line)) continue;
      if (line_of_.size() % 4096 == 0) {
        progress.advance(static_cast<double>(line_of_.size()) / header_.vertices);
      }
      read_vertex(*line);
    }
    // An isolated last vertex in a file without a final newline leaves no line at all.
    const bool edges_complete = graph_.edges.entry_count() == 2 * header_.edges;
    if (line_of_.size() + 1 == header_.vertices && edges_complete) read_vertex(lines_.rest());
    if (line_of_.size() < header_.vertices) {
      file_.fail(file_.last_line(), "{} vertices declared, {} found", header_.vertices,
                 line_of_.size());
    }
    if (const auto extra = lines_.next_data()) {
      file_.fail(*extra, "more lines than the {} vertices declared (a blank line is a vertex)",
                 header_.vertices);
    }
  }

  void read_vertex(std::string_view line) {
    const auto u = static_cast<VertexId>(line_of_.size());
    line_of_.push_back(line);
    Fields fields(line);
    if (header_.sizes) graph_.vertex_sizes.push_back(read_weight(fields, "a vertex size"));
    for (std::uint32_t c = 0; header_.vertex_weights && c < header_.constraints; ++c) {
      graph_.vertex_weights.push_back(read_weight(fields, "a vertex weight"));
    }
    while (!fields.done()) {
      const VertexId v = read_declared_id(file_, fields.next(), graph_.ids[0], header_.vertices);
      const Weight weight = header_.edge_weights ? read_weight(fields, "an edge weight") : 1;
      zero_weights_ += weight == 0 ? 1 : 0;
      add_neighbour({u, v, std::max<Weight>(weight, 1)});
    }
    graph_.edges.offsets.push_back(graph_.edges.entry_count());
  }

  Weight read_weight(Fields& fields, std::string_view what) const {
    const std::string_view field = fields.next();
    const std::uint64_t value = file_.whole(field, what);
    if (value > kMaxWeight) file_.fail(field, "{} is over the limit of {}", value, kMaxWeight);
    return static_cast<Weight>(value);
  }

  void add_neighbour(Listing listing) {
    EdgeId& slot = slot_of_[listing.head];
    if (listing.head == listing.tail) {
      ++loops_;
    } else if (slot > graph_.edges.offsets.back()) {
      ++repeats_;
      if (header_.edge_weights) {
        Weight& weight = graph_.edge_weights[slot - 1];
        weight = std::min(weight + listing.weight, kMaxWeight);
      }
    } else {
      graph_.edges.targets.push_back(listing.head);
      if (header_.edge_weights) graph_.edge_weights.push_back(listing.weight);
      slot = graph_.edges.entry_count();
    }
  }

  [[nodiscard]] Weight weight_at(EdgeId e) const {
    return header_.edge_weights ? graph_.edge_weights[e] : 1;
  }

  // The listings that the other end does not repeat with at least the same weight, in file order.
  [[nodiscard]] std::vector<Listing> find_unmatched() const {
    const Csr& csr = graph_.edges;
    const VertexId n = header_.vertices;
    std::vector<std::pair<VertexId, Weight>> sorted(csr.entry_count());
    const auto row = [&](VertexId v) {
      return std::span(sorted).subspan(csr.offsets[v], csr.degree(v));
    };
#pragma omp parallel for schedule(dynamic, 1024)
    for (VertexId u = 0; u < n; ++u) {
      for (EdgeId e = csr.offsets[u]; e < csr.offsets[u + 1]; ++e) {
        sorted[e] = {csr.targets[e], weight_at(e)};
      }
      std::ranges::sort(row(u));
    }

    std::vector<Listing> unmatched;
#pragma omp parallel for schedule(dynamic, 1024)
    for (VertexId u = 0; u < n; ++u) {
      for (const auto& [v, weight] : row(u)) {
        const auto back = std::ranges::lower_bound(row(v), std::pair(u, weight));
        if (back != row(v).end() && back->first == u) continue;
#pragma omp critical(wavecut_unmatched)
        unmatched.push_back({u, v, weight});
      }
    }
    std::ranges::sort(unmatched, {}, [](Listing l) { return std::tuple(l.tail, l.head); });
    return unmatched;
  }

  [[noreturn]] void refuse(const std::vector<Listing>& unmatched) const {
    const auto [u, v, weight] = unmatched.front();
    const bool listed = std::ranges::count(graph_.edges.neighbours(v), u) > 0;
    const std::string fault =
        listed
            ? fmt::format("{0} gives its edge to {1} weight {2}, but {1} gives it less",
                          graph_.ids[u], graph_.ids[v], weight)
            : fmt::format("{0} lists {1} but {1} does not list {0}", graph_.ids[u], graph_.ids[v]);
    const std::string others =
        unmatched.size() == 1
            ? ""
            : fmt::format(" (also {} -> {}{})", graph_.ids[unmatched[1].tail],
                          graph_.ids[unmatched[1].head], unmatched.size() > 2 ? ", and more" : "");
    file_.fail(line_of_[u], "{}{}; --symmetrize makes both ends agree", fault, others);
  }

  // Rebuilds the rows with each unmatched listing copied to its other end.
  void symmetrize(std::vector<Listing> unmatched) {
    std::ranges::stable_sort(unmatched, {}, &Listing::head);
    Csr csr;
    std::vector<Weight> weights;
    std::ranges::fill(slot_of_, 0);
    const auto set = [&](VertexId v, Weight weight) {
      if (slot_of_[v] <= csr.offsets.back()) {
        csr.targets.push_back(v);
        weights.emplace_back();
        slot_of_[v] = csr.entry_count();
      }
      weights[slot_of_[v] - 1] = weight;
    };
    auto next = unmatched.begin();
    for (VertexId u = 0; u < header_.vertices; ++u) {
      for (EdgeId e = graph_.edges.offsets[u]; e < graph_.edges.offsets[u + 1]; ++e) {
        set(graph_.edges.targets[e], weight_at(e));
      }
      for (; next != unmatched.end() && next->head == u; ++next) set(next->tail, next->weight);
      csr.offsets.push_back(csr.entry_count());
    }
    graph_.edges = std::move(csr);
    if (header_.edge_weights) graph_.edge_weights = std::move(weights);
    graph_.notes.push_back(
        fmt::format("made both ends of {} agree", counted(unmatched.size(), "edge")));
  }

  // Writers differ in whether they count loops and repeats, so any way of counting passes.
  void check_edge_count() const {
    const EdgeId least = graph_.edge_count();
    if (header_.edges < least || header_.edges > least + loops_ + repeats_) {
      file_.fail(header_.line, "{} edges declared, {} found{}", header_.edges, least,
                 header_.edges == 2 * least ? "; the header counts each edge once" : "");
    }
  }

  static constexpr Weight kMaxWeight = 0x7FFFFFFF;

  const TextFile& file_;
  const ReadOptions& options_;
  Lines lines_;
  Header header_;
  Graph graph_;
  std::vector<std::string_view> line_of_;
  std::vector<EdgeId> slot_of_;  // one past the latest entry that names each vertex
  EdgeId loops_ = 0;
  EdgeId repeats_ = 0;
  EdgeId zero_weights_ = 0;
};

}  // namespace

Graph read_metis(const TextFile& file, const ReadOptions& options, Progress& progress) {
  return Reader(file, options).read(progress);
}

}  // namespace wavecut
