// Tooltips, highlighting, pan, zoom and full screen for diagrams. Their links need none of this.
"use strict";
(() => {
  const STEP = 1.4;
  const MAX_SCALE = 24;
  const ICONS = {
    "Zoom in": "M7 2v10M2 7h10",
    "Zoom out": "M2 7h10",
    "Reset zoom": "M2.5 5.5a5 5 0 1 1 .2 3.5M2 2v3.5h3.5",
    "Full screen": "M1.5 5V1.5H5M9 1.5h3.5V5M12.5 9v3.5H9M5 12.5H1.5V9",
  };

  function add(parent, tag, className) {
    return parent.appendChild(Object.assign(document.createElement(tag), { className }));
  }

  function addPointing(graph, svg) {
    const tooltip = add(graph, "div", "doxygen-tooltip");
    tooltip.hidden = true;
    tooltip.setAttribute("role", "tooltip");
    const edges = [...svg.querySelectorAll("g.edge")];
    for (const node of svg.querySelectorAll("g.node")) {
      // The title is the tooltip of a browser without JavaScript: a name, then the brief.
      const title = node.querySelector(":scope > title");
      const brief = title?.textContent.split("\n")[1] ?? "";
      title?.remove();
      if (brief) (node.querySelector("a") ?? node).setAttribute("aria-description", brief);
      const own = edges.filter((edge) => edge.dataset.name.split(/->|--/).includes(node.dataset.name));
      const point = (isOn) => {
        graph.classList.toggle("doxygen-pointing", isOn);
        own.forEach((edge) => edge.classList.toggle("doxygen-active", isOn));
        tooltip.hidden = !(isOn && brief);
        tooltip.textContent = brief;
        const box = node.getBoundingClientRect();
        const frame = graph.getBoundingClientRect();
        const left = box.left + box.width / 2 - frame.left - tooltip.offsetWidth / 2;
        tooltip.style.left = `${Math.max(0, Math.min(left, frame.width - tooltip.offsetWidth))}px`;
        tooltip.style.top = `${box.bottom - frame.top + 6}px`;
      };
      node.addEventListener("pointerenter", () => point(true));
      node.addEventListener("pointerleave", () => point(false));
      // A focus listener on an SVG element would make it a tab stop of its own.
      graph.addEventListener("focusin", (event) => node.contains(event.target) && point(true));
      graph.addEventListener("focusout", (event) => node.contains(event.target) && point(false));
    }
  }

  class View {
    constructor(graph, svg) {
      this.graph = graph;
      this.svg = svg;
      [, , this.width, this.height] = svg.getAttribute("viewBox").split(" ").map(Number);
      this.reset();
    }

    get isZoomed() {
      return this.scale > 1;
    }

    reset() {
      this.show(0, 0, 1);
    }

    show(x, y, scale) {
      const [width, height] = [this.width / scale, this.height / scale];
      this.x = Math.max(0, Math.min(x, this.width - width));
      this.y = Math.max(0, Math.min(y, this.height - height));
      this.scale = scale;
      this.svg.setAttribute("viewBox", `${this.x} ${this.y} ${width} ${height}`);
      this.graph.classList.toggle("doxygen-zoomed", this.isZoomed);
    }

    // The point under (clientX, clientY) stays where it is.
    zoom(factor, clientX, clientY) {
      const scale = Math.max(1, Math.min(this.scale * factor, MAX_SCALE));
      const fixed =
        clientX === undefined
          ? { x: this.x + this.width / this.scale / 2, y: this.y + this.height / this.scale / 2 }
          : new DOMPoint(clientX, clientY).matrixTransform(this.svg.getScreenCTM().inverse());
      const kept = this.scale / scale;
      this.show(fixed.x - (fixed.x - this.x) * kept, fixed.y - (fixed.y - this.y) * kept, scale < 1.001 ? 1 : scale);
    }

    pan(pixelsRight, pixelsDown) {
      const pixelsPerUnit = this.svg.getScreenCTM().a;
      this.show(this.x - pixelsRight / pixelsPerUnit, this.y - pixelsDown / pixelsPerUnit, this.scale);
    }

    reveal(element) {
      const box = element.getBoundingClientRect();
      const frame = this.svg.getBoundingClientRect();
      const beyond = (low, high) => Math.max(0, frame[low] - box[low]) + Math.min(0, frame[high] - box[high]);
      this.pan(beyond("left", "right"), beyond("top", "bottom"));
    }
  }

  function addGestures(canvas, view, isFullScreen) {
    const pointers = new Map();
    let travelled = 0;
    canvas.addEventListener("pointerdown", (event) => {
      pointers.set(event.pointerId, event);
      travelled = 0;
    });
    canvas.addEventListener("pointermove", (event) => {
      const last = pointers.get(event.pointerId);
      if (!last) return;
      const other = [...pointers.values()].find((pointer) => pointer !== last);
      const [right, down] = [event.clientX - last.clientX, event.clientY - last.clientY];
      if (other) {
        const gap = (pointer) => Math.hypot(pointer.clientX - other.clientX, pointer.clientY - other.clientY) || 1;
        view.zoom(gap(event) / gap(last), other.clientX, other.clientY);
      } else {
        view.pan(right, down);
      }
      travelled += view.isZoomed ? Math.hypot(right, down) : 0;
      pointers.set(event.pointerId, event);
    });
    for (const type of ["pointerup", "pointercancel", "pointerleave"]) {
      canvas.addEventListener(type, (event) => pointers.delete(event.pointerId));
    }
    // A drag that ends on a node is not a click on it.
    canvas.addEventListener("click", (event) => event.detail && travelled > 5 && event.preventDefault());
    canvas.addEventListener("dragstart", (event) => event.preventDefault());
    const onWheel = (event) => {
      // The plain wheel belongs to the page.
      if (!event.ctrlKey && !event.metaKey && !isFullScreen()) return;
      event.preventDefault();
      view.zoom(STEP ** -Math.max(-1, Math.min(event.deltaY / 50, 1)), event.clientX, event.clientY);
    };
    canvas.addEventListener("wheel", onWheel, { passive: false });
  }

  function addControls(graph, canvas, svg) {
    const view = new View(graph, svg);
    const isFullScreen = () => graph.classList.contains("doxygen-fullscreen");
    // The class does the work where the browser has no full screen for elements, as on iPhones.
    const setFullScreen = (isOn) => {
      graph.classList.toggle("doxygen-fullscreen", isOn);
      view.reset();
      if (isOn) graph.requestFullscreen?.().catch(() => {});
      else if (document.fullscreenElement) document.exitFullscreen();
    };
    graph.addEventListener("fullscreenchange", () => document.fullscreenElement || setFullScreen(false));
    graph.addEventListener("click", (event) => {
      if (isFullScreen() && event.target.closest("a[href]") && !event.defaultPrevented) setFullScreen(false);
    });

    const keys = {
      "+": () => view.zoom(STEP),
      "-": () => view.zoom(1 / STEP),
      0: () => view.reset(),
      f: () => setFullScreen(!isFullScreen()),
      "=": () => view.zoom(STEP),
      Escape: () => setFullScreen(false),
    };
    const tools = add(graph, "div", "doxygen-tools");
    for (const [[label, icon], key] of Object.entries(ICONS).map((entry, index) => [entry, "+-0f"[index]])) {
      const button = add(tools, "button", "");
      Object.assign(button, { type: "button", title: `${label} (${key})`, onclick: keys[key] });
      button.setAttribute("aria-label", label);
      button.innerHTML = `<svg viewBox="0 0 14 14" aria-hidden="true"><path d="${icon}"/></svg>`;
    }

    const arrows = { ArrowLeft: [60, 0], ArrowRight: [-60, 0], ArrowUp: [0, 60], ArrowDown: [0, -60] };
    canvas.tabIndex = 0;
    graph.addEventListener("keydown", (event) => {
      const action = keys[event.key] ?? (view.isZoomed && arrows[event.key] && (() => view.pan(...arrows[event.key])));
      if (!action || event.ctrlKey || event.metaKey || event.altKey) return;
      event.preventDefault();
      event.stopPropagation();
      action();
    });
    canvas.addEventListener("focusin", (event) => event.target.matches("a:focus-visible") && view.reveal(event.target));
    addGestures(canvas, view, isFullScreen);
    new ResizeObserver(() => {
      graph.classList.toggle("doxygen-shrunk", canvas.clientWidth < 0.9 * svg.getAttribute("width"));
    }).observe(canvas);
  }

  for (const canvas of document.querySelectorAll(".doxygen-graph > .doxygen-canvas")) {
    addPointing(canvas.parentElement, canvas.firstElementChild);
    addControls(canvas.parentElement, canvas, canvas.firstElementChild);
  }
})();
