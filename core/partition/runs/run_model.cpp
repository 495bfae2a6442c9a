#include "core/partition/runs/run_model.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <map>

namespace wavecut {
namespace {

// Of time against work, by least squares.
class WorkLine {
 public:
  void add(double work, double ms) {
    count_ += 1;
    work_ += work;
    ms_ += ms;
    squares_ += work * work;
    products_ += work * ms;
  }

  // Through the origin unless the work varies enough to tell a fixed time from a rate.
  [[nodiscard]] WorkRate rate(std::string device, Direction direction) const {
    constexpr double kLeastVariation = 0.1;
    constexpr double kShortestMs = 1e-6;
    const double variation = squares_ - work_ * work_ / count_;
    if (variation > kLeastVariation * squares_) {
      const double slope = (products_ - work_ * ms_ / count_) / variation;
      if (const double fixed_ms = (ms_ - slope * work_) / count_; slope > 0 && fixed_ms >= 0)
        return {std::move(device), direction, 1e3 * fixed_ms, 1e-3 / slope};
    }
    return {std::move(device), direction, 0, 1e-3 * work_ / std::max(ms_, kShortestMs)};
  }

 private:
  double count_ = 0;
  double work_ = 0;
  double ms_ = 0;
  double squares_ = 0;
  double products_ = 0;
};

std::vector<WorkRate> fit_rates(const RankRun& run) {
  std::map<std::pair<std::string_view, Direction>, WorkLine> lines;
  for (const RankLog& rank : run.ranks) {
    for (std::size_t i = 0; i < rank.steps.size(); ++i) {
      if (const RankStep& step = rank.steps[i]; step.work > 0)
        lines[{rank.device, run.direction(i)}].add(static_cast<double>(step.work), step.compute_ms);
    }
  }
  std::vector<WorkRate> rates;
  rates.reserve(lines.size());
  for (const auto& [kind, line] : lines)
    rates.push_back(line.rate(std::string(kind.first), kind.second));
  return rates;
}

// A solver's ranks wait only for their neighbours.
double rounds_of_sum(const RankRun& run, PartId ranks) {
  return run.workload == Workload::kSearch ? static_cast<double>(std::bit_width(ranks - 1)) : 0;
}

// The lower one, and at least `least`.
double median_above(std::vector<double> values, double least) {
  std::ranges::sort(values);
  return values.empty() ? least : std::max(least, values[(values.size() - 1) / 2]);
}

// A run's messages are too alike to tell latency from bandwidth. So the ring decides which of the
// two bounds a step, and that one has to explain what the step's computing leaves of its time.
Network fit_network(const RankRun& run, const RunTimes& measured) {
  struct Sample {
    double turns;  // messages, and rounds of the sum
    double bytes;
    double ms;
  };
  std::vector<double> latencies;
  std::vector<Sample> bulky;
  for (std::size_t i = 0; i < run.step_count(); ++i) {
    const RankStep& slowest = run.ranks[measured.steps[i].slowest].steps[i];
    const Sample sample{
        static_cast<double>(slowest.messages) + rounds_of_sum(run, run.rank_count()),
        static_cast<double>(slowest.bytes), measured.steps[i].ms - slowest.compute_ms};
    const double transfer_ms = run.ring.transfer_ms(sample.bytes);
    if (transfer_ms > sample.turns * run.ring.latency_us / 1e3) {
      bulky.push_back(sample);
    } else if (sample.turns > 0) {
      latencies.push_back(1e3 * (sample.ms - transfer_ms) / sample.turns);
    }
  }
  Network network{.latency_us = median_above(latencies, run.ring.latency_us)};
  std::vector<double> ns_a_byte(bulky.size());
  std::ranges::transform(bulky, ns_a_byte.begin(), [&](const Sample& sample) {
    return (1e6 * sample.ms - 1e3 * sample.turns * network.latency_us) / sample.bytes;
  });
  network.gigabytes_per_s = 1 / median_above(ns_a_byte, 1 / run.ring.gigabytes_per_s);
  RankStep all;
  for (const RankLog& rank : run.ranks) all += rank.total();
  if (all.work > 0 && all.compute_ms > 0)
    network.million_edges_per_s = 1e-3 * static_cast<double>(all.work) / all.compute_ms;
  return network;
}

// What becomes of each rank's counts when more ranks share the graph.
struct CountFactors {
  double work = 1;
  double messages = 1;
  double bytes = 1;
};

class HaloLaw {
 public:
  // The power law through the largest halo and that of a rank with one vertex, which is its degree.
  explicit HaloLaw(const RankRun& run) : run_(run) {
    for (const RankLog& rank : run.ranks) {
      halo_ = std::max(halo_, static_cast<double>(rank.ghosts));
      neighbours_ = std::max(neighbours_, static_cast<double>(rank.neighbours));
    }
    const auto vertices = static_cast<double>(run.vertices);
    const double degree = std::max(2 * static_cast<double>(run.edges) / vertices, 1.0);
    if (const double size = vertices / run.rank_count(); size >= 2)
      exponent_ = std::clamp(std::log(halo_ / degree) / std::log(size), 0.0, 1.0);
    scattered_ = neighbours_ + 1 == run.rank_count() && 2 * halo_ > vertices / run.rank_count();
  }

