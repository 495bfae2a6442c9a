// How a graph is shown. The command line, a scene and the window all hold these same structs.
#pragma once

#include "core/partition/runs/run_model.hpp"
#include "core/partition/scores/numbers.hpp"
#include "engine/fields/appearance.hpp"
#include "engine/views/view.hpp"
#include "kernels/draw/part_look.hpp"
#include "render/camera.hpp"

namespace wavecut {

enum class Tab : std::uint8_t { kGraph, kBfs, kProfile, kPartition, kInside };
enum class Tool : std::uint8_t { kMake, kView, kCompare, kPaint, kWatch, kSweep, kScale, kLoad };
enum class InsideTool : std::uint8_t { kSearch, kWarps, kDepthFirst, kProduct, kDissection, kEdit };
// After the first, in the order of `Strategy`.
enum class LoadAnswer : std::uint8_t { kOld, kDiffused, kAdaptive, kFresh };

// What stays in the picture beside the selected part.
enum class Isolation : std::uint8_t { kOff, kPart, kNeighbours, kGhosts, kFaces };
// Of the selected part: what nothing may cover, in a solid.
enum class Uncover : std::uint8_t { kNothing, kPart, kPieces, kBaffles };

constexpr Uncover to_uncover(Fault fault) {
  return fault == Fault::kSplit
             ? Uncover::kPieces
             : (fault == Fault::kSplitBaffle ? Uncover::kBaffles : Uncover::kPart);
}
// The bits that such vertices have among their marks.
constexpr std::uint8_t mark_of(Uncover what) {
  return what == Uncover::kPieces ? kStray : (what == Uncover::kBaffles ? kAtSplitBaffle : 0);
}

struct PartStyle {
  PartShow show = PartShow::kAll;
  const PartNumber* colour_by = nullptr;  // or else by part
  unsigned depth = 2;                     // of ghost layers
  double explosion = 0;                   // the share of its width that each part loses
  bool part_graph = false;
  Isolation isolation = Isolation::kOff;
  Uncover uncover = Uncover::kNothing;

  [[nodiscard]] bool shows_ghosts() const {
    return show == PartShow::kGhosts || isolation == Isolation::kGhosts;
  }
};

// Of the Partition tab.
struct PartitionTabSettings {
  Tool tool = Tool::kMake;
  PartStyle view{};
  bool only_movers = false;
  Network network{};
  Hotspot load{.centre = kNoVertex};  // which stands for the search's default source
  LoadAnswer load_shown = LoadAnswer::kDiffused;
  bool load_only_movers = false;
  double load_afresh = PartitionSettings().afresh;
  bool fixes_painted = false;
  Workload workload = Workload::kSearch;
  bool measured = false;  // whether Scale shows a real run, or else the model
  Solver solver{};

  [[nodiscard]] HaloModel halo_model() const { return {network, solver}; }
  [[nodiscard]] bool models(Workload kind) const {
    return tool == Tool::kScale && !measured && workload == kind;
  }
  [[nodiscard]] bool measures() const { return tool == Tool::kScale && measured; }
  void show_measured(Workload kind) {
    tool = Tool::kScale;
    workload = kind;
    measured = true;
  }
  // Turns to the model, with the numbers that were fitted to a run.
  void adopt(const RankRun& run, const RunAnalysis& fit);
};

struct InsideSettings {
  InsideTool tool = InsideTool::kSearch;
  unsigned workers = 1;  // of the depth-first search

  friend bool operator==(const InsideSettings&, const InsideSettings&) = default;
};

struct ProfileSettings {
  bool colour_by_work = true;
};

struct ViewportSettings {
  Tab tab = Tab::kBfs;
  std::optional<Camera> camera{};  // without one, it follows the whole graph
  ViewSettings view{};
  ProfileSettings profile{};
  PartitionTabSettings partition_tab{};
  InsideSettings inside{};
  AppearanceSettings appearance{};

  // Whether the tab plays a search, and whether it or the view has any use for one.
  [[nodiscard]] bool plays_search() const {
    return tab == Tab::kBfs || tab == Tab::kProfile ||
           (tab == Tab::kPartition && partition_tab.models(Workload::kSearch));
  }
  [[nodiscard]] bool needs_search() const {
    return plays_search() || tab == Tab::kInside || view.inputs().search;
  }
};

// Each gives the single values of its own struct, without those of the structs in it.
Settings settings_of(PartStyle& view);
Settings settings_of(PartitionTabSettings& partition_tab);
Settings settings_of(InsideSettings& inside);
Settings settings_of(ProfileSettings& profile);
Settings settings_of(Camera& camera);
Settings settings_of(ViewportSettings& viewport);

}  // namespace wavecut
