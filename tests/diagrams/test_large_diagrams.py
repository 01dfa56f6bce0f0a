"""What a diagram that is too large keeps, and what it says of the rest."""

import random
import re
import subprocess

import pytest

from sphinxcontrib.doxygen.diagrams.arrangement import arrange
from sphinxcontrib.doxygen.diagrams.dot import write_dot
from sphinxcontrib.doxygen.diagrams.sentences import listed_rows
from sphinxcontrib.doxygen.diagrams.trim import shortened, trim
from sphinxcontrib.doxygen.model.graph import Edge, Graph, GraphKind, GraphOptions, Node, Verb
from sphinxcontrib.doxygen.reference.pages import hierarchy_page
from support import Docs, large_library, spaced
from support.large_library import CHAIN, FILES_IN_A_LAYER, FORMATTERS


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    return large_library.build(Docs(tmp_path_factory.mktemp("large")))[0]


def diagram(site, page):
    return site.body(f"api/{page}").find_class("doxygen-graph")[0]


@pytest.mark.slow_doxygen
class TestOnGeneratedPages:
    def test_every_subclass_is_drawn_past_the_node_limit_with_one_arrowhead(self, site):
        drawn = diagram(site, "structlib_1_1formatter")
        edges = drawn.xpath(".//g[starts-with(@class, 'edge')]")
        assert {edge.findtext("title") for edge in edges} == {
            f"lib::formatter_of_flag_{number} inherits lib::formatter" for number in range(FORMATTERS)
        }
        assert sum(len(edge.findall("polygon")) for edge in edges) == 1
        (row,) = drawn.xpath("details//li")
        assert spaced(row) == "Subclasses of lib::formatter_of_flag_7: lib::padded"
        assert row.xpath("a/@href") == ["structlib_1_1padded.html#structlib_1_1padded"]
        assert drawn.xpath(".//a[@class='doxygen-opener']/@href") == [f"#{row.get('id')}"]
        assert spaced(drawn.find_class("doxygen-legend")[0]).startswith("inherits")

    def test_each_include_of_a_tangle_is_drawn_or_else_counted_and_listed(self, site):
        drawn = diagram(site, "all_8h")
        edges = set(drawn.xpath(".//g[starts-with(@class, 'edge')]/title/text()"))
        listed = {
            f"{row.findtext('b').removesuffix(':')} {name.text}"
            for row in drawn.xpath("details//li")
            for name in row.xpath("a | span")
        }
        written = {
            f"{name} includes {included}"
            for name, text in large_library.sources().items()
            for included in re.findall('"(.*)"', text)
        }
        assert {edge for edge in written if edge.startswith("all.h")} <= edges
        assert len(edges) == 3 * FILES_IN_A_LAYER
        assert listed == written - edges
        note = f"{len(listed)} edges between these are not drawn."
        assert spaced(drawn.find(".//summary")) == note
        assert note in site.sentences("api/all_8h")

    def test_the_diagram_of_a_chain_does_not_grow_with_it(self, site):
        assert site.sentences(f"api/structlib_1_1link{CHAIN - 1}")[-3:] == [
            "lib::link4 inherits lib::link3",
            "lib::link3 (1 more not shown)",
            "At least 2 more are not shown.",
        ]

    def test_the_hierarchy_has_a_tree_and_plain_headings_under_the_released_anchors(self, site):
        page = site.body("api/hierarchy")
        assert {section.get("id"): spaced(section.find("h2")) for section in page.xpath(".//section[h2]")} == {
            "lib-formatter": "lib::formatter",
            "lib-link0": "lib::link0",
            "std-integral-constant-bool-sizeof-t-1": "lib::is_small",
        }
        (padded,) = page.xpath(".//ul[contains(@class, 'doxygen-tree')]//a[. = 'lib::padded']")
        assert padded.xpath("ancestor::details/summary/@aria-label") == ["lib::formatter", "lib::formatter_of_flag_7"]


