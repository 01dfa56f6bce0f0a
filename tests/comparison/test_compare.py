"""sphinx-doxygen compare, on sites that Sphinx built from hand-written pages."""

import json
import shutil
import sys

import pytest

from sphinxcontrib.doxygen.cli import main
from support import Docs, edit

CATEGORIES = ("pages", "anchors", "inventory", "links", "words")
NOTHING = {category: [] for category in CATEGORIES}
GUIDE = """
    .. _firing:

    Firing
    ------

    Load the kiln and close the door. Then call :cpp:func:`Kiln::fire`.

    Close the kiln.

    See `the maker <https://example.org/kilns>`_, and :cpp:class:`Kiln` or :cpp:func:`Kiln::fire` again.
"""
REFERENCE = """
    .. cpp:class:: Kiln

       A heated chamber.

       .. cpp:function:: void fire(int degrees) const

          Heats it.

       .. cpp:function:: template <typename T> void fire(T curve, Kiln &twin)

          Heats it.

       .. cpp:function:: void cool()
"""
# The themes that only the browser tests have installed run with those.
THEMES = [
    "alabaster",
    "furo",
    *(
        pytest.param(theme, marks=pytest.mark.browser)
        for theme in ("sphinx_rtd_theme", "pydata_sphinx_theme", "sphinx_book_theme")
    ),
]


def site(folder, theme="alabaster", builder="html", **pages):
    docs = Docs(folder)
    docs.settings = {"project": "Clay", "html_theme": theme, "templates_path": []}
    docs.pages(**{"guide": GUIDE, "reference": REFERENCE, **pages})
    return docs.build(builder).out


@pytest.fixture(scope="module")
def old(tmp_path_factory):
    return site(tmp_path_factory.mktemp("old"))


@pytest.fixture
def new(old, tmp_path):
    return shutil.copytree(old, tmp_path / "new")


@pytest.fixture
def losses(capsys):
    def compare(old, new):
        status = main(["compare", str(old), str(new), "--format", "json"])
        report = json.loads(capsys.readouterr().out)
        lost = {category: report[category] for category in CATEGORIES}
        assert status == (0 if lost == NOTHING else 1)
        return lost

    return compare


def redirect(path, target):
    path.write_text(f'<html><head><meta http-equiv="Refresh" content="0; URL={target}"></head></html>')


@pytest.mark.parametrize("theme", THEMES)
def test_the_theme_plays_no_part(old, tmp_path, losses, theme):
    themed = site(tmp_path, theme)
    assert losses(old, themed) == losses(themed, old) == NOTHING


@pytest.mark.parametrize("builder", ["html", "dirhtml"])
@pytest.mark.parametrize("theme", THEMES)
def test_each_kind_of_loss_is_found(tmp_path, losses, theme, builder):
    before = site(tmp_path / "old", theme, builder, extra="More.")
    after = site(
        tmp_path / "new",
        theme,
        builder,
        guide=GUIDE.replace(":cpp:func:`Kiln::fire`.", "``Kiln::fire()``.").replace("Close the kiln.", ""),
        reference=REFERENCE.replace(".. cpp:function:: void cool()", ""),
    )
    extra, guide, reference = (
        f"{name}.html" if builder == "html" else f"{name}/index.html" for name in ("extra", "guide", "reference")
    )
    cool = f"{reference}#_CPPv4N4Kiln4coolEv"
    lost = losses(before, after)
    assert lost["pages"] == [extra]
    assert lost["anchors"] == [f"{extra}#extra", cool]
    assert lost["inventory"] == ["cpp:function Kiln::cool", "std:doc extra"]
    # The page still has another link to the function, and each word of the lost sentence.
    assert [item for item in lost["links"] if item.startswith(guide)] == [
        f"{guide}#firing: Kiln::fire() -> {reference}#_CPPv4NK4Kiln4fireEi"
    ]
    assert f"index.html#index: Extra -> {extra}" in lost["links"]
    assert lost["words"] == [f"{guide}#firing: Close the kiln", f"{cool}: void cool"]


