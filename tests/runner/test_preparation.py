"""The text that Doxygen gets in place of a library's sources."""

import itertools
import random
import re
import subprocess

import pytest

from sphinxcontrib.doxygen.runner.compile_commands import BuildFlags
from sphinxcontrib.doxygen.runner.preparation import library, rewriting
from sphinxcontrib.doxygen.runner.preparation.conditions import is_true
from sphinxcontrib.doxygen.runner.preparation.macros import Expander, parse_macro
from sphinxcontrib.doxygen.runner.preparation.tokens import bare, tokens_of
from sphinxcontrib.doxygen.runner.preparation.unknown_macros import Guess
from sphinxcontrib.doxygen.storage.cache import Cache


@pytest.fixture
def prepare(tmp_path):
    def prepare_(files, predefined=()):
        files = files if isinstance(files, dict) else {"a.hpp": files}
        for name, text in files.items():
            (tmp_path / name).parent.mkdir(exist_ok=True)
            (tmp_path / name).write_bytes(text if isinstance(text, bytes) else text.encode())
        paths = [tmp_path / name for name in files]
        given = library.Library(paths, paths, [], lambda path: path.read_bytes(), BuildFlags(), predefined, [], "")
        return library.prepare(given, Cache(tmp_path / "cache", pytest.fail))

    return prepare_


def words(text):
    return " ".join(token.text for token in tokens_of(text)).strip()


def code(prepared, name="a.hpp"):
    (text,) = (text.decode() for path, text in prepared.texts.items() if path.as_posix().endswith(f"/{name}"))
    return words(re.sub(r"(?m)^ *#(?:.*\\\n)*.*", "", text))


MACROS = """
#define API extern __attribute__((visibility("default")))
#define CALL __stdcall
#define NODISCARD [[nodiscard]]
#define NOEXCEPT noexcept
#define FORCED __inline__ __attribute__((always_inline))
#define REAL double
#define USUAL 0xB4
#define TWICE(x) ((x) * 2)
#define OF(list) list
#define EXPORT(type, name, list) API type (CALL name) list
#define JOIN_(a, b) a##b
#define JOIN(a, b) JOIN_(a, b)
#define WIDTH 16
#define NS oven_v2
#define BASE Tray
#define GETTER(name) REAL get_##name(int n = USUAL) const;
#define KINDS(X) X(hot) X(cold)
#define VALUE(name) name,
#define ALIAS GETTER
#define IF(...) typename = if_t<__VA_ARGS__>
#define MAYBE(name, ...) void name(int __VA_OPT__(,) __VA_ARGS__);
#define CHECK(x) typedef char JOIN(check_, __LINE__)[x];
#define TRY try {
#define heat heat_v2
#define cool __oven_cool
"""


@pytest.mark.parametrize(
    ("written", "read"),
    [
        ("API REAL CALL f(int n = USUAL) NOEXCEPT;", "REAL f(int n = USUAL) noexcept;"),
        ("API int count, table[TWICE(2)];", "extern int count, table[TWICE(2)];"),
        ("API int (*hook)(int);", "extern int (*hook)(int);"),
        ("NODISCARD FORCED int f() { return TWICE(USUAL); }", "inline int f() { return TWICE(USUAL); }"),
        ("[[nodiscard]] int f OF((int a, int b));", "[[nodiscard]] int f(int a, int b);"),
        ("EXPORT(REAL, f, (int a));", "REAL f(int a);"),
        ("int JOIN(read_, WIDTH)();", "int read_16();"),
        ("namespace NS { class A : public BASE {}; }", "namespace oven_v2 { class A : public Tray {}; }"),
        ("using A = NS::A; BASE b;", "using A = oven_v2::A; BASE b;"),
        ("struct A { ALIAS(x) };", "struct A { REAL get_x(int n = USUAL) const; };"),
        ("enum K { KINDS(VALUE) last = TWICE(3) };", "enum K { hot, cold, last = TWICE(3) };"),
        ("template <T = TWICE(2), IF(a, 1)> f;", "template <T = TWICE(2), typename = if_t<a, 1>> f;"),
        ("MAYBE(f) MAYBE(g, char)", "void f(int); void g(int, char);"),
        ("template <int I> if_t<I < n<T>::value, int> f();", "template <int I> if_t<(I < n<T>::value), int> f();"),
        ("template <int... I> class A : B<C<0 <= I...>> {};", "template <int... I> class A : B<C<(0 <= I)...>> {};"),
        ("template <class T> if_t<A::value < n<T>> f();", "template <class T> if_t<(A::value < n<T>)> f();"),
        ("template <class T, Kind K> bool operator<(A<T>, B<K>);",) * 2,
        ("template <template <class> class T> T<int> f(bool = 1 < 2);",) * 2,
        ("CHECK(1) int a;", "; int a;"),
        ("void f() { TRY } } API int g();", "void f() { try { } } int g();"),
        ("int heat(); int cool();", "int heat_v2(); int cool();"),
        ('const char *s = R"(\n#define API x\n)"; API int f();', 'const char *s = R"(\n\n)"; int f();'),
        ("int n = 1'000; API int f(char c = '\"');", "int n = 1'000; int f(char c = '\"');"),
        ("using oven::Tray; using oven::Pan; Pan p;", "; using oven::Pan; Pan p;"),
    ],
)  # fmt: skip
def test_macros_that_make_declarations_expand_and_names_stay(prepare, written, read):
    assert code(prepare(MACROS + written)) == words(read)


