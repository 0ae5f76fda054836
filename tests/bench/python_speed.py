"""Measures the Python package in CPU time, beside the C figures of the same run. ./run bench calls it."""

import argparse
import random
import statistics
import time
from collections.abc import Callable

from batch_speed import batch_figures

import carc

ROUNDS = 5
BATCH_ROUNDS = 3
SECONDS_A_ROUND = 0.2


def rate(play: Callable[[], int]) -> float:
    """Games a second, as the median of some rounds. `play` returns how many games it finished."""
    rates = []
    for _ in range(ROUNDS):
        start, games = time.process_time(), 0
        while (spent := time.process_time() - start) < SECONDS_A_ROUND:
            games += play()
        rates.append(games / spent)
    return statistics.median(rates)


def plain_loop() -> float:
    """What a first script does: a new game with events and history, and a random choice from each list."""
    generator = random.Random(1)

    def play() -> int:
        game = carc.Game("classic", players=2, seed=generator.getrandbits(32))
        while not game.is_over:
            game.apply(generator.choice(game.legal_actions()))
        return 1

    return rate(play)


def report(name: str, games_a_second: float, reference: str, reference_rate: float | None) -> None:
    print(f"{name}-games-per-s {games_a_second:.0f}")
    if reference_rate:
        print(f"{name}-to-{reference} {games_a_second / reference_rate:.4f}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--baseline", type=float, help="the baseline's games a second")
    parser.add_argument("--api", type=float, help="the C public loop's games a second")
    options = parser.parse_args()
    report("python-loop", plain_loop(), "baseline", options.baseline)
    rounds = [batch_figures(SECONDS_A_ROUND) for _ in range(BATCH_ROUNDS)]
    for figure in rounds[0]:
        median = statistics.median(figures[figure] for figures in rounds)
        report(figure.removesuffix("-games-per-s"), median, "api", options.api)


if __name__ == "__main__":
    main()
