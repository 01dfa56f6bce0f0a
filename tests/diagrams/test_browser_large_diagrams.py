"""Diagrams that are larger than their column, in Chromium."""

import re
import subprocess

import pytest
from audit_diagrams import audit

from support import Docs, large_library
from support.large_library import FORMATTERS

pytestmark = pytest.mark.browser
PHONE = {"viewport": {"width": 390, "height": 700}, "has_touch": True, "is_mobile": True}
FAN = "structlib_1_1formatter"


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    docs = Docs(tmp_path_factory.mktemp("large"))
    docs.settings["html_theme"] = "furo"
    result, xml = large_library.build(docs)
    return result.out / "api", xml


@pytest.fixture
def visit(open_page, site):
    return lambda name, **options: open_page(site[0] / f"{name}.html", watch_all_scripts=True, **options)


def is_in_frame(page, selector):
    box, frame = (page.locator(each).first.bounding_box() for each in (selector, ".doxygen-canvas"))
    return all(
        frame[start] - 1 <= box[start] and box[start] + box[size] <= frame[start] + frame[size] + 1
        for start, size in (("x", "width"), ("y", "height"))
    )


def swipe(page, right, down):
    frame = page.locator(".doxygen-canvas").first.bounding_box()
    x, y = frame["x"] + frame["width"] / 2, max(frame["y"], 0) + 200
    touch = page.context.new_cdp_session(page)
    for step in range(9):
        point = {"x": x + right * step / 8, "y": y + down * step / 8}
        touch.send("Input.dispatchTouchEvent", {"type": "touchMove" if step else "touchStart", "touchPoints": [point]})
    touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})


def test_all_text_can_be_read_and_no_direct_edge_is_missing(browser, site):
    names = (FAN, "structlib_1_1link7", "all_8h", "layer2__component0_8h", "hierarchy")
    faults, counts = audit(browser, [site[0] / f"{name}.html" for name in names], site[1])
    assert faults == []
    assert counts["direct edges"] > FORMATTERS
    assert counts["diagrams that scroll at 390 px"] >= 3


def test_the_audit_notices_each_kind_of_fault(browser, site):
    text = (site[0] / f"{FAN}.html").read_text("utf-8")
    text = re.sub(r"--doxygen-least-width: \d+px", "", text).replace(
        'data-name="Node1-&gt;Node9"', 'data-name="a-&gt;b"'
    )
    damaged = site[0].with_name("damaged") / f"{FAN}.html"
    damaged.parent.mkdir()
    damaged.write_text(text.replace(">formatter_of_flag_3<", f">{'wide' * 20}<"), "utf-8")
    assert {what for what, _, _ in audit(browser, [damaged], site[1])[0]} == {
        *("small text", "label over another", "label outside its box", "direct edge missing")
    }


def test_a_node_is_found_by_name_with_its_path_to_the_subject(visit):
    page = visit("all_8h", **PHONE)
    assert is_in_frame(page, ".doxygen-focus")
    page.get_by_label("Find in diagram").first.fill("layer2_component6")
    assert is_in_frame(page, ".doxygen-found")
    first, second = sorted(page.locator("g.edge.doxygen-on-path > title").all_text_contents())[:2]
    assert first.startswith("all.h includes layer")
    assert second.startswith(first.split()[-1])
    assert page.locator("g.node.doxygen-on-path").count() == 3


@pytest.mark.parametrize("javascript", [True, False])
def test_more_leads_to_what_is_not_drawn(visit, javascript):
    page = visit(FAN, java_script_enabled=javascript)
    page.locator(".doxygen-opener").click()
    page.locator(".doxygen-popup" if javascript else ".doxygen-left-out").get_by_text("lib::padded").click()
    page.wait_for_url("**/structlib_1_1padded.html*")


def test_one_finger_scrolls_the_page_except_in_full_screen(visit):
    page = visit(FAN, **PHONE)
    position = "(({scrollLeft, scrollTop}) => [scrollLeft, scrollTop])(document.querySelector('.doxygen-canvas'))"
    for _ in range(2):
        page.get_by_label("Zoom in").first.click()
    assert is_in_frame(page, ".doxygen-focus")
    before, top = page.evaluate(position), page.evaluate("scrollY")
    swipe(page, -70, -100)
    page.wait_for_function(f"scrollY > {top + 30}")
    assert page.evaluate(position) == before
    page.get_by_label("Full screen").first.click()
    page.get_by_label("Zoom in").first.click()
    before = page.evaluate(position)
    swipe(page, 70, -100)
    page.wait_for_function(f"String({position}) !== String({before})")


