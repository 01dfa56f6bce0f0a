"""From the options that a directive was given to what rendering needs."""

from collections.abc import Iterable, Mapping
from typing import Any

from sphinx.errors import ConfigError

from ..model.graph import GraphKind, GraphOptions
from ..model.names import squeeze
from ..model.problems import choices
from ..render.context import EntryOptions
from ..render.selection import MemberOrder, Selection
from .option_table import COMMON_OPTIONS, DIAGRAM_OPTIONS, ENTRY_OPTIONS, MEMBER_OPTIONS, OPTIONS, Converter, flag

_OLD_SPELLINGS = {"noindex": "no-index", "noindexentry": "no-index-entry", "nocontentsentry": "no-contents-entry"}
_CONVERTERS = {name: option.convert for name, option in OPTIONS.items()} | dict.fromkeys(_OLD_SPELLINGS, flag)
BASE = tuple(COMMON_OPTIONS)
GRAPH_CONTROLS = tuple(DIAGRAM_OPTIONS)
GRAPHS = ("graphs", *GRAPH_CONTROLS)
MEMBERS = tuple(MEMBER_OPTIONS)


class OptionSpec(dict[str, Converter]):
    """Each option, and its ``no-`` form. A wrong name is answered with the nearest right one."""

    def __init__(self, *names: str) -> None:
        super().__init__({name: _CONVERTERS[name] for name in names})
        self.names = names
        self.update({old: flag for old, new in _OLD_SPELLINGS.items() if new in names})
        self.update({f"no-{name}": flag for name in names if f"no-{name}" not in names})

    def __missing__(self, wrong: str) -> Converter:
        def refuse(_: str) -> None:
            raise ValueError(f"unknown option {wrong!r}; {choices(wrong, self.names)}")

        return refuse


def convert_defaults(where: str, defaults: Mapping[str, object]) -> dict[str, Any]:
    """As in ``autodoc_default_options``: True or None sets a flag, and False unsets an option."""
    converted = {}
    for name, value in defaults.items():
        if name not in _CONVERTERS:
            raise ConfigError(f"{where}: unknown option {name!r}; {choices(name, _CONVERTERS)}")
        text = ", ".join(map(str, value)) if isinstance(value, list | tuple) else str(value)
        try:
            converted[name] = (
                False
                if value is False or value == []
                else _CONVERTERS[name](None if value is True or value is None else text)
            )
        except (ValueError, TypeError) as error:
            raise ConfigError(f"{where}: option {name!r}: {error}") from None
    return converted


def with_defaults(options: Mapping[str, Any], defaults: Mapping[str, Any], names: Iterable[str]) -> dict[str, Any]:
    merged = {_OLD_SPELLINGS.get(name, name): value for name, value in {**defaults, **options}.items()}
    undone = {name for name in names if f"no-{name}" in options}
    return {name: merged[name] for name in names if merged.get(name, False) is not False and name not in undone}


def graph_options(options: Mapping[str, Any]) -> GraphOptions:
    return GraphOptions(**{name.replace("-", "_"): options[name] for name in GRAPH_CONTROLS if name in options})


def entry_options(options: Mapping[str, Any]) -> EntryOptions:
    return EntryOptions(
        **{name.replace("-", "_"): True for name in ENTRY_OPTIONS if name in options and name != "no-index"}
    )


def selection(options: Mapping[str, Any]) -> Selection:
    names = options.get("members", ())
    # A summary of no members would be empty.
    is_public = not names and ("members" in options or "summary" in options)
    access = {"public": is_public, "package": is_public}
    access |= {name: f"{name}-members" in options for name in ("protected", "private")}
    order = options.get("member-order", MemberOrder.GROUPWISE if "sort" in options else None)
    everything = (GraphKind.INHERITANCE, GraphKind.COLLABORATION, GraphKind.INCLUDES, GraphKind.INCLUDED_BY)
    return Selection(
        access=frozenset(name for name, is_shown in access.items() if is_shown),
        names=tuple(map(squeeze, names)),
        excluded=frozenset(map(squeeze, options.get("exclude-members", ()))),
        undocumented="undoc-members" in options,
        member_groups=options.get("membergroups", ""),
        outline="outline" in options,
        order=MemberOrder(order) if order else None,
        subgroups="inner" in options,
        summary="summary" in options,
        inherited="inherited-members" in options,
        header="header-file" in options.get("show", ""),
        graphs=tuple(map(GraphKind, options.get("graphs", everything if "allow-dot-graphs" in options else ()))),
        graph_options=graph_options(options),
    )
