"""Draws a new game before it is written, and points each problem back at the file that the user gave."""

from collections.abc import Hashable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace
from functools import reduce
from operator import getitem
from pathlib import Path
from tempfile import TemporaryDirectory

from punchboard.authoring.edits import Data, edited_yaml
from punchboard.authoring.folder import write_folder
from punchboard.checks.deck import check_resolution
from punchboard.checks.findings import Findings, once_a_place
from punchboard.components.cards.frame import Look
from punchboard.components.deck.numbered import NumberedQuestion
from punchboard.components.workshop import Kit
from punchboard.core.diagnostics import Place, Problem, Problems
from punchboard.core.wording import Phrase, phrase
from punchboard.core.words import TITLE, category_subject, message_subject
from punchboard.families.lookup import family_named
from punchboard.jobs.kit import draw_kit
from punchboard.jobs.load import load
from punchboard.model.cards import CardSpec
from punchboard.model.game import Edition
from punchboard.model.piles import Origins
from punchboard.model.questions import Question
from punchboard.play.playing_time import playing_time
from punchboard.reading.edition import read_edition
from punchboard.targets.home import target as home


@contextmanager
def _on_disk(files: Mapping[str, bytes]) -> Iterator[Path]:
    with TemporaryDirectory() as scratch:
        write_folder(folder := Path(scratch, "game"), files)
        yield folder


def retimed(files: Mapping[str, bytes]) -> bytes:
    """Gives the game.yaml of a sound game whose rules have changed, with the minutes that they now take."""
    with _on_disk(files) as folder:
        game = load(folder)
    if not (playtest := family_named(game.spec.family).playtest()):
        return files["game.yaml"]

    def set_minutes(spec: Data) -> None:
        for way in playtest.ways(game.spec):
            if way.minutes and (minutes := playing_time(playtest, game, way)):
                reduce(getitem, way.keys, spec)["minutes"] = list(map(str, minutes))

    return edited_yaml(files["game.yaml"], game.places.file, set_minutes)


def try_out(files: Mapping[str, bytes], source: Path, origins: Origins, titled: bool) -> list[Problem]:
    """`source` is the folder that the files came from, and `titled` says that the title is the user's."""
    theirs, others = Problems(), Problems()
    target = home.Target(paper="a4")
    with _on_disk(files) as folder, others.collecting():
        game = load(folder)
        for lang in game.languages:
            found, edition = Problems(), read_edition(game, lang, Problems())
            with found.collecting():
                kit = draw_kit(game, lang, target.style(), found)
                theirs.extend(_blurred(kit, game.cards, origins))
                target.lay_out(kit)
            questions = dict(_places(edition, origins))
            for each in found:
                if traced := _traced(each, edition, questions, origins, titled):
                    theirs.extend([traced])
                elif each.severity == "error":
                    others.extend([each])
    # Text that cannot be printed fails again wherever it is quoted, and that is no news.
    inherited = [] if theirs.has_errors else [_in_source(each, folder, source) for each in others]
    ordered = sorted(theirs, key=_order)
    return [
        *once_a_place(each for each in ordered if not each.file),
        *(each for each in ordered if each.file),
        *inherited,
    ]


def _order(found: Problem) -> tuple[int, int]:
    """Sorts by line. A title is set in several places, and the tightest of them comes first."""
    return found.line or 0, -found.values.get("excess", 0)


def _traced(
    found: Problem, edition: Edition, questions: Mapping[Place, Sequence[Question]], origins: Origins, titled: bool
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


def _places(edition: Edition, origins: Origins) -> Iterator[tuple[Place, Sequence[Question]]]:
    cards, messages = edition.cards or {}, edition.messages.by_key
    yield from ((cards[name].place, [question]) for name, question in origins.cards.items() if name in cards)
    yield from ((messages[key].place, firsts) for key, firsts in origins.messages.items() if key in messages)


def _start(text: str) -> str:
    words = " ".join(text.split())
    return words[:30].rstrip() + "…" * (len(words) > 30)


def _blurred(kit: Kit, cards: Sequence[CardSpec], origins: Origins) -> Findings:
    fronts = {piece.id: piece.front for piece in kit.pieces if piece.kind == "card"}
    for card in cards:
        if card.picture and card.id in origins.cards and card.id in fronts:
            picture = kit.workshop.art.draw(f"pictures/{card.picture}")
            yield from check_resolution(
                NumberedQuestion(0, origins.cards[card.id], Look("", None), picture), fronts[card.id]
            )


def _in_source(found: Problem, folder: Path, source: Path) -> Problem:
    """A fault that came with the game. Its line has moved, so `check` must find that."""
    if found.file is None or not Path(found.file).is_relative_to(folder):
        return found
    file = str(source / Path(found.file).relative_to(folder))
    return replace(found, place=Place(file)).amended("from-the-source-game", source=str(source))
