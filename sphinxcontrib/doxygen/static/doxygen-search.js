// Makes each search field of the theme a combobox that suggests symbols. Enter with none chosen submits it as before.
"use strict";
(() => {
  const WIDTH = 560;
  const MARGIN = 8;

  function add(parent, tag, className, textContent = "") {
    return parent.appendChild(Object.assign(document.createElement(tag), { className, textContent }));
  }

  // Themes share no names for their colours, so we take those that the text of the page has now.
  function pageColours() {
    const main = document.querySelector("[role=main], main") ?? document.body;
    let background = "Canvas";
    for (let element = main; element; element = element.parentElement) {
      const colour = getComputedStyle(element).backgroundColor;
      if (colour.startsWith("rgb(")) {
        background = colour;
        break;
      }
    }
    return { color: getComputedStyle(main).color, backgroundColor: background };
  }

  // On a phone the field is in a drawer. Read the Docs opens it with a class, and other themes with a checkbox.
  function closeDrawer() {
    for (const shifted of document.querySelectorAll("[data-toggle].shift")) shifted.classList.remove("shift");
    for (const toggle of document.querySelectorAll("input.sidebar-toggle:checked")) toggle.checked = false;
  }

  function addOption(list, { name, scope, kind, url, brief }) {
    const option = add(list, "li", "");
    option.id = `${list.id}-${list.children.length}`;
    option.setAttribute("role", "option");
    option.setAttribute("aria-selected", "false");
    const link = Object.assign(add(option, "a", ""), { href: url, tabIndex: -1 });
    // ARIA allows no control inside an option. The link is there for the mouse, and for its menu.
    link.setAttribute("role", "group");
    link.setAttribute("aria-label", [scope + name, kind, brief].filter(Boolean).join(", "));
    const title = add(link, "span", "doxygen-suggestion-title");
    add(title, "span", "doxygen-suggestion-scope", scope);
    add(title, "span", "doxygen-suggestion-name", name);
    link.append(" ");
    add(link, "span", "doxygen-suggestion-kind", kind);
    link.append(" ");
    if (brief) add(link, "span", "doxygen-suggestion-brief", brief);
  }

  function addSuggestions(input, number) {
    const list = Object.assign(document.createElement("ul"), {
      id: `doxygen-suggestions-${number}`,
      className: "doxygen-suggestions",
      hidden: true,
      // The top layer is out of reach of a sidebar that clips, and above a modal dialog.
      popover: "manual",
    });
    list.setAttribute("role", "listbox");
    input.setAttribute("role", "combobox");
    input.setAttribute("aria-autocomplete", "list");
    input.setAttribute("aria-expanded", "false");
    input.setAttribute("aria-controls", list.id);
    input.autocomplete = "off";
    document.body.append(list);
    let chosen = -1;
    let asked = 0;

    function place() {
      if (list.hidden) return;
      const field = input.getBoundingClientRect();
      const { clientWidth, clientHeight } = document.documentElement;
      const width = Math.min(Math.max(field.width, WIDTH), clientWidth - 2 * MARGIN);
      const below = clientHeight - field.bottom;
      const opensUp = below < 200 && field.top > below;
      Object.assign(list.style, {
        width: `${width}px`,
        left: `${Math.max(MARGIN, Math.min(field.left, clientWidth - width - MARGIN))}px`,
        top: opensUp ? "auto" : `${field.bottom + MARGIN / 2}px`,
        bottom: opensUp ? `${clientHeight - field.top + MARGIN / 2}px` : "auto",
        maxHeight: `${(opensUp ? field.top : below) - 2 * MARGIN}px`,
      });
    }

    function choose(position) {
      list.children[chosen]?.setAttribute("aria-selected", "false");
      chosen = position;
      const option = list.children[chosen];
      if (!option) return input.removeAttribute("aria-activedescendant");
      option.setAttribute("aria-selected", "true");
      option.scrollIntoView({ block: "nearest" });
      input.setAttribute("aria-activedescendant", option.id);
    }

    function show(suggestions) {
      choose(-1);
      list.replaceChildren();
      for (const suggestion of suggestions) addOption(list, suggestion);
      if (suggestions.length && list.hidden) {
        // A modal dialog makes everything outside it inert, and a theme may move its field into one.
        (input.closest("dialog") ?? document.body).append(list);
        list.setAttribute("aria-label", DoxygenSymbols.index().words.label);
        Object.assign(list.style, pageColours());
      }
      list.hidden = !suggestions.length;
      list.togglePopover?.(!list.hidden);
      input.setAttribute("aria-expanded", String(!list.hidden));
      place();
      list.scrollTop = 0;
    }

    function close() {
      asked++;
      show([]);
    }

    async function update() {
      const question = ++asked;
      choose(-1);
      const suggestions = await DoxygenSymbols.suggest(input.value).catch((error) => {
        console.warn(error);
        return [];
      });
      if (question === asked) show(suggestions);
    }

    function onKey(event) {
      if (event.target !== input || event.isComposing) return;
      const count = list.children.length;
      if (event.key === "ArrowDown" && list.hidden) update();
      else if (event.key === "ArrowDown") choose(chosen + 1 < count ? chosen + 1 : -1);
      else if (event.key === "ArrowUp" && !list.hidden) choose(chosen < 0 ? count - 1 : chosen - 1);
      else if (event.key === "Enter" && chosen >= 0) list.children[chosen].firstChild.click();
      else if (event.key === "Escape" && !list.hidden) close();
      else return;
      event.preventDefault();
      event.stopImmediatePropagation();
    }

    input.addEventListener("input", update);
    addEventListener("keydown", onKey, { capture: true }); // Before PyData, which closes its dialog at Escape.
    input.addEventListener("blur", close);
    list.addEventListener("mousedown", (event) => event.preventDefault()); // The field keeps the focus.
    list.addEventListener("click", (event) => {
      if (!event.target.closest("a") || event.ctrlKey || event.metaKey || event.shiftKey) return;
      // A symbol on this very page would stay hidden behind them.
      setTimeout(() => {
        close();
        input.closest("dialog")?.close();
        closeDrawer();
        input.blur();
      });
    });
    addEventListener("resize", place);
    addEventListener("scroll", place, { capture: true, passive: true });
  }

  document.querySelectorAll("input[name=q]").forEach(addSuggestions);
})();
