"""What Doxygen says that it looked for, under its debugging flags."""

import re
from collections.abc import Iterable, Iterator
from pathlib import Path

from ..storage.files import relative_path
from ..storage.runs import FilterCall, RunTrace

# Comments are printed with their aliases and macros expanded, which the sources alone would not show.
DEBUG_FLAGS = ("-d", "preprocessor", "-d", "commentscan", "-d", "extcmd", "-d", "filteroutput")

_INPUT = re.compile(rb"\n(?:Preprocessing|Parsing file|Reading) (/.+|\w:.+)\.\.\.$", re.M)
_INCLUDE = re.compile(rb"#include (.+): (?:parsing|(?:already \w+|not found)! skipping)\.\.\.$", re.M)
_FILTER_CALL = re.compile(rb'\nExecuting popen\(`(.+) "(.+)"`\)$', re.M)
_FILTER_OUTPUT, _END_OF_OUTPUT = b"Filter output\n-------------\n", b"\n-------------\n"
_QUOTATION = re.compile(
    rb"[\\@](?:[a-z]*include[a-z]*|snippet[a-z]*|example|ifile)(?:\{[^}\n]*\}|\[block\])?"
    rb"(?:\s|\\ilinebr|\*|//[/!])++"  # The name may be on the comment's next line.
    rb'(?:"([^"\n]+)"|(\S+))'
)
_FAILED_QUOTATION = re.compile(rb"file '?(.+?)'? (?:is )?not found")
_VARIABLE = re.compile(rb"\$\((\w+(?:\(\w+\))?)\)")
_CURRENT_DATE = re.compile(rb'[\\@]showdate[ \t]+"[^"\n]*"(?![ \t]+\d)')


def read_trace(output: bytes, errors: bytes, folder: Path) -> RunTrace:
    def portable(name: str) -> str:
        return relative_path(Path(name), folder) if Path(name).is_absolute() else name

    def names(found: Iterable[bytes | str]) -> tuple[str, ...]:
        return tuple(sorted({portable(_text(name)) for name in set(found)}))

    calls = {FilterCall(_text(command), portable(_text(file))) for command, file in _FILTER_CALL.findall(output)}
    return RunTrace(
        inputs=names(_INPUT.findall(output)),
        includes=names(_INCLUDE.findall(output)),
        quotations=names([*quotations_in(output), *_FAILED_QUOTATION.findall(errors)]),
        variables=names(variables_in(output)),
        filter_calls=tuple(sorted(calls)),
        shows_date=_CURRENT_DATE.search(output) is not None,
    )


def quotations_in(text: bytes) -> Iterator[str]:
    for in_quotes, word in set(_QUOTATION.findall(text)):
        # A name may run into punctuation or the next command, so each reading of it counts.
        name = re.split(rb"[^\w\x80-\xff:/\\+=&#@~.-]", word)[0]
        readings = {in_quotes, name.rstrip(b".:"), name.partition(b"\\")[0].rstrip(b".:")}
        yield from map(_text, filter(None, readings))


def variables_in(text: bytes) -> Iterator[str]:
    return map(_text, _VARIABLE.findall(text))


def was_given_only(output: bytes, filtered: Iterable[bytes]) -> bool:
    """Whether each text that Doxygen got from a filter is among `filtered`."""
    texts = tuple({text + _END_OF_OUTPUT for text in filtered})
    return all(output.startswith(texts, start.end()) for start in re.finditer(_FILTER_OUTPUT, output))


def _text(name: bytes | str) -> str:
    return name if isinstance(name, str) else name.decode(errors="replace")
