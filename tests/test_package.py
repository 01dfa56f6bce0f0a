"""The distribution, installed outside the checkout."""

import shutil
import subprocess
import sys

import pytest

from regenerate import EXAMPLE, ROOT


def run(*command, folder):
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.mark.package
@pytest.mark.parametrize("form", ["wheel", "git"])
def test_an_installed_copy_builds_the_example(tmp_path, form):
    run(sys.executable, "-m", "venv", "venv", folder=tmp_path)
    scripts = tmp_path / "venv" / "bin"
    requirement = f"git+{ROOT.as_uri()}"
    if form == "wheel":
        run(scripts / "pip", "wheel", "--no-deps", ROOT, folder=tmp_path)
        (requirement,) = tmp_path.glob("*.whl")
    run(scripts / "pip", "install", "--no-compile", requirement, "furo", folder=tmp_path)
    shutil.copytree(EXAMPLE, tmp_path / "docs", ignore=shutil.ignore_patterns("_build", "api"))
    run(scripts / "sphinx-build", "-W", "-n", "docs", "html", folder=tmp_path)
    assert "doxygen-canvas" in (tmp_path / "html/gallery.html").read_text("utf-8")
    assert (tmp_path / "html/_static/doxygen-graph.js").exists()
    assert "chime::Echo" in run(scripts / "sphinx-doxygen", "find", "docs/doxygen/cpp", "Echo", folder=tmp_path)
