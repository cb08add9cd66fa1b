"""Collects the images that the objects show."""

from collections.abc import Iterable, Sequence

from punchboard.components.piece import Piece, Side
from punchboard.core.geometry import Box
from punchboard.render.images.shots import Shot
from punchboard.scene.items import Item
from punchboard.targets.output import ManifestEntry
from punchboard.targets.tts.figures import TabletopFigures
from punchboard.targets.tts.objects import Asset


class Assets:
    def __init__(self, figures: TabletopFigures) -> None:
        self.figures = figures
        self.entries: dict[Asset, list[ManifestEntry]] = {}
        self._by_shot: dict[Shot, Asset] = {}
        self._sheets = 0

    def image(
        self,
        stem: str,
        items: Iterable[Item],
        window: Box,
        shows: Sequence[Piece] = (),
        side: Side = "front",
        *,
        grid: tuple[int, int] = (1, 1),
        see_through: bool = False,
    ) -> Asset:
        """Adds an image. Equal images are one asset. Each cell of `grid` gets whole pixels."""
        density = min(self.figures.dpi / 25.4, self.figures.largest_image / max(window.size))
        width, height = (
            max(1, int(length * density / cells + 1e-6)) * cells
            for length, cells in zip(window.size, grid, strict=True)
        )
        shot = Shot(tuple(items), window, (width, height), round(density * 25.4), see_through)
        asset = self._by_shot.setdefault(shot, Asset(stem, shot))
        shown = (piece for piece in shows if side == "front" or piece.back is not None)
        self.entries.setdefault(asset, []).extend(ManifestEntry(piece.kind, piece.id, side) for piece in shown)
        return asset

    def next_sheet(self) -> int:
        """Gives a sheet of cards its number. Decks that are merged in play must not share a sheet's number."""
        self._sheets += 1
        return self._sheets
