"""The ``breathe_*`` settings."""

import re
from dataclasses import replace
from pathlib import Path

from sphinx.application import Sphinx
from sphinx.config import Config
from sphinx.errors import ConfigError

from ..config.doxygen_options import doxyfile_value, quoted
from ..config.projects import ProjectConfig
from ..config.settings import Setting, Settings, check_type, resolve_path
from ..config.style import Convention
from ..directives.options import convert_defaults
from ..internals.application import names_in_conf_py
from ..storage.files import relative_path

_TEXT, _LIST, _FLAG = (str, Path), (list, tuple, set), (bool, int)
SETTINGS = {
    "breathe_projects": Setting({}, "env", (dict,)),
    "breathe_default_project": Setting("", "env", (str, type(None))),
    "breathe_default_members": Setting((), "env", (*_LIST, str)),
    "breathe_domain_by_extension": Setting({}, "env", (dict,)),
    "breathe_domain_by_file_pattern": Setting({}, "env", (dict,)),
    "breathe_projects_source": Setting({}, "env", (dict,)),
    "breathe_build_directory": Setting("", "env", _TEXT),
    "breathe_doxygen_config_options": Setting({}, "env", (dict,)),
    "breathe_doxygen_aliases": Setting({}, "env", (dict,)),
    # Unset, these two are off for Breathe's projects, as they were, and on for ours.
    "breathe_show_define_initializer": Setting(None, "env", (*_FLAG, str, type(None))),
    "breathe_show_enumvalue_initializer": Setting(None, "env", (*_FLAG, str, type(None))),
    "breathe_show_include": Setting(True, "env", _FLAG),
    "breathe_implementation_filename_extensions": Setting([".c", ".cc", ".cpp"], "env", _LIST),
    "breathe_use_project_refids": Setting(False, "env", _FLAG),
    "breathe_order_parameters_first": Setting(False, "env", _FLAG),
    # These have nothing to do: ids need no repair, and there is no parser to trace.
    "breathe_separate_member_pages": Setting(False, "", _FLAG),
    **{
        f"breathe_debug_trace_{name}": Setting(False, "", _FLAG)
        for name in ("directives", "doxygen_ids", "qualification")
    },
}
_LANGUAGE_OF_DOMAIN = {"c": "C", "cpp": "C++", "py": "Python", "cs": "C#", "php": "PHP"}
# Where Breathe's runs differ from those of `sources`.
_RUN_SETTINGS = """\
CASE_SENSE_NAMES = NO
RECURSIVE = NO
EXTRACT_ALL = NO
JAVADOC_AUTOBRIEF = NO
REFERENCES_RELATION = NO
STRIP_FROM_INC_PATH ="""
_NAMES_PATHS = re.compile(r"@?INCLUDE|INPUT|EXCLUDE|\w+_(?:PATH|DIRS|FILE|FILES)|TAGFILES|\w*FILTER(?:_\w*PATTERNS)?")


