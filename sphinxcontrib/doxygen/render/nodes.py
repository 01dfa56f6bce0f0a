"""Our own nodes. HTML writes them directly, and they become standard nodes for every other builder."""

from typing import Self

from docutils import nodes
from msgspec import Struct
from sphinx import addnodes

from ..diagrams.layout import Job
from ..model.graph import Graph


class Link(Struct, frozen=True, array_like=True, gc=False):
    """A link whose destination is only known once every page has been read."""

    project: str
    id: str = ""
    name: str = ""  # To look up, where there is no id.
    role: str = ""  # How to resolve it: one of the constants below, or a role's name such as "cpp:func".
    scope: str = ""  # Where the name was written, or the document for SAME_PAGE.
    url: str = ""  # For when no page shows it.


SAME_PAGE = "same-page"  # To where its own page shows it, which need not be its home.
GRAPH_NODE = "graph-node"  # With its brief, for the tooltip.
TYPE_NAME = "type-name"  # A name that Doxygen left unlinked.
DOCUMENT = "document"  # The id is a document's name, and the name is an anchor that only HTML has.

# A Pygments class or one of the styles below; the text; where it leads.
Token = tuple[str, str, Link | None]
NAME, PREFIX, OPEN, COMMA, CLOSE, NEW_LINE, LINE_NUMBER = "name", "prefix", "open", "comma", "close", "line", "linenos"


class _Packed(nodes.FixedTextElement):
    """Code as one node, since Sphinx walks every node dozens of times. Its tokens are an attribute."""

    @classmethod
    def of(cls, tokens: list[Token]) -> Self:
        text = "".join([token[1] for token in tokens])
        return cls(text, text, tokens=tuple(tokens))


class packed_code(nodes.Inline, _Packed):
    """A declaration or a list of names, inside a paragraph."""


class packed_signature(addnodes.desc_signature, _Packed):
    """The signature of an entry."""


class linked_block(nodes.literal_block):
    """Code with links. Its tokens are an attribute."""


class folded(nodes.General, nodes.Element):
    """Closed until clicked. The first child is a paragraph that says what is inside."""


class Diagram(Struct, frozen=True):
    graph: Graph
    job: Job
    links: dict[str, Link]  # By node key, or by URL in an author's graph.
    alt: str
    id_prefix: str
    legend: bool = False
    width: str = ""
    align: str = ""


class diagram(nodes.General, nodes.Element):
    """Its `Diagram` is an attribute, which keeps the SVG out of the search index."""


class picture(nodes.General, nodes.Element):
    """Doxygen's own picture of a graph. Its child is the image, and its clickable areas are an attribute."""
