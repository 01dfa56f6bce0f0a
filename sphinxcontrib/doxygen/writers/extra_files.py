"""Copying the files of ``HTML_EXTRA_FILES`` to the generated reference."""

from collections.abc import Iterator
from pathlib import Path

from sphinx.builders import Builder

from ..internals.application import built_file
from ..links.domain import DoxygenDomain
from ..links.hrefs import is_web_site
from ..log import logger, warn
from ..model.problems import InputError, Problem, Subtype
from ..project.project import Project
from ..render.comments.extra_files import extra_files, folder_of_extra_files
from ..storage.cache import digest
from ..storage.files import file_digests, read_file, write_if_changed


def copy_extra_files(builder: Builder) -> None:
    """Copy the files, and delete the copies of any that are no longer listed."""
    session, site = DoxygenDomain.of(builder.env).session, Path(builder.outdir)
    if not is_web_site(builder) or not session.projects:
        return
    copied = {}
    for name, path in (found for project in session.projects.values() for found in _to_copy(builder, project)):
        try:
            data = read_file(path)
        except InputError as error:
            warn(Problem(Subtype.FILE, f"HTML_EXTRA_FILES {path}: {error}"))
            continue
        write_if_changed(site / name, data)
        copied[name] = digest(data)
    cache, key = session.tools.cache, digest(str(site))
    before = cache.get("extra-files", key, dict[str, str]) or {}
    for name, content in file_digests(site, before.keys() - copied.keys()).items():
        if content == before[name]:  # Otherwise something else has taken its place.
            (site / name).unlink()
    if copied != before:
        cache.put("extra-files", key, copied)


def _to_copy(builder: Builder, project: Project) -> Iterator[tuple[str, Path]]:
    """The files to copy, each after its path from the root of the site."""
    folder = folder_of_extra_files(project)
    for name, path in extra_files(project).items() if folder is not None else ():
        address = f"{folder}/{name}"
        page = address.rpartition(".")[0]
        if path is None:
            logger.info("project %r: cannot find %s of HTML_EXTRA_FILES", project.name, name)
        elif page in builder.env.found_docs and built_file(builder, page) == Path(builder.outdir, address):
            warn(Problem(Subtype.FILE, f"HTML_EXTRA_FILES {path} is not copied, since a page has its name"))
        else:
            yield address, path