@pytest.mark.latex
def test_a_pdf_has_a_readable_part_on_one_page_and_the_rest_as_a_list(docs):
    names = [f"a_rather_long_name_of_subclass_{number}" for number in range(200)]
    docs.doxygen({"a.h": "struct base {};" + "".join(f"struct {name} : base {{}};" for name in names)})
    result = docs.show(".. doxygengraph:: base", "latex")
    subprocess.run(
        ["pdflatex", "-interaction=nonstopmode", "test.tex"], cwd=result.out, capture_output=True, check=True
    )
    subprocess.run(["pdftotext", "-bbox", "test.pdf"], cwd=result.out, check=True)
    words = re.findall(r'yMin="([\d.]+)" xMax="([\d.]+)" yMax="([\d.]+)">(a_rather\w+)', result.file("test.html"))
    assert min(float(bottom) - float(top) for top, _, bottom, _ in words) >= 6
    assert max(float(right) for _, right, _, _ in words) < 612 - 36  # Inside a page of US Letter.
    (figure,) = result.out.glob("doxygen-*.pdf")
    drawn = subprocess.run(["pdftotext", figure, "-"], capture_output=True, text=True, check=True).stdout
    listed = result.file("test.tex").replace("\\_", "_")
    in_figure, in_list = (set(re.findall(r"a_rather\w+", text)) for text in (drawn, listed))
    assert in_figure
    assert in_list == set(names) - in_figure
    assert f"{len(in_list)} more are not shown." in listed


@pytest.mark.slow_doxygen
def test_a_hierarchy_too_large_to_draw_keeps_every_class_and_anchor_in_its_tree(docs, monkeypatch):
    monkeypatch.setattr(hierarchy_page, "_NODES_ON_A_PAGE", 4)
    classes = "".join(f"struct root{number} {{}}; struct leaf{number} : root{number} {{}};" for number in range(3))
    docs.use(docs.doxygen({"a.h": classes}) / "xml", api="api")
    page = docs.show(".. toctree::\n\n   api/index").body("api/hierarchy")
    assert "The 2 largest of these 3 families of classes are drawn below." in spaced(page)
    assert {"root0", "root1", "root2"} <= set(page.xpath(".//@id"))
    assert spaced(page.find_class("doxygen-tree")[0]) == "root0 leaf0 root1 leaf1 root2 leaf2"


@pytest.mark.parametrize("seed", [11, 16, 23])  # Each aborts Graphviz if frames are ranked apart.
def test_nested_folders_with_many_includes_between_them_are_laid_out(graphviz, seed):
    chance, count = random.Random(seed), 24
    edges = [Edge(str(chance.randrange(min(inner, 4))), Verb.CONTAINS, str(inner)) for inner in range(1, count)]
    pairs = dict.fromkeys(tuple(chance.sample(range(count), 2)) for _ in range(60))
    edges += (Edge(str(source), Verb.DEPENDS_ON, str(target), ("1",)) for source, target in pairs)
    graph = Graph(GraphKind.DIRECTORIES, tuple(Node(str(key), str(key)) for key in range(count)), tuple(edges))
    drawing = graphviz.draw(write_dot(graph, arrange(graph, GraphOptions())), "svg")
    assert drawing.data.count(b'class="edge') == len(pairs)


def includes(*pairs):
    keys = dict.fromkeys(key for pair in pairs for key in pair)
    nodes = tuple(Node(key, key, focus=key == "all") for key in keys)
    return Graph(GraphKind.INCLUDES, nodes, tuple(Edge(source, Verb.INCLUDES, target) for source, target in pairs))


def test_paper_gets_no_box_without_an_edge():
    """The third is joined only through the fourth, and the fifth begins another tree."""
    graph = includes(("all", "a"), ("b", "c"), ("a", "c"), ("x", "y"), ("x", "z"))
    parts = [shortened(graph, count) for count in range(2, 8)]
    assert [" ".join(node.key for node in part.nodes) for part in parts] == [
        *("all a", "all a c", "all a c b", "all a c b", "all a c b x y", "all a c b x y z")
    ]
    assert [part.omitted for part in parts] == [5, 4, 3, 3, 1, 0]


def test_each_box_of_an_umbrella_header_lists_all_that_it_counts():
    """As in libgit2, whose git2.h includes 60 headers that include each other."""
    headers = [f"h{number}" for number in range(60)]
    among = ((one, other) for at, one in enumerate(headers) for other in headers[at + 1 : at + 9])
    graph = trim(includes(*(("all", name) for name in headers), *among), GraphOptions(), is_automatic=True)
    listed = {node.key: 0 for node in graph.nodes}
    for row in listed_rows(graph):
        listed[row.node.key] += len(row.others)
    assert listed == {node.key: node.hidden for node in graph.nodes}
    assert sum(listed.values()) > 400


def test_only_an_automatic_diagram_limits_the_subjects_own_neighbours():
    whole = includes(*(("all", f"h{number}") for number in range(400)))
    automatic, asked_for = (trim(whole, GraphOptions(), is_automatic=flag) for flag in (True, False))
    assert (len(automatic.nodes), automatic.nodes[0].hidden, len(listed_rows(automatic)[0].others)) == (300, 101, 101)
    assert len(asked_for.nodes) == 401
