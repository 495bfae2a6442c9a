// A graph that a program holds on to, and the calls that C and Python make on it.
#pragma once

#include "app/library/calls/named_options.hpp"
#include "engine/graph_arrays.hpp"
#include "engine/views/view.hpp"

namespace wavecut {

using Warnings = std::vector<std::string>;

template <class T>
struct Warned {
  T result;
  Warnings warnings;
};

// A part for each vertex, in a caller's arrays.
struct GivenParts {
  std::optional<ArrayView> fixed{};  // or -1
  std::optional<ArrayView> start{};
};

// Any number of threads may call it. Work on the device is complete when a call returns.
class LibraryGraph {
 public:
  // `notes` are what the caller has assumed on the way to these arrays.
  LibraryGraph(GraphArrays arrays, NamedOptions options, Notes notes, Progress& progress);
  LibraryGraph(const std::string& source, NamedOptions options, Progress& progress);
  LibraryGraph(LibraryGraph&&) = default;
  ~LibraryGraph();

  [[nodiscard]] Engine& engine() const { return *engine_; }
  [[nodiscard]] VertexId vertex_count() const { return ids_.size(); }
  [[nodiscard]] const VertexIds& ids() const { return ids_; }
  [[nodiscard]] VertexId checked_vertex(std::int64_t vertex) const;
  [[nodiscard]] const Notes& notes() const { return notes_; }
  // The notes that affect a result which `uses` that much, and then its `own`.
  [[nodiscard]] Warnings warnings(Uses uses, const Warnings& own = {}) const;
  // Of a graph that was read.
  [[nodiscard]] const ReadOptions& reading() const { return reading_; }

  Warned<Scored> partition(std::int64_t k, NamedOptions options, const GivenParts& given,
                           Progress& progress) const;
  // Without `k`, the highest part tells.
  [[nodiscard]] Warned<Scored> evaluate(const ArrayView& parts, std::optional<std::int64_t> k,
                                        NamedOptions options) const;
  Warned<Search> search(const std::vector<std::int64_t>& sources, NamedOptions options,
                        Progress& progress) const;
  // The coordinates of each vertex in turn, on the host. `dimensions` of 0 lets the graph decide.
  Warned<DeviceArray<double>> layout(NamedOptions options, std::size_t dimensions,
                                     Progress& progress) const;
  Warned<Permutation> order(NamedOptions options, Progress& progress) const;

  // Throws unless there is one from `low` to `high` for each vertex.
  [[nodiscard]] DeviceArray<std::uint32_t> checked_values(const ArrayView& values, std::int64_t low,
                                                          std::int64_t high) const;

 private:
  std::unique_ptr<Engine> engine_;
  VertexIds ids_;
  Notes notes_;
  ReadOptions reading_;
  bool assumed_arcs_ = false;
};

}  // namespace wavecut
