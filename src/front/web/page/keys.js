// Sends what is typed to the prompt, wherever the focus is, and lets Esc and Ctrl-C stop a command.
/* exported Keys */

/**
 * Whether a key writes or erases text.
 * @param {KeyboardEvent} event
 */
function isForText(event) {
  // Windows reports AltGr, which types letters such as @ on many keyboards, as Ctrl and Alt.
  const isShortcut = event.metaKey || (event.ctrlKey && !event.altKey);
  if (isShortcut) {
    return event.key.toLowerCase() === "v";
  }
  // "Dead" begins an accented letter, and "Process" one that an input method composes.
  return [...event.key].length === 1 || ["Backspace", "Dead", "Process"].includes(event.key);
}

class Keys {
  /**
   * @param {Engine} engine
   * @param {Prompt} prompt
   */
  constructor(engine, prompt) {
    this.engine = engine;
    this.prompt = prompt;
    /** A click also leaves the focus on the picture or a button, but nobody means Enter to repeat it. */
    this.isFocusFromClick = false;
  }

  listen() {
    document.addEventListener("pointerdown", () => (this.isFocusFromClick = true));
    // With `capture`, this sees a key before the picture does.
    document.addEventListener("keydown", (event) => this.press(event), { capture: true });
  }

  /** @param {KeyboardEvent} event */
  press(event) {
    if (event.key === "Tab" || event.key.startsWith("Arrow")) {
      this.isFocusFromClick = false;
    }
    // In a dialog, Esc only closes that, and the prompt cannot be reached.
    if (document.querySelector("dialog[open]")) {
      return;
    }
    if (event.key === "Escape" && this.engine.isRunning() && this.engine.current?.kind !== "playNext") {
      this.engine.stop();
    } else if (event.key === "Escape") {
      this.engine.ask({ kind: "dismiss" });
    }
    // The prompt deals with its own keys.
    if (event.target === this.prompt.field) {
      return;
    }
    if (event.key === "c" && event.ctrlKey && this.engine.isRunning() && String(getSelection()) === "") {
      this.engine.stop();
    } else if (this.isForPrompt(event)) {
      event.stopPropagation();
      // The browser types a letter only after this event, into whatever has the focus then.
      this.prompt.field.focus();
      this.prompt.press(event);
    }
  }

  /** @param {KeyboardEvent} event */
  isForPrompt(event) {
    if (event.key !== "Enter" && event.key !== " ") {
      return isForText(event);
    }
    // These two keys are how the keyboard works a menu, a button or the picture.
    const control = event.target instanceof Element ? event.target.closest("select, button, svg") : null;
    return control === null || (this.isFocusFromClick && !control.matches("select"));
  }
}
