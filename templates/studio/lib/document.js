// A job file or template as a form sees it. Every change goes at once to the studio's draft of it.
import { Failure, get, listDocuments, post } from "./api.js";
import { badge, button, note } from "./controls.js";
import { ask, toast } from "./dialogs.js";
import { fill, go, h } from "./dom.js";
import { mentionedSettings, slugOf } from "./words.js";

const OUTSIDE_CHECK_MILLISECONDS = 3000;

/** @type {Map<string, Promise<Kind>>} */
const kinds = new Map();

/** @type {(kind: string) => Promise<Kind>} Of "book" or "week". */
export function describeKind(kind) {
  const described = kinds.get(kind) ?? get("kind", { kind });
  kinds.set(kind, described);
  return described;
}

/** @type {(values: Record<string, string> | undefined, name: string) => string | undefined} */
const lookUp = (values = {}, name) =>
  values[name] ??
  Object.entries(values).find(([own]) => own.toLowerCase() === name.toLowerCase())?.[1];

/** @type {(state: DocumentState, name: string) => string} */
export const valueIn = (state, name) => lookUp(state.own, name) ?? lookUp(state.values, name) ?? "";

/**
 * Starts a document under a free name, as a draft.
 * @param {string} title
 * @param {Change[]} changes
 * @param {string} [text] to start from
 * @returns {Promise<DocumentState>}
 */
export async function createDocument(title, changes, text) {
  const taken = new Set((await listDocuments()).map(({ name }) => name));
  const stem = slugOf(title) || "untitled";
  let name = `${stem}.ini`;
  for (let number = 2; taken.has(name); number++) name = `${stem}-${number}.ini`;
  return post("document/create", { name, changes, text });
}

/** Sends "change" when its text has changed, and "show" when anything that a form shows has. */
export class OpenDocument extends EventTarget {
  /** @type {Problem[]} */
  problems = [];
  /** @type {Map<string, Change>} Typed, and not yet sent. */
  #waiting = new Map();
  /** @type {Set<Change[]>} Sent, and not yet answered. */
  #underWay = new Set();
  #timer = 0;
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();

  /**
   * @param {DocumentState} state
   * @param {Kind} kind
   * @param {AbortSignal} signal ends its watch on the file
   */
  constructor(state, kind, signal) {
    super();
    this.state = state;
    this.kind = kind;
    this.name = state.name;
    const watch = setInterval(
      () => document.hidden || this.reload().catch(() => {}),
      OUTSIDE_CHECK_MILLISECONDS,
    );
    addEventListener("pagehide", () => this.flush(), { signal });
    signal.addEventListener("abort", () => {
      clearInterval(watch);
      this.flush();
    });
  }

  /** @type {(name: string, kind: string, signal: AbortSignal) => Promise<OpenDocument>} */
  static open = async (name, kind, signal) =>
    new OpenDocument(await get("document", { name }), await describeKind(kind), signal);

  /** @param {string} name */
  own(name) {
    return lookUp(this.state.own, name);
  }

  /** @param {string} name what it comes to, whoever set it */
  value(name) {
    return this.own(name) ?? lookUp(this.state.values, name);
  }

