"""Reading the errors that GCC and Clang print, and knowing what sort each is."""

import re

from msgspec import Struct

_PLACED = re.compile(
    r"(?P<file>\S.*?):(?P<line>\d+):(?:\d+:)? +(?:(?P<level>fatal error|error|warning|note): )?(?P<text>.*)"
)
_NAME = r"'(?:[\w:]*::)?(?P<name>\w+)'"
_SCOPE = r"(?:namespace |type )?'(?P<scope>[^']+)'"
_MISSING = tuple(
    map(
        re.compile,
        (
            rf"{_NAME} (?:is not a member of|has not been declared in) {_SCOPE}",
            rf"{_NAME} in {_SCOPE}.* does not name a",
            rf"{_SCOPE}.* (?:has no (?:non-static data )?member|does not have any field) named {_NAME}",
            rf"no (?:member|type|template|struct|class) named {_NAME} in {_SCOPE}",
            rf"field designator {_NAME} does not refer to any field in {_SCOPE}",
            rf"{_NAME} (?:was not declared|has not been declared|undeclared|does not name a|is not a namespace-name)",
            rf"(?:undeclared identifier|unknown type name|no (?:member|type|template) named|no arguments to) {_NAME}",
            rf"(?:implicit declaration of|call to undeclared|implicitly declaring library) function {_NAME}",
        ),
    )
)
_MISSING_HEADER = re.compile(r"'(.+)' file not found|(.+): No such file or directory")
# A name is missing, and the message may not say which.
_MISSING_UNNAMED = re.compile(
    r"expected (class|namespace)[- ]name|incomplete|undefined (type|template)|storage size of|unknown size"
)
# The code is right only inside a class, loop or function that the example does not show, or it shows two ways.
_LACKS_CONTEXT = re.compile(
    r"'this'|not (with)?in (a )?(loop|switch)|label .*not defined|undeclared label|capture-default|coroutine|#error"
    r"|outside (of )?(a )?class|non-member function|only appear on non-static member|only virtual member"
    r"|return-statement with no value|should (not )?return a value|'return' with (no|a) value"
    r"|redefinition|redeclar|conflicting decl|reference to .* is ambiguous"
    r"|initializer element is not|not a compile-time constant"
)
# What a call or a subclass can get wrong. After a gap, any other error may be a mere echo of the gap.
_MISUSE = re.compile(
    r"no match|no viable|too (few|many) (template )?arguments|(cannot|could not) (convert|bind|initialize)|incompatible"
    r"|invalid (user-defined )?conversion|invalid (initialization|operands)|conversion from .* requested|narrow"
    r"|makes (pointer|integer) from|is (a )?(private|protected)|calling a (private|protected)|deleted|overrid|abstract"
    r"|discards qualifiers|not marked const|without (an )?object|explicit|conflicting (types|return)|static.assert"
    r"|wrong number of template|macro .* (requires|passed) \d+|cannot be used as a function|called object"
    r"|which is of pointer type|member reference type|base operand of|is a pointer; did you|call .* is ambiguous"
    r"|drops 'const'|void value not ignored|final|invalid use of .*member function|member function must be called"
)
_SYNTAX = re.compile(r"expected|stray|missing terminating|invalid (preprocessing|suffix|digit)|extraneous")


class Diagnostic(Struct, frozen=True, array_like=True):
    """One error."""

    file: str
    line: int
    message: str
    notes: tuple[str, ...] = ()  # Why each candidate failed, and which templates led here.
    trail: tuple[tuple[str, int], ...] = ()  # The files and lines that those name.

    @property
    def missing(self) -> tuple[str, str] | None:
        """The name that does not exist, and the class or namespace that lacks it. Either may be unknown."""
        for pattern in _MISSING:
            if found := pattern.search(self.message):
                scope = re.sub(
                    r"^(?:(?:const|volatile|class|struct|union|enum|using) )+| = .*",
                    "",
                    found.groupdict().get("scope", ""),
                )
                return found["name"], scope
        return ("", "") if _MISSING_UNNAMED.search(self.message) else None

    @property
    def missing_header(self) -> str:
        found = _MISSING_HEADER.match(self.message)
        return found[1] or found[2] if found else ""

    @property
    def lacks_context(self) -> bool:
        return not self.message.startswith(("passing", "'this' argument")) and bool(_LACKS_CONTEXT.search(self._bare))

    @property
    def is_misuse(self) -> bool:
        return not self.is_syntax and bool(_MISUSE.search(self._bare))

    @property
    def is_syntax(self) -> bool:
        return bool(_SYNTAX.match(self.message))

    @property
    def _bare(self) -> str:
        """The message without its quoted names, which could hold any of the words that we look for."""
        return re.sub(r"'(?!(?:this|return|const|override|final)')[^' ][^']*'(?= |$|[,;:)])", "X", self.message)


def read_errors(printed: str) -> list[Diagnostic]:
    """GCC tells before an error which templates led to it, and Clang in notes after it."""
    errors: list[tuple[re.Match[str], list[str], list[tuple[str, int]]]] = []
    ahead: list[str] = []
    trail_ahead: list[tuple[str, int]] = []
    is_open = False
    for text in printed.splitlines():
        found = _PLACED.fullmatch(text)
        if not found:
            if re.match(r"\S.*: (In |At )", text):
                ahead, trail_ahead = [text] if "instantiation" in text or "substitution" in text else [], []
            continue
        place = found["file"], int(found["line"])
        if found["level"] in {"error", "fatal error"}:
            if is_open and _is_reason_for_candidate(found, *errors[-1][:2]):
                errors[-1][1].append(found["text"])
                continue
            errors.append((found, list(ahead), list(trail_ahead)))
            is_open = True
        elif found["level"] == "warning":
            is_open = False
        elif not found["level"]:
            ahead.append(found["text"])
            trail_ahead.append(place)
        elif is_open:
            errors[-1][1].append(found["text"])
            errors[-1][2].append(place)
    return [
        Diagnostic(
            found["file"],
            int(found["line"]),
            re.sub(r" \[-[Wf][^]]*\]$", "", found["text"]),
            tuple(notes),
            tuple(trail),
        )
        for found, notes, trail in errors
    ]


def _is_reason_for_candidate(found: re.Match[str], last: re.Match[str], notes: list[str]) -> bool:
    """GCC prints why a template's substitution failed as if it were a further error, or prints no reason."""
    is_elsewhere = found["file"].partition(" ")[0] == last["file"].partition(" ")[0] and found.group(
        "file", "line"
    ) != last.group("file", "line")
    return not is_elsewhere and bool(notes) and notes[-1].strip().endswith("substitution failed:")
