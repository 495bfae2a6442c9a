"""`render` by its pixels, and `show` under real input."""

import json
import subprocess
import time
from pathlib import Path

import networkx as nx
import numpy as np
import pytest
import wavecut
from conftest import grid
from PIL import Image
from wavecut._program import PROGRAM

SIDE = 24
ROW, COLUMN = np.divmod(np.arange(SIDE * SIDE), SIDE)


def placed_grid():
    return wavecut.Graph(grid(SIDE), positions=np.column_stack([COLUMN, ROW]))


def pixels(picture):
    picture.save("a.png")
    return np.asarray(Image.open("a.png").convert("RGB"), float)


def quarter_colours(**shown):
    """Top left, top right, bottom left and bottom right."""
    picture = wavecut.render(placed_grid(), size=(300, 300), no_legend=True, **shown)
    assert picture._repr_png_().startswith(b"\x89PNG")
    return pixels(picture).reshape(2, 150, 2, 150, 3).mean((1, 3)).reshape(4, 3)


def unlike(colours, first, second):
    return np.abs(colours[first] - colours[second]).sum()


@pytest.mark.parametrize(
    "shown",
    [
        {"parts": COLUMN // 12},
        {"fields": {"x": COLUMN / 7, "y": ROW / 7}},
        {"fields": {"rows": ROW, "a, b": np.where(COLUMN < 12, "=left", 'r"')}, "color": "a, b"},
        {"levels": wavecut.bfs(placed_grid(), np.flatnonzero(COLUMN == 0)), "level": 11},
    ],
)
def test_a_picture_shows_what_it_is_given_where_the_positions_say(shown):
    colours = quarter_colours(**shown)
    assert unlike(colours, 0, 1) > 10 + 4 * unlike(colours, 0, 2)


def test_wrong_levels_are_drawn_with_a_warning_and_wrong_options_refused():
    levels = ROW + COLUMN
    levels[30] = 9
    with pytest.warns(wavecut.ResultWarning, match="vertex 30 is at level 9"):
        picture = wavecut.render(placed_grid(), levels=levels)
        assert picture == wavecut.render(placed_grid(), levels=levels, level=7)
    with pytest.raises(wavecut.Error, match="the field 'x' has 2 entries"):
        wavecut.render(placed_grid(), fields={"x": [1, 2]})
    with pytest.raises(wavecut.Error, match="--theme"):
        wavecut.render(placed_grid(), theme="blue")


def test_a_picture_takes_what_other_libraries_give():
    network = nx.relabel_nodes(nx.path_graph(6), lambda node: node + 1)
    levels = nx.single_source_shortest_path_length(network, 3)
    by_source = wavecut.render(network, source=3, level=1)
    for given in (levels, np.array([2.0, 1, 0, 1, 2, 3])):
        assert wavecut.render(network, levels=given, level=1) == by_source
    numbers = wavecut.render(network, fields={"field 0": [1.5, np.nan, 2, 3, 9, 4]})
    assert wavecut.render(network, fields={0: [1.5, None, 2, 3, 9, 4]}) == numbers
    small, smaller = (wavecut.render(network, fields={"e": np.arange(6) * x}) for x in (1e-6, 1e-7))
    assert small != smaller  # in the legend alone


@pytest.mark.filterwarnings("error")
def test_a_search_along_both_directions_is_drawn_as_such():
    arcs = nx.DiGraph([(0, 1), (1, 2), (3, 2), (3, 4)])
    search = wavecut.bfs(arcs, 0, undirected=True)
    wavecut.render(arcs, levels=search)
    with pytest.warns(wavecut.ResultWarning):
        image = pixels(wavecut.render(arcs, levels=search.levels, no_legend=True))
    assert np.sum(image[..., 0] - image[..., 2] > 100) > 50  # the wrong vertices, in red


def test_a_file_that_has_changed_is_not_drawn_with_old_results():
    Path("a.txt").write_text("1 2\n2 3\n")
    graph = wavecut.read("a.txt")
    Path("a.txt").write_text("1 2\n1 30\n")
    with pytest.raises(wavecut.Error, match="has changed"):
        wavecut.render(graph, [0, 0, 1])


def test_a_scene_keeps_a_graph_that_only_python_had():
    network = nx.DiGraph([("ann", "bob"), ("bob", "=cy")])
    network.add_node("alone")
    graph = wavecut.Graph(network, vertex_weights=[1, 2, 3, 4])
    fields = {"p": [0.5, 1.5, 2.5, 3.5], "q": [0.25, 0.5, np.nan, 1]}
    picture = wavecut.render(graph, [0, 0, 1, 1], fields=fields, save_scene="kept.json")
    assert json.loads(Path("kept.json").read_text())["graph"]["path"] == "kept-graph.mtx"
    command = [PROGRAM, "render", "kept.json", "--out=again.png", "--size=1200x750", "--json"]
    report = json.loads(subprocess.check_output([*command, f"--backend={graph.backend}"]))
    assert (report["vertices"], report["directed"], report["warnings"]) == (4, True, [])
    assert Path("again.png").read_bytes() == picture.png


def test_a_mesh_keeps_its_cells_under_a_field():
    Path("a.off").write_text("OFF\n4 2 0\n0 0 0\n1 0 0\n1 1 0\n0 1 0\n3 0 1 2\n3 0 2 3\n")
    image = pixels(wavecut.render("a.off", fields={"t": [1.5, 9]}, size=(200, 200)))
    assert np.mean(np.abs(image - image[0, 0]).sum(2) > 30) > 0.5


def until(condition):
    deadline = time.monotonic() + 60
    while not (found := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.1)
    return found


def xdotool(words):
    subprocess.run(["xdotool", *words.split()], check=True)


@pytest.mark.usefixtures("display")
def test_the_window_hands_back_what_is_painted():
    given = COLUMN // 12
    window = wavecut.show(placed_grid(), parts=given)
    try:
        until(window._output.exists)
        np.testing.assert_array_equal(window.parts, given)
        assert window.is_open
        with pytest.raises(TimeoutError):
            window.wait(0.01)

        def paint_across_the_cut():
            xdotool("search --name Wavecut windowmove 0 0")
            xdotool("mousemove 252 88 sleep 0.4 click 1 sleep 0.4 mousemove 640 350 sleep 0.4")
            xdotool("mousedown 1 sleep 0.4 mousemove 800 350 sleep 0.4 mouseup 1 sleep 0.4")
            return np.any(window.parts != given)

        until(paint_across_the_cut)
    finally:
        painted = window.close()
    moved = painted != given
    assert np.all(painted[moved] == 0)
    assert np.ptp(ROW[moved]) < 6
    assert not window.is_open
    assert not window._folder.exists()
    assert not list(Path("state").rglob("*.scene.json"))


def test_a_window_that_cannot_open_says_why(monkeypatch):
    monkeypatch.delenv("WAYLAND_DISPLAY", raising=False)
    monkeypatch.delenv("DISPLAY", raising=False)
    with pytest.raises(RuntimeError, match="no display"):
        wavecut.show([(0, 1)])
