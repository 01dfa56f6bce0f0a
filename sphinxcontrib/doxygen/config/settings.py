"""Our settings in ``conf.py``. A wrong one stops the build at once."""

import difflib
import os
import re
from dataclasses import dataclass, field
from pathlib import Path, PurePosixPath
from typing import Any, Literal, NamedTuple

from sphinx.config import Config
from sphinx.errors import ConfigError

from ..internals.application import names_in_conf_py
from ..model.addresses import safe_url
from ..model.kinds import PATTERN_KINDS
from ..model.problems import choices
from .doxygen_options import DISPLAY_DEFAULTS, doxyfile_options, doxyfile_value
from .projects import ApiConfig, ProjectConfig
from .style import Style


class Setting(NamedTuple):
    default: Any
    rebuild: Literal["env", "html", ""]
    types: tuple[type, ...]
    meaning: str = ""  # For the manual.


class ProjectKey(NamedTuple):
    types: tuple[type, ...]
    meaning: str


_NUMBER = (int, float)
_SWITCH = (bool, type(None))  # None leaves the choice to us.
SETTINGS = {
    "doxygen_projects": Setting(
        {}, "env", (dict,), 'Each project\'s keys, by its name. A path alone is short for `{"path": ...}`.'
    ),
    "doxygen_default_project": Setting(
        "",
        "env",
        (str, type(None)),
        "The project of a directive that names none. Not needed if all others are tag files.",
    ),
    "doxygen_default_options": Setting(
        {}, "env", (dict,), "Options that every directive that has them implies. `True` sets a flag."
    ),
    "doxygen_domain_anchors": Setting(
        None,
        "env",
        _SWITCH,
        "Entries also get the ids that Sphinx's own have, such as `_CPPv4...` and `c.NAME`. Unset, it is on "
        "with the settings of a tool that we replace.",
    ),
    "doxygen_symbol_search": Setting(
        None, "html", _SWITCH, "The theme's search field suggests symbols. Unset, it is on if a project has `api`."
    ),
    "doxygen_warn_unshown": Setting(False, "", (bool,), "Warn of each documented public symbol that no page shows."),
    "doxygen_examples_strict": Setting(False, "", (bool,), "`doxygen-examples` fails on a fragment too."),
    "doxygen_cache_dir": Setting(
        "",
        "",
        (str, os.PathLike, type(None)),
        "Where the cache and Doxygen's output are kept. Unset, it is in the user's cache folder.",
    ),
    "doxygen_cache_size": Setting(1024, "", _NUMBER, "In MiB. Past it, the entries used longest ago are deleted."),
    "doxygen_sidebar_limit": Setting(
        150,
        "html",
        (int,),
        "If a generated reference has more pages than this, the sidebar lists only those near the page shown.",
    ),
    "doxygen_executable": Setting("doxygen", "", (str, os.PathLike, type(None)), "The Doxygen to run."),
    "doxygen_run_timeout": Setting(3600, "", _NUMBER, "Seconds for a run of Doxygen."),
    "doxygen_graph_timeout": Setting(30, "", _NUMBER, "Seconds for the layout of one diagram."),
    "doxygen_fetch_timeout": Setting(20, "", _NUMBER, "Seconds to fetch a tag file."),
}
_PATH = (str, os.PathLike)
PROJECT_KEYS = {
    "path": ProjectKey(_PATH, "An XML folder, an HTML folder, the parent of both, or a tag file or its URL"),
    "doxyfile": ProjectKey(_PATH, "Run Doxygen with this file"),
    "sources": ProjectKey((*_PATH, list, tuple), "Run Doxygen on these files and folders"),
    "options": ProjectKey(
        (dict,), "More Doxyfile settings for that run. With `path`, only those that say what is published."
    ),
    "substitutions": ProjectKey((dict,), "Values for the `@NAME@` of a `Doxyfile.in`"),
    "compile_commands": ProjectKey(
        _PATH,
        "A `compile_commands.json`. Its definitions, include folders and standard apply to Doxygen and to examples.",
    ),
    "example_prelude": ProjectKey((str,), "Code that `doxygen-examples` puts before every example"),
    "language": ProjectKey(
        (str,),
        "`c` or `c++`, since Doxygen calls both C++. Unset, the headers of `sources` decide. Otherwise it is C with "
        "`OPTIMIZE_OUTPUT_FOR_C`, and for `.c` files.",
    ),
    "url": ProjectKey((str,), "Where Doxygen's own HTML is published. A symbol that no Sphinx page shows links there."),
    "api": ProjectKey(_PATH, "Generate the whole reference in this folder of the docs"),
    "page_names": ProjectKey(
        (str,), "`doxygen`, the default, or `readable`, which gives `api/chime/Bell.html` and redirects Doxygen's"
    ),
    "tag_file": ProjectKey(
        (str,), "Write a Doxygen tag file of this name, with our addresses, at the root of the site"
    ),
    "title": ProjectKey((str,), "The title of that reference"),
    "include": ProjectKey((str, list, tuple), "Patterns of the symbols that are published"),
    "exclude": ProjectKey((str, list, tuple), "Patterns of the symbols that are not"),
    "internal": ProjectKey(
        (str, list, tuple),
        "Names of the namespaces that hold details. For `sources` without `doxyfile` they are `detail`, `details`, "
        "`internal` and `impl`, and otherwise none.",
    ),
    "source_url": ProjectKey(
        (str,), "Each entry links to its source at this address, such as `https://example.org/blob/v2/{path}#L{line}`"
    ),
    "hide_macros": ProjectKey(
        (str, list, tuple), "Patterns of words to leave out of signatures, with any arguments, such as `*_EXPORT`"
    ),
    "history": ProjectKey(
        (dict,), "Earlier releases by name, oldest first, each as XML, HTML, a tag file or `git:REVISION`"
    ),
}
_USUAL_INTERNAL = ("detail", "details", "internal", "impl")
_PAGE_NAMES = ("doxygen", "readable")
_LANGUAGES = {"c": "C", "c++": "C++"}


