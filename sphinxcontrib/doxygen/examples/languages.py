"""Telling C and C++ from the other things that authors put into code blocks."""

import re
from itertools import pairwise

from .tokens import LexedCode
from .vocabulary import Vocabulary

C, CPP = "C", "C++"
_BY_LABEL = {"c": C, "h": "", "": ""} | dict.fromkeys(
    ("cpp", "c++", "cc", "cxx", "hpp", "h++", "hh", "hxx", "inl", "ipp", "tpp", "tcc"), CPP
)
_DIRECTIVE = re.compile(r"\s*#\s*(include\s*[<\"]|(define|undef|ifn?def|pragma)\s+\w|(if|elif)\b|(else|endif)\b)")
# The starts of lines that only other languages have.
_FOREIGN_LINE = re.compile(
    r"""^[ \t]*(
        [$%>][ ] | >>>[ ] | \#! | \#version[ ] | <[?!/]?\w+[^;\n]*>[ \t]*$          # prompts, scripts and markup
      | (def|fn|func|function|sub)[ ]+\w+[ ]*\( | (let|var|val|local|my)[ ]+(mut[ ])?\$?\w+[ ]*[=:]
      | const[ ]+\w+[ ]*= | from[ ]+[\w.]+[ ]+import[ ] | (import|package)[ ]+\w+\. | use[ ]+\w+::
      | public[ ]+(class|static|void)[ ] | (System\.out|console|Console)\.\w+\(
      | (uniform|varying|attribute)[ ]+\w+[ ]+\w+ | concept[ ]+\w+[ ]*\{            # shaders, and sketches of concepts
      | (SELECT|INSERT|CREATE|UPDATE)[ ]+[\w*]+[ ,] | export[ ]+\w+= | .*;[ ]*(do|then)[ \t]*$
      | (sudo|cd|git|make|cmake|pip|apt|gcc|g\+\+|cc|clang|clang\+\+)[ ]+[-.\w/]+[ ;] | \./\w
      | [\w./]+:\d+(:\d+)?:[ ] | (error|warning):[ ][a-z]+[ ][a-z]+
    )""",
    re.MULTILINE | re.VERBOSE,
)
_ONLY_CPP = frozenset(
    {"::", "template", "namespace", "using", "auto", "nullptr", "try", "throw", "constexpr", "cout", "this"}
)


def language_of_label(label: str) -> str | None:
    """Of a block's label or file name. Empty if it may be either, and None if it is neither."""
    return _BY_LABEL.get(label.rpartition(".")[2].lower())


def looks_like_code(code: LexedCode, vocabulary: Vocabulary) -> bool:
    """For a block with no label, which Doxygen takes to be in the language of its file."""
    bare = code.replaced((token.start, token.end, "0") for token in code.tokens if token.kind == "literal")
    lines = [bare.text[bare[line[0]].start : bare[line[-1]].end] for line in bare.lines.values()]
    if not lines or _FOREIGN_LINE.search("\n".join(lines)):
        return False
    if 2 * sum(is_prose(code, line) for line in code.lines.values()) > len(lines):
        return False
    if any(_DIRECTIVE.match(line) or line.endswith(";") for line in lines) or is_signature(code):
        return True
    if any(token.kind == "directive" for token in code.tokens):
        return False  # A comment of a script.
    signs = {(token.text, following.text) for token, following in pairwise(code.tokens)}
    if (";", "}") in signs or (code.tokens[-1].text == "}" and {(")", "{"), ("}", ";")} & signs):
        return True
    return is_list_of_expressions(code) and _calls_library(code, vocabulary)


def is_prose(code: LexedCode, line: list[int]) -> bool:
    """Three names in a row, or two with no sign of code about them."""
    kinds = "".join("n" if code[at].is_name else "s" if code[at].text in ";(){}=" else "-" for at in line)
    is_continued = code[line[-1] + 1].text in {"(", "{"} or code[line[-1]].text in {",", "*"}
    # The return type of a function, on a line of its own.
    is_continued |= code.is_called(line[-1] + 1) and (not code[line[0]].is_name or "_" in code[line[0]].text)
    return "nnnn" in kinds or ("nn" in kinds and "s" not in kinds and not is_continued)


def is_signature(code: LexedCode) -> bool:
    """Such as ``void on_key(int key)``, with neither a body nor a semicolon."""
    opening = code.partners.get(len(code.tokens) - 1, -1)
    names = [declared.name for declared in code.declarations]
    has_parameters = len(names) > 1 or code[opening + 1].text == "void" or code[0].text == "void"
    return code[opening].text == "(" and names[:1] == [opening - 1] and has_parameters and ";" not in code.text


def is_list_of_expressions(code: LexedCode) -> bool:
    """Such as ``half(4)  // 2``, with no semicolon anywhere."""
    return not any(token.text == ";" for token in code.tokens) and not any(
        token.is_name and following.is_name and token.line == following.line
        for token, following in pairwise(code.tokens)
    )


def needs_cpp(code: LexedCode, vocabulary: Vocabulary) -> bool:
    own = {code[declared.name].text for declared in code.declarations}
    own |= {
        name for name, found in code.names.items() if any(code[at - 1].text + code[at + 1].text == "};" for at in found)
    }
    cpp_names = (vocabulary.cpp_names & code.names.keys()) - own
    return any(
        token.text in _ONLY_CPP
        or (token.text in {"new", "class", "delete"} and code[position + 1].is_name)
        or (token.text in cpp_names and code[position - 1].text not in {"struct", "union", "enum", ".", "->"})
        or (token.kind == "directive" and re.search(r"<\w+>", token.text))
        for position, token in enumerate(code.tokens)
    )


def _calls_library(code: LexedCode, vocabulary: Vocabulary) -> bool:
    """Several lines without semicolons are more likely Python or Lua, unless they have C++'s ``::``."""
    used = [at for name, found in code.names.items() if vocabulary.claims(name) for at in found]
    if any(code[at].text in vocabulary.namespaces and code[at + 1].text == "." for at in used):
        return False
    is_qualified = any(code[at + 1].text == "::" for at in used)
    is_call = any(code.is_called(at) for at in used)
    return (is_qualified and any(token.text == "(" for token in code.tokens)) or (is_call and len(code.lines) == 1)
