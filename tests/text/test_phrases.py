import copy
import pickle

import pytest
from babel.messages import Catalog, pofile

from fifteens_widget import FifteensError
from fifteens_widget.text import (
    ENGLISH,
    capitalised,
    joined,
    language,
    languages,
    listed,
    looked_up,
    number,
    percent,
    phrase,
    phrase_for,
    plural,
    said,
    speaking,
    translated,
)
from fifteens_widget.text.languages import LOCALES_VARIABLE

CARDS = ("{count} card", "{count} cards")


@pytest.fixture
def belarusian(tmp_path, monkeypatch):
    catalogue = Catalog(locale="be")
    catalogue.add("ace", "туз")
    catalogue.add("Take the {card}.", "{card}: вазьмі.")
    catalogue.add("Play", "Гуляць", context="place", locations=[("frontend/ui/header.js", 1)])
    catalogue.add("{first} and {last}", "{first} ды {last}", context="list")
    catalogue.add("{whole}.{fraction}", "{whole},{fraction}", context="number")
    catalogue.add("{thousands},{rest}", "{thousands} {rest}", context="number")
    catalogue.add(CARDS, ("{count} карта", "{count} карты", "{count} карт"))
    catalogue.add("Nosy {card}", "{card.__class__} {other}")
    with (tmp_path / "be.po").open("wb") as file:
        pofile.write_po(file, catalogue)
    monkeypatch.setenv(LOCALES_VARIABLE, str(tmp_path))
    with speaking(language("be")):
        yield language("be")


def test_a_sentence_is_english_to_python_and_translated_for_its_reader(belarusian):
    sentence = capitalised(phrase("Take the {card}.", card=phrase("ace")))
    assert (sentence, said(sentence)) == ("Take the ace.", "Туз: вазьмі.")


@pytest.mark.parametrize(
    ("count", "english", "expected"),
    [(1, "1 card", "1 карта"), (3, "3 cards", "3 карты"), (1011, "1,011 cards", "1 011 карт")],
)
def test_plurals_follow_the_language(belarusian, count, english, expected):
    assert (plural(*CARDS, count), said(plural(*CARDS, count))) == (english, expected)


def test_lists_and_numbers_follow_the_language(belarusian):
    text = joined([listed([4, 5, phrase("ace")]), "", number(1234.5, 1), percent(0.5)], "; ")
    assert text == "4, 5 and ace; 1,234.5; 50%"
    assert said(text) == "4, 5 ды туз; 1 234,5; 50%"


def test_a_context_keeps_two_meanings_apart(belarusian):
    assert (said(phrase_for("place", "Play")), said(phrase("Play"))) == ("Гуляць", "Play")


def test_an_authors_words_are_never_treated_as_a_template(belarusian):
    assert [said(looked_up(text)) for text in ("ace", "{x} 100%", "")] == ["туз", "{x} 100%", ""]
    assert said(phrase("Take the {card}.", card="{card}")) == "{card}: вазьмі."


def test_a_catalogue_cannot_reach_into_a_value(belarusian):
    assert said(phrase("Nosy {card}", card=1)) == "{card.__class__} {other}"


def test_text_survives_an_error_a_copy_and_nested_data(belarusian):
    data = copy.deepcopy({"why": (FifteensError(phrase("ace")).text, 1, None)})
    assert translated(data) == {"why": ["туз", 1, None]}
    assert pickle.loads(pickle.dumps(phrase("ace"))) == "ace"


def test_the_views_get_only_their_own_messages(belarusian):
    assert belarusian.views["messages"] == {"place\x04Play": ["Гуляць"]}
    assert [belarusian.views["plurals"][count] for count in (1, 2, 5, 111, 121)] == [0, 1, 2, 2, 0]


def test_a_tag_is_read_as_people_type_it(belarusian):
    assert languages()[0] == "en"
    assert "be" in languages()
    assert {language(tag) for tag in ("be", " BE ", "be_BY", "be-by")} == {belarusian}
    assert {language(tag) for tag in (None, "", "en-GB", "xx", "../be")} == {ENGLISH}
