#include "app/model/viewport/part_picture_cache.hpp"

#include "core/graph/positions.hpp"

#include <algorithm>

#include "kernels/draw/part_geometry.hpp"

namespace wavecut {
namespace {

std::vector<Tint> tints_of(const PartPictureCache::Subject& subject) {
  const PartFocus& focus = subject.focus;
  std::vector<PartId> lit = focus.pointed;
  if (lit.empty() && focus.selected != kNoPart) lit = {focus.selected};
  // The graph of parts has to be read over the picture.
  const float most = subject.view.part_graph ? 0.6F : 1;
  std::vector<Tint> tints;
  tints.reserve(subject.colours.size());
  for (const Colour colour : subject.colours) tints.push_back({colour, lit.empty() ? most : 0.2F});
  const bool faces = subject.view.isolation == Isolation::kFaces && focus.pointed.empty();
  if (lit.size() == 1) {
    for (const PartLink& link : subject.scored->metrics.links_from(lit.front()))
      tints[link.to].light = faces ? 1 : 0.5F;
  }
  for (const PartId part : lit) tints[part].light = faces ? 0.4F : 1;
  return tints;
}

// Parts that are scattered over the whole picture have the same centre, and go on a circle instead.
std::vector<Vec2> kept_apart(std::vector<Vec2> centres, const PartitionMetrics& metrics,
                             const Box& bounds) {
  const Vec2 half = (bounds.high - bounds.low) * 0.5F;
  const float reach = std::max(half.x, half.y);
  const Vec2 of_largest =
      centres[std::ranges::max_element(metrics.parts, {}, &PartRecord::vertices) -
              metrics.parts.begin()];
  for (PartId part = 0; part < centres.size(); ++part) {
    if (metrics.parts[part].vertices > 0 && length(centres[part] - of_largest) > 0.15F * reach)
      return centres;
  }
  const float radius =
      centres.size() > 1 ? 0.85F * std::max(std::min(half.x, half.y), 0.4F * reach) : 0;
  for (PartId part = 0; part < centres.size(); ++part)
    centres[part] = bounds.low + half + on_circle(part, centres.size()) * radius;
  return centres;
}

}  // namespace

PartId PartFocus::subject(bool isolated) const {
  if (pointed.size() == 1 && !isolated) return pointed.front();
  return selected == kNoPart ? 0 : selected;
}

NumberRange range_of(const PartNumber& number, const ScoredPartition& scored,
                     const ScoredPartition* other) {
  NumberRange range{HUGE_VAL, 0};
  for (const ScoredPartition* one : {&scored, other}) {
    for (PartId part = 0; one != nullptr && part < one->metrics.part_count(); ++part) {
      const double value = number.of(one->metrics, part);
      range = {std::min(range.low, value), std::max(range.high, value)};
    }
  }
  return range;
}

std::vector<Colour> part_colours(const ScoredPartition& scored) {
  std::vector<Colour> colours(scored.colours.size());
  std::ranges::transform(scored.colours, colours.begin(), palette::part);
  return colours;
}

std::vector<Colour> number_colours(const ScoredPartition& scored, const PartNumber& number,
                                   NumberRange range) {
  std::vector<Colour> colours(scored.metrics.part_count());
  for (PartId part = 0; part < colours.size(); ++part) {
    const double above = number.of(scored.metrics, part) - range.low;
    colours[part] =
        palette::heat(above == 0 ? 0 : static_cast<float>(above / (range.high - range.low)));
  }
  return colours;
}

const std::vector<Vec2>& PartPictureCache::centres(const std::shared_ptr<const Geometry>& geometry,
                                                   const Scored& scored) const {
  return centres_.get({geometry, scored}, [&] {
    return kept_apart(part_centres(*geometry, *scored->on_device, scored->metrics.part_count()),
                      scored->metrics, geometry->bounds);
  });
}

const std::vector<PartLink>& PartPictureCache::traffic(const Scored& scored) const {
  return traffic_.get(scored, [&] {
    std::vector<PartLink> links;
    for (const PartLink& link : scored->metrics.links) {
      if (link.from > link.to) continue;
      links.push_back(link);
      links.back().volume += scored->metrics.link(link.to, link.from).volume;
    }
    std::ranges::sort(links, std::greater{}, &PartLink::volume);
    return links;
  });
}

void PartPictureCache::add_to(Picture& picture, const DeviceGraph& graph,
                              const Subject& subject) const {
  const Scored& scored = subject.scored;
  const PartStyle& view = subject.view;
  const std::vector<Tint> tints = tints_of(subject);
  PartPicture parts{
      scored->on_device,
      tints_.get(tints, [&] { return std::make_shared<DeviceArray<Tint>>(graph.device(), tints); }),
      subject.movers,
      {.show = subject.movers ? PartShow::kMovers
                              : (view.shows_ghosts() ? PartShow::kGhosts : view.show),
       .depth = view.depth}};
  const auto ghosts = [&](unsigned depth) {
    const PartId part = subject.focus.subject(view.isolation != Isolation::kOff);
    const auto& found = ghosts_.get({scored, part, depth}, [&] {
      return std::make_shared<GhostLayers>(
          find_ghosts(graph.edges, *scored->on_device, part, depth));
    });
    return std::shared_ptr<const Layers>(found, &found->layers);
  };
  if (parts.emphasis.show == PartShow::kGhosts) parts.layers = ghosts(view.depth);
  std::shared_ptr<const Layers> only;
  const bool solid = shows_inner_faces(*picture.geometry);
  if (view.isolation == Isolation::kGhosts || (subject.movers && solid)) only = parts.layers;
  // Where no shared face can be seen, the vertices behind them stand for them.
  if (view.isolation == Isolation::kFaces && !solid && !only)
    only = parts.layers && !subject.movers ? parts.layers : ghosts(1);
  if (const PartId selected = subject.focus.selected;
      selected != kNoPart && parts.emphasis.show == PartShow::kAll) {
    parts.emphasis.strays_of = selected;
    parts.emphasis.strays = scored->metrics.parts[selected].strays;
    if (view.uncover == Uncover::kBaffles) parts.emphasis.stray_mark = kAtSplitBaffle;
  }
  // Where a large share of many edges is cut, white would hide all colour.
  if (view.show == PartShow::kAll && graph.edge_weights.empty()) {
    const auto bearable = std::max(120.0, 0.1 * static_cast<double>(graph.edges.entry_count()) / 2);
    parts.emphasis.cut_light = static_cast<float>(
        std::clamp(bearable / static_cast<double>(scored->metrics.edge_cut() + 1), 0.15, 1.0));
  }
  if (view.show != PartShow::kCut && (view.part_graph || view.explosion > 0)) {
    // Discs need a dark ground, even where nearly every edge is cut.
    parts.emphasis.cut_light = 0.17F * (view.part_graph ? parts.emphasis.cut_light : 1);
  }
  picture.geometry = cutaway_.apply(picture.geometry, {scored, view, subject.focus.selected, only});
  picture.parts = std::move(parts);
}

}  // namespace wavecut
