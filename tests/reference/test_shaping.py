"""What the owner of a reference can change: its templates, its parts, its place in the toctree and its addresses."""

import re
import shutil
from urllib.parse import unquote

import pytest
from lxml import etree, html

from link_check import faults
from sphinxcontrib.doxygen.model.kinds import Kind
from sphinxcontrib.doxygen.project.symbols import Symbol
from sphinxcontrib.doxygen.reference.plan.page_names import readable_names
from support import SHAPES, spaced

ROOT = ".. toctree::\n\n   api/index"
XML = SHAPES / "xml"
FEW = {"include": ["geo::Point", "geo::Shape"], "exclude": ["kind:group", "kind:page", "kind:dir", "kind:file"]}
SHAPE, POINT = "api/classgeo_1_1Shape", "api/structgeo_1_1Point"


@pytest.fixture
def plain(docs):
    docs.settings |= {"templates_path": ["_templates"], "doxygen_default_options": {"graphs": ""}}
    return docs


def template(docs, name, text):
    docs.write(f"_templates/doxygen/{name}.rst", text)


def test_parts_come_in_the_order_given_and_need_no_generated_reference(plain):
    result = plain.use(XML).show(
        """
        Before.

        .. doxygenreference:: geo::Circle
           :parts: members, description

        .. doxygenreference:: geo::Point
           :parts: summary

        Between.

        .. doxygenreference:: geo::Point
           :parts: members

        .. note::

           .. doxygenreference:: geo::Bits

        After :cpp:member:`geo::Circle::centre`.
        """
    )
    text = result.text()
    order = ["Before.", "Where to drag.", "Description", "A round figure.", "Distance upwards.", "Between.", "After"]
    assert sorted(order, key=text.index) == order
    assert text.count("Distance upwards.") == 1
    assert "#include" not in text[: text.index("Between.")]
    assert result.body().xpath(".//*[contains(@class, 'note')]//p[@class='rubric']")
    assert result.body().xpath(".//*[contains(@class, 'note')]//section") == []
    assert result.links()["geo::Circle::centre"].startswith("#classgeo_1_1Circle_1a")
    assert faults(result.out) == []


def test_a_wrong_part_or_no_name_is_refused(shapes):
    shapes.page("index", ".. doxygenreference::\n\n.. doxygenreference:: geo::Point\n   :parts: member")
    warnings = " ".join(shapes.build().warnings)
    assert "needs a name" in warnings
    assert "unknown value 'member'" in warnings


def test_templates_shape_their_kind_and_an_edit_reads_only_those_pages(plain):
    plain.use(XML, api="api", **FEW)
    template(
        plain,
        "class",
        '{% extends "!doxygen/class.rst" %}{% block body %}{% include "note.txt" %}\n{{ super() }}{% endblock %}',
    )
    template(plain, "namespace", "No title in {{ project }}.\n\n.. doxygenreference::\n   :parts: summary\n")
    template(plain, "root", "Welcome\n=======\n\nOnly words.\n")
    plain.write("_templates/note.txt", "{{ name }} is a {{ kind }}.\n")
    result = plain.show(ROOT)
    assert "Point is a struct. struct Point" in result.text(POINT)
    assert result.text("api/namespacegeo").startswith("geo API reference / Namespaces No title in p. Classes")
    assert result.text("api/index") == "Welcome Only words."
    assert result.body(POINT).xpath(".//section/@id")[0] == "structgeo_1_1Point"
    assert faults(result.out) == []

    # As in a fresh checkout, every file is new.
    shutil.rmtree(plain.source / "api")
    template(plain, "root", "Welcome\n=======\n\nOnly words.\n")
    plain.write("_templates/note.txt", "{{ name }} is one {{ kind }}.\n")
    result = plain.build()
    assert result.read == {POINT, SHAPE, "api/structgeo_1_1Shape_1_1Bounds"}
    assert "Point is one struct." in result.text(POINT)

    template(plain, "struct", "Mine\n====\n")
    assert plain.build().text(POINT) == "Mine"
    plain.use(XML, api="api", **FEW | {"include": "geo::Shape"})
    assert not (plain.build().out / f"{POINT}.html").exists()


