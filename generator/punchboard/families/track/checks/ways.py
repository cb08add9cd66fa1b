"""Each way of playing, with the effects that can come up in it and the place of each setting."""

from collections.abc import Hashable, Iterable, Iterator
from functools import cached_property
from typing import NamedTuple

from punchboard.core.diagnostics import Place, Problem, error, warning
from punchboard.core.records import record
from punchboard.families.track.engine.table import meaning
from punchboard.families.track.rules import Ruleset
from punchboard.families.track.spec import TrackSpec
from punchboard.model.effects import Action, Effect
from punchboard.model.game import Game
from punchboard.play.settings import STANDARD


class Use(NamedTuple):
    """An effect where it is written, and the action that it comes to in one way of playing."""

    effect: Effect
    action: Action
    place: Place


@record
class Way:
    """A way of playing: the standard game, or one of its variants."""

    game: Game[TrackSpec]
    name: str

    @cached_property
    def rules(self) -> Ruleset:
        return self.game.spec.ruleset(self.name)

    def error(self, key: str, place: Place, /, **values: Hashable) -> Problem:
        return self._naming_variant(error(key, place, **values))

    def warning(self, key: str, place: Place, /, **values: Hashable) -> Problem:
        return self._naming_variant(warning(key, place, **values))

    def _naming_variant(self, problem: Problem) -> Problem:
        return problem if self.name == STANDARD else problem.amended("in-the-variant", variant=self.name)

    @property
    def has_presents(self) -> bool:
        return self.rules.presents != "none"

    @property
    def has_prizes(self) -> bool:
        return self.rules.prizes != "none"

    @property
    def has_tokens(self) -> bool:
        numbered = self.has_prizes or self.rules.presents == "numbered"
        return self.game.spec.components.tokens > 0 and (self.rules.tokens == "all" or numbered)

    def at(self, *keys: str) -> Place:
        """The place of a setting: in the variant if that changes it, else in the rules."""
        places, own = self.game.places, ("variants", self.name, *keys)
        return places.of(*own) if own in places.lines else places.of("rules", *keys)

    def use(self, effect: Effect, place: Place) -> Use:
        return Use(effect, meaning(self.rules, effect.do), place)

    def sets_off(self, use: Use) -> list[Use]:
        """The effects that may follow from this one, other than through a pawn's move."""
        match use.action:
            case "ask":
                return [self._setting("right_answer"), self._setting("wrong_answer")]
            case "ask-all" | "pass-question":
                return [self._setting("right_answer")]
            case "draw-action":
                return self._cards.get(use.effect.deck or "", [])
            case "own-present-or-prize":
                return [self.use(Effect(do="open-prize"), self.place_of_action(use))]
        return []

    def place_of_action(self, use: Use) -> Place:
        """Where the action is named: in `means`, if that is how the effect comes to it."""
        return self.at("means", use.effect.do) if use.effect.do in self.rules.means else use.place

    @cached_property
    def uses(self) -> list[Use]:
        """Every effect that can come up."""
        return self.with_sequels(self._first_uses())

    def with_sequels(self, first: Iterable[Use]) -> list[Use]:
        """Lists these effects, and all that they may set off in turn."""
        found = list(first)
        seen, followed = set(found), set()
        for use in found:
            if (use.action, use.effect.deck) not in followed:
                followed.add((use.action, use.effect.deck))
                new = [other for other in self.sets_off(use) if other not in seen]
                seen.update(new)
                found += new
        return found

    @cached_property
    def actions(self) -> set[Action]:
        return {use.action for use in self.uses}

    def _first_uses(self) -> Iterator[Use]:
        on_board = self.game.spec.board.kinds
        for kind, effect in self.rules.spaces.items():
            if kind in on_board:
                yield self.use(effect, self.at("spaces", kind))
        yield self._setting("first_on_star")
        if self.rules.trade_tokens and self.has_presents:
            yield self.use(Effect(do="open-present"), self.at("trade_tokens"))

    def _setting(self, name: str) -> Use:
        return self.use(getattr(self.rules, name), self.at(name))

    @cached_property
    def _cards(self) -> dict[str, list[Use]]:
        decks: dict[str, list[Use]] = {}
        for index, card in enumerate(self.game.cards):
            if card.effect:
                decks.setdefault(card.deck, []).append(self.use(card.effect, self.game.place_of_card(index, "effect")))
        return decks
