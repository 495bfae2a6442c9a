#include "core/io/columns.hpp"

#include <fmt/ranges.h>

#include "core/io/text/csv_text.hpp"
#include "core/io/text/text_file.hpp"

namespace wavecut {

Columns Columns::parse(std::string_view text) {
  Columns columns;
  std::size_t unnamed = 0;
  for (const std::string_view cell : split_row(text, ',')) {
    const std::string item = unquoted_cell(cell);
    const std::size_t equals = item.find('=');
    const std::size_t role =
        equals == std::string::npos
            ? unnamed++
            : std::ranges::find(kRoleNames, trimmed(std::string_view(item).substr(0, equals))) -
                  kRoleNames.begin();
    if (role == kRoleNames.size())
      throw Error("{} names no role; they are {}", excerpt(item), fmt::join(kRoleNames, ", "));
    if (unnamed > 3) throw Error("after the source, the target and the weight, write ROLE=COLUMN");
    if (!columns.of_role_[role].empty()) throw Error("the {} is given twice", kRoleNames[role]);
    columns.of_role_[role] = trimmed(std::string_view(item).substr(equals + 1));
    if (columns.of_role_[role].empty()) throw Error("the {} has no column", kRoleNames[role]);
  }
  for (const auto& [one, other] :
       {std::pair{Role::kSource, Role::kTarget}, {Role::kX, Role::kY}, {Role::kLon, Role::kLat}}) {
    if (columns.has(one) != columns.has(other)) {
      throw Error("give both {} and {}", kRoleNames[static_cast<std::size_t>(one)],
                  kRoleNames[static_cast<std::size_t>(other)]);
    }
  }
  if (columns.has(Role::kX) && columns.has(Role::kLon))
    throw Error("give x and y, or lon and lat, but not both");
  return columns;
}

std::string Columns::text() const {
  std::vector<std::string> items;
  bool in_order = true;
  for (std::size_t role = 0; role < of_role_.size(); ++role) {
    const std::string& column = of_role_[role];
    in_order = in_order && role < 3 && !column.empty() && column.find('=') == std::string::npos;
    if (!column.empty())
      items.push_back(
          quoted_cell(in_order ? column : fmt::format("{}={}", kRoleNames[role], column)));
  }
  return fmt::to_string(fmt::join(items, ","));
}

}  // namespace wavecut
