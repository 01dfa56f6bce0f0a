"""What users of autodoc expect of a directive."""

import pytest

from support import spaced


def names(result):
    return [spaced(name) for name in result.body().find_class("descname")]


def test_exclude_members_takes_short_and_full_names(shapes):
    page = ".. doxygenclass:: geo::Circle\n   :members:\n   :exclude-members: area, geo::Circle::handle"
    assert names(shapes.show(page)) == ["Circle", "centre"]


@pytest.mark.parametrize(
    ("order", "expected"),
    [
        ("bysource", ["Id", "area", "move", "move", "count", "touch", "origin"]),
        ("alphabetical", ["area", "count", "Id", "move", "move", "origin", "touch"]),
        ("groupwise", ["Id", "area", "move", "move", "count", "touch", "origin"]),
    ],
)
def test_member_order(shapes, order, expected):
    chosen = "origin, touch, count, move, area, Id"
    result = shapes.show(f".. doxygenclass:: geo::Shape\n   :members: {chosen}\n   :member-order: {order}")
    assert names(result)[1:] == expected
    # Without headings, the signature must tell that a member is protected.
    assert ("Protected Functions" in result.text()) == (order == "groupwise")
    assert ("protected void touch()" in result.signatures()) == (order != "groupwise")


def test_a_body_follows_the_description_in_the_entrys_scope(shapes):
    result = shapes.show("""
        .. doxygenstruct:: geo::Point
           :members:

           Mind :cpp:var:`x`.

           .. cpp:function:: double norm() const

        :cpp:func:`geo::Point::norm`
    """)
    assert "A position in the plane. Mind x. double norm() const Public Members" in result.text()
    assert {"x", "geo::Point::norm()"} <= result.links().keys()


def test_skip_member_has_the_last_word(shapes):
    shapes.extra_conf = """
        def decide(app, kind, name, skip):
            print(kind, name, skip, file=app._status)
            return {"geo::Shape::undocumented": False, "geo::Shape::move": True}.get(name)

        def setup(app):
            app.connect("doxygen-skip-member", decide)
    """
    result = shapes.show(".. doxygenclass:: geo::Shape\n   :members:")
    assert {"undocumented", "area", "move", "touch"}.intersection(names(result)) == {"undocumented", "area"}
    for asked in (
        "function geo::Shape::area False",
        "function geo::Shape::touch True",
        "struct geo::Shape::Bounds False",
    ):
        assert asked in result.log
