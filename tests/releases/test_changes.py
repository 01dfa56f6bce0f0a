"""``sphinx-doxygen changes``: its output, its patterns and bad input."""

import io
import shutil

import pytest

from sphinxcontrib.doxygen import cli
from support import SHAPES, edit
from support.releases import changes, earlier_shapes, make_release


@pytest.fixture
def earlier(tmp_path):
    """A release in which `Shape::area` was `Shape::surface`."""
    path = shutil.copy(SHAPES / "shapes.tag", tmp_path / "old.tag")
    text = path.read_text("utf-8")
    start = text.index("<name>area</name>", text.index('<compound kind="class">\n    <name>geo::Shape</name>'))
    path.write_text(text[:start] + text[start:].replace("area", "surface", 1), "utf-8")
    return path


def run(capsys, *arguments):
    status = cli.main(["changes", *map(str, arguments)])
    return status, *capsys.readouterr()


@pytest.mark.parametrize("form", ["xml", "html", "shapes.tag"])
def test_a_release_is_the_same_in_each_format(form):
    assert changes(SHAPES / form, SHAPES / "xml") == changes(SHAPES / "xml", SHAPES / form) == []


def test_text(earlier, capsys):
    status, printed, _ = run(capsys, earlier, SHAPES / "xml")
    assert status == 1
    assert "  removed    geo::Shape::surface: is gone\n" in printed
    assert printed.endswith("It does not judge binary compatibility.\n")


def test_markdown_keeps_code_inside_its_cell(earlier, capsys):
    edit(earlier, "surface", "operator|")
    _, printed, _ = run(capsys, earlier, SHAPES / "xml", "--format", "markdown")
    assert r"| `geo::Shape::operator\|` | removed | is gone | `- " in printed


@pytest.mark.parametrize("pattern", ["geo::Shape", "*::Shape::*", "geo", "shapes.hpp"])
def test_exclude(earlier, pattern):
    assert changes(earlier, SHAPES / "xml", "--exclude", "geo::Circle")
    assert changes(earlier, SHAPES / "xml", "--exclude", pattern) == []


def test_an_unknown_kind_is_refused(earlier, capsys):
    status, _, complaint = run(capsys, earlier, SHAPES / "xml", "--exclude", "kind:macro")
    assert status == 2
    assert "'kind:macro'" in complaint


@pytest.mark.parametrize(
    ("name", "damage", "cause"),
    [
        ("shapes.tag", lambda path: path.unlink(), "does not exist"),
        ("shapes.tag", lambda path: path.write_bytes(b""), "empty"),
        ("shapes.tag", lambda path: path.write_bytes(path.read_bytes()[:9000]), "cut short"),
        ("xml/classgeo_1_1Shape.xml", lambda path: path.unlink(), "does not exist"),
        ("xml/classgeo_1_1Shape.xml", lambda path: path.write_bytes(path.read_bytes()[:3000]), "cut short"),
    ],
)
def test_a_damaged_release_is_not_taken_for_a_smaller_one(tmp_path, capsys, name, damage, cause):
    shutil.copytree(SHAPES / "xml", tmp_path / "xml")
    shutil.copy(SHAPES / "shapes.tag", tmp_path)
    damage(tmp_path / name)
    status, printed, complaint = run(capsys, SHAPES / "xml", tmp_path / name.partition("/")[0])
    assert (status, printed) == (2, "")
    assert str(tmp_path / name) in complaint
    assert cause in complaint


@pytest.mark.doxygen
def test_what_doxygen_misreads_is_no_change(tmp_path):
    inner = "#pragma once\nnamespace lib { struct Base {}; void f(); }\n"
    for side, include, ending in (("old", '#include "inner.h"', ""), ("new", "", "PRINTF_LIKE(1, 2)")):
        (tmp_path / side / "src").mkdir(parents=True)
        (tmp_path / side / "src/inner.h").write_text(inner)
        header = f"""
            #include "inner.h"
            namespace lib {{ namespace detail {{
            {include}
            struct Heir : lib::Base {{}};
            }} }}
            void say(const char *format, ...)
                {ending};
            int count(void);
            """
        make_release(tmp_path / side, header)
    assert changes(tmp_path / "old", tmp_path / "new") == []


@pytest.mark.doxygen
def test_what_a_tag_file_places_elsewhere_is_no_change(tmp_path):
    (tmp_path / "src").mkdir()
    (tmp_path / "src/api-inl.h").write_text("template <> void lib::Box<int>::fill(int a) {}")
    header = """
        namespace lib {
        template <class T> struct Box {
            typedef T *Pointer;
            union { int whole; float real; } value;
            T (max)() const;
        private:
            void fill(T a);
        };
        template <class T> struct Box<T *> : Box<T> {};
        /** @relates Box */
        void show(Box<int> box);
        }
        """
    make_release(tmp_path, header)
    assert changes(tmp_path / "api.tag", tmp_path / "xml") == changes(tmp_path / "xml", tmp_path / "api.tag") == []


