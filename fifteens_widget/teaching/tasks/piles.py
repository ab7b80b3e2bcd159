"""Judging piles: under, exact or over; and alive, clears or stuck."""

from collections.abc import Sequence

from ...engine import Fault, Position, pile_completions, why_pile_is_dead
from ...engine.cards import is_court
from ...engine.words import sum_text
from ...pictures.sums import Beside, CardRow, Picture, Sum, numeral_cards
from ...text import joined, phrase, phrase_for
from . import slips
from .arithmetic import some_cards
from .bonds import Bonds, ranks_of
from .brief import Brief
from .marking import Help, Task
from .picking import with_decoys
from .questions import ChoiceQuestion, ChoiceTask
from .set_replies import why_not
from .slips import Diagnosis
from .wording import THE_BOARD, THE_PILE, cheered, more_or_less, numerals, stated, step_by_step

FATES = ("alive", "clears", "over", "mixed", "repeat", "missing")

_VERDICTS = {
    "alive": phrase("Alive: it can be finished"),
    "clears": phrase("Clears: it leaves now"),
    "stuck": phrase("Stuck: it can never leave"),
}
_IN_A_WORD_A_SENTENCE_AND_A_QUESTION = {
    "alive": (phrase_for("pile", "Alive"), phrase("It is alive."), phrase("Why is it alive?")),
    "clears": (phrase_for("pile", "Clears"), phrase("It clears."), phrase("Why does it clear?")),
    "stuck": (phrase_for("pile", "Stuck"), phrase("It is stuck."), phrase("Why is it stuck?")),
}


def compare_total(brief: Brief) -> Task:
    bonds, size = brief.bonds, brief.by_level(2, 3, 4)
    target = bonds.target
    draws = [bonds.pick(brief.rng, size), *(some_cards(brief, size) for _ in range(12))]
    by_side = {(sum(draw) >= target) + (sum(draw) > target): draw for draw in draws}
    side = brief.rng.choice(sorted(by_side))
    parts = by_side[side]
    options = {
        "under": phrase("Under {target}", target=target),
        "exactly": phrase("Exactly {target}", target=target),
        "over": phrase("Over {target}", target=target),
    }
    verdicts = (
        phrase("Yes, {total} is under {target}.", total=sum(parts), target=target),
        cheered(sum_text(parts)),
        phrase("Yes, {total} is over {target}.", total=sum(parts), target=target),
    )
    line = Sum(*parts, target=target, views="line")
    look = phrase("Do the hops stop before {target}, on it, or past it?", target=target)
    asked = ChoiceQuestion(
        prompt=phrase("Is this pile under {target}, exactly {target}, or over?", target=target),
        options=options,
        right=[list(options)[side]],
        pictures={
            "under": Beside(target, -1),
            "exactly": Beside(target, 0),
            "over": Beside(target, 1),
        },
        worked=stated(sum_text(parts)) if side == 1 else more_or_less(parts, target),
        reply=verdicts[side],
        help=Help(phrase("What do the cards make?"), look, [line], step_by_step(parts)),
        wrong=dict.fromkeys(options, Diagnosis("follow-the-hops", look, [line])),
        given=[Sum(*parts, views="cards")],
        solved=[Sum(*parts, target=target, views="cards line equation")],
    )
    return ChoiceTask(asked)


def sort_pile(brief: Brief) -> Task:
    fates = brief.by_level(
        ("alive", "clears", "over"), ("alive", "mixed", "repeat", "clears"), FATES
    )
    wanted = "missing" if brief.level == 3 and brief.rng.random() < 0.4 else brief.rng.choice(fates)
    return pile_question(brief.bonds, _position_with(brief, wanted))


def fate_of(bonds: Bonds, position: Position) -> str:
    """Either "clears" or "alive", or the engine's reason why the pile is stuck."""
    if bonds.leaves(ranks_of(position.pile)):
        return "clears"
    fault = why_pile_is_dead(position)
    return fault.reason if fault else "alive"


def pile_question(bonds: Bonds, position: Position) -> ChoiceTask:
    ranks, fate = ranks_of(position.pile), fate_of(bonds, position)
    board = tuple(position.free_cards().values())
    given = [CardRow(position.pile, THE_PILE), CardRow(board, THE_BOARD)]
    verdict = fate if fate in _VERDICTS else "stuck"
    word, sentence, why = _IN_A_WORD_A_SENTENCE_AND_A_QUESTION[verdict]
    offer = _help_with(bonds, position, fate)
    worked = joined([sentence, offer.step])
    text = joined([phrase("Look again."), offer.question, phrase("What would finish it?")])
    slip = "mixed-high-low" if fate == "mixed" else None
    stages = [
        ChoiceQuestion(
            prompt=phrase("What will happen to this pile?"),
            options=_VERDICTS,
            right=[verdict],
            short_answer=word,
            worked=worked,
            help=offer,
            wrong=dict.fromkeys(_VERDICTS, Diagnosis("look-again", text, offer.pictures, slip)),
            given=given,
        )
    ]
    reasons = _reasons(bonds, verdict)
    if right := [reason for reason in reasons if _is_true(reason, bonds, ranks, fate)]:
        stages.append(
            ChoiceQuestion(
                prompt=why, options=reasons, right=right, worked=worked, help=offer, given=given
            )
        )
    printed = phrase("Is this pile alive, clearing or stuck? Say why.")
    task = ChoiceTask(*stages, printed_prompt=printed)
    task.answered_by = "explaining"
    task.source = {
        "rules": bonds.name,
        "pile": [*map(int, ranks)],
        "board": [int(card.rank) for card in board],
    }
    return task


