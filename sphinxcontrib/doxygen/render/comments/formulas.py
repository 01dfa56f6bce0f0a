"""The macros of ``FORMULA_MACROFILE``.

They are expanded here, so a formula needs no definitions in MathJax, in a PDF or in any other renderer.
"""

import functools
import re
from contextlib import suppress
from typing import NamedTuple

from ...model.problems import InputError, Problem, Subtype, naming_in_errors
from ...project.dependencies import tracked_on_disk
from ...project.project import Project
from ...storage.files import read_file
from ..context import Context

# A stack of tokens, with the next one last.
Pending = list[str]
_TOKEN = re.compile(r"\\[A-Za-z]+|\\.|#[1-9]|%.*\n?[ \t]*|[\s\S]")
_CONTROL_WORD = re.compile(r"\\[A-Za-z]+")
_DEFINERS = {r"\newcommand", r"\renewcommand", r"\providecommand", r"\DeclareRobustCommand"}
_MOST_TOKENS = 100_000  # The most that the macros of one formula may produce.


class _Macro(NamedTuple):
    body: list[str]
    arguments: int = 0
    default: list[str] | None = None  # Of the first argument, which is then optional.


# Authors use these two in macros that also serve outside formulas, and MathJax has neither.
_PREDEFINED = {r"\ensuremath": _Macro(["{", "#1", "}"], 1), r"\xspace": _Macro([])}


@tracked_on_disk
def macro_file(project: Project) -> str:
    source = project.source
    name = " ".join(source.settings.get("FORMULA_MACROFILE", [])) if source else ""
    if not (source and name):
        return ""
    with naming_in_errors(f"FORMULA_MACROFILE {name}"):
        return read_file((source.working_folder or source.folder.parent) / name).decode("utf-8-sig", "replace")


def with_macros_expanded(context: Context, latex: str) -> str:
    try:
        definitions = context.ask(macro_file) if "\\" in latex else ""
        return _expanded(latex, _macros(definitions)) if definitions else latex
    except InputError as error:
        context.report(Problem(Subtype.FILE, str(error)))
        return latex


def _expanded(latex: str, macros: dict[str, _Macro]) -> str:
    pending, produced = _pending(latex), 0
    if macros.keys().isdisjoint(pending):
        return latex
    done = [""]
    while pending:
        token = pending.pop()
        if token not in macros:
            done.append(f" {token}" if token.isalpha() and _CONTROL_WORD.fullmatch(done[-1]) else token)
            continue
        body, count, default = macros[token]
        arguments = [] if default is None else [_optional(pending, default) or []]
        arguments += [_argument(pending) for _ in range(count - len(arguments))]
        given = {f"#{number}": argument for number, argument in enumerate(arguments, 1)}
        replacement = [piece for part in body for piece in given.get(part, [part])]
        produced += len(replacement) + 1
        if produced > _MOST_TOKENS:
            raise InputError(f"the macro {token} of FORMULA_MACROFILE expands without end")
        pending += reversed(replacement)
    return "".join(done)


@functools.lru_cache(4)
def _macros(definitions: str) -> dict[str, _Macro]:
    macros, pending = dict(_PREDEFINED), _pending(definitions)
    while pending:
        command = pending.pop()
        star = [pending.pop()] if pending[-1:] == ["*"] else []
        if command in _DEFINERS:
            name, count, default = _name(pending), _optional(pending), _optional(pending)
            with suppress(ValueError):
                macros[name] = _Macro(_argument(pending), min(int("".join(count or "0")), 9), default)
        elif command == r"\DeclareMathOperator":
            name = _name(pending)
            macros[name] = _Macro([r"\operatorname", *star, "{", *_argument(pending), "}"])
        elif command == r"\def":
            name, parameters = _name(pending), 0
            while pending and pending[-1] != "{":
                parameters += pending.pop().startswith("#")
            macros[name] = _Macro(_argument(pending), parameters)
    return macros


def _pending(latex: str) -> Pending:
    return [token for token in reversed(_TOKEN.findall(latex)) if not token.startswith("%")]


def _name(pending: Pending) -> str:
    return "".join(_argument(pending)).strip()


def _argument(pending: Pending) -> list[str]:
    """One token, or what a pair of braces holds."""
    while pending and pending[-1].isspace():
        pending.pop()
    first = pending.pop() if pending else ""
    return _up_to("}", pending) if first == "{" else [first]


def _optional(pending: Pending, default: list[str] | None = None) -> list[str] | None:
    if next((token for token in reversed(pending) if not token.isspace()), "") != "[":
        return default
    _argument(pending)
    return _up_to("]", pending)


def _up_to(closing: str, pending: Pending) -> list[str]:
    found, depth = [], 0
    while pending and ((token := pending.pop()) != closing or depth):
        depth += (token == "{") - (token == "}")
        found.append(token)
    return found
