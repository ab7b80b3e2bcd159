"""Find out whether a deal can be won, looking at every card, and print a winning line."""

import argparse
import json

from fifteens_widget.cli._games import GAME_HELP, is_rule_file, playable_rules
from fifteens_widget.engine import FifteensError


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("game", nargs="?", help=GAME_HELP)
    parser.add_argument("number", nargs="?", metavar="deal", help="the deal's number")
    parser.add_argument("--game", dest="named_game", metavar="GAME", help="the same, by name")
    parser.add_argument("--deal", help="the same, by name")
    parser.add_argument("--cards", help='a deck in place of a deal, first card first: "7H 8S …"')
    parser.add_argument("--moves", default="", help='moves to make before solving: "3+7 p0"')
    parser.add_argument("--budget", type=int, help="the most positions to look at")
    parser.add_argument("--json", action="store_true", help="print JSON")


def run(args: argparse.Namespace) -> None:
    from fifteens_widget.analysis import DEFAULT_BUDGET, solve
    from fifteens_widget.game import Game

    name, deal = args.named_game or args.game or "fifteens", args.deal or args.number
    is_number = args.game and args.game.lstrip(" #")[:1].isdigit() and not is_rule_file(args.game)
    if is_number and not deal:  # `fifteens solve 47`
        name, deal = args.named_game or "fifteens", args.game
    if (deal is None) == (args.cards is None):
        raise FifteensError("Give either a deal, as in “fifteens solve nines 47”, or --cards.")
    rules = playable_rules(name)
    game = Game(rules, deal) if args.cards is None else Game.from_cards(rules, args.cards)
    for move in args.moves.replace(",", " ").split():
        game.play(move)
    solution = solve(game, budget=DEFAULT_BUDGET if args.budget is None else args.budget)
    if not args.json:
        print(f"{game!r}\n\n{solution!r}")
        return
    answer = {
        "game": game.rules.id,
        "deal": str(game.deal) if game.deal else None,  # JavaScript would round 20 digits.
        "winnable": solution.winnable,
        "moves": [str(move) for move in solution.moves],
        "searched": solution.searched,
    }
    print(json.dumps(answer))
