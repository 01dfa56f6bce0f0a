"""What a user says about one project, once checked."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path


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
    api: str = ""
    api_title: str = "API reference"
    include: tuple[str, ...] = ()
    exclude: tuple[str, ...] = ()

    # Only other tools' settings reach the rest.
    doxyfile_text: str = ""
    run_folder: Path | None = None
    language_by_pattern: tuple[tuple[str, str], ...] = ()
    implementation_suffixes: tuple[str, ...] = (".c", ".cc", ".cpp", ".cxx")
    anchor_prefix: str = ""
    is_implicit: bool = False  # Made for a role or an auto directive, so never the default project.
    api_root: str = "index"
    api_introduction: str = ""
    exhale_labels: bool = False

    @property
    def runs_doxygen(self) -> bool:
        return bool(self.doxyfile or self.sources or self.doxyfile_text)
