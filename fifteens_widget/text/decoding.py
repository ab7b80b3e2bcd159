"""The text of a file that someone has saved."""

import codecs

_WIDE_ENCODINGS = (
    ((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE), "utf-32"),
    ((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE), "utf-16"),
)


def decoded(content: bytes) -> str | None:
    """As Notepad saves it: UTF-8, UTF-16 or the old Western code page. None if it is not text."""
    marked = [name for marks, name in _WIDE_ENCODINGS if content.startswith(marks)]
    for encoding in marked[:1] or ("utf-8-sig", "cp1252"):
        try:
            text = content.decode(encoding)
        except UnicodeDecodeError:
            continue
        if "\0" not in text and not text.startswith("{\\rtf"):
            return text
    return None
