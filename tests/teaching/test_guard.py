"""An endless loop is stopped, in CPython and in Pyodide."""

import json
import subprocess
import sys
import threading
from itertools import count
from pathlib import Path

import pytest

from fifteens_widget.hosting.site.runtime import find_runtime, write_runtime
from fifteens_widget.teaching.coding import Easel, check, guard
from fifteens_widget.teaching.coding.prints import MOST_LINES
from tests.teaching import endless

ROOT = Path(__file__).parents[2]
CASES = [("check", loop) for loop in endless.LOOPS]
CASES += [(runner, "catches all") for runner in endless.RUNNERS if runner != "check"]

IN_PYODIDE = f"""
import json, sys
sys.path.insert(0, "/project")
sys.dont_write_bytecode = True
from fifteens_widget.teaching.coding import check, guard
from tests.teaching import endless
right = repr(check("fifteen", lambda pile: sum(pile) == 15 and max(pile) <= 9))
guard.SECONDS_A_CALL = 0.05
json.dumps([sys.platform, right, [endless.reply(*case) for case in {CASES}]])
"""
NODE = """
const [folder, root, code] = process.argv.slice(1);
const { pathToFileURL } = await import("node:url");
const { loadPyodide } = await import(pathToFileURL(`${folder}/pyodide.mjs`));
const python = await loadPyodide({ stdout: () => {} });
python.mountNodeFS("/project", root);
console.log(python.runPython(code));
"""


@pytest.fixture
def impatient(monkeypatch):
    monkeypatch.setattr(guard, "SECONDS_A_CALL", 0.03)


@pytest.mark.parametrize(("runner", "loop"), CASES)
def test_an_endless_loop_is_stopped_and_its_line_is_named(runner, loop, impatient, capsys):
    before = sys.gettrace(), sys.stdout, sys.stderr
    assert "so I stopped it" in (reply := endless.reply(runner, loop))
    assert "Look at line" in reply
    assert (sys.gettrace(), sys.stdout, sys.stderr) == before
    assert sys.exception() is None
    assert len(capsys.readouterr().out.splitlines()) <= MOST_LINES + 1


def test_an_endless_drawing_is_stopped_before_it_reaches_a_canvas(impatient):
    draw = endless.written(
        "def work(canvas):\n    while True:\n        canvas.fill_circle(1, 1, 1)"
    )
    easel = Easel(draw)
    assert "so I stopped it" in repr(easel)
    assert easel.session.parts() == {}


def test_right_work_outlasts_a_computer_that_dozes_off(monkeypatch):
    clock = (3600 * (tick // 10_000) for tick in count())
    monkeypatch.setattr(guard, "monotonic", clock.__next__)
    assert check("fifteen", lambda pile: sum(pile) == 15 and max(pile) <= 9)


def test_a_function_that_ends_but_is_far_too_slow_is_stopped(monkeypatch):
    monkeypatch.setattr(guard, "monotonic", count(step=0.1).__next__)
    assert "too slow" in check("fifteen", lambda pile: sum(pile) == 15 and max(pile) <= 9).text


def test_another_cells_output_is_not_swallowed(capsys):
    def draw(canvas):
        other = threading.Thread(target=print, args=["Another cell"])
        other.start()
        other.join()
        print("Mine")

    easel = Easel(draw)
    capsys.readouterr()
    easel.session.paint(None, 0, 0, None)
    assert capsys.readouterr().out == "Another cell\n"


@pytest.mark.slow
def test_the_same_loops_are_stopped_in_pyodide(tmp_path):
    write_runtime(find_runtime(None, print), tmp_path)
    command = ["node", "--input-type=module", "-e", NODE, tmp_path, ROOT, IN_PYODIDE]
    ran = subprocess.run(command, capture_output=True, text=True, timeout=300)
    assert ran.returncode == 0, ran.stderr[-2000:]
    platform, right, replies = json.loads(ran.stdout)
    assert (platform, right[:6]) == ("emscripten", "✓ Yes!")
    assert [
        case for case, reply in zip(CASES, replies, strict=True) if "stopped it" not in reply
    ] == []
