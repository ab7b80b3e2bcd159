import random

import pytest

from fifteens_widget import Game
from fifteens_widget.engine import GAMES, apply_move, legal_moves, shuffled_deck, why_stuck


@pytest.mark.parametrize(
    ("cards", "piled", "reason", "words"),
    [
        ("TH 5S 6C 9D", 2, "mixed", "A 10 and a 5 never share the pile."),
        ("9H 8S 7C", 2, "over", "9 + 8 = 17, which is more than 15."),
        ("KH KS TC JC QC", 2, "repeat", "two kings"),
        ("9H 8S 7C", 1, "missing", "needs 6 more, and no cards on the board make 6"),
        ("KH TS 7C 8C", 1, "missing", "needs a jack and a queen"),
        ("KH 9S 2C", 0, "no-sets", "No more cards can leave."),
    ],
)
def test_stuck_says_which_reason_applies(cards, piled, reason, words):
    game = Game.from_cards("fifteens", cards)
    for slot in range(piled):
        game.play(f"p{slot}")
    assert game.status == "stuck"
    assert why_stuck(game.position).reason == reason
    assert words in game.why_stuck
    assert game.legal_moves()


def test_a_pair_can_take_the_card_that_the_pile_needed():
    game = Game.from_cards("fifteens", "9H 6S 9C")
    game.to_pile("9H")
    assert game.status == "playing"
    game.pair("6S", "9C")
    assert game.status == "stuck"


def test_elevens_plays_on_while_a_new_card_can_come():
    game = Game.from_cards("elevens", "JH 2C 2D 2H 2S 3C 3D 3H 3S QH KH")
    for card in ("JH", "QH", "KH"):
        assert game.status == "playing"
        game.to_pile(card)
    assert game.status == "stuck"


def can_clear(start):
    """By trying real moves: whether the pile can clear or, with none, anything can leave."""
    seen, waiting = set(), [start]
    while waiting:
        position = waiting.pop()
        for move in legal_moves(position):
            after = apply_move(position, move)
            has_left = len(after.cleared) > len(position.cleared)
            if has_left and not (start.pile and after.pile):
                return True
            key = (after.stacks, after.talon, after.waste, after.redeals)
            if key not in seen:
                seen.add(key)
                waiting.append(after)
    return False


@pytest.mark.parametrize("name", GAMES)
def test_stuck_agrees_with_trying_every_move(name):
    rules, chance = GAMES[name], random.Random(name)
    size = {"pyramid": 34, "fourteen-out": 16}.get(name, 8)
    verdicts = set()
    for deal in range(1, 61):
        game = Game.from_cards(rules, shuffled_deck(rules, deal)[:size])
        while game.status != "won":
            assert (game.status == "playing") == can_clear(game.position), game.save()
            verdicts.add(game.status)
            if game.status == "stuck":
                break
            game.play(chance.choice(game.legal_moves()))
    assert verdicts == {"playing", "stuck"}
