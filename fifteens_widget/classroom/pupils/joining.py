"""The page where a pupil gives the class code and a name."""

import hmac
import re
import sqlite3
from contextlib import suppress
from dataclasses import replace

from fifteens_widget.classroom.access import ClassHandler, matches
from fifteens_widget.classroom.pupils.guess_limit import GuessLimit
from fifteens_widget.classroom.records.names import CODE_LENGTH, digits_of, tidy_name
from fifteens_widget.engine import FifteensError
from fifteens_widget.text import phrase, plural

_COOKIE_DAYS = 365
_OWN_PAGE = re.compile(r"/([\w%.-]+\.ipynb)?(\?[!-~]*)?")


def own_page(asked: str) -> str | None:
    return asked if _OWN_PAGE.fullmatch(asked) else None


class JoinHandler(ClassHandler):
    """Lets a pupil in, and has their browser remember who they are."""

    def get(self) -> None:
        self._show_form()

    async def post(self) -> None:
        guesses: GuessLimit = self.settings["guesses"]
        device, code = str(self.request.remote_ip), digits_of(self.get_argument("code", ""))
        if seconds := guesses.seconds_to_wait(device):
            self.set_header("Retry-After", seconds)
            problem = plural(
                "Too many tries. Wait {count} second, then try again.",
                "Too many tries. Wait {count} seconds, then try again.",
                seconds,
            )
            self._show_form(429, problem, "code")
        elif len(code) != CODE_LENGTH:
            problem = plural(
                "The class code has {count} digit.",
                "The class code has {count} digits.",
                CODE_LENGTH,
            )
            self._show_form(400, problem, "code")
        elif not matches(code, self.room.group.code):
            guesses.note_miss(device)
            self._show_form(403, phrase("That is not the class code. Look again!"), "code")
        else:
            try:
                await self._admit(tidy_name(self.get_argument("name", "")))
            except FifteensError as error:
                self._show_form(400, error.text, "name")
            except sqlite3.OperationalError:
                self.room.is_saving = False
                self._show_form(503, phrase("Your name was not saved. Please tell your teacher."))

    async def _admit(self, name: str) -> None:
        room, previous, token = self.room, self.pupil, self._token_for(name)
        pupil = room.records.pupil_with(room.group, token)
        # On a shared tablet, the newcomer takes the seat of whoever had it before.
        if room.is_full and not any(each and room.seat(each.id) for each in (pupil, previous)):
            self._show_form(503, phrase("The class is full. Please tell your teacher."))
            return
        pupil = pupil or room.records.add_pupil(room.group, name, token)
        if previous and previous != pupil:
            room.vacate(previous.id)
        room.seat(pupil.id)
        self.set_cookie(
            self.pupil_cookie, token, expires_days=_COOKIE_DAYS, httponly=True, samesite="Lax"
        )
        await self.end_kernels()
        self.redirect(self._next_page(), status=303)

    def _token_for(self, name: str) -> str:
        """One form that one browser sends twice gives one token, and so one pupil."""
        form = (self.room.group.id, self.get_cookie("_xsrf"), self.get_argument("after", ""), name)
        return hmac.new(self.room.token_secret, repr(form).encode(), "sha256").hexdigest()

    def _next_page(self) -> str:
        """The page that they were on their way to, or the game that the address names."""
        if asked := own_page(self.get_argument("next", "")):
            return asked
        with suppress(FifteensError):
            return self.visit.href("/", replace(self.visit.address, others=()))
        return "/"

    def _show_form(self, status: int = 200, problem: str = "", field: str = "") -> None:
        self.set_status(status)
        self.show(
            "join.html.j2",
            code=self.get_argument("code", ""),
            name=self.get_argument("name", ""),
            next=self._next_page(),
            pupil=self.pupil,
            deleted=self.room.records.deleted_keys(),
            field=field,
            problem=problem,
            xsrf=self.xsrf_token.decode(),
        )
