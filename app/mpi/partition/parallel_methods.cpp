#include "app/mpi/partition/parallel_methods.hpp"

#include <array>
#include <cstdarg>
#include <cstdio>
#include <cstdlib>
#include <limits>

#include "core/random.hpp"
#include "core/text.hpp"

#if WAVECUT_HAS_PTSCOTCH
#include <ptscotch.h>
#endif
#if WAVECUT_HAS_PARHIP
#include <parhip_interface.h>
#endif
#if WAVECUT_HAS_PARMETIS
#include <parmetis.h>
#endif

#if WAVECUT_HAS_PTSCOTCH
// In place of Scotch's own, after which it may go on and crash.
// NOLINTNEXTLINE(cert-dcl50-cpp,readability-identifier-naming,*-variadic-functions)
extern "C" void SCOTCH_errorPrint(const char* const format, ...) {
  std::array<char, 256> cause{};
  std::va_list values;
  va_start(values, format);
  std::ignore = std::vsnprintf(cause.data(), cause.size(), format, values);
  va_end(values);
  fmt::print(stderr, "wavecut-mpi: rank {}: PT-Scotch failed: {}\n", wavecut::mpi::own_rank(),
             cause.data());
  MPI_Abort(MPI_COMM_WORLD, 1);
}
#endif

namespace wavecut::mpi {
namespace {

// The arrays that the libraries take. None is empty, since they read a null pointer as "absent".
template <class Number>
struct LibraryGraph {
  LibraryGraph(const RankGraph& graph, std::string_view library, std::uint32_t constraints = 1)
      : offsets(graph.rows.offsets.begin(), graph.rows.offsets.end()),
        parts(graph.own_count() + 1) {
    std::vector<Count> totals(constraints);
    for (VertexId v = 0; v < graph.own_count(); ++v) {
      for (std::uint32_t c = 0; c < constraints; ++c) totals[c] += graph.weight(v, c);
    }
    reduce(totals, MPI_SUM);
    std::array<Count, 2> sums{};
    for (VertexId v = 0; v < graph.own_count(); ++v) {
      for (std::uint32_t c = 0; c < constraints; ++c) {
        // If all weigh nothing, their number is what is left to balance.
        vertex_weights.push_back(static_cast<Number>(totals[c] == 0 ? 1 : graph.weight(v, c)));
        sums[0] += std::max<Weight>(graph.weight(v, c), 1);
      }
    }
    for (EdgeId e = 0; e < graph.rows.entry_count(); ++e) {
      targets.push_back(static_cast<Number>(graph.number(graph.rows.targets[e])));
      sums[1] +=
          edge_weights.emplace_back(static_cast<Number>(std::max<Weight>(graph.edge_weight(e), 1)));
    }
    for (std::vector<Number>* list : {&vertex_weights, &targets, &edge_weights}) list->push_back(0);
    reduce(sums, MPI_SUM);
    constexpr auto kMost = static_cast<Count>(std::numeric_limits<Number>::max());
    if (std::ranges::max(sums) > kMost)
      throw SharedError("this build of {} takes weights, and entries, that sum to at most {}",
                        library, grouped(kMost));
  }

  [[nodiscard]] std::vector<PartId> result() const { return {parts.begin(), parts.end() - 1}; }

