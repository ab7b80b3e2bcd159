"""Our catalogues are whole, and a teacher can correct one or add her own."""

import pytest

from fifteens_widget.cli import main
from fifteens_widget.protocol import Reader, Visit
from fifteens_widget.text import language, listed, phrase, phrase_for, read_number, said, speaking
from fifteens_widget.text import languages as all_languages
from fifteens_widget.text.compiling import read_catalogue
from fifteens_widget.text.languages import LOCALES, LOCALES_VARIABLE, look_again
from fifteens_widget.text.phrases import shown
from fifteens_widget.text.upkeep import faults, missing

HEADER = 'msgid ""\nmsgstr "Content-Type: text/plain; charset=utf-8\\nLanguage: {}\\n"\n\n'


@pytest.fixture
def write(tmp_path, monkeypatch):
    monkeypatch.setenv(LOCALES_VARIABLE, str(tmp_path))

    def write(tag, translations):
        entries = (
            f'msgctxt "{context}"\n' * bool(context) + f'msgid "{name}"\nmsgstr "{text}"\n\n'
            for key, text in translations.items()
            for context, _, name in [key.rpartition("|")]
        )
        (path := tmp_path / f"{tag}.po").write_text(HEADER.format(tag) + "".join(entries), "utf-8")
        look_again()
        return path

    return write


@pytest.mark.slow
def test_each_of_our_catalogues_has_every_message_and_no_fault():
    """`python -m tools.catalogues` brings them into step with the source."""
    catalogues = {path.stem: read_catalogue(path) for path in LOCALES.glob("*.po")}
    found = {
        tag: [*(f"missing: {message.id}" for message in missing(each)), *faults(each)]
        for tag, each in catalogues.items()
    }
    assert found == {"ar": [], "es": [], "fr": [], "uk": []}


def test_a_stale_message_and_a_mismatched_placeholder_are_faults(write):
    path = write("pl", {"Gone for good": "x", "Start with {card}.": "{karta} {card:acc} ٣"})
    found = " ".join(faults(read_catalogue(path)))
    for fault in ("no longer used", "has {karta}", "the form “acc”", "digits other"):
        assert fault in found


@pytest.mark.slow
def test_a_teacher_adds_a_language_and_a_slip_in_it_is_named(write, tmp_path, capsys):
    assert not main(["language", "PL"])
    assert "Messages still in English" in capsys.readouterr().out
    path = tmp_path / "pl.po"
    text = path.read_text("utf-8").replace('"Close"\nmsgstr ""', '"Close"\nmsgstr "Zamknij"')
    path.write_text(text, "utf-8-sig")
    look_again()
    assert language("pl").views["messages"] == {"Close": ["Zamknij"]}
    assert language("pl").views["plurals"][1:6] == [0, 1, 1, 1, 2]

    path.write_text(f"{text}\noops\n", "utf-8")
    look_again()
    assert main(["language", "pl"])
    assert "oops" in capsys.readouterr().err
    assert phrase("Close").say(language("pl")) == "Close"


@pytest.mark.parametrize("encoding", ["utf-16", "cp1252"])
def test_a_catalogue_is_read_as_notepad_saves_it(write, encoding):
    path = write("de", {"Close": "Schließen"})
    path.write_text(path.read_text("utf-8"), encoding, newline="\r\n")
    assert read_catalogue(path)["Close"].string == "Schließen"


def test_the_address_outranks_her_choice_the_class_and_the_browser(write):
    for tag in ("de", "it", "nl", "pl"):
        write(tag, {})
    assert {"de", "it", "nl", "pl"} < set(all_languages())
    reader = Reader(own="it", group="nl", browser="xx,pl-PL;q=0.9,en;q=0.8")
    assert Visit("lang=de", reader=reader).language.tag == "de"
    assert Visit("lang=en", reader=reader).href("play") == "play?lang=en"
    assert Visit("lang=xx", reader=reader).language.tag == "it"
    assert Visit(reader=reader).href("play") == "play"
    assert Reader(group="nl", browser="pl").language(None).tag == "nl"
    assert Reader(browser=reader.browser).language(None).tag == "pl"


def test_a_grammatical_form_passes_through_a_list(write):
    write("be", {"Take {cards}.": "{cards:acc}!", "rank|queen": "dama|acc=damu"})
    queen = phrase_for("rank", "queen")
    with speaking(language("be")):
        assert said(phrase("Take {cards}.", cards=listed([queen, 7]))) == "damu and 7!"
        assert said(queen) == "dama"


def test_right_to_left_a_sum_and_a_name_are_each_kept_whole(write):
    write("he", {})
    sentence = phrase("{name}: {sum} = {total}.", name="Zoë 2", sum="7 + □", total=15)
    with speaking(language("he")):
        assert shown(sentence) == "\u2068Zoë 2\u2069: \u20667 + □ = 15\u2069."
        assert shown("2-3, 2026-12-01") == "\u20662-3\u2069, \u20662026-12-01\u2069"


def test_a_number_is_read_in_the_words_and_marks_of_the_page(write):
    words = {
        "typed numbers|twenty, thirty, forty, fifty, sixty, seventy, eighty, ninety": "zwanzig",
        "typed numbers|and": "und",
        "typed numbers|zero/nought/none, one, two, three, four, five, six, seven, eight, nine, "
        "ten, eleven, twelve, thirteen, fourteen, fifteen, sixteen, seventeen, eighteen, "
        "nineteen": "null, eins/ein, zwei, drei, vier, fünf",
        "number|{whole}.{fraction}": "{whole},{fraction}",
    }
    write("de", words)
    typed = ("Funf", "einundzwanzig", "six", "1.326", "1 326", "2,5", "2.5", "sechs")
    read = [read_number(each, language("de")) for each in typed]
    assert read == [5, 21, 6, 1326, 1326, 2.5, 2.5, None]
