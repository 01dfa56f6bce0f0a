"""Doxygen's highlighting classes, as those of Pygments."""

from ..model.prose import Content, Tag, markup

_STYLES = {
    "comment": "c",
    "preprocessor": "cp",
    "keyword": "k",
    "keywordflow": "k",
    "keywordtype": "kt",
    "stringliteral": "s",
    "charliteral": "sc",
    "xmlcdata": "s",
    "vhdlkeyword": "k",
    "vhdllogic": "o",
    "vhdlchar": "p",
    "vhdldigit": "m",
}


def token(text: str, doxygen_class: str) -> Content:
    style = _STYLES.get(doxygen_class)
    return markup(Tag.TOKEN, [text], style=style) if style else text
