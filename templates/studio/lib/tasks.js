// Long work. It runs in the studio and not in the page, so the tray finds it again after a reload.
import { Failure, get, post } from "./api.js";
import { button } from "./controls.js";
import { tellFailure, toast } from "./dialogs.js";
import { fill, go, h, refresh } from "./dom.js";

const POLL_MILLISECONDS = 250;
const tray = h("div.tasks");

/** @type {Map<number, Promise<Task>>} */
const watched = new Map();

/**
 * Shows a task in the tray until it ends.
 * @param {Task} task
 */
async function follow(task) {
  const bar = h("progress", { "aria-label": task.label });
  const detail = h("p.help");
  const cancel = button("Cancel", () => post("task/cancel", { id: task.id }), { look: "quiet" });
  const row = h("div.task", {}, h("div", {}, h("strong", {}, task.label), detail), cancel, bar);
  tray.append(row);
  try {
    for (let wait = 30; ; wait = Math.min(2 * wait, POLL_MILLISECONDS)) {
      /** @type {Task} */
      const now = await get("task", { id: task.id });
      if (now.has_ended) return now;
      const share = now.total && now.done / now.total;
      fill(
        detail,
        now.activity || "Starting",
        share > 0 && share < 1 && ` · ${Math.floor(100 * share)}%`,
      );
      if (share > 0 && share < 1) bar.value = share;
      else bar.removeAttribute("value");
      await new Promise((resolve) => setTimeout(resolve, wait));
    }
  } finally {
    row.remove();
    watched.delete(task.id);
  }
}

/** @param {Task} task */
function watch(task) {
  const outcome = watched.get(task.id) ?? follow(task);
  watched.set(task.id, outcome);
  return outcome;
}

/**
 * Starts long work, and gives its result with its messages.
 * @param {string} route
 * @param {string} label what the tray calls it
 * @param {Record<string, unknown> & { place?: string }} args `place` shows the outcome
 * @returns {Promise<any>}
 */
export async function work(route, label, args) {
  const task = await watch(await post(route, { label, place: location.hash, ...args }));
  if (task.error) throw new Failure(task.error);
  return { ...task.result, messages: task.messages, unlisted_messages: task.unlisted_messages };
}

/** @param {Task} started before this page was loaded */
async function resume(started) {
  const from = location.hash;
  const task = await watch(started);
  if (task.error) return tellFailure(new Failure(task.error));
  toast([`${task.label}: done. `, task.place && h("a", { href: task.place }, "Show")]);
  if (location.hash !== from || document.querySelector("dialog")) return;
  if (task.place) go(task.place);
  else refresh();
}

export function taskTray() {
  get("tasks").then(({ tasks }) => {
    for (const task of tasks) if (!task.has_ended && !watched.has(task.id)) resume(task);
  });
  return tray;
}
