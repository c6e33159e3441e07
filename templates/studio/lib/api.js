// Requests to the studio. The token is part of this module's own address, and so of theirs.

export class Failure extends Error {
  /** @param {Fault} fault */
  constructor(fault) {
    super(fault.text);
    this.name = "StudioFailure";
    this.code = fault.code;
  }
}

/**
 * For a picture or a download too. Empty arguments are left out.
 * @param {string} route
 * @param {Record<string, unknown>} [query]
 */
export function address(route, query = {}) {
  const url = new URL(`../api/${route}`, import.meta.url);
  for (const [name, value] of Object.entries(query))
    if (value || value === 0) url.searchParams.set(name, String(value));
  return url.href;
}

/**
 * @param {string} url
 * @param {RequestInit} [options]
 */
async function send(url, options) {
  const response = await fetch(url, options).catch(() => {
    const text = "the studio has stopped. Start it again, and open the address that it prints";
    throw new Failure({ code: "stopped", text });
  });
  if (!response.ok) throw new Failure((await response.json()).error);
  return response;
}

/** @type {(route: string, query?: Record<string, unknown>) => Promise<any>} */
export const get = async (route, query) => (await send(address(route, query))).json();

/** @type {(route: string, args?: Record<string, unknown>) => Promise<any>} */
export async function post(route, args = {}) {
  const body = JSON.stringify(args);
  // Lets a small request finish while the tab closes.
  const keepalive = route === "document/change" && body.length < 15000;
  return (await send(address(route), { method: "POST", body, keepalive })).json();
}

/** @type {(route: string, name: string, file: Blob) => Promise<any>} */
export async function upload(route, name, file) {
  if (file.size >= 256 * 2 ** 20)
    throw new Failure({ code: "usage", text: `${name} is past the limit of 256 MB for a file` });
  return (await send(address(route, { name }), { method: "POST", body: file })).json();
}

/**
 * Saves a reply as a file. Unlike a link, this can tell of a failure.
 * @type {(route: string, query: Record<string, unknown>) => Promise<void>}
 */
export async function download(route, query) {
  const response = await send(address(route, query));
  const link = document.createElement("a");
  link.href = URL.createObjectURL(await response.blob());
  link.download = decodeURIComponent(
    response.headers.get("Content-Disposition")?.split("''")[1] ?? "",
  );
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** @type {Promise<Studio> | undefined} */
let described;

/** @type {() => Promise<Studio>} What does not change while the studio runs. */
export const describeStudio = () => (described ??= get("studio"));

/** @type {() => Promise<DocumentState[]>} */
export const listDocuments = async () => (await get("documents")).documents;

/** @type {() => Promise<Edition[]>} */
export const listEditions = async () => (await get("editions")).editions;
