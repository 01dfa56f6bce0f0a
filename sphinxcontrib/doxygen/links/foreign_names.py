"""Names that others document: declarations written by hand, inventories, and handlers of ``missing-reference``."""

import functools
import time
from collections.abc import Callable, Iterable, Mapping
from typing import NamedTuple

from docutils import nodes
from sphinx import addnodes
from sphinx.environment import BuildEnvironment
from sphinx.errors import NoUri

from ..internals.application import listeners
from .homes import key_in_domain

Objects = Callable[[], Iterable[tuple[str, str, str, str, str, int]]]


class NativeObject(NamedTuple):
    objtype: str
    docname: str
    anchor: str


class ForeignNames:
    def __init__(self, env: BuildEnvironment, native_objects: Mapping[str, Objects]) -> None:
        self._env = env
        self._native_objects = native_objects
        self._has_inventories = bool(getattr(env.config, "intersphinx_mapping", None))
        # Sphinx's own handlers, and ours, have nothing to add to what the inventories say.
        self._has_handlers = any(
            not getattr(listener.handler, "__module__", "").startswith(("sphinx.", "sphinxcontrib.doxygen."))
            for listener in listeners(env.events, "missing-reference")
        )
        self.address = functools.cache(self._address)

    def version(self) -> object:
        """Equal in two builds only if all look-ups are. With inventories or handlers we cannot know, so never."""
        return time.time_ns() if self._has_inventories or self._has_handlers else self._by_hand

    def by_hand(self, domain: str, key: str) -> NativeObject | None:
        return self._by_hand[domain].get(key)

    @functools.cached_property
    def _by_hand(self) -> dict[str, dict[str, NativeObject]]:
        return {
            domain: {
                key_in_domain(name): NativeObject(objtype, docname, anchor)
                for name, _, objtype, docname, anchor, _ in reversed(list(objects()))
            }
            for domain, objects in self._native_objects.items()
        }

    def _address(self, name: str, *, ask_handlers: bool) -> str:
        """The URL that intersphinx or a handler gives for a name: in full, or from the root of the output."""
        for domain in ("cpp", "c") if self._has_inventories else ():
            # Imported late: it is slow to import, unless the user has loaded it anyway.
            from sphinx.ext.intersphinx import resolve_reference_any_inventory

            if found := resolve_reference_any_inventory(self._env, True, _request(domain, name), nodes.inline()):
                return str(found["refuri"])
        for domain in ("cpp", "c") if self._has_handlers and ask_handlers else ():
            request = _request(domain, name)
            request["refdoc"] = ""  # No page, so that a relative address starts at the root.
            try:
                answer = self._env.events.emit_firstresult(
                    "missing-reference", self._env, request, request[0].deepcopy(), allowed_exceptions=(NoUri,)
                )
            except NoUri:
                break
            if isinstance(answer, nodes.reference) and "refuri" in answer:
                return str(answer["refuri"])
        return ""


def _request(domain: str, name: str) -> addnodes.pending_xref:
    """A reference like the one that Sphinx makes for a name in a signature."""
    content = addnodes.desc_sig_name(name, name)
    return addnodes.pending_xref("", content, refdomain=domain, reftype="identifier", reftarget=name, refexplicit=True)
