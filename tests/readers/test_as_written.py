"""Declarations and comments that Doxygen takes apart are shown as their source has them, from XML and from HTML."""

import re

import pytest

from regenerate import HTML_SETTINGS

WITH_HTML = f"{HTML_SETTINGS}HAVE_DOT = NO\nGENERATE_TREEVIEW = NO\n"
QUALIFIED = [
    "void a() noexcept(false)",
    "void b() const & noexcept(sizeof(int) > 2)",
    "void c() const volatile && noexcept",
    "void d() const throw(int, Base)",
    "int e() const override final",
    "void f() & override = 0",
    "void g() throw() override = 0",
    "virtual void h() const noexcept(false) = 0",
    "~Derived() noexcept(false) = default",
    "Derived(const Derived &) noexcept(true) = delete",
    'void i() = delete("why")',
    "template<class T> auto j(T t) const noexcept(noexcept(t.j())) -> decltype(t.j())",
    "void k(void (*done)() noexcept) noexcept(false)",
    "void l(void (*done)() noexcept)",
    "void (*m)(int) noexcept",
    "using N = void(int) noexcept",
    "friend bool operator==(Derived, Derived) noexcept(false) = default",
]
C = r"""
    /** Any. */ struct Object { int count; /**< Uses. */ };
    /** Moves. \extends Object */ struct Vehicle { struct Object base; /**< Its object. */ };
    /** Starts. \public \memberof Vehicle */ void vehicle_start(struct Vehicle *vehicle);"""
OBJECTIVE_C = """
    /** Dims. */ @protocol Dimmable
    @optional
    /** Lowers. */ - (void)dim;
    @end
    /** Shines. */ @interface Lamp : NSObject
    /** Name. */ @property (readonly, copy) NSString *name;
    /** Owner. */ @property (weak) id owner;
    /** Power. */ @property int watts;
    /** Makes. */ + (int)lampWith:(int)oil wick:(int)length;
    @end"""
PHP = r"""<?php
    /** Shop. */ namespace App\Shop;
    /** Any. */ interface Sized {}
    /** Holds. */ class Cart implements Sized {
        /** Most. */ const MAX = 4;
        /** Content. */ protected static $items = [];
        /** Makes. */ public static function &of(Item &$first, Item ...$rest) {}
    }"""
VHDL = """
    --! Chooses.
    entity mux is
      generic ( WIDTH : integer := 8 --! Bits.
      );
      port ( din : in std_logic_vector(WIDTH-1 downto 0) --! Input.
      );
    end entity;
    --! Gates.
    architecture rtl of mux is
      signal s : std_logic := '0'; --! Inner.
    begin
      --! Runs.
      main : process(din) begin end process;
    end architecture;
"""
LANGUAGES = {
    "lamp.h": (
        OBJECTIVE_C,
        [
            "@protocol Dimmable",
            "@optional - (void)dim",
            "@interface Lamp : NSObject",
            "@property (readonly, copy) NSString *name",
            "@property (weak) id owner",
            "@property int watts",
            "+ (int)lampWith:(int)oil wick:(int)length",
        ],
    ),
    "cart.php": (
        PHP,
        [
            r"class Cart implements App\Shop\Sized",
            "public const MAX = 4",
            "protected static $items = []",
            "public static function &of(Item &$first, Item ...$rest)",
        ],
    ),
    "mux.vhd": (
        VHDL,
        [
            "entity mux",
            "WIDTH : integer := 8",
            "din : in std_logic_vector(WIDTH-1 downto 0)",
            "architecture rtl of mux",
            "s : std_logic := '0'",
            "main : process(din)",
        ],
    ),
}
COMMENTS = r"""
    /** \file */
    /** \mainpage Home
    Hello. */
    /** \page guide Guide
    \tableofcontents{html:2,xml:2}
    \section one One
    \subsection two Two
    \subsubsection three Three
    Back to \ref index "the start".
    \snippet{lineno} demo.cpp part */
    /** \example demo.cpp */
    /** Shines. */ class Lamp { public: /** On. */ void on(); };
    /** Mixes. \param first Above. \tparam A Outer. */
    template <class A, class B /**< Inner. */> void mix(A first, B second /**< [in] Beside. */);
"""
DEMO = "int main() {\n  int unused;\n//! [part]\n  Lamp lamp;\n  lamp.on();\n//! [part]\n}\n"


def from_both(docs, sources, page, settings=""):
    library = docs.doxygen(sources, WITH_HTML + settings)
    for form in ("xml", "html"):
        yield docs.use(library / form).show(page)


