// What the studio's pages share, and what its routes reply.

type Child = Node | string | false | 0 | null | undefined | Child[];
type TagOf<Spec> = Spec extends `${infer Tag}.${string}` ? Tag : Spec;
type ElementOf<Spec> =
  TagOf<Spec> extends keyof HTMLElementTagNameMap
    ? HTMLElementTagNameMap[TagOf<Spec>]
    : HTMLElement;

/** An address after "#/SCREEN/". The signal fires when the user leaves. */
interface Place {
  parts: string[];
  query: URLSearchParams;
  signal: AbortSignal;
}
type StudioScreen = (place: Place) => Promise<HTMLElement>;

interface Fault {
  code: string;
  text: string;
}
interface Message {
  text: string;
  is_warning: boolean;
}
interface Task {
  id: number;
  label: string;
  place: string | null;
  has_ended: boolean;
  activity: string;
  done: number;
  total: number;
  messages: Message[];
  unlisted_messages: number;
  result?: object;
  error?: Fault;
}
interface Studio {
  version: string;
  folder: string;
  catalogue: string;
  names_catalogue: boolean;
  program: string;
  today: string;
  /** The names of the built-in ones, by kind. */
  templates: Record<string, string[]>;
  shapes: string[];
  grades: string[];
  techniques: string[];
  symmetries: string[];
  languages: string[];
  formats: string[];
  file_types: string[];
}

interface KeyRow {
  name: string;
  type: string;
  initial: string;
  help: string;
  choices: string[];
  is_common: boolean;
  is_prose: boolean;
}
interface Kind {
  keys: KeyRow[];
  built_in: { name: string; description: string; values: Record<string, string> }[];
}
interface DocumentState {
  name: string;
  kind: string | null;
  text: string;
  is_draft: boolean;
  has_file: boolean;
  is_outrun: boolean;
  sections: string[];
  /** What the file itself sets, and what every key comes to unless there is a problem. */
  own: Record<string, string>;
  values?: Record<string, string>;
  problem?: Fault;
}
/** See config/ini_edit.h. */
interface Change {
  action?: "set" | "add" | "rename" | "swap" | "remove";
  section: string;
  key?: string;
  value?: string | null;
}
interface Problem {
  text: string;
  tone: "warning" | "bad";
  setting?: string;
}

interface Rated {
  on_grade?: boolean;
  id: string;
  puzzle: string;
  shape: string;
  grade: string;
  rating: number | null;
  minutes: number | null;
  hardest: string | null;
}
interface Puzzle extends Rated {
  techniques: Record<string, number> | null;
  clues: number;
  symmetry: string;
  used: boolean;
  source: string;
  added: string;
}
interface Sighting {
  match: string | null;
  known_as: string | null;
  edition: string | null;
  slot: string | null;
  date: string | null;
  detail: string | null;
}
interface Step {
  technique: string;
  rating: number;
  text: string;
}
interface Holding {
  puzzles: number;
  unused: number;
}
interface Stats {
  shelves: (Holding & { grade: string })[];
  by_minutes: Holding[];
  total: Holding;
}
interface Geometry {
  side: number;
  digits: number;
  box_width: number;
  box_height: number;
}
interface Checkup extends Rated {
  cells: number[];
  clues: number;
  symmetry: string;
  status: string;
  solutions: number;
  clashes: string[][];
  fixes: { action: string; cell: string; value: number; status: string }[];
  differing: string[];
  redundant: string[] | null;
}

interface Reading {
  puzzle: string;
  file: string;
  line: number;
  date: string;
  number: number | null;
  is_new?: boolean;
  picture?: string;
  doubts?: number[];
}
interface Review {
  sound: Reading[];
  to_mend: Reading[];
  puzzles: number;
  new: number;
  broken: number;
  unread: number;
  messages: Message[];
}
interface Mend {
  puzzle: string;
  isTaken: boolean;
}

interface Slot extends Rated {
  edition: string;
  slot: string;
  date: string;
  number: number;
  feature: string | null;
}
interface EditionFile {
  path: string;
  bytes: number;
}
/** A list gives neither slots nor files. */
interface Edition {
  name: string;
  kind: string;
  publication: string;
  first_date: string;
  last_date: string;
  puzzles: number;
  finished: boolean;
  reprint_of: string | null;
  formats: string | null;
  created: string;
  path: string;
  slots: Slot[];
  vacancies: Slot[];
  files: EditionFile[];
}
interface Preview {
  id: number;
  edition: string;
  is_made: boolean;
  pages: number;
  puzzles: number;
  first_puzzle_page: number;
  width: number;
  height: number;
  printer: string;
  has_cover: boolean;
  contents: { title: string; page: number }[];
}
interface Plan {
  date: string;
  feature: string;
  asked: string;
}
interface Drawing {
  edition: string;
  name: string;
  svg: string;
}
interface Publication {
  name: string;
  doc?: DocumentState;
  weeks: Edition[];
  /** The weekday on which its weeks start, and the start of the first that is missing. */
  firstDay: number;
  next: string;
  due: number;
  unfinished: number;
}
