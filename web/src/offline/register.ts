// Has the service worker keep the page for use offline, and offers a newer version when it has one.
import { byId } from "../view/dom.js";

const script = new URL("service-worker.js", location.href).href;

let isAsked = false;

async function register(workers: ServiceWorkerContainer): Promise<void> {
  // A copy of the page in a folder above this one controls it too, until it has its own worker.
  const isControlled = () => workers.controller?.scriptURL === script;
  let wasControlled = isControlled();
  workers.oncontrollerchange = () => {
    // A page must not go on with another version's files. All that it shows is saved.
    if (wasControlled) location.reload();
    wasControlled = isControlled();
  };
  const registration = await workers.register(script);
  const offer = () => (byId("update").hidden = !(registration.waiting && isControlled()));
  const watch = () => registration.installing?.addEventListener("statechange", offer);
  registration.onupdatefound = watch;
  byId("update-now").onclick = () => registration.waiting?.postMessage("take over");
  watch();
  offer();
}

/** Browsers allow this only over HTTPS, or from this machine. Elsewhere the page needs a server. */
function tryToRegister(): void {
  Promise.resolve()
    .then(() => register(navigator.serviceWorker))
    .catch(() => undefined);
}

export function keepForOffline(): void {
  if (isAsked) return;
  isAsked = true;
  tryToRegister();
  addEventListener("online", tryToRegister);
}
