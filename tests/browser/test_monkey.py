"""A seeded child who taps anything, twice, goes Back, reloads, changes tabs and loses the link.

The views, the storage and the sessions are the real ones. Each page load has a new session, as
it has a new kernel.
"""

import json
import random
from collections import Counter

import pytest

from fifteens_widget import Game
from fifteens_widget.protocol import Visit
from fifteens_widget.table import TableSession
from fifteens_widget.teaching.lessons import LessonSession, load_lesson
from fifteens_widget.teaching.practice import PracticeSession
from tests import pupil
from tests.browser.keeping import stored
from tests.browser.playing import centre
from tests.harness import views

DEEDS = {"sense": 12, "tap": 4, "double": 4, "back": 1, "reload": 2, "other_tab": 2, "cut": 1}
UNMARKED = ("step", "play")
ROUNDS = 3
# Settling includes what another tab's write sets off, and the guard against second taps.
SETTLE = """async () => {
  for (let round = 0; round < 2; round++) {
    await new Promise((resolve) => setTimeout(resolve, 25));
    await settled();
  }
  for (const animation of document.getAnimations()) {
    if (animation.effect.getComputedTiming().endTime < Infinity) animation.finish();
  }
}"""


class Table:
    script, styles, query = "table/main.js", "table/styles/main.css", "?game=nines&deal=47"
    controls = "[data-card], [data-command=undo], [data-command=redo], [data-command=hint]"
    begin = staticmethod(TableSession.for_page)

    def sense(self, session):
        hint = session.game.hint()
        return [f'[data-card="{card.id}"]' for card in hint.cards] if hint else []

    def shown(self, session):
        return session.game.save()

    def work(self, session, kept):
        """No choice matters in Nines, so a move is only ever replaced by one as good."""
        assert [Game.load(each["save"]).moves for each in kept("game:")] in (
            [session.game.moves],
            [] if not session.game.moves else None,
        )
        results = [result["id"] for each in kept("results:") for result in each["recent"]]
        assert len(results) <= 1
        return set(results)

    def is_doubled(self, before, after, taps):
        return abs(len(Game.load(after).moves) - len(Game.load(before).moves)) > taps


class Lesson:
    script, styles, query = "lesson/main.js", "lesson/main.css", ""
    controls = ".ft-task button[data-do], .ft-task button[data-type], .ft-bar button"

    def begin(self, visit):
        return LessonSession(load_lesson(pupil.NOTEBOOKS / "01-pairs-to-nine.ipynb"), visit)

    def sense(self, session):
        return buttons_for(session.parts()["task"])

    def shown(self, session):
        return session.index, task_as_shown(session)

    def work(self, session, kept):
        return {at for at, step in enumerate(session.snapshot()["steps"]) if step["is_done"]}

    def is_doubled(self, before, after, taps):
        return abs(after[0] - before[0]) > taps


class Practice:
    script, styles, query = "practice/main.js", "practice/styles/main.css", ""
    controls = ".ft-task button[data-do], .ft-task button[data-type], [data-on]"

    def begin(self, visit):
        return PracticeSession(visit, rng=random.Random(1))

    def sense(self, session):
        if task := session.parts().get("task"):
            return buttons_for(task)
        return [".fp-summary button" if session.round else ".fp-tile[data-sends*=missing-part]"]

    def shown(self, session):
        """Less the task in hand: a digit typed while the link is down is rightly sent later."""

        def settled(data):
            return {name: data[name] for name in data.keys() - {"history", "stamp"}}

        return json.loads(session.progress.to_text(), object_hook=settled)

    def work(self, session, kept):
        games = [game for each in kept("practice") for game in each["games"]]
        skills = [(name, skill) for game in games for name, skill in game["skills"].items()]
        return {(name, star) for name, skill in skills for star in range(skill["stars"])}

    def is_doubled(self, before, after, taps):
        return taps == 0 and before != after


