#include "core/io/tables/vertices/axis_columns.hpp"

namespace wavecut {
namespace {

using Axes = std::vector<std::size_t>;

// Up to the first that is missing, if at least two are there.
Axes present(Axes axes) {
  axes.erase(std::ranges::find(axes, kNoColumn), axes.end());
  return axes.size() < 2 ? Axes() : axes;
}

// The column whose name is that of `like`, with one of `to` in place of the word `from`.
std::size_t sibling(const Row& header, std::size_t like, Words from, Words to) {
  for (const std::string_view word : to) {
    std::vector<std::string> wanted = words_of(header[like]);
    *std::ranges::find_first_of(wanted, from) = word;
    const auto at = std::ranges::find(header, wanted, words_of);
    if (at != header.end()) return at - header.begin();
  }
  return kNoColumn;
}

// As in "pos_x" and "pos_y", or "Longitude (deg)" and "Latitude (deg)".
Axes by_words(const Row& header, Words first, Words second, Words third) {
  for (std::size_t c = 0; c < header.size(); ++c) {
    if (!has_word(header[c], first)) continue;
    if (Axes axes =
            present({c, sibling(header, c, first, second), sibling(header, c, first, third)});
        !axes.empty())
      return axes;
  }
  return {};
}

bool in_degrees(const Row& cells, double most) {
  return std::ranges::all_of(
      cells, [&](std::string_view cell) { return std::abs(to_real(cell).value_or(0)) <= most; });
}

}  // namespace

AxisColumns find_axis_columns(const VertexTable& table, const Columns& chosen) {
  const auto asked = [&](Role role) { return table.chosen(chosen, role); };
  if (chosen.has(Role::kX)) return {present({asked(Role::kX), asked(Role::kY), asked(Role::kZ)})};
  if (chosen.has(Role::kLon))
    return {present({asked(Role::kLon), asked(Role::kLat), asked(Role::kZ)}), true};

  const Row& header = table.header;
  const Words east{"longitude", "lon", "lng", "long"};
  const Words north{"latitude", "lat"};
  const Axes plane =
      present({column_called(header, {"x", "easting", "east", "xcoord", "xpos", "posx"}),
               column_called(header, {"y", "northing", "north", "ycoord", "ypos", "posy"}),
               chosen.has(Role::kZ) ? asked(Role::kZ)
                                    : column_called(header, {"z", "zcoord", "zpos", "posz"})});
  Axes degrees = present({column_called(header, east), column_called(header, north)});
  if (degrees.empty()) degrees = by_words(header, east, north, {});
  if (!plane.empty()) {
    // OSMnx calls degrees x and y, and may give them under both pairs of names, as we do.
    const Row& x = table.columns[plane[0]];
    const Row& y = table.columns[plane[1]];
    if (!degrees.empty() && x == table.columns[degrees[0]] && y == table.columns[degrees[1]])
      return {plane, true, false, degrees};
    return {plane, column_called(header, {"osmid"}) != kNoColumn && in_degrees(x, 180) &&
                       in_degrees(y, 90)};
  }
  if (!degrees.empty()) return {degrees, true};
  const Axes worded = by_words(header, {"x", "easting"}, {"y", "northing"}, {"z"});
  const bool plain =
      worded.empty() || has_word(header[worded[0]], {"pos", "position", "coord", "coordinate",
                                                     "point", "m", "km", "mm", "utm"});
  return {worded, false, !plain};
}

}  // namespace wavecut
