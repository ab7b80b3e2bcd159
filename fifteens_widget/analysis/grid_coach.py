"""Choosing a set on a grid, by playing the likeliest ones out on shuffles of the hidden cards."""

from ..engine import Position, RankSet
from .advice import Advice
from .catalogue import catalogue_of
from .options import Option
from .splitting import Splitter


def advise_on_grid(position: Position, options: dict[RankSet, Option]) -> Advice:
    catalogue = catalogue_of(position.rules)
    by_number = {catalogue.number[catalogue.tally(r)]: options[r] for r in sorted(options)}
    numbers = sorted(by_number, reverse=True)
    if catalogue.bits[numbers[0]] & catalogue.safe:
        return Advice(by_number[numbers[0]], "safe")
    if len(numbers) == 1:
        return Advice(by_number[numbers[0]])
    cards = catalogue.tally_cards(position.remaining)
    splits = Splitter(catalogue, 20000)
    sound = [n for n in numbers if splits[cards - catalogue.keys[n] & catalogue.family[n]]]
    if not sound:
        return Advice(by_number[numbers[0]])
    if len(sound) == 1:
        return Advice(by_number[sound[0]], "strands")
    return Advice(by_number[sound[0]])
