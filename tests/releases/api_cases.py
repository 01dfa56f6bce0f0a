"""Pairs of declarations, each with a caller that compiles against the old one.

No case says whether it breaks: the compiler does. `why` is part of the one reason that we must give, or empty if we must
report nothing.
"""

# A case is easiest to read on one line.
# ruff: noqa: E501

from typing import NamedTuple


class Case(NamedTuple):
    old: str
    new: str
    caller: str
    why: str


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
    "now_returns": free("void f();", "int f();", "f()", "now returns a value"),
    "result_now_const": free("int *f();", "const int *f();", "int *p = f()", "returns another type"),
    "result_not_const": free("const int *f();", "int *f();", "const int *p = f()", "no longer const"),
    "pointer_now_const": free("void f(int *p);", "void f(const int *p);", "f(new int)", "accepts the same"),
    "pointer_not_const": free("void f(const int *p);", "void f(int *p);", "const int i = 0; f(&i)", "another type"),
    "now_by_reference": free(f"{AB} void f(A a);", f"{AB} void f(const A &a);", "f(A())", "accepts the same"),
    "now_by_value": free("void f(const char *&p);", "void f(const char *p);", "const char *p; f(p)", "accepts the same"),
    "fixed_width": member("uint32_t a;", "unsigned a;", "uint32_t *p = &s.a", ""),
    "now_std_function": free("void f(void (*g)(int));", "void f(std::function<void(int)> g);", "f(+[](int) {})", "accepts the same"),
    "now_any_string": free("void f(std::string s);", "template <class C> void f(std::basic_string<C> s);", "f(std::string())", "accepts the same"),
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
    "overloads_to_default": free("void f(int a); void f(int a, int b);", "void f(int a, int b = 0);", "f(1); f(1, 2)", "new parameter with a default"),
    # Qualifiers.
    "lost_const": member("int f() const;", "int f();", "static_cast<const S &>(s).f()", "is no longer const"),
    "now_const": member("int f();", "int f() const;", "s.f()", "is now const"),
    "lost_static": member("static int f();", "int f();", "S::f()", "is no longer static"),
    "now_static": member("int f();", "static int f();", "s.f()", "is now static"),
    "now_explicit": member("S(int a);", "explicit S(int a);", "S t = 1", "is now explicit"),
    "now_noexcept": free("void f();", "void f() noexcept;", "f()", "is now noexcept"),
    "lost_constexpr": free("constexpr int f() { return 1; }", "inline int f() { return 1; }", "static_assert(f())", "is no longer constexpr"),
    "now_deleted": member("void f();", "void f() = delete;", "s.f()", "is now deleted"),
    "deleted_overload": free("void f(int);", "void f(int); void f(double) = delete;", "f(1.5)", "new deleted overload"),
    "deleted_copy": member("S();", "S(); S(const S &) = delete;", "S t = s", "was implicit"),
    "lost_implicit_constructor": member("int a;", "S(int b); int a;", "S t", "lost its implicit default"),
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
    "now_a_template": free("void f(int a);", "template <class T> void f(T a);", "f(1)", "new template parameter"),
    "specialisation": free("template <class T, class C = char> struct S; template <> struct S<int> { int a; };", "template <class T, class C = char> struct S; template <> struct S<int, char> { int a; };", "S<int>().a", ""),
    "wider_specialisation": free("template <class T> struct S; template <class T> struct S<std::vector<T>> { static std::vector<T> f(const std::vector<T> &v); };", "template <class T> struct S; template <class U, class A> struct S<std::vector<U, A>> { static std::vector<U, A> f(const std::vector<U, A> &v); };", "std::vector<int> v = S<std::vector<int>>::f({})", ""),
    "removed_specialisation": free("template <class T> struct S; template <class T> struct S<T *> {};", "template <class T> struct S; template <class T> struct S<T &> {};", "S<int *> s", "is gone"),
    "computed_base": free("template <class T> struct S : std::bool_constant<std::is_same<T, int>::value> {};", "template <class T> struct S : std::bool_constant<std::is_same_v<int, T>> {};", "std::true_type t = S<int>()", ""),
    "other_base_argument": free("template <class T> struct B {}; struct S : B<int> {};", "template <class T> struct B {}; struct S : B<char> {};", "B<int> *b = new S", "no longer derives"),
    "removed_macro": free("#define removed_macro_M 1", "", "int i = removed_macro_M", "is gone"),
    "macro_arguments": free("#define macro_arguments_M(a) a", "#define macro_arguments_M(a, b) a", "macro_arguments_M(1)", "another number of arguments"),
    "macro_value": free("#define macro_value_M 1", "#define macro_value_M 2", "int i = macro_value_M", "has another value"),
}  # fmt: skip