@pytest.mark.parametrize(
    ("fault", "message"),
    [
        ("{% if %}", "Expected an expression"),
        ("{{ nmae }}", "'nmae' is undefined"),
        ("{% include 'gone.rst' %}", "there is no template gone.rst"),
        (".. nonsense::", "Unknown directive"),
    ],
)
def test_a_broken_template_is_named_with_its_line(plain, fault, message):
    plain.use(XML, api="api", **FEW | {"include": "geo::Point"}).page("index", ROOT)
    template(plain, "class", f"{{# Two\nlines. #}}\n{{{{ name | underline }}}}\n\n{fault}\n\n.. doxygenreference::\n")
    result = plain.build()
    assert re.search(rf"class\.rst:5: .*{message}", result.warnings[0])
    assert "Distance upwards." in result.text(POINT)
    if "{" in fault:
        assert plain.build().warnings == result.warnings == result.warnings[:1]


@pytest.mark.slow_doxygen
def test_a_name_in_a_template_stays_text(plain):
    titles = {"a": "1. *Stars and |bars| [1]_ to_", "b": ".. raw:: html", "c": "see: this::", "d": "- it's"}
    pages = "".join(f"/** \\page {name} {title}\n Text. */\n" for name, title in titles.items())
    header = "/** One. */ struct Impl_ {};\ntemplate <class T> struct Box {};\n"
    header += "/** Two. */ template <class T> struct Box<T *> {};"
    library = plain.doxygen({"a.h": pages + header}, "EXTRACT_ALL = YES\nCASE_SENSE_NAMES = YES\nMARKDOWN_SUPPORT = NO")
    text = "{{ name }}\n{{ '=' * name | length }}===\n\n{{ fullname | escape }}\n\n``{{ name }}``\n\n"
    template(plain, "page", text + ".. code-block:: text\n\n   {{ name }}\n\n.. doxygenreference:: {{ fullname }}\n")
    template(plain, "class", text + ":doxygen:`{{ fullname }}`\n\n.. doxygenstruct:: {{ fullname }}\n")
    result = plain.use(library, api="api").show(ROOT)
    for name in titles:
        title = "".join(etree.parse(library / f"xml/{name}.xml").find(".//title").itertext())
        assert result.text(f"api/{name}") == f"{title} API reference / Pages {title} {title} {title} Text."
    for name, page in (("Impl_", "structImpl__"), ("Box<T *>", "structBox_3_01T_01_5_01_4")):
        assert f"Classes {name} {name} {name} " in result.text(f"api/{page}")


@pytest.mark.parametrize("jobs", [1, 2])
def test_a_page_in_the_authors_toctree_leaves_ours_and_comes_back(plain, jobs):
    def lines(result):
        return [spaced(link) for link in result.document("api/index").xpath("//div[@class='sidebar-tree']//a")]

    plain.use(XML, api="api", **FEW).settings["html_theme"] = "furo"
    plain.page("index", f"{ROOT}\n   own")
    plain.page("own", f".. toctree::\n\n   {POINT}")
    result = plain.build(jobs=jobs)
    assert (result.warnings, "multiple toctrees" in result.log) == ([], False)
    assert [line for line in lines(result) if "Point" in line] == lines(result)[-1:] == ["geo::Point"]
    assert "Public Members" in result.links("own")
    assert plain.build().read == set()
    book = plain.build("latex").file("test.tex")
    assert book.index("chapter{Own}") < book.index("Distance upwards.")
    plain.page("own", "Nothing.")
    result = plain.build()
    assert result.warnings == []
    assert lines(result).index("Point") < lines(result).index("Own")


def test_a_template_may_list_a_page_in_its_own_toctree(plain):
    template(plain, "root", f"Top\n===\n\n.. toctree::\n\n   /{POINT}\n\n.. doxygenreference::\n")
    result = plain.use(XML, api="api", **FEW).show(ROOT)
    assert "multiple toctrees" not in result.log
    assert result.document("api/index").xpath("//link[@rel='next']/@title") == ["geo::Point"]


@pytest.mark.browser
def test_an_address_of_doxygens_leads_to_the_same_member(plain, open_page):
    (member,) = etree.parse(SHAPES / "shapes.tag").xpath("//compound[name='geo::Point']/member[name='y']")
    out = plain.use(XML, api="api", page_names="readable", **FEW).show(ROOT).out
    page = open_page(f"{out.as_uri()}/api/{member.findtext('anchorfile')}#{member.findtext('anchor')}")
    page.wait_for_url("**/api/geo/Point.html#*")
    assert "Distance upwards." in page.locator("tr:has(:target)").inner_text()