  std::vector<Number> offsets;
  std::vector<Number> targets;
  std::vector<Number> vertex_weights;
  std::vector<Number> edge_weights;
  std::vector<Number> parts;
};

#if WAVECUT_HAS_PTSCOTCH
std::vector<PartId> run_ptscotch(const RankGraph& graph, const PartitionGoal& goal) {
  // Its threads would need an MPI that is thread-safe, and make the result a matter of chance.
  setenv("SCOTCH_PTHREAD_NUMBER", "1", 1);
  SCOTCH_randomSeed(goal.seed);
  SCOTCH_randomReset();
  LibraryGraph<SCOTCH_Num> arrays(graph, "PT-Scotch");
  const auto vertices = static_cast<SCOTCH_Num>(graph.own_count());
  const auto k = static_cast<SCOTCH_Num>(goal.k);
  SCOTCH_Dgraph theirs;
  SCOTCH_Strat strategy;
  SCOTCH_stratInit(&strategy);
  const bool failed =
      SCOTCH_dgraphInit(&theirs, MPI_COMM_WORLD) != 0 ||
      SCOTCH_dgraphBuild(&theirs, 0, vertices, vertices, arrays.offsets.data(), nullptr,
                         arrays.vertex_weights.data(), nullptr, arrays.offsets.back(),
                         arrays.offsets.back(), arrays.targets.data(), nullptr,
                         arrays.edge_weights.data()) != 0 ||
      SCOTCH_stratDgraphMapBuild(&strategy, SCOTCH_STRATDEFAULT, rank_count(), k, goal.imbalance) !=
          0 ||
      SCOTCH_dgraphPart(&theirs, k, &strategy, arrays.parts.data()) != 0;
  if (failed) throw Error("PT-Scotch failed");
  SCOTCH_stratExit(&strategy);
  SCOTCH_dgraphExit(&theirs);
  return arrays.result();
}
#else
constexpr std::nullptr_t run_ptscotch = nullptr;
#endif

#if WAVECUT_HAS_PARHIP
std::vector<PartId> run_parhip(const RankGraph& graph, const PartitionGoal& goal) {
  // With a handful it corrupts its memory.
  constexpr Count kFewestAPart = 20;
  if (graph.blocks.total() < kFewestAPart * std::max<Count>(goal.k, rank_count())) {
    throw SharedError(
        "ParHIP needs {} vertices for each part and each rank; --method ptscotch takes fewer",
        kFewestAPart);
  }
  const bool hubs = has_hubs(graph.longest_row(), 2 * graph.edge_count, graph.blocks.total());
  LibraryGraph<idxtype> arrays(graph, "ParHIP");
  std::vector<idxtype> starts(graph.blocks.starts.begin(), graph.blocks.starts.end());
  auto k = static_cast<int>(goal.k);
  double imbalance = goal.imbalance;
  int cut = 0;
  MPI_Comm world = MPI_COMM_WORLD;
  ParHIPPartitionKWay(starts.data(), arrays.offsets.data(), arrays.targets.data(),
                      arrays.vertex_weights.data(), arrays.edge_weights.data(), &k, &imbalance,
                      true, goal.seed, hubs ? FASTSOCIAL : FASTMESH, &cut, arrays.parts.data(),
                      &world);
  return arrays.result();
}
#else
constexpr std::nullptr_t run_parhip = nullptr;
#endif

#if WAVECUT_HAS_PARMETIS
std::vector<PartId> run_parmetis(const RankGraph& graph, const PartitionGoal& goal) {
  if (graph.blocks.total() < static_cast<Count>(rank_count()))
    throw SharedError("ParMETIS needs a vertex on each rank");
  const std::uint32_t constraints = std::max(graph.constraints, 1U);
  LibraryGraph<idx_t> arrays(graph, "ParMETIS", constraints);
  std::vector<idx_t> starts(graph.blocks.starts.begin(), graph.blocks.starts.end());
  std::vector<real_t> targets(std::size_t{goal.k} * constraints,
                              real_t{1} / static_cast<real_t>(goal.k));
  std::vector<real_t> tolerances(constraints, static_cast<real_t>(1 + goal.imbalance));
  std::array<idx_t, 4> options{1, 0, goal.seed, PARMETIS_PSR_UNCOUPLED};
  idx_t both_weights = 3;
  idx_t first_number = 0;
  auto weights = static_cast<idx_t>(constraints);
  auto k = static_cast<idx_t>(goal.k);
  idx_t cut = 0;
  MPI_Comm world = MPI_COMM_WORLD;
  int status = 0;
  if (goal.start) {
    std::ranges::copy(*goal.start, arrays.parts.begin());
    std::vector<idx_t> sizes(graph.own_count());
    for (VertexId v = 0; v < sizes.size(); ++v) sizes[v] = static_cast<idx_t>(graph.size(v));
    auto itr = static_cast<real_t>(goal.itr);
    status = ParMETIS_V3_AdaptiveRepart(
        starts.data(), arrays.offsets.data(), arrays.targets.data(), arrays.vertex_weights.data(),
        sizes.data(), arrays.edge_weights.data(), &both_weights, &first_number, &weights, &k,
        targets.data(), tolerances.data(), &itr, options.data(), &cut, arrays.parts.data(), &world);
  } else {
    status = ParMETIS_V3_PartKway(
        starts.data(), arrays.offsets.data(), arrays.targets.data(), arrays.vertex_weights.data(),
        arrays.edge_weights.data(), &both_weights, &first_number, &weights, &k, targets.data(),
        tolerances.data(), options.data(), &cut, arrays.parts.data(), &world);
  }
  if (reduced(status == METIS_OK ? 0 : 1, MPI_MAX) > 0) throw SharedError("ParMETIS failed");
  return arrays.result();
}
#else
constexpr std::nullptr_t run_parmetis = nullptr;
#endif

std::vector<PartId> run_blocks(const RankGraph& graph, const PartitionGoal& goal) {
  const Blocks blocks = Blocks::even(graph.blocks.total(), goal.k);
  std::vector<PartId> parts(graph.own_count());
  std::ranges::transform(graph.places, parts.begin(),
                         [&](GlobalId place) { return static_cast<PartId>(blocks.owner(place)); });
  return parts;
}

std::vector<PartId> run_random(const RankGraph& graph, const PartitionGoal& goal) {
  std::vector<PartId> parts;
  parts.reserve(graph.own_count());
  for (const GlobalId place : graph.places) parts.push_back(Random(goal.seed, place).below(goal.k));
  return parts;
}

constexpr std::array<ParallelMethod, 5> kMethods{
    {{"ptscotch", run_ptscotch},
     {"parhip", run_parhip},
     {"parmetis", run_parmetis, true, true,
      "; if its licence allows your use, ./run build --parmetis adds it"},
     {"blocks", run_blocks},
     {"random", run_random}}};

}  // namespace

std::span<const ParallelMethod> parallel_methods() { return kMethods; }

std::vector<PartId> partition_with(const ParallelMethod& method, const RankGraph& graph,
                                   const PartitionGoal& goal) {
  if (method.run == nullptr)
    throw SharedError("this program was built without the library of --method {}{}", method.name,
                      method.advice);
  if (goal.k == 1 || goal.k >= graph.blocks.total() ||
      (graph.edge_count == 0 && graph.constraints == 0))
    return run_blocks(graph, goal);
  return method.run(graph, goal);
}

}  // namespace wavecut::mpi
