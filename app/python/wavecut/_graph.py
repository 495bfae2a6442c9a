"""A graph that has been checked and converted once."""

import os
from collections.abc import Hashable, Mapping, Sequence
from functools import cached_property
from typing import Any

import numpy as np

from . import _engine
from ._arrays import Memory, as_array, in_order, maybe_named, named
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
    `vertex_count` is for an array of edges. `options` are `backend` and `device` and, for a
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
        vertex_count: int | None = None,
        **options: Any,
    ) -> None:
        self._memory = Memory()
        self._nodes: list[Hashable] | None = None
        self._source = ""
        self._folder: str | None = None  # that the paths among its options start from
        if isinstance(data, str | os.PathLike):
            if not (positions is None and directed is None and vertex_count is None):
                raise TypeError(
                    "a file takes coords= for its positions, and bfs() takes undirected=True"
                )
            if vertex_weights is not None and np.asarray(vertex_weights).dtype.kind in "biuf":
                raise TypeError("a file's vertex_weights are names of fields or files, not numbers")
            self._read(data, {"weights": weights, "vertex_weights": vertex_weights, **options})
            return
        edges = data if isinstance(data, Edges) else edges_of(data, weights)
        if vertex_count is not None:
            if edges.by_rows or edges.vertices is not None:
                raise TypeError("vertex_count is only for arrays of edges")
            edges.vertices = whole_number("vertex_count", vertex_count)
        if directed is None or edges.directed is False:
            directed = edges.directed
        options["directed"] = directed
        loads = _of_nodes("vertex_weights", vertex_weights, data, edges)
        positions = _of_nodes("positions", positions, data, edges)
        self._convert(edges, _weights_of(edges, weights), loads, positions, options)

    @classmethod
    def from_csr(cls, offsets: Any, targets: Any, **options: Any) -> "Graph":
        """Of compressed sparse rows. `options` are those of `Graph`."""
        return cls(Edges(offsets, targets, ("offsets", "targets"), by_rows=True), **options)

    def _read(self, path: str | os.PathLike[str], options: dict[str, Any]) -> None:
        source = os.fspath(path)
        self._engine = _engine.Graph.read(source, pairs_of(options))
        self._source = source if source.startswith("gen:") else os.path.abspath(source)
        self._folder = os.getcwd()
        self._stamp = _stamp_of(self._source)

    def _unchanged_source(self) -> str:
        """For the program to read again; empty if the graph is of arrays."""
        if self._source and _stamp_of(self._source) != self._stamp:
            raise Error(f"{self._source} has changed or gone since it was read; read it again")
        return self._source

    def _for_vertices(self, name: str, values: Any, missing: Any = None) -> Any:
        """An array, a mapping from ids, or None, as the engine takes it."""
        if isinstance(values, Mapping):
            values = in_order(name, values, self.ids, missing)
        return maybe_named(name, values)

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
    def vertex_count(self) -> int:
        return self._engine.vertex_count()

    @property
    def edge_count(self) -> int:
        """Without direction, loops or repeats."""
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
        return range(self.vertex_count) if self._nodes is None else tuple(self._nodes)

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
        if not 0 <= number < self.vertex_count:
            raise Error(f"there is no vertex {number}; they run from 0 to {self.vertex_count - 1}")
        return number

    def __repr__(self) -> str:
        kind = "directed" if self.directed else "undirected"
        size = f"{self.vertex_count:,} vertices, {self.edge_count:,} edges"
        return f"<Graph: {size}, {kind}, {self.backend}>"


def read(path: str | os.PathLike[str], **options: Any) -> Graph:
    """Reads any file or generator that the commands read.

    `options` are theirs, with underscores, such as `weights=True` or `coords="nodes.csv"`.
    """
    return Graph(path, **options)


def as_graph(data: Any) -> Graph:
    return data if isinstance(data, Graph) else Graph(data)


def _stamp_of(path: str) -> tuple[int, int] | None:
    """A folder's own time says nothing of its files."""
    return (os.path.getsize(path), os.stat(path).st_mtime_ns) if os.path.isfile(path) else None


def _weights_of(edges: Edges, weights: Any) -> Any:
    if weights is not True and not isinstance(weights, str):
        return None if weights is False else weights
    if edges.values is None or (isinstance(weights, str) and edges.nodes is None):
        raise TypeError(f"weights={weights!r} finds no values in this graph; give an array")
    return edges.values


def _of_nodes(name: str, values: Any, data: Any, edges: Edges) -> Any:
    """NetworkX's may be a mapping from its nodes, or the name of their attribute."""
    if edges.nodes is None:
        if isinstance(values, str | Mapping):
            raise TypeError(f"{name} must be an array, unless the graph is of NetworkX")
        return values
    if isinstance(values, str):
        name = f"the attribute {values!r}"
        values = {node: has[values] for node, has in data.nodes(data=True) if values in has}
    return in_order(name, values, edges.nodes)


def _flat(name: str, table: Any) -> tuple[Any, int]:
    """Its rows one after another, and their length."""
    if table is None:
        return None, 1
    array = as_array(name, table)
    return (array.reshape(-1), array.shape[1]) if array.ndim == 2 else (array, 1)
