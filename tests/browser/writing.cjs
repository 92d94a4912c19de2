// Writing a script on the page, and handing it out.
const assert = require("node:assert/strict");
const fs = require("node:fs");
const path = require("node:path");
const { test } = require("node:test");
const { DESKTOP, folder, open } = require("./support.cjs");
const { enter, prepare, press, runScript, sees, visit } = require("./visitor.cjs");

const MARKUP = "</script><img src=x onerror=alert(1)> 100% é";
const HOSTILE = `new '${MARKUP}'\ndeal\nask '${MARKUP}' 3`;

async function write(page, script) {
  await press(page, "Script");
  await page.locator("#script").fill(script);
}

/** Runs the script that `page` is offered, and sees that its text stays text. */
async function takeOffer(page) {
  await sees(page, "#linked-script", HOSTILE);
  assert.ok(await page.locator("#linked-script").isHidden(), "the lesson's answer shows");
  await sees(page, "#prompt", "main>");
  await press(page, "Run");
  await sees(page, "#transcript", `Question 1: ${MARKUP}`);
  await sees(page, "#heading", MARKUP);
  assert.equal(await page.locator("img").count(), 0);
  await page.reload();
  await sees(page, "#linked-script", HOSTILE);
}

test("Tab indents, and a space after it runs nothing", async (context) => {
  const page = await visit(context);
  await write(page, "echo 1\necho 2");
  await page.keyboard.press("Tab");
  await page.keyboard.press("Space");
  await page.keyboard.press("Control+a");
  for (const key of ["Tab", "Tab", "Shift+Tab"]) {
    await page.keyboard.press(key);
  }
  assert.equal(await page.locator("#script").inputValue(), "  echo 1\n  echo 2   ");
  await page.keyboard.press("Control+z");
  assert.equal(await page.locator("#script").inputValue(), "    echo 1\n    echo 2   ");
  assert.doesNotMatch(await page.locator("#transcript").textContent(), /source/);
});

test("the editor has the parser's colors, and marks each mistake on its line", async (context) => {
  const page = await visit(context);
  const marks = () => page.locator("#script-colors > div").evaluateAll((rows) => rows.map((row) => row.className));
  await prepare(page, "let known = 1\ndef typed n\nend");
  await write(page, "def own\nend\nown ; fine\ntyped $known\ntuoch 1 1\necho $unknown");
  await sees(page, "#problem", "Line 6: nothing sets");
  assert.deepEqual(await marks(), ["", "", "", "", "faulty", "doubtful"]);
  assert.deepEqual(await page.locator("#script-colors .good").allTextContents(), ["own", "own", "typed", "echo"]);
  await page.keyboard.press("ArrowUp");
  await sees(page, "#problem", "Line 5: unknown command `tuoch`; did you mean `touch`?");
  await press(page, "Close");
  await runScript(page, "echo 1\necho (1 / 0)");
  await sees(page, "#transcript", "division by zero");
  await press(page, "Script");
  await sees(page, "#problem", "Line 2: division by zero");
});

test("Esc closes the editor, and leaves a running script alone", async (context) => {
  const page = await visit(context);
  await runScript(page, "while true\nend");
  await page.locator("[data-dialog=editor]").click();
  await page.evaluate("engine.stop = () => (window.wasStopped = true)");
  await page.keyboard.press("Escape");
  await page.locator("#editor").waitFor({ state: "hidden" });
  assert.equal(await page.evaluate("window.wasStopped"), undefined);
  await page.keyboard.press("Escape");
  assert.equal(await page.evaluate("window.wasStopped"), true);
});

test("from a disk there is no link, but a copy of the page that has the script and nothing else", async (context) => {
  const teacher = await visit(context);
  await enter(teacher, "new secret-session\ndeal", "New game");
  await write(teacher, " ");
  for (const name of ["Make a link", "Download as a page"]) {
    await press(teacher, name);
    await sees(teacher, "#sharing", "There is no script to share yet");
  }
  await teacher.locator("#script").fill(HOSTILE);
  await press(teacher, "Make a link");
  await sees(teacher, "#sharing", "nobody else could open a link");
  assert.ok(await teacher.locator("#address").isHidden());
  const [download] = await Promise.all([teacher.waitForEvent("download"), press(teacher, "Download as a page")]);
  await download.saveAs(path.join(folder, "copy.html"));
  assert.doesNotMatch(fs.readFileSync(path.join(folder, "copy.html"), "utf8"), /secret-session/);
  await takeOffer(await open(context, "copy.html", DESKTOP));
});

test("from a server, a link shows its script before it runs", async (context) => {
  const profile = (await visit(context)).context();
  await profile.route("http://localhost/page", (route) => route.fulfill({ path: process.env.PAGE }));
  const [teacher, student] = [await profile.newPage(), await profile.newPage()];
  await teacher.goto("http://localhost/page");
  await sees(teacher, "#prompt", "main>");
  await write(teacher, HOSTILE);
  await press(teacher, "Make a link");
  await student.goto(await teacher.locator("#address").inputValue());
  await takeOffer(student);
  await teacher.locator("#script").fill("echo 2");
  assert.ok(await teacher.locator("#address").isHidden());
});
