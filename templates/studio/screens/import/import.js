// Import: files go into a tray, are read and reviewed, and only then are stored.
import { describeStudio, get, post, upload } from "../../lib/api.js";
import {
  button,
  card,
  field,
  fileButton,
  messageList,
  note,
  pageHead,
  sameAsCommand,
  segments,
  select,
  takeDrops,
} from "../../lib/controls.js";
import { ask, tellFailure } from "../../lib/dialogs.js";
import { fill, h, icon, kept, settled } from "../../lib/dom.js";
import { work } from "../../lib/tasks.js";
import { counted, plain, sizeText } from "../../lib/words.js";
import { keyOf, mendingList, report, soundTile, tally } from "./review.js";

const MOST_FILES_LISTED = 40;
const choices = kept("import", { isHistory: false, published: "", dateOrder: "", shape: "" });
const mending = kept("mends", /** @type {Record<string, Mend>} */ ({}));

/** @type {StudioScreen} */
export async function show({ signal }) {
  const studio = await describeStudio();
  /** @type {{ name: string, bytes: number }[]} */
  let files = (await get("import/tray")).files;
  const asked = choices.read();
  const mends = mending.read();
  const [trayPlace, reviewPlace, uploading] = [
    h("div.stack"),
    h("div.stack.loose"),
    h("p.help", { role: "status" }),
  ];
  const args = () => ({
    files: files.map(({ name }) => name),
    is_history: asked.isHistory,
    date_order: asked.dateOrder,
    shape: asked.shape,
  });

  /** @param {Review} found */
  async function store(found) {
    if (asked.isHistory && !published.reportValidity()) return;
    const taken = found.to_mend.filter((reading) => mends[keyOf(reading)]?.isTaken);
    const rows = taken.map((reading) =>
      [reading.date, reading.number ?? "", mends[keyOf(reading)].puzzle].join(),
    );
    const body = [
      h(
        "p",
        {},
        asked.isHistory
          ? `They are recorded as printed in “${asked.published}”, and no book or week will ever use their solutions.`
          : "They go into stock, from which books and weeks take their puzzles.",
      ),
      sameAsCommand(
        studio,
        "import",
        asked.isHistory && "--published",
        asked.isHistory && asked.published,
        ...args().files.slice(0, 3),
        files.length > 3 && "...",
      ),
    ];
    if (
      !(await ask({
        title: `Store ${counted(found.puzzles - found.broken + taken.length, "puzzle")}?`,
        body,
        confirm: "Store",
      }))
    )
      return;
    const outcome = await work("import/store", "Importing", {
      ...args(),
      place: "#/stock",
      published: asked.isHistory && asked.published,
      mended: taken.length > 0 && ["date,number,puzzle", ...rows, ""].join("\n"),
    });
    mending.write({});
    files = (await get("import/tray")).files;
    showTray();
    fill(reviewPlace, report(outcome, asked.isHistory));
  }

  /** @param {Review} found */
  function showReview(found) {
    const sound = found.puzzles - found.broken;
    const storeButton = h("div");
    function onchange() {
      mending.write(mends);
      const count =
        sound + found.to_mend.filter((reading) => mends[keyOf(reading)]?.isTaken).length;
      fill(
        storeButton,
        button(`Store ${counted(count, "puzzle")}`, () => store(found), {
          look: "primary",
          disabled: !count,
        }),
      );
    }
    onchange();
    fill(
      reviewPlace,
      h(
        "section.card",
        {},
        h("div.spread", {}, h("h2", {}, "What was read"), storeButton),
        h(
          "ul.tallies",
          {},
          tally(found.new, "new", "good"),
          tally(sound - found.new, "seen before"),
          tally(found.broken, "to look at", "warning"),
          tally(found.unread, "could not be read", "bad"),
        ),
        // Each of those in doubt is shown below, beside its picture.
        messageList({
          ...found,
          messages: found.messages.filter(
            ({ text }) => !/ is (in doubt:|clear to read)/.test(text),
          ),
        }),
      ),
      found.to_mend.length > 0 && mendingList(found, mends, onchange),
      sound > 0 &&
        h(
          "section.stack",
          {},
          h(
            "h2",
            {},
            sound > found.sound.length
              ? `The first ${found.sound.length} that are sound`
              : "These are sound",
          ),
          h("ul.tiles", {}, found.sound.map(soundTile)),
        ),
    );
  }

  const review = settled(0, async (isStale) => {
    if (signal.aborted) return;
    fill(reviewPlace, files.length > 0 && h("p.muted", {}, "Reading…"));
    if (!files.length) return;
    try {
      const found = await work("import/review", `Reading ${counted(files.length, "file")}`, {
        ...args(),
        place: "",
      });
      if (!isStale()) showReview(found);
    } catch (failure) {
      fill(
        reviewPlace,
        note(
          "bad",
          plain(failure),
          button("Read them again", () => review()),
        ),
      );
    }
  });

  /** @param {string[]} names */
  async function remove(names) {
    files = (await post("import/remove", { files: names })).files;
    showTray();
    review();
  }

  function showTray() {
    fill(
      trayPlace,
      files.length > 0 &&
        h(
          "ul.chips.files",
          {},
          files.slice(0, MOST_FILES_LISTED).map(({ name, bytes }) =>
            h(
              "li",
              {},
              icon("file"),
              name,
              h("span.muted", {}, sizeText(bytes)),
              button(`Take out ${name}`, () => remove([name]), { icon: "close", isBare: true }),
            ),
          ),
          files.length > MOST_FILES_LISTED &&
            h("li", {}, `and ${files.length - MOST_FILES_LISTED} more`),
        ),
      files.length > 1 &&
        h(
          "div",
          {},
          button("Take out all", () => remove(args().files), { look: "quiet" }),
        ),
    );
  }

  /** @param {File[]} dropped */
  async function take(dropped) {
    const visible = dropped.filter(({ name }) => !name.startsWith("."));
    for (const [index, file] of visible.entries()) {
      fill(uploading, `Copying ${index + 1} of ${visible.length}…`);
      await upload("import/upload", file.name.replace(/^-/, "_"), file).catch(tellFailure);
    }
    fill(
      uploading,
      dropped.length > visible.length &&
        `${counted(dropped.length - visible.length, "hidden file")} passed over.`,
    );
    files = (await get("import/tray")).files;
    showTray();
    review();
  }

  /** @param {Partial<typeof asked>} change */
  function choose(change, readsAgain = true) {
    choices.write(Object.assign(asked, change));
    historyFields.hidden = !asked.isHistory;
    if (readsAgain) review();
  }
  const published = h("input", {
    type: "text",
    required: true,
    value: asked.published,
    oninput: () => choose({ published: published.value.trim() }, false),
  });
  const order = select(
    [
      ["", "Work it out"],
      ["dmy", "3 April"],
      ["mdy", "March 4"],
    ],
    asked.dateOrder,
    { onchange: () => choose({ dateOrder: order.value }) },
  );
  const shape = select([["", "Tell by their size"], ...studio.shapes], asked.shape, {
    onchange: () => choose({ shape: shape.value }),
  });
  const historyFields = h(
    "div.row",
    { hidden: !asked.isHistory },
    field("Printed in", published, "The name of the paper or series."),
    field("03/04 means", order),
  );
  showTray();
  review();
  return h(
    "div.page",
    {},
    pageHead("Import", { note: "Nothing is stored until you have seen what was read." }),
    h(
      "div.columns",
      {},
      takeDrops(
        h(
          "div.drop",
          {},
          icon("import"),
          h("h2", {}, "Drop files, folders or photographs here"),
          h(
            "p.muted",
            {},
            "Text, spreadsheets, other programs’ files, zip archives, PDFs and pictures.",
          ),
          h(
            "div.actions",
            {},
            fileButton("Choose files", { multiple: true }, take, "primary"),
            fileButton("Choose a folder", { webkitdirectory: true }, take),
          ),
          uploading,
        ),
        take,
      ),
      card(
        "What are they?",
        segments(
          "What they are",
          [
            ["stock", "New stock"],
            ["history", "Back issues, already printed"],
          ],
          asked.isHistory ? "history" : "stock",
          (value) => choose({ isHistory: value === "history" }),
        ),
        historyFields,
        field("Kind, where a file does not say", shape),
      ),
    ),
    trayPlace,
    reviewPlace,
  );
}
