"""Bringing the stubs in the source folder up to date. Any other file there is left as it is."""

import os
import re
from contextlib import ExitStack, suppress
from pathlib import Path

from sphinx.environment import BuildEnvironment

from ...log import logger, warn
from ...model.problems import Problem, Subtype
from ...storage.cache import write_atomically
from ...storage.locks import joining_builds
from ..plan.document_filter import stub_suffix
from ..plan.plan import Plan
from .exhale_leftovers import is_exhales
from .stubs import ignore_in_git, include_text, is_stub, opening_text, stub_text

_DOXYGEN_SUBFOLDERS = re.compile(r"/d[0-9a-f]/d[0-9a-f]{2}$")
_EXAMPLES = 3


class SourceFolder:
    """One build's view of it."""

    def __init__(self, env: BuildEnvironment, plans: list[Plan]) -> None:
        self.hidden: set[str] = set()  # The documents that Sphinx finds but must not read.
        self.read_as: dict[Path, str] = {}  # Files of Exhale's that lie where a stub would, with that stub's text.
        self.has_changed = False  # Since Sphinx listed its documents.
        self._env = env
        self._root = Path(env.srcdir)
        self._plans = plans
        self._stubs: dict[Path, str] = {}  # Those on disk, with their text.
        self._others: set[Path] = set()

    def update(self, until: ExitStack) -> None:
        """A stub that this build has no use for is only hidden while another build, which may need it, is running."""
        with joining_builds(self._root, until) as is_alone:
            self._find_stubs()
            folders = self._stub_folders()
            wanted = {path for plan in self._plans for path in self._write(plan)}
            self.has_changed |= self._was_changed_by_another_build()
            for path in self._stubs.keys() - wanted:
                docname = self._env.path2doc(path)
                if docname and not self._is_planned(docname):
                    self.hidden.add(docname)
                # With no lock to ask, a page that this build folder had last time is taken to be its own.
                if is_alone or (is_alone is None and docname in self._env.all_docs):
                    self._delete(path)
            by_folder: dict[Path, list[Path]] = {folder: [] for folder in folders}
            for path in self._stubs:
                by_folder.setdefault(_folder_of(path.parent), []).append(path)
            for folder, stubs in by_folder.items():
                with suppress(OSError):
                    ignore_in_git(folder, stubs)
                self._remove_if_empty(folder)

    def _was_changed_by_another_build(self) -> bool:
        """Sphinx lists its documents before the projects are opened, which can take minutes."""
        found = self._env.found_docs
        is_complete = all(docname in found for plan in self._plans for docname in plan.pages)
        return not (is_complete and all(map(os.path.lexists, self._others)))

    def _find_stubs(self) -> None:
        """Those of an ``api`` key that has been renamed or removed may be anywhere."""
        env = self._env
        paths = {Path(env.doc2path(docname)) for docname in env.found_docs if not self._is_planned(docname)}
        suffixes = (*env.config.source_suffix, ".include")
        for folder in {self._root / plan.api.folder for plan in self._plans}:
            paths.update(path for path in folder.rglob("*") if path.name.endswith(suffixes))
        self._stubs = {path: text for path in paths if is_stub(text := opening_text(path))}
        for folder in self._stub_folders():
            self._stubs |= {path: text for path in folder.glob("*.include") if is_stub(text := opening_text(path))}
        self._others = paths - self._stubs.keys()

    def _write(self, plan: Plan) -> list[Path]:
        """Returns the stubs that the plan needs."""
        folder, suffix = self._root / plan.api.folder, stub_suffix(self._env)
        leftovers = self._exhales_files(plan, folder)
        blocked = []
        texts = {folder / file.name: include_text(plan.project_name, file) for file in plan.api.include_files}
        # The user's pages may include these under the names that older versions of Exhale gave them.
        self.read_as |= {
            path.with_suffix(""): text for path, text in texts.items() if path.with_suffix("") in leftovers
        }
        for docname in plan.pages:
            path = self._root / (docname + suffix)
            if path in leftovers or not (theirs := self._other_file(docname)):
                texts[path] = stub_text(plan.project_name)
            elif not (plan.api.has_own_root and docname == plan.root.docname):
                blocked.append(theirs.relative_to(folder).as_posix())
        self.read_as |= {path: texts.pop(path) for path in leftovers & texts.keys()}
        self.hidden.update(name for name in map(self._env.path2doc, leftovers) if name and name not in plan.pages)
        if blocked:
            message = (
                f"we did not write {_some(blocked)}, so it stands in for the generated page; delete it to get ours"
            )
            warn(Problem(Subtype.SITE, f"{folder}: {message}"))
        try:
            for path, text in texts.items():
                if self._stubs.get(path) != text and path not in self._others:
                    # An empty file left by a killed build would pass for the user's own.
                    write_atomically(path, text.encode())
                    self._stubs[path], self.has_changed = text, True
        except OSError as error:
            warn(Problem(Subtype.SITE, f"cannot write the generated reference to {folder} ({error.strerror})"))
        return list(texts)

    def _exhales_files(self, plan: Plan, folder: Path) -> set[Path]:
        inside = (path for path in self._others if plan.api.replaces_exhale and path.parent == folder)
        found = {path for path in inside if path.is_file() and is_exhales(path, opening_text(path), plan.api)}
        if found:
            logger.info("ignoring %d files that Exhale left in %s; they can be deleted", len(found), folder)
        return found

    def _stub_folders(self) -> set[Path]:
        return {_folder_of(parent) for parent in {path.parent for path in self._stubs}}

    def _is_planned(self, docname: str) -> bool:
        return any(docname in plan.pages for plan in self._plans)

    def _other_file(self, docname: str) -> Path | None:
        paths = (self._root / (docname + suffix) for suffix in self._env.config.source_suffix)
        return next((path for path in paths if path in self._others), None)

    def _delete(self, stub: Path) -> None:
        with suppress(OSError):
            stub.unlink(missing_ok=True)
            del self._stubs[stub]
            self.has_changed = True
            self._remove_if_empty(stub.parent)

    def _remove_if_empty(self, folder: Path) -> None:
        with suppress(OSError):
            while folder != self._root:
                folder.rmdir()
                folder = folder.parent


def _folder_of(parent: Path) -> Path:
    """The ``api`` folder, given the one that holds a stub."""
    return parent.parent.parent if _DOXYGEN_SUBFOLDERS.search(parent.as_posix()) else parent


def _some(names: list[str]) -> str:
    rest = f" and {len(names) - _EXAMPLES} more" if len(names) > _EXAMPLES else ""
    return ", ".join(names[:_EXAMPLES]) + rest
