#include "app/report/product_report.hpp"

#include <fmt/format.h>

#include "core/text.hpp"

namespace wavecut {

void add_product(Report& report, EdgeId entries, unsigned iterations, const Measurement& ms,
                 double sum) {
  const double gflops = 2 * static_cast<double>(entries) / ms.value / 1e6;
  report.json.update({{"entries", entries},
                      {"iterations", iterations},
                      {"ms", ms.value},
                      {"gflops", gflops},
                      {"sum", sum}});
  report.line("Entries", grouped(entries));
  report.line("Time", fmt::format("{} a product, or {:.3g} GFLOP/s, over {}", duration_text(ms),
                                  gflops, counted(iterations, "product")));
  report.line("Sum", fmt::format("{:.10g}", sum));
}

}  // namespace wavecut
