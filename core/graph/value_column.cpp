#include "core/graph/value_column.hpp"

#include <fmt/format.h>

#include <cmath>
#include <map>
#include <numeric>

#include "core/io/text/tokens.hpp"

namespace wavecut {
namespace {

// Past this, different numbers would be one double.
constexpr double kExact = 0x1p53;

using SortKey = std::pair<double, std::string>;

SortKey key_of(const std::string& text) {
  const auto number = to_real(text);
  // 52.000 may mean thousands, so it stays as it was typed.
  const bool unsure = text.size() > 4 && text[text.size() - 4] == '.' && text[0] != '0';
  if (number && std::abs(*number) < kExact) return {*number, unsure ? text : ""};
  return {kExact, text.empty() ? std::string(kNoValue) : text};
}

}  // namespace

Attribute ValueColumn::grouped(std::string name, const std::vector<VertexId>& order) const {
  Attribute attribute{std::move(name), {}, {}};
  std::map<SortKey, PartId> parts;
  std::vector<const PartId*> part_of_text(texts_.size());
  const auto text_of = [&](VertexId v) { return v < of_vertex_.size() ? of_vertex_[v] : 0; };
  for (const VertexId v : order) {
    const PartId*& part = part_of_text[text_of(v)];
    if (part == nullptr) part = &parts[key_of((*this)[v])];
  }
  for (auto& [key, part] : parts) {
    part = static_cast<PartId>(attribute.values.size());
    attribute.values.push_back(key.second.empty() ? fmt::format("{}", key.first) : key.second);
  }
  for (const VertexId v : order) attribute.of_vertex.push_back(*part_of_text[text_of(v)]);
  return attribute;
}

Attribute ValueColumn::grouped(std::string name, VertexId count) const {
  std::vector<VertexId> order(count);
  std::iota(order.begin(), order.end(), 0);
  return grouped(std::move(name), order);
}

bool has_fractions(const Attribute& attribute) {
  return std::ranges::any_of(attribute.values, [](const std::string& text) {
    const double value = to_real(text).value_or(0);
    return value != std::floor(value);
  });
}

bool serves_as_partition(const Attribute& attribute) {
  return attribute.values.size() > 1 && attribute.values.size() < attribute.of_vertex.size() &&
         !has_fractions(attribute);
}

}  // namespace wavecut
