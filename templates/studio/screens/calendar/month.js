// A month of one publication, a week to a row.
import { get } from "../../lib/api.js";
import {
  button,
  card,
  command,
  gradeMark,
  linkButton,
  note,
  pageHead,
  select,
} from "../../lib/controls.js";
import { ask } from "../../lib/dialogs.js";
import { go, h, icon, placeOf } from "../../lib/dom.js";
import { amend, archiveLink } from "../../lib/editions.js";
import {
  WEEKDAYS,
  addDays,
  capital,
  counted,
  dateText,
  dayText,
  labelOf,
  weekdayOf,
} from "../../lib/words.js";
import { planDay, restore, showDay, slotTitle } from "./day.js";
import { crontabLine, makeWeeks } from "./publications.js";

/** @type {(week: Edition, copies: Edition[]) => Promise<unknown>} */
async function showWeek(week, copies) {
  /** @type {(next: () => unknown) => void} */
  let close = () => {};
  const withdraw = () =>
    amend({
      action: "withdraw",
      edition: week.name,
      title: "Withdraw the whole week?",
      intro: "Its files are removed, and its dates are free again.",
      confirm: "Withdraw",
    });
  const body = [
    !week.finished &&
      note("warning", "Its files are not all there. Make this week again: it keeps its puzzles."),
    h(
      "ul.lines",
      {},
      [week, ...copies].map(({ name, publication, first_date: first, puzzles }) =>
        h(
          "li",
          {},
          h(
            "span",
            {},
            h("strong", {}, publication),
            h("span.help", {}, `From ${dateText(first)} · ${counted(puzzles, "puzzle")}`),
          ),
          archiveLink(name, `${name}.zip`),
        ),
      ),
    ),
    h(
      "div",
      {},
      button("Withdraw the week", () => close(withdraw), { look: "quiet", icon: "remove" }),
    ),
  ];
  /** @type {(() => unknown) | undefined} */
  const next = await ask({
    title: `The week from ${dayText(week.first_date)}`,
    body,
    isWide: true,
    onOpen: (end) => (close = end),
  });
  return next?.();
}

/**
 * @param {Studio} studio
 * @param {Publication} publication
 * @param {Publication[]} all
 * @param {string | null} asked a month as YYYY-MM
 * @param {() => unknown} startAnother
 */
