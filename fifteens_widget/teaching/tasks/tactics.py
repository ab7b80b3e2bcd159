"""One turn of Three to fifteen: win, block, or make two threats at once."""

from collections.abc import Callable, Sequence
from itertools import combinations

from ...engine import RankSet
from ...engine.duels import TOTAL, Contest
from ...engine.words import sum_text
from ...pictures.sums import BLANK, CardRow, Equation, Picture, numeral_cards
from ...text import joined, listed, phrase
from .activity import Controls, card_group
from .brief import Brief
from .marking import Help, OnPaper, Task
from .questions import ChoiceQuestion, ChoiceTask
from .slips import Diagnosis
from .wording import THE_BOARD, YOUR_CARDS, added, stated

_THEIR_CARDS = phrase("The other player’s cards")


class TakeCard(ChoiceTask):
    """A choice whose options are the cards on the board."""

    answered_by: OnPaper = "circling"

    def __init__(self, contest: Contest, asked: ChoiceQuestion, printed: str) -> None:
        super().__init__(asked, printed_prompt=printed)
        self._board = numeral_cards(contest.offered)

    def controls(self) -> Controls:
        (options,), cards = super().controls()["groups"], card_group(self._board, label=THE_BOARD)
        for item, option in zip(cards["items"], options["items"], strict=True):
            item["id"], item["lit"] = option["id"], option["lit"]
            item["gone"], item["off"], item["on"] = option["gone"], option["off"], option["on"]
        return {"groups": [cards]}

    def on_paper(self) -> Sequence[Picture]:
        return [*self._questions[0].given, CardRow(self._board, THE_BOARD)]


def win_or_block(brief: Brief) -> Task:
    must_block = brief.level > 1 and brief.rng.random() < 0.6

    def suits(contest: Contest) -> bool:
        wins, threats = contest.finishes(), contest.passed().finishes()
        if must_block:
            return not wins and len(threats) == 1
        return len(wins) == 1 and bool(threats.keys() - wins.keys()) == (brief.level > 1)

    contest = _position(brief, *brief.by_level((2, 2), (2, 2), (3, 3)), suits)
    needy = contest.passed() if must_block else contest
    ((number, pair),) = needy.finishes().items()
    made = sum_text([*pair, number])
    own_first = phrase("Which card makes 15 for you?")
    question = phrase("Which card does the other player need?") if must_block else own_first
    lost = Diagnosis("left-a-win", joined([phrase("The other player would then win."), question]))
    missed = Diagnosis("missed-a-win", joined([phrase("You can win right now."), question]))
    gap = f"{added([*pair, BLANK])} = {TOTAL}"
    return _task(
        contest,
        phrase("Three cards that make 15 win. Take a card to win or, if you cannot, to block."),
        [number],
        phrase("That stops {sum}.", sum=made) if must_block else stated(made),
        Help(question, phrase("Look at the picture."), [Equation(gap)], stated(gap)),
        lambda _: lost if must_block else missed,
    )


def find_fork(brief: Brief) -> Task:
    def suits(contest: Contest) -> bool:
        forks, threats = _forks(contest), contest.passed().finishes()
        is_forced = threats.keys() == set(forks) if brief.level == 3 else not threats
        is_few = len(forks) > 1 if brief.level == 1 else len(forks) == 1
        return not contest.finishes() and is_forced and is_few

    def fault(number: int) -> Diagnosis:
        if ways := _threats_after(contest, number):
            text = phrase(
                "Then only {number} would make 15, and one card is easy to block.", number=min(ways)
            )
            return Diagnosis("one-way", text)
        return Diagnosis("no-way", phrase("Then no card on the board would make 15 for you."))

    contest = _position(brief, *brief.by_level((2, 2), (2, 2), (2, 3)), suits)
    forks = _forks(contest)
    ways = _threats_after(contest, forks[0])
    gaps = [Equation(f"{added([*pair, BLANK])} = {TOTAL}") for pair in ways.values()]
    return _task(
        contest,
        phrase("Take a card that gives you two ways to make 15 with three cards next turn."),
        forks,
        joined(_fork_in_words(contest, number) for number in forks),
        Help(
            phrase("Try a card with each of yours. What would each pair need?"),
            phrase("Look at the picture."),
            gaps,
            phrase("Play the {number}.", number=forks[0]),
        ),
        fault,
    )


def _fork_in_words(contest: Contest, number: int) -> str:
    ways = listed(sorted(_threats_after(contest, number)), "or")
    return phrase("After {number}, you need {numbers}.", number=number, numbers=ways)


def _forks(contest: Contest) -> list[int]:
    return [number for number in contest.offered if len(_threats_after(contest, number)) > 1]


def _threats_after(contest: Contest, number: int) -> dict[int, RankSet]:
    return contest.after(number).passed().finishes()


def _position(brief: Brief, own: int, other: int, suits: Callable[[Contest], bool]) -> Contest:
    while True:
        order = brief.rng.sample(range(1, 10), 9)
        mine, theirs, rest = order[:own], order[own : own + other], order[own + other :]
        hands = tuple(sorted(mine)), tuple(sorted(theirs))
        contest = Contest(tuple(sorted(rest)), *hands, shares_pile=False)
        is_over = any(sum(three) == TOTAL for hand in hands for three in combinations(hand, 3))
        if not is_over and suits(contest):
            return contest


def _task(
    contest: Contest,
    prompt: str,
    right: list[int],
    worked: str,
    help: Help,
    fault: Callable[[int], Diagnosis],
) -> Task:
    asked = ChoiceQuestion(
        prompt=prompt,
        options={str(number): str(number) for number in contest.offered},
        right=[str(number) for number in right],
        worked=worked,
        help=help,
        wrong={str(number): fault(number) for number in contest.offered if number not in right},
        given=[
            CardRow(numeral_cards(contest.own), YOUR_CARDS),
            CardRow(numeral_cards(contest.other), _THEIR_CARDS),
        ],
    )
    return TakeCard(contest, asked, joined([prompt, phrase("Circle it.")]))
