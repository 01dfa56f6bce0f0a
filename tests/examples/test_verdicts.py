"""What each kind of example comes to, with GCC and with Clang. The line that must fail ends in "// !"."""

import textwrap

import pytest

pytestmark = pytest.mark.slow_doxygen

LAMP = """\
#pragma once
#include <string>
#include "lit/angle.hpp"
#define LIT_SCENE(name) void scene_##name()
#define LIT_REPEAT(count) for (int i = 0; i < (count); ++i)
/// Light.
namespace lit {
/// Gives light.
class Lamp {
public:
    enum class Mode { Dim, Bright };
    Lamp();
    explicit Lamp(int watts);
    virtual ~Lamp();
    void on();
    void turn(Angle by);
    void aim(Angle across, Angle up);
    std::string name() const;
    virtual void flicker(int times);
    template <class T> void attach(T part) { part.fit(*this); }
#ifdef LIT_EXTRAS
    void strobe();
#endif
private:
    void secret();
};
/// Holds lamps.
template <class T> class Shelf { public: void put(T item); int total() const; };
template <class T> struct Traits;
/// Measures.
/// \\see calibrate
double measure_brightness_now(const Lamp &lamp);
%s
}
"""
CPP_FILES = {
    "include/lit/angle.hpp": "#pragma once\nnamespace lit {  struct Angle { explicit Angle(double); }; }",
    "include/lit/room.hpp": "#include <lit/lamp.hpp>\nnamespace lit {  struct Room { void add(Lamp &); }; }",
    "include/lit/windows.hpp": "#include <absent_platform.h>\n",
}
CPP = {
    "pass": {
        "statements": "Lamp lamp;\nlamp.turn(Angle(45));",
        "another_header": "lit::Room room;\nlit::Lamp lamp;\nroom.add(lamp);",
        "a_header_without_guard": "#include <lit/room.hpp>\nint main() { lit::Room room; }",
        "usual_headers": "std::vector<Lamp> lamps(2);\nstd::cout << lamps[0].name() << std::endl;",
        "rarer_headers": "std::deque<Lamp> lamps;\nstd::mutex guard;",
        "a_mix": "Lamp lamp;\nvoid light() { lamp.on(); }\nlight();\nstruct Desk { Lamp lamp; };\nDesk desk;",
        "a_subclass": "struct Torch : public Lamp {\n  void flicker(int) override { on(); }\n};\nTorch().on();",
        "a_specialisation": "struct Mine {};\nnamespace lit { template <> struct Traits<Mine> {}; }",
        "a_qualified_specialisation": "struct Mine {};\ntemplate <> struct lit::Traits<Mine> { int size; };",
        "a_member_outside": "struct Desk { void use(); static int count; };\nvoid Desk::use() {}\nint Desk::count = 0;",
        "a_synopsis": "class Lamp { public: void other(); };\nLamp().other();",
        "returns": 'Lamp lamp;\nif (lamp.name() == "x")\n  return -1;\nreturn 0;',
        "a_lambda": "auto make = [](int watts) { return Lamp(watts); };\nmake(3).on();",
        "a_pack": "template <class... L> void all(L &...lamps) { (lamps.on(), ...); }\nLamp a, b;\nall(a, b);",
        "catch_all": "try { Lamp().on(); } catch (...) {}",
        "a_variadic_prototype": 'void say(const char *format, ...);\nsay("%d", 1);',
        "dots_in_a_comment_and_string": 'Lamp lamp; // ...\nputs("...");',
        "expressions": "lit::Angle(90)  // a right angle\nlit::Angle(45)",
        "a_signature": "void on_change(Lamp &lamp, int level)",
        "a_macro_that_defines": "LIT_SCENE(evening) {\n  Lamp().on();\n}",
        "a_macro_that_loops": "Lamp lamp;\nLIT_REPEAT(3) {\n  lamp.on();\n}",
        "a_configuring_macro": "#define LIT_EXTRAS\n#include <lit/lamp.hpp>\nLamp().strobe();",
        "names_of_the_c_library": "int index = 0;\ndouble y1 = 2;\nvoid next() { ++index; y1 = 0; }",
    },
    "fragment": {
        "a_function": "Lamp lamp;\nif (is_dark())\n  lamp.on();",
        "an_object": "window.draw(lit::Lamp());",
        "an_object_of_the_library": "lamp.turn(Angle(3));",
        "an_argument": "Lamp lamp(watts);\nlamp.aim(across, Angle(2));",
        "a_type": "void show(const Screen &screen, Lamp &lamp) {\n  lamp.turn(screen.angle());\n}",
        "a_qualified_name": "Lamp lamp;\nlamp.turn(app::settings::angle);",
        "a_qualified_type": "void show(app::Tilt tilt, Lamp &lamp) {\n  lamp.turn(tilt);\n}",
        "a_template": "Handle<Lamp> handle;\nhandle->on();",
        "a_template_argument": "Lamp().attach<MyShade>({});\nLamp().attach<MyShade>({});",
        "a_base": "class Torch : public Gadget {\n  void use() override { charge(); }\n};\nTorch().start();",
        "a_header": '#include "my_app.h"\nLamp().on();',
        "a_name_of_the_c_library": "Lamp().turn(Angle(time));",
        "ellipses": "Lamp lamp(...);\n...\nwhile (...) {\n  lamp.aim(...);\n  Angle a = ...;\n  ... wait a bit ...\n}",
        "a_typeset_ellipsis": "Lamp lamp;\n…\nfor (...) lamp.on();",
        "an_ellipsis_in_a_class": "class Torch : public Lamp {\n  ...\n};\nTorch torch(1, 2);\ntorch.charge();",
        "an_ellipsis_in_a_list": "int watts[] = {40, 60, ...};\nLamp lamp(watts[0]);",
        "two_ways": "Lamp lamp;\nlamp.on();\n// or\nAngle lamp(3);\nLamp().turn(lamp);",
        "an_open_brace": "for (Lamp lamp;;) {\n  lamp.on();",
        "a_loop_not_shown": "if (Lamp().name().empty())\n  break;",
        "a_class_not_shown": "void flicker(int times) const override {\n  this->count = times;\n}",
        "std_not_named": "vector<Lamp> lamps;\ncout << lamps[0].name() << endl;",
        "a_standard_member": "puts(lamp.c_str());",
    },
    "fail": {
        "a_member": "Lamp lamp;\nlamp.switch_on(); // !",
        "an_overload": "Lamp lamp;\nlamp.turn(45); // !",
        "a_constructor": 'Lamp lamp("desk"); // !',
        "a_qualified_function": "lit::dim_all(lamps); // !",
        "a_qualified_type": "lit::Lantern lantern; // !\nlantern.on();",
        "a_qualified_template": "lit::Rack<int> rack; // !",
        "a_namespace": "lit::colours::mix(1, 2); // !",
        "a_used_namespace": "using namespace lit::literals; // !",
        "a_base": "struct Torch : lit::Lantern {}; // !",
        "an_enumerator": "auto mode = Lamp::Mode::Off; // !",
        "a_header": "#include <lit/lantern.hpp> // !\nLamp().on();",
        "a_private_member": "Lamp().secret(); // !",
        "a_result": "int name = Lamp().name(); // !",
        "an_override": "class Torch : public Lamp {\n  ...\n  void flicker() override; // !\n};",
        "an_inherited_member": "struct Torch : Lamp {};\nTorch().switch_on(); // !",
        "inside_a_template": "struct Shade {};\nLamp().attach(Shade()); // !",
        "the_same_inside_a_template": "Lamp().attach(1); // !",
        "the_same_inside_a_template_again": "\nLamp().attach(1); // !",
        "syntax": "Lamp lamp;\nlamp.on()); // !",
        "after_a_readers_name": "Lamp lamp;\nwindow.draw(lamp);\nlamp.turn(45); // !",
        "after_an_ellipsis": "Lamp lamp(...);\n...\nlamp.turn(45); // !",
        "with_an_ellipsis": "Lamp lamp;\nlamp.switch_on(...); // !",
        "with_a_readers_argument": "Lamp lamp;\nlamp.aim(across); // !",
        "beside_a_readers_argument": "Lamp lamp;\nlamp.aim(across, 45); // !",
        "made_from_a_readers_name": "Lamp lamp(watts);\nlamp.switch_on(); // !",
        "given_to_a_readers_type": "Lamp lamp;\nLabel label = lamp.title(); // !",
        "after_a_readers_header": "#include <my_app.h>\nLamp().switch_on(); // !",
        "on_an_undeclared_object": "lamp.switch_on(); // !",
        "on_an_undeclared_template": "shelf.put(1);\nshelf.take(); // !",
        "a_renamed_function": "double level = measure_brightness(Lamp()); // !",
        "a_function_that_a_comment_refers_to": "calibrate(Lamp()); // !",
        "after_a_template": "Lamp().attach<Mine>({});\nLamp().attach<Mine>({});\nLamp().off(); // !",
        "in_a_program": "int main() {\n  lit::Lamp lamp;\n  run();\n  lamp.off(); // !\n}",
    },
    None: {
        "a_shell": "$ g++ main.cpp -llit",
        "a_command": "cmake --build build; make install",
        "cmake": "find_package(lit)\ntarget_link_libraries(app lit::lit)",
        "python": "import lit\nlamp = lit.Lamp()\nlamp.on()",
        "javascript": "const lamp = new Lamp();\nlamp.on();",
        "json": '{\n  "lamp": {"watts": 40}\n}',
        "css": "body {\n  margin: 0 auto;\n}",
        "xml": '<lamp watts="40"/>',
        "a_shader": "uniform float level;",
        "output": "Lamp 1 is on\nLamp 2 is off",
        "a_message": "main.cpp:3: error: no lamp;",
        "a_formula": "level = watts * 0.8",
    },
}