def test_words_must_stay_with_their_declaration(old, new, losses):
    text = (new / "reference.html").read_text("utf-8")
    (new / "reference.html").write_text(text.replace("Heats it.", "", 1).replace(">const<", "><"), "utf-8")
    fire = "reference.html#_CPPv4NK4Kiln4fireEi"
    assert losses(old, new) == NOTHING | {"words": [f"{fire}: const", f"{fire}: Heats it"]}


def test_text_may_be_cut_and_marked_up_in_another_way(old, new, losses):
    edit(new / "guide.html", "door. Then call", "door.</p><p>First wait. Then <em>ca</em>ll")
    assert losses(old, new) == NOTHING


@pytest.mark.parametrize(
    ("href", "is_lost"),
    [
        ("./reference.html#_CPPv34Kiln", False),
        ("reference.html#nothing", True),
        ("reference.html#_CPPv4N4Kiln4coolEv", True),
        ("index.html", True),
    ],
)
def test_a_link_must_lead_to_the_same_declaration(old, new, losses, href, is_lost):
    edit(new / "guide.html", "reference.html#_CPPv44Kiln", href)
    assert losses(old, new)["links"] == (["guide.html#firing: Kiln -> reference.html#_CPPv44Kiln"] if is_lost else [])


def test_an_outside_link_must_keep_its_address(old, new, losses):
    edit(new / "guide.html", "/kilns", "/ovens")
    assert losses(old, new) == NOTHING | {"links": ["guide.html#firing: the maker -> https://example.org/kilns"]}


def test_a_lost_target_breaks_what_still_names_it(old, new, losses):
    edit(new / "guide.html", 'id="firing"', "")
    lost = losses(old, new)
    assert lost["anchors"] == ["guide.html#firing"]
    assert lost["inventory"] == ["std:label firing"]
    assert lost["links"] == ["index.html#index: Firing -> guide.html#firing"]


def test_a_lost_image_is_a_lost_link(new, tmp_path, losses):
    edit(new / "guide.html", "Close the kiln.", 'Close the kiln. <img src="_static/file.png">')
    newer = shutil.copytree(new, tmp_path / "newer")
    (newer / "_static/file.png").unlink()
    assert losses(new, newer) == NOTHING | {"links": ["guide.html#firing: image -> _static/file.png"]}


def test_redirects_are_followed(old, new, losses):
    (new / "reference.html").rename(new / "api.html")
    redirect(new / "reference.html", "step.html")
    redirect(new / "step.html", "'api.html'")
    edit(new / "guide.html", "reference.html", "api.html")
    assert losses(old, new) == NOTHING
    edit(new / "api.html", "A heated chamber.", "A chamber.")
    assert losses(old, new) == NOTHING | {"words": ["reference.html#_CPPv44Kiln: heated"]}


@pytest.mark.parametrize("target", ["reference.html", "nowhere.html", "guide.html#nothing"])
def test_a_redirect_that_leads_nowhere_is_a_lost_page(old, new, losses, target):
    redirect(new / "reference.html", target)
    assert losses(old, new)["pages"] == ["reference.html"]


def test_older_ids_and_links_of_parameters_are_counted_apart(old, new, capsys):
    for prefix in ("_CPPv3", "_CPPv2", "Kiln"):
        edit(new / "reference.html", f'<span id="{prefix}', '<span title="')
    edit(new / "reference.html", 'href="#_CPPv4I0EN4Kiln4fireEv1TR4Kiln" title="Kiln::fire::T"', "")
    assert main(["compare", str(old), str(new)]) == 0
    printed = capsys.readouterr().out
    assert "11 older versions of Sphinx's C++ ids" in printed
    assert "1 links from a signature to itself" in printed
    assert printed.endswith("Nothing was lost.\n")


def test_reports_give_a_few_examples(old, new, capsys):
    (new / "reference.html").write_text("")
    assert main(["compare", str(old), str(new), "--examples", "2"]) == 1
    assert "Anchors: 5 lost of 8\n" in (text := capsys.readouterr().out)
    assert "    reference.html#reference\n    and 3 more\n" in text
    assert main(["compare", str(old), str(new), "--format", "markdown"]) == 1
    assert "| Anchors | 8 | 5 |" in (markdown := capsys.readouterr().out)
    assert "- `reference.html#_CPPv44Kiln`" in markdown


