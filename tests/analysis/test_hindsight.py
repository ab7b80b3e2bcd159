import random

import pytest

from fifteens_widget import FifteensError, Game, solve
from fifteens_widget.analysis import last_winnable, review
from fifteens_widget.analysis.coach import hindsight
from fifteens_widget.engine import GAMES, apply_move, legal_moves
from tests.analysis.made_up import after, brute_force, dealt, small_positions


def reviewed(game):
    return review(game.positions, game.moves)


def played_at_random(position, dice):
    positions, moves = [position], []
    while legal := legal_moves(positions[-1]):
        moves.append(dice.choice(legal))
        positions.append(apply_move(positions[-1], moves[-1]))
    return positions, moves


def test_a_win_lists_its_sets():
    game = Game.from_cards("fifteens", "9H 4S 2D 7C 8C KS QS JS TS")
    for move in ("p1", "p0", "p2", "3+4", "p5", "p6", "p7", "p8"):
        game.play(move)
    looked = reviewed(game)
    assert (looked.verdict, looked.mistake) == ("won", None)
    made = [(each.index, each.text) for each in looked.sets]
    assert made == [(2, "4 + 9 + 2 = 15"), (3, "7 + 8 = 15"), (7, "10, J, Q and K")]


def test_names_the_move_that_lost_and_a_better_one():
    game = Game.from_cards("fifteens", "9H 4S 2D 7C 8C")
    for card in ("9H", "7C", "2D"):
        game.to_pile(card)
    assert reviewed(game).text == (
        "The game slipped away at move 2. You put the 7 of clubs on the pile. "
        "Finishing the pile with the 4 of spades and the 2 of diamonds (9 + 4 + 2 = 15) "
        "would have kept it winnable."
    )
    assert last_winnable(game.positions) == 1


def test_a_deal_that_could_never_be_won():
    game = Game("fifteens", 3568)
    game.play("p0")
    assert (reviewed(game).verdict, last_winnable(game.positions)) == ("unwinnable", None)


def test_a_game_still_alive():
    assert reviewed(Game("fifteens", 1)).verdict == "winnable"


def test_do_not_know_is_not_blamed_on_a_move_or_the_deal(monkeypatch):
    monkeypatch.setattr(hindsight, "_BUDGET", 9)
    game = Game("fifteens", 1)
    for move in ("p0", "p1"):
        game.play(move)
    assert reviewed(game).verdict == "unknown"


def test_agrees_with_brute_force_on_made_up_rules():
    dice, mistakes = random.Random(4), 0
    for start in small_positions(seed=4, count=400):
        positions, moves = played_at_random(start, dice)
        last = max((at for at, each in enumerate(positions) if brute_force(each)), default=None)
        if any(each.is_won for each in positions[:-1]):
            continue  # Random play went on past the win.
        assert last_winnable(positions) == last
        if mistake := review(positions, moves).mistake:
            mistakes += 1
            assert mistake.index == last
            assert brute_force(after(positions[last], mistake.better))
    assert mistakes > 30


@pytest.mark.parametrize("name", GAMES)
def test_reviews_random_play_at_every_game(name):
    for deal in range(1, 4):
        positions, moves = played_at_random(dealt(GAMES[name], deal), random.Random(deal))
        looked = review(positions, moves)
        assert [each.cards for each in looked.sets] == list(positions[-1].cleared)
        assert (looked.verdict == "unwinnable") == (solve(positions[0]).winnable is False)
        assert looked.verdict != "unknown"


def test_positions_and_moves_must_match():
    with pytest.raises(FifteensError, match="one position for each move"):
        review([], [])
