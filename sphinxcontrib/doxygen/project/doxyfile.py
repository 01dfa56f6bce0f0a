"""Writing and reading Doxygen's settings."""

import os
import re
from collections.abc import Iterable
from pathlib import Path

from .config import ProjectConfig

_RST_ALIASES = (
    r'"rst=\verbatim embed:rst"',
    r'"endrst=\endverbatim"',
    r'"inlinerst=\verbatim embed:rst:inline"',
)
_DEFAULTS_FOR_SOURCES = {
    "RECURSIVE": "YES",
    "EXTRACT_ALL": "YES",
    "JAVADOC_AUTOBRIEF": "YES",
    "REFERENCES_RELATION": "YES",
    "WARN_IF_UNDOCUMENTED": "NO",
    "CASE_SENSE_NAMES": "YES",
}
# Whatever the user's file says, the run writes XML into our folder and nothing anywhere else.
_FORCED = {
    **{
        f"GENERATE_{name}": "NO"
        for name in ("HTML", "LATEX", "RTF", "MAN", "DOCBOOK", "AUTOGEN_DEF", "PERLMOD", "HTMLHELP", "QHP")
    },
    "GENERATE_XML": "YES",
    "XML_OUTPUT": "xml",
    "GENERATE_TAGFILE": "",
    "HAVE_DOT": "YES",  # Or it drops authors' \dot blocks. For XML it never runs dot.
    "QUIET": "YES",
    "WARN_AS_ERROR": "NO",
    "WARN_LOGFILE": "",
    "WARN_FORMAT": '"$file:$line: $text"',
}


def quoted(value: str | os.PathLike[str]) -> str:
    """One value that stays one value, whatever it holds."""
    text = os.fspath(value)
    if re.search(r"[\r\n]|\$\(", text) and not isinstance(value, str):
        raise ValueError(f"Doxygen cannot be given the path {text!r}")
    text = re.sub(r"[\r\n]+", " ", text).replace('"', '\\"')
    return f'"{text} "' if text.endswith("\\") else f'"{text}"'


def working_folder(config: ProjectConfig, conf_folder: Path) -> Path:
    """Doxygen takes relative paths from where it runs, and users run it beside their Doxyfile."""
    return config.doxyfile.parent if config.doxyfile else conf_folder


def compose(config: ProjectConfig, folder: Path) -> str:
    """The settings of a run in `folder`. Paths are relative, so another checkout gives the same text."""

    def paths(items: Iterable[Path]) -> str:
        return " ".join(quoted(Path(os.path.relpath(item, folder))) for item in items)

    lines = []
    if config.doxyfile:
        lines.append(f"@INCLUDE = {paths([config.doxyfile])}")
    elif config.sources:
        roots = dict.fromkeys(source if source.is_dir() else source.parent for source in config.sources)
        stripped = paths([Path(os.path.commonpath(list(roots)))])
        lines += [f"{name} = {value}" for name, value in _DEFAULTS_FOR_SOURCES.items()]
        lines += [f"STRIP_FROM_PATH = {stripped}", f"STRIP_FROM_INC_PATH = {paths(roots)}"]
    if config.sources:
        lines.append(f"INPUT = {paths(config.sources)}")
    if config.language == "C":
        lines.append("OPTIMIZE_OUTPUT_FOR_C = YES")
    lines.append(config.doxyfile_text)
    lines += [f"{name} = {value}" for name, value in config.options.items()]
    if not config.doxyfile and "rst=" not in "".join(lines):
        lines.append(f"ALIASES += {' '.join(_RST_ALIASES)}")
    lines += [f"{name} = {value}" for name, value in _FORCED.items()]
    return "\n".join(lines) + "\n"


def parse(text: str) -> dict[str, list[str]]:
    """Settings as ``doxygen -x`` and ``doxygen -g`` print them."""
    settings = {}
    for name, values in re.findall(r"^(\w+)\s*=(.*)$", re.sub(r"\\\r?\n", " ", text), flags=re.MULTILINE):
        settings[name] = [first or second for first, second in re.findall(r'"((?:\\.|[^"])*)"|(\S+)', values)]
    return settings
