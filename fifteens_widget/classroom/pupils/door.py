"""What all the ways of joining share: the class code, and the limit on guesses."""

import hmac

from fifteens_widget.classroom.access import ClassHandler, matches
from fifteens_widget.classroom.pupils.guess_limit import GuessLimit
from fifteens_widget.classroom.records import signing_in
from fifteens_widget.classroom.records.names import CODE_LENGTH, digits_of, in_order
from fifteens_widget.classroom.records.register import Pupil
from fifteens_widget.text import phrase, plural

_CODE_COOKIE = "fifteens-code"


class RefusalError(Exception):
    """Shown on the page that the pupil was on. `field` is the one to mend."""

    def __init__(self, status: int, problem: str, field: str = "") -> None:
        self.status, self.problem, self.field = status, problem, field


class DoorHandler(ClassHandler):
    """Knows whether this browser has given the class code, and limits its guesses."""

    _has_just_given_code = False

    @property
    def has_code(self) -> bool:
        return self._has_just_given_code or matches(self.get_cookie(_CODE_COOKIE, ""), self._proof)

    def names(self) -> list[Pupil]:
        pupils = self.room.records.pupils(self.room.group) if self.has_code else []
        return sorted(pupils, key=lambda pupil: in_order(pupil.name))

    def news(self) -> dict[str, str]:
        """Each changes when that part of the page should, and gives nothing else away."""
        group = self.room.group
        door = (group.id, group.name, self.has_code, self.remembered and self.remembered.key)
        passes = signing_in.passes(self.room.records, group) if self.has_code else []
        locks = self.signed([each.pupil.id for each in passes if not each.guesses_left])
        return {"door": repr(door), "names": self.signed(self.names()), "locks": locks}

    def signed(self, *values: object) -> str:
        return hmac.new(self.room.token_secret, repr(values).encode(), "sha256").hexdigest()

    def take_code(self, typed: str) -> None:
        self.mind_guesses()
        if len(code := digits_of(typed)) != CODE_LENGTH:
            problem = plural(
                "The class code has {count} digit.",
                "The class code has {count} digits.",
                CODE_LENGTH,
            )
            raise RefusalError(400, problem, "code")
        if not matches(code, self.room.group.code):
            raise self.missed(phrase("That is not the class code. Look again!"), "code")
        self._has_just_given_code = True
        self.set_cookie(_CODE_COOKIE, self._proof, httponly=True, samesite="Lax")

    def mind_guesses(self) -> None:
        if seconds := self._guesses.seconds_to_wait(str(self.request.remote_ip)):
            self.set_header("Retry-After", seconds)
            problem = plural(
                "Too many tries. Wait {count} second, then try again.",
                "Too many tries. Wait {count} seconds, then try again.",
                seconds,
            )
            raise RefusalError(429, problem)

    def missed(self, problem: str, field: str = "") -> RefusalError:
        self._guesses.note_miss(str(self.request.remote_ip))
        return RefusalError(403, problem, field)

    @property
    def _guesses(self) -> GuessLimit:
        guesses: GuessLimit = self.settings["guesses"]
        return guesses

    @property
    def _proof(self) -> str:
        """Not the code itself, or a cookie would be a way of guessing without limit."""
        return self.signed(self.room.group.id, self.room.group.code)


class JoinNewsHandler(DoorHandler):
    """A join page asks this, over and over, to keep itself current."""

    def get(self) -> None:
        self.set_header("Cache-Control", "no-store")
        self.finish(self.news())
