"""The labels and page names that Exhale gives to symbols, and the files that it leaves in its folder."""

import hashlib
import re
from dataclasses import dataclass
from pathlib import Path, PurePosixPath

from ..config.projects import ApiConfig, FormerPage
from ..model.kinds import Kind
from ..model.problems import InputError
from ..project.project import Project
from ..project.symbols import Symbol

_BY_NAME = frozenset({Kind.NAMESPACE, Kind.FILE, Kind.DIR, Kind.PAGE})
_TYPES = frozenset({Kind.CLASS, Kind.STRUCT, Kind.UNION})
_FREE_MEMBERS = frozenset({Kind.ENUM, Kind.FUNCTION, Kind.TYPEDEF, Kind.VARIABLE, Kind.DEFINE})
_LONGEST_PAGE_NAME = 250
_SEPARATORS = str.maketrans(":/ ", "___")
# Its label, and then its title or its directive.
_PAGE = re.compile(
    r"^\.\. _(?:exhale_\w+_\S+:\n\n(?:Template )?(?:Class|Struct|Union|Enum|Function|Typedef|Variable|Define) "
    r"|namespace_\S+:\n\nNamespace |dir_\S+:\n\n+Directory |file_\S+:\n\nFile "
    r"|program_listing_file_\S+:\n\nProgram Listing for File "
    r"|page_\S+:\n\n(?s:.*)\n\.\. doxygenpage:: )",
    re.MULTILINE,
)
_ROOT = re.compile(r"^\.\. include:: \S+\.rst(\.include)?$", re.MULTILINE)


@dataclass
class ExhaleSite:
    strip_path: Path
    own_fragments: str = "^#exhale-|-documentation$"

    def label(self, project: Project, symbol: Symbol) -> str:
        if symbol.kind not in _BY_NAME and symbol.kind != Kind.GROUP:
            return f"exhale_{symbol.kind}_{symbol.id}"
        name = (
            self._path(project, symbol) if symbol.kind in {Kind.FILE, Kind.DIR} else symbol.invented_name or symbol.name
        )
        return f"{symbol.kind}_{name}".translate(_SEPARATORS)

    def pages(self, project: Project, symbol: Symbol) -> list[FormerPage]:
        """None for the members of a class, and two for a file."""
        if symbol.kind in _FREE_MEMBERS:
            has_page = any(parent.kind in {Kind.FILE, Kind.NAMESPACE} for parent in project.index.known(symbol.parents))
        else:
            has_page = symbol.kind in _BY_NAME | _TYPES and symbol.id != "indexpage"
        if not has_page:
            return []
        label = self.label(project, symbol)
        if symbol.kind in _BY_NAME:
            name = label
        else:
            name = symbol.id if symbol.id.startswith(symbol.kind) else f"{symbol.kind}_{symbol.id}"
        prefix = "program_listing_" if symbol.kind == Kind.FILE else ""
        if len(prefix + name) > _LONGEST_PAGE_NAME:
            name = f"{symbol.kind}_{hashlib.sha1(label.encode(), usedforsecurity=False).hexdigest()}"
        listing = [FormerPage(prefix + name, prefix + label, is_listing=True)] if prefix else []
        return [FormerPage(name, label), *listing]

    def _path(self, project: Project, symbol: Symbol) -> str:
        """The index may have shortened a path further than Exhale does."""
        try:
            path = PurePosixPath(project.entity(symbol).name)
        except InputError:
            return symbol.name
        root = self.strip_path.as_posix()
        return str(path.relative_to(root) if path.is_relative_to(root) else path)

    def wrote(self, path: Path, opening: str, api: ApiConfig) -> bool:
        if path.name == f"{api.root}.rst":
            # Exhale overwrote this file at each build, so the user cannot have kept anything in it.
            return not api.has_own_root and _ROOT.search(path.read_text("utf-8", errors="replace")) is not None
        # Before 0.3, its include files ended in ".rst".
        fixed_names = {name for file in api.include_files for name in (file.name, file.name.removesuffix(".include"))}
        return path.name in {*fixed_names, f"{api.orphan_list}.rst"} or _PAGE.search(opening) is not None
