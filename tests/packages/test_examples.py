"""The examples of docs/own-code.md as they stand, and a C program, against what is installed."""

import os
import re
import subprocess
import sys
from pathlib import Path

import numpy as np

HERE = Path(__file__).parent


def examples(language):
    text = (HERE / "../../docs/own-code.md").read_text()
    return re.findall(rf"```{language}\n(.*?)```", text, re.DOTALL)


def output_of(command, **variables):
    return subprocess.check_output(command, env=os.environ | variables, text=True)


def built(archive, cmake_lines):
    head = "cmake_minimum_required(VERSION 3.20)\nproject(example C CXX)\n"
    strict = "add_compile_options(-Wall -Wextra -Wpedantic -Werror)\n"
    Path("CMakeLists.txt").write_text(head + strict + cmake_lines)
    output_of(["cmake", "-GNinja", "-Bbuild", f"-DCMAKE_PREFIX_PATH={archive}"])
    output_of(["cmake", "--build", "build"])
    return "build/solver"


def test_the_python_example():
    (example,) = examples("python")
    cut, deepest = map(int, output_of([sys.executable, "-c", example]).split())
    assert (cut < 450, deepest) == (True, 198)
    assert Path("parts.png").read_bytes().startswith(b"\x89PNG")


def test_the_shell_examples(archive):
    variables = {"PATH": f"{archive}/bin:{os.environ['PATH']}", "PREFIX": str(archive)}
    search, preload = (output_of(["bash", "-ec", e], **variables) for e in examples("sh"))
    assert "alpha" in search.lower()
    ours = np.loadtxt("mesh.graph.part.8")
    assert "Edgecut" in preload
    output_of(["gpmetis", "mesh.graph", "8"])
    assert set(ours) == set(range(8))
    assert np.any(ours != np.loadtxt("mesh.graph.part.8"))


def test_the_cpp_example(archive):
    (source,), (cmake_lines,) = examples("cpp"), examples("cmake")
    Path("solver.cpp").write_text(source)
    assert output_of([built(archive, cmake_lines)]) in ("0 0 1 1\n", "1 1 0 0\n")


def test_every_call_from_c(archive, backend):
    (cmake_lines,) = examples("cmake")
    program = built(
        archive,
        cmake_lines.replace("solver.cpp", f'"{HERE}/every_call.c"')
        + "target_link_libraries(solver PRIVATE m)",
    )
    Path("named.txt").write_text("ann bob\nbob cy\n")
    assert output_of([program, f"backend={backend}"]).splitlines() == [
        "levels 1 0 1 2 -1",
        "parents 1 1 1 2 -1",
        "cut 2, volume 2, balance 1.20",
        "given cut 11",
        "bandwidth 1",
        "the path's ends are far apart",
        "3 vertices, the last cy",
        "warning: took the edges for arcs, which lead to 2 of the 3 vertices; the graph's option "
        "directed says which they are",
        "traps are on",
        "error: levels has 4 entries, and needs 5: one for each vertex",
        "error: there is no vertex 5; they run from 0 to 4",
        'error: the option tries is "0", and must be a whole number from 1 to 10000',
        'error: write the option "fast" as NAME=VALUE',
        "error: the graph is null",
        "error: targets[5] is 7, and must be from 0 to 4",
        "error: targets is null",
        "error: vertices is not in host memory; one on a GPU must say WAVECUT_CUDA",
    ]
