// Drives the page that PAGE names in Chromium, Firefox and WebKitGTK: starting, playing, stopping, a lesson, keys and tabs.
// BROWSERS may name some of those, as in BROWSERS=firefox,webkit.
const assert = require("node:assert/strict");
const { after, before, describe, it } = require("node:test");
const { pathToFileURL } = require("node:url");
const { Key } = require("selenium-webdriver");
const { BROWSERS, launch } = require("./drivers.cjs");
const { Site } = require("./tabs.cjs");
/** The local storage and a link, as that release made them. They must always open, so never change this file. */
const RELEASED = require("./kept-by-3b0677f.json");

const STOP = "[data-action=stop]";
const ENDLESS = "while true\nend";
/** The page itself presses Stop, at the search's first sign of life, however slow the driver is. */
const STOP_AT_SEARCH = `
  new MutationObserver(() => byId("progress-text").textContent.includes("best") && engine.stop())
    .observe(byId("progress-text"), { childList: true })`;
/** Two games for `main`, which `left()` tells apart: 24 and 9. */
const [LARGE_GAME, SMALL_GAME] = ["deal 4 6 --seed 1", "deal 3 3 --seed 1"];

/** @type {Map<string, (site: Site) => Promise<void>>} Each is run in each browser. */
const CASES = new Map();

CASES.set("the page starts from a disk, where Stop keeps the variables and a reload the game", async (site) => {
  const tab = await site.open(pathToFileURL(process.env.PAGE).href);
  await tab.enter(`${LARGE_GAME}\nlet kept = 7`);
  // The second Stop needs a new lifeline.
  for (let round = 0; round < 2; round++) {
    await tab.begin(ENDLESS);
    await tab.click(STOP);
    await tab.sees("#transcript", "Interrupted");
  }
  await tab.prints("echo $kept left()", "7 24");
  await tab.reload();
  await tab.prints("echo left()", "24");
  assert.equal(await tab.textOf("#failure"), "");
});

CASES.set("a lesson is taken with the mouse, the keys and its buttons, and stays finished", async (site) => {
  const tab = await site.open();
  await tab.click("#first-lesson");
  await tab.sees("#transcript", "Goal 1: ");
  await tab.clickCell("(2,0)");
  await tab.sees("#prompt", "answer>");
  await tab.click("[data-enter='learn --hint']");
  await tab.sees("#transcript", "Hint 1 of 2");
  await tab.press("3", Key.ENTER);
  await tab.sees("#transcript", "Goal 3: ");
  await tab.enter("touch 0 0\ngroups\ntouch 1 2\ntouch 1 3");
  await tab.reload();
  await tab.sees("#lesson-list", "✓ First steps");
  await tab.enter("learn red-black");
  await tab.until("document.querySelector('#transcript img').naturalWidth > 100");
});

CASES.set("the editor indents blocks as they are typed", async (site) => {
  const tab = await site.open();
  await tab.click("[data-dialog=editor]");
  await tab.click("#script");
  for (const line of ["def f n", "if $n > 1", "echo 1", "else", "echo 2", "end", "end"]) {
    await tab.press(line, Key.ENTER);
  }
  await tab.press(Key.TAB, "f");
  const script = "def f n\n  if $n > 1\n    echo 1\n  else\n    echo 2\n  end\nend\n  f";
  assert.equal(await tab.evaluate("editor.field.value"), script);
  await tab.sees("#problem", "Line 8: `f` takes 1 argument");
});

CASES.set("a shell that cannot start says so, runs nothing in silence, and keeps the games", async (site) => {
  await site.store(RELEASED.localStorage);
  const breakages = [
    () => site.runFirstInWorker("this is no JavaScript"),
    () => site.runFirstInWorker("delete self.WebAssembly"),
    () => site.runFirst("Worker = function () { throw new Error('no workers') }"),
    () => site.runFirst("delete window.DecompressionStream"),
  ];
  for (const breakPage of breakages) {
    breakPage();
    const tab = await site.load();
    await tab.sees("#failure", "The shell cannot start (");
    await tab.begin("deal");
    await tab.sees("#transcript", "Not run, because the shell is not running: `deal`");
    await tab.close();
  }
  site.runFirst("");
  const tab = await site.open();
  await tab.prints("echo len(sessions())", "3");
});

