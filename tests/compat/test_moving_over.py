"""A project that used Breathe, Exhale or doxylink changes `extensions`, and nothing else."""

import re
from urllib.parse import urldefrag, urljoin

import pytest
from lxml import etree

from support.checkout import Checkout

pytestmark = pytest.mark.peers
EXTENSION = "sphinxcontrib.doxygen"
BREATHE = {"breathe_projects": {"clay": "../src/xml"}, "breathe_default_project": "clay"}
EXHALE = {
    "containmentFolder": "./api",
    "rootFileName": "root.rst",
    "rootFileTitle": "Pottery",
    "doxygenStripFromPath": "../src",
}
FOR_C = "OPTIMIZE_OUTPUT_FOR_C=YES"

KILN = r"""
    /// \file
    /// All about firing.

    /// The hottest that it gets.
    #define KILN_LIMIT 1300

    /// Things made of earth.
    namespace clay {
    /// A heated chamber.
    class Kiln {
    public:
        /// Heats it at once.
        void fire(int degrees);
        /// Heats it slowly.
        void fire(int degrees, double hours) const;
        /// Compares two chambers.
        bool operator==(const Kiln &other) const;
    };
    /// A board for pots.
    template <typename T, int N> struct Shelf {};
    /// A glassy coating.
    enum class Glaze {
        matte ///< Without shine.
    };
    /// A temperature.
    typedef int Degrees;
    /// How many loads were fired.
    extern int batches;
    /// Lets it rest.
    void cool(Kiln &kiln);
    }
"""
GROUPED = r"""
    /// \defgroup care Care

    /// Things made of earth.
    namespace clay {
    /// Brushes the floor.
    /// \ingroup care
    void sweep(int strokes);
    }
"""
JAR = r"""
    /// \file

    /// A container.
    typedef struct jar_s jar_t;
    /// A cover.
    struct lid { int width; };
    /// How many are left.
    extern int jar_stock;
    /// Takes the lid off.
    int jar_open(jar_t *jar);
"""


@pytest.fixture
def project(tmp_path, monkeypatch):
    return Checkout(tmp_path, monkeypatch)


def configure(project, index, **settings):
    """Write conf.py with these settings, and the start page."""
    settings.setdefault("extensions", [EXTENSION])
    conf = "import os, sys\nsys.path.append(os.getcwd())\n"
    conf += "".join(f"{name} = {value!r}\n" for name, value in settings.items())
    project.write({"docs/conf.py": conf, "docs/index.rst": f"Start\n=====\n\n{index}\n"})


def sources(project, files, doxyfile=""):
    project.write({f"src/{name}": text for name, text in files.items()})
    project.doxygen(doxyfile)


def built(project, *flags, **options):
    build = project.build(*flags, **options)
    assert build.clean, build.log
    return build


def doxygen_id(project, name):
    return etree.parse(project.root / "src/xml/index.xml").xpath("string(//*[name=$name]/@refid)", name=name)


def text_at(build, url):
    """What a browser shows at this address, after any redirect. Empty if the page or its anchor is missing."""
    path, anchor = urldefrag(url)
    name = path.removesuffix(".html")
    if not (build.out / path).is_file():
        return ""
    for refresh in build.page(name).xpath("//meta[@http-equiv='refresh' or @http-equiv='Refresh']/@content"):
        return text_at(build, urljoin(path, re.split("(?i)url=", refresh)[1].strip("'\" ")))
    return build.text(name) if not anchor or anchor in build.ids(name) else ""


def lost_anchors(build, expected):
    """Of {anchor: comment}, the anchors that are not in, or just before, the signature above that comment."""
    description = "string((//*[@id=$anchor]//dd | //*[@id=$anchor]/following::dd)[preceding-sibling::dt])"
    page = build.page()
    return [anchor for anchor, comment in expected.items() if comment not in page.xpath(description, anchor=anchor)]


# Breathe


def test_grouped_function_is_linked_by_its_short_name(project):
    """A function of a namespace that `doxygengroup` shows is reached by a role that leaves the namespace out."""
    sources(project, {"care.hpp": GROUPED})
    configure(project, "Call :cpp:func:`sweep`.\n\n.. toctree::\n\n   care", **BREATHE)
    project.write({"docs/care.rst": "Care\n====\n\n.. doxygengroup:: care\n   :content-only:\n"})
    build = built(project)
    hrefs = build.body().xpath(".//p[starts-with(., 'Call')]//a/@href")
    assert hrefs, "the role is dead text"
    assert "Brushes the floor." in text_at(build, hrefs[0])


