import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { inflateSync } from "node:zlib";
import { clipboardText, labFile, makeFile, signIn, site, visitor, workbench } from "./course.js";
import { desktop, linkTo, root, scratch, Tab, until } from "./driver.js";

/** The dog after some Euler steps, or after so many fine RK4 steps that they are exact to the digits asked for. */
function chase({ v }, [x, y], from, h, steps, isExact = false) {
    const slope = (t, p, q) => [-p, t - q].map((part) => (v * part) / Math.hypot(p, t - q));
    const parts = isExact ? 200 : 1;
    for (let i = 0, d = h / parts; i < steps * parts; i++) {
        const t = from + i * d;
        const along = (share, k) => slope(t + share * d, x + share * d * k[0], y + share * d * k[1]);
        const k1 = slope(t, x, y);
        const k2 = along(0.5, k1);
        const k3 = along(0.5, k2);
        const k4 = along(1, k3);
        const mean = (j) => (isExact ? (k1[j] + 2 * k2[j] + 2 * k3[j] + k4[j]) / 6 : k1[j]);
        [x, y] = [x + d * mean(0), y + d * mean(1)];
    }
    return [x, y];
}

const distance = (p, q) => Math.hypot(p[0] - q[0], p[1] - q[1]);

async function predict(tab) {
    await tab.type("Prediction", "Не знаю, ¿quizá?", null);
    await tab.click("Run it");
}

async function answer(tab, text) {
    if (text) await tab.type("Answer", text, null);
    await tab.click("Check");
    assert.match((await tab.find("Feedback")).text, /^Right/);
}

test("a student follows a link, finishes a lab across a reload, and hands in what the desktop marks", async (t) => {
    const { context } = await visitor(t);
    const tab = new Tab(await context.newPage());
    await tab.page.goto(site.url);
    assert.equal(await tab.page.textContent("h1"), "Numerics <1>");
    await tab.page.getByText("One step by hand").click();
    await tab.ready();
    await signIn(tab, "Ada");

    const own = JSON.parse(desktop(["lab", "show", labFile, "--student", "ada", "--json"])).parameters;
    const { a, h, bound } = own;
    await tab.click("Begin");
    await predict(tab);
    await answer(tab, `(${chase(own, [a, 0], 0, h, 4).map((part) => part.toFixed(4))})`);

    await tab.click("Go on");
    await predict(tab);
    const start = chase(own, [a, 0], 0, h, 2);
    await answer(tab, distance(chase(own, start, 2 * h, h, 1), chase(own, start, 2 * h, h, 1, true)).toPrecision(3));

    await tab.click("Go on");
    await predict(tab);
    const before = await tab.picture("Trajectories");
    await tab.drag("Step h slider", 0.8, 0.5);
    assert.notDeepEqual(await tab.picture("Trajectories"), before);
    await tab.type("Step h", `${h}/2`);
    const halved = distance(chase(own, [a, 0], 0, h / 2, 6), chase(own, [a, 0], 0, h / 2, 6, true));
    await tab.type("Answer", halved.toPrecision(3), null);

    await tab.reload(); // with the answer only just typed
    assert.equal((await tab.find("Page of the lab")).text, "Task 3 of 5, answered");
    await answer(tab);

    await tab.click("Go on");
    await predict(tab);
    await tab.choose("Scheme of run 1", "Heun");
    const settings = [`dog=(${a},0)`, `dog_speed=${own.v}`, `t_end=${3 * h}`, "capture=off", "steps=40"];
    const heun = JSON.parse(
        desktop(["solve", "dog-rabbit", "--scheme=heun", "--json", ...settings.map((s) => `--set=${s}`)]),
    );
    await tab.type("Steps", String(Math.ceil(40 * Math.sqrt(heun.runs[0].error.max / (0.9 * bound)))));
    await answer(tab);

    await tab.click("Go on");
    await tab.type("Answer", "Each digit costs ten times the work.", null);
    await tab.click("Go on");
    const submission = await tab.download(() => tab.click("Save the file to hand in…"));
    await tab.shows(/Saved as week-1-ada\.toml, with 5 of 5/);
    const marks = join(scratch, "marks.csv");
    const marked = JSON.parse(desktop(["lab", "mark", dirname(submission), "--lab", labFile, "-o", marks, "--json"]));
    assert.deepEqual([marked.submissions[0].status, marked.submissions[0].total], ["marked", 5]);
    assert.equal(marked.out_of, 5);

    const report = await tab.download(() => tab.click("Lab report as PDF…"));
    const words = execFileSync("pdftotext", [report, "-"], { encoding: "utf8" });
    assert.match(words, /One step by hand[^]*Не знаю, ¿quizá\?[^]*ten times the work/);

    // The browser marks it the same.
    await tab.menu("Labs", /^Mark a class/);
    await tab.give(dirname(submission), () => tab.click("Choose a folder of submissions"));
    await tab.give([labFile], () => tab.click("Choose: Your copy of the lab"));
    const writtenAfter = async (button) => {
        await tab.click(button);
        await tab.shows(/“Write the marks” downloads the marks so far/);
        return tab.download(() => tab.click("Write the marks"));
    };
    const zip = await writtenAfter("Mark");
    assert.equal(execFileSync("unzip", ["-p", zip, "grades.csv"], { encoding: "utf8" }), readFileSync(marks, "utf8"));

    // And from Canvas's zip into its gradebook, with a mark that is set by hand.
    const download = join(dirname(marks), "submissions.zip");
    const pack = "import sys, zipfile; zipfile.ZipFile(sys.argv[1], 'w', 8).write(sys.argv[2], 'ada_7_70_lab.toml')";
    execFileSync("python3", ["-c", pack, download, submission]);
    const gradebook = join(dirname(marks), "book.csv");
    const sheet = (mark) => `Student,ID,Section,Lab (3)\nPoints Possible,,,5\nAda,7,A,${mark}\nBo,8,A,\n`;
    writeFileSync(gradebook, sheet(""));
    await tab.click("Files");
    await tab.give([download], () => tab.click("Choose: Submissions"));
    await tab.give([gradebook], () => tab.click("Choose: Gradebook"));
    const filledIn = (file) => execFileSync("unzip", ["-p", file, "book-marked.csv"], { encoding: "utf8" });
    assert.equal(filledIn(await writtenAfter("Mark again")), sheet(5));
    await tab.click("Answers");
    await tab.choose("Task", "The whole lab");
    await tab.type("Your points", "3.5");
    const judged = await tab.download(() => tab.click("Write the marks"));
    assert.equal(filledIn(judged), sheet(3.5));
    assert.match(execFileSync("unzip", ["-p", judged, "*-review.toml"], { encoding: "utf8" }), /points = 3\.5/);
});

