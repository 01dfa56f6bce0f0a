"""Patterns, the order of a list of members, and the same directives in Markdown."""

import pytest

from support import Docs, spaced

pytestmark = pytest.mark.slow_doxygen

HEADER = """
/** @file */
/** @page care Care
 * Sweep.
 * @section shelves Shelves
 * Turn them. */
/** @defgroup io Input
 * @{ */
/** @name Opening
 * @{ */
/** A. */ void kiln_open();
/** @} */
/** B. */ char *kiln_name(int);
/** C. */ void open();
/** @} */
/** A kiln. */
class Kiln {
public:
    /** D. */ void set_a();
    /** E. */ void set_b();
    /** F. */ int heat;
    /** G. */ struct Door {};
    /** H. */ int operator*();
private:
    /** I. */ void set_secret();
};
"""


@pytest.fixture(scope="module")
def xml(tmp_path_factory):
    files = {
        "kiln.hpp": HEADER,
        "parts/a.h": "/** @file */\n/** J. */ int a;",
        "parts/b.h": "/** @file */\n/** K. */ int b;",
    }
    return Docs(tmp_path_factory.mktemp("kiln")).doxygen(files, "") / "xml"


def outlines(docs, directives):
    """The headings and names that each directive shows."""
    docs.pages(**{f"p{number}": f".. doxygen{text}" for number, text in enumerate(directives)})
    result = docs.build()
    assert result.warnings == []
    path = ".//p[contains(@class, 'rubric')] | .//dt/span[@class='sig-name descname']"
    return {text: " | ".join(map(spaced, result.body(f"p{n}").xpath(path))) for n, text in enumerate(directives)}


def test_patterns_and_lists(docs, xml):
    expected = {
        "function:: kiln_*": "kiln_name | kiln_open",
        "function:: *open": "kiln_open | open",
        "function:: Kiln::set_*": "set_a | set_b",
        "function:: Kiln::set_[b-z]": "set_b",
        "function:: char *kiln_name": "kiln_name",
        "function:: Kiln::operator*": "operator*",
        "file:: parts/*.h": "parts/a.h | Variables | a | parts/b.h | Variables | b",
        "struct:: D??r": "Door",
        "class:: Kiln\n   :members: set_b, set_a": "Kiln | Public Functions | set_b | set_a",
        "class:: Kiln\n   :members: Door, heat, set_a": (
            "Kiln | Door | Public Members | heat | Public Functions | set_a"
        ),
        "class:: Kiln\n   :members: set_b, set_a\n   :member-order: bysource": "Kiln | set_a | set_b",
        "group:: io\n   :content-only:": "kiln_name | open | Opening | kiln_open",
    }
    assert outlines(docs.use(xml), expected) == expected


def test_a_pattern_that_matches_nothing_warns(docs, xml):
    assert "matches 'oven_*'" in docs.use(xml).warning(".. doxygenfunction:: oven_*")


def test_markdown_shows_what_restructuredtext_shows(docs, xml):
    directives = [("page", "care"), ("group", "io"), ("class", "Kiln"), ("file", "a.h"), ("index", "")]
    docs.use(xml).settings["extensions"].append("myst_parser")
    fences = "\n\n".join(f"```{{doxygen{kind}}} {name}\n```" for kind, name in directives)
    docs.write("md.md", f"# Same\n\n{fences}\n\n````{{note}}\n```{{doxygenpage}} care\n```\n````\n")
    blocks = "\n\n".join(f".. doxygen{kind}:: {name}" for kind, name in directives)
    docs.pages(same=f"{blocks}\n\n.. note::\n\n   .. doxygenpage:: care")
    result = docs.build()
    assert result.warnings == []
    assert result.text("md") == result.text("same")
    assert [spaced(title) for title in result.body("md").xpath(".//h2 | .//h3")] == ["Care", "Shelves"]
