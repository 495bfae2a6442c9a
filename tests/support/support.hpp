// What many tests share: files, small graphs, skipping, and running on each back end.
#pragma once

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <filesystem>
#include <functional>
#include <string>

#include "core/io/read_graph.hpp"
#include "kernels/device/device.hpp"

// Under WAVECUT_NO_SKIP, or the variable named, a skip is a failure.
#define SKIP_UNLESS(condition, reason, ...)                                                   \
  if (!(condition)) {                                                                         \
    if (::wavecut::test::skips_forbidden(__VA_ARGS__)) FAIL() << "cannot skip: " << (reason); \
    GTEST_SKIP() << (reason);                                                                 \
  }

#define NEEDS_PUBLIC_GRAPHS()                                                       \
  SKIP_UNLESS(std::filesystem::exists(::wavecut::test::public_graph("4elt.graph")), \
              "the public graphs are absent; set WAVECUT_GRAPHS")

// Runs a suite derived from `OnBackend` on the CPU and on CUDA.
#define ON_BOTH_BACKENDS(Suite)                                                       \
  INSTANTIATE_TEST_SUITE_P(, Suite, ::testing::Values(Backend::kCpu, Backend::kCuda), \
                           [](const auto& test) { return std::string(name_of(test.param)); })

namespace wavecut::test {

using ::testing::AllOf;
using ::testing::Contains;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;

bool skips_forbidden(const char* also_under = nullptr);

// In $WAVECUT_GRAPHS, else in shared/graphs beside the checkout.
std::string public_graph(const std::string& name);

class OnBackend : public ::testing::TestWithParam<Backend> {
 protected:
  void SetUp() override;
  [[nodiscard]] Device& device() const { return *device_; }

 private:
  Device* device_ = nullptr;
};

// A folder that goes away with the test.
class Scratch {
 public:
  Scratch();
  Scratch(const Scratch&) = delete;
  Scratch& operator=(const Scratch&) = delete;
  ~Scratch();

  [[nodiscard]] std::string path(const std::string& name) const { return folder_ / name; }
  // NOLINTNEXTLINE(*-nodiscard): the path is a convenience
  std::string write(const std::string& name, const std::string& bytes) const;

 private:
  std::filesystem::path folder_;
};

// Throws if there is none, which fails the test.
template <class T>
T must_have(const std::optional<T>& value) {
  if (!value) throw std::bad_optional_access();
  return *value;
}

std::string contents(const std::string& path);

// What `action` throws, or "no error".
std::string error_of(const std::function<void()>& action);

Graph load(const std::string& source, const ReadOptions& options = {});
Graph load_text(const std::string& name, const std::string& text, const ReadOptions& options = {});

inline std::string refusal(const std::string& name, const std::string& text) {
  return error_of([&] { load_text(name, text); });
}

std::vector<std::string> ids_of(const Graph& graph);

std::vector<std::string> notes_of(const Graph& graph);
inline std::vector<std::string> warnings_of(const Graph& graph) {
  return warnings_among(graph.notes, kUsesAll);
}
// By the file's ids, as "a>b" or "a-b", with ":weight" if it has weights. Sorted, between blanks.
std::string edges_of(const Graph& graph);

// In tests/data of the checkout that the tests run in, or else of the one that they were built in.
std::string data_file(const std::string& name);

// Ids count from 1.
Graph graph_of(VertexId n, const std::vector<Edge>& edges, EdgeKind kind = EdgeKind::kUndirected);
Graph path_graph(VertexId n);
Graph star_graph(VertexId n);

// For property tests: from empty to dense, with or without hubs, often disconnected.
Graph random_graph(std::uint64_t seed, VertexId most_vertices, EdgeKind kind);

// `check(seed)` for a fixed set of seeds, which --gtest_random_seed changes.
void for_random_seeds(const std::function<void(std::uint64_t)>& check);

}  // namespace wavecut::test
