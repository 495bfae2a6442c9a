// OpenFOAM's labelList: an optional FoamFile header, a count, and the labels in parentheses.
#pragma once

#include <span>

#include "core/io/text/text_file.hpp"
#include "core/types.hpp"

namespace wavecut {

bool is_foam_list(const TextFile& file);

// ASCII, uniform or binary. It must hold a label for each of `cells`, none above that number.
std::vector<PartId> read_foam_list(const TextFile& file, VertexId cells);

std::string foam_list_text(std::string_view object, std::span<const PartId> labels);

}  // namespace wavecut
