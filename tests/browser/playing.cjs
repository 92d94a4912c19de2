// Playing on the page, with a finger and with a mouse.
const assert = require("node:assert/strict");
const fs = require("node:fs");
const { test } = require("node:test");
const { LANDSCAPE, PHONE } = require("./support.cjs");
const { button, drop, enter, holds, placeOf, prepare, press, reload, sees, settled, tap, visit } = require("./visitor.cjs");

const ROW = "size 1 6\n++--**";
const isShown = (page, cell) => page.evaluate(`stage.cells.has("${cell}")`);

test("on a phone the board has the whole width or height, until the prompt is unfolded", async (context) => {
  for (const device of [PHONE, LANDSCAPE]) {
    const page = await visit(context, device);
    await prepare(page, "deal 15 15");
    const pitch = async () => ((await placeOf(page, "(0,14)"))[0] - (await placeOf(page, "(0,0)"))[0]) / 14;
    assert.ok((await pitch()) >= (device === PHONE ? 22 : 20), `${await pitch()} px`);
    await press(page, "Show the prompt");
    assert.ok((await page.locator("#console").boundingBox()).height > 150);
    await press(page, "Hide the prompt");
    assert.equal((await page.locator("#console").boundingBox()).height, 0);
    await prepare(page, "lfet");
    await sees(page, "#fold", "Hide the prompt");
  }
});

test("a first tap lights a group, a second removes it, and no other tap makes a move", async (context) => {
  const page = await visit(context, PHONE);
  await button(page, "Play Same").tap();
  await sees(page, "#sentence", "Tap a group to see its points");
  await prepare(page, ROW);
  await tap(page, "(0,0)");
  await sees(page, "#sentence", "2 pieces for +2. Tap again");
  await tap(page, "(0,2)");
  await sees(page, "#heading", "score 0");
  await tap(page, "(0,3)");
  await sees(page, "#heading", "score 2");
  for (const place of ["(0,2)", "c0", "c0", "r0", "r0", "(0,4)"]) {
    await tap(page, place);
  }
  await prepare(page, ROW);
  await tap(page, "(0,4)");
  await holds(page, "score()", "0");
});

test("a first visit says to click, a double click is one move, and a label is none", async (context) => {
  const page = await visit(context);
  await sees(page, "#welcome", "clicking");
  await press(page, "Play Same");
  await page.mouse.move(0, 0);
  await sees(page, "#sentence", "Click a group");
  await prepare(page, "size 4 1 --rules classic\n+\n+\n-\n-");
  await page.mouse.click(...(await placeOf(page, "c0")));
  await page.mouse.dblclick(...(await placeOf(page, "(3,0)")));
  await holds(page, "history()", '["touch 3 0"]');
});

test("a click is no line of an open block, no call of a def, and no second click on a new player", async (context) => {
  const page = await visit(context);
  await enter(page, `${ROW}\ndef touch r c\nend\nif true\necho inside`);
  await page.mouse.click(...(await placeOf(page, "(0,0)")));
  await sees(page, "#heading", "score 2");
  await press(page, "Undo");
  await enter(page, "end\nboard 5", "\ninside\n");
  await page.mouse.dblclick(...(await placeOf(page, "(1,1)")));
  await page.mouse.click(...(await placeOf(page, "(2,2)")));
  await holds(page, "history()", '["insert 1 1 1", "insert 2 2 2"]');
});

test("a double tap on a button, or on the player board, places no player that was not meant", async (context) => {
  const page = await visit(context, PHONE);
  // The two taps are sent with their times, so that a busy machine cannot stretch the gap between them.
  const browser = await page.context().newCDPSession(page);
  const tapTwice = async ([x, y]) => {
    const start = Date.now() / 1000;
    for (const timestamp of [start, start + 0.2]) {
      await browser.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x, y }], timestamp });
      await browser.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [], timestamp });
      await sees(page, "#heading", "player");
      await settled(page);
    }
  };
  const { x, y, width } = await button(page, "Try the player board").boundingBox();
  await tapTwice([x + width / 2, y + 9]);
  await holds(page, "history()", "[]");
  await prepare(page, "board 1000000000");
  await tapTwice(await placeOf(page, "(2,1)"));
  await holds(page, "history()", '["insert 1 2 1"]');
});

test("the caption follows a hint, and gives the reason for a refusal", async (context) => {
  const page = await visit(context, PHONE);
  await prepare(page, "size 1 5\n*++-*");
  await tap(page, "(0,3)");
  await press(page, "Hint");
  await sees(page, "#sentence", "(0,1) + 2 pieces");
  await prepare(page, "board 5\ninsert 1 1 1");
  await tap(page, "(1,1)");
  await sees(page, "#sentence", "move player 1");
  await tap(page, "(2,4)");
  await sees(page, "#sentence", "(2,4) is not in a row, column or diagonal with player 1");
  await tap(page, "(3,3)");
  await holds(page, "history()", '["insert 1 1 1", "moveto 1 3 3"]');
});

test("Solve shows its game, which one Undo takes back, and then Hint cannot fail", async (context) => {
  const page = await visit(context);
  await prepare(page, "size 1 10\n++--**++--\ntouch 0 0");
  await page.evaluate(`
    window.scores = new Set();
    new MutationObserver(() => scores.add(byId("heading").textContent)).observe(byId("heading"), { childList: true })`);
  await press(page, "Solve");
  await sees(page, "#transcript", "The solver plays for 10");
  await sees(page, "#sentence", "Undo takes all the solver's moves back");
  assert.ok((await page.evaluate("scores.size")) >= 4);
  assert.ok(await button(page, "Hint").isDisabled());
  await press(page, "Undo");
  await holds(page, "score()", "2");
  await press(page, "Redo");
  await holds(page, "score()", "10");
});

