"""Graphs derived from the model, and how they are drawn."""

import re
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from regenerate import FIXTURES
from sphinxcontrib.doxygen.diagrams import layout
from support import SHAPES, spaced


def graph(name="", *options):
    return "\n   ".join([f".. doxygengraph:: {name}", *options]) + "\n\n"


def places(result, page="index"):
    """Where each node's name stands, by its full text."""
    nodes = result.body(page).xpath("//*[contains(@class, 'doxygen-graph')]//svg//g[contains(@class, 'node')]")
    texts = ((node.xpath(".//text"), node) for node in nodes)
    return {
        "".join(line.text for line in lines): (float(lines[0].get("x")), float(lines[0].get("y"))) for lines, _ in texts
    }


@pytest.mark.parametrize(
    ("name", "kind", "expected"),
    [
        ("Circle", "", {"geo::Circle inherits geo::Shape", "geo::Circle inherits geo::Named (virtual protected)"}),
        ("Broken", "", {"geo::Broken inherits std::exception (private)"}),
        ("Canvas", "inheritance", {"geo::Canvas"}),
        (
            "Triangle",
            "inheritance",
            {
                "geo::Triangle inherits geo::Polygon<3>",
                "geo::Polygon<3> inherits geo::Shape",
                "geo::Polygon<3> instantiates geo::Polygon<N, Coord>",
            },
        ),
        (
            "Circle",
            "collaboration",
            {
                "geo::Circle inherits geo::Shape",
                "geo::Circle inherits geo::Named (virtual protected)",
                "geo::Circle uses geo::Point (centre, handle)",
                "geo::Shape uses geo::Point (origin)",
            },
        ),
        (
            "Polygon",
            "hierarchy",
            {"geo::Polygon<3> instantiates geo::Polygon<N, Coord>", "geo::Triangle inherits geo::Polygon<3>"},
        ),
        ("geo::detail", "", {"geo::detail::Pool"}),
        ("point.hpp", "", {"detail/point.hpp includes cstdint", "detail/point.hpp includes vector"}),
        ("shapes.hpp", "included-by", {"canvas.hpp includes shapes.hpp"}),
        ("scale", "", {"geo::scale calls geo::length", "geo::length calls geo::distance"}),
        ("length", "callers", {"geo::scale calls geo::length"}),
        ("", "groups", {"Measuring figures contains Scaling figures"}),
        ("scaling", "", {"Measuring figures contains Scaling figures"}),
    ],
)
def test_kinds(shapes, name, kind, expected):
    assert set(shapes.show(graph(name, *[f":kind: {kind}"] * bool(kind))).sentences()) == expected


def test_the_hierarchy_of_a_project_has_every_class(shapes):
    sentences = shapes.show(graph("", ":kind: hierarchy")).sentences()
    assert {"geo::Circle inherits geo::Shape", "geo::Broken inherits std::exception (private)", "geo::Point"} <= set(
        sentences
    )


def test_directories(docs):
    result = docs.use(FIXTURES.parents[1] / "example_docs/doxygen/cpp").show(graph("", ":kind: directories"))
    assert {"chime contains chime/dsp", "chime/dsp depends on chime/core (2)"} <= set(result.sentences())
    assert len(result.body().xpath("//g[contains(@class, 'cluster')]")) == 1


def test_bases_stand_above_and_nodes_link_to_their_pages(shapes):
    shapes.pages(classes=".. doxygenclass:: Shape", graph=graph("Triangle"))
    result = shapes.build()
    (node,) = result.body("graph").xpath("//g[contains(@class, 'node')][a]")
    assert node.find("a").get("href") == "classes.html#classgeo_1_1Shape"
    assert node.findtext("title") == "geo::Shape\nA closed figure."
    at = places(result, "graph")
    assert at["geo::Shape"][1] < at["geo::Polygon<3>"][1] < at["geo::Triangle"][1]


def test_direction_and_short_names(shapes):
    at = places(shapes.show(graph("Named", ":direction: lr", ":names: short")))
    assert at["Named"][0] < at["Circle"][0]


@pytest.mark.parametrize(
    ("options", "expected"),
    [
        (
            [":depth: 1"],
            {
                "canvas.hpp includes shapes.hpp",
                "canvas.hpp includes detail/point.hpp",
                "shapes.hpp includes detail/point.hpp",
                "shapes.hpp (1 more not shown)",
                "detail/point.hpp (2 more not shown)",
                "2 more are not shown.",
            },
        ),
        (
            [":max-nodes: 2"],
            {
                "canvas.hpp includes shapes.hpp",
                "canvas.hpp includes detail/point.hpp",
                "shapes.hpp (2 more not shown)",
                "detail/point.hpp (2 more not shown)",
                "2 more are not shown. 1 edge between these is not drawn.",
            },
        ),
        (
            [":exclude: vec*, cstd*", ":reduce:"],
            {
                "canvas.hpp includes shapes.hpp",
                "canvas.hpp includes detail/point.hpp",
                "shapes.hpp includes detail/point.hpp",
            },
        ),
    ],
)
def test_limits(shapes, options, expected):
    assert set(shapes.show(graph("canvas.hpp", *options)).sentences()) == expected


