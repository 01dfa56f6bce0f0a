"""A run of Doxygen is kept exactly as long as all that it read stays the same."""

import os
import random
import re
import shutil
import sys
import time

import pytest

from regenerate import DOXYGEN, doxygen_version
from sphinxcontrib.doxygen.config.projects import ProjectConfig
from sphinxcontrib.doxygen.runner.run import Runner
from sphinxcontrib.doxygen.storage.cache import Cache
from support import edit, files_in

LAMP = "/** Gives light. */ class Lamp {};"
PICTURE = '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"><title>picture0</title></svg>'
# Each file holds one word that ends in a digit, and that word reaches the site.
LIBRARY = {
    "src/lamp.h": r"""
        #include "../config/units.h"
        #include <sub/searched.def>
        #define CHOSEN "../config/chosen.h"
        #include CHOSEN
        #include "../config/later.h"
        /** \example apart/whole.cpp */
        /** Gives source0 since $(LAMP_RELEASE). FILTERED
         *
         * \include demo.cpp
         *
         * \snippet part.cpp part
         *
         * \quote{notes}
         *
         * \includedoc prose.txt
         *
         * \image html lamp.svg
         *
         * \verbinclude
         * ../apart/wrapped.txt
         */
        class Lamp { public: /** Power. */ UNIT watts; /** Size. */ SIZE size; /** Hue. */ HUE hue; /** A. */ AGE age;
            /** Base. */ Socket socket; };
        """,
    "config/units.h": '#include "deep/unit.h"\n',
    "config/deep/unit.h": "#define UNIT deep0\n",
    "config/chosen.h": "#define HUE computed0\n",
    "headers/sub/searched.def": "#define SIZE searched0\n",
    "src/demos/demo.cpp": "int example0;\n",
    "loose/part.cpp": "//! [part]\nint snippet0;\n//! [part]\n",
    "loose/notes.txt": "aliased0\n",
    "src/demos/prose.txt": "Told.\n\n\\verbinclude nested.txt\n",
    "loose/nested.txt": "nested0\n",
    "apart/wrapped.txt": "wrapped0\n",
    "apart/whole.cpp": "int whole0;\n",
    "images/lamp.svg": PICTURE,
    "filter.sh": 'sed "s/FILTERED/script0 $(cat filter.words) $LAMP_FILTER/" "$1"\n',
    "filter.words": "word0\n",
    "socket.tag": """<tagfile>
        <compound kind="class"><name>Socket</name><filename>tag0.html</filename></compound></tagfile>""",
    "base.cfg": 'ALIASES = "quote{1}=setting0 \\verbinclude \\1.txt"\n',
    "Doxyfile": """
        @INCLUDE = base.cfg
        INPUT = src
        RECURSIVE = YES
        EXCLUDE = src/demos
        EXAMPLE_PATH = src/demos loose
        IMAGE_PATH = images
        INCLUDE_PATH = headers
        MACRO_EXPANSION = YES
        WARN_IF_UNDOCUMENTED = NO
        FILTER_PATTERNS = "*/lamp.h=sh filter.sh"
        TAGFILES = socket.tag=https://example.org/
        """,
}
WORDS = {
    "src/lamp.h": "source",
    "config/deep/unit.h": "deep",
    "config/chosen.h": "computed",
    "headers/sub/searched.def": "searched",
    "src/demos/demo.cpp": "example",
    "loose/part.cpp": "snippet",
    "loose/notes.txt": "aliased",
    "loose/nested.txt": "nested",
    "apart/wrapped.txt": "wrapped",
    "apart/whole.cpp": "whole",
    "images/lamp.svg": "picture",
    "filter.sh": "script",
    "filter.words": "word",
    "socket.tag": "tag",
    "base.cfg": "setting",
}


def words_that_doxygen_reads():
    """Older versions quote nothing from outside EXAMPLE_PATH."""
    reads_apart = doxygen_version() >= (1, 13)
    return {name: word for name, word in WORDS.items() if reads_apart or not name.startswith("apart/")}


