"""Doxygen's formulas, freed of their delimiters."""

from ..model.prose import Markup, Tag, markup

_DELIMITERS = (("$", "$", Tag.MATH), ("\\(", "\\)", Tag.MATH), ("\\[", "\\]", Tag.DISPLAY_MATH))


def read_formula(source: str) -> Markup:
    source = source.strip()
    for opening, closing, tag in _DELIMITERS:
        if source.startswith(opening) and source.endswith(closing):
            return markup(tag, [source[len(opening) : -len(closing)].strip()])
    if source.startswith("\\begin"):
        return markup(Tag.DISPLAY_MATH, [source], environment="yes")
    # What \f( encloses is LaTeX in text mode.
    return markup(Tag.MATH, [source if "\\" in source or "^" in source else f"\\text{{{source}}}"])
