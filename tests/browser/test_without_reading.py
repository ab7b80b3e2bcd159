"""Read-aloud, the pointing hand and the language menu, over a real session."""

import re

from playwright.sync_api import expect

from fifteens_widget.protocol import Reader, Visit
from fifteens_widget.teaching.lessons import LessonSession, Plan
from fifteens_widget.teaching.practice import PracticeSession
from tests.harness import ROOT, pseudo, views
from tests.site.answering import answer_and_go_on

VOICES = """
  window.spoken = [];
  window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
  speechSynthesis.getVoices = () => [["Albert", "en-US"], ["Anna", "de-DE"], ["Kate", "en-GB"]]
    .map(([name, lang]) => ({ name, lang, voiceURI: name, localService: true }));
  speechSynthesis.speak = (said) => { spoken.push([said.voice.name, said.text]); said.onstart(); };
"""


def open_lesson(page, **reader):
    def session_for(query):
        plan = Plan("Sums")
        plan.task("missing-part", fact=(9, 6))
        return LessonSession(plan, Visit(query, is_whole=True, reader=Reader(**reader)))

    page.add_init_script(VOICES)
    views.serve(page, session_for, "lesson/main.js", "lesson/main.css", delay=0)
    page.goto("http://localhost/")
    return page.locator(".ft-answer")


def test_a_task_is_read_and_shown_once_and_survives_a_change_of_language(page):
    answer = open_lesson(page, read_aloud=True)
    switch, hand = page.locator(".fu-read-aloud"), page.locator(".fu-hand svg")
    expect(hand).to_be_visible()
    assert page.evaluate("spoken")[0] == [
        "Kate",
        "They make 15. What is the hidden number? 9 plus what equals 15",
    ]
    page.get_by_role("button", name="1", exact=True).click()

    page.get_by_role("button", name="Language").click()
    expect(page.get_by_role("dialog")).to_contain_text("not reviewed by native speakers")
    page.locator(f"button[lang={pseudo.TAG}]").click()
    expect(page.locator("html")).to_have_attribute("lang", pseudo.TAG)
    expect(answer).to_have_value("1")
    expect(page).to_have_title(re.compile("Sums"))
    expect(page.locator(".fu-notice")).to_contain_text(pseudo.translation("has no voice"))
    assert {voice for voice, _ in page.evaluate("spoken")} == {"Kate"}

    switch.click()
    page.reload()
    expect(answer).to_have_attribute("aria-label", pseudo.translation("Your answer"))
    expect(switch).to_have_attribute("aria-pressed", "false")
    page.goto("http://localhost/?lang=en&read_aloud=1")
    expect(answer).to_have_attribute("aria-label", "Your answer")
    expect(switch).to_have_attribute("aria-pressed", "true")


def test_choices_that_were_kept_are_followed(page):
    kept = (ROOT / "tests/samples/choices-v1.json").read_text()
    page.add_init_script(f"localStorage['fifteens-choices'] = JSON.stringify({kept})")
    page.clock.install()
    answer = open_lesson(page)
    expect(answer).to_have_attribute("aria-label", pseudo.translation("Your answer"))
    expect(page.locator(".fu-read-aloud")).to_have_attribute("aria-pressed", "true")
    page.clock.run_for(1000)
    expect(page.locator(".fu-hand")).to_have_count(0)


def test_practice_names_a_skill_and_reads_how_the_round_went(page):
    def session_for(query):
        return PracticeSession(Visit(query, is_whole=True))

    page.add_init_script(VOICES)
    views.serve(page, session_for, "practice/main.js", "practice/styles/main.css", delay=0)
    page.goto("http://localhost/")
    page.get_by_role("button", name="Read aloud").click()
    page.get_by_role("button", name="Find the hidden part").click()
    assert "Find the hidden part" in [text for _, text in page.evaluate("spoken")]
    answer_and_go_on(page, 6)
    expect(page.locator(".fp-summary")).to_be_visible()
    assert page.evaluate("spoken")[-1][1].startswith("Round finished. Brilliant! 6 of 6 right")
