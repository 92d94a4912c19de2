// Drives the page that scripts/web/build makes, which PAGE names.
const assert = require("node:assert/strict");
const fs = require("node:fs");
const path = require("node:path");
const { test } = require("node:test");
const { PHONE } = require("./support.cjs");
const { enter, forget, placeOf, press, runScript, sees, settled, tap, visit } = require("./visitor.cjs");

const CASES = path.join(__dirname, "../cases");
const WORKED_EXAMPLE = fs.readFileSync(path.join(CASES, "same-worked-example.board"), "utf8");
const BOARD = WORKED_EXAMPLE.slice(0, WORKED_EXAMPLE.search(/^(touch|display)/m));

test("the worked example scores 58 by clicking, and a reload keeps the game", async (context) => {
  const page = await visit(context);
  await enter(page, BOARD, "New game");
  const touches = [...WORKED_EXAMPLE.matchAll(/^touch\s(\d+)\s(\d+)/gm)];
  await page.mouse.move(...(await placeOf(page, "(3,4)")));
  await sees(page, "#sentence", "24 pieces for +24");
  for (const [, row, col] of touches) {
    await forget(page);
    await page.mouse.click(...(await placeOf(page, `(${row},${col})`)));
    await sees(page, "#transcript", `main> touch ${row} ${col}`);
  }
  await enter(page, "score", "Score: 58");
  await enter(page, "undo\nnew other\nboard 5\nuse main", "Switched");
  await settled(page);
  await page.reload();
  await enter(page, "echo redo() score() len(sessions())", "1 58 2");
});

test("a first visit on a phone leads through a lesson, which stays finished", async (context) => {
  const page = await visit(context, PHONE);
  await page.getByRole("button", { name: "Take a lesson" }).tap();
  await sees(page, "#transcript", "Goal 1: ");
  await tap(page, "(2,0)");
  await tap(page, "(2,0)");
  await sees(page, "#prompt", "answer>");
  await enter(page, "4", "There are four *");
  await page.locator("#shell").getByRole("button", { name: "Hint" }).tap();
  await sees(page, "#transcript", "Hint 1 of 2");
  await enter(page, "3", "Goal 3: ");
  await enter(page, "touch 0 0\ngroups\ntouch 1 2\ntouch 1 3", "Lesson complete");
  const size = await page.evaluate(() => [document.documentElement.scrollWidth, document.documentElement.scrollHeight]);
  assert.deepEqual(size, Object.values(PHONE.viewport));
  await page.reload();
  await sees(page, "#lesson-list", "✓ First steps");
  await enter(page, "learn practice", "Question 1: ");
  await enter(page, "learn --answer", "1/");
  await sees(page, "#sentence", "1/");
});

test("an endless loop is stopped, with or without output, and loses nothing", async (context) => {
  const page = await visit(context);
  await enter(page, "deal --seed 1\nlet n = 0", "New game");
  for (const body of ["let n += 1", "echo $n", "quiet deal 1000 1000\nquiet restore"]) {
    await enter(page, `while true\n${body}\nend`);
    await page.getByRole("button", { name: "Stop", exact: true }).click();
    await sees(page, "#transcript", "Interrupted");
  }
  await enter(page, "echo ($n > 0) left()", "true 60");
});

test("a shell that does not stop is replaced, and the games come back", async (context) => {
  const page = await visit(context);
  await enter(page, "deal --seed 1\ntouch groups()[0]", "Removed");
  await page.evaluate(() => {
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (message) {
      return message.kind === "stop" || post.call(this, message);
    };
  });
  await enter(page, "while true\nend");
  await page.getByRole("button", { name: "Stop", exact: true }).click();
  await sees(page, "#transcript", "was restarted");
  await enter(page, "echo len(history())", "\n1\n");
});

test("deep recursion and too much memory are errors", async (context) => {
  const page = await visit(context);
  await enter(page, "deal --seed 1\nlet kept = 7\ndef down n\nreturn down($n + 1)\nend\ndown 0", "limited to 1,000");
  for (const [open, close] of ["()", "[]"]) {
    await enter(page, `let deep = ${open.repeat(190)}1${close.repeat(190)}\necho done`, "\ndone");
    await enter(page, `let deep = ${open.repeat(5000)}1${close.repeat(5000)}`, "200");
  }
  await enter(page, `${"if true\n".repeat(199)}echo (6 * 7)\n${"end\n".repeat(199)}`, "42");
  await runScript(page, "source script.board");
  await sees(page, "#transcript", "cycle");
  await enter(page, "new big\nlet all = []\ndeal 2000 2000\nwhile true\nlet all += [position()]\nend", "out of memory");
  await enter(page, "let all = 0\nuse main\necho $kept left() [1, 2][4294967296..]", "7 60 []");
  await enter(page, "echo [1, 2][4294967296]", "error");
  await enter(page, 'echo ("ab" * 4294967297)', "error");
});

test("the scripts in tests/cases print what they print natively", async (context) => {
  for (const name of fs.readdirSync(CASES).filter((name) => name.endsWith(".board"))) {
    const page = await visit(context);
    await runScript(page, fs.readFileSync(path.join(CASES, name), "utf8"));
    await sees(page, "#transcript", "source script.board");
    await settled(page);
    const printed = (await page.locator("#transcript .out").allTextContents()).join("");
    assert.equal(printed, fs.readFileSync(path.join(CASES, name.replace(".board", ".out")), "utf8"), name);
  }
});

