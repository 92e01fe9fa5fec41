// Reads what the record view shows from the files that `make all report` writes.
import fs from "node:fs";
import path from "node:path";
import { isDeepStrictEqual } from "node:util";

/** @typedef {import("../src/record/results.js").Results} Results */
/** @typedef {{ dice: string[], values: object, word_list: { name: string, words: number } }} Inputs */
/** @typedef {{ roll: string, grid: string, dice?: number[] }} Grid */
/** @typedef {{ score: number, proved: boolean, rules: object, inputs: Inputs, grids: Grid[] }} Best */

const shownRolls = 10;

/** @type {(file: string) => string} */
const textOf = (file) => (fs.existsSync(file) ? fs.readFileSync(file, "utf8") : "");

/**
 * Nothing unless it is a proved maximum of the usual game, with that list: `make WORDS=FILE`, for
 * one, leaves other results in the same place.
 * @type {(file: string, list: string, usual: Best) => Results["maxima"]}
 */
function readMaximum(file, list, usual) {
  /** @type {Best | null} */
  const best = JSON.parse(textOf(file) || "null");
  if (!best?.proved || !best.grids[0]) return [];
  /** @type {(results: Best) => unknown} */
  const gameOf = ({ rules, inputs }) => [rules, inputs.dice, inputs.values];
  if (best.inputs.word_list.name !== list || !isDeepStrictEqual(gameOf(best), gameOf(usual))) {
    return [];
  }
  const { roll, grid, dice = [] } = best.grids[0];
  const faces = dice.map((number) => best.inputs.dice[number - 1] ?? "");
  return [{ list, words: best.inputs.word_list.words, score: best.score, roll, grid, faces }];
}

/**
 * The first rolls of a ranking, with all that tie with the last of them.
 * @type {(file: string) => Results["best"]}
 */
function readRanking(file) {
  const lines = textOf(file).split("\n").filter(Boolean);
  const all = lines.map((line) => {
    const [roll = "", score] = line.split("\t");
    return { roll, score: Number(score) };
  });
  const last = all[shownRolls - 1];
  const rolls = all.filter(({ score }, i) => i < shownRolls || score === last?.score);
  return { rolls, mayLackTies: rolls.every(({ score }) => score === all.at(-1)?.score) };
}

/** @type {(folder: string, sample: string) => Results | null} */
export function readResults(folder, sample) {
  /** @type {Best} The sample names the usual game as the results do. */
  const usual = JSON.parse(textOf(sample));
  const large = readMaximum(path.join(folder, "best.json"), "large", usual);
  if (large.length === 0) return null;
  const others = ["common", "international"].flatMap((list) =>
    readMaximum(path.join(folder, `best-${list}.json`), list, usual),
  );
  return {
    maxima: [...large, ...others],
    best: readRanking(path.join(folder, "best-rolls.tsv")),
    worst: readRanking(path.join(folder, "worst-rolls.tsv")),
    hasReport: fs.existsSync(path.join(folder, "report.html")),
  };
}
