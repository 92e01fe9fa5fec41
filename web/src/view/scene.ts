// The game in view, with all that is needed to draw it.
import { ask, type Facts } from "../engine/engine.js";
import type { List } from "../engine/job-types.js";
import type { Loading } from "../engine/lists.js";
import { forPlayers, isUnlisted } from "../engine/messages.js";
import type { Game } from "../state/game.js";
import type { Rules } from "../state/rules.js";
import { someWords } from "./wording.js";

export interface Scene {
  game: Game;
  facts: Facts;
  /** None while it loads, or if it does not go with the rules. */
  list?: List;
  /** Why it does not. */
  conflict?: string;
}

/** Why a required word cannot be played, if it cannot. The page's engine must have the list. */
export function conflictOf(rules: Rules, roll: string): string | undefined {
  if (rules.required.length === 0) return undefined;
  try {
    ask("check", rules, {});
    const isBig = roll.trim() && ask("roll", rules, { roll }).big;
    return isBig
      ? `${someWords(rules.required)} can be asked for only with 16 tiles or fewer`
      : undefined;
  } catch (error) {
    return forPlayers(error) + (isUnlisted(error) ? "; allow it first" : "");
  }
}

export function sceneOf(game: Game, facts: Facts, loading: Loading): Scene {
  if (loading.status !== "ready") return { game, facts };
  const conflict = conflictOf(game.rules, game.roll);
  return conflict ? { game, facts, conflict } : { game, facts, list: loading.list };
}
