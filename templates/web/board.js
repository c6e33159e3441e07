"use strict";
/* The grid on the page: its cells, what they show and what a screen reader says of them. */
/* global digitBit, element, fill */
/* exported Board */

/**
 * @typedef {object} Picture everything that the board shows at one moment
 * @property {number[]} digits
 * @property {number[]} notes
 * @property {Map<number, Record<string, number>>} noteStyles by cell, the notes that have each class
 * @property {Link[]} links of a chain
 * @property {number} selected
 * @property {number[]} focus the cells to keep in view, the most important first
 * @property {Record<string, Set<number>>} marks the cells that have each class, such as "clash"
 */

/** Where notes share a cell's room, this many characters fit at full size. */
const ROOM_FOR_NOTES = 13;

/** In cells: how far an arrow stops short of a note, and the length of its head. */
const ARROW_GAP = 0.17;
const ARROW_HEAD = 0.15;

class Board {
  /**
   * @param {HTMLElement} holder has the grid's lines in it already
   * @param {Puzzle} puzzle
   */
  constructor(holder, puzzle) {
    this.holder = holder;
    this.puzzle = puzzle;
    this.cells = puzzle.givens.map((_, cell) => this.makeCell(cell));
    /** What each cell last showed, so that a move redraws only those that it changed. */
    this.drawn = puzzle.givens.map(() => "");
    holder.prepend(this.makeGrid());
    holder.append(this.makeRuler("rows"), this.makeRuler("columns"));
  }

  /** @param {number} cell */
  makeCell(cell) {
    const { givens, positions, cellStyles } = this.puzzle;
    const view = element("div", "cell");
    const column = String(positions[cell][1] + 1);
    view.setAttribute("role", "gridcell");
    view.setAttribute("aria-colindex", column);
    view.setAttribute("aria-readonly", String(givens[cell] > 0));
    view.dataset.cell = String(cell);
    view.style.gridColumn = column;
    view.classList.toggle("given", givens[cell] > 0);
    for (const [name, cells] of Object.entries(cellStyles))
      view.classList.toggle(name, cells.includes(cell));
    return view;
  }

  makeGrid() {
    const { side, positions, words } = this.puzzle;
    const grid = element("div", "");
    grid.setAttribute("role", "grid");
    grid.setAttribute("aria-label", words.grid);
    grid.setAttribute("aria-colcount", String(side));
    for (let row = 0; row < side; row++) {
      const line = grid.appendChild(element("div", ""));
      line.setAttribute("role", "row");
      line.append(...this.cells.filter((_, cell) => positions[cell][0] === row));
    }
    return grid;
  }

  /**
   * The numbers by which hints name rows and columns.
   * @param {string} kind
   */
  makeRuler(kind) {
    const ruler = element("div", `ruler ${kind}`);
    ruler.setAttribute("aria-hidden", "true");
    for (let line = 1; line <= this.puzzle.side; line++)
      ruler.append(element("span", "", String(line)));
    return ruler;
  }

  /**
   * The nearest cell in a direction, across any gap; `cell` itself at an edge.
   * @param {number} cell
   * @param {number} down
   * @param {number} right
   */
  neighbour(cell, down, right) {
    const { positions, side } = this.puzzle;
    const [row, column] = positions[cell];
    for (let distance = 1; distance < side; distance++) {
      const found = positions.findIndex(
        ([r, c]) => r === row + down * distance && c === column + right * distance,
      );
      if (found >= 0) return found;
    }
    return cell;
  }

  /** @param {number} mask */
  symbolsIn(mask) {
    const { order, symbols } = this.puzzle;
    return order.filter((digit) => mask & digitBit(digit)).map((digit) => symbols[digit - 1]);
  }

  /**
   * @param {number} cell
   * @param {Picture} picture
   */
  describe(cell, { digits, notes, noteStyles, marks }) {
    const { words, symbols, givens, positions, descriptions } = this.puzzle;
    const [row, column] = positions[cell];
    const noted = digits[cell] ? 0 : notes[cell] & ~(noteStyles.get(cell)?.recalled ?? 0);
    const parts = [
      fill(words["cell.name"], { row: row + 1, column: column + 1 }),
      digits[cell] ? symbols[digits[cell] - 1] : words["cell.empty"],
      givens[cell] && words["cell.given"],
      noted && fill(words["cell.notes"], { list: this.symbolsIn(noted).join(" ") }),
      marks.clash.has(cell) && words["cell.clash"],
      marks.mistake.has(cell) && words["cell.mistake"],
      descriptions[cell],
    ];
    return parts.filter(Boolean).join(", ");
  }

  /**
   * Drawn by the style sheet, since it belongs to a rule and is not this cell's text.
   * @param {string} text
   */
  makeCorner(text) {
    const view = element("span", "corner");
    view.dataset.text = text;
    return view;
  }

