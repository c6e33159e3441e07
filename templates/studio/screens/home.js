// Home: what is due, what was made, and how long the stock lasts.
import { describeStudio, get, listDocuments, listEditions } from "../lib/api.js";
import { gradeChart } from "../lib/charts.js";
import { badge, button, card, linkButton, pageHead } from "../lib/controls.js";
import { fill, h, icon, placeOf } from "../lib/dom.js";
import { counted, dateText, dayText, labelOf } from "../lib/words.js";
import { shelfOf, startBook } from "./books/books.js";
import { startPublication } from "./calendar/calendar.js";
import { makeWeeks, publicationsOf } from "./calendar/publications.js";
import { generateMore } from "./stock/stock.js";

const MOST_RECENT = 6;

/** @type {(picture: string, title: string, text: string, action: Child) => HTMLElement} */
const path = (picture, title, text, action) =>
  h(
    "section.card.path",
    { "data-path": picture },
    h("span.path-mark", {}, icon(picture)),
    h("h2", {}, title),
    h("p.muted", {}, text),
    action,
  );

/** @param {Studio} studio */
const whereabouts = ({ folder, catalogue, version }) =>
  h(
    "p.help.colophon",
    {},
    "Your files are in ",
    h("code", {}, folder),
    ", and your catalogue is ",
    h("code", {}, catalogue),
    `. gridpress ${version}.`,
  );

/** @param {Studio} studio */
const welcome = (studio) =>
  h(
    "div.page.welcome",
    {},
    h(
      "div",
      {},
      h("h1", {}, "Sudoku, ready for print"),
      h(
        "p.lead",
        {},
        "Every puzzle has one solution and an honest grade, and no solution is ever printed twice. What would you like to make?",
      ),
    ),
    h(
      "div.paths",
      {},
      path(
        "books",
        "A book",
        "Pages, answers and a cover for Amazon KDP, IngramSpark, Lulu or your own printer.",
        button("Start a book", startBook, { look: "primary" }),
      ),
      path(
        "calendar",
        "A paper’s puzzles",
        "A dated, numbered panel for every day, at the width of your column.",
        button("Set up a paper", startPublication, { look: "primary" }),
      ),
      path(
        "import",
        "Bring what you have",
        "Import back issues first, and nothing that you have printed will come round again.",
        linkButton("Import puzzles", "#/import"),
      ),
    ),
    whereabouts(studio),
  );

/** @type {(studio: Studio, publication: Publication) => HTMLElement} */
function dueLine(studio, publication) {
  const { name, doc, weeks, due, next, unfinished } = publication;
  const last = weeks.at(-1);
  const lasts = h("span.help");
  if (doc?.has_file)
    get("stock/stats", { name: doc.name }).then(
      ({ weeks: count, scarcest }) =>
        fill(
          lasts,
          scarcest &&
            (count
              ? `The stock lasts ${counted(count, "week")}, until it runs out of ${scarcest.replace(/\w+=/g, "")}.`
              : "Its puzzles will be generated as they are needed."),
        ),
      () => {},
    );
  const state = unfinished
    ? badge("Unfinished", "bad")
    : due && doc
      ? badge(`${counted(due, "week")} due`, next <= studio.today ? "bad" : "warning")
      : badge("Up to date", "good");
  return h(
    "li",
    {},
    h(
      "span",
      {},
      h(
        "span.caption",
        {},
        h("a", { href: placeOf(["calendar", "month", name]) }, h("strong", {}, name)),
        (doc || unfinished > 0) && state,
      ),
      h(
        "span.help",
        {},
        last ? `Made up to ${dayText(last.last_date)}.` : "No week has been made yet.",
      ),
      lasts,
    ),
    doc &&
      button(
        "Make weeks",
        () => makeWeeks(studio, publication, weeks.find((week) => !week.finished)?.first_date),
        { look: due || unfinished ? "primary" : undefined },
      ),
  );
}

/** @param {Edition} edition */
function madeLine({
  name,
  kind,
  publication,
  first_date: first,
  created,
  puzzles,
  reprint_of: original,
}) {
  const place =
    kind === "book"
      ? placeOf(["books", "made", name])
      : kind === "week" && !original
        ? placeOf(["calendar", "month", publication], { month: first.slice(0, 7) })
        : placeOf(["stock"], { edition: name });
  return h(
    "li",
    {},
    h(
      "span",
      {},
      h("a", { href: place }, h("strong", {}, name)),
      h(
        "span.help",
        {},
        `${kind === "history" ? "Back issues" : labelOf(kind)} · ${counted(puzzles, "puzzle")}`,
      ),
    ),
    h("span.muted", {}, dateText(created)),
  );
}

/** @type {StudioScreen} */
export async function show() {
  const [studio, documents, editions] = await Promise.all([
    describeStudio(),
    listDocuments(),
    listEditions(),
  ]);
  const publications = publicationsOf(documents, editions, studio.today);
  const shelf = shelfOf(documents, editions);
  if (!publications.length && !shelf.length) return welcome(studio);
  const recent = [...editions]
    .reverse()
    .sort((a, b) => b.created.localeCompare(a.created))
    .slice(0, MOST_RECENT);
  const chart = h("div.chart");
  get("stock/stats").then((stats) => fill(chart, gradeChart(stats, studio.grades)));
  return h(
    "div.page",
    {},
    pageHead(
      "Home",
      { note: dayText(studio.today) },
      button("New publication", startPublication, { icon: "plus" }),
      button("New book", startBook, { icon: "plus" }),
    ),
    h(
      "div.columns",
      {},
      h(
        "div.stack.loose",
        {},
        publications.length > 0 &&
          card(
            "What is due",
            h(
              "ul.lines",
              {},
              publications.map((it) => dueLine(studio, it)),
            ),
          ),
        shelf.length > 0 && card("Books", h("ul.shelf", {}, shelf.slice(-MOST_RECENT))),
      ),
      h(
        "div.stack.loose",
        {},
        h(
          "section.card",
          {},
          h(
            "div.spread",
            {},
            h("h2", {}, "Unused stock"),
            button("Generate", () => generateMore(studio), { look: "quiet", icon: "plus" }),
          ),
          chart,
        ),
        card(
          "Made lately",
          recent.length
            ? h("ul.lines", {}, recent.map(madeLine))
            : h("p.muted", {}, "Nothing yet."),
        ),
      ),
    ),
    whereabouts(studio),
  );
}
