// Asks the service worker to keep a copy of the site.

/** @returns {Facts} */
export function pageFacts() {
    return JSON.parse(document.getElementById("facts")?.textContent ?? "");
}

/**
 * @param {string} path Relative to the page, and not yet encoded.
 */
export function addressBeside(path) {
    return new URL(path.split("/").map(encodeURIComponent).join("/"), location.href).href;
}

/**
 * @param {string[]} files The course's own, which go with the program and the pages.
 * @param {Response} [atHand] A part of the program, which then need not be downloaded again.
 */
export async function keepOffline(files, atHand) {
    try {
        const cache = await caches.open(`pursuitlab:${addressBeside("./")}`);
        if (atHand && !(await cache.match(atHand.url))) await cache.put(atHand.url, atHand);
        await navigator.serviceWorker.register(addressBeside("service-worker.js"));
        const { active } = await navigator.serviceWorker.ready;
        active?.postMessage({ program: pageFacts().program.map(addressBeside), files: files.map(addressBeside) });
    } catch {
        // There is no service worker without HTTPS, or where storage is refused. The page still works online.
    }
}
