"""The ipycanvas widgets, without a browser."""

import inspect
import json
import subprocess
import sys
from xml.etree import ElementTree

import ipycanvas
import ipywidgets
import pytest

from fifteens_widget.engine import FifteensError
from fifteens_widget.frontend import bundle
from fifteens_widget.kit import Easel, Race, claim
from fifteens_widget.teaching.coding.sketch import DARK, LIGHT, Sketch, canvas_names

FIT = {"do": "fit", "to": ["surface"], "height": 160, "is_dark": False, "takes_widgets": True}


def dot(canvas):
    canvas.fill_circle(10, 10, 5)
    canvas.fill_text("<b>", 20, 20)


def fitted(widget, width=340, ratio=1, **screen):
    widget._handle_custom_msg({**FIT, "width": width, "ratio": ratio, **screen}, [])
    return widget.snapshot["parts"].get("surface")


def test_an_easel_has_a_still_picture_and_words():
    shown, _ = Easel(dot)._repr_mimebundle_()
    assert shown["text/plain"] == "A drawing with 1 circle."
    assert ElementTree.fromstring(shown["image/svg+xml"]).find("{*}text").text == "<b>"


def test_a_misspelt_call_is_named_with_the_nearest_and_the_pupils_line():
    easel = Easel(lambda canvas: canvas.fill_circel(1, 1, 1))
    shown, _ = easel._repr_mimebundle_()
    sentence, line = shown["text/plain"].splitlines()
    assert sentence == "✎ The canvas has no “fill_circel”. Did you mean “fill_circle”?"
    assert line.endswith("canvas.fill_circel(1, 1, 1))")
    assert "image/svg+xml" not in shown
    assert "fill_circel" in easel.snapshot["mistake"]
    with pytest.raises(FifteensError, match="no brackets"):
        Easel(None)


def test_a_mistake_that_only_ipycanvas_sees_is_told_and_leaves_it_working():
    easel = Easel(lambda canvas: setattr(canvas, "fill_style", "tomatoe"))
    assert fitted(easel) is None
    assert "tomatoe" in easel.snapshot["mistake"]
    assert not easel._pen.canvas._canvas_manager._caching


def test_repaint_draws_what_has_changed_and_prints_once(capsys):
    radii = [5]

    def draw(canvas):
        print(radii)
        for radius in radii:
            canvas.fill_circle(50, 50, radius)

    easel = Easel(draw)
    fitted(easel)
    radii.append(9)
    easel.repaint()
    assert easel.snapshot["parts"]["surface"]["description"] == "A drawing with 2 circles."
    assert capsys.readouterr().out == "[5]\n[5, 9]\n"


@pytest.mark.parametrize(
    ("width", "ratio", "pixels"), [(340, 2, 680), (300.5, 1.25, 376), (1e9, 1e9, 6400)]
)
def test_the_bitmap_follows_the_screen_within_limits(width, ratio, pixels):
    easel = Easel(dot)
    assert fitted(easel, width, ratio)["widget"] == easel._pen.canvas.model_id
    assert easel._pen.canvas.width == pixels


@pytest.mark.parametrize("width", [float("nan"), "9", 0, -5])
def test_a_senseless_size_paints_nothing(width):
    assert fitted(Easel(dot), width)["widget"] is None


def test_the_second_pen_draws_where_there_are_no_widgets_or_no_ipycanvas(monkeypatch):
    assert "<svg" in fitted(Easel(dot), takes_widgets=False)["svg"]
    monkeypatch.setitem(sys.modules, "ipycanvas", None)
    assert "<svg" in fitted(Race("nines", "random"))["svg"]


def test_every_painting_names_its_canvas_for_a_page_that_was_reloaded(monkeypatch):
    easel, sent = Easel(dot), []
    fitted(easel)
    manager = easel._pen.canvas._canvas_manager
    monkeypatch.setattr(manager, "send", lambda _, buffers: sent.append(bytes(buffers[0])))
    fitted(easel)
    assert json.loads(sent[0])[0][1] == [f"IPY_MODEL_{easel._pen.canvas.model_id}"]


def test_a_sketch_takes_what_a_canvas_takes():
    real = {name for name in dir(ipycanvas.Canvas) if name[0].islower()}
    assert set(canvas_names()) == real - set(dir(ipywidgets.DOMWidget)) - {"image_data"} | {
        "layout"
    }
    for name, method in vars(Sketch).items():
        if not name.startswith("_"):
            inputs = inspect.signature(getattr(ipycanvas.Canvas, name)).parameters
            assert [*inspect.signature(method).parameters] == [*inputs]


def test_a_race_opens_only_when_it_is_shown_or_put_in_a_container():
    race = Race("nines", "random")
    assert race.comm is None
    box = ipywidgets.HBox([race, Easel(dot)])
    assert box.get_state()["children"][0] == f"IPY_MODEL_{race.comm.comm_id}"
    shown, _ = Race("nines", "random")._repr_mimebundle_()
    assert "application/vnd.jupyter.widget-view+json" in shown


def test_a_step_can_still_be_built_inside_a_teachers_own_widget():
    calls = []
    session = Race("nines", "random", games=10).step(lambda: calls.append("done")).session
    session.handle({"do": "guess", "percents": [5]})
    session.handle({"do": "play", "games": 10})
    for games in range(11):
        session.handle({"do": "frame", "after": games})
    assert calls == ["done"]


def test_a_drawing_has_the_kits_colours():
    light, _, dark = bundle.styles("ui/styles/tokens.css").partition('[data-theme="dark"]')
    for tokens, palette in ((light, LIGHT), (dark, DARK)):
        for name, colour in zip(("raised", "ink", "soft-ink"), palette, strict=False):
            assert f"--fu-{name}: {colour};" in tokens


def test_a_false_claim_is_an_error(capsys):
    claim("7 + 8 = 15.", lambda: 7 + 8 == 15)
    assert capsys.readouterr().out == "✓ 7 + 8 = 15.\n"
    with pytest.raises(FifteensError, match="false: 7 is 8"):
        claim("7 is 8", lambda: False)


@pytest.mark.slow
def test_a_served_race_step_brings_no_ipycanvas_and_plays_nothing_until_asked():
    script = (
        "import os, sys; os.environ['SERVER_SOFTWARE'] = 'voila'\n"
        "from fifteens_widget.kit import Lesson, Race\n"
        "import fifteens_widget.teaching.races.experiment as experiment\n"
        "experiment.outcomes = None\n"
        "lesson, race = Lesson('A race'), Race('nines', 'random')\n"
        "lesson.widget('How often?', race.step); race.preview(); lesson._repr_mimebundle_()\n"
        "print(sorted({'ipycanvas', 'numpy'} & set(sys.modules)))"
    )
    ran = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert ran.stdout.strip() == "[]", ran.stderr


def test_a_drawing_measures_the_same_on_a_sharper_screen():
    sizes = []
    fitted(Easel(lambda canvas: sizes.append((canvas.width, canvas.height))), ratio=2)
    assert sizes == [(340, 160)] * 2
