"""The page for teachers: setting work, and reading what is handed in."""

from collections.abc import Mapping, Sequence
from typing import Any, ClassVar, Literal, TypedDict

from ...pictures.qr_code import qr_code
from ...protocol import Command, Session, Visit
from ...text import language, phrase, said, speaking
from ..lessons import LessonFile
from .assignment import Assignment, tidied
from .browser_tray import BrowserTray
from .editor_session import EditorSession
from .hand_ins_session import HandInsSession
from .labels import label_of
from .work import stored_data, stored_text

Half = Literal["editor", "hand-ins"]

_DRAFT, _TRAY = "assignment-draft", "hand-ins"
_DRAFT_FORMAT = "fifteens-assignment-draft"
_LONGEST_SITE = 300


class _Draft(TypedDict):
    link: str
    site: str


class TeachView(TypedDict):
    """`query` opens the assignment, once it has an item: at `list_page`, or at `site`."""

    half: Half
    handed_in: int
    lang: str
    query: str | None
    site: str
    list_page: str


class Slip(TypedDict):
    """What is printed for home, in the assignment's language."""

    lang: str
    direction: str
    title: str
    items: list[list[str]]
    how: str
    qr_code: str | None


class TeachSession(Session[TeachView]):
    """One half at a time is its part. The browser keeps the draft and the hand-ins."""

    def __init__(
        self, visit: Visit | None = None, lessons: Sequence[LessonFile] = (), list_page: str = "./"
    ) -> None:
        super().__init__(visit)
        self._tray = BrowserTray()
        self.editor = EditorSession(self.visit, lessons)
        self.hand_ins = HandInsSession(self._tray, self.visit, lessons)
        self._half: Half = "editor"
        self._site, self._list_page = "", list_page

    def turn_to(self, *, half: Half) -> None:
        self._half = half

    def set_site(self, *, site: str) -> None:
        self._site = tidied(site)[:_LONGEST_SITE]

    def slip(self, *, link: str, tag: str) -> Slip:
        """The static app fetches the language that a command names as its `tag`."""
        assignment = self.editor.assignment
        labels = [label_of(item, self.editor.lessons) for item in assignment.items]
        spoken = language(tag, self.visit.language.tag)
        how = phrase("Scan the code with a phone or tablet. When you finish, tap “Hand in”.")
        with speaking(spoken):
            return {
                "lang": spoken.tag,
                "direction": spoken.direction,
                "title": said(assignment.heading),
                "items": [
                    [said(words) for words in (each["title"], *each["details"])] for each in labels
                ],
                "how": said(how),
                "qr_code": qr_code(link),
            }

    commands: ClassVar = {
        "turn": Command(turn_to, keyed=False),
        "site": Command(set_site, keyed=False),
        "slip": Command(slip, keyed=False),
    }

    def describe(self) -> TeachView:
        assignment = self.editor.assignment
        return {
            "half": self._half,
            "handed_in": len(self._tray.hand_ins()),
            "lang": assignment.lang,
            "query": assignment.address().query() if assignment.items else None,
            "site": self._site,
            "list_page": self._list_page,
        }

    def parts(self) -> Mapping[str, Session[Any]]:
        return {self._half: self.editor if self._half == "editor" else self.hand_ins}

    def documents(self) -> Mapping[str, str | None]:
        draft = {"link": self.editor.assignment.link, "site": self._site}
        return {_DRAFT: stored_text(_DRAFT_FORMAT, draft), _TRAY: self._tray.text()}

    def take_up(self, name: str, text: str | None) -> bool:
        if name == _TRAY:
            return self._tray.take_up(text)
        if text is not None:
            draft = stored_data(_DRAFT_FORMAT, text, _Draft)
            self.editor.assignment, self._site = Assignment.from_link(draft["link"]), draft["site"]
        return False
