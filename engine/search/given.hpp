// A user's own result or times, set against the engine's graph.
#pragma once

#include "engine/engine.hpp"

namespace wavecut {

// `source_ids` may be empty. Assumptions about the file join the check's warnings.
ResultCheck check_result_file(const Graph& graph, const std::filesystem::path& path,
                              bool ignore_direction, const std::vector<std::string>& source_ids);

// Our own search, which has its sources, with the check and, if they are valid, its parents.
Search search_beside(Engine& engine, std::shared_ptr<const ResultCheck> check,
                     const SearchSettings& settings, Progress& progress,
                     const Search* earlier = nullptr);

struct GivenSurvey {
  CostSurvey survey;
  std::vector<Sources> searches;  // beside its tables; empty without a graph
  std::vector<std::string> warnings;
  bool assumes_source = false;  // since a file names none
};

// The frontiers are the engine's. A file that names no source is of `usual`'s.
GivenSurvey survey_given_costs(Engine& engine, const std::vector<std::string>& paths,
                               const SearchSettings& usual, Progress& progress);
// The files must hold the frontiers.
GivenSurvey survey_given_costs(const std::vector<std::string>& paths);

}  // namespace wavecut
