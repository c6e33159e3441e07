// Proving variants unique, against Interactive Sudoku Solver, and the cost of making each shape.
//
//   node bench/variants.mjs build/gridpress PEER-FOLDER [HARD-KILLERS]
//
// Times are processor time. The peer runs inside this process and is warmed up first, so its
// start-up is left out; gridpress runs as a whole command. Each line of HARD-KILLERS has a puzzle's
// word and then the peer's form of it.
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { resolve } from "node:path";

const [program, peerFolder, killers] = process.argv.slice(2);
const peer = await import(resolve(peerFolder, "tools/debug/solve.js"));

function gridpress(words, input = "") {
  const timed = ["-c", 'TIMEFORMAT="%3U %3S"; time "$@"', "-", program, ...words.split(" ")];
  const { stdout, stderr, status } = spawnSync("bash", timed, { input, encoding: "utf8" });
  if (status !== 0) throw new Error(stderr);
  const [user, system] = stderr.trim().split("\n").at(-1).split(" ").map(Number);
  return { lines: stdout.trim().split("\n"), seconds: user + system };
}

async function peerSeconds(inputs) {
  const log = console.log;
  let unique = 0;
  console.log = (line) => (unique += String(line).startsWith("Result: unique"));
  const start = process.cpuUsage();
  for (const input of inputs) await peer.main(["", "", "--max-backtracks=none", `--input=${input}`]);
  const { user, system } = process.cpuUsage(start);
  console.log = log;
  if (unique !== inputs.length) throw new Error(`the peer finds only ${unique} unique`);
  return (user + system) / 1e6;
}

async function contest(name, words, inputs) {
  const ours = gridpress("check -j1", words.join("\n")).seconds;
  const theirs = await peerSeconds(inputs);
  console.log(`${name}: ${ours.toFixed(3)} s, peer ${theirs.toFixed(3)} s, ratio ${(theirs / ours).toFixed(1)}`);
}

const PEER_NAMES = { thermometer: "Thermo", arrow: "Arrow", "white-dot": "WhiteDot", "black-dot": "BlackDot" };
const cellName = (cell) => `R${Math.floor(cell / 9) + 1}C${(cell % 9) + 1}`;

function peerForm({ puzzle, marks }) {
  const [shape, cells] = puzzle.split(":");
  const givens = [...cells].map((digit, cell) => (digit === "." ? "" : `.~${cellName(cell)}_${digit}`));
  const drawn = marks
    .filter((mark) => mark.type in PEER_NAMES)
    .map((mark) => `.${[PEER_NAMES[mark.type], ...mark.cells.map(cellName)].join("~")}`);
  return [...givens, ...drawn, shape === "kropki" ? ".StrictKropki" : ""].join("");
}

for (const shape of ["thermo", "arrow", "kropki"]) {
  const rows = gridpress(`gen -n 100 --seed 1 --grade hard --shape ${shape} --format jsonl --columns puzzle,marks`)
    .lines.map((line) => JSON.parse(line));
  await peerSeconds(rows.slice(0, 20).map(peerForm));
  await contest(`100 hard ${shape}`, rows.map((row) => row.puzzle), rows.map(peerForm));
}

if (killers) {
  const pairs = readFileSync(killers, "utf8").trim().split("\n").map((line) => line.split(" "));
  await contest(`${pairs.length} hard killers`, pairs.map((pair) => pair[0]), pairs.map((pair) => pair[1]));
}

const medium = (shape) => gridpress(`gen -n 100 --seed 1 -j1 --grade medium --shape ${shape}`).seconds;
const killer = medium("killer");
for (const shape of ["odd-even", "consecutive", "kropki", "xv", "greater-than", "thermo", "arrow",
  "sandwich", "anti-knight", "anti-king", "disjoint", "latin-9", "futoshiki", "calcudoku"]) {
  console.log(`medium ${shape}: ${(medium(shape) / killer).toFixed(1)} times a killer's time`);
}
