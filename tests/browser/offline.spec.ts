import { cpSync, readFileSync, renameSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import type { Page } from "@playwright/test";
import { digest } from "../../www/build/digest.ts";
import { dateText } from "./desk.ts";
import { DIST, expect, test } from "./fixtures.ts";
import { asset, CHARTER } from "./site.ts";

test.use({ serviceWorkers: "allow" });

const SPANISH_MODEL = /^es-.*\.fechador$/;
const NEXT_MODEL = "assets/es-released.fechador";

async function visit(page: Page): Promise<number> {
  await page.goto("./");
  const year = await dateText(page, CHARTER);
  await expect
    .poll(() => page.evaluate(() => navigator.serviceWorker.controller?.state))
    .toBe("activated");
  return year;
}

/** Writes a later release, whose page, script and model all have new names or content. */
function nextRelease(folder: string): string {
  cpSync(DIST, folder, { recursive: true });
  const edit = (path: string, change: (text: string) => string) =>
    writeFileSync(join(folder, path), change(readFileSync(join(folder, path), "utf8")));
  const [model, script] = [asset(SPANISH_MODEL), asset(/^index-.*\.js$/)];
  const nextScript = "assets/index-released.js";
  const renamed = (text: string) =>
    text
      .replaceAll(model.slice("assets/".length), NEXT_MODEL.slice("assets/".length))
      .replaceAll(script, nextScript);
  renameSync(join(folder, model), join(folder, NEXT_MODEL));
  renameSync(join(folder, script), join(folder, nextScript));
  edit(nextScript, renamed);
  edit("index.html", (html) => renamed(html).replace("<html", '<html data-release="next"'));
  const hashOf = (root: string, path: string) => digest(readFileSync(join(root, path)));
  edit("service-worker.js", (code) =>
    renamed(code)
      .replace(hashOf(DIST, script), hashOf(folder, nextScript))
      .replace('"version":"', '"version":"next '),
  );
  return folder;
}

/** Has the browser look for a new service worker, and returns the state that it ends in. */
function update(page: Page): Promise<string> {
  return page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    const worker = registration.installing ?? registration.waiting;
    while (worker?.state === "installing") {
      await new Promise((done) => worker.addEventListener("statechange", done, { once: true }));
    }
    return worker?.state ?? "redundant";
  });
}

test("after one visit the site works with its host gone, Latin model included", async ({
  page,
  host,
}) => {
  const year = await visit(page);
  host.stop();
  await page.reload();
  expect(await dateText(page, CHARTER)).toBe(year);
  const latin = asset(/^la-.*\.fechador$/);
  expect(await page.evaluate(async (path) => (await fetch(path)).ok, latin)).toBe(true);
});

test("a release leaves an open text alone, and brings its code and model together", async ({
  page,
  context,
  host,
}, info) => {
  const year = await visit(page);
  host.folder = nextRelease(info.outputPath("next"));
  expect(await update(page)).toBe("installed");
  await expect(page.locator("textarea").first()).toHaveValue(CHARTER);
  await expect(page.locator("html")).not.toHaveAttribute("data-release");

  host.stop();
  await page.close();
  const later = await context.newPage();
  await expect(async () => {
    // The new worker takes over a moment after the last tab of the old one has gone.
    await later.goto("about:blank");
    await later.waitForTimeout(500);
    await later.goto("./");
    expect(await later.locator("html").getAttribute("data-release")).toBe("next");
  }).toPass();
  expect(await dateText(later, CHARTER)).toBe(year);
  expect(await later.evaluate(() => caches.keys())).toEqual([expect.stringContaining(" next ")]);
});

test("a half-uploaded release does not replace the copy that works", async ({
  page,
  host,
}, info) => {
  const year = await visit(page);
  host.folder = nextRelease(info.outputPath("next"));
  truncateSync(join(host.folder, NEXT_MODEL), 1000);
  expect(await update(page)).toBe("redundant");
  host.stop();
  await page.reload();
  expect(await dateText(page, CHARTER)).toBe(year);
});

test("the site can be installed", async ({ playwright, launchOptions, host }, info) => {
  // Chromium installs nothing in the incognito contexts that tests otherwise get.
  const profile = await playwright.chromium.launchPersistentContext(
    info.outputPath("profile"),
    launchOptions,
  );
  const page = await profile.newPage();
  await page.goto(host.url);
  const devtools = await profile.newCDPSession(page);
  const { installabilityErrors } = await devtools.send("Page.getInstallabilityErrors");
  await profile.close();
  expect(installabilityErrors).toEqual([]);
});

test("the one file that the site offers works from a disk", async ({ page, host }, info) => {
  const year = await visit(page);
  const download = page.waitForEvent("download");
  await page.locator('a[href="fechador.html"]').first().dispatchEvent("click");
  const file = info.outputPath("memoria USB/fechador.html");
  await (await download).saveAs(file);
  host.stop();

  const complaints: string[] = [];
  page.on("console", (message) => message.type() === "error" && complaints.push(message.text()));
  await page.goto(pathToFileURL(file).href);
  expect(await dateText(page, CHARTER)).toBe(year);
  expect(await page.evaluate(async () => (await document.fonts.load("1em Junicode")).length)).toBe(
    1,
  );
  expect(complaints).toEqual([]);
});
