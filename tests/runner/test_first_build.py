"""Sites from headers alone, from a Doxyfile as it is, and from CMake."""

import json
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest
from sphinx.errors import ConfigError

from regenerate import DOXYGEN, ROOT
from sphinxcontrib.doxygen.runner.compile_commands import BuildFlags, build_flags, read_compilations
from support import edit

REFERENCE = ".. toctree::\n\n   api/index"
BELL = "/** Rings. */\nstruct Bell { /** Loudness. */ int db; };\n"
OVEN = {
    "include/oven/config.h": """
        #define OVEN_BEGIN namespace oven { inline namespace v3 {
        #define OVEN_END } }
        #define OVEN_OLD(why) __attribute__((deprecated(why)))
        #define OVEN_NOEXCEPT noexcept
        /// The usual heat.
        #define OVEN_USUAL 0xB4
        #define OVEN_GETTER(name) /** Tells it. */ int name() const;
        """,
    "include/oven/Oven": """
        #pragma once
        #include <oven/config.h>
        #include "generated_export.h"
        OVEN_BEGIN
        namespace detail { struct Burner { /** Lights it. */ void ignite(); }; void purge(); }
        /** Bakes, once `hot' is true. */
        class OVEN_EXPORT Oven final : public detail::Burner {
        public:
            OVEN_GETTER(heat)
            /// Sets it.
            OVEN_OLD("use <dial> @ once") void set(int degrees = OVEN_USUAL) OVEN_NOEXCEPT;
            int constexpr static trays();
            const static long racks;
            friend void detail::purge();
        #if __cplusplus >= 201703L && __has_include(<optional>)
            void modern();
        #else
            void ancient();
        #endif
        #ifdef OVEN_STEAM
            /// Adds steam.
            void steam();
        #endif
        };
        OVEN_END
        """,
}


def project(docs, files, **keys):
    for name, text in files.items():
        docs.write(f"../{name}", text)
    keys = keys if "doxyfile" in keys else {"sources": ["../include"], **keys}
    docs.settings |= {"doxygen_executable": DOXYGEN, "doxygen_projects": {"p": keys}}
    return docs


@pytest.mark.doxygen
def test_a_library_as_its_callers_see_it(docs):
    page = ":cpp:class:`oven::Oven`\n\n.. doxygenclass:: oven::Oven\n   :members:\n   :undoc-members:"
    result = project(docs, OVEN).show(page + "\n\n.. doxygendefine:: OVEN_USUAL")
    assert {
        "int heat() const",
        "void set(int degrees = OVEN_USUAL) noexcept",
        "static constexpr int trays()",
        "static const long racks",
        "void modern()",
    } <= set(result.signatures())
    text = result.text()
    assert [words for words in ("Tells it.", "use <dial> @ once", "The usual heat.", "hot") if words not in text] == []
    assert [word for word in ("ancient", "steam", "purge", "OVEN_EXPORT") if word in text] == []
    assert "nothing defines OVEN_STEAM" in result.log


@pytest.mark.slow_doxygen
def test_details_are_nowhere_but_in_what_is_inherited(docs):
    result = project(docs, OVEN, api="api").show(REFERENCE)
    assert "Lights it." in result.text("api/classoven_1_1v3_1_1Oven")
    assert list(result.out.rglob("*_1_1detail*")) == []
    assert [path.name for path in result.out.rglob("*.js") if "purge" in path.read_text("utf-8")] == []
    settings = Path(re.search(r"settings of Doxygen's run are in (.+)", result.log)[1])
    assert not settings.is_relative_to(result.out)
    assert {"EXTRACT_ALL = YES", "# Expanded: OVEN_BEGIN", "# Defined nowhere, and left out: OVEN_EXPORT"} <= set(
        settings.read_text().splitlines()
    )


@pytest.mark.slow_doxygen
def test_a_library_of_c_and_the_ways_to_overrule_that(docs):
    files = {"include/a.h": '#define API\n#ifdef __cplusplus\nextern "C"\n#endif\n/** Heats. */ API int heat(void);'}
    project(docs, files | {"include/a.hpp": "/** W. */ void wrap();"})
    docs.write("../include/a.h", files["include/a.h"] + "\nint cool(int a, int b);")
    page = ".. doxygenfunction:: heat\n\n.. doxygenfunction:: wrap"
    assert docs.show(page).body().xpath(".//dl/@class") == ["c function", "cpp function"]
    docs.settings["doxygen_projects"]["p"] |= {"language": "c++", "options": {"MACRO_EXPANSION": False}}
    result = docs.show(page)
    assert (result.body().xpath(".//dl/@class")[0], result.signatures()[0]) == ("cpp function", "API int heat(void)")


