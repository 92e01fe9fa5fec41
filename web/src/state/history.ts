// The whole games that Undo and Redo move between.
import { isOver, type Game } from "./game.js";
import type { Rules } from "./rules.js";

export interface Step {
  readonly game: Game;
  /** If the player changed a rule in this step: their settings before and after. */
  readonly change?: { before: Rules; after: Rules };
}

export interface History {
  readonly past: readonly Step[];
  readonly now: Step;
  /** The next one first. */
  readonly future: readonly Step[];
}

const keptSteps = 100;
const keptGames = 30;

export const historyOf = (game: Game): History => ({ past: [], now: { game }, future: [] });

/** Before the latest steps, only each game's last is kept, so a long game pushes out no other. */
function trimmed(past: readonly Step[]): Step[] {
  const older = past.slice(0, -keptSteps);
  const lasts = older.filter(({ game }, i) => game.id !== past[i + 1]?.game.id);
  return [...lasts.slice(-keptGames), ...past.slice(-keptSteps)];
}

/** Takes a step. The undone moves of the game are dropped, but other games stay for Redo. */
export function advance({ past, now, future }: History, step: Step): History {
  return {
    past: trimmed([...past, now]),
    now: step,
    future: future.filter(({ game }) => game.id !== now.game.id).slice(0, keptSteps),
  };
}

/** Changes the game without a step, as a hint or the clock does. */
export const amend = (history: History, game: Game): History => ({
  ...history,
  now: { ...history.now, game },
});

/** Within one game, neither time nor hints can be taken back, nor a move once it is over. */
function arrive(from: Game, to: Step | undefined): Step | undefined {
  if (to?.game.id !== from.id) return to;
  if (isOver(from) && JSON.stringify(from.laid) !== JSON.stringify(to.game.laid)) return undefined;
  const { deadline, hints, finished, retried } = from;
  return { ...to, game: { ...to.game, deadline, hints, finished, retried } };
}

export function undone({ past, now, future }: History): History | undefined {
  const step = arrive(now.game, past.at(-1));
  return step && { past: past.slice(0, -1), now: step, future: [now, ...future] };
}

export function redone({ past, now, future }: History): History | undefined {
  const step = arrive(now.game, future[0]);
  return step && { past: [...past, now], now: step, future: future.slice(1) };
}

/** Brings a game to the front with all its steps, as it was left. If it is new, it is added. */
export function resume(history: History, game: Game): History {
  if (history.now.game.id === game.id) return history;
  const isWanted = (step: Step) => step.game.id === game.id;
  const [done, undoneSteps] = [[...history.past, history.now], history.future];
  const own = (done.some(isWanted) ? done : undoneSteps).filter(isWanted);
  return {
    past: trimmed([...done.filter((step) => !isWanted(step)), ...own.slice(0, -1)]),
    now: own.at(-1) ?? { game },
    future: undoneSteps.filter((step) => !isWanted(step) && step.game.id !== history.now.game.id),
  };
}

export function lastOwnGame({ past, now }: History): Game | undefined {
  return [...past, now].reverse().find(({ game }) => game.origin === "own")?.game;
}

export function mapRules({ past, now, future }: History, map: (rules: Rules) => Rules): History {
  const mapped = ({ game, change }: Step): Step => ({
    game: { ...game, rules: map(game.rules) },
    change: change && { before: map(change.before), after: map(change.after) },
  });
  return { past: past.map(mapped), now: mapped(now), future: future.map(mapped) };
}
