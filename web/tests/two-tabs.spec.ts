// Random actions in two tabs, beside a plain model of what each game holds and each tab shows.
import { expect, test, type User } from "./support.js";

/** A game is known by its roll. A board is the dice that lie on it, by their places in the tray. */
interface Model {
  boards: number[][];
  /** Which of the boards it has, after any Undo. */
  at: number;
  hints: number;
  finished: boolean;
}

/** Gives numbers from 0 to 1. It is also run in the page, in place of `Math.random`. */
function seeded(seed: number): () => number {
  return () => (seed = (seed * 48_271) % 2_147_483_647) / 2_147_483_647;
}

const linkedRolls = ["ACEHST", "DEGINO", "AILMRU"];

/** Without the pauses of a person's taps. Tells whether the control was there to be pressed. */
const press = (tab: User, selector: string) =>
  tab.page.evaluate((selector) => {
    const control = document.querySelector<HTMLElement>(selector);
    const isLive = !!control?.checkVisibility() && !control.matches("[aria-disabled=true]");
    if (isLive) control?.click();
    return isLive;
  }, selector);

const seenIn = (tab: User) =>
  tab.page.evaluate(() => {
    const dice = Array.from(document.querySelectorAll("#tray button"));
    return {
      roll: dice.map((die) => die.querySelector("b")?.textContent).join(""),
      board: dice.flatMap((die, i) => (die.matches(".placed") ? i : [])),
      finished: !!document.querySelector("#play.finished"),
    };
  });

class Table {
  readonly games = new Map<string, Model>();
  readonly shown = new Map<User, { now: string; left?: string }>();

  constructor(private readonly random: () => number) {}

  pick = <T>(items: T[]) => items[Math.floor(this.random() * items.length)];

  game(roll: string): Model {
    const game = this.games.get(roll) ?? { boards: [[]], at: 0, hints: 0, finished: false };
    this.games.set(roll, game);
    return game;
  }

  gameIn = (tab: User) => this.game(this.shown.get(tab)?.now ?? "");
  boardOf = ({ boards, at }: Model) => boards[at] ?? [];
  played = () =>
    [...this.games].filter(([, game]) => game.boards.length > 1 || game.hints > 0 || game.finished);

  show(tab: User, roll: string): void {
    const left = this.shown.get(tab)?.now;
    if (left !== roll) this.shown.set(tab, { now: roll, left });
  }

  move(game: Model, board: number[]): void {
    game.boards = [...game.boards.slice(0, ++game.at), board.sort((a, b) => a - b)];
  }

  async expectShown(tab: User, message: string): Promise<void> {
    const game = this.gameIn(tab);
    const roll = this.shown.get(tab)?.now;
    await expect
      .poll(() => seenIn(tab), { message, intervals: [20] })
      .toEqual({ roll, board: this.boardOf(game), finished: game.finished });
  }
}

type Action = (table: Table, tab: User, game: Model) => Promise<unknown>;

const lay: Action = async (table, tab, game) => {
  const board = table.boardOf(game);
  const die = table.pick([0, 1, 2, 3, 4, 5].filter((each) => !board.includes(each)));
  if (die === undefined || !(await press(tab, `#tray > :nth-child(${die + 1})`))) return;
  await press(tab, "#board [aria-label^=empty]");
  table.move(game, [...board, die]);
};

const step =
  (button: string, by: number): Action =>
  async (_, tab, game) => {
    await press(tab, button);
    if (!game.finished && game.boards[game.at + by]) game.at += by;
  };

const showAnother =
  (button: string): Action =>
  async (table, tab) => {
    await press(tab, button);
    table.show(tab, (await seenIn(tab)).roll);
  };

const actions: Record<string, Action> = {
  lay,
  "lay again": lay,
  "lay once more": lay,
  undo: step("#play-undo", -1),
  redo: step("#play-redo", 1),
  throw: showAnother("#play-throw"),
  today: showAnother("#play-daily"),
  reload: (_, tab) => tab.reload(),
  async clear(table, tab, game) {
    if (await press(tab, "#clear")) table.move(game, []);
  },
  async hint(_, tab, game) {
    if (await press(tab, "#hint")) ++game.hints;
  },
  async finish(_, tab, game) {
    await press(tab, "#finish");
    game.finished = !game.finished;
  },
  async link(table, tab) {
    const roll = table.pick(linkedRolls) ?? "";
    await tab.open(`play=${roll}&family-safe=true&v=1`);
    table.show(tab, roll);
  },
  async back(table, tab) {
    const left = table.shown.get(tab)?.left;
    if (left === undefined) return;
    await press(tab, "#way-back");
    table.show(tab, left);
  },
  async list(table, tab) {
    const [roll] = table.pick(table.played()) ?? [];
    if (!roll) return;
    await press(tab, "#your-games");
    await tab.the("games-play").getByText(roll).dispatchEvent("click");
    table.show(tab, roll);
  },
};

for (const seed of [1_234_567, 7_654_321]) {
  test(`two tabs lose no die, hint or finish, with seed ${seed}`, async ({ user, context }) => {
    await context.clock.setFixedTime(Date.UTC(2030, 0));
    // Each load throws other dice, and the same on every run.
    await context.addInitScript(
      `if (location.host) Math.random = (${String(seeded)})(${seed} + 7919 * (localStorage.loads = Number(localStorage.loads ?? 0) + 1))`,
    );
    const table = new Table(seeded(seed));
    await user.open();
    await user.press("Play");
    const tabs = [user, await user.newTab()];
    for (const tab of tabs) table.show(tab, await user.roll());

    const log: string[] = [];
    for (let turn = 0; turn < 120; ++turn) {
      const tab = table.pick(tabs) ?? user;
      const [name, act] = table.pick(Object.entries(actions)) ?? ["lay", lay];
      log.push(`${name} in ${tabs.indexOf(tab)}`);
      await act(table, tab, table.gameIn(tab));
      for (const each of tabs) await table.expectShown(each, log.join(", "));
    }

    const later = await user.newTab();
    expect(table.played().length).toBeGreaterThan(4);
    for (const [roll, { hints }] of table.played()) {
      await press(later, "#your-games");
      const row = later.the("games-play").getByRole("button", { name: new RegExp(`^${roll}`) });
      expect(Number(/(\d+) hint/.exec(await row.innerText())?.[1] ?? 0), roll).toBe(hints);
      await row.dispatchEvent("click");
      table.show(later, roll);
      await table.expectShown(later, roll);
    }
  });
}
