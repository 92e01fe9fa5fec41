// The three-minute timer.
import { amendGame, changeSettings } from "../state/actions.js";
import { withClock } from "../state/game.js";
import { currentGame, redraw, state } from "../state/store.js";
import { announce, byId, setText } from "../view/dom.js";

const box = byId("timed", HTMLInputElement);
let tick: ReturnType<typeof setTimeout> | undefined;

export function showClock(): void {
  const { deadline, finished } = currentGame();
  const isRunning = deadline !== null && !finished;
  // The box tells of this game, which may have begun under another setting.
  box.checked = isRunning;
  byId("clock").hidden = !isRunning;
  clearTimeout(tick);
  if (!isRunning || state.view !== "play") return;
  const left = deadline - Date.now();
  const seconds = Math.max(0, Math.ceil(left / 1000));
  const time = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
  byId("clock").className = seconds <= 20 ? "urgent" : "";
  setText("clock", seconds > 0 ? time : "Time’s up");
  if (seconds === 20) announce("Twenty seconds left.");
  // The next tick comes just as the second changes.
  if (seconds > 0) tick = setTimeout(redraw, left % 1000 || 1000);
}

box.onchange = () => {
  const timed = box.checked;
  changeSettings({ timed });
  amendGame((game) => withClock(game, timed));
};
