"""Play many deals with one strategy, and print how often it wins."""

import argparse
import json
import re

from fifteens_widget.cli._games import GAME_HELP, playable_rules
from fifteens_widget.engine import DealError, FifteensError, parse_deal

_INTERRUPTED = 130


def add_arguments(parser: argparse.ArgumentParser) -> None:
    strategies = "random, most, fewest (the default) or coach"
    parser.add_argument("game", nargs="?", help=GAME_HELP)
    parser.add_argument("strategy", nargs="?", help=strategies)
    parser.add_argument("--game", dest="named_game", metavar="GAME", help="the same, by name")
    parser.add_argument(
        "--strategy", dest="named_strategy", metavar="STRATEGY", help="the same, by name"
    )
    parser.add_argument(
        "--deals", default="1000", help="how many, or a range such as 501-1500 (default: 1000)"
    )
    parser.add_argument("--cores", default="1", help='how many to use, or "all" (default: 1)')
    parser.add_argument("--exact", action="store_true", help="compute a game of luck's chance")
    parser.add_argument("--json", action="store_true", help="print JSON")


def run(args: argparse.Namespace) -> int:
    from fifteens_widget.analysis import exact_chance, simulate

    rules = playable_rules(args.named_game or args.game or "fifteens")
    if args.exact:
        chance = exact_chance(rules)
        exact = {"game": rules.id, "chance": float(chance), "fraction": str(chance)}
        print(json.dumps(exact) if args.json else f"{rules.title}: {float(chance):.4%} ({chance})")
        return 0
    strategy = args.named_strategy or args.strategy or "fewest"
    cores = args.cores.strip().lower()
    if cores != "all" and not re.fullmatch(r"[0-9]{1,4}", cores):
        raise FifteensError('--cores is a whole number from 1, or "all".')
    deals = _read_deals(args.deals)
    result = simulate(rules, strategy, deals, cores="all" if cores == "all" else int(cores))
    fields = ("strategy", "wins", "games", "rate", "interval", "interrupted")
    answer = {"game": rules.id, **{name: getattr(result, name) for name in fields}}
    print(json.dumps(answer) if args.json else result)
    return _INTERRUPTED if result.interrupted else 0


def _read_deals(text: str) -> range:
    *start, end = map(parse_deal, re.split(r"-|–|\.\.|:", text, maxsplit=1))
    first = start[0] if start else 1
    if end < first:
        raise DealError(f"Put the smaller deal first: {end}-{first}.")
    return range(first, end + 1)
