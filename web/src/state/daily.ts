// The throw of the day. Its seed is the day in UTC, so that it is the same everywhere at once.
import { newThrow, type Game } from "./game.js";
import { firstRules } from "./rules.js";

const dayLength = 86_400_000;

export const dailyRules = firstRules;

/** Days are written as 2030-01-31. */
const dayOf = (time: number) => new Date(time).toISOString().slice(0, 10);
export const today = () => dayOf(Date.now());

/** Whether the calendar has this day. `Date` alone would take 31 February for a day in March. */
export const isDay = (day: string) =>
  /^2\d{3}-\d\d-\d\d$/.test(day) && !isNaN(Date.parse(day)) && dayOf(Date.parse(day)) === day;

/** When the next day's throw comes, on the player's own clock. */
export const nextThrowTime = () =>
  new Date(Date.parse(today()) + dayLength).toLocaleTimeString("en-GB", { timeStyle: "short" });

/** The day is the game's id, so opening it again goes on with it. */
export function dailyGame(day: string): Game {
  return { ...newThrow("play", dailyRules, Date.parse(day) / dayLength), id: day, origin: "daily" };
}

export const dayName = (day: string) =>
  new Date(day).toLocaleDateString("en-GB", { dateStyle: "long", timeZone: "UTC" });
