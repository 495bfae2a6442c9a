"""Partitioning, scoring, searching, layout and ordering.

A result has an entry for each vertex, in the order of its graph's `ids`. It is a NumPy array, or
of CuPy or PyTorch if the graph came in their arrays on a GPU.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, Literal, SupportsIndex

import numpy as np
from numpy.typing import NDArray

from ._engine import Error
from ._graph import Graph, as_graph
from ._options import pairs_of, warned, whole_number


@dataclass(frozen=True, eq=False, kw_only=True)
class Partition:
    """Each vertex's part, from 0, and the scores that the manual's definitions describe."""

    parts: NDArray[np.int32] = field(repr=False)
    k: int
    edge_cut: int
    comm_volume: int
    max_comm_volume: int
    balance: float
    max_neighbors: int
    scores: dict[str, float] = field(repr=False)
    """Those above and all others, by the keys of the commands' JSON."""
    by_part: dict[str, list[float]] = field(repr=False)
    """Columns with a row for each part, as `pandas.DataFrame` takes them."""
    findings: list[str] = field(repr=False)
    warnings: list[str] = field(repr=False)
    ms: float = field(repr=False)
    """Inside the partitioner."""


@dataclass(frozen=True, eq=False, kw_only=True)
class Search:
    """Both arrays hold -1 where the search did not get to."""

    levels: NDArray[np.int32] = field(repr=False)
    parents: NDArray[np.int32] = field(repr=False)
    """Indices, not ids. A source is its own parent."""
    reached: int
    undirected: bool = field(repr=False)
    """Whether it was asked to follow arcs both ways."""
    ms: float = field(repr=False)
    """Of the levels alone."""
    complete_ms: float
    """With the reset and the parents."""
    warnings: list[str] = field(repr=False)


@dataclass(frozen=True, eq=False, kw_only=True)
class Order:
    """An order of the matrix's rows and columns, and what it is worth."""

    permutation: NDArray[np.int32] = field(repr=False)
    """The index of the vertex in each row, so that `a[p][:, p]` is the ordered matrix."""
    bandwidth: int
    fill: int
    factor: int
    """Entries of the Cholesky factor below its diagonal, of which `fill` are not the matrix's."""


def partition(
    graph: Any,
    k: SupportsIndex,
    *,
    method: str = "multilevel",
    imbalance: float | Sequence[float] | None = None,
    seed: int | None = None,
    preset: str | None = None,
    targets: Sequence[float] | None = None,
    fixed: Any = None,
    start: Any = None,
    **options: Any,
) -> Partition:
    """Splits the graph into `k` parts of equal weight, or in proportion to `targets`.

    `fixed` has a part for each vertex, or -1 for a free one. `start` is the partition that a
    refining method, such as "adaptive", improves. `options` are `tries`, `time`, `objective`,
    `contiguous`, `few_neighbors`, `nodes` and the others of the command `partition`.
    """
    whole = as_graph(graph)
    options.update(method=method, imbalance=imbalance, seed=seed, preset=preset, targets=targets)
    made = whole._engine.partition(
        whole_number("k", k),
        pairs_of(options),
        whole._for_vertices("fixed", fixed, missing=-1),
        whole._for_vertices("start", parts_of(start)),
    )
    return _scored(whole, *made)


def evaluate(
    graph: Any,
    parts: Any,
    k: SupportsIndex | None = None,
    *,
    imbalance: float | Sequence[float] | None = None,
    targets: Sequence[float] | None = None,
    nodes: int | None = None,
) -> Partition:
    """Scores any partition. `k` is needed only if the last parts are empty."""
    whole = as_graph(graph)
    made = whole._engine.evaluate(
        whole._for_vertices("parts", [] if parts is None else parts_of(parts)),
        None if k is None else whole_number("k", k),
        pairs_of({"imbalance": imbalance, "targets": targets, "nodes": nodes}),
    )
    return _scored(whole, *made)


def bfs(
    graph: Any,
    source: Any,
    *,
    undirected: bool | None = None,
    parents: Literal["smallest", "any"] | None = None,
    **options: Any,
) -> Search:
    """Searches from the vertex with the id `source`, or from a list or an array of them.

    `undirected` follows arcs both ways. `parents="any"` is faster than the default, the smallest.
    `options` are the rule's: `policy`, `alpha`, `beta` and `density`.
    """
    whole = as_graph(graph)
    sources = source.tolist() if hasattr(source, "tolist") else source
    # A tuple may be one node of NetworkX.
    several = isinstance(sources, list | set | range) or (
        isinstance(sources, tuple) and whole._nodes is None
    )
    options.update(undirected=undirected, parents=parents)
    levels, tree, reached, both_ways, ms, complete_ms, warnings = whole._engine.search(
        [whole.index(vertex) for vertex in (sources if several else [sources])], pairs_of(options)
    )
    take = whole._memory.take
    return Search(
        levels=take(levels),
        parents=take(tree),
        reached=reached,
        undirected=both_ways,
        ms=ms,
        complete_ms=complete_ms,
        warnings=warned(warnings),
    )


def layout(
    graph: Any,
    *,
    method: Literal["auto", "coordinates", "stress", "force"] = "auto",
    dimensions: Literal[2, 3] | None = None,
    seed: int | None = None,
) -> NDArray[np.float64]:
    """A row of coordinates for each vertex: the graph's own, or else a layout that suits it."""
    if dimensions not in (None, 2, 3):
        raise Error(f"dimensions is {dimensions!r}, and must be 2 or 3")
    whole = as_graph(graph)
    points, warnings = whole._engine.layout(
        dimensions or 0, pairs_of({"method": method, "seed": seed})
    )
    warned(warnings)
    rows: NDArray[np.float64] = whole._memory.take(points).reshape(whole.vertex_count, -1)
    return rows


def order(graph: Any, by: Literal["rcm", "dissection", "degree"] = "rcm") -> Order:
    """Orders the matrix for a narrow band, for little fill, or with the most neighbours first."""
    whole = as_graph(graph)
    permutation, bandwidth, fill, factor, warnings = whole._engine.order(pairs_of({"by": by}))
    warned(warnings)
    rows = whole._memory.take(permutation)
    return Order(permutation=rows, bandwidth=bandwidth, fill=fill, factor=factor)


def parts_of(given: Any) -> Any:
    return given.parts if isinstance(given, Partition) else given


def _scored(graph: Graph, parts: Any, k: int, scores: dict[str, Any], *others: Any) -> Partition:
    by_part, findings, ms, warnings = others
    leading = ("edge_cut", "comm_volume", "max_comm_volume", "balance", "max_neighbors")
    return Partition(
        parts=graph._memory.take(parts),
        k=k,
        **{key: scores[key] for key in leading},
        scores=scores,
        by_part=by_part,
        findings=findings,
        warnings=warned(warnings, depth=1),
        ms=ms,
    )
