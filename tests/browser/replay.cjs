// Steps through exported pages in Chromium.
const assert = require("node:assert/strict");
const { spawnSync } = require("node:child_process");
const fs = require("node:fs");
const path = require("node:path");
const { test } = require("node:test");
const { DESKTOP, PHONE, folder, open, run } = require("./support.cjs");

const words = (page, part) => page.locator(`.replay-${part}`).first().textContent();

/** Waits until the figures on a panel's top layer are these, from left to right. */
async function shows(page, panel, expected) {
  const matches = ([panel, expected]) => {
    const figures = [...document.querySelectorAll("figure svg")[panel].lastElementChild.children];
    figures.sort((one, other) => one.getBoundingClientRect().x - other.getBoundingClientRect().x);
    return figures.map((figure) => figure.querySelector("text").textContent.trim()).join(" ") === expected;
  };
  await page.waitForFunction(matches, [panel, expected], { timeout: 10000 });
}

test("keys go through the frames that `frames` lists, and back", async (context) => {
  const game = "board 9\nquiet insert 3 1 1\nquiet insert 1 2 2\nquiet insert 2 3 3\nexport tree.html --view id\n";
  const printed = run(`${game}for frame in frames("id")\necho $frame.text\nend`);
  const sentences = printed.replaceAll("`", "").trimEnd().split("\n");
  const page = await open(context, "tree.html", DESKTOP);
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("ArrowDown");
  assert.equal(await words(page, "step"), "Step 2: insert 1 2 2");
  await shows(page, 1, "1 3");
  for (const sentence of sentences) {
    await page.keyboard.press("ArrowRight");
    assert.equal(await words(page, "sentence"), sentence);
  }
  await shows(page, 1, "1 2 3");
  await shows(page, 0, "3 1 2");
  await page.keyboard.press("ArrowLeft");
  assert.equal(await words(page, "sentence"), sentences.at(-2));
  await page.keyboard.press("Home");
  await shows(page, 1, "");
});

test("buttons and the slider work on a phone, and nothing is out of sight", async (context) => {
  run("size 1 4\n+**+\ntouch 0 1\ntouch 0 0\nexport same.html");
  const page = await open(context, "same.html", PHONE);
  await shows(page, 0, "+ * * +");
  await page.getByLabel("Next step").click();
  await shows(page, 0, "+ +");
  await page.getByLabel("Previous frame").click();
  assert.match(await words(page, "sentence"), /\(0,2\) is spliced out/);
  await page.getByRole("slider").fill(await page.getByRole("slider").getAttribute("max"));
  await shows(page, 0, "");
  await page.getByLabel("Play or pause").click();
  await page.getByText("Step 1: touch 0 1").waitFor();
  const size = await page.evaluate(() => [document.documentElement.scrollWidth, document.documentElement.scrollHeight]);
  assert.deepEqual(size, Object.values(PHONE.viewport));
});

test("a piece that falls moves smoothly", async (context) => {
  run("size 3 1 --rules classic\n+\n*\n*\ntouch 1 0\nexport fall.html");
  const page = await open(context, "fall.html", DESKTOP);
  const heights = await page.evaluate(async () => {
    const piece = [...document.querySelectorAll("figure g g")].find((group) => group.textContent.trim() === "+");
    const seen = new Set();
    new MutationObserver(() => seen.add(piece.getAttribute("transform"))).observe(piece, { attributes: true });
    document.querySelector("[data-action=next-step]").click();
    await new Promise((done) => setTimeout(done, 1500));
    return seen.size;
  });
  assert.ok(heights > 2, `${heights} heights`);
});

test("users' text stays text", async (context) => {
  const text = "</script></title><img src=x onerror=alert(1)>&amp;";
  run(`new '${text}'\nboard 3\nquiet insert 1 1 1\nexport name.html\nexport title.html --bare --title '${text}'`);
  for (const [name, heading] of [["name.html", `${text}: Player board, 1 step`], ["title.html", text]]) {
    const page = await open(context, name, DESKTOP);
    await page.keyboard.press("End");
    assert.equal(await page.locator("h1").textContent(), heading);
    assert.equal(await page.locator("img").count(), 0);
    assert.equal((await words(page, "sentence")) === "", name === "title.html");
  }
});

test("feedback replays a failing input, with the commands that change nothing", async (context) => {
  const student = path.join(folder, "student");
  fs.cpSync(path.join(__dirname, "../submissions/players/py-plain"), student, { recursive: true });
  const board = path.join(student, "board.py");
  fs.writeFileSync(board, fs.readFileSync(board, "utf8").replace("len(self.by_id) >= self.m", "False"));
  spawnSync(process.env.BOARDSH, ["grade", "players", "student", "--feedback", "pages"], { cwd: folder });
  const page = await open(context, "pages/student.html", PHONE);
  await page.locator(".replay").first().press("End");
  assert.match(await words(page, "sentence"), /answers false: the board is full/);
});
