"""Which names a generated page can have in one source folder."""

from pathlib import Path

from sphinx.environment import BuildEnvironment
from sphinx.errors import ConfigError
from sphinx.util.matching import compile_matchers


def stub_suffix(env: BuildEnvironment) -> str:
    for suffix, file_type in env.config.source_suffix.items():
        if file_type in {None, "restructuredtext"}:
            return str(suffix)
    raise ConfigError("a generated reference needs '.rst' in source_suffix")


class DocumentFilter:
    def __init__(self, env: BuildEnvironment) -> None:
        self._suffix = stub_suffix(env)
        self._included = compile_matchers(env.config.include_patterns)
        self._excluded = compile_matchers([*env.config.exclude_patterns, *env.config.templates_path])
        self._accepted_folders: dict[str, bool] = {"": True}
        folder = Path(env.srcdir)
        other_case = folder.parent / folder.name.swapcase()
        # As on macOS and Windows, where classLamp and classlamp would be one file.
        self.ignores_case = other_case.name != folder.name and other_case.exists() and other_case.samefile(folder)

    def accepts(self, docname: str) -> bool:
        """Whether ``exclude_patterns`` and ``include_patterns`` let Sphinx find it."""
        path = docname + self._suffix
        return any(matches(path) for matches in self._included) and self._is_reached(path)

    def _is_reached(self, path: str) -> bool:
        folder = path.rpartition("/")[0]
        if folder not in self._accepted_folders:
            self._accepted_folders[folder] = self._is_reached(folder)
        return self._accepted_folders[folder] and not any(matches(path) for matches in self._excluded)
