#include "app/model/document/sweep_runner.hpp"

namespace wavecut {

SweepRunner::SweepRunner(const std::shared_ptr<Engine>& engine, Jobs& jobs, Messages& messages)
    : engine_(engine),
      messages_(messages),
      slot_(jobs, JobKind::kSweep, [this] { drop_the_rest(); }) {}

void SweepRunner::start(const PartitionSettings& settings, Swept over,
                        const std::vector<double>& values, Placed layout) try {
  messages_.clear();
  show({plan_sweep(settings, over, values, engine_->graph()), 0, std::move(layout)});
  update();
} catch (const Error& failure) {
  messages_.error = failure.what();
}

void SweepRunner::show(SweepProgress progress) {
  slot_.cancel();
  slot_.resume();
  progress_ = std::move(progress);
}

void SweepRunner::update() {
  if (!progress_.sweep || progress_.done == progress_.sweep->points.size()) return;
  SweepPoint* point = &progress_.sweep->points[progress_.done];
  slot_.start_if_idle([&] {
    return [this, point, engine = engine_, asked = *point,
            layout = progress_.layout](Progress& progress) {
      return [this, point, tried = try_point(*engine, asked, progress, layout)] {
        *point = tried;
        ++progress_.done;
      };
    };
  });
}

void SweepRunner::drop_the_rest() {
  if (progress_.sweep) progress_.sweep->points.resize(progress_.done);
}

}  // namespace wavecut
