// How the model opens what the user names, and what it offers if that is refused.
#include <algorithm>

#include "app/model/model.hpp"
#include "app/scene/library.hpp"
#include "core/io/partition_file.hpp"
#include "core/io/unpack.hpp"

namespace wavecut {

void Model::open(const std::string& source, const ReadOptions& options,
                 const std::string& part_file) {
  unless_unsaved([=, this] { load({source, options}, part_file); });
}

void Model::reopen_with(ReadSwitch option) {
  ReadOptions options = source_.options;
  options.*option = !(options.*option);
  open(source_.name, options);
}

void Model::offer_remedy(const Refusal& refusal, GraphSource source, const std::string& part_file) {
  error = refusal.what();
  if (std::exchange(source.options.*refusal.remedy, true) || source.name == kStandardInput) return;
  remedy = {std::ranges::find(kReadFlags, refusal.remedy, &ReadFlag::member)->title,
            [=, this] { open(source.name, source.options, part_file); }};
}

void Model::load(const GraphSource& source, const std::string& part_file) {
  clear_messages();
  const Work agreed = document_ ? work() : Work();  // to be lost
  Scene scene{.graph = source, .plan = {search_settings_.plan.rule}};
  start_loading([=, this,
                 read = std::make_shared<HeldGraph>()](Progress& progress) -> Worker::Finish {
    Worker::Finish finish;
    try {
      // Only once, even if the device fails: it may be a pipe.
      if (!read->graph && !names_scene_or_lesson(source))
        *read = read_held(source.name, source.options, progress);
      finish = names_scene_or_lesson(source)
                   ? load_scene_or_lesson(source.name, progress)
                   : [=, this, staging = stage_scene(device(), scene, progress, {.graph = *read})] {
                       adopt_graph(scene, staging);
                     };
    } catch (const Refusal& refusal) {
      return [=, this] { offer_remedy(refusal, source, part_file); };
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

void Model::open_any(const std::string& path) {
  if (rescue_) {
    rescue_->asked_meanwhile = [=, this] { open_any(path); };
    return;
  }
  const auto format = part_format_of(path);
  // A table may as well be an edge list.
  if (document_ && format && (format != PartFormat::kTable || mode_ == Mode::kPartition)) {
    load_partition(path);
  } else {
    open(path);
  }
}

}  // namespace wavecut
