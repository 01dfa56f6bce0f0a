"""To other extensions, themes and settings, our entries are what Sphinx's own are. Those are the oracle."""

import json
import re

import pytest
import sphinx

from regenerate import FIXTURES
from support import SHAPES, Docs, spaced

OURS = """
.. doxygenstruct:: geo::Point
   :members:
   {options}

.. doxygenclass:: geo::Polygon
   :members: each
   {options}

.. doxygenenum:: geo::Light
   {options}

.. doxygentypedef:: geo::Shape::Id
   {options}

.. doxygenvariable:: geo::pi
   {options}

.. doxygenfunction:: geo::scale
   {options}

.. doxygenfunction:: queue_push
   :project: c
   {options}

.. doxygendefine:: SHAPES_SQUARE
   {options}
"""
BY_HAND = """
.. cpp:struct:: geo::Point
   {options}

   .. cpp:var:: double x
      {options}
   .. cpp:var:: double y
      {options}

.. cpp:class:: template<int N, class Coord = double> geo::Polygon : public geo::Shape
   {options}

   :tparam N: Number of corners.

   .. cpp:function:: template<class Visitor> void each(Visitor &&visit) const
      {options}

.. cpp:enum-class:: geo::Light
   {options}

   .. cpp:enumerator:: Red
      {options}
   .. cpp:enumerator:: Amber
      {options}

.. cpp:type:: geo::Shape::Id = int64_t
   {options}

.. cpp:var:: constexpr double geo::pi = 3.14159
   {options}

.. cpp:function:: inline void geo::scale(Shape &shape, double factor = 2.0)
   {options}

.. c:function:: status queue_push(queue *q, unsigned char byte)
   {options}

   :param q: The queue to add to.
   :param byte: What to add.
   :retval STATUS_OK: It fitted.

.. c:macro:: SHAPES_SQUARE(x)
   {options}

   :param x: Any number.
"""
PROJECTS = {"p": str(SHAPES / "xml"), "c": str(FIXTURES / "plainc/xml")}


@pytest.fixture
def both(docs):
    docs.settings |= {"doxygen_projects": PROJECTS, "doxygen_default_project": "p"}
    return docs


def observe(folder, page, settings, options):
    docs = Docs(folder)
    docs.settings |= {"nitpicky": False, **settings}
    docs.settings["extensions"] = ["support.observer", *["sphinxcontrib.doxygen"] * (page == OURS)]
    if page == OURS:
        docs.settings |= {"doxygen_projects": PROJECTS, "doxygen_default_project": "p"}
    return json.loads(docs.show(page.format(options=options)).file("seen.json"))


@pytest.mark.parametrize(
    ("settings", "options"),
    [
        ({}, ""),
        ({"add_function_parentheses": False, "toc_object_entries_show_parents": "hide"}, ""),
        ({"toc_object_entries_show_parents": "all", "cpp_index_common_prefix": ["geo::"]}, ""),
        ({"toc_object_entries": False, "maximum_signature_line_length": 10}, ""),
        ({"maximum_signature_line_length": 10, "c_maximum_signature_line_length": 500}, ":no-index-entry:"),
        ({"cpp_maximum_signature_line_length": 10}, ":no-contents-entry:"),
    ],
    ids=str,
)
def test_each_event_sees_what_it_sees_of_entries_written_by_hand(tmp_path, settings, options):
    ours, by_hand = (observe(tmp_path / str(len(page)), page, settings, options) for page in (OURS, BY_HAND))
    assert len(by_hand["object-description-transform"]) == 13
    assert ours.keys() == by_hand.keys()
    if sphinx.version_info < (8, 2):  # Its own C entries are not yet in the contents.
        for event in ("env-updated", "env-check-consistency"):
            for lines in ours[event]["contents"][1][2:]:
                lines[:] = [line for line in lines if not re.search("queue_push|SHAPES_SQUARE", str(line))]
    for event in by_hand:
        assert ours[event] == by_hand[event], event


def signatures(result):
    return result.body().xpath(".//dt[contains(@class, 'sig')]")


def test_linkcode_adds_its_link_to_each_entry(both):
    both.settings["extensions"].append("sphinx.ext.linkcode")
    both.extra_conf = "def linkcode_resolve(domain, info): return f'https://example.org/{domain}'"
    found = signatures(both.show(OURS.format(options="")))
    links = [signature.xpath(".//a[normalize-space()='[source]']/@href") for signature in found]
    assert links == [["https://example.org/cpp"]] * 11 + [["https://example.org/c"]] * 2


@pytest.mark.parametrize("builder", ["html", "text"])
def test_what_handlers_add_or_change_is_written(shapes, builder):
    shapes.extra_conf = """
        from docutils import nodes
        from sphinx import addnodes

        def describe(app, domain, objtype, content):
            content += nodes.paragraph(text=f"Described as {domain}:{objtype}.")

        def badge(text):
            def add(app, document, *_):
                for node in document.findall(addnodes.desc_signature):
                    node += nodes.inline(text=text)
            return add

        def rename(app, document):
            for text in list(document.findall(nodes.Text)):
                if "factor" in text:
                    text.parent.replace(text, nodes.Text(text.replace("factor", "zoom")))

        def setup(app):
            app.connect("object-description-transform", describe)
            app.connect("doctree-read", badge(" [read]"))
            app.connect("doctree-read", rename)
            app.connect("doctree-resolved", badge(" [resolved]"))
    """
    result = shapes.show(".. doxygenfunction:: geo::scale", builder)
    text = result.text() if builder == "html" else " ".join(result.file("index.txt").split())
    assert "double zoom = 2.0) [read] [resolved] Enlarges a figure. Described as cpp:function." in text


