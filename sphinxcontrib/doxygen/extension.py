"""Registering the extension with Sphinx."""

import copy
from pathlib import Path
from typing import Any

from sphinx.application import Sphinx
from sphinx.config import Config

from . import search
from .build import Build, SettleAnchors, TakeDefinitions
from .compat.stand_in import stand_in, translate_settings
from .config.settings import SETTINGS, Setting, Settings, check_projects, check_settings, read_settings
from .coverage import builder as coverage
from .directives.alias import extend_alias_directives
from .directives.files_and_pages import DOCUMENT_DIRECTIVES
from .directives.graph import GraphDirective
from .directives.options import convert_defaults
from .directives.overview import ChangesDirective, SummaryDirective
from .directives.symbols import SYMBOL_DIRECTIVES
from .environment.session import SKIP_MEMBER
from .examples.builder import ExamplesBuilder
from .links.domain import DoxygenDomain
from .links.language_domains import join_domains
from .links.roles import DoxygenRole, KeepLabelCase, LinkRole
from .reference.pages.body import ReferenceDirective
from .reference.pages.directive import GeneratedPage
from .reference.plan.document_filter import allow_stubs
from .reference.stubs.stubs import DIRECTIVE
from .render import nodes
from .writers import html, html_diagram

DIRECTIVES = {
    **SYMBOL_DIRECTIVES,
    **DOCUMENT_DIRECTIVES,
    "doxygenreference": ReferenceDirective,
    "doxygengraph": GraphDirective,
    "doxygenchanges": ChangesDirective,
    "doxygensummary": SummaryDirective,
}
_EXECUTABLE = "doxygen_executable"
_AFTER_OTHERS_REPLACE_DOMAINS = 850


def register(app: Sphinx) -> None:
    settings = SETTINGS | stand_in(app)
    # Other extensions declare a setting of this name too, so ours waits for them. One given with -D cannot wait.
    if _EXECUTABLE not in app.config.overrides:
        del settings[_EXECUTABLE]
    _add_settings(app, settings)
    for name, directive in {**DIRECTIVES, DIRECTIVE: GeneratedPage}.items():
        app.add_directive(name, directive, override=True)  # A tool that we replace may be loaded.
    app.add_event(SKIP_MEMBER)
    app.add_domain(DoxygenDomain)
    app.add_role("doxygen", DoxygenRole())
    app.add_role_to_domain("doxygen", "link", LinkRole())
    app.add_transform(SettleAnchors)
    app.add_post_transform(KeepLabelCase)
    app.add_transform(TakeDefinitions)
    app.add_node(nodes.packed_code, html=(html.visit_packed_code, None))
    app.add_node(nodes.packed_links, html=(html.visit_packed_links, None))
    app.add_node(nodes.packed_row, html=(html.visit_packed_row, html.depart_packed_row))
    app.add_node(nodes.searched_words, html=(html.visit_searched_words, None))
    app.add_node(nodes.name_list, html=(html.visit_name_list, None))
    app.add_node(nodes.packed_run, html=(html.visit_packed_run, None))
    app.add_node(nodes.source_link, html=(html.visit_source_link, None))
    app.add_node(nodes.linked_block, html=(html.visit_linked_block, None))
    app.add_node(nodes.folded, html=(html.visit_folded, None))
    html_diagram.register_diagrams(app)
    search.setup(app)
    coverage.setup(app)
    app.add_builder(ExamplesBuilder)
    app.connect("config-inited", _prepare, priority=_AFTER_OTHERS_REPLACE_DOMAINS)
    Build(app, _final_settings)


def _add_settings(app: Sphinx, settings: dict[str, Setting]) -> None:
    for name, declared in settings.items():
        if name not in app.config:
            # We check the types ourselves, to stop with a message rather than warn.
            app.add_config_value(name, copy.copy(declared.default), declared.rebuild, types=Any)


def _prepare(app: Sphinx, config: Config) -> None:
    """What must be done before Sphinx makes the environment and the builder."""
    _add_settings(app, {_EXECUTABLE: SETTINGS[_EXECUTABLE]})
    check_settings(config)
    allow_stubs(config)
    extend_alias_directives(app)
    join_domains(app)


def _final_settings(app: Sphinx) -> Settings:
    settings = read_settings(app.config, Path(app.confdir))
    settings.default_options = convert_defaults("doxygen_default_options", settings.default_options)
    translate_settings(app, settings)
    check_projects(app.config, settings)
    return settings
