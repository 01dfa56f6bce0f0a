"""Folders of HTML that are partial, mixed, damaged or changed. None of this runs Doxygen."""

import random
import re
import shutil

import msgspec
import pytest

from regenerate import FIXTURES
from sphinxcontrib.doxygen.model.graph import GraphKind
from sphinxcontrib.doxygen.model.problems import MAX_NESTING, InputError
from sphinxcontrib.doxygen.model.prose import Tag, one_line, text_of, walk
from sphinxcontrib.doxygen.readers.documents import CONTROL_CHARACTER
from sphinxcontrib.doxygen.sources import html_source
from support.html_comparison import Library, differences, flat

SHIPPED = FIXTURES / "shapes" / "html"
CIRCLE, SHAPE, TRIANGLE = (f"classgeo_1_1{name}.html" for name in ("Circle", "Shape", "Triangle"))


@pytest.fixture
def site(tmp_path):
    return shutil.copytree(SHIPPED, tmp_path / "site")


@pytest.fixture
def read(tmp_path):
    return lambda folder: Library(folder, tmp_path / "cache")


@pytest.fixture
def only(tmp_path):
    def copy(*names):
        (tmp_path / "few").mkdir()
        for name in names:
            shutil.copy(SHIPPED / name, tmp_path / "few")
        return tmp_path / "few"

    return copy


@pytest.fixture
def described(only, read):
    """The details of a class, given their HTML."""

    def describe(html):
        page = only(SHAPE) / SHAPE
        before, textblock, after = page.read_bytes().partition(b'<div class="textblock">')
        page.write_bytes(before + textblock + html + b'</div><a id="end"></a><div>' + after)
        return read(page.parent)["geo::Shape"].details

    return describe


def test_a_single_page_gives_its_class_and_a_sketch_of_its_base(only, read):
    library = read(only(CIRCLE))
    circle, shape = library["geo::Circle"], library["geo::Shape"]
    assert [member.name for member in circle.members] == ["area", "centre", "handle"]
    assert (circle.sketch, shape.sketch, circle.file) == (False, True, "shapes.hpp")
    assert (one_line(library["geo::Shape::touch"].brief), library["geo::Shape::touch"].access) == (
        "Marks cached values as stale.",
        "protected",
    )
    assert {item for section in shape.sections for item in section.members} == {member.id for member in shape.members}
    assert library["geo::Circle::area"].overrides == read(SHIPPED)["geo::Circle::area"].overrides != ()
    assert [graph.kind for graph in circle.graphs] == [GraphKind.INHERITANCE, GraphKind.COLLABORATION]
    assert library.problems == []


def test_a_lone_base_is_direct_and_several_are_at_unknown_distances(only, read):
    library = read(only(TRIANGLE, "classgeo_1_1Polygon.html", CIRCLE))
    assert [(base.target.text, base.indirect) for base in library.bases("geo::Triangle")] == [
        ("geo::Polygon<3>", False)
    ]
    assert [base.indirect for base in library.bases("geo::Circle")] == [True, True]


@pytest.mark.parametrize(
    "witness", ["hierarchy.html", *(f"{CIRCLE[:-5]}__inherit__graph.{end}" for end in ("dot", "svg"))]
)
def test_a_graph_or_the_hierarchy_gives_direct_bases(witness, only, read):
    bases = read(only(CIRCLE, witness)).bases("geo::Circle")
    assert {(base.target.text, base.indirect) for base in bases} == {("geo::Shape", False), ("geo::Named", False)}


def test_a_whole_site_has_no_sketches(read):
    assert [compound.id for _, compound in read(SHIPPED).source.compounds() if compound.sketch] == []


def test_a_source_page_alone_is_a_file(only, read):
    library = read(only("point_8hpp_source.html"))
    file = library["detail/point.hpp"]
    lines = {int(line.get("number")): line for line in library.source.listing(file).children}
    source = (FIXTURES / "shapes" / "src" / file.name).read_text().splitlines()
    assert file.has_listing
    assert len(lines) > 8
    for number, line in lines.items():
        assert source[number - 1].startswith(text_of(line.children).rstrip())
    assert {Tag.TOKEN, Tag.REF} <= {item.tag for item in walk(lines.values())}


