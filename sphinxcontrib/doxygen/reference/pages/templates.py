"""The Jinja templates of generated pages: the author's in ``templates_path``, and behind those our own."""

import re
import traceback
from collections.abc import Callable, Iterator, Mapping
from pathlib import Path
from weakref import WeakKeyDictionary

from docutils import nodes
from docutils.statemachine import StringList
from docutils.utils import column_width
from jinja2 import FunctionLoader, StrictUndefined, TemplateNotFound, TemplateSyntaxError
from jinja2.ext import Extension
from jinja2.lexer import Token, TokenStream
from jinja2.loaders import split_template_path
from jinja2.sandbox import SandboxedEnvironment

from ...model.kinds import CLASS_KINDS
from ...project.dependencies import tracked_on_disk
from ...project.project import Project
from ...render.context import Context
from ...storage.cache import digest
from ...storage.files import is_file
from ..plan.plan import Plan, plan_of

OUR_TEMPLATE = "!doxygen/base.rst"  # As in autosummary, a name with "!" is never the author's.
_OUR_FOLDER = Path(__file__).parents[1] / "templates"

# While a page is parsed, each sign of a symbol's name is a character of Unicode's private plane, which is no markup.
# A backslash would do for prose, but it would show in code, and make a title longer than its underline.
_PRIVATE_PLANE = 0xF0000
_SIGN = re.compile(r"::(?=\w)|(?<=[^\W_])(?:_+|[./+-])(?=[^\W_])|([^\w\s\U00010000-\U0010ffff]|_)")
_STAND_IN = re.compile("[\U000f0000-\U000ffffd]")
# These read their argument at once, and not as prose.
_NAMING_DIRECTIVE = re.compile(r"\s*\.\. +(?:doxygen\w+|\w+:[\w-]+|\w*include|image|figure)::")
_ROLE = re.compile(r":[\w:-]+:`[^`]+`")
_ORIGIN = re.compile("\U00100000(\\d+) (.*?)\U00100001")


class TemplateFault(Exception):
    def __init__(self, place: str, message: str) -> None:
        super().__init__(f"{place}: {message}")


@tracked_on_disk
def template_digest(project: Project, name: str) -> str:
    path = _find(plan_of(project).template_folders, name)
    return digest(path.read_bytes()) if path else ""


def template_names(kind: str) -> tuple[str, ...]:
    """The templates for a kind of page. The first that exists is used."""
    return tuple(f"doxygen/{name}.rst" for name in dict.fromkeys((kind, "class" if kind in CLASS_KINDS else "base")))


def render_template(context: Context, names: tuple[str, ...], variables: Mapping[str, str]) -> StringList:
    """Each line knows its place in a template. Parse them, and then call `restore_names`."""
    plan = plan_of(context.project)
    by_names = _TEMPLATES.setdefault(plan, {})
    template = by_names.get(names) or by_names.setdefault(names, _Template(plan.template_folders, names))
    try:
        return _lines(template.render(variables), (context.source[0], context.source[1] - 1))
    finally:
        for name in template.asked_for:
            context.ask(template_digest, name)


def restore_names(lines: StringList, parsed: list[nodes.Node]) -> None:
    if not any(map(_STAND_IN.search, lines)):
        return
    for element in [element for node in parsed for element in node.findall(nodes.Element)]:
        element.rawsource = _restored(element.rawsource)
        for name, value in element.attributes.items():
            if isinstance(value, str):
                element[name] = _restored(value)
        for position, child in enumerate(element.children):
            if isinstance(child, nodes.Text) and _STAND_IN.search(child):
                # A null before a sign keeps smart quotes off it.
                element[position] = nodes.Text(_restored(child, "\0"))


