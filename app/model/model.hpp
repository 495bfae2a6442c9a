// What the window shows and can be asked to do. It knows nothing of ImGui, and never waits.
#pragma once

#include <deque>

#include "app/model/inspector.hpp"
#include "app/model/profiler.hpp"
#include "app/model/recent_files.hpp"
#include "app/model/sketch_history.hpp"
#include "app/model/stage.hpp"
#include "app/model/timeline.hpp"
#include "app/model/worker.hpp"
#include "app/scene/lesson.hpp"
#include "app/scene/staging.hpp"
#include "kernels/device/fallback.hpp"

namespace wavecut {

// What the user has made that a scene would keep; equal if nothing has changed.
struct Work {
  std::shared_ptr<const Sketch> sketch;
  Placed dragged;
  LayoutSettings layout;
  SearchSettings search;
  std::vector<std::pair<PartitionList::Entry, std::uint64_t>> partitions;  // with their revisions

  friend bool operator==(const Work&, const Work&) = default;
};

struct LessonRun {
  std::shared_ptr<const Lesson> lesson;
  std::size_t shown = 0;
  std::size_t wanted = 0;
  double seconds = 0;  // that the page has been shown

  [[nodiscard]] const Page& page() const { return lesson->pages[shown]; }
};

// What is known of one vertex.
struct VertexFacts {
  VertexId vertex = kNoVertex;
  Level level = kUnreached;
  VertexId parent = kNoVertex;
  PartId part = kNoPart;
  std::optional<std::uint32_t> work{};  // while that is what colours show
};

class Model {
 public:
  // `wake` is called from other threads when `update` has something to do.
  Model(Device& device, const std::function<void()>& wake);

  // Takes in finished jobs, and moves the timeline on.
  void update(double elapsed_seconds);

  // Waits for all jobs and moves to end, as a command does. Throws what `error` would show.
  void finish();

  // Each of these starts a job. A failure shows in `error` and changes nothing else.
  // `source` may also be a scene or a lesson.
  void open(const std::string& source, const ReadOptions& options = {},
            const std::string& part_file = {});
  // These two do not ask about unsaved work. `then` follows if it succeeds.
  void load(const GraphSource& source, const std::string& part_file = {});
  void show_scene(Scene scene, Worker::Finish then);
  void turn_to(std::size_t page);
  void save_scene(const std::filesystem::path& path, Worker::Finish then = [] {});
  // A graph, or a partition of the open one if its name says so.
  void open_any(const std::string& path);
  void set_search(SearchSettings settings);
  // All calls of one drag pass the same `gesture`; others pass 0.
  void set_partition(const PartitionSettings& settings, double gesture = 0);
  void load_partition(const std::filesystem::path& path);
  // Without `values`, a spread that suits the graph.
  void start_sweep(Swept over, const std::vector<double>& values);
  // The first look at the partition makes one, and a look at the profile measures it.
  void set_mode(Tab mode);
  // A view that needs a partition makes one.
  void show_view(ViewKind kind, MatrixOrder order);
  void lay_out(const LayoutSettings& settings);
  // The controls take its settings, if it has any.
  void show_partition(const PartitionList::Entry& entry);
  // Overrules the direction of a level, or gives it back to the rule if it is overruled.
  void flip(std::size_t level);
  // Takes these thresholds, and releases all levels.
  void apply(const Rule& rule);
  // Applies the best thresholds. The run before is pinned, unless the user has pinned one.
  void tune();
  void measure_again();
  void score_again() { scoring_ = true; }
  // Saves wait their turn. `then` follows one that succeeds.
  void save(
      const std::filesystem::path& path, std::function<void()> write, Worker::Finish then = [] {});
  // Runs `action` at once, unless it would lose strokes; then it becomes the `question`.
  void unless_painted(std::function<void()> action, const PartitionEntry* only = nullptr);
  // The same for all unsaved work.
  void unless_unsaved(std::function<void()> action);
  // Shows a scene that has been staged.
  void adopt(const Scene& scene, Staging staging);
  // These three need a document. The scene has no checksum yet.
  [[nodiscard]] Scene scene() const;
  [[nodiscard]] Work work() const;
  // That much is now kept in the scene at `path`, or needs no keeping if that is empty.
  void keep(const Work& kept, const std::filesystem::path& path);
  // All that is on screen counts as unsaved.
  void keep_nothing() {
    kept_.reset();
    scene_path_.clear();
  }
  // What would be lost, in a few words; empty if nothing would.
  [[nodiscard]] std::string unsaved() const;
  [[nodiscard]] const std::filesystem::path& scene_path() const { return scene_path_; }
  [[nodiscard]] bool saving() const { return !saves_.empty() || saver_.progress() != nullptr; }

