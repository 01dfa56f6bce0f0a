"""Our own nodes. HTML writes them directly, and they become standard nodes for every other builder.

What only our writers need of a node is kept as bytes, which cost next to nothing to pickle and to free.
"""

from collections.abc import Sequence
from functools import cached_property
from string import Formatter
from typing import Self

from docutils import nodes
from msgspec import Struct, msgpack
from msgspec.msgpack import Decoder, encode
from sphinx import addnodes

from ..diagrams.arrangement import Form
from ..diagrams.layout import Job
from ..model.graph import Graph, GraphOptions
from ..model.links import Link

# A Pygments class or one of the styles below; the text; where it leads.
Token = tuple[str, str, Link | None]
NAME, PREFIX, OPEN, COMMA, CLOSE, NEW_LINE, LINE_NUMBER = "name", "prefix", "open", "comma", "close", "line", "linenos"
# The names that a declaration gives to a function's parameter and to a template's.
PARAMETER, TEMPLATE_PARAMETER = "parameter", "template parameter"


# Between the items of a list that is not a function's parameters.
LIST_COMMA: Token = ("p", ", ", None)


# A name, and for each symbol that has it: a word that tells it from the others, and where it leads.
ListedName = tuple[str, tuple[tuple[str, Link], ...]]
# Where a symbol's source is: a URL, or a place in a generated listing.
SourceAddress = str | Link

_TOKENS = Decoder(list[Token])
_NAMES = Decoder(list[ListedName])


def tokens_of(node: nodes.Element) -> list[Token]:
    return _TOKENS.decode(node["tokens"])


class _Packed(nodes.TextElement):
    """Code as one node, since Sphinx walks every node dozens of times. Its tokens are an attribute."""

    @classmethod
    def of(cls, tokens: Sequence[Token]) -> Self:
        text = "".join([token[1] for token in tokens])
        return cls(text, text, tokens=encode(tokens))

    @property
    def is_untouched(self) -> bool:
        """False once another extension has edited the node's children. They then count, and not the tokens."""
        return len(self.children) == 1 and isinstance(self[0], nodes.Text) and str(self[0]) == self.rawsource


class packed_code(nodes.Inline, _Packed, nodes.FixedTextElement):
    """A declaration or a list of names, inside a paragraph."""


class packed_links(nodes.Inline, _Packed, nodes.FixedTextElement):
    """Like `packed_code`, but in the font of the text round it."""


class packed_run(_Packed, addnodes.desc_sig_element):
    """The types, keywords and signs between the standard parts of a signature."""


class source_link(nodes.Inline, nodes.Element):
    """From a signature to its source, in HTML only. Its `source_address` is an attribute."""


class linked_block(nodes.literal_block):
    """Code with links. Its tokens are an attribute."""

    @classmethod
    def of(cls, text: str, tokens: Sequence[Token], lexer: str) -> Self:
        return cls(text, text, language=lexer, force=True, tokens=encode(tokens))


class folded(nodes.General, nodes.Element):
    """Closed until clicked. The first child is a paragraph that says what is inside."""


class packed_row(nodes.Element):
    """A row of a summary table. Its tokens are the first cell, and its children the second.

    One that `is_entry` is all that the page says of its member, so it has a permalink, and may have a
    `source_address`.
    """

    @classmethod
    def of(cls, tokens: Sequence[Token]) -> Self:
        return cls(tokens=encode(tokens))


class searched_words(nodes.Inline, nodes.FixedTextElement):
    """The text of some packed rows, for the search index. No builder shows it."""


class name_list(nodes.General, nodes.Element):
    """Names from A to Z, for HTML only. A name that no page shows is left out."""

    @classmethod
    def of(cls, names: Sequence[ListedName]) -> Self:
        return cls(listed=encode(names))

    @property
    def listed(self) -> list[ListedName]:
        return _NAMES.decode(self["listed"])


class Diagram(Struct, frozen=True, dict=True):
    """The graph and links are kept as bytes until they are drawn, since a parallel build pickles them."""

    packed_graph: bytes
    packed_links: bytes
    job: Job
    form: Form | None  # None for an author's own graph.
    alt: str
    id_prefix: str
    options: GraphOptions
    width: str = ""
    align: str = ""

    @cached_property
    def graph(self) -> Graph:
        return msgpack.decode(self.packed_graph, type=Graph)

    @cached_property
    def links(self) -> dict[str, Link]:
        """By node key, or by URL in an author's graph."""
        return msgpack.decode(self.packed_links, type=dict[str, Link])


class diagram(nodes.General, nodes.Element):
    """Its `Diagram` is an attribute, which keeps the SVG out of the search index."""


class picture(nodes.General, nodes.Element):
    """Doxygen's own picture of a graph. Its child is the image, and its clickable areas are an attribute."""


def sentence(template: str, **fields: nodes.Node) -> list[nodes.Node]:
    """Such as ``sentence(_("Part of {topic}."), topic=link)``."""
    found: list[nodes.Node] = []
    for text, field, _format, _conversion in Formatter().parse(template):
        if text:
            found.append(nodes.Text(text))
        if field in fields:
            found.append(fields[field])
    return found