def test_readable_addresses_and_the_redirects_from_doxygens(plain):
    def pages(result):
        return {path.relative_to(result.out).as_posix() for path in result.out.glob("api/**/*.html")}

    before = pages(plain.use(XML, api="api").show(ROOT))
    result = plain.use(XML, api="api", page_names="readable").show(f"{ROOT}\n\n:doc:`{POINT}`")
    new = ["geo", "geo/Shape/Bounds", "topics/scaling", "files/detail/point.hpp", "files/shapes.hpp_source", "todo"]
    assert before | {f"api/{name}.html" for name in new} <= pages(result)
    assert result.document(SHAPE).xpath("//link[@rel='canonical']/@href") == ["geo/Shape.html"]
    assert result.links()["geo::Point"] == "api/geo/Point.html"
    assert faults(result.out) == []
    assert pages(plain.use(XML, api="api").show(ROOT)) == before
    assert not (plain.source / "api/geo").exists()


def test_readable_names_are_distinct_in_any_case_and_move_no_other():
    def named(*names):
        symbols = [Symbol(name, Kind.PAGE if name == "page" else Kind.CLASS, name, "", name) for name in names]
        return readable_names(symbols, ["files"])

    odd = ["ui::event", "ui::event::Key", "Box<T *>", "Box<T &>", "files", "ui::index", "aux", "..", "Page", "page"]
    usual = {"ui::Event": "ui/Event", "ui::Event::Key": "ui/Event/Key", "Box<bool, 2>": "Box-bool-2"}
    names = named(*odd, *usual)
    assert named(*usual) == usual == {name: names[name] for name in usual}
    assert named("Box<T *>")["Box<T *>"] == names["Box<T *>"]
    assert len({name.casefold() for name in names.values()}) == len(names)
    assert [name for name in odd if not re.search(r"-[0-9a-f]{8}\b", names[name])] == ["Page"]


@pytest.mark.doxygen
def test_doxygen_links_to_the_site_through_its_tag_file(plain):
    keys = {"api": "api", "page_names": "readable", "exclude": ["geo::detail::*", "kind:dir"]}
    result = plain.use(XML, tag_file="geo.tag", **keys).show(f"{ROOT}\n\n.. doxygenstruct:: geo::Point", "dirhtml")
    assert "Pool" not in result.file("geo.tag")
    names = [
        "geo::Shape",
        "geo::Circle::centre",
        "geo::Point",
        "geo::length()",
        "SHAPES_VERSION",
        "scaling",
        "shapes.hpp",
    ]
    comment = "".join(f'/// \\ref {name} "[{name}]"\n' for name in names)
    tags = f"TAGFILES = {result.out}/geo.tag=https://example.org\nGENERATE_HTML = YES\nHAVE_DOT = NO"
    output = plain.doxygen({"a.h": f"{comment}struct user : geo::Circle {{}};"}, tags)
    links = html.parse(output / "html/structuser.html").xpath("//a[starts-with(@href, 'https://example.org/')]")
    assert {f"[{name}]" for name in names} | {"geo::Circle"} <= set(map(spaced, links))
    for link in links:
        page, _, anchor = unquote(link.get("href")).removeprefix("https://example.org/").partition("#")
        assert not anchor or result.document(page.removesuffix(".html")).xpath(f"//*[@id='{anchor}']")
        assert (result.out / page).is_file()
    assert not (plain.use(XML, **keys).build("dirhtml").out / "geo.tag").exists()


def test_a_site_of_markdown_alone_has_a_reference_and_still_reads_no_rst(docs):
    docs.use(XML, api="api", **FEW).settings["extensions"].append("myst_parser")
    docs.settings["source_suffix"] = {".md": "markdown"}
    docs.write("index.md", "# Top\n\n```{toctree}\napi/index\n```\n\n```{doxygenreference} geo::Point\n```\n\nAfter.\n")
    docs.write("notes.rst", "Not a page.")
    result = docs.build()
    assert (result.warnings, "notes" in result.read) == ([], False)
    assert "Distance upwards." in result.text(POINT)
    assert re.search(r"Distance upwards\..*After\.", result.text())
    assert docs.build().read == set()
