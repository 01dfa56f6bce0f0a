"""Windows limits the length of a path, and both it and macOS ignore case."""

import builtins
import io
import os
from contextlib import suppress

import pytest

from link_check import faults

pytestmark = pytest.mark.slow_doxygen
ROOT = ".. toctree::\n\n   api/index"
SETTINGS = "EXTRACT_ALL = YES\nCASE_SENSE_NAMES = YES\nXML_PROGRAMLISTING = YES"


@pytest.fixture
def ignoring_case(docs, monkeypatch):
    """Below the source and build folders, a name finds the file that has it in any case, which keeps its spelling."""
    root, listdir = f"{docs.root}{os.sep}", os.listdir

    def on_disk(path):
        text = os.fspath(path) if isinstance(path, str | os.PathLike) else None
        if not isinstance(text, str) or not text.lower().startswith((f"{root}docs".lower(), f"{root}build".lower())):
            return path
        found = root
        for name in text[len(root) :].split(os.sep):  # noqa: PTH206
            with suppress(OSError):
                name = next((other for other in listdir(found) if other.lower() == name.lower()), name)
            found = os.path.join(found, name)  # noqa: PTH118
        return found

    def of_one_path(call):
        return lambda path=".", *more, **keys: call(on_disk(path), *more, **keys)

    def of_two_paths(call):
        def move(old, new):
            is_respelling = on_disk(old) == on_disk(new)
            beside = os.path.join(on_disk(os.path.dirname(new)), os.path.basename(new))  # noqa: PTH118, PTH119, PTH120
            return call(on_disk(old), beside if is_respelling else on_disk(new))

        return move

    for name in ("stat", "lstat", "scandir", "listdir", "mkdir", "unlink", "rmdir", "utime", "access", "open"):
        monkeypatch.setattr(os, name, of_one_path(getattr(os, name)))
    for name in ("rename", "replace"):
        monkeypatch.setattr(os, name, of_two_paths(getattr(os, name)))
    for module in (io, builtins):
        monkeypatch.setattr(module, "open", of_one_path(module.open))
    docs.settings["doxygen_default_options"] = {"graphs": ""}
    return docs


def names_in(folder):
    return sorted(path.relative_to(folder).as_posix() for path in folder.rglob("*") if path.is_file())


@pytest.mark.parametrize("names", ["doxygen", "readable"])
def test_a_rename_that_changes_only_case_equals_a_clean_build(ignoring_case, names):
    docs, twins = ignoring_case, "/** Upper. */ struct Twin {}; /** Lower. */ struct twin {};"
    for file, scope, name in (("Lamp.h", "Home", "Lamp"), ("lamp.h", "home", "lamp")):
        library = docs.doxygen(
            {file: f"namespace {scope} {{ /** It is {name}. */ struct {name} {{}}; }} {twins}"}, SETTINGS
        )
        links = f":cpp:struct:`{scope}::{name}` :cpp:struct:`Twin` :cpp:struct:`twin`"
        result = docs.use(library / "xml", api="api", page_names=names).show(f"{ROOT}\n\n{links}")
    assert (docs.source / "CONF.PY").exists()
    for text, words in (("home::lamp", "It is lamp."), ("Twin", "Upper."), ("twin", "Lower.")):
        assert words in result.text(result.links()[text].partition(".html")[0])
    assert docs.build().read == set()
    docs.build(folder="build-clean")
    for folder in ("html/api", "doctrees/api"):
        assert names_in(docs.root / "build" / folder) == names_in(docs.root / "build-clean" / folder)
    assert [name for name in names_in(docs.source) if "Lamp" in name or "Home" in name] == []


def test_a_long_name_gets_a_short_address_and_its_old_one_redirects(docs):
    name = "Long" * 28
    library = docs.doxygen({"a.h": f"struct {name}A {{}}; /** The second. */ struct {name}B {{}};"}, SETTINGS)
    result = docs.use(library, api="api").show(ROOT)
    (address,) = result.document(f"api/struct{name}B").xpath("//link[@rel='canonical']/@href")
    assert "The second." in result.text(f"api/{address.removesuffix('.html')}")
    files = [*docs.source.rglob("*"), *(docs.root / "build").rglob("*")]
    assert sorted(path.name for path in files if len(path.stem) > 100) == [f"struct{name}{end}.html" for end in "AB"]
    assert faults(result.out) == []
