#include "app/cli/commands.hpp"
#include "app/report/search_report.hpp"
#include "core/text.hpp"
#include "engine/search/given.hpp"

namespace wavecut {

Report run_check(const Options& options, Device& device) {
  const auto engine = open_engine(options, device, Upload::kOnDemand);
  const Graph& graph = engine->graph();
  const ResultCheck check =
      check_result_file(graph, options.result, options.setup.ignore_direction, options.sources);
  Report report(device, graph);
  const bool has_parents = !check.given.parents.empty();
  report.json.update({{"sources", ids_json(check.sources, graph)},
                      {"has_parents", has_parents},
                      {"valid", check.valid()},
                      {"wrong_vertices", check.wrong_count},
                      {"first_wrong", nullptr}});
  constexpr std::size_t kMostNamed = 8;
  report.line(check.sources.size() > 1 ? "Sources" : "Source",
              check.sources.size() > kMostNamed
                  ? counted(check.sources.size(), "vertex", "vertices")
                  : ids_text(check.sources, graph));
  report.line("Checked", has_parents ? "levels and parents" : "levels; the file has no parents");
  report.line("Result", check.valid() ? "valid"
                                      : fmt::format("wrong at {}", counted(check.wrong_count,
                                                                           "vertex", "vertices")));
  report.warn(check.warnings());
  if (check.valid()) return report;
  const auto level_json = [](Level level) { return level == kUnreached ? Json() : Json(level); };
  report.json["first_wrong"] = {{"vertex", ids_json({check.first}, graph).front()},
                                {"level", level_json(check.given.levels[check.first])},
                                {"right_level", level_json(check.right.levels[check.first])},
                                {"why", check.why}};
  report.failure = {fmt::format("{}: {}", options.result, check.why), 1};
  return report;
}

}  // namespace wavecut
