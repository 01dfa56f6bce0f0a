"""The generated reference."""

import os
import re
import shutil
import subprocess

import pytest
from lxml import etree

from link_check import faults
from regenerate import FIXTURES, run_doxygen
from support import SHAPES, edit, files_in, spaced

ROOT = ".. toctree::\n\n   api/index"
CIRCLE, SHAPE = "api/classgeo_1_1Circle", "api/classgeo_1_1Shape"


def pages(result):
    return {path.stem for path in (result.out / "api").glob("*.html")}


def headings(result, name):
    return [spaced(heading) for heading in result.body(name).xpath(".//h2")]


def sidebar(result, name):
    return [spaced(link) for link in result.document(name).xpath("//div[@class='sidebar-tree']//a")]


@pytest.mark.parametrize(
    "source", ["shapes/xml", "shapes/html", "shapes/shapes.tag", "modern", "plainc", "polyglot", "prose"]
)
def test_a_whole_site_has_no_warning_and_no_dead_link(docs, source):
    # Furo repeats the id of a table, which Sphinx gives to each that has a caption.
    docs.settings["html_theme"] = "alabaster" if source == "prose" else "furo"
    result = docs.use(FIXTURES / source, api="api").show(ROOT)
    assert len(pages(result)) > 5
    assert faults(result.out) == []
    assert docs.build().read == set()


@pytest.mark.parametrize("builder", ["latex", "text", "man", "epub"])
def test_books_hold_every_page(docs, builder):
    docs.settings |= {"doxygen_sidebar_limit": 0, "copyright": "None"}
    written = b"".join(files_in(docs.use(SHAPES, api="api").show(ROOT, builder).out).values())
    assert [
        text for text in (b"Spare memory", b"The upper right corner", b"Enlarges a figure") if text not in written
    ] == []


@pytest.mark.parametrize("source", ["xml", "html"])
def test_a_class_page(docs, source):
    result = docs.use(SHAPES / source, api="api").show(ROOT)
    assert result.text(CIRCLE).startswith(
        "geo::Circle API reference / Namespaces / geo class Circle final : public geo::Shape"
    )
    assert "#include <shapes.hpp> A round figure." in result.text(CIRCLE)
    assert headings(result, CIRCLE) == ["Public Functions", "Public Members", "Inherited Members"]
    assert "geo::Circle uses geo::Point (centre, handle)" in result.sentences(CIRCLE)
    assert result.text(CIRCLE).count("Where to drag.") == 1
    assert "Defined in shapes.hpp" in result.text(CIRCLE)
    assert headings(result, SHAPE)[-2:] == ["Free Functions", "Member Details"]


def test_the_pages_and_anchors_of_doxygens_site_still_work(docs):
    result = docs.use(SHAPES, api="api").show(ROOT)
    tags = etree.parse(SHAPES / "shapes.tag")
    old = {(member.findtext("anchorfile"), member.findtext("anchor")) for member in tags.iter("member")}
    old |= {(value.get("file"), value.get("anchor")) for value in tags.iter("enumvalue")}
    old |= {("classgeo_1_1Shape.html", name) for name in ("details", "pub-methods", "pro-attribs", "nested-classes")}
    old |= {("shapes_8hpp_source.html", "l00044"), ("namespacegeo.html", "func-members")}
    assert len(old) > 40
    assert [
        (page, anchor) for page, anchor in old if not result.body(f"api/{page[:-5]}").xpath(f"//*[@id='{anchor}']")
    ] == []
    assert {name.text.removesuffix(".html") for name in tags.iter("filename")} - pages(result) <= {"namespacestd"}
    assert {"annotated", "files", "namespaces", "topics", "hierarchy", "pages", "todo", "deprecated"} <= pages(result)


def test_a_listing_links_to_symbols_and_a_class_to_its_line(docs):
    result = docs.use(SHAPES, api="api").show(ROOT)
    assert result.links(SHAPE)["line 44"] == "shapes_8hpp_source.html#l00044"
    assert result.links("api/shapes_8hpp_source")["Circle"].startswith("classgeo_1_1Circle.html#")


