"""A project's ``history``: "Added in version", and ``doxygenchanges``."""

import pytest

from support import SHAPES, Docs, files_in, spaced
from support.releases import earlier_shapes, make_release

EVERYTHING = ".. doxygennamespace:: geo\n   :members:"
OLD_DRAW = [("(const Shape &amp;shape, Color color=Color::Red)", "(const Circle &amp;shape, Color color=Color::Red)")]


def with_history(docs, **keys):
    history = {
        "1.0": earlier_shapes(
            docs.root / "1.0.tag",
            without=["each", "geo::Polygon", "geo::Bits", "Amber", "Light", "Hollow", "count"],
            edits=[*OLD_DRAW, ("<name>touch</name>", "<name>poke</name>")],
        ),
        "1.1": earlier_shapes(docs.root / "1.1.tag", without=["each", "count"]),
    }
    docs.settings["release"] = "2.0"
    return docs.use(SHAPES / "xml", history=history, **keys)


@pytest.fixture
def dated(docs):
    return with_history(docs)


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    docs = with_history(Docs(tmp_path_factory.mktemp("history")), api="api", exclude=["geo::Bits"])
    docs.pages(
        entries=EVERYTHING,
        alone=".. doxygenvariable:: geo::Polygon::corners\n\n.. versionadded:: 1.1",
        by_hand=".. doxygenfunction:: geo::Shape::count\n\n   .. versionadded:: 1.9",
        since=".. doxygenchanges:: 1.0",
        between=".. doxygenchanges:: 1.0\n   :to: 1.1\n\n.. toctree::\n\n   api/index",
    )
    result = docs.build()
    assert result.warnings == []
    return result


def notes(result, page="index"):
    """By the name of each entry or row."""
    found = {}
    for note in result.body(page).xpath(".//div[@class='versionadded']"):
        places = note.xpath("ancestor::dd[1]/preceding-sibling::dt[1] | ancestor::tr[1]")
        name = spaced(places[-1].xpath(".//*[contains(@class, 'sig-name')]")[-1]) if places else page
        found[name] = found.get(name, "") + spaced(note).removeprefix("Added in version ")
    return found


def rows(result, page, sort):
    items = result.body(page).xpath(f".//dl[contains(@class, 'doxygen-{sort}')]/dd/ul/li")
    return {spaced(item.xpath(".//code")[0]): item for item in items}


def test_each_entry_names_the_release_that_brought_it(site):
    assert notes(site, "entries") == {
        **dict.fromkeys(("Polygon", "Light", "Hollow"), "1.1."),
        **dict.fromkeys(("each", "count"), "2.0."),
    }


def test_generated_pages_and_their_rows_have_notes_too(site):
    assert notes(site, "api/classgeo_1_1Polygon") == {"api/classgeo_1_1Polygon": "1.1.", "each": "2.0."}


def test_a_member_without_its_class_has_a_note_that_is_sphinx_s_own(site):
    ours, sphinx_s = site.body("alone").xpath(".//div[@class='versionadded']")
    assert [(n.tag, n.attrib, n.text) for n in ours.iter()] == [(n.tag, n.attrib, n.text) for n in sphinx_s.iter()]


def test_a_note_by_hand_stands_alone(site):
    assert notes(site, "by_hand") == {"count": "1.9."}


def test_changes_are_grouped_by_scope_with_breaking_ones_first(site):
    headings = site.body("since").xpath(".//p[@class='rubric'] | .//dt")
    assert list(map(spaced, headings)) == [
        *("Breaking changes", "geo::Shape", "Risky changes", "geo::Canvas"),
        *("Other changes", "geo", "geo::Shape"),
    ]
    assert set(rows(site, "since", "breaking")) == {"poke"}
    assert set(rows(site, "since", "compatible")) == {"Polygon", "Light", "Fill::Hollow", "count", "touch"}
    assert "It does not judge binary compatibility." in site.text("since")


