#include "core/io/graphs/png_grid.hpp"

#include <png.h>

#include <array>
#include <cmath>

#include "core/graph/positions.hpp"
#include "core/graph/value_column.hpp"
#include "core/text.hpp"

namespace wavecut {
namespace {

using Rgb = std::array<std::uint8_t, 3>;

// Colours that differ as much as usual are still alike. A quiet picture must not turn its noise
// into borders, unless it has no stronger ones.
std::vector<double> likeness_along(const std::vector<Edge>& edges, const std::vector<Rgb>& pixels) {
  constexpr double kHeaviest = 1000;
  std::vector<double> values;
  double mean = 0;
  double largest = 1;
  for (const auto [u, v] : edges) {
    values.push_back(std::hypot(pixels[u][0] - pixels[v][0], pixels[u][1] - pixels[v][1],
                                pixels[u][2] - pixels[v][2]));
    largest = std::max(largest, values.back());
    mean += values.back() / static_cast<double>(edges.size());
  }
  const double spread = std::max(1.2 * mean, std::min(6.0, largest / 5));
  for (double& value : values)
    value = std::ceil(std::max(kHeaviest * std::exp(-value * value / (2 * spread * spread)), 1.0));
  return values;
}

}  // namespace

bool is_png(const FileBytes& file) { return file.bytes.starts_with("\x89PNG"); }

Graph read_png_grid(const FileBytes& file) {
  constexpr std::uint64_t kMostPixels = 1 << 20;
  png_image png{};
  png.version = PNG_IMAGE_VERSION;
  const std::unique_ptr<png_image, decltype(&png_image_free)> owner(&png, png_image_free);
  const auto check = [&](int status) {
    if (status == 0)
      throw Error("{}: this PNG file is damaged: {}", file.path.string(), png.message);
  };
  check(png_image_begin_read_from_memory(&png, file.bytes.data(), file.bytes.size()));
  if (std::uint64_t{png.width} * png.height > kMostPixels)
    throw Error(
        "{}: this picture has {} by {} pixels, and at most {} become a graph; scale it down",
        file.path.string(), png.width, png.height, grouped(kMostPixels));
  png.format = PNG_FORMAT_RGB;
  std::vector<Rgb> pixels(std::size_t{png.width} * png.height);
  const png_color behind{255, 255, 255};
  check(png_image_finish_read(&png, &behind, pixels.data(), 0, nullptr));

  const auto n = static_cast<VertexId>(pixels.size());
  std::vector<Edge> edges;
  std::vector<Position> places;
  ValueColumn colours;
  for (VertexId v = 0; v < n; ++v) {
    const VertexId row = v / png.width;
    if (v % png.width > 0) edges.push_back({v - 1, v});
    if (row > 0) edges.push_back({v - png.width, v});
    places.push_back({static_cast<double>(v % png.width), -static_cast<double>(row), 0});
    colours.set(v, fmt::format("#{:02x}{:02x}{:02x}", pixels[v][0], pixels[v][1], pixels[v][2]));
  }
  Graph graph = make_graph({1, n}, {edges}, EdgeKind::kUndirected, {likeness_along(edges, pixels)});
  set_positions(graph, std::move(places), false);
  graph.attributes.push_back(colours.grouped(std::string(kOwnColours), n));
  graph.notes.push_back({fmt::format(
      "read the picture as a grid of {} by {} pixels, with heavy edges between like colours",
      png.width, png.height)});
  return graph;
}

}  // namespace wavecut
