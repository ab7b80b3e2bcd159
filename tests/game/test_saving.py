import json
from pathlib import Path

import pytest

from fifteens_widget import Game
from fifteens_widget.engine import SaveError

SAMPLE = (Path(__file__).parents[1] / "samples/game-v1.json").read_text(encoding="utf-8")


def changed(**fields):
    return json.dumps(json.loads(SAMPLE) | fields)


@pytest.mark.parametrize(
    "text",
    [SAMPLE, "\ufeff" + SAMPLE.replace("\n", "\r\n"), SAMPLE.encode("utf-16"), changed(deal=None)],
    ids=["frozen", "notepad", "utf-16", "no deal number"],
)
def test_version_1_opens_whole(text):
    game = Game.load(text)
    assert (game.rules.id, game.talon_size, len(game.moves)) == ("fifteens", 33, 4)
    game.redo()
    assert [str(card) for card in game.pile] == ["9H", "AD"]


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        (SAMPLE[:90], "not complete JSON"),
        ("[" * 40_000, "not complete JSON"),
        (b"\xff\xfe\x00", "not complete JSON"),
        ("[]", "not a saved game"),
        (None, "text from Game.save"),
        (" " * 60_000, "50,000 characters"),
        (changed(version=2), "newer release"),
        (changed(version="1"), "no version number"),
        (changed(rules="snap"), "no game called “snap”"),
        (changed(rules=7), "damaged"),
        (changed(deck=None), "“deck” is missing"),
        (changed(deck="7H 7H"), "twice"),
        (changed(deal="2"), "not the deck of deal 2"),
        (changed(moves="p1"), "“moves” is missing or unreadable"),
        (changed(moves=[7]), "is not a move"),
        (changed(moves=["0+1"]), r"move 1 \(0\+1\) is refused"),
        (changed(redo=["p99"]), r"move 5 \(p99\) is refused"),
    ],
    ids=lambda value: ascii(value)[:12],
)
def test_a_damaged_save_names_the_cause(text, complaint):
    with pytest.raises(SaveError, match=complaint):
        Game.load(text)
