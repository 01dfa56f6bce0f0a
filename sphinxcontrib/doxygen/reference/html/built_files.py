"""Taking out of the output and doctree folders what an earlier build of ours left. Sphinx never removes a file there.

Our files are known by their content and place, and not from a record, which a moved or cleaned checkout would lack.
"""

import os
import re
from collections.abc import Collection, Iterable
from contextlib import suppress
from pathlib import Path

from sphinx.application import Sphinx
from sphinx.builders import Builder

from ...config.settings import resolve_path
from ...internals.application import built_file, doctree_file
from ...storage.cache import digest
from ..stubs.stubs import is_stub, opening_text, respell
from .moved_anchors import ANCHOR_LISTS

_OUR_PAGE = re.compile(rb"""class="(?:[^"]* )?doxygen-(?:page|general-index)[ "]|const to = new URL\(document""")
_OLD_WORKING_FILE = re.compile(
    r"reading|(?:output|extra)-[0-9a-f]{8}|(?:cache/entries/|runs/[^/]+/|images/[0-9a-f]{8}-).+(?<!\.doctree)"
)


def delete_old_pages(builder: Builder, folders: Iterable[str], kept: Collection[Path]) -> None:
    """`folders` hold generated pages, or did. The files in `kept` are no documents, but are still wanted."""
    env, out = builder.env, Path(builder.outdir)
    wanted = {*kept, *(file for name in env.all_docs for file in (built_file(builder, name), doctree_file(env, name)))}
    wanted_files = list(filter(None, wanted))
    suffix = getattr(built_file(builder, "page"), "suffix", "")
    for folder in folders:
        built = (out / folder).rglob(f"*{suffix}") if suffix else ()
        # The user may copy other pages here through html_extra_path.
        old = [path for path in respell(built, wanted_files) if not suffix.endswith("html") or _is_our_page(path)]
        old += respell(Path(env.doctreedir, folder).rglob("*.doctree"), wanted_files)
        for path in (out / "_sources" / folder).rglob("*.*"):
            name = path.relative_to(out / "_sources").as_posix().removesuffix(".txt").rpartition(".")[0]
            old += [path] if name not in env.all_docs and is_stub(opening_text(path)) else []
        _delete(old)
    letters = (*out.glob("genindex-*.html"), *out.glob("genindex-*/index.html"))
    _delete(path for path in letters if path not in wanted and _is_our_page(path))
    _delete(path for path in out.glob(f"{ANCHOR_LISTS}/*.js") if path not in wanted)


def delete_old_images(builder: Builder, copies: Path) -> None:
    """`copies` is the folder of the images that we gave to Sphinx. The name of each begins with its hash."""
    used = {Path(name).name for name in builder.env.images}
    for folder in (copies, Path(builder.outdir, builder.imagedir)):
        named = (path for path in folder.glob("[0-9a-f]" * 8 + "-*") if path.name not in used and path.is_file())
        _delete(path for path in named if digest(path.read_bytes()).startswith(path.name[:8]))


def _is_our_page(path: Path) -> bool:
    return path.is_file() and _OUR_PAGE.search(path.read_bytes()) is not None


def _delete(paths: Iterable[Path]) -> None:
    """Delete files, and the folders that this leaves empty."""
    for path in list(paths):
        with suppress(OSError):
            path.unlink()
            os.removedirs(path.parent)


def remove_old_working_files(app: Sphinx) -> None:
    """Doxygen's whole output was once kept in the doctree folder, which people upload with the site."""
    folder = Path(app.doctreedir, "doxygen")  # The user may keep pages, or Doxygen's output, under this name too.
    cache = app.config.doxygen_cache_dir
    if not cache or not resolve_path(cache, app.confdir).is_relative_to(folder):
        found = sorted(folder.rglob("*"), reverse=True)
        _delete(path for path in found if _OLD_WORKING_FILE.fullmatch(path.relative_to(folder).as_posix()))
