"""A graph that has been checked and converted once."""

import os
from collections.abc import Hashable, Sequence
from functools import cached_property
from typing import Any

from . import _engine
from ._arrays import Memory, as_array, maybe_named, named
from ._edges import Edges, edges_of
from ._engine import Error
from ._options import pairs_of, whole_number


class Graph:
    """A checked copy of a graph, for any number of calls from any number of threads.

    `data` is a SciPy, CuPy or PyTorch sparse matrix, a square array, edges of the shape (m, 2) or
    (2, m), a tuple of tails and heads, a NetworkX graph, or a path.

    `weights` is True for the matrix's values or NetworkX's "weight", the name of another such
    attribute, or an array beside the edges. `vertex_weights` has a number or a row of numbers for
    each vertex, and `positions` two or three coordinates. `directed=False` takes arcs for edges.
    `vertices` counts those of an array of edges. `options` are `backend` and `device` and, for a
    path, those of `read`.
    """

    def __init__(
        self,
        data: Any,
        *,
        weights: Any = None,
        vertex_weights: Any = None,
        positions: Any = None,
        directed: bool | None = None,
        vertices: int | None = None,
        **options: Any,
    ) -> None:
        self._memory = Memory()
        self._nodes: list[Hashable] | None = None
        self._source = ""
        self._folder: str | None = None  # that the paths among its options start from
        if isinstance(data, str | os.PathLike):
            if not (positions is None and directed is None and vertices is None):
                raise TypeError("a file says itself what positions, directed and vertices would")
            self._read(data, {"weights": weights, "vertex_weights": vertex_weights, **options})
            return
        edges = data if isinstance(data, Edges) else edges_of(data, weights)
        if vertices is not None:
            if edges.by_rows or edges.vertices is not None:
                raise TypeError("vertices is only for arrays of edges")
            edges.vertices = whole_number("vertices", vertices)
        if directed is None or edges.directed is False:
            directed = edges.directed
        options["directed"] = directed
        self._convert(edges, _weights_of(edges, weights), vertex_weights, positions, options)

    @classmethod
    def from_csr(cls, offsets: Any, targets: Any, **options: Any) -> "Graph":
        """Of compressed sparse rows. `options` are those of `Graph`."""
        return cls(Edges(offsets, targets, ("offsets", "targets"), by_rows=True), **options)

    def _read(self, path: str | os.PathLike[str], options: dict[str, Any]) -> None:
        source = os.fspath(path)
        self._engine = _engine.Graph.read(source, pairs_of(options))
        self._source = source if source.startswith("gen:") else os.path.abspath(source)
        self._folder = os.getcwd()

    def _convert(
        self, edges: Edges, weights: Any, loads: Any, positions: Any, options: dict[str, Any]
    ) -> None:
        self._memory = Memory.of(edges.starts)
        self._nodes = edges.nodes
        loads, options["constraints"] = _flat("vertex_weights", loads)
        positions, dimensions = _flat("positions", positions)
        if positions is not None and dimensions not in (2, 3):
            raise Error(f"positions has {dimensions} coordinates a vertex, and needs 2 or 3")
        self._engine = _engine.Graph.of_arrays(
            named(edges.names[0], edges.starts),
            named(edges.names[1], edges.heads),
            edges.by_rows,
            edges.vertices,
            maybe_named("weights", weights),
            maybe_named("vertex_weights", loads),
            maybe_named("positions", positions),
            dimensions,
            pairs_of(options),
            edges.assumed,
        )

    @property
    def vertices(self) -> int:
        """How many there are."""
        return self._engine.vertex_count()

    @property
    def edges(self) -> int:
        """How many there are, without direction, loops or repeats."""
        return self._engine.edge_count()

    @property
    def directed(self) -> bool:
        """Whether some arc lacks its reverse."""
        return self._engine.directed()

    @property
    def backend(self) -> str:
        """Where its kernels run: "cpu" or "cuda"."""
        return self._engine.backend()

    @property
    def notes(self) -> list[str]:
        """All that was assumed or repaired."""
        return self._engine.notes()

    @cached_property
    def ids(self) -> Sequence[Hashable]:
        """The file's id, or NetworkX's node, at each index of a result."""
        if self._source:
            return self._engine.ids()
        return range(self.vertices) if self._nodes is None else tuple(self._nodes)

    @cached_property
    def _index_of_node(self) -> dict[Hashable, int]:
        return {node: i for i, node in enumerate(self.ids)}

    def index(self, vertex: Hashable) -> int:
        """Where the vertex with this id stands in a result."""
        if self._source:
            return self._engine.find(str(vertex))
        if self._nodes is not None:
            if vertex not in self._index_of_node:
                raise Error(f"the graph has no node {vertex!r}")
            return self._index_of_node[vertex]
        number = whole_number("a vertex", vertex)
        if not 0 <= number < self.vertices:
            raise Error(f"there is no vertex {number}; they run from 0 to {self.vertices - 1}")
        return number

    def __repr__(self) -> str:
        kind = "directed" if self.directed else "undirected"
        return f"<Graph: {self.vertices:,} vertices, {self.edges:,} edges, {kind}, {self.backend}>"


def read(path: str | os.PathLike[str], **options: Any) -> Graph:
    """Reads any file or generator that the commands read.

    `options` are theirs, with underscores, such as `weights=True` or `coords="nodes.csv"`.
    """
    return Graph(path, **options)


def as_graph(data: Any) -> Graph:
    return data if isinstance(data, Graph) else Graph(data)


def _weights_of(edges: Edges, weights: Any) -> Any:
    if weights is not True and not isinstance(weights, str):
        return None if weights is False else weights
    if edges.values is None or (isinstance(weights, str) and edges.nodes is None):
        raise TypeError(f"weights={weights!r} finds no values in this graph; give an array")
    return edges.values


def _flat(name: str, table: Any) -> tuple[Any, int]:
    """Its rows one after another, and their length."""
    if table is None:
        return None, 1
    array = as_array(name, table)
    return (array.reshape(-1), array.shape[1]) if array.ndim == 2 else (array, 1)
