"""Running Doxygen, when its version, its settings or anything that it reads has changed."""

import os
import re
import subprocess
import time
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain
from pathlib import Path, PurePath
from typing import NamedTuple

import msgspec
from msgspec import Struct

from ..config.doxygen_options import quoted
from ..config.projects import ProjectConfig
from ..model.problems import InputError, Problem, Subtype
from ..storage.cache import Cache, digest, digest_of
from ..storage.files import relative_path
from ..storage.runs import RunOutput, RunRecord, RunStore, RunTrace
from . import doxyfile
from .compile_commands import BuildFlags, build_flags, read_compilations
from .doxyfile import Doxyfile
from .inputs import InputState, RunInputs
from .messages import (
    RunMessage,
    account_of,
    log_of_guesses,
    log_of_losses,
    may_hide_classes,
    messages_in,
    portable_log,
    remarks_on,
)
from .preparation.compiler import macros_of_standard
from .preparation.library import Prepared
from .prepared_run import PreparedRun, is_prepared
from .processes import call
from .revisions import Revision
from .trace import DEBUG_FLAGS, read_trace, was_given_only

_MISSING = (
    "Doxygen is not installed, or not on the path. Install it with 'apt install doxygen', 'brew install doxygen' "
    "or 'conda install -c conda-forge doxygen', or set doxygen_executable"
)
# An error with no place is about a file or a tool, so the run is repeated. Not for an inconsistency, which would recur.
# A file that a comment quotes is watched, so it is seen when it appears.
_FAILURE = re.compile(r"^error: (?!Internal inconsistency|included file).*", re.M)
_NAME_END = re.compile(r"\W")
_SETTINGS_FILE, _LOG_FILE, _NOTES_FILE = "Doxyfile", "warnings.txt", "notes.json"
_END_BYTES = 256  # Enough for the start tag or the end tag of a file's root.


class RunNotes(Struct, frozen=True):
    """What preparing the sources found out. It is kept beside the XML."""

    is_c: bool = False
    cpp_files: tuple[str, ...] = ()  # In a library of C, the files that are C++, from the working folder.
    guesses: str = ""  # In the form of Doxygen's log.
    remarks: tuple[str, ...] = ()


class DoxygenRun(NamedTuple):
    xml_folder: Path
    digests: dict[str, str]  # The hash of each file in `xml_folder`.
    settings: Doxyfile
    working_folder: Path
    warnings: list[RunMessage]  # Doxygen's own.
    notes: RunNotes
    problems: tuple[Problem, ...] = ()
    why_not_kept: str = ""

    @property
    def settings_file(self) -> Path:
        return self.xml_folder.with_name(_SETTINGS_FILE)

    @property
    def log_file(self) -> Path:
        return self.xml_folder.with_name(_LOG_FILE)


class _Plan(NamedTuple):
    text: str  # The settings, without those that hold paths of this machine.
    defaults: Doxyfile
    inputs: RunInputs
    flags: BuildFlags
    key: str


