import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { clipboardText, makeFile, visitor, workbench } from "./course.js";
import { centre, desktop, linkTo, scratch, until } from "./driver.js";

const output = (program, ...words) => execFileSync(program, words, { encoding: "utf8" });

async function exported(tab, format) {
    await tab.click("Export figure");
    await tab.choose("Format", format);
    return tab.download(() => tab.click("Export"));
}

test("figures and reports are downloads that other programs read", async (t) => {
    const tab = await (await visitor(t)).open(workbench);
    await tab.type("Dog speed", "3");
    const pdf = await exported(tab, "PDF");
    assert.match(output("pdftotext", pdf, "-"), /Milne/);
    assert.match(output("pdffonts", pdf), /STIXGeneral.* yes /);
    for (const figure of [pdf, await exported(tab, "SVG"), await exported(tab, "PNG")])
        assert.match(desktop(["solve", figure]), /Exact +Caught by the dog at 0\.375 s/);
    assert.match(
        output("ffprobe", "-v", "error", "-show_streams", await exported(tab, "GIF animation")),
        /codec_name=gif/,
    );

    await tab.click("Report");
    await tab.choose("Format", "LaTeX");
    const zip = await tab.download(() => tab.click("Export"));
    assert.match(output("unzip", "-t", zip), /report\.tex +OK[^]*No errors/);
    assert.match(output("unzip", "-l", zip), /figure-1\.pdf/);

    await tab.click("Export figure");
    await tab.click("Copy");
    await tab.shows(/Copied to the clipboard/);
    assert.deepEqual(await tab.page.evaluate(async () => (await navigator.clipboard.read())[0].types), ["image/png"]);
    await tab.choose("Format", "MP4 animation");
    await tab.shows(/A browser cannot make an MP4/);
    await tab.click("Close");

    await tab.menu("File", "New");
    await tab.click("Discard");
    await tab.give([pdf], () => tab.press("Control+o"));
    assert.equal((await tab.find("Dog speed")).text, "3");
});

test("a figure is composed by mouse, and reopens from its PDF", async (t) => {
    const tab = await (await visitor(t)).open(workbench);
    await tab.menu("File", /Compose a figure/);
    await tab.menu("Add a panel", "Convergence");
    await tab.shows(/170 × \d+ mm/);
    await tab.click("Arrow");
    await tab.drag("The figure", 0.25, 0.15);
    await tab.page.keyboard.type("Slow, $\\sqrt{h}$"); // the new arrow's field has the keyboard
    await tab.press("Enter");
    const pdf = await tab.download(() => tab.click("Export"));
    assert.match(output("pdftotext", pdf, "-"), /Slow,[^]*\(c\)|\(c\)[^]*Slow,/);

    const other = await (await visitor(t)).open(workbench);
    await other.drop([pdf]);
    await other.find("The figure");
    await other.shows(/170 × \d+ mm/);
    assert.match(output("pdftotext", await other.download(() => other.click("Export all")), "-"), /Slow,/);
});

test("text goes through the clipboard both ways", async (t) => {
    const tab = await (await visitor(t)).open(workbench);
    await tab.page.evaluate(() => navigator.clipboard.writeText("sqrt(9)"));
    await tab.click("Dog speed");
    for (const keys of ["Control+a", "Control+v", "Enter"]) await tab.press(keys);
    await tab.shows(/Caught by the dog at 0\.375 s/);
    await tab.click("Dog starts at");
    for (const keys of ["Control+a", "Control+c"]) await tab.press(keys);
    assert.equal(await clipboardText(tab), "(1, 0)");

    await tab.page.evaluate(() => navigator.clipboard.writeText("(2, 0)"));
    await tab.page.mouse.click(...centre(await tab.find("Dog starts at")), { button: "right" });
    await tab.click(/^Paste/);
    await until(async () => (await tab.find("Dog starts at")).text === "(2, 0)", "the menu pastes");
});

