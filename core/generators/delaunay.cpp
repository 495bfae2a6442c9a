#include "core/generators/delaunay.hpp"

#include <libqhull_r/qhull_ra.h>

#include <algorithm>
#include <memory>

#include "core/error.hpp"

namespace wavecut {

std::vector<Triangle> triangulate(const std::vector<Vec2>& points) {
  std::vector<coordT> flat;
  for (const Vec2 p : points) flat.insert(flat.end(), {p.x, p.y});

  qhT state;
  const auto release = [](qhT* hull) {
    int unfreed_blocks = 0;
    int unfreed_bytes = 0;
    qh_freeqhull(hull, False);
    qh_memfreeshort(hull, &unfreed_blocks, &unfreed_bytes);
  };
  qh_zero(&state, stderr);
  const std::unique_ptr<qhT, decltype(release)> hull(&state, release);
  std::string options = "qhull d Qt Qbb Qz Q12 Pp";
  if (qh_new_qhull(&state, 2, static_cast<int>(points.size()), flat.data(), False, options.data(),
                   nullptr, stderr) != 0) {
    throw Error("the mesh's points could not be triangulated; try another seed");
  }

  std::vector<Triangle> triangles;
  for (facetT* facet = state.facet_list; facet->next != nullptr; facet = facet->next) {
    if (facet->upperdelaunay != 0U) continue;
    Triangle triangle{};
    for (std::size_t i = 0; i < 3; ++i) {
      triangle[i] = qh_pointid(&state, SETelemt_(facet->vertices, i, vertexT)->point);
    }
    if (std::ranges::max(triangle) < points.size()) triangles.push_back(triangle);
  }
  return triangles;
}

}  // namespace wavecut
