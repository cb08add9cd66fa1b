"""The figures in docs/simulator.md: speed, playing times, the balance of the mazes, and that every game ends."""

import argparse
import sys
import time
from itertools import product

from punchboard.families.lookup import family_named
from punchboard.families.maze.checks.mazes import flaws
from punchboard.families.maze.engine.generator import WALL_SHARES, generate_mazes, with_mazes
from punchboard.jobs.load import load
from punchboard.jobs.simulate import set_up
from punchboard.play.simulator import playing_time, simulate, times_agree


def speed(tree, burrow):
    """10,000 four-player games: CPU time in one process, and wall time on every core."""
    runs = [(tree, {"variant": variant}) for variant in tree.spec.variant_names]
    runs += [(burrow, {"tiles": tiles}) for tiles in burrow.spec.rules.tiles]
    good = True
    for game, settings in runs:
        playtest = set_up(game, settings | {"players": 4, "games": 10_000})
        start = time.process_time()
        alone = simulate(playtest)
        cpu, start = time.process_time() - start, time.perf_counter()
        good &= simulate(playtest, processes=None) == alone
        label = settings.get("variant") or f"{settings['tiles']} tiles"
        wall = time.perf_counter() - start
        print(f"{game.id} {label}: {cpu:.1f} s CPU, {wall:.1f} s wall, median {alone.turns.median} turns")
    return good


def times(tree, burrow):
    """The playing times that game.yaml should hold."""
    good = True
    for game in (tree, burrow):
        playtest = family_named(game.spec.family).playtest()
        for way in playtest.ways(game.spec):
            start = time.process_time()
            found = playing_time(playtest, game, way)
            cpu = time.process_time() - start
            print(f"{game.id} {way.variant}: {found} simulated, {way.minutes} stated, {cpu:.2f} s CPU")
            good &= times_agree(way.minutes, found)
    return good


def balance(tree, burrow):
    """Wins by seat and by starting hole over 20,000 games, in per cent."""
    rules, good = burrow.spec.rules, True
    for tiles, players in product(rules.tiles, range(rules.players[0], rules.players[1] + 1)):
        result = simulate(set_up(burrow, {"players": players, "tiles": tiles, "games": 20_000}), processes=None)
        seats, holes = (
            " ".join(f"{100 * wins.share:.1f}" for wins in shares)
            for shares in (result.wins_by_seat, result.wins_by_start.values())
        )
        print(f"{tiles} tiles, {players} players: seats {seats}; holes {holes}; widest {100 * result.widest_lead:.1f}")
        good &= result.widest_lead <= rules.balance.wins and result.finished == result.games
    return good


def endings(tree, burrow):
    """100,000 games or a few more, spread evenly over the variants and the numbers of players."""
    fewest, most = tree.spec.rules.players
    runs = list(product(tree.spec.variant_names, range(fewest, most + 1)))
    each = -(-100_000 // len(runs))
    results = [
        simulate(set_up(tree, {"variant": variant, "players": players, "games": each, "seed": seed}))
        for seed, (variant, players) in enumerate(runs)
    ]
    finished, games = sum(result.finished for result in results), each * len(runs)
    (variant, players), longest = max(zip(runs, results, strict=True), key=lambda run: max(run[1].turns.histogram))
    where = f"{variant}, {players} players"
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
    games = load("gift-tree"), load("meerkat-burrow")
    missed = []
    for name in names:
        print(f"# {parts[name].__doc__}", flush=True)
        if not parts[name](*games):
            missed.append(name)
    return f"missed: {', '.join(missed)}" if missed else 0


if __name__ == "__main__":
    sys.exit(main())
