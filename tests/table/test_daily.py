import json
import random
from datetime import date, timedelta
from hashlib import sha256
from pathlib import Path

import pytest

from fifteens_widget import Game, Grid, Rules, Total, solve
from fifteens_widget.engine import GAMES, DealError
from fifteens_widget.protocol import Visit
from fifteens_widget.table.daily import FIRST_DAY, daily_deal, parse_day
from fifteens_widget.table.opening import opening_at

FROZEN = json.loads((Path(__file__).parents[1] / "samples/daily-deals.json").read_text())["deals"]
TEN_YEARS = [FIRST_DAY + timedelta(days) for days in range(3653)]


def is_won_by_the_solver(rules, deal):
    game = Game(rules, deal)
    for move in solve(game).moves:
        game.play(move)
    return game.status == "won"


@pytest.mark.parametrize("query", FROZEN, ids=lambda query: query[-12:])
def test_the_frozen_deals_never_change_and_can_be_won(query):
    for day, deal in FROZEN[query].items():
        game = opening_at(Visit(f"{query}&daily={day}")).game
        assert game.deal == deal
        assert is_won_by_the_solver(game.rules, deal)


def test_no_listed_deal_ever_changes():
    deals = [daily_deal(GAMES[game], day) for game in sorted(GAMES) for day in TEN_YEARS]
    assert sha256(str(deals).encode()).hexdigest()[:16] == "9e0212796077a60b"


@pytest.mark.parametrize("rules", GAMES.values(), ids=GAMES)
def test_each_game_has_ten_years_of_different_winnable_deals(rules):
    deals = [daily_deal(rules, day) for day in TEN_YEARS]
    assert len(set(deals)) == len(TEN_YEARS)
    assert all(is_won_by_the_solver(rules, deal) for deal in random.Random(1).sample(deals, 40))


@pytest.mark.parametrize("day", [date.min, date(1999, 12, 31), date.max])
def test_every_date_has_a_deal(day):
    own = Rules(layout=Grid(3, 3), ranks=range(1, 10), pile=[Total(12)])
    for rules in (GAMES["nines"], own):
        assert is_won_by_the_solver(rules, daily_deal(rules, day))


def test_rules_that_cannot_be_won_say_so():
    hopeless = Rules(layout=Grid(3, 3), ranks=range(1, 10), pile=[Total(17)])
    with pytest.raises(DealError, match="Make 17 has no challenge that day"):
        daily_deal(hopeless, FIRST_DAY)


@pytest.mark.parametrize("text", ["2026-03-04", " 2026-3-4 ", "2026/03/04", "2026.3.4"])
def test_a_day_is_read_as_people_type_it(text):
    assert parse_day(text) == date(2026, 3, 4)


@pytest.mark.parametrize("text", ["04/03/2026", "2026-02-30", "0000-01-01", "tomorrow", "9" * 999])
def test_anything_else_is_not_a_day(text):
    with pytest.raises(DealError, match="as in 2026-03-14"):
        parse_day(text)
