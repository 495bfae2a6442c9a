#include "core/io/read_options.hpp"

#include <algorithm>

namespace wavecut {

Remedy::Remedy(ReadSwitch option)
    : title(std::ranges::find(kReadFlags, option, &ReadFlag::member)->title),
      apply([option](ReadOptions& options) { options.*option = true; }) {}

Remedy::Remedy(GraphFormat shape)
    : title(std::ranges::find(kTableShapes, shape, &TableShape::format)->title),
      apply([shape](ReadOptions& options) { options.format = shape; }) {}

Remedy::Remedy(std::string label, const Columns& columns)
    : title(std::move(label)),
      apply([columns](ReadOptions& options) { options.choose(columns); }) {}

}  // namespace wavecut
