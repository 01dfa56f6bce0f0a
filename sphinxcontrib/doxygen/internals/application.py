"""The configuration, events and environment of an application."""

from pathlib import Path
from typing import Any

from sphinx.application import ENV_PICKLE_FILENAME, Sphinx
from sphinx.builders import Builder
from sphinx.builders.html import StandaloneHTMLBuilder
from sphinx.builders.latex import LaTeXBuilder
from sphinx.config import Config, eval_config_file
from sphinx.environment import BuildEnvironment
from sphinx.events import EventListener, EventManager
from sphinx.util.tags import Tags


def names_in_conf_py(config: Config) -> set[str]:
    """All the names that conf.py sets, including those that no extension has declared."""
    return set(config._raw_config)


def conf_py_names(folder: Path) -> dict[str, Any]:
    """Run ``conf.py`` with no application, and so without its extensions and their handlers."""
    return eval_config_file(folder / "conf.py", Tags())


def listeners(events: EventManager, event: str) -> list[EventListener]:
    return list(events.listeners[event])


def disconnect_package(app: Sphinx, package: str) -> None:
    """Stop the event handlers of another extension."""
    for listener in [listener for connected in app.events.listeners.values() for listener in connected]:
        if getattr(listener.handler, "__module__", "").partition(".")[0] == package:
            app.disconnect(listener.id)


def release_doctree(env: BuildEnvironment, docname: str) -> None:
    """Sphinx keeps every doctree in memory to the end. It loads this one from its file, as it does under ``-j``."""
    env._write_doc_doctree_cache.pop(docname, None)
    env._pickled_doctree_cache.pop(docname, None)


def read_again(app: Sphinx, docname: str) -> None:
    """Read one page again, as Sphinx's own loop over pages does."""
    app.events.emit("env-purge-doc", app.env, docname)
    app.env.clear_doc(docname)
    release_doctree(app.env, docname)
    app.builder.read_doc(docname)


def size_of_environment(app: Sphinx) -> int:
    """The size in bytes of the environment that the last build saved."""
    path = Path(app.doctreedir, ENV_PICKLE_FILENAME)
    return path.stat().st_size if path.is_file() else 0


def doctree_file(env: BuildEnvironment, docname: str) -> Path:
    return Path(env.doctreedir, f"{docname}.doctree")


def built_file(builder: Builder, docname: str) -> Path | None:
    """None for a builder that does not write a file for each page."""
    if isinstance(builder, StandaloneHTMLBuilder):
        return None if builder.name == "singlehtml" else Path(builder.get_outfilename(docname))
    suffix = getattr(builder, "out_suffix", "")
    return Path(builder.outdir, docname + suffix) if suffix else None


def allow_deep_lists(builder: Builder) -> None:
    """A member of a nested class in a namespace is already near LaTeX's limit of six nested lists."""
    if isinstance(builder, LaTeXBuilder) and "maxlistdepth" not in builder.config.latex_elements:
        builder.context["maxlistdepth"] = "30"


def forget_removed_words(builder: Builder) -> None:
    """Sphinx's search index keeps a word after the last page that had it is gone, such as an excluded symbol's."""
    if indexer := getattr(builder, "indexer", None):
        for pages_by_word in (indexer._mapping, indexer._title_mapping):
            for word in [word for word, pages in pages_by_word.items() if not pages]:
                del pages_by_word[word]