test("a map that needs GDAL says what to do, and opens once that is done", async (t) => {
    const grid = makeFile(
        "flat.asc",
        `ncols 3\nnrows 3\nxllcorner 0\nyllcorner 0\ncellsize 10\n${"5 5 5\n".repeat(3)}`,
    );
    const tab = await (await visitor(t)).open(workbench);
    await tab.drop([grid]);
    await tab.shows(/^flat\.asc: a browser reads only plain maps.*pursuitlab convert flat\.asc/m);
    const plain = join(scratch, "flat.plmap");
    desktop(["convert", grid, "-o", plain]);
    await tab.drop([plain]);
    await tab.shows(/Arrives\n28\.28 m/);
});

test("it speaks the browser's language, and changes it without losing work", async (t) => {
    const tab = await (await visitor(t, { locale: "ru-RU" })).open(workbench);
    await tab.find("Эксперимент");
    await tab.page.goto(`${workbench}?lang=ru`);
    await tab.ready();
    await tab.type("Скорость собаки", "3");
    await tab.menu("Вид", /Language/, "Español");
    await tab.shows(/0[.,]375 s/);
    await tab.menu("Archivo", /informe/i);
    await tab.find("Cerrar"); // one of Qt's own texts
    await tab.reload();
    await tab.shows(/0[.,]375 s/);
    await tab.find("Experimento");
});

/** The rows of a CSV file, by the id of their scheme. */
function rowsByScheme(path) {
    const [header, ...rows] = readFileSync(path, "utf8").trim().split("\n");
    const names = header.split(",").slice(3);
    const schemes = {};
    for (const cells of rows.map((row) => row.split(","))) {
        const [scheme, kind, ...numbers] = cells.slice(-names.length - 2);
        (schemes[scheme] ??= []).push({
            kind,
            values: Object.fromEntries(names.map((name, i) => [name, Number(numbers[i])])),
        });
    }
    return schemes;
}

test("every preset's numbers agree with the desktop's", async (t) => {
    const tab = await (await visitor(t)).open(workbench);
    const worst = { fixed: 0, sensitive: 0, error: 0, end: 0 };
    const note = (kind, a, b) => (worst[kind] = Math.max(worst[kind], Math.abs(a - b) / Math.max(1, Math.abs(b))));
    for (const id of JSON.parse(desktop(["list", "--json"])).scenarios) {
        for (const preset of JSON.parse(desktop(["describe", id, "--json"])).presets) {
            const toml = makeFile("preset.toml", "");
            desktop(["export", id, "--preset", preset.id, "--scheme", "rk4,dopri5", "-o", toml]);
            desktop(["export", toml, "-o", `${toml}.csv`]);
            await tab.page.goto(linkTo(workbench, readFileSync(toml)));
            await tab.settle();
            const [ours, theirs] = [rowsByScheme(await exported(tab, "Data as CSV")), rowsByScheme(`${toml}.csv`)];
            // Orbits magnify a change in the last digit, by a close pass or over many turns.
            const steps = ["arenstorf", "kepler"].includes(preset.id) ? "sensitive" : "fixed";
            assert.deepEqual(Object.keys(ours), Object.keys(theirs));
            for (const [scheme, rows] of Object.entries(theirs)) {
                // The last digits of an error estimate move an adaptive run's steps, so only its end is the same point.
                // The closing segment before a capture is adaptive in every run.
                for (const [name, value] of Object.entries(rows.at(-1).values)) {
                    if (name !== "step") note("end", ours[scheme].at(-1).values[name], value);
                }
                if (scheme === "dopri5" || scheme === "numerical") continue;
                for (const [i, { kind, values }] of rows.entries()) {
                    for (const name of kind === "closing" ? [] : Object.keys(values))
                        note(name === "error" ? "error" : steps, ours[scheme][i].values[name], values[name]);
                }
            }
        }
    }
    t.diagnostic(JSON.stringify(worst));
    assert.ok(worst.fixed < 1e-12 && Math.max(...Object.values(worst)) < 1e-8, JSON.stringify(worst));
});
