// Keeps a part file equal to the partition on screen, for the program that opened the window.
#pragma once

#include "app/model/document/document.hpp"

namespace wavecut {

class PartitionOutput {
 public:
  // Only partitions of the first graph that opens go to `path`.
  PartitionOutput(const Document& document, Messages& messages, std::filesystem::path path,
                  std::function<void()> wake)
      : document_(document),
        messages_(messages),

        path_(std::move(path)),
        writer_(std::move(wake)) {}

  // True while the file has yet to catch up.
  bool update();

 private:
  const Document& document_;
  Messages& messages_;
  std::optional<std::string> source_;
  std::filesystem::path path_;
  std::pair<PartitionList::Entry, std::uint64_t> written_;  // with the revision of its strokes
  JobSlot writer_;
};

}  // namespace wavecut
