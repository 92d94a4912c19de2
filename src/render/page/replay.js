// Steps through the frames of each replay on a page, and moves their sprites smoothly.
"use strict";

/**
 * @typedef {number[]} Sprite Its name, its look, and then x and y, twice for a stroke.
 * @typedef {[number, number, string, Sprite[], number[]]} Changes
 *   A panel's width, height and caption; the sprites that are new or changed; the names that are gone.
 * @typedef {{step: number, text: string, panels: Changes[]}} Frame
 * @typedef {[number, string]} Look Its layer, and its SVG.
 * @typedef {{steps: string[], looks: Look[], frames: Frame[]}} Film
 * @typedef {{element: Element, look: number, from: number[], now: number[], to: number[]}} Actor
 */

const MOVE_MS = matchMedia("(prefers-reduced-motion: reduce)").matches ? 1 : 450;
const FRAME_MS = 1400;
/** A small picture is not blown up beyond this width and height. */
const LEAST_VIEW = [300, 220];
/** @type {Record<string, string>} */
const ACTION_OF_KEY = {
  ArrowRight: "next-frame", PageDown: "next-frame", ArrowLeft: "previous-frame", PageUp: "previous-frame",
  ArrowDown: "next-step", ArrowUp: "previous-step", Home: "first", End: "last", " ": "play",
};

/**
 * @param {Element} parent
 * @param {string} selector
 * @returns {HTMLElement}
 */
function part(parent, selector) {
  return /** @type {HTMLElement} */ (parent.querySelector(selector));
}

/**
 * @param {number[]} from
 * @param {number[]} to
 * @param {number} share
 * @returns {number[]}
 */
function between(from, to, share) {
  return to.map((end, place) => from[place] + (end - from[place]) * share);
}

/** The board, or the structure beside it. */
class Panel {
  /**
   * @param {HTMLElement} figure
   * @param {Look[]} looks
   * @param {Changes[]} changes One for each frame.
   */
  constructor(figure, looks, changes) {
    this.figure = figure;
    this.picture = part(figure, "svg");
    this.looks = looks;
    this.changes = changes;
    /** @type {Map<number, Actor>} */
    this.actors = new Map();
    /** @type {number[]} */
    this.view = [];
    this.animation = 0;
    figure.hidden = changes.every(([width]) => width === 0);
  }

  /**
   * @param {number} index
   * @returns {Map<number, Sprite>}
   */
  spritesOf(index) {
    /** @type {Map<number, Sprite>} */
    const sprites = new Map();
    for (const [, , , changed, gone] of this.changes.slice(0, index + 1)) {
      gone.forEach((name) => sprites.delete(name));
      changed.forEach((sprite) => sprites.set(sprite[0], sprite));
    }
    return sprites;
  }

  /** @param {number} index */
  show(index) {
    const sprites = this.spritesOf(index);
    for (const [name, { element }] of this.actors) {
      if (!sprites.has(name)) {
        this.actors.delete(name);
        element.animate({ opacity: 0 }, MOVE_MS / 2).onfinish = () => element.remove();
      }
    }
    sprites.forEach((sprite) => this.cast(sprite));
    const [width, height, caption] = this.changes[index];
    part(this.figure, "figcaption").textContent = caption;
    this.picture.setAttribute("aria-label", caption || "The board");
    const [viewWidth, viewHeight] = [Math.max(width, LEAST_VIEW[0]), Math.max(height, LEAST_VIEW[1])];
    this.move([(width - viewWidth) / 2, (height - viewHeight) / 2, viewWidth, viewHeight]);
  }

  /**
   * Gives a sprite an element of the right look, and its destination.
   * @param {Sprite} sprite
   */
  cast([name, look, ...to]) {
    const old = this.actors.get(name);
    let element = old?.element;
    if (!element || old?.look !== look) {
      const [layer, markup] = this.looks[look];
      this.picture.children[layer].insertAdjacentHTML("beforeend", markup);
      element = /** @type {Element} */ (this.picture.children[layer].lastElementChild);
      if (old) {
        old.element.remove();
      } else if (this.view.length > 0) {
        element.animate({ opacity: [0, 1] }, MOVE_MS);
      }
    }
    this.actors.set(name, { element, look, from: old?.now ?? to, now: old?.now ?? to, to });
  }

  /** @param {number[]} view */
  move(view) {
    const [start, firstView] = [performance.now(), this.view.length > 0 ? this.view : view];
    /**
     * @param {Actor[]} actors
     * @param {number} progress
     */
    const draw = (actors, progress) => {
      const share = progress * progress * (3 - 2 * progress);
      this.view = between(firstView, view, share);
      this.picture.setAttribute("viewBox", this.view.join(" "));
      for (const actor of actors) {
        actor.now = between(actor.from, actor.to, share);
        if (actor.now.length === 2) {
          actor.element.setAttribute("transform", `translate(${actor.now.join(" ")})`);
        } else {
          actor.element.setAttribute("d", `M${actor.now.join(" ")}`);
        }
      }
    };
    const all = [...this.actors.values()];
    const moving = all.filter(({ from, to }) => to.some((end, place) => end !== from[place]));
    const tick = () => {
      const progress = Math.min(1, (performance.now() - start) / MOVE_MS);
      draw(moving, progress);
      this.animation = progress < 1 ? requestAnimationFrame(tick) : 0;
    };
    cancelAnimationFrame(this.animation);
    draw(all, 0);
    tick();
  }
}

class Replay {
  /** @param {HTMLElement} root */
  constructor(root) {
    this.root = root;
    /** @type {Film} */
    this.film = JSON.parse(part(root, "script").textContent ?? "");
    const { looks, frames } = this.film;
    this.panels = [...root.querySelectorAll("figure")].map(
      (figure, place) => new Panel(figure, looks, frames.map((frame) => frame.panels[place])),
    );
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
    this.show(0);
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
    this.panels.forEach((panel) => panel.show(this.index));
  }
}

for (const root of document.querySelectorAll(".replay")) {
  new Replay(/** @type {HTMLElement} */ (root));
}
