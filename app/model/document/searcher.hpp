// The document's search: what the user asks for, the last one that has finished, and its profile.
#pragma once

#include "app/model/document/profiler.hpp"
#include "app/model/jobs/jobs.hpp"

namespace wavecut {

class Searcher {
 public:
  Searcher(const std::shared_ptr<Engine>& engine, Jobs& jobs, Messages& messages);

  // Without a `search`, one is made only when it is asked for.
  void show(SearchSettings settings, std::shared_ptr<const Search> search);
  void forget_graph() {
    profiler = {};
    checked_.reset();
  }

  // Each of these starts a job. A failure changes nothing.
  void search(SearchSettings settings);
  // A user's own result or times. The search then starts from their sources.
  void open_result(const std::string& path, const std::vector<std::string>& sources = {});
  void open_costs(const std::string& path);
  // Overrules the direction of a level, or gives it back to the rule if it is overruled.
  void flip(std::size_t level);
  // Takes these thresholds, and releases all levels.
  void apply(const Rule& rule);
  // Applies the thresholds that the survey recommends, and says what they gain.
  void tune();
  void measure_again();
  // These two do nothing while it is busy or stopped.
  void search_if_missing();
  void profile_further();

  // Goes back to the settings of the result.
  void cancel() { show(settings_, result()); }
  void resume() { slot_.resume(); }
  [[nodiscard]] bool busy() const { return slot_.busy(); }
  [[nodiscard]] bool stopped() const { return slot_.stopped(); }

  // The newest, which the result may still be catching up with.
  [[nodiscard]] const SearchSettings& settings() const { return settings_; }
  // Null until the graph has been searched.
  [[nodiscard]] const std::shared_ptr<const Search>& result() const {
    return profiler.profile().search;
  }
  // The directions in the result's record or, while it catches up, those that the next will have.
  [[nodiscard]] const Schedule& schedule() const { return schedule_; }
  // Rises whenever either of those two changes.
  [[nodiscard]] std::uint64_t revision() const { return revision_; }

  Profiler profiler;

 private:
  [[nodiscard]] JobSlot::Job search_job();
  void return_to_result();

  const std::shared_ptr<Engine>& engine_;
  Messages& messages_;
  SearchSettings settings_;
  Schedule schedule_;
  std::shared_ptr<const ResultCheck>
      checked_;  // the user's result, for any search from its sources
  std::uint64_t revision_ = 0;
  JobSlot slot_;
};

}  // namespace wavecut
