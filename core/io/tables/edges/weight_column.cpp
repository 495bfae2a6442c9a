#include "core/io/tables/edges/weight_column.hpp"

#include <fmt/ranges.h>

namespace wavecut {
namespace {

// How likely a column is to hold weights, by its name.
enum class Fitness : std::uint8_t {
  kKey,
  kOtherMeasure,
  kUnknown,
  kQuantityWord,
  kQuantity,
  kWeightWord,
  kValue,
  kWeight
};

Fitness fitness_of(std::string_view name) {
  const Words quantities{"length",   "len",    "cost",      "distance", "dist",
                         "capacity", "count",  "strength",  "score",    "flow",
                         "amount",   "rating", "frequency", "duration", "similarity"};
  if (column_called({name}, {"weight", "weights"}) == 0) return Fitness::kWeight;
  if (column_called({name}, {"value"}) == 0) return Fitness::kValue;
  if (has_word(name, {"weight", "weights", "w", "wt", "value", "gewicht", "poids", "peso"}))
    return Fitness::kWeightWord;
  if (column_called({name}, quantities) == 0) return Fitness::kQuantity;
  if (has_word(name, quantities)) return Fitness::kQuantityWord;
  if (name.empty() || has_word(name, {"id", "key", "osmid", "index", "idx", "fid", "unnamed"}))
    return Fitness::kKey;
  if (has_word(name,
               {"time", "timestamp", "date", "year", "when", "ts", "type", "x", "y", "lat", "lon"}))
    return Fitness::kOtherMeasure;
  return Fitness::kUnknown;
}

[[noreturn]] void ask_which(const TextFile& file, const ReadOptions& options,
                            const EdgeTable& table, std::vector<std::size_t> candidates) {
  candidates.resize(std::min<std::size_t>(candidates.size(), 4));
  std::vector<Remedy> remedies;
  std::vector<std::string> texts;
  for (const std::size_t c : candidates) {
    Columns columns = options.columns;
    columns[Role::kWeight] = column_key(table.header, c);
    remedies.emplace_back("Weigh by " + excerpt(table.header[c]), columns);
    texts.push_back(table.text_of(c));
  }
  file.refuse(remedies, table.header[candidates.front()],
              "which column holds the weights, {}? --columns weight={} says so",
              fmt::join(texts, " or "), column_key(table.header, candidates.front()));
}

}  // namespace

bool names_a_weight(std::string_view name) { return fitness_of(name) > Fitness::kUnknown; }

void choose_weight_column(const TextFile& file, const ReadOptions& options,
                          const TableSample& sample, EdgeTable& table) {
  const std::size_t width = std::max({sample.width, table.header.size(), table.columns});
  if (options.columns.has(Role::kWeight)) {
    table.value_column = chosen_column(file, sample.lines.front(), table.header, width,
                                       options.columns, Role::kWeight);
    if (table.is_end(table.value_column))
      file.fail(sample.lines.front(), "--columns takes the weights from {}, which holds an end",
                table.text_of(table.value_column));
    return;
  }
  const bool named = table.header.size() >= sample.width;
  Fitness best = Fitness::kKey;
  std::vector<std::size_t> likeliest;
  std::size_t candidates = 0;
  for (std::size_t c = 0; c < width; ++c) {
    const Fitness fitness =
        named && c < table.header.size() ? fitness_of(table.header[c]) : Fitness::kUnknown;
    const bool row_numbers = c == 0 && fitness == Fitness::kUnknown && counts_up(sample.column(0));
    if (table.is_end(c) || fitness == Fitness::kKey || row_numbers ||
        (fitness < Fitness::kValue && !sample.mostly_numeric(c)))
      continue;
    ++candidates;
    if (fitness > best) likeliest.clear();
    best = std::max(best, fitness);
    if (fitness == best) likeliest.push_back(c);
  }
  // Without names, the column after the ends stays.
  if (named || std::ranges::count(likeliest, table.value_column) == 0)
    table.value_column = likeliest.empty() ? kNoColumn : likeliest.front();
  if (!options.weights || likeliest.empty() || best >= Fitness::kValue) return;
  if (named && likeliest.size() > 1) ask_which(file, options, table, likeliest);
  if (candidates == 1 && best >= Fitness::kUnknown) return;
  table.notes.push_back(
      {fmt::format("took the weights from {}; --columns weight=COLUMN chooses another",
                   table.text_of(table.value_column)),
       Affects::kScores});
}

}  // namespace wavecut
