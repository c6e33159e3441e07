// Three readers at each of many puzzles. Run by itself, as `make check-hints` does, it takes all of these.
import { fileURLToPath } from "node:url";
import { describe, render } from "../program.js";
import { Reader, STYLES } from "./readers.js";

/** Options of `gridpress gen`, and how many puzzles of each. */
const FULL = [
  ["classic", "medium", 10],
  ["classic", "hard", 25],
  ["classic", "expert", 40],
  ["classic", "extreme", 30],
  ["killer", "medium", 10],
  ["killer", "hard", 12],
  ["killer", "expert", 8],
  ["jigsaw", "hard", 8],
  ["jigsaw", "expert", 8],
  ["x", "expert", 10],
  ["hyper", "expert", 10],
  ["center-dot", "expert", 8],
  ["4x4", "beginner", 2],
  ["6x6", "medium", 4],
  ["8x8", "expert", 6],
  ["12x12", "hard", 3],
  ["16x16", "hard", 2],
  ["25x25", "easy", 1],
  ["samurai", "hard", 3],
  ...`odd-even consecutive kropki xv greater-than thermo arrow 6x6+sandwich anti-knight anti-king disjoint latin-7
    futoshiki calcudoku twodoku butterfly sohei 6x6+killer jigsaw+killer x+thermo killer+anti-knight`
    .split(/\s+/)
    .flatMap((shape) => [
      [shape, "medium", 1],
      [shape, "hard", 2],
    ]),
];

/** Throws at the first untrue hint. Returns what the readers were told. */
export function survey(targets) {
  const told = { puzzles: 0, routes: [], reveals: 0 };
  for (const [shape, grade, count] of targets)
    for (const made of describe(
      "gen",
      `--shape=${shape}`,
      `--grade=${grade}`,
      `--count=${count}`,
      "--seed=1",
    )) {
      const puzzle = render(made);
      told.puzzles++;
      STYLES.forEach((style, index) => {
        const boldness = [0.02, 0.1, 0.3][(told.puzzles + index) % 3];
        const reader = new Reader(puzzle, style, told.puzzles * STYLES.length + index, boldness);
        try {
          reader.solve();
        } catch (cause) {
          throw new Error(`${puzzle.puzzle} with ${style}, at ${reader.digits}`, { cause });
        }
        told.routes.push(...reader.routes);
        told.reveals += reader.reveals;
      });
    }
  return told;
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const { puzzles, routes, reveals } = survey(FULL);
  const texts = routes.flatMap((route) => route.texts);
  const longest = Math.max(...routes.map((route) => route.texts.length));
  console.log(`${puzzles} puzzles, ${STYLES.length} readers each: no hint was untrue.`);
  console.log(
    `${routes.length} digits were reached in ${texts.length} steps, at most ${longest} for one.`,
  );
  console.log(
    `${texts.filter((text) => text.includes("But that leaves")).length} steps stood in for a pattern that the reader had broken.`,
  );
  console.log(`${reveals} cells were revealed for want of a step.`);
}
