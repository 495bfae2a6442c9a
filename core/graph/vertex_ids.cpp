#include "core/graph/vertex_ids.hpp"

#include <algorithm>

#include "core/error.hpp"
#include "core/io/fields.hpp"

namespace wavecut {

VertexIds::VertexIds(std::vector<std::uint64_t> ascending)
    : first_(ascending.empty() ? 0 : ascending.front()),
      count_(static_cast<VertexId>(ascending.size())) {
  if (count_ > 0 && ascending.back() - first_ != count_ - 1) sparse_ = std::move(ascending);
}

std::optional<VertexId> VertexIds::find(std::uint64_t id) const {
  if (sparse_.empty()) {
    if (id < first_ || id - first_ >= count_) return std::nullopt;
    return static_cast<VertexId>(id - first_);
  }
  const auto at = std::ranges::lower_bound(sparse_, id);
  if (at == sparse_.end() || *at != id) return std::nullopt;
  return static_cast<VertexId>(at - sparse_.begin());
}

VertexId VertexIds::parse(std::string_view text) const {
  if (const auto id = to_whole(trimmed(text))) {
    if (const auto v = find(*id)) return *v;
  }
  throw Error("the graph has no vertex '{}'; its ids run from {} to {}{}", text, first_,
              (*this)[count_ - 1], sparse_.empty() ? "" : ", with gaps");
}

}  // namespace wavecut
