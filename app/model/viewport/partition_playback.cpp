#include "app/model/viewport/partition_playback.hpp"

#include <numeric>

#include "core/partition/classic/gains.hpp"
#include "kernels/draw/part_geometry.hpp"
#include "kernels/partition/changes.hpp"

namespace wavecut {
namespace {

// The others change whole regions at once, or nothing.
bool flashes(StepKind kind) {
  return kind == StepKind::kRefine || kind == StepKind::kRepair ||
         (kind >= StepKind::kAssign && kind <= StepKind::kFlow && kind != StepKind::kLanczos);
}

PassState state_of(const PartitionRecord& record, const PartitionStep& step, const Pass& pass,
                   std::vector<PartId> parts) {
  const std::size_t n = parts.size();
  PassState state{std::vector<std::optional<Gain>>(n), std::vector(n, kOutside), {}};
  if (step.kind != StepKind::kRollBack)
    state.locked = static_cast<VertexId>(step.strides * pass.stride);
  for (const Move move : std::span(pass.moves).first(state.locked)) state.locks[move.vertex] = 0;
  const Quotas quotas = share_out(n, record.k, {}, 0);
  Gains gains(record.graph, quotas, std::move(parts));
  const auto [a, b] = pass.between;
  for (VertexId v = 0; v < n; ++v) {
    const PartId own = gains.parts()[v];
    if (state.locks[v] == 0 || (a != kNoPart && own != a && own != b)) continue;
    const Gains::Best best =
        a == kNoPart ? gains.best_move(v) : Gains::Best{a + b - own, gains.toward(v, a + b - own)};
    if (best.to == kNoPart) continue;
    state.gains[v] = best.gain;
    ++state.buckets[best.gain];
  }
  return state;
}

}  // namespace

Timeline::Step look_of(StepKind kind) {
  constexpr std::uint32_t kPlainStep = 0x8E97AD;
  constexpr std::uint32_t kPlace = 0xB59CFF;
  constexpr std::uint32_t kImprove = 0x5FD9B4;
  constexpr std::uint32_t kUndo = 0xFF8A80;
  constexpr std::array<std::pair<std::string_view, std::uint32_t>, 14> kLooks{{
      {"start", kPlainStep},
      {"merge", kPlace},
      {"split", 0xF2D14B},
      {"project", kPlace},
      {"refine", kImprove},
      {"repair", kUndo},
      {"assign", kPlace},
      {"grow", kPlace},
      {"Lanczos", kPlace},
      {"move", kImprove},
      {"swap", kImprove},
      {"roll back", kUndo},
      {"flow", kImprove},
      {"result", kPlainStep},
  }};
  const auto& [label, colour] = kLooks[static_cast<std::size_t>(kind)];
  return {label, rgb(colour)};
}

PartitionPlayback::PartitionPlayback(std::shared_ptr<const PartitionRecord> record, Shape geometry,
                                     const std::vector<Colour>& colours)
    : record_(std::move(record)), geometry_(std::move(geometry)) {
  std::vector<Tint> tints;
  tints.reserve(colours.size() + 1);
  for (const Colour colour : colours) tints.push_back({colour, 1});
  tints.push_back({rgb(record_->levels.empty() ? palette::kUnvisited : palette::kPlain), 1});
  tints_ = std::make_shared<DeviceArray<Tint>>(geometry_->device(), tints);

  timeline.set_steps("step", record_->log.steps.size(), [this](std::size_t i) {
    const PartitionStep& recorded = record_->log.steps[i];
    Timeline::Step shown = look_of(recorded.kind);
    shown.sentence = recorded.caption;
    return shown;
  });
  timeline.play();
}

VertexId PartitionPlayback::vertex_count() const {
  return static_cast<VertexId>(geometry_->positions.size());
}

const PassState* PartitionPlayback::pass() const {
  const std::optional<std::size_t> which = step().pass;
  if (!which) return nullptr;
  return &pass_.get(timeline.step(), [&] {
    return state_of(*record_, step(), record_->log.passes[*which],
                    record_->replay(timeline.step(), vertex_count()));
  });
}

const PartitionPlayback::Frame& PartitionPlayback::frame() const {
  const std::size_t now = timeline.step();
  return frame_.get(now, [&] {
    Device& device = geometry_->device();
    auto arrays = std::make_shared<DeviceParts>(record_->parts_at(now, device, vertex_count()));
    PartPicture picture{arrays, tints_};
    picture.emphasis.unassigned = record_->k;
    std::optional<VertexId> moved;
    if (now > 0 && flashes(step().kind)) {
      moved = mark_changes(*arrays, record_->parts_at(now - 1, device, vertex_count()));
      picture.emphasis.strays_of = kEveryPart;
      // The more there are the less each glows, and the glows of a merged vertex pile up.
      picture.emphasis.strays = std::max<VertexId>(*moved, step().level > 0 ? 1200 : 0);
    }
    if (const PassState* state = pass()) {
      picture.emphasis.show = PartShow::kMarked;
      picture.layers = std::make_shared<Layers>(device, state->locks);
    } else if (!step().shades.empty()) {
      picture.emphasis.show = PartShow::kShades;
      picture.layers = std::make_shared<Layers>(device, step().shades);
    }
    // Where most edges are cut, white would hide all colour.
    const auto edges = static_cast<double>(geometry_->edges->size());
    if (static_cast<double>(step().cut) > edges / 4 && edges > 2000)
      picture.emphasis.cut_light = 0.1F;
    return Frame{picture, moved};
  });
}

const std::vector<Vec2>& PartitionPlayback::centres() const {
  return centres_.get(timeline.step(), [&] {
    return part_centres(*geometry_, *frame().picture.arrays, record_->k + 1);
  });
}

const PartitionPlayback::Shape& PartitionPlayback::shape_of(std::size_t level) const {
  if (level == 0) return geometry_;
  return shapes_[level % 2].get(level, [&] {
    std::vector<VertexId> numbers(record_->levels[level].vertices);
    std::iota(numbers.begin(), numbers.end(), 0);
    return std::make_shared<Geometry>(
        collapse(*geometry_, record_->expand({geometry_->device(), numbers}, level),
                 record_->levels[level].vertices));
  });
}

bool PartitionPlayback::shows_pairs() const {
  constexpr VertexId kMostVertices = 100'000;  // beyond that, no edge is seen on its own
  return timeline.step() == 0 && record_->levels.size() > 1 && !step().has_cut() &&
         vertex_count() <= kMostVertices && !geometry_->cells;
}

std::shared_ptr<const OwnColours> PartitionPlayback::pairs() const {
  const std::vector<VertexId> merged = record_->levels[1].of_finer.download();
  std::vector<VertexId> first(record_->levels[1].vertices, kNoVertex);
  std::vector<VertexId> mates(merged.size(), kNoVertex);
  std::vector<Colour> colours(merged.size(), rgb(palette::kPlain));
  for (VertexId v = 0; v < merged.size(); ++v) {
    mates[v] = std::exchange(first[merged[v]], v);
    if (mates[v] != kNoVertex) colours[v] = colours[mates[v]] = rgb(palette::kPath);
  }
  Device& device = geometry_->device();
  return std::make_shared<OwnColours>(DeviceArray<Colour>(device, colours),
                                      DeviceArray<VertexId>(device, mates));
}

void PartitionPlayback::add_to(Picture& picture) const {
  if (shows_pairs()) picture.own = pairs_.get(0, [this] { return pairs(); });
  picture.parts = frame().picture;
  const std::size_t level = step().level;
  const std::size_t before =
      record_->log.steps[std::max<std::size_t>(timeline.step(), 1) - 1].level;
  picture.geometry = shape_of(level);
  if (const float t = timeline.phase(); before != level && t < 1) {
    picture.geometry = std::make_shared<Geometry>(
        blend(*shape_of(before), *picture.geometry, t * t * (3 - 2 * t)));
  }
}

}  // namespace wavecut