def test_a_path_excludes_the_members_of_a_namespace_in_a_tag_file(tmp_path):
    namespace = "<name>geo::detail</name>"
    member = '<member kind="variable"><type>int</type><name>lost</name><anchor>a1</anchor><arglist/></member>'
    earlier = earlier_shapes(tmp_path / "old.tag", edits=[(namespace, namespace + member)])
    assert [row["name"] for row in changes(earlier, SHAPES / "shapes.tag")] == ["geo::detail::lost"]
    assert changes(earlier, SHAPES / "shapes.tag", "--exclude", "detail/") == []


def test_two_versions_of_doxygen_are_pointed_out(earlier, capsys):
    assert run(capsys, earlier, SHAPES / "xml")[2] == ""
    edit(earlier, 'doxygen_version="1.18.0"', 'doxygen_version="1.9.4"')
    assert "is from Doxygen 1.9.4" in run(capsys, earlier, SHAPES / "xml")[2]


@pytest.mark.doxygen
def test_what_doxygen_hides_by_default_is_neither_added_nor_removed(tmp_path):
    header = """
        #define LOOSE 1
        namespace lib {
        struct Bare { Bare(); Bare(int a); virtual ~Bare(); virtual void must() = 0; /** Told. */ void told(); };
        struct Plain {};
        /** Told. */
        struct Told { /** One. */ void f(int a); void f(char *a); void g(); enum E { a, b }; MORE };
        void loose();
        }
        """
    settings = "GENERATE_HTML = YES\nSEARCHENGINE = NO"
    old = make_release(tmp_path / "old", header.replace("MORE", ""), settings)
    new = make_release(tmp_path / "new", header.replace("MORE", "/** New. */ void h();"), "")
    for form in ("api.tag", "html"):
        assert changes(old / "xml", old / form) == []
        assert [row["name"] for row in changes(old / form, new / "xml")] == ["lib::Told::h"]


def test_files_parsed_in_other_processes_give_the_same_rows(earlier, monkeypatch, tmp_path):
    alone = changes(earlier, SHAPES / "xml")
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cold"))
    monkeypatch.setattr("sphinxcontrib.doxygen.commands.projects._FILES_WORTH_A_FORK", 2)
    assert changes(earlier, SHAPES / "xml") == alone != []


def test_fail_on_and_accept(earlier, tmp_path, capsys):
    accepted = tmp_path / "accepted.txt"
    accepted.write_bytes(
        "\N{BOM}# Announced in 2.0\r\ngeo::Shape::sur*  # Renamed\r\n\r\ngeo::Shape::area\r\ngeo::nothing\r\n".encode()
    )
    sides = earlier, SHAPES / "xml"
    assert run(capsys, *sides, "--fail-on", "never")[0] == 0
    status, printed, complaint = run(capsys, *sides, "--accept", accepted)
    assert status == 0
    assert "geo::Shape::surface: is gone (accepted)" in printed
    assert complaint == f"sphinx-doxygen: {accepted}: 'geo::nothing' matches no change\n"
    assert run(capsys, *sides, "--accept", tmp_path / "lost.txt")[0] == 2


def test_risky_fails_only_when_asked_to(tmp_path, capsys):
    earlier = earlier_shapes(tmp_path / "old.tag", edits=[("Color color=Color::Red)", "Color color=Color::Blue)")])
    assert [run(capsys, earlier, SHAPES / "xml", "--fail-on", level)[0] for level in ("breaking", "risky")] == [0, 1]
    assert "Risky changes:" in run(capsys, earlier, SHAPES / "xml")[1]


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (["--include", "geo::*", "--include", "Geo::*"], "--include 'Geo::*' matches nothing"),
        (["--include", "kind:concept"], "matches nothing"),
        (["--exclude", "*"], "nothing to compare"),
    ],
)
def test_patterns_that_leave_nothing_to_judge_are_refused(earlier, capsys, options, cause):
    status, printed, complaint = run(capsys, earlier, SHAPES / "xml", *options)
    assert (status, printed) == (2, "")
    assert cause in complaint


def test_an_empty_release_is_refused(tmp_path, capsys):
    (tmp_path / "empty.tag").write_text("<tagfile></tagfile>")
    status, _, complaint = run(capsys, tmp_path / "empty.tag", SHAPES / "xml")
    assert status == 2
    assert "empty.tag: it declares nothing" in complaint


def test_a_site_that_lacks_a_page_is_refused(tmp_path, capsys):
    site = shutil.copytree(SHAPES / "html", tmp_path / "html")
    (site / "classgeo_1_1Canvas.html").unlink()
    status, _, complaint = run(capsys, site, SHAPES / "xml")
    assert status == 2
    assert "classgeo_1_1Canvas.html is missing" in complaint