def test_a_survey_says_how_much_it_left_out(shapes):
    assert "8 more are not shown." in shapes.show(graph("", ":kind: hierarchy", ":max-nodes: 5")).text()


def test_uml_boxes(shapes):
    assert "geo::Circle (+ centre, + handle, + area())" in shapes.show(graph("Circle", ":uml:")).sentences()


def test_a_figure(shapes):
    shapes.settings["numfig"] = True
    options = (
        ":caption: The *round* one",
        ":name: round",
        ":alt: Two bases",
        ":align: left",
        ":width: 50%",
        ":legend:",
    )
    result = shapes.show(graph("Circle", *options) + ":numref:`round`")
    assert result.links()["Fig. 1"] == "#round"
    (figure,) = result.body().xpath("//figure[@id='round']")
    assert spaced(figure.find("figcaption")) == "Fig. 1 The round one"
    (svg,) = figure.xpath("div[contains(@class, 'doxygen-align-left')]/div/svg")
    assert (svg.get("aria-label"), svg.get("style")) == ("Two bases", "width: 50%")
    assert spaced(figure.find_class("doxygen-legend")[0]) == "inherits"


def test_an_automatic_graph_is_left_out_if_it_is_one_node_or_a_repeat(shapes):
    def count(name):
        page = f".. doxygenclass:: {name}\n   :graphs: inheritance, collaboration"
        return len(shapes.show(page).body().find_class("doxygen-graph"))

    assert [count(name) for name in ("Point", "Broken", "Circle")] == [0, 1, 2]


def test_an_authors_graph_keeps_its_look_and_its_links(docs):
    result = docs.use(FIXTURES / "prose").show(".. doxygenpage:: guide\n\n.. doxygenfunction:: grind")
    assert result.sentences() == ["hopper points to stone (feeds)", "river points to wheel"]
    flow = result.body().find_class("doxygen-authored")[0]
    assert flow.xpath(".//ellipse/@fill") == ["gold", "gold"]
    assert flow.xpath(".//a/@href") == [result.links()["grind()"]]


def test_diagrams_share_no_id_and_only_their_pages_load_the_script(shapes):
    shapes.write("fade.dot", 'digraph { a [style=filled, fillcolor="red:blue"] }')
    shapes.pages(drawn=graph("Circle") * 2 + graph("", ":file: fade.dot") * 2, plain=".. doxygenclass:: Shape")
    result = shapes.build()
    ids = result.body("drawn").xpath("//svg//@id")
    assert len(ids) == len(set(ids)) == 2
    assert result.body("drawn").xpath("//ellipse/@fill") == [f"url(#{name})" for name in ids]
    assert ["doxygen-graph.js" in result.file(f"{name}.html") for name in ("drawn", "plain")] == [True, False]
    assert "doxygen-inherits" not in result.file("searchindex.js")


def test_text_gets_sentences_and_latex_a_vector_figure(shapes):
    assert "* geo::Circle inherits geo::Shape\n" in shapes.show(graph("Circle"), "text").file("index.txt")
    latex = shapes.show(graph("Circle"), "latex")
    (name,) = re.findall(r"\\sphinxincludegraphics{{(doxygen-[\w-]+)}\.pdf}", latex.file("test.tex"))
    assert (latex.out / f"{name}.pdf").read_bytes().startswith(b"%PDF")


@pytest.mark.skipif(sys.platform == "win32", reason="Windows finds its fonts without Fontconfig")
def test_without_fonts_a_book_gets_the_sentences(shapes, monkeypatch):
    shapes.write("fonts.conf", "<fontconfig/>")
    monkeypatch.setenv("FONTCONFIG_FILE", str(shapes.source / "fonts.conf"))
    assert "no font is installed" in shapes.warning(graph("Named"), "latex")


def test_a_layout_past_its_time_limit_costs_a_warning_and_leaves_the_sentences(docs):
    edges = "".join(f"n{a} -> n{(a * b * 7 + b) % 600};" for a in range(600) for b in range(1, 6))
    docs.write("tangle.dot", f"digraph {{ {edges} }}")
    docs.settings["doxygen_graph_timeout"] = 1.5
    docs.use(SHAPES).page("index", graph("", ":file: tangle.dot") + graph("Named"))
    result = docs.build()
    (warning,) = result.warnings
    assert "index.rst:4" in warning
    assert "longer than doxygen_graph_timeout" in warning
    assert "n1 points to n8" in result.text()
    assert len(result.body().xpath("//div[@class='doxygen-canvas']")) == 1
    assert "laying out diagrams" in result.log


