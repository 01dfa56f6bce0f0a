"""``exhale_args``, as the generated reference of the default project."""

import re
from dataclasses import replace
from pathlib import Path
from typing import Any

from sphinx.application import Sphinx
from sphinx.config import Config
from sphinx.errors import ConfigError

from ..config.doxygen_options import quoted
from ..config.projects import ApiConfig, IncludeFile, RootPart
from ..config.settings import Setting, Settings, api_folder, check_type, resolve_path
from ..directives.option_table import OPTIONS
from ..directives.options import convert_defaults
from ..log import warn
from ..messages import _
from ..model.problems import Problem, Subtype
from ..storage.files import relative_path
from .exhale_site import ExhaleSite

SETTINGS = {"exhale_args": Setting({}, "env", (dict,))}
_REQUIRED = ("containmentFolder", "rootFileName", "doxygenStripFromPath")
KEYS = (
    *_REQUIRED,
    *("rootFileTitle", "afterTitleDescription", "afterHierarchyDescription", "afterBodySummary"),
    *("pageLevelConfigMeta", "createTreeView", "fullToctreeMaxDepth", "listingExclude", "unabridgedOrphanKinds"),
    *("exhaleExecutesDoxygen", "exhaleDoxygenStdin", "exhaleUseDoxyfile", "customSpecificationsMapping"),
    *("pageHierarchyFilename", "classHierarchyFilename", "fileHierarchyFilename", "unabridgedApiFilename"),
    *("unabridgedOrphanFilename", "pageHierarchySubSectionTitle", "fullApiSubSectionTitle", "lexerMapping"),
)
# They shape Exhale's log, its markup or the contents box that themes have anyway, so nothing is lost with them.
NEEDLESS_KEYS = (
    *("verboseBuild", "alwaysColorize", "exhaleSilentDoxygen", "minifyTreeView", "generateBreatheFileDirectives"),
    *("contentsDirectives", "contentsTitle", "contentsSpecifiers", "kindsWithContentsDirectives"),
    "includeTemplateParamOrderList",
)
_TEXT_KEYS = [key for key in KEYS if key.endswith(("Title", "Description", "Summary", "Meta", "Filename", "FileName"))]
# The settings under which Exhale's users wrote their comments.
_RUN_SETTINGS = """\
RECURSIVE = YES
MACRO_EXPANSION = YES
SKIP_FUNCTION_MACROS = NO
PREDEFINED = DOXYGEN_DOCUMENTATION_BUILD DOXYGEN_SHOULD_SKIP_THIS
WARN_IF_UNDOCUMENTED = NO
ALIASES = "rst=\\verbatim embed:rst:leading-asterisk" "endrst=\\endverbatim"
"""
_EVERY_LEVEL = 1000


def apply(app: Sphinx, config: Config, settings: Settings) -> None:
    arguments: dict[str, Any] = config.exhale_args
    check_type("exhale_args", arguments, (dict,))
    if not arguments:
        return
    for key in _REQUIRED:
        if key not in arguments:
            raise ConfigError(f"exhale_args lacks {key!r}")
    for key in _TEXT_KEYS:
        check_type(f"exhale_args[{key!r}]", arguments.get(key), (str, type(None)))
    if ignored := sorted(set(arguments).difference(KEYS, NEEDLESS_KEYS)):
        warn(
            Problem(
                Subtype.IGNORED,
                f"exhale_args: {', '.join(ignored)} {'has' if len(ignored) == 1 else 'have'} no effect here",
            )
        )
    name = settings.default_project or next(iter(settings.projects), "")
    if name not in settings.projects:
        raise ConfigError(
            "exhale_args needs breathe_projects and breathe_default_project, to say which project it is for"
        )
    strip_path = resolve_path(arguments["doxygenStripFromPath"], settings.conf_folder)
    project = replace(
        settings.projects[name],
        api=_api(arguments, settings, Path(app.srcdir), strip_path),
        doxygen_warnings_as_info=True,
        shows_all_of_xml=True,
    )
    if arguments.get("exhaleExecutesDoxygen") and arguments.get("exhaleUseDoxyfile"):
        project = replace(project, path=None, doxyfile=settings.conf_folder / "Doxyfile")
    elif arguments.get("exhaleExecutesDoxygen"):
        stripped = quoted(relative_path(strip_path, settings.conf_folder))
        text = f"{_RUN_SETTINGS}STRIP_FROM_PATH = {stripped}\n{arguments.get('exhaleDoxygenStdin', '')}\n"
        project = replace(project, path=None, doxyfile_text=text)
    settings.projects[name] = project