class Library:
    """A project whose Doxygen counts its runs."""

    def __init__(self, docs):
        self.docs, self.root = docs, docs.root
        docs.write(
            "../doxygen.sh", f'#!/bin/sh\n[ "$1" = -d ] && echo >> "{self.root}/runs.log"\nexec "{DOXYGEN}" "$@"'
        )
        (self.root / "doxygen.sh").chmod(0o755)
        docs.settings |= {"doxygen_executable": "../doxygen.sh", "doxygen_projects": {"p": {"doxyfile": "../Doxyfile"}}}
        docs.page("index", ".. doxygenclass:: Lamp\n   :members:")
        self.write({"Doxyfile": "INPUT = src", "src/lamp.h": LAMP})

    @property
    def runs(self):
        return len((self.root / "runs.log").read_text())

    def write(self, files):
        for name, text in files.items():
            self.docs.write(f"../{name}", text)

    def filter(self, script):
        self.write({"Doxyfile": 'INPUT = src\nINPUT_FILTER = "sh filter.sh"', "filter.sh": f'{script}\ncat "$1"'})

    def site(self, folder="build"):
        """The page, and the pictures that it shows."""
        result = self.docs.build(folder=folder)
        return result.file("index.html") + "".join(map(result.file, result.body().xpath(".//img/@src")))

    def output(self):
        """What Doxygen wrote. Only the run differs between its versions, and this spares a Sphinx build."""
        build = self.root / "build"
        runner = Runner(str(self.root / "doxygen.sh"), 60, self.root, Cache(build / "cache", pytest.fail))
        run = runner.run(ProjectConfig("p", doxyfile=self.root / "Doxyfile"), frozenset({build}))
        return b"".join(files_in(run.xml_folder).values()).decode()


@pytest.fixture
def library(docs):
    return Library(docs)


@pytest.mark.doxygen
def test_an_edit_of_anything_that_doxygen_reads_is_seen(library, monkeypatch):
    library.write(LIBRARY)
    assert library.output() == library.output()
    assert library.runs == 1
    for name, word in words_that_doxygen_reads().items():
        edit(library.root / name, f"{word}0", f"{word}1")
        assert f"{word}1" in library.output(), name
    for variable in ("LAMP_RELEASE", "LAMP_FILTER"):
        monkeypatch.setenv(variable, variable.lower())
        assert variable.lower() in library.output()
    library.write({"config/later.h": "#define AGE created\n"})
    assert "created" in library.output()


@pytest.mark.doxygen
def test_a_plantuml_block_is_kept_without_plantuml(library):
    library.write({"src/lamp.h": "/** Flows.\n\\startuml\nSwitch --> Bulb\n\\enduml\n*/ class Lamp {};"})
    assert "Switch --&gt; Bulb" in library.output() == library.output()
    assert library.runs == 1


@pytest.mark.slow_doxygen
def test_after_any_edits_a_rebuild_equals_a_clean_build(library, monkeypatch):
    chance, files = random.Random(13), {**LIBRARY, "config/later.h": "#define AGE later0\n", "src/more.h": LAMP}
    library.write(LIBRARY)
    library.docs.page("index", ".. doxygenclass:: Lamp\n   :members:\n\n.. doxygenpage:: apart/whole.cpp")
    first = library.site()
    assert [word for word in words_that_doxygen_reads().values() if f"{word}0" not in first] == []
    for _ in range(14):
        for name in chance.sample(sorted(files.keys() - {"Doxyfile", "base.cfg"}), 2):
            if chance.random() < 0.25 and name not in {"src/lamp.h", "filter.sh"}:
                (library.root / name).unlink(missing_ok=True)
            else:
                library.write({name: re.sub(r"(?<=[a-z])0", str(chance.randrange(3)), files[name])})
        monkeypatch.setenv(chance.choice(["LAMP_RELEASE", "LAMP_FILTER", "UNUSED"]), chance.choice("ab"))
        shutil.rmtree(library.root / "clean", ignore_errors=True)
        assert library.site() == library.site("clean")


