"""Checks an edition, then writes its files. Several are built side by side, and one with errors stops no other."""

import os
from collections.abc import Iterator, Mapping, Sequence
from concurrent.futures import Future
from contextlib import contextmanager, nullcontext
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, NamedTuple

from punchboard.checks.messages import check_stale
from punchboard.components.workshop import Kit
from punchboard.core.diagnostics import Diagnostic, InputError, Problems, UsageError, as_errors, error, worded
from punchboard.core.files import OUTPUT
from punchboard.core.languages import PSEUDO
from punchboard.core.processes import Pool, WorkerDied, cores
from punchboard.core.terminal import on_one_line
from punchboard.jobs.kit import draw_edition, draw_kit
from punchboard.jobs.load import GameRef, choose_languages, load
from punchboard.model.game import Game
from punchboard.model.spec import GameSpec
from punchboard.targets.base import BaseTarget, Prepared, Progress, Traits
from punchboard.targets.origins import Origin
from punchboard.targets.output import MOVED, OutputFile, Staged, stage_output
from punchboard.targets.registry import HOME, choose_target

_BOX_LANGUAGES = 6


@dataclass(frozen=True)
class BuiltFile:
    path: Path
    sheets: int
    two_sided: bool
    stock: str
    unit: str = "sheet"


@dataclass(frozen=True)
class Build:
    game: str
    lang: str
    title: str
    folder: Path
    files: tuple[BuiltFile, ...]
    advice: str
    warnings: tuple[Diagnostic, ...]


class Unwritten(NamedTuple):
    """A finished edition that is not on the disk yet."""

    build: Build
    staged: Staged
    traits: Traits | None = None

    def write(self) -> Build:
        self.staged.write()
        return self.build


def build(
    game: GameRef,
    *,
    lang: str | None = None,
    target: str = HOME,
    out: str | os.PathLike[str] = OUTPUT,
    draft: bool = False,
    strict: bool = False,
    font: Sequence[str | os.PathLike[str]] | None = None,
    progress: Progress = lambda step: None,
    **settings: object,
) -> Build:
    """Writes one edition to `out/<game>/<lang>/<target>/`. Raises InputError, with nothing written, on any error.

    A `draft` is marked on every piece, and shows the source's text where the edition has none. `font` names files for
    characters that the built-in fonts lack. With `strict`, every warning is an error.
    `settings` are the target's flags by their Python names, such as `paper="letter"`.
    """
    return _make(
        game, lang, progress, target=target, out=out, draft=draft, strict=strict, font=font, **settings
    ).write()


def check_call(target: str, settings: Mapping[str, object]) -> None:
    """Raises UsageError for a wrong call. What `--left-out` needs beside it may yet come from the kit's folder."""
    choose_target(target, settings, cards_at_hand=frozenset())