@pytest.mark.doxygen
def test_qualifiers_stand_in_the_order_of_the_language(docs):
    members = "\n".join(f"/** Does. */ {declaration};" for declaration in QUALIFIED)
    alias = "/** Calls. */ typedef void (*O)(int) noexcept(false);"
    docs.settings["nitpicky"] = False
    source = {"a.hpp": f"/** Derives. */ struct Derived {{ {members} {alias} }};"}
    for result in from_both(docs, source, ".. doxygenstruct:: Derived\n   :members:"):
        assert set(QUALIFIED) - set(result.signatures()) == set()
        assert "(int) noexcept(false)" in result.text().partition("typedef")[2].partition("Calls")[0]


@pytest.mark.slow_doxygen
def test_overloads_to_which_doxygen_gives_one_id_are_each_shown(docs):
    pair = """
        /** Of numbers. */ template <class T, enable_if_t<is_number<T>, int> = 0> T cast(T value);
        /** Of others. */ template <class T, enable_if_t<!is_number<T>, int> = 0> T cast(T value);"""
    source = {"a.h": rf"/** \file */ /** Kit. */ namespace kit {{ {pair} /** Box. */ struct Box {{ {pair} }}; }}"}
    docs.settings["nitpicky"] = False
    for page in (".. doxygennamespace:: kit\n   :members:", ".. doxygenfile:: a.h"):
        for result in from_both(docs, source, page):
            assert len(re.findall(r"<is_number[^.]* Of numbers\.[^.]*<!is_number[^.]* Of others\.", result.text())) == 2


@pytest.mark.slow_doxygen
class TestOtherLanguages:
    def test_a_function_of_c_is_listed_in_its_struct_and_keeps_its_name(self, docs):
        page = ".. doxygenstruct:: Vehicle\n   :members:\n\n.. doxygenstruct:: Object\n\n:c:func:`vehicle_start`"
        for result in from_both(docs, {"a.h": C}, page, "OPTIMIZE_OUTPUT_FOR_C = YES"):
            assert {"struct Vehicle", "void vehicle_start(struct Vehicle *vehicle)"} < set(result.signatures())
            assert "Extends Object." in result.text()
            assert "Extended by Vehicle." in result.text()

    @pytest.mark.parametrize("name", LANGUAGES)
    def test_each_has_its_own_syntax(self, docs, name):
        source, expected = LANGUAGES[name]
        settings = "OPTIMIZE_OUTPUT_VHDL = YES" if name.endswith("vhd") else ""
        for result in from_both(docs, {name: source}, ".. doxygenindex::", settings):
            assert set(expected) - set(result.signatures()) == set()


@pytest.mark.slow_doxygen
def test_comments_keep_contents_line_numbers_examples_and_notes_beside_parameters(docs):
    sources = {"a.h": COMMENTS, "demos/demo.cpp": DEMO}
    for result in from_both(docs, sources, ".. doxygenindex::", "EXAMPLE_PATH = src/demos\nEXCLUDE = src/demos"):
        body, text = result.body(), result.text()
        assert body.xpath(".//*[contains(@class, 'doxygen-contents')]//a//text()") == ["One", "Two"]
        assert result.links()["the start"] == "#indexpage"
        lines = body.xpath(".//a[@data-line]")
        assert [(line.get("data-line"), line.get("id")) for line in lines] == [("4", None), ("5", None)]
        assert "On. Examples: demo.cpp." in text
        assert re.search(r"first . Above\. second . \[in\] Beside\. Template Parameters: A . Outer\. B . Inner\.", text)
    assert "firstnumber=4" in docs.build("latex").file("test.tex")


@pytest.mark.slow_doxygen
def test_a_markdown_file_shows_the_page_that_doxygen_made_of_it(docs):
    docs.doxygen({"guide.md": "# Care\n\nDust the shade weekly.\n"})
    assert "Dust the shade weekly." in docs.show(".. doxygenfile:: guide.md").text()


@pytest.mark.latex
def test_a_citation_names_its_work_where_the_bibliography_is_not_shown(docs):
    """Doxygen needs BibTeX for this."""
    book = "@book{knuth, author={Donald Knuth}, title={The Art}, year={1968}, publisher={AW}}"
    sources = {"a.h": r"/** As \cite knuth says. */ struct Tree {};", "works.bib": book}
    for result in from_both(docs, sources, ".. doxygenstruct:: Tree", "CITE_BIB_FILES = src/works.bib"):
        assert result.body().xpath(".//abbr/@title") == ["Donald Knuth. The Art. AW, 1968."]
