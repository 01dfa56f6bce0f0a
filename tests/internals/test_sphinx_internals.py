"""Each use of what Sphinx does not document. A failure here means that Sphinx has changed it."""

import os
import re
from contextlib import ExitStack

import pytest
import sphinx
from docutils import nodes
from sphinx import addnodes
from sphinx.environment.adapters.toctree import _get_toctree_ancestors
from sphinx.testing import restructuredtext
from sphinx.testing.util import SphinxTestApp
from sphinx.util.docutils import SphinxDirective

from regenerate import ROOT
from sphinxcontrib.doxygen.internals import application
from sphinxcontrib.doxygen.internals import domains as internals
from sphinxcontrib.doxygen.internals.lending import lend_labels, lend_toctrees


@pytest.fixture
def app(tmp_path):
    """Without our extension."""
    (tmp_path / "conf.py").write_text("undeclared = 1\nextensions = ['sphinx.ext.todo']")
    app = SphinxTestApp("html", tmp_path)
    yield app
    app.cleanup()


def parse(app, text, look):
    """`look` is called with the directive ``look``, wherever the text has one."""

    class Look(SphinxDirective):
        has_content = True

        def run(self):
            return look(self) or []

    app.add_directive("look", Look)
    return restructuredtext.parse(app, text)


def test_names_in_conf_py(app):
    assert "undeclared" in application.names_in_conf_py(app.config)


def test_listeners_can_be_listed_and_disconnected(app):
    app.connect("build-finished", test_names_in_conf_py)
    assert test_names_in_conf_py in [one.handler for one in application.listeners(app.events, "build-finished")]
    before = len(application.listeners(app.events, "build-finished"))
    application.disconnect_package(app, __name__)
    assert len(application.listeners(app.events, "build-finished")) == before - 1


def test_doctrees_are_loaded_again_once_released(app):
    tags = {"tags": app.tags} if sphinx.version_info >= (9,) else {}
    (app.srcdir / "index.rst").write_text("Kept.")
    app.builder.read()
    app.env.get_doctree("index")
    application.release_doctree(app.env, "index")
    assert app.env.get_and_resolve_doctree("index", app.builder, **tags).astext() == "Kept."
    application.release_doctree(app.env, "index")
    (app.doctreedir / "index.doctree").unlink()
    with pytest.raises(FileNotFoundError):
        app.env.get_and_resolve_doctree("index", app.builder, **tags)


def test_conf_py_runs_without_an_application(app):
    assert application.conf_py_names(app.srcdir)["undeclared"] == 1


def test_the_files_of_a_build(app):
    (app.srcdir / "index.rst").write_text("Kept.")
    app.build()
    assert "Kept." in application.built_file(app.builder, "index").read_text()
    assert application.size_of_environment(app) > 0
    assert application.doctree_file(app.env, "index").exists()


def test_removed_words_leave_the_search_index(app):
    app.connect("html-collect-pages", lambda app: application.forget_removed_words(app.builder) or [])
    for word in ("zebra", "yak"):
        (app.srcdir / "index.rst").write_text(f"{word}\n=====\n\n{word}x")
        os.utime(app.srcdir / "index.rst", (2**32, 2**32))
        app.build()
    words = (app.outdir / "searchindex.js").read_text()
    assert ("zebra" in words, "yakx" in words) == (False, True)


def test_latex_takes_deep_lists(tmp_path):
    (tmp_path / "conf.py").write_text("project = 'p'")
    (tmp_path / "index.rst").write_text("Text.")
    app = SphinxTestApp("latex", tmp_path)
    app.connect("write-started", lambda _, builder: application.allow_deep_lists(builder))
    app.build()
    app.cleanup()
    assert "maxlistdepth=30" in (app.outdir / "p.tex").read_text()


def test_lent_labels_resolve_and_are_put_back(app):
    (app.srcdir / "index.rst").write_text("Title\n=====\n\n:ref:`lent`")
    with ExitStack() as undo:
        app.connect("write-started", lambda *_: lend_labels(undo, app.env, {"lent": ("index", "title", "Lent title")}))
        app.build()
    assert "Lent title" in (app.outdir / "index.html").read_text()
    assert "lent" not in app.env.domains.standard_domain.labels