@pytest.mark.parametrize(
    ("written", "read"),
    [
        ("class OVEN_EXPORT Oven final : public B {};", "class Oven final : public B {};"),
        ("class OVEN_EXPORT Oven; struct POINT p;", "class Oven; struct POINT p;"),
        ("struct OVEN_ALIGNED(8) RGB {} OVEN_PACKED;", "struct RGB {};"),
        ("namespace oven OVEN_VISIBILITY(default) {}", "namespace oven {}"),
        ("OVEN_SHARED std::string f(IN int a, int b UNUSED) OVEN_PURE;", "std::string f(int a, int b);"),
        ("OVEN_API BOOL WINAPI f(HANDLE, FILE *out, char FAR *);", "BOOL f(HANDLE, FILE *out, char *);"),
        ("OVEN_EXTERN(const char *) f(void) OVEN_PRINTF(1, 2);", "const char * f(void);"),
        ("LIST_OF(int) *f(); LIST_OF(int) all;", "LIST_OF(int) *f(); LIST_OF(int) all;"),
        ("typedef BOOL (OVEN_CALL *hook)(int);", "typedef BOOL (*hook)(int);"),
        ("struct A { OVEN_X A(); OVEN_X ~A(); OVEN_X operator bool(); };", "struct A { A(); ~A(); operator bool(); };"),
        ("struct A { void f() OVEN_NOEXCEPT OVEN_OVERRIDE; };", "struct A { void f() noexcept override; };"),
        ("struct RGB { RGB(int); RGB() {} T get(); static const SIZE_T MAX = 1; };",) * 2,
        ("BOOL\nf();\nint GET_ALL(void);\nMY_RESULT GET_ONE(int a);",) * 2,
        ("OVEN_BEGIN_DECLS\ntypedef int a;\nOVEN_END_DECLS\n", "typedef int a;"),
        ("class A {\nOVEN_OBJECT\nOVEN_NO_COPY(A)\npublic:\nint a; };", "class A { public: int a; };"),
        ("enum { OLD OVEN_DEPRECATED = 1, NEW };", "enum { OLD = 1, NEW };"),
        ("template <class T> OVEN_INLINE T f(T a);", "template <class T> T f(T a);"),
    ],
)
def test_macros_that_nothing_defines_are_told_by_their_places(prepare, written, read):
    assert code(prepare(written)) == words(read)


def test_a_guess_that_may_cost_something_is_noted_with_its_line(prepare):
    text = "OVEN_BEGIN_NAMESPACE\n\nOVEN_HANDLE(tray);\nOVEN_API int f();\nONE TWO g();\nOVEN_END_NAMESPACE\n"
    found = {(one.guess, one.macro, one.line) for _, one in prepare(text).findings if one.guess is not Guess.DECORATION}
    assert found == {
        (Guess.SCOPE, "OVEN_BEGIN_NAMESPACE", 1),
        (Guess.DECLARATION, "OVEN_HANDLE", 3),
        (Guess.UNCLEAR, "ONE", 5),
    }


def test_each_line_keeps_its_number(prepare):
    text = "#if 0\nint a;\n#endif\n#define F(a, b) \\\n int a; int b;\nF(x,\n y)\n__attribute__((\na)) int z;\n"
    (prepared,) = prepare(text).texts.values()
    assert [number for number, line in enumerate(prepared.split(b"\n"), 1) if re.search(rb"\b[xz]\b", line)] == [6, 9]