  // The job that the user is waiting for, if any.
  [[nodiscard]] const Progress* busy() const;
  void cancel();
  void clear_messages();
  // Whether scoring was cancelled or has failed, and waits for `score_again`.
  [[nodiscard]] bool stalled() const { return !scoring_; }

  // For what is thrown outside its jobs. The next `update` gets round a fault of the device: it
  // lets the document go, and stages it again as it was, perhaps on the CPU.
  void fail(const std::exception& failure);
  // Counts those times, after each of which nothing may be kept on the device.
  [[nodiscard]] unsigned rescues() const { return rescues_; }

  [[nodiscard]] Device& device() const { return fallback_.device(); }
  [[nodiscard]] Tab mode() const { return mode_; }
  [[nodiscard]] bool shows_parts() const {
    return mode_ == Tab::kPartition && partition() != nullptr;
  }
  [[nodiscard]] bool uses(Tool tool) const { return shows_parts() && inspector_->tool == tool; }
  [[nodiscard]] bool shows_search() const {
    return mode_ == Tab::kBfs || mode_ == Tab::kProfile || uses(Tool::kScale);
  }
  [[nodiscard]] bool shows_walk() const { return mode_ == Tab::kInside && inside.ready(); }
  [[nodiscard]] bool uses(InsideTool tool) const { return shows_walk() && inside.tool() == tool; }
  // What the result on screen rests on, and the assumptions that could change it.
  [[nodiscard]] Uses result_uses() const;
  [[nodiscard]] std::vector<std::string> search_warnings() const;
  [[nodiscard]] std::vector<std::string> warnings() const;
  // What the step on screen does, if it is told in words.
  [[nodiscard]] std::string sentence() const;
  // The run that is on screen, or null.
  [[nodiscard]] Timeline* running();
  [[nodiscard]] bool shows_work() const { return mode_ == Tab::kProfile && colour_by_work; }
  // Null until the first graph has opened, and while it is being rescued. With a document come a
  // stage, a search and an inspector.
  [[nodiscard]] std::shared_ptr<const Document> document() const { return document_; }
  [[nodiscard]] const GraphSource& source() const { return source_; }
  [[nodiscard]] const std::shared_ptr<const Geometry>& geometry() const {
    return stage_->geometry();
  }
  [[nodiscard]] Stage& stage() { return *stage_; }
  [[nodiscard]] const Stage& stage() const { return *stage_; }
  [[nodiscard]] std::shared_ptr<const Neighbourhood> neighbourhood() const {
    return stage_->neighbourhood(shows_search() ? search().tree : nullptr);
  }
  [[nodiscard]] const Search& search() const { return *profiler.profile().search; }
  [[nodiscard]] Inspector& inspector() { return *inspector_; }
  [[nodiscard]] const Inspector& inspector() const { return *inspector_; }
  [[nodiscard]] Scored partition() const { return inspector_ ? inspector_->current() : nullptr; }

  // The newest settings, which the results may still be catching up with.
  [[nodiscard]] const SearchSettings& search_settings() const { return search_settings_; }
  [[nodiscard]] const PartitionSettings& partition_settings() const { return partition_settings_; }
  // With a k that the graph and the nodes allow, and only what the method takes.
  [[nodiscard]] PartitionSettings fitted(PartitionSettings settings) const;
  // The direction of each level. It follows the rule at once.
  [[nodiscard]] const std::vector<Direction>& schedule() const { return schedule_; }

  [[nodiscard]] Picture picture(const View& view, Side side = Side::kCurrent) const;
  [[nodiscard]] VertexFacts facts(VertexId vertex) const;

  Timeline timeline;
  Profiler profiler;
  Inside inside;
  SketchHistory sketches;
  std::optional<Camera> camera;  // without one, it follows the whole graph
  std::optional<LessonRun> lesson;
  bool presenting = false;
  bool colour_by_work = true;
  bool measures_orders = true;  // which can take minutes, and only a window can cancel
  std::string error;            // empty if there is none
  struct Retry {
    std::string title;
    std::function<void()> apply;
  };
  std::vector<Retry> retries;  // that would get round `error`
  std::vector<GraphSource> recent = read_recent_files();
  std::string notice;  // that a file was saved, or what a fault has led to; until it is dismissed

