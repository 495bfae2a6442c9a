// Which columns of a table hold what, where the user says so.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>

namespace wavecut {

// Of a table of edges, of nodes, and of parts.
enum class Role : std::uint8_t {
  kSource,
  kTarget,
  kWeight,
  kId,
  kX,
  kY,
  kZ,
  kLon,
  kLat,
  kLabel,
  kPart
};

inline constexpr std::array<std::string_view, 11> kRoleNames{
    "source", "target", "weight", "id", "x", "y", "z", "lon", "lat", "label", "part"};

inline constexpr const char* kColumnsHelp =
    "A table's columns, by name or by number from 1: SOURCE,TARGET[,WEIGHT], or ROLE=COLUMN with "
    "the roles source, target, weight, id, x, y, z, lon, lat, label and part";

// For x and y, where a table of nodes has no positions.
inline constexpr const char* kAbsentColumn = "-";

class Columns {
 public:
  // "u,v,length" or "weight=4,x=east,y=north". Throws if it makes no sense.
  static Columns parse(std::string_view text);
  // What `parse` takes.
  [[nodiscard]] std::string text() const;

  // A header's name, or a number from 1; empty leaves it to the reader.
  [[nodiscard]] const std::string& operator[](Role role) const {
    return of_role_[static_cast<std::size_t>(role)];
  }
  std::string& operator[](Role role) { return of_role_[static_cast<std::size_t>(role)]; }
  [[nodiscard]] bool has(Role role) const { return !(*this)[role].empty(); }

  friend bool operator==(const Columns&, const Columns&) = default;

 private:
  std::array<std::string, kRoleNames.size()> of_role_;
};

}  // namespace wavecut
