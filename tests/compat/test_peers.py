"""Our fixtures, built with real Breathe, Exhale and doxylink and then with only ``extensions`` changed."""

import json
import subprocess
import sys

import pytest

from regenerate import FIXTURES
from sphinxcontrib.doxygen.cli import main
from support import SHAPES

pytestmark = pytest.mark.peers

CATEGORIES = ("pages", "anchors", "inventory", "links", "words")
NOTHING = {category: [] for category in CATEGORIES}
DOXYLINK_NAMES = [
    "geo",
    "geo::Shape",
    "Shape::Bounds",
    "Polygon",
    "Point",
    "Point::x",
    "Shape::area",
    "Circle::area",
    "Shape::move",
    "Shape::move(double, double)",
    "Shape::move(const Point &)",
    "Shape::~Shape",
    "Shape::Id",
    "geo::distance",
    "scale",
    "geo::Color",
    "geo::Solid",
    "geo::Path",
    "geo::pi",
    "SHAPES_SQUARE",
    "shapes.hpp",
    "point.hpp",
    "measuring",
    "its area <geo::Shape::area>",
]
MEMBERS = "\n   :members:\n   :undoc-members:"
BREATHE_PAGES = {
    "classes": [
        f"doxygenclass:: geo::Shape{MEMBERS}\n   :protected-members:\n   :private-members:",
        "doxygenclass:: geo::Circle\n   :members: area, centre",
        f"doxygenclass:: geo::Polygon{MEMBERS}",
        "doxygenclass:: geo::Triangle",
        f"doxygenstruct:: geo::Point{MEMBERS}",
        "doxygenunion:: geo::Bits",
    ],
    "members": [
        "doxygenenum:: geo::Color",
        "doxygenenum:: geo::Fill",
        "doxygentypedef:: geo::Path",
        "doxygentypedef:: geo::Callback",
        "doxygenvariable:: geo::pi",
        "doxygendefine:: SHAPES_SQUARE",
    ],
    "scopes": [
        "doxygengroup:: measuring\n   :inner:",
        "doxygennamespace:: geo::detail",
        "doxygenfile:: canvas.hpp",
        "doxygenpage:: todo",
    ],
    "plain": [
        "doxygengroup:: queues\n   :project: plainc\n   :members:",
        "doxygenstruct:: stats\n   :project: plainc\n   :members:",
    ],
    "templates": [
        f"doxygenstruct:: neo::Box\n   :project: modern{MEMBERS}",
        f"doxygenstruct:: neo::Box< T *, 2 >\n   :project: modern{MEMBERS}",
        "doxygenconcept:: neo::Addable\n   :project: modern",
        "doxygenfunction:: neo::log\n   :project: modern",
    ],
    "comments": [f"doxygenfunction:: {name}\n   :project: prose" for name in ("grind", "sift", "weigh", "sell")],
    "by_hand": ["cpp:type:: int64_t", "c:type:: size_t"],
}
ROLES = [
    ":cpp:class:`geo::Shape`",
    ":cpp:func:`geo::Shape::area`",
    ":cpp:func:`distance`",
    ":cpp:enumerator:`geo::Color::Red`",
    ":cpp:member:`geo::Point::x`",
    ":cpp:type:`geo::Path`",
    ":c:macro:`SHAPES_SQUARE`",
    ":c:func:`queue_push`",
    ":c:member:`stats.pushes`",
    ":ref:`the class <shapesclassgeo_1_1Circle>`",
]