@pytest.mark.doxygen
def test_a_long_listing_reaches_latex_in_parts_that_keep_their_numbers(docs):
    docs.doxygen({"a.h": "// A line.\n\n" * 500 + "int last;"}, "EXTRACT_ALL = YES\nXML_PROGRAMLISTING = YES")
    book = docs.use(docs.root / "library", api="api").show(ROOT, "latex").file("test.tex")
    assert re.findall(r"firstnumber=(\d+)", book) == ["1", "401", "801"]
    assert book.count("A line.") == 500


@pytest.mark.doxygen
def test_a_link_to_an_absent_page_of_doxygens_site_is_text_in_rows_too(docs):
    docs.doxygen({"a.h": '/** \\brief See <a href="extra/more.html">more</a>.\n\nDetails. */\nvoid f();'})
    result = docs.use(docs.root / "library", api="api").show(ROOT)
    assert result.text("api/a_8h").count("See more.") == 2
    assert faults(result.out) == []


def test_trees_fold(docs):
    (tree,) = docs.use(SHAPES, api="api").show(ROOT).body("api/annotated").xpath(".//section/ul")
    assert [summary.get("aria-label") for summary in tree.iter("summary")] == ["geo", "detail", "Shape"]
    assert all(fold.get("open") for fold in tree.iter("details"))


def test_the_main_page_opens_the_reference(docs):
    result = docs.use(FIXTURES / "prose", api="api", title="The mill").show(ROOT)
    assert result.text("api/index").startswith("The mill Start with the Miller's guide.")
    assert {"guide", "daily_8cpp-example", "citelist"} <= pages(result)
    assert "guide_8dox" not in pages(result)


def test_a_c_library_reads_as_one(docs):
    result = docs.use(FIXTURES / "plainc", api="api").show(ROOT)
    assert list(result.links("api/index"))[:3] == ["Topics", "Headers", "Data structures"]
    assert headings(result, "api/group__queues") == ["Structures", "Macros", "Enums", "Functions", "Details"]
    assert headings(result, "api/structqueue") == ["Fields", "Functions"]


def test_a_directive_takes_the_home_from_the_generated_page(docs):
    result = docs.use(SHAPES, api="api").show(f"{ROOT}\n\n.. doxygenstruct:: Point")
    assert result.links(CIRCLE)["Point"] == "../index.html#structgeo_1_1Point"
    assert "Distance upwards." in result.text("api/structgeo_1_1Point")


@pytest.mark.parametrize(
    ("keys", "present", "absent"),
    [
        ({"exclude": "*::detail::*"}, {"namespacegeo"}, {"namespacegeo_1_1detail", "structgeo_1_1detail_1_1Pool"}),
        ({"exclude": ["detail/*"]}, {"shapes_8hpp"}, {"point_8hpp", "structgeo_1_1Point"}),
        (
            {"exclude": ["kind:file", "kind:group"]},
            {"namespacegeo"},
            {"shapes_8hpp", "files", "group__scaling", "topics"},
        ),
        ({"include": ["geo::Shape"]}, {"namespacegeo", "structgeo_1_1Shape_1_1Bounds"}, {"classgeo_1_1Circle"}),
        ({"include": ["kind:class"]}, {"classgeo_1_1Circle"}, {"structgeo_1_1Point", "namespacegeo", "files"}),
    ],
)
def test_patterns(docs, keys, present, absent):
    result = docs.use(SHAPES, api="api", **keys).show(ROOT)
    assert (present - pages(result), absent & pages(result)) == (set(), set())
    assert faults(result.out) == []


def test_a_member_whose_page_is_excluded_moves_to_its_namespace(docs):
    result = docs.use(SHAPES, api="api", exclude=["kind:group", "geo::pi"]).show(f"{ROOT}\n\n:cpp:func:`geo::length`")
    assert result.links()["geo::length()"].startswith("api/namespacegeo.html#")
    assert "Handle curves." in result.text("api/namespacegeo")
    assert "3.14159" not in result.text("api/namespacegeo")


