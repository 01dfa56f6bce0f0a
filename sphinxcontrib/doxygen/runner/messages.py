"""What a run has to tell the user: Doxygen's warnings, grouped by cause, and what we could only guess."""

import json
import os
import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from ..model.containers import group_by_key
from ..storage.files import relative_path
from .doxyfile import Doxyfile, has_no_bearing, is_on, parse
from .preparation.library import Prepared
from .preparation.macros import MAX_EXPANSION_TOKENS
from .preparation.unknown_macros import Guess

_MOST_SHOWN_APART = 4  # More warnings of one kind than this become one.
_MOST_NAMED = 6
_ABOUT_A_SETTING = re.compile(r"(?:[Tt]ag|[Oo]ption) '?([A-Z][A-Z0-9_]+)\b")
_UNKNOWN_COMMAND = re.compile(r"Found unknown command ['`][\\@](\w+)")
_QUOTED = re.compile(r"['`\"]([^'\"]*)['\"]|<([^<>\s]*)>")
# Two warnings are of one kind if they agree in these words, whatever names they hold.
_TELLING_WORD = re.compile(
    r"^\S+|\b(?:is|was|has|not|no|found|from|of|for|unknown|multiple|many|command|member|symbol|link|reference|tag)\b"
)
_HIDING_COMMAND = re.compile(rb"[\\@](?:cond|private|internal|class|struct|union)\b")
_HIDING_SETTINGS = ("TYPEDEF_HIDES_STRUCT", "INLINE_SIMPLE_STRUCTS", "INLINE_GROUPED_CLASSES", "EXCLUDE_SYMLINKS")
_ADVICE = {
    Guess.DECLARATION: "so whatever it declares is missing",
    Guess.SCOPE: "so the names after it may lack their namespace",
    Guess.UNCLEAR: "so the declarations that have it may be misread",
}


class RunMessage(NamedTuple):
    place: str  # "file:line", if it has one.
    text: str


def portable_log(errors: bytes, folder: Path, settings_text: str) -> str:
    """Doxygen's log with relative paths, for other checkouts, and without warnings of settings that do not matter."""
    entries = re.split(r"(?m)^(?=.+?:\d+: |warning: |error: )", errors.decode(errors="replace"))
    log = "".join(entry for entry in entries if not _is_needless(entry, settings_text))
    log = re.sub(r"(at line \d+)(?: of|,) file '?-'?", r"\1 of the Doxyfile", log)
    return re.sub(r"^(.+?)(?=:\d+: )", lambda path: relative_path(folder / path[1], folder), log, flags=re.M)


def _is_needless(entry: str, settings_text: str) -> bool:
    setting = _ABOUT_A_SETTING.search(entry) if entry.startswith(("warning: ", "error: ")) else None
    if setting and "not enabled at compile time" in entry:  # Each whole Doxyfile has the settings for Clang.
        return setting[1] != "CLANG_ASSISTED_PARSING" or not is_on(
            parse(settings_text.encode(errors="replace")), setting[1]
        )
    return setting is not None and ("obsolete" in entry or has_no_bearing(setting[1]))


def messages_in(log: str, folder: Path) -> list[RunMessage]:
    messages = []
    for entry in re.split(r"\n(?=.+?:\d+: |warning: |error: )", log.strip()):
        match = re.match(r"(?:(.+?):(\d+): )?(?:warning: |error: )?(.+)", entry, flags=re.DOTALL)
        if match:
            place = f"{os.path.normpath(folder / match[1])}:{match[2]}" if match[1] else ""
            messages.append(RunMessage(place, " ".join(match[3].split())))
    return list(dict.fromkeys(messages))  # Doxygen gives one for each place that shows the comment.


def grouped(messages: list[RunMessage], log_file: Path) -> Iterator[RunMessage]:
    """Many warnings of one kind become one, at the place of the first."""
    kinds = group_by_key((tuple(_TELLING_WORD.findall(_QUOTED.sub("", one.text))[:4]), one) for one in messages)
    for first, *others in kinds.values():
        commands = dict.fromkeys(name for one in (first, *others) for name in _UNKNOWN_COMMAND.findall(one.text))
        remedy = f" {_aliases_for(list(commands))}" if commands else ""
        if len(others) < _MOST_SHOWN_APART:
            yield first._replace(text=f"{first.text}.{remedy}") if remedy else first
            yield from others
            continue
        subjects = dict.fromkeys(found[0] for one in others if (found := _QUOTED.search(one.text)))
        named = [subject for subject in subjects if subject not in first.text and not commands]
        about = f", such as for {', '.join(named[:_MOST_NAMED])}" if named else ""
        rest = f"and {len(others)} more like it{about}; -v prints them all, and so does {log_file}"
        yield first._replace(text=f"{first.text} ({rest}).{remedy}")


