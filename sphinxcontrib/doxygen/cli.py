"""The ``sphinx-doxygen`` command."""

import argparse
import io
import sys
import traceback
from collections.abc import Sequence

from . import __version__
from .commands import apidoc, changes, compare, find
from .commands.projects import complain
from .model.problems import InputError

_COMMANDS = (apidoc, changes, compare, find)


def main(argv: Sequence[str] | None = None) -> int:
    arguments = _parser().parse_args(argv)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # On Windows, a pipe cannot take every character.
    try:
        return int(arguments.run(arguments))
    except (InputError, OSError) as error:
        complain(str(error))
    except Exception:
        traceback.print_exc()  # Left to Python, a crash would exit with 1, as a finding does.
    return int(arguments.status_of_bad_input)


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="sphinx-doxygen")
    parser.add_argument("--version", action="version", version=f"sphinx-doxygen {__version__}")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    for command in _COMMANDS:
        command.add_to(commands)
    return parser
