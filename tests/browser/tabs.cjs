// What engines.cjs does to the page, in the words of a visitor: opening tabs, typing, clicking and looking.
const assert = require("node:assert/strict");
const fs = require("node:fs");
const http = require("node:http");
const { once } = require("node:events");
const { By, Key } = require("selenium-webdriver");

const PAGE_TEXT = fs.readFileSync(process.env.PAGE, "utf8");
/** Only a test that fails waits this long. */
const PATIENCE_MS = Number(process.env.PATIENCE_MS ?? 30_000);
const POLL_MS = 25;

/** One tab. Each method first brings it to the front, as a visitor would. */
class Tab {
  constructor(driver, handle) {
    this.driver = driver;
    this.handle = handle;
  }

  async front() {
    await this.driver.switchTo().window(this.handle);
  }

  /** Firefox runs a driver's code apart from the page's variables, and `eval` reaches those. */
  async evaluate(code) {
    await this.front();
    return this.driver.executeScript("return window.eval(arguments[0])", code);
  }

  async until(code) {
    await this.driver.wait(() => this.evaluate(code), PATIENCE_MS, `never true: ${code}`, POLL_MS);
  }

  /** The text of an element, or nothing if it is missing or hidden. */
  textOf(selector) {
    return this.evaluate(`document.querySelector("${selector}:not([hidden])")?.textContent ?? ""`);
  }

  async sees(selector, text) {
    const isThere = async () => (await this.textOf(selector)).includes(text);
    try {
      await this.driver.wait(isThere, PATIENCE_MS, undefined, POLL_MS);
    } catch {
      assert.fail(`no "${text}" in ${selector}: ${(await this.textOf(selector)).slice(-1000)}`);
    }
  }

  async started() {
    await this.sees("#prompt", "> ");
    await this.settled();
  }

  async settled() {
    await this.until("!engine.current");
  }

  /** Presses keys wherever the focus is. */
  async press(...keys) {
    await this.front();
    await this.driver.actions().sendKeys(...keys).perform();
  }

  async click(selector) {
    await this.front();
    const element = await this.driver.findElement(By.css(selector));
    await this.driver.wait(() => element.isDisplayed(), PATIENCE_MS, `${selector} never shows`, POLL_MS);
    await element.click();
  }

  async pointAt(cell) {
    await this.until(`stage.panel.actors.has("${cell}") && stage.panel.animation === 0`);
    const box = await this.evaluate(`stage.panel.actors.get("${cell}").element.getBoundingClientRect().toJSON()`);
    const middle = { x: Math.round(box.x + box.width / 2), y: Math.round(box.y + box.height / 2), duration: 0 };
    await this.driver.actions().move(middle).perform();
    await this.until("engine.current?.kind !== 'point'");
  }

  async clickCell(cell) {
    await this.pointAt(cell);
    await this.driver.actions().click().perform();
  }

  /** Pastes an entry at the prompt, under an empty transcript, and does not wait for its end. */
  async begin(entry) {
    await this.evaluate(`line.transcript.replaceChildren(); line.type(${JSON.stringify(entry)}); line.field.focus()`);
    await this.press(Key.ENTER);
    await this.until("line.field.value === ''");
  }

  async enter(entry) {
    await this.begin(entry);
    await this.settled();
  }

  /** Checks the last line that an entry prints. */
  async prints(entry, expected) {
    await this.enter(entry);
    const transcript = await this.textOf("#transcript");
    assert.equal(transcript.trimEnd().split("\n").at(-1), expected, transcript);
  }

  async reload() {
    await this.front();
    await this.driver.navigate().refresh();
    await this.started();
  }

  async close() {
    await this.front();
    await this.driver.close();
  }
}

/** A host of the page for one test. It has a port of its own, and so the browser has nothing stored for it. */
class Site {
  /**
   * @param {import("selenium-webdriver").WebDriver} driver
   * @param {string} home The tab that stays open, so that the browser does.
   */
  constructor(driver, home) {
    this.driver = driver;
    this.home = home;
    this.page = PAGE_TEXT;
    this.strayRequests = [];
    this.server = http.createServer((request, response) => this.answer(request, response));
  }

  async listen() {
    await once(this.server.listen(0, "127.0.0.1"), "listening");
    this.address = `http://127.0.0.1:${this.server.address().port}/`;
  }

  answer(request, response) {
    response.writeHead(200, { "content-type": "text/html", "cache-control": "no-store" });
    if (request.url === "/") {
      response.end(this.page);
      return;
    }
    // WebKit asks for an icon whatever a page says.
    if (request.url !== "/empty" && request.url !== "/favicon.ico") {
      this.strayRequests.push(request.url);
    }
    response.end("<!DOCTYPE html><title>Empty</title>");
  }

  /** From now on the page runs `code` before its own scripts, to act the part of a browser that lacks something. */
  runFirst(code) {
    this.page = PAGE_TEXT.replace("</head>", () => `<script>${code}</script></head>`);
  }

  /** From now on the worker runs `code` before its own. */
  runFirstInWorker(code) {
    this.page = PAGE_TEXT.replace(/<script id="worker".*>/, (tag) => `${tag}${code};`);
  }

  /** Opens a new tab, and does not wait for the shell. */
  async load(address = this.address) {
    await this.driver.switchTo().window(this.home);
    // WebKit's browser leaves a new tab hidden, and a hidden page draws nothing. So there each gets a window.
    const isWebKit = (await this.driver.getCapabilities()).getBrowserName() === "MiniBrowser";
    await this.driver.switchTo().newWindow(isWebKit ? "window" : "tab");
    await this.driver.get(address);
    return new Tab(this.driver, await this.driver.getWindowHandle());
  }

  async open(address = this.address) {
    const tab = await this.load(address);
    await tab.started();
    return tab;
  }

  /** Fills the local storage, as an earlier visit would have. */
  async store(items) {
    const tab = await this.load(`${this.address}empty`);
    await tab.evaluate(`Object.assign(localStorage, ${JSON.stringify(items)}); true`);
    await tab.close();
  }

  async close() {
    this.server.close();
    this.server.closeAllConnections();
    await this.driver.switchTo().window(this.home);
    for (const handle of await this.driver.getAllWindowHandles()) {
      if (handle !== this.home) {
        await new Tab(this.driver, handle).close();
      }
    }
    assert.deepEqual(this.strayRequests, []);
  }
}

module.exports = { Site };
