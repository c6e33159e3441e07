// A position as a reader would work it out with a pencil. It shares nothing with the player.
import assert from "node:assert/strict";

/** The corners of overlapping grids, as rows and columns in threes. */
const CORNERS = {
  samurai: "00 04 22 40 44",
  twodoku: "00 22",
  butterfly: "00 01 10 11",
  sohei: "02 20 24 42",
};

/** Whether cells so many rows and columns apart must differ. */
const MOVES = { "anti-knight": (y, x) => y * x === 2, "anti-king": (y, x) => y === 1 && x === 1 };

const isNext = ([a, b]) => Math.abs(a - b) === 1;
const isDouble = ([a, b]) => a === 2 * b || b === 2 * a;
const rises = (digits) => digits.every((digit, i) => !i || digit > digits[i - 1]);

/** Whether a mark's digits satisfy it, by its type. */
const MEANINGS = {
  sum: (digits, value) => total(digits) === value,
  difference: ([a, b], value) => Math.abs(a - b) === value,
  product: (digits, value) => digits.reduce((a, b) => a * b) === value,
  quotient: ([a, b], value) => a === b * value || b === a * value,
  odd: ([digit]) => digit % 2 === 1,
  even: ([digit]) => digit % 2 === 0,
  bar: isNext,
  "no-bar": (pair) => !isNext(pair),
  "white-dot": isNext,
  "black-dot": isDouble,
  "no-dot": (pair) => !isNext(pair) && !isDouble(pair),
  x: (pair) => total(pair) === 10,
  v: (pair) => total(pair) === 5,
  "no-letter": (pair) => ![5, 10].includes(total(pair)),
  sign: rises,
  thermometer: rises,
  arrow: ([circle, ...shaft]) => circle === total(shaft),
  sandwich(digits, value) {
    const [from, to] = [digits.indexOf(1), digits.indexOf(digits.length)].sort();
    return total(digits.slice(from + 1, to)) === value;
  },
};

export const range = (count) => [...Array(count).keys()];
export const total = (numbers) => numbers.reduce((sum, number) => sum + number, 0);
export const numbersIn = (text) => text.match(/\d+/g).map(Number);
export const same = (a, b) => assert.deepEqual([...new Set(a)].sort(), [...new Set(b)].sort());
export const within = (some, all) => some.every((item) => all.includes(item));

/** The names of cells and houses in English sentences. */
export class Geography {
  constructor({ shape, cells, houses, cages, marks }) {
    const corners = CORNERS[shape]?.split(" ").map((pair) => [pair[0] * 3, pair[1] * 3]);
    const side = corners ? Math.max(...corners.flat()) + 9 : Math.sqrt(cells.length);
    const inGrid = ([r, c]) => corners.some(([y, x]) => r >= y && r < y + 9 && c >= x && c < x + 9);
    this.places = range(side * side)
      .map((at) => [Math.floor(at / side), at % side])
      .filter((place) => !corners || inGrid(place));
    this.marks = (marks ?? []).filter(({ kind }) => kind !== "jigsaw");
    this.names = this.places.map(([row, column]) => `r${row + 1}c${column + 1}`);
    this.houses = houses;
    this.cages = cages ?? [];
    this.size = houses[0].length;
    const groups = [...houses, ...this.cages.map((cage) => cage.cells)];
    this.peers = cells.map((_, cell) => new Set(groups.filter((g) => g.includes(cell)).flat()));
    const moves = shape.split("+").flatMap((part) => MOVES[part] ?? []);
    this.peers.forEach((peers, cell) => {
      const [r, c] = this.places[cell];
      for (const isMove of moves)
        this.places.forEach(
          ([y, x], other) => isMove(Math.abs(y - r), Math.abs(x - c)) && peers.add(other),
        );
      peers.delete(cell);
    });
  }

  cells(text) {
    return text.match(/r\d+c\d+/g).map((name) => this.names.indexOf(name));
  }

  cage(cell) {
    return this.cages.find((cage) => cage.cells.includes(cell));
  }

