"""Every declaration as its source spells it."""

import pytest

from coverage_check import losses, write_pages
from regenerate import FIXTURES, run_doxygen

ALL = ".. doxygenindex::"


@pytest.mark.parametrize(
    ("library", "expected"),
    [
        (
            "shapes",
            [
                "class Circle final : public geo::Shape, protected virtual geo::Named",
                "template<int N, class Coord = double> class Polygon : public geo::Shape",
                "class Triangle : public geo::Polygon<3>",
                "explicit Shape(Id id = 0) noexcept",
                "Shape(const Shape &other) = delete",
                "virtual double area() const = 0",
                "double area() const override",
                "friend bool operator==(const Shape &left, const Shape &right)",
                "using Id = int64_t",
                "Point corners[N]",
                'const char *label = "none"',
                "typedef std::vector<Point> Path",
                "typedef void (*Callback)(const Shape &shape, void *user)",
                "constexpr double pi = 3.14159",
                "enum class Color : unsigned char",
                "enumerator Green = 4",
                "inline double length(const std::vector<geo::Point> &path)",
                "SHAPES_SQUARE(x) ((x) * (x))",
            ],
        ),
        (
            "modern",
            [
                "template<class T> concept Addable = requires(T a) { a + a; }",
                "template<class T, int N = 4, template<class> class Store = Heap, class... Rest> "
                "requires Addable<T> struct Box",
                "template<class T> struct Box<T *, 2>",
                "[[nodiscard]] constexpr bool empty() && noexcept(sizeof(T) > 1)",
                "static consteval int rank()",
                "mutable int hits{0}",
                "friend class Crane",
                "template<class U> friend void swap(Box<U> &a, Box<U> &b)",
                "template<class U> using Rebind = Box<U, N>",
                "void visit(this Box &self)",
                "operator const T *() const",
                "Box &operator<<(const T &item)",
                "T *operator->()",
                "template<class T> Box(T) -> Box<T>",
                "template<int N> void fill(int (&cells)[N], char grid[2][3], ...)",
                "template<> void fill<3>(int (&cells)[3], char grid[2][3], ...)",
                "template<class... Args> void log(Args &&...args)",
                "extern thread_local int depth",
                "const int primes[3] = { 2, 3, 5 }",
                "int größe(int maß)",
                "inline namespace v1",
                "namespace [anonymous]",
                "union [anonymous]",
                "enum {...} size",
                "property int value READ value WRITE setValue",
                "Q_SLOT void setValue(int value)",
                "Q_SIGNAL void moved(int value)",
                "module tools",
            ],
        ),
        (
            "plainc",
            [
                "typedef struct queue",
                "void (*on_full)(struct queue *self)",
                "typedef enum status",
                "enumerator STATUS_FULL = -1",
                "typedef struct lock lock",
                "struct stats",
                "int stats(struct stats *out)",
            ],
        ),
        (
            "polyglot",
            [
                "class Tin(larder.Holder)",
                "def __init__(self, label: str, *, sealed=True, **marks)",
                'static def empty(sizes: list[int] = None) -> "Tin"',
                "SHELVES: int = 3",
                "public class Garden<T extends Plant> extends Plot implements org.yard.Thirsty",
                "public static final int BEDS = 4",
                "public synchronized<S> List<T> sow(String[] seeds, int... rows) throws FrostException",
                "public enum Season",
                "public sealed class Oven<T> : Kitchen.IHeater",
                "public double Celsius { get; private set; }",
                "public event EventHandler Ready",
                "public virtual bool Bake<U>(ref T dish, int minutes = 20)",
                "module wind",
                "real, dimension(3) :: speed",
                "pure real function mean(samples) real, dimension(:), intent(in) :: samples",
                "@interface Lamp : NSObject <Dimmable>",
                "- (BOOL)setColor:(NSColor *)color level:(float)level",
                "+ (Lamp *)porchLamp",
                "@property (copy) NSString *label",
                "public function add($item, $count = 1)",
            ],
        ),
    ],
)
def test_signatures(docs, library, expected):
    docs.settings["maximum_signature_line_length"] = 1000
    signatures = docs.use(FIXTURES / library).show(ALL).signatures()
    assert [signature for signature in expected if signature not in signatures] == []


