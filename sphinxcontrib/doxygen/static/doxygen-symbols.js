// Finds and ranks symbols in the files that search/index_files.py writes, and loads each when it is first needed.
"use strict";
var DoxygenSymbols = (() => {
  const FOLDER = new URL("doxygen-symbols/", document.currentScript.src);
  const NOT_A_TYPE = 8;
  const FIRST_RANK = "a".charCodeAt(0);
  const NEWLINE = "\n".charCodeAt(0);
  // How well a name matches, best first: `Fire` or `fire` in these names.
  const SAME_CASE = 0; // Fire
  const EXACT = 1; // FIRE
  const WORDS = 2; // FireWall, StartFire
  const WORD_STARTS = 3; // FindRecord
  const INSIDE = 4; // Bonfire
  const NONE = 5;
  // How well a scope matches: `clay::Kiln`, `Kiln` or `kil` in `clay::Kiln`.
  const WHOLE_SCOPE = 0;
  const SOME_SCOPES = 1;
  const INHERITED = 2; // The scope is a base of the one that was asked for. Each further base counts one more.
  const PARTS_OF_SCOPES = 7;
  const OUTSIDE = 8;
  const MAX_READINGS = 6;
  const SEPARATOR = /::|[./ ]/g;
  // In pasted code: a name that is called, or that ends the text after `.` or `->`. Before it may stand its object.
  const USED_NAME = /(?:(\w*)[)\]]*(\.|->))?(?<![\w:~])((?:\w+::)*~?\w+)(?:(?:<[^()]*>)?(?=\()|(?<=(?:\.|->)\w+);?$)/g;
  const KEYWORD = /^(?:if|while|for|switch|return|sizeof|assert)\(/;

  const parts = new Map();
  const loads = new Map();

  function receive(name, part) {
    parts.set(name, name === "names" ? unpacked(part) : part);
  }

  function load(name) {
    if (parts.has(name)) return Promise.resolve(parts.get(name));
    if (!loads.has(name)) {
      // Pages that were not rebuilt cannot know the version, so the index itself never comes from a cache.
      const version = name === "index" ? Date.now() : parts.get("index").version;
      const script = Object.assign(document.createElement("script"), { src: `${FOLDER}${name}.js?v=${version}` });
      const loading = new Promise((resolve, reject) => {
        script.onload = () => resolve(parts.get(name));
        script.onerror = () => reject(new Error(`Cannot load ${script.src}`));
      });
      loads.set(name, loading.finally(() => loads.delete(name)));
      document.head.append(script);
    }
    return loads.get(name);
  }

  // So that `Vec< T >` finds `Vec<T>`. The names in the index have had the same done to them.
  const squeezed = (text) => text.replace(/ (?=[!-/:-@[-^{-~])|(?<=[!-/:-@[-^{-~]) /g, "");

  // One bit for each letter of the alphabet, in either case, to rule most names out without looking at them.
  const bitOf = (code) => 1 << (code & 31);

  function unpacked({ names, scopes, scopeNumbers, ranks, bases = [] }) {
    const starts = new Int32Array(ranks.length + 1);
    const masks = new Int32Array(ranks.length);
    for (let at = 0, position = 0, mask = 0; at < names.length; at++) {
      const code = names.charCodeAt(at);
      if (code === NEWLINE) {
        masks[position] = mask;
        starts[++position] = at + 1;
        mask = 0;
      } else mask |= bitOf(code);
    }
    const basesOf = new Map(bases.map(([heir]) => [heir, []]));
    for (const [heir, base] of bases) basesOf.get(heir).push(base);
    return { names, starts, masks, ranks, basesOf, scopes: scopes.split("\n"), scopeNumbers: JSON.parse(scopeNumbers) };
  }

  const nameAt = ({ names, starts }, position) => names.slice(starts[position], starts[position + 1] - 1);

  const tableOf = (rows) =>
    unpacked({
      names: rows.map(([name]) => `${name}\n`).join(""),
      scopes: rows.map(([, scope]) => scope).join("\n"),
      scopeNumbers: JSON.stringify([...rows.keys()]),
      ranks: rows.map(([, , rank]) => String.fromCharCode(FIRST_RANK + rank)).join(""),
    });

  const isUpper = (code) => code >= 65 && code <= 90;
  const isLower = (code) => (code >= 97 && code <= 122) || code > 127;
  const isDigit = (code) => code >= 48 && code <= 57;

  // Such as at each capital of `XmlNode2d` and `XMLNode`, at the 2, and after an underscore.
  function startsWord(name, at) {
    const before = name.charCodeAt(at - 1);
    const code = name.charCodeAt(at);
    if (isUpper(code)) return !isUpper(before) || isLower(name.charCodeAt(at + 1));
    if (isLower(code)) return !isLower(before) && !isUpper(before) && !isDigit(before);
    return !isDigit(code) || !isDigit(before);
  }

  // Whether `letters` is made of the starts of some words of the name, in order.
  function matchesWordStarts(name, lower, letters) {
    let ends = [];
    for (let next = 0; next < letters.length; next++) {
      const reached = [];
      const letter = letters[next];
      for (let at = lower.indexOf(letter, ends[0] ?? 0); at >= 0; at = lower.indexOf(letter, at + 1)) {
        if (ends.includes(at) || startsWord(name, at)) reached.push(at + 1);
      }
      if (!reached.length) return false;
      ends = reached;
    }
    return true;
  }

  function hasInOrder(lower, letters) {
    let at = 0;
    for (let next = 0; next < letters.length; next++) {
      at = lower.indexOf(letters[next], at) + 1;
      if (!at) return false;
    }
    return true;
  }

  function nameMatch(name, lower, wanted) {
    if (lower === wanted.lower) return name === wanted.text && wanted.text !== lower ? SAME_CASE : EXACT;
    const first = lower.indexOf(wanted.lower);
    if (first === 0) return WORDS;
    for (let at = first; at > 0; at = lower.indexOf(wanted.lower, at + 1)) {
      if (startsWord(name, at)) return WORDS;
    }
    const { letters } = wanted;
    if (letters && hasInOrder(lower, letters) && matchesWordStarts(name, lower, letters)) return WORD_STARTS;
    return first > 0 ? INSIDE : NONE;
  }

  const scopeWords = (scope) => scope.toLowerCase().split(SEPARATOR).filter(Boolean);

  function scopeMatch(scope, wanted) {
    const lower = scope.toLowerCase();
    if (!wanted.every((part) => lower.includes(part))) return OUTSIDE;
    const words = scopeWords(lower);
    const hasAll = (fits) => {
      let found = 0;
      for (const word of words) if (found < wanted.length && fits(word, wanted[found])) found++;
      return found === wanted.length;
    };
    if (!hasAll((word, part) => word.includes(part))) return OUTSIDE;
    if (!hasAll((word, part) => word === part || word.startsWith(`${part}<`))) return PARTS_OF_SCOPES;
    return words.length === wanted.length ? WHOLE_SCOPE : SOME_SCOPES;
  }

  // Gives a function that tells how well a scope matches, by its number.
  function scopeMatcher({ scopes, basesOf }, wanted) {
    const known = new Int8Array(scopes.length).fill(-1);
    const matchOf = (number) => {
      if (known[number] < 0) {
        const match = scopeMatch(scopes[number], wanted.scope);
        known[number] = wanted.isGlobal && match !== WHOLE_SCOPE ? OUTSIDE : match;
      }
      return known[number];
    };
    const heirs = wanted.scope.length ? [...basesOf.keys()].filter((number) => matchOf(number) < OUTSIDE) : [];
    for (const heir of heirs) {
      const match = matchOf(heir);
      const inherited = match === PARTS_OF_SCOPES ? match : Math.min(Math.max(match + 1, INHERITED), PARTS_OF_SCOPES - 1);
      for (const base of basesOf.get(heir) ?? []) {
        if (matchOf(base) <= inherited) continue;
        known[base] = inherited;
        heirs.push(base);
      }
    }
    return matchOf;
  }

  function reading(text, cut, more) {
    const lower = text.slice(cut).toLowerCase();
    const letters = lower.replace(/[_ ]/g, "");
    return {
      text: text.slice(cut),
      lower,
      letters,
      mask: [...letters.replace(/[^a-z]/g, "")].reduce((mask, letter) => mask | bitOf(letter.charCodeAt(0)), 0),
      scope: scopeWords(text.slice(0, cut)),
      isQualified: cut > 0,
      isGlobal: text.startsWith("::"),
      ...more,
    };
  }

  // A separator may be a part of the name, as in `kiln.h` or `operator std::string`, so each place is tried.
  function readings(query) {
    const code = squeezed(query.trim().replace(/\s+/g, " "));
    const text = code.replace(/(?<=\w)(?<!\boperator)\(.*/, "");
    const cuts = [...text.matchAll(SEPARATOR)].map((match) => match.index + match[0].length);
    // A separator alone asks for nothing.
    const asTyped = [0, ...cuts].slice(-MAX_READINGS).filter((cut) => !cut || /\w/.test(text));
    const used = [...code.matchAll(USED_NAME)].slice(0, MAX_READINGS).map(([, object, access, name]) => {
      const cut = name.includes("::") ? name.lastIndexOf("::") + 2 : 0;
      // The name of an object often resembles that of its class, which then comes first.
      return reading(name, cut, { mustBeExact: true, object: access && object.toLowerCase() });
    });
    return [...(KEYWORD.test(code) ? [] : asTyped.map((cut) => reading(text, cut))), ...used];
  }

  // The lesser comes first. Each digit decides only between those that the digits before it left equal.
  function orderOf(wanted, match, inScope, rank, isPrefix, length) {
    const isWhole = match <= EXACT && inScope === WHOLE_SCOPE;
    let order = isWhole && wanted.isQualified ? 0 : 1;
    order = order * 8 + match;
    order = order * 8 + (inScope >= INHERITED ? inScope : 0);
    order = order * 2 + (rank >= NOT_A_TYPE ? 1 : 0);
    order = order * 2 + (isWhole ? 0 : 1);
    order = order * 16 + rank;
    order = order * 2 + (isPrefix ? 0 : 1);
    return order * 256 + Math.min(length, 255);
  }

  // Calls `found(position, order, isExact)` for each match, which returns the order that is too great to matter.
  function scan(table, query, found) {
    const { starts, masks, ranks, scopes, scopeNumbers } = table;
    let limit = Infinity;
    for (const wanted of readings(query)) {
      const matchOf = scopeMatcher(table, wanted);
      const isLikely = (scope) => (wanted.object ? scope.toLowerCase().includes(wanted.object) : !scope);
      for (let position = 0; position < masks.length; position++) {
        if ((masks[position] & wanted.mask) !== wanted.mask) continue;
        const length = starts[position + 1] - starts[position] - 1;
        const rank = ranks.charCodeAt(position) - FIRST_RANK;
        const atBest = length === wanted.text.length ? SAME_CASE : WORDS;
        if (orderOf(wanted, atBest, WHOLE_SCOPE, rank, true, length) >= limit) continue;
        const number = scopeNumbers[position];
        const inScope = wanted.isQualified ? matchOf(number) : isLikely(scopes[number]) ? WHOLE_SCOPE : SOME_SCOPES;
        if (inScope === OUTSIDE) continue;
        const name = nameAt(table, position);
        const lower = name.toLowerCase();
        const match = Math.max(nameMatch(name, lower, wanted), inScope === PARTS_OF_SCOPES ? WORDS : SAME_CASE);
        if (match === NONE || (wanted.mustBeExact && match > EXACT)) continue;
        const isPrefix = match <= EXACT ? name === wanted.text : lower.startsWith(wanted.lower);
        const order = orderOf(wanted, match, inScope, rank, isPrefix, length);
        if (order < limit) limit = found(position, order, match <= EXACT);
      }
    }
  }

  function best(table, query, count) {
    let top = [];
    scan(table, query, (position, order) => {
      if (!top.some((other) => other.position === position && other.order <= order)) {
        top = [...top.filter((other) => other.position !== position), { position, order }];
        top = top.sort((one, other) => one.order - other.order).slice(0, count);
      }
      return top[count - 1]?.order ?? Infinity;
    });
    return top.map(({ position }) => position);
  }

  async function rowsFor(query, { initials, listed, runLength }) {
    const lower = query.trim().toLowerCase();
    // One or two letters are in most names, so only those that start with them are worth listing.
    if (lower.length <= 2 && /^\w+$/.test(lower)) {
      const start = initials.includes(lower[0]) ? await load(`start-${lower.charCodeAt(0)}`) : [];
      const rows = start.filter(([name]) => name.toLowerCase().startsWith(lower));
      // The next keystroke will need the names. If they cannot be loaded, that one reports it.
      if (lower.length === 2) setTimeout(() => load("names").catch(() => {}));
      return best(tableOf(rows), query, listed).map((at) => rows[at]);
    }
    const positions = best(await load("names"), query, listed);
    const rowAt = async (at) => (await load(`details-${Math.floor(at / runLength)}`))[at % runLength];
    return Promise.all(positions.map(rowAt));
  }

  async function suggest(query) {
    const index = await load("index");
    const rows = query.trim() ? await rowsFor(query, index) : [];
    return rows.map(([name, scope, , kind, url, brief]) => ({
      name,
      scope,
      kind: index.words.kinds[kind] ?? kind,
      url: new URL(`../../${url}`, FOLDER).href,
      brief,
    }));
  }

  // Of every match, by full name: its place in the ranking, from 0 up to 1. The names must be loaded.
  function ranking(query) {
    const table = parts.get("names");
    const matches = [];
    scan(table, query, (position, order, isExact) => {
      matches.push({ position, order, isExact });
      return Infinity;
    });
    const places = new Map();
    matches.sort((one, other) => one.order - other.order).forEach(({ position, isExact }, place) => {
      const fullName = table.scopes[table.scopeNumbers[position]] + nameAt(table, position);
      if (!places.has(fullName)) places.set(fullName, { place: place / matches.length, isExact });
    });
    return (fullName) => places.get(squeezed(fullName));
  }

  return { receive, load, suggest, ranking, index: () => parts.get("index") };
})();
