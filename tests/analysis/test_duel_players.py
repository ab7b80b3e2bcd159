"""The computer, against brute-force searches that share no code with it."""

from collections import Counter
from functools import cache

import pytest

from fifteens_widget import Duel
from fifteens_widget.analysis.duels import STRENGTHS, outlooks
from fifteens_widget.engine.duels import DUELS, Contest

SQUARE = (2, 7, 6, 9, 5, 1, 4, 3, 8)
LINES = [(0, 1, 2), (3, 4, 5), (6, 7, 8), (0, 3, 6), (1, 4, 7), (2, 5, 8), (0, 4, 8), (2, 4, 6)]


def has_a_line(marks):
    return any(all(SQUARE[at] in marks for at in line) for line in LINES)


@cache
def noughts_and_crosses(mine, theirs):
    """What each move is worth to its player. It never adds, and prunes nothing."""
    return {
        move: 1
        if has_a_line(mine | {move})
        else -max(noughts_and_crosses(theirs, mine | {move}).values(), default=0)
        for move in set(SQUARE) - mine - theirs
    }


def pile_values(board, gap, found):
    values = {}
    for at, card in enumerate(board):
        if card <= gap and card not in values:
            rest = board[:at] + board[at + 1 :]
            values[card] = (
                1
                if card == gap
                else -max(pile_values(rest, gap - card, found).values(), default=-1)
            )
    found[board, gap] = values
    return values


def assert_exact(contest, values):
    assert outlooks(contest) == values
    assert {values[number] for number in STRENGTHS["exact"](contest)} == {max(values.values())}


@pytest.mark.slow
def test_exact_is_right_in_every_position_of_three_to_fifteen():
    waiting, seen = [(frozenset(), frozenset())], set()
    while waiting:
        mine, theirs = hands = waiting.pop()
        if hands in seen or has_a_line(theirs) or not (values := noughts_and_crosses(*hands)):
            continue
        seen.add(hands)
        assert_exact(Contest(*(tuple(sorted(x)) for x in (values, mine, theirs)), False), values)
        waiting += [(theirs, mine | {move}) for move in values]
    assert len(seen) == 4520  # Noughts and crosses has 5,478 positions, and 958 are endings.


@pytest.mark.slow
def test_exact_is_right_in_every_position_of_a_pile():
    for deal in range(1, 61):
        board, found = tuple(sorted(card.rank for card in Duel("pile-duel", deal).board)), {}
        pile_values(board, 15, found)
        for (rest, _), values in found.items():
            pile = tuple(sorted((Counter(board) - Counter(rest)).elements()))
            if values:
                assert_exact(Contest(rest, pile, pile, True), values)


@pytest.mark.parametrize("game", DUELS)
@pytest.mark.parametrize("strengths", [("medium", "easy"), ("exact", "medium")])
def test_each_strength_beats_the_one_below(game, strengths):
    winners = Counter()
    for deal in range(1, 21):
        duel = Duel(game, deal, first=deal % 2)
        while not duel.is_over:
            duel.play(duel.computer_move(strengths[duel.player]))
        winners[duel.winner] += 1
    assert winners[0] > 2 * winners[1] + 3


@pytest.mark.parametrize(
    ("taken", "question", "advice"),
    [
        ((2, 1, 9, 6), "Which card makes 15 for you?", "Play the 4. 2 + 9 + 4 = 15"),
        ((5, 1, 2), "Which card does the other", "Play the 8. That stops 2 + 5 + 8 = 15."),
        (
            (1, 5, 4, 9),
            "Which card gives you two",
            "Play the 8. Then 3 or 6 would make 15 for you.",
        ),
    ],
)
def test_a_hint_gives_its_reason(taken, question, advice):
    duel = Duel()
    duel.play(*taken)
    assert duel.hint().question.startswith(question)
    assert duel.hint().text == advice