  /** @param {() => Promise<DocumentState>} request which waits for those before it */
  #send(request) {
    const sent = this.#queue.then(request).then((state) => {
      const before = this.state;
      // While one value is wrong there are none, and the others must not go blank.
      this.state = { values: before.values, ...state };
      if (JSON.stringify(before) === JSON.stringify(this.state)) return;
      if (state.text !== before.text) this.dispatchEvent(new Event("change"));
      this.dispatchEvent(new Event("show"));
    });
    this.#queue = sent.catch(() => {});
    return sent;
  }

  reload() {
    return this.#send(() => get("document", { name: this.name }));
  }

  /** @param {Change} change which is sent once the typing pauses */
  type(change) {
    this.#waiting.set(`${change.section}.${change.key}`, change);
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.flush(), 250);
  }

  /** @param {string} name whose control is ahead of the document, and must not be set back */
  isWaiting(name) {
    const sent = [...this.#underWay].flat();
    return this.#waiting.has(name) || sent.some(({ section, key }) => `${section}.${key}` === name);
  }

  /** @param {Change[]} more to make after whatever is waiting */
  async flush(...more) {
    const changes = [...this.#waiting.values(), ...more];
    this.#waiting.clear();
    if (!changes.length) return void (await this.#queue);
    this.#underWay.add(changes);
    await this.#send(() =>
      post("document/change", { name: this.name, changes }).finally(() =>
        this.#underWay.delete(changes),
      ),
    );
  }

  /** @param {string} text */
  rewrite(text) {
    return this.#send(() => post("document/change", { name: this.name, text }));
  }

  async save(overrules = false) {
    await this.flush();
    await this.#send(() => post("document/save", { name: this.name, overrules }));
  }

  async discard() {
    await this.flush();
    await post("document/discard", { name: this.name });
    if (this.state.has_file) await this.reload();
  }

  /**
   * Shows messages beside the settings that they name.
   * @param {Message[]} messages
   * @param {unknown} [failure]
   */
  report(messages, failure) {
    const names = Object.keys({ ...this.state.values, ...this.state.own }).sort(
      (a, b) => b.length - a.length,
    );
    /** @type {(text: string, tone: Problem["tone"]) => Problem} */
    const locate = (text, tone) => {
      const named = names
        .filter((name) => text.includes(name))
        .sort((a, b) => text.indexOf(a) - text.indexOf(b));
      return { text, tone, setting: named[0] ?? mentionedSettings(text)[0] };
    };
    this.problems = [...new Set(messages.map(({ text }) => text))].map((text) =>
      locate(text, "warning"),
    );
    if (failure instanceof Failure) this.problems.unshift(locate(failure.message, "bad"));
    else if (failure) throw failure;
    this.dispatchEvent(new Event("show"));
  }

  /**
   * Runs `update` now, and again whenever there is something new to show.
   * @param {() => void} update
   */
  show(update) {
    this.addEventListener("show", update);
    update();
  }
}

/**
 * Whether the document is saved, and the buttons for that.
 * @param {OpenDocument} doc
 * @param {string} home where to go when one that was never saved is discarded
 */
export function saveControls(doc, home) {
  const status = h("span", { role: "status" });
  const save = button("Save", async () => {
    await doc.save();
    toast(`Saved as ${doc.name}.`);
  });
  const discard = button(
    "Discard",
    async () => {
      const { has_file: hasFile } = doc.state;
      const body = h(
        "p",
        {},
        hasFile
          ? `${doc.name} goes back to how it was last saved.`
          : "It has never been saved, so all of it goes.",
      );
      const isSure = await ask({
        title: "Discard your changes?",
        body,
        confirm: "Discard",
        isDangerous: true,
        act: () => doc.discard(),
      });
      if (isSure && !hasFile) go(home);
    },
    { look: "quiet" },
  );
  doc.show(() => {
    fill(status, doc.state.is_draft ? badge("Draft", "warning") : badge("Saved"));
    save.hidden = discard.hidden = !doc.state.is_draft;
  });
  return [status, discard, save];
}

/**
 * Empty unless the file was changed outside while it had a draft.
 * @param {OpenDocument} doc
 */
export function conflictBanner(doc) {
  const banner = h("div.banner", { role: "alert" });
  const theirs = button("Use theirs", () =>
    ask({
      title: "Use the other version?",
      body: h("p", {}, "The changes that you made here are dropped."),
      confirm: "Use theirs",
      isDangerous: true,
      act: () => doc.discard(),
    }),
  );
  const mine = button("Keep mine", () =>
    ask({
      title: "Save over the other version?",
      body: h("p", {}, `It is kept beside yours, as ${doc.name}.old.`),
      confirm: "Save mine",
      act: () => doc.save(true),
    }),
  );
  const warning = note(
    "warning",
    `${doc.name} was changed outside the studio while you had unsaved changes.`,
    theirs,
    mine,
  );
  doc.show(() => {
    if (doc.state.is_outrun !== banner.hasChildNodes())
      fill(banner, doc.state.is_outrun && warning);
  });
  return banner;
}
