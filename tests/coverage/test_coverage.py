"""The ``doxygen-coverage`` builder, and ``doxygen_warn_unshown``."""

import json
import re
import shutil
import subprocess
import sys

import pytest

from regenerate import FIXTURES
from support import SHAPES

SOME = """
    .. doxygenclass:: geo::Shape
       :members: area, count

    .. doxygenfunction:: geo::Shape::move(double, double)

    .. doxygenenum:: geo::Fill
       :no-index:

    .. cpp:struct:: geo::Named

    .. doxygensummary::

       geo::Circle
    """


def coverage(docs, text):
    result = docs.show(text, "doxygen-coverage")
    return json.loads(result.file("coverage.json")), result.file("coverage.txt")


def test_what_has_no_comment_and_what_no_page_shows(shapes):
    shapes.settings["doxygen_projects"]["for-links"] = str(SHAPES / "shapes.tag")
    projects, text = coverage(shapes, SOME)
    (found,) = projects.values()
    assert {"geo::Shape::undocumented", "geo::Color::Blue"} <= set(found["undocumented"])
    assert "geo::Shape::area" not in found["undocumented"]
    unshown = found["unshown"]
    assert {"geo::Circle", "geo::Shape::sparkle", "SHAPES_VERSION", "geo::Named::label"} <= set(unshown)
    assert {"geo::Shape", "geo::Shape::area", "geo::Fill", "geo::Fill::Solid", "geo::Named"}.isdisjoint(unshown)
    assert {"geo::Shape::touch", "geo::Shape::id_"}.isdisjoint(unshown)
    assert unshown.count("geo::Shape::move") == 1
    assert found["total"] - len(unshown) == 8
    assert re.search(r"^canvas\.hpp +3 +100\.0% +0\.0%$", text, re.MULTILINE)
    assert ".. doxygenfunction:: geo::Shape::move(const Point &offset)\n" in text


@pytest.mark.parametrize("fixture", ["shapes/xml", "shapes/html", "plainc", "modern", "polyglot"])
def test_the_directives_that_it_offers_show_everything(docs, fixture):
    docs.use(FIXTURES / fixture)
    before, text = coverage(docs, "Nothing.")
    after, _ = coverage(docs, "\n\n".join(re.findall(r"\.\. doxygen.*", text)))
    assert len(before["p"]["unshown"]) == before["p"]["total"] > 10
    assert after["p"]["unshown"] == []


def test_include_and_exclude(docs):
    docs.use(SHAPES / "xml", include=["geo::C*"], exclude=["canvas.hpp", "kind:enum", "geo::Color"])
    found = coverage(docs, "Nothing.")[0]["p"]
    assert found["unshown"] == [
        "geo::Callback",
        "geo::Circle",
        *(f"geo::Circle::{n}" for n in ("area", "centre", "handle")),
    ]


def test_a_project_that_cannot_be_opened_is_not_taken_for_covered(docs):
    assert "lost does not exist" in docs.use("lost").warning("Nothing.", "doxygen-coverage")


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda path: path.unlink(), "does not exist"),
        (lambda path: path.write_bytes(path.read_bytes()[:3000]), "cut short"),
    ],
)
def test_a_damaged_file_fails_the_build(docs, damage, cause):
    damage(shutil.copytree(SHAPES / "xml", docs.root / "xml") / "classgeo_1_1Shape.xml")
    docs.use(docs.root / "xml").page("index", "Nothing.")
    command = [sys.executable, "-m", "sphinx", "-b", "doxygen-coverage", docs.source, docs.root / "coverage"]
    assert cause in "".join(docs.build("doxygen-coverage").warnings)
    assert subprocess.run(command, capture_output=True).returncode == 2


def test_warnings_repeat_until_a_page_shows_the_symbol(docs):
    docs.use(SHAPES / "xml", include=["geo::Color", "geo::pi"]).settings["doxygen_warn_unshown"] = True
    docs.page("index", "Nothing.")
    for _ in ("clean", "cached"):
        warnings = docs.build().warnings
        names = [re.search(r"no page shows the \w+ (\S+) of shapes.hpp.*\[doxygen.unshown]", w)[1] for w in warnings]
        assert names == ["geo::Color", "geo::Color::Green", "geo::Color::Red", "geo::pi"]
    assert '".. doxygenvariable:: geo::pi"' in docs.warning(".. doxygenenum:: geo::Color")
    docs.show(".. doxygenenum:: geo::Color\n\n.. doxygenvariable:: geo::pi")


@pytest.mark.doxygen
def test_only_what_callers_can_reach_counts_and_counts_once(docs):
    header = """
        struct Box {
            friend void swap(Box &a, Box &b);
        private:
            struct Secret { int inside; };
        };
        /** Swaps. */
        void swap(Box &a, Box &b);
        /** A tag and its typedef. */
        typedef struct pair { int first; } pair;
        enum Mode { fast /**< Quick. */ };
        """
    docs.doxygen({"a.h": header, "a.cpp": '#include "a.h"\nvoid swap(Box &a, Box &b) {}\nint helper();'})
    found = coverage(docs, "Nothing.")[0]["p"]
    assert found["unshown"] == ["Box", "Mode", "Mode::fast", "pair", "pair::first", "swap"]
    assert found["undocumented"] == ["Box", "Mode", "pair::first"]
