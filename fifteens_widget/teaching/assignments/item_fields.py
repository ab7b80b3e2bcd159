"""What a teacher can choose about each kind of item."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import lru_cache
from typing import Literal, TypedDict

from ...analysis import QUICK_BUDGET, solve
from ...engine import GAMES, FifteensError, Rules, parse_deal
from ...engine.duels import DUELS
from ...engine.formats import to_link
from ...game import Game
from ...protocol import Address, MalformedError
from ...text import phrase
from ..checks import can_be_checked
from ..lessons import LessonFile
from ..practice.topics import LONG_SKILLS, games_by_total
from ..tasks.bonds import rules_named
from ..tasks.skills import LEVELS, SKILLS, bonds_of
from .assignment import MOST_QUESTIONS, Item, Kind
from .labels import KINDS, OPPONENTS, PHASES, count_label, label_of, level_label

FieldName = Literal["name", "level", "count", "game", "deal"]

_LONG_COUNT = 2


class Field(TypedDict):
    """With no `options`, it is typed in."""

    name: FieldName
    label: str
    value: str
    options: list[tuple[str, str]] | None


def names_for(kind: Kind, lessons: Sequence[LessonFile]) -> dict[str, str]:
    """The titles of all that an item of this kind can name, by id."""
    if kind == "skill":
        return {id: skill.label for id, skill in SKILLS.items()}
    if kind in ("game", "duel"):
        return {id: rules.title for id, rules in (GAMES if kind == "game" else DUELS).items()}
    usable = (
        each for each in lessons if not each.problem and (not each.info or each.info.has_steps)
    )
    return {each.id: each.title for each in usable if kind == "lesson" or can_be_checked(each)}


def fields_of(item: Item, lessons: Sequence[LessonFile]) -> list[Field]:
    def choice(
        name: FieldName, label: str, options: Mapping[str, str] | Mapping[int, str]
    ) -> Field:
        pairs = [(str(value), text) for value, text in options.items()]
        return {"name": name, "label": label, "value": str(getattr(item, name)), "options": pairs}

    names = names_for(item.kind, lessons) | {item.name: label_of(item, lessons)["title"]}
    first = choice("name", KINDS[item.kind], names)
    match item.kind:
        case "skill":
            counts = {count: count_label(count) for count in range(1, MOST_QUESTIONS + 1)}
            return [
                first,
                choice("level", phrase("Level"), {level: level_label(level) for level in LEVELS}),
                choice("count", phrase("How many"), counts),
                choice("game", phrase("Total"), _totals(item.name)),
            ]
        case "check":
            return [first, choice("level", phrase("When"), PHASES)]
        case "duel":
            return [first, choice("level", phrase("Against"), OPPONENTS)]
        case "game":
            label = phrase("Deal number or game link (optional)")
            return [first, {"name": "deal", "label": label, "value": item.deal, "options": None}]
    return [first]


def changed(item: Item, name: FieldName, value: str, lessons: Sequence[LessonFile]) -> Item:
    field = next((each for each in fields_of(item, lessons) if each["name"] == name), None)
    if not field or (field["options"] is not None and value not in dict(field["options"])):
        raise MalformedError
    match name:
        case "deal":
            return _with_deal(item, value.strip())
        case "level":
            return replace(item, level=int(value))
        case "count":
            return replace(item, count=int(value))
        case "game":
            return replace(item, game=value)
    return _with_skill(item, value) if item.kind == "skill" else replace(item, name=value)


@lru_cache(maxsize=32)
def warning_about(item: Item) -> str | None:
    if item.kind == "game" and item.deal:
        try:
            game = Game(rules_named(item.name), item.deal)
        except FifteensError as error:
            return error.text
        if solve(game, budget=QUICK_BUDGET).winnable is False:
            return phrase("This deal cannot be won.")
    return None


@lru_cache(maxsize=64)
def _totals(skill: str) -> dict[str, str]:
    games = games_by_total().items() if skill in SKILLS else ()
    return {bonds_of(rules).name: str(total) for total, rules in games if SKILLS[skill].fits(rules)}


def _with_skill(item: Item, skill: str) -> Item:
    totals = _totals(skill)
    fitting = (game for game in (item.game, Item.game, *totals) if game in totals)
    count = min(item.count, _LONG_COUNT) if skill in LONG_SKILLS else item.count
    return replace(item, name=skill, game=next(fitting, item.game), count=count)


def _with_deal(item: Item, typed: str) -> Item:
    """A link from the table or the maker brings its game too."""
    if "?" in typed:
        address = Address.parse(typed.partition("?")[2].partition("#")[0])
        item = replace(item, name=_name_of(address.named_rules() or GAMES[Item.game]))
        typed = address.deal or ""
    return replace(item, deal=typed and str(parse_deal(typed)))


def _name_of(rules: Rules) -> str:
    return rules.id if rules.is_built_in else to_link(rules)
