// What the command line asked for.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/bfs/rule.hpp"
#include "core/bfs/variants.hpp"
#include "core/io/read_graph.hpp"
#include "core/partition/metis.hpp"
#include "kernels/device/device.hpp"

namespace wavecut {

struct Options {
  std::string graph;
  ReadOptions read;
  std::optional<Backend> backend;
  bool json = false;
  std::string out;
  unsigned repeat = 0;  // 0 runs once, without a warm-up

  std::vector<std::string> sources;
  BfsSetup setup;
  Rule rule;
  bool stepwise = false;
  bool validate = false;
  unsigned sample = 0;
  std::string csv;
  std::string trace;

  std::string folder;
  unsigned scale = 20;

  PartitionSettings partition;
  std::string partition_file;

  bool colour_by_part = false;
  std::optional<Level> level;
  int width = 1920;
  int height = 1080;
  bool animate = false;
};

}  // namespace wavecut
