"""Our verdicts on changes of an API, beside those of a compiler."""

import re
import subprocess

import pytest
from api_cases import CASES

from support.releases import changes, make_release

MACROS = ["-DMY_EXPORT=", "-DDEPRECATED=[[deprecated]]"]


def in_namespace(name, text):
    return f"namespace {name} {{\n{text}\n}}\n"


def broken_callers(folder, side):
    """One run for all cases. Each is under a file name of its own, which the compiler's errors then give."""
    source = "".join(
        f'#line 1 "{name}"\n{in_namespace(name, getattr(case, side))}{in_namespace(name, case.caller)}'
        for name, case in CASES.items()
    )
    (folder / "callers.cpp").write_text(
        f"#include <cstdint>\n#include <functional>\n#include <string>\n#include <vector>\n{source}"
    )
    command = ["g++", "-std=c++17", "-fsyntax-only", "-w", *MACROS, "callers.cpp"]
    printed = subprocess.run(command, cwd=folder, capture_output=True, text=True).stderr
    return set(re.findall(r"^(\w+):[\d:]+ error:", printed, re.MULTILINE))


def make_both(folder, settings=""):
    for side in ("old", "new"):
        header = "".join(in_namespace(name, getattr(case, side)) for name, case in CASES.items())
        make_release(folder / side, header, f"EXTRACT_ALL = YES\n{settings}")
    return folder


@pytest.fixture(scope="module")
def releases(tmp_path_factory):
    return make_both(tmp_path_factory.mktemp("releases"), "GENERATE_HTML = YES\nSEARCHENGINE = NO\nCLASS_GRAPH = TEXT")


@pytest.fixture(scope="module")
def broken(tmp_path_factory):
    folder = tmp_path_factory.mktemp("callers")
    assert broken_callers(folder, "old") == set()
    return broken_callers(folder, "new")


def case_of(row):
    return re.split(r"::|_M$", row["name"])[0]


@pytest.mark.doxygen
def test_each_verdict_is_the_compiler_s(tmp_path, broken):
    make_both(tmp_path)
    rows = changes(tmp_path / "old/xml", tmp_path / "new/xml")
    assert {case_of(row) for row in rows if row["breaking"]} == broken
    reasons = {name: [row["why"] for row in rows if case_of(row) == name] for name in CASES}
    wrong = {
        name: found
        for name, found in reasons.items()
        if (sum(CASES[name].why in why for why in found) != 1 if CASES[name].why else found)
    }
    assert wrong == {}


@pytest.mark.slow_doxygen
@pytest.mark.parametrize(
    ("old", "new"),
    [("api.tag", "api.tag"), ("api.tag", "xml"), ("xml", "api.tag"), ("html", "html"), ("html", "xml")],
)
def test_a_format_that_tells_less_raises_no_false_alarm(releases, broken, old, new):
    found = {case_of(row) for row in changes(releases / "old" / old, releases / "new" / new) if row["breaking"]}
    assert found - broken == set()
    assert {"removed_function", "removed_class", "parameter_type", "lost_default", "now_pure"} <= found


@pytest.mark.slow_doxygen
@pytest.mark.parametrize("form", ["api.tag", "html"])
def test_the_formats_of_one_release_agree(releases, form):
    assert changes(releases / "old" / form, releases / "old/xml") == []
