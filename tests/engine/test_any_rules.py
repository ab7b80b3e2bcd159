"""What holds whatever the rules."""

import json
from itertools import chain

from hypothesis import given
from hypothesis import strategies as st

from fifteens_widget import Game
from fifteens_widget.engine import RulesError, formats, tally
from fifteens_widget.table import TableSession
from tests.random_rules import rule_sets, seeded


def play_at_random(game, random, moves=40):
    for _ in range(moves):
        if not (legal := game.legal_moves()):
            return
        game.play(random.choice(legal))
        yield game.position


@seeded
@given(rule_sets(), st.integers(1, 10**6), st.randoms(use_true_random=False))
def test_cards_are_conserved_and_only_whole_sets_leave(rules, deal, random):
    game = Game(rules, deal)
    deck = sorted(card.id for card in game.position.remaining)
    assert len(set(deck)) == len(rules.ranks) * rules.copies
    sets = rules.direct_sets | rules.pile_sets
    for position in play_at_random(game, random):
        assert sorted(card.id for card in chain(position.remaining, *position.cleared)) == deck
        assert all(tally.of_cards(cards) in sets for cards in position.cleared)


@seeded
@given(rule_sets(), st.integers(1, 10**6), st.randoms(use_true_random=False))
def test_a_save_keeps_the_rules_the_moves_and_the_redo_list(rules, deal, random):
    game = Game(rules, deal)
    list(play_at_random(game, random, moves=8))
    game.undo(2)
    loaded = Game.load(game.save())
    assert (loaded.rules.id, loaded.positions) == (rules.id, game.positions)
    assert loaded.save() == game.save()
    assert TableSession(loaded).snapshot()["rules"]["title"] == rules.title


@seeded
@given(rule_sets())
def test_every_written_form_reads_back_the_same(rules):
    assert formats.from_data(json.loads(json.dumps(formats.to_data(rules)))) == rules
    assert formats.from_toml(formats.to_toml(rules).encode()) == rules
    assert formats.from_link(formats.to_link(rules)) == rules


_KEYS = st.sampled_from(
    [
        "total",
        "size",
        "cards",
        "board",
        "pile",
        "direct",
        "stays",
        "title",
        "decks",
        "one_of_each",
        "same_rank",
        "version",
    ]
)
_JUNK = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text("0123456789-xjk ,"),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(_KEYS, inner, max_size=3),
)


@seeded
@given(_KEYS, _JUNK)
def test_any_value_is_either_understood_or_refused(key, value):
    try:
        rules = formats.from_data({"total": 12, key: value})
    except RulesError:
        return
    assert formats.from_data(formats.to_data(rules)) == rules
