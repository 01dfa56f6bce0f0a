"""Suggestions and the results page in Chromium, from file://."""

import re
import shutil
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import quote

import pytest

from support import Docs

pytestmark = pytest.mark.browser
THEMES = ["furo", "pydata_sphinx_theme", "sphinx_rtd_theme"]
HEADER = r"""
    /// \file

    /// The most layers.
    #define NET_MAX_LAYERS 8

    /// A socket.
    typedef struct plug { int pins; } plug;

    /// Networks.
    namespace net {
    /// Slides a window.
    struct Convolution2d {};
    struct Convolution2dDescriptor {};
    /// Slides it over each channel.
    struct DepthwiseConvolution2dLayer {};
    /// Settings for <tt>&lt;img src=x&gt;</tt>.
    struct OptimizerOptions {
        /// Whether to.
        bool optimize;
    };
    /// A graph of layers.
    class Network {
    public:
        /// Appends one.
        void AddConvolution2dLayer();
        /// Runs it.
        void Run();
        /// Compares two.
        bool operator==(const Network &other) const;
    };
    /// Runs networks.
    class Runtime {
    public:
        void Run();
    };
    /// One that is far away.
    class Remote : public Runtime { public: /** Dials. */ void Dial(); };
    /// One that is further.
    class Lunar : public Remote { public: /** Dials again. */ void Dial(); };
    /// A row.
    template <typename T> struct Row {};
    /// A row of bits.
    template <> struct Row<bool> {};
    void Optimize(int level);
    /// Makes it quick.
    void Optimize(Network &network);
    }
"""


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    library = Docs(tmp_path_factory.mktemp("library"))
    library.doxygen({"net.hpp": HEADER}, "EXTRACT_ALL = YES\nGENERATE_HTML = YES")
    built = {}

    def of(theme="furo", form="xml", builder="html"):
        if (theme, form, builder) not in built:
            docs = Docs(tmp_path_factory.mktemp(theme)).use(library.root / "library" / form, api="api")
            # PyData adds its templates to the default list, which later builds in this process would share.
            docs.settings |= {"html_theme": theme, "templates_path": []}
            docs.page("tuning", "Optimize a network\n------------------\n\nWith care.")
            built[theme, form, builder] = docs.show(".. toctree::\n\n   tuning\n   api/index", builder).out
        return built[theme, form, builder]

    return of


@pytest.fixture
def visit(open_page):
    return partial(open_page, timeout=10_000)


def field_of(page):
    """As a reader gets to it: PyData has it in a dialog, and on a phone the others have it in a drawer."""
    if page.locator("#pst-search-dialog").count():
        page.keyboard.press("Control+k")
    elif page.viewport_size["width"] < 700:
        page.locator(".nav-overlay-icon:visible, [data-toggle=wy-nav-top]:visible").first.click()
    field = page.locator("input[name=q]:visible").last
    field.click()
    return field


def suggested(field, query):
    """Each answer sets aria-expanded, also when it has no suggestion."""
    field.evaluate("field => field.removeAttribute('aria-expanded')")
    field.fill(query)
    field.page.wait_for_function("field => field.hasAttribute('aria-expanded')", arg=field.element_handle())
    return field.page.locator("[role=listbox]:visible .doxygen-suggestion-title").all_inner_texts()


def landed_on(page):
    """The text of the entry, or of the row of a summary, that the address names."""
    return page.locator(":target").locator("xpath=ancestor-or-self::*[self::dl or self::tr][1]").inner_text()


def results(visit, folder, query):
    page = visit(f"{(folder / 'search.html').as_uri()}?q={query}")
    page.get_by_text("Search finished").wait_for()
    return page, page.locator("ul.search > li > a").all_inner_texts()


