"""A pupil who can add, and who knows only what is on the screen.

It reads a snapshot's prompt, the descriptions of its pictures and the names of its buttons, never
the task. So a wrong key or a screen that leaves something out makes it fail. For a question in an
author's own words it presses Help until it is shown how.

Each function takes an English snapshot, or a session or activity to take one from. A page in
another language is driven from its English twin, since commands name things by id.
"""

import json
import re
from collections import Counter
from html import unescape
from itertools import combinations, combinations_with_replacement, permutations
from pathlib import Path

from fifteens_widget.teaching import TaskSession
from fifteens_widget.teaching.tasks.bonds import Bonds

NOTEBOOKS = Path(__file__).parent.parent / "notebooks"
CHECK, UNDO, HELP = {"do": "check"}, {"do": "undo"}, {"do": "help"}

HIGH_SET = (10, 11, 12, 13)
_NAMED = {"ace": 1, "jack": 11, "queen": 12, "king": 13}
_COUNTS = {"pair": 2, "three": 3, "four": 4, "five": 5, "six": 6, "seven": 7, "eight": 8}
_LINES = [(0, 1, 2), (3, 4, 5), (6, 7, 8), (0, 3, 6), (1, 4, 7), (2, 5, 8), (0, 4, 8), (2, 4, 6)]


def lesson_in(notebook):
    """The lesson that a notebook's cells build."""
    names = {}
    for cell in json.loads((NOTEBOOKS / notebook).read_text(encoding="utf-8"))["cells"]:
        if cell["cell_type"] == "code":
            exec("".join(cell["source"]), names)
    return names["lesson"]


def tap(thing, on=True):
    return {
        "do": "tap",
        "id": thing["id"] if isinstance(thing, dict) else getattr(thing, "id", thing),
        "on": on,
    }


def right_commands(shown, rules=None):
    """The next few commands on the way to finishing. Ask again until it is done.

    It knows how Fifteens is played. For any other game, it may need to be told the `rules`.
    """
    screen = Screen(shown, rules)
    return _SOLVERS[screen.kind](screen)


def wrong_commands(shown, rules=None):
    """Commands that are a mistake on a fresh task; none if it cannot tell which would be."""
    screen = Screen(shown, rules)
    if screen.kind == "number":
        answer = _number_wanted(screen)
        return [{"do": "check", "answer": str(9_999_999 if answer is None else answer + 1)}]
    if screen.kind == "choice" and (right := _option_wanted(screen)):
        return [tap(next(item for item in screen.items if not item["name"].startswith(right)))]
    if screen.kind == "facts":
        small, middle, whole = sorted(screen.items, key=rank_of)
        return [tap(small), tap(whole), tap(middle)]
    if screen.kind in ("pick", "clear"):
        for cards in combinations(screen.items, 2):
            ranks = [*screen.row("The pile"), *map(rank_of, cards)]
            if sum(ranks) != screen.target and not screen.is_set(ranks):
                return [*map(tap, cards), CHECK]
    return []


def finish(session, rules=None):
    """Finish the session's activity, and return its snapshot. No answer may be called wrong."""
    for _ in range(80):
        shown = session.describe()
        if shown["done"]:
            return session.snapshot()
        is_trying = shown["entry"] and shown["note"] and shown["note"]["id"] == "help-worked"
        for command in right_commands(shown, rules):
            before = session.task.note
            session.receive(command)
            note = session.task.note
            assert is_trying or note is before or not note or note.tone != "retry", note.text
    raise AssertionError(f"{session.task} cannot be finished")


def rank_of(card):
    word = (card["name"] if isinstance(card, dict) else card).split()[0]
    return _NAMED.get(word) or int(word)


def numbers_in(text):
    found = re.findall(r"\d+(?:,\d{3})*(?:\.\d+)?", text)
    return [(float if "." in each else int)(each.replace(",", "")) for each in found]


def value_of(side):
    """One side of an equation, with any blank in it as nothing."""
    return sum(int(sign + n) for sign, n in re.findall(r"(-?) ?(\d+)", side.replace("−", "-")))