def apply(app: Sphinx, config: Config, settings: Settings) -> None:
    for name, declared in SETTINGS.items():
        check_type(name, config[name], declared.types)
    projects = [
        ProjectConfig(name, resolve_path(path, settings.conf_folder)) for name, path in config.breathe_projects.items()
    ]
    projects += (source_project(app, config, settings, name) for name in config.breathe_projects_source)
    for project in projects:
        prefix = project.name.removeprefix("auto:") if config.breathe_use_project_refids else ""
        settings.projects.setdefault(project.name, replace(project, anchor_prefix=prefix, shows_all_of_xml=True))
    settings.default_project = settings.default_project or config.breathe_default_project or ""
    if config.breathe_use_project_refids:
        settings.anchor_prefix_of_paths = config.breathe_default_project or "project0"

    by_extension = (
        (f"*.{extension.lstrip('.')}", domain) for extension, domain in config.breathe_domain_by_extension.items()
    )
    patterns = (*reversed(config.breathe_domain_by_file_pattern.items()), *by_extension)  # Its last match wins.
    settings.every_project = {
        "language_by_pattern": tuple(
            (pattern, _LANGUAGE_OF_DOMAIN[domain]) for pattern, domain in patterns if domain in _LANGUAGE_OF_DOMAIN
        ),
    }
    like_breathe = _has_breathe_settings(config)
    if like_breathe:
        suffixes = tuple(config.breathe_implementation_filename_extensions)
        settings.every_project |= {"implementation_suffixes": suffixes, "hides_inner_comments": True}
    members = config.breathe_default_members
    flags = dict.fromkeys([members] if isinstance(members, str) else members, True)
    settings.default_class_options = convert_defaults("breathe_default_members", flags)

    def shows(setting: object) -> bool:
        return not projects if setting is None else setting not in {False, "0"}

    wants_anchors, lengths = config.doxygen_domain_anchors, settings.style.line_lengths
    settings.style = replace(
        settings.style,
        conventions=frozenset(Convention if like_breathe else ()),
        # Projects have style sheets for these classes, and links to these ids.
        section_class="breathe-sectiondef",
        section_id_prefix="breathe-section-title-",
        unknown_domain_patterns=tuple(
            pattern for pattern, domain in patterns if domain and domain not in _LANGUAGE_OF_DOMAIN
        ),
        # No signature is wrapped unless one of Sphinx's settings asks for it.
        line_lengths={domain: length or 0 for domain, length in lengths.items()} if like_breathe else lengths,
        domain_anchors=like_breathe if wants_anchors is None else wants_anchors,
        macro_bodies=shows(config.breathe_show_define_initializer),
        enumerator_values=shows(config.breathe_show_enumvalue_initializer),
        includes=bool(config.breathe_show_include),
        parameters_first=bool(config.breathe_order_parameters_first),
    )
    if like_breathe and any(
        (settings.conf_folder / folder / "breathe.css").is_file() for folder in config.html_static_path
    ):
        app.add_css_file("breathe.css")


def _has_breathe_settings(config: Config) -> bool:
    """Written in conf.py, or made by another extension."""
    with_effect = {name for name, declared in SETTINGS.items() if declared.rebuild}
    is_written = not with_effect.isdisjoint({*names_in_conf_py(config), *config.overrides})
    return is_written or bool(config.breathe_projects or config.breathe_projects_source or config.exhale_args)


def source_project(app: Sphinx, config: Config, settings: Settings, name: str) -> ProjectConfig:
    entry = config.breathe_projects_source[name]
    if not isinstance(entry, list | tuple) or len(entry) != 2 or isinstance(entry[1], str):
        raise ConfigError(f"breathe_projects_source[{name!r}] must be (folder, [file, ...]), not {entry!r}")
    root = resolve_path(entry[0], settings.conf_folder)
    sources = tuple(resolve_path(file, root) for file in entry[1])
    chosen = config.breathe_build_directory
    run_folder = (resolve_path(chosen, settings.conf_folder) if chosen else app.doctreedir.parent) / "breathe/doxygen"
    lines = [_RUN_SETTINGS, f"PROJECT_NAME = {quoted(str(name))}"]
    for option, value in config.breathe_doxygen_config_options.items():
        lines.append(_option(str(option).strip(), doxyfile_value(value), run_folder, settings.conf_folder))
    for alias, text in config.breathe_doxygen_aliases.items():
        # The text is a Doxyfile's, in which a quote is escaped already.
        lines.append("ALIASES += " + quoted(f"{alias}={text}".replace('\\"', '"').replace("\\\n", " ")))
    return ProjectConfig(
        f"auto:{name}",
        sources=sources,
        doxyfile_text="\n".join(lines) if sources else "",
        doxygen_warnings_as_info=True,
        is_implicit=name in config.breathe_projects,
    )


def _option(name: str, value: str, breathe_folder: Path, conf_folder: Path) -> str:
    """Breathe runs Doxygen in its build folder and we beside ``conf.py``, so a path may start from either."""
    setting = re.fullmatch(r"(@?\w+)\s*(\+?)", name.upper())
    if setting is None:
        raise ConfigError(f"breathe_doxygen_config_options: {name!r} is not the name of a Doxygen setting")

    def moved(word: re.Match[str]) -> str:
        path = resolve_path(word[0], breathe_folder)
        is_ours = set(word[0]) - set("./") and (conf_folder / word[0]).exists()
        return relative_path(path, conf_folder) if path.exists() and not is_ours else word[0]

    if _NAMES_PATHS.fullmatch(setting[1]):
        value = re.sub(r'(?<![^\s"=])\.\./[^\s"=]*', moved, value)
    return f"{setting[1]} {setting[2]}= {value}"
