"""List the dead links, dead anchors and repeated ids of a built site: python tools/link_check.py HTML_FOLDER"""

import os
import sys
from collections import Counter
from pathlib import Path
from urllib.parse import unquote, urlsplit

from lxml import html


def faults(site):
    ids, links = {}, {}
    for page in Path(site).resolve().rglob("*.html"):
        if "_static" not in page.parts:
            root = html.parse(str(page), html.HTMLParser(encoding="utf-8", huge_tree=True)).getroot()
            ids[page] = Counter(map(str, root.xpath("//@id")))
            links[page] = set(map(str, root.xpath("//a/@href | //area/@href | //img/@src")))
    found = [f"{page}: repeated id {name}" for page in ids for name, count in ids[page].items() if count > 1]
    for page, addresses in links.items():
        for address in sorted(addresses):
            url = urlsplit(address)
            if url.scheme or url.netloc:
                continue
            target = Path(os.path.normpath(page.parent / unquote(url.path))) if url.path else page
            target = target if target in ids or not target.is_dir() else target / "index.html"
            if target not in ids and not target.exists():
                found.append(f"{page}: dead link {address}")
            elif url.fragment and target in ids and unquote(url.fragment) not in ids[target]:
                found.append(f"{page}: dead anchor {address}")
    return found


if __name__ == "__main__":
    found = faults(sys.argv[1])
    print(*found, f"{len(found)} faults", sep="\n")
    sys.exit(bool(found))
