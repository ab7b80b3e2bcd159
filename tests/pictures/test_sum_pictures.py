import re
from xml.dom.minidom import parseString

import pytest

from fifteens_widget.pictures.sums import VIEWS, Sum, Words


def counters(picture):
    return dict(re.findall(r'data-key="(counter-[\d-]+)" transform="([^"]+)"', picture.svg()))


def written(picture):
    texts = parseString(picture.svg()).getElementsByTagName("text")
    return [text.firstChild.data for text in texts]


@pytest.mark.parametrize("parts", [(), (9,), (9, 6), (1, 1, 1, 1, 2, 2, 2, 2, 3), (13, 12, 11)])
def test_the_frames_hold_one_counter_for_each_one(parts):
    assert len(counters(Sum(*parts, target=15))) == sum(parts)


@pytest.mark.parametrize(("first", "second"), [(9, 6), (8, 7), (7, 4)])
def test_making_ten_moves_only_the_counters_that_fill_it(first, second):
    apart, joined = counters(Sum(first, second, apart=True)), counters(Sum(first, second))
    assert sum(apart[key] != joined[key] for key in apart) == 10 - first


def test_the_total_can_be_left_to_the_pupil():
    assert written(Sum(9, 8, views="bar equation")) == ["17", "9", "8", "9", "+", "8", "=", "17"]
    assert "17" not in written(Sum(9, 8, views="cards bar equation", show_total=False))


def test_the_bar_shows_the_gap_without_its_size():
    assert written(Sum(5, 3, target=15, views="bar")) == ["15", "5", "3", "?"]


@pytest.mark.parametrize("view", VIEWS)
def test_a_printed_picture_has_no_colour(view):
    colours = re.findall(
        r'(?:fill|stroke)="#(\w+)"', Sum(4, 5, 2, target=15, views=view).svg(ink=True)
    )
    assert colours
    assert all(len(set(re.findall(".." if len(c) == 6 else ".", c))) == 1 for c in colours)


def test_words_stay_text():
    assert written(Words("<b>Zoë</b> & 李明")) == ["<b>Zoë</b> & 李明"]
