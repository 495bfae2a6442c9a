"""CuPy's and PyTorch's arrays, where those libraries are installed."""

import ctypes
import importlib
import importlib.util

import numpy as np
import pytest
import wavecut
from conftest import grid, needs_cuda, random_matrix, skip_unless

pytestmark = pytest.mark.filterwarnings("ignore::UserWarning")


class Cupy:
    def __init__(self):
        self.library = importlib.import_module("cupy")
        self.array = self.library.asarray
        self.sparse = importlib.import_module("cupyx.scipy.sparse")

    def matrix(self, matrix):
        arrays = tuple(self.array(a) for a in (matrix.data, matrix.indices, matrix.indptr))
        return self.sparse.csr_matrix(arrays, matrix.shape)

    def other_forms(self, matrix):
        return matrix.tocoo(), matrix.tocsc(), matrix.toarray()

    def is_busy(self):
        return not self.library.cuda.get_current_stream().done

    def on_host(self, array):
        assert isinstance(array, self.library.ndarray)
        return array.get()

    def side_stream(self):
        return self.library.cuda.Stream(non_blocking=True)


class Torch:
    def __init__(self):
        self.library = importlib.import_module("torch")

    def array(self, values):
        return self.library.tensor(values, device="cuda")

    def matrix(self, matrix):
        arrays = (self.array(a) for a in (matrix.indptr, matrix.indices, matrix.data))
        return self.library.sparse_csr_tensor(*arrays, matrix.shape)

    def other_forms(self, matrix):
        return matrix.to_sparse_coo(), matrix.to_sparse_csc(), matrix.to_dense()

    def is_busy(self):
        return not self.library.cuda.current_stream().query()

    def on_host(self, array):
        assert array.is_cuda
        return array.cpu().numpy()

    def side_stream(self):
        return self.library.cuda.stream(self.library.cuda.Stream())


@pytest.fixture(params=[Cupy, Torch])
def gpu(request):
    needs_cuda()
    name = request.param.__name__.lower()
    skip_unless(importlib.util.find_spec(name), f"{name} is not installed")
    return request.param()


@pytest.mark.parametrize("seed", range(4))
def test_results_stay_on_the_gpu_and_equal_those_of_host_arrays(gpu, seed):
    matrix = random_matrix(seed, symmetric=seed % 2 == 0)
    matrix.data = matrix.data.astype(np.float32)
    entries = matrix.tocoo()
    host = wavecut.Graph(matrix, weights=True)
    edges = gpu.array(np.column_stack([entries.row, entries.col]))
    for graph in (
        wavecut.Graph(gpu.matrix(matrix), weights=True),
        wavecut.Graph(edges, weights=gpu.array(entries.data), vertex_count=host.vertex_count),
    ):
        assert (graph.backend, graph.directed, graph.edge_count) == (
            "cuda",
            host.directed,
            host.edge_count,
        )
        made = wavecut.partition(graph, 2)
        assert wavecut.evaluate(graph, made.parts).edge_cut == made.edge_cut
        assert wavecut.evaluate(host, made.parts).edge_cut == made.edge_cut
        for on_gpu, expected in (
            (wavecut.bfs(graph, 0).parents, wavecut.bfs(host, 0).parents),
            (made.parts, wavecut.partition(host, 2).parts),
            (wavecut.order(graph).permutation, wavecut.order(host).permutation),
            (wavecut.layout(graph), wavecut.layout(host)),
        ):
            np.testing.assert_array_equal(gpu.on_host(on_gpu), expected)


def test_arrays_that_another_stream_is_still_making_are_waited_for(gpu):
    with gpu.side_stream():
        # The first round loads the library's kernels, and leaves other numbers in its memory.
        for side in (51, 50):
            entries = grid(side).tocoo()
            edges = gpu.array(np.stack([entries.row, entries.col]).astype(np.int64))
            slow = gpu.array(np.zeros((4096, 4096), np.float32))
            for _ in range(100):
                slow = slow @ slow
            late = edges + (slow[0, 0] > 0)
            was_busy = gpu.is_busy()
            levels = gpu.on_host(wavecut.bfs(late, 0).levels)
    assert was_busy
    np.testing.assert_array_equal(levels, np.add.outer(np.arange(50), np.arange(50)).ravel())


def test_other_forms_and_data_of_vertices(gpu):
    matrix = gpu.matrix(grid(9).astype(np.float32))
    expected = np.add.outer(np.arange(9), np.arange(9)).ravel()
    graphs = [wavecut.Graph(form) for form in gpu.other_forms(matrix)]
    graphs.append(wavecut.Graph(matrix, backend="cpu"))
    graphs.append(wavecut.Graph(matrix, vertex_weights=gpu.array(expected + 1)))
    for graph in graphs:
        np.testing.assert_array_equal(gpu.on_host(wavecut.bfs(graph, 0).levels), expected)
    fixed = gpu.array(np.where(expected == 0, 1, -1))
    assert gpu.on_host(wavecut.partition(graphs[-1], 2, fixed=fixed).parts)[0] == 1
    empty = wavecut.Graph(gpu.array(np.zeros((0, 2), np.int64)), vertex_count=3)
    assert gpu.on_host(wavecut.bfs(empty, 1).levels).tolist() == [-1, 0, -1]
    assert wavecut.render(graphs[0], fields={"far": gpu.array(expected > 8)}).width == 1200


def test_c_takes_and_fills_arrays_on_the_gpu(gpu, archive):
    class Array(ctypes.Structure):
        _fields_ = (
            ("data", ctypes.c_void_p),
            ("length", ctypes.c_int64),
            ("type", ctypes.c_int),
            ("memory", ctypes.c_int),
        )

    def view(array, memory=1):
        return Array(array.__cuda_array_interface__["data"][0], len(array), 1, memory)

    c = ctypes.CDLL(str(archive / "lib/libwavecut.so"))
    c.wavecut_from_csr.restype = ctypes.c_void_p
    c.wavecut_message.restype = ctypes.c_char_p
    offsets, targets, out = (gpu.array(a) for a in ([0, 1, 3, 4, 4], [1, 0, 2, 1], [9] * 4))
    graph = ctypes.c_void_p(c.wavecut_from_csr(view(offsets), view(targets), Array(), Array(), b""))
    assert c.wavecut_bfs(graph, ctypes.c_int64(2), b"", view(out), Array()) == 0
    assert gpu.on_host(out).tolist() == [2, 1, 0, -1]
    assert c.wavecut_order(graph, b"by=degree", view(out)) == 0
    assert gpu.on_host(out).tolist() == [1, 0, 2, 3]
    assert c.wavecut_order(graph, b"", view(out, memory=0)) != 0
    assert b"not in host memory" in c.wavecut_message()
    c.wavecut_free(graph)


def test_bad_arrays_on_the_gpu_name_their_cause(gpu):
    with pytest.raises(wavecut.Error, match=r"heads\[1\] is -3"):
        wavecut.Graph((gpu.array([0, 1]), gpu.array([1, -3])))
    with pytest.raises(wavecut.Error, match="must be in the same memory"):
        wavecut.Graph((gpu.array([0, 1]), np.array([1, 2])))
