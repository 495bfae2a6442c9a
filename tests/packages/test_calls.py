"""The calls' results, against SciPy's and NetworkX's."""

import json
import multiprocessing
import os
import signal
import subprocess
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor

import networkx as nx
import numpy as np
import pytest
import scipy.io
import scipy.sparse as sp
import wavecut
from conftest import grid, random_matrix
from scipy.sparse import csgraph
from scipy.spatial.distance import pdist
from wavecut._program import PROGRAM

pytestmark = pytest.mark.filterwarnings("ignore::wavecut.ResultWarning")


def scipy_levels(matrix, sources, directed=True):
    found = csgraph.dijkstra(matrix, directed, sources, unweighted=True, min_only=True)
    return np.where(np.isinf(found), -1, found)


@pytest.mark.parametrize("seed", range(12))
def test_levels_are_scipys_and_parents_the_smallest(backend, seed):
    matrix = random_matrix(seed, symmetric=seed % 2 == 0)
    graph = wavecut.Graph(matrix, backend=backend)
    search = wavecut.bfs(graph, 0)
    np.testing.assert_array_equal(search.levels, scipy_levels(matrix, 0))
    assert search.reached == np.sum(search.levels >= 0)
    arcs = matrix.toarray() > 0
    for vertex, level in enumerate(search.levels):
        above = np.flatnonzero(arcs[:, vertex] & (search.levels == level - 1))
        assert search.parents[vertex] == (above[0] if level > 0 else level)
    both = wavecut.bfs(graph, np.array([0, 1]), undirected=True, parents="any")
    np.testing.assert_array_equal(both.levels, scipy_levels(matrix, [0, 1], directed=False))


@pytest.mark.parametrize("seed", range(8))
def test_scores_are_those_counted_from_the_matrix(backend, seed):
    matrix = random_matrix(seed, symmetric=True)
    graph = wavecut.Graph(matrix, weights=True, backend=backend)
    k = min(4, graph.vertex_count)
    entries = matrix.tocoo()
    given = np.random.default_rng(seed).integers(0, k, graph.vertex_count)
    for result in (wavecut.partition(graph, k), wavecut.evaluate(graph, given, k)):
        own, other = result.parts[entries.row], result.parts[entries.col]
        cut = own != other
        sizes = np.bincount(result.parts, minlength=k)
        assert result.edge_cut == entries.data[cut].sum() / 2
        assert result.comm_volume == len(set(zip(entries.row[cut], other[cut], strict=True)))
        assert result.balance == pytest.approx(sizes.max() * k / graph.vertex_count)
        assert result.by_part["size"] == sizes.tolist()
    np.testing.assert_array_equal(result.parts, given)


@pytest.mark.parametrize("method", ["multilevel", "metis", "scotch", "kahip"])
def test_a_partition_is_the_commands(method):
    matrix = grid(20)
    scipy.io.mmwrite("a.mtx", matrix)
    command = [PROGRAM, "partition", "a.mtx", "-k5", "--seed=3", "--out=parts", "--backend=cpu"]
    report = json.loads(subprocess.check_output([*command, "--json", f"--method={method}"]))
    result = wavecut.partition(wavecut.Graph(matrix, backend="cpu"), 5, method=method, seed=3)
    np.testing.assert_array_equal(result.parts, np.loadtxt("parts"))
    assert result.scores == {key: report[key] for key in result.scores}


def test_every_form_of_a_graph_is_the_same_graph():
    matrix = random_matrix(5, symmetric=False)
    n = matrix.shape[0]
    entries = matrix.tocoo(copy=True)
    edges = np.column_stack([entries.row, entries.col])
    scipy.io.mmwrite("a.mtx", matrix)
    graphs = [wavecut.Graph(matrix.asformat(f)) for f in ("csc", "coo", "lil", "dok", "bsr")]
    graphs += [wavecut.Graph(form) for form in (matrix.toarray(), sp.csr_matrix(matrix), "a.mtx")]
    graphs += [wavecut.Graph(nx.from_scipy_sparse_array(matrix, create_using=nx.MultiDiGraph))]
    forms = [edges.T, edges[::-1], edges.tolist(), (entries.row, entries.col.tolist())]
    forms += [edges.astype(kind) for kind in ("u1", "i2", ">i4", "u4", "u8")]
    graphs += [wavecut.Graph(form, vertex_count=n) for form in forms]
    graphs += [wavecut.Graph.from_csr(matrix.indptr.astype("i8"), matrix.indices.astype("i4"))]
    expected = scipy_levels(matrix, 3)
    for graph in graphs:
        assert (graph.vertex_count, graph.edge_count, graph.directed) == (
            n,
            graphs[0].edge_count,
            True,
        )
        np.testing.assert_array_equal(wavecut.bfs(graph, graph.ids[3]).levels, expected)


