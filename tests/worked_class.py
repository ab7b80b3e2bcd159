"""A small class's answers, few enough to add up on paper. Monday is 2 March 2020."""

from datetime import date, datetime, timedelta

from fifteens_widget.teaching.reports import Period

MONDAY = date(2020, 3, 2)
FORTNIGHT = Period(MONDAY.toordinal(), MONDAY.toordinal() + 13)
PILE = "03-the-pile"


def questions(day, skill, outcomes, fact=None, slip=None, **more):
    """A letter a question: Right, Helped, Wrong and left so, or Mended at the second try."""
    tries = {"R": [(True, 0)], "H": [(True, 2)], "W": [(False, 0)], "M": [(False, 0), (True, 0)]}
    morning = datetime.combine(MONDAY + timedelta(day), datetime.min.time()) + timedelta(hours=9)
    return [
        {
            "type": "attempt",
            "at": morning.timestamp() + 10 * number + attempt,
            "skill": skill,
            "level": 2,
            "question": f"{skill} {day}.{number}",
            "question_id": f"{skill} {fact} {number}",
            "answer": "right" if right else "wrong",
            "right": right,
            "slip": None if right else slip,
            "help": help_used,
            "fact": fact,
            **more,
        }
        for number, outcome in enumerate(outcomes)
        for attempt, (right, help_used) in enumerate(tries[outcome])
    ]


def check(day, phase, outcomes):
    return questions(day, "story", outcomes, check=PILE, phase=phase)


ANSWERS = {
    "Ada": [
        *questions(0, "missing-part", "RRR", [9, 6]),
        *questions(1, "missing-part", "RM", [9, 6], "added-all"),
        *questions(8, "balance", "WWMRR", [8, 4], "equals-as-answer"),
        *check(2, "before", "RW"),
        *check(9, "after", "RR"),
    ],
    "Ben": [
        *questions(0, "missing-part", "MMH", [9, 6], "added-all"),
        *questions(7, "missing-part", "WR", [7, 8], "counted-start", level=1),
        *check(2, "before", "WW"),
        *check(9, "after", "WR"),
    ],
    "Cai": [
        *questions(3, "missing-part", "RRRRRR", [7, 8]),
        *check(2, "before", "RR"),
    ],
    "Dee": [],
}
