"""Exported lessons, in a real browser that has no network."""

import base64
import csv
import io
import json
import os
import random
import shutil
import subprocess
from pathlib import Path

import numpy as np
import pytest
from conftest import skip_unless
from PIL import Image
from selenium import webdriver
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

HOSTILE = "</script><img src=x onerror=\"document.title='ran'\"><!-- & é"


class Browser:
    def __init__(self, driver):
        self.driver = driver

    def open(self, path, width=1366, height=768):
        metrics = {"width": width, "height": height, "deviceScaleFactor": 1, "mobile": width < 600}
        self.driver.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", metrics)
        self.driver.get(Path(path).absolute().as_uri())

    def find(self, selector):
        return self.driver.find_element(By.CSS_SELECTOR, selector)

    def all(self, selector):
        return self.driver.find_elements(By.CSS_SELECTOR, selector)

    def press(self, *keys):
        ActionChains(self.driver).send_keys(*keys).perform()

    def click(self, label):
        self.driver.find_element(By.XPATH, f"//button[.='{label}']").click()

    def until(self, condition):
        WebDriverWait(self.driver, 30, 0.02).until(lambda _: condition())

    def shown(self):
        return self.find("#views").get_attribute("data-shown")

    def wait_for(self, page, step):
        self.until(lambda: self.shown() == f"{page}:{step}")

    def pixels(self, canvas):
        url = self.driver.execute_script("return arguments[0].toDataURL()", self.find(canvas))
        image = Image.open(io.BytesIO(base64.b64decode(url.partition(",")[2])))
        return np.asarray(image.convert("RGB"), dtype=int)


@pytest.fixture
def browser(tmp_path, monkeypatch):
    chromium, chromedriver = shutil.which("chromium"), shutil.which("chromedriver")
    skip_unless(chromium and chromedriver, "these tests need chromium and chromedriver", "CI")
    monkeypatch.setenv("SE_OFFLINE", "true")
    options = webdriver.ChromeOptions()
    options.binary_location = chromium
    flags = "headless disable-gpu disable-quic no-first-run disable-background-networking"
    flags += " disable-component-update disable-sync" + " no-sandbox" * (os.geteuid() == 0)
    for flag in flags.split():
        options.add_argument(f"--{flag}")
    options.add_experimental_option("prefs", {"download.default_directory": str(tmp_path / "in")})
    with webdriver.Chrome(options, webdriver.ChromeService(chromedriver)) as driver:
        driver.set_network_conditions(offline=True, latency=0, throughput=0)
        yield Browser(driver)
        assert driver.get_log("browser") == []


@pytest.fixture
def lesson(archive):
    def run(*arguments):
        command = [archive / "bin/wavecut", "lesson", *arguments, "--json"]
        return json.loads(subprocess.check_output(command))

    return run


def write_lesson(path, *steps, **keys):
    Path(path).write_text(json.dumps({"format": "wavecut-lesson", "steps": steps, **keys}))


GRID = {"graph": {"generator": "gen:grid2d:n=9"}, "search": {"policy": "push"}}
WALK = {
    "title": "Walk",
    "scene": GRID | {"tab": "inside"},
    "figures": True,
    "plots": True,
    "say": "Now: {sentence}",
    "ask": "How many levels?",
    "reveal": {"scene": {"tab": "bfs", "step": "last"}, "say": "It has {levels}."},
}


def test_pages_turn_and_steps_play_with_all_their_panes(browser, lesson):
    write_lesson("walk.json", WALK, WALK | {"scene": {"tab": "inside", "step": 13}})
    lesson("walk.json", "--export", "walk.html")
    browser.open("walk.html")
    browser.wait_for(1, 0)
    panes = ["#picture", "#figures", "#plots"]
    first = [browser.pixels(pane) for pane in panes]
    assert "It has" not in browser.find("body").text
    browser.press("." * 13)
    browser.wait_for(1, 13)
    stepped = [browser.pixels(pane) for pane in panes]
    assert all(np.any(a != b) for a, b in zip(first, stepped, strict=True))
    assert browser.find("#say").text == "Now: " + browser.find("#sentence").text
    assert browser.find("#caption").text.startswith("step 13 of")
    assert "while the frontier is not empty" in browser.find("#figures").accessible_name
    assert "9 vertices" in browser.find("#picture").accessible_name

    browser.press(Keys.HOME, " ")
    browser.wait_for(1, 2)
    browser.click("Reveal")
    browser.wait_for(2, 4)
    assert browser.find("#say").text == "It has 5."
    assert browser.find("#asked").text == "How many levels?"
    ActionChains(browser.driver).click(browser.find("#scrub")).perform()
    browser.wait_for(2, 2)
    assert "Frontier 3 vertices" in browser.find("#figures").accessible_name

    # Patches laid over each other give what a picture of that step alone has.
    write_lesson("alone.json", WALK | {"scene": WALK["scene"] | {"step": 13}})
    lesson("alone.json", "--export", "alone.html")
    browser.open("alone.html")
    browser.wait_for(1, 13)
    for pane, patched in zip(panes, stepped, strict=True):
        differences = np.abs(browser.pixels(pane) - patched)
        assert differences.mean() < 1 if pane == "#picture" else differences.max() < 16