  [[nodiscard]] double exponent() const { return exponent_; }

  // A mesh's frontier is a surface too, so a search's busiest rank loses work as slowly as halo.
  [[nodiscard]] CountFactors at(PartId ranks) const {
    if (ranks == run_.rank_count()) return {};
    return {run_.workload == Workload::kSearch && !scattered_ ? surface(ranks) : volume(ranks),
            neighbours(ranks) / neighbours(run_.rank_count()), surface(ranks)};
  }

 private:
  [[nodiscard]] double volume(PartId ranks) const { return 1.0 * run_.rank_count() / ranks; }
  [[nodiscard]] double surface(PartId ranks) const { return std::pow(volume(ranks), exponent_); }

  // In d dimensions the exponent is 1 - 1/d, and a part has 2^(d+1) - 2 neighbours.
  [[nodiscard]] double neighbours(PartId ranks) const {
    const double possible = std::clamp(halo_ * surface(ranks), 1.0, ranks - 1.0);
    if (scattered_ || exponent_ == 1) return possible;
    return std::min(possible, std::max(neighbours_, std::exp2(1 + 1 / (1 - exponent_)) - 2));
  }

  const RankRun& run_;
  double halo_ = 1;
  double neighbours_ = 1;
  double exponent_ = 1;
  bool scattered_ = false;  // so that any ghost may belong to another rank
};

RunTimes model_times(const RankRun& run, const RunAnalysis& fit, PartId ranks,
                     CountFactors factors) {
  RunTimes times{std::vector<RunTimes::Step>(run.step_count()), 0, {}};
  RankStep all;
  for (PartId rank = 0; rank < run.rank_count(); ++rank) {
    std::array<const WorkRate*, 2> rates{};
    for (const WorkRate& rate : fit.rates) {
      if (rate.device == run.ranks[rank].device)
        rates.at(static_cast<std::size_t>(rate.direction)) = &rate;
    }
    for (std::size_t i = 0; i < run.step_count(); ++i) {
      const RankStep& counted = run.ranks[rank].steps[i];
      RankStep step{
          .send_ms = factors.messages * static_cast<double>(counted.messages) *
                         fit.network.latency_us / 1e3 +
                     fit.network.transfer_ms(factors.bytes * static_cast<double>(counted.bytes))};
      if (counted.work > 0) {
        const WorkRate& rate = *rates.at(static_cast<std::size_t>(run.direction(i)));
        step.compute_ms = (rate.fixed_us + factors.work * static_cast<double>(counted.work) /
                                               rate.million_edges_per_s) /
                          1e3;
      }
      all += step;
      if (step.busy_ms() > times.steps[i].ms) times.steps[i] = {step.busy_ms(), rank};
    }
  }
  for (RunTimes::Step& step : times.steps)
    step.ms += rounds_of_sum(run, ranks) * fit.network.latency_us / 1e3;
  times.sum_up(all, run.rank_count());
  return times;
}

}  // namespace

ScaledTime RunAnalysis::fastest() const {
  constexpr double kClearlySlower = 1.5;
  ScaledTime best = scaling.front();
  for (const ScaledTime point : scaling) {
    if (point.ms > kClearlySlower * best.ms) break;
    if (point.ms < best.ms) best = point;
  }
  return best;
}

RunAnalysis analyse(const RankRun& run) {
  RunAnalysis fit;
  fit.measured = measured_times(run);
  fit.network = fit_network(run, fit.measured);
  fit.rates = fit_rates(run);
  fit.modelled = model_times(run, fit, run.rank_count(), {});
  fit.scaling = {{run.rank_count(), fit.modelled.ms}};
  if (run.rank_count() == 1) return fit;
  const HaloLaw law(run);
  fit.halo_exponent = law.exponent();
  const auto most =
      static_cast<PartId>(std::min<std::uint64_t>(run.vertices, RunAnalysis::kMostRanks));
  for (PartId ranks = run.rank_count(); ranks < most;) {
    ranks = std::min(2 * ranks, most);
    fit.scaling.push_back({ranks, model_times(run, fit, ranks, law.at(ranks)).ms});
  }
  return fit;
}

}  // namespace wavecut
