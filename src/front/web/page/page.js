// Puts the page together: its buttons, the editor, files and links. It is the last script to run.
/* global Engine, KeptGames, Keys, Prompt, Stage, Store, part, showFailure */

const LINK_MARK = "#script=";
const MOST_FILE_BYTES = 128 << 20;
/** Work that is done sooner would only make the Stop button flicker. */
const BUSY_MS = 250;
const BROWSERS_NEEDED = "boardsh needs Chrome 108, Firefox 113, Safari 16.4 or later, with WebAssembly turned on.";

const byId = (/** @type {string} */ id) => part(document.body, `#${id}`);
const dialogOf = (/** @type {string} */ id) => /** @type {HTMLDialogElement} */ (byId(id));
const choiceOf = (/** @type {string} */ id) => /** @type {HTMLSelectElement} */ (byId(id));
const editor = /** @type {HTMLTextAreaElement} */ (byId("script"));

const store = new Store(() => line.say("This browser does not store it all, so a reload may lose it. `save` downloads a game."));
const kept = new KeptGames(store, (words) => line.say(words));
let unsavedNames = "";
let busySince = 0;
let hasRunLink = false;
/** @type {Engine} */
const engine = new Engine(take, () => ({ kind: "start", text: kept.script(), finishes: store.get("finishes", []) }), () => line.columns());
const line = new Prompt(engine, store);
const stage = new Stage(engine);
new Keys(engine, line).listen();