def test_a_macro_has_the_meaning_of_its_place(prepare):
    text = "#define F(n) int n##8;\nF(a)\n#undef F\n#define F(n) int n##16;\nF(a)\n#undef F\nvoid F(int);"
    assert code(prepare(text)) == words("int a8; int a16; void F(int);")


def test_a_header_gets_the_macros_of_the_one_that_includes_it(prepare):
    files = {"lib/a.hpp": "#if LEVEL > 1\nOPEN int a; }\n#endif"}
    files["lib/z.hpp"] = "#define LEVEL 2\n#define OPEN namespace n {\n#include <lib/a.hpp>\n#undef OPEN\n#undef LEVEL"
    assert code(prepare(files)) == words("namespace n { int a; }")


def test_a_file_that_is_included_in_a_scope_is_read_there(prepare):
    files = {"a.hpp": 'struct A {\n#define T int\n#include "b.inc"\n};', "b.inc": "/// One.\n/// Two.\nT size();\n"}
    prepared = prepare(files)
    assert (code(prepared), code(prepared, "b.inc")) == (words("struct A { T size(); };"), "")
    assert rb"/**  One.\ilinebr  Two. */" in b"".join(prepared.texts.values())


def test_two_files_with_one_guard_are_both_read(prepare):
    prepared = prepare({name: f"#ifndef G\n#define G\nint {name[0]};\n#endif" for name in ("a.hpp", "b.hpp")})
    assert (code(prepared), code(prepared, "b.hpp")) == ("int a ;", "int b ;")


def test_the_users_definitions_win_and_always_expand(prepare):
    text = "#define REAL double\n#define ON 0\n#if ON\nREAL a;\n#endif"
    assert code(prepare(text, ["REAL=float", "ON"])) == "float a ;"


