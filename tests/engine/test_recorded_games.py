import pytest

from fifteens_widget.engine import (
    GAMES,
    Move,
    Position,
    apply_move,
    legal_moves,
    shuffled_deck,
    status_of,
)
from tests.recorded import TRACES


def text(cards):
    return " ".join(map(str, cards))


def as_recorded(position):
    record = {
        "board": " ".join(",".join(map(str, stack)) or "--" for stack in position.stacks),
        "pile": text(position.pile),
        "talon": len(position.talon),
        "legal": text(legal_moves(position)),
    }
    if position.rules.passes:
        record |= {"waste": text(position.waste), "talon_top": str(position.talon_top or "")}
    return record


def test_every_game_has_recordings():
    assert len(TRACES) == 166
    assert {trace["game"] for trace in TRACES} == set(GAMES)


@pytest.mark.parametrize("trace", TRACES, ids=lambda trace: f"{trace['game']}-{trace['deal']}")
def test_replays_position_for_position(trace):
    rules = GAMES[trace["game"]]
    position = Position.dealt(rules, shuffled_deck(rules, int(trace["deal"])))
    assert as_recorded(position) | {"talon_cards": text(position.talon)} == trace["start"]
    for step in trace["steps"]:
        assert not trace["won"] or status_of(position) == "playing"
        position = apply_move(position, Move.parse(step["move"]))
        assert as_recorded(position) == step["after"]
    assert position.is_won == trace["won"]
