"""Running Doxygen, when its inputs, its settings or its version changed."""

import os
import re
import shutil
import subprocess
import tempfile
import zlib
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from fnmatch import fnmatch
from pathlib import Path
from typing import NamedTuple

from ..model.problems import InputError, Subtype
from . import doxyfile
from .cache import Cache, digest
from .config import ProjectConfig
from .files import inside

_LOG = "warnings.log"
_FILTERED_INPUTS = ("INPUT", "INCLUDE_PATH")
_OTHER_INPUTS = (
    *("EXAMPLE_PATH", "IMAGE_PATH", "DOTFILE_DIRS", "MSCFILE_DIRS", "DIAFILE_DIRS", "PLANTUMLFILE_DIRS"),
    *("MERMAIDFILE_DIRS", "CITE_BIB_FILES", "TAGFILES", "LAYOUT_FILE", "INPUT_FILTER", "FILTER_PATTERNS"),
)
_MISSING = (
    "Doxygen is not installed, or not on the path. Install it with 'apt install doxygen', 'brew install doxygen' "
    "or 'conda install -c conda-forge doxygen', or set doxygen_executable"
)


class Run(NamedTuple):
    xml_folder: Path
    is_c: bool
    warnings: list[tuple[str, str]]  # Each with its "file:line", if it has one.


