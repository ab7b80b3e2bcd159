"""What a pupil's page is given, and sends back. frontend/classroom/satchel is the other half."""

import asyncio
import json
import sqlite3
from typing import Any
from urllib.parse import urlencode

from tornado.web import HTTPError

from fifteens_widget.classroom.access import NEWCOMER_COOKIE, ClassHandler, LargeRequestHandler
from fifteens_widget.classroom.records import kept_documents, signing_in
from fifteens_widget.classroom.records.kept_documents import Change, TooMuchError
from fifteens_widget.classroom.records.register import Pupil
from fifteens_widget.pictures.password_pictures import picture_name, picture_svg
from fifteens_widget.protocol.commands import conforms
from fifteens_widget.text import nearest_tag


def belongings(page: ClassHandler, pupil: Pupil) -> dict[str, Any]:
    """What the templates of her page need: her name, her documents and, once, her pictures."""
    records, pictures = page.room.records, []
    page.note_holder(pupil)
    if page.get_cookie(NEWCOMER_COOKIE) == pupil.key:
        page.clear_cookie(NEWCOMER_COOKIE)
        hers = signing_in.pass_of(records, pupil.id).pictures
        pictures = [(picture_name(each), picture_svg(each)) for each in hers]
    # Whoever is next at this tablet has a language of her own.
    query = "&".join(each for each in page.request.query.split("&") if not each.startswith("lang="))
    here = f"{page.request.path}{'?' * bool(query)}{query}"
    return {
        "head_template": "satchel.html.j2",
        "extra_template": "pupil.html.j2",
        "pupil": pupil.name,
        "pictures": pictures,
        "home": page.link("/"),
        "join": f"/join?{urlencode({'next': here})}",
        "satchel": {
            "key": pupil.key,
            "lang": pupil.lang,
            "keys": kept_documents.keys_of(records, pupil.id),
            "deleted": records.deleted_keys(),
            "documents": kept_documents.documents_of(records, pupil.id),
            "xsrf": page.xsrf_token.decode(),
        },
    }


class SatchelHandler(LargeRequestHandler):
    """A page names its pupil, since the browser may have become another's since it loaded."""

    def largest_body(self) -> int:
        if not self.remembered or self.remembered.key != self.path_args[0]:
            raise HTTPError(403)
        return 2 * kept_documents.MOST_BYTES

    async def post(self, _key: str) -> None:
        assert self.remembered
        try:
            changes = json.loads(self.body())
            if not conforms(changes, list[Change]):
                raise HTTPError(400)
            records, pupil_id = self.room.records, self.remembered.id
            ids = await asyncio.to_thread(kept_documents.keep, records, pupil_id, changes)
        except TooMuchError:
            raise HTTPError(413) from None
        except (ValueError, OverflowError, RecursionError, sqlite3.IntegrityError):
            raise HTTPError(400) from None
        except sqlite3.OperationalError:
            self.room.is_saving = False
            raise HTTPError(503) from None
        self.finish({"ids": ids})


class LanguageHandler(ClassHandler):
    """The language that a pupil picks on any page is hers on every tablet."""

    async def post(self, key: str) -> None:
        if not self.remembered or self.remembered.key != key:
            raise HTTPError(403)
        tag = nearest_tag(self.get_argument("tag", ""))
        try:
            await asyncio.to_thread(self.room.records.set_language, self.remembered.id, tag)
        except sqlite3.OperationalError:
            self.room.is_saving = False
        self.finish({})
