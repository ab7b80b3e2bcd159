"""From .po files to the .mo file that gettext reads. Babel is slow, so each is made only once."""

import gettext
import hashlib
import io
import json
import logging
import os
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from platformdirs import user_cache_path

from .decoding import decoded

if TYPE_CHECKING:
    from babel.messages import Catalog, Message


def compiled(template: Path, sources: Sequence[Path], views_entry: str) -> bytes:
    """A later file's entries take the place of an earlier one's."""
    contents = b"".join(path.read_bytes() for path in (Path(__file__), template, *sources))
    kept = user_cache_path("fifteens") / f"{hashlib.sha256(contents).hexdigest()[:24]}.mo"
    if kept.is_file():
        return kept.read_bytes()
    made = _compile(template, sources, views_entry)
    with suppress(OSError):  # With nowhere to keep it, it is made each time.
        kept.parent.mkdir(parents=True, exist_ok=True)
        draft = kept.with_suffix(f".{os.getpid()}")
        draft.write_bytes(made)
        draft.replace(kept)
    return made


def read_catalogue(path: Path) -> "Catalog":
    """Raises ValueError if it is damaged."""
    from babel.messages import pofile

    if (text := decoded(path.read_bytes())) is None:
        raise ValueError(f"{path} cannot be read: it is not a text file.")
    try:
        catalogue = pofile.read_po(io.StringIO(text, newline=None), abort_invalid=True)
        gettext.c2py(catalogue.plural_expr)
    except pofile.PoFileError as error:
        raise ValueError(f"{path} cannot be read near line {error.lineno}: {error.line}") from error
    except (ValueError, IndexError) as error:
        raise ValueError(f"{path} cannot be read: {error}") from error
    return catalogue


def forms_of(message: "Message") -> list[str]:
    return [message.string] if isinstance(message.string, str) else list(message.string or [""])


def is_for_views(message: "Message") -> bool:
    """Asked of the template, which alone says where a message is used."""
    return any(path.endswith(".js") for path, _ in message.locations)


def _compile(template: Path, sources: Sequence[Path], views_entry: str) -> bytes:
    from babel.messages import Catalog, mofile

    whole = Catalog(fuzzy=False)
    for path in sources:
        try:
            catalogue = read_catalogue(path)
        except ValueError as error:  # A slip in a correction must not close the class.
            logging.getLogger(__name__).warning("%s", error)
            continue
        if not len(whole):
            whole.mime_headers = catalogue.mime_headers
        for message in catalogue:
            if message.id and not message.fuzzy and all(forms_of(message)):
                whole.delete(message.id, message.context)
                whole[message.id] = message
    views = {}
    for wanted in filter(is_for_views, read_catalogue(template)):
        if found := whole.get(wanted.id, wanted.context):
            name = wanted.id if isinstance(wanted.id, str) else wanted.id[0]
            views[f"{wanted.context}\x04{name}" if wanted.context else name] = forms_of(found)
    plurals = [*map(gettext.c2py(whole.plural_expr), range(200))]
    whole.add(views_entry, json.dumps({"plurals": plurals, "messages": views}, ensure_ascii=False))
    whole.charset = "utf-8"
    file = io.BytesIO()
    mofile.write_mo(file, whole)
    return file.getvalue()
