"""The ids that we put together from parts, beside those that Sphinx gives the same declarations."""

import pytest
from sphinx.testing.util import SphinxTestApp

from sphinxcontrib.doxygen.environment.cpp_ids import ComposedIds
from sphinxcontrib.doxygen.render.signatures.domain_names import PlainDeclaration
from support import SHAPES

CASES = {
    "class a": ("", PlainDeclaration("a")),
    "class template<typename T, int N, typename... R> a::Row": (
        "a",
        PlainDeclaration("Row", ("typename P", "int P", "typename... P")),
    ),
    "class template<> std::hash<const a::B *>": ("std", PlainDeclaration("hash< const a::B * >", ())),
    "class template<class... Ts> a::Row<int, (1 > 2), Ts...>": (
        "a",
        PlainDeclaration("Row< int,(1 > 2), Ts... >", ("class... P",)),
    ),
    "function void f()": ("", PlainDeclaration("f", None, ())),
    "function void g(const char *text, void (*done)(int), ...)": (
        "",
        PlainDeclaration("g", None, ("const char * p", "void(* p)(int)", "...")),
    ),
    "function int @x::B::size() const &&": ("@x::B", PlainDeclaration("size", None, (), "const &&")),
    "function a::B::~B()": ("a::B", PlainDeclaration("~B", None, ())),
    "function a::B::operator std::string() const": (
        "a::B",
        PlainDeclaration("operator std::string", None, (), "const"),
    ),
    "function bool a::B::operator()(B &&)": ("a::B", PlainDeclaration("operator()", None, ("B &&",))),
    "function template<class T> const T *a::operators(T &&...all)": (
        "a",
        PlainDeclaration("operators", ("class P",), ("T &&... p",), "", "const T *"),
    ),
    "function template<> int a::parse<int>(int)": ("a", PlainDeclaration("parse< int >", (), ("int",), "", "int")),
}


@pytest.fixture
def ids(tmp_path):
    (tmp_path / "conf.py").touch()
    app = SphinxTestApp("dummy", tmp_path)
    app.cleanup()
    return ComposedIds(app.config)


def test_each_is_the_one_that_sphinx_gives(docs, ids):
    docs.settings["nitpicky"] = False
    page = docs.show("\n\n".join(".. cpp:{}:: {}".format(*text.split(" ", 1)) for text in CASES))
    assert [ids.of(*case).id for case in CASES.values()] == page.body().xpath(".//dt/@id")


@pytest.mark.parametrize("declaration", [PlainDeclaration("a b"), PlainDeclaration("f", None, ("API int x y",))])
def test_what_sphinx_cannot_parse_has_none(ids, declaration):
    assert ids.of("", declaration) is None


def test_under_a_domain_that_breathe_does_not_know_members_have_bare_names_too(docs):
    docs.settings |= {"breathe_projects": {"geo": str(SHAPES / "xml")}, "breathe_domain_by_extension": {"hpp": "C"}}
    page = docs.show(".. doxygenstruct:: Point\n   :project: geo\n   :members:\n\n:cpp:member:`x`")
    assert {"_CPPv41x", "_CPPv4N3geo5Point1xE"} <= set(page.body().xpath(".//@id"))
    assert "x" in page.links()
