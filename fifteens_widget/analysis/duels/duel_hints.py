"""A best card, with a question that leads to it and the reason for it."""

from typing import NamedTuple

from ...engine import Card, RankSet
from ...engine.duels import TOTAL, Contest, DuelPosition
from ...engine.words import sum_text
from ...text import joined, listed, phrase
from .outlook import DRAWN, LOST, WON, best_numbers, outlooks


class DuelHint(NamedTuple):
    """`known` are the parts of a 15 that the question is about, if it is about one."""

    card: Card
    question: str
    known: RankSet
    text: str

    def __repr__(self) -> str:
        return str(self.text)


def duel_hint(position: DuelPosition) -> DuelHint | None:
    if position.is_over:
        return None
    contest = position.contest
    number = best_numbers(contest)[0]
    card = next(card for card in position.playable() if card.rank == number)
    question, known, reason = _reasoning(contest, number)
    advice = joined([phrase("Play the {number}.", number=number), reason])
    return DuelHint(card, question, known, advice)


def _reasoning(contest: Contest, number: int) -> tuple[str, RankSet, str]:
    if known := contest.finishes().get(number):
        return phrase("Which card makes 15 for you?"), known, sum_text([*known, number])
    if known := contest.passed().finishes().get(number):
        stops = phrase("That stops {sum}.", sum=sum_text([*known, number]))
        return phrase("Which card does the other player need?"), known, stops
    left, outlook = contest.after(number), outlooks(contest)[number]
    if outlook == WON and len(ways := left.passed().finishes()) > 1:
        fork = phrase("Then {numbers} would make 15 for you.", numbers=listed(sorted(ways), "or"))
        return phrase("Which card gives you two ways to 15?"), (), fork
    reasons = {
        WON: phrase("With care, you cannot be stopped."),
        DRAWN: phrase("With care, you cannot be beaten."),
        LOST: phrase("No card is safe, so hope for a slip."),
    }
    if not contest.shares_pile:
        return phrase("What will the other player do next?"), (), reasons[outlook]
    gap = TOTAL - sum(left.own)
    is_last = not left.choices()
    reason = phrase("No card fits the {gap} left.", gap=gap) if is_last else reasons[outlook]
    return phrase("How many more will the other player need?"), contest.own, reason
