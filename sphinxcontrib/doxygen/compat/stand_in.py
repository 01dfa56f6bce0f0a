"""Answering for Breathe, Exhale and doxylink when another extension loads them."""

import sys

from sphinx.application import Sphinx
from sphinx.errors import ExtensionError
from sphinx.extension import Extension

from ..internals.application import disconnect_package

DOXYLINK = "sphinxcontrib.doxylink"
# Each with the version whose settings we know, for needs_extensions.
_REPLACED = {"breathe": "5.1.0", "exhale": "0.3.7", DOXYLINK: "1.13.0"}


def stand_in(app: Sphinx) -> None:
    """One that is loaded already is switched off, and for the others `setup_extension` will have nothing to do."""
    for name, version in _REPLACED.items():
        if name == DOXYLINK and keeps_doxylink(app):
            continue
        if name in app.config.extensions:
            raise ExtensionError(
                f"sphinxcontrib.doxygen replaces {name} and cannot be loaded beside it: "
                f"remove {name!r} from extensions in conf.py, and keep its settings"
            )
        disconnect_package(app, name)
        app.extensions[name] = Extension(
            name, sys.modules[__name__], version=version, parallel_read_safe=True, parallel_write_safe=True
        )


def keeps_doxylink(app: Sphinx) -> bool:
    """doxylink itself does not clash with us, so a project may keep it."""
    loaded = app.extensions.get(DOXYLINK)
    return DOXYLINK in app.config.extensions or (loaded is not None and loaded.module is not sys.modules[__name__])
