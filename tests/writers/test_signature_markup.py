"""Themes style the classes in a signature, so ours are those of a declaration that is written by hand."""

import pytest

from support import spaced

pytestmark = pytest.mark.slow_doxygen

# Each symbol with its directive and Sphinx's.
DECLARATIONS = [
    ("function:: beat", 'function:: void loom::beat(int force, const std::string &name = "x", double by = -1.5)'),
    ("function:: pick", "function:: template<class T, int N = 3> T *loom::pick(T (&all)[N], bool first = true)"),
    ("function:: operator==", "function:: bool loom::Yarn::operator==(const Yarn &other) const noexcept"),
    ("function:: operator bool", "function:: explicit loom::Yarn::operator bool() const"),
    ("class:: Yarn", "class:: loom::Yarn : public Base"),
    ("variable:: most", "var:: const unsigned int loom::most = 1 + 2 * 3"),
]
HEADER = """
namespace loom {
void beat(int force, const std::string &name = "x", double by = -1.5);
template <class T, int N = 3> T *pick(T (&all)[N], bool first = true);
class Yarn : public Base {
public:
    bool operator==(const Yarn &other) const noexcept;
    explicit operator bool() const;
};
const unsigned int most = 1 + 2 * 3;
}
"""


def classes_of_characters(signature):
    return [
        (character, [span.get("class") for span in text.getparent().xpath("ancestor-or-self::span")])
        for text in signature.xpath(".//text()[not(ancestor::a[@class='headerlink'])]")
        for character in "".join(text.split())
        if not text.is_tail
    ]


def test_each_character_has_the_classes_that_it_has_in_sphinxs_own_signature(docs):
    docs.doxygen({"loom.hpp": HEADER})
    docs.settings |= {"nitpicky": False, "maximum_signature_line_length": 500}
    docs.pages(
        ours="\n\n".join(f".. doxygen{ours}" for ours, _ in DECLARATIONS),
        own="\n\n".join(f".. cpp:{own}" for _, own in DECLARATIONS),
    )
    result = docs.build()
    ours, own = (result.body(page).xpath(".//dt") for page in ("ours", "own"))
    assert len(ours) == len(DECLARATIONS)
    for one, other in zip(ours, own, strict=True):
        assert one.get("class") == other.get("class")
        assert classes_of_characters(one) == classes_of_characters(other), spaced(one)


LINKED = """
namespace parts { typedef int Count; struct Reel {}; }
namespace loom {
namespace parts { typedef long Count; }
/// Holds yarn.
template <class T> struct Spool {
    typedef T Item;
    operator const ::parts::Reel *() const;
    operator Spool<int>() const;
    operator T() const;
};
/// Fills a `Spool<T>`, or a `Spool`, or <tt>a <b>big</b> Spool</tt>.
const ::parts::Count fill(Box<::parts::Count> a, parts::Count b, Box<int>::Count c);
}
"""


def test_links_in_signatures_and_in_code(docs):
    docs.doxygen({"loom.hpp": LINKED}, "EXTRACT_ALL = YES")
    docs.settings["maximum_signature_line_length"] = 500
    body = docs.show(
        ".. doxygennamespace:: parts\n\n.. doxygennamespace:: loom\n   :members:\n   :undoc-members:"
    ).body()

    def links(words, inside=""):
        (signature,) = (one for one in body.iter("dt") if words in spaced(one))
        return signature.xpath(f".{inside}//a[not(@class='headerlink')]/@title")

    assert links("fill(") == ["parts::Count", "parts::Count", "loom::parts::Count"]
    name = "//span[@class='sig-name descname']"
    assert links("operator const", name) == ["parts::Reel"]
    assert links("operator Spool<int>", name) == ["loom::Spool"]
    assert body.xpath(".//dt[contains(., 'operator T')]//a[.='T']/@href") == ["#structloom_1_1Spool"]
    (paragraph,) = body.xpath(".//p[contains(., 'Fills')]")
    assert [(spaced(code), len(code.xpath(".//a | ancestor::a"))) for code in paragraph.iter("code")] == [
        ("Spool<T>", 1),
        ("Spool", 1),
        ("a big Spool", 1),
    ]
