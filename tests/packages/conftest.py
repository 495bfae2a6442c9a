"""Tests of the installed wheel and archive, which scripts/test-packages runs."""

import os
import shutil
import subprocess
from pathlib import Path

import numpy as np
import pytest
import scipy.sparse as sp
import wavecut


def skip_unless(condition, reason, also_under="WAVECUT_NO_SKIP"):
    if not condition:
        if "WAVECUT_NO_SKIP" in os.environ or also_under in os.environ:
            pytest.fail(f"cannot skip: {reason}")
        pytest.skip(reason)


def needs_cuda():
    try:
        wavecut.Graph([(0, 1)], backend="cuda")
    except wavecut.Error as failure:
        skip_unless(False, str(failure))


def random_matrix(seed, symmetric):
    """With unsorted rows, repeats and a diagonal, and often disconnected."""
    random = np.random.default_rng(seed)
    n = int(random.integers(2, 120))
    rows, columns = random.integers(0, n, (2, int(random.integers(1, 4 * n))))
    values = random.integers(1, 9, len(rows))
    if symmetric:
        rows, columns, values = np.r_[rows, columns], np.r_[columns, rows], np.r_[values, values]
    by_row = np.argsort(rows, kind="stable")
    offsets = np.searchsorted(rows[by_row], np.arange(n + 1))
    return sp.csr_array((values[by_row], columns[by_row], offsets), shape=(n, n))


def grid(side):
    path = sp.diags_array([1.0, 1.0], offsets=[-1, 1], shape=(side, side))
    matrix = sp.csr_array(sp.kronsum(path, path))
    matrix.eliminate_zeros()
    return matrix


@pytest.fixture(params=["cpu", "cuda"])
def backend(request):
    if request.param == "cuda":
        needs_cuda()
    return request.param


@pytest.fixture(autouse=True)
def own_folders(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in ("XDG_STATE_HOME", "XDG_CONFIG_HOME"):
        monkeypatch.setenv(name, str(tmp_path / "state"))


@pytest.fixture
def archive():
    skip_unless("WAVECUT_ARCHIVE" in os.environ, "WAVECUT_ARCHIVE names no unpacked archive")
    return Path(os.environ["WAVECUT_ARCHIVE"])


@pytest.fixture
def display(monkeypatch):
    skip_unless(shutil.which("xdotool"), "window tests need xdotool", "CI")
    monkeypatch.delenv("WAYLAND_DISPLAY", raising=False)
    if "WAVECUT_TEST_DISPLAY" in os.environ:
        monkeypatch.setenv("DISPLAY", os.environ["WAVECUT_TEST_DISPLAY"])
        yield
        return
    skip_unless(shutil.which("Xvfb"), "window tests need Xvfb", "CI")
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1440x900x24", "-nolisten", "tcp"]
    with subprocess.Popen([*command, "-noreset"], stdout=subprocess.PIPE, text=True) as server:
        monkeypatch.setenv("DISPLAY", ":" + server.stdout.readline().strip())
        yield
        server.terminate()