  /**
   * A digit as a cell or a key shows it. What is around it says its name.
   * @param {number} digit
   */
  makeDigit(digit) {
    const { symbols, pictures } = this.puzzle;
    if (!pictures) return element("span", "digit", symbols[digit - 1]);
    return Object.assign(element("img", "digit"), { src: pictures[digit - 1], alt: "" });
  }

  /**
   * @param {number} mask
   * @param {Record<string, number>} styles
   */
  makeNotes(mask, styles) {
    const notes = element("span", "notes");
    const length = this.symbolsIn(mask).join(" ").length;
    notes.style.setProperty("--shrink", String(Math.sqrt(Math.min(ROOM_FOR_NOTES / length, 1))));
    for (const digit of this.puzzle.order) {
      const bit = mask & digitBit(digit);
      const classes = Object.keys(styles).filter((style) => styles[style] & bit);
      const text = bit ? `${this.puzzle.symbols[digit - 1]} ` : "";
      notes.append(element("span", classes.join(" "), text));
    }
    return notes;
  }

  /**
   * @param {number} cell
   * @param {Picture} picture
   */
  fillCell(cell, picture) {
    const digit = picture.digits[cell];
    const styles = picture.noteStyles.get(cell) ?? {};
    const label = this.describe(cell, picture);
    const state = label + JSON.stringify(styles);
    if (this.drawn[cell] === state) return;
    this.drawn[cell] = state;
    const corner = this.puzzle.corners[cell];
    const parts = corner ? [this.makeCorner(corner)] : [];
    if (digit) parts.push(this.makeDigit(digit));
    else if (picture.notes[cell]) parts.push(this.makeNotes(picture.notes[cell], styles));
    this.cells[cell].replaceChildren(...parts);
    this.cells[cell].setAttribute("aria-label", label);
  }

  /**
   * The middle of a note, in cells from the board's corner.
   * @param {Candidate} candidate
   */
  locate([cell, digit]) {
    const { order, side } = this.puzzle;
    const note = this.cells[cell].querySelector(".notes")?.children[order.indexOf(digit)];
    const { x, y, width, height } = (note ?? this.cells[cell]).getBoundingClientRect();
    const board = this.holder.getBoundingClientRect();
    return [x + width / 2 - board.x, y + height / 2 - board.y].map(
      (at) => (at * side) / board.width,
    );
  }

  /**
   * A path from a link's cause to the link; none within one cell, where there is no room.
   * @param {Link} link
   */
  arrow({ candidate, from }) {
    if (!from || from[0] === candidate[0]) return "";
    const [[x0, y0], [x1, y1]] = [this.locate(from), this.locate(candidate)];
    const length = Math.hypot(x1 - x0, y1 - y0);
    const [dx, dy] = [(x1 - x0) / length, (y1 - y0) / length];
    const at = (/** @type {number} */ along, across = 0) =>
      `${x0 + along * dx - across * dy} ${y0 + along * dy + across * dx}`;
    const tip = length - ARROW_GAP;
    const barb = (/** @type {number} */ way) => at(tip - ARROW_HEAD, (way * ARROW_HEAD) / 2);
    return `M${at(ARROW_GAP)}L${at(tip)}M${barb(1)}L${at(tip)}L${barb(-1)}`;
  }

  /** @param {Picture} picture */
  show(picture) {
    this.cells.forEach((view, cell) => {
      for (const [name, cells] of Object.entries(picture.marks))
        view.classList.toggle(name, cells.has(cell));
      view.setAttribute("aria-selected", String(cell === picture.selected));
      view.tabIndex = cell === picture.selected ? 0 : -1;
      this.fillCell(cell, picture);
    });
    const arrows = picture.links.map((link) => this.arrow(link));
    this.holder.querySelector(".arrows")?.setAttribute("d", arrows.join(""));
  }

  /**
   * Scrolls an enlarged board, and nothing around it, as little as brings these cells into view.
   * Where they do not all fit, the first wins.
   * @param {number[]} cells
   */
  reveal(cells) {
    const viewport = /** @type {HTMLElement} */ (this.holder.parentElement);
    const { x, y } = viewport.getBoundingClientRect();
    for (const cell of [...cells].reverse()) {
      const { left, right, top, bottom, width } = this.cells[cell].getBoundingClientRect();
      const margin = width / 2;
      /** @type {(start: number, end: number, room: number) => number} */
      const shift = (start, end, room) =>
        Math.min(start - margin, Math.max(end + margin - room, 0));
      viewport.scrollBy(
        shift(left - x, right - x, viewport.clientWidth),
        shift(top - y, bottom - y, viewport.clientHeight),
      );
    }
  }
}
