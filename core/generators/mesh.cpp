// A plate with round holes, meshed as a finite-element code would: finer near the holes.
// Points lie along the borders and then grow inwards by Poisson-disc sampling (Bridson, 2007).
#include <algorithm>
#include <array>
#include <cmath>

#include "core/generators/delaunay.hpp"
#include "core/generators/families.hpp"
#include "core/random.hpp"

namespace wavecut {
namespace {

constexpr float kWidth = 1.6F;     // the plate is 1 high
constexpr float kCoarsest = 2.6F;  // the widest spacing over the finest

struct Hole {
  Vec2 centre;
  float radius;
};

class Plate {
 public:
  Plate(std::uint32_t hole_count, Random& random) {
    // Shrinking the size on each failed try makes room for any number of holes.
    for (float radius = 0.19F; holes_.size() < hole_count; radius *= 0.995F) {
      const float margin = radius * 1.6F;
      const auto across = [&](float span) {
        return margin + static_cast<float>(random.uniform()) * (span - 2 * margin);
      };
      const Vec2 centre{across(kWidth), across(1)};
      if (gap_to_holes(centre) < radius * 1.9F) continue;
      holes_.push_back({centre, radius});
      radius *= 0.88F;
    }
  }

  [[nodiscard]] const std::vector<Hole>& holes() const { return holes_; }

  // Negative inside a hole.
  [[nodiscard]] float gap_to_holes(Vec2 p) const {
    float gap = kWidth;
    for (const Hole& hole : holes_) gap = std::min(gap, length(p - hole.centre) - hole.radius);
    return gap;
  }

  [[nodiscard]] float gap_to_border(Vec2 p) const {
    return std::min({gap_to_holes(p), p.x, p.y, kWidth - p.x, 1 - p.y});
  }

  // From 1 at a hole to `kCoarsest` far from all.
  [[nodiscard]] float grading(Vec2 p) const {
    return 1 + (kCoarsest - 1) * clamp(gap_to_holes(p) / 0.22F, 0, 1);
  }

  // The finest spacing that yields about this many points.
  [[nodiscard]] float spacing_for(VertexId points) const {
    constexpr int kProbes = 4096;
    constexpr float kPacking = 0.83F;  // points to a square of the spacing, as sampled below
    Random random(0);
    float area = 0;
    for (int i = 0; i < kProbes; ++i) {
      const Vec2 p{static_cast<float>(random.uniform()) * kWidth,
                   static_cast<float>(random.uniform())};
      if (gap_to_holes(p) > 0) area += kWidth / kProbes / (grading(p) * grading(p));
    }
    return std::sqrt(kPacking * area / static_cast<float>(points));
  }

 private:
  std::vector<Hole> holes_;
};

class Sampler {
 public:
  Sampler(const Plate& plate, float finest)
      : plate_(plate),
        finest_(finest),
        cell_(finest * kCoarsest),
        columns_(static_cast<std::size_t>(kWidth / cell_) + 3),
        cells_(columns_ * (static_cast<std::size_t>(1 / cell_) + 3)) {}

  std::vector<Vec2> sample(Random& random, VertexId expected, Progress& progress) && {
    add_borders();
    constexpr int kTries = 14;
    for (std::size_t next = 0; next < points_.size(); ++next) {
      progress.advance(std::min(0.5, 0.5 * static_cast<double>(next) / expected));
      const Vec2 from = points_[next];
      const auto start = static_cast<float>(random.uniform());
      for (int i = 0; i < kTries; ++i) {
        const Vec2 p = from + heading(kTau * (start + static_cast<float>(i) / kTries)) *
                                  (spacing(from) * 1.04F);
        if (fits(p)) add(p);
      }
    }
    return std::move(points_);
  }

 private:
  [[nodiscard]] float spacing(Vec2 p) const { return finest_ * plate_.grading(p); }

  [[nodiscard]] std::size_t cell_of(Vec2 p) const {
    return static_cast<std::size_t>(p.y / cell_ + 1) * columns_ +
           static_cast<std::size_t>(p.x / cell_ + 1);
  }

  void add(Vec2 p) {
    points_.push_back(p);
    cells_[cell_of(p)].push_back(p);
  }

  [[nodiscard]] bool fits(Vec2 p) const {
    const float room = spacing(p) * 0.98F;
    if (plate_.gap_to_border(p) < room / 2) return false;
    const std::size_t middle = cell_of(p);
    for (const std::size_t row : {middle - columns_, middle, middle + columns_}) {
      for (const std::size_t cell : {row - 1, row, row + 1}) {
        if (std::ranges::any_of(cells_[cell], [&](Vec2 q) { return length(p - q) < room; })) {
          return false;
        }
      }
    }
    return true;
  }

  void add_borders() {
    for (const Hole& hole : plate_.holes()) {
      const int count = std::max(5, static_cast<int>(kTau * hole.radius / finest_));
      for (int i = 0; i < count; ++i) {
        const float turn = static_cast<float>(i) / static_cast<float>(count);
        add(hole.centre + heading(kTau * turn) * hole.radius);
      }
    }
    constexpr std::array<Vec2, 5> kCorners{{{0, 0}, {kWidth, 0}, {kWidth, 1}, {0, 1}, {0, 0}}};
    for (std::size_t side = 0; side < 4; ++side) {
      const Vec2 along = kCorners[side + 1] - kCorners[side];
      Vec2 p = kCorners[side];
      do {
        add(p);
        p = p + along * (spacing(p) / length(along));
      } while (length(p - kCorners[side]) + spacing(p) / 2 < length(along));
    }
  }

  const Plate& plate_;
  float finest_;
  float cell_;
  std::size_t columns_;
  std::vector<std::vector<Vec2>> cells_;  // with a rim of empty cells
  std::vector<Vec2> points_;
};

}  // namespace

Graph make_mesh(const GeneratorSettings& settings, Progress& progress) {
  Random random(settings.seed);
  const Plate plate(settings.holes, random);
  const float finest = plate.spacing_for(settings.vertices);
  const std::vector<Vec2> points =
      Sampler(plate, finest).sample(random, settings.vertices, progress);

  progress.begin("Triangulating");
  EdgeBatches edges(1);
  for (const auto [a, b, c] : triangulate(points)) {
    if (plate.gap_to_holes((points[a] + points[b] + points[c]) * (1.0F / 3)) < 0) continue;
    edges[0].insert(edges[0].end(), {{a, b}, {b, c}, {c, a}});
  }
  std::vector<Vec3> coordinates;
  coordinates.reserve(points.size());
  for (const Vec2 p : points) coordinates.push_back({p.x, p.y, 0});
  return make_embedded(std::move(coordinates), edges);
}

}  // namespace wavecut
