// Formats 1 and 2 had one history, which ran through many games. This parts it into those games.
import { unusedClock, type Clock } from "../state/clock.js";
import { newGame, type Game, type LaidDie, type Mode, type Step } from "../state/game.js";
import { givenGame } from "../state/link.js";
import type { Rules } from "../state/rules.js";
import type { Settings, Tab, View } from "../state/state.js";

/** A whole game, as it was after one step. */
export interface OldStep extends Pick<Game, "id" | "origin" | "thrown" | "change"> {
  rules: Rules;
  roll: string;
  laid: LaidDie[];
  deadline: number | null;
  hints: number;
  finished: boolean;
  retried: boolean;
}

export interface OldHistory {
  /** Its last is the one in view. */
  done: OldStep[];
  undone: OldStep[];
}

export interface OldState extends Partial<Record<Mode, Game>> {
  view: View;
  settings: Settings;
  games: Game[];
  left: Tab["left"];
}

function stepOf({ rules, roll, laid, change }: OldStep): Step {
  return { rules, roll, laid, kept: "", shown: "", change };
}

function clockOf({ deadline, finished }: OldStep): Clock {
  if (deadline === null || finished) return unusedClock;
  const left = Math.min(unusedClock.left, Math.max(0, Math.round(deadline - Date.now())));
  return { on: true, left, since: null };
}

/** `steps[at]` is where the game stands. A hint or a finish counts even if Undo went past it. */
function gameOf(mode: Mode, steps: OldStep[], at: number): Game | undefined {
  const [first, now] = [steps[0], steps[at]];
  if (!first || !now) return undefined;
  const { origin, thrown, finished } = now;
  const start = { ...newGame(mode, first.rules, first.roll), laid: first.laid };
  const hints = Math.max(...steps.map((step) => step.hints));
  return {
    ...start,
    ...stepOf(now),
    // A link or the record finds its game by how that began.
    id: origin === "link" || origin === "record" ? givenGame(origin, start).id : now.id,
    origin,
    thrown,
    finished,
    hints,
    advice: { from: [], steps: hints },
    past: steps.slice(0, at).map(stepOf),
    future: steps.slice(at + 1).map(stepOf),
    clock: clockOf(now),
    retried: steps.some((step) => step.retried || (step.finished && !finished)),
  };
}

/** The one in view first, and then the latest. */
function gamesOf(mode: Mode, { done, undone }: OldHistory, changed: number): Game[] {
  const ids = new Set([...[...done].reverse(), ...undone].map(({ id }) => id));
  const taken = new Set<string>();
  return [...ids].flatMap((oldId, age) => {
    const own = (steps: OldStep[]) => steps.filter(({ id }) => id === oldId);
    const steps = [...own(done), ...own(undone)];
    const game = gameOf(mode, steps, (own(done).length || steps.length) - 1);
    if (!game) return [];
    // A link that was opened twice made two games.
    const id = taken.has(game.id) ? oldId : game.id;
    taken.add(id);
    return { ...game, id, changed: Math.max(0, changed - age) };
  });
}

export function oldStateOf(
  rest: { view: View; settings: Settings; changed: number },
  histories: Record<Mode, OldHistory>,
): OldState {
  const solve = gamesOf("solve", histories.solve, rest.changed);
  const play = gamesOf("play", histories.play, rest.changed);
  const leftOf = ([, ...earlier]: Game[]) => {
    const game = earlier.find(({ origin }) => origin === "own");
    return game && { game, view: game.mode };
  };
  const left = { solve: leftOf(solve), play: leftOf(play) };
  return { ...rest, games: [...play, ...solve], solve: solve[0], play: play[0], left };
}
