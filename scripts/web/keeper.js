// Stands between the page and the shell's worker, to pass on a Stop.
//
// A busy worker gets no messages, and a page from a disk may share no memory with it. But it can look
// whether a blob, its lifeline, is still there. It may see this worker's blobs, and not the page's.

/** @type {Worker} */
let shellWorker;
let heldLifeline = "";

self.addEventListener("message", (event) => {
  /** @type {ToWorker} */
  const message = event.data;
  if (message.kind === "load") {
    shellWorker = new Worker(URL.createObjectURL(new Blob([message.source], { type: "text/javascript" })));
    shellWorker.addEventListener("message", (reply) => self.postMessage(reply.data));
  }
  if (message.kind === "stop") {
    URL.revokeObjectURL(heldLifeline);
    heldLifeline = "";
  } else {
    heldLifeline ||= URL.createObjectURL(new Blob(["go on"]));
    shellWorker.postMessage({ ...message, lifeline: heldLifeline });
  }
});
