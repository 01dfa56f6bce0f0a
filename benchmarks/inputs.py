"""What the benchmarks build."""

import os
import re
import shutil
import subprocess
import time

from lxml import etree

from sphinxcontrib.doxygen.readers.documents import parse_xml

CLASS_KINDS = ("class", "struct", "union")
MEMBERS_OF_A_CLASS = 10
BASE = "/// The base.\nclass Base {\npublic:\n/// Runs.\nvirtual void run();\n};\n"
_METHODS = "".join(f"/// Does step {step}.\nint step{step}_{{n}}(int count);\n" for step in range(5))
_BODY = f"{{{{\npublic:\nvoid run() override;\n{_METHODS}}}}};\n"
SHAPES = {
    "depth": "/// Thing {n}.\nclass Thing{n} : public {before} " + _BODY,
    "subclasses": "/// Thing {n}.\nclass Thing{n} : public Base " + _BODY,
    "macros": "/// Flag {n}.\n#define FLAG_{n} (1 + {n})\n",
}


def repaired_copy(folder, work):
    """Breathe stops at a malformed file, so both sides get the same mended XML."""
    xml = shutil.copytree(folder / "xml" if (folder / "xml").is_dir() else folder, work / "xml")
    for path in xml.rglob("*.xml"):
        if path.name not in {"index.xml", "Doxyfile.xml"}:
            problems = []
            root = parse_xml(path.read_bytes(), "doxygen", problems)
            if problems:
                path.write_bytes(etree.tostring(root, encoding="utf-8"))
    return xml


def synthetic_library(work, classes, functions):
    """Real Doxygen's output for that many classes and free functions, all in one namespace."""
    (work / "src").mkdir(parents=True)
    for number in range(classes):
        base = f" : public Thing{(number - 1) // 8}" if number else ""
        members = "".join(
            f"/// Does step {step}.\n/// @param other What to use.\n"
            f"int step{step}(const Thing{number // 2} &other) const;\n"
            for step in range(MEMBERS_OF_A_CLASS)
        )
        declaration = (
            f"namespace lib {{\n/// Thing number {number}.\nclass Thing{number}{base} {{\npublic:\n{members}}};\n}}\n"
        )
        with (work / "src" / f"things{number // 10}.hpp").open("a") as header:
            header.write(declaration)
    declarations = (
        f"/// Works on {n}.\n/// @return A count.\nsize_t work{n}(Thing0 &thing, int{n}_t size);\n"
        for n in range(functions)
    )
    (work / "src" / "work.hpp").write_text("namespace lib {\n" + "".join(declarations) + "}\n")
    return _document(work)


def extreme_library(work, shape, size):
    """One header that is large in one way alone."""
    (work / "src").mkdir(parents=True)
    lines = (SHAPES[shape].format(n=n, before=f"Thing{n - 1}" if n else "Base") for n in range(size))
    (work / "src" / "things.hpp").write_text(f"/// @file\n\n{BASE}{''.join(lines)}")
    return _document(work)


def _document(work):
    settings = (
        "INPUT=src\nEXTRACT_ALL=YES\nGENERATE_XML=YES\nXML_PROGRAMLISTING=NO\nGENERATE_HTML=NO\nGENERATE_LATEX=NO\n"
    )
    doxygen = os.environ.get("DOXYGEN", "doxygen")
    subprocess.run([doxygen, "-"], input=settings.encode(), cwd=work, check=True, capture_output=True)
    return work / "xml"


def project(folder, conf, pages):
    """`pages` has the text of each page. The index lists them in a toctree."""
    folder.mkdir(parents=True)
    (folder / "conf.py").write_text(conf)
    for name, text in pages.items():
        if text is not None:
            (folder / f"{name}.rst").write_text(f"Page\n====\n\n{text}\n")
    entries = "".join(f"   {name}\n" for name in pages)
    (folder / "index.rst").write_text(f"Index\n=====\n\n.. toctree::\n\n{entries}")
    return folder


def class_pages(xml):
    pages = {}
    for compound in etree.parse(xml / "index.xml").getroot():
        if (kind := compound.get("kind")) in CLASS_KINDS:
            options = "" if kind == "union" else "\n   :members:\n   :protected-members:\n   :undoc-members:"
            pages[f"p{len(pages)}"] = f".. doxygen{kind}:: {compound.findtext('name')}{options}"
    return pages


def first_function(xml):
    return etree.parse(xml / "index.xml").xpath("//member[@kind='function']/@refid")[0]


def edit_one_comment(xml):
    """Add a word to the details of the first class member that has any."""
    for path in sorted(xml.glob("class*.xml")):
        tree = etree.parse(path)
        for paragraph in tree.xpath("//memberdef[@prot='public']/detaileddescription/para[last()]"):
            paragraph.text = f"Edited. {paragraph.text or ''}"
            tree.write(path, encoding="utf-8")
            return
    raise SystemExit("No member of a class has a comment to edit.")


def edit_one_header(include, number):
    """Reword the first comment of the middle header, of those that have one on a line of its own."""
    headers = [path for path in sorted(include.rglob("*.h*")) if re.search(rb"\n\s*/// \w", path.read_bytes())]
    header = headers[len(headers) // 2]
    header.write_bytes(re.sub(rb"(\n\s*/// )(?=\w)", rb"\1Edit%d " % number, header.read_bytes(), count=1))


def seconds_of_doxygen(include, output):
    """With the settings that make the XML which `sources` needs."""
    switches = ("RECURSIVE", "EXTRACT_ALL", "GENERATE_XML", "REFERENCES_RELATION", "MACRO_EXPANSION", "QUIET")
    settings = "".join(f"{name}=YES\n" for name in switches)
    settings += (
        f"INPUT={include}\nINCLUDE_PATH={include}\nOUTPUT_DIRECTORY={output}\nGENERATE_HTML=NO\nGENERATE_LATEX=NO\n"
    )
    started = time.perf_counter()
    subprocess.run(
        [os.environ.get("DOXYGEN", "doxygen"), "-"], input=settings.encode(), capture_output=True, check=True
    )
    return time.perf_counter() - started
