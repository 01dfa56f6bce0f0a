"""Which blocks are examples, and where each is said to be."""

import pytest

pytestmark = pytest.mark.slow_doxygen

HEADER = """\
/** @file */
/** Opens.
 *  @code lit_open(1); @endcode */
int lit_open(void);
/** @copydoc lit_open */
int lit_reopen(void);
/** Closes.
 *  @code lit_open(1); @endcode
 *  @deprecated Use this:
 *  @code{.c}
 *
 *int zero = 0, *pointer = &zero;
 *  *pointer = lit_open(2);
 *  @endcode
 */
int lit_close(void);
/** Blocks that are not checked.
 *  <!-- doxygen-examples: skip -->
 *  @code
 *  lit_open(3);
 *  @endcode
 *  @code{.py}
 *  lit_open(4);
 *  @endcode
 *  @verbatim
    lit_open(5);
    @endverbatim
 */
int lit_skip(void);
/** Other ways to write one.
 *
 *      lit_open(6);
 *
 *  <pre>
 *  @code
 *  lit_open(7);
 *  @endcode
 *  Or else, with no number at all:
 *  @code
 *  lit_open();
 *  @endcode
 *  </pre>
 *  @verbatim embed:rst:leading-asterisk
 *  .. code-block:: c
 *
 *     lit_open(8);
 *  @endverbatim
 */
int lit_ways(void);
/** Quotes.
 *  @snippet demo.c good
 *  @snippet demo.c stale
 *  <!-- doxygen-examples: skip -->
 *  @snippet demo.c old
 *  @include whole.c
 *  @include notes.txt
 */
int lit_quote(void);
/** Left out.
 *  @code lit_open(9); @endcode */
int lit_excluded(void);
"""
DEMO = """\
#include "helper.h"
int main(void) {
    int count = helper();
    //! [good]
    count += lit_open();
    //! [good]
    //! [stale]
    lit_open(count);
    //! [stale]
    //! [old]
    lit_close(count);
    //! [old]
}
"""
GUIDE = "# Guide\n\nCafé:\n\n```c\nlit_open();\nlit_open(10);\n```\n\n```sh\nlit_open(11);\n```\n"


def line_of(text, part):
    return text[: text.index(part)].count("\n") + 1


@pytest.mark.parametrize("as_on_windows", [False, True])
def test_each_block_is_found_once_and_on_its_line(library, as_on_windows):
    files = {"include/lit.h": HEADER, "include/guide.md": GUIDE, "demos/demo.c": DEMO}
    library.write({"demos/helper.h": "int helper(void);", "demos/whole.c": "lit_open();", "demos/notes.txt": "a(;"})
    library.write(files)
    for name, text in files.items() if as_on_windows else ():
        (library.root / name).write_text(text, "utf-8-sig", newline="\r\n")
    library.configure(options={"EXAMPLE_PATH": "../demos", "FILE_PATTERNS": "*.h *.md"}, exclude=["lit_excluded"])
    build, rows = library.check()
    assert [tuple(row.values())[:4] for row in rows] == [
        ("lit_quote", "demo.c", 5, "pass"),
        ("lit_quote", "demo.c", 8, "fail"),
        ("Guide", "guide.md", 7, "fail"),
        ("lit_open", "lit.h", 3, "fail"),
        ("lit_close", "lit.h", 8, "fail"),
        ("lit_close", "lit.h", line_of(HEADER, "lit_open(2)"), "fail"),
        ("lit_ways", "lit.h", line_of(HEADER, "lit_open(6)"), "fail"),
        ("lit_ways", "lit.h", line_of(HEADER, "lit_open(7)"), "fail"),
        ("lit_ways", "lit.h", line_of(HEADER, "lit_open();"), "pass"),
        ("lit_ways", "lit.h", line_of(HEADER, "lit_open(8)"), "fail"),
        ("lit_quote", "whole.c", 1, "pass"),
    ]
    assert (
        f"{library.root / 'include/lit.h'}:3: WARNING: an example of lit_open does not compile: too many" in build.log
    )
    assert f"{library.root / 'demos/demo.c'}:8: WARNING" in build.log
    assert "lit.h:3: fail: lit_open: too many" in (build.out / "examples.txt").read_text("utf-8")


def test_a_private_member_has_no_examples_and_an_inner_namespace_hides_an_outer(library):
    header = """
        namespace lit {
        struct Lamp {};
        namespace modern {
        /// New. \\code Lamp().on(); \\endcode
        class Lamp {
            /// Hidden. \\code Lamp().off(); \\endcode
            void hidden();
        public:
            void on();
        };
        }}
    """
    library.write({"include/lit.hpp": header})
    build, rows = library.check()
    assert ([(row["symbol"], row["result"]) for row in rows], build.code) == ([("lit::modern::Lamp", "pass")], 0)


def test_finding_no_example_is_no_pass(library):
    library.write(
        {"include/lit.h": "/** @file */\n/** Opens.\n@code\n$ make install\n@endcode */\nint lit_open(void);"}
    )
    build, rows = library.check()
    assert (rows, build.code) == ([], 1)
    assert "found no C or C++ example" in build.log


def test_the_headers_of_xml_are_found_or_their_absence_is_one_error(library):
    library.write({"src/lit.h": "/** @file */\n/** Opens. @code lit_open(1); @endcode */\nint lit_open(void);"})
    library.doxygen()
    library.configure(path="../src/xml")
    assert [row["result"] for row in library.check()[1]] == ["fail"]

    (library.root / "elsewhere").mkdir()
    (library.root / "src/lit.h").rename(library.root / "elsewhere/lit.h")
    build, rows = library.check()
    (warning,) = build.warnings
    assert (rows, build.code) == ([], 1)
    assert "cannot find the headers (lit.h)" in warning

    library.write({"db.json": '[{"directory": ".", "file": "a.c", "command": "gcc -Ielsewhere -c a.c"}]'})
    library.configure(path="../src/xml", compile_commands="../db.json")
    assert [(row["result"], row["line"]) for row in library.check()[1]] == [("fail", 2)]
