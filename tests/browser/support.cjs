// Chromium, a folder and the native binary, which BOARDSH names.
const assert = require("node:assert/strict");
const { execFileSync } = require("node:child_process");
const fs = require("node:fs");
const os = require("node:os");
const path = require("node:path");
const { after, before } = require("node:test");
const { pathToFileURL } = require("node:url");
const { chromium } = require("playwright-core");

const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
const LANDSCAPE = { ...PHONE, viewport: { width: 640, height: 360 } };
const DESKTOP = { viewport: { width: 1440, height: 900 } };
const folder = fs.mkdtempSync(path.join(os.tmpdir(), "boardsh-"));
let browser;

before(async () => {
  const executablePath = execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" }).trim();
  browser = await chromium.launch({ executablePath });
});

after(async () => {
  await browser.close();
  fs.rmSync(folder, { recursive: true });
});

function run(script) {
  return execFileSync(process.env.BOARDSH, ["-c", script], { cwd: folder, encoding: "utf8" });
}

/** Opens a file from the disk, as on a first visit. Any error, dialog or request for more fails the test. */
async function open(context, name, device) {
  const profile = await browser.newContext(device);
  const page = await profile.newPage();
  const url = pathToFileURL(path.resolve(folder, name)).href;
  const complaints = [];
  page.on("pageerror", (error) => complaints.push(error.message));
  page.on("dialog", (dialog) => complaints.push(dialog.message()) && dialog.dismiss());
  // These two are in the page's own memory.
  const isOwn = (other) => other.split("#")[0] === url || /^(blob|data):/.test(other);
  page.on("request", (request) => isOwn(request.url()) || complaints.push(request.url()));
  context.after(async () => {
    await profile.close();
    assert.deepEqual(complaints, []);
  });
  await page.goto(url);
  return page;
}

module.exports = { DESKTOP, LANDSCAPE, PHONE, folder, open, run };
