"""The output folder holds what the library's owner publishes. Doxygen's own HTML is the oracle."""

import base64
import pickletools
import re
import shutil
import subprocess
import zipfile
import zlib

import pytest

from support.checkout import DOXYGEN, Checkout

pytestmark = pytest.mark.slow_doxygen
# Each place where text can hide has a word of its own. Sphinx's search keeps a word whole that ends in "x".
LIBRARY = {
    "src/kiln.h": r"""
        /** \file */
        #include "zqincludedx.h"
        /** zqmacrodocx */
        #define ZQMACROX zqmacrovaluex
        /** zqhiddenvaluedocx \hideinitializer */
        #define ZQSECRETX zqhiddenvaluex
        // zqplaincommentx
        /** zqclassdocx \todo zqtodox
         * \bug zqbugx
         * \internal zqinternalx */
        class Zqkilnx {
        public:
            /** zqmethoddocx \deprecated zqdeprecatedx */
            int zqmethodx() {
                /** zqinbodyx */
                return zqinlinebodyx;
            }
            void zqbarex();
            /** zqfrienddocx */
            friend class Zqfriendx;
            /** zqenumdocx */
            enum Zqenumx { Zqvaluex = zqenumvaluex /**< zqvaluedocx */ };
        protected:
            /** zqprotecteddocx */
            int zqprotectedx;
        private:
            /** zqprivatedocx \todo zqprivatetodox */
            int zqprivatex;
            /** zqvirtualdocx */
            virtual void zqvirtualx();
            /** zqnesteddocx */
            struct Zqnestedx { /** zqnestedfielddocx */ int zqnestedfieldx; };
        };
        class Zqundocumentedx { public: /** zqorphandocx */ void zqorphanx(); };
        /** zqstaticdocx */
        static int zqstaticx(void);
        void zqbarefreex();
        namespace { /** zqanonymousdocx */ struct Zqanonymousx {}; /** zqanonymousvardocx */ int zqanonymousvarx; }
        /** zqspacedocx */
        namespace zqspacex { /** zqinspacedocx */ void zqinspacex(); }
        /** \cond */
        /** zqconddocx */
        void zqcondx();
        /** \endcond */
    """,
    "src/plain.h": r"""
        /** zqnofiledocx */
        void zqnofilex();
        namespace zqbarespacex { /** zqnoplacex */ void zqnospacex(); /** zqheldx */ struct Zqheldclassx {}; }
        /** \defgroup zqgroupx Zqgrouptitlex */
        /** zqgroupeddocx \ingroup zqgroupx */
        void zqgroupedx();
    """,
    "src/kiln.cpp": r"""
        #include "kiln.h"
        /** zqlocaldocx */
        class Zqlocalx {};
        /** zqkeydocx */
        static const char *ZQKEYX = "zqkeyvaluex";
        void Zqkilnx::zqbarex() { zqbodyx(); } // zqsourcecommentx
    """,
    "src/guide.md": "# Zqguidex\n\nzqguidetextx\n\n<!-- zqmarkdowncommentx -->\n",
}
CLOSED = "VERBATIM_HEADERS=NO\n"
SETTINGS = {
    "defaults": "",
    "closed": CLOSED,
    "hiding": CLOSED + "HIDE_UNDOC_MEMBERS=YES\nHIDE_UNDOC_CLASSES=YES\nHIDE_FRIEND_COMPOUNDS=YES\n"
    "HIDE_IN_BODY_DOCS=YES\nEXTRACT_LOCAL_CLASSES=NO\nGENERATE_TODOLIST=NO\nGENERATE_BUGLIST=NO\n"
    "GENERATE_DEPRECATEDLIST=NO\nMAX_INITIALIZER_LINES=0\nSHOW_INCLUDE_FILES=NO\nINCLUDE_GRAPH=NO",
    "no files": CLOSED + "SHOW_FILES=NO\nSHOW_NAMESPACES=NO\nEXTRACT_PRIV_VIRTUAL=YES",
    "all": CLOSED + "EXTRACT_ALL=YES\nINLINE_SOURCES=YES\nEXTRACT_STATIC=YES",
    "private": CLOSED + "EXTRACT_PRIVATE=YES\nEXTRACT_ANON_NSPACES=YES\nINTERNAL_DOCS=YES",
    "open": "SOURCE_BROWSER=YES\nSTRIP_CODE_COMMENTS=NO",
}
INDEX = "Top\n===\n\n.. toctree::\n\n   api/index\n"
PNG = base64.b64decode(
    "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8BQDwAEhQGAhKmMIQAAAABJRU5ErkJggg=="
)


@pytest.fixture
def checkout(tmp_path, monkeypatch):
    return Checkout(tmp_path, monkeypatch)


def words_in(folder, pattern="*"):
    """In the names and contents of all files, hidden ones too: people upload the folder whole."""
    found = set()
    for path in (path for path in folder.rglob(pattern) if path.is_file()):
        data = path.read_bytes()
        if path.name == "objects.inv":
            data = zlib.decompress(data.split(b"\n", 4)[4])
        elif path.name == "environment.pickle":
            packed = (one for _, one, _ in pickletools.genops(data) if isinstance(one, bytes) and one[:2] == b"x\x01")
            data += b"".join(map(zlib.decompress, packed))
        found.update(re.findall(r"zq[a-wyz]+x", f"{path.name} {data.decode('latin-1')}".lower()))
    return found


