"""Every element of a description, in every builder."""

import re
import zipfile

import pytest
from lxml import etree

from regenerate import FIXTURES, run_doxygen
from sphinxcontrib.doxygen.readers.xml.prose import HANDLERS, character
from support import spaced

PROSE = FIXTURES / "prose"
EVERYTHING = ".. doxygenpage:: guide\n\n.. doxygenpage:: citelist\n\n.. doxygenpage:: todo\n\n.. doxygenfile:: mill.hpp"


@pytest.fixture
def prose(docs):
    return docs.use(PROSE)


def test_a_page(prose):
    result = prose.show(EVERYTHING)
    body = result.body()

    def texts(path):
        return [spaced(element) for element in body.xpath(path)]

    assert texts(".//h2 | .//h3 | .//h4 | .//h5 | .//h6")[:6] == [
        "Miller's guide",
        "Grinding",
        "Steps",
        "Fine points",
        "Finest points",
        "Data",
    ]
    assert texts("//sub | //sup | //*[@class='doxygen-strike']") == ["struck", "gone", "2", "2"]
    assert "©" in result.text()
    assert texts("//ol[@class='loweralpha simple'][@start='3']") == ["Third step."]
    assert texts("//details/summary") == ["More on flour"]
    assert texts("//pre/strong") == ["this"]
    assert texts("//caption") == ["Yield by grain"]
    assert texts("//td[@class='text-right']") == ["east"]
    assert texts("//span[@class='web']") == ["Web only"]
    assert "Print only" not in result.text()
    assert texts("//figure[.//img]/figcaption") == ["The wheel"]
    assert 'Miller->Mill [label="start"];' in result.text()
    assert "millstone" in result.file("genindex.html")
    links = result.links()
    assert links["[1]"] == "#citelist_1CITEREF_evans1795"
    assert links["other mills"] == "https://example.org/mills?a=1&b=2"
    assert links["Steps"] == "#guide_1steps"
    assert links["Todo"] == "#todo"
    assert body.xpath("//pre//a/@href") == [links["grind()"]]


def test_fields_and_notes(prose):
    body = prose.show(".. doxygenfunction:: grind").body()
    fields = {
        spaced(name).rstrip(":"): spaced(name.getnext())
        for name in body.xpath("//dl[contains(@class, 'field-list')]/dt")
    }
    assert list(fields)[:4] == ["Parameters", "Returns", "Return values", "Precondition"]
    assert fields["Parameters"] == "sack \N{EN DASH} [in,out] Which sack."
    titles = [spaced(title) for title in body.xpath("//p[@class='admonition-title']")]
    assert titles == ["Note", "Warning", "Attention", "Remark", "See also", "Todo", "Bug", "Deprecated"]
    assert "Upkeep Oil the shaft." in spaced(body).replace("UpkeepOil", "Upkeep Oil")
    assert "Said inside the body." in spaced(body)


@pytest.mark.parametrize("markdown", [False, True])
def test_every_form_of_embedded_rst(prose, markdown):
    if markdown:
        prose.settings["extensions"].append("myst_parser")
        prose.write("index.md", "# Mill\n\n```{doxygenfile} mill.hpp\n```\n")
    else:
        prose.page("index", ".. doxygenfile:: mill.hpp")
    result = prose.build()
    assert result.warnings == []
    body = result.body()
    assert [spaced(tip) for tip in body.find_class("tip")] == ["Tip Shake gently, then call grind()."]
    assert body.find_class("tip")[0].xpath(".//a/@href")[0].startswith("#mill_8hpp_1")
    assert {"gently", "tied", "fresh"} <= {strong.text for strong in body.iter("strong")}
    assert [spaced(item) for item in body.xpath("//li[p/em='scale']")] == ["first scale"]
    assert "embed:rst" not in result.text()


