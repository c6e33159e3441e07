// Giving picked puzzles to a section of a book, or to a day of a publication.
import { describeStudio, get, listDocuments, post } from "../../lib/api.js";
import { field, linkButton, select } from "../../lib/controls.js";
import { ask } from "../../lib/dialogs.js";
import { valueIn } from "../../lib/document.js";
import { go, h, placeOf } from "../../lib/dom.js";
import { amend } from "../../lib/editions.js";
import { addDays, counted, dayText } from "../../lib/words.js";

/** @type {(doc: DocumentState, title: string, ids: string[]) => Promise<void>} */
async function giveToSection(doc, title, ids) {
  const section = `section ${title}`;
  const had = valueIn(doc, `${section}.puzzles`);
  const isNew = !doc.sections.includes(section);
  /** @type {Change[]} A section that exists with a target is refused, since its name is taken. */
  const changes = [
    { section, key: "count", value: null },
    { section, key: "puzzles", value: [...(had ? [had] : []), ...ids].join(", ") },
  ];
  await post("document/change", {
    name: doc.name,
    changes: isNew || !had ? [{ action: "add", section }, ...changes] : changes,
  });
  go(placeOf(["books", "edit", doc.name], { show: `${section}.puzzles` }));
}

/** @type {(doc: DocumentState, date: string, ids: string[]) => Promise<(() => unknown) | void>} */
async function giveToDay(doc, date, ids) {
  const publication = valueIn(doc, "schedule.publication");
  /** @type {{ editions: Edition[] }} */
  const { editions } = await get("calendar/span", { publication, since: date, until: date });
  const slots = editions
    .filter((edition) => !edition.reprint_of)
    .flatMap((edition) => edition.slots)
    .filter((slot) => slot.date === date);
  const month = placeOf(["calendar", "month", publication], { month: date.slice(0, 7) });
  if (!slots.length) {
    const value = ids.map((id) => `given=${id}`).join(", ");
    await post("document/change", {
      name: doc.name,
      changes: [{ section: "dates", key: date, value }],
    });
    return go(placeOf(["calendar", "setup", doc.name], { show: `dates.${date}` }));
  }
  if (ids.length > slots.length)
    throw new Error(`that day has been made with ${counted(slots.length, "puzzle")}: pick no more`);
  return async () => {
    for (const [index, id] of ids.entries()) {
      const intro = `${dayText(date)} has been made, so ${id} takes the place of No. ${slots[index].number}.`;
      if (
        !(await amend({
          action: "swap",
          edition: slots[index].edition,
          slot: slots[index],
          with: id,
          title: "Swap it in?",
          intro,
          confirm: "Swap",
        }))
      )
        return;
    }
    go(month);
  };
}

/** @param {string[]} ids */
export async function usePuzzles(ids) {
  const [{ today }, all] = await Promise.all([describeStudio(), listDocuments()]);
  const documents = all.filter(({ kind }) => kind);
  const title = `Use ${counted(ids.length, "puzzle")}`;
  if (!documents.length)
    return ask({
      title,
      body: [
        h("p", {}, "There is nowhere to put them yet. Start a book or a publication first."),
        h(
          "div.row",
          {},
          linkButton("Start a book", "#/books"),
          linkButton("Set up a paper", "#/calendar"),
        ),
      ],
    });
  const where = select(
    documents.map((doc) => [
      doc.name,
      doc.kind === "book"
        ? `Book: ${valueIn(doc, "book.title")} (${doc.name})`
        : `Paper: ${valueIn(doc, "schedule.publication")} (${doc.name})`,
    ]),
  );
  const section = h("input", { type: "text", value: "Editor’s choice", required: true });
  const date = h("input", { type: "date", value: addDays(today, 1), required: true });
  const [sectionField, dateField] = [
    field("Section", section, "A new one, or one that has picked puzzles already."),
    field("Day", date),
  ];
  const chosen = () => documents[where.selectedIndex];
  const update = () => (dateField.hidden = !(sectionField.hidden = chosen().kind !== "book"));
  where.addEventListener("change", update);
  update();
  const next = await ask({
    title,
    body: [field("In", where), sectionField, dateField],
    confirm: "Use them",
    act: () =>
      chosen().kind === "book"
        ? giveToSection(chosen(), section.value.trim(), ids)
        : giveToDay(chosen(), date.value, ids),
  });
  if (typeof next === "function") await next();
}
