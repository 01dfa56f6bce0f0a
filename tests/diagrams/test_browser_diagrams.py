"""Diagrams in Chromium."""

import re

import pytest

from support import SHAPES, Docs

pytestmark = pytest.mark.browser
PAGE = ".. doxygengraph:: Triangle\n   :kind: collaboration\n\n.. doxygengraph:: Polygon\n\n" + "Filler.\n\n" * 60
PAGE += ".. doxygenclass:: Shape"
SHAPE_NODE = "g.node:has(a[aria-label='geo::Shape'])"


@pytest.fixture(scope="module")
def address(tmp_path_factory):
    built = {}

    def of(theme):
        if theme not in built:
            docs = Docs(tmp_path_factory.mktemp(theme)).use(SHAPES)
            docs.settings["html_theme"] = theme
            built[theme] = (docs.show(PAGE).out / "index.html").as_uri()
        return built[theme]

    return of


@pytest.fixture
def visit(open_page, address):
    return lambda theme="furo", **options: open_page(address(theme), **options)


def drawing(page):
    return page.locator(".doxygen-canvas > svg").first.bounding_box()


def wait_until_wider(page, width):
    page.wait_for_function(f"document.querySelector('.doxygen-canvas > svg').clientWidth > {width}")


def centre(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


@pytest.mark.parametrize("javascript", [True, False])
def test_a_click_on_a_node_goes_to_its_anchor(visit, javascript):
    page = visit(java_script_enabled=javascript)
    page.locator(SHAPE_NODE).first.click()
    page.wait_for_url("**/index.html#classgeo_1_1Shape")
    assert "class geo::Shape" in page.locator("dt:target").inner_text()


@pytest.mark.parametrize("act", ["hover", "focus"])
def test_pointing_shows_the_brief_and_highlights_the_edges(visit, act):
    page = visit()
    graph = page.locator(".doxygen-graph").first
    getattr(graph.locator(f"{SHAPE_NODE} a"), act)()
    assert graph.get_by_role("tooltip").inner_text() == "A closed figure."
    assert sorted(graph.locator(".doxygen-active title").all_text_contents()) == [
        "geo::Polygon<3> inherits geo::Shape",
        "geo::Shape uses geo::Point (origin)",
    ]


def test_the_mouse_zooms_and_pans_but_the_plain_wheel_scrolls_the_page(visit):
    page = visit()
    whole = drawing(page)
    x, y = centre(page.locator(SHAPE_NODE).first)
    page.mouse.move(x, y)
    page.get_by_label("Zoom in").first.click(click_count=2)
    zoomed = drawing(page)
    assert zoomed["width"] > whole["width"] * 1.6
    x, y = centre(page.locator(".doxygen-canvas").first)
    page.mouse.move(x, y)
    page.mouse.down()
    page.mouse.move(x, y + 30, steps=3)
    page.mouse.up()
    assert drawing(page)["y"] > zoomed["y"]
    assert "#" not in page.url
    page.keyboard.down("Control")
    page.mouse.wheel(0, -100)
    page.keyboard.up("Control")
    wait_until_wider(page, zoomed["width"] + 1)
    page.mouse.wheel(0, 300)
    page.wait_for_function("scrollY > 100")


def test_the_keyboard(visit):
    page = visit()
    whole = drawing(page)
    page.locator(".doxygen-canvas").first.focus()
    page.keyboard.press("+")
    zoomed = drawing(page)
    page.keyboard.press("ArrowUp")
    assert zoomed["width"] > whole["width"]
    assert drawing(page)["y"] > zoomed["y"]
    page.keyboard.press("0")
    assert drawing(page) == whole
    page.keyboard.press("f")
    page.wait_for_function("document.querySelector('.doxygen-graph').clientHeight === innerHeight")
    page.keyboard.press("Escape")
    page.wait_for_function("!document.querySelector('.doxygen-fullscreen')")
    for _ in range(5):
        page.keyboard.press("Tab")
        if page.locator(f"{SHAPE_NODE} a:focus").count():
            break
    page.keyboard.press("Enter")
    page.wait_for_url("**/index.html#classgeo_1_1Shape")


def test_on_a_phone_a_graph_fits_and_a_pinch_zooms(visit):
    page = visit(viewport={"width": 240, "height": 700}, has_touch=True)
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    whole = drawing(page)
    x, y = centre(page.locator(".doxygen-canvas").first)
    touch = page.context.new_cdp_session(page)
    for kind, gap in (("touchStart", 10), ("touchMove", 20), ("touchMove", 40)):
        points = [{"x": x - gap, "y": y, "id": 0}, {"x": x + gap, "y": y, "id": 1}]
        touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
    wait_until_wider(page, whole["width"] * 1.2)


def luminance(colour):
    channels = [int(value) / 255 for value in re.findall(r"\d+", colour)[:3]]
    red, green, blue = (value / 12.92 if value <= 0.03928 else ((value + 0.055) / 1.055) ** 2.4 for value in channels)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def contrast(one, other):
    darker, lighter = sorted(map(luminance, (one, other)))
    return (lighter + 0.05) / (darker + 0.05)


COLOURS = """() => {
    const style = (element) => getComputedStyle(element);
    let behind = document.querySelector(".doxygen-graph");
    while (behind && style(behind).backgroundColor === "rgba(0, 0, 0, 0)") behind = behind.parentElement;
    const page = behind ? style(behind).backgroundColor : "rgb(255, 255, 255)";
    const all = (selector) => [...document.querySelectorAll(`.doxygen-canvas ${selector}`)];
    const box = (text) => text.closest(".node").querySelector("path");
    return {
        page,
        text: [
            ...all(".node text").map((text) => [style(text).fill, style(box(text)).fill]),
            ...all(".edge text").map((text) => [style(text).fill, page]),
        ],
        lines: all(":is(.edge, .node) path").map((path) => [style(path).stroke, page]),
    };
}"""


@pytest.mark.parametrize("scheme", ["light", "dark"])
@pytest.mark.parametrize("theme", ["furo", "pydata_sphinx_theme", "sphinx_book_theme", "sphinx_rtd_theme", "alabaster"])
def test_contrast_in_both_modes(visit, theme, scheme):
    colours = visit(theme, color_scheme=scheme).evaluate(COLOURS)
    has_dark_mode = theme not in {"sphinx_rtd_theme", "alabaster"}
    assert (luminance(colours["page"]) < 0.1) is (scheme == "dark" and has_dark_mode)
    assert min(contrast(*pair) for pair in colours["text"]) >= 4.5
    assert min(contrast(*pair) for pair in colours["lines"]) >= 3


@pytest.mark.parametrize("theme", ["furo", "sphinx_rtd_theme"])
def test_a_signature_keeps_its_spaces(visit, theme):
    assert visit(theme).locator("dt.sig").inner_text().startswith("class geo::Shape")


def test_the_themes_own_switch_beats_the_system(visit):
    page = visit(color_scheme="dark")
    page.locator(".theme-toggle:visible").first.click()
    colours = page.evaluate(COLOURS)
    assert luminance(colours["page"]) > 0.9
    assert min(luminance(fill) for _, fill in colours["text"]) > 0.7
