// The engine's errors, notes and faults, in a player's words.
import type { Rules } from "../state/rules.js";
import { sentence } from "../view/wording.js";
import type { Fault } from "./engine.js";

export const messageOf = (error: unknown) =>
  error instanceof Error ? error.message : String(error);

/** The engine writes "source: cause; cure" for those who use the programs. */
const rewordings: [RegExp, string][] = [
  [/; (?:(?!; ).)*(--[a-z]|`)(?:(?!; ).)*$/, ""],
  [/^(Typed|--[a-z-]+): /, ""],
  [/^(.+?):(\d+): /, "$1, line $2: "],
  [/has no value, so it is not in the alphabet.*/, "is not one of A to Z"],
  [/the roll has more than the limit of (\d+) tiles.*/, "a roll has at most $1 dice"],
  [/is not in the word list '.*'/, "is not in the word list"],
  [/is also banned.*/, "is also struck"],
  [/\* for a blank/, "? for a blank"],
  [/^std::bad_alloc$|^Abort.*|.*out of memory.*/i, "the browser ran out of memory"],
];

/** Without a full stop. */
export const forPlayers = (error: unknown) =>
  rewordings.reduce((text, [from, to]) => text.replace(from, to), messageOf(error));

/** The board has no numbered rows, and marks the words instead. */
export function faultText(fault: Fault, { struck }: Rules): string {
  const isStruck = struck.includes(fault.replace(/ .*/, "").toLowerCase());
  const text = fault
    .replace(/ \(row .*?\)/, "")
    .replace("is banned", isStruck ? "is struck" : "is not family-safe")
    .replace("the tiles", "the dice")
    .replaceAll("*", "?")
    .replace(/not: (.*)/, (_, dice: string) => `not: ${Array.from(dice.toUpperCase()).join(" ")}`);
  return sentence(text);
}

/** Whether a required word was refused only because the list lacks it. */
export const isUnlisted = (error: unknown) => forPlayers(error).endsWith("not in the word list");