def test_bad_input_is_one_line_and_status_2(old, new, tmp_path, capsys):
    (tmp_path / "empty").mkdir()
    (new / "objects.inv").write_bytes((new / "objects.inv").read_bytes()[:-20])
    for folder, message in [
        (tmp_path / "nowhere", "nowhere does not exist"),
        (tmp_path / "empty", "empty has no HTML pages"),
        (old / "index.html", "index.html is not a folder"),
        (new, "objects.inv is not an inventory"),
    ]:
        assert main(["compare", str(old), str(folder)]) == main(["compare", str(folder), str(old)]) == 2
        first, second = capsys.readouterr().err.splitlines()
        assert first == second
        assert message in first


def test_an_image_is_known_by_its_content(new, tmp_path, losses):
    (new / "_images").mkdir()
    (new / "_images/kiln.png").write_bytes(b"a kiln")
    edit(new / "guide.html", "Close the kiln.", 'Close the kiln. <img src="_images/kiln.png">')
    newer = shutil.copytree(new, tmp_path / "newer")
    (newer / "_images/kiln.png").rename(newer / "_images/1-kiln.png")
    edit(newer / "guide.html", "kiln.png", "1-kiln.png")
    assert losses(new, newer) == NOTHING
    (newer / "_images/1-kiln.png").write_bytes(b"a wheel")
    assert losses(new, newer) == NOTHING | {"links": ["guide.html#firing: image -> _images/kiln.png"]}


@pytest.mark.slow_doxygen
def test_a_divided_page_counts_as_one(docs, losses, monkeypatch):
    macros = "".join(f"/// Brief {name}{n}.\n#define {name}_LIMIT{n}(x) 1\n" for name in "ABCDEF" for n in range(20))
    docs.use(docs.doxygen({"limits.h": f"/// \\file\n\n{macros}"}) / "xml", api="api")
    docs.page("index", ":c:macro:`F_LIMIT0`\n\n.. toctree::\n\n   api/index")
    whole = docs.build(folder="whole").out
    for limit in ("LARGEST_PAGE", "LARGEST_PART"):
        monkeypatch.setattr(f"sphinxcontrib.doxygen.reference.plan.division.{limit}", 50_000)
    docs.settings["doxygen_cache_dir"] = str(docs.root / "other-cache")  # The first one holds the undivided plan.
    divided = docs.build(folder="divided").out
    *_, last = sorted(divided.glob("api/limits_8h-*.html"))
    assert losses(whole, divided) == NOTHING
    edit(last, "Brief F0.", "F0.")
    assert [item.rpartition(": ")[2] for item in losses(whole, divided)["words"]] == ["Brief"]


def written(folder, **bodies):
    for name, body in bodies.items():
        path = folder / f"{name.replace('__', '/')}.html"
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(f'<html><body><nav>Menu</nav><div role="main">{body}</div></body></html>')
    return folder


def report(capsys, old, new, form="json"):
    status = main(["compare", str(old), str(new), "--format", form])
    printed = capsys.readouterr().out
    return status, json.loads(printed) if form == "json" else printed


def test_what_only_the_new_site_shows_is_listed_once_and_fails_nothing(old, new, capsys):
    assert report(capsys, old, new)[1]["added"] == []
    edit(new / "guide.html", "door. Then call", "door.</p><p>Then call")
    edit(new / "reference.html", "A heated chamber.", "A heated chamber.</p><p>Never close the door.")
    written(new, extra="<p>Close the kiln.</p><p>The key is here.</p><p>The key is here.</p>")
    added = ["extra.html: The key is here", "reference.html#_CPPv44Kiln: Never close the door"]
    status, found = report(capsys, old, new)
    assert (status, found["added"]) == (0, added)
    assert f"Passages added: 2\n    {added[0]}\n    {added[1]}\n" in report(capsys, old, new, "text")[1]
    assert f"## Passages added\n\n- `{added[0]}`\n- `{added[1]}`" in report(capsys, old, new, "markdown")[1]


