#include "kernels/layout/repulsion.hpp"

#include "core/random.hpp"
#include "kernels/device/ordered_box.hpp"
#include "kernels/device/parallel.hpp"
#include "kernels/multilevel/level.hpp"

namespace wavecut::WAVECUT_BACKEND {
namespace {

using Cell = Repulsion::Cell;

constexpr float kUnit = 1 << 16;

WAVECUT_HD Vec2 times(Vec2 a, Vec2 b) { return {a.x * b.x - a.y * b.y, a.x * b.y + a.y * b.x}; }

WAVECUT_HD Vec2 field_at(const Cell& cell, Vec2 at) {
  return cell.field + times(cell.slope, at - cell.centre);
}

struct Grid {
  Cell* cells;
  int side;

  Grid(Cell* all, int level)
      : cells(all + ((std::size_t{1} << 2 * level) - 1) / 3), side(1 << level) {}

  [[nodiscard]] std::size_t size() const { return static_cast<std::size_t>(side) * side; }
  [[nodiscard]] WAVECUT_HD Cell& at(int x, int y) const { return cells[y * side + x]; }
  [[nodiscard]] WAVECUT_HD bool holds(int x, int y) const {
    return x >= 0 && y >= 0 && x < side && y < side && at(x, y).mass > 0;
  }
};

// From the plane to the finest grid.
struct Mapping {
  const OrderedBox* extent;
  Vec2 shift;
  float side;

  [[nodiscard]] WAVECUT_HD float scale() const {
    const Box box = extent->box();
    return 0.8F * side / fmaxf(fmaxf(box.high.x - box.low.x, box.high.y - box.low.y), 1e-6F);
  }
  [[nodiscard]] WAVECUT_HD Vec2 operator()(Vec3 point) const {
    const Vec2 at = (flat(point) - extent->box().low) * scale() + shift * side;
    return {clamp(at.x, 0, side - 0.01F), clamp(at.y, 0, side - 0.01F)};
  }
};

void sum_up(Grid fine, Grid coarse) {
  for_each(coarse.size(), [=] WAVECUT_HD(std::size_t i) {
    const int x = static_cast<int>(i) % coarse.side;
    const int y = static_cast<int>(i) / coarse.side;
    Cell cell{};
    for (int child = 0; child < 4; ++child) {
      const Cell& part = fine.at(2 * x + child % 2, 2 * y + child / 2);
      cell.mass += part.mass;
      cell.centre = cell.centre + part.centre * part.mass;
    }
    if (cell.mass > 0) cell.centre = cell.centre * (1 / cell.mass);
    coarse.cells[i] = cell;
  });
}

void pass_down(Grid coarse, Grid fine, bool inherits) {
  for_each(
      fine.size(),
      [=] WAVECUT_HD(std::size_t i) {
        Cell& cell = fine.cells[i];
        if (cell.mass == 0) return;
        const int x = static_cast<int>(i) % fine.side;
        const int y = static_cast<int>(i) / fine.side;
        Vec2 field = inherits ? field_at(coarse.at(x / 2, y / 2), cell.centre) : Vec2{0, 0};
        Vec2 slope = inherits ? coarse.at(x / 2, y / 2).slope : Vec2{0, 0};
        for (int row = y / 2 * 2 - 2; row < y / 2 * 2 + 4; ++row) {
          for (int column = x / 2 * 2 - 2; column < x / 2 * 2 + 4; ++column) {
            if ((abs(row - y) < 2 && abs(column - x) < 2) || !fine.holds(column, row)) continue;
            const Cell& other = fine.at(column, row);
            const Vec2 offset = cell.centre - other.centre;
            const Vec2 inverse = Vec2{offset.x, -offset.y} * (1 / dot(offset, offset));
            field = field + inverse * other.mass;
            slope = slope - times(inverse, inverse) * other.mass;
          }
        }
        cell.field = field;
        cell.slope = slope;
      },
      1024);
}

}  // namespace

void repel(Repulsion& repulsion, const DeviceArray<Vec3>& points, const DeviceArray<Weight>& masses,
           int reach, std::uint32_t salt) {
  const Vec3* at = points.data();
  const Weight* mass = masses.data();
  auto extent = DeviceArray<OrderedBox>::filled(points.device(), 1, 0xFF);
  OrderedBox* box = extent.data();
  for_each(points.size(), [=] WAVECUT_HD(std::size_t v) {
    if (mass[v] > 0) box->include(flat(at[v]));
  });

  const auto grid = [&](int level) { return Grid(repulsion.cells.data(), level); };
  const Grid finest = grid(repulsion.levels);
  const Mapping place{box, Vec2{noise(salt, 0), noise(salt, 1)} * 0.2F,
                      static_cast<float>(finest.side)};
  repulsion.sums.fill_async(0);
  Repulsion::Sum* sums = repulsion.sums.data();
  for_each(points.size(), [=] WAVECUT_HD(std::size_t v) {
    if (mass[v] == 0) return;
    const Vec2 p = place(at[v]);
    Repulsion::Sum& sum = sums[static_cast<int>(p.y) * finest.side + static_cast<int>(p.x)];
    atomic_add(sum.mass, mass[v]);
    atomic_add(sum.x, static_cast<std::uint64_t>(p.x * kUnit) * mass[v]);
    atomic_add(sum.y, static_cast<std::uint64_t>(p.y * kUnit) * mass[v]);
  });
  for_each(finest.size(), [=] WAVECUT_HD(std::size_t i) {
    finest.cells[i] = {};
    if (sums[i].mass == 0) return;
    finest.cells[i].mass = static_cast<float>(sums[i].mass);
    finest.cells[i].centre = Vec2{static_cast<float>(sums[i].x), static_cast<float>(sums[i].y)} *
                             (1 / (kUnit * finest.cells[i].mass));
  });

  const int top = std::max(2, repulsion.levels - reach + 1);
  for (int level = repulsion.levels; level > top; --level) sum_up(grid(level), grid(level - 1));
  for (int level = top; level <= repulsion.levels; ++level)
    pass_down(grid(level - 1), grid(level), level > top);

  Vec3* out = repulsion.field.data();
  for_each(
      points.size(),
      [=] WAVECUT_HD(std::size_t v) {
        constexpr float kSoft = 0.04F;  // a squared distance that keeps the push finite
        if (mass[v] == 0) return;
        const Vec2 p = place(at[v]);
        const int x = static_cast<int>(p.x);
        const int y = static_cast<int>(p.y);
        const Vec2 far = field_at(finest.at(x, y), p);
        Vec3 push{far.x, -far.y, 0};
        for (int near = 0; near < 9; ++near) {
          if (!finest.holds(x + near % 3 - 1, y + near / 3 - 1)) continue;
          const Cell& cell = finest.at(x + near % 3 - 1, y + near / 3 - 1);
          const float others = cell.mass - (near == 4 ? static_cast<float>(mass[v]) : 0);
          if (others <= 0) continue;
          const Vec2 offset = (p - cell.centre) * (cell.mass / others);
          const float strength = others / (dot(offset, offset) + kSoft);
          push = push + Vec3{offset.x, offset.y, 1} * strength;
        }
        const float scale = place.scale();
        out[v] = {push.x * scale, push.y * scale, push.z * scale * scale};
      },
      512);
}

}  // namespace wavecut::WAVECUT_BACKEND
