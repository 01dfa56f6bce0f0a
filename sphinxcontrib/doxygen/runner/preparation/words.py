"""The kinds of words that declarations are made of."""

import re

from ...model.type_words import TYPE_KEYWORDS


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


CLASS_KEYS = _words("class struct union enum")
ACCESS = _words("public protected private")
BUILT_IN_TYPES = TYPE_KEYWORDS | {"_Bool", "__int128"}
# These words may be a part of a type, but are no type by themselves.
QUALIFIERS = CLASS_KEYS | _words("const volatile restrict __restrict __restrict__ typename _Complex _Atomic")
SPECIFIERS = ACCESS | _words(
    "extern static inline virtual explicit friend mutable register thread_local _Thread_local constexpr consteval "
    "constinit noexcept throw override final typedef using template namespace requires concept export try "
    "static_assert _Static_assert"
)
KEYWORDS = BUILT_IN_TYPES | QUALIFIERS | SPECIFIERS
# What follows one of these in brackets is an expression.
BEFORE_EXPRESSION = _words("noexcept decltype sizeof alignas explicit static_assert _Static_assert typeof __typeof__")

ATTRIBUTES_WITH_ARGUMENTS = _words("__attribute__ __attribute __declspec _Pragma __pragma __asm__ __asm")
ATTRIBUTES = ATTRIBUTES_WITH_ARGUMENTS | _words(
    "__cdecl _cdecl __stdcall _stdcall __fastcall __thiscall __vectorcall __extension__ _Noreturn __host__ __device__"
)
USUAL_SPELLINGS = {
    **dict.fromkeys(("__inline", "__inline__", "__forceinline"), "inline"),
    "__const": "const",
    "__const__": "const",
    "__volatile__": "volatile",
    "__thread": "thread_local",
}

# The rest is for macros that no header defines, which only their names and places give away.
_LIKE_A_MACRO = re.compile(r"[A-Z][A-Z0-9_]+|\w+_(?:[A-Z]{3,}|Export)|__[a-zA-Z]\w*|_[A-Z]\w*")
_LIKE_A_DECORATION = re.compile(
    r"(?:API|EXPORTS?|Export|IMPORT|EXTERN|PUBLIC|DECL|CALL|CALLBACK|CALLCONV|APIENTRY|DLL|FUNC|FUN|SPEC|PACKED)$"
    r"|(?:^|_)(?:API|EXPORT|EXTERN|DEPRECATED|ATTR|ATTRIBUTE|NODISCARD|NORETURN|UNUSED|INLINE|VISIBLE|VISIBILITY"
    r"|AVAILABLE|ALIGNED|NONNULL|NULLABLE|RESTRICT|NOEXCEPT|NOTHROW|CONSTEXPR\d*|OVERRIDE|FINAL)(?:_|$)"
)
_KEYWORD_IN_NAME = re.compile(r"_(NOEXCEPT|CONSTEXPR|OVERRIDE|FINAL)\d*$")
_ABOUT_WARNINGS = re.compile(r"WARN|IGNORE|SUPPRESS|DISABLE|ALLOW|BEGIN|END|PUSH|POP|NOT?_DEPRECATED")


def is_like_a_macro(name: str) -> bool:
    return name not in KEYWORDS and _LIKE_A_MACRO.fullmatch(name) is not None


def is_like_a_decoration(name: str) -> bool:
    return _LIKE_A_DECORATION.search(name) is not None


def declares_nothing(name: str) -> bool:
    return re.search(r"ASSERT|PRAGMA|WARNING|DIAGNOSTIC", name) is not None


def is_like_a_deprecation(name: str) -> bool:
    return "DEPRECATED" in name and not _ABOUT_WARNINGS.search(name)


def keyword_in(name: str) -> str:
    found = _KEYWORD_IN_NAME.search(name)
    return found[1].lower() if found else ""
