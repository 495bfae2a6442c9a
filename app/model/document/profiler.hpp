// What has been measured about the search on screen, and what is still to be.
#pragma once

#include "app/model/jobs/job_slot.hpp"
#include "engine/search/compared_run.hpp"
#include "engine/search/given.hpp"
#include "engine/search/profile.hpp"

namespace wavecut {

class Profiler {
 public:
  static constexpr std::size_t kMostPinned = 4;

  // Keeps whatever also holds for the new search.
  void follow(std::shared_ptr<const Search> search);
  // Drops all measurements, so that they are taken again.
  void forget();

  // Measures the next thing that is missing. Empty if nothing is.
  [[nodiscard]] JobSlot::Job next_job(const std::shared_ptr<Engine>& engine);

  [[nodiscard]] const Profile& profile() const { return profile_; }
  // What the heat map shows and tuning goes by. Null until measured.
  [[nodiscard]] const CostSurvey* survey() const {
    if (given && uses_given) return &given->survey;
    return over_sample ? sample_.get() : profile_.costs.get();
  }
  // The user's times for the search on screen, if those are in use.
  [[nodiscard]] const CostTable* given_table() const;

  // Keeps the run on screen, to lay later ones over.
  void pin();
  // The same before tuning, unless the user has pinned runs. It replaces what tuning pinned before.
  void pin_for_tuning();
  [[nodiscard]] bool can_pin() const;
  void unpin(std::size_t index);
  // The run on screen, and then the pinned ones.
  [[nodiscard]] std::vector<ComparedRun> compared() const;

  bool over_sample = false;                  // or else over the search on screen alone
  std::shared_ptr<const GivenSurvey> given;  // the user's own times
  bool uses_given = false;
  std::vector<ComparedRun> pinned;

 private:
  [[nodiscard]] ComparedRun kept() const;

  bool pinned_by_user_ = false;
  Profile profile_;
  std::shared_ptr<const CostSurvey> sample_;
};

}  // namespace wavecut
