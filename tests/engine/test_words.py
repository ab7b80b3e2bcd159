"""All that the engine and the coach say can be translated, and none of it is stored."""

import pickle
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from fifteens_widget import Game, Rules, Total, read_rules
from fifteens_widget.analysis import review
from fifteens_widget.analysis.solver.obstacles import why_unwinnable
from fifteens_widget.engine import (
    GAMES,
    FifteensError,
    IllegalMoveError,
    Move,
    formats,
    rules_in_brief,
    why_stuck,
)
from fifteens_widget.text import language, speaking, translated
from tests.harness import pseudo
from tests.random_rules import rule_sets, seeded


def in_pseudo(data):
    with speaking(language(pseudo.TAG)):
        return translated(data)


def all_that_is_said(rules, deal, random):
    game = Game(rules, deal)
    yield from [*rules_in_brief(rules), why_unwinnable(rules) or ""]
    for _ in range(6):
        slots = random.sample(range(len(game.board) + 2), random.randint(1, 3))
        try:
            game.play(random.choice([Move.remove(*slots), Move.to_pile(slots[0]), "d", "xw"]))
        except IllegalMoveError as error:
            yield from (error.text, error.without_total)
        if fault := why_stuck(game.position):
            yield from (fault.text, fault.without_total)
        elif hint := game.hint(show_total=random.random() < 0.5):
            yield from (hint.text, hint.question, *(card.name for card in hint.cards))
            game.play(hint.moves[0])


@pytest.mark.parametrize("name", GAMES)
def test_a_built_in_game_says_nothing_in_english(name):
    rules = GAMES[name]
    said = [text for n in (1, 2) for text in all_that_is_said(rules, n, Random(n))]
    assert pseudo.english_in(*in_pseudo([rules.title, rules.practises, *said])) == []


@pytest.mark.slow
@seeded
@given(rule_sets(), st.randoms(use_true_random=False))
def test_no_rules_say_anything_in_english(rules, random):
    rules = formats.from_data(formats.to_data(rules) | {"title": ""})
    assert pseudo.english_in(*in_pseudo([*all_that_is_said(rules, 1, random)])) == []


def test_a_review_says_nothing_in_english():
    game = Game.from_cards("fifteens", "9H 6S 8D 7C")
    game.to_pile("9H")
    game.to_pile("8D")
    assert pseudo.english_in(in_pseudo(review(game.positions, game.moves).text)) == []


@pytest.mark.parametrize(
    ("bad", "own_words"),
    [
        (lambda: read_rules("totl = 9"), ["totl", "total"]),
        (lambda: read_rules("total = 99"), []),
        (lambda: read_rules("total = 9\nsize = 0"), ["size"]),
        (lambda: read_rules("total = 9\ncards = 9-1"), ["cards"]),
        (lambda: read_rules("version = 9"), []),
        (lambda: read_rules(b"\0"), []),
        (lambda: formats.from_link("1abc"), []),
        (lambda: Game(deal="0"), []),
        (lambda: Game.load("{"), []),
        (lambda: Game.load(Game(deal=1).save().replace('"moves": []', '"moves": ["0+1"]')), []),
    ],
)
def test_an_error_that_can_reach_a_page_is_translated(bad, own_words):
    with pytest.raises(FifteensError) as raised:
        bad()
    text = in_pseudo(raised.value.text)
    for word in own_words:
        text = text.replace(word, "")
    assert pseudo.english_in(text) == []


@pytest.mark.parametrize("rules", [GAMES["tens"], Rules(pile=Total(12))])
def test_nothing_stored_depends_on_the_reader(rules):
    def stored():
        game = Game(rules, 1)
        return [rules.id, formats.to_data(rules), formats.to_link(rules), game.save()]

    with speaking(language(pseudo.TAG)):
        abroad = translated(stored())
    assert abroad == stored()
    for copy in (pickle.loads(pickle.dumps(rules)), formats.from_link(formats.to_link(rules))):
        assert (copy, hash(copy), copy.id) == (rules, hash(rules), rules.id)
    assert in_pseudo(copy.title) == in_pseudo(rules.title) != rules.title


def test_a_teachers_own_title_stays_as_she_typed_it():
    assert in_pseudo(Rules(title="Close {total}", pile=Total(12)).title) == "Close {total}"
    assert in_pseudo(Rules(title="Close", pile=Total(12)).title) == "Close"


@pytest.mark.parametrize(
    ("cards", "moves", "secrets"),
    [("9H 8S 7D 6C", "p0 p1", ["17"]), ("9H 2S 7D 8C", "p0 p1", ["11", "4"])],
)
def test_a_stuck_pile_can_keep_its_total_to_itself(cards, moves, secrets):
    game = Game.from_cards("fifteens", cards)
    for move in moves.split():
        game.play(move)
    fault = why_stuck(game.position)
    assert any(secret in fault.text for secret in secrets)
    assert not any(secret in fault.without_total for secret in secrets)


def test_a_refusal_and_a_hint_can_keep_the_total_to_themselves():
    game = Game.from_cards("fifteens", "8H 5S 2D")
    with pytest.raises(IllegalMoveError, match="make 13") as raised:
        game.pair("8H", "5S")
    assert raised.value.without_total == "8 and 5 do not make 15."
    game.to_pile("8H")
    game.to_pile("5S")
    assert "13" in game.hint().question
    assert "13" not in game.hint(show_total=False).question


@pytest.mark.parametrize("piled", [14, 16, 17])
def test_a_pile_that_is_stopped_by_the_card_limit_says_so(piled):
    rules = read_rules('total = 27\ncards = "1-3"\ndecks = 2\nboard = "6x6"')
    deck = [f"{rank}{suit}" for rank in "A23" for suit in "CDHS" * 2]
    game = Game.from_cards(rules, deck[:17])
    for slot in range(piled):
        game.play(f"p{slot}")
    assert "16 cards at most" in game.why_stuck


def test_a_ten_on_the_board_is_not_said_not_to_make_ten():
    game = Game.from_cards("fifteens", "5H TS")
    game.to_pile("5H")
    assert game.why_stuck == "The pile needs 10 more, and no cards that can join it make 10."
