"""Whether a skill or a fact is secure, from a pupil's latest days on it."""

from typing import Literal, TypedDict

from .counting import Count, Topic
from .periods import days_to
from .work import Work

RECENT_DAYS = 28
ENOUGH_QUESTIONS = 10
FEWEST_QUESTIONS = {"skill": 5, "fact": 3}
SECURE_SHARE = 0.8

Standing = Literal["secure", "shaky", "not-enough"]


class Mark(TypedDict):
    """`standing` is at the end of a period, and the counts are of that period."""

    standing: Standing
    questions: int
    unaided: int


def mark(work: Work, topic: Topic, count: Count, day: int) -> Mark:
    found = standing(work, topic, day)
    return {"standing": found, "questions": count.questions, "unaided": count.unaided}


def standing(work: Work, topic: Topic, day: int) -> Standing:
    """Older days are left out once there is enough, so a bad start is not held against anyone."""
    questions = unaided = days = unaided_days = 0
    for _, count in work.days(topic, days_to(day, RECENT_DAYS)):
        questions, unaided = questions + count.questions, unaided + count.unaided
        days, unaided_days = days + 1, unaided_days + bool(count.unaided)
        if questions >= ENOUGH_QUESTIONS and days > 1:
            break
    if questions < FEWEST_QUESTIONS[topic[0]]:
        return "not-enough"
    if unaided / questions < SECURE_SHARE:
        return "shaky"
    return "secure" if unaided_days > 1 else "not-enough"
