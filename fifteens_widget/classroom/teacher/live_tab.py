"""The room as it is now: who is doing what, and where to send them."""

from dataclasses import replace
from typing import ClassVar, TypedDict
from urllib.parse import quote

from fifteens_widget.analysis import next_winnable_deal, solve
from fifteens_widget.classroom.teacher.desk import Option, Tab
from fifteens_widget.classroom.teacher.pupil_cards import PupilCard, pupil_cards
from fifteens_widget.engine import GAMES, FifteensError, parse_deal, random_deal
from fifteens_widget.game import Game
from fifteens_widget.protocol import Address, Command
from fifteens_widget.text import joined, phrase


class LiveView(TypedDict):
    """`sent_to` is where latecomers go, if anywhere."""

    pupils: list[PupilCard]
    seats: int
    sent_to: str
    pages: list[Option]
    games: list[Option]


class LiveTab(Tab[LiveView]):
    """Each command is answered with a sentence to show."""

    def describe(self) -> LiveView:
        room, library = self.room, self.desk.library
        return {
            "pupils": pupil_cards(room, library),
            "seats": room.size,
            "sent_to": room.destination_title,
            "pages": [{"value": name, "label": library.label(name)} for name in library.to_send],
            "games": [{"value": name, "label": rules.title} for name, rules in GAMES.items()],
        }

    def _send(self, *, page: str) -> str:
        if page not in self.desk.library.to_send:
            raise FifteensError(phrase("There is no such lesson."))
        address = f"/{quote(page)}"
        if (lesson := self.desk.library.lesson_at(address)) and lesson.problem:
            raise FifteensError(lesson.problem)
        self.room.send_to(address, self.desk.library.label(page))
        return phrase("Sent everyone to “{page}”.", page=self.room.destination_title)

    def _deal(self, *, game: str, deal: str = "", link: str = "") -> str:
        query = link.strip().partition("?")[2].partition("#")[0]
        asked = Address(game=game) if game else Address.parse(query)
        if not (rules := asked.named_rules()):
            raise FifteensError(phrase("Paste the whole link that “Make a game” gave you."))
        typed = deal.strip() or asked.deal
        number = parse_deal(typed) if typed else next_winnable_deal(rules, random_deal())
        if not number:
            raise FifteensError(
                phrase("No winnable deal turned up. Try again, or type a deal number.")
            )
        is_hopeless = solve(Game(rules, number)).winnable is False
        address = replace(asked.playing(rules), deal=str(number), lang=None, others=())
        title = phrase("{game}, deal {number}", game=rules.title, number=number)
        self.room.send_to(f"/play.ipynb?{address.query()}", title)
        warning = phrase("This deal cannot be won, however it is played.") if is_hopeless else ""
        return joined([phrase("Everyone has {deal}.", deal=title), warning])

    commands: ClassVar = {
        "send": Command(_send, keyed=False),
        "deal": Command(_deal, keyed=False),
    }