  /** Each house or cage that a text names, as its cells. */
  areas(text) {
    const { size, houses, places } = this;
    const where = (holds) => range(places.length).filter((cell) => holds(...places[cell]));
    const first = (name) => this.cells(name)[0];
    const line = (name) => houses.filter((house) => within(this.cells(name), house)).slice(0, 1);
    const forms = [
      [/the (?:row|column) from \w+ to \w+/g, line],
      [/the (?:box|region) of \w+/g, (name) => [houses.find((h) => h.includes(first(name)))]],
      [/the cage of \w+/g, (name) => [this.cage(first(name)).cells]],
      [/rows? \d[\d, and]*/g, (name) => numbersIn(name).map((n) => where((r) => r === n - 1))],
      [
        /columns? \d[\d, and]*/g,
        (name) => numbersIn(name).map((n) => where((_, c) => c === n - 1)),
      ],
      [/box(?:es)? \d[\d, and]*/g, (name) => numbersIn(name).map((n) => houses[n - 1])],
      [/shaded area \d+/g, (name) => [houses[3 * size + numbersIn(name)[0] - 1]]],
      [
        /the cells placed in their boxes as \w+ is/g,
        (name) => [houses.findLast((h) => h.includes(first(name)))],
      ],
      [/the shaded cells/g, () => [houses[3 * size]]],
      [/the falling diagonal/g, () => [where((r, c) => r === c)]],
      [/the rising diagonal/g, () => [where((r, c) => r + c === size - 1)]],
    ];
    const found = forms.flatMap(([form, read]) => (text.match(form) ?? []).flatMap(read));
    assert.ok(found.length, `no house in "${text}"`);
    return found;
  }
}

export class Pencil {
  /** `isGone(cell, digit)` tells what has been shown to be false. */
  constructor(map, digits, isGone) {
    this.map = map;
    this.digits = digits;
    this.marks = digits.map((filled, cell) => {
      const seen = [...map.peers[cell]].map((peer) => digits[peer]);
      const all = filled ? [] : range(map.size).map((index) => index + 1);
      return all.filter((digit) => !seen.includes(digit) && !isGone(cell, digit));
    });
  }

  empty(cells) {
    return cells.filter((cell) => !this.digits[cell]);
  }

  places(cells, digit) {
    return cells.filter((cell) => this.marks[cell].includes(digit));
  }

  /** The cells that see all of these. */
  seeing(cells) {
    return [...this.map.peers[cells[0]]].filter((c) =>
      cells.every((of) => this.map.peers[of].has(c)),
    );
  }

  remove(cells, digits) {
    for (const cell of cells)
      this.marks[cell] = this.marks[cell].filter((d) => !digits.includes(d));
  }

  keep(cells, digits) {
    for (const cell of cells) this.marks[cell] = this.marks[cell].filter((d) => digits.includes(d));
  }

  /** Every way to fill some cells without a clash, or those that make `sum`. */
  fillings(cells, sum, mayGoOn = () => true) {
    let ways = [[]];
    for (const cell of cells) {
      const fits = (way, digit) =>
        !(total(way) + digit > sum) &&
        !way.some((other, i) => other === digit && this.map.peers[cell].has(cells[i]));
      ways = ways
        .flatMap((way) => this.marks[cell].filter((d) => fits(way, d)).map((d) => [...way, d]))
        .filter(mayGoOn);
    }
    return ways.filter((way) => sum === undefined || total(way) === sum);
  }

  keepWays(cells, ways) {
    cells.forEach((cell, i) => this.keep([cell], [...new Set(ways.map((way) => way[i]))]));
  }

  /** A cage's empty cells, and the ways to fill them. */
  cageWays({ cells, sum }) {
    const empty = this.empty(cells);
    return [empty, this.fillings(empty, sum - total(cells.map((cell) => this.digits[cell])))];
  }

  /** The same for any mark. */
  markWays({ type, value, cells }) {
    if (type === "cage") return this.cageWays({ cells, sum: value });
    const empty = this.empty(cells);
    const whole = (way) => cells.map((cell) => this.digits[cell] || way[empty.indexOf(cell)]);
    const fillings = this.fillings(empty, undefined, type === "thermometer" ? rises : undefined);
    return [empty, fillings.filter((way) => MEANINGS[type](whole(way), value))];
  }
}
