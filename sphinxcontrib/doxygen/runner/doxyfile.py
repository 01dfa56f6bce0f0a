"""Writing and reading Doxygen's settings."""

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping
from pathlib import Path, PurePath
from typing import TypeVar

from ..config.doxygen_options import quoted
from ..config.projects import ProjectConfig
from ..storage.files import relative_path

Doxyfile = dict[str, list[str]]
AnyPath = TypeVar("AnyPath", bound=PurePath)

_RST_ALIASES = {
    "rst": r"\verbatim embed:rst",
    "endrst": r"\endverbatim",
    "inlinerst": r"\verbatim embed:rst:inline",
}
_DEFAULTS_FOR_SOURCES = {
    "RECURSIVE": "YES",
    "EXTRACT_ALL": "YES",
    "EXTRACT_STATIC": "YES",  # A header's `static inline` functions are for its callers.
    "JAVADOC_AUTOBRIEF": "YES",
    "REFERENCES_RELATION": "YES",
    "WARN_IF_UNDOCUMENTED": "NO",
    "CASE_SENSE_NAMES": "YES",
}
# Whatever the user's file says, the run writes XML into our folder and nothing anywhere else.
_FORCED = {
    **{
        f"GENERATE_{name}": "NO"
        for name in ("HTML", "LATEX", "RTF", "MAN", "DOCBOOK", "AUTOGEN_DEF", "PERLMOD", "SQLITE3", "HTMLHELP", "QHP")
    },
    "USE_HTAGS": "NO",
    "FILE_VERSION_FILTER": "",  # XML has no place for what it says.
    "OUTPUT_DIRECTORY": "",
    "GENERATE_XML": "YES",
    "XML_OUTPUT": "xml",
    "GENERATE_TAGFILE": "",
    "HAVE_DOT": "YES",  # Or it drops authors' \dot blocks. For XML it never runs dot.
    "QUIET": "NO",  # Its progress names the files that it reads.
    "WARN_AS_ERROR": "NO",
    "WARN_LOGFILE": "",
    "WARN_FORMAT": '"$file:$line: $text"',
}


def line(assignment: str, paths: Iterable[PurePath]) -> str:
    return f"{assignment} {' '.join(map(quoted, paths))}\n"


def working_folder(config: ProjectConfig, conf_folder: Path) -> Path:
    """Doxygen takes relative paths from where it runs, and users run it beside their Doxyfile."""
    return (config.doxyfile.parent if config.doxyfile else conf_folder).resolve()


def compose(config: ProjectConfig, folder: Path, defaults: Doxyfile) -> str:
    """The settings of a run in `folder`. Paths are relative, so another checkout gives the same text."""

    def paths(items: Iterable[Path]) -> str:
        return " ".join(quoted(PurePath(relative_path(item, folder))) for item in items)

    lines = []
    if config.doxyfile:
        # The encoding holds from its line on, and what follows is ours.
        lines += [f"@INCLUDE = {paths([folder / config.doxyfile.name])}", "DOXYFILE_ENCODING = UTF-8"]
    elif config.sources:
        roots = dict.fromkeys(source if source.is_dir() else source.parent for source in config.sources)
        lines += [f"{name} = {value}" for name, value in _DEFAULTS_FOR_SOURCES.items()]
        lines += [f"STRIP_FROM_PATH = {paths(common_folders(roots))}", f"STRIP_FROM_INC_PATH = {paths(roots)}"]
    if config.sources:
        lines.append(f"INPUT = {paths(config.sources)}")
    if config.language == "C":
        lines.append("OPTIMIZE_OUTPUT_FOR_C = YES")
    lines.append(config.doxyfile_text)
    lines += [f"{name} = {value}" for name, value in config.options.items()]
    for alias, text in () if config.doxyfile else _RST_ALIASES.items():
        if not re.search(rf'(?:[\s"]|=){alias}\s*=', "\n".join(lines)):
            lines.append(f'ALIASES += "{alias}={text}"')
    # Doxygen warns of a setting that it was built without.
    lines += [f"{name} = {value}" for name, value in _FORCED.items() if name in defaults]
    return "\n".join([*lines, "DOXYFILE_ENCODING = UTF-8", ""])


def common_folders(folders: Iterable[AnyPath]) -> list[AnyPath]:
    """The deepest folder that holds them all, one for each drive."""
    by_drive: dict[str, list[AnyPath]] = defaultdict(list)
    for folder in folders:
        by_drive[folder.anchor.casefold()].append(folder)
    return [
        next(parent for parent in (first, *first.parents) if all(other.is_relative_to(parent) for other in others))
        for first, *others in by_drive.values()
    ]


def further_roots(roots: list[Path], sources: Mapping[Path, Path | None]) -> list[Path]:
    """What else to strip so that no source keeps an absolute path. Doxygen resolves a link to a folder."""
    links = {source.parent: link for source, link in sources.items()}
    outside = {folder: link for folder, link in links.items() if not any(map(folder.is_relative_to, roots))}
    further = common_folders(folder for folder, link in outside.items() if link is None)
    for link in sorted(set(filter(None, outside.values()))):
        target = link.resolve()
        further.append(target.parent if target.name == link.name and link not in roots else target)
    return further


def parse(text: bytes) -> Doxyfile:
    """Settings as ``doxygen -x`` and ``doxygen -g`` print them."""
    settings = {}
    joined = text.decode(errors="surrogateescape").replace("\\\n", " ")
    for name, values in re.findall(r"^(\w+)[ \t]*=(.*)$", joined, flags=re.MULTILINE):
        settings[name] = [first or second for first, second in re.findall(r'"((?:\\.|[^"])*)"|(\S+)', values)]
    return settings


def is_on(settings: Doxyfile, name: str) -> bool:
    """Doxygen takes each of these words for YES, and prints it back as it was written."""
    return "".join(settings.get(name, [])).lower() in {"yes", "true", "1", "all"}
