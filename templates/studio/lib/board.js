// A grid that is typed into. It is one stop for the Tab key, and the arrows move within it.
import { h } from "./dom.js";

export const SYMBOLS = ".123456789ABCDEFGHIJKLMNOP";

/** @type {Geometry} */
export const CLASSIC = { side: 9, digits: 9, box_width: 3, box_height: 3 };

/** @type {(name: string, side: number) => number} For a name such as "r4c7". */
export function cellIndex(name, side) {
  const [row, column] = name.slice(1).split("c").map(Number);
  return (row - 1) * side + column - 1;
}

/**
 * A puzzle's word with other digits. See grid/text.h.
 * @param {string} word
 * @param {number[]} cells
 */
export function withCells(word, cells) {
  const parts = word.split(":");
  parts[parts.length > 1 ? 1 : 0] = cells.map((digit) => SYMBOLS[digit]).join("");
  return parts.join(":");
}

/** @param {string} word */
export function cellsOf(word) {
  const parts = word.split(":");
  return [...parts[parts.length > 1 ? 1 : 0]].map((symbol) => Math.max(0, SYMBOLS.indexOf(symbol)));
}

/**
 * @param {string} label
 * @param {Geometry} geometry
 * @param {{ enter: (cell: number, digit: number) => void, press?: (cell: number) => void }} listener
 *   With `press` the grid is drawn on, by a click or the space bar, and shows no digits.
 */
export function board(
  label,
  { side, digits, box_width: boxWidth, box_height: boxHeight },
  { enter, press },
) {
  let current = 0;
  const cells = Array.from({ length: side * side }, (_, index) =>
    h("div.cell", {
      role: "gridcell",
      tabindex: index ? -1 : 0,
      "data-right": (index % side) % boxWidth === boxWidth - 1,
      "data-bottom": Math.floor(index / side) % boxHeight === boxHeight - 1,
      onfocus: () => moveTo(index),
      onclick: () => press?.(index),
    }),
  );
  /** @param {number} index */
  function moveTo(index) {
    cells[current].tabIndex = -1;
    current = (index + cells.length) % cells.length;
    cells[current].tabIndex = 0;
    cells[current].focus();
  }
  /** @param {KeyboardEvent} event */
  function onkeydown(event) {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -side, ArrowDown: side }[event.key];
    const digit = "0 ".includes(event.key)
      ? 0
      : event.key.length === 1
        ? SYMBOLS.indexOf(event.key.toUpperCase())
        : -1;
    if (step) {
      moveTo(current + step);
    } else if (event.key === "Backspace" || event.key === "Delete") {
      if (event.key === "Backspace" && current > 0 && !cells[current].dataset.filled)
        moveTo(current - 1);
      enter(current, 0);
    } else if (press && (event.key === " " || event.key === "Enter")) {
      press(current);
    } else if (!press && digit >= 0 && digit <= digits) {
      enter(current, digit);
      moveTo(current + 1);
    } else {
      return;
    }
    event.preventDefault();
  }
  const rows = Array.from({ length: side }, (_, row) =>
    h("div", { role: "row" }, cells.slice(row * side, (row + 1) * side)),
  );
  return {
    element: h(
      "div.board",
      { role: "grid", "aria-label": label, "--side": side, "data-drawn": !!press, onkeydown },
      rows,
    ),
    /**
     * @param {number[]} values
     * @param {Map<number, string>} [marks] a word for each cell that needs attention
     */
    show(values, marks) {
      cells.forEach((cell, index) => {
        const mark = marks?.get(index);
        cell.textContent = values[index] && !press ? SYMBOLS[values[index]] : "";
        cell.dataset.filled = values[index] ? "yes" : "";
        cell.dataset.mark = mark ?? "";
        const holds = values[index] ? cell.textContent || "clue" : "empty";
        cell.ariaLabel = [
          `Row ${Math.floor(index / side) + 1}, column ${(index % side) + 1}`,
          holds,
          mark,
        ]
          .filter(Boolean)
          .join(", ");
      });
    },
  };
}