@pytest.mark.slow_doxygen
class TestRuns:
    def test_files_that_doxygen_does_not_read_cost_no_run(self, library):
        library.write({"Doxyfile": "INPUT = src\nRECURSIVE = YES\nEXCLUDE = src/old\nEXCLUDE_PATTERNS = */test/*"})
        library.site()
        library.write(
            dict.fromkeys(["src/old/a.h", "src/test/a.h", "src/.git/a.h", "src/a.log", "other/a.h"], "int a;")
        )
        library.site()
        assert library.runs == 1

    @pytest.mark.parametrize("yes", ["YES", "true"])
    def test_a_new_file_that_a_path_pattern_chooses_is_seen(self, library, yes):
        library.write({"Doxyfile": f"INPUT = src\nRECURSIVE = {yes}\nFILE_PATTERNS = */public/*.h"})
        assert "Gives light" not in library.site()
        library.write({"src/public/lamp.h": LAMP})
        assert "Gives light" in library.site()

    def test_a_quoted_file_outside_every_setting_is_seen_once_it_exists(self, library):
        library.write({"Doxyfile": 'INPUT = src\nALIASES = "quote{1}=\\include{doc} notes/\\1.txt"'})
        library.write({"src/lamp.h": r"/** \quote{care} */ class Lamp {};"})
        library.site()
        for words in ("Dust it", "Wash it"):
            library.write({"notes/care.txt": words})
            assert words in library.site()

    def test_a_filter_that_fails_is_named(self, library):
        library.filter('[ -e outage ] && echo "out of order" >&2 && exit 3')
        library.write({"outage": ""})
        assert "'sh filter.sh' failed on src/lamp.h with status 3: out of order" in str(library.docs.build().warnings)
        (library.root / "outage").unlink()
        assert "Gives light" in library.site()

    def test_a_filter_that_fails_only_for_doxygen_is_not_trusted(self, library):
        library.filter("[ -e outage ] && rm outage && exit")
        library.write({"outage": ""})
        assert "Gives light" not in library.site()
        assert "Gives light" in library.site()

    def test_a_run_with_an_error_is_done_again(self, library):
        library.write({"Doxyfile": "INPUT = src\nTAGFILES = absent.tag"})
        assert "will run Doxygen again" in library.docs.build().log
        library.site()
        assert library.runs == 2

    def test_output_that_a_full_disk_cut_short_is_not_kept(self, library):
        library.write({"full": ""})
        edit(library.root / "doxygen.sh", "exec ", "")
        with (library.root / "doxygen.sh").open("a") as script:
            script.write('\n[ "$1" = -d ] && [ -e full ] && rm full && : > "$(find build -name classLamp.xml)"\nexit 0')
        assert "Gives light" not in library.site()
        assert "Gives light" in library.site()

    def test_an_included_header_that_is_saved_during_the_run(self, library):
        source = '#include "../unit.h"\n/** L. */ class Lamp { public: /** P. */ UNIT watts; };'
        library.write({"Doxyfile": "INPUT = src\nMACRO_EXPANSION = YES", "src/lamp.h": source})
        library.write({"unit.h": "#define UNIT short\n", "saved": "#define UNIT double\n"})
        edit(library.root / "doxygen.sh", "exec ", "")
        with (library.root / "doxygen.sh").open("a") as script:
            script.write('\n[ "$1" = -d ] && [ -e saved ] && cat saved > unit.h && rm saved\nexit 0')
        assert "short" in library.site()
        assert "double" in library.site()

    def test_a_header_that_is_saved_during_the_run_and_then_put_back(self, library):
        library.filter('[ -e edited ] && mv edited "$1"')
        library.write({"edited": LAMP.replace("light", "smoke")})
        assert "Gives smoke" in library.site()
        library.write({"src/lamp.h": LAMP})
        assert "Gives light" in library.site()

    def test_a_variable_in_the_command_of_a_filter_is_seen(self, library, monkeypatch):
        library.write({"Doxyfile": 'INPUT = src\nINPUT_FILTER = "sed s/light/$LAMP_GIFT/"'})
        for gift in ("warmth", "shade"):
            monkeypatch.setenv("LAMP_GIFT", gift)
            assert f"Gives {gift}" in library.output()

    @pytest.mark.parametrize("damage", [os.remove, lambda path: os.truncate(path, 100)], ids=["removed", "truncated"])
    def test_damaged_output_is_repaired(self, library, damage):
        whole = library.output()
        damage(*(library.root / "build").rglob("classLamp.xml"))
        assert library.output() == whole

    def test_altered_output_is_made_again(self, library, users_cache):
        library.site()
        (path,) = users_cache.rglob("classLamp.xml")
        edit(path, "light", "smoke")
        assert ("Gives light" in library.site(), library.runs) == (True, 2)

    def test_the_cache_serves_another_checkout(self, library, tmp_path_factory):
        library.write(LIBRARY)
        library.docs.settings["doxygen_cache_dir"] = "../cache"
        site = library.site()
        moved = shutil.copytree(library.root, tmp_path_factory.mktemp("moved") / "deeper")
        shutil.rmtree(moved / "build")
        library.docs.root, library.docs.source = moved, moved / "docs"
        assert (library.site(), library.runs) == (site, 1)

    def test_an_unchanged_rebuild_changes_no_time_in_the_source_folder(self, library):
        def times():
            return {path: path.stat().st_mtime_ns for path in library.docs.source.rglob("*/**/*")}

        library.docs.settings["doxygen_cache_dir"] = "_cache"
        library.site()
        before = times()
        library.site()
        assert times() == before != {}

    def test_a_time_out_ends_the_filter_too(self, library):
        library.filter("while :; do echo >> alive; sleep 0.05; done")
        library.docs.settings["doxygen_run_timeout"] = 1.5
        assert "doxygen_run_timeout" in library.docs.build().warnings[0]
        time.sleep(0.1)
        (library.root / "alive").unlink()
        time.sleep(0.3)
        assert not (library.root / "alive").exists()

    def test_headers_in_the_api_folder_are_read_and_stubs_are_not(self, library):
        library.write({"docs/api/include/lamp.h": LAMP})
        project = {"sources": ["api"], "api": "api", "options": {"FILE_PATTERNS": "*"}}
        library.docs.settings["doxygen_projects"] = {"p": project}
        assert "Gives light" in library.docs.show(".. toctree::\n\n   api/index").text("api/classLamp")
        assert (library.docs.build().read, library.runs) == (set(), 1)

    @pytest.mark.parametrize(
        ("lost", "cause"), [("Doxyfile", "Doxyfile does not exist"), ("doxygen.sh", "not installed")]
    )
    def test_a_picture_outlives_its_project(self, library, lost, cause):
        library.write({"src/lamp.h": r"/** \image html a.svg */ class Lamp {};", "src/a.svg": PICTURE})
        library.write({"Doxyfile": "INPUT = src\nIMAGE_PATH = src"})
        assert "picture0" in library.site()
        (library.root / lost).unlink()
        assert cause in library.docs.build().warnings[0]

    @pytest.mark.skipif(sys.platform == "win32", reason="links need a privilege")
    @pytest.mark.parametrize("link", ["src", "src/vendor", None])
    def test_no_path_of_the_machine_reaches_the_site(self, library, link):
        shutil.move(library.root / "src", library.root / "elsewhere")
        library.write({"elsewhere/care.md": "# Care\n\nDust it.\n", "docs/Doxyfile": "INPUT = ../elsewhere"})
        if link:
            (library.root / link).parent.mkdir(exist_ok=True)
            (library.root / link).symlink_to(library.root / "elsewhere")
        project = {"sources": ["../src"]} if link else {"doxyfile": "Doxyfile"}
        library.docs.settings["doxygen_projects"] = {"p": {**project, "api": "api"}}
        result = library.docs.show(".. toctree::\n\n   api/index")
        assert "lamp.h" in result.text("api/classLamp")
        marker = library.root.parent.name.rpartition("-")[0]
        assert [
            name for name, data in files_in(result.out).items() if os.fsencode(marker) in data + name.encode()
        ] == []


@pytest.mark.slow_doxygen
def test_a_doxyfile_in_another_encoding_writes_nothing_outside(library):
    settings = f"GENERATE_SQLITE3 = YES\nSQLITE3_OUTPUT = {library.root}/database\nWARN_LOGFILE = warnings"
    doxyfile = f'DOXYFILE_ENCODING = ISO-8859-1\nINPUT = café\nALIASES = "unit=à 20 °C"\n{settings}\n'
    (library.root / "Doxyfile").write_text(doxyfile, "ISO-8859-1")
    library.write({"café/lamp.h": r"/** Rated \unit. */ class Lamp {};"})
    library.docs.settings["doxygen_projects"]["p"]["options"] = {"PROJECT_NAME": "Lampe à huile"}
    before = {path.name for path in library.root.iterdir()}
    assert "Rated à 20 °C" in library.site("références")
    assert {path.name for path in library.root.iterdir()} - before == {"références", "runs.log"}
