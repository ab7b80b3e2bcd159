"""The page where a pupil gives the class code and a name."""

import re

from fifteens_widget.classroom.access import ClassHandler, matches
from fifteens_widget.classroom.names import CODE_LENGTH, digits_of
from fifteens_widget.hosting import HostingError

FULL = "The class is full"
_COOKIE_DAYS = 365
_OWN_PAGE = re.compile(r"/([\w%.-]+\.ipynb)?(\?[!-~]*)?")


class JoinHandler(ClassHandler):
    """Lets a pupil in, and has their browser remember who they are."""

    def get(self) -> None:
        self._show_form()

    async def post(self) -> None:
        device, throttle = str(self.request.remote_ip), self.server.throttle
        code = digits_of(self.get_argument("code", ""))
        if seconds := throttle.seconds_to_wait(device):
            self.set_header("Retry-After", seconds)
            self._refuse(429, "code", f"Too many tries. Wait {seconds} seconds, then try again.")
        elif len(code) != CODE_LENGTH:
            self._refuse(400, "code", f"The class code has {CODE_LENGTH} digits.")
        elif not matches(code, self.room.group.code):
            throttle.note_miss(device)
            self._refuse(403, "code", "That is not the class code. Look again!")
        else:
            await self._admit()

    async def _admit(self) -> None:
        room, previous = self.room, self.pupil
        # On a shared tablet, the newcomer takes the seat of whoever had it before.
        if room.is_full and not (previous and room.seat(previous.id)):
            self._refuse(503, "", f"{FULL}. Please tell your teacher.")
            return
        try:
            pupil, token = room.records.add_pupil(room.group, self.get_argument("name", ""))
        except HostingError as error:
            self._refuse(400, "name", str(error))
            return
        left_behind = room.vacate(previous.id) if previous else []
        room.seat(pupil.id)
        self.set_cookie(
            self.pupil_cookie, token, expires_days=_COOKIE_DAYS, httponly=True, samesite="Lax"
        )
        await self.end_kernels(left_behind)
        self.redirect(self._next_page(), status=303)

    def _next_page(self) -> str:
        asked = self.get_argument("next", "")
        return asked if _OWN_PAGE.fullmatch(asked) else "/"

    def _refuse(self, status: int, field: str, problem: str) -> None:
        self.set_status(status)
        self._show_form(field, problem)

    def _show_form(self, field: str = "", problem: str = "") -> None:
        self.show(
            "join.html.j2",
            code=self.get_argument("code", ""),
            name=self.get_argument("name", ""),
            next=self._next_page(),
            pupil=self.pupil,
            field=field,
            problem=problem,
            xsrf=self.xsrf_token.decode(),
        )
