#include "app/model/document/searcher.hpp"

namespace wavecut {

Searcher::Searcher(const std::shared_ptr<Engine>& engine, Jobs& jobs, Messages& messages)
    : engine_(engine),
      messages_(messages),
      slot_(jobs, JobKind::kSearch, [this] { return_to_result(); }) {}

void Searcher::show(SearchSettings settings, std::shared_ptr<const Search> search) {
  slot_.cancel();
  slot_.resume();
  settings_ = std::move(settings);
  if (search) {
    if (search->checked) checked_ = search->checked;
    profiler.follow(std::move(search));
  } else {
    forget_graph();
  }
  return_to_result();
}

void Searcher::return_to_result() {
  if (result()) settings_ = result()->settings;
  schedule_ = result() ? result()->run.schedule() : Schedule();
  ++revision_;
}

JobSlot::Job Searcher::search_job() {
  return [this, settings = settings_, engine = engine_, earlier = result(),
          check = checked_](Progress& progress) {
    auto found = std::make_shared<Search>(
        check && check->sources == settings.sources
            ? search_beside(*engine, check, settings, progress, earlier.get())
            : engine->search(settings, progress, earlier.get()));
    return [=, this] { show(settings, found); };
  };
}

void Searcher::search(SearchSettings settings) {
  messages_.clear();
  if (!settings.same_search(settings_)) settings.plan.forced.clear();
  settings_ = std::move(settings);
  // So that the picture follows a slider at once.
  if (result()) schedule_ = schedule_for(result()->run, settings_.plan);
  ++revision_;
  slot_.start(search_job());
}

void Searcher::open_result(const std::string& path, const std::vector<std::string>& sources) {
  messages_.clear();
  slot_.start([=, this, settings = settings_, engine = engine_](Progress& progress) mutable {
    progress.begin("Checking the result");
    auto check = std::make_shared<ResultCheck>(
        check_result_file(engine->graph(), path, settings.setup.ignore_direction, sources));
    settings.sources = check->sources;
    settings.plan.forced.clear();
    auto found = std::make_shared<Search>(search_beside(*engine, check, settings, progress));
    return [=, this] { show(found->settings, found); };
  });
}

void Searcher::open_costs(const std::string& path) {
  messages_.clear();
  slot_.start([=, this, settings = settings_, engine = engine_](Progress& progress) mutable {
    auto given =
        std::make_shared<GivenSurvey>(survey_given_costs(*engine, {path}, settings, progress));
    settings.sources = given->searches.front();
    return [=, this] {
      search(settings);
      profiler.given = given;
      profiler.uses_given = true;
    };
  });
}

void Searcher::flip(std::size_t level) {
  SearchSettings settings = settings_;
  auto& forced = settings.plan.forced;
  forced.resize(std::max(forced.size(), level + 1));
  if (forced[level]) {
    forced[level].reset();
  } else {
    forced[level] = schedule_[level] == Direction::kPush ? Direction::kPull : Direction::kPush;
  }
  search(std::move(settings));
}

void Searcher::apply(const Rule& rule) { search({settings_.sources, settings_.setup, {rule}}); }

void Searcher::tune() {
  const CostSurvey& survey = *profiler.survey();
  if (result()->settings.plan != Plan{survey.recommended()}) {
    profiler.pin_for_tuning();
    apply(survey.recommended());
  }
  messages_.notice = survey.advice();
}

void Searcher::measure_again() {
  profiler.forget();
  search(settings_);
}

void Searcher::search_if_missing() {
  if (!result()) slot_.start_if_idle([this] { return search_job(); });
}

void Searcher::profile_further() {
  if (result()) slot_.start_if_idle([this] { return profiler.next_job(engine_); });
}

}  // namespace wavecut
