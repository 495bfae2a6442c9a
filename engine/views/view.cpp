#include "engine/views/view.hpp"

#include "core/io/text/tokens.hpp"

namespace wavecut {

const ViewKind& ViewSettings::entry() const {
  return find_entry(view_kinds(), kind.empty() ? views::kLayout : std::string_view(kind), "view");
}

ViewInputs ViewSettings::inputs() const { return entry().inputs(*this); }

std::vector<Setting::Value> ViewSettings::options() const {
  ViewSettings copy = *this;
  std::vector<Setting::Value> values;
  for (const Setting& setting : settings_of(copy))
    if (entry().takes(setting.key)) values.push_back(setting.value());
  return values;
}

bool ViewKind::takes(std::string_view option) const { return lists_word(options, option); }

bool is_view_option(std::string_view key) {
  return std::ranges::any_of(view_kinds(), [&](const ViewKind* kind) { return kind->takes(key); });
}

ViewSettings ViewSettings::decided(const Graph& graph, const LayoutSettings& first,
                                   bool shows_search) const {
  // A small world with so many edges is a ball of wool in any layout.
  const bool tangled = first.method == LayoutMethod::kForce && graph.edge_count() >= 50000 &&
                       graph.edge_count() >= EdgeId{6} * graph.vertex_count();
  ViewSettings view = *this;
  if (kind.empty()) view.kind = tangled && shows_search ? views::kRings : views::kLayout;
  view.tree_only = tree_only.value_or(graph.edge_count() > 3000);
  return view;
}

Settings settings_of(ViewSettings& view) {
  std::vector<Choice> kinds;
  for (const ViewKind* kind : view_kinds()) kinds.push_back({std::string(kind->name), kind->title});
  std::vector<Choice> orders;
  orders.reserve(kMatrixOrders.size());
  for (const OrderInfo& order : kMatrixOrders) orders.push_back({std::string(order.name)});
  Orbit& orbit = view.orbit;
  return {
      {view.kind,
       {.key = "kind",
        .choices = kinds,
        .flag = "--view",
        .help = "Default: the layout, or rings for a search that no layout would show",
        .title = ""}},
      {view.order, {.key = "order", .choices = orders}},
      {view.tree_only,
       {.key = "tree_only",
        .choices = {{"all"}, {"tree"}},
        .flag = "--edges",
        .help = "Which to draw in rings and layers (default: all of a small graph)",
        .title = "Only the tree's edges",
        .tooltip = "In a large graph, the others hide the tree."}},
      {orbit.yaw, {.key = "yaw", .limits = {-1e6, 1e6}}},
      {orbit.pitch, {.key = "pitch", .limits = {-1.6, 1.6}}},
      {orbit.cut_axis,
       {.key = "clip_axis",
        .choices = {{"x", "x"}, {"y", "y"}, {"z", "z"}},
        .title = "Across",
        .tooltip = "The axis that the plane moves along. z points up."}},
      {orbit.cut,
       {.key = "clip",
        .limits = kShareOfOne,
        .title = "Cut %",
        .tooltip = "How much a plane cuts away, to look inside.",
        .percent = true}},
      {orbit.see_through,
       {.key = "see_through",
        .flag = "--see-through",
        .help = "In 3D, show the vertices behind others too",
        .title = "See through",
        .tooltip = "Show the vertices that lie behind others too."}},
      {view.filled,
       {.key = "filled",
        .flag = "--no-fill",
        .help = "Draw a mesh's graph, not its cells",
        .title = "Fill the cells",
        .tooltip = "Instead of drawing the graph's vertices and edges."}},
      {view.hops,
       {.key = "hops",
        .limits = {0, 50},
        .flag = "--hops",
        .help = "How far that neighbourhood reaches (default: 1)",
        .title = "Hops",
        .tooltip = "How far its neighbourhood reaches, whatever the edges' direction.",
        .slider = {0, 8}}},
      {view.both_directions,
       {.key = "both_directions",
        .flag = "--both-directions",
        .help = "Draw the level twice, by push and by pull",
        .title = "Push beside pull",
        .tooltip = "Draws the level both ways, with the edges that each examines.",
        .since = 6}},
  };
}

std::vector<VertexId> ViewSubject::level_sizes() const {
  std::vector<VertexId> sizes(search->run.levels.size());
  std::ranges::transform(search->run.levels, sizes.begin(), &LevelRecord::frontier);
  return sizes;
}

std::vector<VertexId> ViewSubject::part_sizes() const {
  std::vector<VertexId> sizes(scored->metrics.part_count());
  std::ranges::transform(scored->metrics.parts, sizes.begin(), &PartRecord::vertices);
  return sizes;
}

Arrangement arrange(const ViewRequest& request) {
  request.progress.begin("Arranging");
  Arrangement made = request.settings.entry().arrange(request);
  request.layout->device().synchronize();
  return made;
}

}  // namespace wavecut
