"""What a reader finds in the body of one built page, whatever the theme."""

import re
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import NamedTuple

from lxml import etree

from ..compat.peer_sites import ERROR_MESSAGE
from ..readers.html.document import words

_WORD = re.compile(r"\w+")
_REFRESH = re.compile(r"\s*[\d.]+\s*[;,]\s*(?:url\s*=\s*)?['\"]?([^'\"]+)", re.IGNORECASE)
# The first that matches. PyData and the book theme keep buttons and breadcrumbs inside role="main".
_BODIES = [
    etree.XPath(path)
    for path in (
        "//article[contains(@class, 'bd-article')]",
        "//div[@itemprop='articleBody']",
        "//*[@role='main']",
        "//main",
        "//article",
        "//body",
    )
]
_UNREAD = etree.XPath(
    ".//script | .//style | .//a[contains(@class, 'headerlink')] | .//span[@class='linenos'] | .//td[@class='linenos']"
)
_IDS = etree.XPath("//@id | //a/@name", smart_strings=False)
_ANCHORED = etree.XPath(".//*[@id]")
_NAMES = etree.XPath(".//span[contains(@class, 'sig-name')]")
_PARTS = etree.XPath(".//p[contains(@class, 'doxygen-parts')]//a[@href]")
_WAY_TO_WHOLE = etree.XPath("/html/head/script[@data-whole]")  # Parts link to each other too.
_INLINE = ("span", "em", "strong", "code", "b", "i", "tt", "sub", "sup", "kbd", "abbr", "cite", "small", "wbr")
_HEADINGS = {"h1", "h2", "h3", "h4", "h5", "h6"}
# Tags that stand in for inline ones which must outlive the stripping of the rest.
_ANCHOR_TAG, _NAME_TAG = "kept-anchor", "kept-name"
_WITHIN_PASSAGE = {"a", "area", "img", "br", _ANCHOR_TAG, _NAME_TAG}


class Purpose(Enum):
    PROSE = auto()
    SIGNATURE = auto()
    HEADING = auto()
    CONTENTS = auto()
    ERROR = auto()


class Hyperlink(NamedTuple):
    text: str
    href: str
    is_qualifier: bool = False  # It is the ``a`` of ``a::B``.
    leads_on: bool = False  # And the ``B`` is a link too.


@dataclass(slots=True, eq=False)
class BuiltEntry:
    """One declaration with all that is said of it, as a range of its page's passages."""

    parent: "BuiltEntry | None"
    start: int
    end: int = 0
    name: str = ""
    ids: list[str] = field(default_factory=list)


class Passage(NamedTuple):
    """The text between two breaks of a block, such as a paragraph, a line of a cell or a signature."""

    words: str
    links: tuple[Hyperlink, ...]
    purpose: Purpose
    entry: BuiltEntry | None
    section: str
    block: int  # The lines of one paragraph or cell have the same number. It is 0 outside those.


class BuiltAnchor(NamedTuple):
    entry: BuiltEntry | None
    has_class: bool
    position: int  # How many passages come before it.


@dataclass(slots=True, eq=False)
class BuiltPage:
    ids: frozenset[str] = frozenset()
    anchors: dict[str, BuiltAnchor] = field(default_factory=dict)  # Those of `ids` that are in the body.
    passages: list[Passage] = field(default_factory=list)
    redirect: str = ""
    parts: list[str] = field(default_factory=list)  # The pages that hold the rest, if this one was too long.
    is_blank: bool = False  # The file holds no HTML at all.

    def entry_at(self, fragment: str) -> BuiltEntry | None:
        anchor = self.anchors.get(fragment)
        return anchor.entry if anchor else None


def read_page(data: bytes, page: BuiltPage | None = None) -> BuiltPage:
    """Given a `page`, this is a part of it."""
    page = page or BuiltPage()
    root = etree.fromstring(data, etree.HTMLParser(huge_tree=True, remove_comments=True, remove_pis=True))
    if root is None:
        page.is_blank = True
        return page
    page.ids = page.ids.union(_IDS(root))  # type: ignore[arg-type]
    for meta in root.iter("meta"):
        if meta.get("http-equiv", "").lower() == "refresh" and (match := _REFRESH.match(meta.get("content", ""))):
            page.redirect = match[1].strip()
    body = next((found[0] for path in _BODIES if (found := _select(path, root))), None)
    if body is not None:
        if not _select(_WAY_TO_WHOLE, root):
            page.parts += (link.get("href", "") for link in _select(_PARTS, body))
        _simplify(body)
        _BodyReader(page).read(body)
    return page


