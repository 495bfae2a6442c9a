// What a file says of each vertex under one heading, gathered while it is read.
#pragma once

#include "core/graph/attribute.hpp"
#include "core/graph/name_table.hpp"

namespace wavecut {

class ValueColumn {
 public:
  ValueColumn() { texts_.add(""); }

  void set(VertexId v, std::string_view text) {
    if (v >= of_vertex_.size()) of_vertex_.resize(v + 1);
    of_vertex_[v] = texts_.add(text);
  }

  // Empty where none was set.
  [[nodiscard]] const std::string& operator[](VertexId v) const {
    return texts_[v < of_vertex_.size() ? of_vertex_[v] : 0];
  }

  // Vertex v takes the value of `order[v]`, which becomes "none" if it is empty. Numbers that are
  // equal, such as 1 and 1.0, are one value.
  [[nodiscard]] Attribute grouped(std::string name, const std::vector<VertexId>& order) const;
  [[nodiscard]] Attribute grouped(std::string name, VertexId count) const;

 private:
  NameTable texts_;
  std::vector<VertexId> of_vertex_;
};

bool has_fractions(const Attribute& attribute);

// Some vertices share a value and some do not, and no value is a fraction.
bool serves_as_partition(const Attribute& attribute);

}  // namespace wavecut
