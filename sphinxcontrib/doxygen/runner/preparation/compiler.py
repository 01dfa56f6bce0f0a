"""What a current GCC on 64-bit Linux defines. No compiler is asked, so every machine gives the same result."""

import re
from collections.abc import Callable, Iterator

_USUAL_CPP, _USUAL_C = 202002, 201710
_CPP_DATES = {"98": 199711, "03": 199711, "11": 201103, "0x": 201103, "14": 201402, "1y": 201402, "17": 201703}
_CPP_DATES |= {"1z": 201703, "20": 202002, "2a": 202002, "23": 202302, "2b": 202302, "26": 202400, "2c": 202400}
_C_DATES = {"89": 0, "90": 0, "99": 199901, "11": 201112, "17": 201710, "18": 201710, "23": 202311, "2x": 202311}

_OF_THE_COMPILER = """
    __GNUC__=14 __GNUC_MINOR__=2 __GNUC_PATCHLEVEL__=0 __VERSION__="14.2.0" __GNUC_STDC_INLINE__ __STDC__
    __STDC_HOSTED__ __linux__ __linux __gnu_linux__ __unix__ __unix __ELF__ __x86_64__ __x86_64 __amd64__ __amd64
    __LP64__ _LP64 __MMX__ __SSE__ __SSE2__ __CHAR_BIT__=8 __SIZEOF_SHORT__=2 __SIZEOF_INT__=4 __SIZEOF_LONG__=8
    __SIZEOF_LONG_LONG__=8 __SIZEOF_POINTER__=8 __SIZEOF_SIZE_T__=8 __SIZEOF_WCHAR_T__=4 __SIZEOF_INT128__=16
    __SIZEOF_FLOAT__=4 __SIZEOF_DOUBLE__=8 __SIZEOF_LONG_DOUBLE__=16 __ORDER_LITTLE_ENDIAN__=1234
    __ORDER_BIG_ENDIAN__=4321 __BYTE_ORDER__=1234 __FLOAT_WORD_ORDER__=1234 __INT_MAX__=0x7fffffff
    __LONG_MAX__=0x7fffffffffffffff __LONG_LONG_MAX__=0x7fffffffffffffff __ATOMIC_RELAXED=0 __ATOMIC_SEQ_CST=5
"""
# The system's headers are never read, so these are the macros of theirs that libraries test.
_OF_THE_SYSTEM = """
    __GLIBC__=2 __GLIBC_MINOR__=40 __WORDSIZE=64 __LITTLE_ENDIAN=1234 __BIG_ENDIAN=4321 __BYTE_ORDER=1234
    LITTLE_ENDIAN=1234 BIG_ENDIAN=4321 BYTE_ORDER=1234 CHAR_BIT=8 SCHAR_MAX=127 UCHAR_MAX=255 SHRT_MAX=32767
    SHRT_MIN=(-32768) USHRT_MAX=65535 INT_MAX=0x7fffffff INT_MIN=(-0x80000000) UINT_MAX=0xffffffffU
    LONG_MAX=0x7fffffffffffffff LLONG_MAX=LONG_MAX ULONG_MAX=0xffffffffffffffffU ULLONG_MAX=ULONG_MAX
    SIZE_MAX=ULONG_MAX SSIZE_MAX=LONG_MAX PTRDIFF_MAX=LONG_MAX INTPTR_MAX=LONG_MAX UINTPTR_MAX=ULONG_MAX
    INTMAX_MAX=LONG_MAX UINTMAX_MAX=ULONG_MAX INT8_MAX=127 UINT8_MAX=255 INT16_MAX=32767 UINT16_MAX=65535
    INT32_MAX=INT_MAX UINT32_MAX=UINT_MAX INT64_MAX=LONG_MAX UINT64_MAX=ULONG_MAX WCHAR_MAX=INT_MAX FLT_RADIX=2
    FLT_MANT_DIG=24 DBL_MANT_DIG=53 LDBL_MANT_DIG=64 __GNUC_PREREQ(a,b)=(a*100+b<=1402)
    __GLIBC_PREREQ(a,b)=(a*100+b<=240) __BEGIN_DECLS= __END_DECLS= __THROW= __P(list)=list
"""
_OF_CPP = """
    __GNUG__=14 _GNU_SOURCE __EXCEPTIONS __GXX_RTTI __GXX_EXPERIMENTAL_CXX0X__ __cpp_exceptions=199711
    __cpp_rtti=199711 __GLIBCXX__=20240801 _GLIBCXX_RELEASE=14
"""
# The macros that test for features, after ``__cpp_``, by the first standard that has them.
_FEATURES = {
    201103: """
        alias_templates attributes constexpr decltype delegating_constructors inheriting_constructors
        initializer_lists lambdas nsdmi range_based_for raw_strings ref_qualifiers rvalue_references static_assert
        threadsafe_static_init unicode_characters unicode_literals user_defined_literals variadic_templates""",
    201402: """
        aggregate_nsdmi binary_literals decltype_auto digit_separators generic_lambdas init_captures
        return_type_deduction sized_deallocation variable_templates lib_chrono_udls lib_exchange_function
        lib_generic_associative_lookup lib_integer_sequence lib_is_final lib_is_null_pointer lib_make_unique
        lib_shared_timed_mutex lib_string_udls lib_transformation_trait_aliases lib_transparent_operators""",
    201703: """
        aggregate_bases aligned_new capture_star_this deduction_guides enumerator_attributes fold_expressions
        guaranteed_copy_elision hex_float if_constexpr inline_variables namespace_attributes
        nested_namespace_definitions noexcept_function_type nontype_template_args nontype_template_parameter_auto
        structured_bindings template_template_args variadic_using lib_addressof_constexpr lib_any lib_apply
        lib_array_constexpr lib_as_const lib_bool_constant lib_byte lib_clamp lib_execution lib_filesystem
        lib_hardware_interference_size lib_invoke lib_is_aggregate lib_is_invocable lib_is_swappable lib_launder
        lib_logical_traits lib_map_try_emplace lib_memory_resource lib_node_extract lib_nonmember_container_access
        lib_optional lib_parallel_algorithm lib_scoped_lock lib_shared_mutex lib_string_view lib_to_chars
        lib_type_trait_variable_templates lib_uncaught_exceptions lib_variant lib_void_t""",
    202002: """
        aggregate_paren_init char8_t concepts conditional_explicit consteval constexpr_dynamic_alloc constinit
        designated_initializers impl_coroutine impl_destroying_delete impl_three_way_comparison using_enum
        lib_assume_aligned lib_atomic_ref lib_atomic_shared_ptr lib_atomic_wait lib_barrier lib_bind_front
        lib_bit_cast lib_bitops lib_char8_t lib_concepts lib_constexpr_algorithms lib_constexpr_dynamic_alloc
        lib_constexpr_memory lib_constexpr_string lib_constexpr_vector lib_coroutine lib_endian lib_erase_if
        lib_format lib_generic_unordered_lookup lib_int_pow2 lib_is_constant_evaluated lib_jthread lib_latch
        lib_math_constants lib_ranges lib_remove_cvref lib_semaphore lib_source_location lib_span lib_ssize
        lib_starts_ends_with lib_three_way_comparison lib_to_address lib_to_array lib_type_identity""",
    202302: """
        explicit_this_parameter if_consteval multidimensional_subscript size_t_suffix static_call_operator
        lib_byteswap lib_expected lib_generator lib_is_scoped_enum lib_move_only_function lib_print lib_stacktrace
        lib_string_contains lib_to_underlying lib_unreachable""",
}
_SYSTEM_HEADER = re.compile(
    r"[a-z_]+|(?:sys|linux|arpa|netinet)/\w+\.h|(?:std[a-z]+|assert|complex|ctype|errno|fenv|float|inttypes|limits"
    r"|locale|math|setjmp|signal|string|strings|threads|time|uchar|wchar|wctype|alloca|cxxabi|dirent|dlfcn|endian"
    r"|execinfo|fcntl|features|malloc|memory|netdb|poll|pthread|regex|sched|semaphore|syslog|termios|unistd)\.h"
)

