"""Pages drawn with Jinja, in the UI kit and the reader's language."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

import jinja2
from markupsafe import Markup, escape

from fifteens_widget import text
from fifteens_widget.frontend import bundle
from fifteens_widget.text import Language, Text
from fifteens_widget.text.phrases import PLACEHOLDER

TEMPLATES = Path(__file__).parent / "voila/template"
ICON = Path(__file__).parents[1] / "pictures/icon.svg"


@dataclass(frozen=True)
class Kit:
    """What `page.html.j2` and the pages that extend it know as `kit`."""

    language: Language

    @property
    def icon(self) -> str:
        return ICON.read_text(encoding="utf-8")

    @property
    def every_language(self) -> list["Kit"]:
        return [Kit(text.language(tag)) for tag in text.languages()]

    def styles(self, entry: str) -> Markup:
        return Markup(bundle.styles(entry))

    def script(self, entry: str) -> Markup:
        return Markup(bundle.script(entry))

    def source(self, name: str) -> Markup:
        return Markup((bundle.ROOT / name).read_text(encoding="utf-8"))

    def phrase(self, message: str, /, **values: object) -> Markup:
        return self._filled(text.looked_up(message), values)

    def phrase_for(self, context: str, message: str, /, **values: object) -> Markup:
        return self._filled(text.phrase_for(context, message), values)

    def plural(self, one: str, many: str, count: int, /, **values: object) -> Markup:
        return self._filled(text.plural(one, many, count), values)

    def said(self, value: object) -> object:
        with text.speaking(self.language):
            return text.shown(value) if isinstance(value, Text) else value

    def _filled(self, message: Text, values: dict[str, object]) -> Markup:
        """A value is escaped unless it is markup, such as a link in the middle of a sentence."""
        return Markup(
            PLACEHOLDER.sub(
                lambda found: escape(self.said(values.get(found[1], found[0]))),
                escape(self.said(message)),
            )
        )


class Templates:
    """Our templates, and those in `folders`."""

    def __init__(self, *folders: Path) -> None:
        self._jinja = jinja2.Environment(
            loader=jinja2.FileSystemLoader([*folders, TEMPLATES]),
            autoescape=True,
            finalize=jinja2.pass_context(lambda context, value: context["kit"].said(value)),
        )

    def render(self, name: str, language: Language, /, **values: Any) -> str:
        """Any `Text` that the template prints is said in `language`."""
        kit = Kit(language)
        words = {"phrase": kit.phrase, "phrase_for": kit.phrase_for, "plural": kit.plural}
        with text.speaking(language):
            return self._jinja.get_template(name).render(kit=kit, **words, **values)
