import json
from pathlib import Path
from random import Random
from xml.etree.ElementTree import fromstring

import pytest

from fifteens_widget import Duel, FifteensError, Game, IllegalMoveError
from fifteens_widget.engine import SaveError

SAMPLE = (Path(__file__).parents[1] / "samples/duel-v1.json").read_text("utf-8")


def played(game, *cards, **call):
    duel = Duel(game, deal=47)  # Pile duel's board is 4 7 9 8 3 7 9 6 2.
    duel.play(*cards, **call)
    return duel


@pytest.mark.parametrize(
    ("cards", "is_over", "winner"),
    [
        ((7, 1, 8), False, None),  # Two cards do not count,
        ((1, 9, 2, 8, 5, 6, 7), False, None),  # and nor do four.
        ((7, 5, 8, 1, 2, 3, 6), True, 0),
        ((1, 2, 3, 9, 5, 4), True, 1),
        ((5, 2, 4, 6, 7, 3, 1, 9, 8), True, None),
    ],
)
def test_exactly_three_cards_win_three_to_fifteen(cards, is_over, winner):
    duel = played("Three to Fifteen", *cards)
    assert (duel.is_over, duel.winner) == (is_over, winner)


@pytest.mark.parametrize(
    ("cards", "claim", "winner", "cause"),
    [
        ((7, 8), None, 1, "fifteen"),
        ((7, 8), True, 1, "fifteen"),
        ((7, 8), False, 0, "missed-claim"),
        ((4, 3), True, 0, "false-claim"),
        ((8, 6), None, 1, "no-card-fits"),
        ((8, 6), False, 1, "no-card-fits"),
    ],
)
def test_a_pile_is_decided_and_its_loser_starts_the_next(cards, claim, winner, cause):
    duel = played("pile-duel", *cards, claim=claim)
    assert duel.position.results[0][:2] == (winner, cause)
    assert (duel.player, duel.pile, all(duel.board)) == (1 - winner, (), True)


def test_any_pile_duel_ends_at_four_piles_with_every_card_accounted_for():
    for deal in range(1, 41):
        duel, rng = Duel("pile-duel", deal), Random(deal)
        while not duel.is_over:
            cards = duel.legal_moves()
            duel.play(min(cards) if deal % 2 else rng.choice(cards))
            assert sum(card.rank for card in duel.pile) < 15
        at = duel.position
        cards = [*filter(None, at.board), *at.talon, *(c for r in at.results for c in r.cards)]
        assert (len(cards), len(set(cards)), duel.score[duel.winner]) == (36, 36, 4)


@pytest.mark.parametrize(
    ("cards", "message"),
    [
        ((9, 8), r"9 \+ 8 = 17. That passes 15"),
        ((4, 5), "No card on the board is “5”"),
        (("KS",), "The king of spades is not on the board"),
        (("banana",), "is not a card"),
    ],
)
def test_a_refusal_says_why_and_changes_nothing(cards, message):
    duel = played("pile-duel")
    with pytest.raises(FifteensError, match=message):
        duel.play(*cards)
    assert duel.moves == ()


def test_a_wrong_name_or_a_late_move_is_explained():
    with pytest.raises(FifteensError, match="Did you mean “pile-duel”"):
        Duel("pile-dual")
    with pytest.raises(FifteensError, match="Pile duel is for two"):
        Game("pile-duel")
    with pytest.raises(IllegalMoveError, match="This game is over"):
        played("three-to-fifteen", 1, 2, 3, 9, 5, 4, 6)


def test_the_frozen_save_opens_with_its_calls_and_redo():
    duel = Duel.load(SAMPLE)
    assert (duel.first, duel.score, [card.rank for card in duel.pile]) == (1, (1, 0), [4, 3])
    assert json.loads(duel.save()) == json.loads(SAMPLE)
    duel.redo()
    assert len(duel.pile) == 3


@pytest.mark.parametrize(
    "damage", [{"version": 2}, {"first": 2}, {"game": "nines"}, {"moves": ["9S", 7]}, {"deal": "1"}]
)
def test_a_damaged_save_is_refused(damage):
    with pytest.raises(SaveError):
        Duel.load(json.dumps(json.loads(SAMPLE) | damage))


def test_it_draws_itself_without_showing_the_talon():
    duel = played("pile-duel", 4, 3)
    assert fromstring(duel._repr_svg_())[0].text == (
        "Board: 7 9 8 7 9 6 2. Pile: 4 3. Sun: 0 piles · Moon: 0 piles. Sun to play."
    )
    assert repr(played("three-to-fifteen", 5)).endswith("Sun: 5.\nMoon: empty.\nMoon to play.")
