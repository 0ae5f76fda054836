"""Plays a greedy bot against a random one, and follows the game through callbacks."""

import argparse
from collections import Counter

import carc


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rules", default="classic")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()

    game = carc.Game(options.rules, players=2, seed=options.seed)
    bots = [carc.Bot("greedy", options.seed), carc.Bot("random", options.seed)]
    for player, bot in zip(game.players, bots, strict=True):
        player.name = str(bot.level).title()

    placed: Counter[int | None] = Counter()

    @game.on_event
    def count_pieces(event: carc.Event) -> None:
        if event.type is carc.EventType.PIECE_PLACED:
            placed[event.seat] += 1

    @game.on_score
    def announce(event: carc.ScoreEvent) -> None:
        print("At the end:" if event.is_final else f"Turn {event.turn}:", event)

    while (seat := game.decider) is not None:
        game.apply(bots[seat].choose(game))

    for player in game.players:
        print(
            f"{player.name} placed {placed[player.seat]} pieces for {player.score} points:",
            player.category_scores,
        )


if __name__ == "__main__":
    try:
        main()
    except carc.Error as error:
        raise SystemExit(error) from None
