"""Writing and reading Doxygen's settings."""

import os
import re
from collections.abc import Callable, Iterable, Mapping
from pathlib import Path, PurePath
from typing import TypeVar

from ..config.doxygen_options import quoted
from ..config.projects import ProjectConfig
from ..model.containers import group_by_key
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
    "HIDE_IN_BODY_DOCS": "YES",  # They would publish comments, and \todo items, of implementation files.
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
    "FILE_VERSION_FILTER": "",  # XML has no place for the versions of files.
    "OUTPUT_DIRECTORY": "",
    "GENERATE_XML": "YES",
    "XML_OUTPUT": "xml",
    "GENERATE_TAGFILE": "",
    "HAVE_DOT": "YES",  # Otherwise Doxygen drops authors' \dot blocks. For XML it never runs dot.
    "QUIET": "NO",  # Doxygen's progress messages tell us which files it reads.
    "WARN_AS_ERROR": "NO",
    "WARN_LOGFILE": "",
    "WARN_FORMAT": '"$file:$line: $text"',
}
# The settings of outputs that we never write, and of tools that only those need.
_OF_OTHER_OUTPUTS = re.compile(
    r"(?:HTML|LATEX|RTF|MAN|DOCBOOK|DOCSET|QHP|QCH|QHG|CHM|HHC|ECLIPSE|PERLMOD|SQLITE3|MATHJAX|SEARCHENGINE|SEARCHDATA"
    r"|EXTERNAL_SEARCH|SITEMAP|DOT|MERMAID|MSCGEN|DIA|PLANTUML|PERL|PAPER|COMPACT|PDF|MAKEINDEX|TREEVIEW)(?:_\w+)?"
    r"|PROJECT_(?:LOGO|ICON)|GENERATE_(?:DOCSET|CHI|ECLIPSEHELP|TREEVIEW|LEGEND)|USE_(?:MATHJAX|PDFLATEX)|BINARY_TOC"
    r"|TOC_EXPAND|DISABLE_INDEX|FULL_SIDEBAR|SERVER_BASED_SEARCH|EXTRA_(?:PACKAGES|SEARCH_MAPPINGS)|INTERACTIVE_SVG"
)
# A Doxyfile.in may leave these without a value. They then keep their defaults.
_LABELS = ("PROJECT_NAME", "PROJECT_NUMBER", "PROJECT_BRIEF", "NUM_PROC_THREADS", "WARN_LINE_FORMAT", "TIMESTAMP")
_PLACEHOLDER = re.compile(r"@(\w+)@|\$\{(\w+)\}")
_LINE = re.compile(r"^(?:.*\\[ \t\r]*\n)*.*", re.MULTILINE)  # With the lines that continue it.
_COMMENT = re.compile(r"^[ \t]*#.*", re.MULTILINE)


def has_no_bearing(setting: str) -> bool:
    """Whether a setting has no effect on the XML."""
    return _OF_OTHER_OUTPUTS.fullmatch(setting) is not None


def without_other_outputs(settings: Doxyfile, defaults: Doxyfile) -> str:
    """Lines that reset the settings of other outputs. Doxygen checks some even if it does not use them."""
    return "".join(f"{name} =\n" for name in defaults if has_no_bearing(name) and settings[name] != defaults[name])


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
        # The empty line ends a last value that has a backslash. The lines after the user's text are UTF-8.
        lines += [_owners_text(config, config.doxyfile, folder, defaults), "", "DOXYFILE_ENCODING = UTF-8"]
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


def _owners_text(config: ProjectConfig, path: Path, folder: Path, defaults: Doxyfile) -> str:
    def can_do_without(name: str) -> bool:
        is_replaced = name in _FORCED or name in config.options or (name == "INPUT" and bool(config.sources))
        is_unknown = name not in defaults and not name.startswith("@")
        return is_replaced or is_unknown or name in _LABELS or has_no_bearing(name)

    try:
        text = path.read_text("utf-8-sig", "surrogateescape")
    except OSError as error:
        raise ValueError(f"cannot read {path} ({error.strerror})") from None
    is_template = config.substitutions or path.suffix.lower() in {".in", ".cmake"}
    return _filled_in(text, config.substitutions, folder, can_do_without) if is_template else text


def common_folders(folders: Iterable[AnyPath]) -> list[AnyPath]:
    """For each drive, the deepest folder that holds all the given ones."""
    by_drive = group_by_key((folder.anchor.casefold(), folder) for folder in folders)
    return [
        next(parent for parent in (first, *first.parents) if all(other.is_relative_to(parent) for other in others))
        for first, *others in by_drive.values()
    ]


def further_roots(roots: list[Path], sources: Mapping[Path, Path | None]) -> list[Path]:
    """More folders for STRIP_FROM_PATH, so that no source keeps an absolute path. Doxygen resolves links."""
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
    """Doxygen takes several words for YES, and prints a value back as it was written."""
    return "".join(settings.get(name, [])).lower() in {"yes", "true", "1", "all"}


def _filled_in(
    template: str, values: Mapping[str, str | Path], folder: Path, can_do_without: Callable[[str], bool]
) -> str:
    """Fill in a Doxyfile.in as CMake or configure would. Each line keeps its number.

    A setting with a placeholder that has no value is left out, if the run can do without that setting.
    """
    missing: dict[str, str] = {}

    def value(place: re.Match[str]) -> str:
        found = values.get(place[1] or place[2], place[0])
        return relative_path(Path(os.path.realpath(found)), folder) if isinstance(found, Path) else found

    def filled_line(found: re.Match[str]) -> str:
        setting = re.match(r"\s*(@?\w+)\s*\+?=", found[0])
        name = setting[1] if setting else ""
        # In the command of a filter, ${NAME} may be for the shell.
        places = (first or ("" if "FILTER" in name else second) for first, second in _PLACEHOLDER.findall(found[0]))
        unknown = [place for place in places if place and place not in values]
        if unknown and name and can_do_without(name):
            return "\n" * found[0].count("\n")
        missing.update({place: name or "a line of its own" for place in unknown if place not in missing})
        return _PLACEHOLDER.sub(value, found[0])

    text = _LINE.sub(filled_line, _COMMENT.sub("", template))
    if missing:
        listed = ", ".join(f"@{place}@ (in {setting})" for place, setting in missing.items())
        example = ", ".join(f'"{place}": ...' for place in missing)
        raise ValueError(f'the Doxyfile has no value for {listed}; add "substitutions": {{{example}}} to the project')
    return text
