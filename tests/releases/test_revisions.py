"""``sphinx-doxygen changes --docs``, and ``git:`` revisions in ``history``."""

import json
import subprocess

import pytest

from sphinxcontrib.doxygen import cli
from support import files_in

pytestmark = pytest.mark.slow_doxygen
HEADER = """
namespace kiln {
namespace detail { struct Shell { void NAME_shell(); }; struct Door { int NAME_door; }; void NAME_inside(); }
/// Bakes.
class Oven : public detail::Shell { public: /** Does it. */ void NAME(); private: int NAME_private; };
using Door = detail::Door;
struct Secret { void NAME_secret(); };
}
"""


def git(folder, *arguments):
    who = ["-c", "user.name=test", "-c", "user.email=test@example.org", "-c", "commit.gpgsign=false"]
    return subprocess.run(["git", *who, *arguments], cwd=folder, check=True, capture_output=True, text=True).stdout


@pytest.fixture
def repository(docs):
    """The tag v1 has `cool`. The next commit has `warm` in its place, and the working tree `lock`."""
    project = {"sources": ["../include"], "exclude": ["kiln::Secret"], "history": {"1": "git:v1"}}
    docs.settings |= {"doxygen_projects": {"p": project, "links": "other.tag"}, "release": "2"}
    (docs.source / "conf.py").write_text(f"doxygen_projects = {docs.settings['doxygen_projects']!r}")
    header = docs.root / "include/oven.hpp"
    header.parent.mkdir()
    git(docs.root, "init", "-q")
    for name in ("cool", "warm"):
        header.write_text(HEADER.replace("NAME", name))
        git(docs.root, "add", ".")
        git(docs.root, "commit", "-qm", name)
    git(docs.root, "tag", "v1", "HEAD~")
    header.write_text(HEADER.replace("NAME", "lock"))
    return docs


def run(capsys, folder, *arguments):
    status = cli.main(["changes", "--format", "json", "--docs", str(folder), *arguments])
    return status, *capsys.readouterr()


def test_a_revision_against_the_working_tree_or_another(repository, capsys):
    before = files_in(repository.root)
    for revisions, name in ((["v1"], "lock"), (["v1", "HEAD"], "warm")):
        status, printed, complaint = run(capsys, repository.source, *revisions)
        assert (status, complaint) == (1, "")
        assert {(row["name"], row["change"]) for row in json.loads(printed)} == {
            (text.format(word), change)
            for text in ("kiln::Oven::{}", "kiln::Oven::{}_shell", "kiln::Door::{}_door")
            for word, change in (("cool", "removed"), (name, "added"))
        }
        assert "detail" not in printed
    assert files_in(repository.root) == before


def test_a_shallow_clone_is_named(repository, tmp_path_factory, capsys):
    clone = tmp_path_factory.mktemp("clone")
    git(clone, "clone", "-q", "--depth=1", repository.root.as_uri(), ".")
    status, _, complaint = run(capsys, clone / repository.source.name, "v1")
    assert status == 2
    assert "no revision 'v1'; this is a shallow clone" in complaint


def test_sources_that_git_does_not_track_are_not_compared_with_themselves(repository, capsys):
    (repository.root / "include").rename(repository.root / "generated")
    (repository.source / "conf.py").write_text("doxygen_projects = {'p': {'sources': ['../generated']}}")
    status, _, complaint = run(capsys, repository.source, "v1")
    assert status == 2
    assert "git does not track" in complaint


def test_history_from_git(repository):
    del repository.settings["doxygen_projects"]["links"]
    result = repository.show(".. doxygenfunction:: kiln::Oven::lock\n\n.. doxygenchanges:: 1")
    text = result.text()
    assert text.count("Added in version 2") == 1
    assert "cool_shell" in text
    assert [word for word in ("detail", "_inside", "_secret", "_private") if word in text] == []
    assert repository.build().read == set()
