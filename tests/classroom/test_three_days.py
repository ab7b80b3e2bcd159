"""Children keep their own work, on shared tablets, in real browsers."""

import csv
import hashlib
import io
import json
import re
from contextlib import closing

import pypdfium2
import pytest
from playwright.sync_api import expect

from fifteens_widget import Game
from fifteens_widget.classroom.access import HOLDER_COOKIE
from fifteens_widget.classroom.records import database, kept_documents, signing_in
from fifteens_widget.classroom.records.register import Records
from fifteens_widget.cli import main
from tests.browser.keeping import play_on
from tests.browser.playing import expect_position
from tests.classroom.test_records import sample
from tests.harness import ROOT, axe_violations, pseudo, wait_until
from tests.harness.classroom import classroom

SERVER_GONE = ["ERR_CONNECTION|ERR_SOCKET|ERR_EMPTY_RESPONSE|WebSocket|status of 40[34]"]
LESSON, GAME = "short-lesson.ipynb", "play.ipynb?game=nines&deal=47"


@pytest.fixture
def path(tmp_path):
    return tmp_path / "1.sqlite"


@pytest.fixture
def start(class_notebooks, path):
    return lambda *more: classroom(path, "--notebooks", class_notebooks, "--seats", "2", *more)


def pass_of(path, name):
    with closing(Records(path)) as records:
        everyone = (
            each for group in records.classes() for each in signing_in.passes(records, group)
        )
        return next(each for each in everyone if each.pupil.name == name)


def tap_pictures(tablet, pictures):
    for picture in pictures:
        tablet.get_by_role("button", name=picture, exact=True).click()
    tablet.get_by_role("button", name="Join").click()


def sees_her_name(tablet, name):
    expect(tablet.locator(".fk-badge")).to_contain_text(f"You are {name}.")


def answer(tablet, text):
    tablet.get_by_label("Your answer").fill(text)
    tablet.get_by_role("button", name="Check").click()


def is_done(tablet):
    return tablet.get_by_role("button", name=re.compile(r"^Step \d.*, done"))


def wait_for_the_records(*tablets):
    for tablet in tablets:
        tablet.wait_for_function("fifteensSatchel.keys().length > 0")
        tablet.wait_for_function("!Object.keys(localStorage).some((key) => key.includes('@'))")


def answers(teacher):
    rows = csv.DictReader(io.StringIO(teacher.get("/teacher/answers.csv").body.decode("utf-8-sig")))
    return [(row["Pupil"], row["Answer"]) for row in rows]


