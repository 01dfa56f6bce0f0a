"""Bringing the stubs in the source folder up to date. Any other file there is left as it is."""

import os
from contextlib import ExitStack, suppress
from pathlib import Path

from sphinx.environment import BuildEnvironment

from ...log import logger, warn
from ...model.problems import Problem, Subtype
from ...storage.locks import joining_builds
from ..plan.document_filter import OWN_SUFFIX, stub_suffix
from ..plan.plan import Plan
from .stubs import (
    DIRECTIVE,
    ignore_in_git,
    include_text,
    is_our_ignore_file,
    is_stub,
    opening_text,
    respell,
    stub_text,
    write_stub,
)

_EXAMPLES = 3


class SourceFolder:
    """The stubs in the source folder, as one build sees them."""

    def __init__(self, env: BuildEnvironment, plans: list[Plan]) -> None:
        self.hidden: set[str] = set()  # The documents that Sphinx finds but must not read.
        self.read_as: dict[
            Path, str
        ] = {}  # The former tool's files that lie where a stub would, with that stub's text.
        self.written: set[str] = set()
        self.has_changed = False  # Whether files came or went since Sphinx listed its documents.
        self._env = env
        self._root = Path(env.srcdir)
        self._plans = plans
        self._stubs: dict[Path, str] = {}  # The stubs on disk, with their text.
        self._others: set[Path] = set()
        self._last_folders = {self._root / data[DIRECTIVE] for data in env.metadata.values() if data.get(DIRECTIVE)}
        self._folders = {self._root / plan.api.folder for plan in plans} | self._earlier_folders()
        self.names = {folder.relative_to(self._root).as_posix() for folder in self._folders}

    def update(self, until: ExitStack) -> None:
        """Write and delete stubs. While another build is running, an unwanted stub is hidden and not deleted."""
        if not self._folders:
            return
        with joining_builds(self._root, until) as is_alone:
            self._find_stubs()
            # An edited stub must leave the ignore file too.
            planned = [self._root / (name + stub_suffix(self._env)) for plan in self._plans for name in plan.pages]
            earlier = [*self._stubs, *planned]
            if len(respell(self._stubs, planned)) < len(set(map(str, self._stubs)).difference(map(str, planned))):
                self._find_stubs()
                self.has_changed = True
            wanted = {path for plan in self._plans for path in self._write(plan)}
            self.has_changed |= self._was_changed_by_another_build()
            for path in self._stubs.keys() - wanted:
                docname = self._env.path2doc(path)
                if docname and not self._is_planned(docname):
                    self.hidden.add(docname)
                # Where locks do not work, delete only a stub that this build folder used last time.
                if is_alone or (is_alone is None and self._was_used(path, docname)):
                    self._delete(path)
            for folder in self._folders:
                now, before = (
                    [path for path in paths if self._folder_of(path) == folder] for paths in (self._stubs, earlier)
                )
                with suppress(OSError):
                    ignore_in_git(folder, now, before)
                self._remove_if_empty(folder)

    def _was_used(self, stub: Path, docname: str | None) -> bool:
        """A file for including is no document, so the pages of its folder tell."""
        return docname in self._env.all_docs if docname else self._folder_of(stub) in self._last_folders

    def _was_changed_by_another_build(self) -> bool:
        """Sphinx lists its documents before the projects are opened, which can take minutes."""
        found = self._env.found_docs
        is_complete = all(docname in found for plan in self._plans for docname in plan.pages)
        return not (is_complete and all(map(os.path.lexists, self._others)))

    def _earlier_folders(self) -> set[Path]:
        """The folders of ``api`` keys that were renamed or removed. A copy of a stub anywhere else is the user's."""
        env = self._env
        parents = {
            parent
            for name in {name.rpartition("/")[0] for name in env.found_docs}
            for parent in Path(name, "-").parents
        }
        return {
            self._root / parent for parent in parents if parent.name and is_our_ignore_file(self._root / parent)
        } | self._last_folders

    def _find_stubs(self) -> None:
        suffixes = (*self._env.config.source_suffix, OWN_SUFFIX, ".include")
        paths = {path for folder in self._folders for path in folder.rglob("*") if path.name.endswith(suffixes)}
        self._stubs = {path: text for path in paths if is_stub(text := opening_text(path))}
        self._others = paths - self._stubs.keys()

    def _folder_of(self, stub: Path) -> Path:
        """The innermost ``api`` folder of a stub. The folder of a new key may be inside that of an old one."""
        return stub.parent if stub.parent in self._folders else self._folder_of(stub.parent)

    def _write(self, plan: Plan) -> list[Path]:
        """Returns the stubs that the plan needs."""
        folder, suffix = self._root / plan.api.folder, stub_suffix(self._env)
        leftovers = self._former_files(plan, folder)
        blocked = []
        texts = {folder / file.name: include_text(plan.project_name, file) for file in plan.api.include_files}
        # The user's pages may include these files without their last suffix, as the former tool once named them.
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
                    write_stub(path, text)
                    self.written.update(filter(None, [self._env.path2doc(path)]))
                    self._stubs[path], self.has_changed = text, True
        except OSError as error:
            warn(Problem(Subtype.SITE, f"cannot write the generated reference to {folder} ({error.strerror})"))
        return list(texts)

    def _former_files(self, plan: Plan, folder: Path) -> set[Path]:
        inside = (path for path in self._others if path.parent == folder and path.is_file())
        found = {
            path for path in inside if plan.api.former and plan.api.former.wrote(path, opening_text(path), plan.api)
        }
        if found:
            logger.info("ignoring %d files that the tool before us left in %s; they can be deleted", len(found), folder)
        return found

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


def _some(names: list[str]) -> str:
    rest = f" and {len(names) - _EXAMPLES} more" if len(names) > _EXAMPLES else ""
    return ", ".join(names[:_EXAMPLES]) + rest
