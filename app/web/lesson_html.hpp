// A lesson as one web page that needs no network, and the index of several.
#pragma once

#include "app/web/page_recorder.hpp"

namespace wavecut {

struct IndexEntry {
  std::string file;  // beside the index
  std::string title;
  std::string summary;
  std::string picture_url;
};

inline constexpr const char* kIndexFile = "index.html";

// Its pages also stand in it as plain HTML, for printing and for a viewer that runs no scripts.
std::string lesson_html(const Lesson& lesson, std::uint64_t seed,
                        const std::vector<RecordedPage>& pages, const FrameStore& frames,
                        bool has_index);

std::string index_html(const std::string& title, const std::vector<IndexEntry>& entries);

}  // namespace wavecut
