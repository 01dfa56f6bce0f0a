"""The examples of a project: the C and C++ blocks in the comments and pages of its public symbols."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from textwrap import dedent
from typing import NamedTuple

from ..model.entities import Compound, Entity
from ..model.kinds import IMPLEMENTATION_SUFFIXES, LABEL_KINDS, UNSCOPED_KINDS, Kind
from ..model.prose import Tag, text_of, walk
from ..project.project import Project
from ..project.symbols import Symbol, Withheld
from .languages import language_of_label, looks_like_code
from .places import BlockPlace, BlockPlaces, LibraryFiles, TextFile, commands_naming, is_header_name
from .tokens import LexedCode
from .vocabulary import Vocabulary

_LANGUAGES = {"", "C", "C++", "Markdown"}
_RST_BLOCK = re.compile(
    r"^( *)\.\. (?:code-block|code|sourcecode):: *(\S*) *\n(?:\1 +:.*\n)*((?:\1 +.*\n| *\n)+)", re.MULTILINE
)


class Block(NamedTuple):
    symbol: Symbol
    entity: Entity
    text: str
    label: str  # A language, or the name of the file that the block quotes.
    is_plain: bool = False  # Doxygen gives an indented block of Markdown just as it gives verbatim text.

    @property
    def quotes_file(self) -> bool:
        return "." in self.label.lstrip(".")


@dataclass(frozen=True)
class Example:
    symbol: Symbol
    header: str  # The file of that symbol. Files are named as in Doxygen's output.
    code: LexedCode
    language: str  # Empty unless the author named it.
    file: str
    path: Path | None
    lines: tuple[int, ...]  # The line in that file of each line of the code, from 1.
    shown: range  # A snippet is compiled with the rest of its file, and answers only for these lines of the code.
    is_quoted: bool = False

    @property
    def first_line(self) -> int:
        return next((line for line in self.code.lines if line in self.shown), self.shown[0])


def blocks_of(project: Project) -> Iterator[Block]:
    """The code blocks of all that callers can use, even if Doxygen's site omits it, as without ``\\file``."""
    index = project.whole_index
    has_headers = any(is_header_name(file.name) for file in index.by_kind.get(Kind.FILE, ()))
    for symbol in index.symbols.values():
        is_public = symbol.withheld < Withheld.PRIVATE and symbol.access != "private"
        is_declared = symbol.kind not in UNSCOPED_KINDS and symbol.kind != Kind.NAMESPACE
        is_local = has_headers and is_declared and symbol.file.endswith(IMPLEMENTATION_SUFFIXES)
        if is_public and not is_local and symbol.kind not in LABEL_KINDS and symbol.language in _LANGUAGES:
            yield from _blocks(symbol, project.entity(symbol))


def _blocks(symbol: Symbol, entity: Entity) -> Iterator[Block]:
    sections = entity.sections if isinstance(entity, Compound) else ()
    for item in walk((*entity.brief, *entity.details, *(part for section in sections for part in section.description))):
        found = []
        if item.tag is Tag.LISTING:
            found = [Block(symbol, entity, text_of(item.children), item.get("file"))]
        elif item.tag is Tag.VERBATIM:
            found = [Block(symbol, entity, text_of(item.children), "", is_plain=True)]
        elif item.tag is Tag.RST:
            matches = _RST_BLOCK.finditer(text_of(item.children) + "\n")
            found = [Block(symbol, entity, dedent(match[3]).strip("\n"), match[2]) for match in matches]
        yield from (block for block in found if block.text.strip() and language_of_label(block.label) is not None)


