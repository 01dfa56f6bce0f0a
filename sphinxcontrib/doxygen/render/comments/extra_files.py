"""The files of ``HTML_EXTRA_FILES``, which Doxygen's site has beside its pages and which comments name as such."""

from contextlib import suppress
from pathlib import Path, PureWindowsPath
from urllib.parse import unquote, urlsplit

from docutils import nodes
from sphinx import addnodes

from ...model.problems import InputError
from ...project.dependencies import tracked_on_disk
from ...project.project import Project
from ...storage.files import inside, is_file
from ..context import Context
from ..entry_data import file_digest


def extra_files(project: Project) -> dict[str, Path | None]:
    """By name. None for one that is not on this machine."""
    listed = project.source.settings.get("HTML_EXTRA_FILES", []) if project.source else []
    return {PureWindowsPath(entry).name: _find(project, entry) for entry in listed if entry}


def extra_file(project: Project, url: str) -> Path | None:
    """The one that a relative address names."""
    with suppress(ValueError):
        return extra_files(project).get(unquote(urlsplit(url).path).removeprefix("./"))
    return None


def folder_of_extra_files(project: Project) -> str | None:
    """Where our site has them all. A reference that stands in for another tool's publishes no more than that did."""
    api = project.config.api
    return api.folder if api and not api.former else None


def _find(project: Project, entry: str) -> Path | None:
    folder = project.source.working_folder if project.source else None
    if folder and project.config.runs_doxygen:
        return next(filter(is_file, [folder / entry]), None)
    # Output that was made elsewhere may not choose any file of this machine to publish.
    with suppress(InputError):
        if folder and is_file(path := inside(folder, entry)):
            return path
    with suppress(InputError):
        if is_file(path := project.asset(PureWindowsPath(entry).name)):
            return path
    return None


@tracked_on_disk
def extra_file_digest(project: Project, url: str) -> str:
    path = extra_file(project, url)
    return file_digest(project, str(path)) if path else ""


def find_extra_file(context: Context, url: str) -> Path | None:
    """And make the page depend on it."""
    try:
        return extra_file(context.project, url) if context.ask(extra_file_digest, url) else None
    except InputError as error:
        context.report(error.problem)
        return None


def link_to_extra_file(context: Context, url: str, content: list[nodes.Node]) -> nodes.Element | None:
    path = find_extra_file(context, url)
    if path is None:
        return None
    if folder_of_extra_files(context.project) is not None:
        return context.reference(context.link("", url=url), *content)
    return addnodes.download_reference("", "", *content, reftarget=context.image_uri(path), refdoc=context.page.docname)
