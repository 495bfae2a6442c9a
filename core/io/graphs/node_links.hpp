// The nodes, their attributes and the links that a GraphML, GEXF, GML or Pajek file describes.
#pragma once

#include <map>
#include <set>

#include "core/graph/value_column.hpp"
#include "core/io/graphs/common.hpp"

namespace wavecut {

inline constexpr std::size_t kMostNesting = 200;

// Links may come before their nodes. Every `where` is a view into the file.
class NodeLinks {
 public:
  NodeLinks(const TextFile& file, const ReadOptions& options) : file_(file), options_(options) {}

  // A node is known by what these return until `finish`.
  VertexId declare(std::string_view id, std::string_view where);
  VertexId mention(std::string_view id, std::string_view where);
  // Instead of those two: the nodes are 0 to `ids.size() - 1`.
  void declare_all(VertexIds ids) { given_ids_ = std::move(ids); }

  // The keys label or name, x, y and z, and latitude and longitude have their usual meaning.
  void describe(VertexId node, std::string_view key, std::string_view value);

  // Without a `kind`, it has the one that `finish` is given.
  void link(Edge nodes, std::optional<EdgeKind> kind = {});
  // Of the last link. Only its weight, its value, or what --columns names instead is kept.
  void describe_link(std::string_view key, std::string_view value, std::string_view where);

  // Once, however often it is given.
  void note(const std::string& text, Affects affects = Affects::kNothing);

  Graph finish(EdgeKind usual, Progress& progress) &&;

  bool y_runs_down = false;
  bool x_is_longitude = false;

 private:
  // Returns the ids, and fills `order_` with the node of each.
  VertexIds settle_ids();
  // Empty unless they count.
  std::vector<double> take_link_values();
  Graph join(VertexIds ids, EdgeKind usual);
  std::optional<ValueColumn> take_column(std::initializer_list<std::string_view> keys);
  void take_positions(Graph& graph);
  void take_attributes(Graph& graph);

  const TextFile& file_;
  const ReadOptions& options_;
  NameTable names_;
  std::vector<std::string_view> mentioned_at_;
  std::vector<std::string_view> declared_at_;  // null until it is
  std::vector<VertexId> order_;
  std::optional<VertexIds> given_ids_;
  std::map<std::string, ValueColumn, std::less<>> columns_;
  std::vector<Edge> links_;
  std::vector<std::optional<EdgeKind>> kinds_;
  // What the links give under one key.
  struct LinkValues {
    bool given = false;
    std::vector<double> values{};
    std::optional<std::string> fault{};  // which counts only if this key is the one
    std::string_view fault_at{};
  };
  LinkValues weights_;
  LinkValues values_;
  std::set<std::string, std::less<>> link_keys_;
  Notes notes_;
};

}  // namespace wavecut
