// Calendar: the publications, and the start of a new one.
import { describeStudio, listDocuments, listEditions } from "../../lib/api.js";
import { button, emptyState, field, pageHead } from "../../lib/controls.js";
import { ask } from "../../lib/dialogs.js";
import { createDocument, describeKind } from "../../lib/document.js";
import { go, h, newId, placeOf } from "../../lib/dom.js";
import { labelOf, slugOf } from "../../lib/words.js";
import { showMonth } from "./month.js";
import { publicationsOf } from "./publications.js";
import { showSetup } from "./setup.js";

export async function startPublication() {
  const { built_in: templates } = await describeKind("week");
  const title = h("input", { type: "text", required: true, placeholder: "The Courier" });
  const group = newId();
  let template = "daily";
  const plans = h(
    "fieldset",
    {},
    h("legend", {}, "Start from"),
    h(
      "div.sizes",
      {},
      templates.map(({ name, description }) =>
        h(
          "label.pick",
          {},
          h("input", {
            type: "radio",
            name: group,
            checked: name === template,
            onchange: () => (template = name),
          }),
          h("span", {}, h("strong", {}, labelOf(name)), h("span.help", {}, description)),
        ),
      ),
    ),
  );
  const act = () =>
    createDocument(title.value, [
      { section: "template", key: "extends", value: template },
      { section: "schedule", key: "publication", value: slugOf(title.value) || "paper" },
    ]);
  const doc = await ask({
    title: "A new publication",
    body: [field("Name", title), plans],
    confirm: "Start",
    isWide: true,
    act,
  });
  if (doc) go(placeOf(["calendar", "setup", doc.name]));
}

/** @type {StudioScreen} */
export async function show(place) {
  const [view, name] = place.parts;
  if (view === "setup") return showSetup(name, place);
  const [studio, documents, editions] = await Promise.all([
    describeStudio(),
    listDocuments(),
    listEditions(),
  ]);
  const all = publicationsOf(documents, editions, studio.today);
  const publication = all.find((it) => it.name === name) ?? all[0];
  if (publication)
    return showMonth(studio, publication, all, place.query.get("month"), startPublication);
  return h(
    "div.page",
    {},
    pageHead("Calendar", {}),
    emptyState(
      "calendar",
      "No publication yet",
      "Say what each weekday gets and how wide the column is. You get a dated, numbered panel for every day, with yesterday’s solution.",
      button("New publication", startPublication, { look: "primary", icon: "plus" }),
    ),
  );
}
