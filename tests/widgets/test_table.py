import subprocess
import sys

import ipywidgets
import pytest
from traitlets import TraitError

from fifteens_widget import Card, FifteensError, Game, Rules, Table, Total


def test_python_moves_reach_the_table_and_its_observers():
    game = Game.from_cards("fifteens", "6H 9S")
    table, seen = Table(game), []
    ipywidgets.VBox([table])
    table.observe(lambda change: seen.append((change.new, len(table.moves))), "status")
    game.pair("6H", "9S")
    assert seen == [("won", 1)]
    assert table.snapshot["cleared"] == [["6H", "9S"]]


def test_another_game_can_be_put_on_the_table():
    old, new = Game(deal=1), Game("nines", 47)
    table = Table(old)
    table.game = new
    old.play("p1")
    assert (table.snapshot["deal"], table.snapshot["pile"]) == ("47", [])


def test_settings_go_both_ways():
    table = Table(face="numerals")
    table.four_colour = True
    table._receive(table, {"do": "set", "view": "v", "number": 1, "settings": {"guard": True}}, [])
    assert table.snapshot["settings"]["face"] == "numerals"
    assert table.snapshot["settings"]["four_colour"]
    assert table.guard


def test_a_closed_table_lets_go_of_its_game():
    table = Table(Game(deal=1))
    table.close()
    table.close()
    table.game.play("p1")
    assert table.snapshot["pile"] == []


def test_shows_a_picture_and_steady_text_where_widgets_do_not_run():
    first, second = (Table(Game(deal=1))._repr_mimebundle_()[0] for _ in range(2))
    assert first["text/plain"] == second["text/plain"] == repr(Game(deal=1))
    assert first["image/svg+xml"] == second["image/svg+xml"]


def test_each_table_of_a_notebook_has_its_own_language():
    tables = [Table("nines", lang=lang) for lang in ("FR", "ar", None)]
    assert [table.catalogue["tag"] for table in tables] == ["fr", "ar", "en"]
    assert len({table.snapshot["rules"]["title"] for table in tables}) == 3


@pytest.mark.parametrize(
    "options", [{"game": "snap"}, {"face": "big"}, {"controls": "some"}, {"lang": "elvish"}]
)
def test_a_bad_option_is_named(options):
    with pytest.raises(FifteensError, match=next(iter(options.values()))):
        Table(**options)


def test_importing_the_package_loads_no_widgets():
    program = "import sys, fifteens_widget.table; print('ipywidgets' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", program], text=True) == "False\n"


def test_the_page_reports_a_finished_game_but_not_a_dead_pile(monkeypatch):
    events = []
    monkeypatch.setattr("fifteens_widget.protocol.events._default_sink", events.append)
    table = Table.page()
    table.game = Game.from_cards("fifteens", "8H 7S 9C 6D")
    for move in ("p0", "p2"):
        table.game.play(move)
    table.game.restart()
    for move in ("0+1", "2+3"):
        table.game.play(move)
    assert events == [{"type": "game", "game": "fifteens", "deal": None, "won": True}]


def test_a_deal_can_be_named_and_no_option_is_dropped_in_silence():
    table = Table("nines", deal=47, layout={"width": "600px"})
    assert (table.game.rules.id, table.game.deal, table.layout.width) == ("nines", 47, "600px")
    with pytest.raises(TypeError, match="no option called 'four_color'"):
        Table(four_color=True)
    with pytest.raises(TypeError, match="not both"):
        Table(Game(), deal=47)


def test_a_dropdown_and_a_number_box_drive_the_table():
    table = Table(deal=47)
    names, number = ipywidgets.Dropdown(options=["fifteens", "nines"]), ipywidgets.IntText(47)
    ipywidgets.dlink((names, "value"), (table, "game"))
    ipywidgets.link((number, "value"), (table, "deal"))
    assert table.game.deal == 47
    names.value = "nines"
    assert (table.snapshot["rules"]["id"], number.value) == ("nines", table.game.deal)
    number.value = 5
    assert table.game.save() == Game("nines", 5).save()


def test_game_and_deal_take_what_the_arguments_take():
    table = Table(Game.from_cards("nines", "4H 5S"))
    assert table.deal is None
    table.deal = " #31,999 "
    assert (table.game.rules.id, table.deal, table.snapshot["deal"]) == ("nines", 31999, "31999")
    table.game = rules = Rules(direct=Total(12, size=2))
    table.deal = None
    assert (table.game.rules, table.deal) == (rules, table.game.deal)
    table.game = None
    assert table.game.rules.id == "fifteens"


@pytest.mark.parametrize(("name", "value"), [("game", "snap"), ("game", 47), ("deal", 0)])
def test_a_bad_assignment_changes_nothing(name, value):
    table = Table(game := Game(deal=1))
    with pytest.raises(FifteensError):
        setattr(table, name, value)
    assert (table.game, table.deal) == (game, 1)


def test_the_pile_can_be_observed_but_not_set():
    table, seen = Table(deal=1), []
    table.observe(lambda change: seen.append(change.new), "pile")
    table.game.to_pile("7H")
    table.game.undo()
    assert seen == [(Card(7, "H"),), ()]
    with pytest.raises(TraitError, match="read-only"):
        table.pile = ()
