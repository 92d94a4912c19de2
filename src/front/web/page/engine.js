// Starts the worker, and hands it one request at a time.
/* exported Engine */
/* global Keeper, listenTo, part */

/** If a command has not stopped by then, the worker is replaced. */
const PATIENCE_MS = 3000;
/** A browser may fail to start a worker without any error. So after this long the page says that it waits. */
const SLOW_START_MS = 5000;

/**
 * The ways to start the shell, in the order in which they are tried. No single one suits every browser.
 * In a page from a disk, Chromium hides the page's blobs from a worker, but shows it those of the worker
 * that started it. WebKit does not start that second worker at all.
 */
const ROUTES = [
  { keeperIsWorker: false, needsLifeline: true },
  { keeperIsWorker: true, needsLifeline: true },
  { keeperIsWorker: false, needsLifeline: false },
];

/** Of each of these kinds, only the latest request matters. */
const OUTDATING = ["point", "highlight", "check", "redraw", "finishes"];

/**
 * Whether a request only keeps the picture and the colors up to date. Stop does not drop those.
 * @param {Asking} request
 */
function isUpkeep({ kind }) {
  return [...OUTDATING, "view", "pan", "complete", "playNext", "stopSearch"].includes(kind);
}

class Engine {
  /**
   * @param {(reply: Reply) => void} onReply
   * @param {() => Start} greeting The first request to each worker.
   * @param {() => Surroundings} surroundings
   */
  constructor(onReply, greeting, surroundings) {
    this.onReply = onReply;
    this.greeting = greeting;
    this.surroundings = surroundings;
    /** @type {Asking[]} */
    this.waiting = [];
    /** @type {Map<string, Uint8Array>} */
    this.files = new Map();
    /** @type {Worker | Keeper | undefined} */
    this.worker = undefined;
    /** @type {ArrayBuffer | undefined} */
    this.wasm = undefined;
    /** @type {Asking | undefined} The request that the worker has, or will get as soon as it has loaded. */
    this.current = undefined;
    /** @type {"loading" | "loaded" | "failed"} */
    this.state = "loading";
    /** The place in `ROUTES` of the way that is in use. */
    this.route = 0;
    this.seesLifelines = false;
    /** The timer for a start or a stop that takes too long. */
    this.deadline = 0;
  }

  async load() {
    try {
      const packed = Uint8Array.from(atob(part(document.body, "#wasm").textContent ?? ""), (byte) => byte.charCodeAt(0));
      const unpacked = new Blob([packed]).stream().pipeThrough(new DecompressionStream("gzip"));
      this.wasm = await new Response(unpacked).arrayBuffer();
    } catch (error) {
      return this.giveUp(String(error));
    }
    this.start(this.greeting());
  }

  /** @param {Asking} first */
  start(first) {
    this.endWorker();
    this.state = "loading";
    this.current = first;
    this.deadline = setTimeout(() => this.onReply({ kind: "slow" }), SLOW_START_MS);
    const { keeperIsWorker, needsLifeline } = ROUTES[this.route];
    const source = part(document.body, "#worker").textContent ?? "";
    try {
      this.worker = this.newKeeper(keeperIsWorker);
      this.worker.postMessage({ kind: "load", source, wasm: /** @type {ArrayBuffer} */ (this.wasm), needsLifeline });
    } catch (error) {
      this.take({ kind: "crashed", text: String(error) });
    }
  }

  /**
   * @param {boolean} isWorker
   * @returns {Worker | Keeper}
   */
  newKeeper(isWorker) {
    /** @type {Worker | Keeper} */
    let keeper;
    /** @param {string} json */
    const onReply = (json) => {
      // A worker that was replaced may still send messages, and those are ignored.
      if (keeper === this.worker) {
        this.take(JSON.parse(json));
      }
    };
    if (isWorker) {
      const source = part(document.body, "#keeper").textContent ?? "";
      keeper = new Worker(`data:text/javascript,${encodeURIComponent(source)}`);
      listenTo(keeper, onReply);
    } else {
      keeper = new Keeper(onReply);
    }
    return keeper;
  }

