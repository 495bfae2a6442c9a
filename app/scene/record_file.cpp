#include "app/scene/record_file.hpp"

#include "app/scene/graph_file.hpp"

namespace wavecut {
namespace {

void bind_row(JsonBinder& binder, LevelRecord& row) {
  binder.check(binder.has("direction", true), "direction", R"(a row needs a "direction")");
  binder.choice("direction", row.direction, {"push", "pull"});
  binder.number("edges_examined", row.edges_examined, kAnyAmount);
  binder.number("ms", row.ms, kAnyAmount);
  binder.number("convert_ms", row.convert_ms, kAnyAmount);
}

void bind_record(JsonBinder& binder, Scene& scene, SearchRecord& record) {
  bind_record_head(binder, kRecordFormat, SearchRecord::kFormatVersion, scene.graph,
                   scene.checksum);
  binder.flag("undirected", scene.setup.ignore_direction);
  binder.list("rows", record.run.levels, bind_row);
  if (binder.reading()) {
    for (const LevelRecord& row : record.run.levels) record.run.ms += row.ms;
  }
  binder.number("ms", record.run.ms, kAnyAmount);
  std::vector<std::int32_t> levels(record.levels.begin(), record.levels.end());  // -1 is unreached
  binder.numbers("levels", levels, {-1, kMaxVertices});
  record.levels.assign(levels.begin(), levels.end());
}

}  // namespace

Scene read_record(const Json& object, const TextFile& file) {
  Scene scene{.file = file.path(), .is_record = true};
  const auto record = std::make_shared<SearchRecord>();
  JsonBinder::read(object, file, [&](JsonBinder& binder) { bind_record(binder, scene, *record); });
  locate_graph(scene.graph, file);
  scene.record = record;
  scene.playback.play = true;
  return scene;
}

void write_record(const std::filesystem::path& path, Scene scene) {
  SearchRecord record = *scene.record;
  write_beside_graph(path, scene.graph, false,
                     [&](JsonBinder& binder) { bind_record(binder, scene, record); });
}

}  // namespace wavecut
