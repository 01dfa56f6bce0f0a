"""What changes in a run of Doxygen when it gets prepared sources."""

from pathlib import Path

from msgspec.structs import replace

from ..config.doxygen_options import quoted
from ..config.projects import ProjectConfig
from ..storage.cache import Cache
from ..storage.files import relative_path
from ..storage.runs import FilterCall, RunTrace
from . import doxyfile
from .compile_commands import BuildFlags
from .inputs import FURTHER_SUFFIXES, InputState, RunInputs, content_of
from .preparation.library import Library, prepare

_USUAL_SUFFIXES = "h hh hpp hxx h++ c cc cpp cxx c++ inl ipp ii ixx i++ cppm ccm cxxm c++m"


def is_prepared(config: ProjectConfig) -> bool:
    """Whether we expand macros for Doxygen: not with a Doxyfile of the user's, or if `options` turn macros off."""
    switches = ("MACRO_EXPANSION", "ENABLE_PREPROCESSING")
    return config.has_only_sources and all(_option(config, name) is not False for name in switches)


def _option(config: ProjectConfig, name: str) -> bool | None:
    return doxyfile.is_on({name: [config.options[name]]}, name) if name in config.options else None


class PreparedRun:
    def __init__(self, config: ProjectConfig, inputs: RunInputs, flags: BuildFlags, cache: Cache) -> None:
        self._inputs, self._flags = inputs, flags
        self._filtered: dict[FilterCall, bytes] = {}
        self._sources = sorted(inputs.sources())
        settings, is_c = inputs.settings, _option(config, "OPTIMIZE_OUTPUT_FOR_C")
        languages = dict.fromkeys([*_USUAL_SUFFIXES.split(), *FURTHER_SUFFIXES], "c++")
        for entry in settings.get("EXTENSION_MAPPING", []):
            suffix, _, language = entry.lower().partition("=")
            languages[suffix.strip(" .")] = language.strip()
        further = set(filter(inputs.is_further_header, self._sources))
        searched = inputs.paths("INCLUDE_PATH") if doxyfile.is_on(settings, "SEARCH_INCLUDES") else []
        library = Library(
            self._sources,
            [one for one in self._sources if one in further or languages.get(one.suffix[1:].lower()) in {"c", "c++"}],
            [*searched, *(root for root in inputs.roots if root.is_dir())],
            self._read,
            flags,
            settings.get("PREDEFINED", []),
            settings.get("EXPAND_AS_DEFINED", []),
            config.language or {True: "C", False: "C++", None: ""}[is_c],
        )
        self._further = sorted(further)
        self.prepared = prepare(library, cache)
        self._command = self.prepared.write_filter(cache.scratch_folder())

    def settings(self) -> str:
        """Settings to put after the user's. They replace the user's filters, which we have run already."""
        settings = self._inputs.settings
        text = f"INPUT_FILTER = {quoted(self._command)}\nFILTER_PATTERNS =\n"
        if doxyfile.is_on(settings, "FILTER_SOURCE_FILES"):
            theirs = [*settings.get("FILTER_PATTERNS", []), f"*={' '.join(settings.get('INPUT_FILTER', []))}"]
            text += f"FILTER_SOURCE_PATTERNS += {' '.join(map(quoted, theirs))}\n"
        if not doxyfile.is_on(settings, "MACRO_EXPANSION"):
            text += "INCLUDE_PATH =\n"  # Reading those headers would only cost time.
        if self._further:
            suffixes = sorted({path.suffix[1:] or "no_extension" for path in self._further})
            text += doxyfile.line("INPUT +=", self._further)
            text += f"EXTENSION_MAPPING += {' '.join(f'{suffix}=C++' for suffix in suffixes)}\n"
        return text + "OPTIMIZE_OUTPUT_FOR_C = YES\n" * self.prepared.is_c

    def completed(self, trace: RunTrace) -> RunTrace:
        """The trace, with the files that we read and the filters that we ran on Doxygen's behalf."""
        headers, folder = self.prepared.headers, self._inputs.folder
        tried = {*headers.paths_tried, *self._flags.first_headers}.difference(self._sources)
        return replace(
            trace,
            inputs=tuple(sorted({*trace.inputs, *(relative_path(path, folder) for path in tried)})),
            includes=tuple(sorted({*trace.includes, *headers.names_sought})),
            filter_calls=tuple(
                sorted({*self._filtered, *(made for made in trace.filter_calls if made.command != self._command)})
            ),
        )

    def got_the_same_from_filters(self, state: InputState) -> bool:
        return all(
            made in state.filtered and state.filtered[made].stdout == got for made, got in self._filtered.items()
        )

    def _read(self, path: Path) -> bytes:
        command = self._inputs.filter_of(path)
        if not command:
            return content_of(path) or b""
        made = FilterCall(command, relative_path(path, self._inputs.folder))
        if made not in self._filtered:
            self._filtered[made] = self._inputs.call_filter(made).stdout
        return self._filtered[made]
