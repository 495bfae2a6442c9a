#include "core/io/vertex_data/targets_file.hpp"

#include "core/io/text/text_file.hpp"

namespace wavecut {
namespace {

// The first and the last of "3" or "3-7".
std::pair<std::size_t, std::size_t> read_range(const TextFile& file, std::string_view text,
                                               std::string_view what, std::size_t count) {
  const std::size_t dash = text.find('-');
  const std::size_t first = file.whole(trimmed(text.substr(0, dash)), fmt::format("a {}", what));
  const std::size_t last = file.whole(trimmed(text.substr(dash + 1)), fmt::format("a {}", what));
  if (first > last || last >= count) {
    file.fail(text, "{} {} is not within 0-{}", what, text, count - 1);
  }
  return {first, last};
}

}  // namespace

std::vector<double> read_targets(const std::filesystem::path& path, PartId part_count,
                                 std::uint32_t constraints) {
  const TextFile file(path);
  std::vector<double> targets(std::size_t{part_count} * constraints, 0);
  for (Lines lines = file.lines(); const auto line = lines.next_data();) {
    Tokenizer sides(*line, '=');
    Tokenizer ranges(sides.next(), ':');
    const double fraction = to_real(sides.next()).value_or(0);
    if (fraction <= 0 || fraction > 1 || !sides.done()) {
      file.fail_expecting(*line, "a part and a fraction above 0 and up to 1, as in 0-3 = 0.1");
    }
    const auto parts = read_range(file, ranges.next(), "part", part_count);
    const auto weights = ranges.done() ? std::pair<std::size_t, std::size_t>(0, constraints - 1)
                                       : read_range(file, ranges.next(), "constraint", constraints);
    for (std::size_t part = parts.first; part <= parts.second; ++part) {
      for (std::size_t c = weights.first; c <= weights.second; ++c)
        targets[part * constraints + c] = fraction;
    }
  }

  for (std::size_t c = 0; c < constraints; ++c) {
    double named = 0;
    PartId others = 0;
    for (std::size_t i = c; i < targets.size(); i += constraints) {
      named += targets[i];
      others += targets[i] == 0 ? 1 : 0;
    }
    if (others > 0 && named > 1 - 1e-9) {
      file.fail(file.last_line(),
                "the fractions sum to {:g}, which leaves nothing for {} of {} parts", named, others,
                part_count);
    }
    for (std::size_t i = c; i < targets.size(); i += constraints) {
      if (others == 0) targets[i] /= named;
      if (targets[i] == 0) targets[i] = (1 - named) / others;
    }
  }
  return targets;
}

}  // namespace wavecut
