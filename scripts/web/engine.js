// Starts the worker, and hands it one request at a time.
/* exported Engine */
/* global part */

/** If a command has not stopped by then, the worker is replaced. */
const PATIENCE_MS = 3000;

class Engine {
  /**
   * @param {(reply: Reply) => void} onReply
   * @param {() => Asking} greeting The first request to each worker.
   * @param {() => number} columns
   */
  constructor(onReply, greeting, columns) {
    this.onReply = onReply;
    this.greeting = greeting;
    this.columns = columns;
    /** @type {Asking[]} */
    this.waiting = [];
    /** @type {Map<string, Uint8Array>} */
    this.files = new Map();
    /** @type {Worker | undefined} */
    this.worker = undefined;
    /** @type {ArrayBuffer | undefined} */
    this.wasm = undefined;
    /** @type {Asking | undefined} */
    this.current = undefined;
    this.deadline = 0;
  }

  async load() {
    const packed = Uint8Array.from(atob(part(document.body, "#wasm").textContent ?? ""), (byte) => byte.charCodeAt(0));
    const unpacked = new Blob([packed]).stream().pipeThrough(new DecompressionStream("gzip"));
    this.wasm = await new Response(unpacked).arrayBuffer();
    this.start(this.greeting());
  }

  /** @param {Asking} first */
  start(first) {
    const [keeper, source] = ["#keeper", "#worker"].map((id) => part(document.body, id).textContent ?? "");
    this.worker?.terminate();
    clearTimeout(this.deadline);
    const worker = (this.worker = new Worker(`data:text/javascript,${encodeURIComponent(keeper)}`));
    worker.addEventListener("message", (event) => worker === this.worker && this.take(JSON.parse(event.data)));
    worker.postMessage({ kind: "load", source, wasm: this.wasm });
    this.files.forEach((bytes, name) => this.addFile(name, bytes));
    this.waiting.unshift(first);
    this.current = undefined;
    this.sendNext();
  }

  /**
   * @param {string} name
   * @param {Uint8Array} bytes
   */
  addFile(name, bytes) {
    this.files.set(name, bytes);
    this.worker?.postMessage({ kind: "file", name, bytes });
  }

  /** @param {Asking} request */
  ask(request) {
    // Only the latest place of the pointer, or state of the line, matters.
    if (request.kind === "point" || request.kind === "highlight") {
      this.waiting = this.waiting.filter(({ kind }) => kind !== request.kind);
    }
    this.waiting.push(request);
    this.sendNext();
  }

  isRunning() {
    return this.current !== undefined && this.current.kind !== "highlight";
  }

  stop() {
    if (!this.current) {
      return;
    }
    this.waiting = [];
    this.worker?.postMessage({ kind: "stop" });
    this.deadline ||= setTimeout(() => this.take({ kind: "crashed", text: "it did not stop when asked" }), PATIENCE_MS);
  }

  /** @param {Reply} reply */
  take(reply) {
    if (reply.kind === "done" || reply.kind === "crashed") {
      const wasStarting = this.current?.kind === "start" && this.current.text;
      clearTimeout(this.deadline);
      [this.current, this.deadline] = [undefined, 0];
      if (reply.kind === "crashed" && wasStarting === "") {
        // A shell that cannot even start would only be started again and again.
        this.worker = undefined;
      } else if (reply.kind === "crashed") {
        this.waiting = [];
        // Games that break the shell while they load are handed over, and not tried again.
        if (wasStarting) {
          this.onReply({ kind: "download", name: "kept-games.board", text: wasStarting });
        }
        this.start({ ...this.greeting(), ...(wasStarting ? { text: "" } : {}) });
      }
      this.sendNext();
    }
    this.onReply(reply);
  }

  sendNext() {
    if (this.worker && !this.current && this.waiting.length > 0) {
      this.current = this.waiting.shift();
      const today = new Date().toISOString().slice(0, 10);
      const json = JSON.stringify({ ...this.current, columns: this.columns(), today });
      this.worker.postMessage({ kind: "request", json });
    }
  }
}
