#include "app/web/task_json.hpp"

#include <numeric>

#include "app/model/lesson/work_file.hpp"
#include "app/model/viewport/viewport.hpp"
#include "kernels/draw/shapes.hpp"

namespace wavecut {
namespace {

void add_drawing(Json& task, const Problem& problem, const Viewport& viewport, const View& view) {
  const Graph& graph = *problem.graph;
  const Picture picture = viewport.picture(view);
  std::vector<VertexId> all(graph.vertex_count());
  std::iota(all.begin(), all.end(), 0);
  const Partition* partition =
      viewport.shows_parts() ? &viewport.parts.current()->outcome.partition : nullptr;
  for (const Spot& spot : locate({picture.geometry->device(), all}, picture.look())) {
    Json& vertex = task["vertices"][spot.vertex] = {
        {"id", graph.ids[spot.vertex]},     {"name", name_of(graph, spot.vertex)},
        {"x", std::lround(spot.centre.x)},  {"y", std::lround(spot.centre.y)},
        {"color", css_colour(spot.colour)}, {"weight", problem.weight_of(spot.vertex)}};
    if (partition != nullptr) vertex["part"] = partition->parts[spot.vertex];
  }
  // A search follows arcs, and a cut counts edges.
  const bool searches = partition == nullptr;
  const std::shared_ptr<const Search>& search = viewport.document().searcher.result();
  const bool arcs = searches && graph.directed() && !search->settings.setup.ignore_direction;
  const Csr& rows = graph.forward(!arcs);
  task.update({{"directed", arcs}, {"edges", Json::array()}});
  for (VertexId v = 0; v < graph.vertex_count(); ++v) {
    for (EdgeId e = rows.offsets[v]; e < rows.offsets[v + 1]; ++e) {
      if (arcs || v < rows.targets[e])
        task["edges"].push_back({v, rows.targets[e], searches ? 1 : graph.edge_weight(e)});
    }
  }
  if (!searches) {
    for (const Colour colour : viewport.parts.colours())
      task["colors"].push_back(css_colour(colour));
    return;
  }
  // What the colours say, for those who do not see them.
  const std::vector<Level> levels = search->tree->levels.download();
  const Level level = level_on_screen(viewport);
  for (VertexId v = 0; v < graph.vertex_count(); ++v) {
    task["vertices"][v]["state"] =
        levels[v] > level ? "unvisited" : (levels[v] == level ? "in the frontier" : "visited");
  }
}

void add_costs(Json& task, const CostTable& costs) {
  task.update({{"graph_vertices", costs.shape.graph_vertices},
               {"graph_entries", costs.shape.graph_entries}});
  for (std::size_t i = 0; i < costs.levels.size(); ++i) {
    task["levels"].push_back({{"frontier", costs.shape.levels[i].frontier},
                              {"edges", costs.shape.levels[i].frontier_edges},
                              {"push", costs.levels[i].push},
                              {"pull", costs.levels[i].pull}});
  }
}

}  // namespace

std::string css_colour(Colour colour) {
  const std::uint32_t abgr = to_rgba8(colour, 1);
  return fmt::format("#{:02x}{:02x}{:02x}", abgr & 0xFF, abgr >> 8 & 0xFF, abgr >> 16 & 0xFF);
}

Json task_json(const Problem& problem, const Viewport& viewport, const View& view) {
  Task task = problem.task;
  Json json{{"kind", settings_of(task).front().choice_name()},
            {"goal", problem.goal()},
            {"start", answer_as_json(problem.start)},
            {"wanted", problem.wanted},
            {"number", problem.number},
            {"within", task.within},
            {"cut_below", problem.cut_below},
            {"most_weight", problem.most_weight},
            {"loss", task.loss},
            {"fingerprint", problem.fingerprint}};
  if (task.kind == TaskKind::kPick || task.kind == TaskKind::kPaint)
    add_drawing(json, problem, viewport, view);
  if (task.kind == TaskKind::kThresholds) add_costs(json, problem.costs);
  return json;
}

}  // namespace wavecut
