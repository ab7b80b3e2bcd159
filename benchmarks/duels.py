"""Each strength against the one below, and the time of the computer's move in the static app."""

import argparse
import tempfile
from collections import Counter
from pathlib import Path

from benchmarks._timing import percentile, report
from fifteens_widget import Card, Duel
from fifteens_widget.engine.duels import DUELS
from fifteens_widget.hosting.site.build import build_site
from tests import harness
from tests.harness.site import static_host

# "finisher" stands for a young child. The references are from a program that shares no code.
PAIRINGS = {
    ("medium", "easy"): "",
    ("exact", "medium"): "82%",
    ("finisher", "easy"): "79%",
    ("medium", "finisher"): "93%",
}

_KEEP_WORKER = """window.Worker = class extends Worker {
  constructor(...words) { super(...words); window.python = this; }
}"""
# From asking to having the answer, with the computer's cold first move among them.
_TIME_REPLIES = """async (count) => {
  const send = (words) => new Promise((resolve) => {
    const heard = new AbortController();
    python.addEventListener("message", ({ data }) => {
      const { id, snapshot } = typeof data === "string" ? JSON.parse(data) : {};
      if (id === -1) resolve(snapshot.parts.duel), heard.abort();
    }, { signal: heard.signal });
    const command = { ...words, to: ["duel"] };
    python.postMessage(JSON.stringify({ id: -1, screen: "table", command }));
  });
  const times = [];
  for (let duel = await send({ do: "new" }); times.length < count; ) {
    if (duel.player === null) duel = await send({ do: "new" });
    else if (duel.is_robots_turn) {
      const start = performance.now();
      duel = await send({ do: "reply" });
      times.push(performance.now() - start);
    } else duel = await send({ do: "play", card: duel.fits[times.length % duel.fits.length] });
  }
  return times;
}"""


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=500, help="for each pairing")
    parser.add_argument("--moves", type=int, default=200, help="timed in each game; 0 for none")
    options = parser.parse_args()
    for name, rules in DUELS.items():
        for styles, reference in PAIRINGS.items():
            winners = Counter(_winner(name, styles, deal) for deal in range(1, options.games + 1))
            won, drawn, lost = (winners[each] / options.games for each in (0, None, 1))
            figure = f"won {won:.1%}, drew {drawn:.1%}, lost {lost:.1%}"
            known = f" (reference: {reference})" if reference and rules.shares_pile else ""
            report(f"{name}: {' against '.join(styles)}", figure + known)
    if options.moves:
        _time_replies(options.moves)


def _winner(name: str, styles: tuple[str, str], deal: int) -> int | None:
    duel = Duel(name, deal, first=deal % 2)
    while not duel.is_over:
        duel.play(_choice(duel, styles[duel.player]))
    return duel.winner


def _choice(duel: Duel, style: str) -> Card | int:
    if style == "finisher":
        return min(duel.position.contest.finishes(), default=0) or duel.computer_move("easy")
    return duel.computer_move(style)  # type: ignore[arg-type]


def _time_replies(count: int) -> None:
    with tempfile.TemporaryDirectory() as folder:
        build_site(Path(folder))
        with static_host(Path(folder)) as host, harness.chromium() as browser:
            for name in DUELS:
                page = browser.new_page()
                page.add_init_script(_KEEP_WORKER)
                page.goto(f"{host.url}?game={name}&against=exact")
                page.locator(".fd-duel [data-card]").first.wait_for(timeout=harness.TIMEOUT * 1000)
                times = page.evaluate(_TIME_REPLIES, count)
                figure = (
                    f"median {percentile(times, 50):.0f} ms, 99th percentile "
                    f"{percentile(times, 99):.0f} ms, slowest {max(times):.0f} ms of {count}"
                )
                report(f"{name}: exact move in the static app", figure, "under 200 ms")
                page.close()


if __name__ == "__main__":
    main()
