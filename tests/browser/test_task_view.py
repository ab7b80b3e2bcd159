"""The view of a task, joined straight to its session."""

import pytest
from playwright.sync_api import expect

from fifteens_widget.protocol import Visit
from fifteens_widget.teaching import SKILLS, TaskSession, make_task
from fifteens_widget.teaching.lessons.lesson_session import LessonSession
from fifteens_widget.teaching.lessons.plan import Plan
from tests import pupil
from tests.harness import axe_violations, pseudo, views

UPRIGHT, SIDEWAYS = {"width": 390, "height": 720}, {"width": 844, "height": 390}

# Whatever is off the screen, under something else, or too small to tap or to read.
_OUT_OF_VIEW = """async () => {
  for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
  const found = [];
  const parts = ".ft-prompt, .ft-note, .ft-panel, .ft-found li, .ft-task :is(button, input, a)";
  for (const part of document.querySelectorAll(parts)) {
    const { left, right, top, bottom, width, height } = part.getBoundingClientRect();
    const points = [top + 4, bottom - 4].map((y) => [(left + right) / 2, y])
      .concat([left + 4, right - 4].map((x) => [x, (top + bottom) / 2]));
    const name = `${part.className} ${part.textContent.slice(0, 30)}`;
    if (!points.every(([x, y]) => part.contains(document.elementFromPoint(x, y)))) {
      found.push(`hidden: ${name}`);
    }
    if (part.matches("button") && Math.min(width, height) < 43.5) found.push(`small: ${name}`);
  }
  const scale = document.querySelector(".ft-pictures").style.getPropertyValue("--ft-scale");
  if (document.querySelector(".ft-panel") && scale < 0.3) found.push(`pictures at ${scale}`);
  return found;
}"""


def show(page, task, *, delay=0):
    session = task
    if not isinstance(task, TaskSession):
        session = TaskSession(task, visit=Visit(is_whole=True))
    views.show(page, session, "task/main.js", "task/main.css", delay=delay)
    return session


def lesson_of_every_skill(page, query="", level=3):
    plan = Plan("Pairs to nine", locked=False)
    for skill in SKILLS:
        plan.task(skill, level, seed=2)
    lesson = LessonSession(plan, Visit(query, is_whole=True))
    views.show(page, lesson, "lesson/main.js", "lesson/main.css")
    views.settle(page)
    return lesson


def moments(lesson):
    """Bring each task to its question, a mistake, two rungs of help and its end, in turn."""
    for index, skill in enumerate(SKILLS):
        lesson.open(index)
        session = lesson.parts()["task"]
        yield skill, "asked"
        if wrong := pupil.wrong_commands(session):
            for command in wrong:
                session.receive(command)
            yield skill, "wrong"
        for moment in ("look", "worked"):
            session.receive(pupil.HELP)
            session.receive(pupil.HELP)
            yield skill, moment
        for command in pupil.right_commands(session):
            session.receive(command)
        if not session.task.done:
            yield skill, "half way"
        pupil.finish(session)
        yield skill, "done"


@pytest.mark.parametrize("size", [UPRIGHT, SIDEWAYS], ids=["upright", "sideways"])
@pytest.mark.parametrize("query", ["", f"lang={pseudo.TAG}"], ids=["English", "pseudo"])
def test_on_a_phone_all_of_every_task_is_in_view_together(new_page, size, query):
    page = new_page(viewport=size, reduced_motion="reduce")
    lesson, faults = lesson_of_every_skill(page, query), []
    for moment in moments(lesson):
        if not query and moment[1] not in ("asked", "wrong", "worked"):
            continue  # English is shorter, so only its fullest screens are tried again.
        views.publish(page, lesson)
        found = page.evaluate(_OUT_OF_VIEW) + (pseudo.faults(page) if query else [])
        faults += [f"{moment}: {fault}" for fault in found]
    assert faults == []


def test_a_short_label_among_long_ones_keeps_a_finger_of_room(new_page):
    page = new_page(viewport=UPRIGHT, reduced_motion="reduce")
    lesson = lesson_of_every_skill(page, "lang=uk", level=2)
    lesson.open(list(SKILLS).index("endgame"))
    views.publish(page, lesson)
    assert page.evaluate(_OUT_OF_VIEW) == []