test("a Stop that comes as the search ends plays none of its moves", async (context) => {
  const page = await visit(context);
  await prepare(page, ROW);
  await page.evaluate("engine.ask({ kind: 'solve' }); engine.stop()");
  await sees(page, "#transcript", "none of its moves is played");
  await sees(page, "#solve", "Solve");
  await holds(page, "history()", "[]");
});

test("a click stops the solver, and makes no move of its own", async (context) => {
  const page = await visit(context);
  await prepare(page, ROW);
  // The solver's moves are held back, so that the click is sure to come before the last.
  await page.evaluate("stage.solverTimer = -1");
  await press(page, "Solve");
  await page.mouse.click(...(await placeOf(page, "(0,0)")));
  await sees(page, "#sentence", "Stopped the solver");
  await holds(page, "score()", "0");
});

test("the game that New game has replaced is offered, also after a reload", async (context) => {
  const page = await visit(context, PHONE);
  await prepare(page, `${ROW}\ntouch 0 0\ntouch 0 2\nundo`);
  for (const preset of [/as assigned/, /Player board: 8/]) {
    await press(page, "New game");
    await press(page, preset);
    await reload(page);
  }
  await press(page, "Undo new game");
  await holds(page, "score() redo() score()", "2 1 4");
  assert.ok(await button(page, "Undo new game").isHidden());
  await prepare(page, "new main");
  await reload(page);
  await holds(page, "status().game", "none");
  await prepare(page, "restore");
  await holds(page, "score()", "4");
});

test("Save downloads the game, and each dropped file is opened as what it is", async (context) => {
  const page = await visit(context);
  await prepare(page, `${ROW}\ntouch 0 0`);
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Save")]);
  const save = fs.readFileSync(await download.path(), "utf8");
  const utf16 = [0xff, 0xfe, ...Buffer.from("size\t1\t2\r\n+\t+\r\n", "utf16le")];
  for (const [files, words] of [
    [{ "my grid.txt": "RG\nRG\n" }, "Opened my grid.txt: Same 2 x 2"],
    [{ "game (1).board": save }, "Opened game (1).board: Same 1 x 6"],
    [{ "sgIn.txt": utf16 }, "Opened sgIn.txt: Same 1 x 2, 3 colors, linked"],
    [{ "sized.txt": "size 1 3\nRRG" }, "Opened sized.txt: Same 1 x 3"],
    [{ defs: "; mine\ndef f\nend" }, "Ran defs."],
    [{ "marks.csv": "name,mark\nAda,1.5" }, "Could not open marks.csv"],
    [{ "one.txt": "RRR", "two.txt": "RRRR" }, "Opened two.txt"],
  ]) {
    await drop(page, files);
    await sees(page, "#transcript", words);
  }
  await enter(page, "use one.txt\necho left() read('marks.csv')[0].mark", "3 1.5");
  await drop(page, { "quiz.txt": "ask 'Six times seven?' 42" });
  await sees(page, "#prompt", "answer>");
});

test("a click, Done and Esc each lead from a frame back to the game", async (context) => {
  const page = await visit(context);
  await prepare(page, `${ROW}\ntouch 0 0`);
  const ways = [
    async () => page.mouse.click(...(await placeOf(page, "(0,4)"))),
    () => press(page, "Done"),
    () => page.keyboard.press("Escape"),
  ];
  for (const begin of [() => press(page, /Next frame/), () => prepare(page, "explain --frames")]) {
    for (const leave of ways) {
      await begin();
      await sees(page, "#sentence", "1/");
      await leave();
      await page.locator("body:not([data-frame])").waitFor();
    }
  }
  await holds(page, "score()", "2");
});

test("a large board is panned by buttons and by dragging, and stays still under a move", async (context) => {
  const page = await visit(context, { viewport: { width: 1024, height: 700 } });
  await prepare(page, "deal 40 40 --seed 1");
  for (const name of ["Pan right", "Pan down"]) {
    while (await button(page, name).isEnabled()) {
      await press(page, name);
    }
  }
  const corner = await placeOf(page, "(39,39)");
  await prepare(page, "touch filter(groups(), |g| $g.row > 30 and $g.col > 30)[0]");
  assert.deepEqual(await placeOf(page, "(39,39)"), corner);
  await page.mouse.move(...(await placeOf(page, "(30,25)")));
  await page.mouse.down();
  await page.mouse.move(...(await placeOf(page, "(30,35)")), { steps: 3 });
  await page.mouse.up();
  await settled(page);
  assert.deepEqual([await isShown(page, "(39,39)"), await isShown(page, "(39,10)")], [false, true]);
  await holds(page, "len(history())", "1");
});

test("any cell of the billion board can be reached", async (context) => {
  const page = await visit(context, PHONE);
  await prepare(page, "board 1000000000\ninsert 1 1 1");
  await tap(page, "(1,1)");
  for (const typed of ["0 5", "123456789, 123456789"]) {
    await press(page, "Go to");
    await page.locator("#place").fill(typed);
    await page.keyboard.press("Enter");
    await sees(page, "#sentence", typed === "0 5" ? "(0,5) is off the board" : "move player 1 here");
  }
  await tap(page, "(123456789,123456789)");
  await holds(page, "player(1).x", "123456789");
});

test("a reload lands in the session that the tab was in", async (context) => {
  const page = await visit(context);
  await prepare(page, "new alpha\nboard 3\nnew 'zeta 2'\nboard 4\nlearn first-steps");
  const other = await page.context().newPage();
  await other.goto(page.url());
  await enter(other, "use alpha\ninsert 1 1 1", "inserted");
  await reload(page);
  await sees(page, "#prompt", "zeta 2>");
  await prepare(page, "new empty");
  await reload(page);
  await sees(page, "#prompt", "empty>");
});
