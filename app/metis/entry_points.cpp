// The functions of metis.h, under their names for C and for Fortran. They change no input.
#include "app/metis/call.hpp"

namespace wavecut::metis {
namespace {

template <class Body>
int guarded(const char* name, std::initializer_list<const void*> needed, Body body) {
  try {
    if (std::ranges::count(needed, nullptr) > 0)
      throw BadInput("a count or a result is a null pointer");
    body();
    return METIS_OK;
  } catch (const std::exception& failure) {
    std::ignore = std::fprintf(stderr, "wavecut: %s: %s\n", name, describe(failure).c_str());
    if (dynamic_cast<const BadInput*>(&failure) != nullptr) return METIS_ERROR_INPUT;
    return dynamic_cast<const std::bad_alloc*>(&failure) != nullptr ? METIS_ERROR_MEMORY
                                                                    : METIS_ERROR;
  }
}

void write_parts(const std::vector<PartId>& parts, const Call& call, idx_t* out) {
  std::ranges::transform(parts, out, [first = call.first_number()](PartId part) {
    return static_cast<idx_t>(part) + first;
  });
}

std::vector<PartId> answer_call(Graph graph, const idx_t* weights, const idx_t* sizes,
                                const Call& call, idx_t* objective, idx_t* parts) {
  graph.vertex_weights =
      checked_weights(weights, std::size_t{graph.constraints} * graph.vertex_count(), "vwgt");
  graph.vertex_sizes = checked_weights(sizes, graph.vertex_count(), "vsize");
  if (graph.constraints > 1 && graph.vertex_weights.empty())
    graph.vertex_weights.assign(std::size_t{graph.constraints} * graph.vertex_count(), 1);
  Answer answer = partition(std::move(graph), call);
  *objective = static_cast<idx_t>(std::min<WeightSum>(answer.objective, INT32_MAX));
  write_parts(answer.parts, call, parts);
  return std::move(answer.parts);
}

Graph graph_of_call(idx_t vertices, idx_t constraints, const idx_t* offsets, const idx_t* targets,
                    const idx_t* weights, const Call& call) {
  if (constraints < 1) throw BadInput("ncon is {}, and must be at least 1", constraints);
  const Csr rows = checked_rows(vertices, vertices, offsets, targets, call.first_number());
  Graph graph = graph_of_rows(rows, checked_weights(weights, rows.entry_count(), "adjwgt"));
  graph.constraints = constraints;
  return graph;
}

Call mesh_call(idx_t parts, const real_t* targets, const idx_t* options) {
  return {parts, targets, nullptr, options,
          options != nullptr && options[METIS_OPTION_PTYPE] == METIS_PTYPE_RB};
}

}  // namespace
}  // namespace wavecut::metis

using namespace wavecut;         // NOLINT(*-using-namespace)
using namespace wavecut::metis;  // NOLINT(*-using-namespace)

// NOLINTBEGIN(readability-identifier-naming,readability-non-const-parameter,bugprone-reserved-identifier)
extern "C" {

int METIS_SetDefaultOptions(idx_t* options) {
  return guarded(__func__, {options}, [&] { std::fill_n(options, METIS_NOPTIONS, -1); });
}

int METIS_PartGraphKway(idx_t* nvtxs, idx_t* ncon, idx_t* xadj, idx_t* adjncy, idx_t* vwgt,
                        idx_t* vsize, idx_t* adjwgt, idx_t* nparts, real_t* tpwgts, real_t* ubvec,
                        idx_t* options, idx_t* edgecut, idx_t* part) {
  return guarded(__func__, {nvtxs, ncon, nparts, edgecut, part}, [&] {
    const Call call{*nparts, tpwgts, ubvec, options, false};
    answer_call(graph_of_call(*nvtxs, *ncon, xadj, adjncy, adjwgt, call), vwgt, vsize, call,
                edgecut, part);
  });
}

int METIS_PartGraphRecursive(idx_t* nvtxs, idx_t* ncon, idx_t* xadj, idx_t* adjncy, idx_t* vwgt,
                             idx_t* vsize, idx_t* adjwgt, idx_t* nparts, real_t* tpwgts,
                             real_t* ubvec, idx_t* options, idx_t* edgecut, idx_t* part) {
  return guarded(__func__, {nvtxs, ncon, nparts, edgecut, part}, [&] {
    const Call call{*nparts, tpwgts, ubvec, options, true};
    answer_call(graph_of_call(*nvtxs, *ncon, xadj, adjncy, adjwgt, call), vwgt, vsize, call,
                edgecut, part);
  });
}

int METIS_PartMeshDual(idx_t* ne, idx_t* nn, idx_t* eptr, idx_t* eind, idx_t* vwgt, idx_t* vsize,
                       idx_t* ncommon, idx_t* nparts, real_t* tpwgts, idx_t* options, idx_t* objval,
                       idx_t* epart, idx_t* npart) {
  return guarded(__func__, {ne, nn, ncommon, nparts, objval, epart, npart}, [&] {
    const Call call = mesh_call(*nparts, tpwgts, options);
    const Csr elements = checked_rows(*ne, *nn, eptr, eind, call.first_number());
    const std::vector<PartId> parts =
        answer_call(graph_of_elements(elements, *nn, *ncommon), vwgt, vsize, call, objval, epart);
    write_parts(parts_of_rows(transpose(elements, *nn), parts, *nparts), call, npart);
  });
}

int METIS_PartMeshNodal(idx_t* ne, idx_t* nn, idx_t* eptr, idx_t* eind, idx_t* vwgt, idx_t* vsize,
                        idx_t* nparts, real_t* tpwgts, idx_t* options, idx_t* objval, idx_t* epart,
                        idx_t* npart) {
  return guarded(__func__, {ne, nn, nparts, objval, epart, npart}, [&] {
    const Call call = mesh_call(*nparts, tpwgts, options);
    const Csr elements = checked_rows(*ne, *nn, eptr, eind, call.first_number());
    const std::vector<PartId> parts =
        answer_call(graph_of_nodes(elements, *nn), vwgt, vsize, call, objval, npart);
    write_parts(parts_of_rows(elements, parts, *nparts), call, epart);
  });
}

// NOLINTBEGIN(bugprone-macro-parentheses)
#define WAVECUT_FOR_FORTRAN(name, upper, lower) \
  [[gnu::alias(#name)]] decltype(name) upper, lower, lower##_, lower##__
// NOLINTEND(bugprone-macro-parentheses)
WAVECUT_FOR_FORTRAN(METIS_SetDefaultOptions, METIS_SETDEFAULTOPTIONS, metis_setdefaultoptions);
WAVECUT_FOR_FORTRAN(METIS_PartGraphKway, METIS_PARTGRAPHKWAY, metis_partgraphkway);
WAVECUT_FOR_FORTRAN(METIS_PartGraphRecursive, METIS_PARTGRAPHRECURSIVE, metis_partgraphrecursive);
WAVECUT_FOR_FORTRAN(METIS_PartMeshDual, METIS_PARTMESHDUAL, metis_partmeshdual);
WAVECUT_FOR_FORTRAN(METIS_PartMeshNodal, METIS_PARTMESHNODAL, metis_partmeshnodal);

}  // extern "C"
// NOLINTEND(readability-identifier-naming,readability-non-const-parameter,bugprone-reserved-identifier)
