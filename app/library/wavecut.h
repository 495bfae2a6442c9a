/* Wavecut's partitioner, search, layout and orders, on your own arrays. docs/library.md has more.
 *
 * Vertices count from 0. `options` is null, or words such as "method=metis imbalance=0.01". A call
 * that fails returns null or a status other than 0, and leaves your arrays as they were. Any number
 * of threads may call at once, also on one graph. */
#ifndef WAVECUT_H
#define WAVECUT_H

/* NOLINTBEGIN(modernize-*,readability-identifier-naming,performance-enum-size): this is C */
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef enum { WAVECUT_INT32, WAVECUT_INT64, WAVECUT_FLOAT32, WAVECUT_FLOAT64 } wavecut_type;
typedef enum { WAVECUT_HOST, WAVECUT_CUDA } wavecut_memory;

/* `length` numbers, one after another. */
typedef struct {
  void* data;
  int64_t length;
  wavecut_type type;
  wavecut_memory memory;
} wavecut_array;

/* For an array that may be left out. In C++, {} does too. */
static const wavecut_array WAVECUT_NONE = {0, 0, WAVECUT_INT32, WAVECUT_HOST};

/* A checked copy of a graph. Your arrays are not needed once it is made. */
typedef struct wavecut_graph wavecut_graph;

/* Each of the weights may be left out. With `vertices` of 0, there is one more than the highest id.
 */
wavecut_graph* wavecut_from_csr(wavecut_array offsets, wavecut_array targets,
                                wavecut_array edge_weights, wavecut_array vertex_weights,
                                const char* options);
wavecut_graph* wavecut_from_edges(int64_t vertices, wavecut_array tails, wavecut_array heads,
                                  wavecut_array edge_weights, wavecut_array vertex_weights,
                                  const char* options);
wavecut_graph* wavecut_read(const char* path, const char* options);
void wavecut_free(wavecut_graph* graph);

int64_t wavecut_vertex_count(const wavecut_graph* graph);
/* What the graph's file calls it. The text lasts until this thread asks for another. */
const char* wavecut_vertex_id(const wavecut_graph* graph, int64_t vertex);

/* Each array has an integer for every vertex, but `points` has two or three doubles. Levels and
 * parents are -1 where the search does not get to. `parents` may be left out. */
int wavecut_partition(wavecut_graph* graph, int64_t k, const char* options, wavecut_array parts);
int wavecut_evaluate(wavecut_graph* graph, int64_t k, const char* options, wavecut_array parts);
int wavecut_bfs(wavecut_graph* graph, int64_t source, const char* options, wavecut_array levels,
                wavecut_array parents);
int wavecut_layout(wavecut_graph* graph, const char* options, wavecut_array points);
int wavecut_order(wavecut_graph* graph, const char* options, wavecut_array vertices);

/* Of the partition that this thread has last made or evaluated, by a key of the commands' JSON such
 * as "edge_cut", "comm_volume" or "balance". NaN if there is no such score. */
double wavecut_score(const char* key);

/* Why this thread's last call failed, or else its warnings, one a line. It may be empty. */
const char* wavecut_message(void);

#ifdef __cplusplus
}

template <class Integer>
wavecut_type wavecut_type_of(const Integer*) {
  static_assert(Integer(1) / 2 == 0 && (sizeof(Integer) == 4 || sizeof(Integer) == 8),
                "integers must have 32 or 64 bits");
  return sizeof(Integer) == 4 ? WAVECUT_INT32 : WAVECUT_INT64;
}
inline wavecut_type wavecut_type_of(const float*) { return WAVECUT_FLOAT32; }
inline wavecut_type wavecut_type_of(const double*) { return WAVECUT_FLOAT64; }

/* Of a std::vector, a std::span or the like. One that takes a result must not be constant. */
template <class Values>
wavecut_array wavecut_view(const Values& values, wavecut_memory memory = WAVECUT_HOST) {
  return {const_cast<void*>(static_cast<const void*>(values.data())),
          static_cast<int64_t>(values.size()), wavecut_type_of(values.data()), memory};
}
#endif
/* NOLINTEND(modernize-*,readability-identifier-naming,performance-enum-size) */

#endif
