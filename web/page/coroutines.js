// Runs the program's long tasks in turns, between which the page draws and listens. The browser suspends a task's
// calls (JavaScript Promise Integration). Its variables are in the program's memory, on a stack that is switched here.
// app/platform/browser/worker.cpp is the other side.

export class Coroutines {
    /** How many have begun and not ended. */
    count = 0;
    #canSuspend = "Suspending" in WebAssembly;
    /** @type {CoroutineExports | undefined} */
    #exports;
    /** @type {Program | undefined} */
    program;
    /** Where the page's own stack stands between events. */
    #base = 0;
    /** @type {(() => void)[]} */
    #waiting = [];
    /** Unlike a timer, a message is not delayed, even in a hidden tab. */
    #turns = new MessageChannel();

    /**
     * @param {WebAssembly.Module} code
     * @param {WebAssembly.Imports} imports
     */
    async instantiate(code, imports) {
        if (this.#canSuspend) imports.env.suspendCoroutine = new WebAssembly.Suspending(() => this.#suspend());
        this.#turns.port1.onmessage = () => this.#waiting.shift()?.();
        const instance = await WebAssembly.instantiate(code, imports);
        const { runCoroutine, endCoroutine } = /** @type {CoroutineExports} */ (instance.exports);
        this.#exports = {
            runCoroutine: this.#canSuspend ? WebAssembly.promising(runCoroutine) : runCoroutine,
            endCoroutine,
        };
        return instance;
    }

    /**
     * The first turn follows the present event at once, so that a short task's result is in the same frame.
     * @param {number} coroutine
     * @param {number} stackTop
     */
    async spawn(coroutine, stackTop) {
        const program = /** @type {Program} */ (this.program);
        const { runCoroutine, endCoroutine } = /** @type {CoroutineExports} */ (this.#exports);
        this.count++;
        await null;
        this.#base ||= program.stackSave();
        program.stackRestore(stackTop);
        const running = runCoroutine(coroutine, this.#canSuspend);
        program.stackRestore(this.#base);
        await running;
        program.stackRestore(this.#base);
        endCoroutine(coroutine);
        this.count--;
    }

    async #suspend() {
        const program = /** @type {Program} */ (this.program);
        const own = program.stackSave();
        program.stackRestore(this.#base);
        await new Promise((resolve) => {
            this.#waiting.push(() => resolve(null));
            this.#turns.port2.postMessage(null);
        });
        program.stackRestore(own);
        return true;
    }
}
