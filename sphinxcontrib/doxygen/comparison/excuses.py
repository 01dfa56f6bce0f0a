"""What Sphinx and its extensions add to a site by themselves. No author wrote it, so it is counted apart."""

import re
from dataclasses import dataclass

from ..compat import peer_sites
from .pages import BuiltEntry, BuiltPage, Hyperlink, Passage, Purpose
from .report import Excuse
from .sites import docname_of

_NUMBERED_ID = re.compile(r"id\d+|index-\d+|.*_1autotoc_md\d+_1s\d+")  # The last fills a skipped level of headings.
_UNNAMED = re.compile(r"@\d")
_PARAMETER_TYPES = {"cpp:functionParam", "cpp:templateParam", "c:functionParam", "c:macroParam"}


def is_index(path: str) -> bool:
    """Sphinx fills these pages from the others, so they hold nothing of their own."""
    return bool(re.fullmatch(r"search|genindex(-.*)?|\w+-modindex", docname_of(path)))


def inventory_excuse(object_type: str, name: str) -> Excuse | None:
    if object_type in _PARAMETER_TYPES:
        return Excuse.PARAMETERS
    is_numbered = "@" in name if object_type.startswith(("c:", "cpp:")) else _NUMBERED_ID.fullmatch(name)
    return Excuse.NUMBERED if is_numbered else None


@dataclass
class Excuses:
    """For one old page."""

    page: BuiltPage
    is_generated: bool

    def anchor(self, name: str) -> Excuse | None:
        anchor = self.page.anchors[name]
        if _NUMBERED_ID.fullmatch(name):
            return Excuse.NUMBERED
        if entry := anchor.entry:
            # The first version has no prefix. Doxygen's id, which is beside it, has the class "target".
            is_cpp = any(other.startswith("_CPPv4") for other in entry.ids)
            return Excuse.OLDER_IDS if is_cpp and not anchor.has_class and not name.startswith("_CPPv4") else None
        is_tools = peer_sites.is_heading_id(name, has_class=anchor.has_class, is_generated=self.is_generated)
        return Excuse.HEADING_IDS if is_tools else None

    def link(self, passage: Passage, link: Hyperlink, target: BuiltEntry | None) -> Excuse | None:
        """`target` is the declaration that the link led to."""
        if link.leads_on:
            return Excuse.SELF_LINKS
        if passage.purpose is Purpose.SIGNATURE and target:
            # A parameter has no anchor, so Sphinx links its name to the declaration that has it.
            is_parameter = _encloses(target, passage.entry) and link.text not in target.name.split("::")
            if link.is_qualifier or is_parameter or target is passage.entry:
                return Excuse.SELF_LINKS
        return Excuse.NUMBERED if _UNNAMED.search(link.text) else None

    def is_navigation(self, passage: Passage) -> bool:
        if passage.entry or not self.is_generated:
            return False
        is_listed = peer_sites.leads_to_other_pages(passage.words, passage.section, len(passage.links))
        return is_listed or passage.purpose in {Purpose.CONTENTS, Purpose.HEADING}

    def words(self, passage: Passage, lost: list[str]) -> Excuse | None:
        if passage.purpose is Purpose.ERROR:
            return Excuse.ERRORS
        if passage.purpose is Purpose.SIGNATURE:
            return Excuse.WORDING if peer_sites.are_added_keywords(lost, passage.words) else None
        is_heading, in_entry = passage.purpose is Purpose.HEADING, passage.entry is not None
        is_wording = peer_sites.is_wording(
            lost, passage.words, is_heading=is_heading, in_entry=in_entry, is_generated=self.is_generated
        )
        return Excuse.WORDING if is_wording or self.is_navigation(passage) else None


def _encloses(outer: BuiltEntry, inner: BuiltEntry | None) -> bool:
    while inner and inner is not outer:
        inner = inner.parent
    return inner is outer
