#include "core/graph/vertex_ids.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/graph/name_table.hpp"
#include "core/io/text/tokens.hpp"

namespace wavecut {

VertexIds::VertexIds(std::vector<std::uint64_t> ascending)
    : first_(ascending.empty() ? 0 : ascending.front()),
      count_(static_cast<VertexId>(ascending.size())) {
  if (count_ > 0 && ascending.back() - first_ != count_ - 1) sparse_ = std::move(ascending);
}

VertexIds::VertexIds(NameTable names)
    : first_(1), count_(names.size()), names_(std::make_shared<NameTable>(std::move(names))) {}

std::string VertexIds::operator[](VertexId v) const {
  return named() ? (*names_)[v] : std::to_string(number(v));
}

std::optional<VertexId> VertexIds::find_number(std::uint64_t id) const {
  if (sparse_.empty()) {
    if (id < first_ || id - first_ >= count_) return std::nullopt;
    return static_cast<VertexId>(id - first_);
  }
  const auto at = std::ranges::lower_bound(sparse_, id);
  if (at == sparse_.end() || *at != id) return std::nullopt;
  return static_cast<VertexId>(at - sparse_.begin());
}

std::optional<VertexId> VertexIds::find(std::string_view id) const {
  if (named()) return names_->find(id);
  const auto whole = to_whole(id);
  return whole ? find_number(*whole) : std::nullopt;
}

std::string VertexIds::describe() const {
  if (named()) return fmt::format("its ids are names such as {:?}, and case counts", (*names_)[0]);
  return fmt::format("its ids run from {} to {}{}", first_, number(count_ - 1),
                     sparse_.empty() ? "" : ", with gaps");
}

}  // namespace wavecut
