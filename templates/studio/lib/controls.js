// The parts that every screen is made of.
import { address } from "./api.js";
import { fill, h, icon, newId } from "./dom.js";
import { labelOf, minutesText, plain, shellLine } from "./words.js";

/**
 * It takes no second press while the first is still at work.
 * @param {string} label
 * @param {() => unknown} act
 * @param {{ look?: string, icon?: string, isBare?: boolean, disabled?: boolean }} [options]
 *   `look` is "primary", "danger" or "quiet"; a bare button shows only its icon
 */
export function button(label, act, options = {}) {
  const { look, isBare, disabled } = options;
  const element = h(
    "button.button",
    {
      type: "button",
      disabled,
      "data-look": look ?? (isBare && "quiet"),
      "aria-label": isBare && label,
      title: isBare && label,
    },
    options.icon && icon(options.icon),
    !isBare && label,
  );
  element.addEventListener("click", async () => {
    if (element.ariaBusy) return;
    element.ariaBusy = "true";
    try {
      await act();
    } finally {
      element.ariaBusy = null;
    }
  });
  return element;
}

/** @type {(label: string, href: string, options?: { look?: string, icon?: string }) => HTMLElement} */
export const linkButton = (label, href, options = {}) =>
  h("a.button", { href, "data-look": options.look }, options.icon && icon(options.icon), label);

/**
 * @param {string} label
 * @param {HTMLElement} control
 * @param {string} [help]
 */
export function field(label, control, help) {
  control.id ||= newId();
  const note = help && h("p.help", { id: newId() }, help);
  if (note) control.setAttribute("aria-describedby", note.id);
  return h("div.field", {}, h("label", { for: control.id }, label), control, note);
}

/**
 * @param {(string | string[])[]} choices each a name, or a value with its label
 * @param {string} [value]
 * @param {Record<string, any>} [attributes]
 */
export function select(choices, value, attributes) {
  const pairs = choices.map((choice) =>
    typeof choice === "string" ? [choice, labelOf(choice)] : choice,
  );
  return h(
    "select",
    attributes,
    pairs.map(([own, label]) => h("option", { value: own, selected: own === value }, label)),
  );
}

/** @type {(label: Child, attributes?: Record<string, any>) => [HTMLElement, HTMLInputElement]} */
export function checkbox(label, attributes) {
  const input = h("input", { type: "checkbox", ...attributes });
  return [h("label.check", {}, input, h("span", {}, label)), input];
}

/**
 * One of a few, side by side.
 * @param {string} label
 * @param {[value: string, label: string][]} choices
 * @param {string} value
 * @param {(value: string) => void} choose
 */
export function segments(label, choices, value, choose) {
  const name = newId();
  return h(
    "div.segments",
    { role: "radiogroup", "aria-label": label },
    choices.map(([own, text]) =>
      h(
        "label",
        {},
        h("input", { type: "radio", name, checked: own === value, onchange: () => choose(own) }),
        h("span", {}, text),
      ),
    ),
  );
}

/**
 * A panel is built when it is first shown.
 * @param {string} label
 * @param {{ title: string, build: () => Child, onShow?: () => void }[]} pages
 */
export function tabs(label, pages) {
  const panels = pages.map(() => h("div.tab-panel", { role: "tabpanel", id: newId() }));
  const heads = pages.map(({ title }, index) =>
    h(
      "button",
      {
        type: "button",
        role: "tab",
        id: newId(),
        "aria-controls": panels[index].id,
        onclick: () => open(index),
      },
      title,
    ),
  );
  /** @param {number} chosen */
  function open(chosen) {
    heads.forEach((head, index) => {
      head.ariaSelected = String(index === chosen);
      head.tabIndex = index === chosen ? 0 : -1;
      panels[index].hidden = index !== chosen;
      panels[index].setAttribute("aria-labelledby", head.id);
    });
    if (!panels[chosen].hasChildNodes()) fill(panels[chosen], pages[chosen].build());
    pages[chosen].onShow?.();
  }
  /** @param {KeyboardEvent} event */
  function onkeydown(event) {
    const step = { ArrowRight: 1, ArrowLeft: heads.length - 1 }[event.key];
    if (!step) return;
    const next = (heads.findIndex((head) => head === event.target) + step) % heads.length;
    open(next);
    heads[next].focus();
  }
  open(0);
  return {
    element: h(
      "div.tabs",
      {},
      h("div", { role: "tablist", "aria-label": label, onkeydown }, heads),
      panels,
    ),
    open,
  };
}

/**
 * @param {string} title
 * @param {{ back?: [string, string], note?: Child }} options
 * @param {Child[]} actions
 */
export const pageHead = (title, { back, note }, ...actions) =>
  h(
    "div.page-head",
    {},
    h(
      "div",
      {},
      back && h("a.back", { href: back[1] }, icon("left"), back[0]),
      h("h1", {}, title),
      note && h("p.muted", {}, note),
    ),
    h("div.actions", {}, actions),
  );

/** @type {(title: string, ...children: Child[]) => HTMLElement} */
export const card = (title, ...children) => h("section.card", {}, h("h2", {}, title), children);

/** @type {(picture: string, title: string, text: string, ...actions: Child[]) => HTMLElement} */
export const emptyState = (picture, title, text, ...actions) =>
  h(
    "div.empty",
    {},
    icon(picture),
    h("h2", {}, title),
    h("p", {}, text),
    h("div.actions", {}, actions),
  );

