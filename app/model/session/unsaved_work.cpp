#include "app/model/session/unsaved_work.hpp"

namespace wavecut {

UnsavedWork::Snapshot UnsavedWork::snapshot() const {
  if (!document_.engine()) return {};
  const Placed& placement = layout_.placement();
  Snapshot made{document_.source().sketch,
                placement->edited ? placement : nullptr,
                placement->settings,
                document_.searcher.settings(),
                {}};
  for (const PartitionList::Entry& entry : document_.partitions.list.entries()) {
    made.partitions.emplace_back(entry, entry->strokes.revision());
    made.runs += entry->runs.size();
  }
  return made;
}

void UnsavedWork::keep(const Snapshot& kept, const std::filesystem::path& path) {
  kept_ = kept;
  scene_path_ = path;
  for (const auto& [entry, revision] : kept.partitions) entry->saved_revision = revision;
}

void UnsavedWork::keep_nothing(const std::filesystem::path& path) {
  kept_.reset();
  scene_path_ = path;
}

std::string UnsavedWork::description() const {
  if (!document_.engine()) return {};
  for (const PartitionList::Entry& entry : document_.partitions.list.entries()) {
    if (entry->unsaved()) return entry->title;
  }
  if (!kept_) return "Your work";
  const Snapshot now = snapshot();
  if (now == kept_) return {};
  if (!scene_path_.empty()) return scene_path_.filename().string();
  if (now.sketch != kept_->sketch) return "The drawing";
  return now.dragged && now.dragged != kept_->dragged ? "The layout that you arranged" : "";
}

void UnsavedWork::unless_painted(std::function<void()> action, const PartitionEntry* only) {
  for (const PartitionList::Entry& entry : document_.partitions.list.entries()) {
    if (!entry->unsaved() || (only != nullptr && only != entry.get())) continue;
    messages_.question = {entry->title, std::move(action)};
    return;
  }
  action();
}

void UnsavedWork::unless_unsaved(std::function<void()> action) {
  if (loader_.held()) {
    loader_.put_off([this, action = std::move(action)] { unless_unsaved(action); });
  } else if (std::string what = description(); !what.empty()) {
    messages_.question = {std::move(what), std::move(action)};
  } else {
    action();
  }
}

}  // namespace wavecut
