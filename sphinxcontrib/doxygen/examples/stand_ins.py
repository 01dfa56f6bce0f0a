"""Declarations for the names that an example leaves to the reader.

A compiler checks no call that has an undeclared name in it, so without these a stale call could hide there.
"""

from collections import defaultdict
from collections.abc import Iterable

from ..model.containers import group_by_key
from ..model.names import leaf
from .finding import Example
from .headers import UNKNOWN
from .languages import CPP
from .tokens import TAG_KEYWORDS, LexedCode
from .vocabulary import LibraryClass, Vocabulary, has_near_miss, words_of

STANDARD_NAMES = frozenset(
    {"array", "cerr", "cin", "cout", "endl", "function", "ifstream", "make_shared", "make_unique", "map", "ofstream"}
    | {"optional", "ostream", "pair", "set", "shared_ptr", "string", "unique_ptr", "unordered_map", "vector"}
)
# An object with one of these may be a standard string, container or pointer, whatever it is called.
_STANDARD_MEMBERS = frozenset(
    {
        "append",
        "at",
        "back",
        "begin",
        "c_str",
        "clear",
        "count",
        "data",
        "emplace_back",
        "empty",
        "end",
        "erase",
        "find",
    }
    | {"first", "front", "get", "insert", "length", "push_back", "reset", "resize", "second", "size", "str", "value"}
)


def role_of(code: LexedCode, name: str) -> str:
    """How an unqualified name is used: as a "type", "call", "scope", "template" or "value"."""
    positions = [at for at in code.names.get(name, ()) if not code.is_member(at)]
    if any(code[at + 1].text == "::" for at in positions):
        return "scope"
    is_type = any(declared.type_name in positions for declared in code.declarations if _is_sure(code, declared.name))
    if any(code[at + 1].text == "<" and (is_type or code[at + 3].text in {">", "::"}) for at in positions):
        return "template"
    for at in positions:
        before, after = code[at - 1].text, code[at + 1].text
        is_type |= before in {"new", "public", "const", *TAG_KEYWORDS} or (before in "<," and after == ">")
        is_type |= before + after == "()" and code[at + 2].is_name and code[at - 2].kind != "word"  # A cast.
        is_type |= after in "*&" and code[at + 2].text in {")", ">", ",", "*"}
    return "type" if is_type else "call" if any(map(code.is_called, positions)) else "value"


def _is_sure(code: LexedCode, name: int) -> bool:
    """``f(a * b)`` declares nothing, unless a body follows or ``f`` is itself being declared."""
    bracket = code.enclosing(name)
    if code[name - 1].text not in "*&" or code[bracket].text != "(" or code[name + 1].text in "=:":
        return True
    is_defined = code[code.partners.get(bracket, -2) + 1].text in {"{", "const"}
    return (is_defined and code[bracket - 1].text not in {"if", "while"}) or code[bracket - 2].text == "void"


class StandIns:
    def __init__(self, vocabulary: Vocabulary, examples: Iterable[Example]) -> None:
        self._vocabulary = vocabulary
        self._classes_by_leaf = group_by_key((leaf(found.name), found) for found in vocabulary.classes.values())
        self._habits: dict[str, set[str]] = defaultdict(set)  # The classes that examples give a variable of each name.
        self.mentioned: set[str] = set()
        for code in (example.code for example in examples):
            self.mentioned.update(code.names)
            for declared in code.declarations:
                classes = self._classes_by_leaf.get(code[declared.type_name].text, ())
                self._habits[code[declared.name].text].update(found.name for found in classes)

    def declare(self, name: str, code: LexedCode, language: str, owner: str) -> str:
        """`owner` is the class or namespace that the example's symbol is, or is in. Empty text if nothing fits."""
        role = role_of(code, name)
        if language == CPP and name in STANDARD_NAMES and (role in {"type", "template"} or name[0] in "ce"):
            return f"using std::{name};"
        if any(code[at - 1].text + code[at + 1].text + code[at + 2].text == "<>(" for at in code.names.get(name, ())):
            return ""  # A function template would only complain of what the stand-in lacks.
        if role == "type":
            return f"typedef {UNKNOWN} {name};"
        if role == "template":
            return f"template <class...> using {name} = {UNKNOWN};" if language == CPP else ""
        if role == "scope":
            return ""
        if language != CPP and all(
            code[at - 1].text in "(," and code[at + 1].text in ",)" for at in code.names.get(name, ())
        ):
            # Zero fits a number and a pointer alike. Clang would check no argument after one that does not fit.
            return f"#define {name} ((enum {UNKNOWN}argument)0)"
        if language != CPP:
            return f"{UNKNOWN} {name}();" if role == "call" else f"extern {UNKNOWN} {name};"
        return self._as_library_object(name, code, owner) or f"extern {UNKNOWN} {name};"

    def _as_library_object(self, name: str, code: LexedCode, owner: str) -> str:
        uses = [at for at in code.names.get(name, ()) if not code.is_member(at) and code[at + 2].is_name]
        sign = "->" if any(code[at + 1].text == "->" for at in uses) else "."
        members = {code[at + 2].text for at in uses if code[at + 1].text == sign}
        found = self._class_with(members, name, owner) if members else None
        if found is None:
            return ""
        declarator = f"{'*' if sign == '->' else '&'}{name}"
        if not found.is_template:
            return f"extern ::{found.name} {declarator};"
        # Its arguments are not known, so only the names of its members can be checked.
        fields = "".join(f"{UNKNOWN} {member}; " for member in sorted(members & found.members))
        short = leaf(found.name)
        return f"namespace {name}_ {{ struct {short} {{ {fields}}}; }} extern {name}_::{short} {declarator};"

    def _class_with(self, members: set[str], name: str, owner: str) -> LibraryClass | None:
        """The class of ``window`` in ``window.draw()``, if the library gives good reason to think that it has one."""
        vocabulary, own = self._vocabulary, self._vocabulary.classes.get(owner)
        named = self._named_like(name, own)
        families = {
            found.name: bool(named & {found.name, *found.ancestors})
            for found in vocabulary.classes.values()
            if (named | {owner}) & {found.name, *found.ancestors}
        }
        best = max(
            (vocabulary.classes[found] for found in families),
            key=lambda found: (len(members & found.members), families[found.name], found is own, found.name in named),
            default=None,
        )
        if best is None or (members <= _STANDARD_MEMBERS and not families[best.name]):
            return None
        lacking = members - best.members
        if not lacking:
            return best
        # Declaring it makes the example fail, so the object must not be one of the reader's own.
        if lacking & _STANDARD_MEMBERS or (best.is_template and not best.is_known_whole):
            return None
        unused = best.members - self.mentioned
        if all(member in vocabulary.still_referred_to or has_near_miss(member, unused) for member in lacking):
            return best
        is_another = any(members <= found.members for found in vocabulary.classes.values())
        return best if families[best.name] and not is_another else None

    def _named_like(self, name: str, own: LibraryClass | None) -> set[str]:
        """The classes that a variable's name suggests. The example's own class needs only a part of its name."""
        words = words_of(name)
        if len(name) < 3 or not words:
            return {own.name} & self._habits.get(name, set()) if own else set()
        named = {found.name for found in self._vocabulary.classes.values() if words_of(leaf(found.name)) == words}
        if own and any(word.startswith(words[-1]) for word in words_of(leaf(own.name))):
            named.add(own.name)
        return named | self._habits.get(name, set())
