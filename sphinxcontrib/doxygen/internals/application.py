"""The configuration, events and environment of an application."""

from docutils.parsers.rst.states import RSTState
from sphinx.application import Sphinx
from sphinx.config import Config
from sphinx.environment import BuildEnvironment
from sphinx.events import EventListener, EventManager

# sphinx-immaterial resolves the contents of all pages once, and keeps them in this attribute of the environment.
THEME_CONTENTS_CACHE = "sphinx_immaterial_global_toc_cache"


def names_in_conf_py(config: Config) -> set[str]:
    """Also those that no extension has declared."""
    return set(config._raw_config)


def listeners(events: EventManager, event: str) -> list[EventListener]:
    return list(events.listeners[event])


def disconnect_package(app: Sphinx, package: str) -> None:
    """Stop the event handlers of another extension."""
    for listener in [listener for connected in app.events.listeners.values() for listener in connected]:
        if getattr(listener.handler, "__module__", "").partition(".")[0] == package:
            app.disconnect(listener.id)


def forget_doctrees(env: BuildEnvironment) -> None:
    """Empty Sphinx's two caches of doctrees, which have no limit. It then loads each from its file."""
    env._write_doc_doctree_cache.clear()
    env._pickled_doctree_cache.clear()
    RSTState.nested_sm_cache.clear()  # The spare parsers of docutils keep the last page that they worked on.