@dataclass
class Settings:
    conf_folder: Path
    projects: dict[str, ProjectConfig]
    default_project: str
    default_options: dict[str, object]
    default_class_options: dict[str, object] = field(default_factory=dict)  # For classes, namespaces and groups.
    style: Style = field(default_factory=Style)
    anchor_prefix_of_paths: str = ""  # For the projects of :path: options.
    every_project: dict[str, Any] = field(default_factory=dict)  # Fields of ProjectConfig, for :path: too.


def check_settings(config: Config) -> None:
    _refuse_misspelt_settings(config)
    for name, declared in SETTINGS.items():
        value = config[name]
        if declared.types == _NUMBER and isinstance(value, str) and re.fullmatch(r"\d+(\.\d+)?", value):
            config[name] = value = float(value)  # From the command line.
        if declared.types == _SWITCH and value in ("0", "1"):
            config[name] = value = value == "1"
        check_type(name, value, declared.types)
        if isinstance(value, _NUMBER) and (value < 0 or (value == 0 and name.endswith("timeout"))):
            raise ConfigError(f"{name} must be above zero, not {value!r}")


def read_settings(config: Config, conf_folder: Path) -> Settings:
    check_settings(config)
    projects = {
        str(name): project_config(str(name), entry, conf_folder) for name, entry in config.doxygen_projects.items()
    }
    default_options = dict(config.doxygen_default_options)
    return Settings(conf_folder, projects, config.doxygen_default_project or "", default_options, style=_style(config))


def _style(config: Config) -> Style:
    usual_length = config.maximum_signature_line_length
    lengths = {
        domain: config[f"{prefix}_maximum_signature_line_length"]
        for domain, prefix in (("cpp", "cpp"), ("c", "c"), ("py", "python"))
    }
    attributes = (f"{domain}_{sort}_attributes" for domain in ("c", "cpp") for sort in ("id", "paren"))
    return Style(
        line_lengths={domain: length or usual_length for domain, length in (lengths | {"doxygen": None}).items()},
        parents_in_contents=config.toc_object_entries_show_parents if config.toc_object_entries else None,
        function_parentheses=config.add_function_parentheses,
        attribute_words=frozenset(word for name in attributes for word in config[name]),
        domain_anchors=bool(config.doxygen_domain_anchors),
    )


