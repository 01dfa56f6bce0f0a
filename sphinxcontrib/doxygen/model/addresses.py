"""How Doxygen's ids, page names and addresses stand for each other."""

import re

_SAFE_SCHEMES = frozenset({"http", "https", "ftp", "ftps", "mailto", "tel"})
_SCHEME = re.compile(r"([^/?#]*):")
_SUBDIRECTORY = re.compile(r"(?:^|/)(d[0-9a-f]/d[0-9a-f]{2})/[^/]*$")
_ESCAPES = {
    "_": "_",
    **dict(zip("123456789", ":/<>*&|.!", strict=True)),
    **{f"0{code}": sign for code, sign in zip("0123456789abcdefghijkl", ", {}?^%()+=$\\@][#\"~';`", strict=True)},
}
_MEMBER_ID = re.compile(r"(.+)_1(g*a[0-9a-f]{32}(?:a?[0-9a-f]{32})?)")
_OVERLOAD_NUMBER = re.compile(r"(?<=a[0-9a-f]{32})-\d+$")
_ID_WITH_EXTENSION = re.compile(r"(.+\.(?:[sx]?html?|php|aspx?))(?:_1(.+))?")  # As TAGFILES can give.
_ON_GROUP_PAGE = re.compile(r"(?:.*/)?group__(?:[^_]|_[^1]|_1_1)+_1")
_KIND_PREFIX = re.compile(r"(?:class|struct|union|namespace|concept|interface|protocol|group__|module__)(?=.)")


def is_absolute(url: str) -> bool:
    return url.startswith("//") or _SCHEME.match(url) is not None


def safe_url(url: str) -> str:
    """The address, or nothing if its scheme could run code."""
    url = url.strip()
    scheme = _SCHEME.match(url)
    return url if scheme is None or scheme[1].lower() in _SAFE_SCHEMES else ""


def joined_url(root: str, path: str) -> str:
    """`path` may be a whole address already, as in a tag file that is written by hand."""
    return path if path.startswith(("http://", "https://")) else f"{root.rstrip('/')}/{path}"


def page_of(compound_id: str) -> str:
    return "index" if compound_id == "indexpage" else compound_id


def anchor_of(item_id: str, compound_id: str) -> str:
    """The fragment of an item on its compound's page in Doxygen's HTML."""
    prefix = page_of(compound_id) + "_1"
    # A page or a class may be written into the page of its group.
    if not item_id.startswith(prefix) and (in_group := _ON_GROUP_PAGE.match(item_id)):
        prefix = in_group[0]
    return item_id.removeprefix(prefix) if item_id.startswith(prefix) else item_id.rpartition("_1")[2]


def overload_id(member_id: str, position: int) -> str:
    """Our own id for one of several overloads that share one of Doxygen's."""
    return f"{member_id}-{position + 1}" if position else member_id


def doxygens_id(item_id: str) -> str:
    """The inverse of `overload_id`."""
    return _OVERLOAD_NUMBER.sub("", item_id)


def is_member_id(item_id: str) -> bool:
    return _MEMBER_ID.fullmatch(item_id) is not None


def guess_address(item_id: str, extension: str = ".html") -> str:
    """Where Doxygen's HTML has an item of which only the id is known."""
    if named := _ID_WITH_EXTENSION.fullmatch(item_id):
        return f"{named[1]}#{named[2]}" if named[2] else named[1]
    member = _MEMBER_ID.fullmatch(item_id)
    return f"{member[1]}{extension}#{member[2]}" if member else page_of(item_id) + extension


def site_path(url: str) -> str:
    """A link from any page or graph of a Doxygen site, as a path from the root of that site."""
    path, mark, fragment = url.partition("#")
    subdirectory = _SUBDIRECTORY.search(path)
    name = path.rpartition("/")[2].replace(".html.html", ".html")
    return (f"{subdirectory[1]}/" if subdirectory else "") + name + mark + fragment


def id_from_address(url: str) -> str:
    """Doxygen's id of what a link in its HTML leads to."""
    path, _, anchor = site_path(url).partition("#")
    page = path.rpartition(".")[0] or path
    if anchor and anchor != "details":
        return f"{page}_1{anchor}"
    name = page.rpartition("/")[2]
    if _KIND_PREFIX.match(name) and not re.search(r"(?<!_)(?:__)*_8", name):
        return page  # A class may be called DataSource.
    return "indexpage" if page == "index" else page.removesuffix("_source")


def compound_of(member_id: str) -> str:
    """The id of the compound that describes a member, without the anchor that SEPARATE_MEMBER_PAGES adds."""
    return re.sub(r"_g?a[0-9a-f]{32}$", "", member_id.rpartition("_1")[0])


def name_from_id(compound_id: str) -> str:
    """Decode a page name. This is a last resort: short and long names are not decodable."""
    escaped = compound_id.rpartition("/")[2]
    if not re.search(r"_8\w+$", escaped) and (prefix := _KIND_PREFIX.match(escaped)):
        escaped = escaped[prefix.end() :]
    return unescape_name(escaped)


def unescape_name(escaped: str) -> str:
    def decode(match: re.Match[str]) -> str:
        if match[1]:
            return bytes.fromhex(match[1].replace("_x", "")).decode(errors="replace")
        return _ESCAPES.get(match[2], match[2].upper())

    return re.sub(r"((?:_x[0-9A-F]{2})+)|_(0.|.)", decode, escaped)