def _select(path: etree.XPath, element: etree._Element) -> list[etree._Element]:
    return path(element)  # type: ignore[return-value]


def _simplify(body: etree._Element) -> None:
    """Most elements are the spans of highlighted code. Removing them in C makes the walk several times quicker."""
    for element in _select(_ANCHORED, body):
        if element.tag in _INLINE:
            element.tag = _ANCHOR_TAG
    for element in _select(_NAMES, body):
        element.tag = _NAME_TAG
    for element in _select(_UNREAD, body):
        element.clear(keep_tail=True)  # type: ignore[call-arg]
    etree.strip_tags(body, *_INLINE)


class _Place(NamedTuple):
    purpose: Purpose = Purpose.PROSE
    entry: BuiltEntry | None = None
    section: str = ""
    is_drawn: bool = False
    block: int = 0


class _BodyReader:
    def __init__(self, page: BuiltPage) -> None:
        self._page = page
        self._places = [_Place()]
        self._text: list[str] = []
        self._links: list[Hyperlink] = []

    def read(self, body: etree._Element) -> None:
        body.tail = None
        body.attrib.clear()
        for event, element in etree.iterwalk(body, ("start", "end")):
            is_break = element.tag == "br" and self._places[-1].block
            is_block = is_break or element.tag not in _WITHIN_PASSAGE
            if is_block and (self._text or self._links):
                self._end_passage()
            if event == "start":
                if is_block:
                    self._places.append(self._place_inside(element))
                self._note(element)
                text = element.text
            else:
                if is_block and (entry := self._places.pop().entry):
                    entry.end = len(self._page.passages)
                text = element.tail
            if text and (self._text or not text.isspace()):
                self._text.append(text)

    def _place_inside(self, element: etree._Element) -> _Place:
        place, tag, classes = self._places[-1], element.tag, element.get("class", "").split()
        if place.purpose is Purpose.ERROR or ("warning" in classes and ERROR_MESSAGE.search(words(element))):
            return place._replace(purpose=Purpose.ERROR)
        if tag == "dl" and len(element) and "sig" in element[0].get("class", "").split():
            return place._replace(purpose=Purpose.PROSE, entry=BuiltEntry(place.entry, len(self._page.passages)))
        if tag == "dt" and "sig" in classes:
            return place._replace(purpose=Purpose.SIGNATURE)
        if tag in _HEADINGS or tag == "dt" or "rubric" in classes or "admonition-title" in classes:
            return place._replace(purpose=Purpose.HEADING)
        if tag == "section" or "section" in classes:
            return place._replace(section=element.get("id", place.section))
        if "toctree-wrapper" in classes or ("contents" in classes and tag == "nav"):
            return place._replace(purpose=Purpose.CONTENTS)
        if "graphviz" in classes or "math" in classes:
            return place._replace(is_drawn=True)
        if (tag in {"p", "td", "th"} or "line-block" in classes) and not place.block:
            return place._replace(block=len(self._page.passages) + 1)
        return place

    def _note(self, element: etree._Element) -> None:
        place, tag = self._places[-1], element.tag
        if name := element.get("id") or (element.get("name") if tag == "a" else None):
            self._note_anchor(name, element)
        if tag == "br":
            self._text.append(" ")
        elif tag == _NAME_TAG and place.entry and place.purpose is Purpose.SIGNATURE:
            # The last one, since template parameters have the same markup.
            place.entry.name = words(element)
        elif tag in {"a", "area"} and (href := element.get("href") or element.get("xlink:href")):
            tail, following = element.tail or "", element.getnext()
            leads_on = tail == "::" and following is not None and "href" in following.attrib
            self._links.append(Hyperlink(words(element), href, tail.startswith("::"), leads_on))
        # The file of a diagram or formula is named by a hash, which says nothing of what it shows.
        elif tag == "img" and element.get("src") and not place.is_drawn and element.get("class") != "math":
            self._links.append(Hyperlink("image", element.get("src", "")))

    def _note_anchor(self, name: str, element: etree._Element) -> None:
        place = self._places[-1]
        declared = place.entry if place.purpose is Purpose.SIGNATURE else None
        if name not in self._page.anchors:
            self._page.anchors[name] = BuiltAnchor(declared, "class" in element.attrib, len(self._page.passages))
            if declared:
                declared.ids.append(name)

    def _end_passage(self) -> None:
        text, place = " ".join(_WORD.findall("".join(self._text))), self._places[-1]
        if text or self._links:
            passage = Passage(text, tuple(self._links), place.purpose, place.entry, place.section, place.block)
            self._page.passages.append(passage)
        self._text.clear()
        self._links.clear()
