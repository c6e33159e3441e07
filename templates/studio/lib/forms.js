// Forms that are made from a kind's table of keys, so that a new key appears by itself.
import { button, field, note, select, tabs } from "./controls.js";
import { ask } from "./dialogs.js";
import { fill, h, settled } from "./dom.js";
import { keyField, problemText } from "./fields.js";
import { labelOf, settingLabel } from "./words.js";

/** @typedef {import("./document.js").OpenDocument} OpenDocument */

/** Texts that name either built-in art or a file, so a file can be dropped on them too. */
const ART = /^art\.[a-z]+$/;

/** @param {string} name */
const sectionOf = (name) => name.slice(0, name.indexOf("."));
/** @param {string} name */
const keyOf = (name) => name.slice(name.indexOf(".") + 1);

/** @type {(summary: string, ...children: Child[]) => HTMLElement} */
const folded = (summary, ...children) =>
  h("details", {}, h("summary", {}, summary), h("div.fields", {}, children));

/**
 * The keys of one section, the common ones first and the rest folded away.
 * @param {OpenDocument} doc
 * @param {KeyRow[]} rows
 * @param {string} section
 * @param {Child} [more] also folded away
 * @param {boolean} [isBrief] the common ones need no help
 */
function sectionFields(doc, rows, section, more, isBrief = false) {
  /** @param {boolean} isCommon */
  const fields = (isCommon) =>
    rows
      .filter((row) => row.is_common === isCommon)
      .map((row) => keyField(doc, row, section, keyOf(row.name), { isBrief: isBrief && isCommon }));
  const rest = fields(false);
  return [
    h("div.fields", { "data-brief": isBrief }, fields(true)),
    rest.length > 0 && folded("More settings", rest, more),
  ];
}

/**
 * Keys whose names the user gives, such as a date under [dates], or any key for one client.
 * @param {OpenDocument} doc
 * @param {KeyRow} row whose name ends in "*"
 * @param {string} section
 * @param {(key: string) => boolean} isTaken by a row of its own
 */
function freeKeys(doc, row, section, isTaken) {
  const isOverride = row.type === "override";
  const fixed = doc.kind.keys.filter(({ name }) => !name.includes("*"));
  const list = h("div.fields");
  /** @type {string[]} */
  const added = [];
  let shown = "";
  function update() {
    const own = Object.keys(doc.state.own).filter((name) => name.startsWith(`${section}.`));
    const keys = [...new Set([...own.map((name) => name.slice(section.length + 1)), ...added])]
      .filter((key) => !isTaken(key))
      .sort();
    if (shown === keys.join()) return;
    shown = keys.join();
    fill(
      list,
      keys.map((key) => {
        const real = isOverride && fixed.find(({ name }) => name === key);
        return keyField(doc, real || { ...row, help: "" }, section, key, {
          label: real ? settingLabel(key) : key,
        });
      }),
    );
  }
  doc.show(update);
  async function add() {
    const input = isOverride
      ? select(fixed.map(({ name }) => [name, settingLabel(name)]))
      : h("input", { type: section === "dates" ? "date" : "text", required: true });
    const label = section === "dates" ? "Date" : "Setting";
    if (
      !(await ask({
        title: `Add a ${label.toLowerCase()}`,
        body: field(label, input, isOverride ? "" : row.help),
        confirm: "Add",
      }))
    )
      return;
    added.push(input.value);
    update();
    reveal(list, `${section}.${input.value}`);
  }
  return h(
    "div.stack.wide",
    {},
    list,
    h(
      "div",
      {},
      button(isOverride ? "Add a setting of its own" : "Add one", add, { icon: "plus" }),
    ),
  );
}

/**
 * @typedef {object} Repeated sections such as [section Easy], of which there may be any number
 * @property {string} noun
 * @property {string} [intro]
 * @property {boolean} [isBrief]
 * @property {(name: string) => Change[]} [start] gives a new one its first keys
 */

/**
 * @param {OpenDocument} doc
 * @param {KeyRow[]} rows
 * @param {string} prefix such as "section "
 * @param {Repeated} options
 */
function repeatedSections(doc, rows, prefix, { noun, intro, isBrief, start }) {
  const list = h("div.stack");
  const plain = rows.filter(({ name }) => !name.endsWith("*"));
  const free = rows.find(({ name }) => name.endsWith("*"));
  /** @type {(title: string, confirm: string, value: string, changes: (section: string) => Change[]) => unknown} */
  function askName(title, confirm, value, changes) {
    const input = h("input", { type: "text", required: true, value });
    return ask({
      title,
      confirm,
      body: field("Name", input),
      act: () => doc.flush(...changes(prefix + input.value.trim())),
    });
  }
  /** @type {(section: string, index: number, all: string[]) => HTMLElement} */
  function cardOf(section, index, all) {
    const name = section.slice(prefix.length);
    /** @type {(label: string, picture: string, other?: string) => HTMLElement} */
    const mover = (label, picture, other) =>
      button(label, () => doc.flush({ action: "swap", section, value: other }), {
        icon: picture,
        isBare: true,
        disabled: !other,
      });
    const rename = () =>
      askName(`Rename ${name}`, "Rename", name, (value) => [{ action: "rename", section, value }]);
    const remove = () =>
      ask({
        title: `Remove ${name}?`,
        body: h("p", {}, "Its settings go with it."),
        confirm: "Remove",
        isDangerous: true,
        act: () => doc.flush({ action: "remove", section }),
      });
    const more =
      free && freeKeys(doc, free, section, (key) => plain.some((row) => keyOf(row.name) === key));
    return h(
      "div.repeated",
      { role: "group", "aria-label": name },
      h(
        "div.repeated-head",
        {},
        h("h3", {}, name),
        mover(`Move ${name} up`, "up", all[index - 1]),
        mover(`Move ${name} down`, "down", all[index + 1]),
        button(`Rename ${name}`, rename, { icon: "edit", isBare: true }),
        button(`Remove ${name}`, remove, { icon: "remove", isBare: true }),
      ),
      sectionFields(doc, plain, section, more, isBrief),
    );
  }
  const add = button(
    `Add a ${noun}`,
    () =>
      askName(`New ${noun}`, "Add", "", (section) => [
        { action: "add", section },
        ...(start?.(section) ?? []),
      ]),
    { icon: "plus" },
  );
  let shown = "";
  doc.show(() => {
    const sections = [...new Set(doc.state.sections.filter((name) => name.startsWith(prefix)))];
    if (shown === sections.join("\n")) return;
    shown = sections.join("\n");
    const focused = list.contains(document.activeElement) && document.activeElement?.ariaLabel;
    fill(list, sections.map(cardOf));
    if (focused)
      (
        [...list.querySelectorAll("button")].find(
          (it) => it.ariaLabel === focused && !it.disabled,
        ) ?? add
      ).focus();
  });
  return h(
    "section.group",
    {},
    h("h2", {}, `${labelOf(noun)}s`),
    intro && h("p.help", {}, intro),
    list,
    h("div", {}, add),
  );
}

