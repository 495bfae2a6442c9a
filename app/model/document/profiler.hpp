// What has been measured about the search on screen, and what is still to be.
#pragma once

#include "app/model/jobs/job_slot.hpp"
#include "engine/search/profile.hpp"

namespace wavecut {

struct PinnedRun {
  SearchSettings settings;
  BfsRun run;
  bool by_user = true;  // or else by tuning
};

class Profiler {
 public:
  // Keeps whatever also holds for the new search.
  void follow(std::shared_ptr<const Search> search);
  // Drops all measurements, so that they are taken again.
  void forget();

  // Measures the next thing that is missing. Empty if nothing is.
  [[nodiscard]] JobSlot::Job next_job(const std::shared_ptr<Engine>& engine);

  [[nodiscard]] const Profile& profile() const { return profile_; }
  // What the heat map shows and tuning goes by. Null until measured.
  [[nodiscard]] const CostSurvey* survey() const {
    return over_sample ? sample_.get() : profile_.costs.get();
  }

  // Keeps the run on screen, to lay later ones over.
  void pin(bool by_user = true) {
    pinned = {profile_.search->settings, profile_.search->run, by_user};
  }

  bool over_sample = false;  // or else over the search on screen alone
  std::optional<PinnedRun> pinned;

 private:
  Profile profile_;
  std::shared_ptr<const CostSurvey> sample_;
};

}  // namespace wavecut
