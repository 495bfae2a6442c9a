// The ids that a graph's own file gives its vertices: the only ones users see.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/types.hpp"

namespace wavecut {

class NameTable;

// Numbers ascend with the internal numbering, so "smallest id" means the same in both. Names keep
// the order of their file.
class VertexIds {
 public:
  VertexIds() = default;
  VertexIds(std::uint64_t first, VertexId count) : first_(first), count_(count) {}
  explicit VertexIds(std::vector<std::uint64_t> ascending);
  explicit VertexIds(NameTable names);

  [[nodiscard]] VertexId size() const { return count_; }
  [[nodiscard]] bool named() const { return names_ != nullptr; }
  [[nodiscard]] std::string operator[](VertexId v) const;
  // For formats that take only numbers. A name gives its place, from 1.
  [[nodiscard]] std::uint64_t number(VertexId v) const {
    return sparse_.empty() ? first_ + v : sparse_[v];
  }
  // Whether they are 1 to n.
  [[nodiscard]] bool count_from_one() const { return !named() && sparse_.empty() && first_ == 1; }

  [[nodiscard]] std::optional<VertexId> find_number(std::uint64_t id) const;
  [[nodiscard]] std::optional<VertexId> find(std::string_view id) const;

  // For a message: "its ids run from 1 to 34".
  [[nodiscard]] std::string describe() const;

 private:
  std::uint64_t first_ = 0;
  VertexId count_ = 0;
  std::vector<std::uint64_t> sparse_;  // empty when the ids have no gaps
  std::shared_ptr<const NameTable> names_;
};

}  // namespace wavecut
