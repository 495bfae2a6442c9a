// The record of a run on many ranks as JSON; docs/scenes.md describes it.
#pragma once

#include "app/scene/graph_file.hpp"
#include "core/partition/runs/rank_run.hpp"

namespace wavecut {

inline constexpr std::string_view kRunFormat = "wavecut-run";

struct RunRecord {
  // A larger graph's record has no parts, since one rank would have to hold them all.
  static constexpr std::uint64_t kMostVertices = 1 << 23;

  GraphSource graph;
  RankRun run;
  std::vector<PartId> parts;  // each vertex's rank
};

// A scene's partition has the same keys for each of its runs.
void bind_run(JsonBinder& binder, RankRun& run);

// `object` is the whole of `file`.
RunRecord read_run_record(const Json& object, const TextFile& file);
RunRecord read_run_record(const std::filesystem::path& path);
void write_run_record(const std::filesystem::path& path, RunRecord record);

}  // namespace wavecut
