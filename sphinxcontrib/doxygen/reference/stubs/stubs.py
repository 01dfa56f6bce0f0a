"""The source files of generated pages. Each only names its project, so its text alone shows that it is ours."""

import os
import re
from collections.abc import Collection, Iterable
from contextlib import suppress
from pathlib import Path
from urllib.parse import quote

from ...config.projects import IncludeFile
from ...storage.cache import write_atomically
from ...storage.files import write_if_changed

DIRECTIVE = "doxygen-generated"
_NOTICE = "Written by sphinxcontrib-doxygen, which leaves this file alone once it is edited."
_STUB = re.compile(rf"(:orphan:\n\n|\n.+\n-+\n\n)?\.\. {re.escape(_NOTICE)}\n\n\.\. {DIRECTIVE}:: \S+( \w+)?\n")
_LONGEST_STUB = 4000
_STUB_DATE = 946_684_800  # The year 2000.
_HEADER = "# Written by sphinxcontrib-doxygen at each build.\n"


def stub_text(project_name: str) -> str:
    return f".. {_NOTICE}\n\n.. {DIRECTIVE}:: {quote(project_name)}\n"


def include_text(project_name: str, file: IncludeFile) -> str:
    """The heading keeps its lines, since some pages skip it with ``:start-line:``."""
    heading = f"\n{file.title}\n{'-' * len(file.title.encode())}\n\n" if file.title else ""
    return f"{heading}{stub_text(project_name).rstrip()} {file.part}\n"


def is_stub(text: str) -> bool:
    return _STUB.fullmatch(text) is not None


def opening_text(path: Path) -> str:
    """Enough of a file to tell who wrote it. Git on Windows may have changed its line ends."""
    if not path.is_symlink():
        with suppress(OSError), path.open(encoding="utf-8-sig", errors="replace") as file:
            return file.read(_LONGEST_STUB)
    return ""


def write_stub(path: Path, text: str) -> None:
    """The stub gets an old date, since Sphinx would read and write the page of a newer file again."""
    write_atomically(path, text.encode())  # An empty file left by a killed build would pass for the user's own.
    os.utime(path, (_STUB_DATE, _STUB_DATE))


def respell(found: Iterable[Path], wanted: Iterable[Path]) -> list[Path]:
    """Where case is ignored, a file that is written under a new spelling keeps its old one, and so do its folders.

    This gives each the spelling that is wanted. Returns the files that were found and are not wanted.
    """
    spellings = set(map(str, wanted))
    by_lower_case = {name.casefold(): name for name in spellings}
    unwanted = []
    for path in [path for path in found if str(path) not in spellings]:
        twin = Path(by_lower_case.get(str(path).casefold(), path))
        if str(twin) == str(path) or not (twin.exists() and path.exists() and twin.samefile(path)):
            unwanted.append(path)
            continue
        for old, new in zip((path, *path.parents), (twin, *twin.parents), strict=True):
            if old.name != new.name:
                with suppress(OSError):
                    old.rename(old.with_name(new.name))
    return unwanted


def is_our_ignore_file(folder: Path) -> bool:
    return opening_text(folder / ".gitignore").startswith(_HEADER)


def ignore_in_git(folder: Path, stubs: Collection[Path], earlier: Collection[Path]) -> None:
    """Each stub is listed by name, so that git sees a file which the user adds. The user's own lines stay."""
    path = folder / ".gitignore"
    if path.exists() and not is_our_ignore_file(folder):
        return
    ours = ["/.gitignore", *sorted(_line(stub, folder) for stub in stubs)]
    lines = path.read_text("utf-8-sig", "surrogateescape").splitlines()[1:] if path.exists() else []
    written = {*ours, "*", *(_line(stub, folder) for stub in earlier)}
    # Version 1 of the folder had the one line "*".
    users = [line for line in lines if line not in written]
    if stubs or users:
        write_if_changed(path, "\n".join([_HEADER.strip(), *ours, *users, ""]).encode(errors="surrogateescape"))
    else:
        path.unlink(missing_ok=True)


def _line(stub: Path, folder: Path) -> str:
    return "/" + re.sub(r"([\\*?\[ ])", r"\\\1", stub.relative_to(folder).as_posix()).replace("\n", "?")
