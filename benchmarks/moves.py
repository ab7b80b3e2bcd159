"""How many moves a second `Game.play` makes, replaying wins from their text."""

import statistics
import time

from fifteens_widget import Game, solve

TARGET = 70_000
DEALS = range(1, 501)
ROUNDS = 7


def moves_a_second(lines: dict[int, list[str]]) -> float:
    games = {deal: Game(deal=deal) for deal in lines}
    start = time.process_time()
    for deal, line in lines.items():
        for move in line:
            games[deal].play(move)
    return sum(map(len, lines.values())) / (time.process_time() - start)


def main() -> None:
    lines = {deal: [str(move) for move in solve(Game(deal=deal)).moves] for deal in DEALS}
    rate = statistics.median(moves_a_second(lines) for _ in range(ROUNDS))
    print(f"Game.play: {rate:,.0f} moves a second (target: {TARGET:,} or more)")


if __name__ == "__main__":
    main()
