"""A library read from Doxygen's HTML equals the same library read from its XML, but for the stated exceptions."""

import re
import shutil

import pytest
from msgspec.structs import replace

from regenerate import FIXTURES, HTML_SETTINGS, run_doxygen
from sphinxcontrib.doxygen.model.graph import GraphKind, Verb
from sphinxcontrib.doxygen.model.prose import Tag, one_line, walk
from sphinxcontrib.doxygen.model.text import plain
from support.html_comparison import Library, differences, flat

pytestmark = pytest.mark.doxygen

# The HTML has no page for an undocumented scope or a file of comments, and leaves private members out.
NOT_IN_SHAPES = {("geo::Shape::id_", "absent"), ("std", "absent")}
EXCEPTIONS = {
    "shapes": NOT_IN_SHAPES,
    "plainc": set(),
    "modern": {
        # The HTML does not tell these.
        ("neo::v1", "specifiers"),  # That a namespace is inline.
        ("neo::Slider::value", "after"),  # The accessors of a Qt property.
        # The file of an unnamed union, to which 1.18 gives a page.
        *((name, "file") for name in ("neo::Variant", "neo::Variant::number", "neo::Variant::letter")),
        ("modern.hpp", "inner"),
        # The XML of some versions is further from the source than the HTML.
        ("neo::depth", "specifiers"),
        ("neo::is_box", "specifiers"),
        *(("neo::Box::first", field) for field in ("type", "after")),
        *(("neo::Variant::size", field) for field in ("type", "type links")),
        ("neo::Variant", "uses"),
    },
    "polyglot": {
        ("org", "absent"),
        ("java::lang", "absent"),
        ("Kitchen::Oven::Celsius", "after"),  # A private accessor.
        # Only the XML calls every Objective-C method virtual.
        *((name, "specifiers") for name in ("Dimmable::dim", "Lamp::porchLamp", "Lamp::setColor:level:")),
        # Only the HTML has C#'s constraints, and before 1.9.7 the types of Fortran's parameters.
        *((name, "details") for name in ("Kitchen::Oven", "Kitchen::Oven::Bake<U>")),
        ("wind::mean", "params"),
    },
    # The guide has a test of its own.
    "prose": {("guide.dox", "absent"), ("guide", "details"), ("guide", "brief")},
}
# A short name does not hold the label of a group or page.
LABELS = {(label, "name") for label in ("measuring", "scaling", "todo", "deprecated")}
NO_DOT = "HAVE_DOT = NO\n"
BARE_FRAME = {
    "header.html": '<html><body><div class="contents"><div class="title">Shop</div></div><div>',
    "footer.html": '<div class="contents"><p>$datetime</p></div></body></html>',
}
SETTINGS = {
    "subdirectories, lower case, extension": (
        "CREATE_SUBDIRS = YES\nCASE_SENSE_NAMES = NO\nHTML_FILE_EXTENSION = .XHTML\nHIDE_SCOPE_NAMES = YES",
        set(),
    ),
    "short names, hidden scopes, language, custom header": (
        "SHORT_NAMES = YES\nHIDE_SCOPE_NAMES = YES\nOUTPUT_LANGUAGE = Japanese\n"
        "HTML_HEADER = header.html\nHTML_FOOTER = footer.html\nGENERATE_TREEVIEW = NO\nDOT_IMAGE_FORMAT = png",
        LABELS,
    ),
    "member pages, tree view, source browser, language": (
        f"{NO_DOT}SEPARATE_MEMBER_PAGES = YES\nGENERATE_TREEVIEW = YES\nSOURCE_BROWSER = YES\nOUTPUT_LANGUAGE = German",
        set(),
    ),
    "brief not repeated, extension": (f"{NO_DOT}REPEAT_BRIEF = NO\nHTML_FILE_EXTENSION = .php", set()),
}
ODDS = r"""
/// @file

/// Gives data.
class DataSource {
public:
    /// Calls back.
    void on(int times, void (*handler)(int code));
    /// Applies.
    int operator()(int a, int b = max(1, 2)) const;
    /// Indexes.
    char &operator[](unsigned long);
    /// @name Mixed
    /// @{

    /// A count.
    int count : 4;
    /// Starts again.
    void reset();
    /// @}
    void bare(const char *name = "a, b", unsigned int = 0, long sizes[2] = nullptr);
};
/// @name Handles
/// @{

/// Its type links to itself.
typedef struct handle handle;
/// @}

/// Has a parameter named like its field.
struct Backend { int (*exists)(int *exists); /**< Asks. */ };
/// Begins like a keyword.
struct structure {};
/// Holds one.
template <class T> struct Outer {
    /// No template itself.
    struct Plain {};
    /// Only for small ones.
    template <class U> requires Small<U> void put(U item);
};
/// Two lines.
#define SWAP(a, b) \
    do { swap(a, b); } while (0)
/// No parameters.
#define NOW() clock()
/// In brackets.
#define LIMIT (1 << 4)
/// Some are undocumented.
enum class Bit { Low = 1 << 0, /**< The first. */ High = 1 << 1, Both = Low | High };
/// A space.
namespace space {
int undocumented(int x);
/// Documented.
void documented();
}
/// @defgroup kit The kit
/// @brief Parts.
/// @details All of them.

/// @page manual The manual
/// Read @subpage second and @subpage first.

/// @page first First part
/// One.

/// @page second Second part
/// Two.
"""