@pytest.mark.parametrize("domain", ["cpp", "c"])
def test_signature_links_to_a_type_declared_by_hand(project, domain):
    """A type that Doxygen knows, but only a hand-written declaration shows, is a link in the signatures that use it."""
    sources(project, {"jar.h": JAR}, FOR_C)
    by_extension = {"h": "c"} if domain == "c" else {}
    index = ".. doxygenfunction:: jar_open\n\n.. toctree::\n\n   types"
    configure(project, index, breathe_domain_by_extension=by_extension, **BREATHE)
    project.write({"docs/types.rst": f"Types\n=====\n\n.. {domain}:type:: jar_t\n\n   Written by hand.\n"})
    build = built(project)
    hrefs = build.body().xpath(".//dt//a[normalize-space()='jar_t']/@href")
    assert hrefs, "the type is plain text"
    assert "Written by hand." in text_at(build, hrefs[0])


def test_cpp_permalinks_survive(project):
    """Each `_CPPv4` anchor of Breathe's page is still there, on the entry of the same symbol."""
    sources(project, {"kiln.hpp": KILN, "care.hpp": GROUPED})
    directives = [
        "doxygenclass:: clay::Kiln\n   :members:",
        "doxygenstruct:: clay::Shelf",
        "doxygenenum:: clay::Glaze",
        "doxygentypedef:: clay::Degrees",
        "doxygenvariable:: clay::batches",
        "doxygenfunction:: clay::cool",
        "doxygengroup:: care\n   :content-only:",
    ]
    configure(project, "\n\n".join(f".. {directive}" for directive in directives), **BREATHE)
    expected = {
        "_CPPv4N4clay4KilnE": "A heated chamber.",
        "_CPPv4N4clay4Kiln4fireEi": "Heats it at once.",
        "_CPPv4NK4clay4Kiln4fireEid": "Heats it slowly.",
        "_CPPv4NK4clay4KilneqERK4Kiln": "Compares two chambers.",
        "_CPPv4I0_iEN4clay5ShelfE": "A board for pots.",
        "_CPPv4N4clay5GlazeE": "A glassy coating.",
        "_CPPv4N4clay5Glaze5matteE": "Without shine.",
        "_CPPv4N4clay7DegreesE": "A temperature.",
        "_CPPv4N4clay7batchesE": "How many loads were fired.",
        "_CPPv4N4clay4coolER4Kiln": "Lets it rest.",
        "_CPPv45sweepi": "Brushes the floor.",
    }
    assert lost_anchors(built(project), expected) == []


def test_c_permalinks_survive(project):
    """Each `c.NAME` anchor of Breathe's page is still there, on the entry of the same symbol."""
    sources(project, {"jar.h": JAR}, FOR_C)
    configure(project, ".. doxygenfile:: jar.h", breathe_domain_by_extension={"h": "c"}, **BREATHE)
    expected = {
        "c.jar_t": "A container.",
        "c.lid": "A cover.",
        "c.jar_stock": "How many are left.",
        "c.jar_open": "Takes the lid off.",
    }
    assert lost_anchors(built(project), expected) == []


def test_c_symbols_keep_their_cpp_inventory_entries(project):
    """Breathe's default puts a C header in the cpp domain, so another project's `cpp:` links to it must still work."""
    sources(project, {"jar.h": JAR}, FOR_C)
    configure(project, ".. doxygenfile:: jar.h", **BREATHE)
    upstream = built(project)
    mapping = {"jar": ("upstream", str(upstream.out / "objects.inv"))}
    project.write(
        {
            "other/conf.py": f"extensions = ['sphinx.ext.intersphinx']\nintersphinx_mapping = {mapping!r}\n",
            "other/index.rst": ":cpp:func:`jar_open` :cpp:type:`jar_t` :cpp:struct:`lid` :cpp:var:`jar_stock`\n",
        }
    )
    links = built(project, "-n", folder="other").links()
    assert len(links) == 4
    assert all(text_at(upstream, href.removeprefix("upstream/")) for _, href in links)