export async function showMonth(studio, publication, all, asked, startAnother) {
  const { name, doc, firstDay, due } = publication;
  const month = asked && /^\d{4}-(0\d|1[0-2])$/.test(asked) ? asked : studio.today.slice(0, 7);
  const first = addDays(`${month}-01`, -((weekdayOf(`${month}-01`) - firstDay + 7) % 7));
  const starts = [0, 7, 14, 21, 28, 35]
    .map((days) => addDays(first, days))
    .filter((start) => start.slice(0, 7) <= month);
  /** @type {[{ editions: Edition[] }, { editions: Edition[] }]} */
  const [{ editions: span }, { editions }] = await Promise.all([
    get("calendar/span", {
      publication: name,
      since: first,
      until: addDays(first, 7 * starts.length - 1),
    }),
    get("editions"),
  ]);
  /** @type {Plan[]} A template with a fault plans nothing. */
  const planned =
    doc && !doc.problem
      ? await get("calendar/plan", { name: doc.name, since: first }).then(
          (it) => it.planned,
          () => [],
        )
      : [];
  const weeks = span.filter((edition) => !edition.reprint_of);
  const slots = weeks.flatMap((week) => week.slots);
  const vacancies = weeks.flatMap((week) => week.vacancies);
  /** @param {string} date */
  const weekOf = (date) =>
    weeks.find((week) => week.kind === "week" && week.first_date <= date && date <= week.last_date);

  /** @param {string} date */
  function dayCell(date) {
    const own = slots.filter((slot) => slot.date === date);
    const gone = vacancies.filter((slot) => slot.date === date);
    const entries = own.map((slot) =>
      h(
        "span.entry",
        { "data-grade": slot.grade },
        gradeMark(slot.grade),
        h(
          "span.help",
          {},
          [
            slot.shape !== "classic" && !slot.feature && labelOf(slot.shape),
            slot.number && slotTitle(slot),
          ]
            .filter(Boolean)
            .join(" · "),
        ),
      ),
    );
    const plans =
      weekOf(date) || own.length || date < studio.today
        ? []
        : planned.filter((plan) => plan.date === date);
    return h(
      "td",
      { "data-outside": !date.startsWith(month), "aria-current": date === studio.today && "date" },
      h("time", { datetime: date }, String(Number(date.slice(8)))),
      own.length > 0 &&
        (weekOf(date)
          ? h(
              "button.day",
              { type: "button", "data-date": date, onclick: () => showDay(own, slots) },
              h("span.unseen", {}, dayText(date)),
              entries,
            )
          : entries),
      gone.map((slot) => button("Restore", () => restore(slot), { look: "quiet", icon: "reset" })),
      plans.map((plan) =>
        h(
          "button.plan.cut",
          { type: "button", "data-date": date, onclick: () => doc && planDay(doc, plan) },
          h("span.unseen", {}, `${dayText(date)}, planned: `),
          plan.asked.startsWith("given=")
            ? "Hand-picked"
            : capital([plan.feature, plan.asked].filter(Boolean).join(": ")),
        ),
      ),
    );
  }

  /** @param {string} start */
  function weekCell(start) {
    const week = weekOf(start);
    const label = h("span.unseen", {}, ` of the week from ${dayText(start)}`);
    const element = week
      ? button(
          "Files",
          () =>
            showWeek(
              week,
              editions.filter((it) => it.reprint_of === week.name),
            ),
          { icon: week.finished ? "download" : "warning" },
        )
      : doc &&
        addDays(start, 6) >= studio.today &&
        button("Make", () => makeWeeks(studio, publication, start), {
          icon: "plus",
          look: "quiet",
        });
    if (element) element.append(label);
    return h("td.week", {}, element);
  }

  /** @type {(label: string, picture: string, days: number) => HTMLElement} */
  const turner = (label, picture, days) =>
    h(
      "a.button",
      {
        "data-look": "quiet",
        "aria-label": label,
        href: placeOf(["calendar", "month", name], {
          month: addDays(`${month}-15`, days).slice(0, 7),
        }),
      },
      icon(picture),
    );
  const chooser =
    all.length > 1 &&
    select(
      all.map((it) => [it.name, it.name]),
      name,
      {
        "aria-label": "Publication",
        onchange: (/** @type {any} */ event) =>
          go(placeOf(["calendar", "month", event.target.value])),
      },
    );
  const last = publication.weeks.at(-1);
  const title = dateText(`${month}-01`, { month: "long", year: "numeric" });
  return h(
    "div.page",
    {},
    pageHead(
      name,
      {
        note: [
          last ? `Made up to ${dayText(last.last_date)}` : "No week has been made yet",
          doc && due > 0 && ` · ${counted(due, "week")} due`,
        ],
      },
      chooser,
      button("New publication", startAnother, { look: "quiet", icon: "plus" }),
      doc && [
        linkButton("Set up", placeOf(["calendar", "setup", doc.name]), { icon: "edit" }),
        button("Make weeks", () => makeWeeks(studio, publication), { look: "primary" }),
      ],
    ),
    !doc &&
      note(
        "info",
        "Its template is not in this folder, so its weeks can be changed here but new ones cannot be made.",
      ),
    h(
      "section.card.month",
      {},
      h(
        "div.spread",
        {},
        h("h2", {}, title),
        h(
          "div.actions",
          {},
          turner("Month before", "left", -30),
          linkButton("Today", placeOf(["calendar", "month", name]), { look: "quiet" }),
          turner("Next month", "right", 30),
        ),
      ),
      h(
        "table",
        { "aria-label": title },
        h(
          "thead",
          {},
          h(
            "tr",
            {},
            WEEKDAYS.map((_, index) =>
              h("th", { scope: "col" }, labelOf(WEEKDAYS[(index + firstDay) % 7]).slice(0, 3)),
            ),
            h("th", { scope: "col" }, "Week"),
          ),
        ),
        h(
          "tbody",
          {},
          starts.map((start) =>
            h(
              "tr",
              {},
              WEEKDAYS.map((_, index) => dayCell(addDays(start, index))),
              weekCell(start),
            ),
          ),
        ),
      ),
    ),
    doc &&
      card(
        "Let it run by itself",
        h(
          "p.muted",
          {},
          "With this line in your crontab (type crontab -e in a terminal), each night makes whatever weeks are due. It can run while the studio is open.",
        ),
        doc.is_draft &&
          note("warning", "It uses the saved settings, and you have changes that are not saved."),
        command("Crontab line", crontabLine(studio, doc, last?.formats)),
      ),
  );
}