def check_projects(config: Config, settings: Settings) -> None:
    """The checks that need all projects, including those from other tools' settings."""
    name = config.doxygen_default_project
    if name and name not in settings.projects:
        raise ConfigError(f"doxygen_default_project: no project is named {name!r}; {choices(name, settings.projects)}")
    folders = [project.api.folder for project in settings.projects.values() if project.api]
    for folder in folders:
        if sum(PurePosixPath(other).is_relative_to(folder) for other in folders) > 1:
            raise ConfigError(
                f"doxygen_projects: two projects have their 'api' in {folder!r}; give each its own folder"
            )


def check_type(name: str, value: object, types: tuple[type, ...]) -> None:
    if not isinstance(value, types) or (isinstance(value, bool) and bool not in types):
        expected = " or ".join(kind.__name__ for kind in types if kind is not type(None)).replace("PathLike", "Path")
        raise ConfigError(f"{name} must be a {expected}, not {value!r}")


def resolve_path(value: str | os.PathLike[str], folder: Path) -> Path:
    """Windows separators work everywhere."""
    return Path(os.path.normpath(folder / os.fspath(value).replace("\\", "/")))


def executable_path(value: str | os.PathLike[str] | None, folder: Path) -> str:
    """A bare name is looked for on the path."""
    name = os.fspath(value or "doxygen")
    return str(resolve_path(name, folder)) if re.search(r"[/\\]", name) else name


def api_folder(where: str, value: str | os.PathLike[str]) -> str:
    folder = PurePosixPath(os.path.normpath(os.fspath(value).replace("\\", "/")).replace("\\", "/"))
    if Path(folder).anchor or folder.parts[:1] in {(), ("..",)}:
        raise ConfigError(f"{where} must be a folder inside the source folder, such as 'api', not {value!r}")
    return str(folder)


def _refuse_misspelt_settings(config: Config) -> None:
    """Sphinx takes an unknown name in conf.py for a variable, so only a near miss of an unset setting counts.

    A project that moved over from another tool may have variables with such names.
    """
    written = names_in_conf_py(config)
    for name in (
        () if any(other.endswith("_projects") and not other.startswith("doxygen") for other in written) else written
    ):
        if name.startswith("doxygen_") and name not in config.values:
            for near in difflib.get_close_matches(name, SETTINGS, n=1, cutoff=0.92):
                if near not in written:
                    raise ConfigError(f"unknown setting {name!r}; did you mean {near!r}?")


def project_config(name: str, entry: object, folder: Path) -> ProjectConfig:
    where = f"doxygen_projects[{name!r}]"
    check_type(where, entry, (*_PATH, dict))
    keys: dict[str, Any] = entry if isinstance(entry, dict) else {"path": entry}
    for key, value in keys.items():
        if key not in PROJECT_KEYS:
            raise ConfigError(f"{where}: unknown key {key!r}; {choices(key, PROJECT_KEYS)}")
        check_type(f"{where}[{key!r}]", value, PROJECT_KEYS[key].types)
    if ("path" in keys) == bool(keys.get("doxyfile") or keys.get("sources")):
        raise ConfigError(
            f"{where} needs either 'path', to read Doxygen's output, or 'doxyfile' or 'sources', to run it"
        )
    options = doxyfile_options(f"{where}['options']", keys.get("options", {}))
    if "path" in keys and (of_a_run := sorted(options.keys() - DISPLAY_DEFAULTS.keys())):
        raise ConfigError(
            f"{where}: {of_a_run[0]} in 'options' needs 'doxyfile' or 'sources', since 'path' does not run Doxygen"
        )
    if "sources" in keys and "doxyfile" not in keys:
        keys = {"internal": _USUAL_INTERNAL, **keys}
    language = keys.get("language", "").lower()
    if language and language not in _LANGUAGES:
        raise ConfigError(f"{where}: unknown language {language!r}; choose 'c' or 'c++'")
    if keys.get("url", "") != safe_url(keys.get("url", "")):
        raise ConfigError(f"{where}: 'url' must be a web address or a path from the root of the site")
    is_remote = is_web_address(keys.get("path"))
    return ProjectConfig(
        name,
        path=resolve_path(keys["path"], folder) if "path" in keys and not is_remote else None,
        tagfile_url=keys["path"] if is_remote else "",
        doxyfile=resolve_path(keys["doxyfile"], folder) if "doxyfile" in keys else None,
        sources=tuple(resolve_path(source, folder) for source in _listed(keys, "sources", where, _PATH)),
        options=options,
        substitutions=_substitutions(keys, where, folder),
        compile_commands=resolve_path(keys["compile_commands"], folder) if "compile_commands" in keys else None,
        example_prelude=keys.get("example_prelude", ""),
        language=_LANGUAGES.get(language, ""),
        url=keys.get("url", ""),
        api=_api(keys, where),
        tag_file=_tag_file(keys.get("tag_file", ""), where),
        source_url=_source_url(keys.get("source_url", ""), where),
        hide_macros=tuple(_listed(keys, "hide_macros", where, (str,))),
        history=_history(keys.get("history", {}), where, folder),
        include=_patterns(keys, "include", where),
        exclude=_patterns(keys, "exclude", where),
        internal=tuple(_listed(keys, "internal", where, (str,))),
    )


