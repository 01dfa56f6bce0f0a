"""reStructuredText in a comment is the body of its entry. tests/cases/rst-* have more."""

import pytest

from support import Docs, spaced

pytestmark = pytest.mark.slow_doxygen

HEADER = r"""
/// Making cloth.
namespace cloth {
/// A frame for threads.
class Loom {
public:
    /**
     * Adds some rows.
     * \rst
     * .. _weaving:
     *
     * Weaving
     * -------
     *
     * After [Jacquard]_ [#why]_, by :eq:`pace`. See :cpp:func:`rest`, :cpp:any:`rows` and :cpp:type:`Row`.
     *
     * .. math:: p = 2r
     *    :label: pace
     *
     * .. versionadded:: 1
     * .. cpp:type:: Row = int
     *
     * .. [Jacquard] A patent.
     * .. [#why] It is faster.
     * \endrst
     */
    void weave(int rows);
    /**
     * \rst
     * :param hours: How long.
     * :param minutes: And a bit.
     * :returns: Whether it helped.
     * \endrst
     */
    bool rest(int hours, int minutes);
};
}
"""
ALIASES = 'ALIASES = "rst=\\verbatim embed:rst:leading-asterisk^^" "endrst=\\endverbatim"'
LOOM = ".. doxygenclass:: cloth::Loom\n   :members:\n\n"
WEAVE = ".. doxygenfunction:: cloth::Loom::weave\n\n"
LINKS = ":ref:`weaving` [Jacquard]_ :eq:`pace` :cpp:type:`cloth::Loom::Row`"


@pytest.fixture(scope="module")
def xml(tmp_path_factory):
    return Docs(tmp_path_factory.mktemp("loom")).doxygen({"loom.hpp": HEADER}, ALIASES) / "xml"


@pytest.fixture
def loom(docs, xml):
    return docs.use(xml)


def targets(result, page):
    return [address.partition("#")[0] for address in result.body(page).xpath(".//p//a/@href")]


@pytest.mark.parametrize("jobs", [1, 2])
def test_a_comment_on_several_pages_defines_each_name_once_at_its_home(loom, jobs):
    loom.pages(a=LOOM, b=WEAVE, links=LINKS, **dict.fromkeys("cde", LOOM))
    result = loom.build(jobs=jobs)
    assert result.warnings == []
    assert targets(result, "links") == ["b.html"] * 4
    loom.page("b", "Gone.")
    result = loom.build(jobs=jobs)
    assert result.warnings == []
    assert targets(result, "links") == ["a.html"] * 4


@pytest.mark.parametrize("builder", ["html", "singlehtml", "text", "latex"])
def test_a_comment_twice_on_one_page(loom, builder):
    result = loom.show(LOOM + WEAVE + LINKS, builder)
    if builder.endswith("html"):
        ids = result.document().xpath("//@id")
        assert len(ids) == len(set(ids))
        addresses = result.body().xpath(".//@href")
        assert [address for address in addresses if address.partition("#")[2] not in ids] == []
    text = result.file({"text": "index.txt", "latex": "test.tex"}.get(builder, "index.html"))
    assert text.count("It is faster.") == 2


def test_fields_are_grouped_as_under_an_entry_written_by_hand(loom):
    fields = "   :param hours: How long.\n   :param minutes: And a bit.\n   :returns: Whether it helped."
    page = f".. doxygenfunction:: rest\n\n.. cpp:function:: bool own(int hours, int minutes)\n\n{fields}"
    ours, by_hand = map(spaced, loom.show(page).body().find_class("field-list"))
    assert ours == by_hand


def test_roles_reach_parameters_and_siblings(loom):
    result = loom.show(LOOM)
    by_id = {f"#{name}": spaced(node) for node in result.body().xpath(".//dt") for name in node.xpath(".//@id")}
    reached = [by_id[result.links()[text]] for text in ("rest()", "rows", "Row")]
    assert reached == ["bool rest(int hours, int minutes)", "void weave(int rows)", "using Row = int"]


def test_a_version_note_is_filed_under_its_entry(loom):
    assert "cloth::Loom::weave" in loom.show(LOOM, "changes").file("changes.html")
