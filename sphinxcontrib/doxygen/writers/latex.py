"""What a PDF needs: code that stays on the paper, and characters that pdflatex does not know."""

import re
import unicodedata

from docutils import nodes
from docutils.utils.math.unichar2tex import uni2tex_table
from sphinx import addnodes
from sphinx.builders import Builder

from ..internals.domains import add_to_preamble

_LINE = 50  # Characters of code that fit on a line, also in a nested entry.
_WORD = 20  # Characters of code that fit in a table's cell.
_PIECE = re.compile(r".+?(?:::|[<(/](?![<=])|\s|\Z)", re.DOTALL)
_PIECE_OF_WORD = re.compile(rf".{{1,{_WORD}}}?(?:_(?!_)|(?<=[a-z])(?=[A-Z])|\Z)|.{{{_WORD}}}", re.DOTALL)
_LEFT_WHOLE = (nodes.raw, nodes.math, nodes.FixedTextElement, nodes.title, nodes.caption, addnodes.desc_signature)
# The characters of Doxygen's named entities for which docutils has no command, or one that needs a package.
_COMMANDS = {
    **{
        unicodedata.lookup(f"GREEK CAPITAL LETTER {name}"): rf"\mathrm{{{letter}}}"
        for name, letter in zip(
            ("ALPHA", "BETA", "EPSILON", "ZETA", "ETA", "IOTA", "KAPPA", "MU", "NU", "OMICRON", "RHO", "TAU", "CHI"),
            "ABEZHIKMNOPTX",
            strict=True,
        )
    },
    "\N{GREEK SMALL LETTER OMICRON}": "o",
    "\N{GREEK UPSILON WITH HOOK SYMBOL}": r"\Upsilon",
    "\N{PRIME}": "{}'",
    "\N{DOUBLE PRIME}": "{}''",
    "\N{OVERLINE}": r"\overline{\ }",
    "\N{MINUS SIGN}": "-",
    "\N{ASTERISK OPERATOR}": r"\ast",
    "\N{SQUARE ROOT}": r"\surd",
    "\N{EMPTY SET}": r"\emptyset",
    "\N{NOT A SUBSET OF}": r"\not\subset",
    "\N{DOWNWARDS ARROW WITH CORNER LEFTWARDS}": r"\hookleftarrow",
    "\N{BLACK HEART SUIT}": r"\heartsuit",
    "\N{BLACK DIAMOND SUIT}": r"\diamondsuit",
    "\N{EN SPACE}": r"\enspace",
    "\N{EM SPACE}": r"\quad",
    "\N{THIN SPACE}": r"\,",
    **dict.fromkeys("\N{ZERO WIDTH JOINER}\N{ZERO WIDTH SPACE}\N{LEFT-TO-RIGHT MARK}\N{RIGHT-TO-LEFT MARK}", "{}"),
    "\N{VARIATION SELECTOR-16}": "{}",
}


def fit_signature(signature: addnodes.desc_signature) -> None:
    """Sphinx sets all that precedes the parameters in one box, so a long signature becomes running text instead."""
    lines: list[nodes.Element] = list(signature.findall(addnodes.desc_signature_line))
    for line in lines or [signature]:
        if len(line.astext()) <= _LINE:
            continue
        for parameters in [child for child in line.children if isinstance(child, addnodes.desc_parameterlist)]:
            line.replace(parameters, _as_running_text(parameters))
        for text in [text for text in line.findall(nodes.Text) if not isinstance(text.parent, nodes.raw)]:
            _allow_breaks(text)
        line.insert(0, _raw(r"\hangindent=2em "))


def break_long_names(document: nodes.document) -> None:
    """Let long names break in summaries and on generated pages. LaTeX would break a qualified name nowhere."""
    pending: list[tuple[nodes.Node, bool]] = [(document, False)]
    while pending:
        node, is_ours = pending.pop()
        if isinstance(node, nodes.Text):
            if is_ours and max(map(len, node.split()), default=0) > _WORD:
                _allow_breaks(node)
        elif isinstance(node, nodes.Element) and not isinstance(node, _LEFT_WHOLE) and "code" not in node["classes"]:
            is_ours = is_ours or not {"doxygen-page", "doxygen-summary"}.isdisjoint(node["classes"])
            pending += ((child, is_ours) for child in node.children)


def _as_running_text(parameters: addnodes.desc_parameterlist) -> list[nodes.Node]:
    is_wrapped = parameters.get("multi_line_parameter_list")
    found: list[nodes.Node] = [nodes.Text("(")]
    for position, parameter in enumerate(parameters.children):
        found += [nodes.Text(", ")] if position else []
        found += [_raw(r"\newline ")] if is_wrapped else []
        found += parameter.children
    return [*found, nodes.Text(")")]


def _allow_breaks(text: nodes.Text) -> None:
    """Allow line breaks after ``::`` and opening brackets, and less readily inside a long name."""
    found: list[nodes.Node] = []
    for piece in _PIECE.findall(text):
        *firsts, last = _PIECE_OF_WORD.findall(piece) if len(piece.strip()) > _WORD else [piece]
        found += (node for first in firsts for node in (nodes.Text(first), _raw(r"\penalty900{}")))
        found += [nodes.Text(last), *([_raw(r"\penalty300{}")] if last.endswith(("::", "<", "(", "/")) else [])]
    position = next(position for position, child in enumerate(text.parent.children) if child is text)
    text.parent[position : position + 1] = found


def _raw(latex: str) -> nodes.raw:
    return nodes.raw("", latex, format="latex")


def declare_characters(builder: Builder, document: nodes.document) -> None:
    """Declare the characters that pdflatex lacks as mathematics, as Doxygen does. The user's declarations stay."""
    if builder.config.latex_engine != "pdflatex":
        return
    used = {sign for text in document.findall(nodes.Text) if not text.isascii() for sign in text if not sign.isascii()}
    for sign in sorted(used):
        if declaration := _declaration(sign):
            add_to_preamble(builder, rf"\ifcsname u8:\detokenize{{{sign}}}\endcsname\else{declaration}\fi")


def _declaration(sign: str) -> str:
    """A symbol that has no command, such as an emoji, is shown by its name. Other scripts need a font."""
    declare = rf"\DeclareUnicodeCharacter{{{ord(sign):04X}}}"
    name = rf"{declare}{{{{[{unicodedata.name(sign, '?').lower()}]}}}}"
    if sign in _COMMANDS:
        return rf"{declare}{{\ensuremath{{{_COMMANDS[sign]}}}}}"
    if command := re.fullmatch(r"(\\[A-Za-z]+)(?:\{\w\}| )?", uni2tex_table.get(ord(sign), "")):
        return rf"\ifdefined{command[1]}{declare}{{\ensuremath{{{command[0]}}}}}\else{name}\fi"
    return name if unicodedata.category(sign).startswith("S") else ""