  endWorker() {
    this.worker?.terminate();
    this.worker = undefined;
    this.current = undefined;
    this.clearDeadline();
  }

  clearDeadline() {
    clearTimeout(this.deadline);
    this.deadline = 0;
  }

  /**
   * @param {string} name
   * @param {Uint8Array} bytes
   */
  addFile(name, bytes) {
    this.files.set(name, bytes);
    if (this.state === "loaded") {
      this.worker?.postMessage({ kind: "file", name, bytes });
    }
  }

  /** @param {Asking} request */
  ask(request) {
    if (OUTDATING.includes(request.kind)) {
      this.waiting = this.waiting.filter(({ kind }) => kind !== request.kind);
    }
    this.waiting.push(request);
    if (this.state === "failed") {
      this.dropWaiting("the shell is not running");
    }
    this.sendNext();
  }

  isRunning() {
    return this.current !== undefined && !["highlight", "check"].includes(this.current.kind);
  }

  stop() {
    if (!this.current) {
      return;
    }
    this.dropWaiting("you pressed Stop");
    // To stop the kept games halfway through loading would lose the rest of them.
    if (this.current.kind === "start") {
      return;
    }
    this.worker?.postMessage({ kind: "stop" });
    // The search may end before it hears the Stop, and its moves are not wanted then either.
    if (this.current.kind === "solve") {
      this.ask({ kind: "stopSearch" });
    }
    // A worker that cannot hear the Stop would use the time to finish what is no longer wanted.
    const patience = this.seesLifelines || isUpkeep(this.current) ? PATIENCE_MS : 0;
    this.deadline ||= setTimeout(() => this.take({ kind: "crashed", text: "it did not stop when asked" }), patience);
  }

  /**
   * Forgets what the user has asked for and the shell has not begun, and reports each such request.
   * @param {string} reason
   */
  dropWaiting(reason) {
    const dropped = this.waiting.filter((request) => !isUpkeep(request));
    this.waiting = this.waiting.filter(isUpkeep);
    dropped.forEach((request) => this.onReply({ kind: "dropped", request, reason }));
  }

  /** @param {Reply} reply */
  take(reply) {
    if (reply.kind === "crashed") {
      return this.recover(reply);
    }
    if (reply.kind === "loaded") {
      this.clearDeadline();
      this.state = "loaded";
      this.seesLifelines = reply.seesLifelines;
      this.files.forEach((bytes, name) => this.addFile(name, bytes));
      this.sendCurrent();
    } else if (reply.kind === "done") {
      this.clearDeadline();
      this.current = undefined;
      this.sendNext();
    }
    this.onReply(reply);
  }

  /** @param {Crashed} crash */
  recover(crash) {
    const request = this.current;
    if (this.state === "loading") {
      if (request && this.route + 1 < ROUTES.length) {
        this.route += 1;
        return this.start(request);
      }
      return this.giveUp(crash.text);
    }
    const greeting = this.greeting();
    if (crash.file !== undefined) {
      // The file would break the next shell too.
      this.files.delete(crash.file);
    } else if (request?.kind === "start" && request.text) {
      // Games that break the shell while they load are given to the user, and not tried again.
      this.onReply({ kind: "download", name: "kept-games.board", text: request.text });
      greeting.text = "";
      crash.hasLostGames = true;
    } else if (request?.kind === "start") {
      // A shell that cannot even start would only be started again and again.
      return this.giveUp(crash.text);
    }
    this.dropWaiting("the shell was restarted");
    this.start(greeting);
    this.onReply(crash);
  }

  /** @param {string} text What went wrong. */
  giveUp(text) {
    this.endWorker();
    this.state = "failed";
    this.onReply({ kind: "failed", text });
    this.dropWaiting("the shell is not running");
  }

  sendNext() {
    if (this.state === "loaded" && !this.current && this.waiting.length > 0) {
      this.current = this.waiting.shift();
      this.sendCurrent();
    }
  }

  sendCurrent() {
    const today = new Date().toISOString().slice(0, 10);
    const json = JSON.stringify({ ...this.current, ...this.surroundings(), today });
    this.worker?.postMessage({ kind: "request", json });
  }
}
