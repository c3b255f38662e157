// Which drafts belong to a tab that is still open. The browser frees a tab's locks however the tab ends.
// A page that is not served by HTTPS has no locks, and so may be offered a copy of another tab's work.

export class Locks {
    /** @type {Set<string | undefined>} As last seen, since the program cannot wait for an answer. */
    #heldElsewhere = new Set();
    /** @type {Map<string, (value: unknown) => void>} What ends each of this tab's own. */
    #own = new Map();

    async refresh() {
        const state = await navigator.locks?.query().catch(() => undefined);
        const names = (state?.held ?? []).map((lock) => lock.name ?? "");
        this.#heldElsewhere = new Set(names.filter((name) => !this.#own.has(name)));
    }

    /** @param {string} name */
    take(name) {
        if (this.#own.has(name) || this.#heldElsewhere.has(name)) return false;
        const released = new Promise((resolve) => this.#own.set(name, resolve));
        navigator.locks?.request(name, () => released).catch(() => undefined);
        return true;
    }

    /** @param {string} name */
    release(name) {
        this.#own.get(name)?.(null);
        this.#own.delete(name);
    }
}
