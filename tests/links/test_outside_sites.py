"""Links to another site lead where its tag file says, or where Doxygen put the thing."""

import re
import shutil
import subprocess

import pytest

from regenerate import DOXYGEN
from support import SHAPES

SITE = "https://example.org/kit/"
# In the manner of cppreference's: no extensions, no anchors, shared pages, and a namespace without a page.
BY_HAND = """<tagfile>
  <compound kind="file"><name>list</name><filename>header/list</filename></compound>
  <compound kind="namespace"><name>kit</name><filename/>
    <member kind="function"><name>left</name><anchorfile>algo/turn</anchorfile><anchor/><arglist>()</arglist></member>
    <member kind="function"><name>right</name><anchorfile>algo/turn</anchorfile><anchor/><arglist>()</arglist></member>
    <member kind="function"><name>open</name><anchorfile>serial.php</anchorfile><anchor>opening</anchor>
      <arglist>(int ports[])</arglist></member>
  </compound>
  <compound kind="class"><name>kit::list</name><filename>container/list</filename>
    <member kind="function"><name>at</name><anchorfile>container/list/at</anchorfile><arglist>(int)</arglist></member>
    <member kind="function"><name>size</name><anchor>size</anchor><arglist>()</arglist></member>
  </compound>
  <compound kind="class"><name>kit::pmr::list</name><filename>container/list</filename></compound>
  <compound kind="class"><name>kit::Far</name><filename>https://example.net/far</filename></compound>
  <compound kind="class"><name>kit::list&lt; Far &gt;</name><filename>container/far_list</filename></compound>
  <compound kind="struct"><name>kit::Bolt</name><filename>bolt</filename>
    <member kind="variable"><name>pitch</name><anchorfile>parts</anchorfile>
      <anchor>ga0123456789abcdef0123456789abcdef</anchor></member>
  </compound>
  <compound kind="group"><name>parts</name><filename>parts</filename>
    <member kind="variable"><name>kit::Bolt::pitch</name><anchorfile>parts</anchorfile>
      <anchor>ga0123456789abcdef0123456789abcdef</anchor></member>
  </compound>
  <compound kind="class"><name>Old</name><filename>classOld</filename></compound>
</tagfile>"""
ADDRESSES = {
    "kit::left": "algo/turn",
    "kit::right": "algo/turn",
    "kit::open": "serial.php#opening",
    "kit::list": "container/list",
    "kit::list::at": "container/list/at",
    "kit::list::size": "container/list#size",
    "kit::pmr::list": "container/list",
    "::kit::Bolt::pitch": "parts#ga0123456789abcdef0123456789abcdef",
    "Old": "classOld.html",
}
LIBRARY = r"""
    /** \file */
    /** \mainpage Main
    \section welcome Welcome
    Hello. */
    /** \defgroup upkeep Upkeep */
    /** \page dusting Dusting
    \ingroup upkeep
    \section step_10 Last step
    Dust. */
    /** \page free Free
    \section loose Loose
    Text. */
    /** Gives light. \anchor inside
    \ingroup upkeep */
    class Lamp { public: /** On. */ void on(); /** Modes. */ enum Mode { dim /**< Low. */ }; };
    /** A place. */ struct Point { /** Across. */ int across; };
    /** Rooms. */ namespace room { /** A size. */ struct Size { /** Wide. */ int wide; }; /** Airs. */ void air();
        /** Walls. \ingroup upkeep */ enum Wall { brick /**< Red. */ }; }
"""
NAMES = """welcome upkeep dusting step_10 free loose inside Lamp Lamp::on Lamp::dim Point across room::Size wide air
    room::Wall room::Wall::brick"""


def hrefs(result):
    return [link.get("href") for link in result.body().xpath(".//a[contains(@class, 'external')]")]


def test_a_tag_file_written_by_hand_is_taken_at_its_word(docs):
    docs.write("kit.tag", BY_HAND)
    result = docs.use("kit.tag", url=SITE).show(" ".join(f":doxygen:`{name}`" for name in [*ADDRESSES, "Far"]))
    assert hrefs(result) == [*(SITE + address for address in ADDRESSES.values()), "https://example.net/far"]


