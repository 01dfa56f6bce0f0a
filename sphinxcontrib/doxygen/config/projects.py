"""What a user says about one project, once checked."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum, auto
from pathlib import Path
from typing import Any, NamedTuple, Protocol

from ..model.kinds import IMPLEMENTATION_SUFFIXES


class RootPart(StrEnum):
    """A piece of the root page, for a root page that the user writes."""

    MAIN_PAGE = auto()
    PAGES = auto()
    CLASSES = auto()
    FILES = auto()
    LISTS = auto()


class FormerPage(NamedTuple):
    name: str  # Without its folder and suffix.
    label: str
    is_listing: bool = False


class FormerSite(Protocol):
    """The tool that used to generate the reference. The `Any`s are a `Project` and a `Symbol`, of higher layers."""

    own_fragments: str  # A regular expression for the anchors of its own headings, which we do not have.

    def label(self, project: Any, symbol: Any) -> str: ...

    def pages(self, project: Any, symbol: Any) -> list[FormerPage]: ...

    def wrote(self, path: Path, opening: str, api: "ApiConfig") -> bool: ...


class IncludeFile(NamedTuple):
    part: RootPart
    name: str
    title: str


@dataclass(frozen=True)
class ApiConfig:
    folder: str  # From the source folder.
    title: str = "API reference"
    has_readable_names: bool = False

    # Only another tool's settings reach the rest.
    root: str = "index"
    has_own_root: bool = False  # The user's page takes the place of the root, and includes its parts.
    include_files: tuple[IncludeFile, ...] = ()
    orphan_list: str = ""  # The name of a former page, which now leads to the root.
    page_header: str = ""  # reStructuredText, as are the next two.
    introduction: str = ""
    conclusion: str = ""
    open_depth: int | None = None
    unlisted_names: tuple[str, ...] = ()  # Regular expressions.
    unlisted_kinds: frozenset[str] = frozenset()
    options_by_kind: Mapping[str, Mapping[str, object]] = field(default_factory=dict)
    lexers: tuple[tuple[str, str], ...] = ()
    former: FormerSite | None = None  # If set, the reference also shows all that the other tool showed.


@dataclass(frozen=True)
class ProjectConfig:
    name: str
    path: Path | None = None
    tagfile_url: str = ""
    doxyfile: Path | None = None
    sources: tuple[Path, ...] = ()
    options: Mapping[str, str] = field(default_factory=dict)  # Values as a Doxyfile spells them.
    substitutions: Mapping[str, str | Path] = field(default_factory=dict)  # For a Doxyfile.in.
    compile_commands: Path | None = None
    example_prelude: str = ""
    language: str = ""  # "C", "C++" or unset.
    url: str = ""
    api: ApiConfig | None = None
    tag_file: str = ""
    source_url: str = ""  # With {path} and {line}.
    hide_macros: tuple[str, ...] = ()  # Shell patterns.
    history: tuple[tuple[str, Path | str], ...] = ()  # Earlier releases, oldest first. A string is a git revision.
    include: tuple[str, ...] = ()  # Patterns for what is published.
    exclude: tuple[str, ...] = ()
    internal: tuple[str, ...] = ()  # Names of namespaces.

    # Only other tools' settings reach the rest.
    fallback_path: Path | None = None  # For when `path` does not exist.
    doxyfile_text: str = ""
    doxygen_warnings_as_info: bool = False  # So that they do not fail -W.
    shows_all_of_xml: bool = False  # Show all but private members, as that tool did, whatever Doxygen would hide.
    hides_inner_comments: bool = False  # The text of \internal, and comments in the bodies of functions.
    language_by_pattern: tuple[tuple[str, str], ...] = ()
    implementation_suffixes: tuple[str, ...] = IMPLEMENTATION_SUFFIXES
    anchor_prefix: str = ""
    is_implicit: bool = False  # Made for a role or an auto directive, so never the default project.

    @property
    def runs_doxygen(self) -> bool:
        return bool(self.doxyfile or self.sources or self.doxyfile_text)

    @property
    def has_only_sources(self) -> bool:
        """Whether we choose Doxygen's settings, since the user gave no Doxyfile."""
        return bool(self.sources) and not self.doxyfile and not self.doxyfile_text