@pytest.mark.parametrize(
    "save", [lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"), lambda text: text.encode("utf-16")]
)
def test_a_header_as_editors_save_it(prepare, save):
    assert code(prepare({"a.hpp": save("#define F(n) \\\n int n;\nF(é)\n")})) == "int é ;"


def test_endless_macros_and_includes_are_cut_short(prepare, monkeypatch):
    monkeypatch.setattr("sphinxcontrib.doxygen.runner.preparation.macros.MAX_EXPANSION_TOKENS", 999)
    doubling = "".join(f"#define M{n} M{n + 1}; M{n + 1}\n" for n in range(60))
    prepared = prepare('#include "a.hpp"\n#include "a.hpp"\n#define SELF SELF;\n' + doubling + "SELF M0; int a;")
    assert code(prepared) == "SELF ; M0 ; int a ;"
    assert [(one.guess, one.macro) for _, one in prepared.findings] == [(Guess.TOO_LONG, "M0")]


def test_only_files_that_an_edit_bears_on_are_prepared_again(prepare, monkeypatch):
    files = {"config.hpp": "#define OPEN namespace a {\n", "a.hpp": '#include "config.hpp"\nOPEN }', "b.hpp": "int b;"}
    prepare(files)
    calls, rewrite = [], rewriting.Rewriter.rewrite
    monkeypatch.setattr(rewriting.Rewriter, "rewrite", lambda *given: calls.append(1) or rewrite(*given))
    prepare(files | {"b.hpp": "/// New.\nint b;"})
    assert len(calls) == 1
    assert code(prepare(files | {"config.hpp": "#define OPEN namespace z {\n"})) == "namespace z { }"


WRAPPED = (
    '#ifdef __cplusplus\nextern "C" {\n#endif\nint first(void);\nint second(void);\n#ifdef __cplusplus\n}\n#endif\n'
)


@pytest.mark.parametrize(
    ("files", "is_c"),
    [
        ({"a.h": "typedef struct a { int (*class)(void *template); int private : 1; } a; a *f(int new);"}, True),
        ({"a.h": "static inline int f(int a) { int b = g(&a); return b; } struct s { int n[sizeof(int)]; };"}, True),
        ({"a.h": WRAPPED, "a.hpp": "class A;", "a.cpp": "int f() { return std::max(1, 2); }"}, True),
        ({"a.h": "int f();", "a.cpp": "int f() {}"}, False),
        ({"a.hpp": "int f();"}, False),
        ({"a.h": "#ifdef __cplusplus\nnamespace a { int f(); }\n#endif"}, False),
        *(
            ({"a.h": text}, False)
            for text in (
                *("class A {};", "#include <vector>\n", "struct A { void f(); };", "struct A { int a = 1; };"),
                *(
                    "void f(int a = 1);",
                    "void f(T &a);",
                    "struct A { int a; };\nA f();",
                    "#define B namespace a {\nB }",
                ),
            )
        ),
    ],
)
def test_the_language_of_a_library(prepare, files, is_c):
    assert prepare(files).is_c == is_c


DEFINITIONS = ["ONE 1", "ADD(a, b) (a + b)", "HAS_ONE defined(ONE)", "f(a) a*g", "g(a) f(a)", "S(x) #x", "X(x) S(x)"]
DEFINITIONS += [
    "CAT(a, ...) a ## __VA_ARGS__",
    "LOG(a, rest...) p(a, ## rest)",
    "EMPTY",
    "DEFER(m) m EMPTY",
    "A A B",
    "B A",
]
OPERANDS = ["-1", "0u", "010", "0x1FL", "'a'", "ADD(ONE, 2)", "NONE", "!HAS_ONE", "(defined NONE ? 2 : ~3)"]
SIGNS = ["<", ">=", "==", "-", "/ 2 +", "% 3 *", "&", "||", "&&", "<< 1 ^"]
CALLS = [
    "f(2)(9)",
    'X(ADD(ONE, "a\\n"))',
    "CAT(O, NE) CAT(, x) CAT(x)",
    "LOG(1) LOG(1, 2, 3)",
    "DEFER(ADD)(1, 2)",
    "A B",
]


@pytest.mark.slow_doxygen
def test_conditions_and_expansions_agree_with_gcc():
    macros = {macro.name: macro for macro in map(parse_macro, DEFINITIONS)}
    conditions = [" ".join(parts) for parts in itertools.product(OPERANDS, SIGNS, OPERANDS)]
    text = "".join(f"#define {one}\n" for one in DEFINITIONS)
    text += "".join(f"#if {one}\n1\n#else\n0\n#endif\n" for one in conditions) + " @\n".join(CALLS)
    printed = subprocess.run(
        ["g++", "-E", "-P", "-w", "-xc++", "-"], input=text, text=True, capture_output=True, check=True
    )
    *verdicts, expansions = printed.stdout.split(None, len(conditions))
    assert {one: is_true(one, macros, bool) for one in conditions} == {
        one: verdict == "1" for one, verdict in zip(conditions, verdicts, strict=True)
    }
    ours = Expander(lambda token: macros.get(token.text)).expand(tokens_of(" @\n".join(CALLS)))
    assert words(bare(" ".join(token.text for token in ours))) == words(bare(expansions))


SCRAPS = [
    *[
        "(",
        ")",
        "(",
        ")",
        "{",
        "}",
        "[",
        "]",
        "<",
        ">",
        ">>",
        "<=",
        ",",
        ";",
        ";",
        "=",
        ":",
        "::",
        "*",
        "~",
        "...",
        "##",
        "#",
        '"',
        "'",
        "/*",
        "*/",
        "`",
        "\\",
        "a",
        "1",
        "é",
        "NEW_ONE",
        "NEW_API",
        "A_PROPERTY",
    ],
    *[
        "int",
        "class",
        "struct",
        "enum",
        "namespace",
        "template",
        "operator",
        "extern",
        "using",
        "typedef",
        "public",
        "__attribute__",
    ],
    *["API", "EXPORT", "JOIN", "NS", "ALIAS", "TRY", "heat", "OF", "defined", "__has_include", "__VA_OPT__"],
    *("\n", "\n#if", "\n#ifdef", "\n#else", "\n#endif", "\n#define", "\n#define API", "\n#include", "\n#undef"),
]


def test_a_header_that_is_half_written_is_prepared_and_keeps_its_lines(prepare):
    chance = random.Random(5)
    for _ in range(4):
        files = {f"{n}.hpp": " ".join(chance.choices(SCRAPS, k=chance.randrange(25))) for n in range(50)}
        texts = prepare(files | {"macros.hpp": MACROS + '#include "0.hpp"'}).texts
        assert [
            text
            for path, prepared in texts.items()
            if (text := files.get(path.name)) and prepared.count(b"\n") != text.count("\n")
        ] == []