@pytest.mark.doxygen
@pytest.mark.skipif(sys.platform == "win32", reason="links need a privilege")
def test_sources_behind_links_and_odd_names_are_prepared_too(docs, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(docs.root / "it's a caché"))
    folders = ("real/include", "vendor", "single")
    files = {f"{folder}/é {n}.hpp": f"#define F(n) /** D. */ int n();\nF(f{n})" for n, folder in enumerate(folders)}
    project(docs, files, sources=["../way/include"])
    for link, target in {"way": "real", "real/include/v": "vendor", "real/include/s.hpp": "single/é 2.hpp"}.items():
        (docs.root / link).symlink_to(docs.root / target)
    page = "\n".join(f".. doxygenfunction:: f{n}" for n in range(3))
    assert docs.show(page).signatures() == ["int f0()", "int f1()", "int f2()"]


@pytest.mark.slow_doxygen
def test_inline_namespaces_in_each_spelling_need_not_be_written(docs):
    header = """
        namespace a { inline namespace v1 { /** A. */ struct A {}; } }
        namespace a::v1 { /** B. */ struct B {}; namespace in { /** C. */ struct C { /** F. */ void f(); }; } }
        namespace b::inline v2 { /** D. */ struct D {}; }
        namespace { struct Local {}; }
        """
    roles = " ".join(f":cpp:any:`{name}`" for name in ("a::A", "a::v1::A", "a::B", "a::in::C::f", "b::D", "b::v2::D"))
    assert len(project(docs, {"include/a.hpp": header}, api="api").show(f"{roles}\n\n{REFERENCE}").links()) > 6


@pytest.mark.slow_doxygen
def test_the_users_filter_runs_first_and_is_watched(docs):
    files = {"include/a.hpp": "#define F(n) /** WORD */ int n();\nF(f)", "tools/say": 'sed "s/WORD/$(cat word)/" "$1"'}
    options = {"INPUT_FILTER": "say", "EXTERNAL_TOOL_PATH": "../tools"}
    project(docs, files | {"docs/word": "One."}, options=options)
    (docs.root / "tools/say").chmod(0o755)
    result = docs.show(".. doxygenfunction:: f")
    assert ("One." in result.text(), "will run Doxygen again" in result.log) == (True, False)
    docs.write("word", "Two.")
    assert "Two." in docs.build().text()


@pytest.mark.slow_doxygen
def test_one_warning_for_each_cause_and_its_remedy_works(docs):
    header = "".join(f"/** F.\n\n@safety Any. */ void f{n}();\n\nOVEN_HANDLE(h{n});\n" for n in range(9))
    project(docs, {"include/a.hpp": header}).page("index", ".. doxygenfunction:: f8")
    commands, macro = docs.build().warnings
    assert Path(re.search(r"and 8 more like it.* so does (.+?)\)", commands)[1]).read_text().count("@safety") == 9
    assert "a.hpp:5: WARNING: no header that was read defines the macro OVEN_HANDLE" in macro
    lines = (json.loads(re.search(r'"options": (\{.*\})', warning)[1]) for warning in (commands, macro))
    docs.settings["doxygen_projects"]["p"]["options"] = {name: value for one in lines for name, value in one.items()}
    assert re.search(r"F\. Safety ?Any\.$", docs.show(".. doxygenfunction:: f8").text())


@pytest.mark.slow_doxygen
def test_a_class_that_doxygen_loses_in_silence_is_named(docs):
    header = "struct All : Flag<low < high> {};\nstruct Lost {};\n"
    assert re.search(
        r"a.hpp:\d: WARNING: Doxygen missed the class", project(docs, {"include/a.hpp": header}).warning(".")
    )


@pytest.mark.slow_doxygen
@pytest.mark.parametrize("keys", [{}, {"doxyfile": "../Doxyfile"}], ids=["sources", "doxyfile"])
def test_an_edit_of_the_build_is_seen(docs, keys):
    entry = {
        "directory": str(docs.root),
        "file": "a.cpp",
        "command": "c++ -DON=1 -std=c++17 -Iinclude -I made -c a.cpp",
    }
    header = "#include <names.h>\n#if ON && __cplusplus == 201703L\n/** A. */ struct A { /** B. */ MEMBER };\n#endif"
    files = {"include/a.hpp": header, "made/names.h": "#define MEMBER int old;", "flags.json": json.dumps([entry])}
    project(
        docs, files | {"Doxyfile": "INPUT = include\nMACRO_EXPANSION = YES"}, compile_commands="../flags.json", **keys
    )
    assert "int old" in docs.show(".. doxygenstruct:: A\n   :members:").signatures()
    edit(docs.root / "made/names.h", "old", "young")
    assert "int young" in docs.build().signatures()
    edit(docs.root / "flags.json", "ON=1", "ON=0")
    assert docs.build().signatures() == []


