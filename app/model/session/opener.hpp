// Opens what the user names: a graph, a scene, a lesson or a partition. If a file is refused, it
// offers the options that would read it.
#pragma once

#include "app/model/session/lesson_player.hpp"
#include "app/model/storage/recent_files.hpp"

namespace wavecut {

// What is opened with a graph. The last file or field that is not empty chooses the tab.
struct Companions {
  std::string costs{};
  std::string result{};                // instead of those
  std::vector<std::string> sources{};  // of the result; by default those at level 0
  bool undirected = false;             // whether searches follow arcs both ways
  std::string partition{};
  std::string colour_field{};
};

// Each call starts a job. A failure shows as the error and changes nothing else.
class Opener {
 public:
  Opener(Document& document, Viewport& viewport, Loader& loader, UnsavedWork& unsaved,
         LessonPlayer& lessons, Messages& messages)
      : document_(document),
        viewport_(viewport),
        loader_(loader),
        unsaved_(unsaved),
        lessons_(lessons),
        messages_(messages) {}

  // `source` may also be a scene or a lesson.
  void open(const std::string& source, const ReadOptions& options = {},
            const Companions& companions = {});
  // The same, without asking about unsaved work.
  void load(const GraphSource& source, const Companions& companions = {});
  // Reads the open graph again with other weights, and keeps all work on it.
  void reweigh(const std::vector<WeightSource>& weights);
  // Of the open graph. It turns to the Partition tab.
  void open_partition(const std::filesystem::path& path);
  // Of the open graph.
  void open_beside(const Companions& companions);
  // A graph, or what goes with the open one if its name or its first lines say so.
  void open_any(const std::string& path);
  void start_tour();

  std::vector<GraphSource> recent = read_recent_files();

 private:
  JobSlot::Finish prepare_scene_or_lesson(const std::string& name, std::uint64_t seed,
                                          Progress& progress);
  void adopt_graph(Scene scene, const PreparedScene& prepared);
  void offer_remedies(const Refusal& refusal, const GraphSource& source,
                      const Companions& companions);

  Document& document_;
  Viewport& viewport_;
  Loader& loader_;
  UnsavedWork& unsaved_;
  LessonPlayer& lessons_;
  Messages& messages_;
};

}  // namespace wavecut
