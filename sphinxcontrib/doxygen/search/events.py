"""Writing the index of symbols, and adding its scripts to each page."""

from functools import cache
from pathlib import Path
from typing import Any

from sphinx.application import Sphinx
from sphinx.builders import Builder

from ..links.domain import DoxygenDomain
from ..links.hrefs import is_site_of_pages
from ..links.objects import shown_symbols
from ..messages import N_, _
from ..model.kinds import Kind
from ..writers.html_diagram import BEFORE_USERS_STYLES
from .index_files import index_files, write_folder
from .suggestions import inheritances, suggestions

FOLDER = "doxygen-symbols"
# Any other kind is shown as Doxygen spells it, which is mostly its keyword.
_KIND_WORDS = {
    Kind.FUNCTION: N_("function"),
    Kind.VARIABLE: N_("variable"),
    Kind.DEFINE: N_("macro"),
    Kind.ENUMVALUE: N_("enumerator"),
    Kind.GROUP: N_("topic"),
    Kind.PAGE: N_("page"),
    Kind.FILE: N_("file"),
    Kind.DIR: N_("directory"),
    Kind.EXAMPLE: N_("example"),
}


def setup(app: Sphinx) -> None:
    app.connect("write-started", _write_index)
    app.connect("html-page-context", _add_scripts)


def _api_folders(app: Sphinx) -> list[str]:
    projects = DoxygenDomain.of(app.env).session.settings.projects.values()
    return [f"{project.api.folder}/" for project in projects if project.api]


def _is_on(app: Sphinx) -> bool:
    wanted = app.config.doxygen_symbol_search
    is_wanted = is_site_of_pages(app.builder) and (_api_folders(app) if wanted is None else wanted)
    return bool(is_wanted and DoxygenDomain.of(app.env).resolver.homes)


def _write_index(app: Sphinx, builder: Builder) -> None:
    folder = Path(app.outdir, "_static", FOLDER)
    if _is_on(app):
        shown = list(shown_symbols(DoxygenDomain.of(app.env).resolver))
        kinds = {kind: _(word) for kind, word in _KIND_WORDS.items()}
        settings = {"apiFolders": _api_folders(app), "words": {"kinds": kinds, "label": _("Symbols")}}
        found = suggestions(shown, cache(builder.get_target_uri))
        write_folder(folder, index_files(found, settings, list(inheritances(shown))))
    elif folder.is_dir():
        write_folder(folder, {})


def _add_scripts(app: Sphinx, docname: str, template: str, context: dict[str, Any], document: object) -> None:
    if _is_on(app):
        scripts = ["doxygen-symbols.js", "doxygen-search.js"]
        if docname == "search":
            # Sphinx ranks its results as soon as the page is loaded, so these cannot wait for their first use.
            scripts += [f"{FOLDER}/index.js", f"{FOLDER}/names.js", "doxygen-results.js"]
        for script in scripts:
            app.add_js_file(script, loading_method="defer")
        app.add_css_file("doxygen-search.css", priority=BEFORE_USERS_STYLES)