def scroll_to_a_diagram(page):
    canvas = page.locator(".doxygen-canvas").nth(1)
    canvas.evaluate("canvas => { canvas.scrollIntoView({behavior: 'instant'}); canvas.focus({preventScroll: true}) }")
    page.locator(".mobile-header.scrolled").wait_for()  # Furo's header then loses a border, which moves the page.
    place = page.evaluate("scrollY")
    assert place > 500
    return place


def test_leaving_full_screen_returns_to_the_place(visit):
    page = visit("hierarchy", viewport={"width": 1000, "height": 500})
    place = scroll_to_a_diagram(page)
    page.keyboard.press("f")
    page.wait_for_function("document.fullscreenElement")
    page.keyboard.press("Escape")
    page.wait_for_function(f"!document.fullscreenElement && scrollY === {place}")


def test_full_screen_can_be_left_before_the_browser_has_granted_it(visit):
    page = visit("hierarchy", viewport={"width": 1000, "height": 500})
    place = scroll_to_a_diagram(page)
    page.evaluate("addEventListener('fullscreenchange', () => (window.wasGranted = true))")
    page.get_by_label("Full screen").nth(1).evaluate("button => { button.click(); button.click() }")
    page.wait_for_function(f"window.wasGranted && !document.fullscreenElement && scrollY === {place}")


def test_a_zoomed_diagram_on_a_dark_page_is_printed_whole_and_light(visit, tmp_path):
    page = visit("all_8h", color_scheme="dark")
    page.get_by_label("Zoom in").first.click(click_count=3)
    page.pdf(path=tmp_path / "page.pdf")
    text = subprocess.run(["pdftotext", tmp_path / "page.pdf", "-"], capture_output=True, text=True, check=True).stdout
    names = set(large_library.sources()) - {"classes.h"}
    assert any(names <= set(sheet.partition("are not drawn")[0].split()) for sheet in text.split("\f"))
    assert "layer0_component3.h includes:" in text
    page.emulate_media(media="print")
    fills = [
        page.locator(f".doxygen-cell {shape}").first.evaluate("shape => getComputedStyle(shape).fill")
        for shape in ("path", "text")
    ]
    assert fills == ["rgb(246, 248, 250)", "rgb(31, 41, 51)"]


def is_in_window(locator):
    box, size = locator.first.bounding_box(), locator.page.viewport_size
    return 0 <= box["y"] < box["y"] + box["height"] <= size["height"]


def test_find_goes_to_another_family_and_its_field_stays_in_sight(visit):
    page = visit("hierarchy", viewport={"width": 1000, "height": 400})
    field = page.get_by_label("Find in diagram").first
    for name in ("lib::link12", "lib::padded", "lib::is_small"):
        field.fill(name)
        assert name in page.locator(".doxygen-status").first.inner_text()
        assert name.removeprefix("lib::") in page.locator(".doxygen-found").first.text_content()
        assert is_in_window(page.locator(".doxygen-found"))
        assert is_in_window(field)


def test_in_full_screen_a_drag_may_begin_beside_the_drawing(visit):
    page = visit("structlib_1_1link7")
    page.get_by_label("Full screen").first.click()
    page.wait_for_function("document.fullscreenElement")
    page.get_by_label("Zoom in").first.click(click_count=2)
    canvas = page.locator(".doxygen-canvas").first
    before = canvas.evaluate("canvas => canvas.scrollTop")
    assert canvas.evaluate("canvas => document.elementFromPoint(40, 300) === canvas")
    page.mouse.move(40, 300)
    page.mouse.down()
    page.mouse.move(40, 340, steps=2)
    assert canvas.evaluate("canvas => canvas.scrollTop") == before - 40


def test_tab_reaches_the_controls_first_and_can_skip_the_nodes(visit):
    page = visit(FAN)
    page.get_by_label("Find in diagram").first.focus()
    for _ in range(5):
        page.keyboard.press("Tab")
    assert page.locator(":focus").inner_text() == "Skip diagram"
    page.keyboard.press("Tab")
    assert page.locator(".doxygen-canvas:focus").count() == 1
    page.keyboard.press("Shift+Tab")
    page.keyboard.press("Enter")
    page.keyboard.press("Tab")
    assert page.locator(".doxygen-left-out > summary:focus").count() == 1


def test_search_words_are_highlighted_in_a_diagram_and_after_it(visit):
    page = visit(FAN)
    page.goto(f"{page.url}?highlight=formatter")
    page.locator(".doxygen-canvas rect.highlighted").first.wait_for()
    assert page.locator(".doxygen-left-out .highlighted").count()