def test_foreign_files_are_passed_over(site, read):
    (site / "classroom.html").write_text('<html><body><div class="contents">Doxygen 1.9</div></body></html>')
    (site / "structure.html").write_text("<p>A fragment.")
    (site / "notes.html").write_text("")
    (site / "archive.bin").write_bytes(bytes(range(256)))
    library = read(site)
    assert (library.problems, differences(read(SHIPPED), library)) == ([], {})


def test_a_folder_without_doxygens_pages_is_no_source(tmp_path, read):
    (tmp_path / "index.html").write_text("<html><body>Hello</body></html>")
    tools = read(SHIPPED).tools
    assert html_source.open_html(tmp_path, tools) is None
    assert html_source.open_html(tmp_path / "absent", tools) is None
    with pytest.raises(InputError, match="expected"):
        read(tmp_path)


@pytest.mark.parametrize(("kept", "cause"), [(0, "empty"), (0.003, "cut short"), (0.5, "cut short")])
def test_a_damaged_page_names_its_fault_and_spares_the_rest(kept, cause, site, read):
    data = (site / SHAPE).read_bytes()
    (site / SHAPE).write_bytes(data[: int(len(data) * kept)])
    for library in (read(site), read(site)):
        (problem,) = library.source.reading(library.symbols[library["geo::Shape"].id].source).problems
        assert cause in problem.message
        assert library.problems == [problem]
        assert one_line(library["geo::Circle"].brief) == "A round figure."


def test_a_damaged_list_is_a_problem_of_the_whole_source(site, read):
    (site / "hierarchy.html").write_bytes(b"")
    (problem,) = read(site).source.problems
    assert problem.message.endswith("hierarchy.html: the file is empty")


def test_deep_nesting_is_refused(site, read):
    data = (site / SHAPE).read_bytes()
    (site / SHAPE).write_bytes(data.replace(b"A closed figure.", b"<span>" * 5000))
    assert [problem.message for problem in read(site).problems] == [
        f"elements are nested deeper than the limit of {MAX_NESTING}"
    ]


def test_a_byte_order_mark_and_carriage_returns_change_nothing(site, read):
    for page in site.glob("*.html"):
        page.write_bytes(b"\xef\xbb\xbf" + page.read_bytes().replace(b"\n", b"\r\n"))
    assert differences(read(SHIPPED), read(site)) == {}


def test_bad_bytes_and_control_characters_do_not_reach_the_model(described):
    assert flat(described(b"<p>caf\xe9\x00\x1b a&#1;b&#x0B;c</p>")) == "<paragraph>caf\ufffd a b c</>"


@pytest.mark.parametrize(
    ("html", "expected"),
    [
        ('<script>run()</script><style>p{}</style><blink onclick="run()">kept</blink>', "kept"),
        ('<a href="javascript:run()">text</a> <a class="elRef" href="javascript:x.html">too</a>', "text too"),
        ('<a href="manual.pdf">file</a> <a href="../other/page.html">outside</a>', "file outside"),
        ('<a href="https://example.org/a.html">site</a>', "<link url=https://example.org/a.html>site</>"),
        ('<a href="guide.html#start">page</a>', "<ref id=guide_1start>page</>"),
        ('<img src="pictures/a%20b.png" alt="A" class="inline"/>', "<image alt=A file=pictures/a b.png></>"),
        (
            '<picture><source srcset="f.png"/><img class="formulaInl" alt="$x^2$" src="g.png"/></picture>',
            "<math>x^2</>",
        ),
        (r"\(x\) <code>\(x\)</code>", r"<math>x</> <code>\(x\)</>"),
    ],
)
def test_only_meaning_passes_through(html, expected, described):
    assert flat(described(html.encode())) == f"<paragraph>{expected}</>"


