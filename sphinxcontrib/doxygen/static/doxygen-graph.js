// Tooltips, finding a node, pan, zoom and full screen for diagrams. Their links and lists need none of this.
"use strict";
(() => {
  const STEP = 1.4;
  const MAX_SCALE = 6;
  const MANY_NODES = 16;
  const BUTTONS = [
    ["+", "Zoom in", "M7 2v10M2 7h10"],
    ["-", "Zoom out", "M2 7h10"],
    ["0", "Reset zoom", "M2.5 5.5a5 5 0 1 1 .2 3.5M2 2v3.5h3.5"],
    ["f", "Full screen", "M1.5 5V1.5H5M9 1.5h3.5V5M12.5 9v3.5H9M5 12.5H1.5V9"],
  ];
  const ARROWS = { ArrowLeft: [-60, 0], ArrowRight: [60, 0], ArrowUp: [0, -60], ArrowDown: [0, 60] };

  function add(parent, tag, properties) {
    return parent.appendChild(Object.assign(document.createElement(tag), properties));
  }

  function centreOf(element) {
    const box = element.getBoundingClientRect();
    return { x: box.left + box.width / 2, y: box.top + box.height / 2 };
  }

  // The nodes and edges of a drawing.
  class Diagram {
    constructor(graph) {
      this.graph = graph;
      this.canvas = graph.querySelector(".doxygen-canvas");
      this.svg = this.canvas.firstElementChild;
      this.nodes = new Map();
      for (const element of this.svg.querySelectorAll("g.node")) {
        // The title is the tooltip of a browser without JavaScript: a name, then the brief.
        const title = element.querySelector(":scope > title");
        const [label, brief = ""] = (title ?? element).textContent.trim().split("\n");
        this.nodes.set(element.dataset.name, { element, label, brief: title ? brief : "", edges: [] });
        title?.remove();
      }
      // Sphinx's highlighting of search words fails on an element of SVG that is not drawn.
      for (const title of this.svg.querySelectorAll("title")) title.classList.add("nohighlight");
      const lines = new Map([...this.svg.querySelectorAll("[data-line]")].map((line) => [line.dataset.line, line]));
      for (const element of this.svg.querySelectorAll("g.edge")) {
        const ends = element.dataset.name.split(/->|--/).map((end) => this.nodes.get(end) ?? this.nodes.get(end.split(":")[0]));
        const shapes = [element, ...(element.dataset.via?.split(" ") ?? []).map((line) => lines.get(line) ?? element)];
        ends.forEach((node, index) => node?.edges.push({ shapes, other: ends[1 - index] }));
      }
      // A diagram of a whole project has no subject, and starts from its largest tree.
      const all = [...this.nodes.values()];
      this.subject = all.find((node) => node.element.matches(".doxygen-focus")) ?? this.nodes.get("Node1") ?? all[0];
    }

    // The nodes and lines on a shortest way from the subject to a node.
    pathTo(goal) {
      const arrivals = new Map([[this.subject, null]]);
      for (const node of arrivals.keys()) {
        for (const { shapes, other } of node.edges) {
          if (other && !arrivals.has(other)) arrivals.set(other, { shapes, from: node });
        }
      }
      const path = [goal.element];
      for (let step = arrivals.get(goal); step; step = arrivals.get(step.from)) path.push(...step.shapes, step.from.element);
      return path;
    }

    mark(className, elements) {
      for (const marked of this.graph.querySelectorAll(`.${className}`)) marked.classList.remove(className);
      for (const element of elements) element.classList.add(className);
    }

    placeBelow(floating, element) {
      const frame = this.graph.getBoundingClientRect();
      floating.style.left = "0";
      const left = centreOf(element).x - frame.left - floating.offsetWidth / 2;
      floating.style.left = `${Math.max(0, Math.min(left, frame.width - floating.offsetWidth))}px`;
      const box = element.getBoundingClientRect();
      const fitsBelow = box.bottom + floating.offsetHeight + 6 < innerHeight || box.top < floating.offsetHeight;
      floating.style.top = `${(fitsBelow ? box.bottom + 6 : box.top - floating.offsetHeight - 6) - frame.top}px`;
    }
  }

  // The part of the drawing that the frame shows. Panning scrolls the frame, and zooming widens the drawing.
  class View {
    constructor(diagram) {
      Object.assign(this, { diagram, graph: diagram.graph, canvas: diagram.canvas, svg: diagram.svg });
      this.status = Object.assign(document.createElement("p"), { className: "doxygen-status" });
      this.status.setAttribute("role", "status");
      this.canvas.after(this.status);
      this.message = "";
      this.canvas.addEventListener("scroll", () => this.showEdges(), { passive: true });
      // Also when a closed tab or dropdown first shows the diagram.
      let width = 0;
      new ResizeObserver(() => {
        if (width === this.graph.clientWidth || matchMedia("print").matches) return;
        width = this.graph.clientWidth;
        requestAnimationFrame(() => this.reset());
      }).observe(this.graph);
    }

    get isFullScreen() {
      return this.graph.classList.contains("doxygen-fullscreen");
    }

    get isClipped() {
      const { scrollWidth, clientWidth, scrollHeight, clientHeight } = this.canvas;
      return scrollWidth > clientWidth + 1 || scrollHeight > clientHeight + 1;
    }

    // The width at which all of the drawing is in the frame.
    get wholeWidth() {
      const { width, height } = this.svg.viewBox.baseVal;
      return Math.min(this.canvas.clientWidth, (this.canvas.clientHeight * width) / height) - 1;
    }

    get naturalWidth() {
      return Number(this.svg.getAttribute("width"));
    }

    reset() {
      this.graph.classList.remove("doxygen-zoomed");
      this.canvas.style.width = this.canvas.style.height = "";
      if (this.isFullScreen) {
        const least = parseFloat(this.canvas.style.getPropertyValue("--doxygen-least-width"));
        this.setWidth(Math.max(least, Math.min(this.wholeWidth, 2 * this.naturalWidth)));
      } else {
        this.graph.classList.toggle("doxygen-large", this.isClipped || this.diagram.nodes.size >= MANY_NODES);
      }
      if (this.diagram.subject) this.centre(this.diagram.subject.element);
      this.showEdges();
    }

    setWidth(width) {
      if (!this.isFullScreen && !this.canvas.style.width) {
        // The frame keeps its size, so that the page does not move.
        const { width, height } = this.canvas.getBoundingClientRect();
        Object.assign(this.canvas.style, { width: `${width}px`, height: `${height}px` });
      }
      this.canvas.style.setProperty("--doxygen-zoomed-width", `${width}px`);
      this.graph.classList.add("doxygen-zoomed");
    }

    // The given point stays where it is. Without one, the subject does, or the middle if the subject is out of sight.
    zoom(factor, point) {
      const before = this.svg.getBoundingClientRect();
      const subject = this.diagram.subject?.element;
      const keepsSubject = !point && subject && this.shows(centreOf(subject));
      const fixed = point ?? centreOf(keepsSubject ? subject : this.canvas);
      const least = Math.min(this.wholeWidth, this.naturalWidth, before.width);
      this.setWidth(Math.max(least, Math.min(before.width * factor, MAX_SCALE * this.naturalWidth)));
      const after = this.svg.getBoundingClientRect();
      const growth = after.width / before.width;
      this.pan(after.left + (fixed.x - before.left) * growth - fixed.x, after.top + (fixed.y - before.top) * growth - fixed.y);
      if (keepsSubject) this.centre(subject);
      this.showEdges();
    }

    shows({ x, y }) {
      const frame = this.canvas.getBoundingClientRect();
      return frame.left <= x && x <= frame.right && frame.top <= y && y <= frame.bottom;
    }

    pan(left, top) {
      this.canvas.scrollBy({ left, top, behavior: "instant" });
    }

    centre(element) {
      const [wanted, middle] = [centreOf(element), centreOf(this.canvas)];
      this.pan(wanted.x - middle.x, wanted.y - middle.y);
    }

    // A shadow on each side where there is more to see.
    showEdges() {
      const { scrollLeft, scrollTop, scrollWidth, scrollHeight, clientWidth, clientHeight, style } = this.canvas;
      const isClipped = this.isClipped;
      const hidden = {
        left: scrollLeft,
        right: scrollWidth - clientWidth - scrollLeft,
        above: scrollTop,
        below: scrollHeight - clientHeight - scrollTop,
      };
      for (const [side, pixels] of Object.entries(hidden)) style.setProperty(`--more-${side}`, pixels > 1 ? "var(--shade)" : "");
      this.graph.classList.toggle("doxygen-clipped", isClipped);
      const needsTwoFingers = matchMedia("(pointer: coarse)").matches && !this.isFullScreen;
      const hint = needsTwoFingers ? "Drag with two fingers to see the rest." : "Drag to see the rest.";
      const text = this.message || (isClipped && this.graph.matches(".doxygen-large") ? hint : "");
      if (this.status.textContent !== text) this.status.textContent = text;
    }

    say(message) {
      this.message = message;
      this.showEdges();
    }
  }

  function addPointing(diagram) {
    const { graph, svg } = diagram;
    const tooltip = add(graph, "div", { className: "doxygen-tooltip", hidden: true });
    tooltip.setAttribute("role", "tooltip");
    for (const { element, brief } of diagram.nodes.values()) {
      if (brief) (element.querySelector("a") ?? element).setAttribute("aria-description", brief);
    }
    const pointAt = (target) => {
      const node = diagram.nodes.get(target?.closest("g.node")?.dataset.name);
      graph.classList.toggle("doxygen-pointing", Boolean(node));
      diagram.mark("doxygen-active", node?.edges.flatMap((edge) => edge.shapes) ?? []);
      tooltip.textContent = node?.brief ?? "";
      tooltip.hidden = !node?.brief || Boolean(target.closest(".doxygen-opener"));
      if (!tooltip.hidden) diagram.placeBelow(tooltip, node.element);
    };
    svg.addEventListener("pointerover", (event) => pointAt(event.target));
    svg.addEventListener("pointerleave", () => pointAt(null));
    // A focus listener on an SVG element would make it a tab stop of its own.
    graph.addEventListener("focusin", (event) => pointAt(event.target));
    graph.addEventListener("focusout", () => pointAt(null));
  }

  // "+3 more" opens, at its node, the rows about that node from the list under the diagram.
  function addPopup(diagram) {
    const { graph, svg } = diagram;
    const popup = add(graph, "div", { className: "doxygen-popup", hidden: true, tabIndex: -1 });
    let opener = null;
    const close = () => {
      if (popup.contains(document.activeElement)) opener?.focus({ preventScroll: true });
      opener?.setAttribute("aria-expanded", "false");
      popup.hidden = true;
      opener = null;
    };
    const open = (element) => {
      close();
      popup.replaceChildren();
      const list = add(popup, "ul");
      for (const row of graph.querySelectorAll(`.doxygen-left-out li[data-node="${element.dataset.name}"]`)) {
        list.appendChild(row.cloneNode(true)).removeAttribute("id");
      }
      popup.hidden = false;
      diagram.placeBelow(popup, element);
      opener = element.querySelector(".doxygen-opener");
      opener?.setAttribute("aria-expanded", "true");
    };
    svg.addEventListener("click", (event) => {
      const clicked = event.target.closest(".doxygen-opener");
      if (!clicked || event.defaultPrevented) return;
      event.preventDefault();
      if (clicked === opener) return close();
      open(clicked.closest("g.node"));
      popup.focus({ preventScroll: true });
    });
    document.addEventListener("pointerdown", (event) => {
      if (!popup.hidden && !popup.contains(event.target) && !opener?.contains(event.target)) close();
    });
    return { element: popup, open, close };
  }

  // The names that a diagram draws or lists. One that is only listed is found at the node that it hangs from.
  function namesIn(viewer) {
    const { nodes, graph } = viewer.diagram;
    return [
      ...[...nodes.values()].map((node) => ({ label: node.label, node, viewer })),
      ...[...graph.querySelectorAll(".doxygen-left-out li > :is(a, span)")].map((listed) => ({
        label: listed.textContent,
        node: nodes.get(listed.parentElement.dataset.node),
        listed,
        viewer,
      })),
    ];
  }

  // The generated class hierarchy is one whole: a tree of all names, and a diagram for each of the largest families.
  function namesAround(viewer) {
    const page = viewer.diagram.graph.closest(".doxygen-page:has(> .doxygen-tree)");
    if (!page || viewer.view.isFullScreen) return [];
    const inTree = page.querySelectorAll(".doxygen-tree p > a");
    return [
      ...viewers.filter((other) => other !== viewer && page.contains(other.diagram.graph)).flatMap(namesIn),
      ...[...inTree].map((listed) => ({ label: listed.textContent, listed })),
    ];
  }

  function markMatch({ diagram, popup }, { node, listed } = {}) {
    popup.close();
    diagram.graph.classList.toggle("doxygen-finding", Boolean(node));
    diagram.mark("doxygen-on-path", node ? diagram.pathTo(node) : []);
    diagram.mark("doxygen-found", listed || node ? [listed ?? node.element] : []);
  }

  function reveal({ node, listed, viewer }) {
    const place = node?.element ?? listed;
    for (let fold = place.closest("details"); fold; fold = fold.parentElement.closest("details")) fold.open = true;
    if (node) viewer.view.centre(place);
    // The margins keep it clear of a theme's header, and leave room for the list that may open below it.
    const { top, bottom } = place.getBoundingClientRect();
    const isNearEdge = top < innerHeight / 5 || bottom > innerHeight * 0.8;
    if (!node) place.scrollIntoView({ block: "center", behavior: "instant" });
    else if (isNearEdge && !viewer.view.isFullScreen) scrollBy({ top: (top + bottom - innerHeight) / 2, behavior: "instant" });
    if (node && listed) {
      viewer.popup.open(place);
      viewer.popup.element.querySelector(".doxygen-found")?.scrollIntoView({ block: "nearest", behavior: "instant" });
    }
  }

  function addFinding(viewer, tools) {
    const field = add(tools, "input", { type: "search", placeholder: "Find in diagram", spellcheck: false });
    field.setAttribute("aria-label", "Find in diagram");
    let matches = [];
    let position = 0;
    let shown = {};
    const show = () => {
      shown.listed?.classList.remove("doxygen-found");
      if (shown.viewer) markMatch(shown.viewer);
      shown = matches[position] ?? {};
      const count = matches.length > 1 ? ` (${position + 1} of ${matches.length}; Enter finds the next)` : "";
      viewer.view.say(shown.label ? shown.label + count : field.value.trim() && "No name here contains that.");
      shown.listed?.classList.add("doxygen-found");
      if (shown.viewer) markMatch(shown.viewer, shown);
      if (shown.label) reveal(shown);
      // The field stays in sight when the page has scrolled away from it.
      tools.classList.remove("doxygen-following");
      const { top, bottom } = field.getBoundingClientRect();
      tools.classList.toggle("doxygen-following", !viewer.view.isFullScreen && (top < 64 || bottom > innerHeight));
    };
    field.addEventListener("input", () => {
      const wanted = field.value.trim().toLowerCase();
      const rank = ({ label }) => {
        const name = label.toLowerCase();
        const short = name.replace(/<.*/, "").split(/::|\//).pop();
        return [name === wanted, short === wanted, short.startsWith(wanted), true].indexOf(true);
      };
      const names = wanted ? [...namesIn(viewer), ...namesAround(viewer)] : [];
      const seen = new Set();
      matches = [...names.filter(({ listed }) => !listed), ...names.filter(({ listed }) => listed)]
        .filter(({ label, listed }) => label.toLowerCase().includes(wanted) && !(listed && seen.has(label)) && seen.add(label))
        .sort((one, other) => rank(one) - rank(other));
      position = 0;
      show();
    });
    field.addEventListener("keydown", (event) => {
      if (event.key !== "Enter" || !matches.length) return;
      position = (position + (event.shiftKey ? matches.length - 1 : 1)) % matches.length;
      show();
    });
    field.addEventListener("blur", () => tools.classList.remove("doxygen-following"));
  }

  function addMouse(canvas, view) {
    let travelled = 0;
    canvas.addEventListener("pointerdown", (down) => {
      travelled = 0;
      const isOnScrollBar = down.target === canvas && (down.offsetX >= canvas.clientWidth || down.offsetY >= canvas.clientHeight);
      if (down.pointerType === "touch" || down.button || isOnScrollBar || !view.isClipped) return;
      let last = down;
      const dragging = new AbortController();
      const move = (event) => {
        view.pan(last.clientX - event.clientX, last.clientY - event.clientY);
        travelled += Math.hypot(last.clientX - event.clientX, last.clientY - event.clientY);
        last = event;
      };
      addEventListener("pointermove", move, { signal: dragging.signal });
      for (const type of ["pointerup", "pointercancel"]) addEventListener(type, () => dragging.abort(), { signal: dragging.signal });
    });
    // A drag that ends on a node is not a click on it.
    canvas.addEventListener("click", (event) => event.detail && travelled > 5 && event.preventDefault(), true);
    canvas.addEventListener("dragstart", (event) => event.preventDefault());
    const onWheel = (event) => {
      // The plain wheel belongs to the page.
      if (!event.ctrlKey && !event.metaKey && !view.isFullScreen) return;
      event.preventDefault();
      view.zoom(STEP ** -Math.max(-1, Math.min(event.deltaY / 50, 1)), { x: event.clientX, y: event.clientY });
    };
    canvas.addEventListener("wheel", onWheel, { passive: false });
  }

  // One finger is left to the browser. Two pan and zoom.
  function addTouch(canvas, view) {
    let last = null;
    const onTouch = (event) => {
      const [one, other] = event.touches;
      const now = other && {
        x: (one.clientX + other.clientX) / 2,
        y: (one.clientY + other.clientY) / 2,
        gap: Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY) || 1,
      };
      if (now && event.cancelable) event.preventDefault();
      if (now && last && event.type === "touchmove") {
        view.pan(last.x - now.x, last.y - now.y);
        view.zoom(now.gap / last.gap, now);
      }
      last = now;
    };
    for (const type of ["touchstart", "touchmove", "touchend"]) canvas.addEventListener(type, onTouch, { passive: false });
  }

  // The class does the work where the browser has no full screen for elements, as on iPhones.
  function addFullScreen(graph, view) {
    const standIn = document.createElement("div");
    let place = null;
    const returnToPlace = () => place && scrollTo({ ...place, behavior: "instant" });
    const set = (isOn) => {
      if (isOn === view.isFullScreen) return;
      if (isOn) {
        place = { left: scrollX, top: scrollY };
        Object.assign(standIn.style, { height: `${graph.offsetHeight}px`, width: `${graph.offsetWidth}px`, maxWidth: "100%" });
        graph.before(standIn);
        graph.requestFullscreen?.().catch(() => {});
      } else {
        standIn.remove();
        if (document.fullscreenElement) document.exitFullscreen();
      }
      graph.classList.toggle("doxygen-fullscreen", isOn);
      view.reset();
      returnToPlace();
    };
    graph.addEventListener("fullscreenchange", () => {
      // The reader may have left before the browser granted it.
      if (document.fullscreenElement) return view.isFullScreen ? view.reset() : document.exitFullscreen();
      set(false);
      requestAnimationFrame(returnToPlace);
    });
    graph.addEventListener("click", (event) => {
      if (!view.isFullScreen || !event.target.closest("a[href]") || event.defaultPrevented) return;
      set(false);
      place = null; // The link decides where the reader goes.
    });
    return set;
  }

  function addControls(diagram) {
    const { graph, canvas } = diagram;
    const view = new View(diagram);
    const popup = addPopup(diagram);
    const setFullScreen = addFullScreen(graph, view);
    const keys = {
      "+": () => view.zoom(STEP),
      "=": () => view.zoom(STEP),
      "-": () => view.zoom(1 / STEP),
      0: () => view.reset(),
      f: () => setFullScreen(!view.isFullScreen),
      Escape: () => (popup.element.hidden ? setFullScreen(false) : popup.close()),
    };
    const viewer = { diagram, view, popup };
    // Before the drawing, or Tab would reach them only after every node.
    const tools = graph.insertBefore(add(graph, "div", { className: "doxygen-tools" }), canvas);
    addFinding(viewer, tools);
    for (const [key, label, icon] of BUTTONS) {
      const button = add(tools, "button", { type: "button", title: `${label} (${key})`, onclick: keys[key] });
      button.setAttribute("aria-label", label);
      button.innerHTML = `<svg viewBox="0 0 14 14" aria-hidden="true"><path d="${icon}"/></svg>`;
    }
    if (diagram.nodes.size >= MANY_NODES) {
      const end = graph.insertBefore(add(graph, "span", { tabIndex: -1 }), canvas.nextSibling);
      add(tools, "button", { type: "button", className: "doxygen-skip", textContent: "Skip diagram", onclick: () => end.focus() });
    }
    canvas.tabIndex = 0;
    graph.addEventListener("keydown", (event) => {
      const arrow = view.isClipped && canvas.contains(event.target) && ARROWS[event.key];
      const action = arrow ? () => view.pan(...arrow) : keys[event.key];
      const isTyping = event.target.matches("input") && (event.key !== "Escape" || event.target.value);
      if (!action || isTyping || event.ctrlKey || event.metaKey || event.altKey) return;
      event.preventDefault();
      event.stopPropagation();
      action();
    });
    addMouse(canvas, view);
    addTouch(canvas, view);
    return viewer;
  }

  const viewers = [...document.querySelectorAll(".doxygen-graph > .doxygen-canvas")].map((canvas) => {
    canvas.parentElement.classList.add("doxygen-scripted");
    const diagram = new Diagram(canvas.parentElement);
    addPointing(diagram);
    return addControls(diagram);
  });
  viewers.forEach(({ view }) => view.reset());

  // Paper cannot be clicked.
  addEventListener("beforeprint", () => {
    const closed = document.querySelectorAll(".doxygen-left-out:not([open])");
    closed.forEach((list) => (list.open = true));
    addEventListener("afterprint", () => closed.forEach((list) => (list.open = false)), { once: true });
  });
})();
