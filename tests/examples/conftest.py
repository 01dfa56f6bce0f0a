import json
import os
import shutil
import sys

import pytest

from support.checkout import Checkout


class Checked(Checkout):
    """A library in `include`, whose examples are checked through sphinx-build."""

    def __init__(self, root, monkeypatch):
        super().__init__(root, monkeypatch)
        self.monkeypatch = monkeypatch
        for name in ("CC", "CXX"):
            monkeypatch.delenv(name, raising=False)
        self.configure()

    def configure(self, conf="", **keys):
        keys = keys if "path" in keys else {"sources": ["../include"], **keys}
        head = f"extensions = ['sphinxcontrib.doxygen']\ndoxygen_projects = {{'lib': {keys!r}}}\n"
        self.write({"docs/conf.py": f"{head}doxygen_cache_dir = '../cache'\n{conf}", "docs/index.rst": "Top\n===\n"})

    def check(self, *flags):
        build = self.build("-b", "doxygen-examples", *flags)
        return build, json.loads((build.out / "examples.json").read_text("utf-8"))["lib"]

    def use(self, c, cpp):
        self.monkeypatch.setenv("CC", c)
        self.monkeypatch.setenv("CXX", cpp)

    def script(self, name, lines):
        """A program that runs these lines of Python, and then GCC."""
        path = self.root / name
        start = f"#!{sys.executable} -IS\nimport os, sys\n"
        path.write_text(f"{start}{lines}\nos.execv({shutil.which('gcc')!r}, ['gcc', *sys.argv[1:]])\n")
        path.chmod(0o755)
        return os.fspath(path)


@pytest.fixture
def library(tmp_path, monkeypatch):
    return Checked(tmp_path, monkeypatch)
