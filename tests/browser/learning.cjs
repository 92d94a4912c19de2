// Taking lessons on the page.
const assert = require("node:assert/strict");
const { test } = require("node:test");
const { PHONE } = require("./support.cjs");
const { button, drop, enter, holds, placeOf, prepare, press, runScript, sees, settled, visit } = require("./visitor.cjs");

const QUIZ = "; Pairs\nsize 1 2\n+ +\nask 'How many?' 2";
const transcriptOf = (page) => page.locator("#transcript").textContent();

test("the picture shows the tree that the lesson talks about, and gives no answer away", async (context) => {
  const page = await visit(context);
  await prepare(page, "learn red-black");
  await sees(page, "#stage figcaption", "Red-black tree");
  await prepare(page, "learn balance\n3\nlearn --answer");
  await sees(page, "#transcript", "`find 1000`");
  await sees(page, "#stage figcaption", "Plain tree by ID");
  assert.doesNotMatch(await page.locator("#stage").textContent(), /height|h1000/);
  await prepare(page, "learn dancing-links");
  await sees(page, "#stage figcaption", "An arrow is a link");
});

test("pointing and clicking do not give a prediction away", async (context) => {
  const page = await visit(context);
  await prepare(page, "learn first-steps");
  await page.mouse.click(...(await placeOf(page, "(2,0)")));
  await sees(page, "#prompt", "answer>");
  const drawn = () => page.evaluate("[...stage.panel.actors.values()].map((actor) => actor.markup).join()");
  await settled(page);
  const before = await drawn();
  await page.mouse.click(...(await placeOf(page, "(0,0)")));
  await settled(page);
  assert.equal(await drawn(), before);
  await sees(page, "#sentence", "Answer the question");
});

test("one click too many shows no answer and leaves no lesson, and Done keeps the focus", async (context) => {
  for (const device of [undefined, PHONE]) {
    const page = await visit(context, device);
    await prepare(page, "learn red-black\nred\n0\nexplain id --frames --kind redblack");
    const { x, y } = await button(page, /Next frame/).boundingBox();
    while ((await page.locator("#prompt").textContent()) === "frame> ") {
      await page.mouse.click(x + 9, y + 9);
      await settled(page);
    }
    await page.mouse.click(x + 9, y + 9);
    await press(page, "Done");
    assert.equal(await page.evaluate("document.activeElement.id"), device ? "transcript" : "entry");
    assert.doesNotMatch(await transcriptOf(page), /learn --(answer|stop)/);
    await button(page, "Show the answer").dblclick();
    await settled(page);
    assert.equal((await transcriptOf(page)).split("> learn --answer").length, 2);
  }
});

test("a new game, a link and a dropped board end a lesson, and do not replace its board", async (context) => {
  const page = await visit(context);
  const ways = [
    async () => {
      await press(page, "New game");
      assert.ok(await page.getByText("A new game ends the lesson").isVisible());
      await press(page, /as assigned/);
    },
    async () => {
      await page.evaluate("location.hash = '#script=deal'");
      await press(page, "Run");
    },
    () => drop(page, { "a.txt": "RR" }),
  ];
  for (const interrupt of ways) {
    await enter(page, "learn red-black", "Question 1");
    await interrupt();
    await sees(page, "#transcript", "Left the lesson.");
    await holds(page, "status().session status().game", "main same");
  }
});

test("trees and plots are pictures, tables are not wrapped, and a lesson's sentences flow", async (context) => {
  const page = await visit(context, { viewport: { width: 1024, height: 700 } });
  const script = "board 99\nfor n in 1..=15\nquiet insert $n $n 1\nend\ntree\nplot [{a: 1, b: 2}] a b\ntable [{a: 'x' * 90}]";
  await runScript(page, script);
  await page.waitForFunction("[...document.images].filter((image) => image.style.width).length === 2");
  const { width: room } = await page.locator("#transcript").boundingBox();
  for (const image of await page.locator("#transcript img").all()) {
    const { width } = await image.boundingBox();
    assert.ok(width > 300 && width <= room, `${width} px of ${room}`);
  }
  await sees(page, "#transcript", "AVL tree by ID: 15 players, height 4");
  assert.ok((await page.locator("#transcript .block").boundingBox()).height < 80);
  await enter(page, "learn red-black", "red (R) or black (B)");
});

test("a lesson from a link is recorded by its title, and a second tab sees what is finished", async (context) => {
  const page = await visit(context);
  const other = await page.context().newPage();
  await other.goto(page.url());
  await sees(other, "#prompt", "main>");
  await page.evaluate(`location.hash = ${JSON.stringify(`#script=${encodeURIComponent(QUIZ)}`)}`);
  await press(page, "Run");
  await enter(page, "2", "Lesson complete");
  await enter(page, `learn first-steps${"\nlearn --answer".repeat(5)}`, "Lesson complete");
  await sees(other, "#lesson-list", "✓ First steps");
  await enter(other, "learn --record", "0  Pairs\n");
});
