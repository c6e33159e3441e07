// The first text of a new book's job.
import { labelOf } from "../../lib/words.js";

/**
 * A template's "easy:20, 4x4/beginner symbols=figures:12" as sections that a form can edit.
 * @param {string} list
 * @param {string[]} grades
 * @returns {Change[]}
 */
function sectionsOf(list, grades) {
  const taken = new Set();
  return list
    .split(/(?<=\d)\s*[,\n]\s*/)
    .filter(Boolean)
    .flatMap((item) => {
      const colon = item.lastIndexOf(":");
      const pairs = item
        .slice(0, colon)
        .trim()
        .split(/[\s/]+/)
        .map((word) =>
          word.includes("=") ? word.split("=") : [grades.includes(word) ? "grade" : "shape", word],
        );
      const name =
        pairs
          .map(([, value]) => value)
          .filter((value) => value !== "classic")
          .join(" ") || "classic";
      const section = `section ${labelOf(taken.has(name) ? `${name} ${taken.size}` : name)}`;
      taken.add(name);
      return [["count", item.slice(colon + 1).trim()], ...pairs].map(([key, value]) => ({
        section,
        key,
        value,
      }));
    });
}

/**
 * @param {Kind} kind of books
 * @param {string[]} grades
 * @param {{ template: string, title: string, author: string }} book
 * @returns {Change[]}
 */
export function firstChanges({ keys, built_in: templates }, grades, book) {
  const usual = keys.find(({ name }) => name === "book.puzzles")?.initial ?? "";
  const list =
    templates.find(({ name }) => name === book.template)?.values["book.puzzles"] ?? usual;
  const given = Object.entries(book).filter(([, value]) => value);
  return [
    ...given.map(([key, value]) => ({ section: "book", key, value })),
    ...sectionsOf(list, grades),
  ];
}
