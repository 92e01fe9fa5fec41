// Starts the page, or says why it cannot start.
import { byId, messageOf, tell } from "./view/dom.js";

import("./page.js").catch((error: unknown) => {
  byId("progress").hidden = true;
  tell(
    "The page could not start. It needs a web server, and a browser with WebAssembly SIMD. " +
      `(${messageOf(error)})`,
  );
});
