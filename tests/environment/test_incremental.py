"""Content alone decides what is read, parsed, laid out and written again."""

import os
import random
import shutil
import subprocess
import sys

import pytest

from regenerate import FIXTURES
from sphinxcontrib.doxygen.environment import staleness
from sphinxcontrib.doxygen.project.dependencies import repeat
from support import SHAPES, Docs, edit, files_in

JOBS = pytest.mark.parametrize("jobs", [1, 2])
PAGES = {
    "shape": ".. doxygenclass:: Shape\n   :members:",
    "bare": ".. doxygenclass:: Shape",
    "count": ".. doxygenfunction:: Shape::count",
    "circle": ".. doxygenclass:: Circle\n   :members:\n   :graphs: inheritance",
    "point": ".. doxygenstruct:: Point",
    "guide": ":cpp:class:`geo::Point`",
}


@pytest.fixture
def xml(docs):
    folder = docs.copy(SHAPES / "xml")
    docs.use(folder).pages(**PAGES)
    return folder


@JOBS
def test_new_times_on_the_same_content_change_nothing(docs, xml, jobs):
    assert docs.build(jobs=jobs).misses()[1] == 1
    for path in xml.iterdir():
        os.utime(path, (2e9, 2e9))
    again = docs.build(jobs=jobs)
    assert (again.read, again.misses()) == (set(), (0, 0))
    assert "no targets are out of date" in again.log


@JOBS
@pytest.mark.parametrize(
    ("old", "pages"),
    [("Counts the living", {"shape", "count"}), ("A closed figure", {"shape", "bare"}), ("The secret", set())],
)
def test_an_edit_rereads_exactly_the_pages_that_show_it(docs, xml, jobs, old, pages):
    docs.build(jobs=jobs)
    file = xml / "classgeo_1_1Shape.xml"
    times = file.stat()
    edit(file, old, old.upper())
    os.utime(file, ns=(times.st_atime_ns, times.st_mtime_ns))
    result = docs.build(jobs=jobs)
    assert (result.read, result.misses()) == (pages, (1, 0))
    assert all(old.upper() in result.text(page) for page in pages)


def test_a_reworded_comment_puts_only_the_readers_of_its_file_in_doubt(docs, xml, monkeypatch):
    docs.build()
    asked = []
    monkeypatch.setattr(staleness, "repeat", lambda call, project: asked.append(call) or repeat(call, project))
    edit(xml / "structgeo_1_1Point.xml", "A position", "A place")
    assert docs.build().read == {"point"}
    assert {call.arguments[0] for call in asked if call.function.endswith(".entity")} == {"structgeo_1_1Point"}


def test_rewording_one_file_after_another_gives_what_a_clean_build_does(docs):
    xml = docs.copy(SHAPES / "xml")
    docs.use(xml, api="api").page("index", ".. toctree::\n\n   api/index")
    docs.build()
    for name in ("classgeo_1_1Shape", "namespacegeo", "group__scaling", "shapes_8hpp"):
        edit(xml / f"{name}.xml", "<para>", "<para>Now ")
        incremental = docs.build()
        assert incremental.read
    incremental, clean = files_in(incremental.out), files_in(docs.build(folder="clean").out)
    assert {name for name in incremental | clean if incremental.get(name) != clean.get(name)} <= {"searchindex.js"}


def test_a_tooltip_follows_its_brief_without_a_new_reading(docs, xml):
    docs.build()
    edit(xml / "classgeo_1_1Shape.xml", "A closed figure", "Any figure")
    result = docs.build()
    assert "circle" not in result.read
    assert "Any figure" in result.file("circle.html")


@JOBS
def test_links_follow_a_home_that_moves(docs, xml, jobs):
    docs.build(jobs=jobs)
    docs.page("point", "Nothing.")
    docs.page("bare", ".. doxygenstruct:: Point")
    result = docs.build(jobs=jobs)
    assert result.read == {"point", "bare"}
    assert result.links("guide")["geo::Point"] == result.links("circle")["Point"] == "bare.html#structgeo_1_1Point"


