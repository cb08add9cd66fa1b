"""The figures in docs/simulator.md: speed, playing times, the balance of the mazes, and that every game ends."""

import argparse
import sys
import time
from dataclasses import replace
from itertools import product

from punchboard.core.data import CONTENT
from punchboard.families.maze.engine.generator import WALL_SHARES, generate_mazes, with_mazes
from punchboard.families.maze.engine.validity import flaws
from punchboard.play.options import Options
from punchboard.play.playing_time import playing_time, times_agree
from punchboard.play.simulator import simulate
from punchboard.reading.game import read_game


def speed(tree, burrow):
    """10,000 four-player games: CPU time in one process, and wall time on every core."""
    runs = [(tree, Options(variant)) for variant in tree.spec.variant_names]
    runs += [(burrow, Options(tiles=tiles)) for tiles in burrow.spec.rules.tiles]
    good = True
    for game, options in runs:
        options = replace(options, players=4, games=10_000)
        start = time.process_time()
        alone = simulate(game, options)
        cpu, start = time.process_time() - start, time.perf_counter()
        good &= simulate(game, options, processes=None) == alone
        label = f"{options.tiles} tiles" if options.tiles else options.variant
        wall = time.perf_counter() - start
        print(f"{game.id} {label}: {cpu:.1f} s CPU, {wall:.1f} s wall, median {alone.turns.median} turns")
    return good


def times(tree, burrow):
    """The playing times that game.yaml should hold."""
    runs = [(tree, variant, tree.spec.ruleset(variant)) for variant in tree.spec.variant_names]
    good = True
    for game, variant, rules in [*runs, (burrow, "standard", burrow.spec.rules)]:
        start = time.process_time()
        found = playing_time(game, variant)
        print(
            f"{game.id} {variant}: {found} simulated, {rules.minutes} stated, {time.process_time() - start:.2f} s CPU"
        )
        good &= times_agree(rules.minutes, found)
    return good


def balance(tree, burrow):
    """Wins by seat and by starting hole over 20,000 games, in per cent."""
    rules, good = burrow.spec.rules, True
    for tiles, players in product(rules.tiles, range(rules.players[0], rules.players[1] + 1)):
        result = simulate(burrow, Options(players=players, tiles=tiles, games=20_000), processes=None)
        seats, holes = (
            " ".join(f"{100 * wins.share:.1f}" for wins in shares)
            for shares in (result.wins_by_seat, result.wins_by_hole.values())
        )
        print(f"{tiles} tiles, {players} players: seats {seats}; holes {holes}; widest {100 * result.widest_lead:.1f}")
        good &= result.widest_lead <= rules.balance.wins and result.finished == result.games
    return good


def endings(tree, burrow):
    """100,000 games or a few more, spread evenly over the variants and the numbers of players."""
    fewest, most = tree.spec.rules.players
    runs = list(product(tree.spec.variant_names, range(fewest, most + 1)))
    each = -(-100_000 // len(runs))
    results = [simulate(tree, Options(*run, games=each, seed=seed)) for seed, run in enumerate(runs)]
    finished, games = sum(result.finished for result in results), each * len(runs)
    longest = max(results, key=lambda result: max(result.turns.histogram))
    where = f"{longest.options.variant}, {longest.options.players} players"
    print(f"{finished:,} of {games:,} ended; the longest took {max(longest.turns.histogram)} turns ({where})")
    return finished == games


def mazes(tree, burrow):
    """1,000 seeds for each difficulty."""
    good = True
    for difficulty in WALL_SHARES:
        slowest = 0
        for seed in range(1_000):
            start = time.process_time()
            pair = generate_mazes(burrow.spec, seed, difficulty)
            slowest = max(slowest, time.process_time() - start)
            good &= not flaws(with_mazes(burrow.spec, pair))
        print(f"{difficulty}: the slowest took {slowest:.2f} s CPU")
    return good


def main():
    parts = {part.__name__: part for part in (speed, times, balance, endings, mazes)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=parts, action="append", help="run this part alone; may be repeated")
    names = parser.parse_args().only or parts
    games = read_game(CONTENT / "gift-tree"), read_game(CONTENT / "meerkat-burrow")
    missed = []
    for name in names:
        print(f"# {parts[name].__doc__}", flush=True)
        if not parts[name](*games):
            missed.append(name)
    return f"missed: {', '.join(missed)}" if missed else 0


if __name__ == "__main__":
    sys.exit(main())
