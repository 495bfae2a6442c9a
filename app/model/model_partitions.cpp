// What the model is asked to do with partitions.
#include "app/model/model.hpp"

namespace wavecut {

PartitionSettings Model::fitted(PartitionSettings settings) const {
  // A small graph limits k only for as long as it is open.
  const VertexId n = document_->graph().vertex_count();
  settings.nodes = std::min(settings.nodes, n);
  settings.k = std::min(ceil_div(settings.k, settings.nodes), n / settings.nodes) * settings.nodes;
  if (refines(settings.method) && settings.start) {
    settings.k = settings.start->part_count;
    settings.nodes = settings.start->machine.nodes;
  }
  if (settings.shares.size() > settings.k) settings.shares.resize(settings.k);
  return pruned(std::move(settings));
}

void Model::set_partition(const PartitionSettings& settings, double gesture) {
  clear_messages();
  partition_settings_ = settings;
  scoring_ = true;
  if (const auto known = inspector_->list.find(fitted(settings)); known && gesture == 0) {
    stop_partitioning();
    return inspector_->list.show(known);
  }
  // A quick job may finish, or a steady drag would cancel them all and show nothing.
  constexpr double kQuickMs = 150;
  const Progress* before = partitioner_.progress();
  if (gesture == 0 || gesture != gesture_ || (before != nullptr && before->elapsed_ms() > kQuickMs))
    stop_partitioning();
  gesture_ = gesture;
  next_partition_ = inspector_->make(fitted(settings), gesture);
  start_missing_jobs();
}

void Model::stop_partitioning() {
  partitioner_.cancel();
  next_partition_ = {};
  part_file_.clear();
}

void Model::load_partition(const std::filesystem::path& path) {
  clear_messages();
  stop_partitioning();
  part_file_ = path;
  partitioner_.start([this, load = inspector_->load(path)](Progress& progress) {
    return [this, finish = load(progress)] {
      finish();
      part_file_.clear();
      // So that METIS's answer to the same question is one change away.
      partition_settings_.k = partition()->metrics.part_count();
      partition_settings_.nodes = 1;
      partition_settings_.hotspot.reset();
    };
  });
  set_mode(Tab::kPartition);
}

void Model::show_partition(const PartitionList::Entry& entry) {
  stop_partitioning();
  partition_settings_ = entry->settings.value_or(partition_settings_);
  inspector_->list.show(entry);
  scoring_ = true;
}

void Model::make_missing_partition() {
  if (!document_ || partition() || partitioner_.progress() != nullptr) return;
  if (mode_ == Tab::kPartition || stage_->view.needs_parts())
    partitioner_.start(inspector_->make(fitted(partition_settings_), 0));
}

void Model::start_sweep(Swept over, const std::vector<double>& values) {
  clear_messages();
  try {
    inspector_->sweep = plan_sweep(fitted(partition_settings_), over, values, document_->graph());
  } catch (const Error& failure) {
    error = failure.what();
    return;
  }
  inspector_->swept = 0;
  sweeper_.start(inspector_->next_sweep_point());
}

}  // namespace wavecut
