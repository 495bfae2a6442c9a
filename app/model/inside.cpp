#include "app/model/inside.hpp"

#include "core/text.hpp"
#include "kernels/bfs/replay.hpp"

namespace wavecut {

void Inside::tell(const Graph& graph, const Search& search) {
  if (!can_walk(graph)) {
    throw Error("Edge by edge, a graph may have up to {} vertices and {} edges.",
                grouped(kMostWalkedVertices), grouped(kMostWalkedEdges));
  }
  const auto& [sources, setup, plan] = search.settings;
  if (tool() == InsideTool::kProduct) {
    walk_ = walk_product(graph);
  } else if (tool() == InsideTool::kDepthFirst) {
    DfsWalk told = walk_dfs(graph, setup.ignore_direction, sources, workers());
    walk_ = std::move(told.walk);
    dfs_figures_ = told.figures;
  } else if (tool() == InsideTool::kWarps) {
    WarpWalk told = walk_warps(graph, setup, sources, search.run.schedule(),
                               trace_warps(graph, setup, sources, plan));
    walk_ = std::move(told.walk);
    warp_steps_ = std::move(told.steps);
    warp_tally_ = told.tally;
  } else {
    walk_ = walk_bfs(graph, setup.ignore_direction, sources, search.run.schedule());
  }
}

void Inside::label_steps() {
  constexpr std::uint32_t kEvent = 0xFF8A80;
  std::vector<Timeline::Span> spans;
  for (const WalkStep& told : walk_.steps) {
    if (!told.event.empty()) {
      spans.push_back({1, told.event, rgb(kEvent)});
    } else if (tool() == InsideTool::kDepthFirst || tool() == InsideTool::kProduct) {
      spans.push_back(
          {1, tool() == InsideTool::kProduct ? "y = A x" : "depth first", rgb(palette::kPlain)});
    } else {
      spans.push_back({1, name_of(told.direction), palette::of(told.direction)});
    }
  }
  timeline.set_steps(workers() > 1 ? "round" : "step", spans);
  timeline.longest_seconds = tool() == InsideTool::kDepthFirst ? 20 : 60;
}

void Inside::follow(const Graph& graph, const std::shared_ptr<const Search>& search) {
  if (search == search_ && settings == told_) return;
  if (!search_ || search->tree != search_->tree || settings != told_) timeline.seek(0);
  search_ = search;
  told_ = settings;
  walk_ = {};
  state_ = {};
  colours_ = {};
  problem_.clear();
  try {
    tell(graph, *search);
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
  return visit.state == VisitState::kDone ? rgb(kDoneColour) : palette::of(beat().direction);
}

void Inside::dress(Picture& picture) const {
  picture.own = colours_.get(step(), [&] {
    std::vector<Colour> colours;
    std::vector<VertexId> parents;
    for (VertexId v = 0; v < walk_.vertex_count; ++v) {
      colours.push_back(colour_of(v));
      parents.push_back(state().visits[v].parent);
    }
    Device& device = picture.geometry->device();
    return std::make_shared<OwnColours>(DeviceArray<Colour>(device, colours),
                                        DeviceArray<VertexId>(device, parents), beat().vertex);
  });
}

}  // namespace wavecut
