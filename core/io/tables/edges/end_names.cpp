#include "core/io/tables/edges/end_names.hpp"

namespace wavecut {
namespace {

struct WordPair {
  std::string_view tail;
  std::string_view head;
  bool weak = false;
  bool tells_direction = true;  // otherwise the column that comes first is the tail
};

constexpr std::array<WordPair, 28> kWordPairs{{{"source", "target"},
                                               {"src", "dst"},
                                               {"src", "dest"},
                                               {"src", "tgt"},
                                               {"from", "to"},
                                               {"init", "term"},
                                               {"origin", "destination"},
                                               {"caller", "callee"},
                                               {"citing", "cited"},
                                               {"follower", "followee"},
                                               {"subject", "object"},
                                               {"fnode", "tnode"},
                                               {"tail", "head", false, false},
                                               {"parent", "child", false, false},
                                               {"quelle", "ziel"},
                                               {"von", "nach"},
                                               {"départ", "arrivée"},
                                               {"origine", "destination"},
                                               {"origen", "destino"},
                                               {"start", "ziel", true},
                                               {"start", "end", true},
                                               {"first", "second", true},
                                               {"row", "col", true},
                                               {"row", "column", true},
                                               {"u", "v", true},
                                               {"i", "j", true},
                                               {"a", "b", true},
                                               {"1", "2", true}}};

}  // namespace

std::optional<Ends> usual_ends(const Row& header) {
  const Ends ends{column_starting(header, {"source", "src", "from", "fromnodeid", "sourceid",
                                           "origin", "sender", ":start_id"}),
                  column_starting(header, {"target", "dst", "dest", "destination", "to", "tonodeid",
                                           "targetid", "receiver", "recipient", ":end_id"})};
  return ends.tail == kNoColumn || ends.head == kNoColumn ? std::nullopt : std::optional(ends);
}

// pandas and R leave the index unnamed.
bool starts_with_index(const Row& header) {
  return header.size() > 2 &&
         (header[0].empty() ||
          column_starting({header[0]}, {"id", "edge", "edgeid", "index"}) == 0);
}

std::vector<Ends> paired_ends(const Row& header, bool weak) {
  constexpr std::size_t kMostColumns = 200;
  std::vector<std::vector<std::string>> words;
  for (std::size_t c = 0; c < std::min(header.size(), kMostColumns); ++c) {
    const bool measure =
        has_word(header[c], {"time", "date", "year", "x", "y", "lat", "lon", "lng"});
    words.push_back(measure || is_number(header[c]) ? std::vector<std::string>()
                                                    : words_of(header[c]));
  }
  std::vector<Ends> found;
  for (std::size_t c = 0; c < words.size(); ++c) {
    for (const WordPair& pair : kWordPairs) {
      if (pair.weak && !weak && !has_word(header[c], {"node", "vertex"})) continue;
      std::vector<std::string> partner = words[c];
      const auto word = std::ranges::find(partner, pair.tail);
      if (word == partner.end()) continue;
      *word = pair.head;
      const auto other =
          static_cast<std::size_t>(std::ranges::find(words, partner) - words.begin());
      if (other == words.size()) continue;
      found.push_back(pair.tells_direction || c < other ? Ends{c, other} : Ends{other, c});
    }
  }
  return found;
}

}  // namespace wavecut