def test_sections_of_a_file_keep_private_members_out(project):
    """`:sections:` also chooses among the members of a file's classes, so private ones that it omits stay hidden."""
    header = r"""
        /// \file

        /// A turning plate.
        class Wheel {
        public:
            /// Starts it.
            void spin();
        private:
            /// For the maker alone.
            int secret_gear;
        };
    """
    sources(project, {"wheel.hpp": header})
    configure(project, ".. doxygenfile:: wheel.hpp\n   :sections: innerclass public-func", **BREATHE)
    text = built(project).text()
    assert "spin" in text
    assert "secret_gear" not in text


# Breathe, running Doxygen itself


def from_source(project, index, files, inputs, **settings):
    project.write({f"src/{name}": text for name, text in files.items()})
    source = {"clay": ("../src", inputs)}
    configure(project, index, breathe_projects_source=source, breathe_default_project="clay", **settings)
    return built(project)


def test_source_project_keeps_its_doxygen_ids(project):
    """With `breathe_projects_source`, Doxygen's ids are spelled as before, since they are anchors and labels."""
    build = from_source(project, ".. autodoxygenfile:: kiln.hpp", {"kiln.hpp": KILN}, ["kiln.hpp"])
    assert {"classclay_1_1_kiln", "structclay_1_1_shelf"} <= set(build.ids())


def test_source_project_does_not_enter_subfolders(project):
    """A folder in `breathe_projects_source` stands for its own files, so those further down stay unpublished."""
    files = {"oven/kiln.hpp": KILN, "oven/inner/valve.hpp": "/// Not for users.\nstruct Valve {};\n"}
    text = from_source(project, ".. autodoxygenindex::", files, ["oven"]).text()
    assert "A heated chamber." in text
    assert "Valve" not in text


def test_alias_may_hold_escaped_quotes(project):
    """A quote in `breathe_doxygen_aliases` is escaped as in a Doxyfile, and reaches the comment as a plain quote."""
    files = {"cup.hpp": "/// A cup. \\guide\nstruct Cup {};\n"}
    aliases = {"guide": r"Read <a href=\"https://example.org/cups\">the cup guide</a> first."}
    build = from_source(project, ".. autodoxygenfile:: cup.hpp", files, ["cup.hpp"], breathe_doxygen_aliases=aliases)
    assert ("the cup guide", "https://example.org/cups") in build.links()


def test_rst_alias_survives_an_alias_with_a_similar_name(project):
    """The built-in `rst` alias is there even when the name of the user's own alias ends in those letters."""
    files = {"cup.hpp": "/**\n\\first\n\n\\rst\nHold it :strong:`gently`.\n\\endrst\n*/\nstruct Cup {};\n"}
    aliases = {"first": "Wash before use."}
    build = from_source(project, ".. autodoxygenfile:: cup.hpp", files, ["cup.hpp"], breathe_doxygen_aliases=aliases)
    assert "Wash before use." in build.text()
    assert "gently" in build.body().xpath(".//strong/text()")


# An extension that sets a project up on its author's behalf


def wrapped(project, wrapper, names, **settings):
    sources(project, {"kiln.hpp": KILN})
    configure(project, ".. doxygenclass:: clay::Kiln", extensions=names, **settings)
    project.write({"docs/wrapper.py": wrapper})
    return built(project)


EITHER_ORDER = pytest.mark.parametrize(
    "names",
    [["wrapper", EXTENSION], [EXTENSION, "wrapper"]],
    ids=["wrapper-first", "wrapper-last"],
)


@EITHER_ORDER
def test_wrapper_may_load_breathe(project, names):
    """The build works beside an extension that loads Breathe itself, which its users cannot edit."""
    build = wrapped(project, "def setup(app):\n    app.setup_extension('breathe')\n", names, **BREATHE)
    assert build.text().count("A heated chamber.") == 1


@EITHER_ORDER
def test_wrapper_may_need_a_version_of_each(project, names):
    needs = {"breathe": "4.36.0", "exhale": "0.3.7", "sphinxcontrib.doxylink": "1.12"}
    wrapper = "def setup(app):\n" + "".join(f"    app.setup_extension({name!r})\n" for name in needs)
    assert "A heated chamber." in wrapped(project, wrapper, names, needs_extensions=needs, **BREATHE).text()