/** @type {(tone: "good" | "warning" | "bad" | "info", text: Child, ...actions: Child[]) => HTMLElement} */
export const note = (tone, text, ...actions) =>
  h(
    "div.note",
    { "data-tone": tone },
    icon({ good: "check", warning: "warning", bad: "warning", info: "info" }[tone]),
    h("div", {}, text),
    actions,
  );

/** @param {{ messages: Message[], unlisted_messages?: number }} source */
export function messageList({ messages, unlisted_messages: more }) {
  return (
    messages.length > 0 &&
    h(
      "ul.messages",
      { tabindex: 0, "aria-label": "Remarks" },
      messages.map(({ text, is_warning }) => h("li", { "data-warning": is_warning }, plain(text))),
      !!more && h("li", {}, `And ${more.toLocaleString("en")} more.`),
    )
  );
}

/**
 * A line for a terminal.
 * @param {string} label
 * @param {string} line
 */
export function command(label, line) {
  const code = h(
    "code",
    {},
    line.split(" ").map((word, index) => [index > 0 && " ", h("span", {}, word)]),
  );
  const copy = button(
    `Copy: ${label}`,
    async () => {
      getSelection()?.selectAllChildren(code);
      await navigator.clipboard.writeText(line);
      fill(copy, icon("check"));
      setTimeout(() => fill(copy, icon("copy")), 1500);
    },
    { icon: "copy", isBare: true },
  );
  return h("div.command", {}, h("p.help", {}, label), h("div", {}, code, copy));
}

/**
 * The command that does the same in the studio's folder.
 * @param {Studio} studio
 * @param {(string | false | undefined)[]} words
 */
export const sameAsCommand = ({ names_catalogue: namesIt, catalogue }, ...words) =>
  command(
    "The same as a command",
    shellLine("gridpress", ...words, namesIt && "--db", namesIt && catalogue),
  );

/** @type {(text: string, tone?: string) => HTMLElement} */
export const badge = (text, tone) => h("span.badge", { "data-tone": tone }, text);

/** @param {string} grade */
export const gradeMark = (grade) => h("span.grade", { "data-grade": grade }, labelOf(grade));

/** @param {{ shape: string, minutes: number | null, rating: number | null }} puzzle */
export const effortOf = ({ shape, minutes, rating }) =>
  minutes ? minutesText(minutes) : [labelOf(shape), rating?.toFixed(1)].filter(Boolean).join(" · ");

/** @param {Rated & { clues: number, symmetry: string }} puzzle A fact that it lacks is left out. */
export function difficultyFacts({
  grade,
  on_grade: isOnGrade,
  minutes,
  rating,
  hardest,
  clues,
  symmetry,
}) {
  const facts = Object.entries({
    Grade: grade && [gradeMark(grade), !isOnGrade && h("span.help", {}, "Between grades")],
    "Solving time": minutes && minutesText(minutes),
    Rating: rating?.toFixed(1),
    Clues: String(clues),
    Symmetry: labelOf(symmetry),
    "Hardest step": hardest && labelOf(hardest),
  });
  return h(
    "dl.facts",
    {},
    facts.map(([name, value]) => value && h("div", {}, h("dt", {}, name), h("dd", {}, value))),
  );
}

/** @type {(puzzle: string, alt?: string, solution?: boolean) => HTMLImageElement} */
export const puzzlePicture = (puzzle, alt = "", solution = false) =>
  h("img.puzzle-picture", {
    loading: "lazy",
    alt,
    src: address("puzzle/picture", { puzzle, solution }),
  });

/**
 * Lets files, and folders of them, be dropped on an element.
 * @param {HTMLElement} element
 * @param {(files: File[]) => unknown} take
 */
export function takeDrops(element, take) {
  /** @type {(entry: any) => Promise<File[]>} */
  async function filesOf(entry) {
    if (entry.isFile) return [await new Promise((resolve, reject) => entry.file(resolve, reject))];
    const reader = entry.createReader();
    const files = [];
    for (;;) {
      const batch = await new Promise((resolve, reject) => reader.readEntries(resolve, reject));
      if (!batch.length) return files;
      for (const inner of batch) files.push(...(await filesOf(inner)));
    }
  }
  element.addEventListener("dragover", () => element.classList.add("is-target"));
  element.addEventListener("dragleave", () => element.classList.remove("is-target"));
  element.addEventListener("drop", async ({ dataTransfer }) => {
    element.classList.remove("is-target");
    const items = [...(dataTransfer?.items ?? [])].filter((item) => item.kind === "file");
    const found = items.map((item) => {
      const entry = item.webkitGetAsEntry();
      return entry?.isDirectory ? filesOf(entry) : (item.getAsFile() ?? []);
    });
    await take((await Promise.all(found)).flat());
  });
  return element;
}

/**
 * A button that opens the system's chooser of files.
 * @param {string} label
 * @param {Record<string, any>} attributes of the input
 * @param {(files: File[]) => unknown} take
 * @param {string} [look]
 */
export function fileButton(label, attributes, take, look) {
  const input = h("input", { type: "file", hidden: true, ...attributes });
  input.addEventListener("change", async () => {
    const files = [...(input.files ?? [])];
    input.value = "";
    if (files.length) await take(files);
  });
  return [button(label, () => input.click(), { look }), input];
}