# Kinds of code and of directive on which public projects once lost something.
AWKWARD_SOURCES = {
    "mill.hpp": r"""
        /// \file
        #include <stdexcept>

        /// \defgroup care Care

        /// Grinding.
        namespace mill {
        /// A part.
        class Part {
        public:
            /// Inside another.
            Part(Part *parent);
            /// The most teeth.
            enum { Teeth = 8 };
            /// Of each tooth.
            int wear[Teeth];
            /// May fail.
            int turn(char way, int) const throw(std::out_of_range);
            /// Whether it turns.
            explicit operator bool() const &;
        };
        /// \verbatim embed:rst
        /// Like :cpp:any:`Part`, but round.
        /// \endverbatim
        class Wheel : public Part {
        public:
            /// On an axle.
            Wheel(Part *axle);
            ~Wheel();
            /// \name Brakes
            /// For slowing down.
            ///@{
            /// Stops it.
            void stop();
            ///@}
            /// A spoke.
            struct Spoke { int length; };
        };
        /// Oils it.
        /// \relates Wheel
        void oil(Wheel &wheel);
        /// Guards.
        template <typename... Ts> struct Guard {};
        /// One guard.
        template <typename T> struct Guard<T> {};
        /// The guard of a part.
        template <> struct Guard<Part> {};
        /// Grinds any.
        template <typename T, int N> auto grind(const T (&grains)[N], void (*done)(int)) -> T;
        /// Weighs a number.
        template <typename T, std::enable_if_t<is_number<T>, int> = 0> int weigh(T load);
        /// Weighs anything else, under the same id of Doxygen's.
        template <typename T, std::enable_if_t<!is_number<T>, int> = 0> int weigh(T load);
        /// Grinds text.
        template <typename T> T sift(T flour);
        template <> std::string sift<std::string>(std::string flour);
        /// \ingroup care
        /// How dirty.
        enum Dirt { Clean, Dusty };
        /// \ingroup care
        /// Sweeps.
        void sweep(Dirt dirt = Dusty);
        namespace store {
        /// Counts sacks.
        int count();
        /// A shelf.
        struct Shelf { enum Side { Left }; };
        inline namespace v2 {
        /// A bin.
        struct Bin { int level; };
        }
        }
        }
    """,
    "sack.h": r"""
        /// \file

        /// A size.
        enum size { SMALL, LARGE };
        /// Flags.
        enum { SEALED = 1 };
        /// A sack.
        struct sack {
            enum size size; ///< How large.
            int weight;     ///< How heavy.
        };
        /// Fills it.
        /// \memberof sack
        int sack_fill(struct sack *sack, enum size size);
    """,
}
AWKWARD_PAGES = {
    "parts": [f"doxygenclass:: mill::{name}{MEMBERS}" for name in ("Part", "Wheel")],
    "templates": [
        "doxygenstruct:: mill::Guard< T >",
        "doxygenstruct:: mill::Guard< Part >",
        "doxygenfunction:: mill::grind",
        "doxygenfunction:: mill::sift< std::string >",
        f"doxygennamespace:: mill::store{MEMBERS}\n   :content-only:",
    ],
    "store": ["cpp:namespace:: @whole", f"doxygennamespace:: mill::store{MEMBERS}"],
    "brief": ["cpp:namespace:: @brief", "doxygenclass:: mill::Wheel"],
    "brakes": ["cpp:namespace:: @brakes", "doxygenclass:: mill::Wheel\n   :members:\n   :membergroups: Brakes"],
    "care": ["doxygengroup:: care"],
    "sacks": ["doxygenfile:: sack.h"],
    "scoped": ["cpp:namespace:: @example", "doxygenindex::\n   :path: ../library/xml"],
}