def test_an_included_member_is_gone_with_its_class(tmp_path):
    later = earlier_shapes(tmp_path / "new.tag", without=["geo::Canvas"])
    rows = changes(SHAPES / "shapes.tag", later, "--include", "geo::Canvas::draw")
    assert [(row["name"], row["level"]) for row in rows] == [("geo::Canvas::draw", "breaking")]


@pytest.mark.parametrize("encoding", ["ISO-8859-1", "UTF-16", "windows-1252"])
def test_a_tag_file_is_read_in_the_encoding_that_it_declares(earlier, encoding):
    text = earlier.read_text("utf-8").replace("surface", "fläche").replace("UTF-8", encoding, 1)
    earlier.write_bytes(text.encode(encoding))
    assert "geo::Shape::fläche" in [row["name"] for row in changes(earlier, SHAPES / "xml")]


def test_it_prints_to_a_pipe_that_is_not_utf8(earlier, monkeypatch):
    edit(earlier, "surface", "面")
    monkeypatch.setattr("sys.stdout", pipe := io.TextIOWrapper(io.BytesIO(), "cp1252", write_through=True))
    assert cli.main(["changes", str(earlier), str(SHAPES / "xml")]) == 1
    assert rb"geo::Shape::\u9762" in pipe.buffer.getvalue()


@pytest.mark.parametrize(
    "compound",
    [lambda n: f"<name>{'::'.join(['C'] * (n + 1))}</name>", lambda n: f"<name>C{n}</name><base>C{n + 1}</base>"],
)
def test_depth_past_the_limit_is_refused(tmp_path, capsys, compound):
    classes = "".join(
        f'<compound kind="class">{compound(n)}<filename>c{n}.html</filename></compound>' for n in range(400)
    )
    (tmp_path / "deep.tag").write_text(f"<tagfile>{classes}</tagfile>")
    status, _, complaint = run(capsys, tmp_path / "deep.tag", tmp_path / "deep.tag")
    assert status == 2
    assert "100" in complaint
    assert "limit" in complaint


def test_each_of_many_overloads_finds_its_successor(tmp_path):
    for side, more in (("old", ""), ("new", ", int flags")):
        member = '<member kind="function"><name>f</name><anchor>a{0}</anchor><arglist>(n::T{0} a{1})</arglist></member>'
        members = "".join(member.format(n, more) for n in range(300))
        namespace = f'<compound kind="namespace"><name>n</name><filename>n.html</filename>{members}</compound>'
        (tmp_path / f"{side}.tag").write_text(f"<tagfile>{namespace}</tagfile>")
    rows = changes(tmp_path / "old.tag", tmp_path / "new.tag")
    assert [row["new"] for row in rows] == [row["old"].replace(")", ", int flags)") for row in rows]
    assert len(rows) == 300


@pytest.mark.doxygen
def test_headers(tmp_path):
    old = {
        "all.h": '#include "part.h"\n#include "stays.h"',
        "gone.h": "int style();",
        "part.h": "int part(); int leaves();",
        "forwards.h": "#include <vector>\nint forwarded();",
        "stays.h": "namespace n { void f(); }\nnamespace brief = n;",
        "moves.h": "int moves();",
        "details.h": "namespace detail { int hidden(); }",
    }
    new = {
        "all.h": '#include "stays.h"',
        "part.h": "int part();",
        "forwards.h": '#include "home.h"',
        "home.h": "int style(); int leaves(); int forwarded();",
        "stays.h": "namespace n { void f(); }",
        "sub/moves.h": "int moves();",
    }
    for side, files in (("old", old), ("new", new)):
        for name, text in files.items():
            (tmp_path / side / "src" / name).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / side / "src" / name).write_text(text + "\n")
        make_release(tmp_path / side, "", "EXTRACT_ALL = YES\nXML_PROGRAMLISTING = YES")
    rows = changes(tmp_path / "old", tmp_path / "new", "--internal", "detail")
    assert {row["name"]: row["why"] for row in rows if row["breaking"]} == {
        "all.h": "no longer includes part.h",
        "gone.h": "is gone",
        "moves.h": "is now in another folder",
        "part.h": "no longer declares leaves; include home.h",
        "stays.h": "no longer declares brief",
    }
    assert [row["why"] for row in rows if not row["breaking"]] == ["no longer includes <vector>"]


@pytest.mark.doxygen
def test_a_related_function_is_the_same_in_each_format(tmp_path):
    header = "namespace n { class C {}; /** @relates C */ C operator+(%s a, %s b); /** @relates C */ void f(C c); }"
    old = make_release(tmp_path / "old", header % ("const C &", "const C &"))
    new = make_release(tmp_path / "new", header % ("C", "C"))
    for before, after in (("api.tag", "xml"), ("xml", "api.tag"), ("api.tag", "api.tag")):
        assert [(row["change"], row["level"]) for row in changes(old / before, new / after)] == [("changed", "risky")]
