// All that the program asks of the page. app/platform/browser is the other side.

import { Coroutines } from "./coroutines.js";
import { addressOf, chooseFiles, download, fetchBeside, mostMegabytes, readFiles } from "./files.js";
import { setTyping } from "./input.js";
import { Locks } from "./locks.js";
import { keepOffline } from "./offline.js";
import { openSecondWindow } from "./second-window.js";
import { Storage } from "./storage.js";

/** In CSS pixels. */
const narrowestWorkbench = 1000;
const widestPhone = 600;

/**
 * The page's address, with some parts of its query put first and others left out.
 * @param {string[]} added
 * @param {RegExp} removed
 */
function addressWith(added, removed) {
    const address = new URL(location.href);
    const parts = address.search.slice(1).split("&");
    address.search = [...added, ...parts.filter((part) => part && !removed.test(part))].join("&");
    return address;
}

export class Host {
    coroutines = new Coroutines();
    locks = new Locks();
    /** @type {Storage | undefined} */
    storage;
    isTouched = matchMedia("(pointer: coarse)").matches;
    isPhone = this.isTouched && Math.min(screen.width, screen.height) < widestPhone;
    /** Whether the page was reloaded or gone back to, and not reached by a link. */
    isReturn = performance.getEntriesByType("navigation").some((entry) => "type" in entry && entry.type !== "navigate");
    mostMegabytes = mostMegabytes;
    chooseFiles = chooseFiles;
    download = download;
    setTyping = setTyping;
    openSecondWindow = openSecondWindow;
    /** @type {Map<string, (argument: unknown) => void>} */
    #listeners = new Map();
    /** @type {string[]} */
    #fetched = [];
    /** @type {Response | undefined} */
    #packed;

    /** @param {Response} packed The program as it was downloaded. */
    constructor(packed) {
        this.#packed = packed;
    }

    /** @param {Program} program */
    async join(program) {
        this.coroutines.program = program;
        const storage = new Storage(program.FS, () => this.#tell("storage"));
        this.storage = storage;
        await Promise.all([storage.open(), this.locks.refresh()]);

        const refresh = () => Promise.all([storage.refresh(), this.locks.refresh()]);
        const leave = () => {
            storage.refresh();
            this.#tell("leaving");
        };
        const comeBack = () => refresh().then(() => this.#tell("returning"));
        addEventListener("storage", refresh);
        addEventListener("focus", comeBack);
        addEventListener("pagehide", leave);
        document.addEventListener("visibilitychange", () => (document.hidden ? leave() : comeBack()));
        addEventListener("beforeunload", (event) => {
            if (storage.isRefused && this.#listeners.has("leaving")) event.preventDefault();
            this.#tell("asking", event);
        });
        addEventListener("hashchange", () => this.#tell("address"));
        this.#takeDrops();
    }

    /** Qt would be given one file, and lose it when the event ends. */
    #takeDrops() {
        const take = (/** @type {DragEvent} */ event) => {
            event.preventDefault();
            event.stopPropagation();
            if (event.type === "drop")
                readFiles(event.dataTransfer?.files ?? []).then((all) => this.#tell("drop", all));
        };
        addEventListener("dragover", take, true);
        addEventListener("drop", take, true);
    }

    /**
     * @param {string} event
     * @param {(argument: unknown) => void} listener
     */
    on(event, listener) {
        this.#listeners.set(event, listener);
    }

    /**
     * @param {string} event
     * @param {unknown} [argument]
     */
    #tell(event, argument) {
        this.#listeners.get(event)?.(argument);
    }

    /** After a crash, the program must not save over what it last kept. */
    stop() {
        this.#listeners.clear();
    }

    /**
     * @param {number} coroutine
     * @param {number} stackTop
     */
    spawn(coroutine, stackTop) {
        this.coroutines.spawn(coroutine, stackTop);
    }

    reveal() {
        /** @type {HTMLElement} */ (document.getElementById("notice")).style.display = "none";
        keepOffline(this.#fetched, this.#packed);
        this.#packed = undefined;
    }

    /** @param {string[]} paths */
    async fetchBeside(paths) {
        const contents = await Promise.all(paths.map(fetchBeside));
        this.#fetched.push(...paths.filter((_, index) => contents[index]));
        return contents;
    }

    /** @param {BlobPart} html */
    showPage(html) {
        return open(addressOf(html, "text/html;charset=utf-8")) !== null;
    }

    /**
     * @param {string} type
     * @param {BlobPart} bytes
     */
    async copy(type, bytes) {
        try {
            const blob = new Blob([bytes], { type });
            await navigator.clipboard.write([new ClipboardItem({ [type]: blob })]);
            return true;
        } catch {
            return false;
        }
    }

    /** Null if the browser or the user refuses. */
    async readClipboard() {
        try {
            return await navigator.clipboard.readText();
        } catch {
            return null;
        }
    }

    /** @param {boolean} isFull */
    setFullScreen(isFull) {
        // Where it is refused, the talk still fills the page.
        const change = isFull ? document.documentElement.requestFullscreen?.() : document.exitFullscreen?.();
        change?.catch(() => undefined);
    }

    /** A narrow window scrolls, and a narrow tablet draws smaller. */
    makeRoomForWorkbench() {
        /** @type {HTMLElement} */ (document.getElementById("screen")).style.minWidth = `${narrowestWorkbench}px`;
        dispatchEvent(new Event("resize")); // or Qt would keep the width that it began with
        if (!this.isTouched) return;
        const upright = matchMedia("(orientation: portrait)");
        const fit = () => {
            const own = (upright.matches ? Math.min : Math.max)(screen.width, screen.height);
            const width = Math.max(own, narrowestWorkbench);
            const viewport = /** @type {HTMLMetaElement} */ (document.querySelector("meta[name=viewport]"));
            viewport.content = `width=${width}, initial-scale=${own / width}`;
        };
        fit();
        upright.addEventListener("change", fit);
    }

    forgetLanguageInAddress() {
        history.replaceState(null, "", addressWith([], /^lang=/));
    }

    /**
     * @param {number} scene Counted from 1, or 0 for that of the address.
     * @param {boolean} inNewTab
     */
    openWorkbench(scene, inNewTab) {
        const address = addressWith([...(scene > 0 ? [`scene=${scene}`] : []), "workbench"], /^embed\b/);
        if (inNewTab) open(address);
        else if (scene > 0) location.assign(address);
        else location.replace(address);
    }
}
