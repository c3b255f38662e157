// Serves the site offline. A version of the program never changes, so it comes from the copy first. All else comes
// from the network first, so that a new version or a mended lab is seen at the next visit.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const home = worker.registration.scope;
const cacheName = `pursuitlab:${home}`;
const slowNetworkMs = 4000;

/** @param {string} address */
function isProgram(address) {
    return address.startsWith(`${home}program-`);
}

/**
 * @param {string} address
 * @param {RequestCache} cache
 */
async function download(address, cache) {
    const response = await fetch(address, { cache, mode: "same-origin" });
    if (!response.ok) throw new Error(`${address}: ${response.status}`);
    // A fresh one, since a response that was redirected may not be given for a page.
    return new Response(await response.blob(), {
        headers: { "Content-Type": response.headers.get("Content-Type") ?? "" },
    });
}

/**
 * The program is copied whole before the pages that name it, and the old one is removed last. So the copy works
 * wherever this is cut short.
 * @param {{program: string[], files: string[]}} site
 */
async function keep({ program, files }) {
    const cache = await caches.open(cacheName);
    for (const address of program) {
        if (!(await cache.match(address))) await cache.put(address, await download(address, "force-cache"));
    }
    const version = program[0].slice(home.length).split("/")[0];
    for (const address of [`${home}workbench.html`, `${home}index.html`]) {
        const page = await download(address, "no-cache");
        const isOfThisVersion = (await page.clone().text()).includes(version);
        if (!isOfThisVersion && address.endsWith("workbench.html")) return; // the tab that asked is out of date
        await cache.put(address, page);
    }
    for (const request of await cache.keys()) {
        if (isProgram(request.url) && !program.includes(request.url)) await cache.delete(request);
    }
    for (const address of files) await cache.put(address, await download(address, "no-cache"));
}

/** @param {Request} request */
async function answer(request) {
    const cache = await caches.open(cacheName);
    const path = request.url.split(/[?#]/)[0];
    // Some hosts leave ".html" out of a page's address.
    const copy = (await cache.match(path === home ? `${home}index.html` : path)) ?? (await cache.match(`${path}.html`));
    if (!copy) return fetch(request);
    if (isProgram(path)) return copy;
    const fresh = fetch(request.url, { cache: "no-cache", redirect: request.redirect, mode: "same-origin" }).then(
        (response) => (response.status < 500 ? response : copy),
        () => copy,
    );
    return Promise.race([fresh, new Promise((resolve) => setTimeout(resolve, slowNetworkMs, copy))]);
}

/** One at a time, or two versions could remove each other's files. */
let keeping = Promise.resolve();

worker.addEventListener("install", () => worker.skipWaiting());
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener("message", (event) => {
    keeping = keeping.then(() => keep(event.data)).catch(() => undefined); // offline, the old copy stays
    event.waitUntil(keeping);
});
worker.addEventListener("fetch", (event) => {
    if (event.request.method === "GET" && event.request.url.startsWith(home)) event.respondWith(answer(event.request));
});
