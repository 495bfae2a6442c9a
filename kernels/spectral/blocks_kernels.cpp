#include "kernels/spectral/blocks.hpp"

#include "core/random.hpp"
#include "kernels/device/parallel.hpp"

namespace wavecut::WAVECUT_BACKEND {
namespace {

// The sums of `term(row, i)` over all rows, for each i below `count`.
template <class Term>
std::vector<double> sum_over_rows(const VectorBlock& x, std::size_t count, Term term) {
  const std::size_t rows = x.rows();
  const std::size_t pieces =
      std::min(ceil_div(rows, std::size_t{256}), std::max<std::size_t>((1 << 20) / count, 16));
  DeviceArray<double> partial(x.device(), pieces * count);
  DeviceArray<double> totals(x.device(), count);
  double* sums = partial.data();
  double* total = totals.data();
  for_each(
      partial.size(),
      [=] WAVECUT_HD(std::size_t i) {
        const std::size_t piece = i / count;
        double sum = 0;
        for (std::size_t row = piece * rows / pieces, end = (piece + 1) * rows / pieces; row < end;
             ++row)
          sum += term(row, i - piece * count);
        sums[i] = sum;
      },
      256);
  for_each(count, [=] WAVECUT_HD(std::size_t i) {
    total[i] = 0;
    for (std::size_t piece = 0; piece < pieces; ++piece) total[i] += sums[piece * count + i];
  });
  return totals.download();
}

WAVECUT_HD float strength_at(const Weight* weights, EdgeId entry) {
  return weights == nullptr || weights[entry] == 0 ? 1 : static_cast<float>(weights[entry]);
}

// Terms are types of their own, since nvcc lets no lambda of a kernel capture another's.
struct ProductTerm {
  const float* x;
  const float* y;
  const float* masses;
  unsigned width;

  WAVECUT_HD double operator()(std::size_t row, std::size_t i) const {
    const auto pair = static_cast<unsigned>(i);
    return double{x[row * width + pair / width]} * y[row * width + pair % width] * masses[row];
  }
};

// For each centre, its rows' columns and then their number.
struct CentreTerm {
  const float* x;
  const PartId* nearest;
  unsigned width;

