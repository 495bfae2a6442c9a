// What the window shows and can be asked to do. It knows nothing of ImGui, and never waits.
#pragma once

#include <deque>

#include "app/model/inspector.hpp"
#include "app/model/profiler.hpp"
#include "app/model/recent_files.hpp"
#include "app/model/stage.hpp"
#include "app/model/timeline.hpp"
#include "app/model/worker.hpp"

namespace wavecut {

enum class Mode : std::uint8_t { kGraph, kBfs, kProfile, kPartition };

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

  // Each of these starts a job. A failure shows in `error` and changes nothing else.
  void open(const std::string& source, const ReadOptions& options = {},
            const std::string& part_file = {});
  // Reads the open graph again, with one option turned over.
  void reopen_with(ReadSwitch option);
  // A graph, or a partition of the open one if its name says so.
  void open_any(const std::string& path);
  void set_search(SearchSettings settings);
  // All calls of one drag pass the same `gesture`; others pass 0.
  void set_partition(const PartitionSettings& settings, double gesture = 0);
  void load_partition(const std::filesystem::path& path);
  // Without `values`, a spread that suits the graph.
  void start_sweep(Swept over, const std::vector<double>& values);
  // The first look at the partition makes one, and a look at the profile measures it.
  void set_mode(Mode mode);
  // A view that needs a partition makes one.
  void show_view(ViewKind kind, MatrixOrder order);
  void lay_out(const LayoutSettings& settings);
  // The controls take its settings, if it has any.
  void show_partition(const PartitionList::Entry& entry);
  // Overrules the direction of a level, or gives it back to the rule if it is overruled.
  void flip(std::size_t level);
  // Takes these thresholds, and releases all levels.
  void apply(const Rule& rule);
  // Applies the best thresholds. The run before is pinned, unless one already is.
  void tune();
  void measure_again();
  void score_again() { scoring_ = true; }
  // Saves wait their turn. `then` follows one that succeeds.
  void save(
      const std::filesystem::path& path, std::function<void()> write, Worker::Finish then = [] {});
  // Runs `action` at once, unless it would lose strokes; then it becomes the `question`.
  void unless_unsaved(std::function<void()> action, const PartitionEntry* only = nullptr);
  [[nodiscard]] bool saving() const { return !saves_.empty() || saver_.progress() != nullptr; }

  // The job that the user is waiting for, if any.
  [[nodiscard]] const Progress* busy() const;
  void cancel();
  void clear_messages();
  // Whether scoring was cancelled or has failed, and waits for `score_again`.
  [[nodiscard]] bool stalled() const { return !scoring_; }

  [[nodiscard]] Device& device() const { return device_; }
  [[nodiscard]] Mode mode() const { return mode_; }
  [[nodiscard]] bool shows_parts() const {
    return mode_ == Mode::kPartition && partition() != nullptr;
  }
  [[nodiscard]] bool uses(Tool tool) const { return shows_parts() && inspector_->tool == tool; }
  [[nodiscard]] bool shows_search() const {
    return mode_ == Mode::kBfs || mode_ == Mode::kProfile || uses(Tool::kScale);
  }
  // The run that is on screen, or null.
  [[nodiscard]] Timeline* running();
  [[nodiscard]] bool shows_work() const { return mode_ == Mode::kProfile && colour_by_work; }
  // Null until the first graph has opened. With a document come a stage, a search and an
  // inspector.
  [[nodiscard]] std::shared_ptr<const Document> document() const { return document_; }
  [[nodiscard]] const GraphSource& source() const { return source_; }
  [[nodiscard]] const std::shared_ptr<const Geometry>& geometry() const {
    return stage_->geometry();
  }
  [[nodiscard]] Stage& stage() { return *stage_; }
  [[nodiscard]] const Stage& stage() const { return *stage_; }
  [[nodiscard]] std::shared_ptr<const Spotlight> spotlight() const {
    return stage_->spotlight(shows_search() ? search().tree : nullptr);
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
  bool colour_by_work = true;
  std::string error;  // empty if there is none
  struct Remedy {
    const char* title;
    std::function<void()> apply;
  };
  std::optional<Remedy> remedy;  // for `error`
  std::vector<GraphSource> recent = read_recent_files();
  std::string saved;  // the last file written, until the user has been told

  struct Question {
    std::string unsaved;  // a partition's title
    std::function<void()> discard;
  };
  std::optional<Question> question;

 private:
  void load(const GraphSource& source, const std::string& part_file);
  void offer_remedy(const Refusal& refusal, GraphSource source, const std::string& part_file);
  void show(std::shared_ptr<const Search> search);
  void update_schedule();
  void stop_partitioning();
  [[nodiscard]] const std::shared_ptr<const DeviceWork>& work() const;
  // Goes back to the settings of the search on screen, and stops measuring.
  void abandon_search();
  // After a worker's job was cancelled or has failed, so that it is not simply started again.
  void give_up(const Worker& worker);
  void start_missing_jobs();
  // In the order in which the user waits for them.
  static auto workers(auto& model) {
    return std::array{&model.loader_,   &model.partitioner_, &model.searcher_, &model.scorer_,
                      &model.arranger_, &model.layouter_,    &model.sweeper_,  &model.saver_};
  }

  Device& device_;
  Mode mode_ = Mode::kBfs;
  GraphSource source_;
  std::shared_ptr<Document> document_;
  std::unique_ptr<Stage> stage_;
  unsigned layout_edits_ = 0;  // that the inspector knows of
  bool timed_beside_layout_ = false;
  SearchSettings search_settings_;
  bool measuring_ = true;  // false after Cancel or a failure, until the user asks for more
  std::vector<Direction> schedule_;
  PartitionSettings partition_settings_;
  double gesture_ = 0;          // of the partitioner's job
  Worker::Job next_partition_;  // that waits for it
  std::unique_ptr<Inspector> inspector_;
  bool scoring_ = true;  // as `measuring_`

  std::optional<std::pair<Tool, Scored>> slow_job_for_;  // of the scorer

  // The last one asked for; it takes a kernel to make.
  mutable std::shared_ptr<const DeviceWork> work_;

  std::deque<Worker::Job> saves_;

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
