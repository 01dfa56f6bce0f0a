"""What Windows and macOS do differently, as far as any system can show it."""

import multiprocessing
import os
import shutil
from pathlib import Path, PureWindowsPath

import pytest
import sphinx.builders
import sphinx.util.parallel

from sphinxcontrib.doxygen.environment import session
from sphinxcontrib.doxygen.runner.doxyfile import common_folders
from sphinxcontrib.doxygen.storage.cache import write_atomically
from sphinxcontrib.doxygen.storage.files import image_uri, relative_path
from support import SHAPES, Docs, edit


@pytest.mark.parametrize(
    ("path", "relative", "uri"),
    [
        (r"c:\Work\build\a.png", "../build/a.png", "/../build/a.png"),
        (r"D:\build\a.png", "D:/build/a.png", "D:/build/a.png"),
        (r"\\server\share\a.png", "//server/share/a.png", "//server/share/a.png"),
    ],
)
def test_a_path_on_another_drive_stays_absolute(path, relative, uri):
    path, source = PureWindowsPath(path), PureWindowsPath(r"C:\work\docs")
    assert (relative_path(path, source), image_uri(path, source)) == (relative, uri)


def test_sources_on_two_drives_have_a_root_on_each():
    folders = map(PureWindowsPath, [r"C:\lib\include\a", r"c:\LIB\src", r"D:\made"])
    assert common_folders(folders) == [PureWindowsPath(r"C:\lib"), PureWindowsPath(r"D:\made")]


def test_a_file_that_is_open_for_a_moment_is_still_replaced(tmp_path, monkeypatch):
    replace, refusals = Path.replace, [PermissionError(), PermissionError()]

    def as_on_windows(new, old):
        if refusals:
            raise refusals.pop()
        return replace(new, old)

    monkeypatch.setattr(Path, "replace", as_on_windows)
    write_atomically(tmp_path / "entry", b"new")
    assert [path.read_bytes() for path in tmp_path.iterdir()] == [b"new"]


def test_files_that_differ_only_in_case_are_reported(docs):
    xml = docs.copy(SHAPES / "xml")
    twin = '<compound refid="classgeo_1_1shape" kind="class"><name>geo::shape</name></compound>'
    edit(xml / "index.xml", "</doxygenindex>", f"{twin}</doxygenindex>")
    if not (xml / "classgeo_1_1shape.xml").exists():
        shutil.copy(xml / "classgeo_1_1Shape.xml", xml / "classgeo_1_1shape.xml")
    assert "CASE_SENSE_NAMES = NO" in docs.use(xml).warning("Nothing.")


def build_without_fork(root):
    vars(os).pop("fork", None)
    for module in (sphinx.util.parallel, sphinx.builders, session):
        module.parallel_available = False
    docs = Docs(root).use(SHAPES / "xml")
    docs.pages(**{name: f".. doxygengraph:: {name}" for name in ("Shape", "Circle")})
    result = docs.build(jobs=2)
    return result.warnings, result.sentences("Circle")


def test_a_parallel_build_needs_no_fork(tmp_path):
    with multiprocessing.get_context("spawn").Pool(1) as pool:
        warnings, sentences = pool.apply(build_without_fork, [tmp_path])
    assert warnings == []
    assert "geo::Circle inherits geo::Named (virtual protected)" in sentences