test("the keyboard alone completes, recalls, plays and steps through frames", async (context) => {
  const page = await visit(context);
  await page.keyboard.type("boa");
  await page.keyboard.press("Tab");
  await sees(page, "#colors .good", "board");
  await page.keyboard.type("5\n");
  await sees(page, "#heading", "5 x 5");
  await page.keyboard.press("ArrowUp");
  assert.equal(await page.getByLabel("Command").inputValue(), "board 5");
  while (await page.evaluate(() => document.activeElement.tagName !== "svg")) {
    await page.keyboard.press("Shift+Tab");
  }
  for (const key of ["ArrowDown", "Enter", "Enter", "ArrowDown", "ArrowRight", "Enter"]) {
    await page.keyboard.press(key);
    await settled(page);
  }
  await sees(page, "#transcript", "main> moveto 1 2 4");
  await page.getByLabel("What to show").selectOption("xy");
  await page.getByLabel("Kind of tree").selectOption("redblack");
  await sees(page, "#sentence", "Red-black tree by coordinate");
  await page.getByLabel("Next frame").press("Enter");
  await sees(page, "#sentence", "In the red-black tree by coordinate, remove (1,5).");
});

test("a player whose move is refused stays picked", async (context) => {
  const page = await visit(context);
  await enter(page, "board 5\ninsert 1 1 1", "inserted");
  for (const cell of ["(1,1)", "(2,4)", "(3,3)"]) {
    await page.mouse.click(...(await placeOf(page, cell)));
  }
  await sees(page, "#transcript", "player 1 moved from (1,1) to (3,3)");
});

test("the name of a session does not choose the buttons", async (context) => {
  const page = await visit(context);
  await enter(page, "new frame");
  await sees(page, "#prompt", "frame>");
  assert.equal(await page.locator("body").getAttribute("data-mode"), "free");
  await enter(page, "deal 4 4 --seed 1\ntouch groups()[0]\nexplain --frames", "1/");
  await settled(page);
  assert.equal(await page.locator("body").getAttribute("data-mode"), "frames");
});

test("hint, solve and review work", async (context) => {
  const page = await visit(context);
  await enter(page, "deal 10 10 --seed 1 --rules classic --colors 4\ntouch groups()[0]\nhint", "That removes");
  await sees(page, "#sentence", "pieces for +");
  await enter(page, "review --time 50ms\nsolve --time 500ms --apply", "Game over");
  await sees(page, "#transcript", "Best reachable");
});

test("files are downloaded", async (context) => {
  const page = await visit(context);
  await enter(page, "deal", "New game");
  for (const [command, start] of [["save a.board", "; boardsh save 1"], ["write a.json [1]", "["], ["export a.html", "<!--"]]) {
    const [download] = await Promise.all([page.waitForEvent("download"), enter(page, command)]);
    assert.equal(download.suggestedFilename(), command.split(" ")[1]);
    assert.ok(fs.readFileSync(await download.path(), "utf8").startsWith(start));
  }
});

test("a breakpoint pauses, and failed calls are reopened", async (context) => {
  const page = await visit(context);
  await runScript(page, "def f n\n  breakpoint\n  return 1 / $n\nend\necho f(0)");
  await sees(page, "#transcript", "in f(0), at script.board:2");
  await press(page, "Step");
  await enter(page, "echo ($n + 41)", "\n41");
  await press(page, "Continue");
  await sees(page, "#transcript", "division by zero");
  await enter(page, "where", "> in f(0), at script.board:3");
  await press(page, "End");
  await sees(page, "#prompt", "main>");
});

test("two tabs keep each other's games, and share the script", async (context) => {
  const first = await visit(context);
  const second = await first.context().newPage();
  await second.goto(first.url());
  await enter(first, "new gone\nboard 3\nnew homework\ndeal 3 6 --seed 2\ntouch 0 2", "Removed");
  await enter(first, "drop gone", "gone");
  await runScript(first, "; use ask(q, a) later\necho (6 * 7)");
  await sees(first, "#transcript", "source script.board");
  await second.waitForFunction(() => document.querySelector("#script").value.includes("later"));
  await enter(second, "board 5\ninsert 7 2 2", "true");
  await settled(second);
  await first.reload();
  await enter(first, "use main\necho len(sessions()) find(7)\nuse homework\nscore", "Score: 3");
  await sees(first, "#transcript", "\n2 true\n");
});

test("an unfinished block can be cancelled, and a new kind of game shows its board", async (context) => {
  const page = await visit(context);
  await enter(page, "board 5\nfor i in range(3)");
  await page.getByRole("button", { name: "Cancel these lines" }).click();
  await sees(page, "#prompt", "main>");
  await page.getByLabel("What to show").selectOption("xy");
  await enter(page, "deal 4 4", "New game");
  await settled(page);
  assert.equal(await page.getByLabel("What to show").inputValue(), "board");
});

test("on a workbench, a click on an arrow and then on a node relinks it", async (context) => {
  const page = await visit(context);
  const click = async (name) => page.mouse.click(...(await placeOf(page, name)));
  await runScript(page, "size 2 3\n+ * -\n- + *\nworkbench\nblank [0, 1]");
  await sees(page, "#heading", "3 faults");
  await click("(0,0).right");
  await sees(page, "#sentence", "Click the node that (0,0).right is to point at");
  await click("(0,2)");
  await sees(page, "#heading", "2 faults");
  await click("(1,1).up");
  await click("(1,1).up");
  await sees(page, "#heading", "1 fault");
  await page.reload();
  await sees(page, "#heading", "workbench: 1 fault");

  await runScript(page, "new tree\nboard 9\nquiet insert 1 1 1\nquiet insert 2 2 2\nworkbench");
  await sees(page, "#heading", "tree-workbench: 0 faults");
  for (const name of ["2.left", "1", "root", "2", "1.right", "1.right"]) {
    await click(name);
  }
  await enter(page, "echo root() faults() len(history())", "2 [] 3");
});
