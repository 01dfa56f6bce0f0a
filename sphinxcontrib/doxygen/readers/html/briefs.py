"""Brief descriptions, which a page repeats at the head of the details."""

from collections.abc import Iterable

from ...model.prose import Content, Prose, Tag, blocks, text_of


def without_brief(brief: Prose, details: Prose) -> Prose:
    if _letters(details[: len(brief)]) == _letters(brief):
        return details[len(brief) :]
    # A brief ends at inline reStructuredText, but its paragraph goes on.
    opening = details[0].children if details and details[0].tag is Tag.PARAGRAPH else ()
    for position, item in enumerate(opening):
        if not isinstance(item, str) and item.tag is Tag.INLINE_RST and _letters(opening[:position]) == _letters(brief):
            return (*blocks(opening[position:]), *details[1:])
    return details


def _letters(content: Iterable[Content]) -> str:
    return "".join(text_of(content).split()).rstrip(".")
