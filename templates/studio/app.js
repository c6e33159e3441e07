// The frame around the screens, and the step from an address to a screen.
import { address } from "./lib/api.js";
import { button, emptyState } from "./lib/controls.js";
import { toastRegion, tellFailure } from "./lib/dialogs.js";
import { h, icon } from "./lib/dom.js";
import { taskTray } from "./lib/tasks.js";
import { plain } from "./lib/words.js";

/**
 * Each is a module in screens/ whose `show(place)` gives its contents.
 * @type {[path: string, title: string, load: () => Promise<{ show: StudioScreen }>][]}
 */
const SCREENS = [
  ["home", "Home", () => import("./screens/home.js")],
  ["books", "Books", () => import("./screens/books/books.js")],
  ["calendar", "Calendar", () => import("./screens/calendar/calendar.js")],
  ["stock", "Stock", () => import("./screens/stock/stock.js")],
  ["import", "Import", () => import("./screens/import/import.js")],
  ["setting", "Setting", () => import("./screens/setting/setting.js")],
];

const main = h("main");
const links = SCREENS.map(([path, title]) =>
  h("a", { href: `#/${path}` }, icon(path), h("span", {}, title)),
);
let leaving = new AbortController();

/** @param {boolean} isNewPlace whether the user has moved, rather than the data changed */
async function show(isNewPlace) {
  leaving.abort();
  const { signal } = (leaving = new AbortController());
  const [path, query] = location.hash.slice(2).split("?");
  const [first, ...parts] = path.split("/");
  const index = Math.max(
    0,
    SCREENS.findIndex(([name]) => name === first),
  );
  const [, title, load] = SCREENS[index];
  links.forEach((link, at) => (link.ariaCurrent = at === index ? "page" : null));
  main.ariaBusy = "true";
  let contents;
  try {
    const place = {
      parts: parts.map(decodeURIComponent),
      query: new URLSearchParams(query),
      signal,
    };
    contents = await (await load()).show(place);
  } catch (failure) {
    const again = button("Try again", () => show(true));
    const explanation = emptyState("warning", "This could not be shown", plain(failure), again);
    contents = h("div.page", {}, h("h1", {}, title), explanation);
  }
  if (signal.aborted) return;
  const scrolled = main.scrollTop;
  main.replaceChildren(contents);
  main.ariaBusy = null;
  main.scrollTop = isNewPlace ? 0 : scrolled;
  const heading = main.querySelector("h1");
  document.title = `${heading?.textContent ?? title} · gridpress`;
  heading?.setAttribute("tabindex", "-1");
  if (isNewPlace) heading?.focus({ preventScroll: true });
}

document.body.append(
  h(
    "header.rail",
    {},
    h(
      "p.brand",
      {},
      h("img", { src: address("../icon.svg"), alt: "" }),
      h("span", {}, "gridpress"),
    ),
    h("nav", { "aria-label": "Screens" }, links),
  ),
  main,
  h("aside.corner", { "aria-label": "Activity" }, toastRegion, taskTray()),
);
addEventListener("hashchange", () => show(true));
addEventListener("studio:refresh", () => show(false));
addEventListener("unhandledrejection", (event) => {
  if (event.reason?.name !== "StudioFailure") return;
  event.preventDefault();
  tellFailure(event.reason);
});
// A file that misses its drop zone must not replace the studio.
for (const name of ["dragover", "drop"]) addEventListener(name, (event) => event.preventDefault());
show(true);
