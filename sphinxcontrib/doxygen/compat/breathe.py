"""The ``breathe_*`` settings."""

from dataclasses import replace
from pathlib import Path

from sphinx.application import Sphinx
from sphinx.config import Config

from ..project.config import ProjectConfig
from ..project.doxyfile import quoted
from ..state.settings import Declared, Settings, check_type, doxyfile_options, resolve_path

_TEXT, _LIST, _FLAG = (str, Path), (list, tuple, set), (bool, int)
SETTINGS = {
    "breathe_projects": Declared({}, "env", (dict,)),
    "breathe_default_project": Declared("", "env", (str, type(None))),
    "breathe_default_members": Declared((), "env", (*_LIST, str)),
    "breathe_domain_by_extension": Declared({}, "env", (dict,)),
    "breathe_domain_by_file_pattern": Declared({}, "env", (dict,)),
    "breathe_projects_source": Declared({}, "env", (dict,)),
    "breathe_build_directory": Declared("", "env", _TEXT),
    "breathe_doxygen_config_options": Declared({}, "env", (dict,)),
    "breathe_doxygen_aliases": Declared({}, "env", (dict,)),
    # Unset, these two are off for Breathe's projects, as they were, and on for ours.
    "breathe_show_define_initializer": Declared(None, "env", (*_FLAG, str, type(None))),
    "breathe_show_enumvalue_initializer": Declared(None, "env", (*_FLAG, str, type(None))),
    "breathe_show_include": Declared(True, "env", _FLAG),
    "breathe_implementation_filename_extensions": Declared([".c", ".cc", ".cpp"], "env", _LIST),
    "breathe_use_project_refids": Declared(False, "env", _FLAG),
    "breathe_order_parameters_first": Declared(False, "env", _FLAG),
    # These have nothing to do: ids need no repair, and there is no parser to trace.
    "breathe_separate_member_pages": Declared(False, "", _FLAG),
    **{
        f"breathe_debug_trace_{name}": Declared(False, "", _FLAG)
        for name in ("directives", "doxygen_ids", "qualification")
    },
}
_LANGUAGE_OF_DOMAIN = {"c": "C", "cpp": "C++", "py": "Python", "cs": "C#", "php": "PHP"}


def apply(app: Sphinx, config: Config, settings: Settings) -> None:
    for name, declared in SETTINGS.items():
        check_type(name, config[name], declared.types)
    projects = [
        ProjectConfig(name, resolve_path(path, settings.conf_folder)) for name, path in config.breathe_projects.items()
    ]
    projects += (_source_project(config, settings, name) for name in config.breathe_projects_source)
    for project in projects:
        prefix = project.name.removeprefix("auto:") if config.breathe_use_project_refids else ""
        settings.projects.setdefault(project.name, replace(project, anchor_prefix=prefix))
    settings.default_project = settings.default_project or config.breathe_default_project or ""

    by_extension = (
        (f"*.{extension.lstrip('.')}", domain) for extension, domain in config.breathe_domain_by_extension.items()
    )
    patterns = (*config.breathe_domain_by_file_pattern.items(), *by_extension)
    settings.every_project = {
        "language_by_pattern": tuple(
            (pattern, _LANGUAGE_OF_DOMAIN[domain]) for pattern, domain in patterns if domain in _LANGUAGE_OF_DOMAIN
        ),
        "implementation_suffixes": tuple(config.breathe_implementation_filename_extensions),
    }
    members = config.breathe_default_members
    settings.default_class_options = dict.fromkeys([members] if isinstance(members, str) else members, True)

    def shows(setting: object) -> bool:
        return not projects if setting is None else setting not in {False, "0"}

    settings.style = replace(
        settings.style,
        macro_bodies=shows(config.breathe_show_define_initializer),
        enumerator_values=shows(config.breathe_show_enumvalue_initializer),
        includes=bool(config.breathe_show_include),
        parameters_first=bool(config.breathe_order_parameters_first),
    )
    if any((settings.conf_folder / folder / "breathe.css").is_file() for folder in config.html_static_path):
        app.add_css_file("breathe.css")


def _source_project(config: Config, settings: Settings, name: str) -> ProjectConfig:
    folder, files = config.breathe_projects_source[name]
    root = resolve_path(folder, settings.conf_folder)
    options = doxyfile_options("breathe_doxygen_config_options", config.breathe_doxygen_config_options)
    if aliases := [quoted(f"{alias}={text}") for alias, text in config.breathe_doxygen_aliases.items()]:
        options["ALIASES"] = " ".join([options.get("ALIASES", ""), *aliases])
    build_folder = config.breathe_build_directory
    return ProjectConfig(
        f"auto:{name}",
        sources=tuple(resolve_path(file, root) for file in files),
        options={"EXTRACT_ALL": "NO", "JAVADOC_AUTOBRIEF": "NO", **options},
        run_folder=resolve_path(build_folder, settings.conf_folder) / "breathe" / "doxygen" if build_folder else None,
        is_implicit=name in config.breathe_projects,
    )
