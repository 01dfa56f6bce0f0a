"""Answering for Breathe, Exhale and doxylink when another extension loads them."""

import sys

from sphinx.application import Sphinx
from sphinx.errors import ExtensionError
from sphinx.extension import Extension

from ..config.settings import Setting, Settings
from ..internals.application import disconnect_package
from . import breathe, doxylink, exhale

DOXYLINK = "sphinxcontrib.doxylink"
# Each with the version whose settings we know, for needs_extensions.
_REPLACED = {"breathe": "5.1.0", "exhale": "0.3.7", DOXYLINK: "1.13.0"}


def stand_in(app: Sphinx) -> dict[str, Setting]:
    """Switch off those that are loaded, and mark all three as loaded. Returns their settings, for us to declare."""
    for name, version in _REPLACED.items():
        if name == DOXYLINK and _keeps_doxylink(app):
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
    return breathe.SETTINGS | exhale.SETTINGS | ({} if _keeps_doxylink(app) else doxylink.SETTINGS)


def translate_settings(app: Sphinx, settings: Settings) -> None:
    breathe.apply(app, app.config, settings)
    exhale.apply(app, app.config, settings)
    if not _keeps_doxylink(app):
        doxylink.apply(app, app.config, settings)


def _keeps_doxylink(app: Sphinx) -> bool:
    """doxylink itself does not clash with us, so a project may keep it."""
    loaded = app.extensions.get(DOXYLINK)
    return DOXYLINK in app.config.extensions or (loaded is not None and loaded.module is not sys.modules[__name__])