def test_a_crash_in_graphviz_costs_a_warning(shapes):
    shapes.extra_conf = """
    def kill_workers(app, builder):
        for workers in app.env.domains["doxygen"].session.tools.graphviz._idle.values():
            for worker in workers:
                worker.kill()

    def setup(app):
        app.connect("env-updated", lambda app, env: app.env.domains["doxygen"].session.layouts._probe and None)
        app.connect("write-started", kill_workers, priority=1)
    """
    assert "Graphviz crashed" in shapes.warning(graph("Named"))
    assert "geo::Circle inherits geo::Named" in (shapes.root / "build/html/index.html").read_text()


@pytest.mark.parametrize(
    ("directive", "message"),
    [(graph(), "needs a name"), (graph("Circle", ":file: a.dot"), "not both"), (graph("move"), "is overloaded")],
)
def test_a_directive_that_does_not_say_what_to_draw(shapes, directive, message):
    assert message in shapes.warning(directive)


@pytest.mark.doxygen
class TestWithDoxygen:
    CALLS = "void pong(int);\nvoid ping(int n)\n{\n pong(n);\n}\nvoid pong(int n)\n{\n ping(n);\n}\n"

    def test_cycles_are_drawn_without_a_warning(self, docs):
        sources = {"a.h": '#include "b.h"\n', "b.h": '#include "a.h"\n', "c.cpp": self.CALLS}
        docs.doxygen(sources, "EXTRACT_ALL = YES\nREFERENCES_RELATION = YES")
        sentences = docs.show(graph("a.h", ":reduce:") + graph("ping")).sentences()
        assert set(sentences) == {"a.h includes b.h", "b.h includes a.h", "ping calls pong", "pong calls ping"}

    def test_without_call_data_the_setting_is_named(self, docs):
        docs.doxygen({"c.cpp": self.CALLS})
        assert "REFERENCES_RELATION" in docs.warning(graph("ping"))

    def test_without_call_data_the_graph_beside_the_html_is_used(self, docs):
        settings = "EXTRACT_ALL = YES\nGENERATE_HTML = YES\nCALL_GRAPH = YES\nDOT_IMAGE_FORMAT = svg"
        output = docs.doxygen({"c.cpp": "void b() {}\nvoid a()\n{\n b();\n}\n"}, settings)
        for path in output.glob("xml/*.xml"):
            path.write_text(re.sub("<references .*", "", path.read_text()))
        assert "a calls b" in docs.show(graph("a")).sentences()

    def test_a_template_argument_can_be_the_base(self, docs):
        docs.doxygen(
            {"a.hpp": "struct Leaf {};\ntemplate <class B> struct Mixin : B {};\nstruct Top : Mixin<Leaf> {};"}
        )
        assert "Mixin<Leaf> inherits Leaf" in docs.show(graph("Top")).sentences()

    def test_types_inside_templates_are_used(self, docs):
        docs.doxygen({"a.hpp": "struct Wheel {};\nstruct Car { std::vector<Wheel> wheels; };"})
        assert (
            "Car uses Wheel (wheels)" in docs.show(graph("Car", ":kind: collaboration", ":exclude: std::*")).sentences()
        )


def test_only_a_page_with_a_diagram_loads_its_style_and_script_before_the_users_own(shapes):
    shapes.write("_static/mine.css", "")
    shapes.settings |= {"html_static_path": ["_static"], "html_css_files": ["mine.css"]}
    shapes.pages(drawn=graph("Circle"), plain=".. doxygenclass:: geo::Circle")
    result = shapes.build()
    drawn, plain = (re.findall(r"doxygen-graph\.\w+|mine\.css", result.file(f"{n}.html")) for n in ("drawn", "plain"))
    assert (drawn, plain) == (["doxygen-graph.css", "mine.css", "doxygen-graph.js"], ["mine.css"])


@pytest.mark.parametrize("jobs", [1, 2])
def test_layouts_use_no_more_processes_than_sphinx_has_jobs(shapes, monkeypatch, jobs):
    sizes = []
    monkeypatch.setattr(layout, "ThreadPoolExecutor", lambda size: sizes.append(size) or ThreadPoolExecutor(size))
    shapes.page("index", graph("Circle"))
    shapes.build(jobs=jobs)
    assert sizes == [jobs]


def test_the_picture_of_a_diagram_goes_when_the_diagram_changes(shapes):
    def pictures():
        return {path.name for path in shapes.show(".. doxygengraph:: Shape", "latex").out.glob("doxygen-*.pdf")}

    (before,) = pictures()
    shapes.settings["doxygen_projects"]["p"]["exclude"] = ["geo::Circle"]
    (after,) = pictures()
    assert after != before
