import json
from pathlib import Path

TRACES = [
    json.loads(line)
    for path in sorted((Path(__file__).parent / "traces").glob("*.jsonl"))
    for line in path.read_text(encoding="utf-8").splitlines()
]


def shortest_win(game):
    wins = [trace for trace in TRACES if trace["game"] == game and trace["won"]]
    return min(wins, key=lambda trace: len(trace["steps"]))
