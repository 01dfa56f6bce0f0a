import json
import shutil

import pytest

from regenerate import EXAMPLE
from support import edit

pytestmark = pytest.mark.slow_doxygen


def test_our_own_example_passes_until_a_function_is_renamed(library):
    shutil.copytree(EXAMPLE, library.root / "chime", ignore=shutil.ignore_patterns("_build", "api"))

    def check():
        build = library.build("-b", "doxygen-examples", folder="chime")
        projects = json.loads((build.out / "examples.json").read_text("utf-8"))
        return build, {row["symbol"]: row["result"] for rows in projects.values() for row in rows}

    build, results = check()
    assert build.clean, build.log
    assert results == {"chime::Node": "fragment", "chime::normalize": "pass", "chime_open": "pass"}

    edit(library.root / "chime/library/c/src/chime.h", "void chime_close", "void chime_stop")
    build, results = check()
    assert (results["chime_open"], build.code) == ("fail", 1)