# The operators of ``#if`` that ask the compiler about a name.
ANSWERS: dict[str, Callable[[str], int]] = {
    "__has_attribute": lambda name: int(name.strip("_") not in {"overloadable", "enable_if", "diagnose_if"}),
    "__has_builtin": lambda name: int(name.startswith(("__builtin_", "__is_", "__has_", "__atomic_", "__sync_"))),
    **dict.fromkeys(
        ("__has_cpp_attribute", "__has_c_attribute"),
        lambda name: 0 if name.startswith(("clang::", "msvc::")) else _USUAL_CPP,
    ),
}


def is_system_header(name: str) -> bool:
    return _SYSTEM_HEADER.fullmatch(name) is not None


def macros_of_standard(standard: str) -> Iterator[str]:
    """The macros of a value of ``-std``. Each feature's value is the standard's date, which passes tests for it."""
    if "++" not in standard:
        date = _C_DATES.get(standard[-2:], _USUAL_C)
        yield from [f"__STDC_VERSION__={date}L"] if date else []
        return
    date = _CPP_DATES.get(standard[-2:], _USUAL_CPP)
    yield f"__cplusplus={date}L"
    for first, names in _FEATURES.items():
        yield from (f"__cpp_{name}={date}L" for name in names.split() if date >= first)


def predefined(standard: str) -> list[str]:
    """All that the compiler and the system define, spelled as values of ``-D``."""
    return [*(_OF_THE_COMPILER + _OF_THE_SYSTEM + _OF_CPP * ("++" in standard)).split(), *macros_of_standard(standard)]