def test_lent_toctrees_decide_which_pages_are_above_one(app):
    with ExitStack() as undo:
        lend_toctrees(undo, app.env, {"above": ["below"]})
        assert list(_get_toctree_ancestors(app.env.toctree_includes, "below")) == ["below"]
    assert app.env.toctree_includes == {}


def test_put_in_contents(app):
    def entry(_):
        signature = addnodes.desc_signature(ids=["it"])
        internals.put_in_contents(signature, ("a", "b"), "listed")
        return [addnodes.desc("", signature, addnodes.desc_content(), domain="cpp", objtype="function")]

    app.add_directive("entry", type("Entry", (SphinxDirective,), {"run": entry}))
    (app.srcdir / "index.rst").write_text("Title\n=====\n\n.. entry::")
    app.build()
    assert [link.astext() for link in app.env.tocs["index"].findall(nodes.reference)] == ["Title", "listed"]


@pytest.mark.parametrize(("domain", "written"), [("cpp", "a::b"), ("c", "a.b")])
def test_the_scope_of_a_directive_and_of_a_role(app, domain, written):
    scopes = []
    text = f".. {domain}:namespace:: {written}\n\n.. look::\n\n:{domain}:func:`f`"
    document = parse(app, text, lambda directive: scopes.append(internals.current_scope(directive.env, domain)))
    scopes += [internals.scope_of_reference(app.env, domain, node) for node in document.findall(addnodes.pending_xref)]
    assert scopes == ["a::b", "a::b"]


@pytest.mark.parametrize(("domain", "name"), [("cpp", "a::f"), ("c", "a.f")])
@pytest.mark.parametrize("detached", [True, False])
def test_declarations_nest_in_a_scope(app, domain, name, detached):
    scope = internals.NativeScope(app.env, domain, "a", detached=detached)

    def nested(directive):
        with scope.entered():
            return directive.parse_content_to_nodes()

    document = parse(app, f".. look::\n\n   .. {domain}:function:: void f()\n\n   :{domain}:func:`f`", nested)
    (declared,) = scope.declarations()
    assert (declared.name, declared.objtype) == (name, "function")
    assert declared.id in document.ids
    assert (name in [row[0] for row in app.env.domains[domain].get_objects()]) != detached
    (role,) = document.findall(addnodes.pending_xref)
    assert scope.attach(role) == internals.scope_of_reference(app.env, domain, role) == "a"


def test_describing(app):
    def nested(directive):
        with internals.describing(directive.env, "a::f"):
            return directive.parse_content_to_nodes()

    parse(app, ".. look::\n\n   .. versionadded:: 2", nested)
    assert [change.descname for change in app.env.domains["changeset"].get_changesets_for("2")] == ["a::f"]


def test_a_page_can_be_read_again(app):
    (app.srcdir / "index.rst").write_text(".. _first:\n\nFirst\n=====\n\n.. toctree::\n\n   other")
    (app.srcdir / "other.rst").write_text("Other\n=====")
    app.build()
    (app.srcdir / "index.rst").write_text("Second\n======")
    application.read_again(app, "index")
    assert (app.env.get_doctree("index").astext(), app.env.toctree_includes) == ("Second", {})
    assert "first" not in app.env.domains.standard_domain.labels


def test_no_other_module_reaches_into_sphinx():
    private = re.compile(
        r"from (sphinx|docutils)\.\S*(\._| import _\w)|\b(app|env|config|builder|events)\._|temp_data|\b_toc_"
    )
    modules = (ROOT / "sphinxcontrib").rglob("*.py")
    assert {path.parent.name for path in modules if private.search(path.read_text("utf-8"))} == {"internals"}


def test_cpp_ids_are_those_of_the_domain(app):
    document = restructuredtext.parse(app, ".. cpp:function:: template<class T> int a::B::f(const T &one) const")
    (signature,) = document.findall(addnodes.desc_signature)
    ids = internals.CppIds(app.config)
    found = ids.of("a::B", "template<class T> int f(const T &one) const", is_function=True)
    assert found == (signature["ids"][0], "a::B::f")
    assert ids.of("", "int f(", is_function=True) is None
