"""Pairs of declarations, each with a caller that compiles against the old one.

No case says whether it breaks: the compiler does. `why` is part of the one reason that we must give, empty if we must
report nothing, and None if that depends on the version of Doxygen.
A case is `doubtful` if its caller is unusual, or Doxygen's output cannot settle it.
"""

# A case is easiest to read on one line.
# ruff: noqa: E501

from typing import NamedTuple


class Case(NamedTuple):
    old: str
    new: str
    caller: str
    why: str
    is_doubtful: bool = False


def doubtful(case):
    return case._replace(is_doubtful=True)


def free(old, new, statements, why):
    return Case(old, new, f"void use() {{ {statements}; }}", why)


def member(old, new, statements, why):
    return Case(f"struct S {{ {old} }};", f"struct S {{ {new} }};", f"void use(S &s) {{ {statements}; }}", why)


def heir(old, new, members, why):
    return Case(f"struct S {{ {old} }};", f"struct S {{ {new} }};", f"struct D : S {{ {members} }}; D d;", why)


AB = "struct A {}; struct B {};"
BASE = "struct B { void f(); };"

CASES = {
    # What is there, and who may use it.
    "removed_function": free("void f(); void g();", "void g();", "f()", "is gone"),
    "removed_overload": free("void f(int); void f(char *);", "void f(int);", "f(new char)", "is gone"),
    "removed_class": free("struct S { int a; void f(); struct N { int b; }; }; int k;", "int k;", "S s", "is gone"),
    "removed_enum": free("enum E { a, b }; int k;", "int k;", "E e = a", "is gone"),
    "removed_enumerator": free("enum E { a, b };", "enum E { a };", "E e = b", "is gone"),
    "removed_field": member("int a; int b;", "int b;", "s.a = 1", "is gone"),
    "removed_typedef": free("typedef int T; int k;", "int k;", "T t", "is gone"),
    "removed_protected": heir("protected: void f();", "", "void g() { f(); }", "is gone"),
    "removed_private": member("void f(); private: void g(); int a;", "void f();", "s.f()", ""),
    "changed_private": member("void f(); private: int a; struct N { int b; };", "void f(); private: char *a; struct N { int c; };", "s.f()", ""),
    "now_protected": member("void f();", "protected: void f();", "s.f()", "is now protected"),
    "now_private": heir("protected: int a;", "private: int a;", "int g() { return a; }", "is now private"),
    "now_public": heir("protected: int a;", "int a;", "int g() { return a; }", "is now public"),
    "nested_now_private": member("struct N { int a; };", "private: struct N { int a; };", "S::N n", "is now private"),
    "new_function": free("void f();", "void f(); void g();", "f()", "is new"),
    "new_class": free("void f();", "void f(); struct S { virtual void g() = 0; int a; };", "f()", "is new"),
    "new_overload": free("void f(int);", "void f(int); void f(char *);", "f(1)", "is a new overload"),
    "new_enumerator": free("enum E { a };", "enum E { a, b };", "E e = a", "is new"),
    "deprecated_by_comment": free("/** Go. */ void f();", "/** Go.\n @deprecated No. */ void f();", "f()", "is now deprecated"),
    "deprecated_by_attribute": free("void f();", "DEPRECATED void f();", "f()", "is now deprecated"),
    # The same thing in other words.
    "renamed_parameter": free("void f(int a, void (*b)(int c));", "void f(int x, void (*y)(int z));", "f(1, 0)", ""),
    "unnamed_parameter": free("void f(unsigned, const char *);", "void f(unsigned int n, const char *p);", "f(1, 0)", ""),
    "reworded_comment": free("/** One. */ void f();", "/** Two. */ void f();", "f()", ""),
    "other_spacing": free("const char*f(int*p,int&r);", "const char * f( int * p,\n int & r );", "int i; f(&i, i)", ""),
    "east_const": free("void f(const int *p);", "void f(int const *p);", "const int i = 0; f(&i)", ""),
    "own_const": free("void f(int a, char *p);", "void f(const int a, char *const p);", "f(1, 0)", ""),
    "array_parameter": free("void f(int a[]);", "void f(int *a);", "int a[2]; f(a)", ""),
    "void_parameter": free("void f(void);", "void f();", "f()", ""),
    "through_typedef": free("typedef int *P; void f(int *p);", "typedef int *P; void f(P p);", "f(new int)", ""),
    "typedef_to_using": free("typedef int *P;", "using P = int *;", "P p = new int", ""),
    "qualified_type": free(f"{AB} void f(A a);", f"{AB} void f(qualified_type::A a);", "f(A())", ""),
    "trailing_result": free("int *f();", "auto f() -> int *;", "int *p = f()", ""),
    "export_macro": free("int f();", "MY_EXPORT int f();", "int i = f()", ""),
    "struct_to_class": free("struct S { int a; };", "class S { public: int a; };", "S s; s.a = 1", ""),
    "reordered_overloads": free("void f(int); void f(char *);", "void f(char *); void f(int);", "f(1)", ""),
    "renamed_template_parameter": free("template <class T> T f(T a);", "template <typename U> U f(U a);", "f(1)", ""),
    "now_inline": free("int f();", "inline int f() { return 1; }", "f()", ""),
    # Types.
    "parameter_type": free(f"{AB} void f(A a);", f"{AB} void f(B a);", "f(A())", "parameter 1 has another type"),
    "changed_overload": free(f"{AB} void f(int); void f(A, int);", f"{AB} void f(int); void f(B, int);", "f(A(), 1)", "parameter 1 has another type"),
    "result_type": free(f"{AB} A f();", f"{AB} B f();", "A a = f()", "returns another type"),
    "now_returns": doubtful(free("void f();", "int f();", "void (*p)() = f", "now returns a value")),
    "result_now_const": free("int *f();", "const int *f();", "int *p = f()", "returns another type"),
    "result_not_const": free("const int *f();", "int *f();", "const int *p = f()", "returns another type"),
    "pointer_now_const": free("void f(int *p);", "void f(const int *p);", "f(new int)", "has another type"),
    "pointer_not_const": free("void f(const int *p);", "void f(int *p);", "const int i = 0; f(&i)", "another type"),
    "now_by_reference": free(f"{AB} void f(A a);", f"{AB} void f(const A &a);", "f(A())", "has another type"),
    "now_by_value": free("void f(const char *&p);", "void f(const char *p);", "const char *p; f(p)", "has another type"),
    "fixed_width": member("uint32_t a;", "unsigned a;", "uint32_t *p = &s.a", ""),
    "now_std_function": free("void f(void (*g)(int));", "void f(std::function<void(int)> g);", "f(+[](int) {})", "has another type"),
    "now_any_string": free("void f(std::string s);", "template <class C> void f(std::basic_string<C> s);", "f(std::string())", "has another type"),
    "now_any_function": free("void f(std::string s);", "template <class C> void f(std::function<C> s);", "f(std::string())", "another type"),
    "result_now_unsigned": free("int *f();", "unsigned int *f();", "int *p = f()", "returns another type"),
    "field_type": member("int a;", "char *a;", "s.a = 1", "has another type"),
    "field_now_const": member("int a;", "const int a;", "s.a = 1", "is now const"),
    "callback_type": free("typedef void (*F)(int);", "typedef void (*F)(int, int);", "F f = [](int) {}", "has another type"),
    "alias_type": free("using T = int;", "using T = char *;", "T t = 1", "has another type"),
    "now_an_alias": free("struct S { int a; };", "struct R { int a; }; using S = R;", "S s; s.a = 1", "is now an alias"),
    "now_scoped": free("enum E { a };", "enum class E { a };", "E e = a", "is now scoped"),
    "other_value": free("enum E { a = 1 };", "enum E { a = 2 };", "E e = a", "has another value"),
    # Parameters.
    "lost_default": free("void f(int a = 1);", "void f(int a);", "f()", "lost its default"),
    "new_default": free("void f(int a);", "void f(int a = 1);", "f(2)", "now has a default"),
    "other_default": free("void f(int a = 1);", "void f(int a = 2);", "f()", "another default"),
    "new_defaulted_parameter": free("void f(int a);", "void f(int a, int b = 0);", "f(1)", "new parameter with a default"),
    "new_parameter": free("void f(int a);", "void f(int a, int b);", "f(1)", "needs more arguments"),
    "lost_parameter": free("void f(int a, int b);", "void f(int a);", "f(1, 2)", "takes fewer"),
    "default_to_overload": free("void f(int a, int b = 0);", "void f(int a); void f(int a, int b);", "f(1); f(1, 2)", "is a new overload"),
    "overloads_to_default": free("void f(int a); void f(int a, int b);", "void f(int a, int b = 0);", "f(1); f(1, 2)", "another overload takes its calls"),
    # Qualifiers.
    "lost_const": member("int f() const;", "int f();", "static_cast<const S &>(s).f()", "is no longer const"),
    "now_const": member("int f();", "int f() const;", "s.f()", "is now const"),
    "lost_static": member("static int f();", "int f();", "S::f()", "is no longer static"),
    "now_static": member("int f();", "static int f();", "s.f()", "is now static"),
    "now_explicit": member("S(int a);", "explicit S(int a);", "S t = 1", "is now explicit"),
    "now_noexcept": free("void f();", "void f() noexcept;", "f()", "is now noexcept"),
    "lost_constexpr": free("constexpr int f() { return 1; }", "inline int f() { return 1; }", "static_assert(f())", "is no longer constexpr"),
    "now_deleted": member("void f();", "void f() = delete;", "s.f()", "is now deleted"),
    "deleted_overload": free("void f(int);", "void f(int); void f(double) = delete;", "f(1.5)", "new deleted overload rejects"),
    "deleted_copy": member("S();", "S(); S(const S &) = delete;", "S t = s", "can no longer be copied"),
    "lost_implicit_constructor": member("int a;", "S(int b); int a;", "S t", "made without arguments"),
    "now_implicit": member("S(); ~S();", "S();", "S t", "is now implicit"),
    # Subclasses.
    "new_pure_virtual": heir("virtual ~S();", "virtual ~S(); virtual void f() = 0;", "", "new pure virtual"),
    "new_private_pure_virtual": heir("virtual ~S();", "virtual ~S(); private: virtual void f() = 0;", "", "subclasses must implement"),
    "new_virtual": heir("virtual ~S();", "virtual ~S(); virtual void f();", "", "is new"),
    "now_pure": heir("virtual void f();", "virtual void f() = 0;", "", "is now pure virtual"),
    "not_pure": heir("virtual void f() = 0;", "virtual void f();", "void f() override;", "no longer pure"),
    "lost_virtual": heir("virtual void f();", "void f();", "void f() override;", "is no longer virtual"),
    "final_function": heir("virtual void f();", "virtual void f() final;", "void f() override;", "is now final"),
    "virtual_new_default": heir("virtual void f();", "virtual void f(int a = 0);", "void f() override;", "overrides no longer match"),
    "virtual_now_noexcept": heir("virtual void f();", "virtual void f() noexcept;", "void f() override;", "is now noexcept"),
    "final_class": Case("struct S {};", "struct S final {};", "struct D : S {};", "is now final"),
    "lost_base": free(f"{BASE} struct S : B {{}};", f"{BASE} struct S {{}};", "B *b = new S", "no longer derives from"),
    "private_base": free(f"{BASE} struct S : B {{}};", f"{BASE} struct S : private B {{}};", "B *b = new S", "is now private"),
    "lost_private_base": free(f"{BASE} struct S : private B {{}};", f"{BASE} struct S {{}};", "S s", ""),
    "new_base": free(f"{BASE} struct S {{}};", f"{BASE} struct S : B {{}};", "S s", "now derives from"),
    "base_further_up": free(f"{BASE} struct M : B {{}}; struct S : B {{}};", f"{BASE} struct M : B {{}}; struct S : M {{}};", "B *b = new S", "now derives from"),
    "moved_to_base": free("struct B {}; struct S : B { void f(); };", f"{BASE} struct S : B {{}};", "S().f()", "is now inherited from"),
    "moved_to_private_base": free("struct B {}; struct S : private B { void f(); };", f"{BASE} struct S : private B {{}};", "S().f()", "is gone"),
    # Templates and macros.
    "template_parameter": free("template <class T> struct S {};", "template <class T, class U> struct S {};", "S<int> s", "needs more template arguments"),
    "defaulted_template_parameter": free("template <class T> struct S {};", "template <class T, class U = int> struct S {};", "S<int> s", "new template parameter"),
    "lost_template_default": free("template <class T = int> struct S {};", "template <class T> struct S {};", "S<> s", "lost its default"),
    "now_a_template": free("void f(int a);", "template <class T> void f(T a);", "f(1)", "is now a template"),
    "specialisation": free("template <class T, class C = char> struct S; template <> struct S<int> { int a; };", "template <class T, class C = char> struct S; template <> struct S<int, char> { int a; };", "S<int>().a", ""),
    "wider_specialisation": free("template <class T> struct S; template <class T> struct S<std::vector<T>> { static std::vector<T> f(const std::vector<T> &v); };", "template <class T> struct S; template <class U, class A> struct S<std::vector<U, A>> { static std::vector<U, A> f(const std::vector<U, A> &v); };", "std::vector<int> v = S<std::vector<int>>::f({})", ""),
    "removed_specialisation": free("template <class T> struct S; template <class T> struct S<T *> {};", "template <class T> struct S; template <class T> struct S<T &> {};", "S<int *> s", "is gone"),
    "computed_base": free("template <class T> struct S : std::bool_constant<std::is_same<T, int>::value> {};", "template <class T> struct S : std::bool_constant<std::is_same_v<int, T>> {};", "std::true_type t = S<int>()", ""),
    "other_base_argument": free("template <class T> struct B {}; struct S : B<int> {};", "template <class T> struct B {}; struct S : B<char> {};", "B<int> *b = new S", "no longer derives"),
    "removed_macro": free("#define removed_macro_M 1", "", "int i = removed_macro_M", "is gone"),
    "macro_arguments": free("#define macro_arguments_M(a) a", "#define macro_arguments_M(a, b) a", "macro_arguments_M(1)", "another number of arguments"),
    "macro_value": free("#define macro_value_M 1", "#define macro_value_M 2", "int i = macro_value_M", "has another value"),
    # Arguments that convert.
    "to_base": free("struct B {}; struct D : B {}; void f(const D &d);", "struct B {}; struct D : B {}; void f(const B &d);", "f(D())", "has another type"),
    "to_view": free("void f(const std::string &s);", "void f(std::string_view s);", 'f("a"); f(std::string())', "has another type"),
    "from_view": free("void f(std::string_view s);", "void f(const std::string &s);", "f(std::string_view())", "has another type"),
    "to_converting_class": free("void f(int a);", "struct W { W(int a); }; void f(W a);", "f(1)", "has another type"),
    "to_explicit_class": free("void f(int a);", "struct W { explicit W(int a); }; void f(W a);", "f(1)", "has another type"),
    "to_foreign_type": doubtful(free("void f(int a);", "void f(Foreign a);", "f(1)", "has another type")),
    "to_other_opaque": free("struct A; struct B; void f(A *a);", "struct A; struct B; void f(B *a);", "A *a = 0; f(a)", "has another type"),
    "to_uncopyable_value": free("struct D { D(); D(const D &) = delete; }; void f(const D &d);", "struct D { D(); D(const D &) = delete; }; void f(D d);", "D d; f(d)", "has another type"),
    "finer_duration": free("void f(std::chrono::seconds s);", "void f(std::chrono::milliseconds s);", "f(std::chrono::seconds(1))", "has another type"),
    "coarser_duration": free("void f(std::chrono::milliseconds s);", "void f(std::chrono::seconds s);", "f(std::chrono::milliseconds(1))", "has another type"),
    "callback_gains_argument": free("void f(std::function<void(int)> g);", "void f(std::function<void(int, int)> g);", "f([](int) {})", "has another type"),
    "callback_noexcept": free("void f(void (*g)(int));", "void f(void (*g)(int) noexcept);", "void g(int); f(g)", "has another type"),
    "swapped_parameters": free("void f(int a, const char *b);", "void f(const char *b, int a);", 'f(1, "a")', "parameter 1 has another type"),
    "lost_ellipsis": free("void f(int a, ...);", "void f(int a);", "f(1, 2)", "takes fewer"),
    "split_by_value_category": member("void f(std::string s);", "void f(const std::string &s); void f(std::string &&s);", "std::string t; s.f(t); s.f(std::string())", "has another type"),
    "address_taken": doubtful(free("void f(int a);", "void f(int a, int b = 0);", "void (*p)(int) = f", "new parameter with a default")),
    "lost_noexcept": doubtful(free("void f() noexcept;", "void f();", "static_assert(noexcept(f()))", "no longer noexcept")),
    "now_consteval": free("constexpr int f(int n) { return n; }", "consteval int f(int n) { return n; }", "int n = 1; f(n)", "is now consteval"),
    "deduced_result": doubtful(free("int f();", "inline auto f() { return std::string(); }", "int n = f()", "returns another type")),
    "only_on_lvalues": member("void f();", "void f() &;", "S().f()", "is now &"),
    # Overloads, and names that hide or clash.
    "ambiguous_default": free("void f(int a);", "void f(int a); void f(int a, bool b = false);", "f(1)", "ambiguous"),
    "ambiguous_number": doubtful(free("void f(long a);", "void f(long a); void f(double a);", "f(1)", "ambiguous")),
    "ambiguous_literal": free("void f(std::string a);", "void f(std::string a); void f(std::string_view a);", 'f("a")', "ambiguous"),
    "overload_takes_literal": doubtful(free("int f(std::string a);", "int f(std::string a); void f(bool a);", 'int n = f("a")', "takes some calls away")),
    "private_overload": member("void f(std::string a);", "void f(std::string a); private: void f(const char *a);", 's.f("a")', "takes some calls away"),
    "overload_absorbed": free("void f(int a); void f(long a);", "void f(long a);", "f(1)", "another overload takes its calls"),
    "hides_base": free(f"{BASE} struct S : B {{}};", f"{BASE} struct S : B {{ void f(int a); }};", "S().f()", "is hidden"),
    "using_base": free(f"{BASE} struct S : B {{}};", f"{BASE} struct S : B {{ using B::f; void f(int a); }};", "S().f()", None),
    "name_in_two_bases": free(f"{BASE} struct C {{}}; struct S : B, C {{}};", f"{BASE} struct C {{ void f(); }}; struct S : B, C {{}};", "S().f()", "from two bases"),
    "base_twice": free("struct B {}; struct L : B {}; struct R : B {}; struct S : L { S(); };", "struct B {}; struct L : B {}; struct R : B {}; struct S : L, R { S(); };", "B *b = new S", "as a base twice"),
    "virtual_base": doubtful(free("struct B {}; struct S : B { S(); };", "struct B {}; struct S : virtual B { S(); };", "B *b = 0; static_cast<S *>(b)", "is now virtual")),
    "operator_to_free": free("struct V { bool operator==(const V &o) const; };", "struct V {}; bool operator==(const V &a, const V &b);", "V() == V()", "no longer a member"),
    "operator_to_member": free("struct V {}; V operator+(V a, V b);", "struct V { V operator+(V b) const; };", "V() + V()", "is now a member"),
    "operator_rewritten": member("bool operator==(const S &) const; bool operator!=(const S &) const;", "bool operator==(const S &) const;", "s != s", "stands in"),
    "operator_gone": free("struct V {}; struct W {}; V operator+(V a, V b); W operator+(W a, W b);", "struct V {}; struct W {}; W operator+(W a, W b);", "V() + V()", "is gone"),
    "now_a_function_object": free("int f(int a);", "struct F { int operator()(int a) const; }; inline constexpr F f;", "f(1)", "in another way"),
    # Names that move.
    "namespace_alias": free("namespace a { void f(); }", "namespace b { void f(); } namespace a = b;", "a::f()", None),
    "namespace_renamed": free("namespace a { void f(); void g(); }", "namespace b { void f(); void g(); }", "a::f()", "is now called"),
    "using_declaration": free("void f();", "namespace v { void f(); } using v::f;", "f()", None),
    "alias_removed": free("namespace b { void f(); } namespace a = b;", "namespace b { void f(); }", "a::f()", "is gone"),
    "conversion_for_constructor": free("struct A {}; struct B { B(); B(const A &a); };", "struct B { B(); }; struct A { operator B() const; };", "B b = A()", "stands in"),
    "using_directive": free("struct S { int a; };", "namespace v { struct S { int a; }; } using namespace v;", "S().a", "is now taken from"),
    "inherited_constructor": free("struct B { B(int a); }; struct S : B { S(int a); };", "struct B { B(int a); }; struct S : B { using B::B; };", "S s(1)", None),
    "into_inline_namespace": free("struct S { int a; }; void f();", "inline namespace v2 { struct S { int a; }; void f(); }", "f(); S().a", None),
    "class_to_namespace": free("struct K { static void f(); };", "namespace K { void f(); }", "K::f()", "is now a namespace"),
    "namespace_to_class": free("namespace K { void f(); }", "struct K { static void f(); };", "K::f()", None),
    "renamed_class": free("struct A { int x; int y; }; void f(A a); A g();", "struct B { int x; int y; }; void f(B a); B g();", "A a", "is now called"),
    "enumerator_moves": free("enum E { a, b }; enum F { c };", "enum E { a }; enum F { c, b };", "E e = b", "moved to F"),
    "enumerator_inserted": doubtful(free("enum E { a, b, c };", "enum E { a, x, b, c };", "static_assert(b == 1)", "changes the values after it")),
    "enumerator_before_count": free("enum E { a, Count };", "enum E { a, b, Count };", "int n[Count]", "is new"),
    # Objects.
    "gains_mutex": member("S(); private: int a;", "S(); private: int a; std::mutex m;", "S t = s", "can no longer be copied"),
    "gains_const_field": member("S(); private: int a;", "S(); private: int a; const int b;", "s = s", "can no longer be assigned"),
    "gains_move": member("S();", "S(); S(S &&);", "S t = s", "can no longer be copied"),
    "one_cause_for_heirs": free("struct B { B(); }; struct S : B {}; struct H { B b; };", "struct B { B(); B(const B &) = delete; }; struct S : B {}; struct H { B b; };", "S s; S t = s", "can no longer be copied"),
    "protected_destructor": member("void f();", "void f(); protected: ~S();", "S t", "can no longer be destroyed"),
    "aggregate_gains_constructor": member("int a; int b;", "S(); int a; int b;", "S t{1, 2}", "no longer an aggregate"),
    "aggregate_keeps_braces": doubtful(member("int a; int b;", "S(int a = 0, int b = 0); int a; int b;", "S t{.a = 1}", "initialised by name")),
    "aggregate_gains_virtual": member("int a;", "int a; virtual void f();", "S t{1}", "no longer an aggregate"),
    "field_in_the_middle": member("int a; const char *b;", "int a; double x; const char *b;", 'S t{1, "a"}', "shifts the fields"),
    "like_field_in_the_middle": doubtful(member("int a; int b;", "int a; int x; int b;", "static_assert(S{1, 2}.b == 2)", "shifts the fields")),
    "fields_reordered": member("int a; int b;", "int b; int a;", "S t{.a = 1, .b = 2}", "another order"),
    "now_a_bit_field": doubtful(member("unsigned a;", "unsigned a : 3;", "unsigned *p = &s.a", "bit-field")),
    "shorter_array": doubtful(member("char a[8];", "char a[4];", "static_assert(sizeof s.a == 8)", "has another type")),
    "not_a_constant": free("constexpr int n = 4;", "extern const int n;", "static_assert(n)", "constant expression"),
    "narrower_exception": free("struct E : std::exception { E(); };", "struct E : std::runtime_error { E(); };", "std::exception *e = new E", "now derives from"),
    "other_exception": free("struct E : std::logic_error { E(); };", "struct E : std::runtime_error { E(); };", "std::logic_error *e = new E", "no longer derives"),
    "private_virtual_changed": heir("private: virtual void f(int a);", "private: virtual void f(long a);", "void f(int a) override;", "private function"),
    "base_and_override": Case("struct B { virtual void f(); }; struct S : B { void f() override; };", "struct B { virtual void f() const; }; struct S : B { void f() const override; };", "struct D : S { void f() override; };", "no longer match"),
    "lost_implementation": free("struct B { virtual void f() = 0; }; struct S : B { void f() override; };", "struct B { virtual void f() = 0; }; struct S : B {};", "S s", "is now pure virtual"),
    "implicit_to_explicit": member("void f();", "explicit S(); void f();", "S t = {}", "is now explicit"),
    "copy_of_non_const": member("S();", "S(); S(S &);", "const S c; S t = c", "const object"),
    "no_longer_literal": doubtful(member("int a;", "int a; ~S();", "constexpr S t{1}", "constant expressions")),
    "string_in_union": free("union U { int a; };", "union U { int a; std::string b; };", "U u", "a field prevents it"),
    "deleted_new": member("int a;", "int a; static void *operator new(std::size_t) = delete;", "new S", "is now deleted"),
    "second_conversion": doubtful(member("operator int() const;", "operator int() const; operator double() const;", "long n = s", "second implicit conversion")),
    "wider_conversion": member("operator int() const;", "operator long() const;", "int n = s", "stands in"),
    "function_hides_type": free("struct T { int a; };", "struct T { int a; }; void T(int a);", "T t", "hides the type"),
    "scoped_enum_hoisted": free("struct S { enum class E { a }; };", "enum class F { a }; struct S { using E = F; };", "S::E e = S::E::a", "is now an alias"),
    "constant_to_scoped_value": free("constexpr int a = 0;", "enum class E { a };", "int n = a", "is gone"),
    "other_inline_namespace": doubtful(free("inline namespace v1 { void f(); }", "inline namespace v2 { void f(); }", "v1::f()", "is gone")),
    "callback_to_std_function": free("typedef void (*F)(int);", "using F = std::function<void(int)>;", "void g(int); F p = g; p(1)", "has another type"),
    # Deduction and constraints.
    "narrower_specialisation": doubtful(free("template <class T> struct S { int a; };", "template <class T> struct S { int a; }; template <> struct S<bool> {};", "S<bool>().a", "lacks members")),
    "no_longer_deduced": free("template <class T> void f(T a);", "template <class T> void f(std::type_identity_t<T> a);", "f(1)", "needs more template arguments"),
    "one_type_for_two": free("template <class T, class U> void f(T a, U b);", "template <class T> void f(T a, T b);", "f(1, 1.5)", "no longer find"),
    "no_longer_a_template": free("template <class T> void f(T a);", "void f(int a);", 'f("a")', "has another type"),
    "new_constraint": doubtful(free("template <class T> void f(T a);", "template <std::integral T> void f(T a);", "f(1.5)", "new constraint")),
    "other_template_default": doubtful(free("template <class T = int> struct S {};", "template <class T = long> struct S {};", "S<int> s = S<>()", "another default")),
    "macro_to_constant": doubtful(Case("#define macro_to_constant_M 4\nint k;", "int k;\n} constexpr int macro_to_constant_M = 4; namespace {", "#if macro_to_constant_M < 4\n#error old\n#endif", "no longer a macro")),
    "macro_to_text": free("#define macro_to_text_M 4", '#define macro_to_text_M "4"', "int i = macro_to_text_M", "another kind of value"),
    "undefined_macro": free("#define undefined_macro_M(a) a\n#undef undefined_macro_M", "", "", ""),
}  # fmt: skip

