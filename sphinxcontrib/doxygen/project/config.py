"""What a user says about one project, once checked."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path


@dataclass(frozen=True)
class ApiConfig:
    folder: str  # From the source folder.
    title: str = "API reference"
    include: tuple[str, ...] = ()
    exclude: tuple[str, ...] = ()

    # Only exhale_args reaches the rest.
    root: str = "index"
    is_orphan: bool = False
    introduction: str = ""
    open_depth: int | None = None
    unlisted_names: tuple[str, ...] = ()  # Regular expressions.
    unlisted_kinds: frozenset[str] = frozenset()
    options_by_kind: Mapping[str, Mapping[str, object]] = field(default_factory=dict)
    lexers: tuple[tuple[str, str], ...] = ()
    exhale_strip_path: Path | None = None  # Where this is set, Exhale's labels resolve.


@dataclass(frozen=True)
class ProjectConfig:
    name: str
    path: Path | None = None
    tagfile_url: str = ""
    doxyfile: Path | None = None
    sources: tuple[Path, ...] = ()
    options: Mapping[str, str] = field(default_factory=dict)  # Values as a Doxyfile spells them.
    language: str = ""  # "C", "C++" or unset.
    url: str = ""
    api: ApiConfig | None = None

    # Only other tools' settings reach the rest.
    doxyfile_text: str = ""
    run_folder: Path | None = None
    language_by_pattern: tuple[tuple[str, str], ...] = ()
    implementation_suffixes: tuple[str, ...] = (".c", ".cc", ".cpp", ".cxx")
    anchor_prefix: str = ""
    is_implicit: bool = False  # Made for a role or an auto directive, so never the default project.

    @property
    def runs_doxygen(self) -> bool:
        return bool(self.doxyfile or self.sources or self.doxyfile_text)