def test_a_big_screen_is_filled_and_its_number_line_can_be_read(new_page):
    page = new_page(viewport={"width": 1920, "height": 1080})
    lesson = lesson_of_every_skill(page, level=2)
    lesson.open(list(SKILLS).index("how-many-more"))
    views.publish(page, lesson)
    assert page.evaluate(_OUT_OF_VIEW) == []
    task = page.locator(".ft-task").bounding_box()
    assert min(task["width"] / 1920, task["height"] / 1080) > 0.8
    assert page.locator(".ft-panel text", has_text="17").bounding_box()["height"] > 22


def test_keys_of_any_script_are_typed_before_anything_has_the_focus(page):
    session = show(page, make_task("predict-total", fact=(9, 4)), delay=150)
    box = page.get_by_label("Your answer")
    for key in "\u0661\uff13":
        page.evaluate("document.activeElement.blur()")
        page.locator("body").dispatch_event("keydown", {"key": key})
    expect(box).to_have_value("13")
    page.keyboard.press("Backspace")
    page.keyboard.insert_text("\u0663")
    page.keyboard.press("Enter")
    expect(page.locator(".ft-note")).to_contain_text("9 + 4 = 13")
    assert [attempt.answer for attempt in session.task.attempts] == ["13"]


def test_quick_taps_type_eleven_and_check_it_once(page):
    session = show(page, first := make_task("predict-total", fact=(7, 4)))
    one, check = (page.get_by_role("button", name=name, exact=True) for name in ("1", "Check"))
    one.click()
    check.dblclick()
    expect(page.locator(".ft-note")).to_contain_text("too small")
    one.dblclick()
    expect(page.get_by_label("Your answer")).to_have_value("11")
    box = check.bounding_box()
    place = (box["x"] + 8, box["y"] + box["height"] / 2)
    page.mouse.click(*place)
    page.wait_for_function(
        "([x]) => document.querySelector('[data-do=another]')?.getBoundingClientRect().right > x",
        arg=place,
    )
    page.mouse.click(*place)
    views.settle(page)
    assert session.task is first
    assert [attempt.answer for attempt in first.attempts] == ["1", "11"]


def test_a_second_tap_does_not_answer_why(page):
    session = show(page, make_task("sort-pile", 1, 1))
    (command,) = pupil.right_commands(session)
    box = page.locator(f'[data-key="{command["id"]}"]').bounding_box()
    place = (box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    page.mouse.click(*place)
    views.settle(page)
    page.mouse.click(*place)
    views.settle(page)
    assert (session.task.stage, len(session.task.attempts)) == (1, 1)


def test_a_typed_answer_is_there_after_a_reload(new_page):
    before = show(page := new_page(), make_task("predict-total"))
    page.keyboard.type("12")
    views.settle(page)
    after = TaskSession(make_task("predict-total"))
    after.replay(before.history())
    show(page := new_page(), after)
    expect(page.get_by_label("Your answer")).to_have_value("12")


def test_quick_taps_on_a_slow_link_all_count(page):
    session = show(page, make_task("make-total", 3), delay=200)
    for command in reversed(pupil.right_commands(session)[:-1]):
        page.locator(f'[data-key="{command["id"]}"][data-do]').click()
    page.get_by_role("button", name="Check").click()
    views.settle(page)
    assert session.task.done


def test_the_square_is_filled_by_keyboard_and_the_focus_is_never_lost(page):
    session = show(page, make_task("magic-square"))
    assert axe_violations(page, ".ft-task") == []
    for command in pupil.right_commands(session):
        page.locator(f'button[data-key="{command.get("id", "check")}"]').press("Enter")
        views.settle(page)
        assert page.evaluate("document.activeElement.matches('.ft-task *')")
        assert page.locator(":focus").is_visible()
    assert session.task.done


def test_counters_show_in_forced_colours(new_page):
    page = new_page(forced_colors="active")
    show(page, make_task("fill-frame", 2, fact=(5, 4)))
    page.get_by_role("button", name="Box 6").click()
    views.settle(page)
    page.evaluate("document.activeElement.blur()")
    colour = "box => getComputedStyle(box, '::after').backgroundColor"
    given, added = (page.get_by_label(f"Box {n}", exact=True).evaluate(colour) for n in (1, 6))
    paper = page.get_by_label("Box 7").evaluate("box => getComputedStyle(box).backgroundColor")
    assert len({given, added, paper, "rgba(0, 0, 0, 0)"}) == 4
