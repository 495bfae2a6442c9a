// The subcommands, one file each.
#pragma once

#include "app/cli/options.hpp"
#include "app/cli/report.hpp"
#include "app/model/document.hpp"

namespace wavecut {

Report run_info(const Options& options, Device& device);
Report run_bfs(const Options& options, Device& device);
Report run_partition(const Options& options, Device& device);
Report run_evaluate(const Options& options, Device& device);
Report run_render(const Options& options, Device& device);

inline Document open_document(const Options& options, Device& device) {
  Progress progress;
  return {device, options.graph, options.read, progress};
}

inline SearchSettings search_settings(const Options& options, const Document& document) {
  SearchSettings settings{
      .sources = {}, .setup = {.ignore_direction = options.undirected}, .rule = options.rule};
  for (const std::string& id : options.sources)
    settings.sources.push_back(document.graph().ids.parse(id));
  if (settings.sources.empty()) settings.sources.push_back(document.default_source());
  return settings;
}

}  // namespace wavecut
