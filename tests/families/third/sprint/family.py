from dataclasses import replace
from typing import Literal

from punchboard.families.sprint.settings import SprintSettings

from punchboard.components.booklet.booklet import booklet_pages
from punchboard.components.booklet.script import Script
from punchboard.components.contents import Contents
from punchboard.components.die import die
from punchboard.components.piece import Form
from punchboard.core.diagnostics import error
from punchboard.model.spec import DieFaces, Facts, GameSpec, Positive
from punchboard.play.events import COMMON_EVENTS, MOST_ROUNDS, EventKind, Outcome
from punchboard.play.family import Family
from punchboard.play.playtest import Playtest


class SprintRules(Facts):
    die: DieFaces
    goal: Positive


class SprintSpec(GameSpec):
    family: Literal["sprint"]
    rules: SprintRules

    @property
    def facts(self):
        return self.rules


class SprintPlaytest(Playtest):
    settings_type = SprintSettings
    events = COMMON_EVENTS | {"score": EventKind(51, "times scored")}

    def __init__(self, game, settings):
        super().__init__(game, replace(settings, players=settings.players_within(game.spec.rules.players)))

    def play(self, chance, log):
        rules, players = self.game.spec.rules, self.settings.players
        totals = [0] * (players - 1) + [self.settings.head_start or 0]
        for turn in range(1, MOST_ROUNDS * players + 1):
            seat, pips = (turn - 1) % players, chance.roll(rules.die)
            totals[seat] += pips
            log.note("turn", seat, turn)
            log.note("roll", seat, pips)
            log.note("score", seat, totals[seat])
            if totals[seat] >= rules.goal:
                log.note("win", seat)
                return Outcome(True, turn, seat)
        return Outcome(False, turn, None)


class Sprint(Family):
    spec = SprintSpec

    def components(self, workshop, game, edition):
        box, values = Contents(workshop), {"game": game.spec}
        box.add("die", Form.PUNCHED, "card", lambda: [die(workshop, game.spec.rules.die)])
        box.add("rules", Form.BOOKLET, "paper", lambda: booklet_pages(workshop, "sprint", Script(workshop), values, {}))
        return box.components

    def check_game(self, game, art):
        if not any(game.spec.rules.die):
            yield error("endless-game.blank-sprint", game.places.of("rules", "die"))

    def playtest(self):
        return SprintPlaytest


FAMILY = Sprint()