  struct Question {
    std::string unsaved;
    std::function<void()> discard;
  };
  std::optional<Question> question;

 private:
  static constexpr const char* kNotSaved =
      "The device failed, and the file was not saved. Save it again.";

  Worker::Finish load_scene_or_lesson(const std::string& name, Progress& progress);
  // In the tab that the user is in by now.
  void adopt_graph(Scene scene, const Staging& staging);
  void adopt_inspector(const Scene& scene, std::vector<PartitionEntry> partitions);
  void follow_cue();
  void advance_tour(double elapsed_seconds);
  void follow_jobs(double elapsed_seconds);
  [[nodiscard]] Scene scene_without_positions() const;
  void start_loading(const Worker::Job& job);
  void mirror_layout();
  void rescue(const DeviceFault& fault);
  void restage();
  void make_missing_partition();
  void offer_remedies(const Refusal& refusal, const GraphSource& source,
                      const std::string& part_file);
  void show(std::shared_ptr<const Search> search);
  void update_schedule();
  void stop_partitioning();
  [[nodiscard]] const std::shared_ptr<const DeviceWork>& work_on_level() const;
  // Goes back to the settings of the search on screen, and stops measuring.
  void abandon_search();
  // After a worker's job was cancelled or has failed, so that it is not simply started again.
  void give_up(const Worker& worker);
  void start_missing_jobs();
  void start_next_save();
  // In the order in which the user waits for them.
  static auto workers(auto& model) {
    return std::array{&model.rescuer_,  &model.loader_,  &model.partitioner_,
                      &model.searcher_, &model.scorer_,  &model.arranger_,
                      &model.layouter_, &model.sweeper_, &model.saver_};
  }

  Fallback fallback_;
  Tab mode_ = Tab::kBfs;
  GraphSource source_;
  std::shared_ptr<Document> document_;
  std::unique_ptr<Stage> stage_;
  unsigned stage_scene_ = 0;          // that the camera knows of
  bool camera_is_set_ = false;        // by a scene, so that its view must not move it
  std::optional<PlaybackStart> cue_;  // that waits for its timeline
  std::filesystem::path scene_path_;
  std::optional<Work> kept_ = Work();
  unsigned layout_edits_ = 0;  // that the inspector knows of
  bool timed_beside_layout_ = false;
  SearchSettings search_settings_;
  bool measuring_ = true;  // false after Cancel or a failure, until the user asks for more
  std::vector<Direction> schedule_;
  PartitionSettings partition_settings_;
  double gesture_ = 0;               // of the partitioner's job
  Worker::Job next_partition_;       // that waits for it
  std::filesystem::path part_file_;  // if its job is to read one
  std::unique_ptr<Inspector> inspector_;
  bool scoring_ = true;  // as `measuring_`

  std::optional<std::pair<Tool, Scored>> slow_job_for_;  // of the scorer

  // The last one asked for; it takes a kernel to make.
  mutable std::shared_ptr<const DeviceWork> work_;

  std::deque<Worker::Job> saves_;

  // All that the document's device held, and what was under way, until it is staged again.
  struct Rescue {
    Scene scene;
    HostGraph graph;
    std::function<void()> restore;
    std::function<void()> asked_meanwhile{};
  };
  std::optional<DeviceFault> fault_;
  const Worker* failed_ = nullptr;  // whose job met it
  std::shared_ptr<Rescue> rescue_;
  unsigned rescues_ = 0;
  std::size_t notes_told_ = 0;
  Worker::Job loading_;  // the loader's, while it has not succeeded
  // The last settled layout, on the host.
  std::weak_ptr<const Placement> mirrored_;
  std::pair<LayoutSettings, StoredLayout> mirror_;

  Worker rescuer_;
  Worker mirrorer_;  // nobody waits for it
  Worker loader_;
  Worker searcher_;
  Worker partitioner_;
  Worker scorer_;
  Worker sweeper_;
  Worker layouter_;
  Worker arranger_;
  Worker saver_;
};

}  // namespace wavecut
