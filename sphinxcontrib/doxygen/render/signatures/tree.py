"""A declaration's tokens as the tree that Sphinx's own domains make of a signature."""

from collections.abc import Iterator, Sequence

from docutils import nodes
from sphinx import addnodes

from ..nodes import CLOSE, COMMA, LIST_COMMA, NAME, NEW_LINE, OPEN, PREFIX, Token, packed_run

_STRUCTURE = frozenset({NAME, PREFIX, OPEN, COMMA, CLOSE})
_INDENT: Token = ("", "\N{NO-BREAK SPACE}" * 4, None)


def signature_node(
    tokens: list[Token], *, operator: Sequence[Token] = (), wrap: bool = False, wrap_template: bool = False
) -> addnodes.desc_signature:
    """`wrap` puts each parameter on a line of its own, and `wrap_template` each template parameter.

    `operator` has the parts of a name that is more than one word.
    """
    signature = addnodes.desc_signature("".join([token[1] for token in tokens]))
    signature["multi_line_parameter_list"] = wrap
    lines = list(_lines(tokens, wrap_template))
    if len(lines) == 1:
        _fill(signature, lines[0], operator, wrap)
        return signature
    signature["is_multiline"] = True
    named = next((line for line in lines if any(token[0] == NAME for token in line)), lines[-1])
    for line in lines:
        node = addnodes.desc_signature_line(add_permalink=line is named)
        node.sphinx_line_type = "declarator" if line is named else "templateParams"
        _fill(node, line, operator, wrap)
        signature.append(node)
    return signature


def declarator(signature: addnodes.desc_signature) -> nodes.Element:
    """The line that has the name."""
    lines = (line for line in signature.children if isinstance(line, addnodes.desc_signature_line))
    return next((line for line in lines if line["add_permalink"]), signature)


def _lines(tokens: list[Token], wrap_template: bool) -> Iterator[list[Token]]:
    line: list[Token] = []
    wrap_template = wrap_template and tokens[0][1] == "template"
    for position, token in enumerate(tokens):
        if token[0] == NEW_LINE:
            yield [*line, ("", " ", None)]  # Keeps the words apart in a page's bare text.
            line, wrap_template = [], False
            continue
        line.append(token)
        is_after_bracket = position == 1 and tokens[2][1] != ">" if wrap_template else False
        if is_after_bracket or (wrap_template and token == LIST_COMMA):
            yield line
            line = [_INDENT]
    yield line


def _fill(line: nodes.Element, tokens: list[Token], operator: Sequence[Token], wrap: bool) -> None:
    parameters, start = line, 0
    for position, (style, text, link) in enumerate(tokens):
        if style not in _STRUCTURE:
            continue
        run, start = tokens[start:position], position + 1
        if style in {COMMA, CLOSE}:
            if run:
                parameters.append(addnodes.desc_parameter("", "", packed_run.of(run), noemph=True))
            continue
        if run:
            line.append(packed_run.of(run))
        if style == OPEN:
            parameters = addnodes.desc_parameterlist(multi_line_parameter_list=wrap)
            line.append(parameters)
        elif style == PREFIX:
            line.append(addnodes.desc_addname(text, "", packed_run.of([("n", text, None)])))
        else:
            line.append(addnodes.desc_name(text, "", packed_run.of(operator or [("n", text, link)])))
    if start < len(tokens):
        line.append(packed_run.of(tokens[start:]))