@pytest.mark.parametrize("page", ["since", "between"])
def test_the_difference_is_marked_and_names_are_linked(site, page):
    marks = [(mark.get("class"), spaced(mark)) for mark in rows(site, page, "risky")["draw"].xpath(".//pre/strong")]
    assert marks == [("doxygen-removed", "Circle"), ("doxygen-added", "Shape")]
    links = site.links(page)
    assert links["draw"].startswith("entries.html#classgeo_1_1Canvas_1")
    assert links["geo::Canvas"] == "entries.html#classgeo_1_1Canvas"
    assert links["Circle"] == "entries.html#classgeo_1_1Circle"
    assert "poke" not in links


def test_to_ends_at_an_earlier_release(site):
    assert "from version 1.0 to 1.1" in site.text("between")
    assert "count" not in rows(site, "between", "compatible")


def test_changes_as_text(dated):
    text = dated.show(".. doxygenchanges:: 1.0\n   :to: 2.0", "text").file("index.txt")
    assert "- void draw(const **Circle** &shape" in text
    assert "+ void draw(const **Shape** &shape" in text


def test_an_edit_to_a_release_updates_just_its_pages(dated):
    dated.pages(
        shape=".. doxygenclass:: geo::Shape\n   :members:",
        canvas=".. doxygenclass:: geo::Canvas\n   :members:",
        since=".. doxygenchanges:: 1.1",
        long_ago=".. doxygenchanges:: 1.0",
    )
    assert notes(dated.build(), "shape") == {"count": "2.0."}
    assert dated.build().read == set()
    earlier_shapes(dated.root / "1.1.tag", without=["each"])
    result = dated.build()
    assert result.read == {"shape", "since"}
    assert result.misses() == (1, 0)
    assert notes(result, "shape") == {"count": "1.1."}
    pages, clean = (files_in(built.out) for built in (result, dated.build(folder="clean")))
    assert all(pages[name] == clean[name] for name in clean if name.endswith(".html"))


def test_the_current_release_is_not_given_the_name_of_an_earlier_one(dated):
    dated.settings["release"] = "1.1"
    assert notes(dated.show(".. doxygenfunction:: geo::Shape::count")) == {"count": "next."}


def test_a_release_that_cannot_be_read_is_named_and_dates_nothing(dated):
    path = dated.root / "1.1.tag"
    whole = path.read_bytes()
    path.write_bytes(whole[:9000])
    dated.page("index", ".. doxygenfunction:: geo::Shape::count")
    for _ in ("clean", "cached"):
        result = dated.build()
        (warning,) = result.warnings
        assert f"release '1.1' of 'history': {path}: the file is cut short" in warning
        assert notes(result) == {}
    path.write_bytes(whole)
    assert notes(dated.build()) == {"count": "2.0."}


def test_wrong_releases_in_the_directive(dated):
    dated.settings["doxygen_projects"]["plain"] = str(SHAPES / "shapes.tag")
    dated.settings["doxygen_projects"]["p"]["history"]["1.2"] = "lost.tag"
    arguments = ("1.00", "1.1\n   :to: 1.0", "1.0\n   :project: plain", "1.2")
    dated.page("index", "\n\n".join(f".. doxygenchanges:: {text}" for text in arguments))
    causes = ("lost.tag does not exist", "did you mean '1.0'?", "must come after", "no 'history'", "lost.tag does not")
    for warning, cause in zip(dated.build().warnings, causes, strict=True):
        assert cause in warning


@pytest.mark.doxygen
def test_since_and_overloads_with_a_real_tag_file(docs):
    old = make_release(docs.root / "old", "void f(int a); void changed(int a); typedef struct { int x; } point;")
    new = """
        void f(int a);
        void f(char *text);
        void changed(int a, int b);
        /** @since 1.5 */
        void told();
        typedef struct { int x; int y; } point;
        typedef struct line { int z; } line;
        """
    docs.use(make_release(docs.root / "new", new), history={"0.9": str(old / "api.tag")})
    result = docs.show(".. doxygenfile:: api.h")
    assert notes(result) == dict.fromkeys(("f", "y", "line"), "1.")
    assert result.body().xpath(".//dt[contains(., 'text')]/following-sibling::dd/div[@class='versionadded']")