def build(docs, name, extensions):
    """In a process of its own, since the peers keep their state in modules. Returns the warnings."""
    settings = docs.settings | {"extensions": extensions, "nitpicky": False}
    docs.write("conf.py", "".join(f"{key} = {value!r}\n" for key, value in settings.items()))
    command = [sys.executable, "-m", "sphinx", "-q", "-d", f"../{name}-doctrees", ".", f"../{name}"]
    done = subprocess.run(command, cwd=docs.source, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return done.stderr


@pytest.fixture
def move(docs, capsys):
    """Builds both sites. Returns what was lost, and how much was checked."""

    def move_from(*peers):
        build(docs, "old", list(peers))
        assert build(docs, "new", ["sphinxcontrib.doxygen"]) == ""
        main(["compare", str(docs.root / "old"), str(docs.root / "new"), "--format", "json"])
        report = json.loads(capsys.readouterr().out)
        return {category: report[category] for category in CATEGORIES}, report["checked"]

    return move_from


def test_from_doxylink(docs, move):
    tagfile = str(SHAPES / "shapes.tag")
    docs.settings["doxylink"] = {"far": (tagfile, "https://example.org/api/"), "near": (tagfile, "doxygen/html")}
    docs.settings["html_extra_path"] = ["../published"]
    for page in (SHAPES / "html").glob("*.html"):
        docs.write(f"../published/doxygen/html/{page.name}", "<p>A page of Doxygen's.</p>")
    roles = "\n\n".join(f"See :{role}:`{name}`." for role in ("far", "near") for name in DOXYLINK_NAMES)
    docs.page("guide/deep", roles)
    docs.page("index", f"{roles}\n\n.. toctree::\n   :hidden:\n\n   guide/deep")
    lost, checked = move("sphinxcontrib.doxylink")
    assert lost == NOTHING
    assert checked["links"] == 4 * len(DOXYLINK_NAMES)


def test_from_breathe(docs, move):
    projects = {name: str(FIXTURES / name / "xml") for name in ("shapes", "plainc", "modern", "prose")}
    docs.settings |= {
        "breathe_projects": projects,
        "breathe_default_project": "shapes",
        "breathe_domain_by_extension": {"h": "c"},
        "breathe_use_project_refids": True,  # Or Breathe links one project's notes to another's list of them.
    }
    pages = {name: "\n\n".join(f".. {one}" for one in directives) for name, directives in BREATHE_PAGES.items()}
    docs.pages(**pages, roles="\n\n".join(f"See {role}." for role in ROLES))
    lost, checked = move("breathe")
    assert lost == NOTHING
    assert min(checked["anchors"], checked["inventory"], checked["links"]) > 50
    assert (docs.root / "old/roles.html").read_text("utf-8").count('"><code class="xref') == len(ROLES) - 1


@pytest.mark.parametrize("c_domain", [{}, {"h": "c"}], ids=["cpp", "c"])
def test_from_breathe_with_awkward_code(docs, move, c_domain):
    docs.doxygen(AWKWARD_SOURCES, "")
    del docs.settings["doxygen_projects"]
    docs.settings |= {
        "breathe_projects": {"mill": "../library/xml"},
        "breathe_default_project": "mill",
        "breathe_domain_by_extension": c_domain,
        "breathe_use_project_refids": not c_domain,
    }
    pages = {name: "\n\n".join(f".. {one}" for one in directives) for name, directives in AWKWARD_PAGES.items()}
    docs.pages(**{"sacks": pages["sacks"]} if c_domain else pages)
    docs.page("index", f".. toctree::\n   :maxdepth: 2\n\n   {'sacks' if c_domain else 'care'}")
    docs.settings["suppress_warnings"] = ["toc.not_included"]
    lost, checked = move("breathe")
    assert lost == NOTHING
    assert min(checked["anchors"], checked["inventory"]) > 15


def test_from_exhale(docs, move):
    """The files that Exhale wrote stay where they are."""
    docs.settings |= {
        "breathe_projects": {"shapes": str(SHAPES / "xml")},
        "breathe_default_project": "shapes",
        "exhale_args": {
            "containmentFolder": "./api",
            "rootFileName": "library_root.rst",
            "rootFileTitle": "Library",
            "afterTitleDescription": "All that the library has.",
            "doxygenStripFromPath": "..",
            "createTreeView": True,
        },
    }
    labels = ["exhale_class_classgeo_1_1Shape", "namespace_geo", "file_shapes.hpp"]
    links = "\n\n".join(f"See :ref:`this <{label}>`." for label in labels)
    docs.page("index", f"{links}\n\n.. toctree::\n\n   api/library_root")
    lost, checked = move("breathe", "exhale")
    assert lost == NOTHING
    assert min(checked.values()) > 30
