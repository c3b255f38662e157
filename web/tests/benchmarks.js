// Measures the page in Chromium, and the desktop program beside it. A missed target is only marked.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { centre, launch, linkTo, root, serve, Tab, until } from "./driver.js";

const folder = join(root, "build/web");
const host = await serve(folder);
const browser = await launch();
const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

function report(work, value, unit, most, detail = "") {
    const verdict = most === undefined ? "" : `at most ${most}${value > most ? ": MISSED" : ""}`;
    console.log(
        `${work.padEnd(58)} ${value.toPrecision(3).padStart(7)} ${unit.padEnd(12)} ${verdict.padEnd(20)} ${detail}`,
    );
}

/** The milliseconds in the first row of one of the desktop's groups. */
function desktopTime(group) {
    const words = [
        "--auto-servernum",
        "--server-args=-screen 0 1280x720x24",
        join(root, "build/bin/benchmarks"),
        group,
    ];
    const rows = execFileSync("xvfb-run", words, { encoding: "utf8", env: { ...process.env, QT_QPA_PLATFORM: "xcb" } });
    return Number(/([\d.]+) +ms/.exec(rows)[1]);
}

/** Notes when each picture reaches the canvas, with a checksum of each of the two charts' pixels. */
function watchCanvas() {
    window.pictures = [];
    const put = CanvasRenderingContext2D.prototype.putImageData;
    CanvasRenderingContext2D.prototype.putImageData = function (image, ...rest) {
        put.call(this, image, ...rest);
        const time = performance.now();
        const pixels = new Uint32Array(image.data.buffer);
        const sums = (window.charts ?? []).map(({ x, y, width, height }) => {
            let sum = 0;
            for (let row = y; row < y + height; row += 2)
                for (let column = x; column < x + width; column++)
                    sum = (31 * sum + pixels[row * image.width + column]) | 0;
            return sum;
        });
        window.pictures.push({ time, sums, isFinished: !window.pursuitlab.isBusy() });
    };
    addEventListener("pointermove", () => (window.movedAt = performance.now()), true);
}

async function visit(address, measure) {
    const context = await browser.newContext({ viewport: { width: 1280, height: 720 } });
    await context.addInitScript(watchCanvas);
    const result = await measure(await Tab.open(context, address));
    await context.close();
    return result;
}

const experiment = (scenario, settings, schemes, rest = "") =>
    linkTo(
        host.url,
        `format = 1\nscenario = "${scenario}"\n[settings]\n${settings}\n${rest}\n` +
            schemes.map((scheme) => `[[runs]]\nscheme = "${scheme}"\n`).join(""),
    );

async function firstVisit() {
    const times = [];
    for (let round = 0; round < 5; round++) {
        host.bytes = 0;
        await visit(host.url, async (tab) => {
            await tab.shows(/Caught by the dog/);
            times.push(await tab.page.evaluate(() => window.pictures.find((picture) => picture.isFinished).time));
            await sleep(1000); // for the copy that is kept offline
        });
    }
    const files = readdirSync(folder, { recursive: true }).map((name) => statSync(join(folder, name)));
    const size = files.filter((file) => file.isFile()).reduce((sum, file) => sum + file.size, 0);
    report(
        "Sent in a first visit, by a host that compresses nothing",
        host.bytes / 1e6,
        "MB",
        10,
        `the folder has ${(size / 1e6).toFixed(2)} MB`,
    );
    report("From the address to the finished picture, nothing cached", median(times) / 1000, "s", 3, "median of 5");
}

