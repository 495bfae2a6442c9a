"""Options on their way to the engine, and warnings on their way back."""

import operator
import os
import warnings
from collections.abc import Iterable, Mapping
from typing import Any

import numpy as np

from ._engine import Error


class ResultWarning(UserWarning):
    """An assumption or a missed goal that may change a result."""


def as_text(value: Any) -> str:
    """As the commands take it."""
    if isinstance(value, bool | np.bool_):
        return str(value).lower()
    if isinstance(value, str | os.PathLike):
        return os.fsdecode(value)
    if isinstance(value, Iterable) and np.ndim(value) > 0:  # type: ignore[arg-type]
        return ",".join(as_text(item) for item in value)
    return str(value)


def pairs_of(options: Mapping[str, Any]) -> list[tuple[str, str]]:
    """An option that is None is left at its default."""
    return [(name, as_text(value)) for name, value in options.items() if value is not None]


def whole_number(name: str, value: Any) -> int:
    try:
        number = operator.index(value)
    except TypeError:
        raise TypeError(f"{name} must be an integer, not {value!r}") from None
    if number.bit_length() > 63:
        raise Error(f"{name} cannot be {number}")
    return number


def warned(texts: list[str], depth: int = 0) -> list[str]:
    """Blames the caller of the function that calls this, or one `depth` further up."""
    for text in texts:
        warnings.warn(text, ResultWarning, stacklevel=3 + depth)
    return texts