def run_doxygen(folder, settings):
    common = "QUIET=YES\nGENERATE_XML=YES\nGENERATE_LATEX=NO\nHAVE_DOT=NO\nGENERATE_TAGFILE=lib.tag\n"
    subprocess.run([DOXYGEN, "-"], input=common + settings, text=True, cwd=folder, capture_output=True, check=True)


def assert_published(links, folder):
    for link in links:
        page, _, anchor = link.removeprefix(SITE).partition("#")
        assert not anchor or f'"{anchor}"' in (folder / page).read_text("utf-8"), link
        assert (folder / page).is_file(), link


@pytest.mark.doxygen
@pytest.mark.parametrize(
    "settings",
    ["HTML_FILE_EXTENSION=.xhtml\nCREATE_SUBDIRS=YES", "INLINE_GROUPED_CLASSES=YES\nINLINE_SIMPLE_STRUCTS=YES"],
)
def test_each_link_reaches_a_page_and_anchor_of_doxygens_site(docs, settings):
    docs.write("../lib/lamp.h", LIBRARY)
    run_doxygen(docs.root / "lib", settings)
    docs.write("../app/a.h", r"/** See \ref loose, \ref step_10 and Lamp::on. */ void light(Lamp lamp, Point at);")
    projects = {
        "app": {"sources": "../app", "options": {"TAGFILES": f"../lib/lib.tag={SITE}"}},
        "tags": {"path": "../lib/lib.tag", "url": SITE},
    }
    if (docs.root / "lib/xml/Doxyfile.xml").exists():  # Without it, XML does not tell the settings.
        projects["xml"] = {"path": "../lib/xml", "url": SITE}
    docs.settings |= {"doxygen_projects": projects, "doxygen_default_project": "app"}
    roles = [f":doxygen:`{project}:{name}`" for project in projects.keys() - {"app"} for name in NAMES.split()]
    links = hrefs(docs.show(" ".join(roles) + "\n\n.. doxygenfunction:: light"))
    assert len(links) == len(roles) + 5
    assert_published(links, docs.root / "lib/html")


class TestDoxylink:
    @pytest.fixture(autouse=True)
    def _tags(self, docs):
        docs.write("kit.tag", BY_HAND)
        docs.settings["doxylink"] = {"kit": ("kit.tag", SITE), "geo": (str(SHAPES / "shapes.tag"), SITE, "geo.pdf")}

    def test_roles_read_and_choose_as_in_doxylink(self, docs):
        roles = {
            ":kit:`right`": ("right()", "algo/turn"),
            ":kit:`turn<left>`": ("turn", "algo/turn"),
            ":kit:`open(int)`": ("open(int)", "serial.php#opening"),
            ":kit:`list`": ("list", "header/list.html"),
            ":kit:`~kit::list::at`": ("at()", "container/list/at"),
            r":kit:`list\<Far\>`": ("list<Far>", "container/far_list"),
            ":geo:`Polygon<3>`": ("Polygon<3>", "classgeo_1_1Polygon.html"),
        }
        links = docs.show(" ".join(roles)).links()
        assert links == {text: SITE + address for text, address in roles.values()}
        docs.settings["add_function_parentheses"] = False
        assert "right" in docs.build().links()

    def test_a_path_starts_in_the_working_folder_and_an_edit_is_seen(self, docs, monkeypatch):
        monkeypatch.chdir(docs.root)
        docs.write("../kit.tag", BY_HAND.replace("kit::list", "kit::ring"))
        assert "the nearest are kit::ring" in docs.warning(":kit:`kit::rings`")
        docs.write("../kit.tag", BY_HAND.replace("kit::list", "kit::rings"))
        assert docs.build().links() == {"kit::rings": SITE + "container/list"}

    def test_a_missing_tag_file_is_one_warning(self, docs):
        (docs.source / "kit.tag").unlink()
        assert "kit.tag does not exist" in docs.warning(":kit:`left` :kit:`right`")

    def test_a_book_links_into_doxygens_book(self, docs):
        shutil.copy(docs.source / "kit.tag", docs.root / "refman.pdf")
        docs.settings["doxylink_pdf_files"] = {"geo.pdf": "../../refman.pdf"}
        result = docs.show(":geo:`Shape::area`", "latex")
        assert re.search(r"\\sphinxhref\{geo\.pdf\\#classgeo\\_1\\_1Shape\\_a[0-9a-f]{32}\}", result.file("test.tex"))
        assert result.file("geo.pdf") == BY_HAND
