"""The ``doxygengraph`` directive."""

from pathlib import Path

from docutils import nodes

from ..diagrams.derive import SUBJECTS, SURVEYS
from ..diagrams.graph_data import graph_file
from ..diagrams.trim import trim
from ..model.graph import Graph, GraphKind, GraphRequest
from ..model.kinds import Kind
from ..model.problems import InputError, Subtype
from ..render.context import Priority
from ..render.graphs import Frame, captioned, find_graph, graph_nodes, graph_title
from .base import DoxygenDirective
from .options import GRAPH_CONTROLS, OptionSpec, graph_options


class GraphDirective(DoxygenDirective):
    optional_arguments = 1
    option_spec = OptionSpec(
        "project", "path", "kind", "file", *GRAPH_CONTROLS, "caption", "name", "class", "alt", "align", "width"
    )

    def render(self) -> list[nodes.Node]:
        if "file" in self.options and self.arguments:
            raise InputError("doxygengraph takes a name or :file:, not both", Subtype.GRAPH)
        content = self._from_file() if "file" in self.options else self._from_project()
        caption, messages = (
            self.parse_inline(self.options["caption"], lineno=self.lineno) if "caption" in self.options else ([], [])
        )
        found = captioned(content, caption)
        for node in found[:1]:
            assert isinstance(node, nodes.Element)
            node["classes"] += self.options.get("class", [])
            self.set_source_info(node)
            self.add_name(node)
        return [*found, *messages]

    def _frame(self, default_alt: str) -> Frame:
        return Frame(self.options.get("alt", default_alt), self.options.get("width", ""), self.options.get("align", ""))

    def _from_file(self) -> list[nodes.Element]:
        context, options = self.context(Priority.NAMED, needs_project=False), graph_options(self.options)
        path = Path(self.env.relfn2path(self.options["file"].replace("\\", "/"))[1])
        graph = context.ask(graph_file, str(path))
        if isinstance(graph, Graph) and not graph.source:
            graph = trim(graph, options)
        return graph_nodes(context, graph, options, self._frame(""), path.parent)

    def _from_project(self) -> list[nodes.Element]:
        context, options = self.context(Priority.NAMED), graph_options(self.options)
        kind = GraphKind(self.options["kind"]) if "kind" in self.options else None
        if not self.arguments:
            if kind not in SURVEYS:
                surveys = ", ".join(sorted(SURVEYS))
                raise InputError(f"doxygengraph needs a name, :file:, or a :kind: out of {surveys}", Subtype.GRAPH)
            assert kind is not None
            return graph_nodes(context, find_graph(context, GraphRequest(kind, "", options)), options, self._frame(""))
        subjects = self.find(Kind.UNKNOWN, SUBJECTS[kind] if kind else frozenset().union(*SUBJECTS.values()))
        if len(subjects) > 1:
            index = self.project.whole_index
            candidates = " | ".join(index.spelling(index.symbols[subject.id]) for subject in subjects)
            raise InputError(f"{self.arguments[0]!r} is overloaded; write one of: {candidates}", Subtype.AMBIGUOUS)
        kind = kind or next(kind for kind, kinds in SUBJECTS.items() if subjects[0].kind in kinds)
        frame = self._frame(graph_title(kind, subjects[0]))
        return graph_nodes(context, find_graph(context, GraphRequest(kind, subjects[0].id, options)), options, frame)
