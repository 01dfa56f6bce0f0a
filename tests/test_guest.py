"""Other pages and other extensions fare with us as they do without us."""

import pytest

from support import SHAPES, Docs, files_in

WATCH = """
    import gc
    from docutils import nodes

    kept, seen = [], set()

    def keep(app, doctree):
        kept.append(nodes.paragraph())
        doctree.append(kept[-1])

    def fill(app, env):
        for paragraph in kept:
            paragraph += nodes.Text("filled in late")

    def look(app, *_):
        has_all_contents = len(app.env.tocs) == len(app.env.all_docs)
        seen.add((gc.get_threshold() == usual, gc.get_freeze_count(), app.parallel, has_all_contents))

    def report(app, _):
        (app.outdir / "seen").write_text(repr([seen, gc.get_threshold() == usual]))

    def setup(app):
        global usual
        usual = gc.get_threshold()
        app.connect("doctree-read", keep)
        app.connect("env-updated", fill)
        app.connect("doctree-resolved", look)
        app.connect("env-merge-info", look, priority=900)
        app.connect("build-finished", report)
"""


@pytest.mark.parametrize("builder", ["html", "latex", "singlehtml"])
def test_listed_but_unused_we_change_no_file(tmp_path, users_cache, builder):
    sites = []
    for extensions in ([], ["sphinxcontrib.doxygen"]):
        docs = Docs(tmp_path / str(len(extensions)))
        docs.settings["extensions"] = extensions
        files = files_in(docs.show(".. cpp:class:: Kiln\n\n:cpp:class:`Kiln`, :ref:`genindex`", builder).out)
        sites.append({name: data for name, data in files.items() if name != ".buildinfo"})
    assert sites[0] == sites[1]
    assert not users_cache.exists()


def test_a_page_without_our_markup_loads_nothing_of_ours(shapes):
    shapes.pages(plain=":cpp:class:`geo::Point`", ours=".. doxygenstruct:: Point")
    result = shapes.build()
    assert ["_static/doxygen-" in result.file(f"{name}.html") for name in ("plain", "ours")] == [False, True]


@pytest.mark.parametrize("is_large", [False, True])
def test_what_another_extension_sees(shapes, monkeypatch, is_large):
    monkeypatch.setattr("sphinxcontrib.doxygen.build._MANY_PAGES", 0 if is_large else 500)
    shapes.extra_conf = WATCH
    shapes.pages(a=".. doxygenstruct:: Point", b="")
    result = shapes.build()
    assert all("filled in late" in result.text(name) for name in ("a", "b", "index"))
    assert result.file("seen") == repr([{(not is_large, 0, 1, True)}, True])
    assert shapes.build(jobs=2, folder="parallel").file("seen") == repr([{(not is_large, 0, 2, True)}, True])


def test_a_setting_without_effect_has_none(docs):
    docs.use(SHAPES / "xml").settings["breathe_debug_trace_directives"] = False
    assert "id_" not in docs.show(".. doxygenfile:: shapes.hpp").text()
