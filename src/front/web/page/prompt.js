// The transcript, and the line under it: history, completion, colors and pasting.
/* exported Prompt, elementsOf */
/* global part */

/** The transcript forgets its oldest output beyond this many characters, lines or spans. */
const MOST_TEXT = 200_000;
const MOST_LINES = 4_000;
const MOST_SPANS = 12_000;
/** A picture counts as this many lines. */
const FIGURE_LINES = 20;
/** A picture is shown at most and at least this large. If it is still too wide, it scrolls. */
const [LARGEST_SCALE, SMALLEST_SCALE] = [0.8, 0.45];

/**
 * Text is only ever set as text.
 * @param {Span[]} spans
 * @returns {HTMLElement[]}
 */
function elementsOf(spans) {
  return spans.map(([textContent, className]) => Object.assign(document.createElement("span"), { textContent, className }));
}

class Prompt {
  /**
   * @param {Engine} engine
   * @param {Store} store
   */
  constructor(engine, store) {
    this.engine = engine;
    this.store = store;
    this.scroller = part(document.body, "#console");
    this.transcript = part(document.body, "#transcript");
    this.colors = part(document.body, "#colors");
    this.field = /** @type {HTMLTextAreaElement} */ (part(document.body, "#entry"));
    /** How far Up has gone into the history, and what had been typed before. */
    this.recalled = 0;
    this.draft = "";
    this.field.addEventListener("keydown", (event) => this.press(event));
    this.field.addEventListener("input", () => this.paint());
    // On a phone's keyboard, only this event reports Enter.
    this.field.addEventListener("beforeinput", (event) => {
      if (event.inputType === "insertLineBreak" || event.inputType === "insertParagraph") {
        event.preventDefault();
        this.submit();
      }
    });
    this.scroller.addEventListener("click", () => getSelection()?.isCollapsed && this.field.focus({ preventScroll: true }));
  }

  columns() {
    return Math.floor((this.transcript.clientWidth * 10) / part(document.body, "#ruler").getBoundingClientRect().width) - 1;
  }

  /**
   * @param {Span[]} spans
   * @param {string} className
   */
  print(spans, className = "") {
    const block = Object.assign(document.createElement("span"), { className });
    block.append(...elementsOf(spans));
    this.append(block);
  }

  /**
   * As an image, the SVG can neither run anything nor restyle the page.
   * @param {{svg: string, caption: string}} figure
   */
  draw({ svg, caption }) {
    const image = Object.assign(new Image(), { src: `data:image/svg+xml,${encodeURIComponent(svg)}`, alt: caption || "A plot" });
    image.addEventListener("load", () => {
      image.style.width = `${image.naturalWidth * LARGEST_SCALE}px`;
      image.style.minWidth = `${image.naturalWidth * SMALLEST_SCALE}px`;
      this.scroller.scrollTop = this.scroller.scrollHeight;
    });
    const block = Object.assign(document.createElement("span"), { className: "figure" });
    block.append(image);
    this.append(block);
    if (caption) {
      this.print([[`${caption}\n`, "out faint"]]);
    }
  }

  /** @param {HTMLElement} block */
  append(block) {
    this.transcript.append(block);
    let [characters, lines, count] = [0, 0, 0];
    for (const earlier of [...this.transcript.children].reverse()) {
      const text = earlier.textContent ?? "";
      characters += text.length;
      lines += earlier.className === "figure" ? FIGURE_LINES : text.split("\n").length - 1;
      count += earlier.childElementCount;
      if (earlier !== block && (characters > MOST_TEXT || lines > MOST_LINES || count > MOST_SPANS)) {
        earlier.remove();
      }
    }
    // Scrolling lays the text out. Once a frame is enough, however quickly output comes.
    requestAnimationFrame(() => (this.scroller.scrollTop = this.scroller.scrollHeight));
  }

  /** @param {string} words */
  say(words) {
    this.print([[`${words}\n`, "err faint"]]);
  }

  /** @param {string} entry */
  remember(entry) {
    if (entry.trim().length > 1 && entry.length < 5000 && this.history().at(-1) !== entry) {
      this.store.append("history", entry);
    }
  }

  history() {
    return this.store.get("history", /** @type {string[]} */ ([]));
  }

  /** @param {KeyboardEvent} event */
  press(event) {
    const { value, selectionStart, selectionEnd } = this.field;
    const [before, after] = [value.slice(0, selectionStart), value.slice(selectionEnd)];
    const isCancel = event.key === "c" && event.ctrlKey && selectionStart === selectionEnd;
    if (event.isComposing) {
      return;
    } else if (event.key === "Enter" && event.shiftKey) {
      this.type(`${before}\n`, after);
    } else if (event.key === "Enter") {
      this.submit();
    } else if (event.key === "Tab" && !event.shiftKey && before !== "") {
      // On an empty line Tab moves on, so that the keyboard is never trapped here.
      this.type(`${before}\t`, after);
      this.engine.ask({ kind: "complete", text: before });
    } else if (event.key === "ArrowUp" && !before.includes("\n")) {
      this.recall(this.recalled + 1);
    } else if (event.key === "ArrowDown" && !after.includes("\n")) {
      this.recall(this.recalled - 1);
    } else if (isCancel && this.engine.isRunning()) {
      this.engine.stop();
    } else if (isCancel) {
      this.type("");
      this.engine.ask({ kind: "cancel" });
    } else {
      return;
    }
    event.preventDefault();
  }

  submit() {
    const text = this.field.value;
    this.remember(text);
    this.recalled = 0;
    this.engine.ask({ kind: "enter", text });
    this.type("");
  }

  /** @param {number} back */
  recall(back) {
    const history = this.history();
    if (back >= 0 && back <= history.length) {
      this.draft = this.recalled === 0 ? this.field.value : this.draft;
      this.recalled = back;
      this.type(back === 0 ? this.draft : String(history[history.length - back]));
    }
  }

  /**
   * A Tab stands as a separator, unless it turns out to complete something. More may have been typed since.
   * @param {{typed: string, kept: string, candidates: string[]}} reply
   */
  complete({ typed, kept, candidates }) {
    const { value, selectionStart } = this.field;
    if (candidates.length === 0 || !value.startsWith(`${typed}\t`)) {
      return;
    }
    let common = candidates[0];
    while (!candidates.every((candidate) => candidate.startsWith(common))) {
      common = common.slice(0, -1);
    }
    this.type(kept + common + value.slice(typed.length + 1, selectionStart), value.slice(selectionStart));
    if (candidates.length > 1) {
      this.say(candidates.slice(0, 100).join(" "));
    }
  }

  /**
   * @param {string} before
   * @param {string} after What stands behind the caret.
   */
  type(before, after = "") {
    this.field.value = before + after;
    this.field.setSelectionRange(before.length, before.length);
    this.paint();
  }

  /** The field's own letters are transparent. A copy lies under them, which is plain until the shell has colored it. */
  paint() {
    this.colors.textContent = `${this.field.value}\u200b`;
    this.scroller.scrollTop = this.scroller.scrollHeight;
    if (this.field.value !== "") {
      this.engine.ask({ kind: "highlight", text: this.field.value });
    }
  }

  /** @param {{entry: string, spans: Span[]}} reply */
  color({ entry, spans }) {
    if (entry === this.field.value) {
      this.colors.replaceChildren(...elementsOf(spans), "\u200b");
    }
  }
}
