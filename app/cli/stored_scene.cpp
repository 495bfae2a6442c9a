#include "app/cli/stored_scene.hpp"

#include "app/cli/commands.hpp"
#include "app/model/lesson/library.hpp"
#include "app/model/session/prepared_scene.hpp"
#include "app/scene/scene_graph.hpp"
#include "core/text.hpp"

namespace wavecut {

NamedScene read_named_scene(const Options& options) {
  std::variant<Scene, Lesson> read = read_scene_or_lesson(options.graph);
  auto* lesson = std::get_if<Lesson>(&read);
  const std::size_t pages = lesson != nullptr ? lesson->pages.size() : 1;
  const std::size_t number = options.page.value_or(1);
  if (number > pages)
    throw Error("{}: there is no page {}; it has {}", options.graph, number,
                counted(pages, "page"));
  if (lesson == nullptr) return {std::get<Scene>(std::move(read))};
  const Page& page = lesson->pages[number - 1];
  if (!page.file_fault.empty()) throw Error("{}", page.file_fault);
  Scene scene = page.scene_for(options.lesson_seeds.front());
  return {std::move(scene), std::make_shared<Lesson>(std::move(*lesson)), number - 1};
}

std::optional<Scene> take_graph_from_scene(const Options& options) {
  if (!names_scene_or_lesson({options.graph, options.read})) {
    if (options.page || options.lesson_seeds.front() != 0)
      throw UsageError("only a lesson takes --page and --lesson-seed");
    return std::nullopt;
  }
  ReadOptions asked = options.read;
  asked.prefer_decomposed = false;
  asked.fields.clear();
  if (asked != ReadOptions()) throw UsageError("a scene itself says how its graph is read");
  Scene scene = read_named_scene(options).scene;
  check_outputs(options.outputs(), {options.graph});
  TerminalProgress progress;
  try {
    options.host_graph = read_graph_of(scene, progress);
  } catch (const Error& failure) {
    throw Error("{}: {}", options.graph, failure.what());
  }
  return scene;
}

Scored partition_of_scene(const Scene& scene, const std::shared_ptr<Engine>& engine) {
  if (scene.partitions.empty())
    throw Error("{}: the scene holds no partition; name a part file after it", scene.file);
  Scene alone = scene;
  alone.partitions = {scene.partitions[scene.chosen.current.value_or(scene.partitions.size() - 1)]};
  const std::optional<PartitionSettings>& recipe = alone.partitions[0].settings;
  TerminalProgress progress;
  return prepare_scene(engine->device(), alone, progress, {.engine = engine},
                       recipe && cuts_positions(*recipe))
      .partitions[0]
      .scored;
}

}  // namespace wavecut
