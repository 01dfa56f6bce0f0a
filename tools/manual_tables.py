"""The manual's tables, made from the code.

A page marks each with ``<!-- table: NAME -->``. The table is stored below the mark too, so that the page reads as
plain Markdown; ``python tools/manual_tables.py`` rewrites those copies.
"""

import re
from pathlib import Path

from sphinxcontrib.doxygen.config.settings import PROJECT_KEYS, SETTINGS
from sphinxcontrib.doxygen.directives import option_table
from sphinxcontrib.doxygen.extension import DIRECTIVES
from sphinxcontrib.doxygen.model import problems

DOCS = Path(__file__).resolve().parents[1] / "docs"
OPTION_GROUPS = {
    "common": option_table.COMMON_OPTIONS,
    "member": option_table.MEMBER_OPTIONS,
    "diagram": option_table.DIAGRAM_OPTIONS,
    "figure": option_table.FIGURE_OPTIONS,
    "other": option_table.OTHER_OPTIONS,
}
MARKED_TABLE = re.compile(r"^<!-- table: (.+) -->\n(?:\n?\|.*\n)*", re.MULTILINE)


def taken_options(directive):
    names = directive.option_spec.names
    described, grouped = [], set()
    for group, options in OPTION_GROUPS.items():
        lacking = [name for name in options if name not in names]
        if len(lacking) <= 1:
            described.append(" but ".join([group, *(f"`{name}`" for name in lacking)]))
            grouped |= options.keys()
    return ", ".join([*described, *(f"`{name}`" for name in names if name not in grouped)])


def directives():
    by_options = {}
    for name, directive in DIRECTIVES.items():
        by_options.setdefault(taken_options(directive), []).append(f"`{name}`")
    return [(", ".join(names), options) for options, names in by_options.items()]


def default(value):
    return "unset" if value in (None, "") else f"`{value!r}`".replace("'", '"')


TABLES = {
    "directives": (("Directive", "Options"), directives()),
    **{
        f"{group} options": (("Option", "Effect"), [(f"`{name}`", option.meaning) for name, option in options.items()])
        for group, options in OPTION_GROUPS.items()
    },
    "settings": (
        ("Setting", "Default", "Meaning"),
        [(f"`{name}`", default(setting.default), setting.meaning) for name, setting in SETTINGS.items()],
    ),
    "project keys": (("Key", "Meaning"), [(f"`{name}`", key.meaning) for name, key in PROJECT_KEYS.items()]),
    "warnings": (
        ("Subtype", "Cause", "Way out"),
        [(f"`{subtype}`", *problems.EXPLANATIONS[subtype]) for subtype in problems.Subtype],
    ),
    "limits": (
        ("What", "Limit"),
        [
            ("A file", f"{problems.MAX_FILE_BYTES // 2**20} MiB"),
            ("A graph file", f"{problems.MAX_GRAPH_FILE_BYTES // 2**20} MiB"),
            ("Nodes in a graph file", problems.MAX_GRAPH_NODES),
            ("Edges in a graph file", problems.MAX_GRAPH_EDGES),
            ("Nesting of XML or HTML elements", problems.MAX_NESTING),
            ("Nesting of classes, namespaces and groups under one directive", problems.MAX_ENTRY_DEPTH),
        ],
    ),
}


def with_tables(page):
    def table(match):
        titles, rows = TABLES[match[1]]
        head, *body = (f"| {' | '.join(map(str, row))} |\n" for row in (titles, *rows))
        return f"<!-- table: {match[1]} -->\n\n{head}{'|---' * len(titles)}|\n{''.join(body)}"

    return MARKED_TABLE.sub(table, page)


if __name__ == "__main__":
    for path in DOCS.glob("*.md"):
        path.write_text(with_tables(path.read_text("utf-8")), "utf-8")
