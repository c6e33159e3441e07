// Choosing by looking: sizes as outlines, and themes and covers as this very book in each.
import { address } from "../../lib/api.js";
import { h, newId, settled } from "../../lib/dom.js";
import { problemsOf } from "../../lib/fields.js";
import { capital, labelOf } from "../../lib/words.js";

/** @typedef {import("../../lib/document.js").OpenDocument} OpenDocument */

/**
 * A number that changes with a text, by which the browser knows when to draw a picture again.
 * @param {string} text
 */
export const versionOf = (text) =>
  [...text].reduce((hash, character) => (Math.imul(hash, 31) + character.charCodeAt(0)) >>> 0, 7);

/** @type {(template: string) => number} Paperbacks for sale come first, and hardcovers last. */
const rankOf = (template) =>
  template.includes("hard")
    ? 3
    : template.startsWith("kdp")
      ? 0
      : /^(ingram|lulu)/.test(template)
        ? 1
        : 2;

/** @type {Record<string, string>} What an empty setting stands for. */
const USUAL = { "book.theme": "modern", "cover.design": "tiles" };

/** @param {string} length */
const millimetres = (length) => parseFloat(length) * (length.endsWith("in") ? 25.4 : 1);

/**
 * @param {string} label
 * @param {string} look
 * @param {[value: string, contents: Child][]} choices
 * @param {(value: string) => unknown} choose
 */
function radioCards(label, look, choices, choose) {
  const name = newId();
  const inputs = choices.map(([value]) =>
    h("input", { type: "radio", name, value, onchange: () => choose(value) }),
  );
  return {
    element: h(
      "fieldset",
      {},
      h("legend", {}, label),
      h(
        `div.${look}`,
        {},
        choices.map(([, contents], index) => h("label.pick", {}, inputs[index], contents)),
      ),
    ),
    /** @param {string} value */
    put: (value) => inputs.forEach((input) => (input.checked = input.value === value)),
  };
}

/** @type {(kind: Kind, value: string, choose: (name: string) => unknown) => ReturnType<typeof radioCards>} */
export function sizeChooser({ built_in: templates, keys }, value, choose) {
  /** @type {[string, Child][]} */
  const choices = [...templates]
    .sort((a, b) => rankOf(a.name) - rankOf(b.name))
    .map(({ name, description, values }) => {
      const [width, height] = ["page.width", "page.height"].map(
        (key) => values[key] ?? keys.find((row) => row.name === key)?.initial ?? "",
      );
      const outline = h("span.outline", {
        "--width": millimetres(width),
        "--height": millimetres(height),
      });
      const [what, detail] = description.split(": ");
      return [
        name,
        [
          h("span.outline-room", {}, outline),
          h(
            "span",
            {},
            h(
              "strong",
              {},
              what.replace(/^An? (\w)/, (_, first) => first.toUpperCase()),
            ),
            h("span.help", {}, detail && capital(detail)),
          ),
        ],
      ];
    });
  const cards = radioCards("Size and printer", "sizes", choices, choose);
  cards.put(value);
  return cards;
}

/** @param {OpenDocument} doc */
export function sizeGallery(doc) {
  const cards = sizeChooser(doc.kind, "", (value) =>
    doc.flush({ section: "book", key: "template", value }),
  );
  doc.show(() => doc.isWaiting("book.template") || cards.put(doc.value("book.template") ?? ""));
  return h(
    "section.group",
    { "data-setting": "book.template" },
    cards.element,
    problemsOf(doc, "book.template"),
  );
}

/**
 * @param {OpenDocument} doc
 * @param {string} setting such as "cover.design"
 * @param {{ label: string, page: string, names: string[] }} options `page` is as book/sample takes it
 */
export function sampleGallery(doc, setting, { label, page, names }) {
  const [section, key] = setting.split(".");
  const pictures = names.map(() => h("img", { alt: "" }));
  const cards = radioCards(
    label,
    "samples",
    names.map((name, index) => [name, [pictures[index], h("span.caption", {}, labelOf(name))]]),
    (value) => doc.flush({ section, key, value }),
  );
  const element = h(
    "section.group",
    { "data-setting": setting },
    cards.element,
    problemsOf(doc, setting),
  );
  // One at a time and only while they are on screen, so that the preview comes first.
  const draw = settled(900, async (isStale) => {
    const version = versionOf(JSON.stringify({ ...doc.state.own, [setting]: undefined }));
    for (const [index, name] of names.entries()) {
      if (isStale() || doc.state.problem || !element.offsetParent) return;
      const next = h("img", {
        src: address("book/sample", {
          name: doc.name,
          set: `${setting}=${name}`,
          page,
          pixels: 260,
          version,
        }),
      });
      await next.decode().then(
        () => (pictures[index].src = next.src),
        () => {},
      );
    }
  });
  new IntersectionObserver(() => draw(0)).observe(element);
  doc.addEventListener("change", () => draw());
  doc.show(() => doc.isWaiting(setting) || cards.put(doc.value(setting) || USUAL[setting]));
  return element;
}
