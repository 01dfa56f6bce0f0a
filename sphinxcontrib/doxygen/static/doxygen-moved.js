// Takes the reader from an anchor of a divided page to the part that has it. See reference/html/moved_anchors.py.
(() => {
  "use strict";
  const { parts, whole } = document.currentScript.dataset;
  const loaded = new Map(); // By the address of a part, its anchors.

  function missingAnchor() {
    let anchor = location.hash.slice(1);
    try {
      anchor = decodeURIComponent(anchor);
    } catch {
      // A percent sign that escapes nothing stands for itself.
    }
    return anchor && !document.getElementById(anchor) ? anchor : "";
  }

  function goIfFound(address) {
    if (loaded.get(address)?.has(missingAnchor())) location.replace(address + location.search + location.hash);
  }

  function follow() {
    if (!missingAnchor()) return;
    if (whole) return location.replace(whole + location.search + location.hash);
    for (const [address, list] of Object.entries(JSON.parse(parts))) {
      if (loaded.has(address)) {
        goIfFound(address);
        continue;
      }
      loaded.set(address, null);
      // A script, since a page that is opened from a file may not fetch.
      const script = Object.assign(document.createElement("script"), { src: list });
      script.dataset.part = address;
      document.head.append(script);
    }
  }

  window.doxygenAnchors = (anchors) => {
    const address = document.currentScript.dataset.part;
    loaded.set(address, new Set(anchors));
    goIfFound(address);
  };
  addEventListener("hashchange", follow);
  follow();
})();
