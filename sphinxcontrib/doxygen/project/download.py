"""Tag files given by URL."""

import queue
import threading
from urllib.parse import urlsplit

from sphinx.util import requests

from ..model.problems import MAX_FILE_BYTES, InputError, Problem, Subtype
from .source import Tools
from .tag_source import TagSource


def fetch_tagfile(url: str, tools: Tools, time_limit: float) -> TagSource:
    """Fetch at each build, and fall back on the last copy that was good."""
    address = urlsplit(url)
    shown = address._replace(netloc=address.netloc.rpartition("@")[2]).geturl()
    kept = tools.cache.get("download", url, bytes)
    try:
        data = _download(url, time_limit)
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


def _download(url: str, time_limit: float) -> bytes:
    # A socket's timeout does not limit a server that trickles, so the wait is on a thread.
    outcome: queue.SimpleQueue[bytes | str] = queue.SimpleQueue()
    threading.Thread(target=lambda: outcome.put(_body_or_cause(url, time_limit)), daemon=True).start()
    try:
        result = outcome.get(timeout=time_limit)
    except queue.Empty:
        result = f"no whole answer within doxygen_fetch_timeout, {time_limit:g} s"
    if isinstance(result, str):
        raise InputError(result)
    return result


def _body_or_cause(url: str, time_limit: float) -> bytes | str:
    body = bytearray()
    try:
        with requests.get(url, timeout=2 * time_limit, stream=True) as response:
            if not response.ok:
                return f"HTTP {response.status_code}"
            for chunk in response.iter_content(2**16):
                body += chunk
                if len(body) > MAX_FILE_BYTES:
                    return f"it is larger than the limit of {MAX_FILE_BYTES // 2**20} MiB"
    except (OSError, ValueError) as error:
        return type(error).__name__
    return bytes(body)
