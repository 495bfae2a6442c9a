#include "core/io/graphs/node_links.hpp"

#include <fmt/ranges.h>
#include <utf8.h>

#include <numeric>
#include <ranges>

#include "core/graph/positions.hpp"
#include "core/text.hpp"

namespace wavecut {
namespace {

constexpr std::size_t kMostKeys = 100;

template <class Names>
std::string listed(const Names& names) {
  constexpr std::size_t kShown = 6;
  return fmt::format("{:.40}{}", fmt::join(names | std::views::take(kShown), ", "),
                     names.size() > kShown ? " and more" : "");
}

}  // namespace

VertexId NodeLinks::mention(std::string_view id, std::string_view where) {
  if (id.empty()) file_.fail_expecting(where.substr(0, 0), "a node's id");
  if (!utf8::is_valid(id.begin(), id.end()))
    file_.fail(where, "the id {} is not UTF-8; save the file in that encoding", excerpt(id));
  const VertexId node = names_.add(id);
  if (node == mentioned_at_.size()) {
    mentioned_at_.push_back(where);
    declared_at_.emplace_back();
  }
  return node;
}

VertexId NodeLinks::declare(std::string_view id, std::string_view where) {
  const VertexId node = mention(id, where);
  if (declared_at_[node].data() != nullptr) {
    file_.fail(where, "node {} is declared twice, first on line {}", excerpt(id),
               file_.line_number(declared_at_[node]));
  }
  declared_at_[node] = where;
  order_.push_back(node);
  return node;
}

void NodeLinks::describe(VertexId node, std::string_view key, std::string_view value) {
  auto column = columns_.find(key);
  if (column == columns_.end()) {
    if (columns_.size() == kMostKeys)
      return note(fmt::format("kept only the first {} node attributes", kMostKeys));
    column = columns_.emplace(key, ValueColumn()).first;
  }
  if (utf8::is_valid(value.begin(), value.end())) return column->second.set(node, value);
  note("marked the letters that are not UTF-8 with �; save the file in that encoding to keep them");
  column->second.set(node, utf8::replace_invalid(value));
}

void NodeLinks::link(Edge nodes, std::optional<EdgeKind> kind) {
  links_.push_back(nodes);
  kinds_.push_back(kind);
}

void NodeLinks::describe_link(std::string_view key, std::string_view value,
                              std::string_view where) {
  const bool chosen = options_.columns.has(Role::kWeight);
  const bool weight = same_word(key, chosen ? options_.columns[Role::kWeight] : "weight");
  if (!weight && (chosen || !same_word(key, "value"))) {
    if (link_keys_.size() < kMostKeys && !link_keys_.contains(key)) link_keys_.emplace(key);
    return;
  }
  LinkValues& kept = weight || !options_.since(Revision::kSecond) ? weights_ : values_;
  kept.given = true;
  if (!options_.weights) return;
  const auto number = to_real(value);
  if (!number && !kept.fault) {
    kept.fault = value;
    kept.fault_at = where;
  }
  kept.values.resize(links_.size(), 1);
  kept.values.back() = number.value_or(1);
}

void NodeLinks::note(const std::string& text, Affects affects) {
  if (notes_.size() < kMostKeys && std::ranges::count(notes_, text, &Note::text) == 0)
    notes_.push_back({text, affects});
}

std::vector<double> NodeLinks::take_link_values() {
  if (options_.columns.has(Role::kWeight) && !weights_.given) {
    file_.fail(file_.last_line(), "--columns asks for {}, but the edges have {}",
               excerpt(options_.columns[Role::kWeight]),
               link_keys_.empty() ? "no attributes" : listed(link_keys_));
  }
  if (weights_.given && values_.given) link_keys_.emplace("value");
  LinkValues& kept = weights_.given ? weights_ : values_;
  if (!options_.weights || !kept.given) return {};
  if (kept.fault)
    file_.fail(kept.fault_at, "expected the edge's value, found {}", excerpt(*kept.fault));
  kept.values.resize(links_.size(), 1);
  return std::move(kept.values);
}

VertexIds NodeLinks::settle_ids() {
  if (given_ids_) {
    order_.resize(given_ids_->size());
    std::iota(order_.begin(), order_.end(), 0);
    return *given_ids_;
  }
  std::vector<std::uint64_t> numbers;
  for (VertexId node = 0; node < names_.size(); ++node) {
    if (declared_at_[node].data() == nullptr)
      file_.fail(mentioned_at_[node], "an edge ends at {}, which is no node",
                 excerpt(names_[node]));
    const auto number = to_whole(names_[node]);
    if (number && std::to_string(*number) == names_[node]) numbers.push_back(*number);
  }
  check_size(file_, file_.last_line(), names_.size(), links_.size());
  if (numbers.size() == names_.size()) {
    std::ranges::sort(order_, {}, [&](VertexId node) { return numbers[node]; });
    std::ranges::sort(numbers);
    return VertexIds(std::move(numbers));
  }
  NameTable declared;
  for (const VertexId node : order_) declared.add(names_[node]);
  return VertexIds(std::move(declared));
}

Graph NodeLinks::join(VertexIds ids, EdgeKind usual) {
  std::vector<VertexId> vertex_of(order_.size());
  for (VertexId v = 0; v < order_.size(); ++v) vertex_of[order_[v]] = v;
  const auto is_arc = [&](auto kind) { return kind.value_or(usual) == EdgeKind::kDirected; };
  const bool directed = std::ranges::any_of(kinds_, is_arc);
  std::vector<double> values = take_link_values();
  for (std::size_t i = 0; i < kinds_.size(); ++i) {
    const Edge edge = links_[i] = {vertex_of[links_[i].tail], vertex_of[links_[i].head]};
    if (!directed || is_arc(kinds_[i]) || edge.tail == edge.head) continue;
    note("the file mixes arcs and edges; each edge became an arc each way");
    links_.push_back({edge.head, edge.tail});
    if (!values.empty()) values.push_back(values[i]);
  }
  return make_graph(std::move(ids), {std::move(links_)},
                    directed ? EdgeKind::kDirected : EdgeKind::kUndirected,
                    values.empty() ? EdgeValues() : EdgeValues{values});
}

std::optional<ValueColumn> NodeLinks::take_column(std::initializer_list<std::string_view> keys) {
  for (const std::string_view key : keys) {
    const auto at =
        std::ranges::find_if(columns_, [&](const auto& c) { return same_word(c.first, key); });
    if (at != columns_.end()) return std::move(columns_.extract(at).mapped());
  }
  return std::nullopt;
}

void NodeLinks::take_positions(Graph& graph) {
  const Columns& chosen = options_.columns;
  std::array axes{take_column({chosen.has(Role::kX) ? chosen[Role::kX] : "x"}),
                  take_column({chosen.has(Role::kY) ? chosen[Role::kY] : "y"}),
                  take_column({chosen.has(Role::kZ) ? chosen[Role::kZ] : "z"})};
  bool geographic = x_is_longitude;
  if (chosen.has(Role::kLon) && same_word(chosen[Role::kLon], "x")) {
    geographic = true;
  } else if (chosen.has(Role::kLon) || (!axes[0] && !axes[1])) {
    axes = {take_column({chosen[Role::kLon], "longitude", "lon", "lng"}),
            take_column({chosen[Role::kLat], "latitude", "lat"}), std::nullopt};
    geographic = true;
  }
  if (!axes[0] && !axes[1]) return;
  const auto along = [&](std::size_t axis, VertexId node) {
    const auto value = axes[axis] ? to_real((*axes[axis])[node]) : std::nullopt;
    return value && std::abs(*value) <= kFarthest ? value : std::nullopt;
  };
  std::vector<Position> points;
  bool spread = false;
  for (const VertexId node : order_) {
    const auto x = along(0, node);
    const auto y = along(1, node);
    if (!x || !y) {
      return note(fmt::format("ignored the positions, because node {} has none",
                              graph.ids[static_cast<VertexId>(points.size())]),
                  Affects::kPositions);
    }
    points.push_back({*x, y_runs_down && !geographic ? -*y : *y, along(2, node).value_or(0)});
    spread |= points.back().x != points[0].x || points.back().y != points[0].y;
  }
  if (!spread)
    return note("ignored the positions, because they are all the same", Affects::kPositions);
  set_positions(graph, std::move(points), geographic);
}

void NodeLinks::take_attributes(Graph& graph) {
  if (auto labels = take_column({"label", "name"})) {
    for (const VertexId node : order_) graph.labels.push_back((*labels)[node]);
    // Some files keep a class under this name.
    if (Attribute classes = labels->grouped("label", order_);
        serves_as_partition(classes) && classes.values.size() <= order_.size() / 2)
      graph.attributes.push_back(std::move(classes));
  }
  for (const auto& [key, column] : columns_)
    graph.attributes.push_back(column.grouped(key, order_));
}

Graph NodeLinks::finish(EdgeKind usual, Progress& progress) && {
  progress.begin("Building the graph");
  Graph graph = join(settle_ids(), usual);
  take_positions(graph);
  take_attributes(graph);
  const bool has_values = weights_.given || values_.given;
  if (!link_keys_.empty()) {
    const bool wanted = options_.weights && !has_values;
    note("ignored the edge attributes " + listed(link_keys_) +
             (wanted ? "; --columns weight=NAME takes one" : ""),
         wanted ? Affects::kScores : Affects::kNothing);
  }
  graph.notes.insert(graph.notes.end(), notes_.begin(), notes_.end());
  if (has_values) note_values(graph, options_, "the edges' values");
  return graph;
}

}  // namespace wavecut
