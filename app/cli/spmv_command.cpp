#include <numeric>

#include "app/cli/commands.hpp"
#include "app/report/product_report.hpp"
#include "core/io/files/save_file.hpp"
#include "core/io/text/csv_text.hpp"
#include "kernels/spmv/product.hpp"

namespace wavecut {

Report run_spmv(const Options& options, Device& device) {
  const auto engine = open_engine(options, device, Upload::kOnDemand);
  const Graph& graph = engine->graph();
  std::vector<double> x(graph.vertex_count());
  for (VertexId v = 0; v < x.size(); ++v) x[v] = first_value(v);
  Product product(device, graph.forward(options.setup.ignore_direction), x);
  const unsigned iterations = options.iterations.value_or(kDefaultProducts);
  std::vector<double> times;
  // The first run is the warm-up.
  for (unsigned run = 0; run <= std::max(options.repeat, 1U); ++run) {
    product.restart();
    const Stopwatch watch;
    for (unsigned i = 0; i < (run == 0 ? 1 : iterations); ++i) {
      product.begin();
      product.finish();
    }
    device.synchronize();
    if (run > 0) times.push_back(watch.ms() / iterations);
  }
  x = product.x().download(x.size());
  if (!options.out.empty()) {
    std::string text = kProductHeader;
    for (VertexId v = 0; v < x.size(); ++v)
      text += fmt::format("{},{}\n", to_csv_cell(graph.ids[v]), x[v]);
    save_file(options.out, text);
  }
  Report report(device, graph);
  add_product(report, product.entry_count(), iterations, measurement_of(times),
              std::reduce(x.begin(), x.end()));
  return report;
}

}  // namespace wavecut
