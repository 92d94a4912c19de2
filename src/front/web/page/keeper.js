// Starts the shell's worker, and passes on messages and a Stop to it.
//
// A busy worker gets no messages, and a page from a disk may share no memory with it. But it can look
// whether a blob, its lifeline, is still there. So the keeper makes that blob, and revokes it on Stop.
//
// This file runs in the page, and in some browsers also as a worker of its own. `ROUTES` in engine.js says why.
/* exported Keeper */

/** @param {string} source */
function addressOfScript(source) {
  return URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
}

/**
 * Hands on what a worker says. An error that it could not report itself is handed on as a crash.
 * @param {Worker} worker
 * @param {(json: string) => void} onReply
 */
function listenTo(worker, onReply) {
  worker.addEventListener("message", (event) => onReply(event.data));
  worker.addEventListener("error", (event) => {
    event.preventDefault();
    onReply(JSON.stringify({ kind: "crashed", text: event.message || "the browser did not start its worker" }));
  });
}

/** It has the two methods of a `Worker` that the page needs, so the page treats both alike. */
class Keeper {
  /** @param {(json: string) => void} onReply */
  constructor(onReply) {
    this.onReply = onReply;
    /** @type {Worker | undefined} */
    this.shellWorker = undefined;
    this.lifeline = "";
  }

  /** @param {ToWorker} message */
  postMessage(message) {
    if (message.kind === "stop") {
      URL.revokeObjectURL(this.lifeline);
      this.lifeline = "";
      return;
    }
    if (message.kind === "load") {
      this.shellWorker = new Worker(addressOfScript(message.source));
      listenTo(this.shellWorker, this.onReply);
    }
    this.lifeline ||= addressOfScript("// Go on.");
    this.shellWorker?.postMessage({ ...message, lifeline: this.lifeline });
  }

  terminate() {
    this.shellWorker?.terminate();
  }
}

// Only a worker has no document.
if (typeof document === "undefined") {
  const keeper = new Keeper((json) => self.postMessage(json));
  self.addEventListener("message", (event) => keeper.postMessage(event.data));
}
