"""The window and pictures. Both are the program's work, so no GL gets into this process."""

import json
import os
import shutil
import subprocess
import tempfile
import threading
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ._arrays import as_array, named, on_gpu
from ._calls import Search, parts_of
from ._engine import PASSING_FOLDER_PREFIX, Error
from ._graph import Graph, as_graph
from ._options import as_text, warned
from ._program import PROGRAM


@dataclass(frozen=True)
class Picture:
    """A PNG file's bytes, which a notebook displays."""

    png: bytes = field(repr=False)
    width: int
    height: int

    def save(self, path: str | os.PathLike[str]) -> None:
        if Path(path).suffix.lower() != ".png":
            raise Error(f"{os.fspath(path)}: a picture's name must end in .png")
        Path(path).write_bytes(self.png)

    def _repr_png_(self) -> bytes:
        return self.png


class Window:
    """One that `show` has opened. A script does not end before its windows are closed."""

    def __init__(self, command: list[str], folder: Path, start_in: str | None) -> None:
        self._folder = folder
        self._output = folder / "shown.part"
        self._lock = threading.Lock()
        self._last_parts: NDArray[np.int32] | None = None
        self._failure = ""
        # In a session of its own, so that Ctrl-C at the prompt leaves it open.
        self._process = subprocess.Popen(
            [*command, f"--out={self._output}"],
            cwd=start_in,
            stdin=subprocess.DEVNULL,
            stderr=subprocess.PIPE,
            start_new_session=True,
        )
        self._closed = threading.Event()
        threading.Thread(target=self._watch, name="Wavecut window", daemon=False).start()

    @property
    def is_open(self) -> bool:
        return not self._closed.is_set()

    @property
    def parts(self) -> NDArray[np.int32] | None:
        """The partition on screen, with all that has been painted; None until there is one."""
        with self._lock:
            path = self._output if self._output.exists() else self._folder / "parts"
            if path.exists():
                self._last_parts = np.loadtxt(path, dtype=np.int32, ndmin=1)
            return self._last_parts

    def wait(self, timeout: float | None = None) -> NDArray[np.int32] | None:
        """Returns `parts` once the window is closed. Raises `TimeoutError` after `timeout` s."""
        if not self._closed.wait(timeout):
            raise TimeoutError("the window is still open")
        if self._failure:
            raise RuntimeError(self._failure)
        return self.parts

    def close(self) -> NDArray[np.int32] | None:
        """Returns `parts`."""
        self._process.terminate()
        return self.wait()

    def _watch(self) -> None:
        try:
            complaints = self._process.communicate()[1]
            self._last_parts = self.parts
            status = self._process.returncode
            if status not in (0, 143, -15):  # as SIGTERM ends it
                self._failure = _last_line(complaints) or f"the window ended with status {status}"
                warned([self._failure])
            # After a crash, the copy of unsaved work still needs its graph.
            with self._lock:
                if status >= 0 or not self._failure:
                    shutil.rmtree(self._folder, ignore_errors=True)
        finally:
            self._closed.set()


