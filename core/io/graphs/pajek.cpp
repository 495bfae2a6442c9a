// Pajek's network (.net), and the first network of a project (.paj) with its partitions.
#include "core/io/graphs/node_links.hpp"
#include "core/io/graphs/readers.hpp"
#include "core/io/text/decimals.hpp"
#include "core/text.hpp"

namespace wavecut {
namespace {

class PajekReader {
 public:
  PajekReader(const TextFile& file, const ReadOptions& options, Progress& progress)
      : file_(file),
        options_(options),
        decimals_(file, options),
        progress_(progress),
        lines_(file.lines()),
        links_(file, options),
        first_(options.zero_based ? 0 : 1) {
    links_.y_runs_down = true;
  }

  Graph read() && {
    while (const auto line = lines_.next_data()) {
      if (!line->starts_with('*')) file_.fail_expecting(*line, "a section such as *Vertices");
      Tokenizer tokens(line->substr(1));
      const std::string section = lower_case(tokens.next());
      if (section == "network" && count_ == 0) continue;
      if (section == "network") {
        links_.note("read only the project's first network", Affects::kEverything);
        break;
      }
      read_section(section, *line, tokens);
    }
    if (count_ == 0) file_.fail(file_.last_line(), "the file has no *Vertices line");
    Graph graph = std::move(links_).finish(EdgeKind::kUndirected, progress_);
    if (options_.weights) decimals_.finish(graph.notes, Affects::kScores);
    return graph;
  }

 private:
  // `use(tokens)` for each line before the next section.
  template <class Use>
  void each_row(Use use) {
    for (Lines ahead = lines_; const auto line = ahead.next_data(); lines_ = ahead) {
      if (line->starts_with('*')) return;
      progress_.advance(file_.fraction_before(*line));
      use(Tokenizer(*line, separator_of(*line)));
    }
  }

  void describe_value(std::string_view token) {
    links_.describe_link(
        "value", options_.weights ? fmt::to_string(decimals_.read(token, "the edge's value")) : "",
        token);
  }

  VertexId vertex(Tokenizer& tokens) const {
    return read_declared_id(file_, tokens.next(), first_, count_);
  }

  void read_section(const std::string& section, std::string_view line, Tokenizer rest) {
    if (section == "vertices" && count_ == 0) return read_vertices(line, rest);
    if (count_ == 0) file_.fail_expecting(line, "*Vertices");
    const EdgeKind kind = section.starts_with("arcs") ? EdgeKind::kDirected : EdgeKind::kUndirected;
    if (section == "arcs" || section == "edges") {
      each_row([&](Tokenizer tokens) {
        links_.link({vertex(tokens), vertex(tokens)}, kind);
        const std::string_view value = tokens.next();
        if (options_.since(Revision::kSecond) ? looks_numeric(value) : is_number(value))
          return describe_value(value);
        if (same_word(value, "nan") || same_word(value, "inf"))
          links_.describe_link("value", value, value);
      });
    } else if (section == "arcslist" || section == "edgeslist") {
      each_row([&](Tokenizer tokens) {
        for (const VertexId tail = vertex(tokens); !tokens.done();)
          links_.link({tail, vertex(tokens)}, kind);
      });
    } else if (section == "matrix") {
      read_matrix(line);
    } else if (section == "partition" || section == "vector" || section == "permutation") {
      read_column(section, line, Tokenizer(line.substr(1 + section.size()), '\n').next());
    } else {
      file_.fail_expecting(line, "*Arcs, *Edges, *Arcslist, *Edgeslist, *Matrix or *Partition");
    }
  }

  void read_vertices(std::string_view line, Tokenizer sizes) {
    count_ = check_size(file_, line, file_.whole(sizes.next(), "the number of vertices"), 0);
    first_mode_ =
        static_cast<VertexId>(std::min<std::uint64_t>(to_whole(sizes.next()).value_or(0), count_));
    links_.declare_all({first_, count_});
    for (VertexId v = 0; first_mode_ > 0 && v < count_; ++v)
      links_.describe(v, "mode", v < first_mode_ ? "1" : "2");
    std::vector<bool> seen(count_);
    each_row([&](Tokenizer tokens) {
      const std::string_view id = Tokenizer(tokens).next();
      const VertexId v = vertex(tokens);
      if (seen[v]) file_.fail(id, "vertex {} is declared twice; is *Edges or *Arcs missing?", id);
      seen[v] = true;
      if (!tokens.done()) links_.describe(v, "label", tokens.next());
      for (const char* axis : {"x", "y", "z"}) {
        const std::string_view value = tokens.next();
        if (!to_real(value)) break;
        links_.describe(v, axis, value);
      }
    });
  }

  // With two modes, rows are the first and columns the second.
  void read_matrix(std::string_view line) {
    const std::uint64_t columns = count_ - first_mode_;
    const std::uint64_t declared = columns * (first_mode_ > 0 ? first_mode_ : count_);
    std::uint64_t found = 0;
    each_row([&](Tokenizer tokens) {
      for (; !tokens.done(); ++found) {
        const std::string_view value = tokens.next();
        if (found == declared) file_.fail(value, "more values than the matrix holds");
        if (decimals_.read(value, "a number") == 0) continue;
        links_.link({static_cast<VertexId>(found / columns),
                     static_cast<VertexId>(first_mode_ + found % columns)},
                    first_mode_ > 0 ? EdgeKind::kUndirected : EdgeKind::kDirected);
        describe_value(value);
      }
    });
    if (found < declared)
      file_.fail(line, "the matrix needs {} values, but has {}", declared, found);
  }

  void read_column(const std::string& section, std::string_view line, std::string_view name) {
    const std::string_view sizes = lines_.next_data().value_or(file_.last_line());
    if (!same_word(sizes.substr(0, 9), "*vertices"))
      file_.fail_expecting(trimmed(sizes), "*Vertices");
    std::vector<std::string_view> values;
    each_row([&](Tokenizer tokens) { values.push_back(tokens.next()); });
    if (values.size() != count_)
      return links_.note(fmt::format("ignored {}, which is of another size", excerpt(line)));
    std::string title(name.empty() ? section : name);
    if (const std::size_t uses = ++titles_[title]; uses > 1) title += fmt::format(" ({})", uses);
    for (VertexId v = 0; v < count_; ++v) links_.describe(v, title, values[v]);
  }

  const TextFile& file_;
  const ReadOptions& options_;
  Decimals decimals_;
  Progress& progress_;
  Lines lines_;
  NodeLinks links_;
  std::uint64_t first_;
  std::map<std::string, std::size_t> titles_;  // of columns, and how often each is used
  VertexId count_ = 0;
  VertexId first_mode_ = 0;
};

}  // namespace

bool is_pajek(const TextFile& file) {
  const std::string_view word = Tokenizer(file.lines().next_data().value_or("")).next();
  return same_word(word, "*vertices") || same_word(word, "*network");
}

Graph read_pajek(const TextFile& file, const ReadOptions& options, Progress& progress) {
  return PajekReader(file, options, progress).read();
}

}  // namespace wavecut
