"""The compiler, its flags, the headers and the cache."""

import json

import pytest

from sphinxcontrib.doxygen.examples import compiler
from support import edit

pytestmark = pytest.mark.slow_doxygen


def header(*examples, start="", name="lit"):
    functions = (f"/** Shows.\n@code\n{code}\n@endcode */\nint {name}_{n}(void);\n" for n, code in enumerate(examples))
    return f"/** @file */\n{start}\n{''.join(functions)}"


def results(checked):
    build, rows = checked
    return [row["result"] for row in rows], build.code


def test_strictly_a_fragment_fails_too(library):
    library.write({"include/lit.h": header("use(lit_0());")})
    assert results(library.check()) == (["fragment"], 0)
    build, rows = library.check("-D", "doxygen_examples_strict=1")
    assert results((build, rows)) == (["fragment"], 1)
    assert "lit.h:5: WARNING: an example of lit_0 is a fragment" in build.log


def test_nothing_of_an_example_is_run(library):
    witness = library.root / "ran"
    program = f'int main(void) {{ fopen("{witness}", "w"); }}'
    library.write({"include/lit.h": header(program, f'#include "$(touch {witness})"\nputs("`touch {witness}`");')})
    assert results(library.check()) == (["pass", "fragment"], 0)
    assert not witness.exists()


@pytest.mark.parametrize(
    ("program", "cause"), [("absent-cc", "'absent-cc', which CC names"), ("true", "neither GCC"), ("false", "status 1")]
)
def test_a_compiler_that_cannot_be_used_is_one_error(library, program, cause):
    library.write({"include/lit.h": header("lit_0();", "lit_1();")})
    library.use(program, "g++")
    build, rows = library.check()
    (warning,) = build.warnings
    assert (rows, build.code) == ([], 1)
    assert cause in warning


def test_the_database_gives_the_compiler_and_only_flags_that_bear_on_parsing(library):
    log = library.root / "calls"
    program = library.script("logging-cc", f"print(*sys.argv, file=open({str(log)!r}, 'a'), flush=True)")
    flags = ["-DWATTS=40", "-I../third", "-std=c11", "-include", "forced.h", "-fshort-enums"]
    others = ["-Werror", "-Wall", "-fplugin=absent.so", "-MD", "-MF", "a.d", "-save-temps", "-O2", "-o", "a.o"]
    entry = {"directory": str(library.root / "build"), "file": "../a.c", "arguments": [program, *flags, *others]}
    example = 'int unused;\n_Static_assert(WATTS + VOLTS + FORCED == 43 && __STDC_VERSION__ == 201112L, "");'
    library.write({"third/third.h": "#define VOLTS 2", "build/forced.h": "#define FORCED 1"})
    library.write({"include/lit.h": header(example, start="#include <third.h>"), "db.json": json.dumps([entry])})
    library.configure(compile_commands="../db.json")
    library.use("absent-cc", "absent-cxx")
    assert results(library.check()) == (["pass"], 0)
    given = set(log.read_text().split())
    assert "-fshort-enums" in given
    assert given.isdisjoint(set(others) - {"-o"})


@pytest.mark.parametrize("fault", ["#include <absent.h>", "Undeclared broken;"])
def test_headers_that_do_not_compile_are_one_error(library, fault):
    library.write(
        {
            "include/base.h": fault,
            "include/lit.h": header("lit_0();", "lit_1(1);", start='#include "base.h"'),
            "include/more.h": header("more_0();", start='#include "base.h"', name="more"),
            "include/sound.h": header("sound_0();", "lit_0();", name="sound"),
        }
    )
    build, rows = library.check()
    (warning,) = build.warnings
    assert ([(row["symbol"], row["result"]) for row in rows], build.code) == ([("sound_0", "pass")], 1)
    assert "cannot check 4 of the examples" in warning
    assert "do not compile by themselves" in warning
    assert "base.h:1: " in warning


