// What the page and the shell in its worker say to each other. src/front/web/messages.rs is the other side.

type Span = [text: string, classes: string];
type Finish = [lesson: string, date: string, tasks: number, unaided: number, shown: number];

/** A "ready" follows each request that has run a command. */
type Asking =
  | Start
  | { kind: "enter" | "press" | "newGame" | "goTo" | "highlight" | "complete" | "check"; text: string }
  | { kind: "run"; text: string; isShared: boolean }
  | { kind: "open"; names: string[] }
  /** A cell is named as its sprite is, such as "(2,0)". */
  | { kind: "point" | "click" | "tap"; cell: string }
  | { kind: "pan"; down: number; right: number }
  | { kind: "frame"; direction: "back" | "next" }
  | { kind: "view"; view: string; tree: string }
  | { kind: "finishes"; finishes: Finish[] }
  | { kind: "cancel" | "describe" | "undo" | "redo" | "solve" | "stopSearch" | "playNext" | "dismiss" | "redraw" };

/** What the shell is told about the page with each request. */
type Surroundings = { columns: number; room: number[]; isTapped: boolean };

type Start = { kind: "start"; text: string; finishes: Finish[] };

type ToWorker =
  | { kind: "load"; source: string; wasm: ArrayBuffer; needsLifeline: boolean }
  | { kind: "file"; name: string; bytes: Uint8Array }
  | { kind: "request"; json: string }
  | { kind: "stop" };

type Ready = {
  kind: "ready";
  prompt: string;
  mode: "free" | "lesson" | "lecture" | "debugger" | "frames";
  isInLesson: boolean;
  /** Whether a block or a board still needs more lines. */
  isUnfinished: boolean;
  blocks: string[];
  saved: Saved;
  /** The first few games that `saved` has no room for, to be shown. */
  unsaved: string[];
};

/** A save in parts. Names are spelled as in a save. `tooLarge` names the games that it leaves out. */
type Saved = { header: string; current: string; games: [name: string, text: string][]; tooLarge: string[] };

/** `file` is the added file that broke the shell. The engine sets `hasLostGames` if the kept games did. */
type Crashed = { kind: "crashed"; text: string; file?: string; hasLostGames?: boolean };

type Shown = {
  kind: "picture";
  game: string;
  heading: string;
  sentence: string;
  isFrame: boolean;
  isPlayingOut: boolean;
  view: string;
  tree: string;
  /** The names of the buttons that would do something, as in their `data-needs`. */
  enabled: string[];
  drawing: Drawing;
};

type Problem = { line: number; message: string; isError: boolean };
type Checked = { kind: "checked"; text: string; lines: Span[][]; problems: Problem[] };

type Reply =
  | Ready
  | Shown
  | { kind: "menus"; presets: [name: string, command: string][]; definitions: string }
  | Checked
  | { kind: "failedLine"; problem: Problem }
  | { kind: "lessons"; lessons: [name: string, title: string, isDone: boolean][]; next: string }
  | { kind: "output" | "block"; spans: Span[] }
  | { kind: "figure"; svg: string; caption: string }
  | { kind: "clear" }
  | { kind: "progress"; done: number; text: string }
  | { kind: "download"; name: string; text: string }
  | { kind: "finished"; entry: Finish }
  | { kind: "highlighted"; entry: string; spans: Span[] }
  | { kind: "completions"; typed: string; kept: string; candidates: string[] }
  | { kind: "script"; text: string }
  /** From the worker itself: the shell is there, a request is done with, or the shell is broken. */
  | { kind: "loaded"; seesLifelines: boolean }
  | { kind: "done" }
  | Crashed
  /** From the engine: the shell is slow to start, cannot start, or will not get a request that was waiting. */
  | { kind: "slow" }
  | { kind: "failed"; text: string }
  | { kind: "dropped"; request: Asking; reason: string };

/** A worker has this, and a page does not. */
declare function importScripts(address: string): void;

/** What wasm-bindgen generates. */
declare const wasm_bindgen: {
  initSync(options: { module: ArrayBuffer }): void;
  Shell: new (seed: number) => { handle(request: string): void; add_file(name: string, bytes: Uint8Array): void };
};
