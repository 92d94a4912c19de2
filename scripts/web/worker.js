// Runs the shell away from the page, which therefore never freezes. It comes after wasm-bindgen's script.
/* global wasm_bindgen */
/* exported postToPage, isAskedToStop */

/** @type {InstanceType<typeof wasm_bindgen.Shell>} */
let interpreter;
let lifeline = "";
/** Where a browser does not show lifelines at all, Stop restarts the worker instead. */
let seesLifelines = false;

/** @param {string} message */
function postToPage(message) {
  self.postMessage(message);
}

function isAskedToStop() {
  return seesLifelines && !hasLifeline();
}

/**
 * keeper.js explains this.
 * @returns {boolean}
 */
function hasLifeline() {
  const look = new XMLHttpRequest();
  try {
    look.open("GET", lifeline, false);
    look.send();
    return look.status === 200;
  } catch {
    return false;
  }
}

/** @param {ToWorker & {lifeline: string}} message */
function serve(message) {
  lifeline = message.lifeline;
  if (message.kind === "load") {
    wasm_bindgen.initSync({ module: message.wasm });
    interpreter = new wasm_bindgen.Shell(Math.random());
    seesLifelines = hasLifeline();
  } else if (message.kind === "file") {
    interpreter.add_file(message.name, message.bytes);
  } else if (message.kind === "request") {
    interpreter.handle(message.json);
    postToPage(JSON.stringify({ kind: "done" }));
  }
}

self.addEventListener("message", (event) => {
  try {
    serve(event.data);
  } catch (error) {
    postToPage(JSON.stringify({ kind: "crashed", text: String(error) }));
  }
});
