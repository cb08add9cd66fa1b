"""A game's cards: what no language changes, and each edition's words."""

from collections.abc import Callable
from itertools import combinations
from typing import Literal, get_args

from pydantic import Field

from punchboard.core import limits
from punchboard.core.diagnostics import Place
from punchboard.core.records import record
from punchboard.model.effects import Effect
from punchboard.model.spec import Name, Spec
from punchboard.model.styled import printed_form

Letter = Literal["a", "b", "c", "d", "e", "f", "g", "h"]
LETTERS: tuple[Letter, ...] = get_args(Letter)


class CardSpec(Spec):
    id: Name
    deck: Name
    options: int = Field(default=0, ge=0, le=limits.GAME_OPTIONS)
    picture: Name | None = None
    option_pictures: dict[Letter, Name] = Field(default={}, description="by letter; such an option needs no words")
    right: tuple[Letter, ...] = Field(default=(), description="the right options of a card with option_pictures")
    answer_picture: Name | None = Field(default=None, description="shown in its foot; the answer then needs no words")
    effect: Effect | None = None
    task: Literal["name", "count", "act"] | None = Field(default=None, description="for a card in a deck of pictures")
    count: int = Field(default=1, ge=1, le=9, description="how often its picture is shown")
    topic: Name | None = Field(default=None, description="its front shows the message topic.<this> for the deck's name")
    repeats: bool = Field(default=False, description="its text is meant to be that of an earlier card")
    own: bool = Field(default=False, description="a kit for one table takes it before any card without this")

    @property
    def pictures(self) -> list[tuple[str, str]]:
        """Each picture's key and name: the question's, the answer's, and then the options' in their order."""
        named = [("picture", self.picture), ("answer_picture", self.answer_picture)]
        named += [("option_pictures", name) for name in self.pictures_of_options]
        return [(key, name) for key, name in named if name]

    @property
    def pictures_of_options(self) -> tuple[str | None, ...]:
        """One for each option, or none at all."""
        return tuple(map(self.option_pictures.get, LETTERS[: self.options])) if self.option_pictures else ()

    def right_options(self, words: "CardWords") -> tuple[int, ...]:
        """Tells which options are right, counted from 0."""
        return tuple(sorted({*map(LETTERS.index, self.right)})) or words.right_options


class CardList(Spec):
    """cards.yaml."""

    format: Literal[1]
    cards: tuple[CardSpec, ...]


@record
class CardWords:
    text: str
    options: tuple[str, ...]
    answer: str
    place: Place

    def reworded(self, change: Callable[[str], str]) -> "CardWords":
        return CardWords(change(self.text), tuple(map(change, self.options)), change(self.answer), self.place)

    @property
    def right_options(self) -> tuple[int, ...]:
        """Which options the answer repeats, counted from 0. It joins several with "; ", in their order."""
        if self.answer in self.options:
            forms, form = list(map(printed_form, self.options)), printed_form(self.answer)
            return (forms.index(form) if form in forms else self.options.index(self.answer),)
        folded, answer = [option.casefold() for option in self.options], self.answer.casefold()
        named = [index for index, option in enumerate(folded) if option in answer]
        choices = (chosen for count in range(len(named)) for chosen in combinations(named, count + 1))
        return next((chosen for chosen in choices if "; ".join(folded[index] for index in chosen) == answer), ())
