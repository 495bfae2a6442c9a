// The files and arguments by which the program gets a graph that is in a Python process.
#pragma once

#include "app/library/calls/library_graph.hpp"

namespace wavecut {

struct WindowInput {
  std::optional<ArrayView> parts;
  std::optional<ArrayView> levels;
  bool own_levels;  // so a 0 is a source, and not a level that was never set
  std::vector<std::string> labels;
  std::vector<Attribute> fields;
};

// A field of numbers or, if there are `names`, of places among them.
Attribute field_of(const LibraryGraph& graph, const std::string& name, const ArrayView& values,
                   const std::vector<std::string>& names);

// Writes into `folder`, and returns the arguments that the window and `render` share. A graph that
// was read from `source` is read again from there, which keeps a mesh's cells.
std::vector<std::string> write_for_window(const LibraryGraph& graph, const std::string& source,
                                          WindowInput input, const std::filesystem::path& folder);

}  // namespace wavecut
