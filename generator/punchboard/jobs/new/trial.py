"""Draws a new game before it is written, and points each problem back at the file that the user gave."""

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

from punchboard.authoring.edits import Data, edited_yaml
from punchboard.authoring.folder import write_folder
from punchboard.checks.deck import check_resolution
from punchboard.checks.findings import Findings, once_a_place
from punchboard.components.cards.frame import Look
from punchboard.components.deck.numbered import NumberedQuestion
from punchboard.components.workshop import Kit
from punchboard.core.diagnostics import Diagnostic, Place, Problems
from punchboard.families.track.authoring import Origins
from punchboard.families.track.rules import STANDARD
from punchboard.jobs.kit import draw_kit
from punchboard.jobs.load import load
from punchboard.model.cards import CardSpec
from punchboard.model.game import Edition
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
    """The game.yaml of a sound track game whose rules have changed, with the minutes that they now take."""
    with _on_disk(files) as folder:
        game = load(folder)

    def set_minutes(spec: Data) -> None:
        for name, rules in {STANDARD: spec["rules"], **(spec.get("variants") or {})}.items():
            if minutes := playing_time(game, name):
                rules["minutes"] = list(map(str, minutes))

    return edited_yaml(files["game.yaml"], game.places.file, set_minutes)


def try_out(files: Mapping[str, bytes], source: Path, origins: Origins, titled: bool) -> list[Diagnostic]:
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


def _order(found: Diagnostic) -> tuple[int, int]:
    """By line. A title is set in several places, and the tightest of them comes first."""
    excess = re.search(r"\d+", found.hint) if found.code == "text-overflow" else None
    return found.line or 0, -int(excess[0]) if excess else 0


def _traced(
    found: Diagnostic, edition: Edition, questions: Mapping[Place, Sequence[Question]], origins: Origins, titled: bool
) -> Diagnostic | None:
    place, messages = Place(found.file or "", found.line), edition.messages.by_key
    hint = re.sub(r",? or [^,]*--font.*", "", found.hint)  # `new` has no such flag
    if titled and "title" in messages and messages["title"].place == place:
        message = found.message.replace("message title", "the title")
        return replace(found, message=message, file=None, line=None, hint=f"{hint} (--title)")
    if place not in questions:
        return None

    def line(match: re.Match[str]) -> str:
        other = questions.get(place._replace(line=int(match[1])))
        return f"on line {other[0].place.line}" if other else match[0]

    def card(match: re.Match[str]) -> str:
        named = origins.cards.get(match[1])
        return f"the card “{_start(named.question)}”" if named else match[0]

    # A deck's name joins several categories, and a character that cannot be printed is in only one of them.
    lacking = {chr(int(code, 16)) for code in re.findall(r"U\+([0-9A-F]{4,5})\b", found.message)}
    question = max(questions[place], key=lambda each: not lacking.isdisjoint(each.category))
    message = re.sub(r"on line (\d+)", line, found.message)
    message = re.sub(
        r"message (?:deck|topic)\.[a-z0-9.-]+", lambda _: f"the category “{_start(question.category)}”", message
    )
    message = re.sub(r"card ([a-z0-9-]+)", card, message)
    return replace(found, message=message, file=question.place.file, line=question.place.line, hint=hint)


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


def _in_source(found: Diagnostic, folder: Path, source: Path) -> Diagnostic:
    """A fault that came with the game. Its line has moved, so `check` must find that."""
    if found.file is None or not Path(found.file).is_relative_to(folder):
        return found
    file = str(source / Path(found.file).relative_to(folder))
    return replace(found, file=file, line=None, hint=f'{found.hint}; punchboard check "{source}" names the line')