/** @param {Reply} reply */
function take(reply) {
  switch (reply.kind) {
    case "output":
      return line.print(reply.spans);
    case "clear":
      return byId("transcript").replaceChildren();
    case "highlighted":
      return line.color(reply);
    case "completions":
      return line.complete(reply);
    case "picture":
      if (reply.game !== document.body.dataset.game) {
        showBoard();
      }
      return stage.show(reply);
    case "ready":
      return settle(reply);
    case "progress":
      /** @type {HTMLProgressElement} */ (byId("progress")).value = reply.done;
      byId("progress-text").textContent = reply.text;
      return;
    case "menus":
      byId("definitions").innerHTML = reply.definitions;
      return byId("presets").replaceChildren(...reply.presets.map(([name, command]) => choice(name, command)));
    case "download":
      return download(reply.name, reply.text);
    case "finished":
      return store.append("finishes", reply.entry);
    case "script":
      return edit(reply.text);
    case "crashed":
      sayCrash(reply);
      return chooseView();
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

/** @param {Crashed} crash */
function sayCrash({ text, file, hasLostGames }) {
  if (hasLostGames) {
    line.say(`The kept games broke the shell (${text}). It was restarted without them, and they download as kept-games.board.`);
    return;
  }
  line.say(`The shell was restarted (${text}). The games are as before that entry; variables, defs and a lesson are gone.`);
  if (file !== undefined) {
    line.say(`It could not take the file ${file}.`);
  }
}

/**
 * @param {Asking} request
 * @param {string} reason
 */
function sayDropped(request, reason) {
  line.say(`Not run, because ${reason}: ${nameOfRequest(request)}`);
  // A link that did not run stays in the address, so that a reload offers it again.
  if (request.kind === "run" && request.text === byId("linked-script").textContent) {
    hasRunLink = false;
  }
}

/**
 * @param {Asking} request
 * @returns {string}
 */
function nameOfRequest(request) {
  switch (request.kind) {
    case "enter":
      return request.text.trim() === "" ? "an empty line" : `\`${beginningOf(request.text)}\``;
    case "run":
      return `the script \`${beginningOf(request.text)}\``;
    case "click":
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
function settle({ prompt, mode, isInLesson, isUnfinished, blocks, lessons, nextLesson, saved, unsaved }) {
  byId("prompt").textContent = prompt;
  document.body.dataset.mode = mode;
  byId("first-lesson").dataset.enter = `learn ${nextLesson}`;
  const buttons = lessons.map(([name, title, isDone]) => choice(`${isDone ? "✓ " : ""}${title}`, `learn ${name}`));
  byId("lesson-list").replaceChildren(...buttons);
  blocks.forEach((block) => line.remember(block));
  kept.update(saved);
  // A reload ends a lesson, so its link stays in the address until then.
  if (hasRunLink && !isInLesson) {
    forgetLink();
  }
  byId("unfinished").hidden = !isUnfinished;
  if (unsaved.length > 0 && unsaved.join() !== unsavedNames) {
    line.say(`Too large to outlast a reload: ${unsaved.join(", ")}. \`save\` downloads a game.`);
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
 * @param {string} command
 * @returns {HTMLElement}
 */
function choice(textContent, command) {
  const button = Object.assign(document.createElement("button"), { textContent });
  button.dataset.enter = command;
  return button;
}

/**
 * @param {string} name
 * @param {string} text
 */
function download(name, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * Adds to the editor's script, so that nothing typed there is lost.
 * @param {string} text
 */
function edit(text) {
  editor.value = editor.value.trim() === "" ? text : `${editor.value.trimEnd()}\n\n${text}`;
  keepScript();
  dialogOf("editor").showModal();
}

function keepScript() {
  store.set("script", editor.value);
  // That link carries the script as it was.
  byId("address").hidden = true;
}

function recallScript() {
  const script = store.get("script", "");
  if (script !== editor.value) {
    editor.value = script;
    byId("address").hidden = true;
  }
}

/** @param {Iterable<File>} files */
async function addFiles(files) {
  for (const file of files) {
    const bytes = file.size <= MOST_FILE_BYTES ? await file.arrayBuffer().catch(() => null) : null;
    if (!bytes) {
      line.say(`${file.name} is a folder, or cannot be read, or is larger than 128 MiB.`);
      continue;
    }
    engine.addFile(file.name, new Uint8Array(bytes));
    const quoted = `"${file.name.replace(/["\\$]/g, "\\$&")}"`;
    line.say(`Added ${quoted}, for \`source\`, \`import\`, \`read\` or \`learn\`.`);
    if (line.field.value === "") {
      line.type(`source ${quoted}`);
      line.field.focus();
    }
  }
}

/** A script in the address is shown, and runs only when the reader says so. */
function offerLink() {
  if (location.hash.startsWith(LINK_MARK)) {
    try {
      byId("linked-script").textContent = decodeURIComponent(location.hash.slice(LINK_MARK.length));
      dialogOf("link").showModal();
    } catch {
      line.say("The script in this link is damaged; perhaps the link was cut short.");
    }
  }
}

/** Takes the script out of the address, since a reload would otherwise offer it again. */
function forgetLink() {
  hasRunLink = false;
  history.replaceState(null, "", location.href.split("#")[0]);
}

/** A new game may have no tree, or an empty one. */
function showBoard() {
  if (choiceOf("view").value !== "board") {
    choiceOf("view").value = "board";
    chooseView();
  }
}

function chooseView() {
  const view = choiceOf("view").value;
  document.body.dataset.view = view;
  engine.ask({ kind: "view", view, tree: choiceOf("tree").value });
}

/** @type {Record<string, () => void>} */
const ACTIONS = {
  stop: () => engine.stop(),
  back: () => engine.ask({ kind: "frame", direction: "back" }),
  next: () => engine.ask({ kind: "frame", direction: "next" }),
  open: () => byId("chooser").click(),
  close: () => {},
  run: () => engine.ask({ kind: "run", text: editor.value }),
  describe: () => engine.ask({ kind: "describe" }),
  cancel: () => engine.ask({ kind: "cancel" }),
  "run-link": () => {
    hasRunLink = true;
    engine.ask({ kind: "run", text: byId("linked-script").textContent ?? "" });
  },
  "edit-link": () => {
    forgetLink();
    edit(byId("linked-script").textContent ?? "");
  },
  "make-link": () => {
    const address = /** @type {HTMLInputElement} */ (byId("address"));
    // Chat programs take a closing bracket or a star for the end of a link.
    const spelled = encodeURIComponent(editor.value).replace(/[!'()*.]/g, (mark) => `%${mark.charCodeAt(0).toString(16)}`);
    Object.assign(address, { hidden: false, value: location.href.split("#")[0] + LINK_MARK + spelled }).select();
  },
};

document.addEventListener("click", ({ target }) => {
  const button = target instanceof Element ? target.closest("button") : null;
  const { enter, action, dialog, stays } = button?.dataset ?? {};
  const closed = stays === undefined ? button?.closest("dialog") : null;
  closed?.close();
  if (enter !== undefined) {
    engine.ask({ kind: "enter", text: enter });
  } else if (dialog) {
    dialogOf(dialog).showModal();
  } else if (action) {
    ACTIONS[action]();
  }
  // On a phone, focus would bring up a keyboard over what there is to read.
  if (button && (enter?.startsWith("learn") || action?.startsWith("run")) && matchMedia("(pointer: fine)").matches) {
    line.field.focus();
  }
});
document.addEventListener("dragover", (event) => event.preventDefault());
document.addEventListener("drop", (event) => {
  if (event.dataTransfer?.files.length) {
    event.preventDefault();
    addFiles([...event.dataTransfer.files]);
  }
});
byId("chooser").addEventListener("change", ({ target }) => {
  const chooser = /** @type {HTMLInputElement} */ (target);
  addFiles([...(chooser.files ?? [])]);
  chooser.value = "";
});
["view", "tree"].forEach((id) => byId(id).addEventListener("change", chooseView));
byId("presets").addEventListener("click", showBoard);
recallScript();
// All tabs share one script.
addEventListener("storage", recallScript);
editor.addEventListener("input", keepScript);
editor.addEventListener("keydown", (event) => event.key === "Enter" && (event.ctrlKey || event.metaKey) && byId("run").click());
addEventListener("hashchange", offerLink);
setInterval(showBusy, 100);

line.say("Type `help` for the commands, or `learn` for the lessons.");
if (matchMedia("(pointer: fine)").matches) {
  line.field.focus();
}
kept.open();
engine.load().then(() => {
  chooseView();
  offerLink();
});