def _make(
    game: GameRef,
    lang: str | None,
    progress: Progress,
    is_alone: bool = True,
    /,
    *,
    target: str = HOME,
    out: str | os.PathLike[str] = OUTPUT,
    draft: bool = False,
    strict: bool = False,
    font: Sequence[str | os.PathLike[str]] | None = None,
    **settings: object,
) -> Unwritten:
    if draft and strict:
        raise UsageError("--draft builds what is unfinished, and --strict refuses that; give only one of them")
    if lang == "all":
        raise UsageError("build() makes one edition: call it for each of load(game).languages")
    check_call(target, settings)
    loaded, problems = load(game), Problems()
    (language,) = choose_languages(loaded, lang)
    folder = Path(out, loaded.id, language, target)
    if settings.get("left_out") and target == HOME:
        from punchboard.targets.home.earlier_kit import completed

        settings = completed(settings, folder)
    maker, fonts = choose_target(target, settings), list(map(Path, font or ()))
    progress("checking and drawing")
    kit, prepared = prepare_edition(
        loaded, language, maker, problems, progress, fonts=fonts, draft=draft, strict=strict, is_alone=is_alone
    )
    if prepared is None or problems.has_errors:
        raise InputError(*(as_errors(problems) if strict else problems))
    files = prepared.finish()
    about = {"game": loaded.id, "lang": language, "target": target, **maker.remembered()}
    marked = {**about, **({"draft": True} if draft or language == PSEUDO else {})}
    is_part = bool(settings.get("only") or settings.get("left_out"))

    def whole() -> list[OutputFile]:
        """Makes what this call would without `--only`, or nothing if that has errors."""
        if not settings.get("only"):
            return []
        progress("comparing the other files")
        entire, drawn = choose_target(target, settings | {"only": None}), kit
        with problems.ignoring(), problems.collecting():
            if entire.style() != maker.style():  # `--only` has asked for pieces that the kit otherwise lacks
                drawn = draw_kit(loaded, language, entire.style(), problems, fonts=fonts, draft=draft)
            made = entire.prepare(drawn, progress)
            return [] if problems.has_errors else made.finish()
        return []

    origin = Origin(loaded.folder)
    staged = stage_output(folder, files, marked, problems, only=is_part, is_edition=True, origin=origin, whole=whole)
    if strict and any((found.code, found.case) not in MOVED for found in problems):  # which is no fault of the game
        raise InputError(*as_errors(problems))
    built = tuple(BuiltFile(folder / f.name, f.sheets, f.two_sided, f.stock, f.unit) for f in staged.files)
    advice = "\n  ".join(map(on_one_line, prepared.advice))
    made = Build(loaded.id, language, kit.title.text, folder, built, advice, tuple(worded(problems)))
    return Unwritten(made, staged, None if is_alone or not prepared.traits else prepared.traits())


def prepare_edition(
    game: Game[GameSpec],
    lang: str,
    target: BaseTarget,
    problems: Problems,
    progress: Progress,
    *,
    fonts: Sequence[Path],
    draft: bool = False,
    strict: bool = False,
    like: Kit | None = None,
    is_alone: bool = True,
) -> tuple[Kit, Prepared | None]:
    """Does all of a build that can find a problem. `check` calls this too, and so finds whatever `build` would."""
    with target.using_spare_cores() if is_alone else nullcontext():
        kit = draw_kit(game, lang, target.style(), problems, fonts=fonts, draft=draft, like=like)
        if strict and kit.translation:  # an ordinary build is silent on them, as they come with the program
            problems.extend(check_stale(kit.translation, common=True))
        with problems.collecting():
            kit = _with_companions(game, kit, problems, fonts, draft, strict)
            prepared = target.prepare(kit, progress)
            if is_alone and prepared.unlike and game.spec.format > 1 and not (draft or lang == PSEUDO):
                progress("comparing the colour plates")
                problems.extend(prepared.unlike(_counterpart(game, kit, fonts)))
            return kit, prepared
    return kit, None


def _with_companions(
    game: Game[GameSpec], kit: Kit, problems: Problems, fonts: Sequence[Path], draft: bool, strict: bool
) -> Kit:
    """Draws the other editions that the box is for."""
    lang, style = kit.workshop.lang, kit.workshop.style
    languages = dict.fromkeys(each for wish in style.shares_box_with for each in choose_languages(game, wish))
    if len(others := [each for each in languages if each != lang]) >= _BOX_LANGUAGES:
        raise UsageError(
            f"a box has room for {_BOX_LANGUAGES} languages, and --box-languages gives it {len(others) + 1}"
        )
    style = replace(style, in_box_of=lang)
    kits = [draw_kit(game, each, style, problems, fonts=fonts, draft=draft, like=kit) for each in others]
    for index, other in enumerate(kits):
        if whole := other.translation:  # its pieces are not in this box, so their text may be stale
            kits[index] = replace(other, translation=(printed := whole.without_pieces()))
            for told in check_stale(whole):
                problems.withdraw(told)
            problems.extend(() if draft else check_stale(printed))
    for other in kits if strict else ():
        problems.extend(check_stale(other.translation, common=True) if other.translation else ())
    return replace(kit, companions=tuple(kits))


def _counterpart(game: Game[GameSpec], kit: Kit, fonts: Sequence[Path]) -> Kit:
    """Draws the source edition or, for the source, the pseudo-language, which stands for any other."""
    source = game.spec.source_language
    lang = PSEUDO if kit.workshop.lang == source else source
    return draw_edition(game, lang, kit.workshop.style, Problems(), fonts=fonts, draft=True)


