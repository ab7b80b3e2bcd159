import json

import pytest

from fifteens_widget import FifteensError, Rules, Total
from fifteens_widget.protocol import Address, NotSavedError, Visit
from tests.harness import pseudo
from tests.protocol.tally import Tally


def add(value, **more):
    return {"do": "add", "number_added": value, **more}


def stored(*numbers):
    return {"do": "stored", "documents": {"tally": json.dumps({"numbers": numbers})}}


def to_write(snapshot):
    text = snapshot["documents"]["tally"]["text"]
    return text and json.loads(text)["numbers"]


def test_a_repeat_is_carried_out_once_and_each_view_counts_for_itself():
    tally = Tally()
    for view in "aab":
        snapshot = tally.handle(add(1, view=view, number=1))
    assert (snapshot["presses"], snapshot["handled"]) == (2, {"a": 1, "b": 1})


def test_a_command_for_what_has_gone_is_dropped_but_acknowledged():
    tally = Tally()
    key = tally.key
    tally.handle({"do": "renew", "key": -1})
    snapshot = tally.handle(add(1, key=key, view="a", number=1))
    assert (snapshot["presses"], snapshot["problem"], snapshot["handled"]) == (0, None, {"a": 1})


@pytest.mark.parametrize(
    "command",
    [None, [], {}, {"do": "x"}, {"do": "add"}, add("1"), add(True), add(1, note=2), add(1, to="a")],
    ids=str,
)
def test_a_malformed_command_is_refused_and_changes_nothing(command):
    snapshot = Tally().handle(command)
    assert (snapshot["presses"], "not understood" in snapshot["problem"]) == (0, True)


def test_a_refusal_lasts_until_the_next_command():
    tally = Tally()
    assert [tally.handle(add(n))["problem"] for n in (-1, 1)] == ["Too small.", None]


def test_a_part_shares_the_link_and_watchers_hear_once():
    inner, heard = Tally(), []
    whole = Tally(inner=inner)
    inner.watch(whole.changed)
    whole.watch(lambda: heard.append(whole.snapshot()))
    whole.receive(add(7, to=["inner"], key=inner.key, view="a", number=3, note="hello"))
    (snapshot,) = heard
    assert (snapshot["numbers"], snapshot["parts"]["inner"]["numbers"]) == ([], [7])
    assert snapshot["answer"] == {"view": "a", "number": 3, "value": "hello"}
    assert whole.handle(add(8, to=["gone"]))["problem"] is None


def test_nothing_is_written_until_the_browser_has_spoken_and_then_only_news():
    tally = Tally()
    assert to_write(tally.handle(add(1))) is None
    assert to_write(tally.handle(stored(2))) == [1, 2]
    assert to_write(tally.handle(stored(1, 2, 3))) is None
    assert to_write(tally.handle(add(4))) == [1, 2, 3, 4]


def test_a_snapshot_is_in_the_visitors_language():
    problem = Tally(Visit(f"lang={pseudo.TAG}")).handle(None)["problem"]
    assert problem
    assert pseudo.english_in(problem) == []


def test_a_failing_sink_is_one_clear_error():
    with pytest.raises(NotSavedError, match="not saved"):
        Visit(sink=lambda event: 1 / 0).report({"type": "step"})


def test_an_address_is_read_as_typed_and_keeps_what_is_not_ours():
    address = Address.parse("?Game=Nines&token=a%26b&Four-Colour=ON&show_sum=0&face=Numerals")
    assert address.named_rules().id == "nines"
    assert address.settings() == {"face": "numerals", "four_colour": True, "show_sum": False}
    assert Address.parse(address.query()) == address
    assert address.others == (("token", "a&b"),)


def test_an_address_names_any_rules():
    rules = Rules(ranks=range(1, 10), pile=Total(12))
    assert Address.parse(Address(game="nines").playing(rules).query()).named_rules() == rules


@pytest.mark.parametrize(("query", "cause"), [("guard=maybe", "1 or 0"), ("a" * 4001, "4,000")])
def test_a_bad_address_names_its_fault(query, cause):
    with pytest.raises(FifteensError, match=cause):
        Address.parse(query).settings()


def test_links_keep_the_language_and_nothing_else():
    visit = Visit(f"deal=1&token=x&lang={pseudo.TAG}")
    assert visit.href("course.ipynb#top") == f"course.ipynb?lang={pseudo.TAG}#top"
    assert Visit("lang=xx").href("play.ipynb", Address(deal="2")) == "play.ipynb?deal=2"
