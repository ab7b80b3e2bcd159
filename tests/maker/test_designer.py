import json

import pytest
from hypothesis import given

from fifteens_widget import simulate
from fifteens_widget.maker import Designer
from fifteens_widget.maker.fields import fields_of, rules_of
from fifteens_widget.maker.starts import starting_points
from tests.random_rules import rule_sets, seeded


def finished(designer):
    while designer.report()["is_working"]:
        designer.handle({"name": "measure"})
    return json.loads(json.dumps(designer.report()))


def change(designer, **fields):
    designer.handle({"name": "change", "fields": designer.report()["fields"] | fields})
    return designer.report()


@pytest.mark.parametrize("name", starting_points())
def test_the_form_can_show_every_starting_point(name):
    rules = starting_points()[name]
    assert rules_of(json.loads(json.dumps(fields_of(rules)))) == rules


@seeded
@given(rule_sets())
def test_the_form_keeps_how_any_game_plays(rules):
    again = rules_of(json.loads(json.dumps(fields_of(rules))))
    for name in ("direct_sets", "pile_sets", "layout", "ranks", "passes", "refill", "stays"):
        assert getattr(again, name) == getattr(rules, name)


def test_the_rates_are_those_of_the_simulator():
    designer = Designer()
    for rate, strategy in zip(finished(designer)["rates"], ("random", "fewest"), strict=False):
        assert rate["wins"] == simulate(designer.rules, strategy, rate["games"]).wins > 0


def test_rules_that_add_up_but_are_not_won_get_advice_too():
    designer = Designer()
    change(designer, rows=1, columns=3)
    report = finished(designer)
    assert (report["obstacle"], report["found_no_win"]) == (None, True)
    assert "Use a 3 × 3 board" in report["suggestions"]


def test_a_changed_built_in_game_does_not_keep_its_name():
    designer = Designer(starting_points()["fifteens"])
    assert change(designer, pile_refuses="over")["title"] == "Our Fifteens"


@pytest.mark.parametrize(
    "fields",
    [{"rows": "7"}, {"rows": ""}, {"cards": []}, {"ways": []}, {"ways": 3}, {"title": None}],
)
def test_a_refused_change_keeps_the_last_rules(fields):
    designer = Designer()
    before = designer.rules
    assert change(designer, **fields)["problem"]
    assert designer.rules == before
    assert change(designer)["problem"] is None
