// The ids that a graph's own file gives its vertices: the only ones users see.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "core/types.hpp"

namespace wavecut {

// Ids ascend with the internal numbering, so "smallest id" means the same in both.
class VertexIds {
 public:
  VertexIds() = default;
  VertexIds(std::uint64_t first, VertexId count) : first_(first), count_(count) {}
  explicit VertexIds(std::vector<std::uint64_t> ascending);

  [[nodiscard]] VertexId size() const { return count_; }
  [[nodiscard]] std::uint64_t operator[](VertexId v) const {
    return sparse_.empty() ? first_ + v : sparse_[v];
  }
  [[nodiscard]] std::optional<VertexId> find(std::uint64_t id) const;

  // The vertex that a user named. Throws if there is none.
  [[nodiscard]] VertexId parse(std::string_view text) const;

 private:
  std::uint64_t first_ = 0;
  VertexId count_ = 0;
  std::vector<std::uint64_t> sparse_;  // empty when the ids have no gaps
};

}  // namespace wavecut
