"""Projects that run Doxygen."""

import os
import shutil
import sys

import pytest

from regenerate import DOXYGEN

HEADER = "/// @file\n\n/// Adds up.\nint sum(int a);\n"


def script(docs, body):
    docs.write("doxygen.sh", f"#!/bin/sh\n{body}\n")
    (docs.source / "doxygen.sh").chmod(0o755)
    docs.settings["doxygen_executable"] = "./doxygen.sh"


@pytest.fixture
def library(docs):
    docs.write("../my include/lib/a.h", HEADER)
    docs.settings["doxygen_projects"] = {"p": {"sources": ["../my include"]}}
    return docs


@pytest.fixture
def runs(library):
    """How often Doxygen has run, other than to print its settings."""
    log = library.root / "runs.log"
    script(library, f'[ "$1" = -d ] && echo >> "{log}"\nexec "{DOXYGEN}" "$@"')
    return lambda: len(log.read_text())


def test_a_missing_doxygen_says_how_to_install_it(library):
    library.settings["doxygen_executable"] = "no-such-doxygen"
    assert "apt install doxygen" in library.warning("Nothing.")


@pytest.mark.parametrize(
    ("body", "message"),
    [("echo out of cheese >&2; exit 3", "status 3: out of cheese"), ("sleep 60", "doxygen_run_timeout")],
)
@pytest.mark.skipif(sys.platform == "win32", reason="the stand-in for Doxygen is a shell script")
def test_doxygen_failing_or_hanging(library, body, message):
    script(library, body)
    library.settings["doxygen_run_timeout"] = 0.5
    assert message in library.warning("Nothing.")


def test_a_missing_source_is_named(docs):
    docs.settings["doxygen_projects"] = {"p": {"sources": "nowhere"}}
    assert "nowhere does not exist" in docs.warning("Nothing.")


