// The throw of the day. Its seed is the day in UTC, so that it is the same everywhere at once.
import { newThrow, type Game } from "./game.js";
import { firstRules } from "./rules.js";

const dayLength = 86_400_000;

export const dailyRules = firstRules;

/** Days are written as 2030-01-31. */
export const today = () => new Date(Date.now()).toISOString().slice(0, 10);

/** The day is the game's id, so opening it again goes on with it. */
export function dailyGame(day: string): Game {
  return { ...newThrow(dailyRules, Date.parse(day) / dayLength), id: day, origin: "daily" };
}

export const dayName = (day: string) =>
  new Date(day).toLocaleDateString("en-GB", { dateStyle: "long", timeZone: "UTC" });
