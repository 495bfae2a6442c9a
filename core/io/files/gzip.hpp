// gzip by zlib, since libarchive checks neither the checksum nor what follows the end.
#pragma once

#include "core/io/files/input_file.hpp"

namespace wavecut {

inline bool is_gzip(std::string_view bytes) { return bytes.starts_with("\x1F\x8B"); }

// Under the same path and name. Unless `lenient`, it refuses whatever `gzip -t` rejects or warns
// of.
FileBytes gunzip(const FileBytes& packed, bool lenient, std::uint64_t& room,
                 const Progress& progress);

}  // namespace wavecut
