// What was assumed or repaired in reading a graph.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace wavecut {

// The results that would differ if an assumption were wrong.
enum class Affects : std::uint8_t { kNothing, kEverything, kScores, kPositions };

struct Note {
  std::string text;
  Affects affects = Affects::kNothing;

  friend bool operator==(const Note&, const Note&) = default;
};

using Notes = std::vector<Note>;

// What a result rests on, besides the graph's vertices and edges.
struct Uses {
  bool weights = false;
  bool positions = false;
};

inline constexpr Uses kUsesAll{true, true};

// A note is a warning beside each result that it affects.
inline bool is_warning(const Note& note, Uses uses) {
  return note.affects == Affects::kEverything ||
         (note.affects == Affects::kScores && uses.weights) ||
         (note.affects == Affects::kPositions && uses.positions);
}

inline std::vector<std::string> warnings_among(const Notes& notes, Uses uses) {
  std::vector<std::string> warnings;
  for (const Note& note : notes) {
    if (is_warning(note, uses)) warnings.push_back(note.text);
  }
  return warnings;
}

}  // namespace wavecut
