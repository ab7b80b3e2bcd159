"""Train the coach's estimate of a Fifteens position, and write coach/estimate.json.

Each step refills a batch of states at random, and moves the estimate of each towards the risk of
the best choice it is then offered. No numbered deal is used.
"""

import argparse
import json

import numpy as np

from fifteens_widget.analysis.coach import estimate
from tools.practice import NEW_DECK, Array, choices_after_refill, features

WIDTHS = (64, 32)
BATCH, FRESH = 1024, 100
LEARNING_RATE = 4e-3
CURIOSITY = 0.2
"""How often play goes on from a random choice, so that poor choices are learnt too."""


class Network:
    """Two rectified layers and a logistic output: the chance of losing."""

    def __init__(self, dice: np.random.Generator) -> None:
        first, second = WIDTHS
        start = [
            *(dice.normal(0, 0.12, (estimate.INPUTS, first)), np.zeros(first)),
            *(dice.normal(0, 0.15, (first, second)), np.zeros(second)),
            *(dice.normal(0, 0.1, second), np.array([-4.0])),
        ]
        self.weights: list[Array] = [each.astype(np.float32) for each in start]
        self._means = [np.zeros_like(each) for each in self.weights]
        self._squares = [np.zeros_like(each) for each in self.weights]

    def run(self, inputs: Array) -> tuple[Array, Array, Array]:
        w1, b1, w2, b2, w3, b3 = self.weights
        first = np.maximum(inputs @ w1 + b1, 0)
        second = np.maximum(first @ w2 + b2, 0)
        return first, second, 1 / (1 + np.exp(-np.clip(second @ w3 + b3, -30, 30)))

    def learn(self, inputs: Array, targets: Array, step: int, rate: float) -> Array:
        """One step of Adam on cross-entropy, weighted towards small risks. Returns the risks."""
        first, second, risks = self.run(inputs)
        d3 = ((risks - targets) / np.sqrt(risks + 1e-3) / len(risks)).astype(np.float32)
        d2 = d3[:, None] * self.weights[4] * (second > 0)
        d1 = d2 @ self.weights[2].T * (first > 0)
        slopes = [inputs.T @ d1, d1.sum(0), first.T @ d2, d2.sum(0), second.T @ d3, d3.sum()]
        for each in zip(self.weights, self._means, self._squares, slopes, strict=True):
            weights, mean, square, slope = each
            mean += 0.1 * (slope - mean)
            square += 0.005 * (slope**2 - square)
            weights -= rate * mean / (np.sqrt(square / (1 - 0.995**step)) + 1e-8)
        return risks


def play_on(
    network: Network, states: Array, dice: np.random.Generator, curiosity: float
) -> tuple[Array, Array, Array]:
    """Refill and choose: each state's risk now, which states go on, and what those become."""
    choices = choices_after_refill(states, dice)
    risks = np.full((len(states), estimate.SHORTLIST), 2.0)
    risks[choices.parent, choices.place] = network.run(features(choices.after))[2]
    counts = np.bincount(choices.parent, minlength=len(states))
    any_choice = (dice.random(len(states)) * counts).astype(int)
    chosen = np.where(dice.random(len(states)) < curiosity, any_choice, risks.argmin(1))
    after = choices.after[(counts.cumsum() - counts + chosen)[counts > 0]]
    return np.where(choices.won, 0, risks.min(1).clip(max=1)), counts > 0, after


def train(steps: int, dice: np.random.Generator) -> Network:
    network, states = Network(dice), np.tile(NEW_DECK, (BATCH, 1))
    for step in range(1, steps + 1):
        targets, going_on, after = play_on(network, states, dice, CURIOSITY)
        rate = LEARNING_RATE * min(1, step / 100) * (1 - step / steps)
        risks = network.learn(features(states), targets, step, rate)
        # Danger is rare, so games that have just become riskier are copied and others dropped.
        interest = (((targets + 1e-4) / (risks + 1e-4))[going_on] ** 0.7).clip(0.1, 5)
        kept = dice.choice(len(after), BATCH - FRESH, p=interest / interest.sum())
        states = np.concatenate([after[kept], np.tile(NEW_DECK, (FRESH, 1))])
    return network


def count_losses(network: Network, games: int, dice: np.random.Generator) -> int:
    losses = 0
    for played in range(0, games, BATCH):
        states = np.tile(NEW_DECK, (min(BATCH, games - played), 1))
        while len(states):
            risks, going_on, states = play_on(network, states, dice, curiosity=0)
            losses += int(risks[~going_on].sum())
    return losses


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--steps", type=int, default=30_000)
    parser.add_argument("--games", type=int, default=200_000, help="to test the result on")
    args = parser.parse_args()
    dice = np.random.default_rng(15)
    network = train(args.steps, dice)
    w1, b1, w2, b2, w3, b3 = (np.rint(w * estimate.SCALE).astype(int) for w in network.weights)
    layers = {"first": w1, "first_bias": b1, "second": w2.T, "second_bias": b2, "last": w3}
    data = {name: weights.tolist() for name, weights in layers.items()}
    text = json.dumps({"version": 1, **data, "last_bias": int(b3[0])}, separators=(",", ":"))
    estimate.WEIGHTS_FILE.write_text(text + "\n", encoding="utf-8")
    print(f"Lost {count_losses(network, args.games, dice):,} of {args.games:,} fresh shuffles.")


if __name__ == "__main__":
    main()
