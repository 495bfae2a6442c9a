/* Prints what each call of wavecut.h gives on the path 0-1-2-3 beside the lone vertex 4. */
#define _GNU_SOURCE
#include <fenv.h>
#include <stdio.h>
#include <stdlib.h>
#include <wavecut.h>

#define HOST(values, type) \
  ((wavecut_array){values, sizeof(values) / sizeof *(values), type, WAVECUT_HOST})

static void must_fail(int failed) {
  printf("%s: %s\n", failed ? "error" : "no error", wavecut_message());
}

static void must_work(int status) {
  if (status == 0) return;
  must_fail(status);
  exit(1);
}

int main(int count, char** words) {
  const char* options = count > 1 ? words[1] : NULL;
  feenableexcept(FE_INVALID | FE_DIVBYZERO | FE_OVERFLOW); /* as solvers do */
  int64_t offsets[] = {0, 1, 3, 5, 6, 6};
  int32_t targets[] = {1, 2, 0, 1, 3, 2};
  float weights[] = {9, 2, 9, 2, 9, 9};
  const wavecut_array edge_weights = HOST(weights, WAVECUT_FLOAT32);
  wavecut_graph* graph =
      wavecut_from_csr(HOST(offsets, WAVECUT_INT64), HOST(targets, WAVECUT_INT32), edge_weights,
                       WAVECUT_NONE, options);
  must_work(graph == NULL);

  int32_t levels[5];
  int64_t parents[5];
  const wavecut_array parent_array = HOST(parents, WAVECUT_INT64);
  must_work(wavecut_bfs(graph, 1, NULL, HOST(levels, WAVECUT_INT32), parent_array));
  printf("levels");
  for (int v = 0; v < 5; ++v) printf(" %d", levels[v]);
  printf("\nparents");
  for (int v = 0; v < 5; ++v) printf(" %lld", (long long)parents[v]);

  int64_t parts[5];
  must_work(wavecut_partition(graph, 2, " imbalance=\"25%\"  seed=1 ", HOST(parts, WAVECUT_INT64)));
  printf("\ncut %d, volume %d, balance %.2f\n", (int)wavecut_score("edge_cut"),
         (int)wavecut_score("comm_volume"), wavecut_score("balance"));
  int32_t given[] = {0, 1, 0, 0, 1};
  must_work(wavecut_evaluate(graph, 2, NULL, HOST(given, WAVECUT_INT32)));
  printf("given cut %d\n", (int)wavecut_score("edge_cut"));

  int32_t order[5];
  int row[5];
  int bandwidth = 0;
  must_work(wavecut_order(graph, "by=rcm", HOST(order, WAVECUT_INT32)));
  for (int i = 0; i < 5; ++i) row[order[i]] = i;
  for (int v = 0; v < 3; ++v) {
    if (abs(row[v] - row[v + 1]) > bandwidth) bandwidth = abs(row[v] - row[v + 1]);
  }
  printf("bandwidth %d\n", bandwidth);

  double p[10];
  must_work(wavecut_layout(graph, "method=stress", HOST(p, WAVECUT_FLOAT64)));
  const double edge = (p[0] - p[2]) * (p[0] - p[2]) + (p[1] - p[3]) * (p[1] - p[3]);
  const double ends = (p[0] - p[6]) * (p[0] - p[6]) + (p[1] - p[7]) * (p[1] - p[7]);
  printf("the path's ends are %s\n", ends > 6 * edge ? "far apart" : "near");

  wavecut_graph* named = wavecut_read("named.txt", options);
  printf("%d vertices, the last %s\n", (int)wavecut_vertex_count(named),
         wavecut_vertex_id(named, 2));
  wavecut_free(named);

  int32_t tails[] = {0, 1};
  int32_t heads[] = {1, 2};
  int32_t three[3];
  wavecut_graph* arcs =
      wavecut_from_edges(0, HOST(tails, WAVECUT_INT32), HOST(heads, WAVECUT_INT32), WAVECUT_NONE,
                         WAVECUT_NONE, options);
  must_work(wavecut_bfs(arcs, 1, NULL, HOST(three, WAVECUT_INT32), WAVECUT_NONE));
  printf("warning: %s\n", wavecut_message());
  wavecut_free(arcs);

  wavecut_graph* mesh = wavecut_read("gen:grid2d:n=3600", options);
  static int32_t many[3600];
  must_work(wavecut_partition(mesh, 4, NULL, HOST(many, WAVECUT_INT32)));
  printf("traps are %s\n", fegetexcept() & FE_INVALID ? "on" : "off");
  wavecut_free(mesh);

  int32_t four[4];
  must_fail(wavecut_bfs(graph, 0, NULL, HOST(four, WAVECUT_INT32), WAVECUT_NONE));
  must_fail(wavecut_bfs(graph, 5, NULL, HOST(levels, WAVECUT_INT32), WAVECUT_NONE));
  must_fail(wavecut_partition(graph, 2, "tries=0", HOST(parts, WAVECUT_INT64)));
  must_fail(wavecut_partition(graph, 2, "fast", HOST(parts, WAVECUT_INT64)));
  must_fail(wavecut_order(NULL, NULL, HOST(order, WAVECUT_INT32)));
  targets[5] = 7;
  must_fail(!wavecut_from_csr(HOST(offsets, WAVECUT_INT64), HOST(targets, WAVECUT_INT32),
                              WAVECUT_NONE, WAVECUT_NONE, options));
  const wavecut_array absent = {NULL, 6, WAVECUT_INT32, WAVECUT_HOST};
  must_fail(
      !wavecut_from_csr(HOST(offsets, WAVECUT_INT64), absent, WAVECUT_NONE, WAVECUT_NONE, options));
  const wavecut_array elsewhere = {(void*)8, 5, WAVECUT_INT32, WAVECUT_HOST};
  must_fail(wavecut_order(graph, NULL, elsewhere));
  wavecut_free(graph);
  return 0;
}