test("a class whose feedback all waited for its free text is marked in one go", async (t) => {
    const task = "[[tasks]]\nid = 'why'\nkind = 'text'\ntitle = 'Why'\ntext = 'Why?'\npoints = 4\n";
    const lab = makeFile("essay.toml", `id = 'essay'\nscenario = 'dog-rabbit'\n${task}`);
    const work = makeFile(
        "essay-ada.toml",
        "lab = 'essay'\nstudent = 'ada'\n[[answers]]\ntask = 'why'\nvalue = 'So.'\n",
    );
    const download = join(dirname(work), "essays.zip");
    const pack = "import sys, zipfile; zipfile.ZipFile(sys.argv[1], 'w').write(sys.argv[2], 'ada_7_70_lab.toml')";
    execFileSync("python3", ["-c", pack, download, work]);
    const sheet = (mark) => `Student,ID,Section,Lab (3)\nPoints Possible,,,4\nAda,7,A,${mark}\n`;

    const tab = await (await visitor(t)).open(workbench);
    const mark = async () => {
        await tab.menu("Labs", /^Mark a class/);
        await tab.give([download], () => tab.click("Choose: Submissions"));
        await tab.give([makeFile("essays.csv", sheet(""))], () => tab.click("Choose: Gradebook"));
        await tab.give([lab], () => tab.click("Choose: Your copy of the lab"));
        await tab.click("Mark");
        await tab.click("Answers");
    };
    await mark();
    await tab.click("Your points");
    await tab.page.keyboard.type("3");
    await tab.reload(); // before the pause after which typing is saved
    await mark();
    const zip = await tab.download(() => tab.click("Write the marks"));
    assert.equal(execFileSync("unzip", ["-p", zip, "essays-marked.csv"], { encoding: "utf8" }), sheet(3));
    assert.match(execFileSync("unzip", ["-l", zip], { encoding: "utf8" }), /feedback\.zip/);
});

