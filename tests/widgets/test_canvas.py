"""The ipycanvas widgets, without a browser."""

import subprocess
import sys
from xml.etree import ElementTree

import pytest

from fifteens_widget.engine import FifteensError
from fifteens_widget.kit import Easel, claim
from tests import pupil


def dot(canvas):
    canvas.fill_circle(10, 10, 5)
    canvas.fill_text("<b>", 20, 20)


def test_lesson_8_opens_under_voila_without_ipycanvas_or_a_simulation():
    script = (
        "import os, sys; os.environ['SERVER_SOFTWARE'] = 'voila'\n"
        "import fifteens_widget.analysis.simulation.simulating as simulation\n"
        "simulation.player_for = None\n"
        "from tests import pupil\n"
        "pupil.lesson_in('08-luck-or-skill.ipynb')._repr_mimebundle_()\n"
        "print(sorted({'ipycanvas', 'numpy'} & set(sys.modules)))"
    )
    command = [sys.executable, "-c", script]
    ran = subprocess.run(command, cwd=pupil.NOTEBOOKS.parent, capture_output=True, text=True)
    assert ran.stdout.strip() == "[]", ran.stderr


def test_an_easel_has_a_still_picture_and_words():
    bundle = Easel(dot)._repr_mimebundle_()
    assert bundle["text/plain"] == "A drawing with 1 circle."
    assert ElementTree.fromstring(bundle["image/svg+xml"]).find("{*}text").text == "<b>"


def test_a_mistake_is_raised_in_the_cell_and_leaves_ipycanvas_working():
    with pytest.raises(AttributeError, match="fill_circel"):
        Easel(lambda canvas: canvas.fill_circel(1, 1, 1))
    assert not Easel(dot)._canvas._canvas_manager._caching
    with pytest.raises(FifteensError, match="no brackets"):
        Easel(None)


@pytest.mark.parametrize(
    ("width", "ratio", "pixels"),
    [(340, 2, 680), (300.5, 1.25, 376), (1e9, 1e9, 6400), (float("nan"), 2, 340), ("9", 2, 340)],
)
def test_the_bitmap_follows_the_screen_within_limits(width, ratio, pixels):
    easel = Easel(dot)
    easel._gauge._handle_custom_msg({"width": width, "ratio": ratio, "dark": False}, [])
    assert easel._canvas.width == pixels


def test_a_false_claim_is_an_error(capsys):
    claim("7 + 8 = 15.", lambda: 7 + 8 == 15)
    assert capsys.readouterr().out == "✓ 7 + 8 = 15.\n"
    with pytest.raises(FifteensError, match="false: 7 is 8"):
        claim("7 is 8", lambda: False)
