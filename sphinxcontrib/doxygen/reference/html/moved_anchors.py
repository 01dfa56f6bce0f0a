"""Leading an anchor of a divided page to the part that has it now.

The page cannot hold them all and stay small. So each part has a script that lists its anchors, and
doxygen-moved.js loads those when the page lacks the anchor that a reader asks for.
"""

import json
import re
from html import unescape
from pathlib import Path

from sphinx.application import Sphinx
from sphinx.builders.html import StandaloneHTMLBuilder
from sphinx.util.osutil import relative_uri

from ...storage.cache import digest
from ..plan.plan import Plan, Role

ANCHOR_LISTS = "_static/doxygen-anchors"
_SCRIPT = "doxygen-moved.js"
_ID = re.compile(r' id="([^"]+)"')
_ROLES = {Role.COMPOUND, Role.SOURCE}


def keep_moved_anchors(app: Sphinx, builder: StandaloneHTMLBuilder, plan: Plan, docname: str, body: str) -> None:
    page = plan.pages[docname]
    if page.role not in _ROLES:
        return
    if page.is_part:
        path = Path(builder.outdir, _list_name(docname))
        path.parent.mkdir(parents=True, exist_ok=True)
        anchors = json.dumps([unescape(name) for name in _ID.findall(body)], separators=(",", ":"))
        path.write_text(f"doxygenAnchors({anchors});\n", "utf-8")
        # An anchor may be on another part, and only the undivided page knows them all.
        app.add_js_file(_SCRIPT, **{"defer": "defer", "data-whole": builder.get_relative_uri(docname, page.parent)})  # type: ignore[arg-type]
    elif parts := [name for name in plan.parts_of.get(docname, ()) if name != docname]:
        here = builder.get_target_uri(docname)
        lists = {builder.get_relative_uri(docname, name): relative_uri(here, _list_name(name)) for name in parts}
        app.add_js_file(_SCRIPT, **{"defer": "defer", "data-parts": json.dumps(lists)})  # type: ignore[arg-type]


def anchor_lists(builder: StandaloneHTMLBuilder, plan: Plan) -> list[Path]:
    parts = (page for page in plan.pages.values() if page.is_part and page.role in _ROLES)
    return [Path(builder.outdir, _list_name(page.docname)) for page in parts]


def _list_name(docname: str) -> str:
    return f"{ANCHOR_LISTS}/{digest(docname)[:12]}.js"
