"""The generated reference as a guest in the source folder."""

import shutil
import subprocess
import sys
from collections import Counter
from contextlib import ExitStack
from pathlib import Path

import pytest

from link_check import faults
from sphinxcontrib.doxygen.storage.locks import joining_builds
from support import SHAPES, files_in

ROOT = ".. toctree::\n\n   api/index"
EARLIER = Path(__file__).with_name("earlier_stubs")
SMALL = {"include": ["geo::Point", "geo::Bits"], "exclude": ["kind:group", "kind:page", "kind:dir"]}
XML = SHAPES / "xml"


def seen_by_git(folder):
    subprocess.run(["git", "init", "-q"], cwd=folder, check=True)
    listed = subprocess.check_output(["git", "ls-files", "-o", "--exclude-standard", "api"], cwd=folder, text=True)
    return listed.splitlines()


@pytest.mark.skipif(not shutil.which("git"), reason="needs git")
def test_an_api_folder_of_release_0_1_is_taken_over_and_stops_hiding_new_files(docs):
    folder = Path(shutil.copytree(EARLIER / "api", docs.source / "api"))
    (folder / "gitignore").rename(folder / ".gitignore")
    result = docs.use(XML, api="api", **SMALL).show(ROOT)
    assert "Distance upwards." in result.text("api/structgeo_1_1Point")
    assert not (folder / "classgeo_1_1Circle.rst").exists()
    docs.write("api/overview.rst", "Mine.")
    assert seen_by_git(docs.source) == ["api/overview.rst"]


def test_the_stubs_that_apidoc_wrote_in_release_0_1_still_build(docs):
    shutil.copytree(EARLIER / "apidoc", docs.source / "stubs")
    result = docs.use(XML).show(".. toctree::\n   :glob:\n\n   stubs/*list")
    assert "Distance upwards." in result.text("stubs/struct/structgeo_1_1Point")
    assert "Enlarges a figure" in result.text("stubs/group/group__scaling")
    assert files_in(docs.source / "stubs") == files_in(EARLIER / "apidoc")


@pytest.mark.parametrize(("folder", "is_fresh"), [("reference", False), ("api/cpp", True), (None, False)])
def test_the_old_pages_go_with_the_api_key(docs, folder, is_fresh):
    if is_fresh and sys.platform == "win32":
        pytest.skip("without locks, stubs that may be another build's stay")
    docs.use(XML, api="api", **SMALL).show(ROOT)
    if is_fresh:
        shutil.rmtree(docs.root / "build")
    docs.use(XML, **({"api": folder, **SMALL} if folder else {}))
    result = docs.show(f".. toctree::\n\n   {folder}/index" if folder else "Nothing.")
    assert list(result.out.glob("api/*.html")) == []
    assert [path.name for path in docs.source.glob("api/*")] == (["cpp"] if folder == "api/cpp" else [])


@pytest.mark.parametrize(
    "patterns", [["api/*_source.rst", "api/structgeo_1_1Point.rst"], ["api/annotated.rst", "api/point_8hpp.rst"]]
)
def test_excluded_pages_leave_no_dead_links_and_no_orphans(docs, patterns):
    docs.use(XML, api="api", **SMALL).settings["exclude_patterns"] = patterns
    result = docs.show(ROOT)
    assert [path for pattern in patterns for path in result.out.glob(pattern.replace(".rst", ".html"))] == []
    assert (result.out / "api/uniongeo_1_1Bits.html").exists()
    assert faults(result.out) == []


def test_the_whole_folder_may_be_excluded(docs):
    docs.use(XML, api="api").settings["exclude_patterns"] = ["api"]
    assert docs.show("Nothing.").read == {"index"}
    assert not (docs.source / "api").exists()


