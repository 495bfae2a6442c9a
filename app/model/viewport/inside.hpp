// The state of the Inside tab: an algorithm on a small graph, edge by edge.
#pragma once

#include "app/model/viewport/memo.hpp"
#include "app/model/viewport/timeline.hpp"
#include "app/scene/viewport_settings.hpp"
#include "core/walk/dfs_walk.hpp"
#include "core/walk/sketch.hpp"
#include "core/walk/warp_walk.hpp"
#include "render/picture.hpp"

namespace wavecut {

// What the pointer is on: a vertex, or an entry of its row.
struct Pointed {
  VertexId row = kNoVertex;
  VertexId column = kNoVertex;

  friend bool operator==(Pointed, Pointed) = default;
};

inline constexpr std::uint32_t kFoundColour = palette::kPath;
inline constexpr std::uint32_t kDoneColour = 0x9A6BF5;

class Inside {
 public:
  // Records the walk anew if the search or the settings have changed.
  void follow(const Graph& graph, const std::shared_ptr<const Search>& search,
              const InsideSettings& settings);

  // Why there is no walk, or nothing. All that follows needs one.
  [[nodiscard]] const std::string& problem() const { return problem_; }
  [[nodiscard]] bool ready() const { return !walk_.steps.empty(); }
  [[nodiscard]] InsideTool tool() const { return settings_.tool; }
  [[nodiscard]] unsigned workers() const {
    return tool() == InsideTool::kDepthFirst ? settings_.workers : 1;
  }

  [[nodiscard]] const Walk& walk() const { return walk_; }
  [[nodiscard]] const WalkStep& current_step() const { return walk_.steps[step()]; }
  [[nodiscard]] const WalkState& state() const;
  // The matrix that it reads.
  [[nodiscard]] const Csr& rows(const Graph& graph) const {
    return graph.forward(tool() != InsideTool::kProduct &&
                         search_->settings.setup.ignore_direction);
  }
  [[nodiscard]] bool reads(Edge entry) const {
    return std::ranges::any_of(
        current_step().read, [=](Edge e) { return e.tail == entry.tail && e.head == entry.head; });
  }
  [[nodiscard]] Colour colour_of(VertexId v) const;
  // Each of these is of its own tool.
  [[nodiscard]] std::span<const WarpStep> warp_steps() const { return warp_steps_; }
  [[nodiscard]] const WarpTally& warp_tally() const { return warp_tally_; }
  [[nodiscard]] const DfsFigures& dfs_figures() const { return dfs_figures_; }

  void add_to(Picture& picture) const;

  Timeline timeline;
  Pointed pointed;
  Pointed pointing;  // for the next frame
  CsrChange change;  // by the last edit; empty before the first

 private:
  // An edited graph shows its finished search.
  [[nodiscard]] std::size_t step() const {
    return tool() == InsideTool::kEdit ? walk_.steps.size() - 1 : timeline.step();
  }
  void record_walk(const Graph& graph, const Search& search);
  void label_steps();

  std::shared_ptr<const Search> search_;
  InsideSettings settings_;
  std::string problem_;
  Walk walk_;
  std::vector<WarpStep> warp_steps_;
  WarpTally warp_tally_;
  DfsFigures dfs_figures_;
  Memo<std::size_t, WalkState> state_;
  Memo<std::size_t, std::shared_ptr<const OwnColours>> colours_;
};

}  // namespace wavecut
