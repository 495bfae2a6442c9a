// What the user would lose, and asking before they do.
#pragma once

#include "app/model/session/loader.hpp"

namespace wavecut {

class UnsavedWork {
 public:
  // What the user has made that a scene would keep; equal if nothing has changed.
  struct Snapshot {
    std::shared_ptr<const Sketch> sketch;
    Placed dragged;
    LayoutSettings layout;
    SearchSettings search;
    std::vector<std::pair<PartitionList::Entry, std::uint64_t>> partitions;  // with their revisions
    std::size_t runs = 0;

    friend bool operator==(const Snapshot&, const Snapshot&) = default;
  };

  UnsavedWork(const Viewport& viewport, Loader& loader, Messages& messages)
      : document_(viewport.document()),
        layout_(viewport.layout),
        loader_(loader),
        messages_(messages) {}

  // Empty without a graph.
  [[nodiscard]] Snapshot snapshot() const;
  // That much is now kept in the scene at `path`, or needs no keeping if that is empty.
  void keep(const Snapshot& kept, const std::filesystem::path& path = {});
  // All that is on screen counts as unsaved.
  void keep_nothing(const std::filesystem::path& path = {});
  // What would be lost, in a few words; empty if nothing would.
  [[nodiscard]] std::string description() const;
  [[nodiscard]] const std::filesystem::path& scene_path() const { return scene_path_; }

  // Runs `action` at once, unless it would lose strokes; then it becomes the question.
  void unless_painted(std::function<void()> action, const PartitionEntry* only = nullptr);
  // The same for all unsaved work.
  void unless_unsaved(std::function<void()> action);

 private:
  const Document& document_;
  const LiveLayout& layout_;
  Loader& loader_;
  Messages& messages_;
  std::filesystem::path scene_path_;
  std::optional<Snapshot> kept_ = Snapshot();
};

}  // namespace wavecut