@dataclass(frozen=True)
class Runner:
    executable: str
    time_limit: float
    conf_folder: Path
    cache: Cache
    jobs: int = 1

    def run(self, config: ProjectConfig, written: frozenset[Path], revision: Revision | None = None) -> DoxygenRun:
        """`written` has the files and folders of the build itself. With a `revision`, its files are read instead."""
        # Doxygen itself warns of a missing source among others.
        for paths in ([config.doxyfile] if config.doxyfile else [], config.sources):
            if paths and not any(map(os.path.exists, paths)):
                raise InputError(f"{paths[0]} does not exist", Subtype.RUN)
        try:
            return self._find_or_run(config, self._plan(config, written, revision))
        except ValueError as error:
            raise InputError(str(error), Subtype.RUN) from None
        except subprocess.TimeoutExpired as error:
            program = f"the filter {error.cmd}" if isinstance(error.cmd, str) else "Doxygen"
            message = f"{program} took longer than doxygen_run_timeout ({self.time_limit:g} s) and was stopped"
            raise InputError(message, Subtype.RUN) from None
        except OSError as error:
            raise InputError(f"cannot keep Doxygen's output ({error})", Subtype.RUN) from None

    def _plan(self, config: ProjectConfig, written: frozenset[Path], revision: Revision | None) -> _Plan:
        folder = doxyfile.working_folder(config, self.conf_folder)
        template = self._call(["-s", "-g", "-"], folder).stdout
        defaults = doxyfile.parse(template)
        text = doxyfile.compose(config, folder, defaults)
        # This expands includes and environment variables, and its first line holds the version.
        changed = self._call(["-x", "-"], folder, text).stdout
        flags = BuildFlags()
        if config.compile_commands:
            settings = doxyfile.parse(changed)
            roots = [folder / name for name in settings.get("INPUT", ["."])]
            flags = build_flags(read_compilations(config.compile_commands), roots)
            text += _settings_of_build(flags, settings, folder, with_definitions=not is_prepared(config))
            changed = self._call(["-x", "-"], folder, text).stdout
        first_headers = [relative_path(path, folder) for path in flags.first_headers]
        if revision:
            folder, text = revision.settings_there(folder, changed)
            changed = text.encode(errors="surrogateescape")
            flags = flags._replace(first_headers=tuple(map(revision.path, flags.first_headers)))
        settings = defaults | doxyfile.parse(changed)
        takes_further_headers = is_prepared(config) and "FILE_PATTERNS" not in config.options
        inputs = RunInputs(settings, folder, written, self.time_limit, self.jobs, takes_further_headers)
        ours = (
            flags.definitions,
            flags.c_standard,
            flags.cpp_standard,
            first_headers,
            config.language,
            *config.options,
        )
        return _Plan(text, defaults, inputs, flags, digest(template, changed, repr(is_prepared(config) and ours)))

    def _find_or_run(self, config: ProjectConfig, plan: _Plan) -> DoxygenRun:
        inputs, folder = plan.inputs, plan.inputs.folder
        store = RunStore(self.cache, plan.key, folder)

        def key(trace: RunTrace, state: InputState) -> str:
            return digest(plan.key, digest_of(trace), state.key(folder))

        before = None
        for trace in store.traces():
            before = inputs.state(trace)
            if found := store.find(key(trace, before)):
                return _result(found[1], found[0].log, inputs)
        before = before or inputs.state(RunTrace())
        (scratch := self.cache.scratch_folder() / "output").mkdir()
        started = scratch.stat().st_mtime_ns  # By the clock that stamps files.
        ours = PreparedRun(config, inputs, plan.flags, self.cache) if is_prepared(config) else None
        done = self._run_into(scratch, plan, ours)
        trace, log = read_trace(done.stdout, done.stderr, folder), portable_log(done.stderr, folder, plan.text)
        _write_notes(scratch, plan, ours.prepared if ours else None, log)
        output = store.publish(scratch)
        trace = ours.completed(trace) if ours else trace
        after = inputs.state(trace)
        failures = tuple(_failed_filters(after))
        filtered = (one.stdout for one in after.filtered.values())
        are_filters_steady = ours.got_the_same_from_filters(after) if ours else was_given_only(done.stdout, filtered)
        reasons_to_repeat = chain(
            (failure.message for failure in failures),
            _FAILURE.findall(log),
            _cut_short(output.folder / "xml"),
            _changes(before, after, started),
            _unknown_inputs(inputs.settings, trace, after, are_filters_steady=are_filters_steady),
        )
        why_not_kept = next(reasons_to_repeat, "")
        if not why_not_kept:
            store.keep(RunRecord(trace, key(trace, after), output.name, log))
        return _result(output, log, inputs)._replace(problems=failures, why_not_kept=why_not_kept)

    def _run_into(self, output: Path, plan: _Plan, ours: PreparedRun | None) -> subprocess.CompletedProcess[bytes]:
        """The settings added here hold paths of this machine, so they are no part of the run's key."""
        inputs = plan.inputs
        text = plan.text + doxyfile.without_other_outputs(inputs.settings, plan.defaults)
        text += ours.settings() if ours else ""
        text += doxyfile.line("OUTPUT_DIRECTORY =", [output])
        text += doxyfile.line("EXCLUDE +=", sorted(filter(os.path.exists, inputs.excluded)))
        # Without a file here Doxygen drops \startuml blocks. For XML it never runs PlantUML, so any file will do.
        (stand_in := output.with_name("plantuml.jar")).touch()
        text += doxyfile.line("PLANTUML_JAR_PATH =", [stand_in])
        sources = inputs.sources()
        for setting, default in (("STRIP_FROM_PATH", [inputs.folder]), ("STRIP_FROM_INC_PATH", [])):
            if roots := inputs.paths(setting) or default:
                text += doxyfile.line(f"{setting} +=", [*roots, *doxyfile.further_roots(roots, sources)])
        done = self._call([*DEBUG_FLAGS, "-"], inputs.folder, text)
        if not (output / "xml" / "index.xml").is_file():
            raise InputError(f"Doxygen wrote no XML: {_last_lines(done.stderr)}", Subtype.RUN)
        # Doxyfile.xml names the scratch folder, so no two outputs would be equal.
        (output / "xml" / "Doxyfile.xml").unlink(missing_ok=True)
        return done

    def _call(self, arguments: list[str], folder: Path, text: str = "") -> subprocess.CompletedProcess[bytes]:
        try:
            done = call([self.executable, *arguments], folder, self.time_limit, text.encode(errors="surrogateescape"))
        except FileNotFoundError:
            raise InputError(f"{_MISSING} (it is {self.executable!r})", Subtype.RUN) from None
        except OSError as error:
            raise InputError(f"cannot run {self.executable} ({error.strerror})", Subtype.RUN) from None
        if done.returncode:
            raise InputError(f"Doxygen failed with status {done.returncode}: {_last_lines(done.stderr)}", Subtype.RUN)
        return done