class TestWithDoxygen:
    """What may differ between versions of Doxygen is marked `doxygen`, and the rest `slow_doxygen`."""

    @pytest.fixture(autouse=True)
    def _executable(self, docs):
        docs.settings.setdefault("doxygen_executable", DOXYGEN)

    @pytest.mark.slow_doxygen
    def test_it_runs_only_when_content_settings_or_version_change(self, library, runs):
        header = library.root / "my include/lib/a.h"
        assert "Adds up." in library.show(".. doxygenfile:: lib/a.h").text()
        os.utime(header, (2e9, 2e9))
        library.write("../my include/notes.log", "Not an input.")
        assert (library.build().read, runs()) == (set(), 1)
        header.write_text(HEADER.replace("Adds", "Sums"))
        assert ("Sums up." in library.build().text(), runs()) == (True, 2)
        library.settings["doxygen_projects"]["p"]["options"] = {"PREDEFINED": ["A=1 + 1"]}
        library.build()
        assert runs() == 3
        wrapper = library.source / "doxygen.sh"
        wrapper.write_text(wrapper.read_text().replace("exec", '[ "$1" = -x ] && echo "# Another version"\nexec'))
        library.build()
        assert runs() == 4

    @pytest.mark.slow_doxygen
    def test_a_restored_cache_saves_the_run(self, library, runs):
        library.settings["doxygen_cache_dir"] = "../cache"
        library.show(".. doxygenfunction:: sum")
        shutil.rmtree(library.root / "build")
        result = library.build()
        assert (result.signatures(), result.misses(), runs()) == (["int sum(int a)"], (0, 0), 1)

    @pytest.mark.doxygen
    def test_its_warnings_are_relayed_at_their_lines_each_time(self, library):
        library.write("../my include/lib/a.h", "/// @file\n\n/// See \\ref nowhere.\nint sum(int a);\n")
        first = library.warning(".. doxygenfunction:: sum")
        assert (
            f"{library.root}/my include/lib/a.h:3: WARNING: Doxygen: unable to resolve reference to 'nowhere" in first
        )
        assert library.build().warnings == [first]

    @pytest.mark.doxygen
    def test_a_doxyfile_writes_only_into_our_folder(self, docs):
        docs.write("../lib/a.h", HEADER)
        docs.write("../lib/base.cfg", "INPUT = a.h\n")
        docs.write(
            "../lib/Doxyfile",
            "@INCLUDE = base.cfg\nOUTPUT_DIRECTORY = out\nGENERATE_TAGFILE = a.tag\nOPTIMIZE_OUTPUT_FOR_C = YES\n",
        )
        docs.settings["doxygen_projects"] = {"p": {"doxyfile": "../lib/Doxyfile"}}
        assert docs.show(".. doxygenfunction:: sum").body().xpath(".//dl/@class") == ["c function"]
        assert sorted(path.name for path in (docs.root / "lib").iterdir()) == ["Doxyfile", "a.h", "base.cfg"]

    @pytest.mark.doxygen
    def test_a_whole_reference_from_a_folder_that_holds_the_build(self, library, runs):
        library.write(
            "../my include/lib/b.h", "/** Flows.\n * \\dot\n * digraph { a -> b }\n * \\enddot */\nstruct B {};\n"
        )
        library.settings["doxygen_projects"] = {"p": {"sources": "..", "api": "api"}}
        assert library.show(".. toctree::\n\n   api/index").sentences("api/structB") == ["a points to b"]
        assert (library.build().read, runs()) == (set(), 1)

    @pytest.mark.parametrize("value", ["x\nEXCLUDE_SYMBOLS = sum", 'x" \\', ["x\nEXCLUDE_SYMBOLS = sum"]])
    @pytest.mark.doxygen
    def test_a_value_cannot_become_another_setting(self, library, value):
        library.settings["doxygen_projects"]["p"]["options"] = {"PROJECT_BRIEF": value, "PREDEFINED": "A"}
        library.page("index", ".. doxygenfunction:: sum")
        assert library.build().signatures() == ["int sum(int a)"]

    @pytest.mark.slow_doxygen
    def test_breathes_auto_directives(self, docs):
        comment = "/** Does \\shout{it}.\n\\rst\n.. tip:: Really.\n\\endrst\n*/"
        docs.write("../include/a.h", f"/** @file */\n{comment}\nAPI void act();\n")
        docs.settings |= {
            "breathe_projects_source": {"auto": ("../include", ["a.h"])},
            "breathe_doxygen_aliases": {"shout{1}": r"<b>\1</b>"},
            "breathe_doxygen_config_options": {"MACRO_EXPANSION": "YES", "PREDEFINED": "API="},
            "breathe_build_directory": "../made",
        }
        for directive in ("autodoxygenfile:: a.h", "autodoxygenindex::"):
            result = docs.show(f".. {directive}\n   :project: auto")
            assert "void act() Does it. Tip Really." in result.text()

    @pytest.mark.doxygen
    def test_a_source_project_is_run_as_breathe_runs_it(self, docs):
        comment = "/** \\first \\guide \\param absent Wrong.\n\\rst\n:strong:`Gently`\n\\endrst\n\\include use.c\n*/"
        docs.write("../include/a.h", f"{comment}\nstruct TeaCup {{}};\n")
        docs.write("../include/inner/b.h", "/** Not for users. */ struct Valve {};")
        docs.write("../demos/use.c", "int quoted;")
        docs.settings |= {
            "breathe_projects_source": {"auto": ("..", ["include", "gone.h"])},
            "breathe_doxygen_aliases": {"first": "Wash.", "guide": r"<a href=\"https://example.org/\">Guide</a>"},
            "breathe_doxygen_config_options": {"EXAMPLE_PATH +": "../../../demos"},
        }
        result = docs.show(".. autodoxygenindex::\n   :project: auto")
        assert result.body().xpath(".//*[@id='struct_tea_cup']")
        assert result.links()["Guide"] == "https://example.org/"
        assert "Gently" in result.body().xpath(".//strong/text()")
        assert ("quoted" in result.text(), "Valve" in result.text()) == (True, False)
        assert "gone.h" in result.log

    @pytest.mark.slow_doxygen
    def test_exhale_executes_doxygen(self, docs):
        docs.write(
            "../include/a.h", "/** @file */\n/** Acts.\n * \\rst\n * .. tip:: Really.\n * \\endrst\n */\nstruct A {};\n"
        )
        docs.settings |= {"breathe_projects": {"p": "./_doxygen/xml"}, "breathe_default_project": "p"}
        docs.settings["exhale_args"] = {
            "containmentFolder": "api",
            "rootFileName": "root.rst",
            "doxygenStripFromPath": "..",
            "exhaleExecutesDoxygen": True,
            "exhaleDoxygenStdin": "INPUT = ../include",
        }
        result = docs.show(".. toctree::\n\n   api/root\n\n:ref:`file_include_a.h`")
        assert "Acts. Tip Really." in result.text("api/structA")
