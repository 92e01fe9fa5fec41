// Undo and Redo, which never leave a game, and never take back its time, hints or finish.
import { isOver, type Game, type Step } from "./game.js";

const keptSteps = 100;

export function stepOf({ rules, roll, laid, kept, shown, change }: Step): Step {
  return { rules, roll, laid, kept, shown, change };
}

/** Takes a step, which Undo takes back. What had been undone is dropped. */
export function advance(game: Game, step: Partial<Step>): Game {
  const past = [...game.past, stepOf(game)].slice(-keptSteps);
  return { ...game, change: undefined, ...step, past, future: [] };
}

/** Once a game is over, its rules can still change, but not its dice. */
const mayGoTo = (game: Game, step: Step | undefined): step is Step =>
  !!step && (!isOver(game) || JSON.stringify(game.laid) === JSON.stringify(step.laid));

export function undone(game: Game): Game | undefined {
  const step = game.past.at(-1);
  if (!mayGoTo(game, step)) return undefined;
  const [past, future] = [game.past.slice(0, -1), [stepOf(game), ...game.future]];
  return { ...game, ...stepOf(step), past, future };
}

export function redone(game: Game): Game | undefined {
  const [step, ...future] = game.future;
  if (!mayGoTo(game, step)) return undefined;
  return { ...game, ...stepOf(step), past: [...game.past, stepOf(game)], future };
}

export function mapSteps(game: Game, map: (step: Step) => Step): Game {
  return { ...game, ...map(stepOf(game)), past: game.past.map(map), future: game.future.map(map) };
}
