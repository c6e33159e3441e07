// What Books and Calendar both do with an edition that has been made.
import { address, describeStudio, get, post } from "./api.js";
import {
  checkbox,
  effortOf,
  field,
  gradeMark,
  messageList,
  note,
  puzzlePicture,
  sameAsCommand,
  segments,
} from "./controls.js";
import { ask, toast } from "./dialogs.js";
import { fill, h, icon, newId, refresh, settled } from "./dom.js";
import { work } from "./tasks.js";
import { counted, plain, sizeText } from "./words.js";

/** @type {(edition: Edition, file: EditionFile, description?: string) => HTMLElement} */
export const fileLink = ({ name }, { path, bytes }, description) =>
  h(
    "a.file",
    { href: address("edition/file", { edition: name, path }), download: path.split("/").pop() },
    icon("download"),
    h("span", {}, h("strong", {}, path), description && h("span.help", {}, description)),
    h("span.muted", {}, sizeText(bytes)),
  );

/** @type {(edition: string, label: string, look?: string) => HTMLElement} */
export const archiveLink = (edition, label, look) =>
  h(
    "a.button",
    { href: address("edition/archive", { edition }), download: true, "data-look": look },
    icon("download"),
    label,
  );

/**
 * Boxes to tick for the kinds of file.
 * @param {string[]} offered
 * @param {string[]} chosen
 */
export function formatChooser(offered, chosen) {
  /** @type {Record<string, string>} */
  const names = { html: "Web player", pieces: "Each grid alone", listing: "Shop listing" };
  const boxes = offered.map((value) =>
    checkbox(names[value] ?? value.toUpperCase(), { value, checked: chosen.includes(value) }),
  );
  return {
    element: h(
      "fieldset",
      {},
      h("legend", {}, "Files"),
      h(
        "div.checks",
        {},
        boxes.map(([label]) => label),
      ),
    ),
    value: () => boxes.flatMap(([, input]) => (input.checked ? input.value : [])).join(),
  };
}

/** Tells of finished work, with whatever it warned of. @type {(text: string, outcome: { messages: Message[] }) => void} */
export function tellDone(text, { messages }) {
  const warnings = messages.filter((message) => message.is_warning);
  toast([text, messageList({ messages: warnings })], warnings.length ? "warning" : "good");
}

/**
 * Unused puzzles like the one in a slot to pick from, or a box for any other.
 * @param {Slot} slot
 * @param {() => void} onchange
 */
function replacementChooser(slot, onchange) {
  const typed = h("input", { type: "text", spellcheck: "false", oninput: onchange });
  const name = newId();
  const choices = h("div.picks", { role: "radiogroup", "aria-label": "From stock" });
  const byHand = h(
    "div.stack",
    { hidden: true },
    choices,
    field(
      "The puzzle",
      typed,
      "Its ID, or paste the puzzle itself. Unused ones of the same kind are offered above, if the stock has any.",
    ),
  );
  get("stock/search", { standing: "unused", shape: slot.shape, grade: slot.grade, limit: 8 }).then(
    ({ puzzles }) =>
      fill(
        choices,
        /** @type {Puzzle[]} */ (puzzles).map((puzzle) =>
          h(
            "label.pick",
            {},
            h("input", {
              type: "radio",
              name,
              "aria-label": puzzle.id,
              onchange: () => ((typed.value = puzzle.id), onchange()),
            }),
            puzzlePicture(puzzle.puzzle),
            h("span.caption", {}, gradeMark(puzzle.grade), effortOf(puzzle)),
          ),
        ),
      ),
  );
  const how = segments(
    "The new puzzle",
    [
      ["like", "One like it"],
      ["hand", "Let me pick"],
    ],
    "like",
    (value) => {
      byHand.hidden = value !== "hand";
      typed.required = !byHand.hidden;
      onchange();
    },
  );
  return {
    element: [how, byHand],
    value: () => (byHand.hidden ? undefined : typed.value.trim() || undefined),
  };
}

/**
 * Asks before an amendment, showing which editions it would touch, and then makes it.
 * @param {{ action: "swap" | "withdraw" | "exchange" | "restore", edition: string, slot?: Slot,
 *   title: string, intro: string, confirm: string, other?: HTMLSelectElement, with?: string }} amendment
 * @returns {Promise<boolean>} whether it was made
 */
export async function amend({ action, edition, slot, title, intro, confirm, other, with: given }) {
  const studio = await describeStudio();
  const removes = action === "swap" || action === "withdraw";
  const foresight = h("div.stack", { role: "status" });
  const foresee = settled(200, async (isStale) => {
    const args = read();
    const line = sameAsCommand(
      studio,
      "edition",
      action,
      edition,
      args.slot,
      args.other_slot,
      args.with && "--with",
      args.with,
      args.never_printed && "--never-printed",
    );
    try {
      const { editions, messages } = await post("edition/foresee", args);
      if (isStale()) return;
      fill(
        foresight,
        note("info", [
          h("strong", {}, `This rewrites the files of ${counted(editions.length, "edition")}`),
          h(
            "ul.chips",
            {},
            /** @type {string[]} */ (editions).map((name) => h("li", {}, name)),
          ),
        ]),
        /** @type {Message[]} */ (messages).map(({ text }) => note("warning", plain(text))),
        line,
      );
    } catch (failure) {
      fill(foresight, note("bad", plain(failure)));
    }
  });
  const chooser =
    action === "swap" && slot && !given ? replacementChooser(slot, () => foresee()) : undefined;
  const [neverPrinted, neverPrintedBox] = checkbox(
    [
      "It never went out",
      h(
        "span.help",
        {},
        "Then it returns to stock. Otherwise it is retired, and can never be printed again.",
      ),
    ],
    { onchange: () => foresee(0) },
  );
  const read = () => ({
    action,
    edition,
    slot: slot?.slot,
    other_slot: other?.value,
    with: given ?? chooser?.value(),
    never_printed: neverPrintedBox.checked,
  });
  other?.addEventListener("change", () => foresee(0));
  foresee(0);
  const body = [
    h("p", {}, intro),
    chooser?.element,
    other && field("With", other),
    removes && neverPrinted,
    foresight,
  ];
  if (!(await ask({ title, body, confirm, isDangerous: action === "withdraw", isWide: !!chooser })))
    return false;
  tellDone(
    "Done. The files have been written again.",
    await work("edition/amend", `Changing ${edition}`, read()),
  );
  refresh();
  return true;
}
