"""``sphinx-doxygen changes``: its output, its patterns and bad input."""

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


def test_files_parsed_in_other_processes_give_the_same_rows(earlier, monkeypatch):
    alone = changes(earlier, SHAPES / "xml")
    monkeypatch.setattr("sphinxcontrib.doxygen.project.cores._FILES_WORTH_A_FORK", 2)
    monkeypatch.setattr("threading.active_count", lambda: 1)
    assert changes(earlier, SHAPES / "xml") == alone != []
