"""A folder of built HTML: its pages, where its addresses lead, and its inventory."""

import io
import posixpath
import re
import zlib
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import quote, unquote, urlsplit

from sphinx.util.inventory import InventoryFile

from ..model.problems import InputError, naming_in_errors
from ..storage.cache import digest
from ..storage.files import read_file
from .pages import BuiltPage, read_page

_NOT_PAGES = {"_static", "_sources", "_images", "_downloads"}
_PAGE_ENDING = re.compile(r"(/index)?\.x?html?$", re.IGNORECASE)
_MAX_REDIRECTS = 20


class Address(NamedTuple):
    """A path from the root of the site, or the whole URL of something outside it."""

    path: str
    fragment: str = ""
    is_outside: bool = False

    def __str__(self) -> str:
        return f"{self.path}#{self.fragment}" if self.fragment else self.path


def docname_of(path: str) -> str:
    return _PAGE_ENDING.sub("", path)


class BuiltSite:
    def __init__(self, folder: Path) -> None:
        if not folder.is_dir():
            raise InputError(f"{folder} is not a folder" if folder.exists() else f"{folder} does not exist")
        self.folder = folder
        self._path_of = cache(self._find_path)
        self._images: dict[str, str] = {}
        self.files = set(_files(folder))
        paths = sorted(path for path in filter(_PAGE_ENDING.search, self.files) if path.split("/")[0] not in _NOT_PAGES)
        if not paths:
            raise InputError(f"{folder} has no HTML pages; name the folder that sphinx-build wrote")
        self.inventory = self._read_inventory() if "objects.inv" in self.files else {}
        self.pages: dict[str, BuiltPage] = {path: read_page(self._read(path)) for path in paths}
        for path in paths:
            self._join_parts(path)

    def address(self, href: str, page: str) -> Address:
        """What this link on this page names."""
        target, _, fragment = href.strip().partition("#")
        if not target:
            return Address(page, unquote(fragment))
        path, is_outside = self._path_of(target, posixpath.dirname(page))
        return Address(path or page, fragment if is_outside else unquote(fragment), is_outside)

    def _find_path(self, target: str, folder: str) -> tuple[str, bool]:
        """The path that a link names, and whether it is outside the site."""
        try:
            url = urlsplit(target)
        except ValueError:
            return target, True
        if url.scheme or target.startswith("/"):
            return target, True
        path = posixpath.normpath(posixpath.join(folder, unquote(url.path))) if url.path else ""
        if path and path not in self.files and (index := posixpath.normpath(f"{path}/index.html")) in self.files:
            path = index
        return path, path.startswith("../")

    def follow(self, address: Address) -> Address | None:
        """Where a browser ends up, or None if there is no such file. The fragment need not be on that page."""
        fragment = address.fragment
        for _ in range(_MAX_REDIRECTS):
            page = self.pages.get(address.path)
            if not (page and page.redirect):
                exists = address.is_outside or address.path in self.files
                return Address(address.path, fragment, address.is_outside) if exists else None
            address = self.address(page.redirect, address.path)
            fragment = fragment or address.fragment
        return None

    def reaches(self, address: Address) -> bool:
        end = self.follow(address)
        if end is None:
            return False
        return not end.fragment or end.path not in self.pages or end.fragment in self.pages[end.path].ids

    def image_digest(self, path: str) -> str:
        """Sphinx and its extensions rename the images that they copy, so one is known by its content."""
        if path not in self._images and path.startswith("_images/") and path in self.files:
            self._images[path] = digest(self._read(path))
        return self._images.get(path, "")

    def _join_parts(self, path: str) -> None:
        """A script leads from a divided page to the part that has an anchor, so they count as one page."""
        whole = self.pages[path]
        for part in dict.fromkeys([self.address(href, path).path for href in whole.parts]):
            if part != path and part in self.pages and not self.pages[part].redirect:
                read_page(self._read(part), whole)
                self.pages[part] = BuiltPage(redirect=quote(posixpath.relpath(path, posixpath.dirname(part))))

    def _read(self, path: str) -> bytes:
        with naming_in_errors(self.folder / path):
            return read_file(self.folder / path)

    def _read_inventory(self) -> dict[tuple[str, str], Address]:
        """By type and name."""
        data = self._read("objects.inv")
        try:
            inventory: dict[str, dict[str, Any]] = InventoryFile.load(io.BytesIO(data), "", posixpath.join)
            zlib.decompress(data.split(b"\n", 4)[-1])  # Sphinx 8.1 takes a file that was cut short as whole.
        except (ValueError, zlib.error) as error:
            raise InputError(f"{self.folder / 'objects.inv'} is not an inventory of Sphinx: {error}") from None
        # Before Sphinx 8.2 an item is a tuple.
        return {
            (object_type, name): self.address(item[2] if isinstance(item, tuple) else item.uri, "index.html")
            for object_type, items in inventory.items()
            for name, item in items.items()
        }


def _files(folder: Path, prefix: str = "", above: tuple[Path, ...] = ()) -> Iterator[str]:
    """Symbolic links are followed, as a web server does, unless they lead back to a folder that is being read."""
    above = (*above, folder.resolve())
    try:
        for path in folder.iterdir():
            name = prefix + path.name
            if path.is_file():
                yield name
            elif path.name.startswith("."):
                continue
            elif path.is_dir() and not any(outer.is_relative_to(path.resolve()) for outer in above):
                yield from _files(path, f"{name}/", above)
            elif not path.exists() and name.split("/")[0] not in _NOT_PAGES:
                raise InputError(f"{path} is a symbolic link that leads nowhere, so its pages cannot be compared")
    except OSError as error:
        raise InputError(f"{error.filename} cannot be read ({error.strerror})") from None
