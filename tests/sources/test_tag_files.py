"""Tag files as projects, and doxylink's setting and roles."""

import shutil
import ssl
import subprocess
import threading
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from regenerate import FIXTURES
from support import SHAPES

TAG, SITE = SHAPES / "shapes.tag", "https://example.org/geo/"


def own_certificate(folder):
    if not shutil.which("openssl"):
        pytest.skip("needs openssl")
    command = "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -keyout own.key -out own.crt"
    command += " -subj /CN=127.0.0.1 -addext subjectAltName=IP:127.0.0.1"
    subprocess.run(command.split(), cwd=folder, check=True, capture_output=True)
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(folder / "own.crt", folder / "own.key")
    return context


@pytest.fixture
def server(request, tmp_path):
    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            self.server.agent = self.headers["User-Agent"]
            self.send_response(503 if self.server.mood == "down" else 200)
            self.end_headers()
            for _ in range(20 if self.server.mood == "slow" else 0):
                self.wfile.write(b" ")
                time.sleep(0.1)
            self.wfile.write(b"<html>Log in</html>" if self.server.mood == "portal" else TAG.read_bytes())

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as running:
        running.mood, running.url = "well", f"http://127.0.0.1:{running.server_port}/shapes.tag"
        if getattr(request, "param", "") == "https":
            running.socket = own_certificate(tmp_path).wrap_socket(running.socket, server_side=True)
            running.url = running.url.replace("http:", "https:")
        threading.Thread(target=running.serve_forever, args=[0.02], daemon=True).start()
        yield running
        running.shutdown()


def test_roles_and_diagrams_link_to_the_outside_site(docs):
    result = docs.use(TAG, url=SITE).show(":doxygen:`Point` :cpp:class:`geo::Canvas`\n\n.. doxygengraph:: Circle")
    assert result.links()["Point"] == f"{SITE}structgeo_1_1Point.html"
    assert result.links()["geo::Canvas"] == f"{SITE}classgeo_1_1Canvas.html"
    assert "geo::Circle inherits geo::Named (virtual protected)" in result.sentences()
    assert f"{SITE}classgeo_1_1Shape.html" in result.body().xpath("//svg//a/@href")


@pytest.mark.doxygen
@pytest.mark.parametrize("settings", ["", f"TAGFILES = {TAG}"])
def test_signatures_link_to_the_outside_site(docs, settings):
    library = docs.doxygen({"a.hpp": "struct Star : geo::Shape { geo::Point tip; };"}, f"EXTRACT_ALL = YES\n{settings}")
    docs.settings["doxygen_projects"] = {"own": str(library), "geo": {"path": str(TAG), "url": SITE}}
    result = docs.show(".. doxygenstruct:: Star\n   :members:\n   :undoc-members:\n   :graphs: inheritance")
    assert result.links()["geo::Point"] == f"{SITE}structgeo_1_1Point.html"
    assert result.body().xpath("//svg//a/@href").count(f"{SITE}classgeo_1_1Shape.html") == 1


@pytest.mark.parametrize(
    ("role", "text", "page"),
    [
        ("Shape", "Shape", "classgeo_1_1Shape.html"),
        ("the figure <geo::Shape>", "the figure", "classgeo_1_1Shape.html"),
        (r"Polygon\<3\>", "Polygon<3>", "classgeo_1_1Polygon.html"),
        ("Shape::move(double, double)", "Shape::move(double, double)", "classgeo_1_1Shape.html#a"),
        ("Circle::count", "Circle::count()", "classgeo_1_1Shape.html#a"),
        ("Color::Green", "Color::Green", "namespacegeo.html#a"),
        ("shapes.hpp", "shapes.hpp", "shapes_8hpp.html"),
        ("measuring", "measuring", "group__measuring.html"),
    ],
)
def test_doxylink_roles(docs, role, text, page):
    docs.settings["doxylink"] = {"geo": (str(TAG), SITE)}
    assert docs.show(f":geo:`{role}`").links()[text].startswith(SITE + page)


def test_doxylink_with_a_relative_root_beside_a_project(docs):
    docs.use(FIXTURES / "plainc").settings["doxylink"] = {"geo": (str(TAG), "doxygen/html")}
    docs.page("deep/page", ":geo:`Point`\n\n.. doxygenfunction:: stats")
    assert (
        docs.show(".. toctree::\n\n   deep/page").links("deep/page")["Point"]
        == "../doxygen/html/structgeo_1_1Point.html"
    )


def test_an_ambiguous_overload_is_not_linked_in_silence(docs):
    docs.settings["doxylink"] = {"geo": (str(TAG), SITE)}
    assert "geo::Shape::move(double dx, double dy)" in docs.show(":geo:`Shape::move`").log


@pytest.mark.parametrize(
    ("mood", "cause"), [("down", "HTTP 503"), ("slow", "doxygen_fetch_timeout"), ("portal", "<html>")]
)
def test_a_failed_fetch_uses_the_cached_copy_and_warns(docs, server, mood, cause):
    docs.settings |= {"doxylink": {"geo": (server.url, SITE)}, "doxygen_fetch_timeout": 1}
    assert docs.show(":geo:`Point`").links() == {"Point": f"{SITE}structgeo_1_1Point.html"}
    server.mood = mood
    warning = docs.warning(":geo:`Canvas`")
    assert cause in warning
    assert "using the cached copy" in warning
    assert docs.build().links() == {"Canvas": f"{SITE}classgeo_1_1Canvas.html"}


def test_a_failed_first_fetch_warns(docs, server):
    server.mood = "down"
    assert "no copy is cached" in docs.use(server.url, url=SITE).warning("Nothing.")


@pytest.mark.parametrize("server", ["https"], indirect=True)
def test_a_fetch_follows_the_settings_of_sphinx(docs, server):
    assert "tls_cacerts" in docs.use(server.url, url=SITE).warning("Nothing.")
    certificate = str(docs.root / "own.crt")
    for settings in (
        {"tls_cacerts": certificate},
        {"tls_cacerts": {f"127.0.0.1:{server.server_port}": certificate}},
        {"tls_cacerts": None, "tls_verify": False, "user_agent": "lamp-docs/1"},
    ):
        docs.settings |= settings
        assert docs.show(":doxygen:`Point`").links() == {"Point": f"{SITE}structgeo_1_1Point.html"}
    assert server.agent == "lamp-docs/1"