@pytest.mark.parametrize(
    ("builder", "file", "present", "absent"),
    [
        (
            "text",
            "index.txt",
            ["| Grain", "hopper points to stone (feeds)", "int grind(int sack)", "Flour is dusty."],
            ["Web only"],
        ),
        ("man", "test.1", ["Yield by grain", "Manual only", "river points to wheel"], ["Web only"]),
        (
            "latex",
            "test.tex",
            [r"\textbf{Print only}", "The printed wheel", r"\index{grind", r"\begin{eqnarray*}"],
            ["The wheel"],
        ),
        ("singlehtml", "index.html", ["Web only", 'href="#guide_1steps"'], ["Print only"]),
    ],
)
def test_other_builders(prose, builder, file, present, absent):
    text = prose.show(EVERYTHING, builder).file(file)
    assert [item for item in present if item not in text] == []
    assert [item for item in absent if item in text] == []


def test_epub_is_well_formed_and_holds_its_pictures(prose):
    prose.settings |= {"copyright": "None"}
    with zipfile.ZipFile(prose.show(EVERYTHING, "epub").out / "Test.epub") as book:
        page = etree.fromstring(book.read("index.xhtml"))
        sources = [image.get("src") for image in page.iter("{*}img")]
        assert len(sources) == 3
        assert set(sources) <= set(book.namelist())


def test_an_unknown_element_keeps_its_text_and_warns_once(docs):
    xml = docs.copy(PROSE / "xml")
    file = xml / "mill_8hpp.xml"
    file.write_text(re.sub("(the flour)", r"<sparkle>\1</sparkle>", file.read_text()))
    docs.use(xml).page("index", ".. doxygenfunction:: weigh\n\n.. doxygenfunction:: pack")
    result = docs.build()
    (warning,) = result.warnings
    assert "mill_8hpp.xml: unknown element <sparkle>" in warning
    assert "Weighs the flour." in result.text()


@pytest.mark.doxygen
def test_every_element_of_the_schema_has_a_handler(tmp_path):
    schema = etree.parse(run_doxygen(PROSE, tmp_path) / "xml" / "compound.xsd")
    namespaces = {"x": "http://www.w3.org/2001/XMLSchema"}
    in_prose = set(schema.xpath("//x:group[contains(@name, 'CmdGroup')]//x:element/@name", namespaces=namespaces))
    assert len(in_prose) > 250
    assert {name for name in in_prose if name not in HANDLERS and character(name) is None} == set()

    readers = "".join(
        path.read_text() for path in (FIXTURES.parents[1] / "sphinxcontrib/doxygen/readers/xml").glob("*.py")
    )
    others = set(schema.xpath("//x:element/@name", namespaces=namespaces)) - in_prose - set(HANDLERS)
    unnamed = {name for name in others if not re.search(rf'["/]{name}["/\[]', readers) and not name.startswith("inner")}
    # Each is read by its position in a parent that has a handler.
    by_position = {"listitem", "entry", "highlight", "edgelabel", "tocitem", "parameteritem", "parametertype"}
    # Each repeats what other elements say, and is derived from those.
    derived = {
        *("derivedcompoundref", "includedby", "referencedby", "reimplementedby", "listofallmembers", "scope"),
        *("inheritancegraph", "incdepgraph", "invincdepgraph", "tocsect", "docs", "reference", "codepart"),
    }
    assert unnamed - by_position - derived == set()


@pytest.mark.doxygen
def test_emoji_and_ragged_tables_in_every_builder(docs):
    comment = """\
    /** @page odd Odd
     * @emoji smile
     * <table><tr><th rowspan="3">a</th><th>b</th></tr><tr><td colspan="4">c</td></tr></table>
     * <table><tr><th>only a head</th></tr></table>
     * <table><tr><td><table><tr><td><table><tr><td>deep</td></tr></table></td></tr></table></td></tr></table>
     */"""
    docs.doxygen({"odd.dox": comment})
    assert "😄" in docs.show(".. doxygenpage:: odd").text()
    for builder, file in (("text", "index.txt"), ("latex", "test.tex"), ("man", "test.1")):
        text = docs.show(".. doxygenpage:: odd", builder).file(file)
        assert "only a head" in text
        assert "deep" in text


@pytest.mark.doxygen
def test_relative_links_lead_to_our_pages(docs):
    comment = '/** <a href="structB.html">there</a>, <a href="../guide.html">out</a> */'
    docs.doxygen({"a.hpp": comment + "\nstruct A {};\nstruct B {};"})
    assert docs.show(".. doxygenstruct:: A\n\n.. doxygenstruct:: B").links() == {
        "there": "#structB",
        "out": "../guide.html",
    }
