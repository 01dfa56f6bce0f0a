"""Authors link to the lists of Doxygen's site, such as ``modules.html``. Those links lead to our lists."""

from ...model.links import DocumentLink
from ...project.symbol_data import SymbolInfo
from ...render.context import Context
from ..plan import page_data
from ..plan.plan import LISTS

# Doxygen's lists that we name differently. Until 1.9.8, its "modules" were what are now topics.
_OTHER_NAMES = {"modules": "topics", "classes": "annotated", "inherits": "hierarchy"}


def list_link(context: Context, page_id: str) -> DocumentLink | None:
    if (page_id not in LISTS and page_id not in _OTHER_NAMES) or context.info(page_id):
        return None
    lists = context.ask(page_data.lists)
    page = lists.get(page_id) or lists.get(_OTHER_NAMES.get(page_id, page_id))
    return DocumentLink(page.docname) if page else None


def listing_link(context: Context, info: SymbolInfo) -> DocumentLink | None:
    if not context.ask(page_data.has_listings):
        return None
    _file_id, listing, line = context.ask(page_data.definition, info.id)
    return DocumentLink(listing, f"l{line:05}" if line else "") if listing else None
