// The bar that shows while the page waits, with the way to cancel a search or to try it again.
import { abandon, cancel, type Search } from "../engine/search.js";
import { changed } from "../state.js";
import { byId, setText } from "./dom.js";

export function showProgress(search: Search | "loading" | undefined): void {
  const status = search === "loading" ? search : (search?.status ?? "done");
  Object.assign(byId("progress"), { className: status, hidden: status === "done" });
  byId("cancel").hidden = status !== "running";
  byId("retry").hidden = status !== "stopped";
  if (search === "loading") setText("progress-text", "Loading the word list…");
  else setText("progress-text", search?.status === "stopped" ? search.why : "Searching…");
}

byId("cancel").onclick = () => {
  cancel();
  byId("retry").focus();
};
byId("retry").onclick = () => {
  abandon();
  changed();
};
