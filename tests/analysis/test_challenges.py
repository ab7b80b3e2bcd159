"""Graded deals, puzzles and the riskiest choice, checked with real moves."""

from datetime import date, timedelta
from hashlib import sha256

import pytest

from fifteens_widget import FifteensError, Game, simulate, solve
from fifteens_widget.analysis import (
    GRADES,
    grade_of,
    graded_deal,
    graded_deals,
    puzzle,
    puzzles,
    riskiest_choice,
    stranded,
)
from fifteens_widget.analysis.challenges.puzzles import PUZZLES_FILE, after
from fifteens_widget.analysis.coach.choices import options_in
from fifteens_widget.engine import Move, apply_move, legal_moves

DAYS = [puzzle(date(2026, 1, 5) + timedelta(days)) for days in range(53 * 7)]


def ranks(cards):
    return tuple(sorted(card.rank for card in cards))


def first_sets_that_win(start):
    """Tries every legal move, a card at a time, with none of the solver's short cuts."""
    known = {}

    def outcomes(position, is_first):
        key = (
            ranks(filter(None, position.board)),
            ranks(position.pile),
            len(position.talon),
            is_first,
        )
        if key not in known:
            known[key] = {None} if position.is_won else explore(position, is_first)
        return known[key]

    def explore(position, is_first):
        found = set()
        for move in legal_moves(position) if sum(ranks(position.pile)) < 15 else ():
            then = apply_move(position, move)
            if is_first and then.cleared:
                found |= {ranks(then.cleared[0])} if outcomes(then, False) else set()
            else:
                found |= outcomes(then, is_first)
            if found and not is_first:
                break
        return found

    return outcomes(start, True)


@pytest.mark.slow
@pytest.mark.parametrize("some", [puzzles(), DAYS], ids=["the run", "the days"])
def test_brute_force_finds_one_answer_to_each_puzzle(some):
    for each in some:
        assert first_sets_that_win(each.position) == {each.answer}, each.name


def test_the_run_is_graded_and_no_puzzle_is_another_or_ever_changes():
    assert [each.grade for each in puzzles()] == [grade for grade in GRADES for _ in range(40)]
    assert len({each.cards for each in (*puzzles(), *DAYS)}) == 120 + 371
    assert [each.grade for each in DAYS[:7:3]] == ["gentle", "tricky", "fiendish"]
    assert (
        sha256("".join(PUZZLES_FILE.read_text().split()).encode()).hexdigest()[:12]
        == "d5dad8357789"
    )


@pytest.mark.parametrize("which", [0, 121, "many", 2.5, None, True])
def test_a_puzzle_that_does_not_exist_is_refused(which):
    with pytest.raises(FifteensError, match="from 1 to 120"):
        puzzle(which)


def test_a_wrong_first_set_strands_cards_and_the_right_one_none():
    each = puzzle(90)
    assert stranded(each.position) == ()
    for option in options_in(each.position).values():
        position = after(each.position, option)
        left = stranded(position)
        assert set(left) <= set(position.remaining)
        assert sum(ranks(left)) % 15 == 0
        assert bool(left) == (option.ranks != each.answer)


def test_fewest_cards_wins_every_gentle_deal_some_tricky_ones_and_no_fiendish_one():
    gentle, tricky, fiendish = (
        simulate("fifteens", "fewest", graded_deals(g)).rate for g in GRADES
    )
    assert gentle == 1 > tricky > fiendish == 0


@pytest.mark.parametrize("grade", GRADES)
def test_the_listed_deals_still_have_their_grade(grade):
    deals = graded_deals(grade)
    assert len(set(deals)) == 300
    assert graded_deal(f" {grade.upper()} ") in deals
    assert {grade_of(deal) for deal in deals[::100]} == {grade}


@pytest.mark.slow
def test_the_solver_wins_every_graded_deal():
    assert all(solve(Game(deal=d)).winnable for grade in GRADES for d in graded_deals(grade))


def test_a_deal_that_cannot_be_won_has_no_grade():
    assert grade_of(3568) is None


def won(name, deal):
    game = Game(name, deal)
    for move in solve(game).moves:
        game.play(move)
    return game


def test_the_riskiest_choice_in_fifteens_is_a_set_that_was_taken_and_a_safer_one():
    game = won("fifteens", graded_deals("fiendish")[0])
    risk = riskiest_choice(game.positions)
    assert risk.taken in game.position.cleared
    assert {*risk.taken, *risk.other} <= set(game.positions[risk.index].board)
    assert ranks(risk.taken) != ranks(risk.other)


def test_a_narrow_escape_names_a_set_that_would_have_lost():
    each = puzzle(100)
    game = Game.from_cards(each.rules, each.cards)
    for move in solve(game).moves:
        game.play(move)
    risk = riskiest_choice(game.positions)
    position = game.positions[risk.index]
    for card in risk.other:
        position = apply_move(position, Move.to_pile(position.board.index(card)))
    assert not risk.is_other_safer
    assert solve(position).winnable is False


def test_a_game_of_luck_has_no_risky_choice():
    assert riskiest_choice(won("nines", 47).positions) is None
