// How the model opens what the user names, what it offers if that is refused, and what it
// warns of if it had to assume.
#include <algorithm>

#include "app/model/model.hpp"
#include "app/scene/library.hpp"
#include "core/io/files/unpack.hpp"
#include "core/io/vertex_data/partition_file.hpp"

namespace wavecut {

void Model::open(const std::string& source, const ReadOptions& options,
                 const std::string& part_file) {
  unless_unsaved([=, this] { load({source, options}, part_file); });
}

void Model::offer_remedies(const Refusal& refusal, const GraphSource& source,
                           const std::string& part_file) {
  error = refusal.what();
  retries.clear();
  for (const Remedy& remedy : refusal.remedies) {
    ReadOptions options = source.options;
    remedy.apply(options);
    if (options != source.options && source.name != kStandardInput)
      retries.push_back({remedy.title, [=, this] { open(source.name, options, part_file); }});
  }
}

void Model::load(const GraphSource& source, const std::string& part_file) {
  clear_messages();
  const Work agreed = document_ ? work() : Work();  // to be lost
  Scene scene{.graph = source, .plan = {search_settings_.plan.rule}};
  start_loading([=, this,
                 read = std::make_shared<HostGraph>()](Progress& progress) -> Worker::Finish {
    Worker::Finish finish;
    try {
      // Only once, even if the device fails: it may be a pipe.
      if (!read->graph && !names_scene_or_lesson(source))
        *read = read_host_graph(source.name, source.options, progress);
      finish = names_scene_or_lesson(source)
                   ? load_scene_or_lesson(source.name, progress)
                   : [=, this, staging = stage_scene(device(), scene, progress, {.graph = *read})] {
                       adopt_graph(scene, staging);
                     };
    } catch (const Refusal& refusal) {
      return [=, this] { offer_remedies(refusal, source, part_file); };
    }
    const auto take = [=, this] {
      finish();
      recent = add_recent_file(source);
      if (!part_file.empty()) load_partition(part_file);
    };
    return [=, this] { document_&& work() != agreed ? unless_unsaved(take) : take(); };
  });
}

void Model::start_loading(const Worker::Job& job) {
  if (!rescue_) fallback_.forgive();
  loading_ = [this, job](Progress& progress) {
    return [this, finish = job(progress)] {
      finish();
      if (loader_.progress() == nullptr) loading_ = {};
    };
  };
  if (!rescue_) loader_.start(loading_);
}

Uses Model::result_uses() const {
  if (mode_ == Tab::kGraph) return kUsesAll;
  const bool placed = stage_->target_view().kind.value_or(ViewKind::kLayout) == ViewKind::kLayout;
  return {.weights = shows_parts(),
          .positions = placed || (shows_parts() && cuts_positions(partition_settings_))};
}

std::vector<std::string> Model::search_warnings() const {
  if (!shows_search()) return {};
  return document_->search_warnings(search().settings, search().run);
}

std::vector<std::string> Model::warnings() const {
  std::vector<std::string> all = warnings_among(document_->graph().notes, result_uses());
  std::ranges::copy(search_warnings(), std::back_inserter(all));
  return all;
}

void Model::open_any(const std::string& path) {
  if (rescue_) {
    rescue_->asked_meanwhile = [=, this] { open_any(path); };
    return;
  }
  const auto format = part_format_of(path);
  // A table may as well be an edge list.
  if (document_ && format && (format != PartFormat::kTable || mode_ == Tab::kPartition)) {
    load_partition(path);
  } else {
    open(path);
  }
}

}  // namespace wavecut