LIT = """\
/** @file */
#include <stddef.h>
/** A lamp. */
typedef struct lit_lamp lit_lamp;
/** How to make one. */
typedef struct lit_options { int watts; const char *class; } lit_options;
/** A mode. */
enum lit_mode { LIT_DIM, LIT_BRIGHT };
/** Opens. */
lit_lamp *lit_open(const lit_options *options);
/** Sets. */
int lit_set(lit_lamp *lamp, enum lit_mode mode);
/** Keeps. */
void *lit_keep(size_t size);
%s
"""
C = {
    "pass": {
        "statements": "lit_options options = {.watts = 40};\nlit_set(lit_open(&options), LIT_DIM);",
        "only_c": 'char *new = lit_keep(3);\nnew = malloc(4);\nprintf("%s", new);',
        "a_program": "#include <lit.h>\nint main(void) { return lit_open(NULL) == NULL; }",
        "a_mix": "lit_lamp *lamp = lit_open(NULL);\nvoid dim(lit_lamp *lamp) { lit_set(lamp, 0); }\ndim(lamp);",
        "returns": "lit_lamp *lamp = lit_open(NULL);\nif (!lamp)\n  return NULL;\nreturn lamp;",
    },
    "fragment": {
        "a_variable": "lit_set(lamp, LIT_DIM);",
        "a_function": "lit_lamp *lamp = find_lamp();\nlit_set(find_lamp(), LIT_DIM);",
        "a_type": "my_state *state = lit_keep(8);\nlit_set(state->lamp, LIT_DIM);",
        "a_struct": "struct app app;\nlit_set(app.lamp, LIT_DIM);",
        "a_variable_with_the_prefix": "lit_set(lit_current, LIT_DIM);",
        "an_ellipsis": "lit_lamp *lamp = ...;\nlit_set(...);\n...",
        "a_label": "if (!lit_open(NULL))\n  goto failed;",
    },
    "fail": {
        "a_function": "lit_switch_on(lamp); // !",
        "a_constant": "lit_set(lamp, LIT_OFF); // !",
        "a_type": "lit_lantern *lantern = NULL; // !",
        "a_struct": "struct lit_settings settings; // !",
        "a_field": "lit_options options;\noptions.volts = 3; // !",
        "a_designator": "lit_options options = {.volts = 3}; // !",
        "too_few": "lit_set(lamp); // !",
        "too_many": "lit_open(options, 2); // !",
        "a_pointer": "lit_options options;\nlit_set(&options, LIT_DIM); // !",
        "beside_a_readers_argument": "lit_set(lamp, lit_open(NULL)); // !",
        "syntax": "lit_open(NULL)); // !",
        "a_number": "lit_open(40); // !",
        "a_prototype": "int lit_set(lit_lamp *lamp); // !",
    },
    None: {"a_shell": "cc main.c -llit", "output": "lamp: on"},
}


