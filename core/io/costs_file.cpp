#include "core/io/costs_file.hpp"

#include <array>
#include <map>

#include "core/io/tables/cells.hpp"
#include "core/io/tables/empty_cells.hpp"
#include "core/io/text/csv_text.hpp"
#include "core/text.hpp"

namespace wavecut {
namespace {

enum CostKind : std::uint8_t {
  kPushCost,
  kPullCost,
  kQueueAfterPull,
  kQueueAfterPush,
  kBitmapCost
};

constexpr std::array kCostNames{"push", "pull", "queue_after_pull", "queue_after_push", "bitmap"};

struct LevelSamples {
  std::array<std::vector<double>, kCostNames.size()> ms;
  LevelRecord counts;
};

struct SearchSamples {
  std::string file;
  std::map<std::uint64_t, LevelSamples> levels{};
  std::vector<double> launches_ms{};
  std::vector<double> queues_ms{};  // that GAP made after pulling, on whichever level
  BfsRun graph{};
  bool of_gap = false;
};

using BySource = std::map<std::string, SearchSamples>;

double read_time(const TextFile& file, std::string_view token) {
  const double time = file.real(token, "a time");
  if (time < 0 || time > 1e12) file.fail(token, "a time cannot be {}", time);
  return time;
}

// A count that several runs give must be the same in all.
template <class T>
void agree(const TextFile& file, std::string_view token, const char* what, T& known) {
  const std::uint64_t value = file.whole(token, what);
  if (value > std::numeric_limits<T>::max())
    file.fail(token, "{} is too large for {}", value, what);
  if (known != 0 && known != value)
    file.fail(token, "{} is {} here, but {} in another run from this source", what, value, known);
  known = static_cast<T>(value);
}

bool starts_gap_trial(std::string_view line) { return line.starts_with("Source:"); }

bool is_gap_log(const TextFile& file) {
  const std::vector<std::string_view> rows = first_rows(file.lines(), kMostHeadings);
  const auto trial = std::ranges::find_if(rows, starts_gap_trial);
  return rows.end() - trial > 1 && Tokenizer(trial[1]).next() == "i";
}

// A step's line has the size of the frontier that it finds, and its seconds.
void read_gap_log(const TextFile& file, BySource& all) {
  SearchSamples* search = nullptr;
  std::uint64_t level = 0;
  for (Lines lines = file.lines(); const auto line = lines.next();) {
    Tokenizer tokens(*line);
    const std::string_view kind = tokens.next();
    if (starts_gap_trial(*line)) {
      const std::string source = std::to_string(file.whole(tokens.next(), "a source"));
      search = &all.try_emplace(source, SearchSamples{.file = file.path(), .of_gap = true})
                    .first->second;
      search->levels[level = 0].counts.frontier = 1;
    }
    if (search == nullptr) continue;
    if (kind == "i") search->launches_ms.push_back(1e3 * read_time(file, tokens.next()));
    if (kind == "c") search->queues_ms.push_back(1e3 * read_time(file, tokens.next()));
    if (kind != "td" && kind != "bu") continue;
    const std::string_view found = tokens.next();
    search->levels[level++].ms[kind == "td" ? kPushCost : kPullCost].push_back(
        1e3 * read_time(file, tokens.next()));
    if (found != "0") agree(file, found, "the frontier", search->levels[level].counts.frontier);
  }
}

struct TimeColumn {
  std::size_t column = kNoColumn;
  double to_ms = 1;
};

TimeColumn time_column(const Row& header, std::string_view name) {
  for (const auto& [unit, to_ms] : {std::pair{"ms", 1.0}, {"us", 1e-3}, {"ns", 1e-6}, {"s", 1e3}}) {
    for (std::size_t c = 0; c < header.size(); ++c) {
      if (words_of(header[c]) == words_of(fmt::format("{} {}", name, unit))) return {c, to_ms};
    }
  }
  return {};
}

void read_cost_table(const TextFile& file, BySource& all) {
  Lines lines = file.lines();
  const char separator = table_separator(first_rows(lines, kLeadingRows));
  const std::string_view first = next_row(file, lines, separator).value_or(file.last_line());
  const Row header = split_row(first, separator);
  std::array<TimeColumn, kCostNames.size()> times;
  std::ranges::transform(kCostNames, times.begin(),
                         [&](const char* name) { return time_column(header, name); });
  const std::size_t levels = column_called(header, {"level"});
  if (levels == kNoColumn ||
      std::min(times[kPushCost].column, times[kPullCost].column) == kNoColumn)
    file.fail(first,
              "expected a header such as level,push_ms,pull_ms, or what GAP's bfs prints with -l");
  const std::size_t sources = column_called(header, {"source"});
  const std::size_t frontiers = column_called(header, {"frontier"});
  const std::size_t edges = column_called(header, {"frontieredges"});
  const std::size_t all_vertices = column_called(header, {"graphvertices"});
  const std::size_t all_entries = column_called(header, {"graphentries"});
  bool has_rows = false;
  while (const auto row = next_row(file, lines, separator)) {
    const Row cells = cells_of_width(file, *row, separator, header.size());
    if (cells == header) continue;  // where files were joined
    const auto cell = [&](std::size_t c) {
      return c < cells.size() ? cells[c] : row->substr(row->size());
    };
    SearchSamples& search =
        all.try_emplace(from_csv_cell(cell(sources)), SearchSamples{file.path()}).first->second;
    LevelSamples& level = search.levels[file.whole(cell(levels), "a level")];
    for (std::size_t kind = 0; kind < times.size(); ++kind) {
      if (const std::string_view time = cell(times.at(kind).column); !time.empty())
        level.ms.at(kind).push_back(times.at(kind).to_ms * read_time(file, time));
    }
    const auto count = [&](std::size_t c, const char* what, auto& known) {
      if (!cell(c).empty()) agree(file, cell(c), what, known);
    };
    count(frontiers, "the frontier", level.counts.frontier);
    count(edges, "the frontier's edges", level.counts.frontier_edges);
    count(all_vertices, "the graph's vertices", search.graph.graph_vertices);
    count(all_entries, "the graph's entries", search.graph.graph_entries);
    has_rows = true;
  }
  if (!has_rows) file.fail(file.last_line(), "expected a row for each level");
}

Measurement median_or_zero(const std::vector<double>& samples) {
  return samples.empty() ? Measurement() : measurement_of(samples);
}

CostTable table_of(const SearchSamples& search, const std::string& source) {
  const std::string place = search.file + (source.empty() ? "" : ", source " + source);
  CostTable table{.shape = search.graph,
                  .levels = {},
                  .launch_ms = median_or_zero(search.launches_ms).value,
                  .follows_gap = search.of_gap};
  for (const auto& [number, level] : search.levels) {
    if (number != table.levels.size())
      throw Error("{}: level {} is missing; levels count from 0", place, table.levels.size());
    for (const CostKind kind : {kPushCost, kPullCost}) {
      if (level.ms.at(kind).empty())
        throw Error(
            "{0}: level {1} has no time for {2}; add a run from the same source that does {2} "
            "there",
            place, number, kCostNames.at(kind));
    }
    const Measurement push = measurement_of(level.ms[kPushCost]);
    const Measurement pull = measurement_of(level.ms[kPullCost]);
    table.levels.push_back(
        {.push = push.value,
         .pull = pull.value,
         .queue_after_pull =
             median_or_zero(search.of_gap ? search.queues_ms : level.ms[kQueueAfterPull]).value,
         .queue_after_push = median_or_zero(level.ms[kQueueAfterPush]).value,
         .bitmap = median_or_zero(level.ms[kBitmapCost]).value,
         .push_margin = static_cast<float>(push.margin.value_or(0)),
         .pull_margin = static_cast<float>(pull.margin.value_or(0))});
    table.shape.levels.push_back(level.counts);
  }
  if (table.total_ms(table.best_schedule()) == 0)
    throw Error("{}: the search is too short for these times, which are 0", place);
  return table;
}

}  // namespace

std::vector<GivenCosts> read_costs(const std::vector<std::string>& paths) {
  BySource all;
  for (const std::string& path : paths) {
    const TextFile file(path);
    is_gap_log(file) ? read_gap_log(file, all)
                     : read_cost_table(with_empty_cells_quoted(file), all);
  }
  std::vector<GivenCosts> costs;
  for (const auto& [source, search] : all)
    costs.push_back({search.file, source, table_of(search, source)});
  return costs;
}

bool holds_costs(const TextFile& file) {
  const std::vector<std::string_view> rows = first_rows(file.lines(), 1);
  if (rows.empty()) return false;
  const Row header = split_row(rows[0], separator_of(rows[0]));
  return is_gap_log(file) || (column_called(header, {"level"}) != kNoColumn &&
                              time_column(header, "push").column != kNoColumn);
}

}  // namespace wavecut
