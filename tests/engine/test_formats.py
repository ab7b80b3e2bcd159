import json
import re
from dataclasses import replace
from pathlib import Path

import pytest

from fifteens_widget import Game, Grid, OneOfEach, Rules, SameRank, Total, read_rules, write_rules
from fifteens_widget.engine import GAMES, RulesError, SaveError
from fifteens_widget.engine.formats import from_link, from_toml, to_link

SAMPLES = Path(__file__).parents[1] / "samples"
TWELVES = Rules(ranks=range(1, 10), layout=Grid(3, 3), direct=Total(12, size=2), pile=Total(12))
SHORT = 'total = 12\ncards = "1-9"\nboard = "3x3"\n'
EVERY_KEY = Rules(
    title="Zoë’s <b>game</b>",
    practises="Every key of version 1",
    ranks=[*range(1, 9), *range(10, 14)],
    decks=2,
    layout=Grid(3, 5, slots=13),
    refill="at once",
    pile_refuses="misfits",
    stays=[8],
    foundations=True,
    direct=[SameRank(2, [10]), Total(7, range(1, 8), size=(1, 2))],
    pile=[Total(12, range(2, 8), size=3, different=True, with_court=True), OneOfEach([1, 8])],
)


def test_version_1_is_read_for_ever():
    assert read_rules(SAMPLES / "rules-v1.toml") == EVERY_KEY
    assert from_link((SAMPLES / "rules-v1.link").read_text()) == EVERY_KEY
    game = Game.load((SAMPLES / "game-own-rules-v1.json").read_bytes())
    assert (game.rules, game.deal, len(game.moves), game.can_redo) == (TWELVES, 1, 4, True)


def test_ids_never_change():
    assert (EVERY_KEY.id, TWELVES.id) == ("own-e1e730dbb985", "own-c441da7b479e")


def test_a_written_file_is_the_frozen_sample(tmp_path):
    text = write_rules(EVERY_KEY, tmp_path / "game.toml")
    assert text == (SAMPLES / "rules-v1.toml").read_text(encoding="utf-8")
    assert read_rules(str(tmp_path / "game.toml")) == read_rules(text) == EVERY_KEY


@pytest.mark.parametrize("name", GAMES)
def test_a_built_in_game_written_out_is_still_that_game(name):
    assert read_rules(write_rules(GAMES[name])).id == name


def test_the_id_follows_the_play_and_not_the_title():
    fifteens = GAMES["fifteens"]
    changes = [
        {"title": "Mine"},
        {"pile_refuses": "over"},
        {"decks": 2},
        {"layout": Grid(2, 6)},
        {"layout": Grid(6, 2)},
        {"direct": ()},
    ]
    ids = {replace(fifteens, **change).id for change in changes}
    assert len(ids) == len(changes)
    assert not ids & GAMES.keys()
    assert replace(fifteens, title="Yours", pile=fifteens.pile[::-1]).id in ids


@pytest.mark.parametrize(
    "content",
    [
        SHORT,
        SHORT.upper(),
        SHORT.replace("\n", "\r\n").encode("utf-8-sig"),
        SHORT.replace("\n", "\r").encode("utf-16"),
        'total = 12\ncards = "1–9"\nboard = "3 × 3"'.encode("cp1252"),
        "\ufeffTotal = 12\nCards = “ace to 9”\nBoard = ‘3 by 3’ # small",
        "total: 12\ncards = 1-9 # no quotes\nboard = 3x3\nfoundations = False",
        'total = " 12 "\nranks = [1, 2, 3, "4..9"]\nlayout = "3X3"\nsize = "any"',
        'total = 12.0\ncards = "A 2 3 4 5 6 7 8 and 9"\nboard = "3x3"\nPile-Refuses = "Nothing"',
        'cards = "1-9"\nboard = "3x3"\npile = {total = 12}\n[Direct]\ntotal = 12\nsize = "two"',
    ],
)
def test_the_ways_people_write_one_game(content):
    assert from_toml(content) == TWELVES


def test_the_short_form_piles_three_cards_and_pairs_two():
    assert read_rules("total = 20\nsize = 3") == Rules(pile=Total(20, size=3))
    assert read_rules("total = 14\nsize = 2") == Rules(direct=Total(14, size=2))


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("totl = 12", "Did you mean “total”?"),
        ("[[piel]]\ntotal = 12", "Did you mean “pile”?"),
        ("[[pile]]\ntotal = 12\nsise = 2", "Did you mean “size”?"),
        ('total = 12\nrefill = "at onse"', "Did you mean “at once”?"),
        ('[[pile]]\ntotal = 12\nboard = "3x3"', "Move it above"),
        ('id = "fifteens"\ntotal = 12', "no key called “id”"),
        ("total = 12\nTotal = 13", "given twice"),
        ("total = 12\ntotal = 13", "Line 2"),
        ('total = 12\ntitle = "Cut sho', "Line 2"),
        ("", "do not say what may leave"),
        ("size = 3", "needs a total"),
        ("total = 51", "from 1 to 50"),
        ("total = 12.5", "not a whole number"),
        ("total = " + "9" * 5000, "total"),
        ("total = 40", "past the limit"),
        ('total = 12\nboard = "7x7"', "from 1 to 6"),
        ("total = 12\ndecks = 3", "from 1 to 2"),
        ('total = 12\ncards = "9-1"', "runs backwards"),
        ('total = 12\ncards = "1-21"', "“21” is not a rank"),
        ('total = 12\ncards = "J-K"\nwith_court = true', "no ranks that are in the deck"),
        (f'total = 12\ntitle = "{"x" * 61}"', "60 characters"),
        ('total = 12\ntitle = "\\u001b[2J"', "invisible character"),
        ("version = 2\nnew_key = 1", "newer release"),
        ("total = " + "[" * 5000, "nested too deeply"),
        ("#" * 20_001, "20,000 bytes"),
        (b"PK\x03\x04\0\0", "not a plain text file"),
    ],
    ids=lambda value: ascii(value)[:30],
)
def test_a_bad_file_is_told_why(content, message):
    with pytest.raises(RulesError) as caught:
        from_toml(content)
    assert message in str(caught.value)