def test_a_phone_a_printer_and_a_screen_reader(browser, lesson):
    write_lesson("walk.json", WALK)
    lesson("walk.json", "--export", "walk.html")
    browser.open("walk.html", 360, 640)
    browser.wait_for(1, 0)
    assert browser.driver.execute_script("return document.documentElement.scrollWidth") == 360
    assert browser.find("#picture").size["width"] == 360
    for control in browser.all("#player :is(button, input, canvas)"):
        assert control.accessible_name or not control.is_displayed()
    browser.click("Reveal")
    browser.wait_for(2, 4)
    assert browser.driver.switch_to.active_element == browser.find("#title")

    browser.driver.execute_cdp_cmd("Emulation.setEmulatedMedia", {"media": "print"})
    assert not browser.find("#player").is_displayed()
    assert all(words in browser.find("body").text for words in ("How many levels?", "It has 5."))
    images = browser.all("#handout img")
    assert [image.get_property("naturalWidth") > 0 for image in images] == [True] * 6
    paper = Image.open(io.BytesIO(images[0].screenshot_as_png)).convert("L")
    assert np.median(paper) > 240


def test_a_course_has_an_index_and_its_text_stays_text(browser, lesson):
    Path("course").mkdir()
    drawn = {"vertices": [{"label": HOSTILE, "x": x, "y": x * x} for x in range(3)]}
    scene = {"graph": {"drawn": drawn | {"edges": [1, 2, 2, 3]}}}
    page = {"title": HOSTILE, "say": HOSTILE, "ask": HOSTILE, "task": {"kind": "pick"}}
    write_lesson("course/1 a#b.json", page | {"scene": scene}, title=HOSTILE, summary=HOSTILE)
    Path("course/index.json").write_text(json.dumps({"format": "wavecut-scene", **GRID}))
    lesson("course", "--export", "site")
    browser.open("site/index.html")
    assert browser.find("li").text == f"{HOSTILE}\n{HOSTILE}"
    browser.find("li a").click()
    browser.wait_for(1, 0)
    assert browser.driver.title == HOSTILE
    assert [browser.find(name).text for name in ("#title", "#say", "#ask")] == [HOSTILE] * 3
    assert browser.find(".vertex").accessible_name.startswith(HOSTILE)
    assert browser.all("img[src=x]") == []
    browser.find("#all-lessons").click()
    browser.all("li a")[1].click()
    browser.wait_for(1, 0)
    assert browser.find("#plots").is_displayed()


def give(browser, answer, start_parts):
    vertices = browser.all(".vertex")
    for vertex in answer.get("vertices", []):
        vertices[int(vertex) - 1].click()
    for vertex, part, start in zip(vertices, answer.get("parts", []), start_parts, strict=False):
        if part != start:
            vertex.send_keys(Keys.ENTER)
    typed = [answer[key] for key in ("number", "alpha", "beta") if key in answer]
    for field, value in zip(browser.all("#task input:not([type])"), typed, strict=True):
        field.send_keys(Keys.CONTROL, "a", Keys.NULL, str(value))
    if "vertices" in answer or "number" in answer:
        browser.click("Check")
    return browser.find("#feedback").text


