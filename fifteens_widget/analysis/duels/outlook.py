"""How a race to 15 ends if both players play their best."""

from functools import lru_cache

from ...engine.duels import Contest

LOST, DRAWN, WON = -1, 0, 1


def outlooks(contest: Contest) -> dict[int, int]:
    """What each number that may be played leads to, for its player."""
    finishes = contest.finishes()
    return {
        number: WON if number in finishes else -_outlook(contest.after(number))
        for number in contest.choices()
    }


def best_numbers(contest: Contest) -> list[int]:
    """Of the numbers with the best outlook, those that leave the most room for a mistake."""
    if finishes := contest.finishes():
        return list(finishes)
    values = outlooks(contest)
    best = [number for number, value in values.items() if value == max(values.values())]
    promise = {number: _promise(contest.after(number)) for number in best}
    return [number for number in best if promise[number] == max(promise.values())]


def _promise(left: Contest) -> tuple[bool, float, int]:
    """No 15 handed over, then the share of replies that throw something away, then pressure."""
    replies = list(outlooks(left).values())
    if not replies:
        return True, 1, 0
    mistakes = 1 - replies.count(max(replies)) / len(replies)
    return not left.finishes(), mistakes, len(left.passed().finishes())


@lru_cache(maxsize=20_000)
def _outlook(contest: Contest) -> int:
    if contest.finishes():
        return WON
    if not (choices := contest.choices()):
        return LOST if contest.shares_pile else DRAWN
    best = LOST
    # A card that the other hand needs must be taken, which spares most of the search.
    for number in contest.passed().finishes() or choices:
        best = max(best, -_outlook(contest.after(number)))
        if best == WON:
            break
    return best