def find_examples(blocks: list[Block], files: LibraryFiles, vocabulary: Vocabulary) -> list[Example]:
    """One example for each place in a file. Doxygen repeats comments for overrides, ``\\copydoc`` and its lists."""
    places = BlockPlaces(list(files.texts.values()))
    examples: dict[object, Example | None] = {}
    claims = []
    blocks = [part for block in blocks for part in _parts(block, places)]
    for number, block in enumerate(blocks):
        is_labelled = language_of_label(block.label) or block.quotes_file
        if not is_labelled and not looks_like_code(LexedCode(block.text), vocabulary):
            continue

        if block.quotes_file:
            if not _is_quotation_skipped(block, files):
                example = _quoted(block, files)
                examples.setdefault((example.file, example.lines, example.shown), example)
        elif found := places.find(block.text):
            claims += [(_distance(block, place), number, place) for place in found]
        elif not block.is_plain:
            examples.setdefault((block.entity.file, block.text), _unplaced(block, files, block.entity.line))
    placed = set()
    for _, number, place in sorted(claims, key=lambda claim: (*claim[:2], claim[2].file.name, claim[2].opening)):
        if number not in placed and (place.file, place.opening) not in examples:
            placed.add(number)
            block = blocks[number]
            is_skipped = place.file.is_marked_to_skip(place.opening) or (block.is_plain and place.is_verbatim)
            examples[place.file, place.opening] = None if is_skipped else _at(block, place)
    return sorted(filter(None, examples.values()), key=lambda found: (found.file, found.lines[found.first_line]))


def _parts(block: Block, places: BlockPlaces) -> list[Block]:
    found = places.find(block.text) if block.is_plain else []
    return [block._replace(text=text) for text in found[0].parts(block.text) if text.strip()] if found else [block]


def _distance(block: Block, place: BlockPlace) -> tuple[bool, bool, int]:
    """A comment is mostly just before what it describes."""
    before = block.entity.line - place.opening
    return place.file.name != block.entity.file, before < 0, abs(before)


def _example(block: Block, file: str, path: Path | None, lines: tuple[int, ...]) -> Example:
    code, language = LexedCode(block.text), language_of_label(block.label) or ""
    return Example(block.symbol, block.entity.file, code, language, file, path, lines, range(len(lines)))


def _at(block: Block, place: BlockPlace) -> Example:
    lines = tuple(line + 1 for line in place.lines)
    block = block._replace(text=place.without_leaders(block.text))
    return _example(block, place.file.name, place.file.path, lines)


def _unplaced(block: Block, files: LibraryFiles, line: int) -> Example:
    """For a block that we cannot find in its file: a filter or an alias made it, or the file is not here."""
    count, file = block.text.count("\n") + 1, files.texts.get(block.entity.file)
    return _example(block, block.entity.file, file.path if file else None, (max(line, 1),) * count)


def _quoted(block: Block, files: LibraryFiles) -> Example:
    for file in files.quoted(block.label):
        for place in BlockPlaces([file]).find(block.text):
            whole = _example(
                block._replace(text=file.text), block.label, file.path, tuple(range(1, len(file.lines) + 1))
            )
            return replace(whole, shown=range(place.lines[0], place.lines[-1] + 1), is_quoted=True)
    command = _command_of(block, files)
    return _unplaced(block, files, command[1] + 1 if command else block.entity.line)


def _is_quotation_skipped(block: Block, files: LibraryFiles) -> bool:
    command = _command_of(block, files)
    return command is not None and command[0].is_marked_to_skip(command[1])


def _command_of(block: Block, files: LibraryFiles) -> tuple[TextFile, int] | None:
    """Of the commands that name the block's file, the nearest one that could have given this text."""
    file = files.texts.get(block.entity.file)
    if file is None:
        return None
    lines = list(commands_naming(block.label, file))
    quoted = [found.text for found in files.quoted(block.label)]

    def gives_block(line: int) -> bool:
        named = re.search(r"snippet\S*\s+\S+\s+(.+?)\s*(\*/)?$", file.lines[line])
        parts = (part for text in quoted for part in text.split(f"[{named[1]}]")[1:2]) if named else quoted
        return any("".join(block.text.split()) in "".join(part.split()) for part in parts)

    lines = list(filter(gives_block, lines)) or lines
    return (
        (file, min(lines, key=lambda line: (line > block.entity.line, abs(block.entity.line - line))))
        if lines
        else None
    )
