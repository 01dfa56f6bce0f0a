"""All that the examples of one project share: its files, its names, and its compiled headers."""

import os
import threading
from collections.abc import Iterable, Iterator
from pathlib import Path

from ..model.kinds import Kind
from ..model.problems import InputError, Subtype
from ..project.project import Project
from ..project.symbols import Withheld
from ..runner.compile_commands import Compilation, read_compilations
from .compiler import Compiler, CompilerStopped
from .diagnostics import Diagnostic
from .finding import Block, Example, find_examples
from .headers import HeaderGraph, SharedHeaders, split_prelude
from .languages import CPP, C, needs_cpp
from .layout import Layout
from .places import LibraryFiles
from .stand_ins import STANDARD_NAMES, StandIns
from .tokens import LexedCode, included_by
from .vocabulary import Vocabulary


class NotJudged(Exception):
    """The fault is not the example's, and is reported once for all that it stops."""

    is_of_header = False

    @classmethod
    def of_header(cls, error: Diagnostic) -> "NotJudged":
        found = cls(f"{error.file}:{error.line}: {error.message}")
        found.is_of_header = True
        return found


class CheckedLibrary:
    def __init__(self, project: Project, blocks: list[Block], folder: Path) -> None:
        """`folder` is for the compiler's own files."""
        assert project.source is not None
        self._project, self._folder, config = project, folder, project.config
        compounds = [compound for _, compound in project.source.compounds()]
        compilations = read_compilations(config.compile_commands) if config.compile_commands else []
        listed = {c.name: project.whole_index.symbols[c.id] for c in compounds if c.kind == Kind.FILE}
        # Doxygen's own names may hold the folders of the machine that it ran on.
        self.short_names = {name: symbol.name for name, symbol in listed.items()}
        self._files = files = LibraryFiles(project.source, self.short_names, compilations)
        self.vocabulary = Vocabulary(compounds, {name: file.text for name, file in files.headers.items()})
        self.examples = find_examples(blocks, files, self.vocabulary)
        self._refuse_without_headers()
        self.stand_ins = StandIns(self.vocabulary, self.examples)
        codes = [example.code for example in self.examples]
        self.declared_in_examples = {
            code[declared.name].text
            for code in codes
            for declared in code.declarations
            if _is_defined(code, declared.name)
        }
        self._directives, rest = split_prelude(config.example_prelude)
        self.prelude = Layout(LexedCode(rest))
        used = self.stand_ins.mentioned.union(self.prelude.code.names)
        self._uses_std = "std" in self.vocabulary.spelled or not used.isdisjoint({"std", *STANDARD_NAMES})
        texts = {file.path: file.text for file in files.headers.values()}
        self._compilations = _near(compilations, texts)
        asked_for = (
            name for text in (config.example_prelude, *(code.text for code in codes)) for name in included_by(text)
        )
        self.graph = HeaderGraph(texts, files.include_folders, asked_for)
        left_out = {name for name, symbol in listed.items() if symbol.withheld == Withheld.EXCLUDED}
        self._offered = {name: file.path for name, file in files.headers.items() if name not in left_out}
        self._compilers: dict[str, Compiler] = {}
        self._shared: dict[tuple[str, tuple[Path, ...]], SharedHeaders | InputError] = {}
        self._lock = threading.Lock()

    def headers_for(self, example: Example) -> Iterator[SharedHeaders]:
        """For each language that the example may be in, with its own header among them."""
        file = example.file if example.file in self._files.headers else example.header
        languages, reasons = self._languages(example, file), list[Exception]()
        for language in languages:
            try:
                yield self.headers_with(self._headers(language), [file])
            except (NotJudged, InputError) as reason:
                if isinstance(reason, InputError) and language == languages[0]:
                    raise
                reasons.append(reason)
        if len(reasons) == len(languages):
            raise reasons[0]

    def headers_with(self, headers: SharedHeaders, files: Iterable[str]) -> SharedHeaders:
        """`headers` if they have read all these files, and otherwise a set of headers that starts with them."""
        paths = (self._files.headers[name].path for name in files if name in self._files.headers)
        wanted = sorted({path for path in paths if path not in headers.read})
        if wanted and headers.broken.keys().isdisjoint(wanted):
            headers = self._headers(headers.compiler.language, tuple(wanted))
        for path in wanted:
            if path in headers.broken:
                raise NotJudged.of_header(headers.broken[path])
        return headers

    def _languages(self, example: Example, file: str) -> tuple[str, ...]:
        """The languages to try. Doxygen does not surely tell C from C++, so what looks like C is tried as both."""
        vocabulary, code = self.vocabulary, example.code
        if example.language == CPP or any(token.text == "::" for token in code.tokens):
            return (CPP,)
        if self._project.config.language == C and file not in vocabulary.cpp_headers:
            return (C,)
        if example.symbol.language == C:
            return (C, CPP)
        is_built_as_cpp = bool(self._compilations) and not any(entry.is_c for entry in self._compilations)
        is_said_to_be_cpp = not example.language and (is_built_as_cpp or self._project.config.language == CPP)
        if is_said_to_be_cpp or needs_cpp(code, vocabulary):
            return (CPP,)
        c_headers = self._c_headers()
        is_c = file in c_headers if file in self._offered else 2 * len(c_headers) > len(self._offered)
        return (C, CPP) if is_c else (CPP,)

    def _c_headers(self) -> dict[str, Path]:
        """The headers for C. One that declares functions for C counts even if it has a part for C++."""
        cpp_headers = self.vocabulary.cpp_headers - self.vocabulary.c_headers
        return {name: path for name, path in self._offered.items() if name.endswith(".h") and name not in cpp_headers}

    def _headers(self, language: str, first: tuple[Path, ...] = ()) -> SharedHeaders:
        with self._lock:
            if (language, first) not in self._shared:
                try:
                    self._shared[language, first] = self._compile_headers(language, first)
                except CompilerStopped as error:
                    self._shared[language, first] = InputError(f"on the headers, {error}", Subtype.EXAMPLE)
        headers = self._shared[language, first]
        if isinstance(headers, InputError):
            raise headers
        if headers.fault:
            raise NotJudged.of_header(headers.fault)
        return headers

    def _compile_headers(self, language: str, first: tuple[Path, ...]) -> SharedHeaders:
        if language not in self._compilers:
            flags, cache = list(self.graph.folder_flags), self._project.tools.cache
            self._compilers[language] = Compiler(language, self._compilations, flags, cache, self._folder)
            for path in self.graph.paths:  # Before any is compiled, so that an edit meanwhile is seen next time.
                self._compilers[language].digest(os.fspath(path))
        paths = {*(self._c_headers() if language == C else self._offered).values(), *first}
        return SharedHeaders(
            self._compilers[language], self.graph, paths, list(first), self._directives, uses_std=self._uses_std
        )

    def _refuse_without_headers(self) -> None:
        files, wanted = self._files, {example.header for example in self.examples}
        lost = [self.short_names[name] for name in files.lost_headers if name in wanted or not files.headers]
        if self.examples and (lost or not files.headers):
            what = f"{lost[0]}{f' and {len(lost) - 1} more' * (len(lost) > 1)}" if lost else "the library"
            raise InputError(
                f"cannot find the headers ({what}); run Doxygen through 'sources' or 'doxyfile', "
                "or name their folders in 'compile_commands'",
                Subtype.EXAMPLE,
            )


def _is_defined(code: LexedCode, name: int) -> bool:
    """Whether the example defines a name. A prototype may only repeat one of the library's."""
    return not code.is_called(name) or code[code.partners.get(name + 1, name) + 1].text == "{"


def _near(compilations: list[Compilation], headers: Iterable[Path]) -> list[Compilation]:
    """The entries that use the library's folders. A build also compiles other libraries, with other flags."""
    folders = {folder for path in headers for folder in path.parents}
    near = [
        entry
        for entry in compilations
        if any(f.resolve() in folders for f in (*entry.include_folders, entry.file.parent))
    ]
    return near or compilations
