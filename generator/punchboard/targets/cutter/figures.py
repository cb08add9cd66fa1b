"""A cutting machine's figures, as in templates/shops/cutter.yaml. Lengths are millimetres."""

from typing import Annotated, Literal

from pydantic import Field

from punchboard.model.spec import Spec


class CutterFigures(Spec):
    format: Literal[1]
    marks: Annotated[int, Field(ge=3, le=4)]
    mark_inset: Annotated[float, Field(ge=5, le=20)]
    mark_length: Annotated[float, Field(ge=5, le=20)]
    mark_thickness: Annotated[float, Field(ge=0.1, le=2)]
    mark_square: Annotated[float, Field(ge=1, le=10)]
    mark_clearance: Annotated[float, Field(ge=0, le=5)]
    bleed: Annotated[float, Field(ge=0, le=10)]
    card_corner: Annotated[float, Field(ge=0, le=25)]
