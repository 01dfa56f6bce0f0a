"""Our verdicts on changes of an API, beside those of a compiler.

To try other generated pairs: CHANGES_SEED=7 CHANGES_PAIRS=1000 pytest -s -k generated tests/releases
"""

import os
import re
import subprocess

import pytest
from api_cases import C_CASES, CASES
from generated_pairs import PRELUDE, SHARED, pairs

from support.releases import changes, make_release

LEVELS = ("compatible", "risky", "breaking")
HEADERS = "chrono cstdint functional memory mutex optional span stdexcept string vector"
CPP = ["g++", "-xc++", "-std=c++20", "-DMY_EXPORT=", "-DDEPRECATED=[[deprecated]]"]
LISTING = "EXTRACT_ALL = YES\nXML_PROGRAMLISTING = YES\n"


def in_namespace(name, text):
    return f"namespace {name} {{\n{text}\n}}\n"


def rejected(header, callers, command=CPP):
    """One run for all. Each caller is under a file name of its own, which the compiler's errors then give."""
    source = "".join(f"#include <{name}>\n" for name in HEADERS.split()) + f"struct Foreign {{}}; {PRELUDE}\n"
    source = (
        source * (command is CPP) + header + "".join(f'#line 1 "{name}"\n{text}\n' for name, text in callers.items())
    )
    arguments = [*command, "-fsyntax-only", "-ftrack-macro-expansion=0", "-fno-diagnostics-show-caret", "-"]
    printed = subprocess.run(arguments, input=source, capture_output=True, text=True, env=os.environ | {"LC_ALL": "C"})
    return set(re.findall(r"^(\w+):[\d:]+ +(?:error:|required from here)", printed.stderr, re.MULTILINE))


def header_of(cases, side):
    return "".join(in_namespace(name, getattr(case, side)) for name, case in cases.items())


def make_both(folder, settings=LISTING):
    for side in ("old", "new"):
        make_release(folder / side, header_of(CASES, side), settings)
    return folder


@pytest.fixture(scope="module")
def releases(tmp_path_factory):
    settings = "EXTRACT_ALL = YES\nGENERATE_HTML = YES\nSEARCHENGINE = NO\nCLASS_GRAPH = TEXT"
    return make_both(tmp_path_factory.mktemp("releases"), settings)


@pytest.fixture(scope="module")
def broken():
    callers = {name: in_namespace(name, case.caller) for name, case in CASES.items()}
    assert rejected(header_of(CASES, "old"), callers) == set()
    return rejected(header_of(CASES, "new"), callers)


def case_of(row):
    return re.split(r"::|_[Mae]$", row["name"])[0]


def level_of(rows):
    return max((row["level"] for row in rows), key=LEVELS.index, default="compatible")


def disagreements(cases, rows, broken):
    wrong = {}
    for name, case in cases.items():
        own = [row for row in rows if case_of(row) == name]
        levels = ({"risky"} if case.is_doubtful else {"breaking"}) if name in broken else {"compatible", "risky"}
        is_worded = case.why is None or (sum(case.why in row["why"] for row in own) == 1 if case.why else not own)
        is_one_row = sum(row["level"] != "compatible" for row in own) <= 1
        if not (level_of(own) in levels and is_worded and is_one_row):
            wrong[name] = [(row["name"], row["level"], row["why"]) for row in own]
    return wrong


@pytest.mark.doxygen
def test_each_verdict_is_the_compiler_s(tmp_path, broken):
    make_both(tmp_path)
    assert disagreements(CASES, changes(tmp_path / "old/xml", tmp_path / "new/xml"), broken) == {}
    assert {name for name, case in CASES.items() if case.is_doubtful} <= broken


@pytest.mark.doxygen
def test_each_verdict_on_c_is_the_compiler_s(tmp_path):
    callers = {name: case.caller.replace("$", name) for name, case in C_CASES.items()}
    found = []
    for side in ("old", "new"):
        header = "".join(getattr(case, side).replace("$", name) + "\n" for name, case in C_CASES.items())
        make_release(tmp_path / side, header, f"{LISTING}OPTIMIZE_OUTPUT_FOR_C = YES")
        found.append(rejected(header, callers, ["gcc", "-xc", "-pedantic-errors"]))
    assert found[0] == set()
    if not (tmp_path / "new/xml/Doxyfile.xml").exists():
        pytest.skip("the XML of this Doxygen does not say that a library is C")
    assert disagreements(C_CASES, changes(tmp_path / "old/xml", tmp_path / "new/xml"), found[1]) == {}


@pytest.mark.slow_doxygen
@pytest.mark.parametrize(
    ("old", "new"),
    [("api.tag", "api.tag"), ("api.tag", "xml"), ("xml", "api.tag"), ("html", "html"), ("html", "xml")],
)
def test_a_format_that_tells_less_raises_no_false_alarm(releases, broken, old, new):
    found = {case_of(row) for row in changes(releases / "old" / old, releases / "new" / new) if row["breaking"]}
    assert found - broken <= {"undefined_macro"}  # Only a source listing has the #undef.
    assert {"removed_function", "removed_class", "parameter_type", "lost_default", "now_pure"} <= found


@pytest.mark.slow_doxygen
@pytest.mark.parametrize("form", ["api.tag", "html"])
def test_the_formats_of_one_release_agree(releases, form):
    assert changes(releases / "old" / form, releases / "old/xml") == []


@pytest.mark.slow_doxygen
def test_generated_pairs(tmp_path):
    """Breaking if an ordinary caller breaks; else risky if an unusual one does; else anything but breaking."""
    seed, count = (int(os.environ.get(name, value)) for name, value in (("CHANGES_SEED", 1), ("CHANGES_PAIRS", 200)))
    cases = {f"p{number}": pair for number, pair in enumerate(pairs(seed, count))}
    callers = {
        f"{name}_{sort}_{number}": in_namespace(f"{name}::{sort}{number}", caller)
        for name, pair in cases.items()
        for sort in ("ordinary", "unusual")
        for number, caller in enumerate(getattr(pair, sort))
    }
    old, new = (SHARED + header_of(cases, side) for side in ("old", "new"))
    invalid = rejected(old, callers)
    broken = rejected(new, {name: text for name, text in callers.items() if name not in invalid})
    sorts = {tuple(name.split("_")[:2]) for name in broken}
    rows = changes(make_release(tmp_path / "old", old, LISTING), make_release(tmp_path / "new", new, LISTING))
    wrong, counts = [], dict.fromkeys(LEVELS, 0)
    for name, pair in cases.items():
        own = [row for row in rows if case_of(row) == name]
        truth = "breaking" if (name, "ordinary") in sorts else "risky" if (name, "unusual") in sorts else "compatible"
        counts[truth] += 1
        if level_of(own) not in {truth, "risky" if truth == "compatible" else truth}:
            lost = [callers[caller].splitlines()[1] for caller in sorted(broken) if caller.startswith(f"{name}_")]
            said = [(row["level"], row["why"]) for row in own]
            wrong.append(" ".join(f"{truth}: {pair.old} => {pair.new} {lost[:1]} {said}".split()))
    print(*wrong, f"{count - len(wrong)} of {count} agree; by the compiler: {counts}", sep="\n")
    assert min(counts.values()) > count / 20
    assert len(wrong) <= count / 50
