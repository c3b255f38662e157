// A window of the browser that shows a picture, and passes its keys to the program. It is for the speaker's notes.

import { textField } from "./input.js";

class SecondWindow {
    #window;
    #canvas;
    #scrolling = 0;

    /** @param {Window} opened */
    constructor(opened) {
        this.#window = opened;
        this.#canvas = opened.document.body.appendChild(opened.document.createElement("canvas"));
        Object.assign(this.#canvas.style, { position: "fixed", inset: "0", width: "100%", height: "100%" });
        for (const type of /** @type {const} */ (["keydown", "keyup"]))
            opened.addEventListener(type, (event) => textField()?.dispatchEvent(new KeyboardEvent(type, event)));
        opened.addEventListener("keydown", (event) => event.key === "F5" && event.preventDefault());
        opened.addEventListener("wheel", (event) => (this.#scrolling += Math.round(event.deltaY)));
        addEventListener("pagehide", () => this.close());
    }

    width() {
        return this.#window.innerWidth;
    }

    height() {
        return this.#window.innerHeight;
    }

    /** In pixels, since it was last asked. */
    takeScrolling() {
        const pixels = this.#scrolling;
        this.#scrolling = 0;
        return pixels;
    }

    /**
     * @param {Uint8Array} rgba
     * @param {number} width
     */
    draw(rgba, width) {
        const image = new ImageData(new Uint8ClampedArray(rgba), width);
        Object.assign(this.#canvas, { width, height: image.height }).getContext("2d")?.putImageData(image, 0, 0);
    }

    isClosed() {
        return this.#window.closed;
    }

    close() {
        this.#window.close();
    }
}

/**
 * Null if the browser allows none.
 * @param {string} title
 */
export function openSecondWindow(title) {
    const opened = open("", "", "popup,width=1000,height=560");
    if (!opened) return null;
    opened.document.title = title;
    return new SecondWindow(opened);
}
