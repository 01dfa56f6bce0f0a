"""The files of ``HTML_EXTRA_FILES``. Doxygen copies them beside its pages, so comments link to them by name."""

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
    """The path of each file by its name. None if the file is not on this machine."""
    listed = project.source.settings.get("HTML_EXTRA_FILES", []) if project.source else []
    return {PureWindowsPath(entry).name: _find(project, entry) for entry in listed if entry}


def extra_file(project: Project, url: str) -> Path | None:
    """The extra file that a relative address names."""
    with suppress(ValueError):
        return extra_files(project).get(unquote(urlsplit(url).path).removeprefix("./"))
    return None


def folder_of_extra_files(project: Project) -> str | None:
    """The folder that gets all the extra files. None without ``api``, or if we stand in for another tool."""
    api = project.config.api
    return api.folder if api and not api.former else None


def _find(project: Project, entry: str) -> Path | None:
    folder = project.source.working_folder if project.source else None
    if folder and project.config.runs_doxygen:
        return next(filter(is_file, [folder / entry]), None)
    # Settings that came with foreign output must not make us publish any file of this machine.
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
    """As `extra_file`, and make the page depend on the file's content."""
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
