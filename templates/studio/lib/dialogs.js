// Questions and short news.
import { button, note } from "./controls.js";
import { fill, h, newId } from "./dom.js";
import { plain } from "./words.js";

export const toastRegion = h("div.toasts", { role: "status" });

/**
 * Good news goes by itself, and a failure stays until it is dismissed.
 * @param {Child} text
 * @param {"good" | "warning" | "bad" | "info"} [tone]
 */
export function toast(text, tone = "good") {
  const dismiss = () => element.remove();
  const element = note(tone, text, button("Dismiss", dismiss, { icon: "close", isBare: true }));
  toastRegion.append(element);
  if (toastRegion.children.length > 3) toastRegion.firstChild?.remove();
  if (tone === "good" || tone === "info") setTimeout(dismiss, 6000);
}

/** @param {any} failure */
export function tellFailure(failure) {
  if (failure.code === "cancelled") toast("Cancelled. Nothing was left half done.", "info");
  else toast(plain(failure), "bad");
}

/**
 * A modal dialog. It stays open while `act` works, and shows its failure.
 * @template [Outcome=boolean]
 * @param {{ title: string, body: Child, confirm?: string, isDangerous?: boolean, isWide?: boolean,
 *   act?: () => Promise<Outcome> | Outcome, onOpen?: (close: (outcome?: Outcome) => void) => void }} options
 * @returns {Promise<Outcome | undefined>} what `act` gave, or true; undefined if it was dismissed
 */
export function ask({ title, body, confirm, isDangerous, isWide, act, onOpen }) {
  return new Promise((resolve) => {
    const heading = h("h2", { id: newId() }, title);
    const failure = h("div", { role: "alert" });
    const submit = h("button.button", { "data-look": isDangerous ? "danger" : "primary" }, confirm);
    /** @param {any} [outcome] */
    const close = (outcome) => {
      dialog.close();
      resolve(outcome);
    };
    /** @param {Event} event */
    async function onsubmit(event) {
      event.preventDefault();
      if (submit.ariaBusy || !confirm) return;
      submit.ariaBusy = "true";
      try {
        close((await act?.()) ?? true);
      } catch (cause) {
        fill(failure, note("bad", plain(cause)));
      } finally {
        submit.ariaBusy = null;
      }
    }
    const cancel = button(confirm ? "Cancel" : "Close", () => close());
    const dialog = h(
      "dialog",
      { "aria-labelledby": heading.id, "data-wide": isWide },
      h(
        "form",
        { onsubmit },
        heading,
        h("div.stack", {}, body, failure),
        h("div.actions", {}, cancel, confirm && submit),
      ),
    );
    const leave = () => close();
    addEventListener("hashchange", leave);
    dialog.addEventListener("close", () => {
      removeEventListener("hashchange", leave);
      dialog.remove();
      resolve(undefined);
    });
    document.body.append(dialog);
    dialog.showModal();
    if (isDangerous) cancel.focus();
    onOpen?.(close);
  });
}
