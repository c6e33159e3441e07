// The program's names, dates and messages in the words of the screens.

/** @param {string} text */
export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** @type {Record<string, string>} */
const SPELLINGS = {
  isbn: "ISBN",
  url: "web address",
  dpi: "dpi",
  qr: "QR code",
  png: "PNG",
  pdf: "PDF",
  eps: "EPS",
  svg: "SVG",
  html: "web player",
  epub: "EPUB",
  pdfx: "PDF/X",
  kdp: "Amazon KDP",
  id: "ID",
  ingram: "IngramSpark",
  xy: "XY",
  xyz: "XYZ",
  csv: "CSV",
  rotate180: "half turn",
  rotate90: "quarter turn",
};

/**
 * "front_text" as "Front text", and "6x6" as "6×6".
 * @param {string} name
 */
export function labelOf(name) {
  const words = name.split(/[_-]/).map((word) => SPELLINGS[word] ?? word);
  return capital(words.join(" ").replace(/(\d)x(\d)/g, "$1×$2"));
}

/** @param {string} name such as "page.width" or "section Easy.count" */
export function settingLabel(name) {
  const dot = name.indexOf(".");
  const [kind, ...own] = name.slice(0, dot).split(" ");
  return `${own.join(" ") || labelOf(kind)} › ${labelOf(name.slice(dot + 1).replaceAll(".", " "))}`;
}

/** @param {string} code */
export const languageName = (code) =>
  new Intl.DisplayNames("en", { type: "language" }).of(code) ?? code;

/** The mentions of base/mention.h. */
const MENTION = /([\uFDD0-\uFDD2])(.*?)\uFDD3/g;
/** Where a value was set, which the form shows better. */
const ORIGIN = /^(?:\.\/[^/\n]*?\.ini(?:\.draft)?|template \S+|the file):(\d+): /;

/** @param {string} text */
export const mentionedSettings = (text) =>
  [...text.matchAll(MENTION)].filter(([, mark]) => mark === "\uFDD2").map((match) => match[2]);

/**
 * A message, a failure or a key's help as a sentence.
 * @param {unknown} message
 * @param {{ withLine?: boolean }} [options]
 */
export function plain(message, { withLine = false } = {}) {
  const text = (message instanceof Error ? message.message : String(message))
    .replace(ORIGIN, withLine ? "Line $1: " : "")
    .replace(/\uFDD0set\uFDD3 /g, "")
    .replace(/[`']\uFDD1(.*?)\uFDD3(.*?)[`']/g, "the command “gridpress $1$2”")
    .replace(MENTION, (_, mark, name) => {
      if (mark === "\uFDD1") return `“gridpress ${name}”`;
      return `“${mark === "\uFDD2" ? settingLabel(name) : labelOf(name)}”`;
    })
    .replaceAll(".import-tray/", "");
  // A sentence that starts with a file's or an edition's name keeps that as it is.
  return (/^\S*[.\d_-]/.test(text) ? text : capital(text)) + (/[.?!]$/.test(text) ? "" : ".");
}

/** @type {(count: number, noun: string) => string} */
export const counted = (count, noun) =>
  `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;

/** @param {number} bytes */
export const sizeText = (bytes) =>
  bytes < 1e6 ? `${Math.max(1, Math.round(bytes / 1e3))} kB` : `${(bytes / 1e6).toFixed(1)} MB`;

/** @param {number} minutes */
export const minutesText = (minutes) =>
  `${minutes < 10 ? minutes.toFixed(1) : Math.round(minutes)} min`;

/** @type {(date: string, days: number) => string} Dates are YYYY-MM-DD. */
export const addDays = (date, days) =>
  new Date(Date.parse(date) + days * 864e5).toISOString().slice(0, 10);

/** @type {(from: string, to: string) => number} */
export const daysBetween = (from, to) => (Date.parse(to) - Date.parse(from)) / 864e5;

/** @param {string} date @returns 0 for Monday */
export const weekdayOf = (date) => (new Date(date).getUTCDay() + 6) % 7;

export const WEEKDAYS = [
  "monday",
  "tuesday",
  "wednesday",
  "thursday",
  "friday",
  "saturday",
  "sunday",
];

/** @type {(date: string, parts?: Intl.DateTimeFormatOptions) => string} */
export const dateText = (date, parts = { day: "numeric", month: "short", year: "numeric" }) =>
  new Date(date).toLocaleDateString("en-GB", { ...parts, timeZone: "UTC" });

/** @param {string} date */
export const dayText = (date) => dateText(date, { weekday: "long", day: "numeric", month: "long" });

/**
 * A name for a file or an edition.
 * @param {string} title
 */
export const slugOf = (title) =>
  [...title.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, "-")]
    .slice(0, 40)
    .join("")
    .replace(/^-|-$/g, "");

/**
 * Words as a shell needs them.
 * @param {(string | false | undefined)[]} words
 */
export const shellLine = (...words) =>
  words
    .flatMap((word) =>
      word ? [/^[\w@+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`] : [],
    )
    .join(" ");
