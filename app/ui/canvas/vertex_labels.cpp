#include "app/ui/canvas/vertex_labels.hpp"

#include <imgui_internal.h>

#include "app/ui/widgets/pen.hpp"

namespace wavecut::ui {
namespace {

// A few to find one's way by, and more the closer one looks.
std::size_t labels_wanted(const Tile& tile, std::size_t spots) {
  const Picture& picture = tile.picture;
  if (!picture.ranking || picture.neighbourhood || picture.geometry->fold == 1 ||
      spots < kMostSpots)
    return spots;
  View whole = picture.view;
  fit(whole, picture.geometry->bounds);
  return static_cast<std::size_t>(tile.area.size.x * tile.area.size.y / (em(16) * em(16)) *
                                      std::sqrt(picture.view.zoom / whole.zoom) +
                                  3);
}

// Where a label of that size could start, the best place first.
std::vector<ImVec2> places_beside(ImVec2 centre, float radius, ImVec2 size, bool row) {
  const float gap = radius + em(0.25F);
  const ImVec2 right = centre + ImVec2{gap + (row ? em(0.5F) : 0), -size.y / 2};
  const ImVec2 left = centre + ImVec2{-gap - size.x, -size.y / 2};
  if (row) return {left, right};
  return {right, left, centre + ImVec2{-size.x / 2, radius + 1},
          centre - ImVec2{size.x / 2, radius + 1 + size.y}};
}

}  // namespace

void draw_vertex_labels(const Viewport& viewport, const Tile& tile, std::span<const Spot> spots) {
  if (viewport.settings.appearance.label == kNoField && !tile.picture.neighbourhood) return;
  const Field* field = viewport.label_field();
  const bool rows = tile.picture.geometry->fold == 1;
  const ImRect frame(tile.area.corner, tile.area.corner + tile.area.size);
  const std::size_t wanted = labels_wanted(tile, spots.size());
  const auto covers_disc = [&](const ImRect& box, std::span<const Spot> discs) {
    return std::ranges::any_of(discs, [&](const Spot& disc) {
      const ImVec2 centre = tile.on_screen(disc.centre);
      return ImLengthSqr(ImClamp(centre, box.Min, box.Max) - centre) <
             std::pow(0.8F * disc.radius / density(), 2);
    });
  };
  std::vector<ImRect> taken;
  for (std::size_t i = 0; i < spots.size() && taken.size() < wanted; ++i) {
    const Spot& spot = spots[i];
    const std::string whole = field != nullptr ? field->text_at(spot.vertex)
                                               : name_of(viewport.document().graph(), spot.vertex);
    const float radius = spot.radius / density();
    const Emphasis type(radius > em(0.85F) && whole.size() < 3 ? 1.1F : 0.8F);
    const std::string name = elided(whole, em(17));
    const ImVec2 size = size_of(name);
    const ImVec2 centre = tile.on_screen(spot.centre);
    const bool inside = size.x < 1.6F * radius && size.y < 2.3F * radius;
    const auto box_at = [&](ImVec2 corner) {
      // Where few are named, they stand well apart.
      const ImVec2 margin = wanted < spots.size() ? ImVec2{em(1.3F), em(0.75F)}
                                                  : ImVec2{rows ? 0 : em(0.3F), -size.y / 8};
      return ImRect(corner - margin, corner + size + margin);
    };
    const std::vector<ImVec2> places =
        inside ? std::vector{centre - size * 0.5F} : places_beside(centre, radius, size, rows);
    const auto first_free = [&](std::span<const Spot> discs) {
      return std::ranges::find_if(places, [&](ImVec2 corner) {
        const ImRect box = box_at(corner);
        return frame.Contains(ImRect(corner, corner + size)) &&
               std::ranges::none_of(taken,
                                    [&](const ImRect& other) { return other.Overlaps(box); }) &&
               (inside || !covers_disc(ImRect(corner, corner + size), discs));
      });
    };
    // At a pinch, it may cover vertices that matter less.
    auto place = first_free(spots);
    if (place == places.end() && (wanted < spots.size() || i < spots.size() / 5))
      place = first_free(spots.first(i));
    if (place == places.end()) continue;
    taken.push_back(box_at(*place));
    if (!inside)
      pen::box(*place - ImVec2{2, 0}, *place + size + ImVec2{2, 0}, ink(palette::kCanvas, 0.66F),
               em(0.2F));
    const Colour disc = themed(spot.colour, tile.picture.look().view.theme);
    const bool bright = 0.3F * disc.r + 0.59F * disc.g + 0.11F * disc.b > 0.52F;
    pen::text(*place,
              inside ? to_rgba8(rgb(bright ? palette::kCanvas : palette::kCut), 1) : ink(kText),
              name);
  }
}

}  // namespace wavecut::ui