def _settings_of_build(flags: BuildFlags, settings: Doxyfile, folder: Path, *, with_definitions: bool) -> str:
    """Doxygen's settings for the flags of ``compile_commands``. The user's own definitions win."""
    text = doxyfile.line("INCLUDE_PATH +=", (PurePath(relative_path(one, folder)) for one in flags.include_folders))
    if with_definitions:
        is_c = doxyfile.is_on(settings, "OPTIMIZE_OUTPUT_FOR_C") or not flags.cpp_standard
        standard = flags.c_standard if is_c else flags.cpp_standard
        names = {_NAME_END.split(one)[0] for one in settings.get("PREDEFINED", [])}
        definitions = (*(macros_of_standard(standard) if standard else ()), *flags.definitions)
        text += (
            f"PREDEFINED += {' '.join(quoted(one) for one in definitions if _NAME_END.split(one)[0] not in names)}\n"
        )
    return text


def _write_notes(output: Path, plan: _Plan, prepared: Prepared | None, log: str) -> None:
    folder, notes, text = plan.inputs.folder, RunNotes(), plan.text
    if prepared:
        cpp_files = tuple(relative_path(path, folder) for path in prepared.cpp_files)
        guesses = log_of_guesses(prepared, folder)
        if not may_hide_classes(plan.inputs.settings):
            guesses += log_of_losses(prepared, (output / "xml" / "index.xml").read_bytes(), folder)
        notes = RunNotes(prepared.is_c, cpp_files, guesses, tuple(remarks_on(prepared)))
        text += "OPTIMIZE_OUTPUT_FOR_C = YES\n" * prepared.is_c + account_of(prepared)
    (output / _SETTINGS_FILE).write_text(text, "utf-8", "surrogateescape")
    (output / _LOG_FILE).write_text(log, "utf-8")
    (output / _NOTES_FILE).write_bytes(msgspec.json.encode(notes))


def _result(output: RunOutput, log: str, inputs: RunInputs) -> DoxygenRun:
    digests = {name.removeprefix("xml/"): content for name, content in output.digests.items()}
    notes = msgspec.json.decode((output.folder / _NOTES_FILE).read_bytes(), type=RunNotes)
    settings = inputs.settings | ({"OPTIMIZE_OUTPUT_FOR_C": ["YES"]} if notes.is_c else {})
    return DoxygenRun(output.folder / "xml", digests, settings, inputs.folder, messages_in(log, inputs.folder), notes)


def _failed_filters(state: InputState) -> Iterator[Problem]:
    """Doxygen ignores a filter's status, and documents whatever it printed."""
    failed = [(made, done) for made, done in state.filtered.items() if done.returncode]
    for command in dict.fromkeys(made.command for made, _ in failed):
        (made, done), *others = ((made, done) for made, done in failed if made.command == command)
        files = f"{made.file} and {len(others)} more" if others else made.file
        message = f"the filter {command!r} failed on {files} with status {done.returncode}: {_last_lines(done.stderr)}"
        yield Problem(Subtype.RUN, message)


def _cut_short(xml_folder: Path) -> Iterator[str]:
    """The files that are cut short. Doxygen does not notice a full disk."""
    for path in sorted(xml_folder.rglob("*.xml")):
        with path.open("rb") as file:
            start = file.read(_END_BYTES)
            file.seek(max(file.seek(0, os.SEEK_END) - _END_BYTES, 0))
            if not start or (b"<doxygen" in start and b"</doxygen" not in file.read()):
                yield f"{path.name} is cut short"


def _changes(before: InputState, after: InputState, started: int) -> Iterator[str]:
    """Inputs that changed during the run. Their times catch those that were new, or were changed and put back."""
    for path in sorted({*before.files, *after.files}):
        try:
            status = path.stat()
        except OSError:
            yield f"{path} was deleted while Doxygen ran"
            continue
        digests = {state.files[path] for state in (before, after) if path in state.files}
        stamps = (status.st_mtime_ns, status.st_ctime_ns)
        if len(digests) > 1 or any(started <= stamp <= time.time_ns() for stamp in stamps):
            yield f"{path} changed while Doxygen ran"


def _unknown_inputs(
    settings: Doxyfile, trace: RunTrace, after: InputState, *, are_filters_steady: bool
) -> Iterator[str]:
    if doxyfile.is_on(settings, "CLANG_ASSISTED_PARSING"):
        yield "Clang does not say what it reads"
    if trace.shows_date and not after.variables["SOURCE_DATE_EPOCH"]:
        yield "a comment shows the current date"
    if len(after.filtered) < len(trace.filter_calls) or not are_filters_steady:
        yield "a filter did not give the same output again"


def _last_lines(errors: bytes) -> str:
    return " ".join(errors.decode(errors="replace").strip().splitlines()[-3:]) or "it printed nothing"
