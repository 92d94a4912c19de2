// Puts the page together: its buttons, its dialogs and files. It is the last script to run.
/* global Clicks, Editor, Engine, KeptGames, Keys, Prompt, Sharing, Stage, Store, download, part, showFailure */

const MOST_FILE_BYTES = 128 << 20;
/** Work that is done sooner would only make the Stop button flicker. */
const BUSY_MS = 250;
const BROWSERS_NEEDED = "boardsh needs Chrome 108, Firefox 113, Safari 16.4 or later, with WebAssembly turned on.";
/** On such a screen the prompt can be folded. page.css has the same condition. */
const SMALL_SCREEN = matchMedia("(max-width: 760px) and (orientation: portrait), (max-height: 450px)");
const HAS_MOUSE = matchMedia("(pointer: fine)");

const byId = (/** @type {string} */ id) => part(document.body, `#${id}`);
const dialogOf = (/** @type {string} */ id) => /** @type {HTMLDialogElement} */ (byId(id));
const choiceOf = (/** @type {string} */ id) => /** @type {HTMLSelectElement} */ (byId(id));

const store = new Store(() => warn("This browser does not store it all, so a reload may lose it. `save` downloads a game."));
const kept = new KeptGames(store, warn);
let unsavedNames = "";
let busySince = 0;
/** @type {HTMLButtonElement | null} */
let lastButton = null;
/** @type {Engine} */
const engine = new Engine(
  take,
  () => ({ kind: "start", text: kept.script(), finishes: store.get("finishes", []) }),
  () => ({ columns: line.columns(), room: stage.room(), isTapped: stage.isTapped }),
);
const line = new Prompt(engine, store);
const clicks = new Clicks();
const stage = new Stage(engine, clicks);
const sharing = new Sharing(warn);
const editor = new Editor(engine, store, () => sharing.tell(""));
new Keys(engine, line).listen();

/** @param {Reply} reply */
function take(reply) {
  switch (reply.kind) {
    case "output":
      if (reply.spans.some(([, classes]) => classes.includes("error"))) {
        fold(false);
      }
      return line.print(reply.spans);
    case "block":
      return line.print(reply.spans.map(([text, classes]) => [text, `out ${classes}`]), "block");
    case "figure":
      return line.draw(reply);
    case "checked":
      return editor.mark(reply);
    case "failedLine":
      editor.failures = [reply.problem];
      return;
    case "lessons":
      byId("first-lesson").dataset.enter = `learn ${reply.next}`;
      return byId("lesson-list").replaceChildren(
        ...reply.lessons.map(([name, title, isDone]) => choice(`${isDone ? "✓ " : ""}${title}`, { enter: `learn ${name}` })),
      );
    case "clear":
      return byId("transcript").replaceChildren();
    case "highlighted":
      return line.color(reply);
    case "completions":
      return line.complete(reply);
    case "picture":
      stage.show(reply);
      return rescueFocus();
    case "ready":
      return settle(reply);
    case "progress":
      /** @type {HTMLProgressElement} */ (byId("progress")).value = reply.done;
      byId("progress-text").textContent = reply.text;
      return;
    case "menus":
      byId("definitions").innerHTML = reply.definitions;
      return byId("presets").replaceChildren(...reply.presets.map(([name, command]) => choice(name, { preset: command })));
    case "download":
      return download(reply.name, reply.text);
    case "finished":
      return store.append("finishes", reply.entry);
    case "script":
      return editor.add(reply.text);
    case "crashed":
      return sayCrash(reply);
    case "dropped":
      return sayDropped(reply.request, reply.reason);
    case "slow":
      return showFailure(`The shell has not started yet. If this notice stays, reload the page. ${BROWSERS_NEEDED}`);
    case "failed":
      return showFailure(`The shell cannot start (${reply.text}). ${BROWSERS_NEEDED}`);
    case "loaded":
      return showFailure("");
    case "done":
      busySince = 0;
      return showBusy();
  }
}

/**
 * Says something that must not stay hidden in a folded transcript.
 * @param {string} words
 */
function warn(words) {
  fold(false);
  line.say(words);
}

/** @param {boolean} isFolded */
function fold(isFolded) {
  const folds = isFolded && SMALL_SCREEN.matches;
  document.body.toggleAttribute("data-folded", folds);
  byId("fold").textContent = folds ? "Show the prompt" : "Hide the prompt";
  byId("fold").setAttribute("aria-expanded", String(!folds));
  line.scroller.scrollTop = line.scroller.scrollHeight;
}

