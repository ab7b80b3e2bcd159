"""Bringing a .po file into step with the template, and finding what is wrong with it."""

import gettext
import io
import re
from collections.abc import Iterator
from pathlib import Path

from babel import Locale, UnknownLocaleError
from babel.messages import Catalog, Message, pofile

from .compiling import forms_of, read_catalogue
from .languages import TEMPLATE
from .phrases import FORM, PLACEHOLDER, SLOT

_UNWANTED_HEADER = re.compile(
    r'^"(Project-Id|Report-Msgid|PO.?-|Last-Translator|Language-Team|Generated-By).*\n',
    re.MULTILINE,
)
_OTHER_DIGIT = re.compile(r"(?![0-9])\d")
_NUMBER_WORDS = "typed numbers"


def updated(tag: str, source: Path | None) -> str:
    """Every message of the template, with the translation that `source` has for it, if any."""
    old = read_catalogue(source) if source else Catalog(_locale(tag), header_comment="")
    new = Catalog(header_comment=old.header_comment, fuzzy=False)
    new.mime_headers = old.mime_headers
    for wanted in filter(lambda message: message.id, read_catalogue(TEMPLATE)):
        found = old.get(wanted.id, wanted.context)
        blank = ("",) * new.num_plurals if wanted.pluralizable else ""
        is_usable = found and found.pluralizable == wanted.pluralizable
        message = new.add(
            wanted.id,
            found.string if found and is_usable else blank,
            auto_comments=wanted.auto_comments,
            user_comments=found.user_comments if found else (),
            context=wanted.context,
        )
        message.flags = {"fuzzy"} if found and found.fuzzy else set()
    file = io.BytesIO()
    pofile.write_po(file, new, width=0)
    return _UNWANTED_HEADER.sub("", file.getvalue().decode()).strip() + "\n"


def missing(catalogue: Catalog) -> list[Message]:
    """The template's messages that will be said in English."""

    def is_ready(found: Message | None) -> bool:
        return found is not None and not found.fuzzy and all(forms_of(found))

    template = read_catalogue(TEMPLATE)
    return [each for each in template if each.id and not is_ready(_twin(each, catalogue))]


def faults(catalogue: Catalog) -> Iterator[str]:
    """Each stale message, and each translation that does not fit its English."""
    template = read_catalogue(TEMPLATE)
    given = {form for each in catalogue for form in FORM.findall(" ".join(forms_of(each)))}
    form_for = gettext.c2py(catalogue.plural_expr)
    counts = [form_for(count) for count in range(200)]
    for message in catalogue:
        if not message.id or not all(forms_of(message)):
            continue
        if wanted := _twin(message, template):
            problems = _problems(message, wanted, given, counts)
        else:
            problems = iter(["is no longer used"])
        yield from (f"“{forms_of(message)[0]}”, for “{message.id}”, {it}." for it in set(problems))


def _twin(message: Message, catalogue: Catalog) -> Message | None:
    found = catalogue.get(message.id, message.context)
    return found if found and found.id == message.id else None


def _problems(
    message: Message, wanted: Message, given: set[str], counts: list[int]
) -> Iterator[str]:
    english = [wanted.id] if isinstance(wanted.id, str) else wanted.id
    names = {name for each in english for name in PLACEHOLDER.findall(each)}
    can_inflect = all(path.endswith(".py") for path, _ in wanted.locations)
    for index, text in enumerate(forms_of(message)):
        asked = {form for _, form in SLOT.findall(text) if form}
        if (asked or FORM.search(text)) and not can_inflect:
            yield "cannot have or ask for grammatical forms"
        yield from (f"asks for the form “{form}”, which no message has" for form in asked - given)
        if _OTHER_DIGIT.search(text):
            yield "has digits other than 0 to 9"
        # A form for just one or two counts, such as Arabic's dual, may say the count in words.
        optional = {"count"} if wanted.pluralizable and counts.count(index) <= 2 else set()
        for form in FORM.split(text)[::2]:
            used = {name for name, _ in SLOT.findall(form)}
            yield from (f"lacks {{{name}}}" for name in names - used - optional)
            extra = used - names - ({"count"} if wanted.pluralizable else set())
            yield from (f"has {{{name}}}, which the English has not" for name in extra)
            if SLOT.sub("", form).count("{") > PLACEHOLDER.sub("", english[0]).count("{"):
                yield "has a damaged placeholder"
        numbers = len(english[0].split(","))
        if wanted.context == _NUMBER_WORDS and len(re.split("[,،]", text)) != numbers:
            yield f"needs {numbers} numbers, with commas between them"


def _locale(tag: str) -> Locale | None:
    """It gives a new catalogue its plural rule."""
    try:
        return Locale.parse(tag, sep="-")
    except (UnknownLocaleError, ValueError):
        return None
