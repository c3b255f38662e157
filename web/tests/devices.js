import assert from "node:assert/strict";
import { test } from "node:test";
import { signIn, visitor, workbench } from "./course.js";
import { centre, linkTo, until } from "./driver.js";

const lecture = `${workbench}?open=1-euler-to-runge-kutta.toml`;
const touched = (width, height) => ({
    viewport: { width, height },
    screen: { width, height: height + 120 },
    deviceScaleFactor: 2,
    isMobile: true,
    hasTouch: true,
});
const endless = 'format = 1\nscenario = "dog-rabbit"\n[settings]\nt_end = 0.5\nsteps = 1e8\n[[runs]]\nscheme = "rk4"\n';

test("it has a pixel for each of the screen's, and follows the window", async (t) => {
    const tab = await (await visitor(t, { deviceScaleFactor: 2 })).open(workbench);
    const canvas = () =>
        tab.page
            .locator("canvas")
            .first()
            .evaluate(({ width, height }) => [width, height]);
    assert.deepEqual(await canvas(), [2560, 1440]);
    await tab.page.setViewportSize({ width: 1100, height: 500 });
    await until(async () => (await canvas())[0] === 2200, "the canvas follows");
    const { y, height } = await tab.find("Results");
    assert.ok(y + height <= 500);
});

test("a letter at the very edge of its widget is drawn", async (t) => {
    const tab = await (await visitor(t)).open(workbench);
    const label = (await tab.outline()).find((one) => one.kind === "QLabel" && one.text === "Trajectories");
    const darkest = await tab.page
        .locator("canvas:visible")
        .evaluate(
            (canvas, { x, y, height }) => Math.min(...canvas.getContext("2d").getImageData(x, y, 4, height).data),
            label,
        );
    assert.ok(darkest < 100, `the T is no darker than ${darkest}`);
});

test("a lecture is presented by keys, and by buttons", async (t) => {
    const tab = await (await visitor(t)).open(lecture);
    await tab.press("F5");
    await until(() => tab.page.evaluate(() => document.fullscreenElement !== null), "the full screen");
    await tab.press("PageDown");
    await tab.click("Next");
    await tab.shows(/Euler, step 3|With this step's numbers/);
    await tab.shows(/^2 \/ 8$/m);
    const watch = await tab.page.evaluateHandle(() => {
        const seen = { isTaken: false };
        addEventListener("keydown", (key) => setTimeout(() => (seen.isTaken = key.defaultPrevented)), true);
        return seen;
    });
    await tab.press("F5");
    await until(() => watch.evaluate((seen) => seen.isTaken), "F5 is kept from reloading the page");
    await tab.reload();
    await tab.shows(/^2 \/ 8$/m);

    const [notes] = await Promise.all([tab.page.waitForEvent("popup"), tab.page.keyboard.press("n")]);
    await until(
        () => notes.evaluate(() => document.querySelector("canvas").width === innerWidth),
        "the notes are drawn",
    );
    assert.equal(await tab.page.locator("canvas:visible").count(), 2); // the workbench and the talk
    await notes.keyboard.press("End");
    await tab.shows(/^8 \/ 8$/m);
    await Promise.all([notes.waitForEvent("close"), tab.click("Stop presenting")]);
    await tab.shows(/Paused at scene 8/);
});

test("a tablet is worked by fingers", async (t) => {
    const tab = await (await visitor(t, touched(1180, 560))).open(workbench);
    const keyboard = () =>
        tab.page.evaluate(() => (document.activeElement.shadowRoot ?? document).activeElement.inputMode);
    const slider = await tab.find("Dog speed slider");
    await tab.swipe([centre(slider, 0.4), centre(slider, 0.8)]);
    const speed = (await tab.find("Dog speed")).text;
    assert.ok(Number(speed) > 3, speed);
    assert.equal(await keyboard(), "none");
    await tab.tap("Dog speed");
    assert.equal(await keyboard(), "text");

    // Up from a slider scrolls the panel, and changes nothing.
    const [x, y] = centre(slider, 0.2);
    await tab.swipe([
        [x, y],
        [x, y - 60],
    ]);
    assert.ok(Math.abs((await tab.find("Dog speed slider")).y - (slider.y - 60)) <= 2);
    assert.equal((await tab.find("Dog speed")).text, speed);

    const before = await tab.picture("Trajectories");
    const [p, q] = centre(await tab.find("Trajectories"));
    await tab.swipe(
        [
            [p - 20, q],
            [p - 90, q],
        ],
        [
            [p + 20, q],
            [p + 90, q],
        ],
    );
    assert.notDeepEqual(await tab.picture("Trajectories"), before);
    await tab.tap("Lecture");
    await tab.tap(/^From Euler/);
    await tab.tap("Discard");
    await tab.find("List of scenes");
});

test("a finger reads a chart without giving an answer, by a long press", async (t) => {
    const tab = await (await visitor(t, touched(1180, 820))).open(`${workbench}#lab=one-step`);
    await signIn(tab, "di");
    await tab.tap("Begin");
    await tab.type("Prediction", "Inside", null);
    await tab.tap("Run it");
    const [x, y] = centre(await tab.find("Trajectories"));
    const session = await tab.page.context().newCDPSession(tab.page);
    await session.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x, y }] });
    await tab.page.waitForTimeout(600);
    await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await tab.settle();
    assert.equal((await tab.find("Answer")).text, "");
    await tab.page.touchscreen.tap(x + 60, y);
    await tab.settle();
    assert.match((await tab.find("Answer")).text, /^0\.\d+; /);
});

