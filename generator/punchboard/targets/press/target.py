"""An offset manufacturer."""

from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from functools import cached_property

from punchboard.components.workshop import Kit
from punchboard.core.diagnostics import Problem, UsageError
from punchboard.core.settings import flag_name
from punchboard.targets.base import BaseTarget, Prepared, Progress
from punchboard.targets.press import die_cut
from punchboard.targets.press.editions import PressEdition, edition_of
from punchboard.targets.press.files import chosen_profile, judged, press_files
from punchboard.targets.press.layout import Factory, Layout
from punchboard.targets.press.naming import labelled, named
from punchboard.targets.press.papers.specification import Order, specification
from punchboard.targets.press.papers.wooden_parts import wooden_parts
from punchboard.targets.press.parts import Making, Part
from punchboard.targets.press.preflight.queue import Queue
from punchboard.targets.press.retail_box import has_box
from punchboard.targets.press.wood import in_wood

_ADVICE = "Send the whole folder. Ask for a quote with {}, and for a proof before the run."
_WORDED = (Making.BOOKLET, Making.BOX)
"""Their pictures flow with their words, so each language has its own colour plates for them."""


class Target(Factory, BaseTarget):
    @cached_property
    def _queue(self) -> Queue:
        return Queue()

    @contextmanager
    def using_spare_cores(self) -> Iterator[None]:
        with self._queue.with_workers(), ThreadPoolExecutor(1) as thread:
            # Colour tables are built and packed outside Python's lock. A fault is met again in `prepare`.
            thread.submit(lambda: self.icc_profile or chosen_profile(None).packed)
            yield

    def prepare(self, kit: Kit, progress: Progress) -> Prepared:
        for flag in ("imprint", "box", "box_languages"):
            if getattr(self, flag) and not has_box(kit.spec):
                whose = kit.game if kit.spec else "a deck"
                raise UsageError(f"--{flag_name(flag)} is for a game's box, and {whose} has none")
        figures, profile, layout = self.figures, chosen_profile(self.icc_profile), self.lay_out(kit)
        files, plate = self._files(kit, layout), figures.text_plate if self.text_plate else None
        every = [each for own in files.values() for each in own]
        made = press_files(kit, every, figures, profile, plate, self._queue, progress, layout.voices)
        spots = {each.file.name: each.spots for each in made}
        drawings = named([wooden_parts(kit, layout.wood)] if layout.wood else [], kit, self)
        order = Order(layout, profile.description, files, spots, drawings)
        papers = named([specification(kit, order), judged(kit, self._queue, progress)], kit, self)
        own_plates = {each.file for each in every if each.making in _WORDED}

        def traits() -> PressEdition:
            return edition_of(kit, [each.file for each in made], own_plates, plate)

        def unlike(other: Kit) -> list[Problem]:
            # On this edition's punchboards. Its files are not judged, and its own problems are not this edition's.
            room, theirs = layout.packing.largest_punchboard(layout.components), []
            for component in in_wood(other, figures)[0]:
                with other.workshop.problems.collecting():
                    if (part := self.part(other.workshop, component, room)).making not in _WORDED:
                        own = self._files_of(part, other, other.workshop.lang)
                        theirs += press_files(other, own, figures, profile, plate, Queue(), progress)
            return traits().unlike(edition_of(other, [each.file for each in theirs], (), plate))

        return Prepared(
            [" ".join([*layout.packing.forced_folds(layout.components), _ADVICE.format(papers[0].name)])],
            lambda: [*(each.file for each in made), *papers, *drawings],
            traits,
            unlike if plate else None,
        )

    def _files(self, kit: Kit, layout: Layout) -> dict[str, list[Part]]:
        """Gives what is written for each part, by its name, and last the die lines."""
        files = {
            part.name: self._files_of(part, kit, layout.voices.get(part.name, kit).workshop.lang)
            for part in layout.parts
        }
        every = [each for own in files.values() for each in own]
        if len(files) < len(layout.parts) or len({each.file for each in every}) < len(every):
            raise UsageError(
                "an entry of `pieces` is named like a file that --split-sides or --box-languages adds; rename it"
            )
        dies = die_cut.dies(every)
        return files | ({dies.name: [labelled(dies, kit, self)]} if dies else {})

    def _files_of(self, part: Part, kit: Kit, lang: str) -> list[Part]:
        return [labelled(each, kit, self, lang) for each in (part.halves() if self.split_sides else [part])]
