#include "app/model/session/partition_output.hpp"

#include "core/io/vertex_data/partition_file.hpp"

namespace wavecut {

bool PartitionOutput::update() {
  try {
    writer_.collect();
  } catch (const std::exception& failure) {
    messages_.error = describe(failure);
  }
  if (writer_.busy()) return true;
  if (document_.engine() && !source_) source_ = document_.source().name;
  const PartitionList::Entry& entry = document_.partitions.list.current();
  if (!entry || document_.source().name != source_) return false;
  const std::pair now(entry, entry->strokes.revision());
  if (std::exchange(written_, now) == now) return false;
  writer_.start(
      [this, now, engine = document_.engine(), partition = entry->partition()](Progress&) {
        engine->host().protect_from(path_);
        write_partition(path_, partition, engine->graph());
        return [now] { now.first->saved_revision = now.second; };
      });
  return true;
}

}  // namespace wavecut