def test_files_are_written_when_they_change_and_pruned_with_their_pages(docs):
    xml = docs.copy(SHAPES / "xml")
    docs.use(xml, api="api").show(ROOT)
    stubs = list((docs.source / "api").glob("*.rst"))
    for stub in stubs:
        os.utime(stub, (1e9, 1e9))
    (xml / "index.xml").write_text(
        re.sub(r'(?s)<compound refid="uniongeo_1_1Bits".*?</compound>', "", (xml / "index.xml").read_text())
    )
    for name in ("namespacegeo.xml", "shapes_8hpp.xml"):
        edit(xml / name, '<innerclass refid="uniongeo_1_1Bits" prot="public">geo::Bits</innerclass>', "")
    result = docs.build()
    assert result.warnings == []
    assert {stub.stat().st_mtime for stub in stubs if stub.exists()} == {1e9}
    assert list(docs.root.rglob("uniongeo_1_1Bits.[rhd]*")) == []
    assert faults(result.out) == []


@pytest.mark.skipif(not shutil.which("git"), reason="needs git")
def test_files_that_are_not_ours_stay_and_git_sees_only_those(docs):
    docs.write("api/notes/my notes.txt", "Mine.")
    docs.use(SHAPES, api="api").show(ROOT)
    stub = docs.source / "api/structgeo_1_1Point.rst"
    stub.write_text(stub.read_text() + "\nMy own words.\n")
    (warning,) = docs.build().warnings
    assert "we did not write structgeo_1_1Point.rst" in warning
    docs.use(SHAPES, api="api", exclude="geo::Point").build()
    assert "My own words." in stub.read_text()
    subprocess.run(["git", "init", "-q"], cwd=docs.source, check=True)
    seen = subprocess.run(
        ["git", "ls-files", "-o", "--exclude-standard", "api"], cwd=docs.source, capture_output=True, text=True
    )
    assert seen.stdout.splitlines() == ["api/notes/my notes.txt", "api/structgeo_1_1Point.rst"]


def test_a_large_reference_leaves_only_its_top_and_the_neighbours_in_the_sidebar(docs):
    docs.use(SHAPES, api="api").settings["html_theme"] = "furo"
    small = docs.show(ROOT)
    assert {"Classes", "Circle", "Bounds", "detail::Pool"} <= set(sidebar(small, "api/topics"))
    assert "Source of shapes.hpp" not in sidebar(small, CIRCLE)
    docs.settings["doxygen_sidebar_limit"] = 10
    large = docs.build()
    whole = "API reference, Topics, 1, Namespaces, 1, Classes, {}, Class hierarchy, Files, 3, Pages, 2, A to Z"

    def lines(name):
        return re.sub(r"\N{HORIZONTAL ELLIPSIS} (\d+) more", r"\1", ", ".join(sidebar(large, name)))

    assert lines("api/index") == whole.format(10)
    classes = "Bits, Broken, Canvas, Circle, detail::Pool, Named, Point, Polygon, Shape, Triangle"
    assert lines(CIRCLE) == whole.format(classes)
    assert lines("api/structgeo_1_1Shape_1_1Bounds") == whole.format("Shape, Bounds, 9")
    rest = large.document("api/structgeo_1_1Shape_1_1Bounds").xpath("//a[contains(., '9 more')]/@href")
    assert rest == ["annotated.html"]
    assert large.document(CIRCLE).xpath("//link[@rel='next']/@title") == ["geo::detail::Pool"]


@pytest.mark.parametrize("limit", [150, 10])
def test_a_page_keeps_its_own_contents_and_its_number(docs, limit):
    docs.use(SHAPES, api="api").settings |= {"html_theme": "furo", "doxygen_sidebar_limit": limit}
    result = docs.show(".. toctree::\n   :numbered: 2\n\n   api/index")
    contents = result.document("api/classgeo_1_1Shape").find_class("toc-tree")[0]
    assert {"Public Functions", "move()"} <= set(map(spaced, contents.iter("a")))
    assert "1.3. Classes" in sidebar(result, CIRCLE)
    assert "move()" not in result.links()


@pytest.mark.doxygen
@pytest.mark.parametrize("settings", ["CREATE_SUBDIRS = YES", "SHORT_NAMES = YES", "INLINE_INHERITED_MEMB = YES"])
def test_other_layouts_of_doxygens_output(docs, settings):
    output = run_doxygen(SHAPES, docs.root / "doxygen", f"XML_PROGRAMLISTING = YES\n{settings}")
    result = docs.use(output, api="api").show(f"{ROOT}\n\n:cpp:func:`geo::Circle::touch`")
    assert faults(result.out) == []
    assert "Marks cached values" in result.text(result.links()["geo::Circle::touch()"].partition(".html")[0])