def build(checkout, keys, conf="", index=INDEX, flags=()):
    head = f"extensions = ['sphinxcontrib.doxygen']\ndoxygen_projects = {{'lib': {keys | {'api': 'api'}!r}}}\n"
    checkout.write({"docs/conf.py": head + conf, "docs/index.rst": index})
    return checkout.build(*flags)


@pytest.mark.parametrize(("name", "how"), [*((name, "path") for name in SETTINGS), ("closed", "doxyfile")])
def test_the_site_has_the_words_of_doxygens_own(checkout, name, how):
    common = (
        "INPUT=src\nQUIET=YES\nWARNINGS=NO\nWARN_IF_UNDOCUMENTED=NO\nHAVE_DOT=NO\nGENERATE_LATEX=NO\nGENERATE_XML=YES\n"
    )
    checkout.write({**LIBRARY, "Doxyfile": f"{common}{SETTINGS[name]}\n"})
    subprocess.run([DOXYGEN], check=True, capture_output=True)
    site = build(checkout, {"path": "../xml"} if how == "path" else {"doxyfile": "../Doxyfile"})
    assert site.code == 0, site.log
    theirs = words_in(checkout.root / "html", "*.html")
    assert "zqclassdocx" in theirs
    assert words_in(site.out) - theirs == set()
    assert theirs - words_in(site.out / "api", "*.html") == set()


def test_sources_alone_publish_headers_and_nothing_of_the_implementation(checkout):
    checkout.write(LIBRARY)
    checkout.write(
        {
            "src/key.h": "struct Vault { static char *key; static const int size = zqsizex; };\nextern int pin;\n",
            "src/key.cpp": '#include "key.h"\nchar *Vault::key = "zqvaultkeyx";\nint pin = zqpinx;\n',
            "src/lock.h": "struct Lock { void turn(); };",
            "src/lock.cpp": '#include "lock.h"\nvoid Lock::turn() {\n/// zqstepx\n/// \\todo zqsteptodox\n}\n',
        }
    )
    site = build(checkout, {"sources": ["../src"]})
    words = words_in(site.out)
    assert {"zqplaincommentx", "zqstaticdocx", "zqnofiledocx"} <= words
    assert "zqsizex" in site.text("api/structVault")
    assert words & {"zqbodyx", "zqkeyvaluex", "zqlocalx", "zqsourcecommentx", "zqvaultkeyx", "zqpinx"} == set()
    assert words & {"zqstepx", "zqsteptodox"} == set()


def test_an_owner_can_ask_for_more(checkout):
    checkout.write(LIBRARY)
    checkout.doxygen(CLOSED)
    index = INDEX + "\n.. doxygenfunction:: zqnofilex\n"
    words = words_in(build(checkout, {"path": "../src/xml", "options": {"EXTRACT_STATIC": True}}, index=index).out)
    assert {"zqnofiledocx", "zqstaticdocx"} <= words
    assert "zqnoplacex" not in words


def test_what_is_excluded_later_leaves_no_trace_in_a_checkout_that_moved(checkout, monkeypatch):
    checkout.write(
        {
            "a/src/lib.h": """
            /** Base. */ struct Base { /** Runs. */ virtual void run(); };
            #include "inner/guts.h"
            enum class Mode { Shown, Zqmodex /**< zqmodedocx */ };
            /** Leaf. */
            struct Leaf : private Zqgutsx { /** zqskippeddocx */ void zqskippedx(); };
        """,
            "a/src/inner/guts.h": r"""
            /** zqgutsdocx \todo zqgutstodox
             * \image html zqpicturex.png */
            struct Zqgutsx : Base { void run() override; };
            /** \defgroup zqinnerx Inner
             * zqinnerdocx */
            /** \addtogroup zqaddedx Added
             * zqaddeddocx */
            /** zqinnerspacedocx */
            namespace zqinnerspacex {}
        """,
            "a/src/inner/notes.md": "# Notes\n\nzqnotesx\n",
        }
    )
    (checkout.root / "a/zqpicturex.png").write_bytes(PNG)
    keys = {"sources": ["../src"], "options": {"IMAGE_PATH": "../zqpicturex.png", "VERBATIM_HEADERS": False}}
    first = Checkout(checkout.root / "a", monkeypatch)
    before = words_in(build(first, keys).out)
    assert {"zqgutstodox", "zqpicturex", "zqinnerdocx", "zqnotesx", "zqmodedocx", "zqskippeddocx"} <= before
    second = Checkout(first.root.rename(checkout.root / "b"), monkeypatch)
    keys["options"]["IMAGE_PATH"] = ".."
    handler = (
        "def setup(app): app.connect('doxygen-skip-member', lambda app, kind, name, skip: 'skipped' in name or None)"
    )
    site = build(second, keys | {"exclude": ["inner/", "Mode::Zq*", "absent"]}, handler)
    assert site.clean, site.warnings
    assert words_in(site.out) == set()
    assert "'absent' of 'exclude' matches nothing" in site.log


