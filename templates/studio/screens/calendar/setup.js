// A publication's schedule, features, clients and look, beside its next week's panels.
import { describeStudio, listEditions, post } from "../../lib/api.js";
import { button, note, select } from "../../lib/controls.js";
import { OpenDocument } from "../../lib/document.js";
import { fill, h, placeOf, settled } from "../../lib/dom.js";
import { editorFrame } from "../../lib/editor.js";
import { documentForm } from "../../lib/forms.js";
import { WEEKDAYS, dateText, labelOf } from "../../lib/words.js";
import { makeWeeks, publicationsOf } from "./publications.js";

const DAYS_HELP =
  "A day takes a grade, or a kind and a grade such as killer/hard. Put commas between several, or leave it empty for no issue.";

/** @param {Drawing} drawing */
const paperOf = ({ edition }) => edition.replace(/-\d{4}-\d\d-\d\d$/, "");

/** @param {Drawing} drawing named such as "2027-12-06-killer-panel.svg" */
function titleOf({ name }) {
  const part = name.slice(11).replace(/-?(panel)?\.svg$/, "");
  return [
    dateText(name.slice(0, 10), { weekday: "short", day: "numeric", month: "short" }),
    part && labelOf(part),
  ]
    .filter(Boolean)
    .join(" · ");
}

function panelViewer() {
  /** @type {Drawing[]} */
  let drawings = [];
  let paper = "";
  let index = 1; // the first day has no solution to show
  const stage = h("div.stage.panels");
  const controls = h("div.leafing");
  /** @param {string} [focus] the label of the control that was used */
  function draw(focus) {
    const papers = [...new Set(drawings.map(paperOf))];
    if (!papers.includes(paper)) paper = papers[0];
    const own = drawings.filter((drawing) => paperOf(drawing) === paper);
    const at = Math.max(0, Math.min(index, own.length - 1));
    const shown = own[at];
    if (!shown) return void (fill(stage, h("p.muted", {}, "No day has a puzzle.")), fill(controls));
    fill(
      stage,
      h("img", {
        alt: `The panel of ${titleOf(shown)}`,
        src: `data:image/svg+xml,${encodeURIComponent(shown.svg)}`,
      }),
    );
    /** @type {(label: string, next: number) => void} */
    const turn = (label, next) => ((index = (next + own.length) % own.length), draw(label));
    const day = select(
      own.map((drawing, place) => [String(place), titleOf(drawing)]),
      String(at),
      { "aria-label": "Day", onchange: () => turn("Day", Number(day.value)) },
    );
    const client = select(
      papers.map((name) => [name, name]),
      paper,
      { "aria-label": "Paper", onchange: () => ((paper = client.value), draw("Paper")) },
    );
    fill(
      controls,
      papers.length > 1 && client,
      button("Earlier day", () => turn("Earlier day", at - 1), { icon: "left", isBare: true }),
      day,
      button("Later day", () => turn("Later day", at + 1), { icon: "right", isBare: true }),
    );
    /** @type {HTMLElement | null} */ (controls.querySelector(`[aria-label="${focus}"]`))?.focus();
  }
  /** @param {Drawing[]} next */
  const show = (next) => ((drawings = next), draw());
  return { stage, controls, show };
}

/** @type {(doc: OpenDocument, studio: Studio) => ReturnType<typeof documentForm>} */
function weekForm(doc, studio) {
  const grades = studio.grades.filter((name) => name !== "beyond");
  const targets = [...grades, ...studio.shapes.slice(1).map((shape) => `${shape}/medium`)];
  /** @param {KeyRow} row */
  function adjust({ name }) {
    const key = name.split(".")[1];
    if (WEEKDAYS.includes(key)) return { choices: targets, is_common: true, help: "" };
    if (name === "panel.theme")
      return { type: "choice", choices: studio.templates.theme, is_common: true };
    if (name === "text.language")
      return { type: "choice", choices: studio.languages, is_common: true };
    return [
      "schedule.publication",
      "schedule.first_number",
      "schedule.skip_dates",
      "panel.width",
      "panel.title",
    ].includes(name)
      ? { is_common: true }
      : undefined;
  }
  return documentForm(doc, {
    pages: [
      { title: "Schedule", sections: ["schedule", "dates", "prize"] },
      { title: "Panel", sections: ["panel", "text", "solution", "box", "grid", "type", "qr"] },
      { title: "Features", sections: ["feature *"] },
      { title: "Clients", sections: ["client *"] },
      { title: "More", sections: [] },
    ],
    titles: {
      schedule: "The week",
      dates: "Special days",
      prize: "Prize puzzles",
      text: "Wording",
      box: "One box for the whole day",
      wording: "Your own wording",
    },
    intros: { schedule: DAYS_HELP },
    repeated: {
      "feature *": {
        noun: "feature",
        intro: `A feature is a series with its own days, title and numbers, such as a weekly killer. Once there is one, the weekdays under Schedule are not used. ${DAYS_HELP}`,
        start: (section) => [{ section, key: "monday", value: "medium" }],
      },
      "client *": {
        noun: "client",
        intro:
          "A client is another paper that prints your puzzles on its own days, with its own numbers and look.",
      },
    },
    adjust,
  });
}

/** @type {(name: string, place: Place) => Promise<HTMLElement>} */
export async function showSetup(name, { query, signal }) {
  const [studio, doc] = await Promise.all([
    describeStudio(),
    OpenDocument.open(name, "week", signal),
  ]);
  const viewer = panelViewer();
  const verdict = h("div");
  const update = settled(0, async (isStale) => {
    if (signal.aborted) return;
    viewer.stage.ariaBusy = "true";
    const outcome = await post("calendar/preview", { name }).catch((failure) => ({
      messages: [],
      failure,
    }));
    if (isStale() || outcome.failure?.code === "cancelled") return;
    doc.report(
      /** @type {Message[]} */ (outcome.messages).filter((message) => message.is_warning),
      outcome.failure,
    );
    if (!outcome.failure) viewer.show(outcome.drawings);
    viewer.stage.toggleAttribute("data-stale", !!outcome.failure);
    viewer.stage.ariaBusy = null;
    fill(
      verdict,
      !outcome.failure &&
        note("good", [
          h("strong", {}, "Every panel of the next week fits"),
          h("span.help", {}, "The puzzles shown are stand-ins. Nothing is reserved."),
        ]),
    );
  });
  doc.addEventListener("change", () => update());
  update();
  async function make() {
    await doc.flush();
    await makeWeeks(studio, publicationsOf([doc.state], await listEditions(), studio.today)[0]);
  }
  const publication = () => doc.value("schedule.publication") || name;
  return editorFrame(doc, weekForm(doc, studio), {
    back: ["Calendar", placeOf(["calendar", "month", publication()])],
    title: publication,
    action: button("Make weeks", make, { look: "primary" }),
    preview: [viewer.stage, viewer.controls],
    verdict,
    setting: query.get("show"),
  });
}