/** A button that is pressed may then be hidden or disabled, and the focus would be lost with it. */
function rescueFocus() {
  const hasFocus = document.activeElement === lastButton || document.activeElement === document.body;
  if (lastButton && hasFocus && (lastButton.disabled || !lastButton.offsetParent)) {
    lastButton = null;
    // On a phone, the field would bring up a keyboard over what there is to read.
    const isAtHand = HAS_MOUSE.matches && !document.body.hasAttribute("data-folded");
    (isAtHand ? line.field : line.transcript).focus({ preventScroll: true });
  }
}

/** @param {Crashed} crash */
function sayCrash({ text, file, hasLostGames }) {
  if (hasLostGames) {
    warn(`The kept games broke the shell (${text}). It was restarted without them, and they download as kept-games.board.`);
    return;
  }
  warn(`The shell was restarted (${text}). The games are as before that entry; variables, defs and a lesson are gone.`);
  if (file !== undefined) {
    line.say(`It could not take the file ${file}.`);
  }
}

/**
 * @param {Asking} request
 * @param {string} reason
 */
function sayDropped(request, reason) {
  warn(`Not run, because ${reason}: ${nameOfRequest(request)}`);
  // A link that did not run stays in the address, so that a reload offers it again.
  if (request.kind === "run" && request.isShared) {
    sharing.hasRunLink = false;
  }
}

/**
 * @param {Asking} request
 * @returns {string}
 */
function nameOfRequest(request) {
  switch (request.kind) {
    case "enter":
    case "press":
    case "newGame":
      return request.text.trim() === "" ? "an empty line" : `\`${beginningOf(request.text)}\``;
    case "run":
      return `the script \`${beginningOf(request.text)}\``;
    case "open":
      return `opening ${request.names.join(", ")}`;
    case "click":
    case "tap":
      return `the click on ${request.cell}`;
    case "frame":
      return "the Frame button";
    case "describe":
      return "Add the current game";
    case "cancel":
      return "Cancel";
    default:
      return request.kind;
  }
}

/** @param {string} text */
function beginningOf(text) {
  const [firstLine, ...otherLines] = text.trim().split("\n");
  return otherLines.length > 0 || firstLine.length > 60 ? `${firstLine.slice(0, 60)} …` : firstLine;
}

/** @param {Ready} ready */
function settle({ prompt, mode, isInLesson, isUnfinished, blocks, saved, unsaved }) {
  byId("prompt").textContent = prompt;
  document.body.dataset.mode = mode;
  document.body.toggleAttribute("data-lesson", isInLesson);
  // The lesson's buttons stay where they are while it shows frames, so that no click lands on one by surprise.
  byId("lesson").hidden = !isInLesson;
  for (const command of ["learn --hint", "learn --answer"]) {
    Object.assign(part(document.body, `[data-enter="${command}"]`), { disabled: mode !== "lesson" });
  }
  if (mode !== "free" || isUnfinished) {
    fold(false);
  }
  rescueFocus();
  blocks.forEach((block) => line.remember(block));
  kept.update(saved);
  // A reload ends a lesson, so its link stays in the address until then.
  if (sharing.hasRunLink && !isInLesson) {
    sharing.forgetLink();
  }
  byId("unfinished").hidden = !isUnfinished;
  if (unsaved.length > 0 && unsaved.join() !== unsavedNames) {
    warn(`Too large to outlast a reload: ${unsaved.join(", ")}. \`save\` downloads a game.`);
  }
  unsavedNames = unsaved.join();
  line.scroller.scrollTop = line.scroller.scrollHeight;
}

function showBusy() {
  busySince = engine.isRunning() ? busySince || Date.now() : 0;
  byId("busy").hidden = busySince === 0 || Date.now() - busySince < BUSY_MS;
  if (busySince === 0) {
    byId("progress").removeAttribute("value");
    byId("progress-text").textContent = "Running";
  }
}

/**
 * @param {string} textContent
 * @param {Record<string, string>} data What the button does, as in its `data-` attributes.
 * @returns {HTMLElement}
 */
function choice(textContent, data) {
  const button = Object.assign(document.createElement("button"), { textContent });
  Object.assign(button.dataset, data);
  return button;
}

/**
 * All files are added before any is opened, since one may be a script that reads another.
 * @param {File[]} files
 */