def _aliases_for(commands: list[str]) -> str:
    aliases = json.dumps([f"{name}=\\par {name.replace('_', ' ').capitalize()}^^" for name in commands])
    return f'Define your own commands, for example as titled paragraphs: "options": {{"ALIASES": {aliases}}}'


def log_of_guesses(prepared: Prepared, folder: Path) -> str:
    """A line in the form of Doxygen's log for each macro whose guessed meaning may have lost a declaration."""
    lines: dict[str, str] = {}
    for path, finding in prepared.findings:
        name = finding.macro
        if finding.guess is Guess.TOO_LONG:
            fault = f"the macro {name} expands to more than {MAX_EXPANSION_TOKENS} tokens, so it is left as written"
        elif finding.guess in _ADVICE:
            fault = f"no header that was read defines the macro {name}, {_ADVICE[finding.guess]}"
        else:
            continue
        body = "namespace NAME {" if finding.guess is Guess.SCOPE else ""
        definition = json.dumps(f"{name}{'(...)' * finding.has_arguments}={body}")
        remedy = f'"options": {{"PREDEFINED": [{definition}]}}'
        other = "" if finding.guess is Guess.TOO_LONG else ", or name its header's folder in INCLUDE_PATH there"
        place = f"{relative_path(path, folder)}:{finding.line}"
        lines.setdefault(name, f"{place}: {fault}; say what it stands for with {remedy}{other}\n")
    return "".join(lines.values())


def may_hide_classes(settings: Doxyfile) -> bool:
    aliases = " ".join(settings.get("ALIASES", [])).encode(errors="replace")
    if settings.get("EXCLUDE_SYMBOLS") or _HIDING_COMMAND.search(aliases) or not is_on(settings, "EXTRACT_ALL"):
        return True
    return any(is_on(settings, name) for name in _HIDING_SETTINGS)


def log_of_losses(prepared: Prepared, index: bytes, folder: Path) -> str:
    """Report the classes that `index` (index.xml) lacks. After code it cannot parse, Doxygen may skip the rest."""
    words = set(re.findall(r"[\w$\x80-\xff]+", " ".join(re.findall("<name>([^<]*)", index.decode("latin-1")))))
    lines = []
    for path, classes in prepared.classes.items():
        lost = [(name, line) for name, line in classes if name not in words and name.isascii()]
        if lost and not _HIDING_COMMAND.search(prepared.texts[path]):
            (name, line), more = lost[0], f" and {len(lost) - 1} more" * (len(lost) > 1)
            lines.append(
                f"{relative_path(path, folder)}:{line}: Doxygen missed the class {name}{more} in this file; "
                "put the declaration above that it cannot parse between /// \\cond and /// \\endcond\n"
            )
    return "".join(lines)


def remarks_on(prepared: Prepared) -> list[str]:
    if not prepared.switches:
        return []
    names = ", ".join(prepared.switches[:_MOST_NAMED]) + " and others" * (len(prepared.switches) > _MOST_NAMED)
    example = f'"options": {{"PREDEFINED": ["{prepared.switches[0]}"]}}'
    return [f"some documented code is left out, since nothing defines {names}; to show it, add for example {example}"]


def account_of(prepared: Prepared) -> str:
    """Comments for the Doxyfile that shows the user the settings of the run."""
    guessed = sorted({finding.macro for _, finding in prepared.findings if finding.guess is Guess.DECORATION})
    lines = [
        f"Doxygen got the sources as a compiler of {'C' if prepared.is_c else 'C++'} reads them.",
        *(f"Expanded: {name}" for name in prepared.expanded),
        *(f"Defined nowhere, and left out: {name}" for name in guessed),
    ]
    return "".join(f"# {line}\n" for line in lines)