def test_a_themes_visitors_write_the_parts_of_a_signature(shapes):
    shapes.extra_conf = """
        from sphinx import addnodes

        def setup(app):
            for kind in (addnodes.desc_name, addnodes.desc_addname, addnodes.desc_parameter):
                opened = lambda writer, node: writer.body.append(f"<b class='{node.tagname}'>")
                app.add_node(kind, override=True, html=(opened, lambda writer, node: writer.body.append("</b>")))
    """
    parts = shapes.show(".. doxygenfunction:: geo::scale").body().xpath(".//b")
    assert [(part.get("class"), spaced(part)) for part in parts] == [
        ("desc_addname", "geo::"),
        ("desc_name", "scale"),
        ("desc_parameter", "Shape &shape"),
        ("desc_parameter", "double factor = 2.0"),
    ]


@pytest.mark.parametrize("event", ["doctree-read", "env-updated", "env-check-consistency"])
def test_doxygens_ids_are_labels_as_soon_as_a_page_is_read(shapes, event):
    shapes.extra_conf = f"""
        def setup(app):
            app.connect({event!r}, lambda app, _: print(app.env.domains["std"].labels, file=app._status))
    """
    log = shapes.show(".. doxygenclass:: geo::Named").log
    assert "'structgeo_1_1named': ('index', 'structgeo_1_1Named', 'geo::Named')" in log


def test_the_search_language_is_left_alone(shapes):
    shapes.extra_conf = """
        from sphinx.search.en import SearchEnglish

        def look(app, _):
            both = app.builder.indexer.lang, SearchEnglish({})
            kinds = [[type(part) for part in (one, one.stem, one.stemmer)] for one in both]
            print("the same:", kinds[0] == kinds[1], file=app._status)

        def setup(app):
            app.connect("build-finished", look)
    """
    assert "the same: True" in shapes.show(".. doxygenclass:: geo::Named").log


@pytest.mark.parametrize("parentheses", [True, False])
def test_roles_get_parentheses_as_those_to_entries_written_by_hand(shapes, parentheses):
    shapes.settings["add_function_parentheses"] = parentheses
    roles = ":cpp:func:`{0}` :cpp:func:`{0}()` :cpp:any:`{0}` :any:`{0}` :cpp:func:`~{0}` :cpp:func:`it <{0}>`\n\n"
    page = ".. doxygenfunction:: geo::scale\n\n.. cpp:class:: own\n\n   .. cpp:function:: void scale()\n\n"
    body = shapes.show(page + roles.format("geo::scale") + roles.format("own::scale")).body()
    ours, by_hand = ([spaced(link) for link in line.iter("a")] for line in body.xpath(".//section/p"))
    assert len(by_hand) == 6
    assert ours == [text.replace("own", "geo") for text in by_hand]


def test_no_index_leaves_no_target(shapes):
    shapes.pages(a=".. doxygenclass:: geo::Named\n   :no-index:", b=":cpp:class:`geo::Named`")
    result = shapes.build()
    assert ["reference target not found: geo::Named" in warning for warning in result.warnings] == [True]
    assert result.signatures("a") == ["struct geo::Named"]
    assert "Named" not in result.text("genindex")


def test_no_typesetting_leaves_only_targets(shapes):
    result = shapes.show(".. doxygenstruct:: geo::Point\n   :members:\n   :no-typesetting:\n\n:cpp:var:`geo::Point::x`")
    assert result.signatures() == []
    assert result.links()["geo::Point::x"].removeprefix("#") in result.body().xpath(".//@id")


def test_namespace_directives_set_where_a_name_is_looked_up_and_what_it_shows(shapes):
    result = shapes.show("""
        .. cpp:namespace:: geo

        .. doxygenfunction:: Shape::area

        .. cpp:namespace-push:: Circle

        .. doxygenfunction:: area

        .. cpp:namespace-pop::

        .. doxygenvariable:: geo::pi

        .. cpp:namespace:: 0

        .. doxygenenumvalue:: Solid
    """)
    names = [re.search(r"[\w:]*(area|pi|Solid)", text)[0] for text in result.signatures()]
    assert names[:3] == ["Shape::area", "area", "pi"]
    assert names[3].startswith("geo::")


def test_an_alias_shows_our_symbols_beside_those_written_by_hand(shapes):
    shapes.pages(
        a=".. doxygenstruct:: geo::Point\n   :members:\n\n.. cpp:function:: void own()",
        b=".. cpp:alias:: own\n   geo::Point\n   :maxdepth: 2",
    )
    result = shapes.build()
    assert result.warnings == []
    assert result.signatures("b") == ["void own()", "struct geo::Point", "double x", "double y"]
    assert all(result.links("b")[name].startswith("a.html#") for name in ("own", "Point", "x"))


def test_a_template_parameter_links_to_the_entry_that_declares_it(shapes):
    corners = signatures(shapes.show(".. doxygenclass:: geo::Polygon\n   :members: corners"))[1]
    assert corners.xpath(".//a[.='N']/@href") == ["#classgeo_1_1Polygon"]