def read_both(library, folder, settings=""):
    output = run_doxygen(library, folder / "output", HTML_SETTINGS + settings)
    xml, html = (Library(output / form, folder / "cache") for form in ("xml", "html"))
    assert html.problems == []
    return xml, html


def unexpected(xml, html, exceptions):
    return {key: values for key, values in differences(xml, html).items() if key not in exceptions}


def write_library(folder, source):
    (folder / "src").mkdir(parents=True)
    (folder / "src" / "library.hpp").write_text(source)
    (folder / "Doxyfile.extra").write_text("")
    return folder


@pytest.mark.parametrize("name", EXCEPTIONS)
def test_fixture(name, tmp_path):
    xml, html = read_both(FIXTURES / name, tmp_path)
    assert unexpected(xml, html, EXCEPTIONS[name]) == {}
    assert len(html.entities) > 10
    assert html.source.is_c == (name == "plainc")


@pytest.mark.parametrize("title", SETTINGS)
def test_settings(title, tmp_path):
    settings, exceptions = SETTINGS[title]
    library = shutil.copytree(FIXTURES / "shapes", tmp_path / "shapes", ignore=shutil.ignore_patterns("html", "xml"))
    for name, text in BARE_FRAME.items():
        (library / name).write_text(text)
    xml, html = read_both(library, tmp_path, settings)
    assert unexpected(xml, html, NOT_IN_SHAPES | exceptions) == {}
    assert html.source.page_extension == (re.findall(r"EXTENSION = (\S+)", settings) or [".html"])[0]
    kinds = {name: [graph.kind for graph in html[name].graphs] for name in ("geo::Named", "geo::Canvas", "canvas.hpp")}
    assert kinds == {
        "geo::Named": [GraphKind.INHERITANCE],
        "geo::Canvas": [] if NO_DOT in settings else [GraphKind.COLLABORATION],
        "canvas.hpp": [] if NO_DOT in settings else [GraphKind.INCLUDES],
    }
    assert (html.source.folder / html["geo::Named"].graphs[0].picture.file).is_file()
    if "SOURCE_BROWSER" in settings:
        assert [html[name].line for name in ("geo::Circle", "geo::pi")] == [
            xml["geo::Circle"].line,
            xml["geo::pi"].line,
        ]


@pytest.mark.parametrize("settings", ["CASE_SENSE_NAMES = NO", "SHORT_NAMES = YES\nOUTPUT_LANGUAGE = Russian"])
def test_odd_declarations(settings, tmp_path):
    xml, html = read_both(write_library(tmp_path, ODDS), tmp_path, NO_DOT + settings)
    labels = {(label, "name") for label in ("kit", "manual", "first", "second") if "SHORT_NAMES" in settings}
    assert unexpected(xml, html, labels) == {}
    assert html.entities[xml["manual"].id].inner == xml["manual"].inner
    assert plain(html["LIMIT"].initializer) == "(1 << 4)"


