"""Sphinx's general index, divided by letter when a generated reference makes it long.

Sphinx's own ``html_split_index`` keeps one page of everything, and Furo has no templates for it.
"""

from collections.abc import Iterator
from html import escape
from typing import Any

from sphinx.builders.html import StandaloneHTMLBuilder

from ...messages import _
from ..plan.division import LARGEST_PAGE, LARGEST_PART
from ..plan.letters import Span, by_letter

_INDEX = "genindex"
_LINK, _MARKUP = 170, 30  # Bytes of HTML: of a usual link, and of what is round an address.

# As Sphinx gives them to its templates.
Links = list[tuple[str, str]]  # Whether it is a main entry, and its address.
Entry = tuple[str, tuple[Links, list[tuple[str, Links]], str | None]]


class GeneralIndex:
    def __init__(self) -> None:
        self._spans: list[Span[Entry]] = []

    @property
    def page_names(self) -> list[str]:
        return [_page_name(span) for span in self._spans]

    def divide(self, builder: StandaloneHTMLBuilder, context: dict[str, Any]) -> str | None:
        """Returns the template of the opening page, if the index is long."""
        entries: list[Entry] = [entry for _letter, listed in context["genindexentries"] for entry in listed]
        self._spans = []
        if sum(map(_weight, entries)) <= LARGEST_PAGE:
            return None
        self._spans = by_letter(entries, lambda entry: entry[1][2] or entry[0], _weight, LARGEST_PART)
        # The undivided index had an anchor for each letter.
        anchors = "".join(f'<span id="{escape(letter)}"></span>' for letter, _listed in context["genindexentries"])
        context |= _page(_("Index"), anchors + self._bar(builder, _INDEX))
        return "page.html"

    def pages(self, builder: StandaloneHTMLBuilder) -> Iterator[tuple[str, dict[str, Any], str]]:
        title = _("Index")
        for span in self._spans:
            name, items = _page_name(span), "".join(map(_item, span.items))
            body = f'{self._bar(builder, name)}<ul class="doxygen-names doxygen-general-index">\n{items}</ul>'
            yield name, _page(f"{title}: {span.label}", body), "page.html"

    def _bar(self, builder: StandaloneHTMLBuilder, here: str) -> str:
        links = (
            f"<strong>{escape(span.label)}</strong>"
            if _page_name(span) == here
            else f'<a href="{escape(builder.get_relative_uri(here, _page_name(span)))}">{escape(span.label)}</a>'
            for span in self._spans
        )
        return f'<p class="doxygen-letters">{" ".join(links)}</p>\n'


def _page_name(span: Span[Entry]) -> str:
    return f"{_INDEX}-{span.slug}"


def _page(title: str, body: str) -> dict[str, Any]:
    return {"title": escape(title), "body": f'<h1 id="index">{escape(title)}</h1>\n{body}'}


def _weight(entry: Entry) -> int:
    name, (links, below, _category) = entry
    usual = _LINK * (max(len(links), 1) + sum(max(len(links), 1) for _name, links in below))
    return max(usual, len(name) + sum(len(address) + _MARKUP for _is_main, address in links))


def _item(entry: Entry) -> str:
    name, (links, below, _category) = entry
    nested = "".join(f"<li>{_linked(text, more)}</li>" for text, more in below)
    return f"<li>{_linked(name, links)}{nested and f'<ul>{nested}</ul>'}</li>\n"


def _linked(name: str, links: Links) -> str:
    texts = (f"[{number}]" if number else escape(name) for number in range(len(links)))
    linked = (
        f'<a href="{escape(address)}">{f"<strong>{text}</strong>" if is_main else text}</a>'
        for text, (is_main, address) in zip(texts, links, strict=True)
    )
    return ", ".join(linked) or escape(name)
