"""Running Doxygen, when its version, its settings or anything that it reads has changed."""

import os
import re
import subprocess
import time
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain
from pathlib import Path
from typing import NamedTuple

from ..config.projects import ProjectConfig
from ..model.problems import InputError, Problem, Subtype
from ..storage.cache import Cache, digest, digest_of
from ..storage.files import relative_path
from ..storage.runs import RunOutput, RunRecord, RunStore, RunTrace
from . import doxyfile
from .doxyfile import Doxyfile
from .inputs import InputState, RunInputs
from .processes import call
from .revisions import Revision
from .trace import DEBUG_FLAGS, read_trace, was_given_only

_MISSING = (
    "Doxygen is not installed, or not on the path. Install it with 'apt install doxygen', 'brew install doxygen' "
    "or 'conda install -c conda-forge doxygen', or set doxygen_executable"
)
# An error with no place is about a file or a tool. An inconsistency is Doxygen's own, and would only recur.
_FAILURE = re.compile(r"^error: (?!Internal inconsistency).*", re.M)
_END_BYTES = 256  # Enough for the start tag or the end tag of a file's root.


class DoxygenRun(NamedTuple):
    xml_folder: Path
    digests: dict[str, str]  # Of the files in it.
    settings: Doxyfile
    working_folder: Path
    warnings: list[tuple[str, str]]  # Doxygen's own, each with its "file:line" if it has one.
    problems: tuple[Problem, ...] = ()
    why_not_kept: str = ""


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
            return self._find_or_run(config, written, revision)
        except ValueError as error:
            raise InputError(str(error), Subtype.RUN) from None
        except subprocess.TimeoutExpired as error:
            program = f"the filter {error.cmd}" if isinstance(error.cmd, str) else "Doxygen"
            message = f"{program} took longer than doxygen_run_timeout ({self.time_limit:g} s) and was stopped"
            raise InputError(message, Subtype.RUN) from None
        except OSError as error:
            raise InputError(f"cannot keep Doxygen's output ({error})", Subtype.RUN) from None

    def _find_or_run(self, config: ProjectConfig, written: frozenset[Path], revision: Revision | None) -> DoxygenRun:
        folder = doxyfile.working_folder(config, self.conf_folder)
        template = self._call(["-s", "-g", "-"], folder).stdout
        defaults = doxyfile.parse(template)
        text = doxyfile.compose(config, folder, defaults)
        # This expands includes and environment variables, and its first line holds the version.
        changed = self._call(["-x", "-"], folder, text).stdout
        if revision:
            folder, text = revision.settings_there(folder, changed)
            changed = text.encode(errors="surrogateescape")
        settings_key = digest(template, changed)
        inputs = RunInputs(defaults | doxyfile.parse(changed), folder, written, self.time_limit, self.jobs)
        store = RunStore(self.cache, settings_key, folder)

        def key(trace: RunTrace, state: InputState) -> str:
            return digest(settings_key, digest_of(trace), state.key(folder))

        def result(output: RunOutput, log: str) -> DoxygenRun:
            digests = {name.removeprefix("xml/"): content for name, content in output.digests.items()}
            return DoxygenRun(output.folder / "xml", digests, inputs.settings, folder, _warnings(log, folder))

        before = None
        for trace in store.traces():
            before = inputs.state(trace)
            if found := store.find(key(trace, before)):
                return result(found[1], found[0].log)
        before = before or inputs.state(RunTrace())
        (scratch := self.cache.scratch_folder() / "output").mkdir()
        started = scratch.stat().st_mtime_ns  # By the clock that stamps files.
        done = self._run_into(scratch, text, inputs)
        output = store.publish(scratch)
        trace, log = read_trace(done.stdout, done.stderr, folder), _portable_log(done.stderr, folder)
        after = inputs.state(trace)
        failures = tuple(_failed_filters(after))
        reasons_to_repeat = chain(
            (failure.message for failure in failures),
            _FAILURE.findall(log),
            _cut_short(output.folder / "xml"),
            _changes(before, after, started),
            _unknown_inputs(inputs.settings, trace, after, done.stdout),
        )
        why_not_kept = next(reasons_to_repeat, "")
        if not why_not_kept:
            store.keep(RunRecord(trace, key(trace, after), output.name, log))
        return result(output, log)._replace(problems=failures, why_not_kept=why_not_kept)

    def _run_into(self, output: Path, text: str, inputs: RunInputs) -> subprocess.CompletedProcess[bytes]:
        """The settings added here hold paths of this machine, so they are no part of the run's key."""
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
        # It names the scratch folder, so no two outputs would be equal.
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


def _failed_filters(state: InputState) -> Iterator[Problem]:
    """Doxygen ignores a filter's status, and documents whatever it printed."""
    failed = [(made, done) for made, done in state.filtered.items() if done.returncode]
    for command in dict.fromkeys(made.command for made, _ in failed):
        (made, done), *others = ((made, done) for made, done in failed if made.command == command)
        files = f"{made.file} and {len(others)} more" if others else made.file
        message = f"the filter {command!r} failed on {files} with status {done.returncode}: {_last_lines(done.stderr)}"
        yield Problem(Subtype.RUN, message)


def _cut_short(xml_folder: Path) -> Iterator[str]:
    """Doxygen does not notice a full disk."""
    for path in sorted(xml_folder.rglob("*.xml")):
        with path.open("rb") as file:
            start = file.read(_END_BYTES)
            file.seek(max(file.seek(0, os.SEEK_END) - _END_BYTES, 0))
            if not start or (b"<doxygen" in start and b"</doxygen" not in file.read()):
                yield f"{path.name} is cut short"


def _changes(before: InputState, after: InputState, started: int) -> Iterator[str]:
    """Inputs that changed during the run. Times catch one that was not hashed before it, or was changed back."""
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


def _unknown_inputs(settings: Doxyfile, trace: RunTrace, after: InputState, output: bytes) -> Iterator[str]:
    if doxyfile.is_on(settings, "CLANG_ASSISTED_PARSING"):
        yield "Clang does not say what it reads"
    if trace.shows_date and not after.variables["SOURCE_DATE_EPOCH"]:
        yield "a comment shows the current date"
    filtered = (done.stdout for done in after.filtered.values())
    if len(after.filtered) < len(trace.filter_calls) or not was_given_only(output, filtered):
        yield "a filter did not give the same output again"


def _portable_log(errors: bytes, folder: Path) -> str:
    """The log is replayed in other checkouts too."""
    log = errors.decode(errors="replace")
    return re.sub(r"^(.+?)(?=:\d+: )", lambda path: relative_path(folder / path[1], folder), log, flags=re.M)


def _last_lines(errors: bytes) -> str:
    return " ".join(errors.decode(errors="replace").strip().splitlines()[-3:]) or "it printed nothing"


def _warnings(log: str, folder: Path) -> list[tuple[str, str]]:
    warnings = []
    for entry in re.split(r"\n(?=.+?:\d+: |warning: |error: )", log.strip()):
        match = re.match(r"(?:(.+?):(\d+): )?(?:warning: |error: )?(.+)", entry, flags=re.DOTALL)
        if match:
            place = f"{os.path.normpath(folder / match[1])}:{match[2]}" if match[1] else ""
            warnings.append((place, " ".join(match[3].split())))
    return list(dict.fromkeys(warnings))  # It gives one for each place that shows the comment.
