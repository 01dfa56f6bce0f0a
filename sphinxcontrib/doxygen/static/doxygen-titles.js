// Lets a long name in a title break only between its words. A heading first shrinks a little, to keep the name whole.
"use strict";
(() => {
  const LONG = 12;
  const BETWEEN_NAMES = /(?<=::|[/\s<(,])|(?=\s)/;
  const BETWEEN_WORDS = /(?<=[^_]_)|(?<=[a-z\d])(?=[A-Z])|(?=\.\w)/;
  const THEMES_TITLES = ":is(nav, [role=navigation], .sidebar-tree, .toc-tree, .related-pages, .prev-next-area) a";

  function breakable(parts, className = "") {
    const span = Object.assign(document.createElement("span"), { className });
    span.append(...parts.flatMap((part) => [document.createElement("wbr"), part]).slice(1));
    return span;
  }

  // A box of its own moves to the next line before it breaks inside.
  const boxed = (name) => (name.length > LONG ? breakable(name.split(BETWEEN_WORDS), "doxygen-long-name") : name);

  // Returns the length of the longest name.
  function addBreaks(title) {
    const walker = document.createTreeWalker(title, NodeFilter.SHOW_TEXT);
    const texts = [];
    while (walker.nextNode()) texts.push(walker.currentNode);
    let longest = 1;
    for (const text of texts) {
      const names = text.data.split(BETWEEN_NAMES);
      longest = Math.max(longest, ...names.map((name) => name.length));
      if (text.data.split(/\s/).some((word) => word.length > LONG)) text.replaceWith(breakable(names.map(boxed)));
    }
    return longest;
  }

  for (const heading of document.querySelectorAll(".doxygen-page :is(h1, h2)")) {
    heading.style.setProperty("--doxygen-letters", addBreaks(heading));
  }
  document.querySelectorAll(THEMES_TITLES).forEach(addBreaks);
})();
