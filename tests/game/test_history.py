import copy
import random
from collections import Counter
from itertools import chain

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from fifteens_widget import Game
from fifteens_widget.engine import GAMES

seeded = settings(derandomize=True, max_examples=120, deadline=None, database=None)


@st.composite
def games(draw):
    """Any game, some way in, with some moves taken back."""
    game = Game(draw(st.sampled_from(list(GAMES))), draw(st.integers(1, 10**20 - 1)))
    chance = random.Random(draw(st.integers(0, 999)))
    for _ in range(draw(st.integers(0, 60))):
        if moves := game.legal_moves():
            game.play(chance.choice([move for move in moves if move.kind == "remove"] or moves))
    game.undo(draw(st.integers(0, 5)))
    return game


@seeded
@given(games())
def test_cards_are_conserved(game):
    dealt = Counter(card.id for card in game.positions[0].remaining)
    assert len(dealt) == 52 * game.rules.decks
    for position in game.positions:
        assert Counter(card.id for card in chain(position.remaining, *position.cleared)) == dealt


@seeded
@given(games())
def test_undo_and_redo_retrace_every_position(game):
    positions, saved = game.positions, game.save()
    for earlier in reversed(positions[:-1]):
        game.undo()
        assert game.position == earlier
    for later in positions[1:]:
        game.redo()
        assert game.position == later
    assert game.save() == saved


@seeded
@given(games())
def test_a_save_round_trips_with_its_undo_and_redo(game):
    loaded = Game.load(game.save())
    assert (loaded.deal, loaded.positions) == (game.deal, game.positions)
    while game.can_redo:
        game.redo()
        loaded.redo()
    assert (loaded.position, loaded.can_redo) == (game.position, False)


def test_undo_and_redo_with_nothing_to_do_do_nothing():
    game = Game(deal=1)
    before = game.save()
    game.undo()
    game.redo()
    assert game.save() == before


def test_a_new_move_drops_the_redo_list():
    game = Game(deal=1)
    game.play("p1")
    game.restart()
    assert game.can_redo
    game.play("p2")
    assert not game.can_redo


@pytest.mark.parametrize("duplicate", [copy.copy, copy.deepcopy])
def test_a_copy_goes_its_own_way(duplicate):
    game, changes = Game(deal=1), []
    game.watch(lambda: changes.append(game.moves))
    duplicate(game).play("p1")
    assert (game.moves, changes) == ((), [])


def test_shows_itself_as_text_and_as_a_picture():
    game = Game(deal=1)
    game.to_pile("2♦")
    assert str(game).splitlines() == [
        "Fifteens, deal 1",
        "JD  --  9H  JC",
        "5D  7H  7C  5H",
        "KD  KC  9S  5S",
        "AD  QC  KH  3H",
        "Pile: 2D   Talon: 36 (waiting)",
    ]
    assert game._repr_svg_().startswith("<svg")


@pytest.mark.parametrize(("given", "kind"), [(47, "int"), (Game(deal=1), "Game")])
def test_says_what_belongs_where_the_name_goes(given, kind):
    with pytest.raises(ValueError, match=f"or Rules, not {kind}. A deal number goes after it"):
        Game(given)
