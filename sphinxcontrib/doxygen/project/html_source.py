"""A folder of Doxygen's HTML."""

from pathlib import Path

from .source import Source, Tools


def open_html(folder: Path, tools: Tools) -> Source | None:
    """None if the folder is absent or holds no page that Doxygen wrote."""
    return None
