// All that shapes a score beside the dice. The engine applies these; here they are only values.

export interface Rules {
  /** As `--game`. */
  readonly game: string;
  /** The name of a built-in list, or the id of one of the player's own. */
  readonly list: string;
  /** Null for the game's own. */
  readonly minWord: number | null;
  readonly useAll: boolean;
  readonly noRepeats: boolean;
  readonly familySafe: boolean;
  /** These three hold words in lower case, sorted, each once. */
  readonly struck: readonly string[];
  readonly allowed: readonly string[];
  readonly required: readonly string[];
}

export const gameNames: Record<string, string> = {
  "crossword-cubes": "Crossword Cubes",
  "crossword-cubes-blanks": "Crossword Cubes with blanks",
  qless: "Q-Less",
  bananagrams: "Bananagrams",
};

export const builtInLists = ["large", "common", "international"];

/** What a link means where it says nothing. */
export const plainRules: Rules = {
  game: "crossword-cubes",
  list: "large",
  minWord: null,
  useAll: false,
  noRepeats: false,
  familySafe: false,
  struck: [],
  allowed: [],
  required: [],
};

/** A new visitor's settings. */
export const firstRules: Rules = { ...plainRules, familySafe: true };

export const wordKinds = ["struck", "allowed", "required"] as const;
export type WordKind = (typeof wordKinds)[number];

const choices = ["game", "list", "minWord", "useAll", "noRepeats", "familySafe"] as const;

type Words = readonly string[];
export const union = (a: Words, b: Words) => [...new Set([...a, ...b])].sort();

export function without(words: Words, unwanted: Words): string[] {
  const gone = new Set(unwanted);
  return words.filter((word) => !gone.has(word));
}

/** Adds words of one kind. A struck word is neither allowed nor required, so the newest wish wins. */
export function withWords(rules: Rules, kind: WordKind, words: Words): Rules {
  const cleared =
    kind === "struck"
      ? { allowed: without(rules.allowed, words), required: without(rules.required, words) }
      : { struck: without(rules.struck, words) };
  return { ...rules, ...cleared, [kind]: union(rules[kind], words) };
}

/**
 * Makes in `settings` just the changes that lead from `before` to `after`. Required words belong
 * to one game, and are never settings.
 */
export function applyChange(settings: Rules, before: Rules, after: Rules): Rules {
  const changed = choices.filter((name) => before[name] !== after[name]);
  const words = (kind: WordKind) =>
    union(
      without(settings[kind], without(before[kind], after[kind])),
      without(after[kind], before[kind]),
    );
  return {
    ...settings,
    ...Object.fromEntries(changed.map((name) => [name, after[name]])),
    struck: words("struck"),
    allowed: words("allowed"),
  };
}

/** Whether they differ in required words at most. */
export const sameSettings = (a: Rules, b: Rules) =>
  choices.every((name) => a[name] === b[name]) &&
  a.struck.join() === b.struck.join() &&
  a.allowed.join() === b.allowed.join();

/** The settings with a game's rules in their place. Words that were struck or allowed stay. */
export function adopted(settings: Rules, rules: Rules): Rules {
  const struck = union(without(settings.struck, rules.allowed), rules.struck);
  const allowed = union(without(settings.allowed, rules.struck), rules.allowed);
  return { ...rules, struck, allowed, required: [] };
}
