"""CuPy's and PyTorch's arrays, where those libraries are installed."""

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
        self.matrix = importlib.import_module("cupyx.scipy.sparse").csr_matrix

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
    matrix = random_matrix(seed, symmetric=seed % 2 == 0).astype(np.float32)
    entries = matrix.tocoo()
    host = wavecut.Graph(matrix, weights=True)
    edges = gpu.array(np.column_stack([entries.row, entries.col]))
    for graph in (
        wavecut.Graph(gpu.matrix(matrix), weights=True),
        wavecut.Graph(edges, weights=gpu.array(entries.data), vertices=host.vertices),
    ):
        assert (graph.backend, graph.directed, graph.edges) == ("cuda", host.directed, host.edges)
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
    entries = grid(50).tocoo()
    with gpu.side_stream():
        edges = gpu.array(np.stack([entries.row, entries.col]).astype(np.int64))
        slow = gpu.array(np.zeros((4096, 4096), np.float32))
        for _ in range(30):
            slow = slow @ slow
        late = edges + (slow[0, 0] > 0)
        levels = gpu.on_host(wavecut.bfs(late, 0).levels)
    np.testing.assert_array_equal(levels, np.add.outer(np.arange(50), np.arange(50)).ravel())


def test_bad_arrays_on_the_gpu_name_their_cause(gpu):
    with pytest.raises(wavecut.Error, match=r"heads\[1\] is -3"):
        wavecut.Graph((gpu.array([0, 1]), gpu.array([1, -3])))
    with pytest.raises(wavecut.Error, match="must be in the same memory"):
        wavecut.Graph((gpu.array([0, 1]), np.array([1, 2])))
