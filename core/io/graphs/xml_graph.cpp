#include "core/io/graphs/xml_graph.hpp"

#include "core/text.hpp"

namespace wavecut {

Graph XmlGraph::read(std::string_view root, Progress& progress) && {
  read_xml(file_, root, *this, progress);
  return std::move(links_).finish(EdgeKind::kUndirected, progress);
}

void XmlGraph::open(const XmlElement& element, std::string_view parent, XmlAttributes attributes) {
  const auto& [name, where] = element;
  const bool listed = parent == "graph" || parent == name + 's';
  const EdgeKind usual = scopes_.empty() ? EdgeKind::kUndirected : scopes_.back().usual;
  if (name == "graph") {
    if (scopes_.empty() && ++graphs_ > 1)
      file_.fail(where, "the file holds a second graph; keep only the one that you mean");
    scopes_.push_back({name, where, kNoVertex, kind_of(element, attributes).value_or(usual)});
  } else if (listed && (name == "node" || name == "edge")) {
    VertexId node = kNoVertex;
    if (name == "node") {
      if (scopes_.size() > 1)
        links_.note("put the nested nodes beside the ones that hold them", Affects::kEverything);
      node = links_.declare(attributes["id"], where);
    } else {
      links_.link({links_.mention(attributes["source"], where),
                   links_.mention(attributes["target"], where)},
                  kind_of(element, attributes).value_or(usual));
    }
    scopes_.push_back({name, where, node, usual});
    for (const auto& [id, key] : in_node() ? node_keys : edge_keys) {
      if (!key.fallback.empty()) describe(key.title, key.fallback, where);
    }
  }
  opened(element, attributes);
}

void XmlGraph::close(const XmlElement& element, std::string_view text) {
  closing(element, text);
  if (!scopes_.empty() && scopes_.back().where.data() == element.where.data()) scopes_.pop_back();
}

std::optional<EdgeKind> XmlGraph::kind_named(std::string_view word, std::string_view where) const {
  const std::string kind = lower_case(trimmed(word));
  if (kind.empty()) return std::nullopt;
  if (kind == "directed" || kind == "true" || kind == "1") return EdgeKind::kDirected;
  if (kind == "undirected" || kind == "mutual" || kind == "false" || kind == "0")
    return EdgeKind::kUndirected;
  file_.fail(where, "{} says neither directed nor undirected", excerpt(word));
}

void XmlGraph::declare_key(Keys& keys, std::string_view id, std::string_view title,
                           std::string_view where) {
  constexpr std::size_t kMost = 1000;  // each is looked at for every node
  if (keys.size() == kMost)
    file_.fail(where, "more attributes than the limit of {}", grouped(kMost));
  keys.insert_or_assign(std::string(id), Key{std::string(title.empty() ? id : title)});
}

void XmlGraph::describe(std::string_view title, std::string_view value, std::string_view where) {
  if (value.empty() || scopes_.empty()) return;
  if (in_node()) links_.describe(scopes_.back().node, title, value);
  if (scopes_.back().name == "edge") links_.describe_link(title, value, where);
}

void XmlGraph::describe_by_key(std::string_view id, std::string_view value,
                               std::string_view where) {
  const Keys& keys = in_node() ? node_keys : edge_keys;
  const auto key = keys.find(id);
  describe(key == keys.end() ? id : key->second.title, value, where);
}

}  // namespace wavecut
