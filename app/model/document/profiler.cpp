#include "app/model/document/profiler.hpp"

#include <algorithm>

namespace wavecut {

void Profiler::follow(std::shared_ptr<const Search> search) {
  const Search* before = profile_.search.get();
  if (before == nullptr || before->settings.setup != search->settings.setup) forget();
  if (before != nullptr && !before->settings.same_search(search->settings)) profile_.costs.reset();
  if (!profile_.costs || before->run.schedule() != search->run.schedule())
    profile_.counters.reset();
  profile_.search = std::move(search);
}

void Profiler::forget() {
  profile_.costs.reset();
  profile_.counters.reset();
  sample_.reset();
}

const CostTable* Profiler::given_table() const {
  if (!given || !uses_given) return nullptr;
  const Search& search = *profile_.search;
  for (std::size_t i = 0; i < given->searches.size(); ++i) {
    const CostTable& table = given->survey.tables[i];
    if (given->searches[i] == search.settings.sources &&
        table.shape.directed == search.run.directed)
      return &table;
  }
  return nullptr;
}

// With a copy of the run, so that the search's arrays can go.
ComparedRun Profiler::kept() const {
  return {profile_.search->settings, std::make_shared<BfsRun>(profile_.search->run),
          profile_.counters};
}

bool Profiler::can_pin() const {
  const auto on_screen = [&](const ComparedRun& other) {
    return other.settings == profile_.search->settings && other.run->ms == profile_.search->run.ms;
  };
  return pinned.size() < kMostPinned && std::ranges::none_of(pinned, on_screen);
}

void Profiler::pin() {
  pinned.push_back(kept());
  pinned_by_user_ = true;
}

void Profiler::pin_for_tuning() {
  if (!pinned_by_user_) pinned = {kept()};
}

void Profiler::unpin(std::size_t index) {
  pinned.erase(pinned.begin() + static_cast<std::ptrdiff_t>(index));
  pinned_by_user_ = pinned_by_user_ && !pinned.empty();
}

std::vector<ComparedRun> Profiler::compared() const {
  std::vector<ComparedRun> runs{
      {profile_.search->settings, {profile_.search, &profile_.search->run}, profile_.counters}};
  runs.insert(runs.end(), pinned.begin(), pinned.end());
  return runs;
}

JobSlot::Job Profiler::next_job(const std::shared_ptr<Engine>& engine) {
  const SearchSettings& settings = profile_.search->settings;
  if (!profile_.costs || survey() == nullptr) {
    return [this, engine, settings, sampling = profile_.costs != nullptr](Progress& progress) {
      const auto searches = sampling ? engine->sample_searches(kSampledSources)
                                     : std::vector<Sources>{settings.sources};
      auto costs =
          std::make_shared<CostSurvey>(engine->survey_costs(settings.setup, searches, progress));
      return [=, this] { (sampling ? sample_ : profile_.costs) = costs; };
    };
  }
  if (profile_.counters) return {};
  return [this, engine, settings](Progress& progress) {
    auto counters = std::make_shared<BfsCounters>(engine->count(settings, progress));
    return [=, this] {
      profile_.counters = counters;
      for (ComparedRun& run : pinned) {
        if (run.settings == settings) run.counters = counters;
      }
    };
  };
}

}  // namespace wavecut
