// What the tests in Chromium do to the page that PAGE names, in the words of a visitor.
const assert = require("node:assert/strict");
const { DESKTOP, open } = require("./support.cjs");

async function visit(context, device = DESKTOP) {
  const page = await open(context, process.env.PAGE, device);
  await sees(page, "#prompt", "main>");
  return page;
}

async function sees(page, selector, text) {
  const has = ([selector, text]) => document.querySelector(selector)?.textContent.includes(text);
  await page.waitForFunction(has, [selector, text], { timeout: 30000 }).catch(async () => {
    assert.fail(`no ${text} in ${selector}: ${(await page.locator(selector).textContent()).slice(-2000)}`);
  });
}

const forget = (page) => page.locator("#transcript").evaluate((transcript) => transcript.replaceChildren());

async function enter(page, entry, reply = "") {
  await forget(page);
  await page.getByLabel("Command").fill(entry);
  await page.keyboard.press("Enter");
  await sees(page, "#transcript", reply);
}

const settled = (page) => page.waitForFunction("!engine.current && stage.panel.animation === 0");

/** Where a cell is on the screen, as the picture has it. */
async function placeOf(page, cell) {
  await settled(page);
  const box = await page.evaluate(`stage.panel.actors.get("${cell}").element.getBoundingClientRect().toJSON()`);
  return [box.x + box.width / 2, box.y + box.height / 2];
}

async function runScript(page, script) {
  await page.getByRole("button", { name: "Script", exact: true }).click();
  await page.locator("#script").fill(script);
  await page.locator("#run").click();
}

async function tap(page, cell) {
  await page.touchscreen.tap(...(await placeOf(page, cell)));
  await settled(page);
}

const button = (page, name) => page.getByRole("button", { name, exact: typeof name === "string" });

async function press(page, name) {
  await button(page, name).click();
  await settled(page);
}

/** Enters commands without going to the prompt, which would unfold it. */
async function prepare(page, text) {
  await page.evaluate(`engine.ask(${JSON.stringify({ kind: "enter", text })})`);
  await settled(page);
}

/** Checks what an expression comes to. */
async function holds(page, expression, value) {
  await settled(page);
  await forget(page);
  await prepare(page, `echo ${expression}`);
  assert.equal((await page.locator("#transcript .out").allTextContents()).join(""), `${value}\n`);
}

/** @param {Record<string, string | number[]>} files The text or the bytes of each, by name. */
async function drop(page, files) {
  await forget(page);
  await page.evaluate((files) => {
    const dataTransfer = new DataTransfer();
    for (const [name, contents] of Object.entries(files)) {
      dataTransfer.items.add(new File([Array.isArray(contents) ? new Uint8Array(contents) : contents], name));
    }
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
  }, files);
}

async function reload(page) {
  await settled(page);
  await page.reload();
  await sees(page, "#prompt", "> ");
  await settled(page);
}

module.exports = { button, drop, enter, forget, holds, placeOf, prepare, press, reload, runScript, sees, settled, tap, visit };
