// Works the page in a real Chromium, through mouse and key events, and runs the desktop program beside it.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { extname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { deflateSync } from "node:zlib";
import { chromium } from "playwright-core";

export const root = join(import.meta.dirname, "../..");
export const scratch = mkdtempSync(join(tmpdir(), "pursuitlab-web-"));
process.on("exit", () => rmSync(scratch, { recursive: true, force: true }));

/** Its standard output. */
export function desktop(words, environment = {}) {
    const env = {
        ...process.env,
        LANG: "C.UTF-8",
        LANGUAGE: "en",
        XDG_DATA_HOME: join(scratch, "data"),
        ...environment,
    };
    return execFileSync(join(root, "build/bin/pursuitlab"), words, { env, cwd: root, encoding: "utf8", stdio: "pipe" });
}

/** A host that knows a few endings and nothing else, with the folder at /courses/numerics/. */
export async function serve(folder) {
    const types = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml" };
    const prefix = "/courses/numerics/";
    const host = { requests: [], bytes: 0, isDown: false };
    const server = createServer((request, response) => {
        if (host.isDown) return request.socket.destroy();
        host.requests.push(`${request.method} ${request.url}`);
        const path = decodeURIComponent(new URL(request.url, "http://localhost").pathname).replace(
            /\/$/,
            "/index.html",
        );
        try {
            const content = readFileSync(join(folder, path.startsWith(prefix) ? path.slice(prefix.length) : "absent"));
            host.bytes += content.length;
            response
                .writeHead(200, { "Content-Type": types[extname(path)] ?? "application/octet-stream" })
                .end(content);
        } catch {
            response.writeHead(404).end();
        }
    });
    await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
    server.unref();
    return Object.assign(host, { url: `http://localhost:${server.address().port}${prefix}` });
}

/** Made from the description in docs/files.md, and not by the program. */
export function linkTo(page, toml) {
    return `${page}#experiment.toml=${deflateSync(toml).toString("base64url")}`;
}

export function launch(options = {}) {
    const executablePath = process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim();
    const args = ["--disable-background-networking", "--disable-component-update", "--disable-quic", "--disable-gpu"];
    return chromium.launch({ executablePath, args, ...options });
}

export async function until(condition, what, seconds = 15) {
    for (const end = Date.now() + 1000 * seconds; Date.now() < end; await sleep(25)) {
        const value = await condition();
        if (value) return value;
    }
    throw new Error(`Never happened: ${typeof what === "function" ? await what() : what}`);
}

export function centre(widget, share = 0.5) {
    return [widget.x + share * widget.width, widget.y + widget.height / 2];
}

export class Tab {
    /** Errors of the page's scripts, and requests to other origins. */
    faults = [];

    constructor(page) {
        this.page = page;
        page.on("pageerror", (error) => this.faults.push(error.stack ?? String(error)));
        page.on("request", (request) => {
            const isOwn = /^(blob:|data:)/.test(request.url()) || new URL(request.url()).hostname === "localhost";
            if (!isOwn || request.method() !== "GET") this.faults.push(`${request.method()} ${request.url()}`);
        });
    }

    static async open(context, address) {
        const tab = new Tab(await context.newPage());
        await tab.page.goto(address);
        return tab.ready();
    }

    async ready() {
        await this.page.waitForSelector("#notice", { state: "hidden" });
        await this.settle();
        return this;
    }

    async reload() {
        await this.page.reload();
        await this.ready();
    }

    close() {
        return Promise.all([this.page.waitForEvent("close"), this.page.close({ runBeforeUnload: true })]);
    }

    /** Waits until no work is under way, and what came of it is drawn. */
    async settle() {
        const isIdle = () =>
            this.page.evaluate(async () => {
                for (let frame = 0; frame < 3; frame++) {
                    await new Promise(requestAnimationFrame);
                    if (window.pursuitlab.isBusy()) return false;
                }
                return true;
            });
        await until(async () => this.faults.length > 0 || (await isIdle()), "the work ends", 120);
        assert.deepEqual(this.faults, []);
    }

    outline() {
        return this.page.evaluate(() => window.pursuitlab.outline());
    }