def test_the_entries_that_concern_the_library_count(tmp_path):
    (tmp_path / "include").mkdir()
    entries = [
        {"file": "a.cpp", "arguments": ["ccache", "g++", "-D", "A=1", "-DB", "-UB", "-Iinclude", "-std=gnu++17"]},
        {"file": "b.cpp", "command": "cl.exe /DA=1 /Iinclude /FIfirst.h /std:c++17"},
        {"file": "c.c", "command": "cc -DA=2 '-DC=\"x y\"' -isystem include -std=c99"},
        {"file": "other/d.cpp", "command": "c++ -DOTHER -std=c++11"},
    ]
    (tmp_path / "flags.json").write_text(json.dumps([{"directory": ".", **one} for one in entries]), "utf-8-sig")
    assert build_flags(read_compilations(tmp_path / "flags.json"), [tmp_path / "include"]) == BuildFlags(
        ("A=1", 'C="x y"'), (tmp_path / "include",), (tmp_path / "first.h",), "c99", "gnu++17"
    )


TEMPLATE = """\ufeff# Made by @SOMEBODY@.
PROJECT_NUMBER = @VERSION@
INPUT = @ROOT@/src \\
        ${ROOT}/more
GENERATE_HTML = @WITH_HTML@
HTML_HEADER = @BUILD@/header.html
HTML_FOOTER = absent.html
LATEX_HEADER = absent.tex
SITEMAP_URL = https://example.org/
HTML_COLORSTYLE = PLAID
DOT_PATH = /absent
TCL_SUBST =
CLANG_ASSISTED_PARSING = NO
CLASS_DIAGRAMS = YES
#EXCLUDE_SYMBOLS = Bell"""


@pytest.mark.doxygen
def test_a_template_with_settings_that_have_no_bearing(docs):
    files = {"doc/Doxyfile.in": TEMPLATE, "src/bell.h": BELL, "more/b.h": ""}
    project(docs, files, doxyfile="../doc/Doxyfile.in", substitutions={"ROOT": ".."})
    assert "Rings." in docs.show(".. doxygenstruct:: Bell").text()


@pytest.mark.slow_doxygen
def test_what_does_matter_in_a_doxyfile_is_reported(docs):
    project(docs, {"Doxyfile.in": TEMPLATE, "src/bell.h": BELL}, doxyfile="../Doxyfile.in")
    assert 'no value for @ROOT@ (in INPUT); add "substitutions": {"ROOT": ...}' in docs.warning(".")
    docs.write("../Doxyfile.in", "INPUT = src\nRECURSIV = YES")
    assert "RECURSIV" in docs.warning(".")


@pytest.mark.parametrize(
    ("keys", "message"),
    [({"substitutions": {}}, "needs 'doxyfile'"), ({"doxyfile": "a", "substitutions": {"@A@": ""}}, "without the @")],
)
def test_wrong_substitutions(docs, keys, message):
    with pytest.raises(ConfigError, match=message):
        project(docs, {}, **keys).build()


@pytest.mark.slow_doxygen
def test_the_manuals_recipe_for_cmake(docs, tmp_path_factory):
    recipe = dict(re.findall(r"```(\w+)\n(.*?)```", (ROOT / "docs/cmake.md").read_text("utf-8"), re.DOTALL))
    start = "cmake_minimum_required(VERSION 3.18)\nproject(chime VERSION 4.2 LANGUAGES CXX)\n"
    files = {
        "CMakeLists.txt": f"{start}{recipe['cmake']}target_compile_definitions(chime PUBLIC LOUD)\n",
        "version.h.in": '/// The release.\n#define CHIME_VERSION "@PROJECT_VERSION@"\n',
        "include/chime/bell.hpp": f"#ifdef LOUD\n{BELL}#endif\n",
        "src/chime.cpp": "",
        "docs/conf.py": recipe["py"],
    }
    project(docs, files).page("index", REFERENCE)
    build = tmp_path_factory.mktemp("elsewhere")
    path = os.pathsep.join([str(Path(sys.executable).parent), str(Path(DOXYGEN).parent), os.environ["PATH"]])
    for arguments in (["-S", docs.root, "-B", build], ["--build", build, "--target", "docs"]):
        done = subprocess.run(["cmake", *arguments], env=os.environ | {"PATH": path}, capture_output=True, text=True)
        assert (done.returncode, done.stderr) == (0, "")
    page = (build / "html/api/version_8h.html").read_text("utf-8")
    assert ("The release." in page, "4.2" in page, build.name in page) == (True, True, False)
    assert "Rings." in (build / "html/api/structBell.html").read_text("utf-8")
