"""Nothing in an artifact becomes markup, or reaches outside its folder."""

import re
from xml.sax.saxutils import escape

import pytest

from regenerate import FIXTURES
from support import SHAPES, files_in

NASTY = '<script>x</script>"&{\\input x}*`$%'


@pytest.fixture
def xml(docs):
    return docs.copy(SHAPES / "xml")


def replace_everywhere(folder, old, new):
    for path in folder.glob("*.xml"):
        path.write_text(path.read_text().replace(old, new))


def test_names_and_comments(docs, xml):
    replace_everywhere(xml, "A round figure.", escape(NASTY))
    replace_everywhere(xml, "geo::Named", escape(NASTY))
    replace_everywhere(xml, ">centre<", f">{escape(NASTY)}<")
    docs.use(xml, api="api")
    result = docs.show(".. toctree::\n\n   api/index")
    for name in ("api/classgeo_1_1Circle", "api/structgeo_1_1Named", "api/annotated", "api/hierarchy"):
        assert result.body(name).xpath(".//script") == []
        assert NASTY in result.text(name)
    assert [
        name for name, data in files_in(result.out).items() if b"<script>x" in data and name.endswith(".html")
    ] == []
    assert "{\\input x}" not in docs.show(".. toctree::\n\n   api/index", "latex").file("test.tex")


@pytest.mark.parametrize("url", ["javascript:alert(1)", " JaVa&#9;Script:alert(1)", "data:text/html,x", "vbscript:x"])
def test_only_safe_schemes_are_links(docs, xml, url):
    replace_everywhere(xml, "A position", f'<ulink url="{url}">A position</ulink>')
    docs.write("own.dot", f'digraph {{ a [URL="{url}"]; b [label=<<table><tr><td href="{url}">x</td></tr></table>>] }}')
    svg = (SHAPES / "html/classgeo_1_1Circle__inherit__graph.svg").read_text()
    docs.write("doxygen.svg", svg.replace("classgeo_1_1Shape.html", url))
    page = (
        ".. doxygenstruct:: Point\n\n.. doxygengraph::\n   :file: own.dot\n\n.. doxygengraph::\n   :file: doxygen.svg"
    )
    result = docs.use(xml).show(page)
    assert "A position in the plane." in result.text()
    assert result.links() == {}


def test_scripts_and_handlers_in_graph_files_never_arrive(docs):
    svg = (SHAPES / "html/classgeo_1_1Circle__inherit__graph.svg").read_text()
    docs.write(
        "a.svg",
        svg.replace('class="node"', 'class="node" onclick="evil()"').replace("</svg>", "<script>evil()</script></svg>"),
    )
    docs.write("b.dot", r'digraph { a [fontname="x\" onclick=\"evil()", target="evil", id="evil"] }')
    docs.page("index", ".. doxygengraph::\n   :file: a.svg\n\n.. doxygengraph::\n   :file: b.dot")
    result = docs.build()
    assert "geo::Circle inherits geo::Shape" in result.sentences()
    assert [value for value in result.body().xpath(".//@*") if "evil" in value and "font" not in value.attrname] == []
    assert result.body().xpath(".//script") == []


def test_entities_are_never_loaded(docs, xml):
    (docs.root / "secret.txt").write_text("SECRET")
    file = xml / "structgeo_1_1Point.xml"
    doctype = f'<!DOCTYPE doxygen [<!ENTITY s SYSTEM "{docs.root}/secret.txt">]>\n<doxygen '
    file.write_text(file.read_text().replace("<doxygen ", doctype).replace("A position", "&s;"))
    assert "declares entities" in docs.use(xml).warning(".. doxygenstruct:: Point")


def test_an_id_cannot_read_or_write_outside(docs, xml):
    (xml / "structgeo_1_1Point.xml").rename(docs.root / "outside.xml")
    replace_everywhere(xml, "structgeo_1_1Point", "../outside")
    replace_everywhere(xml, 'compounddef id="classgeo_1_1Canvas', 'compounddef id="../../escaped')
    docs.use(xml, api="api").page("index", ".. toctree::\n\n   api/index")
    result = docs.build()
    assert any("leads outside" in warning for warning in result.warnings)
    assert not any(
        b"Distance upwards" in data
        for name, data in files_in(result.out).items()
        if "_source" not in name and name.endswith(".html")
    )
    assert list(docs.root.rglob("escaped*")) == []


@pytest.mark.parametrize("attribute", ['image="{}"', 'label=<<table><tr><td><img src="{}"/></td></tr></table>>'])
def test_a_graph_shows_only_pictures_from_its_own_folder(docs, attribute):
    picture = FIXTURES / "prose/xml/wheel.png"
    (docs.source / "wheel.png").write_bytes(picture.read_bytes())
    docs.write("a.dot", f"digraph {{ a [{attribute.format('wheel.png')}] }}")
    page = ".. doxygengraph::\n   :file: a.dot"
    assert re.match("data:image/png;base64,.", docs.show(page).body().xpath("//image/@href")[0])
    docs.write("a.dot", f"digraph {{ a [{attribute.format(picture)}] }}")
    assert "leads outside" in docs.warning(page)
