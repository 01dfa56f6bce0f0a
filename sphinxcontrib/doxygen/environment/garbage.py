"""Tuning Python's garbage collector for the length of a build, in which it would take a third of the time.

A doctree is full of cycles, so only the collector frees it. A search is wasted on one that is still in use, and is
three times as slow once the garbage has left the processor's cache. So searches are small, and come between pages.
"""

import atexit
import gc
import os

from sphinx.application import Sphinx

# Numbers of objects.
_FEW_PAGES = 4_000
_MANY_PAGES = 50_000
_LARGE_SITE = 250_000
_HUGE = 1_000_000
_NEVER = 10**9

_SEARCHES_BETWEEN_FREEZES = 10


def _new_objects() -> int:
    """Since the last search of ours."""
    newest, automatic_searches, _ = gc.get_count()
    return newest + automatic_searches * gc.get_threshold()[0]


def tune_collector(app: Sphinx) -> None:
    """Call it before Sphinx loads the environment."""
    before = gc.get_threshold()
    gc.set_threshold(_HUGE, _NEVER, _NEVER)
    process = main_process = os.getpid()
    search_is_due, survivors, searches = False, 0, 0

    def begin_reading(*_: object) -> None:
        gc.freeze()  # What exists now stays to the end. Forked processes then go on sharing its memory, too.

    def between_pages(*_: object) -> None:
        """Sphinx may still hold the last page, so survivors are searched again. Freezing keeps them few."""
        nonlocal searches
        gc.collect()
        if searches % _SEARCHES_BETWEEN_FREEZES == 0:
            gc.freeze()
        searches += 1

    def on_forked_page(*_: object) -> None:
        """No event comes between the pages of a forked reader or writer."""
        nonlocal process
        if os.getpid() != process:
            process = os.getpid()
            gc.freeze()  # What it shares with the main process.
        elif process != main_process:
            between_pages()

    def begin_writing(*_: object) -> None:
        gc.freeze()
        gc.set_threshold(_MANY_PAGES, _NEVER, _NEVER)

    def free_written_pages(*_: object) -> None:
        """The present page survives. A search comes one page late, or that would mostly be a large one."""
        nonlocal search_is_due, survivors
        if survivors > _HUGE:
            survivors = 0
            gc.collect()
        elif search_is_due:
            survivors += _new_objects() - gc.collect(1)
        search_is_due = _new_objects() > _FEW_PAGES

    def finish(*_: object) -> None:
        gc.freeze()  # Resets the counts, or the old thresholds would start a full search at once.
        if gc.get_freeze_count() > _LARGE_SITE:
            atexit.register(gc.freeze)  # Python would spend seconds on memory that it is about to give up.
        gc.unfreeze()
        gc.set_threshold(*before)

    app.connect("env-before-read-docs", begin_reading, priority=1000)
    app.connect("env-purge-doc", between_pages, priority=1)
    app.connect("source-read", on_forked_page, priority=1)
    app.connect("env-updated", between_pages, priority=-1)
    app.connect("write-started", begin_writing, priority=1000)
    app.connect("doctree-resolved", free_written_pages)
    app.connect("html-page-context", on_forked_page, priority=1)
    app.connect("build-finished", finish, priority=1000)
