"""Show that a library's XML reached its pages: python tools/coverage_check.py XML_FOLDER WORK_FOLDER [class|file]

It builds a page for each class, or each file, under -n. Then it looks for every member's name and for every word of
every description, each in the entry that has that item's id. It reads the XML without the extension's code.
"""

import re
import subprocess
import sys
from pathlib import Path

from lxml import etree, html

ALL_MEMBERS = ("members", "protected-members", "private-members", "undoc-members")
KINDS = {"class": ("class", "struct", "union", "interface"), "file": ("file",)}
DESCRIPTIONS = ("briefdescription", "detaileddescription", "inbodydescription")
# What is for another output format, or is drawn or run rather than shown.
UNSEEN = ("latexonly", "manonly", "rtfonly", "docbookonly", "htmlonly", "dot", "indexentry")
RST_MARKUP = re.compile(r"^embed:rst\S*|\.\. [\w:-]+::|:[\w:-]+:(?=`)")
INVENTED_NAME = re.compile(r"@\d+|__pad\d+__|")


def parse(path):
    data = path.read_bytes()
    # After its first error, libxml2 drops named entities and so joins the words round them.
    for name, number in ((b"amp", 38), (b"apos", 39), (b"quot", 34), (b"lt", 60), (b"gt", 62)):
        data = data.replace(b"&%s;" % name, b"&#%d;" % number)
    return etree.fromstring(data, etree.XMLParser(recover=True, resolve_entities=False))


def compounds(xml_folder, per):
    return [
        (compound.get("refid"), compound.get("kind"))
        for compound in parse(xml_folder / "index.xml")
        if compound.get("kind") in KINDS[per]
    ]


def write_pages(xml_folder, source, per, conf="", options=ALL_MEMBERS):
    source.mkdir(parents=True, exist_ok=True)
    settings = f"extensions = ['sphinxcontrib.doxygen']\ndoxygen_projects = {{'p': {str(xml_folder)!r}}}\n"
    (source / "conf.py").write_text(settings + "html_sidebars = {'**': []}\n" + conf)
    entries = "".join(f"   p{number}\n" for number, _ in enumerate(compounds(xml_folder, per)))
    (source / "index.rst").write_text(f"Index\n=====\n\n.. toctree::\n   :hidden:\n\n{entries}")
    for number, (compound_id, kind) in enumerate(compounds(xml_folder, per)):
        lines = [f".. doxygen{kind}:: {compound_id}", *(f"   :{option}:" for option in options if kind != "file")]
        (source / f"p{number}.rst").write_text("Page\n====\n\n" + "\n".join(lines) + "\n")


def words(text):
    return set(re.findall(r"\w+", text))


def described_words(item):
    found = set()
    for description in item.iterchildren(*DESCRIPTIONS):
        etree.strip_elements(description, *UNSEEN, with_tail=False)
        for image in description.xpath(".//image[@type != 'html']"):
            image.clear(keep_tail=True)
        for text in description.itertext():
            found |= words(RST_MARKUP.sub("", text) if text.startswith("embed:rst") else text)
    return found


def shown_texts(site):
    """By id, the text of each entry that has it."""
    texts = {}
    for page in site.glob("p*.html"):
        body = html.parse(str(page), html.HTMLParser(encoding="utf-8", huge_tree=True)).getroot().find_class("body")[0]
        texts[page.stem] = body.text_content()
        for anchor in body.xpath(".//dt[@id] | .//dt/span[@id]"):
            entry = next(anchor.iterancestors("dl"))
            alternatives = " ".join(entry.xpath(".//img/@alt"))
            texts[anchor.get("id")] = texts.get(anchor.get("id"), "") + entry.text_content() + alternatives
    return texts


def losses(xml_folder, site, per):
    """What is missing, and how many names and words were looked for."""
    texts, missing, checked = shown_texts(site), [], 0
    for number, (compound_id, _) in enumerate(compounds(xml_folder, per)):
        for item in parse(xml_folder / f"{compound_id}.xml").iter("compounddef", "memberdef", "enumvalue"):
            name = item.findtext("name", "")
            wanted = described_words(item) | (set() if INVENTED_NAME.fullmatch(name) else words(name))
            # A file has no entry, and a second declaration may share the entry of the first.
            text = texts.get(item.get("id")) or texts[f"p{number}"]
            checked += len(wanted)
            missing += (f"{compound_id}: {name}: {word}" for word in sorted(wanted) if word not in text)
    return missing, checked


if __name__ == "__main__":
    xml_folder, work = Path(sys.argv[1]).resolve(), Path(sys.argv[2])
    per = sys.argv[3] if len(sys.argv) > 3 else "class"
    write_pages(xml_folder, work / "source", per)
    subprocess.run([sys.executable, "-m", "sphinx", "-q", "-n", work / "source", work / "html"], check=True)
    missing, checked = losses(xml_folder, work / "html", per)
    print(*missing, f"{len(missing)} of {checked} names and words are missing", sep="\n")
    sys.exit(bool(missing))
