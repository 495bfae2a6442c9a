// PHG on one rank. Zoltan asks for the graph through callbacks. The process ends after this call,
// so nothing is freed.
#include <zoltan.h>

#include <algorithm>
#include <cstdlib>
#include <filesystem>
#include <numeric>
#include <string>

#include "app/helper/serve.hpp"

namespace wavecut {
namespace {

const HelperTask& task_of(void* data, int* error) {
  *error = ZOLTAN_OK;
  return *static_cast<const HelperTask*>(data);
}

int count_vertices(void* data, int* error) { return task_of(data, error).vertex_count(); }

void list_vertices(void* data, int /*id_size*/, int /*local_id_size*/, ZOLTAN_ID_PTR ids,
                   ZOLTAN_ID_PTR /*local_ids*/, int weight_count, float* weights, int* error) {
  const HelperTask& task = task_of(data, error);
  for (int v = 0; v < task.vertex_count(); ++v) {
    ids[v] = v;
    if (weight_count > 0) weights[v] = static_cast<float>(task.graph.vertex_weights[v]);
  }
}

void list_degrees(void* data, int /*id_size*/, int /*local_id_size*/, int count, ZOLTAN_ID_PTR ids,
                  ZOLTAN_ID_PTR /*local_ids*/, int* degrees, int* error) {
  const auto& offsets = task_of(data, error).graph.offsets;
  for (int i = 0; i < count; ++i) degrees[i] = offsets[ids[i] + 1] - offsets[ids[i]];
}

void list_edges(void* data, int /*id_size*/, int /*local_id_size*/, int count, ZOLTAN_ID_PTR ids,
                ZOLTAN_ID_PTR /*local_ids*/, int* /*degrees*/, ZOLTAN_ID_PTR ends, int* ranks,
                int weight_count, float* weights, int* error) {
  const HelperGraph& graph = task_of(data, error).graph;
  for (int i = 0; i < count; ++i) {
    for (int e = graph.offsets[ids[i]]; e < graph.offsets[ids[i] + 1]; ++e) {
      *ends++ = graph.targets[e];
      *ranks++ = 0;
      if (weight_count > 0) *weights++ = static_cast<float>(graph.edge_weights[e]);
    }
  }
}

void count_pins(void* data, int* nets, int* pins, int* format, int* error) {
  const HelperGraph& graph = task_of(data, error).graph;
  *nets = static_cast<int>(graph.net_offsets.size()) - 1;
  *pins = static_cast<int>(graph.pins.size());
  *format = ZOLTAN_COMPRESSED_EDGE;
}

void list_pins(void* data, int /*id_size*/, int nets, int /*count*/, int /*format*/,
               ZOLTAN_ID_PTR ids, int* offsets, ZOLTAN_ID_PTR pins, int* error) {
  const HelperGraph& graph = task_of(data, error).graph;
  std::iota(ids, ids + nets, 0);
  std::copy_n(graph.net_offsets.begin(), nets, offsets);
  std::ranges::copy(graph.pins, pins);
}

void count_net_weights(void* data, int* count, int* error) {
  *count = static_cast<int>(task_of(data, error).graph.net_weights.size());
}

void list_net_weights(void* data, int /*id_size*/, int /*local_id_size*/, int nets,
                      int /*weight_count*/, ZOLTAN_ID_PTR ids, ZOLTAN_ID_PTR /*local_ids*/,
                      float* weights, int* error) {
  std::iota(ids, ids + nets, 0);
  std::ranges::transform(task_of(data, error).graph.net_weights, weights,
                         [](int weight) { return static_cast<float>(weight); });
}

int count_fixed(void* data, int* error) {
  int count = 0;
  for (const int part : task_of(data, error).call.fixed) count += part >= 0 ? 1 : 0;
  return count;
}

void list_fixed(void* data, int /*count*/, int /*id_size*/, ZOLTAN_ID_PTR ids, int* parts,
                int* error) {
  const auto& fixed = task_of(data, error).call.fixed;
  for (std::size_t v = 0; v < fixed.size(); ++v) {
    if (fixed[v] < 0) continue;
    *ids++ = v;
    *parts++ = fixed[v];
  }
}

void set_parameters(Zoltan_Struct* zoltan, const HelperTask& task) {
  const HelperOptions& asked = task.call.options;
  const auto set = [&](const char* name, const std::string& value) {
    Zoltan_Set_Param(zoltan, name, value.c_str());
  };
  set("DEBUG_LEVEL", "0");
  // A net for each vertex and its neighbours makes the hypergraph's cut the volume.
  set("LB_METHOD", asked.volume ? "HYPERGRAPH" : "GRAPH");
  set(asked.volume ? "HYPERGRAPH_PACKAGE" : "GRAPH_PACKAGE", "PHG");
  set("LB_APPROACH", "PARTITION");
  set("NUM_GLOBAL_PARTS", std::to_string(asked.parts));
  set("NUM_LID_ENTRIES", "0");
  set("IMBALANCE_TOL", std::to_string(1 + asked.imbalance));
  set("OBJ_WEIGHT_DIM", task.graph.vertex_weights.empty() ? "0" : "1");
  set("EDGE_WEIGHT_DIM", task.graph.edge_weights.empty() || asked.volume ? "0" : "1");
  set("RETURN_LISTS", "PARTS");
  set("REMAP", "0");
  if (asked.has_seed) set("SEED", std::to_string(asked.seed));
  if (task.variant() == "quality") set("PHG_REFINEMENT_QUALITY", "10");
  if (task.graph.pins.empty()) return;
  set("LB_METHOD", "HYPERGRAPH");
  set("HYPERGRAPH_PACKAGE", "PHG");
  set("EDGE_WEIGHT_DIM", task.graph.net_weights.empty() ? "0" : "1");
  set("PHG_EDGE_SIZE_THRESHOLD", "1");  // or it would pass over the large nets
  set("NUM_LID_ENTRIES", "1");          // unused, but it cannot take the nets' weights without them
}

void set_targets(Zoltan_Struct* zoltan, std::vector<float>& targets) {
  std::vector<int> parts(targets.size());
  std::vector<int> constraints(targets.size());
  for (std::size_t part = 0; part < parts.size(); ++part) parts[part] = static_cast<int>(part);
  Zoltan_LB_Set_Part_Sizes(zoltan, 1, static_cast<int>(parts.size()), parts.data(),
                           constraints.data(), targets.data());
}

}  // namespace

void start_mpi() {
  // NOLINTBEGIN(concurrency-mt-unsafe): the only other thread waits for the parent
  // Inside a cluster's job, its variables would make this one of that job's ranks.
  const std::string temporary = std::filesystem::temp_directory_path();
  clearenv();
  setenv("TMPDIR", temporary.c_str(), 1);
  setenv("HOME", "/", 1);  // it needs one, but none of the settings there
  // One rank needs no network, and looking for one takes seconds.
  setenv("OMPI_MCA_pml", "ob1", 1);
  setenv("OMPI_MCA_btl", "self", 1);
  setenv("OMPI_MCA_osc", "^ucx", 1);
  // NOLINTEND(concurrency-mt-unsafe)
  MPI_Init(nullptr, nullptr);
  float version = 0;
  Zoltan_Initialize(0, nullptr, &version);
}

void stop_mpi() { MPI_Finalize(); }

HelperReply run_zoltan(HelperTask& task) {
  task.keep_first_constraint();
  Zoltan_Struct* zoltan = Zoltan_Create(MPI_COMM_SELF);
  set_parameters(zoltan, task);
  Zoltan_Set_Num_Obj_Fn(zoltan, count_vertices, &task);
  Zoltan_Set_Obj_List_Fn(zoltan, list_vertices, &task);
  if (task.graph.pins.empty()) {
    Zoltan_Set_Num_Edges_Multi_Fn(zoltan, list_degrees, &task);
    Zoltan_Set_Edge_List_Multi_Fn(zoltan, list_edges, &task);
  } else {
    Zoltan_Set_HG_Size_CS_Fn(zoltan, count_pins, &task);
    Zoltan_Set_HG_CS_Fn(zoltan, list_pins, &task);
  }
  if (!task.graph.net_weights.empty()) {
    Zoltan_Set_HG_Size_Edge_Wts_Fn(zoltan, count_net_weights, &task);
    Zoltan_Set_HG_Edge_Wts_Fn(zoltan, list_net_weights, &task);
  }
  if (!task.call.fixed.empty()) {
    Zoltan_Set_Num_Fixed_Obj_Fn(zoltan, count_fixed, &task);
    Zoltan_Set_Fixed_Obj_List_Fn(zoltan, list_fixed, &task);
  }
  if (!task.call.targets.empty()) set_targets(zoltan, task.call.targets);

  struct List {
    int count = 0;
    ZOLTAN_ID_PTR ids = nullptr;
    ZOLTAN_ID_PTR local_ids = nullptr;
    int* ranks = nullptr;
    int* parts = nullptr;
  };
  List in;
  List out;
  int changed = 0;
  int id_size = 0;
  int local_id_size = 0;
  const int status = Zoltan_LB_Partition(zoltan, &changed, &id_size, &local_id_size, &in.count,
                                         &in.ids, &in.local_ids, &in.ranks, &in.parts, &out.count,
                                         &out.ids, &out.local_ids, &out.ranks, &out.parts);
  using enum HelperReply::Status;
  if (status < ZOLTAN_OK) return {status == ZOLTAN_MEMERR ? kOutOfMemory : kFailed, status};
  for (int i = 0; i < out.count; ++i) task.parts[out.ids[i]] = out.parts[i];
  return {};
}

}  // namespace wavecut
