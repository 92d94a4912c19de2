// The editor for scripts: indentation, and the colors and problems that the shell finds.
/* exported Editor */
/* global elementsOf, part */

const INDENT = "  ";
/** Only indentation goes by these patterns, since it cannot wait for a shell that may be busy. */
const OPENS_BLOCK = /^\s*((time|quiet)\s+)*(if|elif|else|while|for|def|try|catch)\b|[[({]\s*$/;
const CLOSES_BLOCK = /^\s*((end|elif|else|catch)\b|[\])}])/;

/** @param {string} line */
function indentOf(line) {
  return line.slice(0, line.length - line.trimStart().length);
}

/** @param {string} line */
function outdented(line) {
  return line.replace(/^(\t| {1,2})/, "");
}

class Editor {
  /**
   * @param {Engine} engine
   * @param {Store} store
   * @param {() => void} onChange
   */
  constructor(engine, store, onChange) {
    this.engine = engine;
    this.store = store;
    this.onChange = onChange;
    this.dialog = /** @type {HTMLDialogElement} */ (part(document.body, "#editor"));
    this.field = /** @type {HTMLTextAreaElement} */ (part(document.body, "#script"));
    this.colors = part(document.body, "#script-colors");
    /** @type {Map<string, Span[]>} The colors of each line that the shell has last seen, by its text. */
    this.colored = new Map();
    /** @type {Problem[]} */
    this.problems = [];
    /** The script as it was last run. */
    this.lastRun = "";
    /** @type {Problem[]} Where that run has failed. */
    this.failures = [];
    this.field.addEventListener("keydown", (event) => this.press(event));
    this.field.addEventListener("input", () => this.keep());
    this.field.addEventListener("scroll", () => this.align());
    ["keyup", "click"].forEach((kind) => this.field.addEventListener(kind, () => this.sayProblem()));
    // All tabs share one script.
    addEventListener("storage", () => this.recall());
    this.recall();
  }

  open() {
    this.dialog.showModal();
    this.refresh();
  }

  /**
   * Adds to the script, so that nothing typed there is lost.
   * @param {string} text
   */
  add(text) {
    this.field.value = this.field.value.trim() === "" ? text : `${this.field.value.trimEnd()}\n\n${text}`;
    this.keep();
    this.open();
  }

  run() {
    [this.lastRun, this.failures] = [this.field.value, []];
    this.engine.ask({ kind: "run", text: this.field.value, isShared: false });
  }

  keep() {
    this.store.set("script", this.field.value);
    this.onChange();
    this.refresh();
  }

  recall() {
    const script = this.store.get("script", "");
    if (script !== this.field.value) {
      this.field.value = script;
      this.onChange();
      this.refresh();
    }
  }

  refresh() {
    if (this.dialog.open) {
      this.paint();
      this.engine.ask({ kind: "check", text: this.field.value });
    }
  }

  /** @param {Checked} checked */
  mark({ text, lines, problems }) {
    if (text === this.field.value) {
      this.colored = new Map(lines.map((spans) => [spans.map(([stretch]) => stretch).join(""), spans]));
      this.problems = [...(text === this.lastRun ? this.failures : []), ...problems];
      this.paint();
    }
  }

  paint() {
    const rows = this.field.value.split("\n").map((line) => {
      const row = document.createElement("div");
      row.append(...elementsOf(this.colored.get(line) ?? [[line, ""]]));
      return row;
    });
    this.problems.forEach(({ line, isError }) => rows[line - 1]?.classList.add(isError ? "faulty" : "doubtful"));
    const all = document.createDocumentFragment();
    rows.forEach((row) => all.append(row));
    this.colors.replaceChildren(all);
    this.align();
    this.sayProblem();
  }

  align() {
    this.colors.style.translate = `${-this.field.scrollLeft}px ${-this.field.scrollTop}px`;
  }

  /** Spells out the problem on the caret's line, or else the first. */
  sayProblem() {
    const caretLine = this.field.value.slice(0, this.field.selectionStart).split("\n").length;
    const problem = this.problems.find(({ line }) => line === caretLine) ?? this.problems[0];
    Object.assign(part(document.body, "#problem"), {
      textContent: problem ? `Line ${problem.line}: ${problem.message}` : "",
      className: problem?.isError ? "error" : "warning",
    });
  }

  /** @param {KeyboardEvent} event */
  press(event) {
    if (event.isComposing) {
      return;
    } else if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) {
      part(document.body, "#run").click();
    } else if (event.key === "Enter") {
      this.breakLine();
    } else if (event.key === "Tab") {
      // The keyboard is not trapped, since Esc closes the editor.
      this.indent(event.shiftKey);
    } else {
      return;
    }
    event.preventDefault();
  }

  /** Starts the next line as far in as its block, after moving an `end` out of the block that it ends. */
  breakLine() {
    const { value, selectionStart, selectionEnd } = this.field;
    const lines = value.slice(0, selectionStart).split("\n");
    const typed = lines.pop() ?? "";
    const above = lines.findLast((line) => line.trim() !== "") ?? "";
    const inside = indentOf(above) + (OPENS_BLOCK.test(above) ? INDENT : "");
    const line = CLOSES_BLOCK.test(typed) && indentOf(typed) === inside ? outdented(typed) : typed;
    const indent = indentOf(line) + (OPENS_BLOCK.test(line) ? INDENT : "");
    this.replace(selectionStart - typed.length, selectionEnd, `${line}\n${indent}`);
  }

  /** @param {boolean} isOutward */
  indent(isOutward) {
    const { value, selectionStart, selectionEnd } = this.field;
    if (selectionStart === selectionEnd && !isOutward) {
      return this.replace(selectionStart, selectionEnd, INDENT);
    }
    const start = value.slice(0, selectionStart).lastIndexOf("\n") + 1;
    const end = `${value}\n`.indexOf("\n", Math.max(selectionStart, selectionEnd - 1));
    const lines = value.slice(start, end).split("\n");
    const moved = lines.map((line) => (isOutward ? outdented(line) : INDENT + line)).join("\n");
    this.replace(start, end, moved);
    if (selectionStart !== selectionEnd) {
      this.field.setSelectionRange(start, start + moved.length);
    }
  }

  /**
   * @param {number} start
   * @param {number} end
   * @param {string} text
   */
  replace(start, end, text) {
    this.field.setSelectionRange(start, end);
    // This old command is still the only way to make a change that Ctrl-Z can take back.
    if (start < end || text !== "") {
      document.execCommand(text === "" ? "delete" : "insertText", false, text);
    }
  }
}
