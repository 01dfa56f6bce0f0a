"""The ``sphinx-doxygen`` command."""

import argparse
import re
import sys
import tempfile
from collections.abc import Iterator, Sequence
from fnmatch import fnmatchcase
from pathlib import Path

from . import __version__
from .engine.pool import Graphviz
from .model.entities import CLASS_KINDS, FUNCTION_KINDS, UNSCOPED_KINDS, VARIABLE_KINDS
from .model.problems import InputError
from .project.cache import Cache, digest
from .project.config import ProjectConfig
from .project.index import Index
from .project.opening import open_source
from .project.project import Project
from .project.source import Tools
from .project.symbols import Symbol

_STUB_KINDS = ("class", "interface", "struct", "union", "file", "namespace", "group")
_DIRECTIVE_OF_KIND = {
    **dict.fromkeys(CLASS_KINDS, "class"),
    **dict.fromkeys(FUNCTION_KINDS, "function"),
    **dict.fromkeys(VARIABLE_KINDS, "variable"),
    **{kind: kind for kind in (*_STUB_KINDS, "define", "concept", "enum", "enumvalue", "typedef", "page")},
    "module": "namespace",
    "example": "page",
}
_GRAPH_TIME_LIMIT = 30


def main(argv: Sequence[str] | None = None) -> int:
    arguments = _parser().parse_args(argv)
    graphviz = Graphviz(_GRAPH_TIME_LIMIT)
    try:
        with tempfile.TemporaryDirectory() as scratch:
            tools = Tools(Cache(Path(scratch), _complain), graphviz)
            source = open_source(arguments.path, tools)
            for problem in source.problems:
                _complain(problem.message)
            arguments.run(arguments, Project(ProjectConfig(""), tools, source).index)
    except (InputError, OSError) as error:
        _complain(str(error))
        return 1
    finally:
        graphviz.close()
    return 0


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="sphinx-doxygen")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    apidoc = commands.add_parser("apidoc", help="write a stub for each class, file, namespace and group, to edit")
    find = commands.add_parser("find", help="search the symbols, and print the directive and role for each")
    for command in (apidoc, find):
        command.add_argument("path", type=Path, help="Doxygen's XML or HTML folder, or a tag file")
        command.add_argument("-p", "--project", help="the name of the project in conf.py")
    for command in (parser, apidoc):
        command.add_argument("--version", action="version", version=f"sphinx-doxygen {__version__}")
    apidoc.add_argument("-o", "--output-dir", type=Path, required=True, help="where to write")
    apidoc.add_argument("-f", "--force", action="store_true", help="overwrite existing files")
    apidoc.add_argument("-m", "--members", action="store_true", help="add :members:")
    apidoc.add_argument("-n", "--dry-run", action="store_true", help="write nothing")
    apidoc.add_argument("-T", "--no-toc", action="store_true", help="write no list of each kind")
    apidoc.add_argument("-s", "--suffix", default="rst", help="of the files (default: rst)")
    apidoc.add_argument("-q", "--quiet", action="store_true", help="print nothing")
    apidoc.add_argument("-g", "--generate", type=_kinds, default=_STUB_KINDS, help=f"any of {','.join(_STUB_KINDS)}")
    apidoc.set_defaults(run=_apidoc)
    find.add_argument("name", help="a name as a directive takes it, a part of one, or a pattern with *")
    find.set_defaults(run=_find)
    return parser


def _kinds(text: str) -> list[str]:
    kinds = text.split(",")
    for kind in set(kinds).difference(_STUB_KINDS):
        raise argparse.ArgumentTypeError(f"unknown kind {kind!r}; choose from {', '.join(_STUB_KINDS)}")
    return kinds


def _complain(message: str) -> None:
    print(f"sphinx-doxygen: {message}", file=sys.stderr)


def _find(arguments: argparse.Namespace, index: Index) -> None:
    pattern = arguments.name.lower() if "*" in arguments.name else f"*{arguments.name.lower()}*"
    found = index.find(arguments.name) or sorted(
        (symbol for symbol in index.symbols.values() if symbol.key and fnmatchcase(symbol.name.lower(), pattern)),
        key=lambda symbol: symbol.name,
    )
    if not found:
        nearest = " | ".join(index.nearest(arguments.name, None))
        raise InputError(f"cannot find {arguments.name!r}" + (f"; the nearest are {nearest}" if nearest else ""))
    for symbol in found:
        if symbol.kind in _DIRECTIVE_OF_KIND:
            print(_directive(index, symbol, arguments.project))
        spelling = index.spelling(symbol)
        # A role takes every kind, so a name that is enough for a directive may not be enough for it.
        target = spelling if index.find(spelling) == [symbol] else symbol.id
        prefix = f"{arguments.project}:" if arguments.project else ""
        print(f":doxygen:`{prefix}{target}`\n")


def _directive(index: Index, symbol: Symbol, project: str | None, *, members: bool = False) -> str:
    lines = [f".. doxygen{_DIRECTIVE_OF_KIND[symbol.kind]}:: {' '.join(index.spelling(symbol).split())}"]
    lines += [f"   :project: {project}"] * bool(project) + ["   :members:"] * members
    return "\n".join(lines) + "\n"


def _apidoc(arguments: argparse.Namespace, index: Index) -> None:
    for name, text in _stubs(arguments, index):
        path = arguments.output_dir / f"{name}.{arguments.suffix.lstrip('.')}"
        is_kept = path.exists() and (not arguments.force or path.read_bytes() == text.encode())
        if not arguments.quiet:
            print(f"{'Keeping' if is_kept else 'Would write' if arguments.dry_run else 'Writing'} {path}")
        if not is_kept and not arguments.dry_run:
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(text.encode())


def _stubs(arguments: argparse.Namespace, index: Index) -> Iterator[tuple[str, str]]:
    for kind in arguments.generate:
        symbols = [symbol for symbol in index.by_kind.get(kind, ()) if symbol.is_compound and not symbol.anonymous]
        for symbol in symbols:
            name = symbol.full_name if kind in UNSCOPED_KINDS else symbol.name
            directive = _directive(index, symbol, arguments.project, members=arguments.members and kind != "file")
            # An id comes from an artifact, so it is not trusted to be a path.
            stem = symbol.id.rpartition("/")[2]
            stem = stem if re.fullmatch(r"\w[\w+.-]*", stem) else digest(symbol.id)
            yield f"{kind}/{stem}", f"{_title(f'{kind.capitalize()} {name}')}{directive}"
        if symbols and not arguments.no_toc:
            yield f"{kind}list", f"{_title(f'{kind.capitalize()} list')}.. toctree::\n   :glob:\n\n   {kind}/*\n"


def _title(text: str) -> str:
    escaped = re.sub(r"([\\*`|]|_(?!\w))", r"\\\1", " ".join(text.split()))
    # Wide characters take two columns.
    return f"{escaped}\n{'=' * (len(escaped) + sum(not sign.isascii() for sign in escaped))}\n\n"
