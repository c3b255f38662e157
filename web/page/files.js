// Files into and out of the page.

import { addressBeside } from "./offline.js";

/** The program's memory must hold them, and what it makes of them. */
export const mostMegabytes = 200;

/**
 * A file that is too large or cannot be read has null for its bytes.
 * @param {Iterable<File>} files
 */
export function readFiles(files) {
    let room = mostMegabytes * 1e6;
    return Promise.all(
        [...files].map(async (file) => {
            room -= file.size;
            const content = room < 0 ? null : await file.arrayBuffer().catch(() => null);
            return { name: file.webkitRelativePath || file.name, bytes: content && new Uint8Array(content) };
        }),
    );
}

/** @param {boolean} isFolder */
export function chooseFiles(isFolder) {
    const input = Object.assign(document.createElement("input"), {
        type: "file",
        multiple: true,
        webkitdirectory: isFolder,
        hidden: true,
    });
    // Safari forgets an input that is not in the page.
    document.getElementById("notice")?.append(input);
    return new Promise((resolve) => {
        input.onchange = input.oncancel = () => {
            resolve(readFiles(input.files ?? []));
            input.remove();
        };
        input.click();
    });
}

/**
 * Null for a file that cannot be had.
 * @param {string} path
 */
export async function fetchBeside(path) {
    try {
        const response = await fetch(addressBeside(path), { mode: "same-origin", cache: "no-cache" });
        if (!response.ok || Number(response.headers.get("Content-Length")) > mostMegabytes * 1e6) return null;
        return new Uint8Array(await response.arrayBuffer());
    } catch {
        return null;
    }
}

/**
 * @param {BlobPart} bytes
 * @param {string} type
 */
export function addressOf(bytes, type) {
    const address = URL.createObjectURL(new Blob([bytes], { type }));
    const longEnoughMs = 10 * 60 * 1000; // for the user to answer the browser's question of where it should go
    setTimeout(() => URL.revokeObjectURL(address), longEnoughMs);
    return address;
}

/**
 * @param {string} name
 * @param {BlobPart} bytes
 */
export function download(name, bytes) {
    const href = addressOf(bytes, "application/octet-stream");
    Object.assign(document.createElement("a"), { href, download: name }).click();
}
