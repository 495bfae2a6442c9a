// A loop of sparse products, as `spmv` reports it on one device or on many ranks.
#pragma once

#include "app/report/report.hpp"
#include "core/measurement.hpp"

namespace wavecut {

inline constexpr unsigned kDefaultProducts = 100;
inline constexpr unsigned kMostProducts = 1'000'000;
inline constexpr const char* kProductsHelp = "How many products follow each other (default: 100)";
inline constexpr const char* kProductHeader = "vertex,value\n";

// `ms` is of one product, and `sum` of the vector after the last.
void add_product(Report& report, EdgeId entries, unsigned iterations, const Measurement& ms,
                 double sum);

}  // namespace wavecut
