"""Scripted luck and scripted players, for playing a game's rules turn by turn."""

from dataclasses import replace
from functools import cache

from punchboard.families.lookup import family_named
from punchboard.families.maze.engine import table as maze_table
from punchboard.families.maze.engine import turn as maze_turn
from punchboard.families.maze.engine.players import ModelPlayer
from punchboard.families.maze.settings import MazeSettings
from punchboard.families.track.engine import state as track_state
from punchboard.families.track.engine import table as track_table
from punchboard.families.track.engine import turn as track_turn
from punchboard.families.track.engine.pawns import whereabouts
from punchboard.families.track.settings import TrackSettings
from punchboard.jobs.load import load
from punchboard.play.chance import Chance
from punchboard.play.events import Story


@cache
def built_in(name):
    return load(name)


def playtest_of(game):
    return family_named(game.spec.family).playtest()


def table_for(game, **settings):
    """A game set up for the simulator without being checked first."""
    playtest = playtest_of(game)
    return playtest(game, playtest.settings_type(**settings))


def with_rules(game, **changes):
    rules = game.spec.rules.model_copy(update=changes)
    return replace(game, spec=game.spec.model_copy(update={"rules": rules}))


class Script(Chance):
    """Gives the listed rolls and outcomes, and always draws and picks the first."""

    def __init__(self, rolls=(), outcomes=()):
        self._random = lambda: 0
        self.rolls, self.outcomes = list(rolls), list(outcomes)

    def roll(self, die):
        assert self.rolls[0] in die
        return self.rolls.pop(0)

    def happens(self, share):
        return self.outcomes.pop(0)


class Scene:
    def __getitem__(self, player):
        return self.state.seats[player]

    def told(self, kind):
        """The last turn's events of one kind."""
        return [event for event in self.events if event.kind == kind]

    def _step(self, step, decider, script):
        story = Story()
        self.state = step(self.table, self.state, decider, script, story)
        self.events = story.events
        assert not script.rolls, "a scripted roll was not used"
        assert not script.outcomes, "a scripted outcome was not used"


class Party(Scene):
    """Gift Tree. Each player's presents are from the first, second and third player to their left."""

    def __init__(self, variant="standard", game=None, **options):
        game = game or built_in("gift-tree")
        self.table = track_table.set_table(game.spec, game.cards, TrackSettings(variant, **options))
        self.state = track_state.new_game(self.table, Script())

    def turn(self, *rolls, outcomes=(), choices=(), player=None):
        """Decisions past the scripted ones take the first choice. `offered` keeps what each could choose from."""
        choices, self.offered = list(choices), []

        def decide(play, seat, allowed):
            self.offered.append(list(allowed))
            return choices.pop(0) if choices else allowed[0]

        if player is not None:
            self.state.player = player
        self._step(track_turn.step, decide, Script(rolls, outcomes))
        assert not choices, "a scripted choice was not used"

    def land(self, kind, *rolls, player=0, **script):
        if kind in self.table.loop:
            self[player].walked, self[player].climbed = self.table.loop.index(kind) - 1, None
        else:
            self.climb(player, self.table.path.index(kind))
        self.turn(1, *rolls, player=player, **script)

    def draw(self, card, *rolls, space="blue", **script):
        self.state.piles["fate"].sort(key=lambda other: other.id != card)
        self.land(space, *rolls, **script)

    def climb(self, player, steps):
        self[player].walked, self[player].climbed = len(self.table.loop) * self.table.rules.laps, steps

    def reach_star(self, player, *rolls, **script):
        self.climb(player, len(self.table.path))
        self.turn(1, *rolls, player=player, **script)

    def open_all(self, *players):
        for seat in (self[player] for player in players):
            seat.opened, seat.wrapped = seat.opened + seat.wrapped, []

    def deal(self, what, *counts):
        """Hands out tokens, prizes or numbered presents, the highest numbers first."""
        state = self.state
        for seat, count in zip(state.seats, counts, strict=False):
            for _ in range(count):
                if what == "presents":
                    seat.wrapped.append(state.presents.popitem()[1])
                else:
                    getattr(seat, what).append((state.supply if what == "tokens" else state.prizes).pop())

    def count(self, what):
        return [len(getattr(seat, what)) for seat in self.state.seats]

    def spot(self, player):
        return tuple(whereabouts(self.table, self[player])[0])


class Race(Scene):
    """A maze game. The players start on the holes in reading order, without chips."""

    def __init__(self, spec, **options):
        self.table = maze_table.set_table(spec, MazeSettings(**options))
        self.state = maze_table.new_game(self.table, Script())
        for seat in self.state.seats:
            self.state.supply, seat.chips = self.state.supply + seat.chips, []

    def put(self, player, cell, goal, row=None, chips=()):
        seat = self[player]
        seat.cell, seat.goal, seat.row = cell, goal, seat.row if row is None else list(row)
        for chip in chips:
            self.state.supply.remove(chip)
            seat.chips.append(chip)

    def turn(self, *rolls, route=None, chips=()):
        """Without a route, the player takes a shortest way."""
        chips, model_player = list(chips), ModelPlayer(self.table)

        class Scripted:
            def chip(self, move, playable, chance):
                return chips.pop(0) if chips else None

            def route(self, move, chance):
                return model_player.route(move, chance) if route is None else route

        self._step(maze_turn.step, Scripted(), Script(rolls))
        assert not chips, "a scripted chip was not played"
