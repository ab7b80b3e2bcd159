"""Version 1 of stored progress named each step by a digest of its English. This finds the step."""

import json
from collections import Counter
from collections.abc import Iterator, Sequence
from hashlib import blake2s
from importlib.resources import files

from ...pictures.sums import Pen
from ...text import ENGLISH, speaking
from .lesson_progress import KEYED
from .steps import Step

_ONCE_WORDED = (
    ("Alive, clears or stuck", "Alive, clears or dead"),
    ("Stuck: it can never leave", "Dead: it can never leave"),
    ("This pile is stuck.", "This pile is dead."),
    *((f"Use {n} each", f"Use {'an' if n in (8, 11, 18) else 'a'} {n} each") for n in range(21)),
)
"""Our own wording that has changed since, inside the steps of a teacher's lesson."""


def ids_by_key(lesson: str, steps: Sequence[Step]) -> dict[str, str]:
    """Our lessons' keys are listed, since their words have changed. Any others are worked out."""
    listed = json.loads(files(__package__).joinpath("old_keys.json").read_bytes())
    ids = {step.id for step in steps}
    known = {key: id for key, id in listed.get(lesson, {}).items() if id in ids}
    return {KEYED + key: id for key, id in (known | dict(_keys(steps))).items()}


def _keys(steps: Sequence[Step]) -> Iterator[tuple[str, str]]:
    seen: Counter[str] = Counter()
    for step in steps:
        with speaking(ENGLISH):
            pictures = " ".join(each.draw(Pen()).title for each in step.sample.on_paper())
        now = then = f"{step.title} {step.sample.prompt} {pictures}"
        for words, old_words in _ONCE_WORDED:
            then = then.replace(words, old_words)
        for wording in {now, then}:
            key = blake2s(wording.encode(), digest_size=4).hexdigest()
            yield key + "+" * seen[key], step.id
            seen[key] += 1
