import os
import re
import shutil
from contextlib import contextmanager
from urllib.parse import urlsplit

import pytest
from hypothesis import HealthCheck, settings

from sphinxcontrib.doxygen.graphviz_workers.pool import Graphviz
from sphinxcontrib.doxygen.storage.cache import default_cache_folder
from support import SHAPES, Docs

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


@pytest.fixture(scope="session", autouse=True)
def _cache_of_the_session(tmp_path_factory):
    with _users_cache_in(tmp_path_factory.mktemp("cache")):
        yield


@pytest.fixture(autouse=True)
def users_cache(tmp_path_factory):
    """Each test has its own."""
    with _users_cache_in(tmp_path_factory.mktemp("cache")):
        yield default_cache_folder()


@contextmanager
def _users_cache_in(folder):
    with pytest.MonkeyPatch.context() as patch:
        for name in ("XDG_CACHE_HOME", "WIN_PD_OVERRIDE_LOCAL_APPDATA"):
            patch.setenv(name, str(folder))
        yield


@pytest.fixture
def docs(tmp_path):
    return Docs(tmp_path)


@pytest.fixture
def shapes(docs):
    return docs.use(SHAPES / "xml")


@pytest.fixture(scope="session")
def graphviz():
    workers = Graphviz(30)
    yield workers
    workers.close()


@pytest.fixture(scope="module")
def browser():
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        executable = os.environ.get("CHROMIUM") or shutil.which("chromium")
        yield playwright.chromium.launch(executable_path=executable, args=["--disable-background-networking"])


@pytest.fixture
def open_page(browser):
    """Opens a path or URL with no other host in reach, and fails the test if a script of ours throws."""
    contexts, errors = [], []

    def open_(address, *, timeout=30_000, watch_all_scripts=False, **options):
        url = address if isinstance(address, str) else address.as_uri()
        watched = "" if watch_all_scripts else "/doxygen-"
        contexts.append(browser.new_context(**options))
        page = contexts[-1].new_page()
        page.set_default_timeout(timeout)
        page.route(re.compile(f"^http(?!://{re.escape(urlsplit(url).netloc)}/)"), lambda route: route.abort())
        page.on("pageerror", lambda error: errors.append(error) if watched in (error.stack or "") else None)
        page.goto(url)
        return page

    yield open_
    for context in contexts:
        context.close()
    assert errors == []
