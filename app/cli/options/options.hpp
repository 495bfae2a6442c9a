// What the command line asked for.
#pragma once

#include "core/io/files/save_file.hpp"

#include <iosfwd>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "app/scene/viewport_settings.hpp"
#include "app/ui/canvas/framing.hpp"
#include "core/bfs/rule.hpp"
#include "core/bfs/variants.hpp"
#include "core/io/read_graph.hpp"
#include "core/io/vertex_data/partition_file.hpp"

#include "engine/partition/league.hpp"
#include "kernels/device/device.hpp"

namespace wavecut {

enum class Bench : std::uint8_t { kBfs, kPartition, kLoad, kDraw };

struct Options {
  std::string graph;
  ReadOptions read;
  DeviceChoice device;
  mutable HostGraph host_graph;  // so that a command that starts again need not read again
  std::ostream* log = nullptr;   // standard error
  bool json = false;
  std::string out;
  GraphFormat convert_to = formats::kAuto;
  unsigned repeat = 0;  // 0 runs once, without a warm-up

  std::vector<std::string> sources;
  BfsSetup setup;
  std::vector<PushKernel> compared;
  Rule rule;
  std::optional<unsigned> iterations;
  unsigned workers = 0;  // 0 for as many as suit the device
  bool stepwise = false;
  bool validate = false;
  unsigned sample = 0;
  std::string csv;
  std::string trace;
  std::string record;
  std::string result;
  std::vector<std::string> costs;

  std::string folder;
  unsigned scale = 20;
  std::optional<Bench> only;
  bool without_metis = false;

  PartitionSettings partition;
  std::optional<PartId> k;    // as given
  std::vector<double> cores;  // of each node, or one number for all
  std::string partition_file;
  std::string second_partition_file;
  std::string start_file;
  std::string fixed_file;
  bool own_start = false;      // a refiner starts from the partition that came with the graph
  bool own_partition = false;  // that partition is the one to simulate
  std::optional<PartFormat> out_format;
  std::string vtk;
  std::vector<std::string> vtk_fields;
  std::string halos;
  unsigned overlap = 1;
  bool summary = false;
  std::vector<Fault> failing;
  std::vector<std::string> reported;  // partitions
  Swept swept = Swept::kParts;
  std::string swept_values;  // as typed
  unsigned seeds = kUsualSeeds;

  std::string hotspot_centre;
  std::string hotspot_end;
  unsigned hotspot_steps = 5;

  LayoutSettings layout;
  ViewportSettings viewport;
  std::optional<MatrixOrder> order;
  std::string found;

  bool colour_by_part = false;
  bool colour_by_field = false;
  std::set<std::string> appearance_keys;  // whose flags were given
  std::vector<std::string> between;       // two vertices, to fix in the two parts
  std::string title;
  ui::VideoSettings video;

  std::optional<PartId> part;
  std::optional<Level> level;
  std::optional<std::size_t> step;
  int width = 1920;
  int height = 1080;
  bool animate = false;
  bool colour_chosen = false;  // which overrules a scene
  Theme theme = Theme::kDark;
  bool without_legend = false;
  std::optional<std::size_t> page;  // from 1
  bool without_panes = false;
  std::vector<std::uint64_t> lesson_seeds{0};
  std::string saved_scene;

  [[nodiscard]] bool names_run() const {
    return extension_of(graph) == ".json" && read.format == formats::kAuto;
  }
  [[nodiscard]] std::vector<std::string> outputs() const {
    return {out, csv, trace, vtk, record, halos};
  }
};

}  // namespace wavecut
