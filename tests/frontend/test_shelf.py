"""The statistics, streaks and limits of the browser's storage, without a table."""

from datetime import UTC, datetime
from urllib.parse import urlsplit

import pytest

from fifteens_widget.frontend import bundle
from fifteens_widget.teaching.lessons.lesson_progress import Progress, read_progress, write_progress

MODULES = """async () => {
  for (const name of ["days", "results", "shelf", "undoing"]) {
    Object.assign(window, await import(`/table/keeping/${name}.js`));
  }
  Object.assign(window, await import("/storage/store.js"));
  window.shelf = new Shelf(new Store());
  window.result = (id, outcome, helped = false) => ({ id, outcome, helped, moves: 9, seconds: 99 });
}"""


@pytest.fixture
def run(new_page):
    def serve(route):
        path = urlsplit(route.request.url).path
        route.fulfill(**{"path": bundle.ROOT / path[1:]} if path.endswith(".js") else {"body": ""})

    page = new_page(timezone_id="Europe/London")
    page.clock.set_system_time(datetime(2026, 3, 31, 12, tzinfo=UTC))
    page.route("**/*", serve)
    page.goto("http://localhost/")
    page.evaluate(MODULES)
    return lambda body: page.evaluate(f"() => {{ {body} }}")


def test_totals_match_a_plain_count_after_old_games_are_folded_away(run):
    outcomes = ["won" if n % 7 and n % 11 else "played" if n % 2 else "coach" for n in range(1000)]
    totals, kept = run(f"""
      const all = {outcomes}.map((outcome, n) => result(String(n), outcome, n % 3 === 0));
      const results = all.flatMap((each) => [each, each]).reduce(withResult, NO_RESULTS);
      return [totalsOf(results), results.recent.length];""")
    runs = "".join(outcome[0] for outcome in outcomes).replace("c", "").split("p")
    assert kept == 300
    assert totals == {
        "played": 1000 - outcomes.count("coach"),
        "won": outcomes.count("won"),
        "unaided": sum(outcome == "won" and n % 3 > 0 for n, outcome in enumerate(outcomes)),
        "streak": len(runs[-1]),
        "best_streak": max(map(len, runs)),
        "fastest": 99,
    }


def test_a_rate_is_never_rounded_to_all_or_nothing(run):
    rates = run("return [0, 1, 500, 999, 1000].map((won) => rateOf({ won, played: 1000 }))")
    assert rates == ["0%", "1%", "50%", "99%", "100%"]


def test_a_streak_runs_through_a_clock_change_and_catching_up_does_not_mend_it(run):
    assert run("""
      let days = {};
      const win = (day, on = day) => { days = withMark(days, day, result("x", "won"), on); };
      for (const day of ["2026-03-26", "2026-03-28", "2026-03-29", "2026-03-30"]) win(day);
      win("2026-03-27", "2026-03-30");
      win("2026-04-09", "2026-03-30");
      return [today(), streaksOf(days, today()), streaksOf(days, "2026-04-01").streak];
    """) == ["2026-03-31", {"streak": 3, "best": 3, "won": 5}, 0]


def test_storage_stays_small_after_years_of_play(run):
    names, size, latest = run("""
      let results = { ...NO_RESULTS, title: "x".repeat(60) };
      for (let n = 0; n < 400; n++) results = withResult(results, result(String(1e11 + n), "won"));
      for (let month = 0; month < 240; month++) {
        const day = `${addMonths("2006-01", month)}-28`;
        results.days = withMark(results.days, day, result("x", "won"), day);
      }
      for (let n = 0; n < 40; n++) {
        const id = n < 10 ? `game-${n}` : `own-${n}`;
        shelf.record({ id, title: "x" }, result("x", "won"), null);
        shelf.store.write(`results:${id}`, { ...results, at: n + 1 });
      }
      const help = { hint: false, undo: false, coach: false };
      for (let n = 0; n < 100; n++) {
        const game = { rules: "nines", save: "x".repeat(2000), moves: n % 2, status: "playing" };
        const rest = { help, is_named: false, day: null, head_start: "", seconds: 0 };
        shelf.keepGame(String(n), { version: 1, at: n, ...game, ...rest });
      }
      return [localStorage.length, JSON.stringify(localStorage).length, shelf.games[0].id];""")
    assert (names, latest) == (10 + 20 + 20, "99")
    assert size < 1_100_000


def test_damaged_data_with_no_room_for_a_copy_is_left_where_it_is(run):
    assert run("""
      localStorage["fifteens:settings"] = "{damaged".repeat(400_000);
      shelf.changeSettings({ timer: true });
      const { isKeeping, aside } = shelf.store;
      const left = localStorage["fifteens:settings"];
      return [left.length, shelf.settings.timer, isKeeping, aside.length];
    """) == [3_200_000, True, False, 1]


def test_undoing_a_reset_keeps_the_puzzles_and_days_from_before_and_since(run):
    assert run("""
      const win = (puzzle, day, helped) => {
        for (const name of [puzzle, day]) shelf.recordPuzzle(name, result(name, "won", helped));
        shelf.record({ id: "nines", title: "" }, result(day, "won", helped), day);
      };
      const undoing = new Undoing(shelf.store);
      win("1", "2026-03-02", false);
      undoing.allow("reset", () => shelf.store.clear());
      win("1", "2026-03-02", true);
      win("3", "2026-04-01", true);
      undoing.undo();
      return [shelf.solved.run, shelf.solved.days, shelf.results("nines").days];
    """) == ["s.w", *[{"2026-03": ".s", "2026-04": "W"}] * 2]


@pytest.mark.parametrize("restarts", [(0, 0), (0, 1), (0, 2), (1, 0), (2, 0)], ids=str)
def test_undoing_a_reset_keeps_a_lessons_steps_however_often_it_was_started_again(run, restarts):
    def lesson(step, times):
        progress = Progress(steps=5)
        for _ in range(times):
            progress = progress.restarted()
        progress.marks.done.append(step)
        return write_progress(progress)

    before, since = map(lesson, ("before", "since"), restarts)
    rival, restored = run(f"""
      const undoing = new Undoing(shelf.store);
      shelf.store.put("lesson:one", '{before}');
      undoing.allow("reset", () => shelf.store.clear());
      shelf.store.put("lesson:one", '{since}');
      undoing.undo();
      return [...shelf.store.takeRivals("lesson:one"), shelf.store.text("lesson:one")];
    """)
    assert read_progress(rival).merged(read_progress(restored)).marks.done == ["before", "since"]


def test_a_rival_waits_until_a_page_has_taken_it_and_written_the_document(run):
    assert run("""
      const undoing = new Undoing(shelf.store);
      shelf.store.put("practice", "before");
      undoing.allow("reset", () => shelf.store.clear());
      shelf.store.put("practice", "since");
      undoing.undo();
      const [reader, writer] = [new Store(), new Store()];
      const seen = [reader.text("practice"), reader.takeRivals("practice")];
      writer.put("practice", "played on");
      seen.push(writer.takeRivals("practice"));
      writer.put("practice", "merged");
      return [...seen, writer.names()];
    """) == ["before", ["since"], ["since"], ["practice"]]


def test_a_tab_hears_once_that_another_erased_a_document_before_writing_it_again(run):
    assert run("""
      const rivals = (...texts) => {
        for (const newValue of texts) {
          dispatchEvent(new StorageEvent("storage", { key: "fifteens:practice", newValue }));
        }
        return shelf.store.takeRivals("practice");
      };
      return [rivals("played"), rivals(null, "imported"), rivals("played")];
    """) == [[], [None], []]
