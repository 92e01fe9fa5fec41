// The throw of the day. Its seed comes from the day in UTC, so that it is the same everywhere at once.
import retries from "./daily-retries.json";
import { newThrow, type Game } from "./game.js";
import { firstRules } from "./rules.js";

const dayLength = 86_400_000;

/** Days are written as 2030-01-31. */
const dayOf = (time: number) => new Date(time).toISOString().slice(0, 10);
export const today = () => dayOf(Date.now());

/** Whether the calendar has this day. `Date` alone would take 31 February for a day in March. */
export const isDay = (day: string) =>
  /^2\d{3}-\d\d-\d\d$/.test(day) && !isNaN(Date.parse(day)) && dayOf(Date.parse(day)) === day;

/** When the next day's throw comes, on the player's own clock. */
export const nextThrowTime = () =>
  new Date(Date.parse(today()) + dayLength).toLocaleTimeString("en-GB", { timeStyle: "short" });

/**
 * A game without a score must be solvable in common words. So it has a cycle of days, with a digit
 * for each that tools/daily-retries.js has found: how many of that day's seeds to pass over.
 */
function seedOf(day: number, game: string): number {
  const digits = (retries as Record<string, string | undefined>)[game];
  if (!digits) return day;
  const place = day % digits.length;
  return place + digits.length * Number(digits[place]);
}

/** The id is the day, and then the name of any game but the usual one. Opening it again goes on. */
export function dailyGame(day: string, game = firstRules.game): Game {
  const thrown = newThrow(
    "play",
    { ...firstRules, game },
    seedOf(Date.parse(day) / dayLength, game),
  );
  return { ...thrown, id: game === firstRules.game ? day : `${day} ${game}`, origin: "daily" };
}

export const dayOfGame = ({ id }: Game) => id.slice(0, 10);

export const dayName = (game: Game) =>
  new Date(dayOfGame(game)).toLocaleDateString("en-GB", { dateStyle: "long", timeZone: "UTC" });
