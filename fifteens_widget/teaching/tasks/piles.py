"""Judging piles: under, exact or over; and alive, clears or dead."""

from collections.abc import Sequence

from ...engine import Fault, Position, pile_completions, why_pile_is_dead
from ...engine.words import listed, sum_text
from ...pictures.sums import CardRow, Picture, Sum, numeral_cards
from . import slips
from .arithmetic import some_cards, step_by_step
from .bonds import Bonds, numeral, ranks_of
from .brief import Brief
from .marking import Help, Task
from .picking import with_decoys
from .questions import ChoiceQuestion, ChoiceTask
from .set_replies import said, why_not
from .slips import Diagnosis

ALIVE, CLEARS, DEAD = (
    "Alive: it can be finished",
    "Clears: it leaves now",
    "Dead: it can never leave",
)
_WORDING = {
    ALIVE: ("It is alive.", "Why is it alive?"),
    CLEARS: ("It clears.", "Why does it clear?"),
    DEAD: ("It is dead.", "Why is it dead?"),
}
FATES = ("alive", "clears", "over", "mixed", "repeat", "missing")


def compare_total(brief: Brief) -> Task:
    bonds, size = brief.bonds, brief.by_level(2, 3, 4)
    target = bonds.target
    draws = [bonds.pick(brief.rng, size), *(some_cards(brief, size) for _ in range(12))]
    by_side = {(sum(draw) >= target) + (sum(draw) > target): draw for draw in draws}
    parts = by_side[brief.rng.choice(sorted(by_side))]
    total = sum(parts)
    options = [f"Under {target}", f"Exactly {target}", f"Over {target}"]
    right = options[(total >= target) + (total > target)]
    line = Sum(*parts, target=target, views="line")
    wrong = Diagnosis(f"Follow the hops. Do they stop before {target}, on it, or past it?", [line])
    asked = ChoiceQuestion(
        prompt=f"Is this pile under {target}, exactly {target}, or over?",
        options=options,
        right=[right],
        worked=f"{sum_text(parts)}. That is {right.lower()}.",
        help=Help("What do the cards make?", wrong.text, [line], step_by_step(parts)),
        wrong={option: wrong for option in options if option != right},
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
    """Either "clears" or "alive", or the engine's reason why the pile is dead."""
    if bonds.leaves(ranks_of(position.pile)):
        return "clears"
    fault = why_pile_is_dead(position)
    return fault.reason if fault else "alive"


def pile_question(bonds: Bonds, position: Position) -> Task:
    ranks, fate = ranks_of(position.pile), fate_of(bonds, position)
    board = tuple(position.free_cards().values())
    given = [CardRow(position.pile, "The pile"), CardRow(board, "The board")]
    verdict = {"alive": ALIVE, "clears": CLEARS}.get(fate, DEAD)
    reason = _reason(bonds, position, fate)
    is_sum = set(ranks) <= set(bonds.ranks)
    picture: Picture = CardRow(numeral_cards(bonds.high_set), "A high set")
    if is_sum:
        picture = Sum(*ranks, target=bonds.target, views="line")
    elif fate == "mixed":
        picture = slips.each_test(bonds.rules, ranks)
    question = "What does the pile make so far?" if is_sum else "Are the cards low, high, or both?"
    offer = Help(question, "What does the pile need?", [picture], reason)
    slip = "mixed-high-low" if fate == "mixed" else None
    wrong = Diagnosis(f"Look again. {question} What would finish it?", [picture], slip)
    state, why = _WORDING[verdict]
    worked = f"{state} {reason}"
    options = (ALIVE, CLEARS, DEAD)
    stages = [
        ChoiceQuestion(
            prompt="What will happen to this pile?",
            options=options,
            right=[verdict],
            worked=worked,
            help=offer,
            wrong={option: wrong for option in options if option != verdict},
            given=given,
        )
    ]
    reasons = _reasons(bonds, verdict)
    if fate in reasons and len(reasons) > 1:
        stages.append(
            ChoiceQuestion(
                prompt=why,
                options=list(reasons.values()),
                right=[reasons["high" if fate == "clears" and not is_sum else fate]],
                worked=worked,
                help=offer,
                given=given,
            )
        )
    return ChoiceTask(*stages, printed_prompt="Is this pile alive, clearing or dead? Say why.")


def _reasons(bonds: Bonds, verdict: str) -> dict[str, str]:
    target, high = bonds.target, {}
    if verdict == ALIVE:
        return {
            "": "New cards will come to help it",
            "alive": "Cards on the board can finish it",
            "any": f"Any pile under {target} is alive",
        }
    if verdict == CLEARS:
        if bonds.high_set:
            high = {"high": f"It is one each of {listed(map(numeral, bonds.high_set))}"}
        return {"count": "It has enough cards", "clears": f"It makes exactly {target}", **high}
    if bonds.high_set:
        high = {"mixed": "It mixes high and low cards", "repeat": "It has the same high card twice"}
    return {"over": f"It is over {target}", **high, "missing": "The cards it needs are not there"}


def _reason(bonds: Bonds, position: Position, fate: str) -> str:
    ranks = ranks_of(position.pile)
    if fate == "clears":
        return f"{said(bonds, ranks)}{'' if sum(ranks) == bonds.target else ' make a set'}."
    if fault := why_pile_is_dead(position):
        return plainly(bonds, ranks, fault)
    rest = min(pile_completions(position), key=len)
    return f"Add {listed(map(numeral, rest))} from the board to finish it."


def plainly(bonds: Bonds, ranks: Sequence[int], fault: Fault) -> str:
    return why_not(bonds, ranks).text if fault.reason == "mixed" and bonds.high_set else fault.text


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
