"""Whatever a name holds, Graphviz draws it as text."""

from hypothesis import given, settings
from hypothesis import strategies as st

from sphinxcontrib.doxygen.diagrams.arrangement import arrange
from sphinxcontrib.doxygen.diagrams.boxes import edge_rows
from sphinxcontrib.doxygen.diagrams.dot import write_dot
from sphinxcontrib.doxygen.diagrams.redrawn_svg import Destination, redrawn_svg
from sphinxcontrib.doxygen.diagrams.sentences import sentence
from sphinxcontrib.doxygen.model.graph import Edge, Graph, GraphKind, GraphOptions, Node, Verb
from support import squash

names = st.text(
    st.characters(exclude_categories=["Cc", "Cs", "Cn", "Z"]) | st.sampled_from(' <>&"\\{}|:[]/'),
    min_size=1,
    max_size=60,
)
names = (
    (names | st.sampled_from([r"\N", r"a\l", "<b>x</b>", "&amp;", "a::b<c::d>", "]]>"]))
    .map(lambda text: " ".join(text.split()))
    .filter(bool)
)


@st.composite
def graphs(draw):
    labels = draw(st.lists(names, min_size=1, max_size=5))
    nodes = [
        Node(f"Node{number}", label, focus=number == 1, hidden=draw(st.integers(0, 3)))
        for number, label in enumerate(labels, 1)
    ]
    ends = st.sampled_from([node.key for node in nodes])
    access = st.sampled_from(["public", "protected", "private"])
    edge = st.builds(
        Edge, ends, st.sampled_from(Verb), ends, st.lists(names, max_size=2).map(tuple), access, st.booleans()
    )
    kind = draw(st.sampled_from([GraphKind.COLLABORATION, GraphKind.INCLUDES, GraphKind.CALLS]))
    return Graph(kind, tuple(nodes), tuple(draw(st.lists(edge, max_size=6, unique=True))))


def test_an_odd_access_in_the_input_stays_text(graphviz):
    access = '"] intruder [label="'
    graph = Graph(None, (Node("a", "a"), Node("b", "b")), (Edge("a", Verb.INHERITS, "b", access=access),))
    parsed = graphviz.parse(write_dot(graph, arrange(graph, GraphOptions())))
    assert [node["name"] for node in parsed["nodes"]] == ["Node1", "Node2"]
    assert "intruder" in parsed["edges"][0]["attributes"]["label"]


@settings(max_examples=150)
@given(graph=graphs())
def test_every_name_and_edge_is_drawn(graphviz, graph):
    arrangement = arrange(graph, GraphOptions())
    drawing, complaint = graphviz.draw(write_dot(graph, arrangement), "svg")
    assert "Error" not in complaint
    svg = redrawn_svg(drawing, graph, arrangement, lambda _: Destination())

    def shown(name):
        return squash("".join(svg.xpath("//g[@data-name=$name]/text//text()", name=name)))

    for node in graph.nodes:
        is_in_fan = svg.xpath("//g[@class='doxygen-fan']/g[@data-name=$name]", name=node.key)
        expected = squash(node.label) + (f"+{node.hidden}more" if node.hidden else "")
        assert expected.endswith(shown(node.key)) if is_in_fan else shown(node.key) == expected
    labels = {node.key: node.label for node in graph.nodes}
    titles = svg.xpath("//g[starts-with(@class, 'edge')]/title/text()")
    assert sorted(titles) == sorted(sentence(edge, labels) for edge in graph.edges)
    on_lines = squash("".join(svg.xpath("//g[starts-with(@class, 'edge')]/text//text()")))
    assert [row for edge in graph.edges for row in edge_rows(edge) if squash(row) not in on_lines] == []
