"""Tabletop Simulator."""

from functools import cached_property
from pathlib import PurePath

from punchboard.components.own.samples import sample
from punchboard.components.sorts import Page
from punchboard.components.workshop import Kit
from punchboard.core.geometry import Size
from punchboard.reading.vendor_settings import read_vendor_settings
from punchboard.render.images.shots import Shot, prepare_shots
from punchboard.render.pdf.document import PdfDocument
from punchboard.targets.base import BaseTarget, Prepared, Progress
from punchboard.targets.output import ManifestEntry, OutputFile
from punchboard.targets.tts.assets import Assets, TabletopFigures, asset_name
from punchboard.targets.tts.objects import on_the_web, on_this_computer, saved_object
from punchboard.targets.tts.settings import Options
from punchboard.targets.tts.table import RULES, set_up

_THUMBNAIL = Size(64, 64)


class Target(Options, BaseTarget):
    def __post_init__(self) -> None:
        super().__post_init__()
        if self.base_url is not None:
            on_the_web(self.base_url)  # a wrong call is refused before anything is drawn

    @cached_property
    def figures(self) -> TabletopFigures:
        return read_vendor_settings(TabletopFigures, "tts", self.vendor_settings)

    @property
    def _advice(self) -> list[str]:
        copy = "Copy the game's .json and .png to Tabletop Simulator's folder Saves/Saved Objects."
        if self.base_url:
            return [copy, f"Upload the folder assets/, so that it is at {on_the_web(self.base_url)('assets/')}"]
        return [copy, "Leave assets/ where it is. For players at other computers to see it, use --base-url."]

    def prepare(self, kit: Kit, progress: Progress) -> Prepared:
        assets = Assets(self.figures)
        kit.workshop.problems.raise_errors()
        states, thumbnail = set_up(kit, assets), _thumbnail(kit)
        shots = [thumbnail, *(asset.shot for asset in assets.entries if asset.shot)]
        render = prepare_shots(shots, progress)
        rules = {RULES: _rules(kit)} if any(isinstance(piece.sort, Page) for piece in kit.pieces) else {}

        def finish() -> list[OutputFile]:
            images = render()
            made = {asset: (images[asset.shot], tuple(shown)) for asset, shown in assets.entries.items() if asset.shot}
            made |= rules
            names = {asset: asset_name(asset, data) for asset, (data, _) in made.items()}

            def save(folder: PurePath) -> bytes:
                address = on_the_web(self.base_url) if self.base_url else on_this_computer(folder)
                return saved_object(kit.title.text, states, names, address)

            stem = f"{kit.game}-{kit.workshop.lang}"
            return [
                OutputFile(f"{stem}.json", save(PurePath()), located=save),
                OutputFile(f"{stem}.png", images[thumbnail]),
                *(OutputFile(names[asset], data, entries) for asset, (data, entries) in made.items()),
            ]

        return Prepared(self._advice, finish)


def _thumbnail(kit: Kit) -> Shot:
    picture = sample(kit.own[0]) if kit.components[0].entry else kit.components[0].pieces[0].picture()
    return Shot((picture.fitted(_THUMBNAIL.box),), _THUMBNAIL.box, (256, 256), 72, see_through=True)


def _rules(kit: Kit) -> tuple[bytes, tuple[ManifestEntry, ...]]:
    document, entries = PdfDocument(kit.title.text, kit.workshop.lang), []
    for page in (piece for piece in kit.pieces if isinstance(piece.sort, Page)):
        document.add_page(page.size, page.front)
        entries.append(ManifestEntry(page.kind, page.id, "front", document.pages, page.size.box))
    return document.finish(), tuple(entries)