def commented(cases):
    """A function for each case, named after it."""
    return "".join(
        f"/// Shows.\n/// \\code\n{textwrap.indent(code, '/// ', bool)}\n/// \\endcode\nvoid {result}_{name}(void);\n"
        for result, codes in cases.items()
        for name, code in codes.items()
    )


@pytest.mark.parametrize("compilers", [("gcc", "g++"), ("clang", "clang++")], ids=lambda pair: pair[0])
@pytest.mark.parametrize(
    ("cases", "name", "header", "others"),
    [(CPP, "lit/lamp.hpp", LAMP, CPP_FILES), (C, "lit.h", LIT, {})],
    ids=["cpp", "c"],
)
def test_each_kind_of_example(library, compilers, cases, name, header, others):
    text = header % commented(cases)
    library.write({f"include/{name}": text, **others})
    library.use(*compilers)
    build, rows = library.check("-j2")
    found = {row["symbol"].removeprefix("lit::"): row for row in rows}
    wrong = {
        symbol: (row["result"], row["message"]) for symbol, row in found.items() if not symbol.startswith(row["result"])
    }
    assert wrong == {}
    assert found.keys() == {f"{result}_{case}" for result, codes in cases.items() if result for case in codes}
    marked = [(name, number) for number, line in enumerate(text.split("\n"), 1) if line.endswith("// !")]
    assert [(row["file"], row["line"]) for row in rows if row["result"] == "fail"] == marked
    assert (build.code, len(build.warnings)) == (1, len(marked))
