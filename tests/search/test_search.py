"""The index of symbols that a build writes for the search field."""

import json

import pytest

from support import SHAPES, edit, files_in

REFERENCE = ".. toctree::\n\n   api/index"


def suggestions(result):
    """The kind, address and brief of each, by full name."""
    found = {}
    for path in result.out.glob("_static/doxygen-symbols/details-*.js"):
        for name, scope, _, *rest in json.loads(path.read_text("ascii").partition(",")[2].removesuffix(");\n")):
            found.setdefault(scope + name, []).append(tuple(rest))
    return found


def scripts(result, name="index"):
    sources = result.document(name).xpath("//script/@src")
    return {source.partition("?")[0].rpartition("_static/")[2] for source in sources if "doxygen-" in source}


@pytest.mark.parametrize(("form", "builder"), [("xml", "html"), ("html", "dirhtml")])
def test_each_suggestion_leads_to_its_symbol(docs, form, builder):
    result = docs.use(SHAPES / form, api="api").show(REFERENCE, builder)
    found = suggestions(result)
    ((kind, _, brief),) = found["geo::Circle"]
    assert (kind, brief) == ("class", "A round figure.")
    assert [kind for kind, *_ in found["geo::Shape::move"]] == ["function"]
    for _, url, _ in (one for same in found.values() for one in same):
        page, _, anchor = url.partition("#")
        text = result.file(page if builder == "html" else f"{page}index.html")
        assert not anchor or f'id="{anchor}"' in text, url


def test_the_index_follows_an_edit_that_leaves_other_pages_alone(docs):
    xml = docs.copy(SHAPES / "xml")
    docs.use(xml).settings["doxygen_symbol_search"] = True
    docs.pages(circle=".. doxygenclass:: geo::Circle", shape=".. doxygenclass:: geo::Shape")
    assert set(suggestions(docs.build())) == {"geo::Circle", "geo::Shape"}
    edit(xml / "classgeo_1_1Circle.xml", "A round figure.", "Round &amp; &lt;/script&gt;.")
    docs.page("shape", "Nothing.")
    result = docs.build()
    assert {name: same[0][2] for name, same in suggestions(result).items()} == {"geo::Circle": "Round & </script>."}
    clean = docs.build(folder="clean")
    assert files_in(result.out / "_static/doxygen-symbols") == files_in(clean.out / "_static/doxygen-symbols")


def test_scripts_are_loaded_only_where_they_serve(shapes):
    page = ".. doxygenclass:: geo::Circle"
    assert scripts(shapes.show(page)) == set()
    shapes.settings["doxygen_symbol_search"] = True
    assert scripts(shapes.show(page, "singlehtml")) == set()
    result = shapes.show(page)
    assert scripts(result) == {"doxygen-symbols.js", "doxygen-search.js"}
    assert {"doxygen-results.js", "doxygen-symbols/names.js"} < scripts(result, "search")
    shapes.settings["doxygen_symbol_search"] = False
    result = shapes.show(page)
    assert scripts(result) == set()
    assert suggestions(result) == {}
