#include "tests/support/support.hpp"

#include <fmt/ranges.h>
#include <array>
#include <cstdlib>
#include <fstream>
#include <set>
#include <sstream>

#include "core/random.hpp"

namespace wavecut::test {

bool skips_forbidden(const char* also_under) {
  return std::getenv("WAVECUT_NO_SKIP") != nullptr ||
         (also_under != nullptr && std::getenv(also_under) != nullptr);
}

std::string public_graph(const std::string& name) {
  const char* folder = std::getenv("WAVECUT_GRAPHS");
  return std::filesystem::path(folder != nullptr ? folder
                                                 : WAVECUT_SOURCE_DIR "/../shared/graphs") /
         name;
}

void OnBackend::SetUp() {
  static std::array<std::unique_ptr<Device>, 2> devices;
  std::unique_ptr<Device>& opened = devices.at(static_cast<std::size_t>(GetParam()));
  const std::string problem = error_of([&] {
    if (!opened) opened = open_device({GetParam()});
  });
  SKIP_UNLESS(opened, problem);
  device_ = opened.get();
}

Scratch::Scratch() {
  std::string pattern = std::filesystem::temp_directory_path() / "wavecut test XXXXXX";
  folder_ = mkdtemp(pattern.data());
}

Scratch::~Scratch() {
  std::error_code ignored;
  std::filesystem::remove_all(folder_, ignored);
}

std::string Scratch::write(const std::string& name, const std::string& bytes) const {
  std::ofstream(path(name), std::ios::binary) << bytes;
  return path(name);
}

std::string contents(const std::string& path) {
  std::ostringstream bytes;
  bytes << std::ifstream(path, std::ios::binary).rdbuf();
  return bytes.str();
}

std::string error_of(const std::function<void()>& action) {
  try {
    action();
  } catch (const Error& failure) {
    return failure.what();
  }
  return "no error";
}

Graph load(const std::string& source, const ReadOptions& options) {
  Progress progress;
  return read_graph(source, options, progress);
}

Graph load_text(const std::string& name, const std::string& text, const ReadOptions& options) {
  return load(Scratch().write(name, text), options);
}

std::vector<std::string> ids_of(const Graph& graph) {
  std::vector<std::string> ids(graph.vertex_count());
  for (VertexId v = 0; v < ids.size(); ++v) ids[v] = graph.ids[v];
  return ids;
}

std::vector<std::string> notes_of(const Graph& graph) {
  std::vector<std::string> texts(graph.notes.size());
  std::ranges::transform(graph.notes, texts.begin(), &Note::text);
  return texts;
}

std::string edges_of(const Graph& graph) {
  std::set<std::string> edges;
  for (VertexId u = 0; u < graph.vertex_count(); ++u) {
    for (EdgeId e = graph.edges.offsets[u]; e < graph.edges.offsets[u + 1]; ++e) {
      const VertexId v = graph.edges.targets[e];
      if (graph.directed() ? std::ranges::count(graph.out.neighbours(u), v) == 0
                           : graph.ids[u] > graph.ids[v])
        continue;
      edges.insert(
          fmt::format("{}{}{}{}", graph.ids[u], graph.directed() ? '>' : '-', graph.ids[v],
                      graph.edge_weights.empty() ? "" : fmt::format(":{}", graph.edge_weights[e])));
    }
  }
  return fmt::to_string(fmt::join(edges, " "));
}

std::string data_file(const std::string& name) {
  return (std::filesystem::exists("tests/data") ? "" : WAVECUT_SOURCE_DIR "/") +
         ("tests/data/" + name);
}

Graph graph_of(VertexId n, const std::vector<Edge>& edges, EdgeKind kind) {
  return make_graph({1, n}, {edges}, kind);
}

Graph path_graph(VertexId n) {
  std::vector<Edge> edges;
  for (VertexId v = 1; v < n; ++v) edges.push_back({v - 1, v});
  return graph_of(n, edges);
}

Graph star_graph(VertexId n) {
  std::vector<Edge> edges;
  for (VertexId v = 1; v < n; ++v) edges.push_back({0, v});
  return graph_of(n, edges);
}

Graph random_graph(std::uint64_t seed, VertexId most_vertices, EdgeKind kind) {
  Random random(seed);
  const VertexId n = 1 + random.below(1 + random.below(most_vertices));
  const std::uint32_t skew = random.below(4);
  std::vector<Edge> edges(random.below(1 + (n << random.below(6))));
  for (Edge& edge : edges) {
    VertexId bound = n;
    for (std::uint32_t i = 0; i < skew; ++i) bound = 1 + random.below(bound);
    edge = {random.below(bound), random.below(n)};
    if (random.below(2) == 0) std::swap(edge.tail, edge.head);
  }
  return graph_of(n, edges, kind);
}

void for_random_seeds(const std::function<void(std::uint64_t)>& check) {
  constexpr std::uint64_t kSeeds = 60;
  const auto first = static_cast<std::uint64_t>(GTEST_FLAG_GET(random_seed)) * kSeeds;
  for (std::uint64_t seed = first; seed < first + kSeeds && !testing::Test::HasFailure(); ++seed) {
    SCOPED_TRACE(testing::Message() << "seed " << seed);
    check(seed);
  }
}

}  // namespace wavecut::test