def task_as_shown(session):
    task = session.snapshot()["parts"]["task"]
    return [task[name] for name in ("prompt", "done", "groups", "pictures")]


def buttons_for(task):
    if task.task.done or task.task.kind in ("play", "duel"):
        return [".ft-bar .fu-button >> nth=-1"]
    buttons = []
    for command in pupil.right_commands(task):
        if command["do"] == "check" and "answer" in command:
            buttons += ["[data-type=erase]"] * 3 + [f'[data-type="{n}"]' for n in command["answer"]]
        is_tap = command["do"] == "tap"
        buttons.append(f'[data-key="{command["id"]}"]' if is_tap else f"[data-do={command['do']}]")
    return buttons


class Monkey:
    """Each deed returns how many taps it made."""

    def __init__(self, screen, context, seed):
        self.screen, self.chance, self.sessions, self.events = screen, random.Random(seed), {}, []
        self.tabs = [context.new_page(), context.new_page()]
        for tab in self.tabs:
            views.serve(tab, self._beginner(tab), screen.script, screen.styles, delay=0)
            tab.goto(f"http://localhost/{screen.query}")
            self.settle(tab)
        self.other_tab()

    def _beginner(self, tab):
        def begin(query):
            visit = Visit(query, is_whole=True, sink=self.events.append)
            self.sessions[tab] = self.screen.begin(visit)
            return self.sessions[tab]

        return begin

    @property
    def tab(self):
        return self.tabs[0]

    @property
    def session(self):
        return self.sessions[self.tab]

    def settle(self, tab):
        tab.wait_for_function("window.isOpen")
        tab.evaluate(SETTLE)

    def kept(self, start):
        texts = stored(self.tab).items()
        return [json.loads(text) for name, text in texts if name.startswith(f"fifteens:{start}")]

    def touch(self, buttons, times=1):
        if not buttons.count():
            return 0
        place = centre(buttons.nth(self.chance.randrange(buttons.count())))
        for _ in range(times):
            self.tab.mouse.click(*place)
        self.settle(self.tab)
        return times

    def sense(self):
        return sum(self.touch(self.tab.locator(each)) for each in self.screen.sense(self.session))

    def tap(self, times=1):
        return self.touch(self.tab.locator(self.screen.controls).filter(visible=True), times)

    def double(self):
        return self.tap(times=2)

    def back(self):
        self.tab.go_back()
        if self.tab.url == "about:blank":
            self.tab.go_forward()
        return 0

    def reload(self):
        self.tab.reload()
        return 0

    def other_tab(self):
        self.tabs.reverse()
        self.tab.bring_to_front()
        return 0

    def cut(self):
        self.tab.evaluate("window.isCut = true")
        self.tap()
        self.tab.locator(".fifteens[data-silent]").wait_for()
        self.tap()
        self.tab.evaluate("window.isCut = false")
        self.tab.locator(".fifteens:not([data-silent])").wait_for()
        return 0


@pytest.mark.parametrize("screen", [Table(), Lesson(), Practice()], ids=lambda x: type(x).__name__)
def test_no_work_is_lost_or_doubled(new_page, screen):
    monkey = Monkey(screen, new_page("laptop", reduced_motion="reduce").context, seed=15)
    deeds, work = list(Counter(DEEDS).elements()) * ROUNDS, set()
    monkey.chance.shuffle(deeds)
    for number, deed in enumerate(deeds):
        before, reported = screen.shown(monkey.session), len(monkey.events)
        taps = getattr(monkey, deed)()
        monkey.settle(monkey.tab)
        after, so_far = screen.shown(monkey.session), deeds[: number + 1]
        marked = [event for event in monkey.events[reported:] if event["type"] not in UNMARKED]
        assert len(marked) <= (taps if deed == "sense" else min(taps, 1)), so_far
        assert not screen.is_doubled(before, after, taps) or deed == "other_tab", so_far
        assert taps or deed == "other_tab" or after == before, so_far
        assert work <= (work := screen.work(monkey.session, monkey.kept)), so_far
    assert work
