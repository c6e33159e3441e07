// A book that has been made: its files, its puzzles, and what can still be done with it.
import { address, describeStudio, get, listDocuments } from "../../lib/api.js";
import {
  button,
  card,
  effortOf,
  field,
  gradeMark,
  linkButton,
  note,
  pageHead,
  puzzlePicture,
  sameAsCommand,
  select,
} from "../../lib/controls.js";
import { ask } from "../../lib/dialogs.js";
import { createDocument, describeKind, valueIn } from "../../lib/document.js";
import { fill, go, h, placeOf } from "../../lib/dom.js";
import { amend, archiveLink, fileLink, tellDone } from "../../lib/editions.js";
import { work } from "../../lib/tasks.js";
import { counted, dateText, languageName, slugOf } from "../../lib/words.js";
import { versionOf } from "./galleries.js";

const PUZZLES_AT_A_TIME = 24;

/** @type {Record<string, string>} */
const PURPOSES = {
  "interior.pdf": "The pages. Upload it as the manuscript or interior.",
  "cover.pdf": "Back, spine and front. Upload it as the print-ready cover.",
  "front-cover.png": "The front alone, for a shop’s page.",
};

/** @param {DocumentState} job */
export const editionNameOf = (job) =>
  valueIn(job, "book.name") ||
  slugOf(["title", "subtitle", "volume"].map((key) => valueIn(job, `book.${key}`)).join(" "));

/** @type {(job: DocumentState) => [key: string, value: string]} Its own number, or its subtitle's. */
function nextVolumeOf(job) {
  const key = valueIn(job, "book.volume") ? "volume" : "subtitle";
  const text = valueIn(job, `book.${key}`);
  const next = text.replace(/\d+(?=\D*$)/, (number) => String(Number(number) + 1));
  return [key, next !== text ? next : [text, "Volume 2"].filter(Boolean).join(", ")];
}

/** @param {DocumentState} job */
async function startNextVolume(job) {
  const [key, value] = nextVolumeOf(job);
  /** @type {Change[]} What belongs to one volume alone. */
  const dropped = ["book.name", "book.isbn", "book.year", "cover.spine"].map((name) => ({
    section: name.split(".")[0],
    key: name.split(".")[1],
    value: null,
  }));
  const doc = await createDocument(
    `${valueIn(job, "book.title")} ${value}`,
    [...dropped, { section: "book", key, value }],
    job.text,
  );
  go(placeOf(["books", "edit", doc.name]));
}

/** @type {(edition: Edition, studio: Studio) => Promise<void>} */
async function reprint({ name }, studio) {
  const { built_in: templates } = await describeKind("book");
  const template = select([
    ["", "As it is"],
    ...templates.map((it) => [it.name, it.description.split(": ")[0]]),
  ]);
  const design = select([
    ["keep", "As it is"],
    ["", "The template's"],
  ]);
  const keepsDesign = () => Boolean(template.value && design.value);
  const language = select([
    ["", "As it is"],
    ...studio.languages.map((code) => [code, languageName(code)]),
  ]);
  const as = () =>
    template.value || language.value
      ? [name, template.value, language.value].filter(Boolean).join("-")
      : undefined;
  const set = () => (language.value ? `text.language=${language.value}` : undefined);
  const outcome = h("div.stack");
  const onchange = () => {
    design.disabled = !template.value;
    fill(
      outcome,
      h(
        "p.muted",
        {},
        as()
          ? `This makes a second edition, “${as()}”, with the same puzzles. It needs an ISBN of its own.`
          : "This writes the same files again.",
      ),
      sameAsCommand(
        studio,
        "edition",
        "reprint",
        name,
        as() && "--as",
        as(),
        template.value && "--template",
        template.value,
        keepsDesign() ? "--keep-design" : undefined,
        set() && "--set",
        set(),
      ),
    );
  };
  onchange();
  if (
    !(await ask({
      title: "Reprint",
      body: [
        h(
          "div.stack",
          { onchange },
          field("Size and printer", template),
          h("div.row", {}, field("Design", design), field("Language", language)),
        ),
        outcome,
      ],
      confirm: "Reprint",
    }))
  )
    return;
  const place = placeOf(["books", "made", as() ?? name]);
  tellDone(
    "Reprinted.",
    await work("edition/reprint", `Reprinting ${name}`, {
      edition: name,
      as: as(),
      template: template.value,
      keep_design: keepsDesign() || undefined,
      set: set(),
      place,
    }),
  );
  go(place);
}