@pytest.mark.parametrize("form", ["xml", "html"])
def test_what_matches_and_in_which_order(site, visit, form):
    field = field_of(visit(site(form=form) / "index.html"))
    convolutions = ["Convolution2d", "DepthwiseConvolution2dLayer", "Convolution2dDescriptor"]
    expected = {
        "convolution2d": [*convolutions, "Network::AddConvolution2dLayer"],
        "AddConvLayer": ["Network::AddConvolution2dLayer"],
        "addconvlayer": ["Network::AddConvolution2dLayer"],
        "pthwis": ["DepthwiseConvolution2dLayer"],
        "Optimize": ["Optimize", "OptimizerOptions::optimize", "OptimizerOptions"],
        "run": ["Network::Run", "Runtime::Run", "Runtime"],
        "NET::runtime::run": ["Runtime::Run"],
        "runtime run": ["Runtime::Run"],
        "Runtime::": ["Runtime::Run"],
        "Runtime::Run(int x)": ["Runtime::Run"],
        "operator ==": ["Network::operator=="],
        "Row< bool >": ["Row<bool>"],
        "Lunar::Run": ["Runtime::Run"],
        "Lunar::": ["Lunar::Dial", "Remote::Dial", "Runtime::Run"],
        "Runtime::Dial": [],
        "far->Dial(number);": ["Lunar::Dial", "Remote::Dial"],
        "if (!remote.Dial())": ["Remote::Dial", "Lunar::Dial"],
        "auto done = Optimize<int>(x)": ["Optimize", "OptimizerOptions::optimize"],
        "p->pins": ["plug::pins"],
        "plug": ["plug"],
        "r": ["Row", "Remote", "Runtime", "Row<bool>", "Network::Run", "Runtime::Run"],
        "ru": ["Runtime", "Network::Run", "Runtime::Run"],
        "max_layers": ["NET_MAX_LAYERS"],
        "net.hpp": ["net.hpp"],
        "::Network": [],
        "z": [],
        "[(\\*": [],
        " ": [],
    }
    found = {query: [name.removeprefix("net::") for name in suggested(field, query)] for query in expected}
    assert found == expected


@pytest.mark.parametrize("theme", THEMES)
def test_the_keyboard(site, visit, theme):
    page = visit(site(theme) / "api/index.html")
    field, chosen = field_of(page), page.locator("[role=option][aria-selected=true]")
    assert suggested(field, "Optimize")
    for key, name in [("ArrowDown", "Optimize"), ("ArrowDown", "optimize"), ("ArrowUp", "Optimize")]:
        field.press(key)
        assert chosen.locator(".doxygen-suggestion-name").inner_text() == name
        assert field.get_attribute("aria-activedescendant") == chosen.get_attribute("id")
    assert chosen.inner_text().split() == ["net::Optimize", "function", "Makes", "it", "quick."]
    field.press("Escape")
    assert (field.get_attribute("aria-expanded"), field.input_value()) == ("false", "Optimize")
    assert page.locator("[role=listbox]:visible").count() == 0
    field.press("ArrowDown")
    page.locator("[role=option]").first.wait_for()
    field.press("ArrowDown")
    field.press("Enter")
    page.wait_for_url("**/namespacenet.html#*")
    assert "Makes it quick." in landed_on(page)

    field = field_of(page)
    assert suggested(field, "Optimize")
    field.press("Enter")
    page.wait_for_url("**/search.html?q=Optimize*")


@pytest.mark.parametrize("theme", THEMES)
def test_on_a_phone_the_list_fits_and_a_tap_follows_it(site, visit, theme):
    page = visit(site(theme) / "index.html", viewport={"width": 390, "height": 700})
    assert suggested(field_of(page), "convolution2d")
    box = page.locator("[role=listbox]:visible").bounding_box()
    assert 0 <= box["x"] < box["x"] + box["width"] <= 390
    assert 0 <= box["y"] < box["y"] + box["height"] <= 700
    page.locator("[role=option] a").nth(1).click()
    page.wait_for_url("**/struct*epthwise*")


@pytest.mark.parametrize("scheme", ["light", "dark"])
@pytest.mark.parametrize("theme", THEMES)
def test_axe_finds_nothing_serious(site, visit, theme, scheme):
    from axe_playwright_python.sync_playwright import Axe

    page = visit(site(theme) / "index.html", color_scheme=scheme)
    field = field_of(page)
    assert suggested(field, "Optimize")
    field.press("ArrowDown")
    found = Axe().run(page, context=".doxygen-suggestions, input[name=q]", options={}).response
    assert [
        (rule["id"], rule["nodes"]) for rule in found["violations"] if rule["impact"] in {"serious", "critical"}
    ] == []
    assert "color-contrast" in {rule["id"] for rule in found["passes"]}
    background = page.locator("[role=listbox]:visible").evaluate("list => getComputedStyle(list).backgroundColor")
    is_dark = int(re.findall(r"\d+", background)[0]) < 128
    assert is_dark == (scheme == "dark" and theme != "sphinx_rtd_theme")


