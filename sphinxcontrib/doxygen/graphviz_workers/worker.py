"""The Graphviz subprocess: one JSON request per line in, one JSON answer per line out.

It is run as a script, so that it imports neither Sphinx nor the rest of this package.
"""

import faulthandler
import json
import os
import re
import sys
import tempfile
from typing import Any

import pygraphviz

_MAX_MESSAGE_BYTES = 2000


def parse(source: str) -> dict[str, Any]:
    graph = pygraphviz.AGraph(string=source)
    canonical = graph.string()

    def attributes(item: Any, defaults: Any) -> dict[str, str]:
        found = {**dict(defaults), **dict(item.attr)}
        label = found.get("label", "")
        # Only the printed graph tells an HTML label from a quoted one.
        if ("<" in label or "&" in label) and f"label=<{label}>" in canonical:
            found["html"] = "yes"
        return found

    def clusters(parent: Any, outer: str) -> list[dict[str, Any]]:
        found = []
        for subgraph in parent.subgraphs():
            name = subgraph.name or ""
            if name.startswith("cluster"):
                members = [str(node) for node in subgraph.nodes()]
                found.append({"name": name, "outer": outer, "nodes": members, "attributes": dict(subgraph.graph_attr)})
            found += clusters(subgraph, name if name.startswith("cluster") else outer)
        return found

    return {
        "nodes": [{"name": str(node), "attributes": attributes(node, graph.node_attr)} for node in graph.nodes()],
        "edges": [
            {"tail": str(edge[0]), "head": str(edge[1]), "attributes": attributes(edge, graph.edge_attr)}
            for edge in graph.edges()
        ],
        "clusters": clusters(graph, ""),
        "canonical": canonical,
    }


def draw(source: str, output_format: str, image_folder: str) -> str:
    graph = pygraphviz.AGraph(string=source)
    graph.graph_attr["imagepath"] = image_folder
    drawing: bytes = graph.draw(format=output_format, prog="dot")
    # The time would make two builds differ. Spaces keep the PDF's offsets right.
    return re.sub(rb"/CreationDate \(D:[^)]*\)", lambda date: b" " * len(date[0]), drawing).decode("latin-1")


def serve() -> None:
    with os.fdopen(os.dup(1), "w") as answers, tempfile.TemporaryFile(buffering=0) as messages:
        # Graphviz and Fontconfig report faults on the process's own streams.
        os.dup2(messages.fileno(), 1)
        os.dup2(messages.fileno(), 2)
        # The first graph that a process parses loses its default labels.
        draw("digraph {}", "svg", "")
        for line in sys.stdin:
            operation, arguments, time_limit = json.loads(line)
            messages.seek(0)
            messages.truncate()
            # This watchdog works while Graphviz holds the interpreter, and after the build was killed.
            faulthandler.dump_traceback_later(time_limit, exit=True)
            try:
                result = parse(*arguments) if operation == "parse" else draw(*arguments)
            except (ValueError, OSError):
                result = None
            faulthandler.cancel_dump_traceback_later()
            messages.seek(0)
            said = b"".join(messages.readlines(_MAX_MESSAGE_BYTES)).decode(errors="replace")
            print(json.dumps([result, said]), file=answers, flush=True)


if __name__ == "__main__":
    serve()