class Screen:
    """What can be read off one snapshot."""

    def __init__(self, shown, rules=None):
        if not isinstance(shown, dict):
            shown = shown.describe() if isinstance(shown, TaskSession) else shown.snapshot()
        self.kind, self.prompt, self.entry = shown["kind"], shown["prompt"], shown["entry"]
        self.groups, self.found, self.note = shown["groups"], shown["found"], shown["note"]
        self.items = [item for group in self.groups for item in group["items"] if not item["off"]]
        self.buttons = [button["do"] for button in shown["buttons"] if button["enabled"]]
        self.captions = [
            unescape(re.search("<title>(.*?)</title>", svg)[1]) for svg in shown["pictures"]
        ]
        everything = " ".join([self.prompt, *self.captions])
        aim = re.search(r"(?:[Mm]akes?|stop on|under|sets of|room for) (\d+)", everything)
        self.game = Bonds(rules) if rules else None
        self.target = int(aim[1]) if aim else self.game.target if rules else 15

    def row(self, caption):
        """The ranks in the picture of cards that has this caption."""
        text = next((each for each in self.captions if each.startswith(f"{caption}:")), "")
        return [rank_of(name) for name in re.findall(r"\w+ of \w+", text)]

    def is_high(self, rank):
        return rank not in self.game.ranks if self.game else self.target == 15 and rank in HIGH_SET

    def is_set(self, ranks):
        ranks = tuple(sorted(ranks))
        if re.search(r"\btwo cards|\bpair that", self.prompt):
            return len(ranks) == 2 and sum(ranks) == self.target
        if self.game:
            names_target = f"ake {self.target}" in self.prompt
            return self.game.leaves(ranks) and (sum(ranks) == self.target or not names_target)
        return ranks == HIGH_SET or (
            sum(ranks) == self.target and not any(map(self.is_high, ranks))
        )

    def completions(self, pile, ranks):
        """Each choice of these ranks that makes a set with the pile, fewest first."""
        for size in range(1, len(ranks) + 1):
            for more in sorted(set(combinations(sorted(ranks), size))):
                if self.is_set([*pile, *more]):
                    yield more

    def cards(self, ranks):
        left, chosen = sorted(self.items, key=lambda item: not item.get("on")), []
        for rank in ranks:
            chosen.append(left.pop([rank_of(item) for item in left].index(rank)))
        return chosen

    def choose(self, ranks):
        """The taps that leave exactly these cards chosen."""
        wanted = self.cards(ranks)
        back = [tap(item, on=False) for item in self.items if item["on"] and item not in wanted]
        return [*back, *(tap(item) for item in wanted if not item["on"])]

    @property
    def ranks(self):
        return [rank_of(item) for item in self.items]


def _number_wanted(screen):
    equation = f"{screen.entry['before']} x {screen.entry['after']}"
    if re.fullmatch(r"[\d +−x]+=[\d +−x]+", equation):
        sides = equation.split("=")
        blank, other = sorted(sides, key=lambda side: "x" not in side)
        return (value_of(other) - value_of(blank)) * (-1 if "− x" in blank else 1)
    numbers = numbers_in(screen.prompt)
    if re.fullmatch(r"How many more to make \d+\?", screen.prompt):
        return numbers[0] - sum(screen.row("The pile") or screen.row("Cards"))
    if screen.prompt.endswith("How many altogether?"):
        return sum(numbers)
    if screen.prompt.endswith("How many more do they need?"):
        return numbers[0] - sum(numbers[1:])
    if screen.prompt.endswith("will clear them all?"):
        return sum(screen.row("Cards")) // numbers[-1]
    return None


def _type_number(screen):
    answer = _number_wanted(screen)
    if answer is None:
        if not screen.note or screen.note["id"] != "help-worked":
            return [HELP]
        told = list(dict.fromkeys(f"{n:.12g}" for n in reversed(numbers_in(screen.note["text"]))))
        tried = screen.entry["typed"]
        answer = told[(told.index(tried) + 1) % len(told) if tried in told else 0]
    return [{"do": "check", "answer": str(answer)}]


def _option_wanted(screen):
    """How the right option starts, if the question is one that it understands."""
    if screen.prompt.startswith("Is this pile under"):
        total = sum(screen.row("Cards"))
        return "Under" if total < screen.target else "Over" if total > screen.target else "Exactly"
    if screen.prompt == "How many dots?":
        return str(sum(numbers_in(screen.captions[0])))
    if bond := re.fullmatch(r"What goes with (\d+) to make (\d+)\?", screen.prompt):
        return str(int(bond[2]) - int(bond[1]))
    if screen.row("The other player’s cards"):
        takes = _best_takes(screen)
        return tuple(item["name"] for item in screen.items if rank_of(item) in takes)
    return _verdict_wanted(screen)


def _verdict_wanted(screen):
    pile = screen.row("The pile")
    if not re.fullmatch(r"What will happen to this pile\?|Why (is|does) it \w+\?", screen.prompt):
        return None
    is_why, high = screen.prompt.startswith("Why"), [r for r in pile if screen.is_high(r)]
    if screen.is_set(pile):
        return ("It is one each" if high else "It makes exactly") if is_why else "Clears"
    if any(screen.completions(pile, screen.row("The board"))):
        return "Cards on the board" if is_why else "Alive"
    if not is_why:
        return "Stuck"
    if high and len(high) < len(pile):
        return "It mixes"
    if len(set(high)) < len(high):
        return "It has the same"
    limit = next(numbers_in(item["name"])[0] for item in screen.groups[0]["items"])
    return "It is over" if not high and sum(pile) > limit else "The cards it needs"


