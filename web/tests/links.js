import assert from "node:assert/strict";
import { appendFileSync, cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { clipboardText, labFile, lectureFile, signIn, site, siteFolder, visitor, workbench } from "./course.js";
import { desktop, linkTo, root, scratch, serve, Tab, until } from "./driver.js";

test("a copied link shows another person the same thing", async (t) => {
    const author = await (await visitor(t)).open(workbench);
    await author.drag("Dog speed slider", 0.4, 0.7);
    await author.click("Convergence");
    await author.menu("File", "Copy link");
    const link = await clipboardText(author);
    assert.equal(author.page.url(), link);

    const reader = await (await visitor(t)).open(link);
    assert.notEqual((await author.find("Dog speed")).text, "2");
    assert.equal((await reader.find("Dog speed")).text, (await author.find("Dog speed")).text);
    assert.deepEqual(await reader.picture("Results"), await author.picture("Results"));
    assert.deepEqual(
        site.requests.filter((request) => request.includes("toml=")),
        [],
    );

    await reader.menu("File", "New");
    assert.equal(reader.page.url(), workbench);
});

test("a link that is damaged, too long or leads elsewhere says so", async (t) => {
    const { open } = await visitor(t);
    const sound = linkTo(workbench, 'format = 1\nscenario = "raptors"\n');
    const tab = await open(sound.slice(0, -3));
    await tab.shows(/This link is damaged/);
    for (const [address, message] of [
        [`${workbench}#a.toml=${"A".repeat(70_000)}`, /70007 characters, and the limit is 60000/],
        [linkTo(workbench, " ".repeat(11e6)), /more than the limit of 10 MB/],
        [linkTo(workbench, 'format = 1\nscenario = "raptor"\n'), /^experiment\.toml, line 2: .*"raptors"/m],
        [`${workbench}?open=absent.toml`, /absent\.toml could not be fetched/],
        [`${workbench}?open=../other/lab.toml`, /lies beside this page/],
        [`${workbench}?open=%2F%2Flocalhost%2Flab.toml`, /lies beside this page/],
        [`${workbench}?open=${encodeURIComponent(`${site.url}week-1.toml`)}`, /lies beside this page/],
    ]) {
        await tab.click("OK");
        await tab.page.goto(address);
        await tab.ready();
        await tab.shows(message);
    }
    assert.deepEqual(
        site.requests.filter((request) => request.includes("other/") && !request.includes("?")),
        [],
    );
});

test("?open brings the track that lies beside its file", async (t) => {
    writeFileSync(
        join(siteFolder, "año 1.csv"),
        Buffer.from("t;x;y;nota\n0;0;0;señal\n1,5;0;1,5;é\n3;0;3;é\n", "latin1"),
    );
    writeFileSync(
        join(siteFolder, "own.toml"),
        'format = 1\nscenario = "dog-rabbit"\n[settings]\npath = "track"\ntrack = "año 1.csv"\n[[runs]]\nscheme = "rk4"\n',
    );
    const tab = await (await visitor(t)).open(`${workbench}?open=own.toml`);
    await tab.shows(/Caught by the dog at 0\.66666/);
});

test("a frame has one scene with its pinned slider, and leaves the page around it alone", async (t) => {
    const { context, open } = await visitor(t);
    const teacher = await open(`${workbench}?open=1-euler-to-runge-kutta.toml`);
    await teacher.menu("File", "Copy code to embed this scene");
    writeFileSync(join(siteFolder, "notes.html"), `<div style="height: 900px"></div>${await clipboardText(teacher)}`);
    const page = await context.newPage();
    await page.goto(`${site.url}notes.html`);
    const frame = page.frames()[1];
    await frame.waitForSelector("#notice", { state: "hidden" });
    assert.deepEqual(await page.evaluate(() => [scrollY, document.activeElement.tagName]), [0, "BODY"]);

    const scene = await open(frame.url());
    await scene.shows(/A chase with a known answer/);
    const sliders = (await scene.outline()).filter((one) => one.kind === "QSlider").map((one) => one.name);
    assert.deepEqual(sliders.sort(), ["Dog speed slider", "Time"]);
    await scene.type("Dog speed", "3");
    await scene.shows(/Caught by the dog at 0\.375 s/); // v / (v² - 1)
});

test("a visit to the index is enough to work offline, and a new version replaces the copy", async (t) => {
    const folder = join(scratch, "versions");
    desktop(["site", lectureFile, labFile, "-o", folder]);
    const host = await serve(folder);
    const { context, open } = await visitor(t);
    const index = await context.newPage();
    await index.goto(host.url);
    const copies = () =>
        index.evaluate(async () => (await (await caches.open((await caches.keys())[0])).keys()).map(({ url }) => url));
    const versions = async () => [...new Set((await copies()).join().match(/program-\w+/g))];
    await until(async () => (await copies()).some((url) => url.endsWith("week-1.toml")), "the copy is made");
    const [first] = await versions();

    host.isDown = true;
    await index.reload();
    await index.getByText("One step by hand").click();
    await signIn(await new Tab(index).ready(), "di");

    host.isDown = false;
    const program = join(scratch, "next-program");
    cpSync(join(root, "build/lib/pursuitlab/web"), program, { recursive: true });
    appendFileSync(join(program, "loader.js"), "window.isNext = true;\n");
    desktop(["site", lectureFile, labFile, "-o", folder], { PURSUITLAB_WEB_PROGRAM: program });
    const isNext = async () => (await open(`${host.url}workbench.html`)).page.evaluate(() => window.isNext);
    assert.equal(await isNext(), true);
    await until(async () => !(await versions()).includes(first), "the old version goes");
    host.isDown = true;
    assert.equal(await isNext(), true);
    await (await open(`${host.url}workbench.html?open=week-1.toml`)).shows(/There is saved work for this id/);
});

test("the manual's examples of a site run", () => {
    const text = ["README.md", "docs/browser.md"].map((page) => readFileSync(join(root, page), "utf8")).join("");
    const examples = [...text.matchAll(/^\.\/run (site .*) -o course$/gm)];
    assert.equal(examples.length, 2);
    for (const [, example] of examples) {
        const words = example.match(/"[^"]*"|\S+/g).map((word) => word.replaceAll('"', ""));
        assert.match(desktop([...words, "-o", join(scratch, "example")]), /1-euler-to-runge-kutta\.toml/);
    }
});
