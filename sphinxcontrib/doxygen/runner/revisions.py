"""The files of a git revision, checked out away from the repository, which stays as it is."""

import os
import subprocess
from pathlib import Path

from ..model.problems import InputError, Subtype
from ..storage.files import relative_path
from . import doxyfile
from .processes import call

# The settings whose files belong to the library, and so are those of the revision.
_LIBRARY_PATHS = (
    *("INPUT", "EXCLUDE", "INCLUDE_PATH", "STRIP_FROM_PATH", "STRIP_FROM_INC_PATH"),
    *("EXAMPLE_PATH", "IMAGE_PATH", "DOTFILE_DIRS", "USE_MDFILE_AS_MAINPAGE"),
)


class Revision:
    def __init__(self, name: str, inside: Path, scratch: Path, time_limit: float) -> None:
        """`inside` is any folder of the repository."""
        self._name, self._time_limit = name, time_limit
        self._repository = inside
        self._repository = Path(self._git("rev-parse", "--show-toplevel")).resolve()
        self._root = scratch.resolve() / self._repository.name
        try:
            tree = self._git("rev-parse", "--verify", "--end-of-options", f"{name}^{{tree}}")
        except InputError:
            is_shallow = self._git("rev-parse", "--is-shallow-repository") == "true"
            advice = "this is a shallow clone, so" if is_shallow else "check the name; in a shallow clone,"
            message = f"git knows no revision {name!r}; {advice} fetch the history and the tags (fetch-depth: 0)"
            raise InputError(message, Subtype.PROJECT) from None
        index = {"GIT_INDEX_FILE": str(scratch / "revision.index")}
        self._git("read-tree", "--no-sparse-checkout", tree, variables=index)
        self._git("checkout-index", "--all", f"--prefix={self._root.as_posix()}/", variables=index)

    def path(self, present: Path) -> Path:
        """A path in the revision. A file that git does not track, such as a generated header, stays the present one."""
        real = present.resolve()
        if not real.is_relative_to(self._repository):
            return present
        there = self._root / real.relative_to(self._repository)
        is_checked_out = there.is_file() or any(there.glob("*"))
        tracked = "" if is_checked_out else self._git("--literal-pathspecs", "ls-files", "--stage", "--", str(real))
        return there if is_checked_out or tracked.startswith("100") else present

    def settings_there(self, folder: Path, printed: bytes) -> tuple[Path, str]:
        """Where to run Doxygen and with which text, for the settings that ``doxygen -x`` printed in `folder`."""
        if not folder.is_relative_to(self._repository):
            raise InputError(f"{folder} is outside the git repository {self._repository}", Subtype.PROJECT)
        there = self._root / folder.relative_to(self._repository)
        there.mkdir(parents=True, exist_ok=True)
        text, settings = printed.decode(errors="surrogateescape"), doxyfile.parse(printed)
        for name in filter(settings.__contains__, _LIBRARY_PATHS):
            # Relative paths keep the text, and so the key in the cache, the same wherever the files are.
            paths = [self.path(Path(os.path.normpath(folder / value))) for value in settings[name]]
            if name == "INPUT" and paths and not any(path.is_relative_to(self._root) for path in paths):
                # The revision would be compared with the present files, and so always pass.
                message = f"git does not track {paths[0]} at {self._name!r}; it may be generated, or in a submodule"
                raise InputError(message, Subtype.PROJECT)
            spelled = (Path(relative_path(path, there)) if path.is_relative_to(self._root) else path for path in paths)
            text += doxyfile.line(f"{name} =", spelled)
        return there, text + "XML_PROGRAMLISTING = YES\n"  # Only a listing has aliases of namespaces, and #undef.

    def _git(self, *arguments: str, variables: dict[str, str] | None = None) -> str:
        try:
            done = call(["git", *arguments], self._repository, self._time_limit, variables=variables)
        except (OSError, subprocess.TimeoutExpired) as error:
            raise InputError(f"cannot run git ({error})", Subtype.PROJECT) from None
        if done.returncode:
            raise InputError(f"git failed in {self._repository}: {os.fsdecode(done.stderr).strip()}", Subtype.PROJECT)
        return os.fsdecode(done.stdout).strip()
