"""The generated reference in Chromium, from file://."""

import re
import subprocess
from functools import partial
from unicodedata import normalize

import pytest

from support import Docs

pytestmark = pytest.mark.browser
PHONE = {"viewport": {"width": 390, "height": 800}}
LONG = "AnOvenThatIsLinedWithFirebrickAndHeatedFromBelowByElectricity"
HEADER = rf"""
    /// \file
    /// \brief Kilns.
    #include <vector>

    /// \mainpage
    /// Fires clay.

    /// \defgroup firing Firing
    /// \brief How pots get hot.

    /// The hottest.
    #define KILN_MOST_DEGREES 1300

    /// \brief Pottery.
    namespace clay {{
    /// A kiln.
    /// \ingroup firing
    class Kiln {{
    public:
        /// Shuts the door.
        void shut();
    }};
    /// A kiln with wires.
    class {LONG} : public Kiln {{
    public:
        /// How hot.
        enum Heat {{ low, high }};
        /// \brief Heats it.
        ///
        /// Slowly.
        /// \code
        /// oven.fire(schedule_of_temperatures_for_each_of_the_hours, another_oven_that_stands_beside, then, endofline);
        /// \endcode
        /// | Hours | Advice |
        /// |---|---|
        /// | 1 | Keep the door shut, watch the cones through the hole, and write down what you see until endofcell |
        /// \deprecated Use gas.
        /// \todo Add a timer.
        /// \bug It smokes.
        /// \param schedule_of_temperatures_for_each_of_the_hours - When to do what.
        /// \param other Another.
        void fire(const std::vector<std::pair<int, int>> &schedule_of_temperatures_for_each_of_the_hours,
                  const {LONG} &other);
        /// Lets it rest.
        void cool(const {LONG} &beside);
    private:
        /// Switches the wires.
        virtual void regulate();
        /// Not for callers.
        void rewire();
    }};
    {"".join(f"/** A pot. */ struct Pot{number:02} {{}};" for number in range(12))}
    }}
"""
SETTINGS = (
    "GENERATE_HTML = YES\nHAVE_DOT = NO\nSOURCE_BROWSER = YES\nXML_PROGRAMLISTING = YES\nEXTRACT_PRIV_VIRTUAL = YES"
)
OVEN = f"api/classclay_1_1{LONG}.html"
PAGES = ["api/index.html", OVEN, "api/annotated.html", "api/index_members.html"]
CLIPPED = """() => [...document.querySelectorAll(".doxygen-page :is(.sig, .doxygen-code, h1, li, p)")]
    .filter(node => node.checkVisibility() && !node.closest("pre, .doxygen-graph"))
    .filter(node => !node.closest("table:not(.doxygen-summary)"))
    .filter(node => node.getBoundingClientRect().right > innerWidth || node.scrollWidth > node.clientWidth + 30)
    .map(node => node.textContent)"""


@pytest.fixture(scope="module")
def library(tmp_path_factory):
    return Docs(tmp_path_factory.mktemp("library")).doxygen({"kiln.hpp": HEADER}, f"{SETTINGS}\nCASE_SENSE_NAMES = YES")


@pytest.fixture(
    scope="module", params=[("furo", "xml"), ("pydata_sphinx_theme", "html"), ("sphinx_rtd_theme", "xml")], ids="-".join
)
def site(request, library, tmp_path_factory):
    theme, form = request.param
    docs = Docs(tmp_path_factory.mktemp(theme)).use(library / form, api="api")
    # PyData adds its templates to the default list, which later builds in this process would share.
    docs.settings |= {"html_theme": theme, "templates_path": [], "doxygen_sidebar_limit": 10}
    return docs.show(".. toctree::\n\n   api/index").out


@pytest.fixture
def visit(open_page):
    return partial(open_page, timeout=15_000, viewport={"width": 1500, "height": 900})


def link(page, name):
    return page.locator(".doxygen-page").get_by_role("link", name=name, exact=True).first


