"""Random declarations, one random edit of each, and every caller that we can think of. It knows none of our rules."""

# A kind of pair is easiest to read on one line.
# ruff: noqa: E501

import itertools
import random
from dataclasses import dataclass, field, replace

SHARED = """
struct Base { void base(); };
struct Heir : Base { void heir(); };
struct Other { void other(); };
struct Wraps { Wraps(int a); void wraps(); };
struct Strict { explicit Strict(int a); void strict(); };
struct Moves { Moves(); Moves(Moves &&); Moves &operator=(Moves &&); void moves(); };
struct Pinned { Pinned(); Pinned(const Pinned &) = delete; Pinned &operator=(const Pinned &) = delete; };
enum Plain { plain };
enum class Scoped { scoped };
typedef int Number;
"""
PRELUDE = "template <class T> T &named(); template <class T> T made();"
# Each with a literal, if it has one, and a member that callers use.
TYPES = {
    **dict.fromkeys(("int", "long", "unsigned", "Number"), ("1", "")),
    "double": ("1.5", ""),
    "bool": ("true", ""),
    "Plain": ("plain", ""),
    "Scoped": ("Scoped::scoped", ""),
    "const char *": ('"a"', ""),
    **dict.fromkeys(("int *", "const int *", "void *"), ("", "")),
    **dict.fromkeys(("Base *", "const Base *"), ("", "")),
    "Heir *": ("", "->heir()"),
    **{name: ("", f".{name.lower()}()") for name in ("Base", "Heir", "Other", "Wraps", "Strict", "Moves")},
    **dict.fromkeys(("std::string", "std::string_view"), ('"a"', ".size()")),
    **dict.fromkeys(("std::vector<int>", "std::span<const int>"), ("", ".size()")),
    **dict.fromkeys(("std::optional<int>", "std::optional<Base>"), ("", ".has_value()")),
    **dict.fromkeys(("std::shared_ptr<Base>", "std::shared_ptr<Heir>", "std::unique_ptr<Base>"), ("", ".get()")),
}
KIN = (
    ("int", "long", "unsigned", "Number", "double", "bool", "Plain", "Scoped", "Wraps", "Strict", "std::optional<int>"),
    ("const char *", "std::string", "std::string_view", "bool", "void *"),
    ("int *", "const int *", "void *", "Base *", "const Base *", "Heir *"),
    ("Base", "Heir", "Other", "Moves", "std::optional<Base>"),
    (
        "std::vector<int>",
        "std::span<const int>",
        "std::shared_ptr<Base>",
        "std::shared_ptr<Heir>",
        "std::unique_ptr<Base>",
    ),
)
PASSED = ("{}", "{}", "{} const &", "{} &", "{} &&")


@dataclass
class Pair:
    old: str
    new: str
    ordinary: list
    unusual: list = field(default_factory=list)


def pairs(seed, count):
    chance = random.Random(seed)
    makers = (function_pair, function_pair, overload_pair, class_pair, class_pair, value_pair)
    found = []
    while len(found) < count:
        pair = chance.choice(makers)(chance)
        found += [pair] if pair.old != pair.new else []
    return found


def run(statements):
    return f"void use() {{ {statements}; }}"


def relative(chance, name):
    return chance.choice([other for kin in KIN if name in kin for other in kin])


def values(name):
    return [*filter(None, [TYPES[name][0]]), f"named<{name}>()", f"named<{name} const>()", f"made<{name}>()"]


@dataclass(frozen=True)
class Function:
    params: tuple = ()  # Each is a type and the way in which it is passed.
    defaults: int = 0
    result: tuple = ("void", "{}")
    before: str = ""
    after: str = ""
    ending: str = ""

    def types(self):
        return [way.format(name) for name, way in self.params]

    def __str__(self):
        texts = [f"{text} p{n}" for n, text in enumerate(self.types())]
        for n in range(max(len(texts) - self.defaults, 0), len(texts)):
            name, way = self.params[n]
            texts[n] += f" = {'named' if way == '{} &' else 'made'}<{name}>()"
        return (
            f"{self.before} {self.result[1].format(self.result[0])} f({', '.join(texts)}) {self.after} {self.ending};"
        )

    def argument_lists(self):
        choices = [values(name) for name, _ in self.params]
        plainest = [
            f"named<{name}>()" if way in {"{} &", "{} const &"} else f"made<{name}>()" for name, way in self.params
        ]
        lists = [plainest, *(plainest[:count] for count in range(len(choices)))]
        lists += itertools.product(*choices) if len(choices) < 3 else []
        return list(dict.fromkeys(", ".join(each) for each in lists))


def some_function(chance):
    params = tuple((chance.choice(list(TYPES)), chance.choice(PASSED)) for _ in range(chance.randint(0, 2)))
    result = (chance.choice(list(TYPES)), chance.choice(PASSED[:4])) if chance.random() < 0.5 else ("void", "{}")
    return Function(params, chance.randint(0, len(params)) * (chance.random() < 0.3), result)


