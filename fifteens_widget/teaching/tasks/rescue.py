"""Rescuing a stuck pile with undo."""

from collections.abc import Hashable, Sequence

from ...engine import Card, FifteensError, RankSet, pile_completions, why_pile_is_dead
from ...pictures.sums import CardRow, Picture, Sum, numeral_cards
from ...text import joined, phrase
from .activity import Button, Command, Controls, Note, button, card_group, named_card
from .bonds import Bonds, cards_of, ranks_of
from .brief import Brief
from .marking import ONE_STEP, Help, Task
from .picking import with_decoys
from .piles import explained, fate_of
from .set_replies import as_set
from .slips import Diagnosis
from .wording import (
    TAP_UNDO,
    THE_BOARD,
    THE_PILE,
    numeral,
    numerals,
    stated,
    use_the_star,
    written,
)

_STUCK = phrase("This pile is stuck. Undo, then finish it.")


class RescuePile(Task):
    """Take cards back until the pile is alive, then finish it. Any clear counts."""

    kind = "rescue"
    answered_by = "circling"

    def __init__(self, bonds: Bonds, board: Sequence[int], pile: Sequence[int]) -> None:
        super().__init__(
            _STUCK,
            phrase("Cross out cards from the end of the pile. Circle board cards that finish it."),
        )
        self._bonds = bonds
        self._start = numeral_cards(pile)
        self._board = numeral_cards(board, self._start)
        self._pile: list[Card] = list(self._start)

    @property
    def question(self) -> str:
        pile, board = written(ranks_of(self._start)), written(ranks_of(self._board))
        return phrase("Rescue the pile {pile} with {board}.", pile=pile, board=board)

    @property
    def worked(self) -> str:
        keep, rest = self._way_out(self._pile)
        whole = as_set(self._bonds, (*ranks_of(self._pile[:keep]), *rest))
        back = ranks_of(self._pile[keep:])[::-1]
        undo = phrase("Take back the {cards}.", cards=numerals(back)) if back else None
        add = phrase("Add {cards}: {set}.", cards=numerals(rest), set=whole) if rest else None
        return joined([undo, add or stated(whole)])

    def worked_id(self) -> Hashable:
        return ranks_of(self._start), self._way_out(self._start)

    def help(self) -> Help:
        keep, rest = self._way_out(self._pile)
        kept = ranks_of(self._pile[:keep])
        picture: Picture = CardRow(numeral_cards((*kept, *rest)), phrase("Aim for this"))
        if self._bonds.can_draw(kept + rest):
            picture = Sum(*kept, target=self._bonds.target, views="frames")
        if keep == len(self._pile):
            question, look = phrase("What does the pile need now?"), phrase("Here is the gap.")
            return Help(question, look, [picture], use_the_star(rest[0]))
        question, look = phrase("Which card spoiled the pile?"), phrase("This part is fine.")
        step = phrase("Tap Undo until the {card} is back.", card=numeral(self._pile[keep].rank))
        return Help(question, look, [picture], step)

    def respond(self, command: Command) -> None:
        if command.get("do") == "undo" and self._pile:
            self._pile.pop()
            self.shown = ()
            self.note = Note("info", phrase("It is alive again. Now finish it!"), "alive-again")
            if fault := self._fault(self._pile):
                self.note = Note(
                    "info", joined([phrase("Still stuck."), fault.text]), "still-stuck"
                )
        elif command.get("do") == "tap" and (card := named_card(command, self._free(self._pile))):
            self._add(card)
        if self.done:
            self.prompt = phrase("This pile clears.")
        elif self._fault(self._pile):
            self.prompt = _STUCK
        else:
            self.prompt = phrase("This pile is alive. Finish it.")

    def _add(self, card: Card) -> None:
        if self._fault(self._pile):
            text = phrase("No card can help a stuck pile. Tap Undo first.")
            self.note = Note("info", text, "undo-first")
            return
        pile = [*self._pile, card]
        ranks = ranks_of(pile)
        if self._bonds.leaves(ranks):
            self.mark(written(ranks), ranks, None)
            self.finish(stated(as_set(self._bonds, ranks)), phrase("You rescued it."))
        elif fault := self._fault(pile):
            self.mark(written(ranks), ranks, fault._replace(text=joined([fault.text, TAP_UNDO])))
        else:
            self.note = Note("info", phrase("Still alive. Keep going!"), "still-alive")
            self.shown = ()
        self._pile = pile

    def actions(self) -> list[Button]:
        is_stuck = bool(self._fault(self._pile))
        return [button("undo", phrase("Undo"), main=is_stuck, enabled=bool(self._pile))]

    def pictures(self) -> Sequence[Picture]:
        ranks = ranks_of(self._pile)
        is_sum = self._bonds.can_draw(ranks)
        line = [Sum(*ranks, target=self._bonds.target, views="line")] if is_sum else []
        return [CardRow(tuple(self._pile), THE_PILE), *(self.shown or line)]

    def controls(self) -> Controls:
        is_lit = self.rung >= ONE_STEP and not self.done and not self._fault(self._pile)
        lit = cards_of(self._way_out(self._pile)[1][:1], self._free(self._pile)) if is_lit else ()
        cards = card_group(
            (*self._board, *self._start),
            label=THE_BOARD,
            lit=[card.id for card in lit],
            gone=[card.id for card in self._pile],
            locked=self.done,
        )
        return {"groups": [cards]}

    def on_paper(self) -> Sequence[Picture]:
        return [CardRow(self._start, THE_PILE), CardRow(self._board, THE_BOARD)]

    def _free(self, pile: Sequence[Card]) -> tuple[Card, ...]:
        return tuple(card for card in (*self._board, *self._start) if card not in pile)

    def _fault(self, pile: Sequence[Card]) -> Diagnosis | None:
        fault = why_pile_is_dead(self._bonds.position(self._free(pile), tuple(pile)))
        return explained(self._bonds, ranks_of(pile), fault) if fault else None

    def _way_out(self, pile: Sequence[Card]) -> tuple[int, RankSet]:
        """How many cards of the pile to keep, and what to add to them."""
        keep = len(pile)
        while keep and self._fault(pile[:keep]):
            keep -= 1
        kept = tuple(pile[:keep])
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
    raise FifteensError(
        f"No pile in {bonds.rules.title} can get stuck, so there is none to rescue."
    )