@dataclass(frozen=True)
class Runner:
    executable: str
    time_limit: float
    conf_folder: Path
    runs_folder: Path
    own_folders: frozenset[Path]  # What the build writes is never an input, even under INPUT.
    cache: Cache

    def run(self, config: ProjectConfig) -> Run:
        for path in filter(None, (config.doxyfile, *config.sources)):
            if not path.exists():
                raise InputError(f"{path} does not exist", Subtype.RUN)
        folder = doxyfile.working_folder(config, self.conf_folder)
        try:
            text = doxyfile.compose(config, folder)
        except ValueError as error:
            raise InputError(str(error), Subtype.RUN) from None
        defaults = self._call(["-s", "-g", "-"], folder).stdout
        # This expands includes and environment variables, and its first line holds the version.
        changed = self._call(["-x", "-"], folder, text).stdout
        settings = doxyfile.parse(defaults) | doxyfile.parse(changed)
        key = digest(defaults, changed, *self._input_digests(settings, folder))
        runs = (config.run_folder or self.runs_folder) / digest(config.name)[:8]
        try:
            if not (runs / key).is_dir():
                self._fill(runs / key, key, text, folder)
            log = (runs / key / _LOG).read_text("utf-8")
        except OSError as error:
            raise InputError(f"cannot keep Doxygen's output in {runs} ({error.strerror})", Subtype.RUN) from None
        return Run(runs / key / "xml", settings.get("OPTIMIZE_OUTPUT_FOR_C") == ["YES"], _warnings(log, folder))

    def _fill(self, target: Path, key: str, text: str, folder: Path) -> None:
        """The folder appears whole or not at all, so a killed run is simply run again."""
        target.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=target.parent) as scratch:
            output = Path(scratch, "output")
            output.mkdir()
            files = self.cache.get("run", key, dict[str, bytes])
            if files is None:
                self._run_into(output, text, folder)
                written = (path for path in output.rglob("*") if path.is_file())
                files = {path.relative_to(output).as_posix(): zlib.compress(path.read_bytes(), 1) for path in written}
                self.cache.put("run", key, files)
            else:
                for name, packed in files.items():
                    inside(output, name).parent.mkdir(parents=True, exist_ok=True)
                    inside(output, name).write_bytes(zlib.decompress(packed))
            for old in target.parent.glob("[0-9a-f]" * len(key)):
                if old != target:
                    shutil.rmtree(old, ignore_errors=True)
            with suppress(OSError):  # Another build was quicker.
                output.rename(target)

    def _run_into(self, output: Path, text: str, folder: Path) -> None:
        excluded = " ".join(doxyfile.quoted(str(path)) for path in sorted(self.own_folders) if path.is_dir())
        done = self._call(
            ["-"], folder, f"{text}OUTPUT_DIRECTORY = {doxyfile.quoted(str(output))}\nEXCLUDE += {excluded}\n"
        )
        if not (output / "xml" / "index.xml").is_file():
            raise InputError(f"Doxygen wrote no XML: {_last_lines(done.stderr)}", Subtype.RUN)
        # The log is replayed in other checkouts too.
        log = re.sub(
            r"^(.+?)(?=:\d+: )",
            lambda path: os.path.relpath(folder / path[1], folder),
            done.stderr,
            flags=re.M,
        )
        (output / _LOG).write_text(log, "utf-8")

    def _call(self, arguments: list[str], folder: Path, settings: str = "") -> subprocess.CompletedProcess[str]:
        pipe = subprocess.PIPE
        try:
            process = subprocess.Popen(
                [self.executable, *arguments],
                cwd=folder,
                stdin=pipe,
                stdout=pipe,
                stderr=pipe,
                encoding="utf-8",
                errors="replace",
            )
        except FileNotFoundError:
            raise InputError(f"{_MISSING} (it is {self.executable!r})", Subtype.RUN) from None
        except OSError as error:
            raise InputError(f"cannot run {self.executable} ({error.strerror})", Subtype.RUN) from None
        with process:
            try:
                output, errors = process.communicate(settings, self.time_limit)
            except subprocess.TimeoutExpired:
                process.kill()
                message = f"Doxygen took longer than doxygen_run_timeout ({self.time_limit:g} s) and was stopped"
                raise InputError(message, Subtype.RUN) from None
        if process.returncode:
            raise InputError(f"Doxygen failed with status {process.returncode}: {_last_lines(errors)}", Subtype.RUN)
        return subprocess.CompletedProcess(arguments, 0, output, errors)

    def _input_digests(self, settings: dict[str, list[str]], folder: Path) -> Iterator[str]:
        patterns = [*settings.get("FILE_PATTERNS", []), *settings.get("INCLUDE_FILE_PATTERNS", [])] or ["*"]
        skipped = {*self.own_folders, *((folder / name).resolve() for name in settings.get("EXCLUDE", []))}
        settings["INPUT"] = settings.get("INPUT") or ["."]
        for name in (*_FILTERED_INPUTS, *_OTHER_INPUTS):
            for entry in settings.get(name, []):
                # A tag file is followed by its URL, and a filter is a command that may name a script.
                words = re.split(r"[= ]", entry) if "FILTER" in name or name == "TAGFILES" else []
                roots = [folder / word for word in (entry, f"{entry}.bib", *words) if word]
                for root in (root for root in roots if root.is_file() or (root.is_dir() and not words)):
                    for path in _files(root, patterns if name in _FILTERED_INPUTS else ["*"], skipped):
                        with suppress(OSError):
                            yield digest(os.path.relpath(path, folder), path.read_bytes())


def _files(root: Path, patterns: list[str], skipped: set[Path]) -> Iterator[Path]:
    if root.is_file():
        yield root
    seen = set(skipped)
    for parent, folders, names in os.walk(root, followlinks=True):
        here = Path(parent).resolve()
        folders[:] = [] if here in seen else sorted(name for name in folders if not name.startswith("."))
        for name in () if here in seen else sorted(names):
            if any(fnmatch(name.lower(), pattern.lower()) for pattern in patterns) and (here / name).is_file():
                yield Path(parent, name)
        seen.add(here)


def _last_lines(log: str) -> str:
    return " ".join(log.strip().splitlines()[-3:]) or "it printed nothing"


def _warnings(log: str, folder: Path) -> list[tuple[str, str]]:
    warnings = []
    for entry in re.split(r"\n(?=.+?:\d+: |warning: |error: )", log.strip()):
        match = re.match(r"(?:(.+?):(\d+): )?(?:warning: |error: )?(.+)", entry, flags=re.DOTALL)
        if match:
            place = f"{os.path.normpath(folder / match[1])}:{match[2]}" if match[1] else ""
            warnings.append((place, " ".join(match[3].split())))
    return list(dict.fromkeys(warnings))  # It gives one for each place that shows the comment.
