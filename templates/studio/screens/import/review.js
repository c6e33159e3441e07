// The parts in which Import shows what was read, and what was stored.
import { badge, button, card, linkButton, messageList, puzzlePicture } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { dateText } from "../../lib/words.js";
import { mendingCard, sourceOf } from "./mending.js";

const MENDS_AT_A_TIME = 5;

/** @param {Reading} reading */
export const keyOf = ({ file, line, puzzle }) => `${file}:${line}:${puzzle}`;

/** @type {(figure: number, label: string, tone?: string | false) => HTMLElement} */
export const tally = (figure, label, tone) =>
  h("li", { "data-tone": figure > 0 && tone }, h("strong", {}, figure.toLocaleString("en")), label);

/** @param {Reading} reading */
export const soundTile = (reading) =>
  h(
    "li.tile",
    {},
    puzzlePicture(reading.puzzle),
    h(
      "span.caption",
      {},
      h(
        "span.cut",
        { title: sourceOf(reading) },
        reading.date ? dateText(reading.date) : sourceOf(reading),
      ),
      !reading.is_new && badge("Known"),
    ),
  );

/**
 * @param {Review} review
 * @param {Record<string, Mend>} mends
 * @param {() => void} onchange
 */
export function mendingList({ to_mend: readings, broken }, mends, onchange) {
  const list = h("ul.stack");
  function showMore() {
    const next = readings.slice(list.children.length, list.children.length + MENDS_AT_A_TIME);
    list.append(
      ...next.map((reading) =>
        mendingCard(
          reading,
          (mends[keyOf(reading)] ??= { puzzle: reading.puzzle, isTaken: false }),
          onchange,
        ),
      ),
    );
    more.hidden = list.children.length === readings.length;
  }
  const more = button("Show more", showMore);
  showMore();
  return h(
    "section.stack",
    {},
    h("h2", {}, "These need your eye"),
    h(
      "p.muted",
      {},
      "None is stored unless you tick it. Compare it with its source first: the change that makes a puzzle work is not always what was printed.",
      broken > readings.length && ` Only the first ${readings.length} can be mended here.`,
    ),
    list,
    h("div.centred", {}, more),
  );
}

/** @type {(outcome: any, isHistory: boolean) => Child} */
export function report(outcome, isHistory) {
  const left = outcome.rejected - outcome.mended;
  return card(
    "Stored",
    h(
      "ul.tallies",
      {},
      tally(outcome.added, "added", "good"),
      tally(outcome.known, "known already"),
      isHistory && [
        tally(outcome.recorded, "recorded as printed"),
        tally(outcome.repeats, "repeats", "warning"),
      ],
      tally(Math.max(0, left), "left out", "warning"),
    ),
    outcome.messages.length > 0 &&
      h("details", {}, h("summary", {}, "Remarks"), messageList(outcome)),
    h("div", {}, linkButton("See them in stock", "#/stock", { look: "primary" })),
  );
}
