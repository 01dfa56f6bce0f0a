"""A made-up library with the shapes that make real diagrams large."""

FORMATTERS = 60
LAYERS, FILES_IN_A_LAYER = 3, 7
CHAIN = 14


def sources():
    """A wide fan of subclasses, a deep chain, a base that is an expression, and headers that include most others."""
    classes = ["#include <type_traits>", "namespace lib {", "struct formatter {};"]
    classes += (f"struct formatter_of_flag_{number} : formatter {{}};" for number in range(FORMATTERS))
    classes += ["struct padded : formatter_of_flag_7 {};", "struct link0 {};"]
    classes += (f"struct link{number} : link{number - 1} {{}};" for number in range(1, CHAIN))
    classes += ["template <class T> struct is_small : std::integral_constant<bool, sizeof(T) == 1> {};", "}"]
    files = {"classes.h": "\n".join(classes), "all.h": _includes(range(LAYERS - 1))}
    for layer in range(LAYERS):
        files |= dict.fromkeys(_headers(layer), _includes(range(layer + 1, LAYERS)))
    return files


def _headers(layer):
    return [f"layer{layer}_component{number}.h" for number in range(FILES_IN_A_LAYER)]


def _includes(layers):
    return "".join(f'#include "{name}"\n' for layer in layers for name in _headers(layer))


def build(docs, builder="html"):
    """Its reference, less most of the pages that only repeat others. Gives the result and Doxygen's XML folder."""
    output = docs.doxygen(sources(), "EXTRACT_ALL = YES\nXML_PROGRAMLISTING = NO")
    docs.use(output / "xml", api="api")
    docs.settings["exclude_patterns"] = ["api/*__flag__[1-5]?.rst", "api/*__component[1-6]_8h.rst"]
    docs.settings["nitpicky"] = False
    return docs.show(".. toctree::\n\n   api/index", builder), output / "xml"
