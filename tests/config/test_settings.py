"""A wrong setting stops the build, and is named with the nearest right one."""

import re

import pytest
from sphinx.errors import ConfigError

from support import SHAPES


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"doxygen_projects": {"p": {"pth": "x"}}}, "unknown key 'pth'; did you mean 'path'?"),
        ({"doxygen_projects": {"p": {"url": "x"}}}, "needs either 'path'"),
        ({"doxygen_projects": {"p": {"path": "x", "language": "rust"}}}, "choose 'c' or 'c++'"),
        ({"doxygen_projects": {"p": {"path": "x", "api": "../out"}}}, "must be a folder inside"),
        ({"doxygen_projects": {"p": {"path": "x", "api": "a", "exclude": ["kind:flie"]}}}, "did you mean 'file'?"),
        ({"doxygen_projects": {"p": {"path": "x", "api": "a"}, "q": {"path": "y", "api": "a/b"}}}, "its own folder"),
        ({"doxygen_projects": {"p": {"sources": "x", "options": {"A B": 1}}}}, "not the name of a Doxygen setting"),
        ({"doxygen_projects": {"p": {"path": "x", "url": "javascript:x"}}}, "'url' must be a web address"),
        ({"doxygen_projects": ["x"]}, "doxygen_projects must be a dict"),
        ({"doxygen_project": {"p": "x"}}, "did you mean 'doxygen_projects'?"),
        ({"doxygen_projects": {"geo": "x"}, "doxygen_default_project": "goe"}, "did you mean 'geo'?"),
        ({"doxygen_default_options": {"memebers": True}}, "did you mean 'members'?"),
        ({"doxygen_default_options": {"graphs": "inheritence"}}, "did you mean 'inheritance'?"),
        ({"doxygen_graph_timeout": 0}, "must be above zero"),
        ({"exhale_args": {"rootFileName": "a.rst"}}, "lacks 'containmentFolder'"),
        ({"doxylink": {"geo": "x.tag"}}, "must be (tag file, HTML root)"),
    ],
)
def test_wrong_settings(docs, settings, message):
    docs.settings |= settings
    with pytest.raises(ConfigError, match=re.escape(message)):
        docs.build()


def test_path_objects(docs):
    docs.extra_conf = (
        f"from pathlib import Path\ndoxygen_projects = {{'p': Path({str(SHAPES)!r})}}\ndoxygen_cache_dir = Path('../c')"
    )
    assert docs.show(".. doxygenstruct:: Point").signatures() == ["struct geo::Point"]
    assert docs.build().read == set()


def test_an_unknown_project_and_a_missing_folder(shapes):
    assert "did you mean 'p'?" in shapes.warning(".. doxygenstruct:: Point\n   :project: pp")
    assert "nowhere does not exist; run Doxygen first" in shapes.use("nowhere").warning(".. doxygenstruct:: Point")


def test_a_subtype_can_be_suppressed(shapes):
    shapes.settings["suppress_warnings"] = ["doxygen.lookup"]
    assert shapes.show(".. doxygenstruct:: Nothing").text() == "Index"
