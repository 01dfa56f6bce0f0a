"""Diagrams as nodes and edges with meanings, whether derived from entities or read from a file."""

from enum import StrEnum

from msgspec import Struct


class GraphKind(StrEnum):
    INHERITANCE = "inheritance"
    COLLABORATION = "collaboration"
    HIERARCHY = "hierarchy"
    INCLUDES = "includes"
    INCLUDED_BY = "included-by"
    CALLS = "calls"
    CALLERS = "callers"
    DIRECTORIES = "directories"
    GROUPS = "groups"


class Verb(StrEnum):
    """What an edge says of its source and target."""

    INHERITS = "inherits"
    USES = "uses"
    INSTANTIATES = "instantiates"
    INCLUDES = "includes"
    CALLS = "calls"
    DEPENDS_ON = "depends on"
    CONTAINS = "contains"
    POINTS_TO = "points to"


UNKNOWN_COUNT = -1


class Node(Struct, frozen=True, array_like=True, gc=False):
    key: str  # Unique in its graph. A template and its instances share a ref but not a key.
    label: str
    ref: str = ""  # Doxygen's id of what the node stands for.
    url: str = ""  # Its address as a graph file gives it: in full, or from the root of Doxygen's site.
    tagfile: str = ""
    tooltip: str = ""
    focus: bool = False
    hidden: int = 0  # Neighbours left out, or UNKNOWN_COUNT.
    compartments: tuple[tuple[str, ...], ...] = ()  # Fields and methods of a UML box.


class Edge(Struct, frozen=True, array_like=True, gc=False):
    source: str
    verb: Verb
    target: str
    labels: tuple[str, ...] = ()
    access: str = "public"
    virtual: bool = False

    @property
    def is_upward(self) -> bool:
        return self.verb in {Verb.INHERITS, Verb.INSTANTIATES}

    @property
    def ranked(self) -> tuple[str, str]:
        """The end that is drawn above, then the other."""
        return (self.target, self.source) if self.is_upward else (self.source, self.target)

    def other_end(self, key: str) -> str:
        return self.target if self.source == key else self.source


class Branch(Struct, frozen=True, array_like=True, gc=False):
    """The edges at one node that a diagram lists, and does not draw."""

    key: str
    edges: tuple[Edge, ...]
    unlisted: int = 0  # How many further edges the list has no room for.


class Remainder(Struct, frozen=True, array_like=True):
    """The nodes and edges that a diagram does not draw, and lists in words instead."""

    nodes: tuple[Node, ...] = ()
    branches: tuple[Branch, ...] = ()
    implied: tuple[Edge, ...] = ()  # Includes that follow from the drawn ones, as a -> c does from a -> b -> c.
    goes_on: bool = False  # There are further nodes past these, which were not counted.


class Graph(Struct, frozen=True, array_like=True):
    kind: GraphKind | None  # None for an author's own graph.
    nodes: tuple[Node, ...]
    edges: tuple[Edge, ...] = ()
    source: str = ""  # An author's DOT, which is drawn as they wrote it.
    images: tuple[str, ...] = ()  # The pictures that the source names.
    omitted: int = 0  # How many nodes the limits cut.
    remainder: Remainder = Remainder()


class GraphOptions(Struct, frozen=True, omit_defaults=True):
    """What a user controls of a diagram."""

    depth: int | None = None
    max_nodes: int = 50
    exclude: tuple[str, ...] = ()
    direction: str = ""  # TB, BT, LR or RL. Unset, it suits the graph.
    names: str = "qualified"
    uml: bool = False
    reduce: bool = False
    legend: bool = False


class GraphRequest(Struct, frozen=True, array_like=True):
    """Which graph a page wants of a project."""

    kind: GraphKind
    subject_id: str  # Empty for a graph of the whole project.
    options: GraphOptions
    is_automatic: bool = False  # Made by :graphs: or the generated reference, and so kept smaller.


class Area(Struct, frozen=True, array_like=True):
    """A box of an image map. Its label is empty where nothing names it."""

    node: Node
    box: tuple[int, ...]  # Left, top, right and bottom, in pixels.


class Picture(Struct, frozen=True, array_like=True):
    """All that an image map holds: boxes and links, but no edges."""

    name: str
    areas: tuple[Area, ...]
    file: str = ""


class EmbeddedGraph(Struct, frozen=True, array_like=True):
    """A graph that a Doxygen page shows, by the picture's path from the root of the site."""

    kind: GraphKind
    picture: Picture
