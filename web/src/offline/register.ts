// Has the service worker keep the page for use offline, and offers a newer version when it has one.
import { byId } from "../view/dom.js";

let isAsked = false;

async function register(workers: ServiceWorkerContainer): Promise<void> {
  // A page must not go on with another version's files. All that it shows is saved.
  let isControlled = workers.controller !== null;
  workers.oncontrollerchange = () => {
    if (isControlled) location.reload();
    isControlled = true;
  };
  const registration = await workers.register("service-worker.js");
  const offer = () => (byId("update").hidden = !(registration.waiting && workers.controller));
  const watch = () => registration.installing?.addEventListener("statechange", offer);
  registration.onupdatefound = watch;
  byId("update-now").onclick = () => registration.waiting?.postMessage("take over");
  watch();
  offer();
}

/** Browsers allow this only over HTTPS, or from this machine. Elsewhere the page needs a server. */
export function keepForOffline(): void {
  if (isAsked) return;
  isAsked = true;
  Promise.resolve()
    .then(() => register(navigator.serviceWorker))
    .catch(() => undefined);
}
