"""Under Breathe's settings, what themes and readers saw of its pages."""

import pytest

from support import SHAPES, spaced


@pytest.fixture
def breathe(docs):
    docs.settings |= {"breathe_projects": {"p": str(SHAPES / "xml")}, "breathe_default_project": "p"}
    return docs


@pytest.mark.parametrize("builder", ["html", "singlehtml"])
def test_permalinks_contents_and_links_all_target_the_signature(breathe, builder):
    point = ".. doxygenstruct:: geo::Point\n   :members:"
    breathe.pages(a=".. doxygennamespace:: geo", b=point, c=":cpp:class:`geo::Point`")
    result = breathe.build(builder)
    assert result.warnings == []
    body = result.body("b" if builder == "html" else "index")
    (signature,) = body.xpath(".//dt[@id='_CPPv4N3geo5PointE']")
    assert signature.xpath("a[@class='headerlink']/@href") == ["#_CPPv4N3geo5PointE"]
    assert body.xpath(".//@id").count("structgeo_1_1Point") == 1
    assert result.links("c" if builder == "html" else "index")["geo::Point"].endswith("#_CPPv4N3geo5PointE")


def test_contents_give_a_class_its_full_name_and_a_member_its_short_one(breathe):
    breathe.pages(a=".. doxygenstruct:: geo::Point\n   :members:\n\n.. doxygenfunction:: geo::scale")
    assert list(breathe.build().links()) == ["A", "geo::Point", "x", "y", "scale()"]


def test_a_list_of_members_does_not_order_them(breathe):
    assert breathe.show(".. doxygenstruct:: geo::Point\n   :members: y, x").signatures()[1:] == ["double x", "double y"]


@pytest.mark.slow_doxygen
def test_a_signature_is_wrapped_only_when_sphinx_would(docs):
    library = docs.doxygen({"a.h": f"void f(int {'a' * 50}, int {'b' * 50});"})

    def lines():
        return [
            spaced(line)[:5]
            for line in docs.show(".. doxygenfunction:: f").body().xpath(".//dd[*[contains(@class, 'sig-param')]]")
        ]

    assert lines() == ["int a", "int b"]
    docs.settings |= {"doxygen_projects": {}, "breathe_projects": {"p": str(library / "xml")}}
    assert lines() == []
    docs.settings["maximum_signature_line_length"] = 100
    assert lines() == ["int a", "int b"]
