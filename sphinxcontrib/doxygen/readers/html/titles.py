"""The kind and name of a compound. A title has them too, but among translated words."""

import re

from ...model.addresses import unescape_name
from ...model.kinds import PATH_KINDS, Kind
from ...model.names import split_template, top_level
from ...model.text import Ref
from ..documents import CONTROL_CHARACTER

OPAQUE_NAME = re.compile(r"(?:^|/)(?:a\d{5,}|[^/]{96}[0-9a-f]{32})$")  # SHORT_NAMES, or a long name cut short.
_PREFIX = re.compile(
    r"class|struct|union|interface|protocol|category|exception|service|singleton|enum|namespace|concept|"
    r"group(?=__)|module(?=__)|dir(?=_[0-9a-f]{32}$)"
)
_INDEX = re.compile(r"classes|namespaces|concepts|namespacemembers(?:_[a-z]+)?(?:_[^_]+)?|.*-members")
# An extension, as in ``class_8h``, but not the escaped dot of ``[union].__unnamed0__`` or ``{a.h}``.
_FILE = re.compile(r"^(?!.*_1_1).*(?<!_)(?:__)*_8(?:[^\W_]|_[a-z]|_0[9a]|__)+$")


def kind_from_id(compound_id: str) -> Kind:
    """The kind that a page's name gives, or UNKNOWN."""
    stem = compound_id.rpartition("/")[2]
    if _INDEX.fullmatch(stem):
        return Kind.UNKNOWN
    if stem.endswith("-example"):
        return Kind.EXAMPLE
    if _FILE.match(stem) and not re.match(r"group__|module__|dir_[0-9a-f]{32}$", stem):
        return Kind.FILE
    return Kind(prefix[0]) if (prefix := _PREFIX.match(stem)) else Kind.UNKNOWN


def names_a_file(compound_id: str, text: str) -> bool:
    """Whether a title or a link spells out the whole id. That tells the file ``classic`` from the class ``ic``."""
    name = unescape_name(compound_id.rpartition("/")[2]).rpartition("/")[2]
    return re.search(rf"(?<![\w.:-]){re.escape(name)}(?![\w.:<-])", text, re.ASCII) is not None


def decoded_name(compound_id: str, kind: Kind) -> str:
    """The compound's name as its page's name gives it, or nothing."""
    if OPAQUE_NAME.search(compound_id) or kind == Kind.DIR:
        return ""
    stem = compound_id.rpartition("/")[2]
    if kind == Kind.PAGE:
        return "index" if compound_id == "indexpage" else stem
    if kind not in PATH_KINDS and (prefix := _PREFIX.match(stem)):
        stem = stem[prefix.end() :]
        stem = stem.removeprefix("__") if kind in {Kind.GROUP, Kind.MODULE} else stem
    return CONTROL_CHARACTER.sub("", unescape_name(stem)).removesuffix("-example")


def full_name(compound_id: str, kind: Kind, title: str, trail: tuple[Ref, ...], listed_as: str = "") -> str:
    """A qualified name or a path. `listed_as` is what another page calls the compound."""
    decoded = decoded_name(compound_id, kind)
    is_in_trail = bool(trail) and trail[-1].id == compound_id
    if trail and not trail[-1].id and kind in PATH_KINDS:  # Some versions link only to what is documented.
        is_in_trail = kind == Kind.DIR or trail[-1].text == (decoded or listed_as).rpartition("/")[2]
    above = [step.text for step in (trail[:-1] if is_in_trail else trail)]
    if kind == Kind.EXAMPLE:
        return title or decoded
    if kind in {Kind.GROUP, Kind.PAGE}:
        return decoded or compound_id.rpartition("/")[2]
    own = trail[-1].text if is_in_trail else listed_as or _name_in_title(title, kind) or compound_id
    if kind in {Kind.FILE, Kind.DIR}:
        return "/".join([*above, decoded.rpartition("/")[2] or own]) if above or not decoded else decoded
    return decoded or "::".join([*above, own])


def template_names(title: str, name: str) -> list[str]:
    """The names of a template's parameters, which follow its name in the page's title."""
    start = title.rfind(name + "<")
    if start < 0 or not name or name.endswith(">"):
        return []
    rest = title[start:]
    closing = next((match.end() for match in top_level(rest) if match[0] == ">"), 0)
    return [] if rest[closing:].startswith(("::", ".")) else split_template(rest[:closing])[1] or []


def _name_in_title(title: str, kind: Kind) -> str:
    """A last resort, for a lone page with a short name: the word that looks most like code."""
    pattern = r"[^\s<>]+\.\w+" if kind == Kind.FILE else r"[\w:.]*\w(?:::|[_.])[\w:.]+|\w+(?=<)"
    match = re.search(pattern, title) or re.search(r"\w+", title)
    return match[0] if match else ""
