// An edge list, whose vertices are the ids that occur in it.
#include "app/mpi/read/line_share.hpp"
#include "app/mpi/read/readers.hpp"
#include "core/io/formats.hpp"
#include "core/io/tables/edges/list_preamble.hpp"

namespace wavecut::mpi {
namespace {

constexpr Count kFewRows = 1000;  // are all in the sample

GlobalArc read_ends(const TextFile& file, std::string_view row, char separator) {
  Tokenizer tokens(row, separator);
  const GlobalId tail = file.whole(tokens.next(), "a vertex id");
  return {tail, file.whole(tokens.next(), "a vertex id")};
}

void sort_distinct(std::vector<GlobalId>& ids) {
  std::ranges::sort(ids);
  ids.erase(std::ranges::unique(ids).begin(), ids.end());
}

std::size_t place_among(const std::vector<GlobalId>& ids, GlobalId id) {
  return std::ranges::lower_bound(ids, id) - ids.begin();
}

std::vector<GlobalId> merged(const ByRank<GlobalId>& lists) {
  std::vector<GlobalId> all;
  for (const std::vector<GlobalId>& list : lists) all.insert(all.end(), list.begin(), list.end());
  sort_distinct(all);
  return all;
}

// A sample sort of the distinct ids gives each its place.
void number_ids(GraphShare& share) {
  constexpr std::size_t kSamples = 32;
  std::vector<GlobalId> seen;
  for (const auto [tail, head] : share.arcs) seen.insert(seen.end(), {tail, head});
  sort_distinct(seen);
  std::vector<GlobalId> own_samples;
  for (std::size_t i = 0; i < seen.size(); i += seen.size() / kSamples + 1)
    own_samples.push_back(seen[i]);
  const std::vector<GlobalId> samples =
      merged(exchange(ByRank<GlobalId>(rank_count(), own_samples)));

  ByRank<GlobalId> asked(rank_count());
  for (const GlobalId id : seen)
    asked[place_among(samples, id) * rank_count() / (samples.size() + 1)].push_back(id);
  asked = exchange(asked);
  share.ids = merged(asked);
  share.vertex_count = reduced(share.ids.size(), MPI_SUM);
  const GlobalId first = sum_before(share.ids.size());
  for (std::vector<GlobalId>& list : asked) {
    for (GlobalId& id : list) id = first + place_among(share.ids, id);
  }
  const std::vector<GlobalId> places = merged(exchange(asked));
  for (GlobalArc& arc : share.arcs)
    arc = {places[place_among(seen, arc.tail)], places[place_among(seen, arc.head)]};
}

// Whether the first two columns give the graph that `sample` is.
bool reads_alike(const TextFile& start, Lines rows, char separator, const Graph& sample) {
  EdgeBatches batches(1);
  std::vector<GlobalId> ids;
  while (const auto row = rows.next_data()) {
    const auto [tail, head] = read_ends(start, *row, separator);
    const auto from = sample.ids.find_number(tail);
    const auto to = sample.ids.find_number(head);
    if (!from || !to) return false;
    batches[0].push_back({*from, *to});
  }
  const Orientation orientation = sample.directed() ? Orientation::kForward : Orientation::kBoth;
  return build_csr(sample.vertex_count(), std::move(batches), orientation) == sample.forward();
}

Lines after_header(Lines lines) {
  Lines rest = lines;
  const std::string_view first = rest.next_data().value_or("");
  return to_whole(Tokenizer(first, separator_of(first)).next()) ? lines : rest;
}

}  // namespace

// The usual reader judges the start of the file, since it knows of headers, columns and directions.
std::optional<PlainEdgeList> as_plain_edge_list(const TextFile& file, const ReadOptions& options) {
  constexpr std::size_t kSampleBytes = 1 << 18;
  const std::string_view text = file.text();
  const std::size_t later =
      file.lines().from_byte(std::min(kSampleBytes, text.size())).rest().size();
  try {
    const TextFile start = file.rewritten(std::string(text.substr(0, text.size() - later)));
    Progress progress;
    const Graph sample = read_file(start, options, progress);
    if (!sample.table || sample.table->format != formats::kEdgeList || sample.ids.named())
      return std::nullopt;
    const Lines rows = after_header(start.lines());
    const char separator = separator_of(Lines(rows).next_data().value_or(""));
    if (!reads_alike(start, rows, separator, sample)) return std::nullopt;
    const bool by_chance = std::ranges::count(sample.notes, Note{kAllArcsReversed}) > 0;
    const std::vector<std::string_view> cells =
        split_row(Lines(rows).next_data().value_or(""), separator);
    // Words in further columns may give the edges' directions.
    if (!std::ranges::all_of(cells, is_number)) return std::nullopt;
    PlainEdgeList list{
        after_header(file.lines()), separator, cells.size(), !sample.directed() && !by_chance, {}};
    if (later == 0) {
      list.notes = sample.notes;
    } else if (sample.has_values) {
      list.notes.push_back({"ignored the values", Affects::kScores});
    }
    return list;
  } catch (const Error&) {
    return std::nullopt;
  }
}

std::optional<RankGraph> read_edge_list_shares(const TextFile& file, const PlainEdgeList& list,
                                               const ReadOptions& options) {
  GraphShare share{.both_ways = list.both_ways, .notes = list.notes};
  Count uneven = 0;
  together([&] {
    for_own_rows(list.rows, [&](std::string_view row) {
      share.arcs.push_back(read_ends(file, row, list.separator));
      std::size_t width = 0;
      for (Tokenizer tokens(row, list.separator); !tokens.done(); tokens.next()) ++width;
      uneven += width == list.width ? 0 : 1;
    });
  });
  const Count rows = reduced(share.arcs.size(), MPI_SUM);
  const auto counts_rows = [&](std::string_view cell) {
    return rows > kFewRows && (to_whole(cell) == rows - 1 || to_whole(cell) == (rows - 1) / 2);
  };
  if (reduced(uneven, MPI_MAX) > 0 || rows < read_preamble(file, options).edges ||
      std::ranges::any_of(split_row(Lines(list.rows).next_data().value_or(""), list.separator),
                          counts_rows))
    return std::nullopt;
  number_ids(share);
  return assemble(std::move(share));
}

}  // namespace wavecut::mpi
