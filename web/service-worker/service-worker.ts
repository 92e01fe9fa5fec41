// Keeps one version of the page's files, and serves them without asking the network.
declare const self: ServiceWorkerGlobalScope;
/** From tools/gather.js. The page works without the optional files. */
declare const SITE: { version: string; needed: string[]; optional: string[] };

// Other copies of the page may share this host.
const prefix = `cubes ${self.registration.scope} `;
const cacheName = prefix + SITE.version;

async function keepFiles(): Promise<void> {
  const cache = await caches.open(cacheName);
  await cache.addAll(SITE.needed.map((file) => new Request(file, { cache: "no-cache" })));
  const signal = AbortSignal.timeout(20_000);
  await Promise.allSettled(
    SITE.optional.map((file) => cache.add(new Request(file, { cache: "no-cache", signal }))),
  );
}

async function dropOlderVersions(): Promise<void> {
  const older = (await caches.keys()).filter(
    (name) => name.startsWith(prefix) && name !== cacheName,
  );
  await Promise.all(older.map((name) => caches.delete(name)));
  await self.clients.claim();
}

async function answer(request: Request): Promise<Response> {
  // Some hosts redirect index.html, so it is kept under the folder's address.
  const address = request.url.replace(/\/index\.html\b/, "/");
  const kept = await caches.match(address, { cacheName, ignoreSearch: true, ignoreVary: true });
  // A browser refuses to navigate to a kept answer that came by a redirect.
  if (kept?.redirected) return new Response(kept.body, kept);
  return kept ?? fetch(request);
}

self.oninstall = (event) => event.waitUntil(keepFiles());
self.onactivate = (event) => event.waitUntil(dropOlderVersions());
self.onmessage = () => self.skipWaiting();
self.onfetch = (event) => {
  if (event.request.method === "GET") event.respondWith(answer(event.request));
};

export {};