async function slider() {
    const address = experiment("raptors", "t_end = 0.9\nsteps = 1000", ["euler", "heun", "rk4", "ab2"]);
    const times = await visit(address, async (tab) => {
        const charts = (await tab.outline()).filter((widget) => widget.kind.endsWith("ChartView"));
        assert.equal(charts.length, 2);
        await tab.page.evaluate((rectangles) => (window.charts = rectangles), charts);
        const [start, y] = centre(await tab.find("Heading slider"), 0.25);
        let x = start;
        await tab.page.mouse.move(x, y);
        await tab.page.mouse.down();
        await tab.settle();
        const each = [];
        for (let move = 0; move < 200; move++) {
            await tab.page.evaluate(() => window.pictures.splice(0, window.pictures.length - 1));
            x += Math.floor(move / 50) % 2 === 0 ? 2 : -2;
            await tab.page.mouse.move(x, y);
            await tab.settle();
            const { pictures, movedAt } = await tab.page.evaluate(() => ({
                pictures: window.pictures,
                movedAt: window.movedAt,
            }));
            const changed = pictures.find(({ sums }) => sums.every((sum, chart) => sum !== pictures[0].sums[chart]));
            assert.ok(changed, "the slider did not redraw two charts");
            each.push(changed.time - movedAt);
        }
        return each;
    });
    const [ours, theirs] = [median(times), desktopTime("window-slider")];
    report(
        "A slider's move to both charts, 4 runs of 1,000 steps",
        ours / theirs,
        "x the time",
        2,
        `${ours.toFixed(1)} ms against ${theirs} ms`,
    );
}

/** How long the work that `action` starts takes, and the longest that the page stands still meanwhile, in ms. */
async function timed(tab, action) {
    await tab.page.evaluate(() => {
        const watch = (window.watch = { longest: 0, last: performance.now() });
        addEventListener("keydown", () => (watch.began ??= performance.now()), true);
        watch.timer = setInterval(() => {
            const now = performance.now();
            watch.longest = Math.max(watch.longest, now - watch.last);
            watch.last = now;
            if (watch.began && !window.pursuitlab.isBusy()) watch.ended ??= now;
        }, 2);
    });
    await action();
    await until(() => tab.page.evaluate(() => !window.pursuitlab.isBusy()), "the work ends", 300);
    await sleep(100);
    return tab.page.evaluate(() => {
        clearInterval(window.watch.timer);
        return { time: window.watch.ended - window.watch.began, pause: window.watch.longest };
    });
}

const sweepOf = (...ranges) => `[study]\nvary = ${JSON.stringify(ranges)}\n[figure]\nview = "sweep"`;

async function sweep() {
    const address = experiment(
        "raptors",
        'step = 0.001\ncapture = "step-end"',
        ["rk4"],
        sweepOf("heading=-pi:pi:3600"),
    );
    const ours = await visit(address, async (tab) => {
        const times = [];
        for (let round = 0; round < 9; round++)
            times.push((await timed(tab, () => tab.page.keyboard.press("Control+r"))).time);
        return median(times);
    });
    const theirs = desktopTime("chase-two-lanes");
    report(
        "3,600 headings, RK4, from the key to the picture",
        ours / theirs,
        "x the time",
        3,
        `${ours.toFixed(0)} ms against ${theirs} ms`,
    );
}

async function pauses() {
    const tell = (work, { pause }) => report(`The longest pause during ${work}`, pause, "ms", 100);
    for (const [work, address] of [
        ["a run of 10 million steps", experiment("dog-rabbit", "t_end = 0.5\nsteps = 1e7", ["rk4"])],
        [
            "a sweep of 90,000 runs",
            experiment("raptors", "", ["rk4"], sweepOf("heading=-pi:pi:300", "human_speed=0:9:300")),
        ],
        ["a hunt", experiment("hunt", "", [])],
    ])
        await visit(address, async (tab) => tell(work, await timed(tab, () => tab.page.keyboard.press("Control+r"))));
    await visit(host.url, async (tab) => {
        for (const [dialog, format, work] of [
            ["Export figure", "GIF animation", "a GIF"],
            ["Export figure", "PNG", "a PNG"],
            ["Report", "PDF", "a report"],
        ]) {
            await tab.click(dialog);
            await tab.choose("Format", format);
            const button = centre(await tab.find("Export"));
            tell(work, await timed(tab, () => tab.download(() => tab.page.mouse.click(...button))));
        }
    });
}

const groups = { "first-visit": firstVisit, slider, sweep, pauses };
for (const name of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(groups)) await groups[name]();
await browser.close();
