"""The pages where a pupil says who she is: by her card, her name and pictures, or a new name."""

import asyncio
import re
import secrets
import sqlite3
from contextlib import suppress
from dataclasses import replace
from typing import Any

from fifteens_widget.classroom.access import NEWCOMER_COOKIE, matches
from fifteens_widget.classroom.pupils.door import DoorHandler, RefusalError
from fifteens_widget.classroom.records import passwords, signing_in
from fifteens_widget.classroom.records.names import tidy_name
from fifteens_widget.classroom.records.register import Pupil
from fifteens_widget.engine import FifteensError
from fifteens_widget.hosting.voila.notebook_page import reader_of
from fifteens_widget.pictures.password_pictures import picture_name, picture_svg
from fifteens_widget.protocol import Reader
from fifteens_widget.text import phrase

_OWN_PAGE = re.compile(r"/([\w%.-]+\.ipynb)?(\?[!-~]*)?")


def own_page(asked: str) -> str | None:
    return asked if _OWN_PAGE.fullmatch(asked) else None


class JoinHandler(DoorHandler):
    """Lets a pupil in, and has her browser remember who she is."""

    def initialize(self) -> None:
        self._step = "join"
        self._values: dict[str, Any] = {}

    def reader(self) -> Reader:
        reader, chosen = super().reader(), self._values.get("chosen")
        reader.own = chosen.lang if chosen and chosen.lang else reader.own
        return reader

    async def get(self) -> None:
        await self._answer()

    async def post(self) -> None:
        await self._answer()

    async def _answer(self) -> None:
        try:
            async with self.settings["door"]:  # A second tap must find what the first did.
                is_in = await self._let_in()
        except RefusalError as refusal:
            self._show(refusal.status, refusal.problem, refusal.field)
        except FifteensError as error:
            self._show(400, error.text, "name")
        except sqlite3.OperationalError:
            self.room.is_saving = False
            self._show(503, phrase("Your name was not saved. Please tell your teacher."))
        else:
            await self.end_kernels()
            if is_in:
                self.redirect(self._next_page(), status=303)
            else:
                self._show()

    async def _let_in(self) -> bool:
        given, is_post = self.get_argument, self.request.method == "POST"
        if self.remembered and given("carry", "") == self.remembered.key:
            self.note_holder(self.remembered)
            return True
        if is_post and given("leave", ""):
            await self._leave()
            return False
        if card := given("card", ""):
            return await self._by_card(card, is_sure=is_post)
        if given("code", "") or (is_post and not self.has_code):
            self.take_code(given("code", ""))
        if chosen := next((each for each in self.names() if each.key == given("pupil", "")), None):
            return await self._by_pictures(chosen, given("pictures", "") if is_post else "")
        wants_the_list = not given("name", "") and given("list", "") and self.names()
        return is_post and not (wants_the_list or given("pupil", "")) and await self._by_name()

    async def _by_card(self, card: str, *, is_sure: bool) -> bool:
        self.mind_guesses()
        cards = signing_in.passes(self.room.records, self.room.group)
        pupil = next((each.pupil for each in cards if matches(card, each.card)), None)
        if not pupil:
            raise self.missed(phrase("That card is not for this class. Please tell your teacher."))
        if self.holder not in (None, pupil.key) and not is_sure:
            self._step, self._values = "card", {"chosen": pupil, "card": card}
            return False
        await self._admit(pupil)
        await asyncio.to_thread(signing_in.unlock, self.room.records, pupil.id)
        return True

    async def _by_pictures(self, pupil: Pupil, tapped: str) -> bool:
        records = self.room.records
        if pupil == self.remembered:
            self.note_holder(pupil)
            return True
        keys = [(each, picture_name(each), picture_svg(each)) for each in passwords.PICTURES]
        self._step, self._values = "pictures", {"chosen": pupil, "pictures": keys}
        if tapped:
            self.mind_guesses()
            if await asyncio.to_thread(signing_in.try_pictures, records, pupil.id, tapped.split()):
                await self._admit(pupil)
                return True
        problem = phrase("Those are not your pictures. Try again.")
        if not signing_in.pass_of(records, pupil.id).guesses_left:
            self._values["pictures"] = []
            problem = phrase("Too many tries. Use your card, or ask your teacher.")
        elif not tapped:
            return False
        raise self.missed(problem) if tapped else RefusalError(200, problem)

    async def _by_name(self) -> bool:
        records, group = self.room.records, self.room.group
        name = tidy_name(self.get_argument("name", ""))
        # One form that one browser sends twice gives one token, and so one pupil.
        token = self.signed(
            group.id, self.get_cookie("_xsrf"), self.get_argument("after", ""), name
        )
        pupil = records.pupil_with(group, token)
        if not pupil:
            if not self.get_argument("new", "") and (alike := records.pupils_called(group, name)):
                self._step, self._values = "namesakes", {"namesakes": alike}
                return False
            self._mind_seats(None)
            pupil = await asyncio.to_thread(records.add_pupil, group, name, token)
        await self._admit(pupil, token)
        self.set_cookie(NEWCOMER_COOKIE, pupil.key, max_age=600, httponly=True, samesite="Lax")
        return True

    def _mind_seats(self, pupil: Pupil | None) -> None:
        """On a shared tablet, the newcomer takes the seat of whoever had it before."""
        room = self.room
        if room.is_full and not any(each and room.seat(each.id) for each in (pupil, self.pupil)):
            raise RefusalError(503, phrase("The class is full. Please tell your teacher."))

    async def _admit(self, pupil: Pupil, token: str = "") -> None:
        self._mind_seats(pupil)
        token = token or secrets.token_urlsafe(32)
        if self.remembered != pupil:
            await self._leave()
        await asyncio.to_thread(signing_in.sign_in, self.room.records, pupil.id, token)
        self.room.seat(pupil.id)
        self.remember(pupil, token)
        if (picked := self.visit.linked_lang) and picked == reader_of(self).own:  # From the menu.
            await asyncio.to_thread(self.room.records.set_language, pupil.id, picked)

    async def _leave(self) -> None:
        await asyncio.to_thread(signing_in.sign_out, self.room.records, self.signed_in())
        if self.pupil:
            self.room.vacate(self.pupil.id)
        self.pupil = self.remembered = None

    def _next_page(self) -> str:
        """The page that she was on her way to, or the game that the address names."""
        if asked := own_page(self.get_argument("next", "")):
            return asked
        with suppress(FifteensError):
            return self.visit.href("/", replace(self.visit.address, others=()))
        return "/"

    def _show(self, status: int = 200, problem: str = "", field: str = "") -> None:
        group, after = self.room.group, self._next_page()
        self.set_status(status)
        self.show(
            f"door/{self._step}.html.j2",
            class_name=group.name,
            code=self.get_argument("code", "") or (group.code if self.has_code else ""),
            name=self.get_argument("name", ""),
            next=after,
            door=lambda **more: self.link(
                "/join", **more, **({} if after == "/" else {"next": after})
            ),
            pupil=self.remembered,
            names=self.names(),
            has_list=bool(self.room.records.pupils(group)),
            news=self.news(),
            deleted=self.room.records.deleted_keys(),
            field=field,
            problem=problem,
            xsrf=self.xsrf_token.decode(),
            **self._values,
        )