@EITHER_ORDER
def test_wrapper_may_have_a_setting_named_doxygen_executable(project, names):
    """The build works beside an extension that registers `doxygen_executable` for its own use."""
    wrapper = "def setup(app):\n    app.add_config_value('doxygen_executable', None, '')\n"
    assert "A heated chamber." in wrapped(project, wrapper, names, **BREATHE).text()


@pytest.mark.parametrize(("event", "priority"), [("config-inited", 900), ("builder-inited", 500)])
def test_wrapper_may_set_the_projects_late(project, event, priority):
    """`breathe_projects` counts whenever it is set before reading starts."""
    wrapper = f"""
        def choose(app, *_):
            app.config.breathe_projects = {{"clay": "../src/xml"}}
            app.config.breathe_default_project = "clay"

        def setup(app):
            app.connect({event!r}, choose, priority={priority})
    """
    assert "A heated chamber." in wrapped(project, wrapper, [EXTENSION, "wrapper"]).text()


# Exhale


def configure_exhale(project, index=".. toctree::\n\n   api/root", arguments=None, **settings):
    configure(project, index, exhale_args=EXHALE | (arguments or {}), **BREATHE, **settings)


def exhale_pages(project):
    """For `KILN`: the name of each of Exhale's pages, its label, and words that are on it."""
    pages = [
        ("namespace_clay", "namespace_clay", "Things made of earth."),
        ("dir_oven", "dir_oven", "kiln.hpp"),
        ("file_oven_kiln.hpp", "file_oven_kiln.hpp", "All about firing."),
        ("program_listing_file_oven_kiln.hpp", "program_listing_file_oven_kiln.hpp", "extern int batches;"),
    ]
    for kind, name, words in [
        ("class", "clay::Kiln", "A heated chamber."),
        ("struct", "clay::Shelf", "A board for pots."),
        ("enum", "Glaze", "A glassy coating."),
        ("function", "cool", "Lets it rest."),
        ("typedef", "Degrees", "A temperature."),
        ("variable", "batches", "How many loads were fired."),
        ("define", "KILN_LIMIT", "The hottest that it gets."),
    ]:
        refid = doxygen_id(project, name)
        pages.append((refid if kind in {"class", "struct"} else f"{kind}_{refid}", f"exhale_{kind}_{refid}", words))
    return pages


def test_exhale_addresses_and_labels_still_lead_to_their_symbols(project):
    """Each address and `:ref:` label that Exhale published leads, at once or by a redirect, to its symbol."""
    sources(project, {"oven/kiln.hpp": KILN})
    pages = exhale_pages(project)
    roles = " ".join(f":ref:`{label} <{label}>`" for _, label, _ in pages)
    configure_exhale(project, f"{roles}\n\n.. toctree::\n   :hidden:\n\n   api/root")
    build = built(project)
    hrefs = dict(build.links())
    assert "Pottery" in text_at(build, "api/root.html")
    assert [label for _, label, words in pages if words not in text_at(build, hrefs[label])] == []
    assert [name for name, _, words in pages if words not in text_at(build, f"api/{name}.html")] == []


def test_doxygen_warnings_do_not_fail_an_exhale_build(project):
    """What Doxygen says of a comment is no Sphinx warning under `exhaleExecutesDoxygen`, so `-W` still passes."""
    header = r"""
        /// \file

        /// Stirs it.
        /// \param litres An old name.
        void mix(int water);
    """
    project.write({"src/mix.hpp": header})
    configure_exhale(project, arguments={"exhaleExecutesDoxygen": True, "exhaleDoxygenStdin": "INPUT = ../src"})
    build = project.build("-W")
    assert build.code == 0, build.warnings
    assert any("Stirs it." in text_at(build, f"api/{page.name}") for page in build.out.glob("api/*.html"))


