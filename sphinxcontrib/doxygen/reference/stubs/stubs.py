"""The source files of generated pages. Each only names its project, so its text alone shows that it is ours."""

import re
from collections.abc import Collection
from contextlib import suppress
from pathlib import Path
from urllib.parse import quote

from ...config.projects import IncludeFile
from ...storage.cache import write_atomically

DIRECTIVE = "doxygen-generated"
_NOTICE = "Written by sphinxcontrib-doxygen, which leaves this file alone once it is edited."
_STUB = re.compile(rf"(:orphan:\n\n|\n.+\n-+\n\n)?\.\. {re.escape(_NOTICE)}\n\n\.\. {DIRECTIVE}:: \S+( \w+)?\n")
_LONGEST_STUB = 4000
_HEADER = "# Written by sphinxcontrib-doxygen at each build.\n"


def stub_text(project_name: str) -> str:
    return f".. {_NOTICE}\n\n.. {DIRECTIVE}:: {quote(project_name)}\n"


def include_text(project_name: str, file: IncludeFile) -> str:
    """The heading is on the lines where Exhale has it, since some pages skip it with ``:start-line:``."""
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


def ignore_in_git(folder: Path, stubs: Collection[Path]) -> None:
    """Each is listed by name, so a file that the user adds later is seen. The user's own ignore file is left alone."""
    path = folder / ".gitignore"
    if path.exists() and not opening_text(path).startswith(_HEADER):
        return
    names = sorted(stub.relative_to(folder).as_posix() for stub in stubs)
    text = (_HEADER + "".join(f"/{_escaped(name)}\n" for name in (path.name, *names))).encode()
    if not stubs:
        path.unlink(missing_ok=True)
    elif not path.exists() or path.read_bytes() != text:
        write_atomically(path, text)


def _escaped(name: str) -> str:
    return re.sub(r"([\\*?\[ ])", r"\\\1", name).replace("\n", "?")