def test_vertices_keep_their_own_ids(tmp_path):
    network = nx.grid_2d_graph(3, 4)
    network.add_node("alone")
    graph = wavecut.Graph(network)
    levels = dict(zip(graph.ids, wavecut.bfs(graph, (1, 1)).levels, strict=True))
    assert levels == {"alone": -1, **nx.single_source_shortest_path_length(network, (1, 1))}
    (tmp_path / "a.txt").write_text("# Undirected graph\n70 5\n5 900\n")
    graph = wavecut.read(tmp_path / "a.txt")
    assert graph.ids == [5, 70, 900]
    assert wavecut.bfs(graph, 900).levels.tolist() == [1, 2, 0]


def test_weights_targets_and_fixed_vertices_are_kept_to():
    loads = np.column_stack([np.ones(400), np.arange(400) < 100])
    fixed = np.full(400, -1)
    fixed[[0, 1]] = [1, 0]
    graph = wavecut.Graph(grid(20), vertex_weights=loads)
    parts = wavecut.partition(graph, 2, targets=[3, 1], imbalance=0.05, fixed=fixed).parts
    assert parts[:2].tolist() == [1, 0]
    assert np.all(loads[parts == 0].sum(0) <= [315, 79])
    assert np.all(loads[parts == 1].sum(0) <= [105, 27])
    kept = wavecut.partition(graph, 2, method="adaptive", start=parts, afresh=0)
    np.testing.assert_array_equal(kept.parts, parts)
    network = nx.les_miserables_graph()
    result = wavecut.partition(wavecut.Graph(network, weights=True), 2)
    side = np.array(network.nodes)[result.parts == 0]
    assert result.edge_cut == nx.cut_size(network, side, weight="weight")


def test_networkx_may_give_its_values_by_node():
    network = nx.karate_club_graph()
    nx.set_node_attributes(network, dict(network.degree), "load")
    positions = nx.circular_layout(network)
    graph = wavecut.Graph(network, vertex_weights="load", positions=positions)
    np.testing.assert_array_equal(wavecut.layout(graph), [positions[node] for node in network])
    result = wavecut.partition(graph, 2, fixed={0: 1, 33: 0})
    assert (result.parts[0], result.parts[33], sum(result.by_part["weight"])) == (1, 0, 156)
    with pytest.raises(wavecut.Error, match="parts has nothing for 1"):
        wavecut.evaluate(graph, {0: 0})


def test_a_layout_keeps_distances_and_an_order_narrows_the_band(backend):
    shuffled = np.random.default_rng(1).permutation(225)
    matrix = grid(15)[shuffled][:, shuffled]
    graph = wavecut.Graph(matrix, backend=backend)
    points = wavecut.layout(graph)
    hops = csgraph.shortest_path(matrix)[np.triu_indices(225, 1)]
    assert points.shape == (225, 2)
    assert np.corrcoef(pdist(points), hops)[0, 1] > 0.95
    assert wavecut.layout(graph, method="stress", dimensions=3).shape == (225, 3)
    np.testing.assert_array_equal(wavecut.layout(wavecut.Graph(matrix, positions=points)), points)
    for by in ("dissection", "rcm"):
        order = wavecut.order(graph, by)
        ordered = matrix[order.permutation][:, order.permutation]
        factor = np.linalg.cholesky(4.01 * np.eye(225) - ordered.toarray())
        assert order.factor == np.count_nonzero(factor) - 225
        assert order.bandwidth == np.max(ordered.tocoo().row - ordered.tocoo().col)
    assert order.bandwidth <= 16


def test_assumptions_are_warnings():
    with pytest.warns(wavecut.ResultWarning, match="took the edges for arcs") as caught:
        assert wavecut.bfs([(0, 1), (1, 2)], 1).levels.tolist() == [-1, 0, 1]
    assert caught[0].filename == __file__
    assert wavecut.bfs(wavecut.Graph([(0, 1), (1, 2)], directed=False), 1).warnings == []
    wide = wavecut.bfs(sp.csr_array([[1, 0, 1], [0, 0, 1]]), 0)
    assert wide.levels.tolist() == [0, 2, 1, -1, 1]
    assert "bipartite" in wide.warnings[0]
    assert "2 by 2" in wavecut.bfs(np.array([[0, 0], [1, 2]]), 0).warnings[0]
    assert "two pairs" in wavecut.bfs(((0, 1), (0, 2)), 0).warnings[0]
    assert "subtract 1" in wavecut.evaluate(grid(2), [1, 1, 2, 2]).warnings[0]
    zero = sp.csr_array(([0, 0], [1, 0], [0, 1, 2]))
    assert wavecut.bfs(zero, 0).warnings == ["took 2 explicit zeros for edges"]


def damaged(**arrays):
    matrix = grid(3)
    for name, (index, value) in arrays.items():
        getattr(matrix, name)[index] = value
    return matrix


