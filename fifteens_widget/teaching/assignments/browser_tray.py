"""The tray in a teacher's browser. Each scanned code opens a tab, so tabs merge what they hold."""

import time
from typing import TypedDict

from ...engine import FifteensError
from ...text import phrase
from .hand_in import HandIn, Piece, read_hand_in
from .tray import Tray
from .work import stored_data, stored_text

MOST_KEPT = 500

_MOST_CHARACTERS = 2_000_000
_MOST_ENTRIES = 1000
_FORMAT = "fifteens-hand-ins"


class _Entry(TypedDict):
    """With no `code` it has been removed, which a tab that still has it must not undo."""

    changed: float
    code: str | None


class _Stored(TypedDict):
    entries: dict[str, _Entry]


class BrowserTray(Tray):
    """Keeps each as the code that it came in."""

    def __init__(self) -> None:
        super().__init__()
        self._entries: dict[str, _Entry] = {}
        self._whole: dict[str, HandIn] = {}
        self._has_heard = False

    def hand_ins(self) -> dict[str, HandIn]:
        return self._whole

    def keep(self, hand_in: HandIn) -> bool:
        self._change(hand_in.key, hand_in)
        return True

    def remove(self, key: str) -> None:
        self._change(key, None)

    def keep_piece(self, key: str, piece: Piece | None) -> None:
        self._change(key, piece)

    def text(self) -> str | None:
        if not self._entries:
            return None
        ages = sorted(
            (bool(each["code"]), each["changed"], at) for at, each in self._entries.items()
        )
        entries = {key: self._entries[key] for *_, key in ages[-_MOST_ENTRIES:]}
        return stored_text(_FORMAT, {"entries": entries})

    def take_up(self, text: str | None) -> bool:
        had_heard, self._has_heard = self._has_heard, False
        if text is None:
            if had_heard:  # Erased, in another tab.
                self._entries, self._whole, self.pieces = {}, {}, {}
            self._has_heard = True
            return bool(self._entries)
        entries = stored_data(_FORMAT, text, _Stored)["entries"].items()
        news = [
            (key, entry, read_hand_in(entry["code"]) if entry["code"] else None)
            for key, entry in sorted(entries, key=lambda pair: pair[1]["changed"])
            if entry != self._entries.get(key)
        ]
        for key, entry, read in news:
            if self._gives_way(key, entry, read):
                self._put(key, entry, read)
        self._has_heard = True
        return self.text() != text

    def _gives_way(self, key: str, entry: _Entry, read: HandIn | Piece | None) -> bool:
        own, known = self._entries.get(key), self._whole.get(key)
        if known and isinstance(read, HandIn) and known.edition != read.edition:
            return read.edition > known.edition
        return not own or entry["changed"] >= own["changed"]

    def _change(self, key: str, read: HandIn | Piece | None) -> None:
        code = read.code if read else None
        others = [each["code"] for at, each in self._entries.items() if each["code"] and at != key]
        if code and (len(others) >= MOST_KEPT or sum(map(len, [code, *others])) > _MOST_CHARACTERS):
            raise FifteensError(phrase("There is no room for more. Remove some older hand-ins."))
        after = self._entries[key]["changed"] + 0.001 if key in self._entries else 0
        self._put(key, {"changed": round(max(time.time(), after), 3), "code": code}, read)

    def _put(self, key: str, entry: _Entry, read: HandIn | Piece | None) -> None:
        self._entries[key] = entry
        self._whole.pop(key, None)
        super().keep_piece(key, read if isinstance(read, Piece) else None)
        if isinstance(read, HandIn):
            self._whole[key] = read