def test_the_guide_differs_only_in_what_belongs_to_other_formats(tmp_path):
    xml, html = read_both(FIXTURES / "prose", tmp_path, "GENERATE_TREEVIEW = NO")

    def shared(library):
        # The sources of diagrams, raw blocks, index entries and pictures for LaTeX never reach the HTML.
        text = flat(library["guide"].details)
        text = re.sub(r"<contents[^>]*></>|<paragraph><index_entry[^>]*></></>", "", text)
        text = re.sub(r"<(numbers|table)[^>]*>", r"<\1>", text)  # The XML of 1.9.1 lacks their style and id.
        return text.partition("<title>The wheel</>")[:2]

    assert shared(html) == shared(xml)
    assert shared(html)[1]
    graphs = [item for item in walk(html["guide"].details) if item.tag is Tag.DOT]
    assert [one_line(graph.children) for graph in graphs] == ["Flow of grain", "Flow of water"]
    assert "hopper -> stone" in html.source.read(graphs[0].get("file")).decode()
    assert Tag.RAW not in {item.tag for item in walk(html["guide"].details)}


def test_a_sentence_gives_the_bases(tmp_path):
    settings = "CLASS_DIAGRAMS = NO\nCOLLABORATION_GRAPH = NO\nGRAPHICAL_HIERARCHY = NO\nOUTPUT_LANGUAGE = French\n"
    output = run_doxygen(
        FIXTURES / "shapes", tmp_path / "words", f"{HTML_SETTINGS}{NO_DOT}CLASS_GRAPH = TEXT\n{settings}"
    )
    (output / "html" / "hierarchy.html").unlink()
    html = Library(output / "html", tmp_path / "cache")
    assert [(base.target.text, base.indirect) for base in html.bases("geo::Circle")] == [
        ("geo::Shape", False),
        ("geo::Named", False),
    ]
    assert html.bases("geo::Shape") == []


def test_a_call_graph_gives_the_calls(tmp_path):
    off = ("REFERENCES_RELATION", "REFERENCED_BY_RELATION", "COLLABORATION_GRAPH", "INCLUDE_GRAPH", "INCLUDED_BY_GRAPH")
    settings = "".join(f"{option} = NO\n" for option in off) + "CALL_GRAPH = YES\nSOURCE_BROWSER = YES"
    _, html = read_both(FIXTURES / "shapes", tmp_path, settings)
    length = html["geo::length"]
    assert [(call.verb, call.target.id) for call in length.relations] == [(Verb.CALLS, html["geo::distance"].id)]
    assert [graph.kind for graph in length.graphs] == [GraphKind.CALLS]


def test_links_to_another_library_keep_their_address(tmp_path):
    source = "/// A square.\nclass Square : public geo::Shape { public:\n/// Its middle.\ngeo::Point middle; };"
    settings = f'{NO_DOT}TAGFILES = "{FIXTURES / "shapes" / "shapes.tag"}=https://example.org/shapes"'
    _, html = read_both(write_library(tmp_path, source), tmp_path, settings)
    (point,) = html["Square::middle"].type
    assert (point.id, point.url) == ("structgeo_1_1Point", "https://example.org/shapes/structgeo_1_1Point.html")
    assert [base.target.url for base in html.bases("Square")] == ["https://example.org/shapes/classgeo_1_1Shape.html"]


def test_the_shipped_pages_equal_the_shipped_xml(tmp_path):
    xml, html = (Library(FIXTURES / "shapes" / form, tmp_path) for form in ("xml", "html"))
    assert set(differences(xml, html)) == {("geo::Shape::id_", "absent"), ("std", "absent")}
    assert html.problems == []


def test_the_comparison_sees_a_change(tmp_path):
    xml, other = (Library(FIXTURES / "shapes" / "xml", tmp_path) for _ in range(2))
    draw, circle = other["geo::Canvas::draw"], other["geo::Circle"]
    other.entities[draw.id] = replace(draw, params=draw.params[:1], brief=())
    other.entities[circle.id] = replace(circle, relations=())
    assert set(differences(xml, other)) == {
        ("geo::Canvas::draw", "params"),
        ("geo::Canvas::draw", "brief"),
        ("geo::Circle", "bases"),
        ("geo::Circle", "base access"),
    }
