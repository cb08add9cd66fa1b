"""Points each problem of a new game back at the question, title or game that it came from."""

from collections.abc import Hashable, Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from punchboard.checks.findings import once_a_place
from punchboard.checks.resolution import check_resolution
from punchboard.components.deck.numbered import NumberedQuestion
from punchboard.components.workshop import Kit
from punchboard.core.diagnostics import Place, Problem, Problems
from punchboard.core.wording import Phrase, phrase
from punchboard.core.words import TITLE, category_subject, message_subject
from punchboard.model.cards import CardSpec
from punchboard.model.game import Edition
from punchboard.model.piles import Provenance
from punchboard.model.questions import Question


class Trial:
    """Gathers the problems of a new game's editions. `titled` says that the title is the user's."""

    def __init__(self, origins: Provenance, titled: bool) -> None:
        self._origins, self._titled = origins, titled
        self._users = Problems()
        self._pictures: dict[str, str] = {}
        """What the user calls each of the game's pictures."""
        self.inherited = Problems()
        """The errors that came with the game."""

    def look_at(self, kit: Kit, cards: Sequence[CardSpec]) -> None:
        """Checks that the questions' pictures print sharply."""
        fronts = {piece.id: piece.front for piece in kit.pieces if piece.kind == "card"}
        for card in cards:
            if card.pictures and (question := self._origins.cards.get(card.id)) and card.id in kit.workshop.pictured:
                named = zip(card.pictures, question.pictures, strict=False)
                self._pictures |= {name: picture.name for (_, name), picture in named}
                record = kit.workshop.pictured[card.id]
                pictures = record.asked.picture, record.own_answer_picture, record.asked.option_pictures
                entry = NumberedQuestion(0, question, record.look, *pictures)
                self._users.extend(check_resolution(entry, fronts[card.id]))

    def trace(self, edition: Edition, problems: Problems) -> None:
        """Sorts an edition's problems into the user's and the inherited."""
        questions = dict(_places(edition, self._origins))
        for found in problems:
            if name := self._pictures.get(found.values.get("picture", "")):
                found = found.with_values(picture=name)
            if traced := _traced(found, edition, questions, self._origins, self._titled):
                self._users.extend([traced])
            elif found.severity == "error":
                self.inherited.extend([found])

    def problems(self, folder: Path, source: Path) -> list[Problem]:
        """Gives them in order. The game was tried in `folder`, and its files came from `source`."""
        # Text that cannot be printed fails again wherever it is quoted, and that is no news.
        inherited = [] if self._users.has_errors else [_in_source(each, folder, source) for each in self.inherited]
        ordered = sorted(self._users, key=_order)
        return [
            *once_a_place(each for each in ordered if not each.file),
            *(each for each in ordered if each.file),
            *inherited,
        ]


def _order(found: Problem) -> tuple[int, int]:
    """Sorts by line. A title is set in several places, and the tightest of them comes first."""
    return found.line or 0, -found.values.get("excess", 0)


def _traced(
    found: Problem, edition: Edition, questions: Mapping[Place, Sequence[Question]], origins: Provenance, titled: bool
) -> Problem | None:
    """Restates a problem of the new game's files as one of the user's question or title. None if it is neither."""
    place, messages = found.place, edition.messages.by_key
    if found.code == "missing-glyph" and not found.advice:
        found = found.amended("with-no-font-flag")
    if titled and "title" in messages and messages["title"].place == place:
        named = found.with_values(subject=TITLE) if found.subject == message_subject("title") else found
        return replace(named, place=None).amended("from-the-title-flag")
    if place is None or place not in questions:
        return None
    # A deck's name joins several categories, and a character that cannot be printed is in only one of them.
    lacking = set(found.values.get("characters", ""))
    question = max(questions[place], key=lambda each: not lacking.isdisjoint(each.category))

    def as_the_user_knows_it(value: Hashable) -> Hashable:
        if isinstance(value, Place):
            return questions[value][0].place if value in questions else value
        if not isinstance(value, Phrase):
            return value
        if value.key == "card" and (named := origins.cards.get(value.values["id"])):
            return phrase("card-starting", start=_start(named.question))
        if value.key == "message" and value.values["key"].startswith(("deck.", "topic.")):
            return category_subject(" ".join(question.category.split()))
        return phrase(value.key, **{name: as_the_user_knows_it(inner) for name, inner in value.pairs})

    values = {name: as_the_user_knows_it(value) for name, value in found.statement.pairs}
    return replace(found.with_values(**values), place=question.place)


def _places(edition: Edition, origins: Provenance) -> Iterator[tuple[Place, Sequence[Question]]]:
    cards, messages = edition.cards or {}, edition.messages.by_key
    yield from ((cards[name].place, [question]) for name, question in origins.cards.items() if name in cards)
    yield from ((messages[key].place, firsts) for key, firsts in origins.messages.items() if key in messages)


def _start(text: str) -> str:
    words = " ".join(text.split())
    return words[:30].rstrip() + "…" * (len(words) > 30)


def _in_source(found: Problem, folder: Path, source: Path) -> Problem:
    """Places a fault that came with the game in its source. Its line has moved, so `check` must find that."""
    if found.file is None or not Path(found.file).is_relative_to(folder):
        return found
    file = str(source / Path(found.file).relative_to(folder))
    return replace(found, place=Place(file)).amended("from-the-source-game", source=str(source))
