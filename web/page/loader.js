// Fetches the program, joins it to the page, and runs it.

import { Host } from "./host.js";
import { mendInput } from "./input.js";
import { pageFacts } from "./offline.js";
import createProgram from "./pursuitlab.js";

/**
 * Unpacks and compiles the WebAssembly while it arrives.
 * @param {Response} response
 */
function compile(response) {
    if (!response.ok || !response.body) throw new Error(`pursuitlab.bin: ${response.status}`);
    const bar = /** @type {HTMLProgressElement} */ (document.getElementById("progress"));
    bar.max = pageFacts().packedBytes;
    const counter = new TransformStream({
        transform(chunk, output) {
            bar.value += chunk.length;
            output.enqueue(chunk);
        },
    });
    const code = response.body.pipeThrough(counter).pipeThrough(new DecompressionStream("gzip"));
    return WebAssembly.compileStreaming(new Response(code, { headers: { "Content-Type": "application/wasm" } }));
}

async function start() {
    const packed = await fetch(new URL("pursuitlab.bin", import.meta.url));
    const host = new Host(packed);
    const code = await compile(packed.clone());
    /** @type {Program} */
    const program = await new Promise((resolve, reject) => {
        createProgram({
            host,
            thisProgram: "/bin/pursuitlab",
            qtContainerElements: [document.getElementById("screen")],
            qt: { localFonts: { familiesCollection: "NoFontFamilies" } },
            instantiateWasm(/** @type {WebAssembly.Imports} */ imports, /** @type {Function} */ done) {
                host.coroutines.instantiate(code, imports).then((instance) => done(instance, code), reject);
                return {};
            },
        }).then(resolve, reject);
    });
    await host.join(program);
    // The program finds its own folder from the place of this file.
    program.FS.mkdirTree("/bin");
    program.FS.writeFile("/bin/pursuitlab", "");
    mendInput();

    const noteCrash = (/** @type {unknown} */ fault) => {
        if (!(fault instanceof WebAssembly.RuntimeError || fault instanceof WebAssembly.Exception)) return;
        host.stop();
        window.showNotice("crashed");
    };
    addEventListener("error", (event) => noteCrash(event.error));
    addEventListener("unhandledrejection", (event) => noteCrash(event.reason));
    window.pursuitlab = { outline: () => JSON.parse(program.outline()), isBusy: () => host.coroutines.count > 0 };
    program.callMain([]);
}

start().catch((fault) => {
    window.showNotice(fault instanceof WebAssembly.CompileError ? "tooOld" : "notLoaded");
    throw fault;
});