def test_the_page_and_the_marker_agree_on_random_answers(browser, lesson):
    dice = random.Random(1)
    ends = [v for _ in range(30) for v in dice.sample(range(1, 13), 2)]
    drawn = {
        "vertices": [{"x": v % 4, "y": v // 4} for v in range(12)],
        "edges": ends,
        "weights": [dice.randint(1, 9) for _ in range(30)],
    }
    parts = {"tab": "partition", "partitions": [{"parts": [v % 3 for v in range(12)]}]}
    costs = {key: [dice.uniform(1, 3) for _ in range(7)] for key in ("push", "pull")}
    pages = {
        "Paint": (parts | {"graph": {"drawn": drawn}}, {"kind": "paint", "cut_below": "90"}),
        "Ghosts": ({"inspector": {"part": 1}}, {"kind": "pick", "set": "ghosts"}),
        "Number": ({}, {"kind": "number", "answer": "1234.5", "within": 1}),
        "Tune": ({"graph": {"generator": "gen:grid2d:n=16"}}, {"kind": "thresholds", **costs}),
    }
    steps = [{"title": name, "scene": s, "task": task} for name, (s, task) in pages.items()]
    write_lesson("l.json", *steps, title="L")
    lesson("l.json", "--export", "l.html")
    browser.open("l.html")
    Path("in").mkdir()
    check = "return tasks.map((task, i) => checks[task.kind](task, arguments[0][i]).text)"
    feedback = []
    for i in range(60):
        answers = [
            {"parts": dice.sample([0, 1, 2] * 5, 12)},
            {"vertices": [str(v) for v in range(1, 13) if dice.random() < 0.6]},
            {"number": dice.choice([1233.4, 1233.5, 1235.5, 1235.6])},
            {"alpha": dice.choice([0, 1, 2, 4, 8, 30]), "beta": dice.choice([1, 4, 6, 9, 20])},
        ]
        feedback.append(browser.driver.execute_script(check, answers))
        named = [answer | {"task": name} for answer, name in zip(answers, pages, strict=True)]
        work = {"format": "wavecut-work", "lesson": "L", "answers": named}
        Path(f"in/{i:02}.json").write_text(json.dumps(work))
    marks = lesson("l.json", "--mark", "in")["marks"]
    assert [[task["feedback"] for task in marked["tasks"]] for marked in marks] == feedback
    assert len({text for texts in feedback for text in texts}) > 50
    typed = [" 1,234,567.5 ", "-18%", "2,5", "2,500", "0,125", "1234,567", "nan", ""]
    numbers = browser.driver.execute_script("return arguments[0].map(typedNumber)", typed)
    assert numbers == [1234567.5, -18, 2.5, 2500, 0.125, None, None, None]


@pytest.mark.parametrize("seed", [7, 8])
def test_homework_is_answered_saved_and_marked_alike(browser, lesson, seed):
    answers = [page["task"]["answer"] for page in lesson("homework", "--seed", str(seed))["pages"]]
    guesses = seed == 8
    if guesses:
        dice = random.Random(seed)
        answers[0]["vertices"][0] = "1"
        answers[1]["number"] += 1
        answers[2]["parts"] = [dice.randrange(2) for _ in answers[2]["parts"]]
        answers[3] = {"alpha": 40, "beta": 3}
    lesson("homework", "--seed", str(seed), "--export", "homework.html")
    browser.open("homework.html")
    feedback = []
    for number, answer in enumerate(answers, start=1):
        browser.until(lambda n=number: (browser.shown() or "").startswith(f"{n}:"))
        start = [int("in part 1" in vertex.accessible_name) for vertex in browser.all(".vertex")]
        feedback.append(give(browser, answer, start))
        browser.press(Keys.PAGE_DOWN)
    assert [text.startswith("Right") for text in feedback] == [not guesses] * 4

    browser.driver.refresh()
    assert browser.find("#feedback").text == feedback[-1]
    browser.find("#progress").click()
    browser.find("#student").send_keys("Ünal, A")
    browser.click("Save work")
    browser.until(lambda: list(Path("in").glob("*.work.json")))
    (marked,) = lesson("homework", "--mark", "in", "--csv", "marks.csv")["marks"]
    assert [task["feedback"] for task in marked["tasks"]] == feedback
    (row,) = csv.DictReader(Path("marks.csv").read_text().splitlines())
    assert row["remarks"] == ""
    assert (row["student"], row["points"]) == ("Ünal, A", "0" if guesses else "4")

    browser.driver.execute_script("localStorage.clear()")
    browser.driver.refresh()
    assert "0 of 4" in browser.find("#progress").text
    browser.find("#work-file").send_keys(str(next(Path("in").iterdir()).absolute()))
    browser.until(lambda: "4 of 4" in browser.find("#progress").text)
    assert browser.find("#feedback").text == feedback[-1]
