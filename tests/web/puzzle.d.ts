// What render/web/ puts in a page. Cells are indexes, digits count from 1, and a set of digits is
// a mask in which digit d is bit d - 1.

/** What names a game in the browser's storage. */
interface GameKeys {
  key: string;
  /** The key of the same grid in plain numbers, if it has other symbols. */
  plainKey?: string;
}

interface Entry extends GameKeys {
  address: string;
}

interface Puzzle extends GameKeys {
  side: number;
  /** In tenths of a cell: the room for numbers above and to the left of the grid. */
  margin: number;
  /** By digit - 1. */
  symbols: string[];
  /** By digit - 1, as data: URLs. Cells and keys show them; notes and hints use the symbols. */
  pictures?: string[];
  /** The digits, in the order in which their symbols are listed. */
  order: number[];
  /** Row and column from 0, by cell. */
  positions: [number, number][];
  /** 0 for an empty cell. */
  givens: number[];

  /** Cells that hold each digit once. Boxes or regions, if there are any, come first. */
  houses: number[][];
  /** Other cells that must all differ. */
  groups: number[][];
  constraints: Constraint[];

  /** The cells that have each class of board.css. */
  cellStyles: Record<string, number[]>;
  /** By cell: small text in its corner, and what a screen reader adds of its rules and marks. */
  corners: Record<number, string>;
  descriptions: Record<number, string>;

  /** Told after a solve, with the symbols of `cells` for {answer}; and then the note. */
  answers: { phrase: string; cells: number[]; separator: string }[];
  note: string;
  /** Puzzles to go on to, the likeliest first. */
  others: Entry[];
  isTimed: boolean;
  words: Record<string, string>;

  /** A prize puzzle has none of these. The player works out singles, and what a mark allows. */
  solution?: number[];
  steps?: (Step | { placement?: Candidate; constraint: number } | { placement: Candidate })[];
  houseNames?: string[];
}

interface Sum {
  cells: number[];
  value: number;
  isDistinct: boolean;
}

/** A mark. Each kind has a row in the NARROWERS of constraints.js. */
interface Constraint {
  kind: "table" | "cage" | "sum" | "product" | "sandwich";
  cells: number[];
  value: number;
  /** The digits of every way to fill its cells, one way after another. */
  table?: string;
  /** Of a cage. */
  name?: string;
  /** A sentence, and what reasoning from it is called. A killer's cage has its steps say that. */
  meaning?: string;
  technique?: string;
}

type Candidate = [cell: number, digit: number];
type CellDigits = [cell: number, mask: number];

interface Outcome {
  placement?: Candidate;
  removals: Candidate[];
}

/** A statement of a chain. A supposition comes `from` nothing. */
interface Link {
  candidate: Candidate;
  isOn: boolean;
  from?: Candidate;
}

interface Passage {
  text: string;
  links?: Link[];
  /** The cells that it speaks of, if not the whole step's. */
  pattern?: number[];
}

interface Explanation {
  technique: string;
  /** Where to look, and for what. */
  looks: string[];
  area: number[];
  passages: Passage[];
  pattern?: number[];
  /** It is sound only while none of these is a candidate. */
  needs?: CellDigits[];
  /** Its sentences are apt only while each of these has a candidate. */
  named?: CellDigits[];
}

interface Step extends Outcome, Explanation {
  /** The player works out the outcome of such a step, and fills its passage's placeholders. */
  sum?: Sum;
}

/** What the reader can be taken to know. A filled cell has no candidates. */
interface Position {
  digits: number[];
  candidates: number[];
}

interface Result {
  seconds: number;
  wasHelped: boolean;
}

/** The data of a page that lists puzzles. */
interface List {
  words: Record<string, string>;
  isTimed: boolean;
  /** On a site's front page: every puzzle, oldest first. Best times are kept for each `kind`. */
  history?: (GameKeys & { date: string; kind: string })[];
}
