// Steps through the frames of each replay on a page. It comes after panel.js.
/* global Panel, part */

/**
 * @typedef {[number, number, string, Sprite[], Name[]]} Changes
 *   A panel's width, height and caption; the sprites that are new or changed; the names that are gone.
 * @typedef {{step: number, text: string, panels: Changes[]}} Frame
 * @typedef {{steps: string[], looks: Look[], frames: Frame[]}} Film
 */

const FRAME_MS = 1400;
/** @type {Record<string, string>} */
const ACTION_OF_KEY = {
  ArrowRight: "next-frame", PageDown: "next-frame", ArrowLeft: "previous-frame", PageUp: "previous-frame",
  ArrowDown: "next-step", ArrowUp: "previous-step", Home: "first", End: "last", " ": "play",
};

/**
 * Adds up one panel's changes, from the first frame on.
 * @param {Film} film
 * @param {number} index
 * @param {number} place
 * @returns {Drawing}
 */
function drawingOf({ frames, looks }, index, place) {
  /** @type {Map<Name, Sprite>} */
  const sprites = new Map();
  for (const frame of frames.slice(0, index + 1)) {
    const [, , , changed, gone] = frame.panels[place];
    gone.forEach((name) => sprites.delete(name));
    changed.forEach((sprite) => sprites.set(sprite[0], sprite));
  }
  const [width, height, caption] = frames[index].panels[place];
  return { size: [width, height], caption, sprites: [...sprites.values()], looks };
}

class Replay {
  /** @param {HTMLElement} root */
  constructor(root) {
    this.root = root;
    /** @type {Film} */
    this.film = JSON.parse(part(root, "script").textContent ?? "");
    const { frames } = this.film;
    this.panels = [...root.querySelectorAll("figure")].map((figure, place) => {
      figure.hidden = frames.every((frame) => frame.panels[place][0] === 0);
      return new Panel(figure);
    });
    this.index = 0;
    this.timer = 0;
    this.slider = /** @type {HTMLInputElement} */ (part(root, "input"));
    this.slider.max = String(frames.length - 1);
    this.slider.addEventListener("input", () => {
      this.pause();
      this.show(this.slider.valueAsNumber);
    });
    for (const button of root.querySelectorAll("button")) {
      button.addEventListener("click", () => this.act(button.dataset.action ?? ""));
    }
    // A page that is nothing but this replay needs no click before its keys work.
    const listener = root.closest(".replay-page") ? document.documentElement : root;
    listener.addEventListener("keydown", (event) => this.press(event));
    this.show(Number(root.dataset.first ?? 0));
  }

  /** @param {KeyboardEvent} event */
  press(event) {
    const action = ACTION_OF_KEY[event.key];
    const pressesButton = event.key === " " && event.target instanceof HTMLButtonElement;
    if (action && !pressesButton && !event.altKey && !event.ctrlKey && !event.metaKey) {
      event.preventDefault();
      this.act(action);
    }
  }

  /** @param {string} action */
  act(action) {
    const wasPlaying = this.timer !== 0;
    this.pause();
    const { frames } = this.film;
    /** @type {(step: number) => number} */
    const endOf = (step) => frames.findLastIndex((frame) => frame.step <= step);
    /** @type {Record<string, number>} */
    const targets = {
      "next-frame": this.index + 1,
      "previous-frame": this.index - 1,
      "next-step": endOf(frames[this.index + 1]?.step ?? Infinity),
      "previous-step": endOf(frames[this.index].step - 1),
      first: 0,
      last: Infinity,
    };
    if (action !== "play") {
      this.show(targets[action]);
    } else if (!wasPlaying) {
      this.play();
    }
  }

  play() {
    const last = this.film.frames.length - 1;
    this.show(this.index === last ? 0 : this.index + 1);
    this.timer = setInterval(() => (this.index === last ? this.pause() : this.show(this.index + 1)), FRAME_MS);
    part(this.root, "[data-action=play]").textContent = "Pause";
  }

  pause() {
    clearInterval(this.timer);
    this.timer = 0;
    part(this.root, "[data-action=play]").textContent = "Play";
  }

  /** @param {number} wanted */
  show(wanted) {
    const { frames, steps } = this.film;
    this.index = Math.max(0, Math.min(wanted, frames.length - 1));
    const { step, text } = frames[this.index];
    const ofStep = frames.filter((frame) => frame.step === step);
    const count = `frame ${ofStep.indexOf(frames[this.index]) + 1} of ${ofStep.length}`;
    part(this.root, ".replay-step").textContent = steps[step];
    part(this.root, ".replay-count").textContent = ofStep.length > 1 ? count : "";
    part(this.root, ".replay-sentence").textContent = text;
    this.slider.value = String(this.index);
    for (const button of this.root.querySelectorAll("button")) {
      const end = button.dataset.action?.startsWith("next") ? frames.length - 1 : 0;
      button.ariaDisabled = String(button.dataset.action !== "play" && this.index === end);
    }
    this.panels.forEach((panel, place) => panel.show(drawingOf(this.film, this.index, place)));
  }
}

for (const root of document.querySelectorAll(".replay")) {
  new Replay(/** @type {HTMLElement} */ (root));
}
