"""Working with ``sphinx.ext.autosectionlabel``, which would warn of the headings that generated pages share.

It is kept from those pages while they are read. Their headings get its labels afterwards, where a name is still free.
"""

from collections.abc import Iterable, Iterator
from contextlib import ExitStack

from docutils import nodes
from sphinx.config import Config
from sphinx.environment import BuildEnvironment

from ..internals.lending import lend_labels


def suspend_section_labels(config: Config, undo: ExitStack) -> None:
    if hasattr(config, "autosectionlabel_maxdepth"):
        undo.callback(setattr, config, "autosectionlabel_maxdepth", config.autosectionlabel_maxdepth)
        config.autosectionlabel_maxdepth = -1


def lend_section_labels(env: BuildEnvironment, docnames: Iterable[str], undo: ExitStack) -> None:
    config = env.config
    if not hasattr(config, "autosectionlabel_maxdepth"):
        return
    labels: dict[str, tuple[str, str, str]] = {}
    for docname in sorted(docnames):
        prefix = f"{docname}:" if config.autosectionlabel_prefix_document else ""
        for depth, link in _headings(env.tocs.get(docname, nodes.bullet_list()), 1):
            name = nodes.fully_normalize_name(prefix + link.astext())
            if depth <= (config.autosectionlabel_maxdepth or depth):
                labels.setdefault(name, (docname, link["anchorname"].removeprefix("#"), link.astext()))
    lend_labels(undo, env, labels)


def _headings(contents: nodes.Element, depth: int) -> Iterator[tuple[int, nodes.reference]]:
    for item in contents.children:
        match item.children if isinstance(item, nodes.list_item) else ():
            case [nodes.paragraph(children=[nodes.reference() as link]) as line, *rest]:
                if not line.get("skip_section_number"):  # Only the lines of entries have this attribute.
                    yield depth, link
                for below in rest:
                    if isinstance(below, nodes.Element):
                        yield from _headings(below, depth + 1)
