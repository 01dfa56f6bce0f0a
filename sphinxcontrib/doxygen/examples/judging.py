"""Deciding from the compiler's errors whether an example passes, is a fragment, or fails."""

import re
from collections.abc import Generator, Iterator
from enum import StrEnum, auto
from typing import NamedTuple

from ..model.entities import qualified
from ..model.kinds import SCOPE_KINDS
from ..model.names import leaf, outwards, without_templates
from .diagnostics import Diagnostic
from .finding import Example
from .gaps import LEFT_OUT, Gap, fill_gaps
from .headers import RARER_CPP_HEADERS, UNKNOWN, SharedHeaders
from .languages import CPP
from .layout import Layout
from .library import CheckedLibrary, NotJudged
from .stand_ins import role_of
from .tokens import TAG_KEYWORDS, LexedCode, included_by
from .units import EXAMPLE, PRELUDE, SCAFFOLD, TrialUnit
from .vocabulary import has_near_miss

_MOST_ROUNDS = 4
# Readers' variables have these names too, and the compiler then sees the C library's functions.
_FUNCTIONS_NAMED_LIKE_VARIABLES = frozenset(
    {"clock", "div", "exp", "floor", "gamma", "index", "j0", "j1", "link", "log", "pipe", "random", "read", "round"}
    | {"select", "signal", "socket", "stat", "system", "time", "write", "y0", "y1"}
)


class Result(StrEnum):
    PASS = auto()
    FRAGMENT = auto()
    FAIL = auto()


class Verdict(NamedTuple):
    result: Result
    line: int  # Of the example's code, from 0.
    message: str = ""
    is_of_syntax: bool = False


class Fault(NamedTuple):
    line: int
    error: Diagnostic


Trials = Generator[TrialUnit, list[Diagnostic], Verdict | None]