def test_a_missing_file_is_named(tmp_path):
    with pytest.raises(RulesError, match=r"nothing\.toml cannot be read"):
        read_rules(tmp_path / "nothing.toml")


def test_a_link_is_short_and_survives_being_retyped():
    link = to_link(TWELVES)
    assert link.isalnum()
    assert len(link) < 60
    assert from_link(f" {link.upper()}.") == TWELVES


def test_a_cut_or_mistyped_link_never_gives_another_game():
    link = to_link(TWELVES)
    cut = [link[:end] for end in range(len(link))]
    mistyped = [link[:at] + "é" + link[at + 1 :] for at in range(len(link))]
    swapped = [link[:at] + "ab"[link[at] == "a"] + link[at + 1 :] for at in range(len(link) - 1)]
    for damaged in (*cut, *mistyped, *swapped):
        try:
            assert from_link(damaged) == TWELVES
        except RulesError as error:
            assert "damaged" in str(error)  # noqa: PT017 - a spare bit may change harmlessly.


@pytest.mark.parametrize(("link", "message"), [("2abc", "newer release"), ("1" * 2001, "2,000")])
def test_a_link_that_cannot_be_read_here(link, message):
    with pytest.raises(RulesError, match=message):
        from_link(link)


def test_a_save_with_damaged_rules_says_so():
    saved = json.loads(Game(TWELVES, 1).save())
    saved["rules"]["decks"] = 99
    with pytest.raises(SaveError, match=r"damaged.*number of decks"):
        Game.load(json.dumps(saved))


def test_the_examples_in_the_docs_work():
    page = (SAMPLES.parents[1] / "docs/own-games.md").read_text(encoding="utf-8")
    files = [from_toml(text) for text in re.findall(r"```toml\n(.*?)```", page, re.DOTALL)]
    names = {}
    exec(re.search(r"```python\n(.*?)```", page, re.DOTALL)[1], names)
    assert files[:2] == [names["twelves"], names["twenties"]]


@pytest.mark.parametrize(
    ("size", "meant"),
    [
        ('"2 or 4"', {2, 4}),
        ("[2, 4]", {2, 4}),
        ("2, 4", {2, 4}),
        ('"two and four"', {2, 4}),
        ('["2-3", 5]', {2, 3, 5}),
        ('"2, 3 or 4"', {2, 3, 4}),
        ('"2-4"', {2, 3, 4}),
        ('"2 to 4"', {2, 3, 4}),
    ],
)
@pytest.mark.parametrize("heading", ["", "[[pile]]\n"])
def test_a_size_means_just_what_it_says(heading, size, meant):
    rules = read_rules(f"{heading}total = 12\nsize = {size}")
    sets = [*rules.direct_sets.values(), *rules.pile_sets.values()]
    assert set(map(len, sets)) == meant
    assert read_rules(write_rules(rules)) == rules


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("total = 12\nsize = []", "Write a number of cards"),
        ("total = 12\nsize = 4-2", "from 4 to 16, not “2”"),
        ("total = 12\nsize = 2 or more", "“more” is not a whole number"),
        ("total = 12\ncards = [1, -9]", "“-9” is not a rank"),
        ('total = 12\nboard = "3x3 with 0 slots"', "at least one slot"),
        ('[[pile]]\none_of_each = "J J Q"', "names a jack twice"),
        ('total = "1²"', "not a whole number"),
    ],
)
def test_what_could_be_misread_is_refused_with_the_cause(text, cause):
    with pytest.raises(RulesError, match=cause):
        read_rules(text)


@pytest.mark.parametrize("zero", [0x660, 0x6F0, 0x966, 0xFF10])
def test_the_digits_of_any_script_are_read(zero):
    text = "total = 12\nsize = 2-3\ncards = 1-10\nboard = 3x4\ndecks = 2"
    digits = {ord("0") + digit: zero + digit for digit in range(10)}
    assert read_rules(text.translate(digits)) == read_rules(text)
    assert Game(deal=("9" * 19 + "8").translate(digits)).deal == 10**20 - 2