def explained(bonds: Bonds, ranks: Sequence[int], fault: Fault) -> Diagnosis:
    """Why a pile is stuck."""
    is_mixed = 0 < len(set(ranks) - set(bonds.ranks)) < len(set(ranks))
    if fault.reason == "mixed" and bonds.high_set and is_mixed:
        return why_not(bonds, ranks)
    return Diagnosis(fault.reason, fault.text)


def _help_with(bonds: Bonds, position: Position, fate: str) -> Help:
    ranks = ranks_of(position.pile)
    question = phrase("Are the cards low, high, or both?")
    pictures: list[Picture] = [CardRow(numeral_cards(bonds.high_set), phrase("A high set"))]
    if bonds.can_draw(ranks):
        question = phrase("What does the pile make so far?")
        pictures = [Sum(*ranks, target=bonds.target, views="line")]
    elif fate == "mixed":
        pictures = [slips.each_test(bonds.rules, ranks)]
    elif not bonds.high_set:
        pictures = []
    return Help(question, phrase("What does the pile need?"), pictures, _reason(bonds, position))


def _reasons(bonds: Bonds, verdict: str) -> dict[str, str]:
    target, reasons = bonds.target, dict[str, str]()
    if verdict == "alive":
        reasons["new-cards"] = phrase("New cards will come to help it")
        reasons["alive"] = phrase("Cards on the board can finish it")
        reasons["any-under"] = phrase("Any pile under {target} is alive", target=target)
    elif verdict == "clears":
        reasons["enough"] = phrase("It has enough cards")
        reasons["exact"] = phrase("It makes exactly {target}", target=target)
        if bonds.high_set:
            reasons["high"] = phrase("It is one each of {cards}", cards=numerals(bonds.high_set))
    else:
        reasons["over"] = phrase("It is over {target}", target=target)
        if bonds.high_set:
            reasons["mixed"] = phrase("It mixes high and low cards")
            reasons["repeat"] = phrase("It has the same high card twice")
        reasons["missing"] = phrase("The cards it needs are not there")
    return reasons


def _is_true(reason: str, bonds: Bonds, ranks: Sequence[int], fate: str) -> bool:
    """A pile may be stuck for two reasons at once, and either is a right answer."""
    high = [rank for rank in ranks if rank not in bonds.ranks]
    shows_numbers = not any(map(is_court, high))
    return {
        "exact": bonds.adds_up(ranks),
        "high": tuple(sorted(ranks)) == bonds.high_set,
        "over": shows_numbers and sum(ranks) > bonds.target,
        "mixed": 0 < len(high) < len(ranks),
        "repeat": len(set(high)) < len(high),
    }.get(reason, reason == fate)


def _reason(bonds: Bonds, position: Position) -> str:
    ranks = ranks_of(position.pile)
    if bonds.leaves(ranks):
        if bonds.adds_up(ranks):
            return stated(sum_text(ranks))
        return phrase("{cards} make a set.", cards=numerals(ranks))
    if fault := why_pile_is_dead(position):
        return explained(bonds, ranks, fault).text
    rest = min(pile_completions(position), key=len)
    return phrase("Add {cards} from the board to finish it.", cards=numerals(rest))


def _position_with(brief: Brief, fate: str) -> Position:
    """A small position whose pile has this fate or, if the rules never give it, some other."""
    bonds, rng = brief.bonds, brief.rng
    for _ in range(200):
        pile = list(bonds.pick(rng, 3))
        rest: list[int] = []
        if bonds.high_set and fate in ("mixed", "repeat", "clears") and brief.level > 1:
            high = rng.sample(bonds.high_set, len(bonds.high_set))
            tempting = [bonds.high_set[0], bonds.target - bonds.high_set[0]]
            mixed = (
                tempting
                if tempting[1] in bonds.ranks and rng.random() < 0.5
                else [high[0], pile[0]]
            )
            pile = {"mixed": mixed, "repeat": [*high[:2], high[0]], "clears": high}[fate]
        elif bonds.high_set and fate == "alive" and brief.level == 2:
            high = rng.sample(bonds.high_set, len(bonds.high_set))
            pile, rest = high[:2], high[2:]
        elif fate != "clears":
            pile[-1:] = [rng.choice(bonds.ranks)] if fate == "over" else []
        board = with_decoys(brief, rest, 4, lambda _: True, pile=pile)
        cards = numeral_cards(pile)
        position = bonds.position(numeral_cards(board, cards), cards)
        if fate_of(bonds, position) == fate:
            break
    return position
