// The commands that place a graph's vertices, or order them.
#include "app/cli/commands.hpp"
#include "app/model/layout_job.hpp"
#include "core/io/vertex_data/vertex_files.hpp"
#include "core/text.hpp"

namespace wavecut {

Report run_layout(const Options& options, Device& device) {
  const auto document = open_document(options, device);
  TerminalProgress progress;
  LayoutRun job(*document, options.layout, progress);
  const double first_ms = progress.elapsed_ms();
  const Placement& placement = *job.settle(progress);
  const double ms = progress.elapsed_ms();
  write_coordinates(options.out, points_of(placement, document->graph()));

  const auto [method, dimensions, seed] = placement.settings;
  Report report(device, document->graph(),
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
  const auto document = open_document(options, device);
  const Graph& graph = document->graph();
  Report report(device, graph, {.weights = options.colour_by_part});
  std::vector<Cells> table{{"Order", "Bandwidth", "Cholesky fill", "Factor"}};
  for (std::size_t i = 0; i < kMatrixOrders.size(); ++i) {
    const ViewSettings view{ViewKind::kMatrix, static_cast<MatrixOrder>(i)};
    if (options.order ? options.order != view.order : view.needs_parts() && !options.colour_by_part)
      continue;
    TerminalProgress progress;
    const ViewSubject subject = subject_for(options, *document, view, {});
    if (subject.search)
      report.warn(document->search_warnings(subject.search->settings, subject.search->run));
    if (subject.scored) report.warn(subject.scored->outcome.warnings);
    const Permutation order = order_for(graph, view.order, subject, progress);
    if (!options.out.empty()) write_permutation(options.out, order, graph.ids);
    const auto [bandwidth, factor, fill] = measure_order(graph.edges, order, progress);
    report.json["orders"].push_back({{"order", kMatrixOrders[i].name},
                                     {"bandwidth", bandwidth},
                                     {"fill", fill},
                                     {"factor", factor}});
    table.push_back(
        {std::string(kMatrixOrders[i].name), grouped(bandwidth), grouped(fill), grouped(factor)});
  }
  report.table(std::move(table));
  return report;
}

ViewSubject subject_for(const Options& options, Document& document, const ViewSettings& view,
                        ViewSubject known) {
  TerminalProgress progress;
  if (view.needs_search() && !known.search)
    known.search =
        std::make_shared<Search>(document.search(search_settings(options, document), progress));
  if (view.needs_parts() && !known.scored) known.scored = partition_for(options, document);
  return known;
}

}  // namespace wavecut
