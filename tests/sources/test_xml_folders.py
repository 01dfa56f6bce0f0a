"""What is taken from a folder of XML as a whole, and from the settings that made it."""

import re

import pytest

from regenerate import DOXYGEN
from sphinxcontrib.doxygen.config.projects import ProjectConfig
from sphinxcontrib.doxygen.project.project import Project
from sphinxcontrib.doxygen.runner.run import Runner
from sphinxcontrib.doxygen.sources.opening import open_source
from sphinxcontrib.doxygen.sources.source import Tools
from sphinxcontrib.doxygen.sources.xml_source import XmlSource
from sphinxcontrib.doxygen.storage.cache import Cache
from support import SHAPES

SAFE = """
    /** A safe. */ class Safe {
    public: /** Opens. */ void unlock();
    private: /** Turns. */ void dial(); /** Rings. */ virtual void alarm();
        /** A part. */ struct Bolt { /** Long. */ int length; };
    };"""
NAMES = {"unlock", "dial", "alarm", "Bolt", "length"}


def extracted(source, tools):
    symbols = Project(ProjectConfig("p"), tools, source).index.symbols.values()
    return {symbol.leaf for symbol in symbols} & NAMES


@pytest.mark.doxygen
def test_private_members_are_extracted_where_doxygen_links_to_them(docs):
    """The one cache is kept throughout, though the settings hardly change the XML."""
    library, build, seen = docs.root / "library", docs.root / "build", []
    tools = Tools(Cache(build / "cache", pytest.fail), None)
    for setting in ("", "EXTRACT_PRIV_VIRTUAL = YES", "EXTRACT_PRIVATE = yes"):
        docs.doxygen({"safe.h": SAFE}, f"EXTRACT_ALL = NO\nGENERATE_TAGFILE = {library}/tags\n{setting}")
        seen.append(set(re.findall(r"(\w+)</name>", (library / "tags").read_text())) & NAMES)
        config = ProjectConfig("p", doxyfile_text=f"INPUT = src\n{setting}")
        run = Runner(DOXYGEN, 60, library, tools.cache).run(config, frozenset())
        assert extracted(XmlSource(run.xml_folder, tools, lambda _: None, run), tools) == seen[-1]
        tells_settings = (library / "xml/Doxyfile.xml").exists()
        assert extracted(open_source(library, tools), tools) == (seen[-1] if tells_settings else {"unlock"})
    assert seen == [{"unlock"}, {"unlock", "alarm"}, NAMES]


@pytest.mark.parametrize("name", ["classgeo_1_1Shape.xml", "index.xml"])
def test_a_file_that_doxygen_rewrites_during_the_build_leaves_no_trace(docs, monkeypatch, name):
    file = docs.copy(SHAPES / "xml") / name
    whole, track = file.read_bytes(), XmlSource.track

    def track_and_cut(source, *names):
        track(source, *names)
        if name in names:
            file.write_bytes(whole[: len(whole) // 4])

    with monkeypatch.context() as patch:
        patch.setattr(XmlSource, "track", track_and_cut)
        assert "changed while it was being read" in docs.use(file.parent).warning(".. doxygenfunction:: Shape::count")
    file.write_bytes(whole)
    result = docs.build()
    assert (result.warnings, "Counts the living" in result.text()) == ([], True)