def _best_takes(screen):
    own, other = screen.row("Your cards"), screen.row("The other player’s cards")
    board = {rank_of(item) for item in screen.groups[0]["items"]}

    def needs(hand):
        return {15 - sum(pair) for pair in combinations(hand, 2)} & (board - set(hand))

    if "two ways" in screen.prompt:
        return [rank for rank in board if len(needs([*own, rank])) > 1]
    return needs(own) or needs(other)


def play_out(session):
    """Finish a game for two with the hints' cards, and return those that were tapped."""
    tapped = []
    while not session.duel.is_over:
        if session.match.is_robots_turn:
            session.receive({"do": "reply"})
        else:
            tapped.append(session.duel.hint().card)
            session.receive({"do": "play", "card": tapped[-1].id})
    return tapped


def _choose(screen):
    if right := _option_wanted(screen):
        return [tap(next(item for item in screen.items if item["name"].startswith(right)))]
    if "help" not in screen.buttons:
        return [tap(screen.items[0])]  # It is asked for a guess.
    return [tap(item) for item in screen.items if item["lit"]][:1] or [HELP]


def _fill_frame(screen):
    have, whole = numbers_in(screen.prompt)
    on, off = ([item for item in screen.items if item["on"] == state] for state in (True, False))
    short = whole - have - len(on)
    return [*map(tap, off[: max(short, 0)]), *(tap(i, on=False) for i in on[whole - have :]), CHECK]


def _pick(screen):
    return [*screen.choose(next(screen.completions(screen.row("The pile"), screen.ranks))), CHECK]


def _explore(screen):
    return screen.choose(next(screen.completions([], screen.ranks)))


def _clear(screen):
    def first_of_a_split(ranks):
        for taken in screen.completions([max(ranks)], sorted(ranks)[:-1]):
            left = list((Counter(ranks) - Counter([max(ranks), *taken])).elements())
            if not left or first_of_a_split(left):
                return [max(ranks), *taken]
        return None

    return [*screen.choose(first_of_a_split(screen.ranks)), CHECK] if screen.items else [UNDO]


def _list_a_way(screen):
    if "undo" in screen.buttons:
        return [UNDO]
    count = re.search(r"every (pair)|for (\w+) cards", screen.prompt)
    size = _COUNTS[count[1] or count[2]] if count else len(numbers_in(max(screen.found)))
    needed = re.search(r"Use (\d+) each time", screen.prompt)
    for way in combinations_with_replacement(screen.ranks, size):
        repeats = "No number twice" in screen.prompt and len(set(way)) < size
        is_new = " + ".join(map(str, way)) not in screen.found
        if screen.is_set(way) and is_new and not repeats and (not needed or int(needed[1]) in way):
            return [tap(*screen.cards([rank])) for rank in way]
    raise AssertionError(f"No way is left to find: {screen.prompt}")


def _make_a_fact(screen):
    if "undo" in screen.buttons:
        return [UNDO]
    sign = "−" if "minus" in screen.captions[0] else "+"
    for order in permutations(screen.items):
        first, second, result = map(rank_of, order)
        side = f"{first} {sign} {second}"
        if value_of(side) == result and f"{side} = {result}" not in screen.found:
            return list(map(tap, order))
    raise AssertionError(f"No fact is left to make: {screen.found}")


def _rescue(screen):
    more = next(screen.completions(screen.row("The pile"), screen.ranks), None)
    return list(map(tap, screen.cards(more))) if more else [UNDO]


def _fill_square(screen):
    boxes, cards = (group["items"] for group in screen.groups)
    if placed := [box for box in boxes if box["text"] and not box["off"]]:
        return list(map(tap, placed))
    empty = [box for box in boxes if not box["text"]]
    for order in permutations(cards):
        filling = iter(order)
        cells = [int(box["text"] or rank_of(next(filling))) for box in boxes]
        if all(sum(cells[at] for at in line) == screen.target for line in _LINES):
            return [*(tap(each) for pair in zip(empty, order, strict=True) for each in pair), CHECK]
    raise AssertionError("The square cannot be made magic.")


_SOLVERS = {
    "number": _type_number,
    "choice": _choose,
    "counters": _fill_frame,
    "pick": _pick,
    "clear": _clear,
    "explore": _explore,
    "example": lambda screen: [{"do": "more"}],
    "every-way": _list_a_way,
    "facts": _make_a_fact,
    "rescue": _rescue,
    "square": _fill_square,
}