  WAVECUT_HD double operator()(std::size_t row, std::size_t i) const {
    const unsigned column = static_cast<unsigned>(i) % (width + 1);
    if (nearest[row] != static_cast<unsigned>(i) / (width + 1)) return 0;
    return column < width ? x[row * width + column] : 1;
  }
};

}  // namespace

WeightedLaplacian make_laplacian(const DeviceGraph& graph, bool normalised) {
  WeightedLaplacian laplacian{graph, {graph.device(), graph.vertex_count()}, 0};
  auto highest = DeviceArray<std::uint32_t>::filled(graph.device(), 1, 0);
  std::uint32_t* most = highest.data();
  float* masses = laplacian.masses.data();
  const EdgeId* offsets = graph.edges.offsets.data();
  const Weight* weights = graph.edge_weights.data();
  const Weight* own = graph.vertex_weights.data();
  const std::size_t constraints = graph.constraints;
  for_each(graph.vertex_count(), [=] WAVECUT_HD(std::size_t v) {
    double sum = 0;
    for (EdgeId e = offsets[v]; e < offsets[v + 1]; ++e) sum += strength_at(weights, e);
    const auto degree = static_cast<float>(sum);
    masses[v] = fmaxf(
        normalised ? degree : (own == nullptr ? 1 : static_cast<float>(own[v * constraints])), 1);
    atomic_max(*most, to_ordered(fmaxf(degree / masses[v], 1e-9F)));
  });
  laplacian.bound = 2.001 * from_ordered(highest.download_at(0));
  return laplacian;
}

VectorBlock random_block(const WeightedLaplacian& laplacian, unsigned width,
                         const DeviceArray<VertexId>& component_of, VertexId kept) {
  const VertexId* component = component_of.data();
  VectorBlock block{{laplacian.device(), laplacian.masses.size() * width}, width};
  float* values = block.values.data();
  const float* masses = laplacian.masses.data();
  for_each(block.values.size(), [=] WAVECUT_HD(std::size_t i) {
    values[i] = component[i / width] >= kept
                    ? 0
                    : static_cast<float>(Random(1, i).uniform() - 0.5) / sqrtf(masses[i / width]);
  });
  return block;
}

void apply_laplacian(const WeightedLaplacian& laplacian, const VectorBlock& x, Recurrence terms,
                     VectorBlock& y) {
  // A core takes columns in groups, which it can add as one vector.
  constexpr unsigned kGroup = kRun < 100 ? 1 : 8;
  const unsigned width = x.width;
  const unsigned groups = ceil_div(width, kGroup);
  const EdgeId* offsets = laplacian.graph.edges.offsets.data();
  const VertexId* targets = laplacian.graph.edges.targets.data();
  const Weight* weights = laplacian.graph.edge_weights.data();
  const float* masses = laplacian.masses.data();
  const float* in = x.values.data();
  float* out = y.values.data();
  for_each(x.rows() * groups, [=] WAVECUT_HD(std::size_t i) {
    const std::size_t v = i / groups;
    const unsigned first = static_cast<unsigned>(i - v * groups) * kGroup;
    const float* own = in + v * width + first;
    // NOLINTBEGIN(*-avoid-c-arrays): std::array is for the host
    float sums[kGroup] = {};
    const auto add_row = [&](unsigned columns) {
      // Summing differences keeps the digits of a smooth vector.
      for (EdgeId e = offsets[v]; e < offsets[v + 1]; ++e) {
        const float* other = in + std::size_t{targets[e]} * width + first;
        const float strength = strength_at(weights, e);
        for (unsigned c = 0; c < columns; ++c) sums[c] += strength * (own[c] - other[c]);
      }
      float* result = out + v * width + first;
      for (unsigned c = 0; c < columns; ++c)
        result[c] =
            terms.of_x * own[c] + terms.of_y * result[c] + terms.of_product / masses[v] * sums[c];
    };
    // NOLINTEND(*-avoid-c-arrays)
    first + kGroup <= width ? add_row(kGroup) : add_row(width - first);
  });
}

std::vector<double> inner_products(const WeightedLaplacian& laplacian, const VectorBlock& x,
                                   const VectorBlock& y) {
  return sum_over_rows(
      x, std::size_t{x.width} * x.width,
      ProductTerm{x.values.data(), y.values.data(), laplacian.masses.data(), x.width});
}

VectorBlock combine_columns(const VectorBlock& x, std::span<const float> matrix) {
  const unsigned width = x.width;
  const auto columns = static_cast<unsigned>(matrix.size() / width);
  const DeviceArray<float> uploaded(x.device(), matrix);
  VectorBlock result{{x.device(), x.rows() * columns}, columns};
  const float* factors = uploaded.data();
  const float* in = x.values.data();
  float* out = result.values.data();
  for_each(result.values.size(), [=] WAVECUT_HD(std::size_t i) {
    const std::size_t row = i / columns;
    double sum = 0;
    for (std::size_t c = 0; c < width; ++c)
      sum += double{in[row * width + c]} * factors[c * columns + (i - row * columns)];
    out[i] = static_cast<float>(sum);
  });
  return result;
}

std::vector<float> sample_rows(const VectorBlock& x, std::size_t count) {
  const unsigned width = x.width;
  const std::size_t rows = x.rows();
  DeviceArray<float> sample(x.device(), count * width);
  float* out = sample.data();
  const float* in = x.values.data();
  for_each(sample.size(), [=] WAVECUT_HD(std::size_t i) {
    out[i] = in[i / width * rows / count * width + i % width];
  });
  return sample.download();
}

std::vector<float> assign_to_centres(const VectorBlock& x, std::span<const float> centres,
                                     DeviceArray<PartId>& nearest) {
  const unsigned width = x.width;
  const std::size_t count = centres.size() / width;
  const DeviceArray<float> uploaded(x.device(), centres);
  const float* centre = uploaded.data();
  const float* in = x.values.data();
  PartId* out = nearest.data();
  for_each(x.rows(), [=] WAVECUT_HD(std::size_t row) {
    float least = HUGE_VALF;
    out[row] = 0;
    for (std::size_t c = 0; c < count; ++c) {
      float distance = 0;
      for (unsigned i = 0; i < width; ++i) {
        const float gap = in[row * width + i] - centre[c * width + i];
        distance += gap * gap;
      }
      if (distance < least) out[row] = static_cast<PartId>(c);
      least = fminf(least, distance);
    }
  });
  const std::vector<double> sums =
      sum_over_rows(x, count * (width + 1), CentreTerm{in, out, width});
  std::vector<float> means(centres.begin(), centres.end());
  for (std::size_t i = 0; i < means.size(); ++i) {
    if (const double members = sums[i / width * (width + 1) + width]; members > 0)
      means[i] = static_cast<float>(sums[i / width * (width + 1) + i % width] / members);
  }
  return means;
}

DeviceArray<Vec3> as_points(const VectorBlock& x, float scale) {
  const unsigned width = x.width;
  DeviceArray<Vec3> points(x.device(), x.rows());
  Vec3* out = points.data();
  const float* in = x.values.data();
  for_each(points.size(), [=] WAVECUT_HD(std::size_t v) {
    const float* row = in + v * width;
    out[v] = Vec3{width > 1 ? row[1] : 0, width > 2 ? row[2] : 0, width > 3 ? row[3] : 0} * scale;
  });
  return points;
}

}  // namespace wavecut::WAVECUT_BACKEND