test("a narrow window lists its pages, and a dialog follows it", async (t) => {
    const tab = await (await visitor(t, { viewport: { width: 800, height: 600 }, locale: "ru" })).open(workbench);
    await tab.choose("Страница", "Устойчивость");
    await tab.find(/^Области устойчивости/);
    await tab.page.setViewportSize({ width: 1366, height: 700 });
    await tab.find("Сходимость"); // there is room for the tabs again
    await tab.click("Экспорт рисунка");
    await tab.page.setViewportSize({ width: 1000, height: 560 });
    await until(async () => {
        const close = await tab.find("Закрыть");
        return close.x + close.width <= 1000 && close.y + close.height <= 560;
    }, "the dialog fits");
});

test("a phone reads and plays a lecture", async (t) => {
    const tab = await (await visitor(t, touched(390, 750))).open(lecture);
    for (const one of (await tab.outline()).filter((widget) => widget.kind !== "item"))
        assert.ok(one.x >= 0 && one.x + one.width <= 390, `${one.kind} ${one.name} runs off the screen`);
    await tab.tap("Play or pause");
    const start = await tab.picture("Trajectories");
    await until(async () => !start.equals(await tab.picture("Trajectories")), "the chase moves");
    await tab.tap("Next ›");
    await tab.shows(/Euler: look once/);
    await tab.reload();
    await tab.shows(/Euler: look once/);
    await tab.page.touchscreen.tap(...centre(await tab.find("Open this in the whole workbench")));
    await tab.page.waitForURL(/scene=2/);
    await (await tab.ready()).find("List of scenes");
});

test("long work leaves the page alive, and Esc ends it", async (t) => {
    const tab = await (await visitor(t)).open(workbench);
    await tab.page.goto(linkTo(workbench, endless));
    await tab.find("Progress");
    await tab.press("Escape");
    await tab.shows(/Cancelled, so the picture is not up to date/);
});

test("a browser that cannot suspend still works, and asks before it freezes for long", async (t) => {
    const { context, open } = await visitor(t);
    await context.addInitScript(() => delete WebAssembly.Suspending);
    const tab = await open(workbench);
    await tab.shows(/Caught by the dog at 0\.666667/);
    const [question] = await Promise.all([
        tab.page.waitForEvent("dialog"),
        tab.page.evaluate((address) => void setTimeout(() => location.assign(address)), linkTo(workbench, endless)),
    ]);
    assert.match(question.message(), /Go on\?/);
    await question.dismiss();
    await tab.shows(/Cancelled, so the picture is not up to date/);
});

test("there is a progress bar, and a browser that is too old is told so in its language", async (t) => {
    const { context } = await visitor(t, { locale: "es-MX" });
    const page = await context.newPage();
    await page.route("**/pursuitlab.js", () => {});
    await page.goto(workbench, { waitUntil: "domcontentloaded" });
    await page.getByRole("progressbar", { name: /Cargando/ }).waitFor();

    await context.addInitScript(() => delete WebAssembly.Exception);
    await page.reload();
    await page.getByText(/navegador.*Firefox 113/).waitFor();
    assert.equal(await page.getByRole("progressbar").count(), 0);
});