def test_the_ways_in(site, visit):
    page = visit(site / "api/index.html")
    text = page.locator(".doxygen-page").inner_text()
    assert [words for words in ("Fires clay.", "How pots get hot.", "Pottery.") if words not in text] == []
    link(page, "Class members").click()
    link(page, "cool").click()
    assert "Lets it rest." in page.locator("tr:has(:target)").inner_text()
    page.get_by_text("All members, from A to Z").click()
    link(page, "shut").click()
    assert "Shuts the door." in page.locator("tr:has(:target)").inner_text()
    page.goto((site / "api/structclay_1_1Pot11.html").as_uri())
    sidebar = page.locator(".sidebar-tree, .bd-docs-nav, .wy-menu-vertical").get_by_role("link").all_inner_texts()
    assert [name.strip() for name in sidebar if "Pot" in name] == [f"Pot{number:02}" for number in range(1, 12)]
    page.goto((site / "genindex.html").as_uri())
    assert page.get_by_role("link", name="shut (C++ function in clay::Kiln)").is_visible()


def test_back_finds_a_tree_as_it_was_left(site, visit):
    page = visit(site / "api/annotated.html")
    assert link(page, "Kiln").is_visible()
    page.locator(".doxygen-tree summary").first.press("Enter")
    link(page, "clay").click()
    page.wait_for_url("**/namespaceclay.html")
    page.go_back()
    assert page.locator(".doxygen-tree details").first.get_attribute("open") is None


def test_a_class_is_easy_to_scan(site, visit):
    page = visit(site / OVEN)
    text = page.locator(".doxygen-page").inner_text()
    assert "enum Heat { low, high }" in text
    assert "hours \N{EN DASH} When to do what." in text
    assert ("Switches the wires." in text, "Not for callers." in text) == (True, False)
    assert page.locator(".doxygen-trail:visible, .bd-breadcrumbs:visible, .wy-breadcrumbs:visible").count() == 1
    assert page.locator("a[href*='_sources']").count() == 0
    parameters = [one.bounding_box()["y"] for one in page.locator(".sig dd").all()]
    assert len(set(parameters)) == 2
    if not page.locator(".wy-nav-side").count():  # Read the Docs has no local contents.
        contents = page.locator(".toc-tree, nav.page-toc").locator("a").all_text_contents()
        assert [name.strip() for name in contents if "()" in name] == ["fire()", "cool()", "regulate()"]
    row = page.locator("tr", has_text="Lets it rest.")
    row.locator(".headerlink").press("Enter")
    assert "Lets it rest." in page.locator("tr:has(:target)").inner_text()
    row.get_by_role("link", name="[source]").click()
    page.wait_for_url("**/kiln_8hpp_source.html#l*")
    assert page.evaluate("[...document.querySelectorAll('.doxygen-line')].every(line => line.tabIndex < 0)")
    assert page.locator(".doxygen-line:target").count() == 1
    page.goto((site / "api/kiln_8hpp.html").as_uri())
    assert page.locator(".doxygen-include-list").inner_text().strip() == "#include <vector>"


def test_nothing_is_too_wide_for_a_phone(site, visit):
    page = visit(site / "index.html", **PHONE)
    for name in (*PAGES, "api/kiln_8hpp.html", "api/kiln_8hpp_source.html", "genindex.html"):
        page.goto((site / name).as_uri())
        page.evaluate("document.querySelectorAll('details.doxygen-folded').forEach(fold => fold.open = true)")
        assert (name, page.evaluate("document.documentElement.scrollWidth"), page.evaluate(CLIPPED)) == (name, 390, [])


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_axe_finds_nothing_serious(site, visit, scheme):
    from axe_playwright_python.sync_playwright import Axe

    page = visit(site / "index.html", color_scheme=scheme)
    if scheme == "dark" and page.locator(".wy-nav-side").count():
        pytest.skip("Read the Docs has no dark mode")
    for name in PAGES:
        page.goto((site / name).as_uri())
        page.evaluate("document.querySelectorAll('details.doxygen-folded').forEach(fold => fold.open = true)")
        # Whether a wide block of code or table can take the focus is the theme's choice.
        options = {"rules": {"scrollable-region-focusable": {"enabled": False}}}
        found = Axe().run(page, context=".doxygen-page", options=options).response
        serious = (rule for rule in found["violations"] if rule["impact"] in {"serious", "critical"})
        assert [(name, rule["id"], node["html"]) for rule in serious for node in rule["nodes"]] == []
        assert "color-contrast" in {rule["id"] for rule in found["passes"]}


