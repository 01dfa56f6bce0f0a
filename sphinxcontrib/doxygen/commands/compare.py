"""``sphinx-doxygen compare``."""

import argparse
import gc
import sys
from pathlib import Path

from ..comparison.losses import Comparison
from ..comparison.report import as_json, as_markdown, as_text
from ..comparison.sites import BuiltSite
from .projects import Commands


def add_to(commands: Commands) -> None:
    command = commands.add_parser("compare", help="list what a built site lost of an older one, and what it added")
    command.add_argument("old", type=Path, metavar="OLD", help="the HTML folder that was built before the change")
    command.add_argument("new", type=Path, metavar="NEW", help="the HTML folder that was built after it")
    command.add_argument("--format", choices=("text", "markdown", "json"), default="text", help="(default: text)")
    command.add_argument(
        "--examples", type=_count, default=5, metavar="N", help="how many items of each kind to show (default: 5)"
    )
    command.set_defaults(run=_run, status_of_bad_input=2)


def _count(text: str) -> int:
    if not text.isdecimal():
        raise argparse.ArgumentTypeError(f"{text!r} is not a count")
    return int(text)


def _run(arguments: argparse.Namespace) -> int:
    gc.disable()  # Nearly all that is read stays to the end, so collecting would only search it again and again.
    try:
        findings = Comparison(BuiltSite(arguments.old), BuiltSite(arguments.new)).run()
    finally:
        gc.enable()
    for path in findings.unread:
        print(f"warning: {arguments.old / path} has no text in its body, so none was compared", file=sys.stderr)
    if arguments.format == "json":
        print(as_json(findings))
    else:
        print((as_markdown if arguments.format == "markdown" else as_text)(findings, arguments.examples))
    return 1 if findings.has_losses else 0