def test_an_edit_of_the_skip_handler_takes_a_page_away(checkout):
    checkout.write({"src/a.h": "/** zqsecretx */ class Secret {}; class Open { public: /** zqmemberx */ void f(); };"})
    handler = "def setup(app): app.connect('doxygen-skip-member', lambda app, kind, name, skip: name in {} or None)"
    keys = {"sources": ["../src"]}
    assert words_in(build(checkout, keys, handler.format(())).out) == {"zqsecretx", "zqmemberx"}
    site = build(checkout, keys, handler.format(("Secret", "Open::f")))
    assert words_in(site.out) == set()
    assert not (site.out / "api/classSecret.html").exists()


def test_an_include_that_matches_nothing_is_a_warning(checkout):
    checkout.write({"src/a.h": "namespace a { class A {}; }"})
    (warning,) = build(checkout, {"sources": ["../src"], "include": ["a::*", "b::*"]}).warnings
    assert "'b::*' of 'include' matches nothing" in warning


def test_no_address_holds_a_path_of_the_machine(checkout):
    checkout.write(
        {"zqmachinex/a.h": "/** A. */ class A {};", "zqmachinex/doc/guide.md": "# Guide\n\n## Part\n", "src/x": ""}
    )
    checkout.doxygen(f"INPUT={checkout.root}/zqmachinex\nSTRIP_FROM_PATH=/elsewhere\n")
    site = build(checkout, {"path": "../src/xml", "source_url": "https://example.org/{path}"})
    assert ("[source]", "https://example.org/a.h") in site.links("api/classA")
    addresses = [
        page.name + "".join(site.page(f"api/{page.stem}").xpath("//@href|//@id")) for page in site.out.glob("api/*")
    ]
    assert [address for address in addresses if "zqmachinex" in address] == []


@pytest.mark.parametrize("fault", ["fails", "is missing", "finds nothing"])
def test_a_failed_run_stops_the_build_and_leaves_the_last_site(checkout, fault):
    checkout.write({"src/a.h": "/** Holds heat. */ class A {};"})
    assert build(checkout, {"sources": ["../src"]}).clean
    (checkout.root / "src/a.h").unlink()
    flags = {"fails": ["-Ddoxygen_executable=false"], "is missing": ["-Ddoxygen_executable=absent"]}.get(fault, [])
    site = checkout.build(*flags)
    assert site.code
    assert "Holds heat." in site.text("api/classA")
    assert (checkout.root / "docs/api/classA.rst").exists()


def test_what_an_older_release_left_in_the_doctree_folder_goes(checkout):
    checkout.write({"src/a.h": "class A {};", "_build/docs/.doctrees/doxygen/runs/1/xml/a.xml": "zqoldx"})
    checkout.write({"_build/docs/.doctrees/doxygen/xml/index.xml": "The user's own run"})
    folder = build(checkout, {"sources": ["../src"]}).out / ".doctrees/doxygen"
    assert sorted(folder.rglob("*")) == [folder / "xml", folder / "xml/index.xml"]


def test_an_internal_base_can_be_named_and_hides_from_its_heir_what_doxygen_hides(checkout):
    base = "/** Base. */ struct Base { void zqbarex(); /** Told. */ void zqtoldx(); };"
    checkout.write({"src/a.h": f"namespace detail {{ {base} }}\n/** Heir. */ struct Heir : detail::Base {{}};"})
    keys = {"sources": ["../src"], "options": {"EXTRACT_ALL": False, "HIDE_UNDOC_MEMBERS": True}}
    site = build(checkout, keys, index=INDEX + "\n.. doxygenstruct:: detail::Base\n")
    assert site.clean, site.warnings
    assert "Base." in site.text("index")
    assert words_in(site.out / "api", "structHeir.html") == {"zqtoldx"}


def test_a_book_loses_the_page_of_what_is_excluded_later(checkout):
    checkout.write({"src/a.h": "/** zqgonex */ class Secret {};\nclass Open {};"})
    for exclude in ([], ["Secret"]):
        site = build(checkout, {"sources": ["../src"], "exclude": exclude}, flags=("-b", "epub"))
        with zipfile.ZipFile(next(site.out.glob("*.epub"))) as book:
            assert any(b"zqgonex" in book.read(name) for name in book.namelist()) is not bool(exclude)


def test_the_users_lines_and_copies_are_kept(checkout):
    checkout.write({"src/a.h": "class A {}; class B {};"})
    build(checkout, {"sources": ["../src"]})
    ignore = checkout.root / "docs/api/.gitignore"
    ignore.write_text(ignore.read_text() + "/notes.rst\n# mine\n")
    copy = shutil.copy(checkout.root / "docs/api/classA.rst", checkout.root / "docs/mine.rst")
    checkout.write({"src/a.h": "class A {};"})
    checkout.build()
    assert copy.exists()
    assert {"/classA.rst", "/classB.rst", "/notes.rst", "# mine"} - set(ignore.read_text().splitlines()) == {
        "/classB.rst"
    }
