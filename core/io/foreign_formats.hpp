// Formats that we do not read. With names for ids, many would pass for an edge list.
#pragma once

#include "core/io/text/text_file.hpp"

namespace wavecut {

// Each throws an error that names the format and a way to convert it.
void refuse_foreign_extension(const std::filesystem::path& path);
// By the signature of a binary format.
void refuse_foreign_bytes(const FileBytes& file);
// By the files that an office document is a zip archive of.
void refuse_foreign_archive(const std::filesystem::path& path, const std::vector<FileBytes>& files);
void refuse_foreign_text(const TextFile& file);

}  // namespace wavecut
