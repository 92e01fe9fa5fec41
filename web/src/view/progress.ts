// The bar that shows while the page waits, with the way to cancel a search or to try again.
import { Refusal } from "../engine/engine.js";
import { forPlayers } from "../engine/messages.js";
import { reloadList, type Loading } from "../engine/lists.js";
import { abandon, cancel, type Search } from "../engine/search.js";
import { redraw } from "../state/store.js";
import { byId, setText } from "./dom.js";
import type { Scene } from "./scene.js";
import { listName, sentence } from "./wording.js";

type Status = "loading" | "running" | "stopped" | "done";

/** Whether Try again makes the list anew. */
let hasFailed = false;

/** The question cannot be answered, so trying again is of no use. */
const isRefused = (error: unknown) =>
  error instanceof Refusal && error.problem.code === "kept_not_in_roll";

function statusOf(loading: Loading, search: Search | undefined, scene: Scene): [Status, string] {
  const list = listName(scene.game.rules);
  if (loading.status === "loading") return ["loading", `Loading ${list}…`];
  if (loading.status === "failed") {
    return ["stopped", sentence(`${list} could not be loaded: ${forPlayers(loading.error)}`)];
  }
  if (search?.status === "running") return ["running", "Searching…"];
  if (search?.status !== "stopped") return ["done", ""];
  if (!search.error) return ["stopped", "The search was cancelled."];
  if (isRefused(search.error)) return ["stopped", sentence(forPlayers(search.error))];
  return ["stopped", `The search failed: ${forPlayers(search.error)}.`];
}

export function showProgress(loading: Loading, search: Search | undefined, scene: Scene): void {
  const [status, text] = statusOf(loading, search, scene);
  hasFailed = loading.status === "failed" || (search?.status === "stopped" && !!search.error);
  Object.assign(byId("progress"), { className: status, hidden: status === "done" });
  byId("cancel").hidden = status !== "running";
  byId("retry").hidden =
    status !== "stopped" || (search?.status === "stopped" && isRefused(search.error));
  setText("progress-text", text);
}

byId("cancel").onclick = () => {
  cancel();
  byId("retry").focus();
};
byId("retry").onclick = async () => {
  if (hasFailed) await reloadList();
  abandon();
  redraw();
};