def test_the_old_anchors_of_a_divided_page_lead_to_its_parts(docs, visit, monkeypatch):
    monkeypatch.setattr("sphinxcontrib.doxygen.reference.plan.division.LARGEST_PAGE", 20_000)
    monkeypatch.setattr("sphinxcontrib.doxygen.reference.plan.division.LARGEST_PART", 60_000)
    macros = "".join(f"#define PIN_{number} {number}\n" for number in range(120))
    library = docs.doxygen({"pins.h": macros}, "EXTRACT_ALL = YES\nXML_PROGRAMLISTING = YES")
    (anchor,) = re.findall(r'id="pins_8h_1(\w+)"[^>]*>\s*<name>PIN_97<', (library / "xml/pins_8h.xml").read_text())
    out = docs.use(library, api="api").show(".. toctree::\n\n   api/index").out
    page = visit(out / "index.html")
    # The last is a part that no longer has it.
    for old in (f"pins_8h.html#{anchor}", f"pins_8h.html#pins_8h_1{anchor}", f"pins_8h-define-p.html#{anchor}"):
        page.goto(f"{out.as_uri()}/api/{old}")
        assert "PIN_97" in page.locator("tr:has(:target)").inner_text()


def test_a_title_breaks_only_between_words(site, visit):
    page = visit(site / OVEN, **PHONE)
    lines = page.locator("h1").last.evaluate(
        """heading => {
        const lines = new Map(), range = new Range(), walker = document.createTreeWalker(heading, NodeFilter.SHOW_TEXT);
        for (let text; (text = walker.nextNode()); ) for (let at = 0; at < text.length; at++) {
            if (text.parentElement.closest(".headerlink")) continue;
            range.setStart(text, at), range.setEnd(text, at + 1);
            const row = Math.round(range.getBoundingClientRect().bottom / 8);
            lines.set(row, (lines.get(row) ?? "") + text.data[at]);
        }
        return [...lines.values()];
    }"""
    )
    assert (lines[0], "".join(lines[1:])) == ("clay::", LONG)
    assert [line for line in lines[1:] if not line[0].isupper()] == []


def missing_on_paper(page, path):
    page.pdf(path=path)
    printed = subprocess.run(["pdftotext", "-raw", path, "-"], capture_output=True, text=True, check=True).stdout
    page.emulate_media(media="print")
    words = set(re.findall(r"\w+", page.locator(".doxygen-page").inner_text()))
    assert {"endofline", "endofcell"} < words
    return {word for word in words if word not in normalize("NFKC", "".join(printed.split()))}


def test_a_printed_page_is_whole(site, visit, tmp_path):
    assert missing_on_paper(visit(site / OVEN), tmp_path / "page.pdf") == set()


@pytest.mark.parametrize("theme", ["alabaster", "sphinx_book_theme"])
def test_a_printed_page_is_whole_in_other_themes(library, docs, visit, tmp_path, theme):
    docs.use(library / "xml", api="api", exclude=["*Pot*"]).settings |= {"html_theme": theme, "templates_path": []}
    out = docs.show(".. toctree::\n\n   api/index").out
    assert missing_on_paper(visit(out / OVEN), tmp_path / "page.pdf") == set()
