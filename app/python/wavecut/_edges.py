"""The edges of other libraries' graphs and matrices, none of which is imported."""

from collections.abc import Hashable
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from ._arrays import as_array
from ._engine import Error


@dataclass
class Edges:
    starts: Any  # the offsets of the rows, or else the tail of each arc
    heads: Any
    names: tuple[str, str]  # of those two, in messages
    by_rows: bool = False
    vertices: int | None = None
    directed: bool | None = None
    values: Any = None
    nodes: list[Hashable] | None = None
    assumed: list[str] = field(default_factory=list)


def edges_of(data: Any, weights: Any) -> Edges:
    """`weights` may name an attribute of NetworkX's edges."""
    if hasattr(data, "is_directed") and hasattr(data, "adj"):
        return _of_networkx(data, weights)
    if hasattr(data, "tocoo"):
        return _of_scipy(data)
    if "sparse" in str(getattr(data, "layout", "")):
        return _of_torch(data)
    if hasattr(data, "columns"):
        if len(data.columns) != 2:
            raise TypeError("a table of edges must have two columns; give a third as weights=")
        return _of_ends(*(data[column] for column in data.columns))
    if isinstance(data, tuple) and len(data) == 2:
        edges = _of_ends(*data)
        if all(type(ends) is tuple and len(ends) == 2 for ends in data):
            edges.assumed.append("took the two pairs for tails and heads; a list would be of edges")
        return edges
    array = as_array("the graph", data)
    if isinstance(array, np.ndarray) and array.ndim == 2 and array.dtype.kind in "OSU":
        raise TypeError("edges must hold integers; for names, give a NetworkX graph or a file")
    shape = tuple(array.shape)
    if shape == (0,):
        return _of_ends(array, array)
    if len(shape) == 2 and shape[1] == 2:
        edges = Edges(array[:, 0], array[:, 1], ("edges[:, 0]", "edges[:, 1]"))
        if shape == (2, 2) and array is data and array[0, 1] != array[1, 0]:
            edges.assumed.append("took the rows of the 2 by 2 array for its edges, not its columns")
        return edges
    if len(shape) == 2 and shape[0] == 2:
        return Edges(array[0], array[1], ("edges[0]", "edges[1]"))
    if len(shape) == 2 and shape[0] == shape[1] and not isinstance(data, list | tuple):
        return _of_dense(array)
    raise TypeError(
        "a graph is a sparse matrix, a square array, edges of the shape (m, 2) or (2, m), a tuple "
        f"of tails and heads, a NetworkX graph or a path; this is a {type(data).__name__}"
        + (f" of the shape {shape}" if shape else "")
    )


def _of_ends(tails: Any, heads: Any) -> Edges:
    return Edges(tails, heads, ("tails", "heads"))


def _of_networkx(graph: Any, weights: Any) -> Edges:
    nodes = list(graph)
    index = {node: i for i, node in enumerate(nodes)}
    ends = np.fromiter((index[end] for edge in graph.edges() for end in edge), np.int64)
    edges = Edges(ends[0::2], ends[1::2], ("tails", "heads"), vertices=len(nodes), nodes=nodes)
    edges.directed = graph.is_directed()
    if weights is True or isinstance(weights, str):
        key = "weight" if weights is True else weights
        values = [value for _, _, value in graph.edges(data=key)]
        if values and all(value is None for value in values):
            raise Error(f"no edge has the attribute {key!r}")
        edges.values = [1 if value is None else value for value in values]
    return edges


def _of_scipy(matrix: Any) -> Edges:
    """Or of CuPy, whose matrices are alike."""
    shape = _matrix_shape(matrix)
    if matrix.format == "csr" and shape[0] == shape[1]:
        return _of_rows(shape, matrix.indptr, matrix.indices, matrix.data)
    if matrix.format in ("csr", "csc", "bsr"):
        height, width = getattr(matrix, "blocksize", (1, 1))
        sides = shape[0] // height, shape[1] // width
        _check_rows(sides[::-1] if matrix.format == "csc" else sides, matrix.indptr, matrix.indices)
    entries = matrix.tocoo(copy=matrix.format == "bsr")
    if matrix.format == "bsr":
        entries.eliminate_zeros()  # which only fill its blocks
    return _of_entries(shape, entries.row, entries.col, entries.data)


def _of_torch(matrix: Any) -> Edges:
    shape = _matrix_shape(matrix)
    if str(matrix.layout) == "torch.sparse_csr" and shape[0] == shape[1]:
        return _of_rows(shape, matrix.crow_indices(), matrix.col_indices(), matrix.values())
    if str(matrix.layout) == "torch.sparse_csr":
        _check_rows(shape, matrix.crow_indices(), matrix.col_indices())
    if str(matrix.layout) == "torch.sparse_csc":
        _check_rows(shape[::-1], matrix.ccol_indices(), matrix.row_indices())
    entries = matrix.to_sparse_coo().coalesce()
    rows, columns = entries.indices()
    return _of_entries(shape, rows, columns, entries.values())


def _of_dense(matrix: Any) -> Edges:
    found = matrix.nonzero()
    rows, columns = found if isinstance(found, tuple) else found.T
    return _of_entries(matrix.shape, rows, columns, matrix[rows, columns])


def _matrix_shape(matrix: Any) -> tuple[int, int]:
    if len(matrix.shape) != 2:
        raise Error(f"the matrix has the shape {tuple(matrix.shape)}, and must have two axes")
    return matrix.shape[0], matrix.shape[1]


def _check_ids(name: str, ids: Any, count: int) -> None:
    for extreme in (int(ids.min()), int(ids.max())) if len(ids) else ():
        if not 0 <= extreme < count:
            raise Error(f"{name} holds {extreme}, and each must be from 0 to {count - 1}")


def _check_rows(shape: tuple[int, int], offsets: Any, ids: Any) -> None:
    """Before a library converts them, since it trusts its arrays."""
    fits = len(offsets) == shape[0] + 1 and offsets[0] == 0 and offsets[-1] == len(ids)
    if not fits or (offsets[1:] < offsets[:-1]).any():
        raise Error(f"indptr must have {shape[0] + 1:,} entries that rise from 0 to {len(ids):,}")
    _check_ids("indices", ids, shape[1])


def _of_rows(shape: tuple[int, int], offsets: Any, columns: Any, values: Any) -> Edges:
    if len(offsets) != shape[0] + 1:
        raise Error(f"indptr has {len(offsets):,} entries, and needs {shape[0] + 1:,}")
    return _with_values(Edges(offsets, columns, ("indptr", "indices"), by_rows=True), values)


def _of_entries(shape: tuple[int, int], rows: Any, columns: Any, values: Any) -> Edges:
    height, width = shape
    edges = Edges(rows, columns, ("row", "col"), vertices=height, directed=True)
    if height != width:
        _check_ids("row", rows, height)
        _check_ids("col", columns, width)
        edges.heads, edges.vertices, edges.directed = columns + height, height + width, False
        edges.assumed.append(
            f"took the {height} by {width} matrix for a bipartite graph: "
            f"column j is vertex {height} + j"
        )
    return _with_values(edges, values)


def _with_values(edges: Edges, values: Any) -> Edges:
    edges.values = abs(values) if "complex" in str(values.dtype) else values
    if zeros := int((values == 0).sum()):
        edges.assumed.append(f"took {zeros:,} explicit zero{'s' if zeros > 1 else ''} for edges")
    return edges
