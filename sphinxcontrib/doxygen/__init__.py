"""Native Sphinx pages and redrawn diagrams from what Doxygen wrote.

Only `setup` is public. The modules of this package may change in any release.
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from sphinx.application import Sphinx
    from sphinx.util.typing import ExtensionMetadata

__version__ = "0.1.0"
__all__ = ["setup"]


def setup(app: "Sphinx") -> "ExtensionMetadata":
    # Imported here, so that the command line does not wait for Sphinx.
    from .extension import register

    app.require_sphinx((8, 1))
    register(app)
    return {
        "version": __version__,
        "parallel_read_safe": True,
        "parallel_write_safe": True,
    }