def _substitutions(keys: dict[str, Any], where: str, folder: Path) -> dict[str, str | Path]:
    if "substitutions" in keys and "doxyfile" not in keys:
        raise ConfigError(f"{where}: 'substitutions' is for a Doxyfile.in, so it needs 'doxyfile'")
    values: dict[str, str | Path] = {}
    for name, value in keys.get("substitutions", {}).items():
        if not re.fullmatch(r"\w+", str(name)):
            raise ConfigError(f"{where}: {name!r} in 'substitutions' must be a name alone, without the @ signs")
        check_type(f"{where}['substitutions'][{name!r}]", value, (*_PATH, bool, int, float))
        text = doxyfile_value(value) if isinstance(value, bool) else re.sub(r"[\r\n]+", " ", str(value))
        values[name] = resolve_path(value, folder) if isinstance(value, os.PathLike) else text
    return values


def _tag_file(name: str, where: str) -> str:
    if name and not re.fullmatch(r"[^/\\:]*[^/\\:.]", name):
        raise ConfigError(f"{where}: 'tag_file' must be the name of a file, such as 'chime.tag', not {name!r}")
    return name


def _source_url(template: str, where: str) -> str:
    if template and (template != safe_url(template) or "{path}" not in template):
        raise ConfigError(f"{where}: 'source_url' must be a web address with {{path}} in it, and maybe {{line}}")
    return template


def _history(releases: dict[object, Any], where: str, folder: Path) -> tuple[tuple[str, Path | str], ...]:
    for release, path in releases.items():
        # As numbers, 1.1 and 1.10 would be one release.
        check_type(f"each key of {where}['history']", release, (str,))
        check_type(f"{where}['history'][{release!r}]", path, _PATH)
        if not release:
            raise ConfigError(f"{where}: each release of 'history' needs a name")
    return tuple(
        (str(release), path[4:] if str(path).startswith("git:") else resolve_path(path, folder))
        for release, path in releases.items()
    )


def is_web_address(value: object) -> bool:
    return isinstance(value, str) and value.lower().startswith(("http://", "https://"))


def _api(keys: dict[str, Any], where: str) -> ApiConfig | None:
    if "api" not in keys:
        for key in keys.keys() & {"title", "page_names"}:
            raise ConfigError(f"{where}: {key!r} is for the generated reference, so it needs 'api'")
        return None
    names = keys.get("page_names", "doxygen")
    if names not in _PAGE_NAMES:
        raise ConfigError(f"{where}: unknown 'page_names' {names!r}; {choices(names, _PAGE_NAMES)}")
    return ApiConfig(
        api_folder(f"{where}['api']", keys["api"]), keys.get("title", ApiConfig.title), names == "readable"
    )


def _patterns(keys: dict[str, Any], key: str, where: str) -> tuple[str, ...]:
    patterns = tuple(_listed(keys, key, where, (str,)))
    for pattern in patterns:
        if re.match(r"kind:(?!:)", pattern) and pattern[5:] not in PATTERN_KINDS:
            raise ConfigError(f"{where}: unknown kind in {pattern!r}; {choices(pattern[5:], PATTERN_KINDS)}")
    return patterns


def _listed(keys: dict[str, Any], key: str, where: str, types: tuple[type, ...]) -> list[Any]:
    value = keys.get(key, [])
    items = list(value) if isinstance(value, list | tuple) else [value]
    for item in items:
        check_type(f"each item of {where}[{key!r}]", item, types)
    return items
