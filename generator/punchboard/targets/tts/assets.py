"""The files that the objects show, at the sizes that the table takes."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from hashlib import sha256
from typing import Annotated, Literal

from pydantic import Field

from punchboard.components.piece import Piece, Side
from punchboard.core.geometry import Box
from punchboard.model.spec import Spec
from punchboard.render.images.shots import Shot
from punchboard.scene.items import Item
from punchboard.targets.output import ManifestEntry

_Factor = Annotated[float, Field(ge=0.001, le=100)]


class TabletopFigures(Spec):
    """Tabletop Simulator's figures, as in templates/shops/tts.yaml. Lengths are millimetres."""

    format: Literal[1]
    dpi: Annotated[int, Field(ge=30, le=1200)]
    largest_image: Annotated[int, Field(ge=256, le=8192)]
    largest_grid: tuple[Annotated[int, Field(ge=2, le=10)], Annotated[int, Field(ge=2, le=7)]]
    units_per_mm: _Factor
    card_height: _Factor
    tile_height: _Factor
    figure_scale: _Factor


@dataclass(frozen=True)
class Asset:
    """An image, or with no shot the rules."""

    stem: str
    shot: Shot | None = None


class Assets:
    """Collects the images that the objects show."""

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


def asset_name(asset: Asset, data: bytes) -> str:
    """Names a file by its content, as the table never fetches a URL twice."""
    return f"assets/{asset.stem}-{sha256(data).hexdigest()[:8]}.{'png' if asset.shot else 'pdf'}"