@pytest.mark.parametrize(
    ("call", "kind", "cause"),
    [
        (lambda: wavecut.Graph(damaged(indices=(4, 9))), ValueError, r"indices\[4\] is 9"),
        (lambda: wavecut.Graph(damaged(indptr=(3, 1))), ValueError, r"indptr\[3\] falls to 1"),
        (lambda: wavecut.Graph(damaged(indices=(4, 10**6)).T), ValueError, "indices"),
        (
            lambda: wavecut.Graph(sp.csr_array(([1], [-1], [0, 1]), (1, 3))),
            ValueError,
            "indices holds -1",
        ),
        (lambda: wavecut.Graph([(0, -1)]), ValueError, r"edges\[:, 1\]\[0\] is -1"),
        (lambda: wavecut.Graph([(0, 1.5)]), ValueError, "must hold integers"),
        (lambda: wavecut.Graph([("a", "b")]), TypeError, "for names, give a NetworkX"),
        (lambda: wavecut.Graph(([0, 1], [1])), ValueError, "heads has 1 entry, and needs 2"),
        (lambda: wavecut.Graph([]), ValueError, "no vertices"),
        (lambda: wavecut.Graph(None), TypeError, "this is a NoneType"),
        (lambda: wavecut.Graph(grid(3), vertex_weights=[1] * 18), ValueError, "needs 9"),
        (lambda: wavecut.Graph(grid(3), positions=np.ones((9, 4))), ValueError, "needs 2 or 3"),
        (lambda: wavecut.read("gen:mesh", vertex_weights=[1, 1]), TypeError, "not numbers"),
        (lambda: wavecut.read("absent.graph"), ValueError, "absent.graph"),
        (lambda: wavecut.partition(grid(3), 10), ValueError, "from 1 to the graph's 9 vertices"),
        (lambda: wavecut.partition(grid(3), 2.0), TypeError, "k must be an integer"),
        (lambda: wavecut.partition(grid(3), 2, sed=1), ValueError, 'no option "sed".* seed'),
        (lambda: wavecut.partition(grid(3), 2, method="x"), ValueError, "one of metis"),
        (lambda: wavecut.partition(grid(3), 2, start=[0] * 9), ValueError, "from no partition"),
        (lambda: wavecut.evaluate(grid(3), [0] * 8), ValueError, "parts has 8 entries"),
        (lambda: wavecut.evaluate(grid(3), [2] * 9, 2), ValueError, r"parts\[0\] is 2"),
        (lambda: wavecut.bfs(grid(3), 9), ValueError, "no vertex 9"),
        (lambda: wavecut.bfs(grid(3), []), ValueError, "at least one source"),
    ],
)
def test_bad_input_names_its_cause(call, kind, cause):
    with pytest.raises(kind, match=cause):
        call()


def test_threads_share_a_graph_and_results_outlive_it(backend):
    matrix = grid(40)
    graph = wavecut.Graph(matrix, backend=backend)
    with ThreadPoolExecutor(4) as pool:
        levels = list(pool.map(lambda s, shared=graph: wavecut.bfs(shared, s).levels, range(40)))
    del graph
    for source, found in enumerate(levels):
        np.testing.assert_array_equal(found, scipy_levels(matrix, source))


def test_ctrl_c_ends_a_long_call_which_lets_other_threads_run(backend):
    graph = wavecut.Graph(grid(30), backend=backend)
    # A job in the background inherits an ignored SIGINT, and Python then sets no handler.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    threading.Timer(0.3, os.kill, (os.getpid(), signal.SIGINT)).start()
    began = time.monotonic()
    with pytest.raises(KeyboardInterrupt):
        wavecut.partition(graph, 4, time=120)
    assert time.monotonic() - began < 120  # or the signal has only waited for the call
    assert wavecut.partition(graph, 2).k == 2


def reached_in_a_large_grid():
    return wavecut.bfs(wavecut.Graph(grid(300), backend="cpu"), 0).reached


@pytest.mark.filterwarnings("ignore::DeprecationWarning")
def test_a_forked_child_can_go_on():
    assert reached_in_a_large_grid() == 90_000
    with multiprocessing.get_context("fork").Pool(1) as pool:
        assert pool.apply_async(reached_in_a_large_grid).get(60) == 90_000


def test_the_package_loads_only_its_own_libraries_and_the_c_library():
    script = (
        "import numpy; before = set(open('/proc/self/maps').read().split()); import wavecut; "
        "print(*(w for w in set(open('/proc/self/maps').read().split()) - before if '.so' in w))"
    )
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    own = [path for path in loaded if path.startswith(os.path.dirname(PROGRAM) + "/lib/")]
    assert len(own) > 10
    assert [path for path in own if "-wavecut.so" not in path and "libgcc_s" not in path] == []
    for program in (PROGRAM, wavecut._engine.__file__):
        assert "/.env/" not in subprocess.check_output(["ldd", program], text=True)
