"""What is said in a game for two. In English, only the end of a game has the word "won"."""

from ...engine import Cards
from ...engine.duels import DuelPosition, Result
from ...engine.words import sum_text
from ...pictures.duel_picture import piles_won, standing
from ...text import joined, listed, phrase, phrase_for
from ..notices import Action, Event, Notice
from .match import ROBOT, Match

_CALLS = (
    Action(label=phrase("Fifteen!"), command={"do": "call", "claim": True}),
    Action(label=phrase("Not yet"), command={"do": "call", "claim": False}),
)
_PLAY_AGAIN = Action(label=phrase("Play again"), command={"do": "new"})
_PLAYERS = Action(label=phrase("Choose players"), command={"do": "players"})


def actions_of(match: Match, *, can_choose: bool) -> list[Action]:
    if match.laid:
        return list(_CALLS)
    if match.duel.is_over:
        return [_PLAY_AGAIN]
    is_new = not match.duel.moves and not any(match.wins)
    return [_PLAYERS] * (can_choose and is_new)


def of_standing(match: Match, before: str = "", event: Event = "deal") -> Notice:
    """What is to be done now, however the game came to be here."""
    duel = match.duel
    if duel.is_over:
        return of_turn(match)
    if match.laid:
        return of_laying(match)
    if not duel.moves and not before:
        shared, own = phrase("Make the pile exactly 15."), phrase("Get three cards that make 15.")
        before = shared if duel.rules.shares_pile else own
    return Notice(event, joined([before, _whose_turn(match)]))


def of_laying(match: Match) -> Notice:
    held = match.shown.held_by(match.duel.player)
    if match.duel.rules.shares_pile:
        return Notice("move", phrase("Does the pile make 15?"), _numbers(held))
    return Notice("move", phrase("Do three of your cards make 15?"), _numbers(held))


def of_turn(match: Match) -> Notice:
    before, after = match.duel.positions[-2:]
    number = match.duel.moves[-1].card.rank
    played = phrase("{player} played {number}.", player=match.names[before.player], number=number)
    played_by_other = "" if _is_you(match, before.player) else played
    if len(after.results) > len(before.results):
        return _of_result(match, after.results[-1])._replace(
            spoken=joined([played_by_other, _next_pile(match, before)])
        )
    if after.is_over:
        return Notice("move", joined([phrase("Nobody has 15."), standing(after)]))
    held = after.held_by(before.player)
    is_added = after.rules.shares_pile and match.choices.show_sum
    spoken = _stopped(_sum(held)) if is_added else _numbers(held)
    return Notice("move", joined([played_by_other, _whose_turn(match)]), spoken)


def why_not_fifteen(match: Match, cards: Cards) -> str:
    if match.duel.rules.shares_pile:
        return phrase("{sum}, not 15.", sum=_sum(cards))
    return phrase("No three of those cards make 15.")


def _of_result(match: Match, result: Result) -> Notice:
    made, is_over = _sum(result.cards), match.duel.is_over
    why = {
        "fifteen": _stopped(made),
        "no-card-fits": phrase("{sum}, and no card fits.", sum=made),
        "false-claim": why_not_fifteen(match, result.cards),
        "missed-claim": phrase("That was {sum}.", sum=made),
    }[result.cause]
    who: str
    if _is_you(match, result.winner):
        who = phrase("You won! Well played.") if is_over else phrase("You take the pile.")
    elif is_over:
        who = standing(match.duel.position, match.names)
    else:
        who = phrase("{player} takes the pile.", player=match.names[result.winner])
    event: Event = "won" if is_over else "clear"
    if match.has_robot and result.winner == ROBOT:
        event = "stuck" if is_over else "move"
    return Notice(event, joined([why, who]))


def _next_pile(match: Match, before: DuelPosition) -> str:
    after = match.duel.position
    if after.is_over:
        return ""
    new = [card.name for card in after.board if card and card not in before.board]
    score = _stopped(joined(map(piles_won, match.names, after.score), ", "))
    return joined([score, phrase("New: {cards}.", cards=listed(new)), _whose_turn(match)])


def _whose_turn(match: Match) -> str:
    if _is_you(match, match.duel.player):
        return phrase("Your turn.")
    return standing(match.duel.position, match.names)


def _is_you(match: Match, player: int) -> bool:
    return match.has_robot and player != ROBOT


def _sum(cards: Cards) -> str:
    return sum_text([card.rank for card in cards])


def _numbers(cards: Cards) -> str:
    return _stopped(listed(card.rank for card in cards))


def _stopped(words: str) -> str:
    return phrase_for("full stop", "{words}.", words=words)
