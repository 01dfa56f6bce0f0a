"""The sphinx-doxygen command."""

import pytest

from regenerate import FIXTURES
from sphinxcontrib.doxygen.cli import main
from support import SHAPES, files_in


@pytest.mark.parametrize("library", ["shapes", "modern", "plainc"])
def test_the_stubs_of_apidoc_build_without_a_warning(docs, library):
    xml = str(FIXTURES / library / "xml")
    assert main(["apidoc", "-q", "-m", "-p", "p", "-o", str(docs.source / "api"), xml]) == 0
    result = docs.use(xml).show(".. toctree::\n   :glob:\n\n   api/*list")
    assert {"Struct list", "File list"} <= set(result.links())


def test_the_flags_of_apidoc(tmp_path, capsys):
    def apidoc(*flags):
        assert main(["apidoc", "-o", str(tmp_path), "-g", "union", *flags, str(SHAPES)]) == 0
        return {name: data.decode() for name, data in files_in(tmp_path).items()}

    assert apidoc("-n") == {}
    assert "Would write" in capsys.readouterr().out
    stub = "union/uniongeo_1_1Bits.txt"
    assert apidoc("-T", "-s", "txt") == {stub: "Union geo::Bits\n===============\n\n.. doxygenunion:: geo::Bits\n"}
    (tmp_path / stub).write_text("Mine.")
    assert apidoc("-s", "txt")[stub] == "Mine."
    assert ":members:" in apidoc("-s", "txt", "-f", "-m")[stub]


@pytest.mark.parametrize(("name", "count"), [("move", 2), ("Shap*", 2), ("olygo", 4)])
def test_what_find_prints_can_be_pasted(shapes, capsys, name, count):
    assert main(["find", str(SHAPES), name]) == 0
    printed = capsys.readouterr().out
    assert printed.count(".. doxygen") >= count
    assert len(shapes.show(printed).body().xpath(".//a[code]")) == printed.count(":doxygen:")


def test_errors_are_one_line(capsys):
    assert main(["find", str(SHAPES), "Circel"]) == 1
    assert main(["find", "nowhere", "x"]) == 1
    unknown, missing = capsys.readouterr().err.splitlines()
    assert "geo::Circle" in unknown
    assert "nowhere does not exist" in missing