def edited(chance, function):
    params, (result, way) = list(function.params), function.result
    edit = chance.choice(["type", "type", "type", "way", "add", "drop", "default", "result", "result"])
    if edit in {"type", "way", "drop"} and params:
        n = chance.randrange(len(params))
        name, passed = params[n]
        new = {"type": [(relative(chance, name), passed)], "way": [(name, chance.choice(PASSED))], "drop": []}
        params[n : n + 1] = new[edit]
    elif edit == "add":
        defaults = function.defaults + 1 if function.defaults or chance.random() < 0.5 else 0
        return replace(function, params=(*params, ("int", "{}")), defaults=defaults)
    elif edit == "default":
        return replace(function, defaults=chance.randint(0, len(params)))
    elif edit == "result" and result != "void":
        results = [(relative(chance, result), way), (result, chance.choice(PASSED[:4])), ("void", "{}")]
        return replace(function, result=chance.choices(results, [4, 2, 1])[0])
    return replace(function, params=tuple(params))


def function_pair(chance):
    old = some_function(chance)
    forms = [("", "", ""), ("", "const", ""), ("", "&", ""), ("", "noexcept", ""), ("static", "", "")]
    forms += [("virtual", "", ""), ("virtual", "const", ""), ("virtual", "", "= 0"), ("virtual", "noexcept", "")]
    old = replace(old, **dict(zip(("before", "after", "ending"), chance.choice(forms), strict=True)))
    new = edited(chance, old)
    if chance.random() < 0.25:
        form = chance.choice([*forms, ("", "", "= delete"), ("virtual", "", "final"), ("protected:", "", "")])
        new = replace(old, **dict(zip(("before", "after", "ending"), form, strict=True)))
    lists, (result, way) = old.argument_lists(), old.result
    declared = way.format(result)
    ordinary = [run(f"named<S>().f({each})") for each in lists]
    call = f"f({lists[0]})"
    ordinary += [run(f"{target}{call}") for target in ("named<const S>().", "made<S>().", "S::")]
    if result != "void":
        ordinary += [run(f"{kept} kept = named<S>().{call}") for kept in {result: 0, declared: 0}]
        ordinary += [run(f"named<S>().{call}{TYPES[result][1]}")]
    own = f"{declared} f({', '.join(old.types())}) {old.after}"
    ordinary += [f"struct D : S {{ {own} override; }}; D d;", "struct D : S {}; D d;"]
    owner = "" if old.before == "static" else "S::"
    unusual = [
        run(f"{declared} ({owner}*pointer)({', '.join(old.types())}) {old.after} = &S::f"),
    ]
    return Pair(*(f"struct S {{ {side} }};" for side in (old, new)), ordinary, unusual)


def overload_pair(chance):
    first = replace(some_function(chance), result=("void", "{}"))
    second = replace(edited(chance, first), ending=chance.choice(["", "", "", "= delete"]))
    if [name.replace("Number", "int") for name in first.types()] == [
        n.replace("Number", "int") for n in second.types()
    ]:
        return Pair("", "", [])
    alone, both = str(first), f"{first}\n{second}"
    is_added = chance.random() < 0.6 or second.ending
    used = [first] if is_added else [first, second]
    ordinary = [run(f"f({each})") for function in used for each in function.argument_lists()]
    if second.ending:  # Its purpose is to reject such calls.
        ordinary += [run(f"f({each})") for each in second.argument_lists()]
    odd = [
        ["nullptr"] if "*" in name else ["1", "1L", "1.5"] if name in KIN[0][:6] else [f"made<{name}>()"]
        for name, _ in first.params
    ]
    unusual = [run(f"f({', '.join(each)})") for each in itertools.product(*odd)]
    unusual += [run(f"void (*pointer)({', '.join(function.types())}) = f") for function in used]
    return Pair(*((alone, both) if is_added else (both, alone)), ordinary, unusual)


SPECIAL = ("S()", "S(const S &)", "S(S &&)", "S &operator=(const S &)", "S &operator=(S &&)", "~S()")
PRIVATE = ("int", "std::mutex", "std::unique_ptr<int>", "const int", "int &", "Wraps", "Pinned", "std::string")
FIELDS = ("int", "double", "const char *", "std::string", "Base", "Scoped", "Moves")


def some_member(chance, name):
    """Its key, which keeps a class from having it twice, and its text."""
    kind = chance.choice(["field", "field", "field", "private", "special", "special", "base", "other"])
    if kind == "field":
        return name, f"public: {chance.choice(FIELDS)} {name};"
    if kind == "private":
        return name, f"private: {chance.choice(PRIVATE)} {name};"
    if kind == "special":
        text = chance.choice(SPECIAL)
        access = chance.choice(["public", "public", "public", "protected", "private"])
        return text, f"{access}: {text}{chance.choice(['', ' = default', ' = delete'])};"
    if kind == "base":
        base = chance.choice(["Base", "Heir", "Pinned", "Moves", "Wraps"])
        return ":", f": {chance.choice(['public', 'public', 'private'])} {base}"
    text = chance.choice(["S(int a);", "explicit S(int a);", "virtual void g();", "void base(int a);", "void h();"])
    return text.removeprefix("explicit "), f"public: {text}"


