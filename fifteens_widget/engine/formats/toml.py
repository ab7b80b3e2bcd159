"""The rule file."""

import json
import os
import re
from pathlib import Path

from ...text import Text, listed, number, phrase
from ...text.decoding import decoded
from ..errors import RulesError, quoted
from ..rules import Rules
from .as_data import Data, to_data
from .reading import SET_HEADING, from_data

LONGEST_FILE = 20_000

_LINE_BREAK = re.compile(r"\r\n|[\r\n\x85\u2028\u2029]")
_KEY_AND_VALUE = re.compile(r"([\w -]+)[=:](.*)")
_CURLY_QUOTED = re.compile(r"""[“”„‘’"'](.*)[“”‘’"']\s*(?:#.*)?""")
_UNSEEN = dict.fromkeys(map(ord, "\ufeff\u200b\x1a"))


def read_rules(source: str | bytes | os.PathLike[str]) -> Rules:
    """The rules in a TOML file, given its path or else its text."""
    if isinstance(source, bytes) or (isinstance(source, str) and _is_text(source)):
        return from_toml(source)
    if not isinstance(source, str | os.PathLike):
        raise RulesError(f"Give the path or the text of a rule file, not {quoted(source)}.")
    path = Path(os.path.expanduser(source))  # noqa: PTH111 - Path's own raises on "~nobody".
    try:
        with path.open("rb") as file:
            content = file.read(LONGEST_FILE + 1)
    except (OSError, ValueError) as error:
        reason = getattr(error, "strerror", None) or error
        raise RulesError(f"The rule file {path} cannot be read: {reason}.") from None
    try:
        return from_toml(content)
    except RulesError as error:
        raise RulesError(f"{path.name}: {error}") from None


def write_rules(rules: Rules, path: str | os.PathLike[str] | None = None) -> str:
    """The rules as TOML text, which is also saved at `path` if there is one."""
    text = to_toml(rules)
    if path is not None:
        Path(path).write_text(text, encoding="utf-8")
    return text


def from_toml(content: str | bytes) -> Rules:
    if len(content) > LONGEST_FILE:
        raise RulesError(
            phrase("A rule file is {most} bytes long at most.", most=number(LONGEST_FILE))
        )
    text = content if isinstance(content, str) else decoded(content)
    if text is None:
        raise RulesError(phrase("This is not a plain text file. Save it as plain text, in UTF-8."))
    return from_data(_parsed(_LINE_BREAK.split(text)))


def to_toml(rules: Rules) -> str:
    data = to_data(rules)
    sets = [(name, table) for name in ("direct", "pile") for table in data.pop(name, ())]
    return "\n".join([_lines(data), *(f"[[{name}]]\n{_lines(table)}" for name, table in sets)])


def _lines(table: Data) -> str:
    # JSON writes numbers, flags and one-line text just as TOML does.
    return "".join(f"{key} = {json.dumps(v, ensure_ascii=False)}\n" for key, v in table.items())


def _is_text(source: str) -> bool:
    return "\n" in source or ("=" in source and not source.lower().endswith(".toml"))


def _parsed(lines: list[str]) -> Data:
    try:
        text = "\n".join(lines)
        return _loads(text if _is_toml(text) else "\n".join(map(_mended, lines)))
    except RecursionError:
        raise RulesError(phrase("A value in this file is nested too deeply.")) from None
    except ValueError as error:
        raise RulesError(_about_syntax(str(error), lines)) from None


def _loads(text: str) -> Data:
    import tomllib  # Not at the top, since the static page would wait for it and never use it.

    return tomllib.loads(text)


def _mended(line: str) -> str:
    """Make TOML of a line whose meaning is plain: cards = 1-9, True, or curly quotes."""
    line = line.translate(_UNSEEN).replace("\xa0", " ").strip()
    match = _KEY_AND_VALUE.fullmatch(line)
    if not match:
        return "" if line.startswith("```") else line  # A fence, copied with it from a web page.
    key, value = json.dumps(match[1].strip(), ensure_ascii=False), match[2].strip()
    if not value or value[0] in "[{#" or _is_toml(f"key = {value}"):
        return f"{key} = {value}"
    if in_quotes := _CURLY_QUOTED.fullmatch(value):
        return f"{key} = {json.dumps(in_quotes[1], ensure_ascii=False)}"
    if value[0] in "“”„‘’\"'":  # Never closed, so the file may have been cut short.
        return line
    return f"{key} = {json.dumps(value.partition('#')[0].strip(), ensure_ascii=False)}"


def _is_toml(text: str) -> bool:
    try:
        _loads(text)
    except ValueError:
        return False
    return True


def _about_syntax(message: str, lines: list[str]) -> Text:
    place = re.search(r"\(at line (\d+)", message)
    line = int(place[1]) if place else len("\n".join(lines).rstrip().split("\n"))
    values = {"line": line, "given": quoted(lines[line - 1].strip())}
    if "overwrite" in message or "twice" in message:
        return phrase(
            "Line {line}, {given}, repeats a key. Each kind of set starts with its own {heading}.",
            heading=SET_HEADING,
            **values,
        )
    example = listed(["total = 12", 'title = "Twelves"'], "or")
    return phrase(
        "Line {line}, {given}, cannot be read. A line looks like {example}.",
        example=example,
        **values,
    )
