"""Damage costs a warning, never the build, and the next build is right."""

import os
import re
import shutil
import subprocess
import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from regenerate import FIXTURES
from sphinxcontrib.doxygen.model.problems import InputError
from sphinxcontrib.doxygen.project.indexing import build_index
from sphinxcontrib.doxygen.readers.graphs.dot import read_dot
from sphinxcontrib.doxygen.readers.graphs.imagemap import read_map
from sphinxcontrib.doxygen.readers.graphs.svg import read_svg
from sphinxcontrib.doxygen.readers.tagfile import read_tagfile
from sphinxcontrib.doxygen.readers.xml.compound import read_compound_file
from sphinxcontrib.doxygen.readers.xml.index import read_index
from support import SHAPES, Result, edit, files_in

PNG = (FIXTURES / "prose" / "xml" / "wheel.png").read_bytes()
DAMAGE = {
    "missing": lambda path: path.unlink(),
    "empty": lambda path: path.write_bytes(b""),
    "truncated": lambda path: path.write_bytes(path.read_bytes()[: path.stat().st_size // 2]),
    "a picture": lambda path: path.write_bytes(PNG),
    "other XML": lambda path: path.write_text("<rss><channel/></rss>"),
    "a folder": lambda path: (path.unlink(), path.mkdir()),
}
GRAPH = "html/classgeo_1_1Circle__inherit__graph"
USES = {
    "xml/classgeo_1_1Circle.xml": ("xml", ".. doxygenclass:: Circle"),
    "xml/index.xml": ("xml", ".. doxygenclass:: Shape"),
    "shapes.tag": ("shapes.tag", ".. doxygengraph:: Circle"),
    **{
        GRAPH + suffix: ("xml", f".. doxygengraph::\n   :file: ../shapes/{GRAPH}{suffix}")
        for suffix in (".dot", ".svg")
    },
    "html/lone.map": ("xml", ".. doxygengraph::\n   :file: ../shapes/html/lone.map"),
}


@pytest.mark.parametrize("damage", DAMAGE)
@pytest.mark.parametrize("name", USES)
def test_a_damaged_file_is_named_and_the_next_build_is_right(docs, name, damage):
    library = docs.copy(SHAPES)
    shutil.copy(library / f"{GRAPH}.map", library / "html/lone.map")
    path, whole = library / name, (library / name).read_bytes()
    DAMAGE[damage](path)
    docs.use(library / USES[name][0]).page("index", USES[name][1] + "\n\nThe rest.")
    result = docs.build()
    assert any(path.name in warning and "[doxygen." in warning for warning in result.warnings), result.warnings
    assert "The rest." in result.text()
    shutil.rmtree(path, ignore_errors=True)
    path.write_bytes(whole)
    mended = docs.build()
    assert mended.warnings == []
    assert mended.text() == docs.build(folder="clean").text()


@pytest.fixture
def xml(docs):
    folder = docs.copy(SHAPES / "xml")
    docs.use(folder)
    return folder


def test_a_mismatched_tag_loses_no_member_and_the_cache_repeats_the_warning(docs, xml):
    edit(
        xml / "classgeo_1_1Shape.xml",
        "Makes a figure.",
        "<computeroutput>a<underline></computeroutput> & b < c</underline>",
    )
    docs.settings["doxygen_cache_dir"] = "../cache"
    docs.page("index", ".. doxygenclass:: Shape\n   :members:")
    first, cached = docs.build(), docs.build(folder="again")
    assert cached.misses() == (0, 0)
    assert cached.warnings == first.warnings
    (warning,) = first.warnings
    assert "classgeo_1_1Shape.xml: malformed XML" in warning
    assert "a & b < c" in first.text()
    assert "static int count()" in first.signatures()


def test_a_stale_index(docs, xml):
    index = xml / "index.xml"
    index.write_text(re.sub(r'(?s)<compound refid="classgeo_1_1Canvas".*?</compound>', "", index.read_text()))
    assert "classgeo_1_1Canvas, but its index lacks it" in docs.warning(".. doxygennamespace:: geo")


def test_cycles_and_ids_that_lead_nowhere(docs, xml):
    edit(
        xml / "classgeo_1_1Shape.xml",
        "<includes",
        '<basecompoundref refid="classgeo_1_1Circle">geo::Circle</basecompoundref><includes',
    )
    edit(xml / "group__scaling.xml", "</title>", '</title><innergroup refid="group__measuring">M</innergroup>')
    edit(xml / "classgeo_1_1Circle.xml", 'refid="structgeo_1_1Named"', 'refid="nowhere"')
    docs.use(xml, api="api")
    page = ".. doxygenclass:: Circle\n   :inherited-members:\n   :graphs: inheritance\n\n"
    page += ".. doxygengroup:: scaling\n   :inner:"
    docs.page("index", f"{page}\n\n.. toctree::\n\n   api/index")
    result = docs.build()
    assert result.warnings == []
    assert {"geo::Shape inherits geo::Circle", "geo::Circle inherits geo::Shape"} <= set(result.sentences())
    assert result.text().count("Making them larger.") == 1
    assert (result.out / "api/group__scaling.html").exists()


@pytest.mark.parametrize("spoil", [lambda data: data[:-1], lambda data: data[:9] + bytes([data[9] ^ 1]) + data[10:]])
def test_a_damaged_cache_is_a_miss(docs, xml, spoil):
    docs.settings["doxygen_cache_dir"] = "../cache"
    clean = docs.show(".. doxygenclass:: Circle\n   :members:\n   :graphs: inheritance")
    for name, data in files_in(docs.root / "cache").items():
        (docs.root / "cache" / name).write_bytes(spoil(data.ljust(10)))
    result = docs.build(folder="again")
    (warning,) = result.warnings
    assert "is damaged" in warning
    assert result.file("index.html") == clean.file("index.html")
    assert docs.build(folder="third").warnings == []


def test_a_cache_from_another_version_is_a_miss(docs, xml, monkeypatch):
    docs.settings["doxygen_cache_dir"] = "../cache"
    first = docs.show(".. doxygengraph:: Circle")
    monkeypatch.setattr("sphinxcontrib.doxygen.storage.cache.code_version", lambda: "f" * 32)
    result = docs.build(folder="again")
    assert (result.warnings, result.misses()) == ([], first.misses())


def test_a_cache_that_cannot_be_written(docs, xml):
    docs.settings["doxygen_cache_dir"] = "conf.py/cache"
    assert "cannot write to the cache" in docs.show(".. doxygengraph:: Circle").log
    assert "doxygen-canvas" in (docs.root / "build/html/index.html").read_text()


def sphinx_build(docs, out, **options):
    command = [sys.executable, "-m", "sphinx", "-M", "html", docs.source, docs.root / out, "-q", "-W"]
    return subprocess.Popen(command, stderr=subprocess.PIPE, text=True, **options)


@pytest.mark.parametrize("event", ["env-updated", "html-page-context"])
def test_a_build_that_is_killed(docs, xml, event):
    docs.extra_conf = f"""
    import os
    def setup(app):
        if os.environ.get("DIE"):
            app.connect({event!r}, lambda *_: os._exit(9))
    """
    docs.show(".. doxygenstruct:: Point")
    edit(xml / "structgeo_1_1Point.xml", "A position", "A place")
    killed = sphinx_build(docs, "build", env={**os.environ, "DIE": "1"})
    killed.communicate()
    assert killed.returncode == 9
    assert "A place" in docs.build().text()


def test_two_builds_at_once_share_a_cache_and_a_generated_folder(docs, xml):
    docs.use(xml, api="api").settings["doxygen_cache_dir"] = "../cache"
    expected = docs.show(".. toctree::\n\n   api/index").text("api/classgeo_1_1Shape")
    shutil.rmtree(docs.root / "cache")
    shutil.rmtree(docs.source / "api")
    builds = {out: sphinx_build(docs, out) for out in ("one", "two")}
    for out, build in builds.items():
        assert (build.communicate()[1], build.returncode) == ("", 0)
        assert Result(docs.root / out / "html", [], "", set()).text("api/classgeo_1_1Shape") == expected


@pytest.mark.parametrize(
    "save", [lambda data: data.replace(b"\n", b"\r\n"), lambda data: b"\xef\xbb\xbf" + data], ids=["crlf", "bom"]
)
def test_ordinary_files_read_alike(docs, save):
    def page(folder, suffix):
        graphs = (
            f".. doxygengraph::\n   :file: ..\\{folder}\\{name}{suffix(kind)}\n\n"
            for name, kind in (("a", ".dot"), ("b", ".svg"), ("c", ".map"))
        )
        docs.use(f"..\\{folder}\\xml")
        return docs.show(".. doxygenindex::\n\n" + "".join(graphs)).text()

    for folder, convert, suffix in (("plain", bytes, str), ("mes données", save, str.upper)):
        (docs.root / folder / "xml").mkdir(parents=True)
        for name, data in files_in(FIXTURES / "prose" / "xml").items():
            (docs.root / folder / "xml" / name).write_bytes(data if name.endswith(".png") else convert(data))
        for name, kind in (("a", ".dot"), ("b", ".svg"), ("c", ".map")):
            (docs.root / folder / f"{name}{suffix(kind)}").write_bytes(
                convert((SHAPES / f"{GRAPH}{kind}").read_bytes())
            )
    assert page("mes données", str.upper) == page("plain", str)


def test_bytes_that_are_not_utf8_warn_only_where_they_are_shown(docs, xml):
    for name, word in (("structgeo_1_1Point.xml", b"A position"), ("shapes_8hpp.xml", b"#pragma")):
        (xml / name).write_bytes((xml / name).read_bytes().replace(word, word + b" caf\xe9"))
    assert "INPUT_ENCODING" in docs.warning(".. doxygenstruct:: Point\n\n.. doxygenfile:: shapes.hpp")
    assert "A position caf\N{REPLACEMENT CHARACTER} in the plane." in docs.build().text()


@pytest.mark.skipif(sys.platform != "linux", reason="needs ulimit -v")
def test_limits(docs, xml):
    with (xml / "classgeo_1_1Canvas.xml").open("r+b") as file:
        file.truncate(2**33)
    edit(xml / "structgeo_1_1Point.xml", "A position", "<bold>" * 10_000 + "</bold>" * 10_000)
    docs.write("large.dot", "digraph {" + ";".join(f"n{number}" for number in range(5001)) + "}")
    docs.page("index", ".. doxygenclass:: Canvas\n\n.. doxygenstruct:: Point\n\n.. doxygengraph::\n   :file: large.dot")
    size, depth, nodes = docs.build().warnings
    assert "the limit is 128 MiB" in size
    assert "deeper than the limit of 60" in depth
    assert "the limits are 5000 and 20000" in nodes
    # A gibibyte of memory and a minute of processor time, for an input of 8 GiB.
    capped = ["sh", "-c", 'ulimit -v 1048576 && ulimit -t 60 && exec "$@"', "sh", sys.executable, "-m", "sphinx"]
    done = subprocess.run([*capped, "-q", docs.source, docs.root / "capped"], capture_output=True, text=True)
    assert (done.returncode, len(re.findall("WARNING: .* limit", done.stderr))) == (0, 3), done.stderr


@pytest.mark.parametrize(
    "words",
    ["Plain", "<bold>Mismatched</emphasis>", "<bold>" * 54 + "</bold>" * 54, "<bold>" * 55 + "</bold>" * 55],
    ids=["plain", "malformed", "deepest", "too deep"],
)
def test_a_large_file_is_read_in_pieces_with_the_same_result(words):
    def outcome(padding):
        text = (SHAPES / "xml/classgeo_1_1Shape.xml").read_text("utf-8").replace("Measures the inside", words)
        try:
            reading = read_compound_file(text.replace("<memberdef", f"{padding}<memberdef").encode())
        except InputError as error:
            return str(error)
        return reading.compounds, [problem.subtype for problem in reading.problems]

    assert outcome(" " * 100_000) == outcome("")
    assert isinstance(outcome(""), str) is (words.count("<bold>") == 55)


def test_nesting_up_to_the_limit_builds(docs, xml):
    edit(
        xml / "structgeo_1_1Point.xml",
        "A position",
        "<itemizedlist><listitem><para>" * 18 + "deep" + "</para></listitem></itemizedlist>" * 18,
    )
    assert "deep" in docs.show(".. doxygenstruct:: Point").text()


READERS = {
    "shapes/xml/classgeo_1_1Shape.xml": lambda data, _: build_index(
        (("", c) for c in read_compound_file(data).compounds), str
    ),
    "modern/xml/structneo_1_1Box.xml": lambda data, _: build_index(
        (("", c) for c in read_compound_file(data).compounds), str
    ),
    "prose/xml/guide.xml": lambda data, _: read_compound_file(data),
    "shapes/xml/index.xml": lambda data, _: read_index(data),
    "shapes/shapes.tag": lambda data, _: build_index((("", c) for c in read_tagfile(data).compounds), str),
    f"shapes/{GRAPH}.svg": lambda data, _: read_svg(data, None),
    f"shapes/{GRAPH}.map": lambda data, _: read_map(data, None),
    f"shapes/{GRAPH}.dot": lambda data, graphviz: read_dot(data, graphviz, None),
}


@pytest.mark.parametrize("name", READERS)
def test_a_mutated_file_is_read_or_refused(graphviz, name):
    whole, outcomes = (FIXTURES / name).read_bytes(), set()
    pieces = st.binary(max_size=4) | st.sampled_from([b"<", b">", b'"', b"(", b"::", b"&", b"</para>", b"<ref/>"])

    @settings(max_examples=25 if name.endswith(".dot") else 150)
    @given(st.lists(st.tuples(st.randoms(use_true_random=False), st.integers(0, 300), pieces), max_size=4))
    def read(mutations):
        data = whole
        for chance, length, piece in mutations:
            start = chance.randrange(len(data) + 1)
            data = data[:start] + piece + data[start + length :]
        try:
            outcomes.add(READERS[name](data, graphviz) is not None)
        except InputError as error:
            outcomes.add(bool(str(error)))

    read()
    assert outcomes == {True}
