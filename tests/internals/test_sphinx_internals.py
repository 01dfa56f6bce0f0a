"""Each use of what Sphinx does not document. A failure here means that Sphinx has changed it."""

import re

import pytest
import sphinx
from docutils import nodes
from sphinx import addnodes
from sphinx.testing import restructuredtext
from sphinx.testing.util import SphinxTestApp
from sphinx.util.docutils import SphinxDirective

from regenerate import ROOT
from sphinxcontrib.doxygen.internals import application
from sphinxcontrib.doxygen.internals import domains as internals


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


def test_doctrees_are_loaded_again_once_forgotten(app):
    tags = {"tags": app.tags} if sphinx.version_info >= (9,) else {}
    (app.srcdir / "index.rst").write_text("Kept.")
    app.builder.read()
    app.env.get_doctree("index")
    application.forget_doctrees(app.env)
    assert app.env.get_and_resolve_doctree("index", app.builder, **tags).astext() == "Kept."
    application.forget_doctrees(app.env)
    (app.doctreedir / "index.doctree").unlink()
    with pytest.raises(FileNotFoundError):
        app.env.get_and_resolve_doctree("index", app.builder, **tags)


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
