// node daily-retries.js BIN: writes src/state/daily-retries.json, with the programs in the folder BIN.
//
// For each day of a cycle, it tries the seeds day, day + cycle, day + 2 cycle and so on, until the
// throw can be solved in common, family-safe words. Links to past days depend on the file, so it
// must not be made again: only a day that no longer passes its test may get another digit.
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";

const cycle = 3653; // ten years
const [bin = ""] = process.argv.slice(2);

/** @type {(program: string, args: string[], input?: string) => string} */
const run = (program, args, input = "") =>
  execFileSync(path.join(bin, program), ["--quiet", ...args], { input }).toString();

/** @type {(game: string) => string} */
function digitsFor(game) {
  const digits = Array.from({ length: cycle }, () => 0);
  let open = [...digits.keys()];
  for (let retry = 0; open.length > 0; ++retry) {
    if (retry > 9) throw new Error(`a day of ${game} needs more than one digit`);
    const rolls = open.map((day) =>
      run("cubes-rolls", ["--game", game, "--throw", "1", "--seed", String(day + cycle * retry)]),
    );
    const rules = ["--game", game, "--lexicon", "common", "--family-safe"];
    const rows = run("cubes-solve", [...rules, "--rolls", "-"], rolls.join("")).split("\n");
    for (const day of open) digits[day] = retry;
    open = open.filter((_, i) => rows[i]?.split("\t")[1] !== "0");
  }
  return digits.join("");
}

const table = { qless: digitsFor("qless"), bananagrams: digitsFor("bananagrams") };
const file = new URL("../src/state/daily-retries.json", import.meta.url);
fs.writeFileSync(file, JSON.stringify(table, null, 2) + "\n");
