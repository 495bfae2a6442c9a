"""Partition, search, lay out and draw graphs, on the CPU or an NVIDIA GPU.

Every call takes a sparse matrix, arrays of edges, a NetworkX graph, a path, or a `Graph`.
"""

from ._calls import Order, Partition, Search, bfs, evaluate, layout, order, partition
from ._engine import Error, __version__
from ._graph import Graph, read
from ._options import ResultWarning
from ._pictures import Picture, Window, render, show

__all__ = [
    "Error",
    "Graph",
    "Order",
    "Partition",
    "Picture",
    "ResultWarning",
    "Search",
    "Window",
    "__version__",
    "bfs",
    "evaluate",
    "layout",
    "order",
    "partition",
    "read",
    "render",
    "show",
]
