"""Tabletop Simulator's figures, as in templates/shops/tts.yaml. Lengths are millimetres."""

from typing import Annotated, Literal

from pydantic import Field

from punchboard.model.spec import Spec

_Factor = Annotated[float, Field(ge=0.001, le=100)]


class TabletopFigures(Spec):
    format: Literal[1]
    dpi: Annotated[int, Field(ge=30, le=1200)]
    largest_image: Annotated[int, Field(ge=256, le=8192)]
    largest_grid: tuple[Annotated[int, Field(ge=2, le=10)], Annotated[int, Field(ge=2, le=7)]]
    units_per_mm: _Factor
    card_height: _Factor
    tile_height: _Factor
    figure_scale: _Factor
