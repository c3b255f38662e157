import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { makeFile, site, visitor, workbench } from "./course.js";

test("an experiment and its track survive a reload and a closed tab, and a second tab leaves them be", async (t) => {
    const { open } = await visitor(t);
    const tab = await open(workbench);
    await tab.drop([makeFile("run.csv", "t,x,y\n0,0,0\n1,0,1\n2,0,2\n")]);
    await tab.click("Work");
    await tab.type("Dog speed", "3", null);
    await tab.reload();
    assert.equal((await tab.find("Dog speed")).text, "3");
    await tab.shows(/^run\.csv$/m);
    await tab.find(/^Error against/);

    const second = await open(workbench);
    assert.equal((await second.find("Dog speed")).text, "2");
    await tab.close();
    const third = await open(workbench);
    await third.click("Recover");
    await third.shows(/Caught by the dog at 0\.3750/);

    const saved = await third.download(() => third.press("Control+s"));
    assert.match(readFileSync(saved, "utf8"), /dog_speed = 3[^]*\[files\."run\.csv"\]/);
    await third.reload();
    assert.equal((await third.find("Dog speed")).text, "3");
});

test("a change to a scene survives a reload, and is only offered when the link is followed again", async (t) => {
    const link = `${workbench}?open=1-euler-to-runge-kutta.toml`;
    const tab = await (await visitor(t)).open(link);
    await tab.click("Experiment");
    await tab.type("Dog speed", "3");
    await tab.reload();
    await tab.click("Scenes");
    assert.doesNotMatch(await tab.text(), /Unsaved changes to a scene/);
    await tab.click("Experiment");
    assert.equal((await tab.find("Dog speed")).text, "3");

    await tab.page.goto(site.url);
    await tab.page.getByRole("link", { name: /^From Euler/ }).click();
    await (await tab.ready()).click("Later");
    await tab.click("Experiment");
    assert.equal((await tab.find("Dog speed")).text, "2");
});

test("Enter in a list that has dropped down does not reach the field behind it", async (t) => {
    const tab = await (await visitor(t)).open(`${workbench}?open=1-euler-to-runge-kutta.toml`);
    await tab.type("Scene caption", "Kept", null);
    await tab.click("Kind of scene");
    await tab.press("ArrowDown");
    await tab.press("Enter");
    assert.equal((await tab.find("Kind of scene")).text, "Title slide");
    assert.equal((await tab.find("Scene caption")).text, "Kept");
});

test("a question that wants a text takes the keyboard", async (t) => {
    const tab = await (await visitor(t)).open(workbench);
    await tab.menu("Edit", /Title/);
    await tab.shows(/The title of reports/);
    await tab.page.keyboard.type("My new title");
    await tab.press("Enter");
    assert.match(await tab.download(() => tab.press("Control+s")), /my-new-title\.toml$/i);
});

test("Enter saves the changes that it is asked about", async (t) => {
    const tab = await (await visitor(t)).open(workbench);
    await tab.type("Dog speed", "3");
    await tab.menu("File", "New");
    await tab.find("Discard");
    assert.match(readFileSync(await tab.download(() => tab.press("Enter")), "utf8"), /dog_speed = 3/);
});

test("the page asks before it drops a scheme that is half typed", async (t) => {
    const tab = await (await visitor(t)).open(workbench);
    const isHeld = () => tab.page.evaluate(() => !dispatchEvent(new Event("beforeunload", { cancelable: true })));
    await tab.menu("Tools", /^Scheme editor/);
    assert.equal(await isHeld(), false);
    await tab.type("Name", "Mine", null);
    assert.equal(await isHeld(), true);
});

test("a browser that refuses storage is found out at once, and the work can still be saved", async (t) => {
    const { context, open } = await visitor(t);
    await context.addInitScript(() => {
        for (const name of ["localStorage", "sessionStorage", "indexedDB", "caches"]) {
            Object.defineProperty(window, name, {
                get() {
                    throw new DOMException("", "SecurityError");
                },
            });
        }
    });
    const tab = await open(workbench);
    await tab.shows(/This browser will not keep your work/);
    await tab.type("Dog speed", "3");
    assert.match(readFileSync(await tab.download(() => tab.press("Control+s")), "utf8"), /dog_speed = 3/);
    const [question] = await Promise.all([tab.page.waitForEvent("dialog"), tab.page.close({ runBeforeUnload: true })]);
    assert.equal(question.type(), "beforeunload");
    await question.accept();
});

test("storage that fills up is told of at the next change", async (t) => {
    const tab = await (await visitor(t)).open(workbench);
    assert.doesNotMatch(await tab.text(), /will not keep/);
    await tab.page.evaluate(() => {
        for (let size = 1 << 22, key = 0; size > 8; key++) {
            try {
                localStorage.setItem(key, "x".repeat(size));
            } catch {
                size /= 2;
            }
        }
    });
    await tab.type("Dog speed", "3");
    await tab.shows(/This browser will not keep your work/);
});