def class_text(members):
    body = "\n".join(text for key, text in members.items() if key != ":")
    return f"struct S {members.get(':', '')} {{\n{body}\n}};"


def class_pair(chance):
    old = dict(some_member(chance, name) for name in "abc"[: chance.randint(1, 3)])
    items = list(old.items())
    edit = chance.choice(["add", "add", "add", "drop", "change", "shuffle"])
    if edit == "add":
        items.insert(chance.randint(0, len(items)), some_member(chance, "d"))
    elif edit == "shuffle":
        chance.shuffle(items)
    else:
        n = chance.randrange(len(items))
        items[n : n + 1] = [
            some_member(chance, items[n][0] if len(items[n][0]) == 1 and items[n][0] != ":" else "d")
        ] * (edit == "change")
    fields = {key: text[8:-3] for key, text in old.items() if key in "abc" and text.startswith("public")}
    given = {name: TYPES[kind][0] or f"made<{kind}>()" for name, kind in fields.items()}
    statements = ["S s", "new S()", "delete &named<S>()", "S s(1)", "S s = 1"]
    statements += [f"new S({source})" for source in ("named<const S>()", "static_cast<S &&>(named<S>())")]
    statements += [f"named<S>() = {source}" for source in ("named<const S>()", "static_cast<S &&>(named<S>())")]
    statements += [f"named<S>().{call}" for call in ("base()", "heir()", "moves()", "wraps()", "g()", "h()", "base(1)")]
    statements += [f"{base} *base = &named<S>()" for base in ("Base", "Heir", "Pinned", "Moves", "Wraps")]
    for name, kind in fields.items():
        statements += [f"named<S>().{name} = made<{kind}>()", f"{kind} const &kept = named<S>().{name}"]
    if fields:
        bases = [f"made<{old[':'].split()[-1]}>()"] if ":" in old else []
        statements += [f"new S{{{', '.join((*bases, *given.values()))}}}"]
        statements += ["new S{" + ", ".join(f".{name} = {value}" for name, value in given.items()) + "}"]
    heirs = ("D() : S() {}", "D(const D &d) : S(d) {}", "D(D &&d) : S(static_cast<S &&>(d)) {}", "void g() override;")
    heirs += tuple(f"void set(S &s) {{ S::operator=({source}); }}" for source in ("s", "static_cast<S &&>(s)"))
    ordinary = [*map(run, statements), *(f"struct D : S {{ {member} }};" for member in heirs)]
    unusual = [run(f"{kind} *pointer = &named<S>().{name}") for name, kind in fields.items()]
    return Pair(class_text(old), class_text(dict(items)), ordinary, unusual)


def value_pair(chance):
    name = chance.choice(list(TYPES))
    constants = ["constexpr int v = 4;", "const int v = 4;", "extern const int v;", "extern int v;", "enum { v = 4 };"]
    enums = [
        "enum E { a, b };",
        "enum class E { a, b };",
        "enum E { a };",
        "enum E { c, a, b };",
        "enum E { a, b, c };",
    ]
    enums += ["enum E { a }; enum F { b };", "enum F { a, b }; using E = F;", "enum E { b, a };"]
    heads = ["class T", "class T = int", "class T, class U", "class T, class U = int", "int N", "class... T"]
    kinds = [
        ([f"extern {each} v;" for each in (name, relative(chance, name))], [f"v = made<{name}>()", f"{name} const &kept = v", f"v{TYPES[name][1]}"], [f"{name} *pointer = &v"]),
        ([f"using A = {each};" for each in (name, relative(chance, name))], [f"A a = made<{name}>()", f"{name} b = made<A>()", f"named<A>(){TYPES[name][1]}"], [f"{name} *pointer = &named<A>()"]),
        (chance.sample(constants, 2), ["int a = v", "static_assert(v > 0)", "v = 1"], ["const int *pointer = &v"]),
        (chance.sample(enums, 2), ["E e = a", "E e = b", "E e = c", "E e = E::b", "E e = E::a", "int i = E::a", "F f = b"], [f"static_assert(int(E::b) == {n})" for n in range(3)]),
        ([f"template <{head}> struct S {{}};" for head in chance.sample(heads, 2)], [f"S<{each}> s" for each in ("", "int", "int, int", "1")], []),
    ]  # fmt: skip
    (old, new), ordinary, unusual = chance.choice(kinds)
    return Pair(old, new, list(map(run, ordinary)), list(map(run, unusual)))
