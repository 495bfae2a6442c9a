// Telling a file's format, and handing it to that format's reader.
#pragma once

#include "core/graph/graph.hpp"
#include "core/io/text/text_file.hpp"

namespace wavecut {

// With `kAuto` first.
std::vector<GraphFormat> format_names();

// `kAuto` if the extension, in lower case, says nothing.
GraphFormat format_by_extension(std::string_view extension);

// Without a format in `options`, the content tells it, or else the extension.
Graph read_file(const TextFile& file, const ReadOptions& options, Progress& progress);

}  // namespace wavecut
