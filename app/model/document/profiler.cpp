#include "app/model/document/profiler.hpp"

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

JobSlot::Job Profiler::next_job(const std::shared_ptr<Engine>& engine) {
  const SearchSettings& settings = profile_.search->settings;
  if (!profile_.costs || survey() == nullptr) {
    return [this, engine, settings, sampling = profile_.costs != nullptr](Progress& progress) {
      const auto searches = sampling ? engine->sample_searches(kSampledSources)
                                     : std::vector<Sources>{settings.sources};
      auto costs =
          std::make_shared<CostSurvey>(engine->measure_costs(settings.setup, searches, progress));
      return [=, this] { (sampling ? sample_ : profile_.costs) = costs; };
    };
  }
  if (profile_.counters) return {};
  return [this, engine, settings](Progress& progress) {
    auto counters = std::make_shared<BfsCounters>(engine->count(settings, progress));
    return [=, this] { profile_.counters = counters; };
  };
}

}  // namespace wavecut
