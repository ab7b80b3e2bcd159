import random
import re
from dataclasses import replace
from xml.etree import ElementTree

import pytest

from fifteens_widget.engine import (
    GAMES,
    Columns,
    Grid,
    OneOfEach,
    Position,
    Pyramid,
    Rules,
    SameRank,
    Total,
    apply_move,
    legal_moves,
    parse_cards,
    shuffled_deck,
)
from fifteens_widget.pictures import position_svg, thumbnail_svg

SVG = "{http://www.w3.org/2000/svg}"
HIGH = [OneOfEach([10, 11, 12, 13])]
EXTREMES = [
    Rules(title="One slot", layout=Grid(1, 1), pile=[Total(20, size=3)], refill="at once"),
    Rules(title="W" * 60, layout=Grid(6, 6), decks=2, pile=[SameRank(8)]),
    Rules(title="&" * 60, layout=Columns(13), decks=2, direct=HIGH, refill="never"),
    Rules(title="Deep", layout=Columns(2), decks=2, direct=HIGH, refill="never"),
    Rules(title="Low", layout=Pyramid(2), direct=[SameRank(2)], refill="never", passes=2),
]
each_game = pytest.mark.parametrize(
    "rules", [*GAMES.values(), *EXTREMES], ids=lambda rules: rules.title[:12]
)


def dealt(rules):
    return Position.dealt(rules, shuffled_deck(rules, 1))


def title_of(svg):
    return ElementTree.fromstring(svg).findtext(SVG + "title")


def writing_on(position):
    return [text.text for text in ElementTree.fromstring(position_svg(position)).iter(SVG + "text")]


@each_game
def test_every_visible_card_is_drawn_on_the_felt_and_described(rules):
    position, chance = dealt(rules), random.Random(1)
    for _ in range(6):
        root = ElementTree.fromstring(position_svg(position))
        tops = [*position.waste[-1:], *filter(None, [position.talon_top])]
        visible = [*(card for stack in position.stacks for card in stack), *position.pile, *tops]
        cards = root.findall(SVG + "g")
        assert len(cards) == len(visible) + bool(position.talon and not position.talon_top)
        for card in cards:
            x, y, scale = map(float, re.findall(r"[\d.]+", card.get("transform")))
            assert 50 * scale < x < float(root.get("width")) - 50 * scale
            assert 70 * scale < y < float(root.get("height")) - 70 * scale
        spoken = re.findall(r"\w+ of [a-z]+s", root.findtext(SVG + "title"))
        assert sorted(spoken) == sorted(card.name for card in visible)
        if moves := legal_moves(position):
            position = apply_move(position, chance.choice(moves))


@each_game
def test_the_order_of_hidden_cards_leaves_no_trace(rules):
    position = dealt(rules)
    showing = 1 if position.talon_top else 0
    shuffled = position.talon[:showing] + position.talon[showing:][::-1]
    assert position_svg(position) == position_svg(position._replace(talon=shuffled))


def test_an_id_means_one_shape_in_every_picture():
    """Pictures on one page share their ids."""

    def spelt_out(element, by_id):
        attributes = {k: v for k, v in element.attrib.items() if k not in ("id", "href")}
        target = by_id.get(element.get("href", "#")[1:])
        if target is not None and target.get("d"):
            attributes["d"] = target.get("d")
        elif target is not None:
            attributes["href"] = element.get("href")
        return attributes, [spelt_out(child, by_id) for child in element]

    meanings = {}
    for rules in GAMES.values():
        for style in ({}, {"four_colour": True}, {"face": "numerals"}):
            root = ElementTree.fromstring(position_svg(dealt(rules), **style))
            by_id = {element.get("id"): element for element in root.find(SVG + "defs")}
            for id_, element in by_id.items():
                shape = spelt_out(element, by_id)
                assert meanings.setdefault(id_, shape) == shape


def test_counts_waiting_and_a_win_are_written_on_the_felt():
    start = dealt(GAMES["fifteens"])
    assert writing_on(start) == ["Pile", "Talon 36", "Fifteens", "0 of 52 cleared"]
    to_pile = next(move for move in legal_moves(start) if str(move) == "p1")
    assert "waiting" in writing_on(apply_move(start, to_pile))
    assert {"Talon 23", "Waste 1", "Pass 1 of 3"} < set(writing_on(dealt(GAMES["pyramid"])))
    last_pair = Position.dealt(GAMES["nines"], parse_cards("4H 5S"))
    assert "Won! 2 of 2 cleared" in writing_on(apply_move(last_pair, legal_moves(last_pair)[0]))


@pytest.mark.parametrize(
    "title", ["<b>4B</b> & co", "\"'></svg>", '<path d="M0 0"/>', "十五 {rank}"]
)
def test_a_title_stays_text(title):
    position = dealt(replace(GAMES["fifteens"], title=title))
    assert title in writing_on(position)
    assert title_of(position_svg(position)).startswith(title)


def test_a_long_title_is_shortened_on_the_felt_only():
    position = dealt(replace(GAMES["nines"], title="W" * 60))
    assert any(re.fullmatch("W{10,30}…", words) for words in writing_on(position))
    assert title_of(position_svg(position)).startswith("W" * 60)


@pytest.mark.parametrize("rules", GAMES.values(), ids=list(GAMES))
def test_a_position_is_small_enough_to_keep_in_a_notebook(rules):
    assert len(position_svg(dealt(rules))) < 50_000


@each_game
def test_a_thumbnail_is_small_and_shows_a_set_that_leaves(rules):
    svg = thumbnail_svg(rules)
    assert len(svg.encode()) < 4000
    names = {"ace": 1, "jack": 11, "queen": 12, "king": 13}
    shown = tuple(names.get(r) or int(r) for r in title_of(svg).split(": ")[1].split(", "))
    assert shown in [*rules.direct_sets.values(), *rules.pile_sets.values()]
    assert len(shown) > 1
