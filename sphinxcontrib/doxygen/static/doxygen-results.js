// Makes Sphinx's results page agree with the suggestions: it begins with them, and ranks other symbols as they do.
"use strict";
(() => {
  const query = new URLSearchParams(location.search).get("q")?.trim();
  if (!query || typeof Scorer === "undefined" || !DoxygenSymbols.index()) return;
  // Sphinx gives about 15 to a title, 11 to a part of an object's name, and 5 to a word in the text.
  const EXACT_NAME = 300;
  const AUTHORS_TITLE = 200;
  const OTHER_MATCH = 100;
  const { apiFolders } = DoxygenSymbols.index();
  const rankOf = DoxygenSymbols.ranking(query);
  const authorsScore = Scorer.score?.bind(Scorer);
  const decoder = document.createElement("textarea");

  const isGenerated = (docname) => apiFolders.some((folder) => docname.startsWith(folder));

  // Sphinx stores the names of objects escaped.
  function unescaped(title) {
    if (!title.includes("&")) return title;
    decoder.innerHTML = title;
    return decoder.value;
  }

  function bonus([docname, title, , , score, , kind]) {
    if (kind === "object") {
      const fullName = unescaped(title);
      const rank = rankOf(fullName);
      if (rank) return (rank.isExact ? EXACT_NAME : OTHER_MATCH) + 50 * (1 - rank.place) - score;
      // One that was declared by hand.
      return `::${fullName}`.toLowerCase().endsWith(`::${query.toLowerCase()}`) ? EXACT_NAME : 0;
    }
    const isTitle = kind === "title" || (kind === "text" && score >= Scorer.title);
    return isTitle && !isGenerated(docname) ? AUTHORS_TITLE : 0;
  }

  Scorer.score = (result) => (authorsScore ? authorsScore(result) : result[4]) + bonus(result);

  // Sphinx has no hook to add a result, so the rest needs its inner functions. Without them, it is only ranked.
  if (!Search._parseQuery || !Search._performSearch) return;
  if (typeof _displayItem === "undefined" || typeof _finishSearch === "undefined") return;
  const sphinxEscapes = typeof _escapeHTML !== "undefined"; // Older versions take a title as HTML.
  const forSphinx = (text) => (sphinxEscapes ? text : new Option(text).innerHTML);

  function asResult({ scope, name, kind, url, brief }) {
    const root = new URL(document.documentElement.dataset.content_root, location.href).href;
    const [path, anchor] = url.slice(root.length).split("#");
    const ending = DOCUMENTATION_OPTIONS.BUILDER === "dirhtml" ? "/" : DOCUMENTATION_OPTIONS.LINK_SUFFIX;
    const docname = decodeURIComponent(path.slice(0, path.length - ending.length)) || "index";
    const description = forSphinx(brief ? `${kind}: ${brief}` : kind);
    return [docname, forSphinx(scope + name), anchor ? `#${anchor}` : "", description, OTHER_MATCH, "", "object"];
  }

  // The best first. The author's own pages stand between the exact names and the other suggestions.
  function merged(suggestions, results) {
    const docnames = new Map(suggestions.map((one) => [one.scope + one.name, asResult(one)[0]]));
    const others = results.filter(([docname, title]) => {
      const suggestedOn = docnames.get(unescaped(title));
      return !suggestedOn || (suggestedOn !== docname && !isGenerated(docname));
    });
    for (const result of others) if (sphinxEscapes && result[6] === "object") result[1] = unescaped(result[1]);
    const exactCount = suggestions.findLastIndex((one) => rankOf(one.scope + one.name)?.isExact) + 1;
    return [
      ...suggestions.slice(0, exactCount).map(asResult),
      ...others.filter((result) => result[4] >= AUTHORS_TITLE),
      ...suggestions.slice(exactCount).map(asResult),
      ...others.filter((result) => result[4] < AUTHORS_TITLE),
    ];
  }

  Search.query = async (text) => {
    const parsed = Search._parseQuery(text);
    const suggestions = await DoxygenSymbols.suggest(text).catch(() => []);
    const results = merged(suggestions, Search._performSearch(...parsed).reverse());
    // Sphinx pauses after each one, so a name that thousands of symbols share would keep it "Searching" for a minute.
    for (const result of results) setTimeout(_displayItem, 0, result, parsed[1], parsed[3]);
    setTimeout(_finishSearch, 0, results.length);
  };
})();
