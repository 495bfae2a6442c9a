// What the user would lose, and asking before they do.
#include "app/model/model.hpp"

namespace wavecut {

Work Model::work() const {
  const Placed& placement = stage_->placement();
  Work made{source_.sketch,
            placement->edited ? placement : nullptr,
            placement->settings,
            search_settings_,
            {}};
  for (const PartitionList::Entry& entry : inspector_->list.entries())
    made.partitions.emplace_back(entry, entry->strokes.revision());
  return made;
}

void Model::keep(const Work& kept, const std::filesystem::path& path) {
  kept_ = kept;
  scene_path_ = path;
  for (const auto& [entry, revision] : kept.partitions) entry->saved_revision = revision;
}

std::string Model::unsaved() const {
  if (!document_) return {};
  for (const PartitionList::Entry& entry : inspector_->list.entries()) {
    if (entry->unsaved()) return entry->title;
  }
  if (!kept_) return "Your work";
  const Work now = work();
  if (now == kept_) return {};
  if (!scene_path_.empty()) return scene_path_.filename().string();
  if (now.sketch != kept_->sketch) return "The drawing";
  return now.dragged && now.dragged != kept_->dragged ? "The layout that you arranged" : "";
}

void Model::unless_painted(std::function<void()> action, const PartitionEntry* only) {
  for (std::size_t i = 0; inspector_ && i < inspector_->list.entries().size(); ++i) {
    const PartitionEntry& entry = *inspector_->list.entries()[i];
    if (!entry.unsaved() || (only != nullptr && only != &entry)) continue;
    question = {entry.title, std::move(action)};
    return;
  }
  action();
}

void Model::unless_unsaved(std::function<void()> action) {
  if (rescue_) {
    rescue_->asked_meanwhile = [this, action = std::move(action)] { unless_unsaved(action); };
  } else if (std::string what = unsaved(); !what.empty()) {
    question = {std::move(what), std::move(action)};
  } else {
    action();
  }
}

}  // namespace wavecut
