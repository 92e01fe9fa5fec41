// The engine's errors, notes and faults, in a player's words. Each is worded by its code.
import type { Rules } from "../state/rules.js";
import { grouped, sentence } from "../view/wording.js";
import { factsOf, Refusal, type Fault, type Problem } from "./engine.js";

const quoted = (text: string) => `“${text}”`;
const tilesText = (letters: string) =>
  Array.from(letters.toUpperCase().replaceAll("*", "?")).join(" ");

const withItsCure = ({ cause, cure }: Problem) => `${cause}; ${cure}`;

/** For any other code, the page gives the programs' cause alone. */
const problems: Record<string, (problem: Problem) => string> = {
  not_a_letter: ({ subject }) =>
    `${quoted(subject)} is not a letter; write only letters, and ? for a blank`,
  not_in_alphabet: ({ subject }) => `the letter ${quoted(subject)} is not one of A to Z`,
  not_a_word: ({ subject }) => `${quoted(subject)} is not a word of the letters A to Z`,
  not_listed: ({ subject }) => `${subject.toUpperCase()} is not in the word list`,
  banned: ({ subject }) => `${subject.toUpperCase()} is also struck`,
  not_family_safe: ({ subject }) => `${subject.toUpperCase()} is not in this game’s list`,
  too_short: ({ subject }) => `${subject.toUpperCase()} is too short for these rules`,
  kept_not_in_roll: ({ subject }) =>
    `the grid has tiles that the roll lacks: ${tilesText(subject)}`,
  not_text: () => "it is not a text file; save the list as plain text or CSV, in UTF-8",
  unclear_column: ({ subject }) =>
    `it is not clear which column has the words in ${quoted(subject)}; choose one`,
  unclear_header: ({ subject }) =>
    `it is not clear whether ${quoted(subject)} is a heading; say if it is, and choose the column`,
  unclear_member: () =>
    "it is not clear which of its arrays has the words; choose, or keep just one",
  no_words: ({ cause }) => `${cause}; give plain text with one word a line`,
  unclear_row: ({ cause }) => `${cause}; choose a column, or mend that line`,
  unclear_case: withItsCure,
  hunspell: withItsCure,
  bad_json: withItsCure,
  too_large: withItsCure,
};

const problemText = (problem: Problem) => problems[problem.code]?.(problem) ?? problem.cause;

/** Without a full stop. */
export const inFile = (name: string, problem: Problem) =>
  `${name}${problem.line > 0 ? `, line ${grouped(problem.line)}` : ""}: ${problemText(problem)}`;

/** Without a full stop. */
export function forPlayers(error: unknown): string {
  if (error instanceof Refusal) return problemText(error.problem);
  return error instanceof Error ? error.message : String(error);
}

/** Whether a required word was refused only because the list lacks it. */
export const isUnlisted = (error: unknown) =>
  error instanceof Refusal && error.problem.code === "not_listed";

/** The board has no numbered rows, and marks the words instead. */
export function faultText({ code, letters, cause }: Fault, rules: Rules): string {
  const [one, many] = factsOf(rules).bag ? ["tile", "tiles"] : ["die", "dice"];
  const word = letters.toUpperCase();
  const texts: Record<string, string> = {
    not_connected: `the ${many} are not all connected`,
    not_listed: `${word} is not in the word list`,
    too_short: `${word} is too short`,
    banned: `${word} is ${rules.struck.includes(letters) ? "struck" : "not in this game’s list"}`,
    repeated: `${word} is a repeat, and no word may stand twice`,
    missing_word: `the required word ${word} is missing`,
    tiles_unused: `every ${one} must be placed, but these are not: ${tilesText(letters)}`,
  };
  return sentence(texts[code] ?? cause);
}
