"""Answering a practice task from what a pupil can see."""

import re

from playwright.sync_api import expect


def missing_number(before, after):
    """The number that makes `before ? after` true, as in "9 +" and "= 15"."""

    def balances(number):
        sides = f"{before} {number} {after}".split("=")
        return len({sum(map(int, re.findall(r"\d+", side))) for side in sides}) == 1

    return next(filter(balances, range(60)))


def number_asked(page):
    equation = page.locator(".ft-equation")
    expect(equation.get_by_role("textbox")).to_be_editable()
    before, after = (
        "".join(equation.locator(f"[data-key={side}]").all_inner_texts())
        for side in ("before", "after")
    )
    return missing_number(before, after)


def answer(page, *, off_by=0):
    """Tap a number into the task on the page, and wait until it is marked."""
    for digit in str(number_asked(page) + off_by):
        page.get_by_role("group", name="Keypad").get_by_role("button", name=digit).click()
    page.get_by_role("button", name="Check", exact=True).click()
    expect(page.locator(".ft-note")).to_have_attribute("data-tone", "retry" if off_by else "right")


def answer_and_go_on(page, count):
    for _ in range(count):
        answer(page)
        page.get_by_role("button", name=re.compile("^(Next|Finish)$")).click()
