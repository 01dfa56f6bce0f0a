"""The manual's examples build, and its tables agree with the code."""

import ast
import re
import shlex
import shutil

import pytest

from regenerate import EXAMPLE, ROOT
from sphinxcontrib.doxygen import cli
from sphinxcontrib.doxygen.compat import breathe, exhale
from sphinxcontrib.doxygen.directives.options import CONVERTERS
from sphinxcontrib.doxygen.extension import DIRECTIVES
from sphinxcontrib.doxygen.model import problems
from sphinxcontrib.doxygen.model.graph import GraphKind
from sphinxcontrib.doxygen.state.settings import PROJECT_KEYS, SETTINGS
from support import SHAPES

PAGES = {path: path.read_text("utf-8") for path in [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]}
PACKAGE = ROOT / "sphinxcontrib" / "doxygen"


def examples(language, start=""):
    return [
        pytest.param(block, id=f"{path.stem}-{number}", marks=[pytest.mark.doxygen] * ('"sources"' in block))
        for path, text in PAGES.items()
        for number, block in enumerate(re.findall(f"```{language}\n({re.escape(start)}.*?)```", text, re.DOTALL))
    ]


def rows(page, heading):
    """The cells of the first table under a heading."""
    below = PAGES[ROOT / "docs" / f"{page}.md"].partition(f"# {heading}\n")[2]
    table = re.search(r"(?:^\|.*\n)+", below, re.MULTILINE)[0]
    return [line.strip("| ").split(" | ") for line in table.splitlines()[2:]]


def quoted(cell):
    return re.findall("`([^`]+)`", cell)


def names(page, heading):
    return [name for first, *_ in rows(page, heading) for name in quoted(first)]


@pytest.fixture
def chime(docs, monkeypatch):
    shutil.copytree(EXAMPLE / "doxygen/cpp", docs.root / "build/doxygen")
    shutil.copytree(EXAMPLE / "library/cpp/src", docs.root / "include")
    shutil.copy(SHAPES / "shapes.tag", docs.root / "build/geo.tag")
    monkeypatch.setenv("DOXYGEN_OUTPUT", str(docs.root / "build/doxygen/xml"))
    docs.settings["doxygen_projects"] = {"chime": "../build/doxygen"}
    return docs


@pytest.mark.parametrize("example", examples("rst"))
def test_pages(chime, example):
    chime.write("all.rst", ":orphan:\n\n.. doxygenindex::")
    result = chime.show(example)
    assert any(address.startswith("all.html#") for address in result.body().xpath(".//@href"))


@pytest.mark.parametrize("example", examples("python"))
def test_configurations(chime, example):
    chime.extra_conf = example
    if "breathe_projects" in example:
        del chime.settings["doxygen_projects"]
    contents = ".. toctree::\n\n   api/index\n\n" if re.search(r'\bapi"', example) else ""
    assert "class chime::Buffer" in chime.show(f"{contents}.. doxygenclass:: Buffer").signatures()[0]


@pytest.mark.parametrize("example", examples("console", "$ sphinx-doxygen"))
def test_commands(chime, example, monkeypatch, capsys):
    monkeypatch.chdir(chime.source)
    command, _, printed = example.partition("\n")
    assert cli.main(shlex.split(command)[2:]) == 0
    assert capsys.readouterr().out.strip() == printed.strip()


def test_the_options_of_each_directive():
    sets = {
        "common": names("directives", "Common options"),
        "member": names("directives", "Member options"),
        "control": names("diagrams", "Control options"),
        "graph": ["graphs", *names("diagrams", "Control options")],
        "figure": names("diagrams", "Figure options"),
    }
    listed = {
        directive: {option for item in options.split(", ") for option in sets.get(item) or quoted(item)}
        for directives, _, options in rows("directives", "Directives and roles")
        for directive in quoted(directives)
    }
    assert listed == {name: set(directive.option_spec.names) for name, directive in DIRECTIVES.items()}
    assert set(names("directives", "Other options")).union(*sets.values()) == set(CONVERTERS)


def test_settings_and_their_defaults():
    listed = {
        name.strip("`"): ast.literal_eval(value.strip("`")) for name, value, _ in rows("settings", "In `conf.py`")
    }
    assert listed == {name: declared.default for name, declared in SETTINGS.items()}


@pytest.mark.parametrize(
    ("page", "heading", "expected"),
    [
        ("settings", "Project keys", PROJECT_KEYS),
        ("diagrams", "Kinds", GraphKind),
        ("warnings", "Warnings and limits", problems.Subtype),
        ("migration", "Breathe", breathe.SETTINGS),
        ("migration", "Exhale", exhale.KEYS),
    ],
)
def test_tables_of_names(page, heading, expected):
    assert sorted(names(page, heading)) == sorted(expected)


def test_limits():
    assert [limit for _, limit in rows("warnings", "Limits")] == [
        *(f"{size // 2**20} MiB" for size in (problems.MAX_FILE_BYTES, problems.MAX_GRAPH_FILE_BYTES)),
        *map(str, (problems.MAX_GRAPH_NODES, problems.MAX_GRAPH_EDGES, problems.MAX_NESTING, problems.MAX_ENTRY_DEPTH)),
    ]


def test_imports_go_one_way_through_the_layers():
    layers = names("architecture", "Layers")
    assert set(layers) == {path.parent.name for path in PACKAGE.glob("*/__init__.py")}
    for position, layer in enumerate(layers):
        for path in (PACKAGE / layer).rglob("*.py"):
            to_package = len(path.relative_to(PACKAGE).parts)
            imports = (node for node in ast.walk(ast.parse(path.read_bytes())) if isinstance(node, ast.ImportFrom))
            used = {node.module.partition(".")[0] for node in imports if node.level == to_package}
            assert used <= set(layers[:position]), path


def test_links_between_pages():
    for path, text in PAGES.items():
        for name, anchor in re.findall(r"\]\(([\w/.-]+)(?:#([\w-]+))?\)", text):
            assert (path.parent / name).exists(), (path, name)
            if anchor:
                headings = re.findall("^#+ (.*)", PAGES[path.parent / name], re.MULTILINE)
                assert anchor in {heading.lower().replace(" ", "-") for heading in headings}, (path, anchor)
