"""The source files of generated pages. Each only names its project, so its text alone shows that it is ours."""

import re
from collections.abc import Collection
from contextlib import suppress
from pathlib import Path
from urllib.parse import quote

from ..model.problems import Problem, Subtype
from ..project.cache import write_atomically
from ..state.log import warn

DIRECTIVE = "doxygen-generated"
_NOTICE = "Written by sphinxcontrib-doxygen, which leaves this file alone once it is edited."
_STUB = re.compile(rf"(:orphan:\n\n)?\.\. {re.escape(_NOTICE)}\n\n\.\. {DIRECTIVE}:: \S+\n")
_IGNORE_HEADER = "# Written by sphinxcontrib-doxygen at each build.\n*\n"
_LONGEST_STUB = 2000


def stub_text(project_name: str, *, is_orphan: bool) -> str:
    field = ":orphan:\n\n" if is_orphan else ""
    return f"{field}.. {_NOTICE}\n\n.. {DIRECTIVE}:: {quote(project_name)}\n"


def sync_folder(folder: Path, wanted: dict[str, str], suffixes: Collection[str]) -> None:
    """`wanted` has the text of each file, by its path from the folder."""
    foreign = []
    present = {path.relative_to(folder).as_posix(): path for path in folder.rglob("*") if not path.is_dir()}
    ignore_file = present.pop(".gitignore", None)
    current = {name: _text(path) for name, path in present.items()}
    for name, text in current.items():
        if not _STUB.fullmatch(text):
            foreign.append(name)
        elif name not in wanted:
            present[name].unlink(missing_ok=True)
            with suppress(OSError):
                for parent in Path(name).parents[:-1]:
                    (folder / parent).rmdir()
    taken = {name.removesuffix(suffix): name for name in foreign for suffix in suffixes if name.endswith(suffix)}
    blocked = []
    for name, text in wanted.items():
        if theirs := taken.get(name.rpartition(".")[0]):
            blocked.append(theirs)
            if name in current and name not in foreign:
                present[name].unlink(missing_ok=True)
        elif current.get(name) != text:
            _write(folder / name, text)
    if blocked:
        listed = ", ".join(blocked[:3]) + (f" and {len(blocked) - 3} more" if len(blocked) > 3 else "")
        message = f"{folder}: we did not write {listed}, so it stands in for the generated page; delete it to get ours"
        warn(Problem(Subtype.SITE, message))
    ignore = _IGNORE_HEADER + "".join(f"!/{_glob_escaped(path)}\n" for path in _with_folders(foreign))
    ignored_before = _text(ignore_file, limit=None) if ignore_file else None
    if wanted and ignore != ignored_before and (ignored_before is None or ignored_before.startswith(_IGNORE_HEADER)):
        _write(folder / ".gitignore", ignore)


def _text(path: Path, limit: int | None = _LONGEST_STUB) -> str:
    if path.is_symlink():
        return ""
    with suppress(OSError), path.open(encoding="utf-8", errors="replace") as file:
        return file.read(limit)
    return ""


def _write(path: Path, text: str) -> None:
    # An empty file left by a killed build would pass for the user's own.
    write_atomically(path, text.encode())


def _with_folders(names: list[str]) -> list[str]:
    """Git cannot take a file back while its folder is ignored."""
    return sorted({part.as_posix() for name in names for part in (Path(name), *Path(name).parents[:-1])})


def _glob_escaped(path: str) -> str:
    return re.sub(r"([\\*?\[ ])", r"\\\1", path).replace("\n", "?")
