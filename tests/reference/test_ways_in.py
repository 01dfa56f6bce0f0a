"""What leads a reader to a symbol in the generated reference, and what keeps its pages small."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from link_check import faults
from sphinxcontrib.doxygen.reference.html import general_index
from sphinxcontrib.doxygen.reference.plan import division
from sphinxcontrib.doxygen.reference.plan.letters import by_letter
from support import SHAPES, Docs, spaced

ROOT = ".. toctree::\n\n   api/index"


def names(result, page):
    return [spaced(item) for item in result.body(page).xpath(".//ul[contains(@class, 'doxygen-names')]/li")]


def contents(result, page):
    """By the heading that they stand under."""
    (local,) = result.document(page).find_class("toc-tree")
    return {spaced(item[0]): list(map(spaced, item.xpath("ul/li/a"))) for item in local.xpath("ul/li/ul/li")}


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    docs = Docs(tmp_path_factory.mktemp("site")).use(SHAPES / "xml", api="api", exclude=["geo::pi", "geo::detail::*"])
    docs.settings |= {"html_theme": "furo", "doxygen_default_options": {"graphs": "", "protected-members": False}}
    docs.page("own", ".. doxygenclass:: Circle\n   :summary:")
    return docs.show(f"{ROOT}\n   own")


def test_the_indexes_have_only_what_pages_show(site):
    assert "Bounds geo::Shape" in names(site, "api/index_classes")
    assert names(site, "api/index_macros") == ["SHAPES_SQUARE", "SHAPES_VERSION"]
    everything = " ".join(" ".join(names(site, f"api/index_{kind}")) for kind in ("classes", "variables", "members"))
    assert "centre geo::Circle" in everything
    assert {"pi", "Pool", "touch"} & set(everything.split()) == set()
    assert faults(site.out) == []


def test_a_class_lists_all_its_members(site):
    assert {"centre", "area", "move Shape"} <= set(names(site, "api/classgeo_1_1Circle"))


def test_members_with_only_a_row_are_in_the_contents(site):
    found = contents(site, "api/classgeo_1_1Shape")
    assert {"area()", "move()"} <= set(found["Public Functions"])
    assert found["Member Details"] == []
    assert "Circle::centre" in contents(site, "own")["Circle"]


def test_a_file_lists_what_it_includes_and_what_includes_it(site):
    assert site.links("api/shapes_8hpp")["detail/point.hpp"].startswith("point_8hpp.html")
    assert "Included by canvas.hpp." in site.text("api/shapes_8hpp")


@given(st.lists(st.text("abAB_~1\N{LATIN SMALL LETTER E WITH ACUTE}", max_size=4), max_size=60), st.integers(1, 9))
def test_dividing_by_letter_keeps_every_name_and_the_limit(given_names, limit):
    spans = by_letter(given_names, str, lambda _: 1, limit)
    assert sorted(name for span in spans for name in span.items) == sorted(given_names)
    assert all(0 < len(span.items) <= limit for span in spans)
    assert len({span.slug for span in spans}) == len(spans)


@pytest.mark.slow_doxygen
def test_large_pages_are_divided_and_joined_again(docs, monkeypatch):
    for module in (division, general_index):
        monkeypatch.setattr(module, "LARGEST_PAGE", 10_000)
        monkeypatch.setattr(module, "LARGEST_PART", 8_000)
    monkeypatch.setattr(division, "LARGEST_PART", 150_000)
    monkeypatch.setattr(division, "_SMALLEST_DIVIDED_LISTING", 0)
    values = ", ".join(f"op_{number}" for number in range(310))
    functions = "".join(
        f"/** Does {name}. */ void {name}();\n" for name in (f"{a}_{n}" for a in "fg" for n in range(90))
    )
    structs = "".join(f"struct {letter}{number} {{}};\n" for letter in "AB" for number in range(17))
    header = f"namespace big {{\nenum Op {{ {values} }};\n{functions}{structs}int last;\n}}"
    library = docs.doxygen({"big.h": header}, "EXTRACT_ALL = YES\nXML_PROGRAMLISTING = YES\nCASE_SENSE_NAMES = YES")
    docs.use(library, api="api").settings["doxygen_default_options"] = {"graphs": ""}
    result = docs.show(f"{ROOT}\n\n:cpp:func:`big::g_7` :cpp:enumerator:`big::op_309` :cpp:var:`big::last`")
    assert [href.partition(".html")[0] for href in list(result.links().values())[-3:]] == [
        *("api/namespacebig-function-g", "api/namespacebig-Op-op_2", "api/namespacebig")
    ]
    assert "Does g_7." not in result.text("api/namespacebig")
    assert result.links("api/namespacebig")["G"] == "namespacebig-function-g.html"
    assert result.body("api/namespacebig").xpath(".//tr//a[starts-with(@href, 'big_8h_source-')]")
    assert "B16" in result.links("api/annotated-b")
    assert result.links("genindex")["L"] == "genindex-l.html"
    assert result.links("genindex-l")["last (C++ member in big)"].startswith("api/namespacebig.html#")
    assert faults(result.out) == []
    assert docs.build().read == set()

    docs.doxygen({"big.h": "namespace big { void g_7(); }"})
    result = docs.show(ROOT)
    assert [*result.out.rglob("*-*.html"), *result.out.glob("_static/doxygen-anchors/*")] == []


@pytest.mark.slow_doxygen
def test_a_deep_chain_repeats_only_its_nearest_members(docs):
    chain = "".join(f"struct C{n} : C{n - 1} {{ void own{n}(); void run() override; }};\n" for n in range(1, 10))
    library = docs.doxygen({"a.h": "struct C0 { virtual void run(); };\n" + chain}, "EXTRACT_ALL = YES")
    docs.use(library, api="api").settings["doxygen_default_options"] = {"graphs": ""}
    result = docs.show(f"{ROOT}\n\n.. doxygenstruct:: C9\n   :members:\n   :undoc-members:\n   :inherited-members:")
    (last,) = (f"api/{path.stem}" for path in result.out.glob("api/struct*9.html"))
    assert ("own3" in result.text(last), "own2" in result.text(last)) == (True, False)
    assert "More members are inherited from C2, and listed on its page." in result.text(last)
    assert "C7::run, and others in further subclasses." in result.text(last.replace("9", "0"))
    assert "own1" in result.text()


@pytest.mark.slow_doxygen
def test_a_group_without_a_name_has_no_heading(docs):
    header = "/// A lamp.\nstruct Lamp {\n///@{\n/// Switches it.\nvoid on();\n///@}\n};"
    result = docs.use(docs.doxygen({"a.h": header}, "CASE_SENSE_NAMES = YES"), api="api").show(ROOT)
    assert list(map(spaced, result.body("api/structLamp").iter("h2"))) == ["Public Functions"]
