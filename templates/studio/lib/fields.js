// One row of a table of keys as a labelled control that is tied to a document.
import { upload } from "./api.js";
import { button, fileButton, note, select, takeDrops } from "./controls.js";
import { fill, h, newId } from "./dom.js";
import { labelOf, languageName, plain, settingLabel } from "./words.js";

/** @typedef {import("./document.js").OpenDocument} OpenDocument */
/**
 * @typedef {{ input: HTMLElement, element?: Child, put: (value: string) => void }} Control
 * @typedef {(row: KeyRow, set: (value: string, isTyping?: boolean) => unknown) => Control} Maker
 */

/** @type {Maker} */
function textControl(row, set) {
  const list =
    row.choices.length > 0 &&
    h(
      "datalist",
      { id: newId() },
      row.choices.map((value) => h("option", { value })),
    );
  const input = row.is_prose
    ? h("textarea", { rows: 4 })
    : h("input", {
        type: "text",
        autocomplete: "off",
        spellcheck: "false",
        list: list && list.id,
        inputmode: row.type === "integer" && "numeric",
      });
  input.addEventListener("input", () => set(input.value, true));
  input.addEventListener("change", () => set(input.value));
  return { input, element: [input, list], put: (value) => (input.value = value) };
}

/** @type {Maker} */
function choiceControl(row, set) {
  const choices = row.choices.map((value) => [
    value,
    row.name.endsWith(".language") ? languageName(value) : labelOf(value),
  ]);
  const input = select(row.initial ? choices : [["", "Automatic"], ...choices]);
  input.addEventListener("change", () => set(input.value));
  /** @param {string} value */
  function put(value) {
    const known = [...input.options].find(
      (option) => option.value === (value || row.initial).toLowerCase(),
    );
    (known ?? input.appendChild(h("option", { value }, value))).selected = true;
  }
  return { input, put };
}

/** @type {Maker} */
function switchControl(_, set) {
  const input = h("input", {
    type: "checkbox",
    role: "switch",
    onchange: () => set(input.checked ? "yes" : "no"),
  });
  return { input, put: (value) => (input.checked = /^(yes|true|on|1)$/i.test(value)) };
}

/** @type {Maker} */
function colourControl(row, set) {
  const text = textControl(row, set);
  const well = h("input", { type: "color", "aria-label": `Pick: ${settingLabel(row.name)}` });
  well.addEventListener("input", () => {
    text.put(well.value);
    set(well.value, true);
  });
  /** @param {string} value */
  function put(value) {
    text.put(value);
    well.value = /^#[\da-f]{6}$/i.test(value) ? value : "#ffffff";
  }
  return { input: text.input, element: [well, text.element], put };
}

/** @type {Maker} A file that is chosen or dropped is copied into the studio's folder. */
function pathControl(row, set) {
  const text = textControl(row, set);
  text.input.setAttribute("placeholder", "Drop a file here");
  /** @param {File[]} files */
  async function take([file]) {
    const { path } = await upload("art", file.name.replace(/^[.-]+/, ""), file);
    text.put(path);
    await set(path);
  }
  takeDrops(text.input, take);
  return { ...text, element: [text.element, fileButton("Choose…", {}, take)] };
}

/** @type {Record<string, Maker>} */
const MAKERS = {
  boolean: switchControl,
  choice: choiceControl,
  colour: colourControl,
  path: pathControl,
};

/**
 * A problem's text for its place beside `setting`, where the setting's own name would only repeat.
 * @param {Problem} problem
 * @param {boolean} isBeside
 */
export function problemText({ text, setting }, isBeside) {
  if (!setting) return plain(text, { withLine: true });
  const own = new RegExp(`^(.*:\\d+: )?\uFDD2?${setting.replace(/[^\w ]/g, "\\$&")}\uFDD3?: `);
  if (own.test(text))
    return `${isBeside ? "" : `${settingLabel(setting)}: `}${plain(text.replace(own, ""))}`;
  return plain(
    text.includes(`\uFDD2${setting}`) ? text : text.replace(setting, `\uFDD2${setting}\uFDD3`),
  );
}

/**
 * The problems of one setting.
 * @param {OpenDocument} doc
 * @param {string} name
 * @param {HTMLElement} [input]
 */
export function problemsOf(doc, name, input) {
  const element = h("div.problems", { id: newId() });
  doc.show(() => {
    const own = doc.problems.filter(({ setting }) => setting === name);
    fill(
      element,
      own.map((problem) => note(problem.tone, problemText(problem, true))),
    );
    if (input) input.ariaInvalid = own.some(({ tone }) => tone === "bad") ? "true" : null;
    if (own.length) element.closest("details")?.setAttribute("open", "");
  });
  return element;
}

/**
 * @param {OpenDocument} doc
 * @param {KeyRow} row
 * @param {string} section such as "page" or "section Easy"
 * @param {string} key such as "width"
 * @param {{ label?: string, isBrief?: boolean }} [options] a brief field has no help under it
 */
export function keyField(doc, row, section, key, { label = labelOf(key), isBrief = false } = {}) {
  const name = `${section}.${key}`;
  let inherited = row.initial;
  /** @type {(value: string, isTyping?: boolean) => unknown} */
  function set(value, isTyping) {
    // An emptied text must say so if it would otherwise inherit one. Anything else goes back.
    const isKept = value !== "" || (inherited !== "" && (row.type === "text" || !row.initial));
    const change = { section, key, value: isKept ? value : null };
    return isTyping ? doc.type(change) : doc.flush(change);
  }
  const { input, element, put } = (MAKERS[row.type] ?? textControl)(row, set);
  const reset = button(
    `Reset ${label}`,
    async () => {
      await doc.flush({ section, key, value: null });
      input.focus();
    },
    { icon: "reset", isBare: true },
  );
  const saysMore = row.help.toLowerCase() !== `the ${label.toLowerCase()}`;
  const help = !isBrief && row.help && saysMore && h("p.help", { id: newId() }, plain(row.help));
  const problems = problemsOf(doc, name, input);
  input.id = newId();
  input.setAttribute("aria-describedby", [help && help.id, problems.id].filter(Boolean).join(" "));
  doc.show(() => {
    const value = doc.value(name) ?? row.initial;
    const isOwn = doc.own(name) !== undefined;
    if (!isOwn) inherited = value;
    reset.hidden = !isOwn || isBrief;
    const isBeingTyped = input === document.activeElement && input.matches("[type=text], textarea");
    if (!isBeingTyped && !doc.isWaiting(name)) put(value);
  });
  return h(
    "div.field",
    { "data-setting": name, "data-type": row.is_prose ? "prose" : row.type },
    h("div.field-head", {}, h("label", { for: input.id }, label), reset),
    h("div.field-body", {}, element ?? input),
    help,
    problems,
  );
}