    async text() {
        return (await this.outline())
            .map((widget) => widget.text)
            .filter(Boolean)
            .join("\n");
    }

    async shows(pattern) {
        await until(
            async () => pattern.test(await this.text()),
            async () => `${pattern} in:\n${await this.text()}`,
        );
    }

    /** By its accessible name, or else by its text, which may be a pattern. */
    find(wanted) {
        const fits = (text) => (wanted instanceof RegExp ? wanted.test(text) : text === wanted);
        const look = async () => {
            const all = await this.outline();
            const byText = all
                .filter((one) => fits(one.text))
                .sort((a, b) => (a.kind === "QLabel") - (b.kind === "QLabel"));
            return all.find((one) => fits(one.name)) ?? byText[0];
        };
        return until(look, async () => `a widget "${wanted}" among:\n${await this.text()}`, 10);
    }

    /** Turns the wheel over its panel if it is out of sight. */
    async reach(wanted) {
        for (let turn = 0; ; turn++) {
            const widget = await this.find(wanted);
            if (widget.isInSight || turn === 30) return widget;
            const { height } = this.page.viewportSize();
            await this.page.mouse.move(widget.x + 2, height / 2);
            await this.page.mouse.wheel(0, widget.y > height / 2 ? 120 : -120);
            await this.settle();
        }
    }

    async click(wanted) {
        const widget = await this.reach(wanted);
        await this.page.mouse.click(...centre(widget, /Radio|Check/.test(widget.kind) ? 8 / widget.width : 0.5));
        await this.settle();
    }

    async menu(...items) {
        for (const item of items) await this.click(item);
    }

    /** From a combo box. */
    async choose(name, item) {
        await this.click(name);
        await sleep(450); // until then, Qt takes a release for part of the click that opened the list
        await this.click(item);
    }

    async type(name, text, last = "Enter") {
        await this.click(name);
        await this.page.keyboard.press("Control+a");
        await this.page.keyboard.type(text);
        if (last) await this.press(last);
    }

    async press(keys) {
        await this.page.keyboard.press(keys);
        await this.settle();
    }

    async drag(name, from, to) {
        const slider = await this.reach(name);
        await this.page.mouse.move(...centre(slider, from));
        await this.page.mouse.down();
        await this.page.mouse.move(...centre(slider, to), { steps: 6 });
        await this.page.mouse.up();
        await this.settle();
    }

    /** The path of the file that `action` downloads. */
    async download(action, folder = mkdtempSync(join(scratch, "download-"))) {
        const [file] = await Promise.all([this.page.waitForEvent("download", { timeout: 120_000 }), action()]);
        await file.saveAs(join(folder, file.suggestedFilename()));
        return join(folder, file.suggestedFilename());
    }

    /** Answers the file chooser that `action` opens. */
    async give(paths, action) {
        const [chooser] = await Promise.all([this.page.waitForEvent("filechooser"), action()]);
        await chooser.setFiles(paths);
        await sleep(200);
        await this.settle();
    }

    /** As the system does when files are dragged onto the window. */
    async drop(paths) {
        const session = await this.page.context().newCDPSession(this.page);
        const data = { items: [], files: paths, dragOperationsMask: 1 };
        for (const type of ["dragEnter", "dragOver", "drop"])
            await session.send("Input.dispatchDragEvent", { type, x: 600, y: 300, data });
        await sleep(200);
        await this.settle();
    }

    /** Each finger goes along its line, from [x, y] to [x, y]. */
    async swipe(...lines) {
        const session = await this.page.context().newCDPSession(this.page);
        const at = (share) =>
            lines.map(([from, to], id) => ({
                id,
                x: from[0] + share * (to[0] - from[0]),
                y: from[1] + share * (to[1] - from[1]),
            }));
        await session.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: at(0) });
        for (let move = 1; move <= 8; move++)
            await session.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: at(move / 8) });
        await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
        await this.settle();
    }

    async tap(wanted) {
        await this.page.touchscreen.tap(...centre(await this.find(wanted)));
        await this.settle();
    }

    async picture(wanted) {
        const { x, y, width, height } = await this.find(wanted);
        return this.page.screenshot({ clip: { x, y, width, height } });
    }
}
