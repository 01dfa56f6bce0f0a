"""sphinx-immaterial replaces Sphinx's domains and makes its own contents from the entries."""

import re
import subprocess
import sys

import pytest
from lxml import html

from support import SHAPES, spaced

EXTENSIONS = ["sphinx_immaterial", "sphinxcontrib.doxygen"]


def build(docs, xml, extensions=EXTENSIONS, scheme="default"):
    settings = {
        "extensions": extensions,
        "html_theme": "sphinx_immaterial",
        "html_theme_options": {"font": False, "palette": {"scheme": scheme}},  # Or it would fetch fonts.
        "doxygen_projects": {"p": {"path": str(xml), "api": "api"}},
    }
    docs.write("conf.py", "".join(f"{name} = {value!r}\n" for name, value in settings.items()))
    docs.page("index", ".. toctree::\n\n   guide\n   api/index")
    # In a process of its own, since it patches Sphinx.
    command = [sys.executable, "-m", "sphinx", "-qWn", docs.source, docs.root / "html"]
    done = subprocess.run(command, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr


@pytest.mark.peers
@pytest.mark.parametrize("extensions", [EXTENSIONS, EXTENSIONS[::-1]])
def test_its_local_contents_list_our_entries(docs, extensions):
    docs.page("guide", ".. doxygenclass:: geo::Circle\n   :members:\n\n:cpp:func:`geo::Shape::move`")
    build(docs, SHAPES / "xml", extensions)
    wanted = {"guide": {"Circle", "area", "centre"}, "api/classgeo_1_1Shape": {"move", "area", "count", "touch"}}
    for name, members in wanted.items():
        page = html.parse(docs.root / f"html/{name}.html").getroot()
        links = page.find_class("md-sidebar--secondary")[0].xpath(".//a[@href]")
        assert members <= {spaced(link).split()[-1].split("::")[-1].removesuffix("()") for link in links}
        assert {link.get("href").partition("#")[2] for link in links} - {""} <= set(page.xpath("//@id"))


@pytest.mark.browser
def test_our_pages_take_its_text_size_and_dark_mode_and_wrap_a_signature_once(docs, browser):
    parameters = ", ".join(f"unsigned long distance{number}" for number in range(5))
    header = f"/// A figure.\nstruct Shape {{\n/// Moves it.\n///\n/// Far.\nvoid move({parameters});\n}};"
    output = docs.doxygen({"shape.h": header}, "CASE_SENSE_NAMES = YES")
    docs.page("guide", "Nothing.")
    build(docs, output, scheme="slate")
    page = browser.new_page()
    page.route(re.compile("^http"), lambda route: route.abort())
    page.goto((docs.root / "html/api/structShape.html").as_uri())

    def numbers(selector, style):
        value = page.locator(selector).first.evaluate(f"element => getComputedStyle(element).{style}")
        return [float(number) for number in re.findall(r"[\d.]+", value)]

    assert numbers(".doxygen-summary td > p", "fontSize") <= numbers(".md-typeset", "fontSize")
    assert min(numbers(".doxygen-trail", "color")) > 150
    first, second = (row.bounding_box() for row in page.locator(".sig-wrap dd").all()[:2])
    assert second["y"] == pytest.approx(first["y"] + first["height"], abs=1)