def test_two_classes_over_three_days(start, path, new_page, tmp_path):
    (tmp_path / "ash.csv").write_text("Surname;Forename\nTwombly;Cy")
    main(["roster", str(tmp_path / "ash.csv"), "--name", "Ash", "--records", str(path)])
    red, blue, desk = (new_page(each, allow=SERVER_GONE) for each in ("tablet", "phone", "laptop"))

    with start("--name", "Oak") as monday:
        desk.goto(monday.teacher_url)
        desk.locator("button[data-tab=pupils]").click()
        desk.get_by_label("Paste a class list").fill("Ada Byron\nBen Okri")
        desk.get_by_role("button", name="Show the names").click()
        desk.get_by_role("button", name="Add these pupils").click()
        desk.get_by_role("button", name="Ada", exact=True).click()
        assert axe_violations(desk) == []
        with desk.expect_download() as printing:
            desk.get_by_role("link", name="Print the card").click()
        sheet = pypdfium2.PdfDocument(printing.value.path())[0].render(scale=2).to_pil()
        sheet.rotate(7).save(photo := tmp_path / "card.jpg")
        desk.close()
        ada, ben, cy = (pass_of(path, name) for name in ("Ada", "Ben", "Cy"))

        red.goto(f"{monday.url}join?card={ada.card}&next=/{LESSON}")
        answer(red, "6")
        expect(is_done(red)).to_have_count(1)
        blue.goto(monday.url + GAME)
        blue.get_by_label("Class code").fill(monday.code)
        blue.get_by_role("button", name="Find my name").click()
        blue.get_by_role("link", name="Ben").click()
        tap_pictures(blue, ben.pictures[::-1])
        expect(blue.get_by_role("alert")).to_contain_text("not your pictures")
        assert axe_violations(blue) == []
        tap_pictures(blue, ben.pictures)
        play_on(blue, game := Game("nines", 47), 1)
        blue.wait_for_function("fifteensSatchel.keys().some((key) => key.includes('results:'))")
        wait_for_the_records(red, blue)

        teacher = monday.teacher()
        teacher.do("open-class", "records", name="Ash")
        expect(red.get_by_role("banner")).to_have_text("Ash")
        red.get_by_label("Class code").fill(teacher.view()["code"])
        red.get_by_label("First name or nickname").fill("cy")
        red.get_by_role("button", name="Join").click()
        red.get_by_role("link", name="Yes, I am Cy").click()
        tap_pictures(red, cy.pictures)
        answer(red, "24")
        expect(red.get_by_text("smaller than 15").first).to_be_visible()
        expect(is_done(red)).to_have_count(0)
        for process in [monday.server.process, *monday.server.process.children(recursive=True)]:
            process.kill()

    with start("--name", "Oak") as tuesday:
        elsewhere = tuesday.url.replace("127.0.0.1", "localhost")
        blue.goto(elsewhere + LESSON)
        blue.locator("input[type=file]").set_input_files(photo)
        sees_her_name(blue, "Ada")
        expect(is_done(blue)).to_have_count(1)
        blue.get_by_role("button", name="Next").click()
        answer(blue, "15")
        expect(is_done(blue)).to_have_count(2)
        red.goto(f"{elsewhere}join?code={tuesday.code}&pupil={ben.pupil.key}&next=/play.ipynb")
        tap_pictures(red, ben.pictures)
        expect_position(red, game)
        assert not any("lesson" in key for key in red.evaluate("fifteensSatchel.keys()"))
        wait_for_the_records(red, blue)
        blue.close()
        red.goto("about:blank")

    with start("--name", "Ash", "--port", str(monday.port)) as wednesday:
        holder = {"name": HOLDER_COOKIE, "value": f"{cy.pupil.key}.0", "url": monday.url}
        red.context.add_cookies([holder])  # As it is after a night.
        red.goto(monday.url + LESSON)
        red.get_by_role("link", name="Carry on as Cy").click()
        answer(red, "6")
        expect(is_done(red)).to_have_count(1)
        teacher = wednesday.teacher()
        assert answers(teacher) == [("Cy", "24"), ("Cy", "6")]
        teacher.do("open-class", "records", name="Oak")
        red.get_by_role("link", name="Carry on as Ada").click()
        expect(is_done(red)).to_have_count(2)
        assert answers(teacher) == [("Ada", "6"), ("Ada", "15")]
        red.get_by_role("button", name="Language").click()
        red.get_by_role("dialog").locator(f"button[lang='{pseudo.TAG}']").click()
        wait_until(lambda: pass_of(path, "Ada").pupil.lang == pseudo.TAG, "her language to be kept")
        red.close()


def test_what_released_browsers_hold_is_taken_in_and_merged(start, path, new_page):
    released = json.loads((ROOT / "tests/samples/progress-v1.json").read_bytes())["documents"]
    stars = json.loads((ROOT / "tests/samples/practice-v1.json").read_bytes())
    results = released["results:nines"]
    another = results["recent"][0] | {"id": "on-the-other-tablet"}
    holdings = [
        released | {"practice": stars | {"games": stars["games"][:1]}},
        {
            "practice": stars | {"games": stars["games"][1:]},
            "results:nines": results | {"recent": [another]},
        },
    ]
    hashes = [hashlib.sha256(token).hexdigest() for token in (b"cookie-0", b"cookie-1")]
    with database.transaction(sample(path.parent, 1)) as old:
        old.executemany(
            "UPDATE pupils SET token_hash = ? WHERE id = ?", zip(hashes, (1, 2), strict=True)
        )

    def kept():
        with closing(Records(path)) as records:
            return [
                (each["name"], json.loads(each["text"]))
                for each in kept_documents.documents_of(records, 1)
            ]

    with start() as room:

        def comes_back(number):
            items = [
                {"name": f"fifteens@{hashes[number][:12]}:{name}", "value": json.dumps(document)}
                for name, document in holdings[number].items()
            ]
            state = {"cookies": [], "origins": [{"origin": room.url[:-1], "localStorage": items}]}
            tablet = new_page("tablet", storage_state=state)
            cookie = {"name": "fifteens-pupil-1", "value": f"cookie-{number}", "url": room.url}
            tablet.context.add_cookies([cookie])
            return tablet

        first = comes_back(0)
        first.goto(room.url + "counter.ipynb")
        wait_for_the_records(first)
        first.close()
        assert dict(kept()) == holdings[0]
        room.teacher().do("merge", "pupils", pupil=2, into=1)
        second = comes_back(1)
        second.goto(room.url + "practice.ipynb")
        sees_her_name(second, "Zoë")
        wait_until(lambda: dict(kept())["practice"]["version"] > 1, "the stars to be merged")
        wait_for_the_records(second)
        second.close()
    assert sorted(name for name, _ in kept()) == sorted(holdings[0])
    assert {game["id"] for game in dict(kept())["practice"]["games"]} == {"fifteens", "nines"}
    assert dict(kept())["results:nines"]["recent"] == [*results["recent"], another]
