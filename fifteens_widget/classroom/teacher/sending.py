"""The addresses that pupils can be sent to, and what to call each."""

from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
from urllib.parse import quote, unquote

from fifteens_widget.analysis import next_winnable_deal
from fifteens_widget.classroom.room import Room
from fifteens_widget.classroom.teacher.labels import Library
from fifteens_widget.engine import FifteensError, parse_deal, random_deal
from fifteens_widget.engine.duels import duel_named
from fifteens_widget.game import Game
from fifteens_widget.protocol import Address
from fifteens_widget.teaching.assignments import Assignment
from fifteens_widget.teaching.assignments.labels import label_of
from fifteens_widget.teaching.checks import Check
from fifteens_widget.teaching.checks.check import Phase
from fifteens_widget.text import joined, phrase


def address_of_page(library: Library, page: str) -> str:
    if page not in library.to_send:
        raise FifteensError(phrase("There is no such lesson."))
    address = f"/{quote(page)}"
    if (lesson := library.lesson_at(address)) and lesson.problem:
        raise FifteensError(lesson.problem)
    return address


def address_of_check(room: Room, library: Library, page: str, phase: Phase) -> str:
    check = Check.at(Address(check=page, phase=phase), library.lessons)
    check.tasks()  # The teacher hears that a lesson has nothing to ask, rather than the class.
    series = room.groups.series_to_send(check.lesson.id, is_after=phase == "after")
    return f"/check.ipynb?{replace(check, series=series).address().query()}"


def chosen_game(game: str, deal: str, link: str) -> tuple[Game, str]:
    """A built-in game or the one in a link, with its address. With no deal, a winnable one."""
    asked = Address(game=game) if game else address_in(link)
    if not (rules := asked.named_rules()):
        raise FifteensError(phrase("Paste the whole link that “Make a game” gave you."))
    typed = deal.strip() or asked.deal
    number = parse_deal(typed) if typed else next_winnable_deal(rules, random_deal())
    if not number:
        raise FifteensError(phrase("No winnable deal turned up. Try again, or type a deal number."))
    address = replace(asked.playing(rules), deal=str(number), lang=None, others=())
    return Game(rules, number), f"/play.ipynb?{address.query()}"


def address_of_duel(game: str, deal: str) -> str:
    """Each tablet is for a pair."""
    number = str(parse_deal(deal)) if deal.strip() else None
    return f"/play.ipynb?{Address(game=game, deal=number, against='friend').query()}"


def send_assignment(room: Room, assignment: Assignment, group_id: int | None = None) -> None:
    """To one group, or to the whole class."""
    if not assignment.items:
        raise FifteensError(phrase("Add something to the assignment first."))
    room.groups.send(f"/assignment.ipynb?{assignment.address().query()}", group_id)


def address_in(link: str) -> Address:
    return Address.parse(link.strip().partition("?")[2].partition("#")[0])


@lru_cache(maxsize=32)
def assignment_at(address: str) -> Assignment | None:
    link = address_in(address).assignment
    return Assignment.from_link(link) if link else None


def progress_name_at(address: str, library: Library) -> str | None:
    """What the records call the lesson, check or assignment that is there."""
    with suppress(FifteensError):
        if assignment := assignment_at(address):
            return f"assignment.{assignment.id}"
        if (asked := address_in(address)).check:
            return Check.at(asked, library.lessons).name
    lesson = library.lesson_at(address)
    return lesson.id if lesson else None


def title_of(address: str, library: Library) -> str:
    """Worked out afresh, so that it is in the reader's language."""
    with suppress(FifteensError):  # A lesson may have been taken out of the folder since.
        asked = address_in(address)
        if assignment := assignment_at(address):
            titles = [label_of(item, library.lessons)["title"] for item in assignment.items]
            return assignment.title or joined([*dict.fromkeys(titles)], " · ")
        if asked.check:
            return Check.at(asked, library.lessons).title
        if duel := duel_named(asked.game):
            return duel.title
        if rules := asked.named_rules():
            return phrase("{game}, deal {number}", game=rules.title, number=asked.deal)
    return library.label(unquote(address.partition("?")[0].removeprefix("/")))