async function openFiles(files) {
  const names = [];
  for (const file of files) {
    const bytes = file.size <= MOST_FILE_BYTES ? await file.arrayBuffer().catch(() => null) : null;
    if (bytes) {
      engine.addFile(file.name, new Uint8Array(bytes));
      names.push(file.name);
    } else {
      warn(`${file.name} is a folder, or cannot be read, or is larger than 128 MiB.`);
    }
  }
  engine.ask({ kind: "open", names });
}

function chooseView() {
  engine.ask({ kind: "view", view: choiceOf("view").value, tree: choiceOf("tree").value });
}

/** @type {Record<string, () => void>} */
const ACTIONS = {
  stop: () => engine.stop(),
  back: () => engine.ask({ kind: "frame", direction: "back" }),
  next: () => engine.ask({ kind: "frame", direction: "next" }),
  dismiss: () => engine.ask({ kind: "dismiss" }),
  undo: () => engine.ask({ kind: "undo" }),
  redo: () => engine.ask({ kind: "redo" }),
  solve: () => engine.ask({ kind: "solve" }),
  "go-to": () => engine.ask({ kind: "goTo", text: /** @type {HTMLInputElement} */ (byId("place")).value }),
  fold: () => fold(!document.body.hasAttribute("data-folded")),
  open: () => byId("chooser").click(),
  close: () => {},
  run: () => editor.run(),
  describe: () => engine.ask({ kind: "describe" }),
  cancel: () => engine.ask({ kind: "cancel" }),
  "run-link": () => {
    sharing.hasRunLink = true;
    editor.lastRun = sharing.offered();
    engine.ask({ kind: "run", text: sharing.offered(), isShared: true });
  },
  "edit-link": () => {
    sharing.forgetLink();
    editor.add(sharing.offered());
  },
  "make-link": () => sharing.makeLink(editor.field.value),
  "make-page": () => sharing.makePage(editor.field.value),
};

/** @param {HTMLButtonElement} button */
function press(button) {
  const { enter, preset, pan, action, dialog, stays, unfolds } = button.dataset;
  lastButton = button;
  if (stays === undefined) {
    button.closest("dialog")?.close();
  }
  if (unfolds !== undefined) {
    fold(false);
  }
  if (enter !== undefined) {
    engine.ask({ kind: "press", text: enter });
  } else if (preset) {
    fold(true);
    engine.ask({ kind: "newGame", text: preset });
  } else if (pan) {
    stage.pan(pan);
  } else if (dialog === "editor") {
    editor.open();
  } else if (dialog) {
    dialogOf(dialog).showModal();
  } else if (action) {
    ACTIONS[action]();
  }
  if ((enter?.startsWith("learn") || action?.startsWith("run")) && HAS_MOUSE.matches) {
    line.field.focus();
  }
}

document.addEventListener("click", ({ target }) => {
  const button = target instanceof Element ? target.closest("button") : null;
  // A double click must not show two answers.
  if (button && (clicks.firstTarget === null || button.dataset.once === undefined)) {
    press(button);
  }
});
document.addEventListener("dragover", (event) => event.preventDefault());
document.addEventListener("drop", (event) => {
  if (event.dataTransfer?.files.length) {
    event.preventDefault();
    openFiles([...event.dataTransfer.files]);
  }
});
byId("chooser").addEventListener("change", ({ target }) => {
  const chooser = /** @type {HTMLInputElement} */ (target);
  openFiles([...(chooser.files ?? [])]);
  chooser.value = "";
});
byId("place").addEventListener("keydown", (event) => {
  if (event.key === "Enter") {
    event.preventDefault();
    byId("go").click();
  }
});
["view", "tree"].forEach((id) => byId(id).addEventListener("change", chooseView));
line.field.addEventListener("focus", () => fold(false));
SMALL_SCREEN.addEventListener("change", () => fold(document.body.hasAttribute("data-folded")));
addEventListener("storage", ({ key }) => {
  if (key === "boardsh.finishes") {
    engine.ask({ kind: "finishes", finishes: store.get("finishes", []) });
  }
});
setInterval(showBusy, 100);

fold(true);
line.say("Type `help` for the commands, or `learn` for the lessons.");
if (HAS_MOUSE.matches && !SMALL_SCREEN.matches) {
  line.field.focus();
}
kept.open();
engine.load().then(() => sharing.offer());
