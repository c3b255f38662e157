// Keeps the program's folder /kept from one visit to the next, and the same in every tab.
//
// The program's own small texts (lab progress, drafts and settings) are in localStorage, which is written before the
// call returns, so a tab that closes loses nothing. The user's files may be large, and are in IndexedDB. Each lies in
// a folder named with 16 hexadecimal digits, and is kept for as long as one of the texts mentions that name.

const prefix = "pursuitlab:";
const placeKey = `${prefix}place`;
const fileFolder = /^\/kept\/(?:.*\/files|downloads)\/([0-9a-f]{16})\//;
const unmentionedFileLifeMs = 7 * 24 * 60 * 60 * 1000;

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
function resultOf(request) {
    return new Promise((resolve, reject) => {
        request.onsuccess = () => resolve(request.result);
        request.onerror = () => reject(request.error);
    });
}

export class Storage {
    isRefused = false;
    #files;
    #onRefusal;
    /** @type {IDBDatabase | undefined} */
    #database;
    /** @type {Map<string, string>} What each text's entry was when this tab last read or wrote it. */
    #entries = new Map();

    /**
     * @param {ProgramFiles} files
     * @param {() => void} onRefusal
     */
    constructor(files, onRefusal) {
        this.#files = files;
        this.#onRefusal = onRefusal;
    }

    async open() {
        const { rename, unlink } = this.#files;
        // The program writes a file under another name, and renames it when it is whole.
        this.#files.rename = (from, to) => {
            rename(from, to);
            if (to.startsWith("/kept/")) this.#try(() => this.#keep(to));
        };
        this.#files.unlink = (path) => {
            unlink(path);
            if (this.#entries.delete(path)) this.#try(() => localStorage.removeItem(prefix + path));
        };
        await this.#try(() => {
            const roomForALab = 50_000;
            localStorage.setItem(`${prefix}probe`, "-".repeat(roomForALab));
            localStorage.removeItem(`${prefix}probe`);
        });
        await this.#try(async () => {
            const request = indexedDB.open("pursuitlab", 1);
            request.onupgradeneeded = () => request.result.createObjectStore("files").createIndex("time", "time");
            this.#database = await resultOf(request);
        });
        await this.refresh();
    }

    /** Takes in what other tabs have written. The texts are there when it returns, and the files when it resolves. */
    refresh() {
        this.#try(() => this.#readTexts());
        return this.#try(() => this.#readFiles());
    }

    /** A note that this tab alone gets back after a reload. */
    place() {
        let text = "";
        this.#try(() => (text = sessionStorage.getItem(placeKey) ?? ""));
        return text;
    }

    /** @param {string} text */
    setPlace(text) {
        this.#try(() => sessionStorage.setItem(placeKey, text));
    }

    /** @param {() => unknown} action */
    async #try(action) {
        try {
            await action();
        } catch {
            this.isRefused = true;
            queueMicrotask(this.#onRefusal);
        }
    }

    /** @param {string} path */
    #keep(path) {
        if (!fileFolder.test(path)) {
            const entry = `${Date.now()}\n${new TextDecoder().decode(this.#files.readFile(path))}`;
            localStorage.setItem(prefix + path, entry);
            this.#entries.set(path, entry);
            return undefined;
        }
        const transaction = /** @type {IDBDatabase} */ (this.#database).transaction("files", "readwrite");
        transaction.objectStore("files").put({ time: Date.now(), bytes: this.#files.readFile(path) }, path);
        transaction.commit();
        return new Promise((resolve, reject) => {
            transaction.oncomplete = resolve;
            transaction.onabort = reject;
        });
    }

    /**
     * @param {string} path
     * @param {string | Uint8Array} content
     * @param {number} time
     */
    #write(path, content, time) {
        this.#files.mkdirTree(path.slice(0, path.lastIndexOf("/")));
        this.#files.writeFile(path, content);
        this.#files.utime(path, time, time);
    }

    #readTexts() {
        const paths = Object.keys(localStorage)
            .filter((key) => key.startsWith(`${prefix}/kept/`))
            .map((key) => key.slice(prefix.length));
        for (const path of [...this.#entries.keys()].filter((known) => !paths.includes(known)))
            this.#files.unlink(path);
        for (const path of paths) {
            const entry = localStorage.getItem(prefix + path) ?? "";
            if (this.#entries.get(path) === entry) continue;
            this.#write(path, entry.slice(entry.indexOf("\n") + 1), parseInt(entry));
            this.#entries.set(path, entry);
        }
    }

    async #readFiles() {
        const texts = [...this.#entries.values(), this.place()].join();
        const isMentioned = (/** @type {IDBValidKey} */ path) =>
            texts.includes(fileFolder.exec(String(path))?.[1] ?? "");
        const store = /** @type {IDBDatabase} */ (this.#database)
            .transaction("files", "readwrite")
            .objectStore("files");
        const old = IDBKeyRange.upperBound(Date.now() - unmentionedFileLifeMs);
        for (const path of await resultOf(store.index("time").getAllKeys(old))) {
            if (!isMentioned(path)) store.delete(path);
        }
        for (const path of (await resultOf(store.getAllKeys())).filter(isMentioned).map(String)) {
            if (this.#files.analyzePath(path).exists) continue;
            const { bytes, time } = await resultOf(store.get(path));
            this.#write(path, bytes, time);
        }
    }
}
