"""Comments and our own headings go through Sphinx's catalogs."""

import pytest
from babel.messages import Catalog
from babel.messages.pofile import read_po, write_po

from regenerate import TEMPLATE, own_messages

PAGE = ".. doxygenclass:: geo::Shape\n   :members:\n\n.. doxygenstruct:: geo::Point"


def messages(path):
    with path.open("rb") as file:
        return [message.id for message in read_po(file) if message.id]


def translate(docs, domain, translations):
    catalog = Catalog("fr", fuzzy=False)
    for message, translation in translations.items():
        catalog.add(message, translation)
    folder = docs.source / "locales/fr/LC_MESSAGES"
    folder.mkdir(parents=True, exist_ok=True)
    with (folder / f"{domain}.po").open("wb") as file:
        write_po(file, catalog)
    docs.settings["language"] = "fr"


@pytest.mark.parametrize("is_markdown", [False, True])
def test_each_message_can_be_translated_and_keeps_its_links(shapes, is_markdown):
    if is_markdown:
        shapes.settings["extensions"].append("myst_parser")
        shapes.write(
            "index.md", "# Index\n\n```{doxygenclass} geo::Shape\n:members:\n```\n```{doxygenstruct} Point\n```"
        )
    else:
        shapes.page("index", PAGE)
    english = shapes.build(folder="english")
    extracted = messages(shapes.build("gettext", folder="messages").out / "index.pot")
    assert {"A closed figure.", "How far to go.", "Figures cannot be copied."} <= set(extracted)
    translate(shapes, "index", {message: f"Voilà {message}" for message in extracted})
    french = shapes.build()
    assert french.warnings == []
    for sentence in ("Every figure has an area, see area(). It starts at a Point.", "How far to go."):
        assert f"Voilà {sentence}" in french.text()
    assert french.links() == english.links()


def test_our_headings_come_from_a_catalog_and_change_no_anchor(shapes):
    shapes.settings["doxygen_projects"]["p"]["api"] = "api"
    shapes.page("index", ".. toctree::\n\n   api/index")
    english = shapes.build(folder="english")
    own = messages(TEMPLATE)
    translate(shapes, "sphinxcontrib.doxygen", {message: f"Voilà {message}" for message in own})
    french = shapes.build()
    assert french.warnings == []
    assert "Voilà Public Functions" in french.text("api/classgeo_1_1Shape")
    for page in sorted(english.out.glob("api/*.html")):
        name = f"api/{page.stem}"
        assert french.body(name).xpath(".//@id") == english.body(name).xpath(".//@id"), name
        assert french.signatures(name) == [
            text.replace("[source]", "Voilà [source]") for text in english.signatures(name)
        ]


def test_the_template_has_our_messages():
    assert messages(TEMPLATE) == [message.id for message in own_messages() if message.id], (
        "run tools/regenerate.py --messages"
    )
