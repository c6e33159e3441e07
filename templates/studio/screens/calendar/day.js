// One day: its puzzles, its files, and the ways to change it before and after it is made.
import { address, get, post } from "../../lib/api.js";
import { button, effortOf, field, gradeMark, puzzlePicture, select } from "../../lib/controls.js";
import { ask } from "../../lib/dialogs.js";
import { h, placeOf, refresh } from "../../lib/dom.js";
import { amend } from "../../lib/editions.js";
import { dayText, labelOf } from "../../lib/words.js";

/** @param {Slot} slot */
export const slotTitle = ({ feature, number }) =>
  `${feature ? `${labelOf(feature)} ` : ""}No. ${number}`;

/** @type {(slot: Slot, others: Slot[]) => Record<string, () => unknown>} */
function actionsOf(slot, others) {
  const common = { edition: slot.edition, slot };
  const what = `${slotTitle(slot)} of ${dayText(slot.date)}`;
  const choices = others
    .filter((it) => it.slot !== slot.slot && it.feature === slot.feature)
    .map((it) => [it.slot, `${dayText(it.date)}: ${labelOf(it.grade)}, ${slotTitle(it)}`]);
  return {
    Swap: () =>
      amend({
        ...common,
        action: "swap",
        title: `Swap ${what}`,
        intro: "The day keeps its number, and the solution changes wherever it is shown.",
        confirm: "Swap",
      }),
    ...(choices.length > 0 && {
      Exchange: () =>
        amend({
          ...common,
          action: "exchange",
          title: `Exchange ${what}`,
          intro: "Two days trade puzzles, and each keeps its date and number.",
          confirm: "Exchange",
          other: select(choices),
        }),
    }),
    Withdraw: () =>
      amend({
        ...common,
        action: "withdraw",
        title: `Withdraw ${what}?`,
        intro: "Its files are removed, and the other days keep their numbers.",
        confirm: "Withdraw",
      }),
  };
}

/**
 * @param {Slot[]} slots of one date
 * @param {Slot[]} others with which one could be exchanged
 */
export async function showDay(slots, others) {
  /** @type {Edition} */
  const edition = await get("edition", { edition: slots[0].edition });
  /** @type {(next: () => unknown) => void} */
  let close = () => {};
  /** @param {Slot} slot */
  function section(slot) {
    const files = edition.files.filter(({ path }) =>
      new RegExp(`^${slot.slot}-(panel|puzzle|solution|box)\\.`).test(path),
    );
    /** @param {string} path */
    const addressOf = (path) =>
      address("edition/file", { edition: edition.name, path, puzzle: slot.id });
    const panel = files.find(({ path }) => path.endsWith("-panel.png"));
    return h(
      "section.day-puzzle",
      { "aria-label": slotTitle(slot) },
      panel
        ? h("img.puzzle-picture", { alt: "The panel", src: addressOf(panel.path) })
        : puzzlePicture(slot.puzzle, "The puzzle"),
      h(
        "div.stack",
        {},
        h("h3", {}, slotTitle(slot)),
        h(
          "p.caption",
          {},
          gradeMark(slot.grade),
          effortOf(slot),
          h("a", { href: placeOf(["stock", slot.id]) }, h("code", {}, slot.id)),
        ),
        h(
          "div.fixes",
          {},
          Object.entries(actionsOf(slot, others)).map(([label, act]) =>
            button(label, () => close(act)),
          ),
        ),
        h(
          "ul.chips",
          { "aria-label": "Files" },
          files.map(({ path }) =>
            h(
              "li",
              {},
              h("a", { href: addressOf(path), download: path }, path.slice(slot.slot.length + 1)),
            ),
          ),
        ),
      ),
    );
  }
  /** @type {(() => unknown) | undefined} */
  const next = await ask({
    title: dayText(slots[0].date),
    body: slots.map(section),
    isWide: true,
    onOpen: (end) => (close = end),
  });
  await next?.();
}

/** @param {Slot} slot which was withdrawn */
export const restore = (slot) =>
  amend({
    action: "restore",
    edition: slot.edition,
    slot,
    title: `Restore ${dayText(slot.date)}?`,
    intro: "It comes back with its number, and with its puzzle if that is still free.",
    confirm: "Restore",
  });

/**
 * Gives a day that has not been made something other than its weekday's puzzles.
 * @param {DocumentState} doc
 * @param {Plan} plan
 */
export async function planDay({ name, is_draft: hadDraft }, { date, feature, asked }) {
  const input = h("input", {
    type: "text",
    value: asked.replace(/^given=/, ""),
    spellcheck: "false",
  });
  /** @param {string | null} value */
  const put = (value) =>
    post("document/change", {
      name,
      changes: [{ section: "dates", key: `${date} ${feature}`.trim(), value }],
    });
  async function act() {
    const typed = input.value.trim();
    const { text } = await get("document", { name });
    await put(/^[\dA-Z]{13}$|[.\d]{16}/.test(typed) ? `given=${typed}` : typed);
    await get("calendar/plan", { name, since: date }).catch(async (failure) => {
      await post("document/change", { name, text });
      throw failure;
    });
    // Other unsaved changes are not this dialog's to save.
    if (!hadDraft) await post("document/save", { name });
  }
  const help =
    "A grade such as hard, something like killer/medium or “easy pattern=tree”, or a puzzle’s ID from Stock. Leave it empty for no issue.";
  if (
    await ask({
      title: dayText(date),
      body: field("This day gets", input, help),
      confirm: "Plan it",
      act,
    })
  )
    refresh();
}
