// What GraphML and GEXF have in common: nodes that may nest, edges, and declared attributes.
#pragma once

#include "core/io/graphs/node_links.hpp"
#include "core/io/graphs/xml.hpp"

namespace wavecut {

class XmlGraph : public XmlVisitor {
 public:
  XmlGraph(const TextFile& file, const ReadOptions& options) : file_(file), links_(file, options) {}

  Graph read(std::string_view root, Progress& progress) &&;

  void open(const XmlElement& element, std::string_view parent, XmlAttributes attributes) final;
  void close(const XmlElement& element, std::string_view text) final;

 protected:
  struct Key {
    std::string title;
    std::string fallback{};
  };
  using Keys = std::map<std::string, Key, std::less<>>;

  // These see every element, when the node or edge that it is or belongs to is the current one.
  virtual void opened(const XmlElement& element, XmlAttributes attributes) = 0;
  virtual void closing(const XmlElement& element, std::string_view text) = 0;
  [[nodiscard]] virtual std::optional<EdgeKind> kind_of(const XmlElement& element,
                                                        XmlAttributes attributes) const = 0;

  // Nothing if `word` is empty.
  [[nodiscard]] std::optional<EdgeKind> kind_named(std::string_view word,
                                                   std::string_view where) const;
  void declare_key(Keys& keys, std::string_view id, std::string_view title, std::string_view where);
  // Of the current node or edge, if there is one.
  void describe(std::string_view title, std::string_view value, std::string_view where);
  void describe_by_key(std::string_view id, std::string_view value, std::string_view where);
  [[nodiscard]] bool in_node() const { return !scopes_.empty() && scopes_.back().name == "node"; }

  [[nodiscard]] const TextFile& file() const { return file_; }
  [[nodiscard]] NodeLinks& links() { return links_; }

  Keys node_keys;
  Keys edge_keys;

 private:
  struct Scope {
    std::string name;  // graph, node or edge
    std::string_view where;
    VertexId node;
    EdgeKind usual;
  };

  const TextFile& file_;
  NodeLinks links_;
  std::vector<Scope> scopes_;
  std::size_t graphs_ = 0;
};

}  // namespace wavecut
