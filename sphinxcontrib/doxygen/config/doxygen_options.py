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
