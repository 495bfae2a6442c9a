#include "app/model/viewport/inside.hpp"

#include "core/text.hpp"
#include "kernels/bfs/replay.hpp"

namespace wavecut {

void Inside::record_walk(const Graph& graph, const Search& search) {
  if (!can_walk(graph)) {
    throw Error("Edge by edge, a graph may have up to {} vertices and {} edges.",
                grouped(kMostWalkedVertices), grouped(kMostWalkedEdges));
  }
  const auto& [sources, setup, plan] = search.settings;
  if (tool() == InsideTool::kProduct) {
    walk_ = walk_product(graph);
  } else if (tool() == InsideTool::kDepthFirst) {
    DfsWalk made = walk_dfs(graph, setup.ignore_direction, sources, workers());
    walk_ = std::move(made.walk);
    dfs_figures_ = made.figures;
  } else if (tool() == InsideTool::kWarps) {
    WarpWalk made = walk_warps(graph, setup, sources, search.run.schedule(),
                               trace_warps(graph, setup, sources, plan));
    walk_ = std::move(made.walk);
    warp_steps_ = std::move(made.steps);
    warp_tally_ = made.tally;
  } else {
    walk_ = walk_bfs(graph, setup.ignore_direction, sources, search.run.schedule());
  }
}

void Inside::label_steps() {
  constexpr std::uint32_t kEvent = 0xFF8A80;
  timeline.set_steps(workers() > 1 ? "round" : "step", walk_.steps.size(),
                     [this](std::size_t i) -> Timeline::Step {
                       const WalkStep& recorded = walk_.steps[i];
                       if (!recorded.event.empty())
                         return {recorded.event, rgb(kEvent), recorded.caption};
                       if (tool() == InsideTool::kProduct)
                         return {"y = A x", rgb(palette::kPlain), recorded.caption};
                       if (tool() == InsideTool::kDepthFirst)
                         return {"depth first", rgb(palette::kPlain), recorded.caption};
                       return {name_of(recorded.direction), palette::of(recorded.direction),
                               recorded.caption};
                     });
  timeline.longest_seconds = tool() == InsideTool::kDepthFirst ? 20 : 60;
}

void Inside::follow(const Graph& graph, const std::shared_ptr<const Search>& search,
                    const InsideSettings& settings) {
  if (search == search_ && settings == settings_) return;
  if (!search_ || !search || search->tree != search_->tree || settings != settings_)
    timeline.seek(0);
  search_ = search;
  settings_ = settings;
  walk_ = {};
  state_ = {};
  colours_ = {};
  problem_.clear();
  if (!search || tool() == InsideTool::kDissection) return;
  try {
    record_walk(graph, *search);
    label_steps();
  } catch (const Error& failure) {
    problem_ = failure.what();
  }
}

const WalkState& Inside::state() const {
  return state_.get(step(), [&] { return walk_.state_at(step()); });
}

Colour Inside::colour_of(VertexId v) const {
  const Visit visit = state().visits[v];
  if (visit.state == VisitState::kUnseen) return rgb(palette::kUnvisited);
  if (workers() > 1) {
    return mix(palette::part(visit.worker), rgb(palette::kCanvas),
               visit.state == VisitState::kDone ? 0.2F : 0);
  }
  if (visit.state == VisitState::kFound) return rgb(kFoundColour);
  return visit.state == VisitState::kDone ? rgb(kDoneColour)
                                          : palette::of(current_step().direction);
}

void Inside::add_to(Picture& picture) const {
  picture.own = colours_.get(step(), [&] {
    std::vector<Colour> colours;
    std::vector<VertexId> parents;
    for (VertexId v = 0; v < walk_.vertex_count; ++v) {
      colours.push_back(colour_of(v));
      parents.push_back(state().visits[v].parent);
    }
    Device& device = picture.geometry->device();
    return std::make_shared<OwnColours>(DeviceArray<Colour>(device, colours),
                                        DeviceArray<VertexId>(device, parents),
                                        current_step().vertex);
  });
}

}  // namespace wavecut
