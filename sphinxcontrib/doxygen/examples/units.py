"""Compiling many arranged examples in few runs of the compiler."""

import re
from collections import defaultdict
from typing import NamedTuple

from ..storage.cache import digest
from .compiler import CompilerReport, CompilerStopped
from .diagnostics import Diagnostic
from .headers import SharedHeaders
from .languages import CPP

# The file names under which the compiler reports the parts of a unit.
EXAMPLE, PRELUDE, SCAFFOLD = "example", "example_prelude", "scaffold"
_NAMESPACE = "example_"
_PART = re.compile(rf"({EXAMPLE}|{PRELUDE}|{SCAFFOLD}|end) (\d+)")


class TrialUnit(NamedTuple):
    headers: SharedHeaders
    text: str
    is_global: bool  # It cannot stand in a namespace.
    before_headers: str = ""  # Macros that change what the headers declare.

    @property
    def key(self) -> str:
        return digest(self.headers.key, self.text, str(self.is_global), self.before_headers)


Errors = list[Diagnostic] | CompilerStopped


def compile_units(units: list[TrialUnit]) -> list[Errors]:
    """Compile units together where possible. Each run of GCC spends most of its time on the headers' templates."""
    found: dict[TrialUnit, Errors] = {}
    together = defaultdict(list)
    for unit in dict.fromkeys(units):
        if outcome := unit.headers.compiler.recall(unit.key):
            found[unit] = outcome.errors
        elif _fits_namespace(unit):
            together[unit.headers].append(unit)
    for group in together.values():
        found.update(_compile_together(group) if len(group) > 1 else {})
    for unit in units:
        if unit not in found:
            found[unit] = _compile_alone(unit)
    return [found[unit] for unit in units]


def _fits_namespace(unit: TrialUnit) -> bool:
    return unit.headers.compiler.language == CPP and not unit.is_global and not unit.before_headers


def _wrapped(unit: TrialUnit, number: int) -> str:
    text = re.sub(r'^(#line 1 "\w+)"$', rf'\1 {number}"', unit.text, flags=re.MULTILINE)
    return f"namespace {_NAMESPACE}{number} {{\n{text}\n}}\n"


def _compile_alone(unit: TrialUnit) -> Errors:
    compiler = unit.headers.compiler
    try:
        if unit.before_headers:
            outcome = compiler.parse(f"{unit.before_headers}\n{unit.headers.text}{unit.text}", "")
        else:
            outcome = compiler.parse(_wrapped(unit, 0) if _fits_namespace(unit) else unit.text, unit.headers.text)
    except CompilerStopped as error:
        return error
    return compiler.keep(unit.key, CompilerReport(list(map(_unnumbered, outcome.errors)), [], outcome.inputs)).errors


def _compile_together(units: list[TrialUnit]) -> dict[TrialUnit, Errors]:
    """Gives only the units whose errors are sure to be the same as if each had been compiled alone."""
    compiler = units[0].headers.compiler
    # After each unit comes an error that is given in these words only if the parser is back at file scope.
    texts = (
        f'{_wrapped(unit, n)}#line 1 "end {n}"\nstruct end_{n};\nstatic_assert(!sizeof(::end_{n}*), "in step");\n'
        for n, unit in enumerate(units)
    )
    try:
        outcome = compiler.parse("".join(texts), units[0].headers.text)
    except CompilerStopped:
        return {}
    errors: dict[int, list[Diagnostic]] = defaultdict(list)
    in_step = set()
    if outside := [error for error in outcome.errors if not _PART.fullmatch(error.file)]:
        # A template's error is given once, though several units may cause it.
        blamed = {int(part[2]) for error in outside for file, _ in error.trail if (part := _PART.fullmatch(file))}
        rest = [unit for n, unit in enumerate(units) if n not in blamed]
        return _compile_together(rest) if blamed and len(rest) > 1 else {}
    for error in outcome.errors:
        part = _PART.fullmatch(error.file)
        assert part is not None

        if part[1] == "end" and "in step" in error.message:
            in_step.add(int(part[2]))
        else:
            errors[int(part[2])].append(_unnumbered(error))
    sure = next((n for n in range(len(units)) if n not in in_step), len(units))
    found: dict[TrialUnit, Errors] = {
        unit: compiler.keep(unit.key, CompilerReport(errors[n], [], outcome.inputs)).errors
        for n, unit in enumerate(units[:sure])
    }
    rest = units[sure + 1 :]
    return found | (_compile_together(rest) if sure and len(rest) > 1 else {})


def _unnumbered(error: Diagnostic) -> Diagnostic:
    def file(name: str) -> str:
        part = _PART.fullmatch(name)
        return part[1] if part else name

    def plain(text: str) -> str:
        return re.sub(rf"\b{_NAMESPACE}\d+::", "", re.sub(rf"; did you mean '{_NAMESPACE}.*", "", text))

    trail = tuple((file(name), line) for name, line in error.trail)
    return Diagnostic(file(error.file), error.line, plain(error.message), tuple(map(plain, error.notes)), trail)
