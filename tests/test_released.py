"""What worked with the last release works now. That commit is the oracle, so these tests need the git history."""

import io
import json
import shutil
import subprocess
import sys
import tarfile

import pytest
from lxml import etree

from regenerate import ROOT
from sphinxcontrib.doxygen import cli
from support import files_in

pytestmark = pytest.mark.peers
RELEASE = "000a3be"
FIRST_STUBS = "95de9f6"  # The release whose stubs are version 1 of the stored format.
SURFACE = """
import json, tempfile
from importlib import import_module
from importlib.util import find_spec
from sphinx.application import Sphinx
from sphinxcontrib.doxygen.extension import DIRECTIVES

home = "config" if find_spec("sphinxcontrib.doxygen.config") else "state"
keys = import_module(f"sphinxcontrib.doxygen.{home}.settings").PROJECT_KEYS
with tempfile.TemporaryDirectory() as folder:
    ours = {"extensions": ["sphinxcontrib.doxygen"]}
    config = Sphinx(folder, None, folder + "/out", folder + "/trees", "dummy", ours, status=None).config
names = [f"{name} :{option}:" for name, directive in DIRECTIVES.items() for option in directive.option_spec]
print(json.dumps([*names, *keys, *config.values]))
"""


@pytest.fixture(scope="module", params=[RELEASE, FIRST_STUBS])
def release(request, tmp_path_factory):
    archive = subprocess.run(["git", "archive", request.param], cwd=ROOT, capture_output=True)
    if archive.returncode:
        pytest.skip(f"this copy lacks the commit {request.param}")
    folder = tmp_path_factory.mktemp("release")
    with tarfile.open(fileobj=io.BytesIO(archive.stdout)) as files:
        files.extractall(folder, filter="data")
    return folder


def python(code_folder, *arguments):
    """With the extension as it is in that folder, which Python searches first."""
    done = subprocess.run([sys.executable, *arguments], cwd=code_folder, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def test_each_directive_option_and_setting_remains(release):
    before, now = (set(json.loads(python(folder, "-c", SURFACE))) for folder in (release, ROOT))
    assert "doxygenclass :members:" in before
    assert before != now
    assert before - now == set()


@pytest.mark.parametrize("stubs", ["api", "apidoc"])
def test_its_example_builds_over_what_it_left_and_keeps_every_address(release, tmp_path, stubs, capsys):
    source = shutil.copytree(release / "example_docs", tmp_path / "docs")
    if stubs == "apidoc":
        with (source / "conf.py").open("a") as conf:
            conf.write("doxygen_projects['chime'].pop('api')\n")
        command = "from sphinxcontrib.doxygen.cli import main; raise SystemExit(main())"
        python(release, "-c", command, "apidoc", source / "doxygen/cpp", "-m", "-o", source / "api")
        (source / "api/index.rst").write_text("API\n===\n\n.. toctree::\n   :glob:\n\n   *list\n")

    def build(code_folder, name):
        python(
            code_folder, "-m", "sphinx", "-qWn", "-d", tmp_path / name / "doctrees", source, tmp_path / name / "html"
        )
        return tmp_path / name / "html"

    old = shutil.copytree(build(release, "kept"), tmp_path / "old")
    over_it, clean = files_in(build(ROOT, "kept")), build(ROOT, "clean")
    assert [name for name, data in files_in(clean).items() if over_it.get(name) != data] in ([], ["searchindex.js"])
    cli.main(["compare", "--format", "json", str(old), str(clean)])
    lost = json.loads(capsys.readouterr().out)
    # The release's doxygenfile published private members that the Doxyfile does not extract.
    index = etree.parse(source / "doxygen/cpp/xml/classchime_1_1Buffer.xml")
    private = [
        name.lower() for name in index.xpath("//memberdef[@prot='private']/@id | //*[@prot='private']/name/text()")
    ]
    addresses = (*lost["pages"], *lost["anchors"], *lost["inventory"])
    assert [address for address in addresses if not any(name in address.lower() for name in private)] == []