@pytest.mark.skipif(sys.platform == "win32", reason="symbolic links need a privilege")
def test_symbolic_links_are_followed(tmp_path, losses, capsys):
    old, new = (written(tmp_path / name, index="One.") for name in ("old", "new"))
    (old / "api").symlink_to(written(tmp_path / "api", a="Lost."))
    (old / "latest").symlink_to(old)
    (tmp_path / "api/back").symlink_to(old)
    assert losses(old, new) == NOTHING | {"pages": ["api/a.html"]}
    shutil.rmtree(tmp_path / "api")
    assert main(["compare", str(old), str(new)]) == 2
    assert "api is a symbolic link that leads nowhere" in capsys.readouterr().err


def test_an_old_page_with_nothing_to_read_is_not_called_whole(tmp_path, capsys):
    site = written(tmp_path / "site", index="One.", hollow="")
    assert main(["compare", str(site), str(site)]) == 0
    printed = capsys.readouterr()
    assert "hollow.html has no text in its body" in printed.err
    assert printed.out.endswith("some pages had nothing to compare.\n")
    assert report(capsys, site, site)[1]["unread"] == ["hollow.html"]
    (site / "hollow.html").write_text("")
    bare = written(tmp_path / "bare", index="")
    for folder, message in ((site, "hollow.html is empty"), (bare, "there is nothing to compare")):
        assert main(["compare", str(folder), str(site)]) == 2
        assert message in capsys.readouterr().err


def test_a_scoped_name_may_become_one_link(tmp_path, losses):
    def site(name, body):
        return written(tmp_path / name, index=f"<p>Throws {body}.</p>", loom="Loom.", snapped="Snapped.")

    scope, whole = '<a href="loom.html">loom</a>', '<a href="snapped.html">loom::Snapped</a>'
    old = site("old", f'{scope}<span>::</span><a href="snapped.html">Snapped</a>')
    assert losses(old, site("whole", whole)) == NOTHING
    bare = site("bare", "loom::Snapped")
    assert losses(old, bare)["links"] == ["index.html: Snapped -> snapped.html"]
    assert losses(site("scope", f"{scope}::Snapped"), bare)["links"] == ["index.html: loom -> loom.html"]


@pytest.mark.parametrize("lines", ["{}<br>{}", '<div class="line-block"><div>{}</div><div>{}</div></div>'])
def test_a_cell_may_gain_the_line_breaks_that_it_lacked(tmp_path, losses, lines):
    def site(name, *cells):
        return written(tmp_path / name, index=f"<table><tr>{''.join(f'<td>{cell}</td>' for cell in cells)}</table>")

    link = '<a href="https://example.org">no</a>'
    old = site("old", f"<b>yes</b>{link}", "yes no", "yes", "no")
    assert losses(old, site("new", lines.format("yes", link), lines.format("yes", "no"), "yes", "no")) == NOTHING
    assert losses(old, site("cut", "yes", "yes no", "no"))["words"] == ["index.html: yesno"]


def test_the_orphan_list_of_generated_pages_may_have_any_name_and_title(tmp_path, losses):
    contents = '<div class="toctree-wrapper"><a href="{}">Class Kiln</a></div>'
    kiln = '<span id="exhale-class-kiln" class="target"></span>Fires.'
    listing = f'<section id="all-of-it"><h1>All of it</h1>{contents.format("kiln.html")}</section>'
    pages = {"index": contents.format("api/mine.html"), "api__kiln": kiln, "api__rest": listing, "api__mine": listing}
    old = written(tmp_path / "old", **pages)
    new = written(tmp_path / "new", **pages | {"api__rest": "Moved.", "api__mine": "Moved."})
    lost = losses(old, new)
    assert {item.partition("#")[0] for items in lost.values() for item in items} == {"api/mine.html"}


def test_the_work_grows_in_proportion_to_repeated_passages(tmp_path, capsys):
    def calls(count):
        rows = "".join(f'<p>Same <a href="#a{number}" id="a{number}">link</a></p>' for number in range(count))
        old = written(tmp_path / f"old{count}", index=rows + "<p>Same link gone</p>" * count)
        new = written(tmp_path / f"new{count}", index=rows + "<p>Same link too</p>" * count)
        events = []
        sys.setprofile(lambda *_: events.append(None))
        try:
            report(capsys, old, new)
        finally:
            sys.setprofile(None)
        return len(events)

    assert calls(600) < 4.2 * calls(150)