class Judge:
    def __init__(self, example: Example, library: CheckedLibrary) -> None:
        self._example = example
        self._library = library
        self._vocabulary = library.vocabulary
        symbol = example.symbol
        self._scope = without_templates(symbol.name if symbol.kind in SCOPE_KINDS else symbol.scope)

    def trials(self) -> Trials:
        """Yields each unit to compile, and is sent its errors. There is no verdict if it is not code after all."""
        for headers in self._library.headers_for(self._example):
            verdict = yield from self._trials_after(headers)
            if not verdict or not verdict.is_of_syntax:
                break
        return verdict

    def _trials_after(self, headers: SharedHeaders) -> Trials:
        self._headers = headers
        self._stand_ins: dict[str, str] = {}
        self._more_headers: list[str] = []

        self._code, self._gaps, self._open_calls, self._open_classes = fill_gaps(self._example.code)
        self._settle_includes()
        self._layout = Layout(self._code)
        for position in self._layout.redeclared:
            self._gaps.append(Gap(self._code[position].line, "a name is declared a second time"))
        faults = yield from self._first_faults()
        first_faults = faults
        for _ in range(_MOST_ROUNDS):
            if stale := next(filter(self._names_what_is_gone, self._shown(faults)), None):
                return Verdict(Result.FAIL, stale.line, stale.error.message)
            if not self._add_stand_ins(faults):
                break
            faults = self._faults((yield self._unit()))
        return self._verdict(first_faults, faults)

    # What the compiler is given

    def _settle_includes(self) -> None:
        """A header that is missing would end the compilation, and one that was read may have no guard."""
        edits, example, compiler = [], self._example, self._headers.compiler
        for token in self._code.tokens:
            for name in included_by(token.text) if token.kind == "directive" else ():
                path = compiler.find(name, example.path.parent if example.is_quoted and example.path else None)
                if path is None and self._library.graph.owns(name):
                    continue  # The compiler will say that it is gone.
                if path is None:
                    self._gaps.append(Gap(token.line, f"the header {name} is not here"))
                elif path in self._headers.broken:
                    raise NotJudged.of_header(self._headers.broken[path])
                is_needed = path is not None and path not in self._headers.read
                edits.append((token.start, token.end, f'#include "{path}"' if is_needed else ""))
        last_include = max((start for start, _, _ in edits), default=0)
        defines = (
            re.match(r"\s*#\s*define\s+(\w+).*", token.text, re.DOTALL)
            for token in self._code.tokens
            if token.start < last_include
        )
        self._configuration = "\n".join(found[0] for found in defines if found and found[1] in self._vocabulary.spelled)
        self._code = self._code.replaced(edits)

    def _first_faults(self) -> Generator[TrialUnit, list[Diagnostic], list[Fault]]:
        faults = self._faults((yield self._unit()))
        if any(fault.line in self._layout.macro_lines for fault in faults):
            usual, self._layout = self._layout, Layout(self._code, macros_define=True)
            others = self._faults((yield self._unit()))
            if len(others) < len(faults) and not any(fault.error.is_syntax for fault in others):
                faults = others
            else:
                self._layout = usual
        missing = [found for fault in faults if (found := self._missing(fault))]
        declaring = [self._vocabulary.header_of(name, scope or self._scope) for name, scope in missing]
        incomplete = [fault.error.message for fault in faults if fault.error.missing == ("", "")]
        declaring += (
            self._vocabulary.files.get(name, "")
            for name in re.findall(r"'(?:(?:const|struct|class) )*([\w:]+)", " ".join(incomplete))
        )
        headers = self._library.headers_with(self._headers, declaring)
        if any(scope.startswith("std") for _, scope in missing) or any("std::" in message for message in incomplete):
            self._more_headers = _rarer_headers(self._code, self._headers)
        if self._more_headers or headers is not self._headers:
            self._headers = headers
            faults = self._faults((yield self._unit()))
        return faults

    def _unit(self) -> TrialUnit:
        is_cpp = self._headers.compiler.language == CPP
        return_type = UNKNOWN if is_cpp else "_Bool"  # Each takes almost any value.
        prelude, first_statements = self._library.prelude.as_prelude(PRELUDE, is_cpp=is_cpp)
        scaffold = [f"#include <{name}>" for name in self._more_headers]
        scaffold += [*self._using_lines()] * is_cpp
        text = "\n".join([f'#line 1 "{SCAFFOLD}"', *scaffold, prelude, ""])
        text += "\n".join([f'#line 1 "{SCAFFOLD}"', *self._stand_ins.values(), ""])
        text += self._layout.source(EXAMPLE, return_type, first_statements)
        is_global = (
            self._layout.needs_global_scope or self._library.prelude.needs_global_scope or bool(self._more_headers)
        )
        return TrialUnit(self._headers, text, is_global, self._configuration)

    def _using_lines(self) -> Iterator[str]:
        known = self._vocabulary.namespaces
        namespaces = [scope for scope in outwards(self._scope) if scope in known]
        # A page, group or macro is in no namespace, but is about the whole library.
        namespaces = namespaces or sorted(name for name in known if "::" not in name and name != "std")
        yield from (f"using namespace ::{name};" for name in namespaces)
        for name in self._code.names:
            homes = [scope for scope in namespaces if qualified(scope, name) in self._vocabulary.files]
            is_hiding = len(homes) > 1 and homes[0].startswith(f"{homes[1]}::")
            if is_hiding or (len(homes) == 1 and name in _FUNCTIONS_NAMED_LIKE_VARIABLES):
                yield f"using ::{homes[0]}::{name};"

    def _add_stand_ins(self, faults: list[Fault]) -> bool:
        language, added = self._headers.compiler.language, False
        for fault in faults:
            name, scope = self._missing(fault) or ("", "")
            if name and not scope and name != LEFT_OUT and name not in self._stand_ins:
                self._stand_ins[name] = self._library.stand_ins.declare(name, self._code, language, self._scope)
                added |= bool(self._stand_ins[name])
        return added

    # What its errors mean

    def _faults(self, errors: list[Diagnostic]) -> list[Fault]:
        """An error in a template is put on the line that used the template."""
        faults = []
        for error in errors:
            if error.file == PRELUDE:
                raise NotJudged(f"line {error.line} of 'example_prelude' does not compile: {error.message}")
            lines = [line for file, line in ((error.file, error.line), *error.trail) if file == EXAMPLE]
            if error.file != SCAFFOLD:
                line = min(lines[0], len(self._example.lines)) - 1 if lines else self._example.first_line
                # A header that the example itself includes or configures may lack what it needs on this machine.
                if not lines:
                    self._gaps.append(Gap(line, f"{error.file}:{error.line}: {error.message}"))
                else:
                    faults.append(Fault(line, error))
        return faults

    def _shown(self, faults: list[Fault]) -> list[Fault]:
        return [fault for fault in faults if fault.line in self._example.shown or fault.error.missing_header]

    def _missing(self, fault: Fault) -> tuple[str, str] | None:
        """The name that the compiler lacks, and its scope, completed from the line where the message has neither."""
        if fault.error.missing is None:
            return None
        code, (name, scope) = self._code, fault.error.missing
        line = code.lines.get(fault.line, []) if fault.error.file == EXAMPLE else []
        if not name:
            introducers = {"public", "protected", "private", ":", "::", "namespace", *TAG_KEYWORDS}
            named = (at for at in line if code[at].is_name and code[at - 1].text in introducers)
            unknown = (
                code[at].text
                for at in named
                if code[at].text not in self._vocabulary.spelled and code[at + 1].text != "::"
            )
            name = next((name for name in unknown if name not in code.classes), "")
        elif name not in code.names:  # A macro may add a version to each name.
            name = max((code[at].text for at in line if name.startswith(code[at].text)), key=len, default=name)
        qualifiers = [code.qualifier(at) for at in line if code[at].text == name]
        return name, scope or (qualifiers[0] if qualifiers and all(qualifiers) else "")

    def _names_what_is_gone(self, fault: Fault) -> bool:
        if fault.error.missing_header:
            return True
        name, scope = self._missing(fault) or ("", "")
        vocabulary = self._vocabulary
        if not name or name == LEFT_OUT or self._involves_unknown(fault.error):
            return False
        if not scope:
            is_from_macro = (
                name not in re.findall(r"\w+", fault.error.message) and name not in vocabulary.free_functions
            )
            return (is_from_macro or name not in vocabulary.spelled) and self._was_the_librarys(name)
        if vocabulary.declares(scope, name):
            return False  # It is declared, but only for another platform or configuration.
        root = re.split(r"\W", scope)[0]
        if root in self._code.classes:
            # It is about the library if the class derives from it, or one of its templates asks for the member.
            is_ours = self._code[self._code.classes[root].start + 1].text != "{" or fault.error.file != EXAMPLE
            return is_ours and (not self._is_open(root) or has_near_miss(name, self._inherited_and_unused()))
        is_member = any(self._code[at - 1].text in {".", "->"} for at in self._code.names.get(name, ()))
        is_readers = root in self._stand_ins or (root in self._code.names and root not in vocabulary.spelled)
        return is_member or not (root == "std" or is_readers)

    def _was_the_librarys(self, name: str) -> bool:
        """Whether an unqualified name, which is nowhere in the headers, is likely to have been the library's."""
        code, vocabulary = self._code, self._vocabulary
        if name in code.classes or any(code[declared.name].text == name for declared in code.declarations):
            return False
        role = role_of(code, name)
        if vocabulary.has_prefix(name, role) and name not in self._library.declared_in_examples:
            return True
        # What a function was renamed to is like its old name, and no example uses it yet.
        unused = vocabulary.free_functions - self._library.stand_ins.mentioned
        is_renamed = name in vocabulary.still_referred_to or has_near_miss(name, unused | self._inherited_and_unused())
        return role == "call" and is_renamed

    def _inherited_and_unused(self) -> set[str]:
        code = self._code
        bases = {code[at].text for body in code.classes.values() for at in code.outside_brackets(body)}
        classes = (found for found in self._vocabulary.classes.values() if leaf(found.name) in bases)
        return {member for found in classes for member in found.members} - code.names.keys()

    def _is_open(self, class_name: str) -> bool:
        """Whether a class of the example has members that the compiler cannot see."""
        code = self._code
        head = {code[at].text for at in code.outside_brackets(code.classes[class_name])}
        is_defined_twice = (
            sum(code[at - 1].text in TAG_KEYWORDS and code[at + 1].text in ":{" for at in code.names[class_name]) > 1
        )
        return class_name in self._open_classes or is_defined_twice or not self._has_known_bases(head - {class_name})

    def _has_known_bases(self, names: set[str]) -> bool:
        return all(
            name in self._vocabulary.spelled or name in self._code.classes for name in names if name in self._code.names
        )

    @staticmethod
    def _involves_unknown(error: Diagnostic) -> bool:
        """A call that fails for its other arguments, or for their number, fails whatever the reader supplies."""
        is_of_call = error.message.startswith("no matching function for call")
        message = error.message.replace(UNKNOWN, "") if is_of_call else error.message
        return any(re.search(f"{UNKNOWN}|<(type|expression) error>", text) for text in (message, *error.notes))

    def _is_echo_of_gap(self, fault: Fault, doubtful: set[str]) -> bool:
        code, message = self._code, fault.error.message
        if self._involves_unknown(fault.error) or ("argument" in message and fault.line in self._open_calls):
            return True
        if "ambiguous" in message and self._stand_ins:
            return True
        if re.search("without (an )?object", message) and any(
            token.text in {"this", "return"} for token in code.tokens
        ):
            return "main" not in code.names  # It is the body of a subclass's function.
        line = code.lines.get(fault.line, [])
        if any(code[at].text in doubtful and not code.is_member(at) for at in line):
            return True
        if any(code[at].text in _FUNCTIONS_NAMED_LIKE_VARIABLES and self._is_bare_value(at) for at in line):
            return True
        for body in code.classes.values():
            if "overrid" in message and line and line[0] in body:
                return not self._has_known_bases({code[at].text for at in code.outside_brackets(body)})
        words = set(re.findall(r"\w+", " ".join((message, *fault.error.notes))))
        is_of_undeclared = any(name in words for name, declaration in self._stand_ins.items() if not declaration)
        return is_of_undeclared or any(name in words and self._is_open(name) for name in code.classes)

    def _is_bare_value(self, position: int) -> bool:
        code = self._code
        is_declared = any(code[declared.name].text == code[position].text for declared in code.declarations)
        return not (is_declared or code.is_called(position) or code.is_member(position))

    def _verdict(self, first_faults: list[Fault], faults: list[Fault]) -> Verdict | None:
        code, example = self._code, self._example
        lacking = {found[0] for fault in faults if (found := self._missing(fault))} - {LEFT_OUT}
        # A compiler goes on as if a variable of an unknown type were an int.
        doubtful = {
            code[declared.name].text
            for declared in code.declarations
            if any(code[at].text in lacking for at in range(declared.type_start, declared.name))
        }
        gaps = [gap for gap in self._gaps if gap.line in example.shown]
        for fault in self._shown(first_faults):
            is_left = fault.error.missing or fault.error.lacks_context or self._is_echo_of_gap(fault, set())
            if is_left and LEFT_OUT not in fault.error.message:
                gaps.append(Gap(fault.line, fault.error.message.partition("; did you mean")[0]))
        is_whole = not gaps and not self._gaps and not self._stand_ins
        unparsed = {line for line, error in faults if error.is_syntax}
        for line, error in self._shown(faults):
            if error.missing or error.lacks_context or self._is_echo_of_gap(Fault(line, error), doubtful):
                continue
            if (error.is_misuse and line not in unparsed) or (is_whole and not self._is_other_language(faults)):
                return Verdict(Result.FAIL, line, error.message, error.is_syntax)
        if self._is_other_language(faults):
            return None
        gaps += (Gap(line, error.message) for line, error in self._shown(first_faults) if not gaps)
        return (
            Verdict(Result.FRAGMENT, *min(gaps, key=lambda gap: gap.line))
            if gaps
            else Verdict(Result.PASS, example.first_line)
        )

    def _is_other_language(self, faults: list[Fault]) -> bool:
        """Whether the block has no label, does not parse, and names nothing of the library's."""
        code = self._example.code
        if self._example.language or not any(fault.error.is_syntax for fault in faults):
            return False
        return not any(
            self._vocabulary.claims(name) and not all(map(code.is_member, at)) for name, at in code.names.items()
        )


def _rarer_headers(code: LexedCode, headers: SharedHeaders) -> list[str]:
    """The rarer standard headers, for an example that lacks a name of ``std``. Reading them doubles the time."""
    present = [name for name in RARER_CPP_HEADERS if (path := headers.compiler.find(name)) and path not in headers.read]
    return present if "std" in code.names else []