CASES.set("a worker that stays silent is reported, and so is a fault in the page's own script", async (site) => {
  // Timers run fifty times as fast, so that the test need not wait as long as a visitor.
  site.runFirst(`
    const realTimer = setTimeout;
    window.setTimeout = (work, delay) => realTimer(work, delay / 50);
    Worker.prototype.postMessage = () => {};`);
  await (await site.load()).sees("#failure", "The shell has not started yet");
  site.runFirst("window.matchMedia = undefined");
  await (await site.load()).sees("#failure", "The page has failed (");
});

CASES.set("a crash is reported with what waited behind it, and the games come back", async (site) => {
  // The entry `hang` is never answered. The error is outside the worker's own `try`, so only the browser tells of it.
  site.runFirstInWorker(`
    addEventListener("message", (event) => {
      if (/"enter".*"hang"/.test(event.data.json)) event.stopImmediatePropagation();
      if (event.data.kind === "crash") throw new Error("planted");
    })`);
  const tab = await site.open();
  await tab.enter(LARGE_GAME);
  await tab.begin("hang");
  await tab.begin("echo later");
  await tab.evaluate("engine.worker.postMessage({ kind: 'crash' })");
  await tab.sees("#transcript", "planted");
  await tab.sees("#transcript", "Not run, because the shell was restarted: `echo later`");
  await tab.prints("echo left()", "24");
});

CASES.set("a second tab that deals keeps the game of the first", async (site) => {
  const first = await site.open();
  await first.enter(LARGE_GAME);
  const second = await site.open();
  await second.prints("echo left()", "24");
  await second.enter(SMALL_GAME);
  await first.reload();
  await first.prints("echo left() len(sessions())", "24 2");
  await second.reload();
  await second.sees("#transcript", "`use main-2` switches to it");
  await second.prints("echo left() len(sessions())", "9 2");
  await first.close();
  await second.close();
  const later = await site.open();
  await later.prints("let newest = left()\nuse main-2\necho $newest left()", "9 24");
});

CASES.set("tabs that were opened together play in turns, and neither loses a move", async (site) => {
  const first = await site.open();
  const second = await site.open();
  await first.enter('new "my game"\nboard 5\ninsert 1 1 1');
  await second.enter('new "my game"\nboard 5\ninsert 2 2 2');
  await first.enter("insert 3 3 3");
  await second.reload();
  await second.enter("insert 4 4 4");
  await first.enter("insert 5 5 5");
  await first.reload();
  // The third session is the empty `main`.
  await first.prints("echo find(1) find(2) find(5) len(sessions())", "true false true 3");
  await first.prints('use "my game-2"\necho find(1) find(2) find(4)', "false true true");
});

CASES.set("a game outlasts a drop in another tab, and a later visit makes no copy of it", async (site) => {
  const first = await site.open();
  await first.enter(LARGE_GAME);
  const second = await site.open();
  await second.enter("drop main");
  // The second tab knows of its own drop, so what it finds is what the first has put back.
  await second.until("Object.values(localStorage).some((value) => value.includes('size'))");
  await first.reload();
  await first.prints("echo left()", "24");
  await first.close();
  const later = await site.open();
  await later.enter(SMALL_GAME);
  await later.reload();
  await later.prints("echo left() len(sessions())", "9 1");
});

CASES.set("what release 3b0677f stored opens whole, also a second time, and so does its link", async (site) => {
  await site.store(RELEASED.localStorage);
  const script = JSON.parse(RELEASED.localStorage["boardsh.script"]);
  const tab = await site.open(site.address + RELEASED.link);
  await tab.sees("#linked-script", script);
  await tab.click("#link [data-action=close]");
  await tab.reload();
  await tab.click("#link [data-action=close]");
  await tab.sees("#prompt", "week 2> ");
  await tab.sees("#lesson-list", "✓ First steps");
  assert.equal(await tab.evaluate("editor.field.value"), script);
  await tab.click("#entry");
  await tab.press(Key.ARROW_UP);
  assert.equal(await tab.evaluate("line.field.value"), 'use "week 2"');
  await tab.prints("echo len(sessions()) find(7) find(9) len(history())", "3 true true 2");
  await tab.prints("use main\necho score() redo() score()", "4 1 7");
  await tab.prints("use classic\necho score() left()", "1 22");
});

