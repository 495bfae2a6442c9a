#include "core/partition/classic/classic.hpp"

#include <cassert>
#include <cmath>

#include "core/partition/classic/gains.hpp"
#include "core/partition/classic/task.hpp"
#include "core/text.hpp"

namespace wavecut {
namespace {

Assignment run(const PartitionTask& task, std::span<const Vec3> points,
               const PartitionSettings& settings, std::optional<Spectrum>& spectrum) {
  if (refines(settings.method)) task.recorder.move_all(settings.start->parts);
  if (task.recorder.recording()) {
    task.recorder.step(StepKind::kStart, refines(settings.method) ? "The partition to improve."
                                                                  : "No vertex has a part yet.");
  }
  switch (settings.method) {
    case Method::kBlocks:
      return split_in_blocks(task);
    case Method::kRandom:
      return split_at_random(task);
    case Method::kRcb:
      return bisect_by_position(task, points, Axis::kLongestSide);
    case Method::kInertial:
      return bisect_by_position(task, points, Axis::kInertial);
    case Method::kHilbert:
      return split_along_curve(task, points, Curve::kHilbert);
    case Method::kMorton:
      return split_along_curve(task, points, Curve::kMorton);
    case Method::kGreedy:
      return grow_greedily(task);
    case Method::kSpectral:
      return bisect_spectrally(task, Threshold::kMedian, spectrum);
    case Method::kSpectralSweep:
      return bisect_spectrally(task, Threshold::kSweep, spectrum);
    case Method::kKl:
      return refine_by_swaps(task, settings.start->parts);
    case Method::kFm:
      return refine_by_moves(task, settings.start->parts);
    default:
      assert(settings.method == Method::kDiffusion);
      return diffuse_load(task, settings.start->parts);
  }
}

}  // namespace

void refuse_if_slow(std::string_view method, double work, double most, std::string_view advice) {
  if (work <= most) return;
  throw Error("{} is too slow for this graph: it would take roughly {}; {}", method,
              counted(std::llround(two_digits(work / most)), "minute"), advice);
}

PartitionOutcome partition_classically(const Graph& graph, std::span<const Vec3> points,
                                       const PartitionSettings& settings, Progress& progress,
                                       StepLog* log) {
  PartitionOutcome outcome{{settings.k, {}, machine_for(settings, graph)}};
  progress.begin("Partitioning");
  const Stopwatch watch;
  const WeightedGraph weighted = with_weights(graph);
  const Quotas quotas = share_out(weighted.total_weight(), settings.k, outcome.partition.machine,
                                  imbalance_goals(settings, graph)[0]);
  const auto attempt = [&](std::int32_t number, StepLog* log) {
    StepRecorder recorder(weighted, quotas, log);
    const std::uint64_t seed = std::uint64_t{0} + settings.seed + number;
    Assignment parts =
        run({weighted, quotas, seed, progress, recorder}, points, settings, outcome.spectrum);
    if (log == nullptr) return parts;
    recorder.move_all(parts);
    PartitionStep& last = recorder.step(StepKind::kResult, "The result.");
    last.curve = log->curve.size() + log->curve_vertices.size();
    return parts;
  };

  std::int32_t best = 0;
  std::pair<WeightSum, WeightSum> lowest{};
  const bool tries = info_of(settings.method).seeded && settings.tries > 1;
  for (std::int32_t number = 0; tries && number < settings.tries; ++number) {
    const Gains state(weighted, quotas, attempt(number, nullptr));
    if (const std::pair merit{state.excess(), state.cut()}; number == 0 || merit < lowest) {
      lowest = merit;
      best = number;
    }
  }
  outcome.partition.parts = attempt(best, log);
  outcome.ms = watch.ms();
  if (settings.method == Method::kDiffusion && outcome.partition.parts == settings.start->parts) {
    outcome.warnings.emplace_back(
        "diffusion moved nothing: it only takes load off parts that are over their limit");
  }
  return outcome;
}

}  // namespace wavecut
