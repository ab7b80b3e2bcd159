"""Rescuing a dead pile with undo."""

from collections.abc import Sequence

from ...engine import Card, FifteensError, RankSet, pile_completions, why_pile_is_dead
from ...engine.words import listed
from ...pictures.sums import CardRow, Picture, Sum, numeral_cards
from .activity import Command, Json, Note, button, card_group, named_card
from .bonds import Bonds, cards_of, numeral, ranks_of
from .brief import Brief
from .marking import ONE_STEP, Help, Task
from .picking import with_decoys
from .piles import fate_of, plainly
from .set_replies import said, why_not, written
from .slips import Diagnosis

_DEAD = "This pile is dead. Undo, then finish it."


class RescuePile(Task):
    """Take cards back until the pile is alive, then finish it. Any clear counts."""

    kind = "rescue"

    def __init__(self, bonds: Bonds, board: Sequence[int], pile: Sequence[int]) -> None:
        super().__init__(
            _DEAD,
            "Cross out cards from the end of the pile. Circle board cards that finish it.",
        )
        self._bonds = bonds
        self._start = numeral_cards(pile)
        self._cards = (*numeral_cards(board, self._start), *self._start)
        self._pile: list[Card] = list(self._start)

    @property
    def question(self) -> str:
        board = self._cards[: -len(self._start)]
        return f"Rescue the pile {written(ranks_of(self._start))} with {written(ranks_of(board))}."

    @property
    def worked(self) -> str:
        keep, rest = self._way_out()
        back = [numeral(card.rank) for card in reversed(self._pile[keep:])]
        undo = f"Take back the {listed(back)}. " if back else ""
        whole = said(self._bonds, (*ranks_of(self._pile[:keep]), *rest))
        return f"{undo}Add {listed(map(numeral, rest))}: {whole}." if rest else f"{whole}."

    def help(self) -> Help:
        keep, rest = self._way_out()
        kept = ranks_of(self._pile[:keep])
        picture: Picture = CardRow(numeral_cards((*kept, *rest)), "Aim for this")
        if set(kept + rest) <= set(self._bonds.ranks):
            picture = Sum(*kept, target=self._bonds.target, views="frames")
        if keep < len(self._pile):
            spoiler = numeral(self._pile[keep].rank)
            step = f"Tap Undo until the {spoiler} is back."
            return Help("Which card spoiled the pile?", "This part is fine.", [picture], step)
        step = f"Use the {numeral(rest[0])} with the star."
        return Help("What does the pile need now?", "Here is the gap.", [picture], step)

    def respond(self, command: Command) -> None:
        if command.get("do") == "undo" and self._pile:
            self._pile.pop()
            fault = self._fault(self._pile)
            text = f"Still dead. {fault}" if fault else "It is alive again. Now finish it!"
            self.note, self.shown = Note("info", text), ()
        elif command.get("do") == "tap" and (card := named_card(command, self._free(self._pile))):
            self._add(card)
        if self.done:
            self.prompt = "This pile clears."
        else:
            self.prompt = _DEAD if self._fault(self._pile) else "This pile is alive. Finish it."

    def _add(self, card: Card) -> None:
        if self._fault(self._pile):
            self.note = Note("info", "No card can help a dead pile. Tap Undo first.")
            return
        pile = [*self._pile, card]
        ranks = ranks_of(pile)
        if self._bonds.leaves(ranks):
            self.mark(written(ranks), None)
            self.finish(f"{said(self._bonds, ranks)}. You rescued it.")
        elif fault := self._fault(pile):
            cause = why_not(self._bonds, ranks)
            is_mixed = cause.slip == "mixed-high-low"
            text = f"{fault} Tap Undo."
            self.mark(written(ranks), cause._replace(text=text) if is_mixed else Diagnosis(text))
        else:
            self.note, self.shown = Note("info", "Still alive. Keep going!"), ()
        self._pile = pile

    def actions(self) -> list[Json]:
        return [
            button("undo", "Undo", main=bool(self._fault(self._pile)), enabled=bool(self._pile))
        ]

    def pictures(self) -> Sequence[Picture]:
        ranks = ranks_of(self._pile)
        is_sum = set(ranks) <= set(self._bonds.ranks)
        line = [Sum(*ranks, target=self._bonds.target, views="line")] if is_sum else []
        return [CardRow(tuple(self._pile), "The pile"), *(self.shown or line)]

    def controls(self) -> Json:
        keep, rest = self._way_out()
        is_lit = self.rung >= ONE_STEP and keep == len(self._pile)
        lit = cards_of(rest[:1], self._free(self._pile)) if is_lit else ()
        cards = card_group(
            self._cards,
            label="The board",
            lit=[card.id for card in lit],
            gone=[card.id for card in self._pile],
            locked=self.done,
        )
        return {"groups": [cards]}

    def on_paper(self) -> Sequence[Picture]:
        board = self._cards[: -len(self._start)]
        return [CardRow(self._start, "The pile"), CardRow(board, "The board")]

    def _free(self, pile: Sequence[Card]) -> tuple[Card, ...]:
        return tuple(card for card in self._cards if card.id not in [each.id for each in pile])

    def _fault(self, pile: Sequence[Card]) -> str | None:
        fault = why_pile_is_dead(self._bonds.position(self._free(pile), tuple(pile)))
        return plainly(self._bonds, ranks_of(pile), fault) if fault else None

    def _way_out(self) -> tuple[int, RankSet]:
        """How many cards of the pile to keep, and what to add to them."""
        keep = len(self._pile)
        while keep and self._fault(self._pile[:keep]):
            keep -= 1
        kept = tuple(self._pile[:keep])
        return keep, min(pile_completions(self._bonds.position(self._free(kept), kept)), key=len)


def rescue_pile(brief: Brief) -> Task:
    bonds, rng = brief.bonds, brief.rng
    sets = [ranks for ranks in bonds.rules.pile_sets.values() if len(ranks) > 1]
    is_high = brief.level == 2 and bonds.high_set in sets
    usual = [ranks for ranks in bonds.sized(brief.by_level(3, 3, 4)) if ranks in sets] or sets
    spoilers = sorted({*bonds.ranks, *(bonds.high_set if brief.level > 1 else ())})
    for _ in range(200):
        whole = list(bonds.high_set if is_high else rng.choice(usual))
        rng.shuffle(whole)
        keep = min(2, len(whole) - 1)
        pile = [*whole[:keep], *rng.choices(spoilers, k=brief.by_level(1, 1, 2))]
        board = with_decoys(brief, whole[keep:], 4, lambda _: True, pile=pile)
        cards = numeral_cards(pile)
        spoilt = bonds.position(numeral_cards(board, cards) + cards[keep + 1 :], cards[: keep + 1])
        if bonds.in_deck(pile + board) and fate_of(bonds, spoilt) not in ("alive", "clears"):
            return RescuePile(bonds, board, pile)
    raise FifteensError(f"No pile in {bonds.rules.title} can die, so there is none to rescue.")
