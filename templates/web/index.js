"use strict";
/* Says on a list of puzzles how far the reader has come with each, and on a site's front page what
 * their record is. */
/* global byId, element, fill, formatTime, loadGame, offerThemes, pageData, resultOf, secondsOf */

/** An installed site has no button to reload it, and may be left open for days. */
const FRESH_MILLISECONDS = 60 * 60 * 1000;

const openedAt = Date.now();

/** @type {List} */
const list = pageData();

/** @param {HTMLAnchorElement} link */
function showProgress(link) {
  const saved = loadGame(JSON.parse(link.dataset.keys ?? "{}"));
  const result = resultOf(saved);
  const state = result ? "solved" : saved?.started ? "resume" : "play";
  const phrase =
    (!list.isTimed && list.words[`index.${state}_untimed`]) || list.words[`index.${state}`];
  const time = formatTime(secondsOf(result ?? saved));
  link.classList.toggle("solved", state === "solved");
  link.classList.toggle("started", state === "resume");
  /** @type {Element} */ (link.lastElementChild).textContent = fill(phrase, { time });
}

/** @param {Element} section */
function showSection(section) {
  const links = [...section.querySelectorAll("a")];
  links.forEach(showProgress);
  const solved = section.querySelectorAll("a.solved").length;
  /** @type {Element} */ (section.querySelector(".tally")).textContent =
    solved && links.length > 1
      ? fill(list.words["index.tally"], { solved, count: links.length })
      : "";
}

/**
 * A streak counts dates that have puzzles, so a day without an issue does not end it. Nor does the
 * newest date, which the reader may yet solve.
 * @param {boolean[]} days oldest first, whether one of each date's puzzles is solved
 */
function countStreaks(days) {
  let run = 0;
  const runs = days.map((isSolved) => (run = isSolved ? run + 1 : 0));
  return { streak: run || (runs[runs.length - 2] ?? 0), longest: Math.max(0, ...runs) };
}

/** @param {NonNullable<List["history"]>} history */
function showRecord(history) {
  const days = /** @type {Map<string, boolean>} */ (new Map());
  const best = /** @type {Map<string, number>} */ (new Map());
  let total = 0;
  for (const { date, kind, ...keys } of history) {
    const result = resultOf(loadGame(keys));
    days.set(date, days.get(date) || result !== null);
    total += result ? 1 : 0;
    if (result && !result.wasHelped)
      best.set(kind, Math.min(best.get(kind) ?? Infinity, result.seconds));
  }
  for (const [id, figure] of Object.entries({ ...countStreaks([...days.values()]), total }))
    byId(id).textContent = String(figure);
  byId("no-times").hidden = best.size > 0;
  byId("times").replaceChildren(
    ...[...best]
      .sort(([, a], [, b]) => a - b)
      .flatMap(([kind, seconds]) => [
        element("dt", "", kind),
        element("dd", "", formatTime(seconds)),
      ]),
  );
}

function showList() {
  document.querySelectorAll(".list").forEach(showSection);
  if (list.history?.length) showRecord(list.history);
}

offerThemes();
showList();
// Also when the reader comes back to a page that the browser has kept, or plays in another tab.
addEventListener("pageshow", showList);
addEventListener("storage", showList);
document.addEventListener("visibilitychange", () => {
  if (list.history && !document.hidden && Date.now() - openedAt > FRESH_MILLISECONDS)
    location.reload();
});