def show(
    graph: Any,
    parts: Any = None,
    *,
    levels: Any = None,
    fields: Mapping[str, Any] | None = None,
    color: str | None = None,
) -> Window:
    """Opens the window, and returns at once.

    `parts` and `levels` are arrays or results. `fields` has numbers or names for each vertex, and
    `color` names the one to start with, or "degree".
    """
    if not (os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY")):
        raise RuntimeError("there is no display for a window; render() needs none")
    whole = as_graph(graph)
    folder = Path(tempfile.mkdtemp(prefix=PASSING_FOLDER_PREFIX))
    try:
        arguments = _arguments(whole, folder, parts, levels, fields, color)
        return Window([PROGRAM, *arguments], folder, whole._folder)
    except BaseException:
        shutil.rmtree(folder)
        raise


def render(
    graph: Any,
    parts: Any = None,
    *,
    levels: Any = None,
    fields: Mapping[str, Any] | None = None,
    color: str | None = None,
    size: tuple[int, int] = (1200, 750),
    **options: Any,
) -> Picture:
    """Draws what `show` would, without a display.

    `options` are those of the command `render`, such as `view="rings"` or `theme="light"`.
    """
    whole = as_graph(graph)
    with tempfile.TemporaryDirectory(prefix=PASSING_FOLDER_PREFIX) as folder:
        path = Path(folder, "picture.png")
        command = [PROGRAM, "render", "--json", f"--out={path}", f"--size={size[0]}x{size[1]}"]
        command += _arguments(whole, Path(folder), parts, levels, fields, color)
        for name in ("source", "find"):
            # The program knows NetworkX's nodes by their indices, and their names only as labels.
            if whole._nodes is not None and options.get(name) is not None:
                options[name] = whole.index(options[name])
        for name, value in options.items():
            flag = "-k" if name == "k" else "--" + name.replace("_", "-")
            if value is not None and value is not False:
                command += [flag] if value is True else [flag, as_text(value)]
        done = subprocess.run(
            command, cwd=whole._folder, stdin=subprocess.DEVNULL, capture_output=True, check=False
        )
        if done.returncode != 0:
            said = done.stderr.decode(errors="replace").partition("\nRun with --help")[0]
            raise Error(said.strip().removeprefix("wavecut: ") or "the drawing program crashed")
        report = json.loads(done.stdout)
        hint = " (vertices are named by their index)" if whole._nodes is not None else ""
        warned([text + hint * text.startswith("vertex ") for text in report["warnings"]])
        return Picture(path.read_bytes(), report["width"], report["height"])


def _arguments(
    graph: Graph, folder: Path, parts: Any, levels: Any, fields: Any, color: str | None
) -> list[str]:
    columns = [] if fields is None else [_field(graph, *item) for item in fields.items()]
    words = graph._engine.write_for_window(
        graph._unchanged_source(),
        folder,
        graph._for_vertices("parts", parts_of(parts)),
        graph._for_vertices("levels", _levels_of(levels), missing=-1),
        isinstance(levels, Search),
        [str(node) for node in graph._nodes or []],
        columns,
    )
    names = [name for name, _, _ in columns]
    if color is None and names and parts is None and levels is None:
        color = names[0]
    if isinstance(levels, Search) and levels.undirected:
        words.append(b"--undirected")
    if color is not None and names and color not in (*names, "degree", "level", "part"):
        raise Error(f"color is {color!r}, and the fields are {', '.join(names)}")
    if color is not None:
        words.append(os.fsencode(f"--color={'attr:' if color in names else ''}{color}"))
    if graph.backend == "cpu":
        words.append(b"--backend=cpu")
    return [os.fsdecode(word) for word in words]


def _levels_of(given: Any) -> Any:
    """SciPy's distances are floats, with infinity where there is no path."""
    if isinstance(given, Search):
        return given.levels
    if isinstance(given, np.ndarray) and given.dtype.kind == "f":
        finite = np.where(np.isfinite(given), given, -1)
        if np.all(finite == np.floor(finite)):
            return finite.astype(np.int64)
    return given


def _field(graph: Graph, key: Any, values: Any) -> tuple[str, tuple[str, Any], list[str]]:
    """Names go as places in a list of them."""
    name = str(key)
    with suppress(ValueError):
        float(name)
        name = f"field {name}"  # a number would not pass for a table's header
    title = f"the field {name!r}"
    if isinstance(values, Mapping):
        values = [values.get(vertex) for vertex in graph.ids]
    array = as_array(title, values)
    if on_gpu(array) or array.dtype.kind in "iuf" or array.ndim != 1:
        return name, named(title, array), []
    texts = ["none" if item is None else str(item) for item in array.tolist()]
    names, places = np.unique(texts, return_inverse=True)
    return name, named(title, places), names.tolist()


def _last_line(output: bytes) -> str:
    return output.decode(errors="replace").strip().rpartition("\n")[2].removeprefix("wavecut: ")
