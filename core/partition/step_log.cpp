#include "core/partition/step_log.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "core/text.hpp"

namespace wavecut {
namespace {

std::string effect_of(Gain gain) {
  if (gain == 0) return "leaves the cut as it was";
  return fmt::format("{} the cut by {}", gain > 0 ? "lowers" : "raises", grouped(std::abs(gain)));
}

}  // namespace

StepRecorder::StepRecorder(const WeightedGraph& graph, const Quotas& quotas, StepLog* log)
    : graph_(graph), quotas_(quotas), log_(log) {
  if (log == nullptr) return;
  *log = {};
  parts_.assign(graph.vertex_count(), quotas.part_count());
  weights_.assign(quotas.part_count(), 0);
  weights_.push_back(graph.total_weight());
}

void StepRecorder::move(VertexId v, PartId to) {
  if (!recording() || parts_[v] == to) return;
  const PartId none = quotas_.part_count();
  const PartId from = std::exchange(parts_[v], to);
  for (const auto [u, weight] : graph_.neighbours(v)) {
    if (parts_[u] == none) continue;
    if (from != none && parts_[u] != from) cut_ -= weight;
    if (to != none && parts_[u] != to) cut_ += weight;
  }
  weights_[from] -= graph_.weights[v];
  weights_[to] += graph_.weights[v];
  moves_.push_back({v, to});
}

void StepRecorder::move_all(std::span<const PartId> parts) {
  for (VertexId v = 0; v < parts.size() && recording(); ++v) move(v, parts[v]);
}

PartitionStep& StepRecorder::step(StepKind kind, std::string caption) {
  return log_->steps.emplace_back(kind, std::move(caption), cut_,
                                  weights_.back() == 0 ? quotas_.balance(weights_) : 0,
                                  std::exchange(moves_, {}), log_->lines.size());
}

void StepRecorder::record(const Pass& pass) {
  constexpr std::size_t kToldInFull = 3;
  constexpr std::size_t kToldBriefly = 24;
  const std::size_t strides = pass.gains.size() - 1;
  if (!recording() || strides == 0) return;
  const std::size_t kept_moves = pass.kept * pass.stride;
  if (++passes_ > kToldBriefly) {
    for (const Move made : std::span(pass.moves).first(kept_moves)) move(made.vertex, made.to);
    return;
  }

  log_->passes.push_back(pass);
  const auto pass_step = [&](StepKind kind, std::size_t made, const std::string& words) {
    const auto [a, b] = pass.between;
    const std::string where =
        a == kNoPart || quotas_.part_count() == 2 ? "" : fmt::format(", parts {} and {}", a, b);
    PartitionStep& told = step(kind, fmt::format("Pass {}{}: {}", passes_, where, words));
    told.pass = log_->passes.size() - 1;
    told.strides = made;
  };
  const std::string_view noun = pass.stride == 1 ? "move" : "swap";
  const std::size_t steps = std::min<std::size_t>(strides, passes_ <= kToldInFull ? 48 : 4);
  std::vector<Move> undo;
  for (std::size_t i = 1, made = 0; i <= steps; ++i) {
    const std::size_t before = std::exchange(made, strides * i / steps);
    for (const Move next :
         std::span(pass.moves).subspan(before * pass.stride, (made - before) * pass.stride)) {
      undo.push_back({next.vertex, parts_[next.vertex]});
      move(next.vertex, next.to);
    }
    pass_step(
        pass.stride == 1 ? StepKind::kMove : StepKind::kSwap, made,
        fmt::format("{} {}. What has moved is locked.",
                    made - before == 1 ? fmt::format("the best {} that is left", noun)
                                       : fmt::format("a run of {}", counted(made - before, noun)),
                    effect_of(pass.gains[made] - pass.gains[before])));
  }
  for (const Move back : std::span(undo).subspan(kept_moves)) move(back.vertex, back.to);
  pass_step(StepKind::kRollBack, pass.kept,
            pass.kept == 0
                ? fmt::format("no prefix gains anything, so every {} is undone.", noun)
                : fmt::format("back to the best prefix, {} of {}, which {}.", grouped(pass.kept),
                              counted(strides, noun), effect_of(pass.gains[pass.kept])));
}

}  // namespace wavecut
