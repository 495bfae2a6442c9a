// GML: keys with a number, a string or a list in brackets.
#include <utility>

#include "core/io/graphs/entities.hpp"
#include "core/io/graphs/node_links.hpp"
#include "core/io/graphs/readers.hpp"
#include "core/io/text/scanner.hpp"
#include "core/text.hpp"

namespace wavecut {
namespace {

class GmlReader {
 public:
  GmlReader(const TextFile& file, const ReadOptions& options)
      : file_(file), options_(options), words_(file, "[]"), links_(file, options) {}

  Graph read(Progress& progress) && {
    bool found = false;
    for (std::string_view key; !(key = words_.next()).empty();) {
      if (!same_word(key, "graph")) {
        skip_value(key, 0);
        continue;
      }
      if (std::exchange(found, true))
        file_.fail(key, "the file holds a second graph; keep only the one that you mean");
      words_.expect("[");
      each_key([&](std::string_view inner) {
        progress.advance(words_.fraction_read());
        read_member(inner);
      });
    }
    if (!found) file_.fail(file_.last_line(), "the file has no 'graph [ ... ]'");
    return std::move(links_).finish(kind_, progress);
  }

 private:
  using Pairs = std::vector<std::pair<std::string_view, std::string_view>>;

  [[nodiscard]] std::string unquoted(std::string_view word) const {
    if (!word.starts_with('"')) return std::string(word);
    return without_entities(word.substr(1, word.size() - 2), options_.since(Revision::kSecond));
  }

  // After a list's opening bracket. `use(key)` must take the value.
  template <class Use>
  void each_key(Use use) {
    for (std::string_view key; (key = words_.word("a closing bracket")) != "]";) use(key);
  }

  // A word, or the bracket that opens a list.
  std::string_view value_of(std::string_view key) {
    if (std::isalpha(static_cast<unsigned char>(key[0])) == 0 && key[0] != '_')
      file_.fail_expecting(key, "a key");
    const std::string_view value = words_.word("a value");
    if (value == "]") file_.fail(key, "{} has no value", excerpt(key));
    return value;
  }

  void skip_list(std::size_t depth) {
    if (depth == kMostNesting)
      file_.fail(words_.last(), "lists are nested deeper than the limit of {}", kMostNesting);
    each_key([&](std::string_view key) { skip_value(key, depth + 1); });
  }

  void skip_value(std::string_view key, std::size_t depth) {
    if (value_of(key) == "[") skip_list(depth);
  }

  // Of the lists in it, only a position in `graphics` is kept.
  Pairs read_pairs() {
    Pairs pairs;
    words_.expect("[");
    each_key([&](std::string_view key) {
      const std::string_view value = value_of(key);
      if (value != "[") {
        pairs.emplace_back(key, value);
        return;
      }
      if (!same_word(key, "graphics")) return skip_list(2);
      each_key([&](std::string_view inner) {
        const std::string_view number = value_of(inner);
        if (number == "[") return skip_list(3);
        if (same_word(inner, "x") || same_word(inner, "y") || same_word(inner, "z"))
          pairs.emplace_back(inner, number);
      });
    });
    return pairs;
  }

  // Removes the pair, and returns its value.
  std::string_view take(Pairs& pairs, std::string_view key, std::string_view owner) const {
    const auto at =
        std::ranges::find_if(pairs, [&](const auto& pair) { return same_word(pair.first, key); });
    if (at == pairs.end()) file_.fail(owner, "this {} has no {}", lower_case(owner), key);
    const std::string_view value = at->second;
    pairs.erase(at);
    return value;
  }

  void read_member(std::string_view key) {
    if (same_word(key, "node")) {
      Pairs pairs = read_pairs();
      const std::string_view id = take(pairs, "id", key);
      const VertexId node = links_.declare(unquoted(id), id);
      for (const auto& [name, value] : pairs) links_.describe(node, name, unquoted(value));
    } else if (same_word(key, "edge")) {
      Pairs pairs = read_pairs();
      const auto end = [&](std::string_view which) {
        const std::string_view id = take(pairs, which, key);
        return links_.mention(unquoted(id), id);
      };
      links_.link({end("source"), end("target")});
      for (const auto& [name, value] : pairs) {
        if (!same_word(name, "id")) links_.describe_link(name, unquoted(value), value);
      }
    } else if (same_word(key, "directed")) {
      kind_ = words_.whole("0 or 1") == 0 ? EdgeKind::kUndirected : EdgeKind::kDirected;
    } else {
      skip_value(key, 1);
    }
  }

  const TextFile& file_;
  const ReadOptions& options_;
  Scanner words_;
  NodeLinks links_;
  EdgeKind kind_ = EdgeKind::kUndirected;
};

}  // namespace

bool is_gml(const TextFile& file) {
  constexpr int kMostLinesBefore = 4;  // such as Creator and Version
  Lines lines = file.lines();
  for (int i = 0; i <= kMostLinesBefore; ++i) {
    const std::string_view line = lines.next_data().value_or("");
    if (!same_word(line.substr(0, 5), "graph")) continue;
    const std::string_view rest = trimmed(line.substr(5));
    return (rest.empty() ? lines.next_data().value_or("") : rest).starts_with('[');
  }
  return false;
}

Graph read_gml(const TextFile& file, const ReadOptions& options, Progress& progress) {
  return GmlReader(file, options).read(progress);
}

}  // namespace wavecut
