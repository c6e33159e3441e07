// The frame of a screen in which a document's form stands beside its preview.
import { conflictBanner, saveControls } from "./document.js";
import { fill, h, icon } from "./dom.js";

/**
 * @param {import("./document.js").OpenDocument} doc
 * @param {ReturnType<typeof import("./forms.js").documentForm>} form
 * @param {{ back: [label: string, place: string], title: () => string, action: Child, preview: Child,
 *   verdict?: Child, setting: string | null }} parts `setting` is the one to start at
 */
export function editorFrame(doc, form, { back, title, action, preview, verdict, setting }) {
  const heading = h("h1");
  const problems = h("div.stack");
  let shown = "";
  doc.show(() => {
    heading.textContent = title();
    if (shown !== JSON.stringify(doc.problems)) fill(problems, form.problems());
    shown = JSON.stringify(doc.problems);
  });
  if (setting) setTimeout(() => form.goTo(setting));
  return h(
    "div.editor",
    {},
    h(
      "div.editor-head",
      {},
      h("a.back", { href: back[1] }, icon("left"), back[0]),
      heading,
      h("div.actions", {}, saveControls(doc, back[1]), action),
    ),
    conflictBanner(doc),
    form.element,
    h(
      "section.desk",
      { "aria-label": "Preview" },
      preview,
      h("div.verdict", { role: "status" }, problems, verdict),
    ),
  );
}
