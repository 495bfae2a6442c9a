#include "core/partition/scores/colouring.hpp"

#include <algorithm>
#include <numeric>
#include <ranges>
#include <tuple>

#include "core/sorted.hpp"

namespace wavecut {

std::vector<std::uint32_t> colour_parts(const PartitionMetrics& metrics,
                                        const std::vector<std::vector<float>>& likeness,
                                        std::vector<std::uint32_t> given) {
  const auto palette_size = static_cast<std::uint32_t>(likeness.size());
  // Crowded parts choose first, while there is still a choice.
  const std::vector<PartId> order = sorted_by(metrics.parts.size(), [&](PartId part) {
    return -std::int64_t{metrics.parts[part].neighbours};
  });

  const std::uint32_t undecided = palette_size;
  std::vector<std::uint32_t> colours = std::move(given);
  colours.resize(order.size(), undecided);
  std::vector<PartId> uses(palette_size + 1, 0);
  for (const std::uint32_t colour : colours) ++uses[colour];
  for (const PartId part : order) {
    if (colours[part] != undecided) continue;
    std::vector<PartId> clashes(palette_size + 1, 0);
    for (const PartLink& link : metrics.links_from(part)) {
      ++clashes[colours[link.to]];
    }
    colours[part] = std::ranges::min(std::views::iota(0U, palette_size), {}, [&](std::uint32_t c) {
      const float alike =
          std::inner_product(likeness[c].begin(), likeness[c].end(), clashes.begin(), 0.0F);
      // While colours are left over, each part gets its own.
      const bool spare = order.size() <= palette_size && uses[c] == 0;
      return std::tuple(clashes[c], !spare, alike, uses[c]);
    });
    ++uses[colours[part]];
  }
  return colours;
}

}  // namespace wavecut