def test_a_struct_and_its_typedef_are_one_entry_with_both_anchors(docs):
    result = docs.use(FIXTURES / "plainc").show(".. doxygenfile:: queue.h\n\n:c:type:`queue` :c:struct:`a tag <queue>`")
    assert result.text().count("A ring of bytes.") == 1
    assert result.text().count("How a call ended.") == 1
    (signature,) = result.body().xpath("//dt[@id='structqueue']")
    assert result.links()["a tag"] == "#structqueue"
    assert result.body().xpath("//a[code/span='queue']/@href")[:1] == ["#structqueue"]
    assert signature.xpath("span[starts-with(@id, 'group__queues_1')]")


def test_types_link_even_where_doxygen_left_them_plain(shapes):
    links = shapes.show(".. doxygenfunction:: distance\n\n.. doxygenstruct:: Point").links()
    assert links == {"Point": "#structgeo_1_1Point"}


@pytest.mark.doxygen
def test_the_name_of_a_friend_links_to_its_class(docs):
    source = "namespace n { class Tree; class Leaf { friend class Tree; public: Tree *root(); }; class Tree {}; }"
    docs.doxygen({"a.hpp": source})
    body = docs.show(".. doxygenfile:: a.hpp").body()
    assert body.xpath(".//a[. = 'Tree']/@href") == ["#classn_1_1Tree"] * 2


def test_overrides_link_both_ways(shapes):
    text = shapes.show(
        ".. doxygenclass:: Shape\n   :members: area\n\n.. doxygenclass:: Circle\n   :members: area"
    ).text()
    assert "Overridden by geo::Circle::area, geo::Polygon::area." in text
    assert "Overrides geo::Shape::area." in text


def test_signatures_are_highlighted_as_sphinx_does(shapes):
    (signature,) = shapes.show(".. doxygenfunction:: Shape::count").body().xpath("//dl[@class='cpp function']/dt")
    assert set(signature.classes) == {"sig", "sig-object", "cpp"}
    styles = {word.text: word.getparent().get("class") for word in signature.find_class("pre")}
    assert styles == {"static": "k", "int": "kt", "geo": "n", "::": "p", "Shape": "n", "count": "n"}


def test_long_signatures_wrap_at_sphinxs_own_setting(shapes):
    shapes.settings["maximum_signature_line_length"] = 30
    body = shapes.show(".. doxygenfunction:: Canvas::draw").body()
    lines = [line.text_content().rstrip(",") for line in body.xpath("//dd[span/@class='n']")]
    assert lines == ["const Shape &shape", "Color color = Color::Red"]


@pytest.mark.doxygen
def test_a_long_initializer_becomes_a_code_block(docs):
    values = ",\n".join(str(number) * 9 for number in range(1, 10))
    docs.doxygen({"table.h": f"const int table[] = {{\n{values}\n}};"})
    result = docs.show(".. doxygenvariable:: table")
    assert result.signatures() == ["const int table[]"]
    assert "999999999" in result.body().xpath("//pre")[0].text_content()


@pytest.mark.doxygen
@pytest.mark.parametrize("library", ["shapes", "modern", "plainc", "polyglot", "prose"])
@pytest.mark.parametrize("per", ["class", "file"])
def test_every_name_and_word_of_the_xml_reaches_a_page(docs, library, per):
    xml = run_doxygen(FIXTURES / library, docs.root / "doxygen") / "xml"
    write_pages(xml, docs.source, per)
    result = docs.use(xml).build()
    assert result.warnings == []
    assert losses(xml, result.out, per)[0] == []


def test_the_coverage_check_notices_a_loss(shapes):
    xml = FIXTURES / "shapes" / "xml"
    write_pages(xml, shapes.source, "class", options=["members"])
    assert "classgeo_1_1Shape: touch: stale" in losses(xml, shapes.build().out, "class")[0]
