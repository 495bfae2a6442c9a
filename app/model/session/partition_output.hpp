// Keeps a part file equal to the partition on screen, for the program that opened the window.
#pragma once

#include "app/model/document/document.hpp"

namespace wavecut {

class PartitionOutput {
 public:
  // Only partitions of the graph from `source` go to `path`.
  PartitionOutput(const Document& document, Messages& messages, std::string source,
                  std::filesystem::path path, std::function<void()> wake)
      : document_(document),
        messages_(messages),
        source_(std::move(source)),
        path_(std::move(path)),
        writer_(std::move(wake)) {}

  // True while the file has yet to catch up.
  bool update();

 private:
  const Document& document_;
  Messages& messages_;
  std::string source_;
  std::filesystem::path path_;
  std::pair<PartitionList::Entry, std::uint64_t> written_;  // with the revision of its strokes
  JobSlot writer_;
};

}  // namespace wavecut
