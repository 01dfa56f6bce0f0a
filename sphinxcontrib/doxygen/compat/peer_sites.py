"""What Breathe and Exhale add by themselves to a built site, which `compare` counts apart from an author's work."""

import posixpath
import re
from collections.abc import Collection, Mapping

ERROR_MESSAGE = re.compile(r"doxygen[a-z]+: (Cannot find|Unable to|Found multiple)")
_BREATHE_HEADING = re.compile(
    r"(Public|Protected|Private|Package)( Static)? (Types|Functions|Members|Attributes|Slots)"
    r"|Unnamed Group|Signals|Properties|Events|Friends|Related|Defines|Prototypes|Typedefs|Enums|Functions|Variables"
)
# Breathe puts these before a declaration whether the source has them or not.
_BREATHE_KEYWORDS = {"enumerator", "group", "file", "dir", "page", "example", "using", "typedef", "inline"}
_BREATHE_LABELS = {"Values", "Param", "param", "Return", "return", "tparam", "retval", "Retval", "Pre", "Post", "inout"}
_BREATHE_CAPTION = re.compile(
    r"(Inheritance|Collaboration) diagram for |Include dependency graph for |This graph shows which files directly "
)
_BREATHE_DASHES = {"8211", "8212"}  # It prints the character reference of a dash as text.
_EXHALE_PAGE = re.compile(r"(namespace|file|dir|page|program_listing_file|unabridged)_.*")
_EXHALE_ROOT_IDS = {"full-api", "class-hierarchy", "file-hierarchy", "page-hierarchy"}
_EXHALE_PHRASE = re.compile(
    r"Defined in |Parent directory |Return to documentation for file |Directory path |This \w+ is a nested type of "
)
_EXHALE_WORDS = {"public", "protected", "private", "virtual"}
_EXHALE_LISTED = re.compile(
    r"((public|protected|private|virtual) .*|\S+( \S+)* (?=File ))?"
    r"(Template|Namespace|Class|Struct|Union|Enum|Function|Variable|Typedef|Define|File|Directory|Page|Program) "
)


def generated_pages(anchors_by_docname: Mapping[str, Collection[str]], orphan_lists: Collection[str]) -> set[str]:
    """Exhale's pages of symbols carry a label of its own. The rest are in the same folder.

    `orphan_lists` hold only tables of contents, and no page leads to them. Exhale makes one, named as the user likes.
    """
    labelled = {name for name, ids in anchors_by_docname.items() if any(each.startswith("exhale-") for each in ids)}
    folders = set(map(posixpath.dirname, labelled))
    return labelled | {
        name
        for name, ids in anchors_by_docname.items()
        if posixpath.dirname(name) in folders or name in folders  # The index of a folder has the folder's name.
        if _EXHALE_PAGE.fullmatch(posixpath.basename(name)) or name in orphan_lists or _EXHALE_ROOT_IDS & set(ids)
    }


def is_heading_id(name: str, *, has_class: bool, is_generated: bool) -> bool:
    is_exhales = is_generated and (not has_class or name.endswith(("contents", "-treeView")))
    return is_exhales or name.startswith("breathe-section-title-")


def leads_to_other_pages(words: str, section: str, link_count: int) -> bool:
    """Of a passage on a generated page."""
    is_listed = section in _EXHALE_ROOT_IDS or _EXHALE_LISTED.match(words)
    return bool(_EXHALE_PHRASE.match(words) or (link_count == 1 and is_listed))


def are_added_keywords(lost: list[str], signature: str) -> bool:
    implied = {"virtual"} if {"override", "final"}.intersection(signature.split()) else set()
    return (_BREATHE_KEYWORDS | implied).issuperset(lost)


def is_wording(lost: list[str], words: str, *, is_heading: bool, in_entry: bool, is_generated: bool) -> bool:
    """Whether the words that a passage lost are the tool's own."""
    is_title = _BREATHE_CAPTION.match(words) or (is_heading and _BREATHE_HEADING.fullmatch(words))
    if is_title or _BREATHE_DASHES.issuperset(lost):
        return True
    if words.startswith("Subclassed by "):
        # It goes on to name each instance of a template. The links to the subclasses are checked as links.
        return words.split()[2] not in lost
    if in_entry:
        return _BREATHE_LABELS.issuperset(lost) and lost[0] in words.split()[:2]
    return is_generated and _EXHALE_WORDS.issuperset(lost)