def test_each_builder_of_one_environment_catches_up(docs, xml):
    docs.build("text")
    docs.build()
    edit(xml / "structgeo_1_1Point.xml", "A position", "A place")
    docs.build()
    assert "A place" in docs.build("text").file("point.txt")


def test_an_image_is_judged_by_its_content(docs):
    xml = docs.copy(FIXTURES / "prose" / "xml")
    docs.use(xml).show(".. doxygenpage:: guide")
    os.utime(xml / "wheel.png", (2e9, 2e9))
    assert docs.build().read == set()
    picture = shutil.copy(FIXTURES / "pictures" / "canvas_8hpp__incl.png", xml / "wheel.png").read_bytes()
    result = docs.build()
    assert (result.out / result.body().xpath(".//img/@src")[0]).read_bytes() == picture


def test_a_loose_file_is_judged_by_its_content(docs):
    assert "does not exist" in docs.warning(".. doxygengraph::\n   :file: flow.dot")
    docs.write("flow.dot", "digraph { a -> b }")
    assert docs.build().sentences() == ["a points to b"]
    docs.write("flow.dot", "digraph { a -> b }")
    assert docs.build().read == set()


@JOBS
def test_a_fresh_checkout_with_the_cache_parses_and_lays_out_nothing(tmp_path, jobs):
    def checkout(name):
        docs = Docs(tmp_path / name)
        docs.copy(SHAPES)
        docs.settings["doxygen_projects"] = {"p": {"path": "../shapes", "api": "api"}, "html": "../shapes/html"}
        docs.settings |= {"doxygen_cache_dir": "../cache", "doxygen_default_project": "p"}
        docs.page(
            "index", ".. toctree::\n\n   api/index\n\n.. doxygengraph::\n   :file: ../shapes/html/inherit_graph_0.dot"
        )
        return docs

    first = checkout("first").build(jobs=jobs)
    assert min(first.misses()) > 10
    second = checkout("second")
    second.copy(tmp_path / "first" / "cache")
    result = second.build(jobs=jobs)
    assert result.misses() == (0, 0)
    assert files_in(result.out) == files_in(first.out)


@pytest.mark.parametrize("builder", ["html", "latex"])
@pytest.mark.parametrize("sidebar_limit", [150, 10])
def test_serial_and_parallel_builds_give_the_same_bytes(docs, builder, sidebar_limit):
    docs.settings["doxygen_sidebar_limit"] = sidebar_limit
    docs.use(SHAPES, api="api").page("index", ".. toctree::\n\n   api/index")
    serial, parallel = (files_in(docs.build(builder, jobs=jobs, folder=f"j{jobs}").out) for jobs in (1, 2))
    assert [name for name in serial | parallel if serial.get(name) != parallel.get(name)] == []


@pytest.mark.parametrize("form", ["xml", "html"])
def test_a_parallel_build_parses_each_file_once(docs, form, users_cache, monkeypatch):
    monkeypatch.setattr("sphinxcontrib.doxygen.environment.session._FILES_WORTH_A_FORK", 1)
    docs.use(SHAPES / form).page("index", ".. doxygenclass:: Shape\n   :members:")
    serial = docs.build(folder="j1")
    shutil.rmtree(users_cache)
    parallel = docs.build(jobs=2, folder="j2")
    assert (parallel.text(), parallel.misses()) == (serial.text(), serial.misses())


def test_the_cache_is_pruned_to_its_size(docs, xml):
    docs.settings |= {"doxygen_cache_dir": "../cache", "doxygen_cache_size": 0.01}
    (docs.root / "cache").mkdir()
    (docs.root / "cache" / "mine.txt").write_bytes(b"x" * 20_000)
    docs.build()
    sizes = {name: len(data) for name, data in files_in(docs.root / "cache").items()}
    assert sizes.pop("mine.txt") == 20_000
    assert 0 < sum(sizes.values()) <= 0.01 * 2**20


