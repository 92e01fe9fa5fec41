// The three-minute timer.
import { amendGame } from "../state/actions.js";
import { switched, timeLeft } from "../state/clock.js";
import { changeSettings } from "../state/setting-actions.js";
import { currentGame, saveClock } from "../state/store.js";
import { announce, byId, setText } from "../view/dom.js";

const box = byId("timed", HTMLInputElement);
let tick: ReturnType<typeof setTimeout> | undefined;

export function showClock(): void {
  const { clock } = currentGame();
  const left = timeLeft(clock);
  // The box tells of this game, which may have begun under another setting.
  box.checked = clock.on;
  box.disabled = left === 0;
  byId("clock").hidden = !clock.on;
  clearTimeout(tick);
  if (!clock.on) return;
  const seconds = Math.ceil(left / 1000);
  const time = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
  byId("clock").className = seconds <= 20 ? "urgent" : "";
  setText("clock", seconds > 0 ? time : "Time’s up");
  if (seconds === 20) announce("Twenty seconds left.");
  // The next tick comes just as the second changes.
  if (seconds > 0) tick = setTimeout(saveClock, left % 1000 || 1000);
}

box.onchange = () => {
  const timed = box.checked;
  changeSettings({ timed });
  amendGame((game) => ({ ...game, clock: switched(game.clock, timed) }));
};
