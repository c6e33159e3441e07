// Building elements. Text only ever becomes text nodes, so nothing that a user wrote is markup.

/**
 * An element from a tag with classes, such as "p.note". An attribute "onclick" is a listener, and
 * one that is false, null or undefined is left out, as is such a child.
 * @template {string} Spec
 * @param {Spec} spec
 * @param {Record<string, any>} [attributes]
 * @param {Child[]} children
 * @returns {ElementOf<Spec>}
 */
export function h(spec, attributes = {}, ...children) {
  const [tag, ...classes] = spec.split(".");
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (value === false || value === null || value === undefined) continue;
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (name.startsWith("--")) element.style.setProperty(name, value);
    else element.setAttribute(name, value === true ? "" : value);
  }
  if (classes.length) element.classList.add(...classes);
  return /** @type {any} */ (fill(element, children));
}

/**
 * @template {Element} Parent
 * @param {Parent} parent
 * @param {Child[]} children in place of those that it has
 */
export function fill(parent, ...children) {
  const all = /** @type {any[]} */ (children).flat(Infinity);
  parent.replaceChildren(...all.filter((child) => child));
  return parent;
}

let lastId = 0;
export const newId = () => `id-${++lastId}`;

/** @type {Record<string, string>} Strokes on a square of 24. */
const ICONS = {
  home: "M4 11l8-7 8 7v9h-5v-6H9v6H4z",
  books: "M12 6c-2-1.5-5-2-8-2v14c3 0 6 .5 8 2 2-1.5 5-2 8-2V4c-3 0-6 .5-8 2zm0 0v14",
  calendar: "M4 6h16v14H4zm0 5h16M8 3v5m8-5v5",
  stock: "M4 8l8-4 8 4-8 4zm0 4l8 4 8-4M4 16l8 4 8-4",
  import: "M12 15V4M7.5 8.5L12 4l4.5 4.5M4 15v5h16v-5",
  setting: "M4 4h16v16H4zm0 5.3h16M4 14.7h16M9.3 4v16m5.4-16v16",
  download: "M12 4v11m-4.5-4.5L12 15l4.5-4.5M4 15v5h16v-5",
  plus: "M12 5v14M5 12h14",
  close: "M6 6l12 12M18 6L6 18",
  check: "M5 12.5l4.5 4.5L19 7.5",
  warning: "M12 4l9 16H3zm0 6v4.5m0 2.5v.1",
  info: "M12 3a9 9 0 100 18 9 9 0 000-18zm0 8v5m0-8v.1",
  left: "M14.5 6l-6 6 6 6",
  right: "M9.5 6l6 6-6 6",
  up: "M6 14.5l6-6 6 6",
  down: "M6 9.5l6 6 6-6",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  swap: "M4 8h15m-4-4l4 4-4 4M20 16H5m4-4l-4 4 4 4",
  remove: "M5 7h14M9 7V4h6v3M7 7l1 13h8l1-13",
  edit: "M4 20l1-4.5L16.5 4 20 7.5 8.5 19z",
  reset: "M5 5v5h5M5.5 10A7 7 0 1112 19a7 7 0 01-5.7-3",
  file: "M6 3h8l4 4v14H6zm8 0v4h4",
  search: "M10.5 4a6.5 6.5 0 100 13 6.5 6.5 0 000-13zM20 20l-4.8-4.8",
};

/** @param {string} name */
export function icon(name) {
  const namespace = "http://www.w3.org/2000/svg";
  const svg = document.createElementNS(namespace, "svg");
  svg.setAttribute("viewBox", "0 0 24 24");
  svg.setAttribute("class", "icon");
  svg.setAttribute("aria-hidden", "true");
  svg.appendChild(document.createElementNS(namespace, "path")).setAttribute("d", ICONS[name]);
  return svg;
}

/**
 * An address within the studio.
 * @param {string[]} parts
 * @param {Record<string, string>} [query]
 */
export function placeOf(parts, query = {}) {
  const search = new URLSearchParams(Object.entries(query).filter(([, value]) => value)).toString();
  return `#/${parts.map(encodeURIComponent).join("/")}${search && "?"}${search}`;
}

/** Shows the present screen again, with fresh data. */
export const refresh = () => dispatchEvent(new Event("studio:refresh"));

/** @param {string} place */
export function go(place) {
  if (location.hash === place) refresh();
  else location.hash = place;
}

/**
 * A function that runs `work` once its calls have paused, and never twice at once. `work` is given
 * a test of whether a later call has made its result stale.
 * @param {number} pause in milliseconds
 * @param {(isStale: () => boolean) => Promise<unknown>} work
 */
export function settled(pause, work) {
  let calls = 0;
  let running = Promise.resolve();
  return (wait = pause) => {
    const call = ++calls;
    const isStale = () => call !== calls;
    setTimeout(async () => {
      await running;
      if (isStale()) return;
      const outcome = work(isStale);
      running = outcome.then(
        () => {},
        () => {},
      );
      await outcome;
    }, wait);
  };
}

/**
 * Something that this browser keeps, so that it outlasts the tab.
 * @template Value
 * @param {string} name
 * @param {Value} initial
 */
export function kept(name, initial) {
  return {
    /** @returns {Value} */
    read: () => JSON.parse(localStorage.getItem(name) ?? JSON.stringify(initial)),
    /** @param {Value} value */
    write: (value) => localStorage.setItem(name, JSON.stringify(value)),
  };
}
