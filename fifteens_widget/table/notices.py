"""What the table says about what has just happened, for the eye and for a screen reader."""

from functools import reduce
from typing import Literal, NamedTuple, NotRequired, TypedDict

from ..analysis.coach.set_words import set_text
from ..analysis.solver.obstacles import why_unwinnable
from ..engine import Card, Move, Position, why_stuck
from ..engine.words import the_card
from ..text import Text, capitalised, joined, listed, phrase, phrase_for, plural
from .readout import pile_readout

Event = Literal["deal", "move", "clear", "undo", "refused", "stuck", "won", "coach"]


class Action(TypedDict):
    """A button under a notice, and the command it sends."""

    label: str
    command: dict[str, object]
    is_quiet: NotRequired[bool]
    """It is not what the player is expected to do."""


class Gap(TypedDict):
    """A sum with a part missing, drawn as a bar."""

    whole: int
    known: list[int]


class Said(TypedDict):
    """A notice, as this player may see it."""

    event: Event
    text: str
    spoken: str
    actions: list[Action]
    gap: Gap | None


class Notice(NamedTuple):
    """One thing said. In English, only the notice of a win has the word "won" in its text."""

    event: Event
    text: str
    spoken: str = ""
    """What a sighted player sees for themselves."""
    actions: tuple[Action, ...] = ()
    gap: Gap | None = None
    without_total: str = ""
    """Said in place of `text` to a player who is doing the adding."""

    def between(self, before: str = "", after: str = "") -> "Notice":
        hidden = self.without_total and joined([before, self.without_total, after])
        return self._replace(text=joined([before, self.text, after]), without_total=hidden)


RESCUE = Action(label=phrase("Undo to before it went wrong"), command={"do": "rescue"})
PLAY_AGAIN = Action(label=phrase("Play again"), command={"do": "new"})
REVIEW = Action(label=phrase("Review"), command={"do": "review"})


def of_deal(position: Position) -> Notice:
    rules = position.rules
    is_whole_deck = len(position.remaining) == len(rules.ranks) * rules.copies
    if is_whole_deck and not rules.is_built_in and (reason := why_unwinnable(rules)):
        return Notice("refused", reason).between(phrase("No deal of this game can be finished."))
    # Fifteens' pairs need no mention, since the pile takes the same cards. Elevens' pairs do.
    piled = {rank for pattern in rules.pile for rank in pattern.members}
    direct = [pattern for pattern in rules.direct if not piled.issuperset(pattern.members)]
    aim = reduce(_either, [pattern.describe() for pattern in (*direct, *rules.pile)])
    # Translators: {sets} is "two cards that make 10" or the like.
    opening = Notice("deal", phrase("Tap {sets}.", sets=aim), _stopped(rules.title))
    return of_ending(position) or opening


def of_move(before: Position, move: Move, after: Position, *, show_sum: bool) -> Notice:
    if ending := of_ending(after):
        return ending
    arrivals = _arrivals(before, after)
    if len(after.cleared) > len(before.cleared):
        made = set_text(after.rules, [card.rank for card in after.cleared[-1]])
        return Notice("clear", capitalised(phrase("{set}. Cleared!", set=made)), arrivals)
    if move.kind == "draw":
        number, passes = after.redeals + 1, after.rules.passes
        again = phrase("Pass {number} of {passes}.", number=number, passes=passes)
        return Notice("move", again if after.redeals > before.redeals else "", arrivals)
    readout = pile_readout(after, show_sum=show_sum)["spoken"]
    text = capitalised(phrase("{card} is on the pile.", card=the_card(after.pile[-1])))
    return Notice("move", text, joined([_stopped(readout), arrivals]))


def of_undo(after: Position, steps: int) -> Notice:
    return of_ending(after) or Notice("undo", taken_back(steps))


def taken_back(steps: int) -> str:
    if steps == 1:
        return phrase("Move taken back.")
    return plural("{count} move taken back.", "{count} moves taken back.", steps)


def of_ending(position: Position) -> Notice | None:
    if position.is_won:
        return Notice("won", phrase("You won! Well played."), actions=(PLAY_AGAIN, REVIEW))
    if not (fault := why_stuck(position)):
        return None
    stuck = Notice("stuck", fault.text, without_total=fault.without_total)
    if position.pile:
        return stuck.between(phrase("The pile is stuck."))._replace(actions=(RESCUE,))
    return stuck._replace(actions=(PLAY_AGAIN, REVIEW))


def _stopped(words: str) -> str:
    # Translators: makes a sentence of a name or a sum, such as "Nines" or "7 + 1 = 8".
    return words and phrase_for("full stop", "{words}.", words=words)


def _either(one: str, other: str) -> Text:
    return phrase_for("kinds of set", "{one}, or {other}", one=one, other=other)


def _arrivals(before: Position, after: Position) -> str:
    known = {card.id for card in before.free_cards().values()}
    free = [card for source, card in after.free_cards().items() if source < len(after.stacks)]
    new = [card.name for card in free if card.id not in known]
    said = [phrase("New: {cards}.", cards=listed(new))] if new else []
    if after.rules.passes:
        talon, waste = _name(after.talon_top), _name(after.waste[-1] if after.waste else None)
        said.append(phrase("Talon: {talon}. Waste: {waste}.", talon=talon, waste=waste))
    return joined(said)


def _name(card: Card | None) -> str:
    return card.name if card else phrase_for("a heap of cards", "empty")
