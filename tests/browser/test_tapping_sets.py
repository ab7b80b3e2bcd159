"""Any set, tapped card by card in any order, leaves."""

import random
from itertools import permutations

import pytest
from playwright.sync_api import expect

from fifteens_widget import Game, Grid, Rules, Total
from fifteens_widget.engine import GAMES, direct_sets_on_offer, pile_completions, ways_to_pick
from tests.browser.playing import card_button, pile_button, show_table, status, tool
from tests.harness import open_page, views

OWN_GAMES = [
    Rules(direct=[Total(12, size=3)], pile=[Total(12, range(1, 10))]),
    Rules(layout=Grid(3, 4), direct=[Total(10, size=2)], pile=[Total(10)], refill="at once"),
    Rules(direct=[Total(20, size=(2, 4))]),
    Rules(pile=[Total(21)], pile_refuses="over", decks=2, ranks=range(2, 11)),
]
CHEAP_TO_PAINT = {"viewport": {"width": 300, "height": 500}, "reduced_motion": "reduce"}
# A hurried player's taps are all made in one task, so that no answer can arrive between them.
TAP = """async ([ids, isHurried]) => {
  for (const id of ids) {
    document.querySelector(`[data-card="${id}"]`).click();
    if (!isHurried) await settled();
  }
  await settled();
}"""


def some_set(position, chance):
    """Free cards that leave together, or that clear the pile, in any order."""
    completions = pile_completions(position)
    # A card that completes the pile goes there, even if it also has a partner.
    last_cards = {ranks[0] for ranks in completions if position.pile and len(ranks) == 1}
    direct = [ranks for ranks in direct_sets_on_offer(position) if last_cards.isdisjoint(ranks)]
    if position.pile and position.rules in OWN_GAMES:
        direct = []  # There they can be the start of a completion too.
    if not (sets := [*completions, *direct]):
        return []
    free = position.free_cards()
    sources = chance.choice([*ways_to_pick(free, chance.choice(sets))])
    return [free[source].id for source in chance.sample(sources, len(sources))]


def games_under_way(rules, chance):
    while True:
        game = Game(rules, chance.randint(1, 999_999))
        for _ in range(chance.choice([0, 0, 1, 1, 2, 5])):
            if moves := game.legal_moves():
                game.play(chance.choice(moves))
        if cards := some_set(game.position, chance):
            yield game, cards


@pytest.mark.parametrize("is_hurried", [False, True], ids=["waiting for answers", "ahead of them"])
def test_any_set_in_any_order_leaves(is_hurried, new_page):
    page, chance = new_page(**CHEAP_TO_PAINT), random.Random(int(is_hurried))
    session = show_table(page, Game(deal=1))
    for rules in [*GAMES.values(), *OWN_GAMES]:
        games = games_under_way(rules, chance)
        for _ in range(40 if rules.id == "fifteens" else 8 if rules.pile else 3):
            game, cards = next(games)
            before = game.position
            session.start(game)
            views.publish(page, session)
            page.evaluate(TAP, [cards, is_hurried])
            gone = {
                card.id for each in game.position.cleared[len(before.cleared) :] for card in each
            }
            case = f"{rules.title} {game.deal} {game.moves}, tapping {cards}: {session.notice.text}"
            assert gone in ({*cards}, {*cards, *(card.id for card in before.pile)}), case


def test_the_sets_of_the_lessons_leave_in_every_order_even_back_to_back(new_page):
    page = new_page(**CHEAP_TO_PAINT)
    session = show_table(page, Game(deal=1), delay=20)
    for first, then in [("8H 3S 4C", "9D 6D"), ("9H AS 5C", "7D 8D"), ("7H 7S AC", "8D 7D")]:
        for order in permutations(first.split()):
            game = Game.from_cards("fifteens", f"{first} 6D 7D 8D 9D")
            session.start(game)
            views.publish(page, session)
            page.evaluate(TAP, [[*order, *then.split()], True])
            assert [len(cards) for cards in game.position.cleared] == [3, 2], order


def test_eight_five_two_on_the_served_page(page, server):
    open_page(page, server.url + "?deal=322552")
    for card in ("8H", "5S", "2C"):
        card_button(page, card).click()
    expect(status(page)).to_contain_text("8 + 5 + 2 = 15. Cleared!")


def test_a_waiting_card_goes_to_the_pile_with_one_that_is_dragged_there(page):
    show_table(page, Game.from_cards("fifteens", "8H 7S 5S 2C"))
    card_button(page, "8H").click()
    card_button(page, "5S").drag_to(pile_button(page))
    expect(pile_button(page)).to_have_accessible_name("Pile, 8 + 5 = 13, 2 to go")


def test_the_guard_asks_once_about_both_cards(page):
    show_table(page, Game.from_cards("fifteens", "8H 7S 5S"), guard=True)
    for card in ("8H", "5S"):
        card_button(page, card).click()
    expect(status(page)).to_contain_text("would leave the pile stuck")
    expect(pile_button(page)).to_have_accessible_name("Pile, empty")
    tool(page, "Play it anyway").click()
    expect(pile_button(page)).to_have_accessible_name("Pile, 8 + 5 = 13, 2 to go, stuck")
