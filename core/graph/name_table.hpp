// Distinct texts, numbered in the order that they were first seen.
#pragma once

#include <deque>
#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>

#include "core/types.hpp"

namespace wavecut {

// Move-only, because its keys point into its own texts.
class NameTable {
 public:
  NameTable() = default;
  NameTable(NameTable&&) = default;  // NOLINT(*-noexcept-move-*): a deque's may allocate
  NameTable& operator=(NameTable&&) = default;

  VertexId add(std::string_view name) {
    if (const auto known = find(name)) return *known;
    const VertexId number = size();
    numbers_.emplace(names_.emplace_back(name), number);
    return number;
  }

  [[nodiscard]] std::optional<VertexId> find(std::string_view name) const {
    const auto at = numbers_.find(name);
    return at == numbers_.end() ? std::nullopt : std::optional(at->second);
  }

  [[nodiscard]] VertexId size() const { return static_cast<VertexId>(names_.size()); }
  [[nodiscard]] const std::string& operator[](VertexId number) const { return names_[number]; }

 private:
  std::deque<std::string> names_;
  std::unordered_map<std::string_view, VertexId> numbers_;
};

}  // namespace wavecut