# Each name is global, so ``$`` stands for that of the case.
C_CASES = {
    "typedef_lost": Case("typedef struct $ { int a; } $;", "struct $ { int a; };", "$ $_v;", "lost its typedef"),
    "tag_lost": Case("typedef struct $ { int a; } $;", "typedef struct { int a; } $;", "struct $ $_v;", "lost its tag"),
    "only_typedef_lost": Case("typedef struct { int a; } $;", "struct $ { int a; };", "$ $_v;", "lost its typedef"),
    "typedef_gained": Case("struct $ { int a; };", "typedef struct $ { int a; } $;", "struct $ $_v;", ""),
    "opaque": Case("struct $ { int a; };", "struct $;", "struct $ $_v;", "opaque"),
    "no_longer_opaque": Case("typedef struct $ $;", "typedef struct $ { int a; } $;", "$ *$_v;", "no longer opaque"),
    "void_pointer": Case("void $(const char *a);", "void $(const void *a);", "void $_v(char *a) { $(a); }", "another type"),
    "from_void_pointer": Case("void $(void *a);", "void $(char *a);", "void $_v(void *a) { $(a); }", "another type"),
    "other_pointer": Case("void $(int *a);", "void $(double *a);", "void $_v(int *a) { $(a); }", "another type"),
    "number_to_enum": Case("void $(int a);", "enum $_e { $_a }; void $(enum $_e a);", "void $_v(void) { $(0); }", "another type"),
    "swapped_alike": Case("struct $ { int a; int b; };", "struct $ { int b; int a; };", "struct $ $_v = {.a = 1, .b = 2};", "another order"),
    "swapped_unlike": Case("struct $ { int a; char *b; };", "struct $ { char *b; int a; };", 'struct $ $_v = {1, "a"};', "another order"),
    "function_to_macro": Case("int $(int a);", "#define $(a) (a)", "int $_v(void) { return $(1); }", "now a macro"),
}  # fmt: skip
