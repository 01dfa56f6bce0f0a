"""Values of Doxygen's settings, as a Doxyfile spells them."""

import os
import re
from collections.abc import Mapping
from typing import Any

from sphinx.errors import ConfigError


def quoted(value: str | os.PathLike[str]) -> str:
    """One value that stays one value, whatever it holds."""
    text = os.fspath(value)
    if re.search(r"[\r\n]|\$\(", text) and not isinstance(value, str):
        raise ValueError(f"Doxygen cannot be given the path {text!r}")
    text = re.sub(r"[\r\n]+", " ", text).replace('"', '\\"')
    return f'"{text} "' if text.endswith("\\") else f'"{text}"'


def doxyfile_value(value: object) -> str:
    """A string is a Doxyfile's own text, on one line. Each item of a list is quoted."""
    if isinstance(value, bool):
        return "YES" if value else "NO"
    if isinstance(value, list | tuple):
        return " ".join(quoted(str(item)) for item in value)
    if isinstance(value, os.PathLike):
        return quoted(os.fspath(value))
    text = re.sub(r"\\?[\r\n]+", " ", str(value)).rstrip()
    # An open quote or a last backslash would swallow the next setting.
    return quoted(text) if text.endswith("\\") or text.replace('\\"', "").count('"') % 2 else text


def doxyfile_options(where: str, options: Mapping[Any, object]) -> dict[str, str]:
    for name in options:
        if not re.fullmatch(r"\w+", str(name)):
            raise ConfigError(f"{where}: {name!r} is not the name of a Doxygen setting")
    return {name.upper(): doxyfile_value(value) for name, value in options.items()}


# The settings that show or hide something in Doxygen's HTML but not in its XML, with Doxygen's defaults.
DISPLAY_DEFAULTS = {
    **dict.fromkeys(("EXTRACT_ALL", "EXTRACT_PRIVATE", "EXTRACT_PRIV_VIRTUAL", "EXTRACT_PACKAGE"), "NO"),
    **dict.fromkeys(("EXTRACT_STATIC", "EXTRACT_ANON_NSPACES", "SOURCE_BROWSER", "INLINE_SOURCES"), "NO"),
    **dict.fromkeys(("HIDE_UNDOC_MEMBERS", "HIDE_UNDOC_CLASSES", "HIDE_FRIEND_COMPOUNDS"), "NO"),
    **dict.fromkeys(("CALL_GRAPH", "CALLER_GRAPH"), "NO"),
    **dict.fromkeys(("EXTRACT_LOCAL_CLASSES", "HIDE_UNDOC_NAMESPACES", "VERBATIM_HEADERS"), "YES"),
    **dict.fromkeys(("SHOW_FILES", "SHOW_NAMESPACES", "SHOW_HEADERFILE", "SHOW_INCLUDE_FILES"), "YES"),
    **dict.fromkeys(("SHOW_USED_FILES", "ALPHABETICAL_INDEX", "CLASS_GRAPH", "COLLABORATION_GRAPH"), "YES"),
    **dict.fromkeys(("GROUP_GRAPHS", "INCLUDE_GRAPH", "INCLUDED_BY_GRAPH", "DIRECTORY_GRAPH"), "YES"),
    "MAX_INITIALIZER_LINES": "30",
}
