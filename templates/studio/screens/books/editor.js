// A book's settings beside its pages.
import { describeStudio, listEditions, post } from "../../lib/api.js";
import { button, note, sameAsCommand } from "../../lib/controls.js";
import { ask } from "../../lib/dialogs.js";
import { OpenDocument } from "../../lib/document.js";
import { fill, go, h, placeOf, settled } from "../../lib/dom.js";
import { editorFrame } from "../../lib/editor.js";
import { formatChooser, tellDone } from "../../lib/editions.js";
import { documentForm } from "../../lib/forms.js";
import { work } from "../../lib/tasks.js";
import { counted } from "../../lib/words.js";
import { sampleGallery, sizeGallery } from "./galleries.js";
import { spreadViewer } from "./spreads.js";

/** What a rehearsal says that is no fault. */
const ROUTINE = /pass preflight for|exists already, and keeps/;

/** Keys that few job files set, but that someone who is looking at the pages wants at hand. */
const PROMINENT = ["book.front_text", "cover.accent", "cover.picture", "cover.text"];

/** @type {(doc: OpenDocument, studio: Studio, viewer: ReturnType<typeof spreadViewer>) => ReturnType<typeof documentForm>} */
function bookForm(doc, studio, viewer) {
  /** @type {(setting: string, label: string, page: string, names?: string[]) => Record<string, () => Child>} */
  const gallery = (setting, label, page, names) =>
    names ? { [setting]: () => sampleGallery(doc, setting, { label, page, names }) } : {};
  /** @type {Record<string, Partial<KeyRow>>} */
  const adjustments = {
    "section *.grade": { type: "choice", choices: studio.grades },
    "section *.shape": { type: "choice", choices: studio.shapes, initial: "classic" },
    "section *.symmetry": { type: "choice", choices: studio.symmetries, help: "Of the clues" },
    "section *.title": { is_common: false },
    "section *.rating": { help: "Of the hardest step, as 2.6 or 3-4.5" },
    "section *.minutes": { help: "A practised player’s time, as 8-12" },
    "section *.clues": { help: "How many, as 24 or 28-32" },
    "section *.requires": {
      choices: studio.techniques,
      help: "A technique that each puzzle needs",
    },
    "section *.pattern": {
      help: "Where the clues go: a name such as heart, or one saved from Setting",
    },
    "text.language": { type: "choice", choices: studio.languages, is_common: true },
  };
  const showPuzzles = () => viewer.favour("puzzles");
  return documentForm(doc, {
    pages: [
      { title: "Book", sections: ["book", "text", "include", "insert"] },
      {
        title: "Puzzles",
        sections: ["section *", "puzzles", "answers", "hints"],
        onShow: showPuzzles,
      },
      {
        title: "Look",
        sections: ["art", "theme", "type", "grid"],
        own: gallery("book.theme", "Theme", "puzzles", studio.templates.theme),
        onShow: showPuzzles,
      },
      {
        title: "Cover",
        sections: ["cover"],
        own: gallery("cover.design", "Design", "front", studio.templates.cover),
        onShow: () => viewer.favour("cover"),
      },
      {
        title: "Print",
        sections: ["page", "printer", "notes"],
        own: { "book.template": () => sizeGallery(doc) },
      },
      { title: "More", sections: [] },
    ],
    titles: {
      art: "Your own art",
      theme: "Details of the theme",
      book: "Titles and names",
      text: "Wording",
      include: "Pages to include",
      insert: "Your own pages",
      puzzles: "Puzzle pages",
      answers: "Answer pages",
      page: "Trim and margins",
      printer: "The printer’s rules",
      wording: "Your own wording",
    },
    repeated: {
      "section *": {
        noun: "section",
        isBrief: true,
        start: (section) => [
          { section, key: "count", value: "20" },
          { section, key: "grade", value: "medium" },
        ],
      },
    },
    hidden: [
      "book.language",
      ...(doc.state.sections.some((name) => name.startsWith("section ")) ? ["book.puzzles"] : []),
    ],
    adjust: ({ name }) => (PROMINENT.includes(name) ? { is_common: true } : adjustments[name]),
  });
}