/** @param {OpenDocument} doc */
function fileEditor(doc) {
  const input = h("textarea.source", { rows: 24, spellcheck: "false" });
  const send = settled(400, () => doc.rewrite(input.value));
  input.addEventListener("input", () => send());
  doc.show(() => input === document.activeElement || (input.value = doc.state.text));
  return h(
    "section.group",
    {},
    folded(
      "The file itself",
      h(
        "div.wide",
        {},
        field(doc.name, input, "The commands read this same file. Your comments in it are kept."),
      ),
    ),
  );
}

/** @type {(within: HTMLElement, name: string) => void} */
function reveal(within, name) {
  const found = within.querySelector(`[data-setting="${CSS.escape(name)}"]`);
  for (let fold = found?.closest("details"); fold; fold = fold.parentElement?.closest("details"))
    fold.open = true;
  found?.scrollIntoView({ block: "center" });
  /** @type {HTMLElement | null | undefined} */ (
    found?.querySelector("input:checked, .field-body > :not([type=color])")
  )?.focus();
}

/**
 * @typedef {object} FormPage
 * @property {string} title
 * @property {string[]} sections the last page also takes those that no page names
 * @property {Record<string, () => Child>} [own] controls of its own for some keys, shown first
 * @property {() => void} [onShow]
 */

/**
 * @param {OpenDocument} doc
 * @param {{ pages: FormPage[], titles: Record<string, string>, intros?: Record<string, string>, repeated: Record<string, Repeated>,
 *   hidden?: string[], adjust?: (row: KeyRow) => Partial<KeyRow> | undefined }} plan
 */
export function documentForm(doc, { pages, titles, intros = {}, repeated, hidden = [], adjust }) {
  const special = [...hidden, ...pages.flatMap((page) => Object.keys(page.own ?? {}))];
  const rows = doc.kind.keys
    .filter(({ name }) => !special.includes(name))
    .map((row) => ({ ...row, ...(ART.test(row.name) && { type: "path" }), ...adjust?.(row) }));
  const all = [...new Set(rows.map(({ name }) => sectionOf(name)))];
  const unplaced = all.filter((section) => !pages.some((page) => page.sections.includes(section)));
  /** @param {string} section */
  function groupOf(section) {
    const own = rows.filter(({ name }) => sectionOf(name) === section);
    if (section.endsWith(" *"))
      return repeatedSections(
        doc,
        own,
        section.slice(0, -1),
        repeated[section] ?? { noun: section.slice(0, -2) },
      );
    const plain = own.filter(({ name }) => !name.includes("*"));
    const free = own.find(({ name }) => name.endsWith(".*"));
    const more =
      free && freeKeys(doc, free, section, (key) => plain.some((row) => keyOf(row.name) === key));
    const title = titles[section] ?? labelOf(section);
    if (plain.some((row) => row.is_common))
      return h(
        "section.group",
        {},
        h("h2", {}, title),
        intros[section] && h("p.help", {}, intros[section]),
        sectionFields(doc, plain, section, more),
      );
    return h(
      "section.group",
      {},
      folded(
        title,
        plain.map((row) => keyField(doc, row, section, keyOf(row.name))),
        more,
      ),
    );
  }
  const form = tabs(
    "Settings",
    pages.map((page, index) => {
      const isLast = index === pages.length - 1;
      const sections = [
        ...page.sections.filter((section) => all.includes(section)),
        ...(isLast ? unplaced : []),
      ];
      const build = () => [
        Object.values(page.own ?? {}).map((make) => make()),
        sections.map(groupOf),
        isLast && fileEditor(doc),
      ];
      return { ...page, build };
    }),
  );
  /** @param {string} name of a setting, whose field gets the focus */
  function goTo(name) {
    const section = sectionOf(name).replace(/ .*/, " *");
    const owner = pages.findIndex((page) => page.own?.[name]);
    const index = owner >= 0 ? owner : pages.findIndex((page) => page.sections.includes(section));
    form.open(index >= 0 ? index : pages.length - 1);
    reveal(form.element, name);
  }
  /** All of the document's problems, each with the way to its setting. */
  const problems = () =>
    doc.problems.map((problem) => {
      const { setting, tone } = problem;
      return note(
        tone,
        problemText(problem, false),
        setting && button("Show me", () => goTo(setting)),
      );
    });
  return { element: form.element, problems, goTo };
}
