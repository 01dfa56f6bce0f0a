"""``sphinx-doxygen apidoc``."""

import argparse
import re
from collections.abc import Iterator
from pathlib import Path

from .. import __version__
from ..model.kinds import UNSCOPED_KINDS, Kind
from ..project.directive_text import directive_text
from ..project.symbol_index import SymbolIndex
from ..storage.cache import digest
from .projects import Commands, add_project_arguments, opened_project

_STUB_KINDS = (Kind.CLASS, Kind.INTERFACE, Kind.STRUCT, Kind.UNION, Kind.FILE, Kind.NAMESPACE, Kind.GROUP)


def add_to(commands: Commands) -> None:
    apidoc = commands.add_parser("apidoc", help="write a stub for each class, file, namespace and group, to edit")
    add_project_arguments(apidoc)
    apidoc.add_argument("--version", action="version", version=f"sphinx-doxygen {__version__}")
    apidoc.add_argument("-o", "--output-dir", type=Path, required=True, help="where to write")
    apidoc.add_argument("-f", "--force", action="store_true", help="overwrite existing files")
    apidoc.add_argument("-m", "--members", action="store_true", help="add :members:")
    apidoc.add_argument("-n", "--dry-run", action="store_true", help="write nothing")
    apidoc.add_argument("-T", "--no-toc", action="store_true", help="write no list of each kind")
    apidoc.add_argument("-s", "--suffix", default="rst", help="of the files (default: rst)")
    apidoc.add_argument("-q", "--quiet", action="store_true", help="print nothing")
    apidoc.add_argument("-g", "--generate", type=_kinds, default=_STUB_KINDS, help=f"any of {','.join(_STUB_KINDS)}")
    apidoc.set_defaults(run=_run, status_of_bad_input=1)


def _run(arguments: argparse.Namespace) -> int:
    with opened_project(arguments.path) as project:
        _apidoc(arguments, project.index)
    return 0


def _kinds(text: str) -> list[Kind]:
    kinds = text.split(",")
    for kind in set(kinds).difference(_STUB_KINDS):
        raise argparse.ArgumentTypeError(f"unknown kind {kind!r}; choose from {', '.join(_STUB_KINDS)}")
    return list(map(Kind, kinds))


def _apidoc(arguments: argparse.Namespace, index: SymbolIndex) -> None:
    for name, text in _stubs(arguments, index):
        path = arguments.output_dir / f"{name}.{arguments.suffix.lstrip('.')}"
        is_kept = path.exists() and (not arguments.force or path.read_bytes() == text.encode())
        if not arguments.quiet:
            print(f"{'Keeping' if is_kept else 'Would write' if arguments.dry_run else 'Writing'} {path}")
        if not is_kept and not arguments.dry_run:
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(text.encode())


def _stubs(arguments: argparse.Namespace, index: SymbolIndex) -> Iterator[tuple[str, str]]:
    for kind in arguments.generate:
        symbols = [symbol for symbol in index.by_kind.get(kind, ()) if symbol.is_compound and not symbol.anonymous]
        for symbol in symbols:
            name = symbol.full_name if kind in UNSCOPED_KINDS else symbol.name
            directive = directive_text(
                index, symbol, arguments.project, members=arguments.members and kind != Kind.FILE
            )
            # An id comes from Doxygen's output, so it is not trusted to be a safe path.
            stem = symbol.id.rpartition("/")[2]
            stem = stem if re.fullmatch(r"\w[\w+.-]*", stem) else digest(symbol.id)
            yield f"{kind}/{stem}", f"{_title(f'{kind.capitalize()} {name}')}{directive}"
        if symbols and not arguments.no_toc:
            yield f"{kind}list", f"{_title(f'{kind.capitalize()} list')}.. toctree::\n   :glob:\n\n   {kind}/*\n"


def _title(text: str) -> str:
    escaped = re.sub(r"([\\*`|]|_(?!\w))", r"\\\1", " ".join(text.split()))
    # Wide characters take two columns.
    return f"{escaped}\n{'=' * (len(escaped) + sum(not sign.isascii() for sign in escaped))}\n\n"