/** @type {(doc: OpenDocument, studio: Studio) => Promise<void>} */
async function make(doc, studio) {
  await doc.flush();
  /** @type {Preview} */
  const { edition, is_made: isMade, puzzles } = await post("book/preview", { name: doc.name });
  const seed = String(Math.floor(Math.random() * 1e9));
  const had = isMade && (await listEditions()).find(({ name }) => name === edition)?.formats;
  const formats = formatChooser(studio.file_types, (had || "pdf").split(","));
  const line = h("div");
  const onchange = () =>
    fill(
      line,
      sameAsCommand(studio, "book", doc.name, "--seed", seed, "--formats", formats.value()),
    );
  onchange();
  const body = [
    h(
      "p",
      {},
      isMade
        ? `“${edition}” has been made. It keeps its puzzles, and its files are written again with these settings.`
        : `This takes ${counted(puzzles, "puzzle")} for this book alone: their solutions will never be used again. You can still change its look afterwards.`,
    ),
    h("div", { onchange }, formats.element),
    line,
  ];
  // With its name in the job, a later change of title changes this book and does not start another.
  const act = () =>
    doc.flush({ section: "book", key: "name", value: edition }).then(() => doc.save());
  if (
    !(await ask({
      title: isMade ? "Update the files?" : "Make the book?",
      body,
      confirm: isMade ? "Update" : "Make it",
      act,
    }))
  )
    return;
  const [from, place] = [location.hash, placeOf(["books", "made", edition])];
  const outcome = await work("book/make", `Making ${doc.value("book.title")}`, {
    name: doc.name,
    seed,
    formats: formats.value(),
    place,
  });
  tellDone(`${doc.value("book.title")} is ready.`, outcome);
  if (location.hash === from) go(place);
}

/** @type {(name: string, place: Place) => Promise<HTMLElement>} */
export async function showEditor(name, { query, signal }) {
  const [studio, doc] = await Promise.all([
    describeStudio(),
    OpenDocument.open(name, "book", signal),
  ]);
  const viewer = spreadViewer(() => update(0));
  const form = bookForm(doc, studio, viewer);
  const verdict = h("div");
  const makePlace = h("span");
  /** @type {Message[]} */
  let early = [];
  /** @type {Preview | undefined} */
  let preview;
  /** @type {(tone: "good" | "info", headline: string) => void} */
  function sumUp(tone, headline) {
    if (!preview) return;
    const { pages, puzzles, width, height, is_made: isMade } = preview;
    const size = [width, height].map((points) => +(points / 72).toFixed(2)).join(" × ");
    const standIns = isMade
      ? ""
      : ". The puzzles shown are stand-ins, so the page count may shift a little.";
    fill(
      verdict,
      note(tone, [
        h("strong", {}, headline),
        h(
          "span.help",
          {},
          `${counted(pages, "page")} of ${size} in, with ${counted(puzzles, "puzzle")}${standIns}`,
        ),
      ]),
    );
  }
  const preflight = settled(700, async (isStale) => {
    if (signal.aborted || !preview) return;
    const checked = preview;
    const outcome = await post("book/preflight", { name }).catch((failure) => ({
      messages: [],
      failure,
    }));
    if (isStale() || checked !== preview || outcome.failure?.code === "cancelled") return;
    doc.report(
      [...early, ...outcome.messages].filter(({ text }) => !ROUTINE.test(text)),
      outcome.failure,
    );
    if (outcome.failure) fill(verdict);
    else sumUp("good", `Passes preflight for ${checked.printer}`);
  });
  const update = settled(0, async (isStale) => {
    if (signal.aborted) return;
    viewer.stage.ariaBusy = "true";
    const outcome = await post("book/preview", { name }).catch((failure) => ({
      messages: [],
      failure,
    }));
    if (isStale() || outcome.failure?.code === "cancelled") return;
    doc.report((early = outcome.messages), outcome.failure);
    preview = outcome.failure ? undefined : outcome;
    viewer.stage.toggleAttribute("data-stale", !preview);
    fill(verdict);
    if (preview) {
      if (makePlace.textContent !== labelFor(preview.is_made)) showMake(preview.is_made);
      sumUp("info", `Checking against the rules of ${preview.printer}…`);
      await viewer.show(preview);
      preflight();
    }
    viewer.stage.ariaBusy = null;
  });
  /** @param {boolean} isMade */
  const labelFor = (isMade) => (isMade ? "Update the files" : "Make the book");
  /** @param {boolean} isMade */
  const showMake = (isMade) =>
    fill(
      makePlace,
      button(labelFor(isMade), () => make(doc, studio), { look: "primary" }),
    );
  showMake(false);
  doc.addEventListener("change", () => update());
  update();
  return editorFrame(doc, form, {
    back: ["Books", "#/books"],
    title: () => doc.value("book.title") || name,
    action: makePlace,
    preview: [viewer.stage, viewer.controls],
    verdict,
    setting: query.get("show"),
  });
}
