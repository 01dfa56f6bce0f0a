"""A graph in words, for text, man pages and screen readers."""

from ..model.graph import UNKNOWN_COUNT, Edge, Graph, Node


def sentences(graph: Graph) -> list[str]:
    labels = {node.key: node.label for node in graph.nodes}
    connected = {key for edge in graph.edges for key in (edge.source, edge.target)}
    return [
        *(sentence(edge, labels) for edge in graph.edges),
        *(node.label + _details(node) for node in graph.nodes if node.key not in connected or _details(node)),
    ]


def sentence(edge: Edge, labels: dict[str, str]) -> str:
    details = ", ".join(filter(None, (manner(edge), *edge.labels)))
    return f"{labels[edge.source]} {edge.verb} {labels[edge.target]}" + (f" ({details})" if details else "")


def manner(edge: Edge) -> str:
    return " ".join(["virtual"] * edge.virtual + [edge.access] * (edge.access != "public"))


def more(node: Node) -> str:
    return "+ more" if node.hidden == UNKNOWN_COUNT else f"+{node.hidden} more"


def _details(node: Node) -> str:
    details = [row for rows in node.compartments for row in rows]
    if node.hidden:
        details.append(f"{more(node).lstrip('+ ')} not shown")
    return f" ({', '.join(details)})" if details else ""


def omission(graph: Graph) -> str:
    return f"{graph.omitted} more {'is' if graph.omitted == 1 else 'are'} not shown."
