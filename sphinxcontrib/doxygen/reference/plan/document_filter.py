"""Which names a generated page can have in one source folder."""

import os
from pathlib import Path

from sphinx.config import Config
from sphinx.environment import BuildEnvironment
from sphinx.errors import ConfigError
from sphinx.util.matching import compile_matchers

OWN_SUFFIX = ".stub.rst"


def allow_stubs(config: Config) -> None:
    """A site without reStructuredText gets a suffix for stubs alone, so that its own ``.rst`` files stay unread."""
    projects = config.doxygen_projects.values() if isinstance(config.doxygen_projects, dict) else ()
    if not _rst_suffixes(config) and any(isinstance(keys, dict) and "api" in keys for keys in projects):
        config.source_suffix = {**config.source_suffix, OWN_SUFFIX: "restructuredtext"}


def stub_suffix(env: BuildEnvironment) -> str:
    for suffix in _rst_suffixes(env.config):
        return suffix
    raise ConfigError("a generated reference that conf.py does not itself declare needs '.rst' in source_suffix")


def _rst_suffixes(config: Config) -> list[str]:
    return [suffix for suffix, file_type in config.source_suffix.items() if file_type in {None, "restructuredtext"}]


def ignores_case(folder: os.PathLike[str]) -> bool:
    """As on macOS and Windows, where classLamp and classlamp would be one file."""
    path = Path(folder)
    named = next((one for one in (path, *path.parents) if one.name != one.name.swapcase()), None)
    other_case = named and named.with_name(named.name.swapcase())
    return named is not None and other_case is not None and other_case.exists() and other_case.samefile(named)


class DocumentFilter:
    def __init__(self, env: BuildEnvironment) -> None:
        self._suffix = stub_suffix(env)
        self._included = compile_matchers(env.config.include_patterns)
        self._excluded = compile_matchers([*env.config.exclude_patterns, *env.config.templates_path])
        self._accepted_folders: dict[str, bool] = {"": True}
        self.ignores_case = ignores_case(env.srcdir)

    def accepts(self, docname: str) -> bool:
        """Whether ``exclude_patterns`` and ``include_patterns`` let Sphinx find it."""
        path = docname + self._suffix
        return any(matches(path) for matches in self._included) and self._is_reached(path)

    def _is_reached(self, path: str) -> bool:
        folder = path.rpartition("/")[0]
        if folder not in self._accepted_folders:
            self._accepted_folders[folder] = self._is_reached(folder)
        return self._accepted_folders[folder] and not any(matches(path) for matches in self._excluded)