def test_a_bad_header_at_the_bottom_is_found_at_once_and_its_types_make_no_fragments(library):
    log = library.root / "calls"
    library.use(library.script("logging-cc", f"print(file=open({str(log)!r}, 'a'), flush=True)"), "g++")
    library.write({f"include/part{n}.h": '#include "base.h"' for n in range(20)})
    library.write({"include/base.h": '#include "base.inc"\nstruct base { int size; };', "include/base.inc": "Bad bad;"})
    library.write({"include/lit.h": header("struct base *base = 0;\nbase->size = 1;", start="struct base;")})
    library.configure(language="c")
    build, rows = library.check()
    assert (rows, build.code) == ([], 1)
    assert "base.inc:1: " in build.log
    assert len(log.read_text()) < 20


def test_headers_that_exclude_each_other_each_serve_their_own_examples(library):
    library.write(
        {
            "include/one.h": header("handle value = 1;", start="typedef int handle;", name="one"),
            "include/two.h": header('handle value = "";', start="typedef char *handle;", name="two"),
        }
    )
    assert results(library.check()) == (["pass", "pass"], 0)


def test_what_only_looks_like_c_is_compiled_as_cpp(library):
    library.write(
        {
            "include/one.h": header("int all[] = {1};\nfor (int each : all) one_0();", name="one"),
            "include/two.h": header("two_0();", "two_0(1);", start="void both(int);\nvoid both(char);", name="two"),
        }
    )
    assert results(library.check()) == (["pass", "pass", "fail"], 1)


def test_the_prelude_configures_the_headers_and_may_use_them(library):
    start = "#ifndef LIT_READY\n#error not ready\n#endif\ntypedef int lit_level;"
    library.write({"include/lit.h": header("level = lit_0();", "level++;", start=start)})
    library.configure(example_prelude="#define LIT_READY\nlit_level level = lit_0();\nlit_1();")
    assert results(library.check()) == (["pass", "pass"], 0)
    library.configure(example_prelude="#define LIT_READY\nextern lit_gone level;")
    build, rows = library.check()
    (warning,) = build.warnings
    assert (rows, build.code) == ([], 1)
    assert "line 2 of 'example_prelude' does not compile" in warning


def test_a_result_is_kept_until_a_file_that_the_compiler_read_or_missed_changes(library):
    log = library.root / "calls"
    program = library.script("logging-cc", f"open({str(log)!r}, 'a').close()")
    library.use(f"{program} -I{library.root}/first -I{library.root}/second", "g++")
    library.write({"second/third.h": "void third(int);", "first/other.h": ""})
    examples = header("third(1);", "#include <own.h>\nown(1);", start="#include <third.h>")
    library.write({"include/lit.h": examples})
    first = library.check()
    assert results(first) == (["pass", "fragment"], 0)
    log.unlink()
    assert library.check("-E")[1] == first[1]
    assert not log.exists()

    edit(library.root / "second/third.h", "int", "void")
    assert results(library.check()) == (["fail", "fragment"], 1)
    library.write({"first/third.h": "void third(long);", "second/own.h": "void own(int);"})
    assert results(library.check()) == (["pass", "pass"], 0)
    edit(library.root / "second/own.h", "int", "void")
    assert results(library.check()) == (["pass", "fail"], 1)


def test_an_example_that_takes_too_long_fails_and_is_tried_again(library, monkeypatch):
    monkeypatch.setattr(compiler, "TIME_LIMIT", 2)
    slow = library.root / "slow"
    slow.touch()
    wait = f"if '-fsyntax-only' in sys.argv and os.path.exists({str(slow)!r}): import time; time.sleep(60)"
    library.use(library.script("slow-cc", wait), "g++")
    library.write({"include/lit.h": header("lit_0();")})
    build, (row,) = library.check()
    assert (row["result"], row["message"], build.code) == ("fail", "slow-cc took longer than 2 s and was stopped", 1)
    slow.unlink()
    assert results(library.check()) == (["pass"], 0)