def _api(arguments: dict[str, Any], settings: Settings, source_folder: Path, strip_path: Path) -> ApiConfig:
    folder = relative_path(resolve_path(arguments["containmentFolder"], settings.conf_folder), source_folder)
    has_own_root = arguments["rootFileName"] == "EXCLUDE"
    is_plain = arguments.get("createTreeView") is False
    return ApiConfig(
        api_folder("exhale_args['containmentFolder']", folder),
        title=arguments.get("rootFileTitle") or ApiConfig.title,
        root="index" if has_own_root else Path(arguments["rootFileName"]).stem,
        has_own_root=has_own_root,
        include_files=_include_files(arguments),
        orphan_list=Path(arguments.get("unabridgedOrphanFilename") or "unabridged_orphan").stem,
        page_header=arguments.get("pageLevelConfigMeta") or "",
        conclusion="\n\n".join(filter(None, map(arguments.get, ("afterHierarchyDescription", "afterBodySummary")))),
        introduction=arguments.get("afterTitleDescription") or "",
        open_depth=arguments.get("fullToctreeMaxDepth", _EVERY_LEVEL if is_plain else None),
        unlisted_names=tuple(map(_regular_expression, arguments.get("listingExclude", ()))),
        unlisted_kinds=frozenset(arguments.get("unabridgedOrphanKinds", ())),
        options_by_kind={
            kind: _options(lines)
            for kind, lines in (arguments.get("customSpecificationsMapping") or {}).items()
            if isinstance(lines, list | tuple)
        },
        lexers=tuple(arguments.get("lexerMapping", {}).items()),
        former=ExhaleSite(strip_path),
    )


def _include_files(arguments: dict[str, Any]) -> tuple[IncludeFile, ...]:
    def file(part: RootPart, key: str, stem: str, title: str) -> IncludeFile:
        return IncludeFile(part, Path(arguments.get(key) or f"{stem}.rst.include").name, " ".join(title.split()))

    pages_title = arguments.get("pageHierarchySubSectionTitle") or _("Page Hierarchy")
    lists_title = arguments.get("fullApiSubSectionTitle") or _("Full API")
    return (
        IncludeFile(RootPart.MAIN_PAGE, "page_index.rst.include", ""),
        file(RootPart.PAGES, "pageHierarchyFilename", "page_view_hierarchy", pages_title),
        file(RootPart.CLASSES, "classHierarchyFilename", "class_view_hierarchy", _("Class Hierarchy")),
        file(RootPart.FILES, "fileHierarchyFilename", "file_view_hierarchy", _("File Hierarchy")),
        file(RootPart.LISTS, "unabridgedApiFilename", "unabridged_api", lists_title),
    )


def _regular_expression(entry: str | tuple[str, int]) -> str:
    pattern, flags = (entry, 0) if isinstance(entry, str) else entry
    return f"(?i:{pattern})" if flags & re.IGNORECASE else pattern


def _options(lines: list[str] | tuple[str, ...]) -> dict[str, Any]:
    """Lines such as ``:members:``, which replace those that a class has by default."""
    given = {name: value.strip() or True for name, value in re.findall(r":([\w-]+):(.*)", "\n".join(lines))}
    unset = dict.fromkeys(("protected-members", "undoc-members"), False)
    return convert_defaults("exhale_args", unset | {name: value for name, value in given.items() if name in OPTIONS})