@pytest.mark.doxygen
@JOBS
def test_a_library_that_changes(docs, jobs):
    def rebuild(header):
        docs.doxygen({"a.hpp": header})
        return docs.build(jobs=jobs)

    first, second, late = "/// One.\nstruct A {};\n", "/// Two.\nstruct B { int x; };\n", "/// Late.\nstruct C {};\n"
    docs.pages(**{name.lower(): f".. doxygenstruct:: {name}\n   :members:\n   :undoc-members:" for name in "ABC"})
    assert len(rebuild(first + second).warnings) == 1
    assert rebuild(first + second).read == set()
    # The longer comment moves every line below it.
    assert rebuild("/// More\n/// lines.\n" + first + second).read == {"a"}
    result = rebuild(second + late)
    assert result.read == {"a", "c"}
    assert ("Late." in result.text("c"), "One." in result.text("a")) == (True, False)


@pytest.mark.doxygen
@pytest.mark.parametrize(("seed", "jobs"), [(1, 1), (2, 2)])
def test_after_any_edits_an_incremental_build_equals_a_clean_one(docs, seed, jobs, monkeypatch):
    monkeypatch.setattr("sphinxcontrib.doxygen.build._MANY_PAGES", 0)  # As a large reference is built.
    chance, classes = random.Random(seed), {}
    docs.settings["doxygen_projects"] = {"p": {"path": "../library", "api": "api"}}
    docs.settings["nitpicky"] = False
    docs.page("index", ".. toctree::\n\n   api/index\n   guide\n   roles")
    docs.page("roles", " ".join(f":cpp:class:`n::{name}`" for name in "ABCDE"))
    docs.page("guide", "Nothing yet.")
    for step in range(5):
        for _ in range(6 if step == 0 else 2):
            name = chance.choice("ABCDE")
            base, member = (chance.choice([*(other for other in classes if other < name), ""]) for _ in range(2))
            body = f"{member or 'int'} field; /** Does {step}. */ virtual void act();"
            classes[name] = f"/** Made in step {step}. */ struct {name}{f' : {base}' * bool(base)} {{ {body} }};\n"
            if chance.random() < 0.25 and len(classes) > 2:
                del classes[chance.choice(sorted(classes))]
        if chance.random() < 0.6:
            docs.page("guide", f".. doxygenstruct:: {chance.choice('ABCDE')}\n   :summary:\n   :inherited-members:")
        header = "namespace n {\n" + "".join(text for _, text in sorted(classes.items())) + "}"
        docs.doxygen({"a.hpp": header}, "EXTRACT_ALL = YES\nXML_PROGRAMLISTING = YES")
        incremental = files_in(docs.build(jobs=jobs).out)
        clean = files_in(docs.build(folder=f"clean{step}").out)
        # Sphinx's search index keeps the words of removed pages, with no page beside them.
        different = {name for name in incremental | clean if incremental.get(name) != clean.get(name)}
        assert different - {"searchindex.js"} == set(), step


def test_building_one_named_file_leaves_no_other_page_stale(docs, xml):
    docs.build()
    edit(xml / "structgeo_1_1Point.xml", "A position", "A place")
    command = [sys.executable, "-m", "sphinx", "-qd", "build/doctrees", "docs", "build/html", "docs/bare.rst"]
    subprocess.run(command, cwd=docs.root, check=True)
    assert "A place" in docs.build().text("point")


def test_a_fresh_checkout_with_the_last_build_folder_reads_only_what_changed(docs):
    xml = docs.copy(SHAPES / "xml")
    docs.use(xml, api="api").show(".. toctree::\n\n   api/index")
    shutil.rmtree(docs.source / "api")
    for path in sorted((docs.root / "build").rglob("*"), reverse=True):  # Some caches do not keep times.
        path.touch()
    edit(xml / "structgeo_1_1Point.xml", "Distance upwards", "Height")
    result = docs.build()
    assert "api/structgeo_1_1Point" in result.read
    assert "api/classgeo_1_1Circle" not in result.read
    assert files_in(result.out) == files_in(docs.build(folder="clean").out)


def test_a_page_of_the_users_that_is_deleted_gives_way_to_ours(docs):
    docs.write("api/structgeo_1_1Point.rst", "Mine\n====\n")
    docs.use(SHAPES / "xml", api="api").warning(".. toctree::\n\n   api/index")
    (docs.source / "api/structgeo_1_1Point.rst").unlink()
    assert "Distance upwards" in docs.build().text("api/structgeo_1_1Point")
