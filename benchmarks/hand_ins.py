"""How long a class's hand-ins take to read: in Python, and from file to table in the static app."""

import argparse
import statistics
import tempfile
import time
from pathlib import Path
from random import Random

from fifteens_widget.hosting.site.build import build_site
from fifteens_widget.teaching.assignments import Assignment, AssignmentSession, Item, TeachSession
from tests import harness
from tests.harness.site import static_host

SKILLS = ("missing-part", "predict-total", "how-many-more")
ASSIGNMENT = Assignment("Week 3", tuple(Item("skill", skill, 2, 10) for skill in SKILLS))
WRONG_FIRST = 0.3

_TIME_FILES = """(input, links) => new Promise((resolve) => {
  const files = new DataTransfer();
  links.forEach((link, n) => files.items.add(new File([link], `${n}.txt`)));
  input.files = files.files;
  const start = performance.now();
  new MutationObserver(() => {
    if (document.querySelectorAll("#fa-table tbody tr").length < links.length) return;
    requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - start)));
  }).observe(document, { subtree: true, childList: true });
  input.dispatchEvent(new Event("change"));
})"""


def hand_in(child: int) -> str:
    session, rng = AssignmentSession(ASSIGNMENT), Random(child)
    for place, item in enumerate(ASSIGNMENT.items):
        session.open(item=place)
        (lesson,) = session.parts().values()
        for step in range(item.count):
            lesson.receive({"do": "go", "step": step})
            task = lesson.parts()["task"]
            right = int(task.task.short_answer)  # type: ignore[attr-defined]
            for answer in [right + rng.randint(1, 3)] * (rng.random() < WRONG_FIRST) + [right]:
                task.receive({"do": "check", "answer": str(answer)})
    return "#" + session.hand_in(name=f"Child {child}")["whole"]


def in_python(links: list[str]) -> float:
    session, start = TeachSession(), time.perf_counter()
    session.turn_to(half="hand-ins")
    session.hand_ins.take(given=[{"name": "", "text": link} for link in links])
    assert len(session.snapshot()["parts"]["hand-ins"]["book"]["rows"]) == len(links)
    return time.perf_counter() - start


def in_the_app(links: list[str], rounds: int) -> list[float]:
    times = []
    with tempfile.TemporaryDirectory() as folder:
        build_site(Path(folder))
        with static_host(Path(folder)) as host, harness.chromium() as browser:
            for _ in range(rounds):
                page = harness.open_page(
                    browser.new_page(service_workers="block"), f"{host.url}#teach"
                )
                page.get_by_role("button", name="Hand-ins").click()
                times.append(page.locator("input[type=file]").evaluate(_TIME_FILES, links) / 1000)
                page.close()
    return times


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--children", type=int, default=35)
    parser.add_argument("--rounds", type=int, default=3)
    options = parser.parse_args()
    links = [hand_in(child) for child in range(options.children)]
    length = statistics.median(map(len, links))
    print(f"{len(links)} hand-ins of 30 questions, {length:,.0f} characters each")
    seconds = statistics.median(in_python(links) for _ in range(options.rounds))
    print(f"read in Python: {seconds:.2f} s (target: under 1 s)", flush=True)
    seconds = statistics.median(in_the_app(links, options.rounds))
    print(f"read in the static app: {seconds:.2f} s (target: under 1 s)")


if __name__ == "__main__":
    main()
