"""Projects written for Breathe and Exhale."""

import pytest
from sphinx.errors import ExtensionError

from link_check import faults
from regenerate import FIXTURES
from sphinxcontrib.doxygen.extension import DIRECTIVES
from support import SHAPES

BASE = "project path outline no-link"
MEMBERS = f"{BASE} members protected-members private-members undoc-members"
BREATHE_OPTIONS = {
    **dict.fromkeys(["class", "struct", "interface"], f"{MEMBERS} membergroups members-only show allow-dot-graphs"),
    "namespace": f"{MEMBERS} content-only desc-only sort",
    "group": f"{MEMBERS} content-only desc-only sort inner no-title",
    "page": "project path content-only no-title",
    **dict.fromkeys(["function", "variable", "define", "concept", "enum", "enumvalue", "typedef", "union"], BASE),
    "file": f"{BASE} allow-dot-graphs sections",
    "index": f"{BASE} allow-dot-graphs",
}
EXHALE = {"containmentFolder": "./api", "rootFileName": "library_root.rst", "doxygenStripFromPath": ".."}


@pytest.fixture
def breathe(docs):
    docs.settings |= {"breathe_projects": {"geo": str(SHAPES / "xml")}, "breathe_default_project": "geo"}
    return docs


def test_every_directive_has_breathes_options():
    wanted = {f"doxygen{name}": set(options.split()) for name, options in BREATHE_OPTIONS.items()}
    wanted |= {f"autodoxygen{name}": wanted[f"doxygen{name}"] - {"path"} for name in ("file", "index")}
    assert len(wanted) == 18
    assert {name: lacking for name in wanted if (lacking := wanted[name] - set(DIRECTIVES[name].option_spec))} == {}


def test_initializers_are_hidden_as_in_breathe_until_asked_for(breathe):
    page = ".. doxygendefine:: SHAPES_VERSION\n\n.. doxygenenumvalue:: Green"
    assert breathe.show(page).signatures() == ["SHAPES_VERSION", "enumerator geo::Color::Green"]
    breathe.settings |= {"breathe_show_define_initializer": True, "breathe_show_enumvalue_initializer": True}
    assert breathe.show(page).signatures() == ["SHAPES_VERSION 3", "enumerator geo::Color::Green = 4"]


def test_default_members(breathe):
    breathe.settings["breathe_default_members"] = ("members", "undoc-members")
    assert "void undocumented()" in breathe.show(".. doxygenclass:: geo::Shape").signatures()


def test_show_include(breathe):
    assert "#include" in breathe.show(".. doxygennamespace:: geo::detail").text()
    breathe.settings["breathe_show_include"] = False
    assert "#include" not in breathe.build().text()


def test_domain_by_extension_and_by_pattern(breathe):
    breathe.settings |= {
        "breathe_domain_by_extension": {"hpp": "c"},
        "breathe_domain_by_file_pattern": {"*/point.*": "cpp"},
    }
    body = breathe.show(".. doxygenstruct:: Named\n\n.. doxygenstruct:: Point").body()
    assert body.xpath(".//dl/@class") == ["c struct", "cpp struct class"]


def test_project_refids(breathe):
    breathe.settings["breathe_use_project_refids"] = True
    assert breathe.show(".. doxygenstruct:: Point\n\n:ref:`it <geostructgeo_1_1Point>`").links() == {
        "it": "#geostructgeo_1_1Point"
    }


def test_parameters_first(breathe):
    breathe.settings["breathe_projects"] = {"geo": str(FIXTURES / "prose/xml")}
    for is_first in (False, True):
        breathe.settings["breathe_order_parameters_first"] = is_first
        text = breathe.show(".. doxygenfunction:: grind").text()
        assert (text.index("Which sack") < text.index("Wear a mask")) is is_first


def test_its_style_sheet_and_class_names(breathe):
    breathe.settings["html_static_path"] = ["_static"]
    breathe.write("_static/breathe.css", "p { color: red }")
    result = breathe.show(".. doxygenstruct:: Point\n   :members:")
    assert "_static/breathe.css" in result.file("index.html")
    assert [title.text for title in result.body().find_class("breathe-sectiondef-title")] == ["Public Members"]


def test_xml_that_conf_py_makes_at_builder_inited(breathe):
    breathe.settings["breathe_projects"] = {"geo": "../late"}
    breathe.extra_conf = f"""
    import shutil
    def setup(app):
        make_xml = lambda app: shutil.copytree({str(SHAPES / "xml")!r}, app.srcdir / "../late")
        app.connect("builder-inited", make_xml, priority=900)
    """
    assert breathe.show(".. doxygenstruct:: Point").signatures() == ["struct geo::Point"]


@pytest.mark.parametrize("rival", ["breathe", "exhale"])
def test_loading_a_replaced_extension_is_a_clear_error(docs, rival):
    docs.settings["extensions"].append(rival)
    with pytest.raises(ExtensionError, match=f"remove '{rival}' from extensions"):
        docs.build()


def test_exhale_args_and_labels(breathe):
    breathe.settings["exhale_args"] = EXHALE | {
        "rootFileTitle": "Library API",
        "afterTitleDescription": ".. note:: Read **this**.",
        "createTreeView": True,
        "listingExclude": [r".*Bits"],
        "unabridgedOrphanKinds": {"dir", "file"},
        "customSpecificationsMapping": {"class": [":members:", ":private-members:"]},
    }
    labels = {
        "exhale_class_classgeo_1_1Shape": "classgeo_1_1Shape",
        "namespace_geo__detail": "namespacegeo_1_1detail",
        "file_detail_point.hpp": "point_8hpp",
        "program_listing_file_detail_point.hpp": "point_8hpp_source",
        "page_todo": "todo",
    }
    result = breathe.show(
        ".. toctree::\n\n   api/library_root\n\n" + " ".join(f":ref:`{name} <{name}>`" for name in labels)
    )
    assert {name: result.links()[name].partition(".html")[0].removeprefix("api/") for name in labels} == labels
    assert result.text("api/library_root").startswith("Library API Note Read this.")
    assert "Files" not in result.links("api/library_root")
    assert "Bits" not in result.text("api/annotated")
    assert "The secret number." in result.text("api/classgeo_1_1Shape")
    assert faults(result.out) == []


def test_an_ignored_exhale_key_is_named_once(breathe):
    breathe.settings["exhale_args"] = EXHALE | {"rootFileName": "EXCLUDE", "treeViewIsBootstrap": True}
    assert "treeViewIsBootstrap has no effect" in breathe.warning("Nothing.")