class _Template:
    """The template of one kind of page, with all that it extends and includes."""

    def __init__(self, folders: list[Path], names: tuple[str, ...]) -> None:
        self.asked_for: dict[str, Path | None] = {}
        self._folders = folders
        self._names = names
        self._risky: dict[str, str] = {}
        self._jinja = SandboxedEnvironment(
            loader=FunctionLoader(self._load),
            undefined=StrictUndefined,
            finalize=self._as_text,
            extensions=[_LineOrigins],
            keep_trailing_newline=True,
            auto_reload=False,
        )
        # Autosummary's templates ask for names to be escaped. Here they always are.
        self._jinja.filters |= {"underline": self._underline, "escape": str, "e": str}

    def render(self, variables: Mapping[str, str]) -> str:
        values = sorted(set(variables.values()), key=len, reverse=True)
        self._risky = {value: safe for value in values if (safe := _protected(value)) != value}
        try:
            return self._jinja.select_template(self._names).render(variables)
        except TemplateFault:
            raise
        except TemplateSyntaxError as error:
            raise TemplateFault(f"{error.filename}:{error.lineno}", str(error.message)) from None
        except Exception as error:  # An expression in a template can raise anything.
            files = set(map(str, self.asked_for.values()))
            frames = [frame for frame in traceback.extract_tb(error.__traceback__) if frame.filename in files]
            if not frames:
                raise
            message = f"there is no template {error}" if isinstance(error, TemplateNotFound) else str(error)
            raise TemplateFault(f"{frames[-1].filename}:{frames[-1].lineno}", message) from None

    def _load(self, name: str) -> tuple[str, str, Callable[[], bool]] | None:
        path = self.asked_for[name] = _find(self._folders, name)
        if path is None:
            return None
        try:
            return path.read_text("utf-8-sig"), str(path), lambda: True
        except UnicodeDecodeError as error:
            line = error.object.count(b"\n", 0, error.start) + 1
            raise TemplateFault(f"{path}:{line}", "the file is not UTF-8") from None

    def _as_text(self, value: object) -> str:
        """Protect names only in an expression's result, so that a template can compare and measure the true ones."""
        text = str(value)
        for name, safe in self._risky.items():
            for change in (str, str.lower, str.upper):
                text = text.replace(change(name), change(safe))
        return text

    def _underline(self, title: str, line: str = "=") -> str:
        title = self._as_text(title)
        return f"{title}\n{line * max(column_width(title), 4)}"


_TEMPLATES: WeakKeyDictionary[Plan, dict[tuple[str, ...], _Template]] = WeakKeyDictionary()


class _LineOrigins(Extension):
    """Ends each line with its place, so that a warning about the reStructuredText names the template's line."""

    def filter_stream(self, stream: TokenStream) -> Iterator[Token]:
        for token in stream:
            if token.type == "data":
                *lines, last = token.value.split("\n")
                ends = (
                    f"\U00100000{token.lineno + number} {stream.filename}\U00100001\n" for number in range(len(lines))
                )
                token = token._replace(value="".join(map(str.__add__, lines, ends)) + last)
            yield token


def _find(folders: list[Path], name: str) -> Path | None:
    searched = [_OUR_FOLDER] if name.startswith("!") else [*folders, _OUR_FOLDER]
    try:
        parts = split_template_path(name.removeprefix("!"))
    except TemplateNotFound:
        return None
    return next(filter(is_file, (folder.joinpath(*parts) for folder in searched)), None)


def _lines(text: str, stub: tuple[str, int]) -> StringList:
    """A place in our own templates would tell the author nothing, so those lines are placed in the page's stub."""
    lines, places, place = [], [], stub
    for line in reversed(text.split("\n")):  # Backwards, since only the last line of an expression has an origin.
        if origin := _ORIGIN.search(line):
            place = stub if origin[2].startswith(str(_OUR_FOLDER)) else (origin[2], int(origin[1]) - 1)
        line = _ORIGIN.sub("", line).expandtabs().rstrip()
        if _STAND_IN.search(line):
            is_name = _NAMING_DIRECTIVE.match(line)
            line = _restored(line) if is_name else _ROLE.sub(lambda role: _restored(role[0], "\\"), line)
        lines.append(line)
        places.append(place)
    return StringList(lines[::-1], items=places[::-1])


def _protected(name: str) -> str:
    return _SIGN.sub(lambda sign: chr(_PRIVATE_PLANE + ord(sign[1])) if sign[1] else sign[0], name)


def _restored(text: str, escape: str = "") -> str:
    return _STAND_IN.sub(lambda stand_in: escape + chr(ord(stand_in[0]) - _PRIVATE_PLANE), text)