CASES.set("what is typed after a click on the board or a button goes to the prompt", async (site) => {
  const tab = await site.open();
  await tab.enter(LARGE_GAME);
  await tab.clickCell("(0,2)");
  await tab.sees("#transcript", "main> touch 0 2");
  await tab.press("review", Key.ENTER);
  await tab.sees("#transcript", "main> review");
  await tab.prints("echo len(history())", "1");

  // A line that was begun before the click goes on with a space, and another ends with Enter.
  await tab.press("echo");
  await tab.clickCell("(0,0)");
  await tab.press(" 12");
  await tab.click("#moves [data-action=undo]");
  await tab.press(Key.BACK_SPACE, "3");
  await tab.click("[data-action=redo]");
  await tab.press(Key.ENTER);
  await tab.sees("#transcript", "main> echo 13\n13");

  // A menu would take the letter for a choice of Links.
  await tab.evaluate("document.querySelector('#view').focus()");
  await tab.press("left", Key.ENTER);
  await tab.sees("#transcript", "main> left");
  assert.equal(await tab.evaluate("document.querySelector('#view').value"), "board");
  await tab.prints("echo len(history())", "2");
});

CASES.set("after a click, the arrows and Enter still play", async (site) => {
  const tab = await site.open();
  await tab.enter(LARGE_GAME);
  await tab.clickCell("(0,2)");
  await tab.sees("#heading", "score 4");
  await tab.press(Key.ARROW_LEFT, Key.ARROW_LEFT, Key.ENTER);
  await tab.sees("#transcript", "main> touch 0 0");
});

CASES.set("a click counts although the piece is redrawn while the button is down", async (site) => {
  const tab = await site.open();
  await tab.enter(LARGE_GAME);
  await tab.pointAt("(0,2)");
  await site.driver.actions().press().perform();
  await tab.evaluate("stage.point('')");
  await tab.settled();
  await site.driver.actions().release().perform();
  await tab.sees("#transcript", "main> touch 0 2");
});

CASES.set("Stop during Solve plays nothing, and leaves redo as it was", async (site) => {
  const tab = await site.open();
  await tab.enter("deal 20 20 --seed 1 --rules classic --colors 4\ntouch groups()[0]\ntouch groups()[0]\nundo");
  await tab.evaluate(STOP_AT_SEARCH);
  await tab.click("#solve");
  await tab.sees("#transcript", "The search was stopped");
  await tab.settled();
  const transcript = await tab.textOf("#transcript");
  await tab.prints("echo len(history()) redo(99)", "1 1");
  assert.match(transcript, /none of its moves is played/);
});

CASES.set("Stop names all that was waiting, and keeps the choice of a view", async (site) => {
  const tab = await site.open();
  await tab.enter(LARGE_GAME);
  await tab.begin(ENDLESS);
  await tab.click("[data-dialog=editor]");
  await tab.click("#script");
  await tab.press("echo 42");
  await tab.click("#run");
  await tab.clickCell("(0,2)");
  await tab.press("score", Key.ENTER);
  await tab.evaluate("document.querySelector('#view').value = 'id'; chooseView()");
  const boardAlone = await tab.evaluate("stage.panel.actors.size");
  await tab.click(STOP);
  await tab.sees("#transcript", "Interrupted");
  for (const name of ["the script `echo 42`", "the click on (0,2)", "`score`"]) {
    await tab.sees("#transcript", `Not run, because you pressed Stop: ${name}`);
  }
  await tab.until(`stage.panel.actors.size > ${boardAlone}`);
  await tab.prints("echo len(history())", "0");
});

CASES.set("where a worker cannot hear Stop, the shell is restarted before a search can be played", async (site) => {
  site.runFirstInWorker("self.importScripts = () => { throw new Error('hidden') }");
  const tab = await site.open();
  await tab.enter("deal 20 20 --seed 1 --rules classic --colors 4");
  await tab.evaluate(STOP_AT_SEARCH);
  await tab.begin("solve --apply --time 2500ms");
  await tab.sees("#transcript", "The shell was restarted");
  await tab.prints("echo len(history()) left()", "0 400");
});

const names = process.env.BROWSERS?.split(",") ?? Object.keys(BROWSERS);
// The browsers run side by side, since each spends much of its time waiting.
describe("the page", { concurrency: true }, () => {
  for (const name of names) {
    describe(`in ${name}`, { concurrency: false }, () => {
      let driver;
      let home;
      before(async () => {
        driver = await launch(name);
        home = await driver.getWindowHandle();
      });
      after(() => driver?.quit());
      for (const [title, check] of CASES) {
        it(title, async (context) => {
          const site = new Site(driver, home);
          context.after(() => site.close());
          await site.listen();
          await check(site);
        });
      }
    });
  }
});
