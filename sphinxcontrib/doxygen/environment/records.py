"""What the environment keeps of each page: hashes, links and anchors, but nothing of the model."""

import zlib
from typing import NamedTuple, TypeVar

import msgspec

from ..diagrams.layout import Job
from ..model.links import Link
from ..project.dependencies import Call, FilesRead
from ..render.context import CommentDefinition, DeclaredName, PageState

T = TypeVar("T")


class Anchor(msgspec.Struct, array_like=True, gc=False):
    """A place at which a page shows a symbol."""

    project: str
    id: str
    anchor: str
    priority: int
    in_index: bool = True


class PageRecord(msgspec.Struct, array_like=True):
    anchors: list[Anchor]
    declared: list[DeclaredName]
    definitions: list[CommentDefinition]
    unanchored: list[tuple[str, str]]
    has_diagrams: bool
    has_our_markup: bool


class PackedRecord(NamedTuple):
    """Bytes, since Sphinx pickles the whole environment for every chunk of a parallel build.

    Each part is packed by itself, as only the `PageRecord`s are needed all at once.
    """

    record: bytes
    links: bytes
    jobs: bytes
    project_calls: bytes
    files: bytes
    disk_calls: dict[Call, str]

    @classmethod
    def of(cls, page: PageState, anchors: list[Anchor]) -> "PackedRecord":
        calls = page.dependencies.calls_to_keep()
        record = PageRecord(
            anchors, page.declared, page.definitions, sorted(page.unanchored), bool(page.jobs), bool(calls)
        )
        parts = record, list(page.links), page.jobs, calls, page.dependencies.files_read()
        return cls._make((*map(_pack, parts), page.dependencies.on_disk))

    def with_files(self, files: list[FilesRead]) -> "PackedRecord":
        return self._replace(files=_pack(files))

    def unpack_record(self) -> PageRecord:
        return _unpack(self.record, PageRecord)

    def unpack_links(self) -> list[Link]:
        return _unpack(self.links, list[Link])

    def unpack_jobs(self) -> list[Job]:
        return _unpack(self.jobs, list[Job])

    def unpack_calls(self) -> list[tuple[Call, str]]:
        return _unpack(self.project_calls, list[tuple[Call, str]])

    def unpack_files(self) -> list[FilesRead]:
        return _unpack(self.files, list[FilesRead])


def _pack(value: object) -> bytes:
    return zlib.compress(msgspec.msgpack.encode(value), 1)


def _unpack(data: bytes, value_type: type[T]) -> T:
    return msgspec.msgpack.decode(zlib.decompress(data), type=value_type)