def test_page_level_config_meta_reaches_the_theme(project):
    """The fields of `pageLevelConfigMeta` are the metadata of each generated page."""
    sources(project, {"kiln.hpp": KILN})
    configure_exhale(project, arguments={"pageLevelConfigMeta": ":team: potters"}, templates_path=["templates"])
    template = '{% extends "!page.html" %}{% block body %}Kept by {{ meta and meta.team }}. {{ super() }}{% endblock %}'
    project.write({"docs/templates/page.html": template})
    build = project.build()
    for name in ("root", doxygen_id(project, "clay::Kiln"), "namespace_clay"):
        assert "Kept by potters." in text_at(build, f"api/{name}.html"), name
    assert build.clean, build.log


def test_own_root_page_may_include_the_generated_parts(project):
    """With `rootFileName` set to `EXCLUDE`, the author's page includes the hierarchies and the full list."""
    sources(project, {"kiln.hpp": KILN})
    configure_exhale(project, ".. toctree::\n\n   api/overview", {"rootFileName": "EXCLUDE"})
    parts = ("class_view_hierarchy", "file_view_hierarchy", "unabridged_api")
    includes = "".join(f".. include:: {part}.rst.include\n\n" for part in parts)
    project.write({"docs/api/overview.rst": f"Overview\n========\n\n{includes}"})
    build = built(project)
    reached = " ".join(text_at(build, urljoin("api/overview.html", href)) for _, href in build.links("api/overview"))
    assert all(words in reached for words in ("Heats it slowly.", "All about firing.", "Lets it rest."))


# doxylink

SITE = "https://example.org/clay/"


def configure_doxylink(project, index, roles, **settings):
    configure(project, index, doxylink=roles, **settings)


@pytest.fixture
def tagfile(project):
    sources(project, {"kiln.hpp": KILN}, "GENERATE_TAGFILE=clay.tag\nCASE_SENSE_NAMES=YES")
    return str(project.root / "src/clay.tag")


def test_tag_file_is_found_from_the_working_folder(project, tagfile):
    """A relative path to a tag file may start where sphinx-build runs."""
    configure_doxylink(project, ":clay:`clay::Kiln`", {"clay": ("src/clay.tag", SITE)})
    assert built(project).links() == [("clay::Kiln", f"{SITE}classclay_1_1Kiln.html")]


def test_links_keep_the_extension_that_the_tag_file_gives(project):
    """A site made with another `HTML_FILE_EXTENSION` is linked by the file names in its tag file."""
    sources(project, {"kiln.hpp": KILN}, "GENERATE_TAGFILE=clay.tag\nHTML_FILE_EXTENSION=.xhtml")
    configure_doxylink(project, ":clay:`clay`", {"clay": (str(project.root / "src/clay.tag"), SITE)})
    assert built(project).links() == [("clay", f"{SITE}namespaceclay.xhtml")]


def test_function_links_follow_add_function_parentheses(project, tagfile):
    """A function's name gets `()` unless the setting is off, and a class or a title of the author's never does."""
    for setting, expected in ((True, "clay::cool()"), (False, "clay::cool")):
        index = ":clay:`clay::cool` :clay:`clay::Kiln` :clay:`rest <clay::cool>`"
        configure_doxylink(project, index, {"clay": (tagfile, SITE)}, add_function_parentheses=setting)
        assert [text for text, _ in built(project, "-E").links()] == [expected, "clay::Kiln", "rest"]


def test_symbols_that_share_a_page_are_all_linked(project):
    """A tag file may give several symbols one address, as those of hand-written sites do."""
    address = "<anchorfile>turn.html</anchorfile><anchor/>"
    tags = f"""
        <tagfile>
          <compound kind="namespace">
            <name>tools</name><filename>tools.html</filename>
            <member kind="function"><name>left</name>{address}<arglist>()</arglist></member>
            <member kind="function"><name>right</name>{address}<arglist>()</arglist></member>
          </compound>
          <compound kind="class"><name>tools::Knife</name><filename>blades.html</filename></compound>
          <compound kind="class"><name>tools::Wire</name><filename>blades.html</filename></compound>
        </tagfile>
    """
    project.write({"tools.tag": tags})
    index = ":tools:`tools::left` :tools:`tools::right` :tools:`tools::Knife` :tools:`tools::Wire`"
    configure_doxylink(project, index, {"tools": (str(project.root / "tools.tag"), SITE)})
    pages = [urldefrag(href).url.removeprefix(SITE) for _, href in built(project).links()]
    assert pages == ["turn.html", "turn.html", "blades.html", "blades.html"]
