"""Tabletop Simulator."""

from dataclasses import dataclass
from functools import cached_property
from pathlib import Path, PurePath

from punchboard.components.piece import Form
from punchboard.components.style import Style
from punchboard.components.workshop import Kit
from punchboard.core.geometry import Size
from punchboard.reading.vendor_settings import read_vendor_settings
from punchboard.render.images.shots import Shot, render_shots
from punchboard.render.pdf.document import PdfDocument
from punchboard.targets.output import ManifestEntry, OutputFile
from punchboard.targets.registry import Progress
from punchboard.targets.shops.figures import TabletopSettings
from punchboard.targets.tts.assets import Assets
from punchboard.targets.tts.save import asset_name, on_the_web, on_this_computer, saved_object
from punchboard.targets.tts.table import RULES, set_up

_THUMBNAIL = Size(64, 64)


@dataclass(frozen=True)
class Target:
    vendor_settings: Path | None = None
    base_url: str | None = None

    def __post_init__(self) -> None:
        if self.base_url is not None:
            on_the_web(self.base_url)  # a wrong call is refused before anything is drawn

    @cached_property
    def _settings(self) -> TabletopSettings:
        return read_vendor_settings(TabletopSettings, "tts", self.vendor_settings)

    @property
    def advice(self) -> str:
        copy = "Copy the game's .json and .png to Tabletop Simulator's folder Saves/Saved Objects."
        if self.base_url:
            return f"{copy}\n  Upload the folder assets/, so that it is at {on_the_web(self.base_url)('assets/')}"
        return f"{copy}\n  Leave assets/ where it is. For players at other computers to see it, use --base-url."

    def style(self) -> Style:
        return Style()

    def files(self, kit: Kit, progress: Progress) -> list[OutputFile]:
        assets = Assets(self._settings)
        kit.workshop.problems.raise_errors()
        states, thumbnail = set_up(kit, assets), _thumbnail(kit)
        images = render_shots([thumbnail, *(asset.shot for asset in assets.entries if asset.shot)], progress)
        made = {asset: (images[asset.shot], tuple(shown)) for asset, shown in assets.entries.items() if asset.shot}
        if any(component.form is Form.BOOKLET for component in kit.components):
            made[RULES] = _rules(kit)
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


def _thumbnail(kit: Kit) -> Shot:
    picture = kit.components[0].pieces[0].picture()
    return Shot((picture.fitted(_THUMBNAIL.box),), _THUMBNAIL.box, (256, 256), 72, see_through=True)


def _rules(kit: Kit) -> tuple[bytes, tuple[ManifestEntry, ...]]:
    document, entries = PdfDocument(kit.title.text, kit.workshop.lang), []
    for page in (piece for part in kit.components if part.form is Form.BOOKLET for piece in part.pieces):
        document.add_page(page.size, page.front)
        entries.append(ManifestEntry(page.kind, page.id, "front", document.pages, page.size.box))
    return document.finish(), tuple(entries)
