// Runs the shell away from the page, which therefore never freezes. It comes after wasm-bindgen's script.
/* global wasm_bindgen, importScripts */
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
 * keeper.js explains the lifeline. It is an empty script, because in a page from a disk WebKit lets a
 * worker run a blob but not read it.
 * @returns {boolean}
 */
function hasLifeline() {
  try {
    importScripts(lifeline);
    return true;
  } catch {
    return false;
  }
}

/** @param {ToWorker & {lifeline: string}} message */
function serve(message) {
  lifeline = message.lifeline;
  if (message.kind === "load") {
    seesLifelines = hasLifeline();
    if (message.needsLifeline && !seesLifelines) {
      throw new Error("the worker cannot see its lifeline");
    }
    wasm_bindgen.initSync({ module: message.wasm });
    interpreter = new wasm_bindgen.Shell(Math.random());
    postToPage(JSON.stringify({ kind: "loaded", seesLifelines }));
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
    const file = event.data.kind === "file" ? event.data.name : undefined;
    postToPage(JSON.stringify({ kind: "crashed", text: String(error), file }));
  }
});
