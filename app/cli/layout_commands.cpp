// The commands that place a graph's vertices, or order them.
#include "app/cli/commands.hpp"
#include "core/io/vertex_data/vertex_files.hpp"
#include "core/text.hpp"
#include "engine/layout/layout_run.hpp"

namespace wavecut {

Report run_layout(const Options& options, Device& device) {
  const auto engine = open_engine(options, device);
  TerminalProgress progress;
  LayoutRun run(*engine, options.layout, progress);
  const double first_ms = progress.elapsed_ms();
  const Placement& placement = *run.settle(progress);
  const double ms = progress.elapsed_ms();
  write_coordinates(options.out, points_of(placement, engine->graph()));

  const auto [method, dimensions, seed] = placement.settings;
  Report report(device, engine->graph(),
                {.weights = method == LayoutMethod::kForce, .positions = true});
  report.json.update({{"method", name_of(method)},
                      {"dimensions", dimensions},
                      {"seed", seed},
                      {"first_ms", first_ms},
                      {"ms", ms},
                      {"file", options.out}});
  report.line("Layout", fmt::format("{}, in {}D", name_of(method), dimensions));
  report.line("Time", duration_text(ms));
  report.line("Wrote", options.out);
  return report;
}

Report run_order(const Options& options, Device& device) {
  const auto engine = open_engine(options, device);
  const Graph& graph = engine->graph();
  Report report(device, graph, {.weights = options.colour_by_part});
  std::vector<Cells> table{{"Order", "Bandwidth", "Cholesky fill", "Factor", "Operations"}};
  for (std::size_t i = 0; i < kMatrixOrders.size(); ++i) {
    const ViewSettings view{views::kMatrix, static_cast<MatrixOrder>(i)};
    if (options.order ? options.order != view.order
                      : view.inputs().parts && !options.colour_by_part)
      continue;
    TerminalProgress progress;
    const ViewSubject subject = subject_for(options, *engine, view, {});
    if (subject.search)
      report.warn(search_warnings(*engine, subject.search->settings, subject.search->run));
    if (subject.scored) report.warn(subject.scored->outcome.warnings);
    const Permutation order = order_for(graph, view.order, subject, progress);
    if (!options.out.empty()) write_permutation(options.out, order, graph.ids);
    const auto [bandwidth, factor, fill, operations] = measure_order(graph.edges, order, progress);
    report.json["orders"].push_back({{"order", kMatrixOrders[i].name},
                                     {"bandwidth", bandwidth},
                                     {"fill", fill},
                                     {"factor", factor},
                                     {"operations", operations}});
    table.push_back({std::string(kMatrixOrders[i].name), grouped(bandwidth), grouped(fill),
                     grouped(factor), number_text(operations, 0)});
  }
  report.table(std::move(table));
  return report;
}

ViewSubject subject_for(const Options& options, Engine& engine, const ViewSettings& view,
                        ViewSubject known) {
  TerminalProgress progress;
  if (view.inputs().search && !known.search)
    known.search =
        std::make_shared<Search>(engine.search(search_settings(options, engine), progress));
  if (view.inputs().parts && !known.scored) known.scored = partition_for(options, engine);
  return known;
}

}  // namespace wavecut
