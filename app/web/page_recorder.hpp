// Takes the pictures, words and numbers of each step of the page that a session shows.
#pragma once

#include "app/model/session/session.hpp"
#include "app/web/frame_store.hpp"

namespace wavecut {

// On white, for paper.
struct PrintedPane {
  const char* name;
  std::string url;
  std::string description;
};

struct RecordedPage {
  Json json;  // as assets/web/player.js reads it
  std::string say{};
  std::string ask{};
  std::string sentence{};
  std::string goal{};         // of its task
  std::string picture_url{};  // of its still step, for an index
  Json printed_legend{};
  std::vector<PrintedPane> printed{};
  std::size_t steps = 0;     // of its timeline
  std::size_t recorded = 0;  // of those

  [[nodiscard]] std::size_t bytes() const;
};

// Needs a GL context. The page's own step is always recorded, and then as many others as fit into
// `most_bytes`, spread evenly.
RecordedPage record_page(Session& session, const LessonRun& run, FrameStore& frames,
                         std::size_t most_bytes, const Progress& progress);

}  // namespace wavecut
