// The service worker. It keeps one whole version of the site, and never touches saved progress.
/** @type {any} */
const service = self;
const SCOPE = service.registration.scope;
const CACHE = `${SCOPE} %version%`;
const FILES = "%files%".split(" ");
const PATIENCE = 4000;

async function keep() {
  // A file in a versioned folder never changes. The others may be stale in the browser's cache.
  const requests = FILES.map(
    (name) => new Request(name, { cache: name.includes("/") ? "force-cache" : "no-cache" }),
  );
  await (await caches.open(CACHE)).addAll(requests);
  await service.skipWaiting();
}

async function forgetOthers() {
  for (const name of await caches.keys()) {
    if (name.startsWith(`${SCOPE} `) && name !== CACHE) await caches.delete(name);
  }
  await service.clients.claim();
}

/** The network comes first, so that a link to a new lesson works at once. */
async function page() {
  const options = { cache: /** @type {const} */ ("no-cache"), signal: AbortSignal.timeout(PATIENCE) };
  const fresh = await fetch(SCOPE, options).catch(() => Response.error());
  if (fresh.ok && !fresh.redirected) return fresh;
  const kept = await caches.match("index.html", { cacheName: CACHE });
  // Some hosts redirect index.html, and a browser takes no redirected answer for a page.
  return kept ? new Response(kept.body, kept) : fresh;
}

service.addEventListener("install", (/** @type {any} */ event) => event.waitUntil(keep()));
service.addEventListener("activate", (/** @type {any} */ event) => event.waitUntil(forgetOthers()));
service.addEventListener("fetch", (/** @type {any} */ event) => {
  const { url } = event.request;
  const name = url.startsWith(SCOPE) ? url.slice(SCOPE.length).split(/[?#]/)[0] : null;
  if (name === "" || name === "index.html") event.respondWith(page());
  else if (FILES.includes(name)) {
    event.respondWith(caches.match(name, { cacheName: CACHE }).then((kept) => kept ?? fetch(event.request)));
  }
});