/** @param {Edition} edition */
function puzzleList({ name, slots }) {
  const tiles = h("ul.tiles");
  /** @param {Slot} slot */
  const swap = (slot) =>
    amend({
      action: "swap",
      edition: name,
      slot,
      title: `Swap puzzle ${slot.slot}`,
      confirm: "Swap",
      intro: "Its answer and its hint change with it. Upload the interior again afterwards.",
    });
  function showMore() {
    tiles.append(
      ...slots.slice(tiles.children.length, tiles.children.length + PUZZLES_AT_A_TIME).map((slot) =>
        h(
          "li.tile",
          {},
          h(
            "a",
            { href: placeOf(["stock", slot.id]) },
            puzzlePicture(slot.puzzle),
            h("span.caption", {}, gradeMark(slot.grade), effortOf(slot)),
          ),
          h(
            "span.caption",
            {},
            h("strong", {}, `No. ${slot.slot}`),
            button(`Swap puzzle ${slot.slot}`, () => swap(slot), { icon: "swap", isBare: true }),
          ),
        ),
      ),
    );
    more.hidden = tiles.children.length === slots.length;
  }
  const more = button("Show more", showMore);
  showMore();
  return h("section.stack", {}, h("h2", {}, "Its puzzles"), tiles, h("div.centred", {}, more));
}

/** @param {string} name */
export async function showMade(name) {
  /** @type {[Studio, Edition, DocumentState[]]} */
  const [studio, edition, documents] = await Promise.all([
    describeStudio(),
    get("edition", { edition: name }),
    listDocuments(),
  ]);
  const job = documents.find((doc) => doc.kind === "book" && editionNameOf(doc) === name);
  const files = edition.files
    .filter(({ path }) => !path.includes("/") && path !== "manifest.json")
    .sort((a, b) => Number(b.path === "interior.pdf") - Number(a.path === "interior.pdf"));
  const cover =
    job &&
    h("img", {
      alt: "The front cover",
      onerror: () => cover && cover.parentElement?.remove(),
      src: address("book/sample", {
        name: job.name,
        page: "front",
        pixels: 520,
        version: versionOf(job.text),
      }),
    });
  async function withdraw() {
    const intro = "Its files are removed, and its name is free again.";
    if (
      await amend({
        action: "withdraw",
        edition: name,
        title: "Withdraw this book?",
        intro,
        confirm: "Withdraw",
      })
    )
      go("#/books");
  }
  return h(
    "div.page",
    {},
    pageHead(
      job ? valueIn(job, "book.title") : name,
      {
        back: ["Books", "#/books"],
        note: [
          job && valueIn(job, "book.subtitle"),
          counted(edition.puzzles, "puzzle"),
          `made on ${dateText(edition.created)}`,
        ]
          .filter(Boolean)
          .join(" · "),
      },
      button("Withdraw", withdraw, { look: "quiet" }),
      button("Reprint", () => reprint(edition, studio)),
      job && [
        button("Start the next volume", () => startNextVolume(job)),
        linkButton("Edit", placeOf(["books", "edit", job.name]), { icon: "edit" }),
      ],
    ),
    h(
      "div.made",
      {},
      cover && h("div.book-cover", {}, cover),
      card(
        "Ready to upload",
        (!edition.finished || !files.length) &&
          note(
            "warning",
            "Its files are not all there. Reprint writes them again, with the same puzzles.",
          ),
        job?.is_draft &&
          note(
            "warning",
            "You have changed its settings since. Choose Edit, and update the files.",
          ),
        h(
          "div.stack",
          {},
          files.map((file) => fileLink(edition, file, PURPOSES[file.path])),
        ),
        h(
          "div.spread",
          {},
          h("p.help", {}, "They are in ", h("code", {}, edition.path)),
          archiveLink(name, "Everything as a zip"),
        ),
      ),
    ),
    puzzleList(edition),
  );
}
