"""PlantUML, Mermaid and MSC in comments."""

import pickle
import shutil

import pytest

from support import Docs, spaced

HEADER = r"""
/** \file */
/** Greets.
\msc "A greeting"
  host, guest;
  host->guest [label="hello", URL="\ref part"];
\endmsc
\msc
  guest, door;
  guest->door [label="leave"];
\endmsc
*/
void greet();
/** Parts. */
void part();
"""
# As Doxygen 1.18 writes them. Older versions know no Mermaid, and PlantUML needs Java for HTML.
OTHER_LANGUAGES = """
<plantuml engine="mindmap" caption="Ideas">+ root
++ leaf</plantuml>
<mermaid>graph LR
:alt: A--&gt;B</mermaid>
"""
PAGE = ".. doxygenfile:: talk.h"


@pytest.fixture(scope="module")
def output(tmp_path_factory):
    docs = Docs(tmp_path_factory.mktemp("talk"))
    folder = docs.doxygen({"talk.h": HEADER}, "GENERATE_HTML = YES\nDOT_IMAGE_FORMAT = png")
    file = folder / "xml/talk_8h.xml"
    file.write_text(file.read_text().replace("</msc>", "</msc>" + OTHER_LANGUAGES, 1))
    return folder


def blocks(result):
    return [spaced(block) for block in result.body().iter("pre")]


@pytest.mark.doxygen
def test_each_block_gets_the_picture_that_doxygen_made_of_it(docs, output):
    result = docs.use(output / "xml").show(PAGE)
    shown = [(result.out / source).read_bytes() for source in result.body().xpath(".//img/@src")]
    page = Docs(docs.root / "from_html").use(output / "html").show(PAGE)
    assert shown == [(page.out / source).read_bytes() for source in page.body().xpath(".//img/@src")]
    assert len(set(shown)) == 2
    assert "A greeting" in spaced(result.body().find(".//figcaption"))
    assert "Links in the diagram: part" in result.text()
    assert result.links()["part"].startswith("#talk_8h_")
    assert blocks(result) == ["+ root ++ leaf", "graph LR :alt: A-->B"]
    assert 'guest->door [label="leave"]' in docs.show(PAGE, "text").file("index.txt")


@pytest.mark.slow_doxygen
def test_without_its_picture_a_block_stays_source(docs, output):
    copy = shutil.copytree(output, docs.root / "copy")
    docs.use(copy / "xml").show(PAGE)
    for picture in copy.glob("html/msc_*.png"):
        picture.unlink()
    result = docs.build()
    assert (result.warnings, result.body().xpath(".//img")) == ([], [])
    assert 'guest, door; guest->door [label="leave"];' in blocks(result)


@pytest.mark.peers
def test_a_loaded_extension_gets_the_whole_source(docs, output):
    docs.settings["extensions"] += [f"sphinxcontrib.{name}" for name in ("plantuml", "mermaid", "mscgen")]
    result = docs.use(output / "xml").show(PAGE, "text")
    tree = pickle.loads((result.out.parent / "doctrees/index.doctree").read_bytes())
    found = tree.findall(lambda node: node.tagname in {"plantuml", "mermaid", "mscgen"})
    assert [(node.tagname, " ".join((node.get("uml") or node["code"]).split())) for node in found] == [
        ("mscgen", 'msc { host, guest; host->guest [label="hello"]; }'),
        ("plantuml", "@startmindmap + root ++ leaf @endmindmap"),
        ("mermaid", "graph LR :alt: A-->B"),
        ("mscgen", 'msc { guest, door; guest->door [label="leave"]; }'),
    ]
    assert "++ leaf" in result.file("index.txt")
