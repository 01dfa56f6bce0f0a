"""What a user controls of a diagram."""

from msgspec import Struct


class GraphOptions(Struct, frozen=True, omit_defaults=True):
    depth: int | None = None
    max_nodes: int = 50
    exclude: tuple[str, ...] = ()
    direction: str = ""  # TB, BT, LR or RL. Unset, it suits the graph.
    names: str = "qualified"
    uml: bool = False
    reduce: bool = False
    legend: bool = False
