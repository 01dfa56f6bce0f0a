"""The manual's recipe for sphinx-autobuild."""

import re
import shlex
import subprocess
import sys
import time

import pytest

from regenerate import ROOT
from support.checkout import Checkout

CONF = """
    extensions = ["sphinxcontrib.doxygen"]
    doxygen_projects = {"lib": {"sources": ["../include"], "api": "api"}}
"""


def wait_for(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.1)


@pytest.mark.peers
def test_autobuild_sees_an_edited_header_and_comes_to_rest(tmp_path, monkeypatch):
    (recipe,) = re.findall(r"^sphinx-autobuild (.*)", (ROOT / "docs/publishing.md").read_text("utf-8"), re.MULTILINE)
    checkout, log = Checkout(tmp_path, monkeypatch), tmp_path / "log"
    checkout.write({"docs/conf.py": CONF, "docs/index.rst": "Top\n===\n\n.. toctree::\n\n   api/index\n"})
    checkout.write({"include/a.hpp": "/// First.\nclass A {};\n"})
    command = [sys.executable, "-u", "-m", "sphinx_autobuild", *shlex.split(recipe), "--port", "0", "--no-color"]

    def builds():
        return log.read_text().count("Running Sphinx"), log.read_text().count("build succeeded")

    def is_at_rest():
        before = builds()
        time.sleep(3)  # A watcher takes up to 1.6 s to report a change.
        return builds() == before and before[0] == before[1]

    with log.open("w") as output, subprocess.Popen(command, stdout=output, stderr=output) as server:
        try:
            wait_for(lambda: "Waiting to detect changes" in log.read_text() and is_at_rest())
            checkout.write({"include/a.hpp": "/// Second.\nclass A {};\nclass B {};\n"})
            wait_for(lambda: (tmp_path / "site/api/classB.html").exists() and is_at_rest())
        finally:
            server.terminate()
    assert "Second." in (tmp_path / "site/api/classA.html").read_text()
    assert builds()[0] <= 3
