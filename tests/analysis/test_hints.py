import random

import pytest

from fifteens_widget import Game, simulate, solve
from fifteens_widget.analysis import Gap, hint
from fifteens_widget.analysis.coach.advising import advise
from fifteens_widget.analysis.coach.choices import options_in
from fifteens_widget.analysis.coach.set_words import set_text
from fifteens_widget.engine import GAMES, Card, Grid, Rules, Total, apply_move, status_of
from fifteens_widget.text import language
from tests.analysis.awkward import AWKWARD
from tests.analysis.made_up import after, brute_force, dealt, small_positions, wander


def reshuffled(position, dice):
    """The same table, with the face-down cards in another order."""
    shown = 1 if position.talon_top else 0
    hidden = position.talon[shown:]
    return position._replace(talon=(*position.talon[:shown], *dice.sample(hidden, len(hidden))))


def following_hints(position):
    for _ in range(500):
        if (advice := hint(position)) is None:
            return
        yield position, advice
        position = after(position, advice.moves)
    pytest.fail("The hints never ended.")


def hint_for(cards, *piled, game="fifteens"):
    game = Game.from_cards(game, cards)
    for card in piled:
        game.to_pile(card)
    return game.hint()


@pytest.mark.parametrize("name", GAMES)
def test_reordering_the_talon_never_changes_a_hint(name):
    dice = random.Random(name)
    for position, advice in following_hints(dealt(GAMES[name], 2)):
        assert hint(reshuffled(position, dice)) == advice
    for deal in range(3, 8):
        position = wander(dealt(GAMES[name], deal), dice, dice.randrange(90 // deal))
        assert hint(reshuffled(position, dice)) == hint(position)


@pytest.mark.parametrize("name", ["fifteens", "eighteens", "pyramid"])
def test_the_suits_of_hidden_cards_never_change_a_hint(name):
    for deal in range(1, 6):
        position = dealt(GAMES[name], deal)
        top, *hidden = position.talon
        clubs = [Card(card.rank, "C", 10 + index) for index, card in enumerate(hidden)]
        assert hint(position._replace(talon=(top, *clubs))) == hint(position)


@pytest.mark.slow
def test_hints_for_made_up_rules_are_legal_blind_and_true():
    dice, proofs = random.Random(2), set()
    for start in small_positions(seed=2, count=300):
        for position, advice in following_hints(start):
            assert hint(reshuffled(position, dice)) == advice
            free = position.free_cards()
            assert set(advice.cards) == {free[at] for move in advice.moves for at in move.sources}
            end = after(position, advice.moves)
            if len(advice.moves) > 1 or advice.moves[0].kind == "remove":
                assert len(end.cleared) == len(position.cleared) + 1
            proofs.add(check_grounds(position, end))
    assert proofs >= {"safe", "certain", "strands", "tested", "habit"}


def check_grounds(position, end):
    advice = advise(position)
    if advice.grounds == "safe":
        assert brute_force(end) == brute_force(position), position
    if advice.grounds == "certain":
        assert brute_force(end), position
    if advice.grounds == "strands":
        others = [each for each in options_in(position).values() if each != advice.choice]
        numbers = [rank for rank in advice.choice.ranks if rank < 11]
        for other in others:
            if [rank for rank in other.ranks if rank < 11] != numbers:
                assert not brute_force(after(position, other.moves)), position
    return advice.grounds


@pytest.mark.slow
def test_no_hint_means_that_the_game_is_over():
    for position in small_positions(seed=3, count=200):
        if hint(position) is None:
            assert position.is_won or not brute_force(position), position


@pytest.mark.parametrize("name", sorted(set(GAMES) - {"pyramid"}))
def test_there_is_a_hint_exactly_while_the_game_is_playing(name):
    dice = random.Random(name)
    for deal in range(1, 40):
        position = wander(dealt(GAMES[name], deal), dice, dice.randrange(40 // deal + 2))
        assert (hint(position) is not None) == (status_of(position) == "playing")


@pytest.mark.parametrize("name", AWKWARD)
def test_awkward_rules_get_a_hint(name):
    position = next(p for deal in range(1, 9) if hint(p := dealt(AWKWARD[name], deal)))
    assert after(position, hint(position).moves) != position


def test_a_live_pile_is_finished_first():
    advice = hint_for("9H 4S 2D 7C 8C TS JS QS KS", "9H")
    assert advice.text == "9 + 4 + 2 = 15. It is the only way to finish the pile."
    assert advice.question == "The pile has 9. What makes 15?"
    assert advice.gap == Gap(15, (9,))
    assert [str(each) for each in (*advice.cards, *advice.moves)] == ["4S", "2D", "p1", "p2"]


def test_a_dead_pile_and_a_won_game_have_no_hint():
    assert hint_for("9H 7C 8C 6D", "9H", "7C") is None
    assert hint_for("9H TC 7C 8C", "9H") is None
    assert hint_for("9H 6D", "9H", "6D") is None


def test_the_first_rungs_give_away_no_more_than_one_card():
    advice = hint_for("7C 8C")
    assert (advice.question, advice.gap) == ("Can you find two cards that make 15?", Gap(15, (8,)))
    assert (advice.cards[0].rank, advice.text) == (8, "8 + 7 = 15. That clears the table!")


def test_a_set_that_is_not_a_sum_has_no_gap():
    advice = hint_for("TS JS QS KS 7C 8C", "QS")
    assert advice.question == "The pile has a queen. What is missing from the set?"
    assert advice.text.startswith("10, J, Q and K make a set.")
    assert advice.gap is None


def test_a_court_card_counts_for_nothing_in_eighteens():
    advice = hint_for("KS 9H 5C 4D", "KS", "9H", game="eighteens")
    assert advice.text.startswith("9 + 5 + 4 = 18, with a king.")
    assert advice.gap == Gap(18, (9,))


def test_elevens_uses_the_pile_to_make_room():
    advice = hint_for("JS 2C 2D 2H 2S 3C 3D 3H 3S QS KS", game="elevens")
    assert advice.text.startswith("No set is ready. Put the jack of spades on the pile")


@pytest.mark.slow
def test_what_is_said_about_aces_is_true():
    said = 0
    for deal in range(1, 13):
        for position, advice in following_hints(dealt(GAMES["fifteens"], deal)):
            if "for change" in advice.text:
                said += 1
                aces = [card for card in position.board if card and card.rank == 1]
                assert aces
                assert not set(aces) & set(advice.cards)
                assert ("aces" in advice.text) == (len(aces) > 1)
    assert said > 5


@pytest.mark.slow
def test_with_every_card_in_view_the_coach_wins_whatever_can_be_won():
    rules, deals = GAMES["fourteen-out"], range(1, 9)
    winnable = sum(bool(solve(dealt(rules, deal)).winnable) for deal in deals)
    assert simulate(rules, "coach", deals).wins == winnable


def test_pyramid_is_told_to_draw_with_no_cards_lit():
    position = dealt(GAMES["pyramid"], 1)
    while options_in(position):
        position = apply_move(position, next(iter(options_in(position).values())).moves[0])
    advice = hint(position)
    assert (advice.text, advice.cards) == ("No set is ready. Draw the next card.", ())


@pytest.mark.slow
def test_the_coach_wins_most_of_the_deals_that_fewest_loses():
    hard = [deal for deal in range(1, 1201) if not simulate("fifteens", "fewest", [deal]).wins]
    assert len(hard) > 10
    assert simulate("fifteens", "coach", hard).rate > 0.7


def test_the_coach_beats_the_simple_strategies_at_a_teachers_game():
    rules = Rules(layout=Grid(2, 3), ranks=range(1, 10), pile=[Total(12)])
    coach, fewest = (simulate(rules, name, 80).wins for name in ("coach", "fewest"))
    assert coach > fewest


def test_a_sum_names_a_court_card_as_its_face_does():
    assert set_text(GAMES["thirteens"], (1, 12)).say(language("fr")) == "1 + D (12) = 13"
