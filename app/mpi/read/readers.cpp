#include "app/mpi/read/readers.hpp"

#include "app/mpi/read/line_share.hpp"
#include "core/generators/generate.hpp"
#include "core/io/foreign_formats.hpp"
#include "core/io/formats.hpp"
#include "core/io/graphs/matrix_market_header.hpp"
#include "core/io/graphs/readers.hpp"
#include "core/io/read_graph.hpp"
#include "core/text.hpp"

namespace wavecut::mpi {
namespace {

GraphShare share_of_whole(const Graph& graph) {
  if (graph.ids.named()) {
    throw Error(
        "{}: its vertices have names, and ranks take only numbers; `wavecut convert` writes "
        "it as a METIS or Matrix Market file",
        graph.name);
  }
  GraphShare share{.vertex_count = graph.vertex_count(), .notes = graph.notes};
  const Csr& rows = graph.forward();
  if (graph.directed() && !graph.edge_weights.empty())
    throw Error("{}: ranks take weights only on edges, and these are arcs; leave out --weights",
                graph.name);
  share.arc_weights = graph.edge_weights;
  if (!graph.vertex_weights.empty() || !graph.vertex_sizes.empty())
    share.constraints = graph.constraints;
  for (VertexId v = 0; v < graph.vertex_count(); ++v) {
    for (const VertexId u : rows.neighbours(v)) share.arcs.push_back({v, u});
    share.ids.push_back(graph.ids.number(v));
    if (share.constraints > 0) share.loads.push_back(weight_at(graph.vertex_sizes, v));
    for (std::uint32_t c = 0; c < share.constraints; ++c)
      share.loads.push_back(
          weight_at(graph.vertex_weights, std::size_t{v} * share.constraints + c));
  }
  if (rank_count() > 1) {
    share.notes.push_back(
        {"the first rank held the whole graph; ranks read their own shares of "
         "uncompressed METIS, Matrix Market and plain edge-list files"});
  }
  return share;
}

RankGraph read_whole(const std::string& source, const ReadOptions& options) {
  GraphShare share;
  together([&] {
    Progress progress;
    if (is_first_rank()) share = share_of_whole(read_graph(source, options, progress));
  });
  share.vertex_count = reduced(share.vertex_count, MPI_MAX);
  share.constraints = static_cast<std::uint32_t>(reduced(share.constraints, MPI_MAX));
  return assemble(std::move(share));
}

std::optional<RankGraph> generate_shares(const std::string& spec) {
  std::optional<GraphShare> share;
  together([&] {
    const Generator generator = choose_generator(spec);
    if (generator.make_portion == nullptr) return;
    const GeneratorSettings& settings = generator.defaults;
    if (size_problem(1, EdgeId{settings.vertices} * std::max(settings.degree, 4U) / rank_count()))
      throw Error("{}: a rank's share does not fit in its memory; use more ranks", spec);
    Progress progress;
    const GeneratedEdges made = generator.make_portion(
        settings, {static_cast<std::size_t>(own_rank()), static_cast<std::size_t>(rank_count())},
        progress);
    share = GraphShare{.vertex_count = made.vertices, .first_id = 1, .both_ways = true};
    for (const std::vector<Edge>& batch : made.batches) {
      for (const auto [tail, head] : batch) share->arcs.push_back({tail, head});
    }
  });
  return share ? std::optional(assemble(std::move(*share))) : std::nullopt;
}

// Every rank decides alike, from the start of the file.
std::optional<RankGraph> read_file_shares(const TextFile& file, const ReadOptions& options) {
  std::function<std::optional<RankGraph>()> read;
  together([&] {
    refuse_foreign_extension(file.path());
    const GraphFormat named = format_by_extension(file.extension());
    if (Lines lines = file.lines(); has_matrix_market_banner(file)) {
      if (!read_matrix_market_header(file, lines).dense)
        read = [&] { return read_matrix_market_shares(file, options); };
    } else if (named == formats::kMetis) {
      if (!has_chaco_traits(file)) read = [&] { return read_metis_shares(file, options); };
    } else if (const auto list = as_plain_edge_list(file, options)) {
      read = [&, plain = *list] { return read_edge_list_shares(file, plain, options); };
    }
  });
  return read ? read() : std::nullopt;
}

// Mapped, so that a rank touches only its own pages.
struct MappedText {
  InputFile input;
  TextFile text;

  // Nothing if it is not plain text.
  static std::optional<MappedText> of(const std::filesystem::path& path) {
    std::error_code absent;
    if (!std::filesystem::is_regular_file(path, absent) || unpacked_name(path) != path.filename())
      return std::nullopt;
    try {
      InputFile mapped(path, Access::kMap, Progress());
      TextFile file = mapped.read([](const FileBytes& bytes) { return TextFile(bytes); });
      return MappedText{std::move(mapped), std::move(file)};
    } catch (const Error&) {
      return std::nullopt;  // reading it whole says why
    }
  }
};

}  // namespace

RankGraph read_in_shares(const std::string& source, const ReadOptions& options) {
  std::optional<RankGraph> graph;
  if (source.starts_with(kGeneratorPrefix)) {
    graph = generate_shares(source);
  } else if (options == ReadOptions{.zero_based = options.zero_based}) {
    const std::optional<MappedText> file = MappedText::of(source);
    const Count size = file ? file->text.text().size() : 0;
    // A file that only some nodes have, or have alike, is the first rank's to read.
    if (const Count least = reduced(size, MPI_MIN); reduced(size, MPI_MAX) == least && file) {
      graph = read_file_shares(file->text, options);
      together([&input = file->input] { input.check_unchanged(); });
    }
  }
  return graph ? std::move(*graph) : read_whole(source, options);
}

std::vector<PartId> read_parts(const std::string& path, const RankGraph& graph, PartId k) {
  std::vector<PartId> parts;
  std::optional<TextFile> file;
  together([&] {
    const std::optional<MappedText> mapped = MappedText::of(path);
    file = mapped ? mapped->text : TextFile(path);
    for_own_rows(file->lines(), [&](std::string_view line) {
      const std::uint64_t part = file->whole(line, "one part a line, as in METIS's part files");
      if (part >= k)
        file->fail(line, "part {} needs more than the job's {}", part,
                   counted(k, k == static_cast<PartId>(rank_count()) ? "rank" : "part"));
      parts.push_back(static_cast<PartId>(part));
    });
    if (mapped) mapped->input.check_unchanged();
  });
  const Count found = reduced(parts.size(), MPI_SUM);
  together([&] {
    if (file && found != graph.blocks.total()) {
      file->fail(file->last_line(), "it has {}, but the graph has {}", counted(found, "line"),
                 counted(graph.blocks.total(), "vertex", "vertices"));
    }
  });
  return graph.blocks.collect_in_order(parts);
}

}  // namespace wavecut::mpi
