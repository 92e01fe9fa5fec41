// The game in view, with all that is needed to draw it.
import { ask, type Facts } from "../engine/engine.js";
import { useHere, type List, type Loading } from "../engine/lists.js";
import type { Game } from "../state/game.js";
import type { Rules } from "../state/rules.js";
import { forPlayers } from "./wording.js";

export interface Scene {
  game: Game;
  facts: Facts;
  /** None while it loads, or if it does not go with the rules. */
  list?: List;
  /** Why it does not. */
  conflict?: string;
}

/** Why a required word cannot be played under these rules, if it cannot. */
export function conflictOf(rules: Rules, list: List): string | undefined {
  if (rules.required.length === 0) return undefined;
  try {
    useHere(list);
    ask("check", rules, {});
    return undefined;
  } catch (error) {
    return forPlayers(error);
  }
}

export function sceneOf(game: Game, facts: Facts, loading: Loading): Scene {
  if (loading.status !== "ready") return { game, facts };
  const conflict = conflictOf(game.rules, loading.list);
  return conflict ? { game, facts, conflict } : { game, facts, list: loading.list };
}
