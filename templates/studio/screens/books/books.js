// Books: the shelf, and the start of a new one.
import { address, describeStudio, listDocuments, listEditions } from "../../lib/api.js";
import { badge, button, emptyState, field, pageHead } from "../../lib/controls.js";
import { ask } from "../../lib/dialogs.js";
import { createDocument, describeKind, valueIn } from "../../lib/document.js";
import { go, h, icon, placeOf } from "../../lib/dom.js";
import { counted, dateText } from "../../lib/words.js";
import { showEditor } from "./editor.js";
import { sizeChooser, versionOf } from "./galleries.js";
import { editionNameOf, showMade } from "./made.js";
import { firstChanges } from "./start.js";

const FIRST_SIZE = "kdp-6x9";

export async function startBook() {
  const [kind, { grades }] = await Promise.all([describeKind("book"), describeStudio()]);
  const title = h("input", { type: "text", required: true, placeholder: "Weekend Sudoku" });
  const author = h("input", { type: "text" });
  let size = FIRST_SIZE;
  const act = () =>
    createDocument(
      title.value,
      firstChanges(kind, grades, {
        template: size,
        title: title.value.trim(),
        author: author.value.trim(),
      }),
    );
  const body = [
    h("div.row", {}, field("Title", title), field("Author", author)),
    sizeChooser(kind, size, (chosen) => (size = chosen)).element,
    h("p.help", {}, "You can change all of this later."),
  ];
  const doc = await ask({ title: "A new book", body, confirm: "Start", isWide: true, act });
  if (doc) go(placeOf(["books", "edit", doc.name]));
}

/** @type {(picture: Child, title: string, place: string, state: Child, detail: string) => HTMLElement} */
const spine = (picture, title, place, state, detail) =>
  h(
    "li",
    {},
    h(
      "a.book",
      { href: place },
      h("span.book-cover", {}, picture),
      h("strong", {}, title),
      h("span.caption", {}, state, detail),
    ),
  );

/**
 * Jobs in the folder, and then books that were made from elsewhere.
 * @param {DocumentState[]} documents
 * @param {Edition[]} editions
 */
export function shelfOf(documents, editions) {
  const jobs = documents.filter(({ kind }) => kind === "book");
  const books = editions.filter(({ kind }) => kind === "book");
  const ofJobs = jobs.map((job) => {
    const made = books.find(({ name }) => name === editionNameOf(job));
    const cover = h("img", {
      alt: "",
      loading: "lazy",
      onerror: () => cover.replaceWith(icon("books")),
      src: address("book/sample", {
        name: job.name,
        page: "front",
        pixels: 360,
        version: versionOf(job.text),
      }),
    });
    const title =
      [valueIn(job, "book.title"), valueIn(job, "book.subtitle")].filter(Boolean).join(": ") ||
      job.name;
    return made && !job.is_draft
      ? spine(
          cover,
          title,
          placeOf(["books", "made", made.name]),
          badge("Made", "good"),
          dateText(made.created),
        )
      : spine(
          cover,
          title,
          placeOf(["books", "edit", job.name]),
          badge(made ? "Changed" : "Not made yet", "warning"),
          "",
        );
  });
  const others = books.filter(({ name }) => !jobs.some((job) => editionNameOf(job) === name));
  return [
    ...ofJobs,
    ...others.map(({ name, puzzles, reprint_of: original }) =>
      spine(
        icon("books"),
        name,
        placeOf(["books", "made", name]),
        badge(original ? "Reprint" : "Made", "good"),
        counted(puzzles, "puzzle"),
      ),
    ),
  ];
}

/** @type {StudioScreen} */
export async function show(place) {
  const [view, name] = place.parts;
  if (view === "edit") return showEditor(name, place);
  if (view === "made") return showMade(name);
  const shelf = shelfOf(await listDocuments(), await listEditions());
  const start = button("New book", startBook, { look: "primary", icon: "plus" });
  return h(
    "div.page",
    {},
    pageHead("Books", {}, shelf.length > 0 && start),
    shelf.length
      ? h("ul.shelf", {}, shelf)
      : emptyState(
          "books",
          "No books yet",
          "Give it a title and a size. You get the pages and the cover as files that a printer takes.",
          start,
        ),
  );
}
