"""Arrays on their way in and out. Those on a GPU cross by DLPack, and stay there."""

import sys
from collections.abc import Hashable, Iterable, Mapping
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass
from typing import Any

import numpy as np

from . import _engine

_GPU_MEMORY = (2, 13)  # DLPack's numbers for CUDA's own and managed memory
# The engine's streams wait for this one, and DLPack makes it wait for the array's own.
_LEGACY_STREAM = 1


def on_gpu(array: Any) -> bool:
    return hasattr(array, "__dlpack_device__") and array.__dlpack_device__()[0] in _GPU_MEMORY


def as_array(name: str, values: Any) -> Any:
    """One on a GPU as it is, and any other as NumPy has it."""
    if hasattr(values, "detach"):
        values = values.detach()
    if on_gpu(values):
        return values
    if np.ma.is_masked(values):
        raise _engine.Error(f"{name} has masked entries")
    try:
        return np.asarray(values)
    except ValueError as failure:
        raise _engine.Error(f"{name} is no array: {failure}") from None


def named(name: str, values: Any) -> tuple[str, Any]:
    """One dimension of numbers, as the engine takes it."""
    array = as_array(name, values)
    if array.ndim != 1:
        raise _engine.Error(f"{name} has the shape {tuple(array.shape)}, and must have one axis")
    if on_gpu(array):
        with Memory.of(array).card():
            return name, array.__dlpack__(stream=_LEGACY_STREAM)
    kind = array.dtype.kind
    if kind not in "biuf":
        raise TypeError(f"{name} must hold real numbers, not {array.dtype}")
    size = array.itemsize
    readable = "u1" if kind == "b" else "f8" if kind == "f" and size != 4 else f"{kind}{size}"
    if array.strides[0] % size != 0:
        array = array.copy()
    return name, np.require(array, readable, "A")


def in_order(name: str, values: Any, ids: Iterable[Hashable], missing: Any = None) -> Any:
    """A mapping from ids becomes a list. It must have them all, unless `missing` stands in."""
    if not isinstance(values, Mapping):
        return values
    listed = []
    for vertex in ids:
        if missing is None and vertex not in values:
            raise _engine.Error(f"{name} has nothing for {vertex!r}")
        listed.append(values.get(vertex, missing))
    if strangers := values.keys() - ids:
        raise _engine.Error(f"{name} has {strangers.pop()!r}, which is no vertex")
    return listed


def maybe_named(name: str, values: Any) -> tuple[str, Any] | None:
    return None if values is None else named(name, values)


@dataclass(frozen=True)
class Memory:
    """Where results go: to CuPy or PyTorch on a GPU, or else to NumPy."""

    library: str = "numpy"
    device: Any = None

    @classmethod
    def of(cls, array: Any) -> "Memory":
        if on_gpu(array):
            for library, kind in (("cupy", "ndarray"), ("torch", "Tensor")):
                known: Any = getattr(sys.modules.get(library), kind, ())
                if isinstance(array, known):
                    return cls(library, array.device)
        return cls()

    def card(self) -> AbstractContextManager[Any]:
        """Within it, the library's current card is this one."""
        if self.library == "numpy":
            return nullcontext()
        chosen: AbstractContextManager[Any] = (
            sys.modules["torch"].cuda.device(self.device)
            if self.library == "torch"
            else self.device
        )
        return chosen

    def take(self, values: _engine.Integers | _engine.Reals) -> Any:
        if self.library == "numpy":
            return values.numpy()
        # The library owns the array, since only it knows when its streams are done with it.
        library = sys.modules[self.library]
        dtype = library.int32 if isinstance(values, _engine.Integers) else library.float64
        where = {"device": self.device} if self.library == "torch" else {}
        with self.card():
            array = library.empty(len(values), dtype=dtype, **where)
        values.copy_to(named("the result", array))
        return array
