"""The paragraphs of comments as messages, which the gettext builder extracts and a catalog replaces.

Sphinx parses a translation as it does the page, so each message is written in the page's own markup.
"""

import re
from collections.abc import Iterable

from docutils import nodes
from sphinx import addnodes

from ..context import Context

LINK_ROLE = "doxygen:link"
_BLOCKS = (nodes.paragraph, nodes.title, nodes.caption, nodes.rubric, nodes.term, nodes.line)
_MARKS: dict[type, str] = {nodes.strong: "**", nodes.emphasis: "*", nodes.literal: "``"}
_ROLES: dict[type, str] = {nodes.subscript: "sub", nodes.superscript: "sup", nodes.math: "math"}
_SPECIAL = re.compile(r"[\\*`|]|_(?!\w)")


def translatable(context: Context, content: list[nodes.Node]) -> list[nodes.Node]:
    """Mark the text of a comment, and return it."""
    if context.style.translatable:
        for block in [block for node in content for block in node.findall(lambda node: isinstance(node, _BLOCKS))]:
            assert isinstance(block, nodes.Element)
            if not block.source:  # A block with a source came from reStructuredText, and is a message already.
                _mark(context, block)
    return content


def _mark(context: Context, block: nodes.Element) -> None:
    if next(block.findall(lambda node: isinstance(node, nodes.image | nodes.raw)), None) is not None:
        return
    # Anchors, and the name and direction of a parameter, stay as they are in front of the message.
    start = 0
    if block.children and isinstance(block[0], addnodes.literal_strong):
        start = 4 if any("doxygen-direction" in node["classes"] for node in block.findall(nodes.inline)) else 2
    anchors = [node for node in block.children[start:] if isinstance(node, nodes.target | addnodes.index)]
    words = [node for node in block.children[start:] if not isinstance(node, nodes.target | addnodes.index)]
    message = block
    if start or anchors:
        message = nodes.inline("", "", *words, translatable=True)
        block[start:] = [*anchors, message]
    message.rawsource = _markup(words, is_markdown=context.host.is_markdown).strip()
    message.source, message.line = context.source


def _markup(content: Iterable[nodes.Node], *, is_markdown: bool) -> str:
    text, follows_markup = "", False
    for node in content:
        piece, is_markup = _piece(node, is_markdown), not isinstance(node, nodes.Text)
        touches = (is_markup and re.search(r"[^\s(\[{<'\"/:-]$", text)) or (follows_markup and piece[:1].isalnum())
        # reStructuredText has no markup inside a word.
        text += f"\\ {piece}" if touches and not is_markdown else piece
        follows_markup = is_markup
    return text


def _piece(node: nodes.Node, is_markdown: bool) -> str:
    def role(name: str, text: str) -> str:
        return f"{{{name}}}`{text}`" if is_markdown else f":{name}:`{text}`"

    text = node.astext()
    if isinstance(node, addnodes.pending_xref):
        title = text.replace("<", "\\<")
        node.rawsource = node.rawsource or role(LINK_ROLE, f"{title} <{node['reftarget']}>")
        return node.rawsource
    if isinstance(node, nodes.reference) and "refuri" in node:
        return f"[{text}]({node['refuri']})" if is_markdown else f"`{text} <{node['refuri']}>`__"
    if isinstance(node, nodes.Element) and next(node.findall(addnodes.pending_xref), None) is not None:
        return _markup(node.children, is_markdown=is_markdown)  # Markup cannot nest, and the link matters more.
    if type(node) in _MARKS and text.strip():
        return _MARKS[type(node)] + text.strip() + _MARKS[type(node)]
    if type(node) in _ROLES:
        return role(_ROLES[type(node)], text)
    return _SPECIAL.sub(r"\\\g<0>", text)
