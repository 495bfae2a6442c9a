#include "app/model/session/opener.hpp"

#include <fstream>

#include "app/model/lesson/library.hpp"
#include "app/model/session/captured_scene.hpp"
#include "core/io/costs_file.hpp"
#include "core/io/files/unpack.hpp"
#include "core/io/vertex_data/partition_file.hpp"
#include "core/io/vertex_data/tree_file.hpp"
#include "engine/fields/field.hpp"

namespace wavecut {
namespace {

// Only the start is read, since the window waits for this.
std::optional<Companions> as_search_file(const std::string& path) try {
  std::string start(4096, '\0');
  if (std::error_code absent; !std::filesystem::is_regular_file(path, absent)) return std::nullopt;
  std::ifstream in(path, std::ios::binary);
  start.resize(in.read(start.data(), std::ssize(start)).gcount());
  const TextFile file(FileBytes{path, path, nullptr, start});
  if (holds_costs(file)) return Companions{.costs = path};
  return holds_tree(file) ? std::optional(Companions{.result = path}) : std::nullopt;
} catch (const Error&) {
  return std::nullopt;  // it is not text
}

}  // namespace

void Opener::open(const std::string& source, const ReadOptions& options,
                  const Companions& companions) {
  unsaved_.unless_unsaved([=, this] { load({source, options}, companions); });
}

void Opener::load(const GraphSource& source, const Companions& companions) {
  messages_.clear();
  const UnsavedWork::Snapshot agreed = unsaved_.snapshot();  // to be lost
  const Scene scene{.graph = source,
                    .viewport = {viewport_.settings.tab},
                    .setup = {.ignore_direction = companions.undirected},
                    .plan = {document_.searcher.settings().plan.rule}};
  loader_.start([=, this, seed = lessons_.seed,
                 read = std::make_shared<HostGraph>()](Progress& progress) -> JobSlot::Finish {
    JobSlot::Finish finish;
    try {
      // Only once, even if the device fails: it may be a pipe.
      if (!read->graph && !names_scene_or_lesson(source))
        *read = read_host_graph(source.name, source.options, progress);
      finish = names_scene_or_lesson(source)
                   ? prepare_scene_or_lesson(source.name, seed, progress)
                   : [=, this,
                      prepared = prepare_scene(loader_.device(), scene, progress,
                                               {.graph = *read})] { adopt_graph(scene, prepared); };
    } catch (const Refusal& refusal) {
      return [=, this] { offer_remedies(refusal, source, companions); };
    }
    const auto take_over = [=, this] {
      finish();
      recent = add_recent_file(source);
      open_beside(companions);
      if ((companions.costs + companions.result + companions.partition + companions.colour_field)
              .empty() &&
          read->graph && !read->graph->own_partition.empty())
        open_partition(read->graph->own_partition);
    };
    return [=, this] {
      document_.engine() && unsaved_.snapshot() != agreed ? unsaved_.unless_unsaved(take_over)
                                                          : take_over();
    };
  });
}

JobSlot::Finish Opener::prepare_scene_or_lesson(const std::string& name, std::uint64_t seed,
                                                Progress& progress) {
  progress.begin("Reading");
  std::variant<Scene, Lesson> read = read_scene_or_lesson(name);
  if (auto* lesson = std::get_if<Lesson>(&read))
    return lessons_.prepare(std::make_shared<Lesson>(std::move(*lesson)), seed, progress);
  const auto scene = std::make_shared<Scene>(std::get<Scene>(std::move(read)));
  return [=, this, prepared = prepare_scene(loader_.device(), *scene, progress)] {
    lessons_.run.reset();
    loader_.adopt(*scene, prepared);
    // Saving must replace no file but a scene.
    std::error_code absent;
    unsaved_.keep(unsaved_.snapshot(),
                  scene->is_record || !std::filesystem::exists(name, absent) ? "" : name);
  };
}

// In the tab that the user is in by now.
void Opener::adopt_graph(Scene scene, const PreparedScene& prepared) {
  const ViewportSettings& now = viewport_.settings;
  scene.viewport = {.tab = now.tab, .profile = now.profile, .inside = now.inside};
  if (prepared.engine->graph().from_mesh) scene.viewport.partition_tab.workload = Workload::kSolver;
  scene.playback = {.play = now.tab != Tab::kInside, .speed = viewport_.search.timeline.speed};
  lessons_.run.reset();
  loader_.adopt(scene, prepared);
  unsaved_.keep(unsaved_.snapshot());
}

void Opener::offer_remedies(const Refusal& refusal, const GraphSource& source,
                            const Companions& companions) {
  messages_.error = refusal.what();
  messages_.retries.clear();
  for (const Remedy& remedy : refusal.remedies) {
    ReadOptions options = source.options;
    remedy.apply(options);
    if (options != source.options && source.name != kStandardInput)
      messages_.retries.push_back(
          {remedy.title, [=, this] { open(source.name, options, companions); }});
  }
}

void Opener::reweigh(const std::vector<WeightSource>& weights) {
  Scene scene = capture_scene(viewport_);
  scene.graph.options.vertex_weights = weights;
  scene.viewport.appearance = {};  // its fields may have come with the old weights
  for (ScenePartition& kept : scene.partitions) {
    kept.settings.reset();  // they would now make another partition
    kept.imbalances.resize(std::min<std::size_t>(kept.imbalances.size(), 1));
    std::vector<double>& targets = kept.outcome.partition.machine.targets;
    const std::vector<double> before = std::exchange(targets, {});
    for (std::size_t i = 0; i < before.size(); i += document_.graph().constraints)
      targets.insert(targets.end(), std::max<std::size_t>(weights.size(), 1), before[i]);
  }
  if (scene.viewport.partition_tab.tool == Tool::kWatch)
    scene.viewport.partition_tab.tool = Tool::kMake;
  loader_.show_scene(scene, [this, source = scene.graph, path = unsaved_.scene_path(),
                             unsaved = !unsaved_.description().empty()] {
    unsaved || !path.empty() ? unsaved_.keep_nothing(path) : unsaved_.keep(unsaved_.snapshot());
    recent = add_recent_file(source);
  });
}

void Opener::open_partition(const std::filesystem::path& path) {
  document_.partitions.load(path, [this](const PartitionEntry& entry) {
    if (!entry.runs.empty())
      viewport_.settings.partition_tab.show_measured(entry.runs.front()->workload);
  });
  viewport_.show_tab(Tab::kPartition);
}

void Opener::open_beside(const Companions& companions) {
  if (!companions.costs.empty()) {
    document_.searcher.open_costs(companions.costs);
    viewport_.show_tab(Tab::kProfile);
  }
  if (!companions.result.empty()) {
    document_.searcher.open_result(companions.result, companions.sources);
    viewport_.show_tab(Tab::kBfs);
  }
  if (!companions.partition.empty()) open_partition(companions.partition);
  if (!companions.colour_field.empty()) {
    find_vertex_field(companions.colour_field, &document_.graph());
    viewport_.settings.appearance.colour = companions.colour_field;
    viewport_.show_tab(Tab::kGraph);
  }
}

void Opener::open_any(const std::string& path) {
  if (loader_.held()) return loader_.put_off([=, this] { open_any(path); });
  if (const auto file = document_.engine() ? as_search_file(path) : std::nullopt)
    return open_beside(*file);
  const auto format = part_format_of(path);
  // A table may as well be an edge list.
  if (document_.engine() && format &&
      (format != PartFormat::kTable || viewport_.settings.tab == Tab::kPartition)) {
    open_partition(path);
  } else {
    open(path);
  }
}

void Opener::start_tour() {
  unsaved_.unless_unsaved([this] {
    load({kTour});
    lessons_.presenting = true;
  });
}

}  // namespace wavecut
