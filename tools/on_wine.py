"""Build the example and run the quick tests with Windows's Python, under Wine. Arguments go to pytest.

It needs wine and micromamba. conda-forge has no Doxygen for Windows, so only the shipped XML is read.
"""

import os
import subprocess
import sys
import tomllib
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
WORK = ROOT / "build" / "wine"
PYTHON = "3.11"  # Later ones call parts of Windows that Wine 8 lacks.
QUICK = "not (doxygen or slow_doxygen or peers or browser or latex or package)"


def install():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))
    # pip judges markers by this system, so what Sphinx and pytest need only on Windows is named.
    wanted = [*project["project"]["dependencies"], *project["dependency-groups"]["test"], "colorama"]
    conda = ["micromamba", "create", "-yq", "-p", WORK / "python", "--platform", "win-64", "-c", "conda-forge"]
    subprocess.run([*conda, f"python={PYTHON}"], check=True)
    platform = ["--platform", "win_amd64", "--python-version", PYTHON, "--only-binary", ":all:", "--no-compile"]
    subprocess.run(
        [sys.executable, "-m", "pip", "install", "-q", *platform, "--target", WORK / "packages", *wanted], check=True
    )


def windows_python(*arguments):
    variables = {
        "WINEPREFIX": str(WORK / "prefix"),
        "WINEDEBUG": "-all",
        "PYTHONPATH": ";".join(f"Z:{path}" for path in (ROOT, WORK / "packages")),
    }
    # Under Wine, Python cannot start with a file as a standard stream.
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    command = ["wine", WORK / "python" / "python.exe", "-m", *arguments]
    with subprocess.Popen(command, cwd=ROOT, env=os.environ | variables, **pipes) as process:
        for line in process.stdout:
            print(line.decode(errors="replace").rstrip(), flush=True)
    return process.returncode


if __name__ == "__main__":
    if not (WORK / "packages").exists():
        install()
    built = windows_python("sphinx", "-qWE", "example_docs", "build/wine/example")
    sys.exit(windows_python("pytest", "-m", QUICK, *sys.argv[1:]) or built)
