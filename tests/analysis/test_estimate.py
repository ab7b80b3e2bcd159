import numpy as np
import pytest

from fifteens_widget import Game
from fifteens_widget.analysis.coach import estimate
from fifteens_widget.engine import GAMES, Grid, Rules, tally
from tests.analysis.made_up import dealt
from tools import practice, train_estimate


def tally_of(counts):
    return sum(int(count) * tally.UNIT[rank] for rank, count in enumerate(counts, 1))


def practice_states(dice):
    network, states = train_estimate.Network(dice), np.tile(practice.NEW_DECK, (30, 1))
    while len(states := train_estimate.play_on(network, states, dice, curiosity=1)[2]):
        yield from states


def test_the_coach_and_its_trainer_see_the_same_inputs():
    states = np.array(list(practice_states(np.random.default_rng(1))))
    assert len(states) > 100
    for state, row in zip(states, practice.features(states), strict=True):
        mine = estimate.features(tally_of(state[practice.BOARD]), tally_of(state[practice.TALON]))
        assert [mine.get(n, 0) for n in range(estimate.INPUTS)] == pytest.approx(row, abs=1e-5)


def test_a_little_training_starts_to_agree_with_the_shipped_estimate():
    dice = np.random.default_rng(1)
    states = np.array(list(practice_states(dice)))
    learnt = train_estimate.train(100, dice).run(practice.features(states))[2]
    shipped = [
        estimate.risk(tally_of(state[practice.BOARD]), tally_of(state[practice.TALON]))
        for state in states
    ]
    assert np.corrcoef(np.log(learnt), np.log(shipped))[0, 1] > 0.7


def test_a_board_clogged_with_high_cards_is_riskier():
    board, low_talon = tally.of_ranks([9, 9]), tally.of_ranks([1, 2, 3, 4, 5, 6, 6, 7, 8])
    clogged = estimate.risk(board, low_talon + tally.of_ranks([13] * 4))
    clear = estimate.risk(board, low_talon + tally.of_ranks([10, 11, 12, 13]))
    assert 0 < clear < 0.001 < 0.1 < clogged < 1


def test_it_is_used_only_for_the_choices_it_has_practised():
    fifteens = GAMES["fifteens"]
    same = {"direct": fifteens.direct, "pile": fifteens.pile}
    assert estimate.has_practised(dealt(Rules(**same, pile_refuses="over"), 1))
    assert not estimate.has_practised(dealt(Rules(**same, layout=Grid(3, 4)), 1))
    assert not estimate.has_practised(dealt(Rules(**same, refill="at once"), 1))
    assert not estimate.has_practised(Game.from_cards("fifteens", "7H 8H").position)