class Order(NamedTuple):
    game: Game[GameSpec]
    lang: str
    is_alone: bool = True
    """False if other editions are built with it."""


class BuildResult(NamedTuple):
    game: str
    lang: str
    built: Build | None
    """None if nothing was written."""
    diagnostics: tuple[Diagnostic, ...]
    held: Unwritten | None = None
    """What a strict build has made. It waits for `release`."""
    traits: Traits | None = None


def plan(games: Sequence[str], languages: Sequence[str] | None) -> tuple[list[Order], list[BuildResult]]:
    """Lists what to build, and the games that cannot be read. A language that no game has is a wrong call."""
    loaded, unreadable = [], []
    for name in games:
        try:
            loaded.append(load(name))
        except InputError as failure:
            unreadable.append(BuildResult(name, "", None, failure.diagnostics))
    chosen: dict[str, list[str]] = {game.id: [] for game in loaded}
    for wish in languages or [""]:
        refusals = []
        for game in loaded:
            try:
                chosen[game.id] += choose_languages(game, wish or None)
            except UsageError as refusal:
                refusals.append(refusal)
        if refusals and len(refusals) == len(loaded):
            raise refusals[0]
    orders = [Order(game, lang) for game in loaded for lang in dict.fromkeys(chosen[game.id])]
    return [order._replace(is_alone=len(orders) == 1) for order in orders], unreadable


def build_one(order: Order, options: Mapping[str, Any], progress: Progress = lambda step: None) -> BuildResult:
    """Builds one edition, and gives its errors in place of raising them. `options` are those of `build`."""
    try:
        made = _make(order.game, order.lang, progress, order.is_alone, **options)
        if options.get("strict"):
            return BuildResult(order.game.id, order.lang, None, (), made, made.traits)
        built = made.write()
    except InputError as failure:
        return BuildResult(order.game.id, order.lang, None, failure.diagnostics)
    return BuildResult(order.game.id, order.lang, built, built.warnings, None, made.traits)


def compared(results: Sequence[BuildResult], strict: bool) -> tuple[list[BuildResult], list[str]]:
    """Adds to each result what only a comparison with the others shows. Also gives lines for the summary."""
    editions, judged, notes = [result.traits for result in results], [], []
    for result in results:
        found, note = result.traits.compared(editions) if result.traits else ([], "")
        told = (*result.diagnostics, *worded(as_errors(found) if strict else found))
        judged.append(result._replace(diagnostics=tuple(dict.fromkeys(told))))
        notes += [note] if note else []
    return judged, notes


def release(results: Sequence[BuildResult]) -> list[BuildResult]:
    """Writes the editions of a strict build: all of them or, if anything was found in one, none. Raises InputError."""
    if any(result.diagnostics for result in results):
        return list(results)
    if staged := [result.held.staged for result in results if result.held]:
        staged[0].write(*staged[1:])
    return [
        result._replace(built=result.held.build, diagnostics=result.held.build.warnings, held=None)
        if result.held
        else result
        for result in results
    ]


@contextmanager
def building(orders: Sequence[Order], options: Mapping[str, Any]) -> Iterator[Iterator[BuildResult]]:
    """Starts the builds, one process for each core, and gives the results in the order of `orders`."""
    if len(orders) < 2:
        yield (build_one(order, options) for order in orders)
        return
    with Pool(min(len(orders), cores())) as pool:
        futures = [pool.submit(build_one, order, options) for order in orders]
        yield map(_result, orders, futures)


def _result(order: Order, future: Future[BuildResult]) -> BuildResult:
    """Waits for one edition. A crash or a dead process becomes an error of that edition alone."""
    fault = future.exception()
    if fault is None or isinstance(fault, UsageError):
        return future.result()
    problem = error("build-stopped.fault", None, exception=type(fault).__name__, cause=str(fault))
    if isinstance(fault, WorkerDied):
        problem = error("build-stopped", None)
    return BuildResult(order.game.id, order.lang, None, (problem.worded(),))
