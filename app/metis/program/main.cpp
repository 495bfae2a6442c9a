// wavecut-metis answers one call of libwavecut_metis.so.
#include <unistd.h>

#include "app/metis/program/call.hpp"
#include "app/metis/protocol.hpp"

namespace wavecut::metis {
namespace {

template <class T>
std::vector<T> read_values(std::FILE* file, std::size_t count) {
  std::vector<T> values(count);
  if (count > 0 && std::fread(values.data(), sizeof(T), count, file) != count)
    throw Error("the call was cut short");
  return values;
}

template <class T>
const T* or_null(const std::vector<T>& values) {
  return values.empty() ? nullptr : values.data();
}

// Returns the parts that follow the reply.
std::vector<PartId> answer_request(std::FILE* file, Reply& reply) {
  const Request request = read_values<Request>(file, 1)[0];
  std::array<std::vector<idx_t>, kTargets> arrays;
  for (std::size_t i = 0; i < arrays.size(); ++i)
    arrays.at(i) = read_values<idx_t>(file, request.lengths.at(i));
  const auto targets = read_values<real_t>(file, request.lengths[kTargets]);
  const auto tolerances = read_values<real_t>(file, request.lengths[kTolerances]);
  const auto options = read_values<idx_t>(file, request.lengths[kOptions]);
  const bool of_mesh = request.entry == Entry::kMeshDual || request.entry == Entry::kMeshNodal;
  Call call{request.parts, or_null(targets), or_null(tolerances), or_null(options),
            request.entry == Entry::kRecursive};
  if (of_mesh) call.recursive = call.option(METIS_OPTION_PTYPE, METIS_PTYPE_KWAY) == METIS_PTYPE_RB;
  if (request.constraints < 1)
    throw BadInput("ncon is {}, and must be at least 1", request.constraints);

  const Csr rows = checked_rows(request.rows, request.columns, or_null(arrays[kOffsets]),
                                or_null(arrays[kIds]), call.first_number());
  Graph graph = !of_mesh ? graph_of_rows(rows, checked_weights(arrays[kEdgeWeights], "adjwgt"))
                         : (request.entry == Entry::kMeshDual
                                ? graph_of_elements(rows, request.columns, request.common_nodes)
                                : graph_of_nodes(rows, request.columns));
  graph.vertex_weights = checked_weights(arrays[kWeights], "vwgt");
  graph.vertex_sizes = checked_weights(arrays[kSizes], "vsize");
  graph.constraints = request.constraints;
  if (graph.constraints > 1)
    graph.vertex_weights.resize(std::size_t{graph.constraints} * graph.vertex_count(), 1);
  auto [parts, objective] = partition(std::move(graph), call);
  if (request.entry == Entry::kMeshDual) {
    std::ranges::copy(parts_of_rows(transpose(rows, request.columns), parts, request.parts),
                      std::back_inserter(parts));
  } else if (of_mesh) {
    const std::vector<PartId> of_elements = parts_of_rows(rows, parts, request.parts);
    parts.insert(parts.begin(), of_elements.begin(), of_elements.end());
  }
  for (PartId& part : parts) part += call.first_number();
  reply = {METIS_OK, static_cast<idx_t>(std::min<WeightSum>(objective, INT32_MAX))};
  return parts;
}

}  // namespace
}  // namespace wavecut::metis

int main(int argc, char** argv) {
  using namespace wavecut;
  std::FILE* file = argc == 2 ? fdopen(STDIN_FILENO, "r+") : nullptr;
  if (file == nullptr) {
    std::ignore =
        std::fputs("wavecut-metis: only libwavecut_metis.so starts this program\n", stderr);
    return 2;
  }
  metis::Reply reply;
  std::vector<PartId> parts;
  try {
    parts = metis::answer_request(file, reply);
  } catch (const std::exception& failure) {
    std::ignore = std::fprintf(stderr, "wavecut: %s: %s\n", argv[1], describe(failure).c_str());
    if (dynamic_cast<const metis::BadInput*>(&failure) != nullptr) reply.status = METIS_ERROR_INPUT;
    if (dynamic_cast<const std::bad_alloc*>(&failure) != nullptr) reply.status = METIS_ERROR_MEMORY;
  }
  const bool written =
      std::fseek(file, 0, SEEK_END) == 0 && std::fwrite(&reply, sizeof reply, 1, file) == 1 &&
      (parts.empty() ||
       std::fwrite(parts.data(), sizeof(PartId), parts.size(), file) == parts.size());
  return std::fclose(file) == 0 && written ? 0 : 1;
}
