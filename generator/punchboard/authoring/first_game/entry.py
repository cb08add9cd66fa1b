"""One table as an entry of `pieces`: its layouts, what game.yaml says of it, and what the user is told."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from punchboard.authoring.first_game.columns import Column, Roles, columns_of, roles_of
from punchboard.authoring.first_game.filling import filled_in
from punchboard.authoring.first_game.looks import Look, looks, looks_for
from punchboard.authoring.first_game.pictures import Artwork, Gatherer
from punchboard.authoring.first_game.plan import LEADING, Plan, Planner
from punchboard.core.geometry import PT, Box, Size
from punchboard.core.languages import is_right_to_left
from punchboard.core.sizes import CARD_SIZES
from punchboard.core.wording import counted
from punchboard.model.records import COPIES, Records

BLEED = 3


@dataclass
class Entry:
    records: Records
    sheet: str | None
    """Only if the workbook has several."""
    roles: Roles
    artwork: Artwork | None
    looks: dict[str, Look]
    """By type."""
    plans: Iterator[Plan]
    """Those still to be tried."""
    plan: Plan

    @property
    def name(self) -> str:
        return self.records.name

    @property
    def size(self) -> str:
        size = self.plan.size
        return next((name for name in CARD_SIZES if CARD_SIZES[name] == size), f"[{size.width:g}, {size.height:g}]")

    @property
    def spot(self) -> Column | None:
        """The column that the picture's room names. Pictures that lie on the sheet need one that is empty."""
        return self.roles.picture or _free_column(self.records)

    def layouts(self, title: str, number: int, planner: Planner, lang: str) -> dict[str, bytes]:
        size, own = self.plan.size, looks()[number % len(looks())]
        shared = {"size": size, "bleed": BLEED, "pt": PT, "leading": LEADING, "Box": Box, "own": own}
        shown = {"plan": self.plan, "roles": self.roles, "looks": self.looks, "spot": self.artwork and self.spot}
        heading = self.sheet or title
        rtl, fitted = is_right_to_left(lang), planner.points_for(heading, Size(size.width - 24, 8.4), 13)
        front = filled_in("front.svg", heading=heading, fitted=fitted, rtl=rtl, **shown, **shared)
        files = {f"layouts/{self.name}.svg": front}
        if not self.roles.back:
            fitted = planner.points_for(heading, Size(size.width - 20, 17), 20)
            back = filled_in("back.svg", heading=heading, fitted=fitted, is_first=not number, rtl=rtl, **shared)
            files[f"layouts/{self.name}-back.svg"] = back
        return files

    def summary(self) -> Iterator[str]:
        roles, size = self.roles, self.plan.size
        larger = "" if size == CARD_SIZES["poker"] else ", as poker cards cannot hold the longest rows"
        yield f"{self.name}: {counted(self.records.count, 'card')} of {size.width:g} x {size.height:g} mm{larger}"
        parts: dict[str, Sequence[Column | None]] = {
            "title": [roles.title],
            "colour and emblem": [roles.type],
            "picture": [roles.picture],
            "lines": roles.details,
            "text": roles.texts,
            "flavour": [roles.flavour],
            "badges": roles.badges,
            "tags": roles.tags,
            "at the foot": [roles.code],
            "back": [roles.back],
        }
        for part, columns in parts.items():
            if headings := [column.heading for column in columns if column]:
                yield f"  {part}: {', '.join(headings)}"
        if self.artwork and not roles.picture:
            yield "  picture: the one that lies on each row"
        counter = next((key for key in COPIES if key in self.records.columns), None)
        if counter:
            yield f"  copies: {self.records.columns[counter]}"
        for heading, why in roles.left_out.items():
            yield f"  left out: {heading}, as {why}"
        for column in roles.badges if not counter else ():
            if column.numbers and column.is_only_called("count"):
                yield f"  If “{column.heading}” says how many of each card to print, call it “Copies”."


def entry_of(
    records: Records, sheet: str | None, gatherer: Gatherer, planner: Planner, palette: dict[str, Look]
) -> Entry | None:
    """Plans a table's cards, and adds its types to the `palette`. None if it has nothing to show."""
    columns = columns_of(records)
    roles, artwork = roles_of(columns, *gatherer.sort(columns)), None
    if roles.picture:
        artwork = gatherer.take_pictures(roles.picture)
    elif any(row.picture for row in records.rows):
        if _free_column(records):
            artwork = gatherer.embedded(records)
        else:
            roles.left_out["the pictures on the sheet"] = "they have no column; give them one with a heading"
    while not (plan := next(plans := planner.plans(roles, artwork), None)):
        _leave_out_the_longest(roles)
    for column in filter(None, (roles.back, *roles.symbols)):
        gatherer.take_pictures(column)
    printed = [*filter(None, (roles.title, roles.type, roles.code, roles.flavour)), *roles.texts, *roles.details]
    gatherer.take_icons([*printed, *(column for column in roles.badges if column not in roles.symbols)])
    if not (printed or roles.badges or roles.tags or artwork):
        return None
    types = looks_for(roles.type.values, palette) if roles.type else {}
    return Entry(records, sheet, roles, artwork, types, plans, plan)


def _free_column(records: Records) -> Column | None:
    empty = (key for key in records.columns if key not in COPIES and not any(row.values[key] for row in records.rows))
    return next((Column(key, " ".join(records.columns[key].split()), (), False) for key in empty), None)


def _leave_out_the_longest(roles: Roles) -> None:
    """Of columns that are alike, the last goes first."""
    shown = [*roles.badges, *roles.tags, *roles.details, *roles.texts, *filter(None, [roles.flavour])]
    column = max(reversed(shown), key=lambda column: max(column.lengths) // 200)
    roles.left_out[column.heading] = "even the largest card has no room for it"
    roles.flavour = None if column is roles.flavour else roles.flavour
    for group in (roles.badges, roles.tags, roles.details, roles.texts):
        group[:] = [each for each in group if each is not column]
