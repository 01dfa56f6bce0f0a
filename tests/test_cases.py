"""Kinds of input that users report, each with what a correct page shows."""

import json
import re
import shutil

import pytest
from lxml import html

from regenerate import CASES, doxygen_version, run_case
from support import squash

# 1.9.1 has no concepts, leaves that struct out of its group, and writes no Doxyfile.xml to tell its settings.
NEED_1_9_2 = {"concepts-requires", "nested-groups", "tagfile-links", "file-private-members"}

each_case = pytest.mark.parametrize("case", sorted(CASES.iterdir()), ids=lambda case: case.name)


@each_case
def test_on_shipped_xml(docs, case):
    shutil.copytree(case, docs.source, dirs_exist_ok=True)
    check(docs, case)


@pytest.mark.doxygen
@each_case
def test_on_a_run_of_doxygen(docs, case):
    if case.name in NEED_1_9_2 and doxygen_version() < (1, 9, 2):
        pytest.skip("this Doxygen does not write what the case is about")
    shutil.copytree(case, docs.source, dirs_exist_ok=True, ignore=shutil.ignore_patterns("xml"))
    run_case(docs.source)
    check(docs, case)


def check(docs, case):
    docs.extra_conf = "".join(path.read_text("utf-8") for path in case.glob("conf.extra.py"))
    if not (case / "index.md").exists():  # MyST changes the default for the whole process.
        docs.settings["source_suffix"] = {".rst": "restructuredtext"}
    result = docs.use("xml").build()
    assert result.warnings == []
    expected = json.loads((case / "expect.json").read_text("utf-8"))
    text, markup = squash(result.text()), html.tostring(result.body(), encoding="unicode")
    assert [item for item in expected["text"] if squash(item) not in text] == []
    assert [item for item in expected["absent"] if squash(item) in text] == []
    assert [item for item in expected["once"] if text.count(squash(item)) != 1] == []
    assert [item for item in expected["html"] if not re.search(item, markup)] == []
