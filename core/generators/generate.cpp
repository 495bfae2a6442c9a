#include "core/generators/generate.hpp"

#include <fmt/ranges.h>

#include <array>
#include <ranges>

#include "core/generators/families.hpp"
#include "core/io/text/tokens.hpp"

namespace wavecut {
namespace {

constexpr std::array<Generator, 7> kGenerators{{
    {"mesh", "Triangle mesh with holes", make_mesh, {.vertices = 6000, .holes = 5}},
    {"grid2d", "2D grid", make_grid2d, {.vertices = 4096}, grid2d_edges},
    {"grid3d", "3D grid", make_grid3d, {.vertices = 4096}, grid3d_edges},
    {"rgg", "Random geometric", make_geometric, {.vertices = 8192, .degree = 10}},
    {"road", "Road network", make_road, {.vertices = 16384}},
    {"kron", "Kronecker", make_kronecker, {.vertices = 16384, .degree = 32}, kronecker_edges},
    {"urand", "Uniform random", make_uniform, {.vertices = 16384, .degree = 32}, uniform_edges},
}};

void apply(std::string_view spec, const Generator& generator, std::string_view assignment,
           GeneratorSettings& settings) {
  Tokenizer sides(assignment, '=');
  const std::string_view key = sides.next();
  const auto value_within = [&](std::uint64_t low, std::uint64_t high) {
    const auto value = to_whole(sides.next());
    if (!value || *value < low || *value > high || !sides.done()) {
      throw Error("{}: {} must be a whole number from {} to {}", spec, key, low, high);
    }
    return *value;
  };
  const bool has_degree = generator.defaults.degree > 0;
  const bool has_holes = generator.defaults.holes > 0;
  if (key == "n") {
    settings.vertices = static_cast<VertexId>(value_within(1, 1 << 30));
  } else if (key == "scale") {
    settings.vertices = VertexId{1} << value_within(0, 30);
  } else if (key == "seed") {
    settings.seed = value_within(0, UINT64_MAX);
  } else if (key == "degree" && has_degree) {
    settings.degree = static_cast<std::uint32_t>(value_within(1, 1 << 16));
  } else if (key == "holes" && has_holes) {
    settings.holes = static_cast<std::uint32_t>(value_within(0, 24));
  } else {
    throw Error("{}: {} has no setting '{}'; it takes n, scale, seed{}{}", spec, generator.name,
                key, has_degree ? ", degree" : "", has_holes ? ", holes" : "");
  }
}

}  // namespace

std::span<const Generator> generators() { return kGenerators; }

Graph make_embedded(std::vector<Vec3> points, const EdgeBatches& edges) {
  Graph graph = make_graph({1, static_cast<VertexId>(points.size())}, edges, EdgeKind::kUndirected);
  graph.coordinates = std::move(points);
  return graph;
}

Generator choose_generator(std::string_view spec) {
  const std::string_view rest = spec.substr(kGeneratorPrefix.size());
  const std::string_view name = rest.substr(0, rest.find(':'));
  const auto* generator = std::ranges::find(kGenerators, name, &Generator::name);
  if (generator == kGenerators.end()) {
    throw Error("{}: there is no generator '{}'; choose from {}", spec, name,
                fmt::join(kGenerators | std::views::transform(&Generator::name), ", "));
  }
  Generator chosen = *generator;
  for (Tokenizer list(rest.substr(std::min(name.size() + 1, rest.size())), ','); !list.done();) {
    apply(spec, *generator, list.next(), chosen.defaults);
  }
  return chosen;
}

std::string with_seed_added(std::string_view spec, std::uint64_t more) {
  const Generator generator = choose_generator(spec);
  if (more == 0) return std::string(spec);
  std::string changed = fmt::format("{}{}:", kGeneratorPrefix, generator.name);
  for (Tokenizer list(spec.substr(std::min(changed.size(), spec.size())), ','); !list.done();) {
    if (const std::string_view setting = list.next(); !setting.starts_with("seed"))
      changed += fmt::format("{},", setting);
  }
  return fmt::format("{}seed={}", changed, generator.defaults.seed + more);
}

Graph generate(std::string_view spec, Progress& progress) {
  const Generator generator = choose_generator(spec);
  const GeneratorSettings& settings = generator.defaults;
  const EdgeId edges = EdgeId{settings.vertices} * std::max(settings.degree, 8U) / 2;
  if (const auto problem = size_problem(settings.vertices, edges)) {
    throw Error("{}: {}", spec, *problem);
  }

  progress.begin("Generating");
  Graph graph = generator.make(settings, progress);
  graph.name = spec;
  graph.notes.clear();  // loops and repeats are part of the method, not faults to report
  return graph;
}

}  // namespace wavecut
