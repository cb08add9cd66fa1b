"""Flows blocks onto pages: the one paginator, for booklets, keys, worksheets and reports."""

from collections.abc import Iterable

from punchboard.text.blocks import Block, Stack


def paginate(
    blocks: Iterable[Block], height: float, first_height: float | None = None, whole_up_to: float | None = None
) -> list[Stack]:
    """Fills one page after another. A block that cannot be cut to fit gives a page that is taller than `height`.

    A block that likes to be kept whole is cut only if it is taller than a page, or than `whole_up_to`.
    """
    pages, rest = list[Stack](), Stack(tuple(blocks), keep_whole=False)
    while rest.height > (room := first_height or height if not pages else height):
        halves = rest.cut(room, whole_up_to or height)
        if halves is None:  # what stands at the top is too tall, and is left to overflow a page of its own
            ends = (index for index, block in enumerate(rest.blocks[:-1], 1) if not block.keep_with_next)
            if (end := next(ends, None)) is None:
                break
            halves = rest.parted_before(end)
        page, following = halves
        assert isinstance(page, Stack) and isinstance(following, Stack)
        pages.append(page)
        rest = following
    return [*pages, rest] if rest.blocks else pages