test("two tabs on one lab lose nothing, and neither does closing them", async (t) => {
    const { open } = await visitor(t);
    const tabs = [];
    for (const task of ["Task 1 of 5", "Task 2 of 5"]) {
        const tab = await open(`${workbench}#lab=one-step`);
        await signIn(tab, "bo");
        await tab.choose("Page of the lab", task);
        await predict(tab);
        tabs.push(tab);
    }
    await tabs[0].type("Answer", "(0.11, 0.22)", null);
    await until(() => tabs[1].page.evaluate(() => JSON.stringify(localStorage).includes("0.22")), "the first is saved");
    await tabs[1].type("Answer", "0.33", null);
    await Promise.all(tabs.map((tab) => tab.close()));

    const tab = await open(`${workbench}#lab=one-step`);
    await tab.shows(/There is saved work for this id/);
    await signIn(tab, "bo");
    const handedIn = readFileSync(await tab.download(() => tab.press("Control+s")), "utf8");
    assert.match(handedIn, /\(0\.11, 0\.22\)[^]*0\.33/);
});

test("a lab that was begun in an earlier release goes on", async (t) => {
    const kept = JSON.parse(readFileSync(join(root, "tests/compat/1.1/kept-in-browser.json"), "utf8"));
    const { context, open } = await visitor(t);
    await context.addInitScript((entries) => Object.assign(localStorage, entries), kept);
    const tab = await open(`${workbench}#lab=one-step`);
    await tab.shows(/There is saved work for this id/);
    await signIn(tab, "bo");
    assert.match(readFileSync(await tab.download(() => tab.press("Control+s")), "utf8"), /\(0\.11, 0\.22\)/);
});

test("a link to a lab has its data and none of its solutions", async (t) => {
    const lab = makeFile(
        "tracked.toml",
        `format = 1\nid = "tracked"\ntitle = "Tracked"\nnotes = "SECRET"\nscenario = "dog-rabbit"\n` +
            `[parameters]\nn = [1]\n[settings]\npath = "track"\ntrack = "run-{n}.csv"\n[[runs]]\nscheme = "rk4"\n` +
            `[[tasks]]\nid = "a"\nkind = "text"\ntitle = "Look"\ntext = "Look."\nsolution.text = "SECRET"\n`,
    );
    const track = makeFile("run-1.csv", "t,x,y\n0,0,0\n1,0,1\n2,0,2\n");
    const teacher = await (await visitor(t)).open(workbench);
    await teacher.drop([lab]);
    await teacher.shows(/^tracked\.toml needs these files too: run-1\.csv/m);
    await teacher.click("OK");
    await teacher.drop([track, lab]);
    await signIn(teacher, "teacher");
    await teacher.menu("File", "Copy link");
    const link = await clipboardText(teacher);
    const files = [...new URLSearchParams(link.split("#")[1])];
    assert.deepEqual(
        files.map(([name]) => name),
        ["tracked.toml", "run-1.csv"],
    );
    assert.doesNotMatch(inflateSync(Buffer.from(files[0][1], "base64url")).toString(), /SECRET/);

    const student = await (await visitor(t)).open(link);
    await signIn(student, "cy");
    await student.click("Begin");
    await student.shows(/Caught by the dog at 0\.66666/); // 2/3 s for a rabbit that runs straight
});

test("a student pastes what their program printed, and is told its mistake", async (t) => {
    const { open } = await visitor(t);
    const tab = await open(linkTo(workbench, 'format = 1\nscenario = "dog-rabbit"\n'));
    const rows = (shift) =>
        Array.from({ length: 12 }, (_, i) => `${0.04 * i} ${chase({ v: 2 }, [1, 0], 0, 0.04, i + shift).join(" ")}`);
    const paste = async (shift) => {
        await tab.page.evaluate((text) => navigator.clipboard.writeText(text), rows(shift).join("\n"));
        await tab.press("Control+v");
    };
    await tab.click("Trajectories");
    await paste(1);
    await tab.shows(/printed against the time before it/);
    await tab.click("The table");
    await paste(0);
    await tab.shows(/The program runs Forward Euler/);
});

test("a student runs from the raptors with a finger, and is scored", async (t) => {
    const { open } = await visitor(t, { hasTouch: true });
    const tab = await open(linkTo(workbench, 'format = 1\nscenario = "raptors"\n'));
    await tab.click("Run!");
    const chart = (await tab.outline()).find((widget) => /ChartView/.test(widget.kind));
    await tab.page.touchscreen.tap(chart.x + 0.8 * chart.width, chart.y + 0.2 * chart.height);
    await tab.shows(/Caught by .*; the best straight heading/);
});
