// What the tests share: a browser, a course's site, and links.

import { mkdirSync, mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after } from "node:test";
import { desktop, launch, root, scratch, serve, Tab } from "./driver.js";

const browser = await launch();
after(() => browser.close());

export function makeFile(name, content) {
    const path = join(mkdtempSync(join(scratch, "file-")), name);
    writeFileSync(path, content);
    return path;
}

/** The bundled lab under another id, as an instructor would start their own. */
export const labFile = makeFile(
    "week-1.toml",
    readFileSync(join(root, "resources/labs/01-one-step.toml"), "utf8").replace('id = "one-step"', 'id = "week-1"'),
);
export const lectureFile = join(root, "resources/lectures/1-euler-to-runge-kutta.toml");

export const siteFolder = join(scratch, "site");
mkdirSync(siteFolder);
desktop(["site", lectureFile, labFile, "--title", "Numerics <1>", "-o", siteFolder]);
export const site = await serve(siteFolder);
export const workbench = `${site.url}workbench.html`;

/** A person with a browser of their own, for the length of one test. */
export async function visitor(test, options = {}) {
    const context = await browser.newContext({
        viewport: { width: 1280, height: 720 },
        permissions: ["clipboard-read", "clipboard-write"],
        ...options,
    });
    test.after(() => context.close());
    return { context, open: (address) => Tab.open(context, address) };
}

export async function signIn(tab, student) {
    await tab.type("Student id", student);
    await tab.find("Page of the lab");
}

export function clipboardText(tab) {
    return tab.page.evaluate(() => navigator.clipboard.readText());
}
