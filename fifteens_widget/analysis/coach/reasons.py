"""Why the coach chose a set. Each sentence is used only after checking that it is true."""

from ...engine import Card, Position, RankSet, Total, tally
from ...engine.cards import ACE
from ...text import phrase, plural
from ..solver.shape import is_layered
from .advice import Grounds
from .choices import Option, options_in
from .set_words import card_names, cards_moved, pattern_of

_BIG = 5

_FALLING_BACK_ON: dict[Grounds, str] = {
    "practised": phrase("From all the games I have practised, I think that gives the best chance."),
    "tested": phrase("I tried lots of shuffles of the hidden cards, and this choice did best."),
}


def reason_for(position: Position, option: Option, grounds: Grounds) -> str:
    """The simplest thing that speaks for this choice."""
    others = [ranks for ranks in options_in(position) if ranks != option.ranks]
    return (
        _proof(position, option, grounds, others)
        or (_uncovering(position, option) if is_layered(position.rules) else None)
        or (
            _thrift(position, option, others)
            if others
            else phrase("No other numbers make a set now.")
        )
        or _FALLING_BACK_ON.get(grounds, phrase("That makes room, and I can see nothing better."))
    )


def _proof(
    position: Position, option: Option, grounds: Grounds, others: list[RankSet]
) -> str | None:
    finishes = option.on_pile and bool(position.pile)
    if len(position.remaining) == len(option.ranks):
        return phrase("That clears the table!")
    if finishes and not others:
        return phrase("It is the only way to finish the pile.")
    if grounds == "safe" and len(option.ranks) == 1:
        return phrase("No other card needs it, so it is always safe to take.")
    if grounds == "safe":
        return phrase("These cards fit in no other set, so they are always safe to take.")
    if grounds == "certain":
        return phrase("After that, there is a way to clear the rest.")
    if grounds == "strands" and finishes:
        return phrase(
            "Any other way to finish the pile would leave cards that cannot all be made into sets."
        )
    if grounds == "strands":
        return phrase(
            "Any other choice of numbers would leave cards that cannot all be made into sets."
        )
    return None


def _uncovering(position: Position, option: Option) -> str | None:
    stacks = [s[:-1] if at in option.sources else s for at, s in enumerate(position.stacks)]
    before, after = position.free_cards(), position._replace(stacks=tuple(stacks)).free_cards()
    freed: list[Card] = [card for at, card in after.items() if before.get(at) is not card]
    return phrase("That uncovers {cards}.", cards=card_names(freed)) if freed else None


def _thrift(position: Position, option: Option, others: list[RankSet]) -> str | None:
    """What this sum saves that another would spend."""
    if is_layered(position.rules) or not isinstance(
        pattern_of(position.rules, option.ranks), Total
    ):
        return None
    taken = [card.rank for card in cards_moved(position, option.moves)]
    showing = [card.rank for card in position.free_cards().values()]
    spends_an_ace = any(ranks.count(ACE) > option.ranks.count(ACE) for ranks in others)
    if spends_an_ace and ACE not in taken:
        aces = showing.count(ACE) or 1
        if min(taken) >= _BIG:
            # Translators: like small change, an ace makes up any amount.
            return plural(
                "That uses big cards and keeps your ace for change.",
                "That uses big cards and keeps your aces for change.",
                aces,
            )
        return plural("That keeps your ace for change.", "That keeps your aces for change.", aces)
    sizes = [len(ranks) for ranks in others]
    if len(option.ranks) <= min(sizes) and len(option.ranks) < max(sizes):
        return phrase("That uses as few cards as you can, and keeps the rest for later.")
    reach = tally.of_ranks(showing) + tally.of_cards(position.pile if option.on_pile else ())
    mine, *theirs = (
        len(set(tally.ranks_in(reach - tally.of_ranks(ranks)))) for ranks in (option.ranks, *others)
    )
    if mine >= max(theirs) and mine > min(theirs):
        return phrase("That leaves you as many different numbers as it can.")
    return None