def test_a_brief_stays_text(site, visit):
    page = visit(site() / "index.html")
    suggested(field_of(page), "OptimizerOptions")
    assert "<img src=x>" in page.locator("[role=option]").first.inner_text()
    assert page.locator("[role=listbox] img").count() == 0


def test_over_http_the_index_loads_on_first_use(site, visit):
    folder = site(builder="dirhtml")
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=folder.parent)) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        root = f"http://127.0.0.1:{server.server_port}/{folder.name}"
        page = visit(f"{root}/tuning/")

        def loaded():
            urls = page.evaluate("performance.getEntriesByType('resource').map(entry => entry.name)")
            return re.findall(r"doxygen-symbols/([\w-]+)", " ".join(urls))

        field = field_of(page)
        assert loaded() == []
        assert suggested(field, "N")[:2] == ["net", "net::Network"]
        assert loaded() == ["index", f"start-{ord('n')}"]
        page.locator("[role=option] a").first.click()
        page.wait_for_url(f"{root}/api/namespacenet/*")
        server.shutdown()


def test_without_its_index_the_field_is_still_sphinxs(site, visit, tmp_path):
    folder = shutil.copytree(site(), tmp_path / "site", ignore=shutil.ignore_patterns("doxygen-symbols"))
    page = visit(folder / "index.html")
    field = field_of(page)
    assert suggested(field, "Optimize") == []
    field.press("Enter")
    page.get_by_text("Search finished").wait_for()


@pytest.mark.parametrize(("theme", "form"), [*((theme, "xml") for theme in THEMES), ("furo", "html")])
def test_the_results_page_ranks_the_same_way(site, visit, theme, form):
    page, titles = results(visit, site(theme, form), "Convolution2d")
    assert titles[:4] == suggested(page.locator("input[name=q]:visible").last, "Convolution2d")
    page, titles = results(visit, site(theme, form), "Optimize")
    assert titles[:4] == ["net::Optimize", "net::OptimizerOptions::optimize", "Tuning", "net::OptimizerOptions"]
    page.locator("ul.search > li > a").first.click()
    assert "Makes it quick." in landed_on(page)


@pytest.mark.parametrize("query", ["AddConvLayer", "Lunar::Run", "far->Dial(number)", "plug", "Row<bool>"])
def test_the_results_page_begins_with_the_suggestions(site, visit, query):
    page, titles = results(visit, site(), quote(query))
    names = suggested(page.locator("input[name=q]:visible").last, query)
    assert names
    assert titles[: len(names)] == names
    assert set(titles[len(names) :]).isdisjoint(names)
    assert page.locator("ul.search > li > a").first.evaluate("link => link.href") == page.locator(
        "[role=option] a"
    ).first.evaluate("link => link.href")


def test_the_results_page_does_not_pause_after_each_result(site, visit):
    page = visit(site() / "search.html")
    page.add_init_script("const wait = setTimeout; setTimeout = (...all) => all[1] === 5 || wait(...all)")
    page.goto(f"{page.url}?q=net")
    page.get_by_text("Search finished").wait_for()
    assert page.locator("ul.search > li").count() > 20


@pytest.mark.parametrize("theme", THEMES)
def test_on_a_phone_a_symbol_of_this_page_is_not_left_under_the_drawer(site, visit, theme):
    page = visit(site(theme) / "api/namespacenet.html", viewport={"width": 390, "height": 700})
    assert suggested(field_of(page), "Optimize")
    page.locator("[role=option] a").first.click()
    page.wait_for_function(
        "[30, 360].every(x => document.elementFromPoint(x, 350)?.closest('[role=main], .wy-nav-content'))"
        " && !document.querySelector('.shift')"
    )