@pytest.mark.parametrize("prefix", ["", "api/structgeo_1_1Point:"])
def test_autosectionlabel_labels_generated_headings_without_a_warning(docs, prefix):
    docs.use(XML, api="api", **SMALL).settings["extensions"].append("sphinx.ext.autosectionlabel")
    docs.settings["autosectionlabel_prefix_document"] = bool(prefix)
    own = "index:Files" if prefix else "Files"
    links = docs.show(f"{ROOT}\n\nFiles\n-----\n\n:ref:`a <{prefix}Public Members>` :ref:`b <{own}>`").links()
    assert (links["a"], links["b"]) == ("api/structgeo_1_1Point.html#pub-attribs", "#files")


@pytest.mark.skipif(sys.platform == "win32", reason="folders cannot be locked")
def test_a_stub_stays_while_another_build_may_need_it(docs):
    docs.use(XML, api="api", **SMALL).show(ROOT)
    stub = docs.source / "api/uniongeo_1_1Bits.rst"
    docs.use(XML, api="api", **SMALL | {"include": "geo::Point"})
    with ExitStack() as other_build:
        with joining_builds(docs.source, other_build) as is_alone:
            assert is_alone
        result = docs.show(ROOT)
        assert stub.exists()
        assert not (result.out / "api/uniongeo_1_1Bits.html").exists()
    assert docs.build().read == set()
    assert not stub.exists()


@pytest.mark.parametrize(("earlier", "theirs"), [(None, "api"), ("old", "api"), (None, "elsewhere")])
def test_another_build_changes_the_stubs_after_sphinx_has_listed_the_documents(docs, earlier, theirs):
    if earlier:
        docs.use(XML, api=earlier, **SMALL).show(f".. toctree::\n\n   {earlier}/index")
    docs.use(XML, api="api", **SMALL).extra_conf = f"""
    import subprocess, sys
    if tags.has("other"):
        doxygen_projects["p"]["api"] = {theirs!r}
    def build_meanwhile(app, *_):
        if not tags.has("other"):
            subprocess.check_call([sys.executable, "-m", "sphinx", "-t", "other", app.srcdir, f"{{app.outdir}}-other"])
        return []
    def setup(app):
        app.connect("env-get-outdated", build_meanwhile, priority=0)
    """
    result = docs.show(ROOT)
    assert "Distance upwards." in result.text("api/structgeo_1_1Point")
    assert {name.partition("/")[0] for name in result.read} == {"index", "api"}


def test_an_unchanged_build_touches_nothing_that_a_watcher_sees(docs):
    def times():
        return {path: path.stat().st_mtime_ns for path in docs.source.rglob("*") if path.name != "conf.py"}

    docs.use(XML, api="api", **SMALL).show(ROOT)
    before = times()
    assert docs.build().read == set()
    assert times() == before


def test_joined_pages_have_each_id_once(docs):
    ids = docs.use(XML, api="api", **SMALL).show(ROOT, "singlehtml").document().xpath("//@id")
    assert "structgeo_1_1Point" in ids
    assert [name for name, count in Counter(ids).items() if count > 1] == []


@pytest.mark.slow_doxygen
def test_ids_that_differ_in_case_are_told_apart(docs):
    header = "/** The class. */ class Lamp {};\n/** The handle. */ class lamp {};"
    docs.use(docs.doxygen({"lamp.h": header}, "CASE_SENSE_NAMES = YES"), api="api")
    result = docs.show(f"{ROOT}\n\n:ref:`upper <classLamp>` :ref:`lower <classlamp>`")
    pages = {text: href.partition(".html")[0] for text, href in result.links().items()}
    assert "The class" in result.text(pages["upper"])
    assert "The handle" in result.text(pages["lower"])


@pytest.mark.slow_doxygen
def test_a_layout_that_failed_is_tried_again(docs):
    docs.use(docs.doxygen({"a.h": "struct a {}; struct b : a {};"}), api="api").page("index", ROOT)
    docs.settings["doxygen_graph_timeout"] = 0.000001
    assert "doxygen_graph_timeout" in docs.build().warnings[0]
    del docs.settings["doxygen_graph_timeout"]
    result = docs.build()
    assert result.warnings == []
    assert result.body("api/structb").xpath(".//*[contains(@class, 'doxygen-graph')]//svg")
