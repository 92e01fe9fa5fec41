// Keeps one version of the page's files, and serves them without asking the network.
//
// A version is taken only once all its needed files are here. An optional file that did not come
// is asked for again at each visit, and until then the last version's copy stands in for it.
declare const self: ServiceWorkerGlobalScope;
/** From tools/gather.js. The page works without the optional files. */
declare const SITE: { version: string; needed: string[]; optional: string[] };

// Other copies of the page may share this host.
const prefix = `cubes ${self.registration.scope} `;
const cacheName = prefix + SITE.version;

/** Some hosts redirect index.html, so it is kept under the folder's address. */
const addressOf = (file: string) => file.replace(/(^|\/)index\.html\b/, "$1./");
const standInFor = (file: string) => `${file}?older`;

/** Refuses an error, and the page that a host or a network's sign-in sends in place of a file. */
async function download(file: string, signal?: AbortSignal): Promise<Response> {
  const response = await fetch(addressOf(file), { cache: "no-cache", signal });
  const isPage = response.headers.get("content-type")?.includes("html") ?? false;
  const isRight = file.endsWith(".html")
    ? (await response.clone().text()).includes("Crossword Cubes")
    : !isPage;
  if (!response.ok || !isRight) throw new Error(`${file} could not be downloaded`);
  return response;
}

async function keepOptionalFiles(): Promise<void> {
  const cache = await caches.open(cacheName);
  const keep = async (file: string) => {
    if (await cache.match(file, { ignoreVary: true })) return;
    await cache.put(file, await download(file, AbortSignal.timeout(20_000)));
    await cache.delete(standInFor(file), { ignoreVary: true });
  };
  await Promise.allSettled(SITE.optional.map(keep));
}

async function keepFiles(): Promise<void> {
  const cache = await caches.open(cacheName);
  const keep = async (file: string) => cache.put(addressOf(file), await download(file));
  await Promise.all(SITE.needed.map(keep));
  await keepOptionalFiles();
}

const kept = (address: string, name: string) =>
  caches.match(address, { cacheName: name, ignoreSearch: true, ignoreVary: true });

async function replaceOlderVersions(): Promise<void> {
  const cache = await caches.open(cacheName);
  for (const name of (await caches.keys()).reverse()) {
    if (!name.startsWith(prefix) || name === cacheName) continue;
    for (const file of SITE.optional) {
      const older = (await kept(file, cacheName)) ? undefined : await kept(file, name);
      if (older) await cache.put(standInFor(file), older);
    }
    await caches.delete(name);
  }
  await self.clients.claim();
}

async function answer(request: Request): Promise<Response> {
  const response = await kept(addressOf(request.url), cacheName);
  // A browser refuses to navigate to a kept answer that came by a redirect.
  if (response?.redirected) return new Response(response.body, response);
  return response ?? fetch(request);
}

self.oninstall = (event) => event.waitUntil(keepFiles());
self.onactivate = (event) => event.waitUntil(replaceOlderVersions());
self.onmessage = () => self.skipWaiting();
self.onfetch = (event) => {
  if (event.request.method === "GET") event.respondWith(answer(event.request));
  if (event.request.mode === "navigate") event.waitUntil(keepOptionalFiles());
};

export {};
