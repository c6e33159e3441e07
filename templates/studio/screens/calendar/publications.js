// Publications, as the templates in the folder and the weeks in the catalogue show them.
import { field, sameAsCommand } from "../../lib/controls.js";
import { ask } from "../../lib/dialogs.js";
import { valueIn } from "../../lib/document.js";
import { fill, go, h, placeOf } from "../../lib/dom.js";
import { formatChooser, tellDone } from "../../lib/editions.js";
import { work } from "../../lib/tasks.js";
import { WEEKDAYS, addDays, counted, daysBetween, shellLine, weekdayOf } from "../../lib/words.js";

/** @type {(documents: DocumentState[], editions: Edition[], today: string) => Publication[]} */
export function publicationsOf(documents, editions, today) {
  const templates = documents.filter(({ kind }) => kind === "week");
  const weeks = editions.filter(({ kind }) => kind === "week");
  const names = new Set([
    ...templates.map((doc) => valueIn(doc, "schedule.publication") || "daily"),
    ...weeks.filter((week) => !week.reprint_of).map((week) => week.publication),
  ]);
  return [...names].map((name) => {
    const doc = templates.find((it) => (valueIn(it, "schedule.publication") || "daily") === name);
    const own = weeks.filter((week) => week.publication === name && !week.reprint_of);
    const last = own.at(-1);
    const firstDay = last
      ? weekdayOf(last.first_date)
      : Math.max(0, WEEKDAYS.indexOf(doc ? valueIn(doc, "schedule.first_day") : ""));
    let next = addDays(today, -((weekdayOf(today) - firstDay + 7) % 7));
    // A publication that was begun for a later date is not behind.
    if (own[0]?.first_date > next) next = own[0].first_date;
    while (own.some((week) => week.first_date <= next && next <= week.last_date))
      next = addDays(next, 7);
    const lead = Number((doc && valueIn(doc, "schedule.lead_days")) || 14);
    const due = Math.max(0, Math.floor((lead - daysBetween(today, next)) / 7) + 1);
    return {
      name,
      doc,
      weeks: own,
      firstDay,
      next,
      due,
      unfinished: own.filter((week) => !week.finished).length,
    };
  });
}

/**
 * Asks which weeks to make, and makes them.
 * @param {Studio} studio
 * @param {Publication} publication which has a template
 * @param {string} [first] a week's first day
 */
export async function makeWeeks(studio, publication, first) {
  const { name, doc, next, due } = publication;
  if (!doc) return;
  const start = h("input", { type: "date", required: true, value: first ?? next });
  const count = h("input", {
    type: "number",
    required: true,
    min: 1,
    max: 520,
    value: first ? 1 : Math.max(1, due),
  });
  const formats = formatChooser(
    ["pdf", "png", "eps", "svg", "html"],
    publication.weeks.at(-1)?.formats?.split(",") ?? ["pdf", "png"],
  );
  const line = h("div");
  const oninput = () =>
    fill(
      line,
      sameAsCommand(
        studio,
        "week",
        "--template",
        doc.name,
        "--start",
        start.value,
        "--weeks",
        count.value,
        "--formats",
        formats.value(),
      ),
    );
  oninput();
  const body = [
    h(
      "p",
      {},
      "Each day gets its puzzles for good, from stock first. You can still swap or withdraw one afterwards.",
      doc.is_draft && ` Your changes to ${doc.name} are saved first.`,
    ),
    h(
      "div.stack",
      { oninput },
      h("div.row", {}, field("From", start), field("Weeks", count)),
      formats.element,
    ),
    line,
  ];
  if (!(await ask({ title: `Make weeks of ${name}`, body, confirm: "Make them" }))) return;
  const [from, place] = [
    location.hash,
    placeOf(["calendar", "month", name], { month: addDays(start.value, 3).slice(0, 7) }),
  ];
  const weeks = counted(count.valueAsNumber, "week");
  const outcome = await work("calendar/make", `Making ${weeks} of ${name}`, {
    name: doc.name,
    start: start.value,
    weeks: count.value,
    formats: formats.value(),
    place,
  });
  tellDone(
    outcome.editions.length ? `${name}: ${weeks} made.` : "Those weeks have no issue.",
    outcome,
  );
  if (location.hash === from) go(place);
}

/**
 * Cron has a bare environment, so every path is given. To it a percent sign would end the line.
 * @param {Studio} studio
 * @param {DocumentState} doc
 * @param {string | null} [formats] those of its last week
 */
export function crontabLine({ folder, program, catalogue }, doc, formats) {
  const line = `${shellLine("cd", folder)} && ${shellLine(program, "week", "--template", doc.name, ...(formats ? ["--formats", formats] : []), "--db", catalogue, "--quiet")}`;
  return `0 2 * * * ${line.replaceAll("%", "\\%")}`;
}
