"""Tag files given by URL."""

import os
import queue
import threading
from urllib.parse import urlsplit

from requests.exceptions import RequestException, SSLError
from sphinx.config import Config
from sphinx.util import requests

from ..model.problems import MAX_FILE_BYTES, InputError, Problem, Subtype
from .source import Tools
from .tag_source import TagSource


def fetch_tagfile(url: str, tools: Tools, config: Config) -> TagSource:
    """Fetch at each build, and fall back on the last copy that was good."""
    shown = without_password(url)
    kept = tools.cache.get("download", url, bytes)
    try:
        data = download(url, config)
        source = TagSource(data, "what the server sent", tools)
        if source.problems and kept is not None:
            raise InputError("what the server sent is malformed")
    except InputError as error:
        failure = f"cannot fetch the tag file {shown} ({error})"
        if kept is None:
            raise InputError(f"{failure}, and no copy is cached", Subtype.FETCH) from None
        source = TagSource(kept, shown, tools)
        source.problems.append(Problem(Subtype.FETCH, f"{failure}; using the cached copy"))
    else:
        if data != kept:
            tools.cache.put("download", url, data)
    return source


def without_password(url: str) -> str:
    address = urlsplit(url)
    return address._replace(netloc=address.netloc.rpartition("@")[2]).geturl()


def download(url: str, config: Config) -> bytes:
    time_limit = config.doxygen_fetch_timeout
    # A socket's timeout does not limit a server that trickles, so the wait is on a thread.
    outcome: queue.SimpleQueue[bytes | str] = queue.SimpleQueue()
    threading.Thread(target=lambda: outcome.put(_body_or_cause(url, config)), daemon=True).start()
    try:
        result = outcome.get(timeout=time_limit)
    except queue.Empty:
        result = f"no whole answer within doxygen_fetch_timeout, {time_limit:g} s"
    if isinstance(result, str):
        raise InputError(result)
    return result


def _body_or_cause(url: str, config: Config) -> bytes | str:
    body = bytearray()
    headers = {"User-Agent": config.user_agent} if config.user_agent else {}
    timeout = 2 * config.doxygen_fetch_timeout
    try:
        with requests.get(url, headers=headers, verify=_trust(url, config), timeout=timeout, stream=True) as response:
            if not response.ok:
                return f"HTTP {response.status_code}"
            for chunk in response.iter_content(2**16):
                body += chunk
                if len(body) > MAX_FILE_BYTES:
                    return f"it is larger than the limit of {MAX_FILE_BYTES // 2**20} MiB"
    except SSLError:
        return "no secure connection; if the server has a certificate of its own, name it in tls_cacerts"
    except (OSError, ValueError) as error:
        # The text of a network error holds the address, which may hold a password.
        return type(error).__name__ if isinstance(error, RequestException | ValueError) else str(error)
    return bytes(body)


def _trust(url: str, config: Config) -> bool | str:
    """The ``verify`` argument of a request. Sphinx's ``tls_cacerts`` is one path, or a path for each host."""
    certificates = config.tls_cacerts
    if isinstance(certificates, dict):
        certificates = certificates.get(urlsplit(url).netloc.rpartition("@")[2])
    return bool(config.tls_verify) and (os.fspath(certificates) if certificates else True)