@pytest.mark.parametrize(
    ("files", "tag", "file"),
    [
        (("flow.dot", "dot_flow.svg"), Tag.DOT, "flow.dot"),
        (("dot_flow.svg",), Tag.DOT, "dot_flow.svg"),
        ((), Tag.FIGURE, "dot_flow.png"),
    ],
)
def test_an_authors_graph_uses_the_best_file(files, tag, file, described, read, tmp_path):
    described(b'<div class="dotgraph"><img src="dot_flow.png"/></div>')
    for name in files:
        (tmp_path / "few" / name).write_text("")
    (graph,) = read(tmp_path / "few")["geo::Shape"].details
    assert (graph.tag, graph.get("file")) == (tag, file)


def test_an_inline_map_gives_the_areas_of_a_picture(only, read):
    page = only(CIRCLE) / CIRCLE
    picture = f'<img src="a.png" usemap="#a_coll__map"/><map><area shape="rect" href="{SHAPE}" coords="1,2,3,4"/></map>'
    page.write_text(re.sub(r"<iframe[^>]*coll__graph.*?</iframe>", picture, page.read_text(), flags=re.DOTALL))
    graph = read(page.parent)["geo::Circle"].graphs[1]
    assert (graph.kind, graph.picture.file) == (GraphKind.COLLABORATION, "a.png")
    assert [(area.node.ref, area.box) for area in graph.picture.areas] == [("classgeo_1_1Shape", (1, 2, 3, 4))]


def test_only_changed_pages_are_parsed_again(site, read, monkeypatch):
    cold = read(site)
    parsed, read_page = [], html_source.read_page
    monkeypatch.setattr(html_source, "read_page", lambda data, name: parsed.append(name) or read_page(data, name))
    for page in site.glob("*.html"):
        page.write_bytes(page.read_bytes().replace(b"</body>", b"Generated on a later day</body>"))
    warm = read(site)
    assert (parsed, warm.tools.cache.total("file", hit=False)) == ([], 0)
    assert (warm.source.fingerprint(), warm.entities) == (cold.source.fingerprint(), cold.entities)

    (site / CIRCLE).write_bytes((site / CIRCLE).read_bytes().replace(b"A round", b"An oval"))
    assert one_line(read(site)["geo::Circle"].brief) == "An oval figure."
    assert parsed == [CIRCLE]


def test_a_changed_graph_changes_the_relations(site, read):
    for page in site.glob("*_source.html"):  # They tell the access too, and come first.
        page.unlink()
    before = read(site)
    graph = site / "classgeo_1_1Circle__inherit__graph.svg"
    graph.write_bytes(graph.read_bytes().replace(b"darkgreen", b"#8b1a1a"))
    after = read(site)
    assert after.source.fingerprint() != before.source.fingerprint()
    assert [base.access for base in after.bases("geo::Circle")] == ["public", "private"]


def mutated(data, chance):
    """Tags and runs of text are dropped, repeated, swapped or spoilt."""
    parts = re.split(rb"(<[^<>]*>)", data)
    for _ in range(chance.choice((1, 10, 100))):
        here, there = chance.randrange(len(parts)), chance.randrange(len(parts))
        spoilt = bytearray(parts[here] or b" ")
        spoilt[chance.randrange(len(spoilt))] = chance.choice(b'\x00\xff<>(){}[]"=,:&# ')
        parts[here] = chance.choice((b"", parts[there], parts[here] * 2, bytes(spoilt)))
    return b"".join(parts)


@pytest.mark.parametrize("seed", range(8))
def test_mutated_pages_never_raise(seed, site, read):
    chance = random.Random(seed)
    for page in sorted(site.glob("*.html")):
        page.write_bytes(mutated(page.read_bytes(), chance))
    library = read(site)
    assert len(library.entities) > 20
    assert not CONTROL_CHARACTER.search("".join(_strings(msgspec.to_builtins(list(library.entities.values())))))


def _strings(value):
    if isinstance(value, str):
        yield value
    elif isinstance(value, list | tuple | dict):
        for item in value.values() if isinstance(value, dict) else value:
            yield from _strings(item)
