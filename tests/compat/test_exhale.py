"""Projects that used Exhale."""

import re
import subprocess
import sys
from urllib.parse import urljoin

import pytest

from link_check import faults
from sphinxcontrib.doxygen.comparison.sites import Address, BuiltSite
from support import SHAPES, files_in

EXHALE = {"containmentFolder": "./api", "rootFileName": "root.rst", "doxygenStripFromPath": ".."}
ROOT = ".. toctree::\n\n   api/root"
LEFT_BEHIND = {
    "classgeo_1_1Circle.rst": ".. _exhale_class_classgeo_1_1Circle:\n\nClass Circle\n============\n\nOld.\n",
    "namespace_geo.rst": ":team: a\n\n\n.. _namespace_geo:\n\nNamespace geo\n=============\n\nOld.\n",
    "page_gone.rst": ".. _page_gone:\n\nGone\n====\n\n.. doxygenpage:: gone\n",
    "root.rst": "Old.\n\n.. include:: unabridged_api.rst.include\n",
    "class_view_hierarchy.rst.include": "\nClass Hierarchy\n---------------\n\n- :ref:`gone`\n",
    "unabridged_orphan.rst": ":orphan:\n\n.. toctree::\n\n   file_gone.h.rst\n",
}


@pytest.fixture
def exhale(docs):
    docs.settings |= {"breathe_projects": {"geo": str(SHAPES / "xml")}, "breathe_default_project": "geo"}
    docs.settings["exhale_args"] = dict(EXHALE)
    return docs


def redirect(result, name):
    (refresh,) = result.document(name).xpath("//meta[@http-equiv='refresh']/@content")
    return urljoin(name, refresh.partition("url=")[2])


@pytest.mark.parametrize("has_locks", [True, False])
def test_old_addresses_lead_on_until_the_settings_go(exhale, monkeypatch, has_locks):
    if not has_locks:
        monkeypatch.setattr("sphinxcontrib.doxygen.storage.locks._FolderLock.take", lambda lock, alone: None)
    exhale.settings["exhale_args"]["pageLevelConfigMeta"] = ":nosearch:"
    result = exhale.show(f"{ROOT}\n\n:doc:`api/namespace_geo` :ref:`it <exhale_union_uniongeo_1_1Bits>`")
    assert result.links()["geo"] == "api/namespacegeo.html"
    assert redirect(result, "api/namespace_geo") == "api/namespacegeo.html"
    assert redirect(result, "api/program_listing_file_detail_point.hpp") == "api/point_8hpp_source.html"
    (macro,) = (path.stem for path in result.out.glob("api/define_shapes*") if "SHAPES_VERSION" in path.read_text())
    assert redirect(result, f"api/{macro}") == f"api/shapes_8hpp.html#{macro.removeprefix('define_')}"
    assert result.document("api/namespace_geo").xpath("//meta[@name='robots']/@content") == ["noindex"]
    assert "namespace_geo" not in result.file("searchindex.js")
    assert '"upward"' not in result.file("searchindex.js")  # The metadata reached every page.
    assert BuiltSite(result.out).inventory["std:doc", "api/namespace_geo"] == Address("api/namespacegeo.html")
    assert faults(result.out) == []
    del exhale.settings["exhale_args"]
    assert list(exhale.show("Nothing.").out.glob("api/*")) == []
    assert not (exhale.source / "api").exists()


def test_an_own_root_includes_the_parts_and_files_left_behind_are_ignored(exhale):
    exhale.settings["exhale_args"]["rootFileName"] = "EXCLUDE"
    for name in LEFT_BEHIND.keys() - {"root.rst"}:
        exhale.write(f"api/{name}", LEFT_BEHIND[name])
    exhale.write("api/namespace_notes.rst", ":orphan:\n\n.. _namespace_notes:\n\nOn namespaces\n=============\n")
    parts = ("page_index", "page_view_hierarchy", "class_view_hierarchy", "file_view_hierarchy", "unabridged_api")
    exhale.page("api/index", "".join(f".. include:: {part}.rst.include\n\n" for part in parts))
    before = files_in(exhale.source / "api")
    result = exhale.show(".. toctree::\n\n   api/index")
    assert {"Circle", "point.hpp", "geo::length", "Todo List"} <= set(result.links("api/index"))
    assert "A round figure." in result.text("api/classgeo_1_1Circle")
    assert result.text("api/namespace_notes") == "On namespaces"
    assert "ignoring 5 files that the tool before us left" in result.log
    assert before.items() <= files_in(exhale.source / "api").items()
    assert exhale.build().read == set()
    assert faults(result.out) == []


@pytest.mark.doxygen
def test_doxygens_warnings_are_not_sphinxs(exhale):
    exhale.write("mix.hpp", "/// \\file\n\n/// Stirs it.\n/// \\param litres An old name.\nvoid mix(int water);\n")
    exhale.settings["exhale_args"] |= {"exhaleExecutesDoxygen": True, "exhaleDoxygenStdin": "INPUT = mix.hpp"}
    result = exhale.show(ROOT)
    assert "litres" in result.log
    assert "Stirs it." in result.text(redirect(result, "api/file_docs_mix.hpp").removesuffix(".html"))


@pytest.mark.peers
def test_every_page_and_label_of_exhales_own_site_is_kept(exhale):
    """In the very source folder that Exhale has filled."""
    pytest.importorskip("exhale")
    exhale.settings["exhale_args"]["rootFileTitle"] = "Shapes"
    settings = exhale.settings | {"extensions": ["breathe", "exhale"], "nitpicky": False}
    exhale.write("conf.py", "".join(f"{name} = {value!r}\n" for name, value in settings.items()))
    exhale.page("index", ROOT)
    subprocess.run([sys.executable, "-m", "sphinx", "-Q", exhale.source, exhale.root / "old"], check=True)
    old, new = BuiltSite(exhale.root / "old"), BuiltSite(exhale.show(ROOT).out)
    assert len(old.pages) > 30
    assert [path for path in old.pages if not new.reaches(Address(path))] == []
    on_root = [path for path in old.pages if new.follow(Address(path)).path == "api/root.html"]
    assert on_root == ["api/root.html", "api/unabridged_orphan.html"]
    theirs = re.compile(r"api/|exhale_|(program_listing_)?file_|(namespace|dir|page)_")
    names = [(kind, name) for kind, name in old.inventory if kind.startswith("std:") and theirs.match(name)]
    assert len(names) > 60
    assert [name for name in names if name not in new.inventory or not new.reaches(new.inventory[name])] == []
