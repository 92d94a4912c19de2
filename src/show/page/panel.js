// Shows one drawing after another, and moves their sprites smoothly.
/* exported Panel */
"use strict";

/**
 * @typedef {number | string} Name
 * @typedef {[Name, number, number[]]} Sprite Its name, the number of its look, and x and y, twice for a stroke.
 * @typedef {[number, string]} Look Its layer, and its SVG.
 * @typedef {{size: number[], caption: string, sprites: Sprite[], looks: Look[]}} Drawing
 * @typedef {{element: Element, markup: string, from: number[], now: number[], to: number[]}} Actor
 */

const MOVE_MS = matchMedia("(prefers-reduced-motion: reduce)").matches ? 1 : 450;
/** A small picture is not blown up beyond this width and height. */
const LEAST_VIEW = [300, 220];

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

/** A figure with an SVG of three layers, and a caption. */
class Panel {
  /** @param {HTMLElement} figure */
  constructor(figure) {
    this.figure = figure;
    this.picture = part(figure, "svg");
    /** @type {Map<Name, Actor>} */
    this.actors = new Map();
    /** @type {number[]} */
    this.view = [];
    this.animation = 0;
  }

  /** @param {Drawing} drawing */
  show({ size: [width, height], caption, sprites, looks }) {
    const names = new Set(sprites.map(([name]) => name));
    for (const [name, { element }] of this.actors) {
      if (!names.has(name)) {
        this.actors.delete(name);
        element.animate({ opacity: 0 }, MOVE_MS / 2).onfinish = () => element.remove();
      }
    }
    sprites.forEach(([name, look, to]) => this.cast(name, looks[look], to));
    part(this.figure, "figcaption").textContent = caption;
    const [viewWidth, viewHeight] = [Math.max(width, LEAST_VIEW[0]), Math.max(height, LEAST_VIEW[1])];
    this.move([(width - viewWidth) / 2, (height - viewHeight) / 2, viewWidth, viewHeight]);
  }

  /**
   * Gives a sprite an element of the right look, and its destination.
   * @param {Name} name
   * @param {Look} look
   * @param {number[]} to
   */
  cast(name, [layer, markup], to) {
    const old = this.actors.get(name);
    let element = old?.element;
    if (!element || old?.markup !== markup) {
      this.picture.children[layer].insertAdjacentHTML("beforeend", markup);
      element = /** @type {Element} */ (this.picture.children[layer].lastElementChild);
      if (old) {
        old.element.remove();
      } else if (this.view.length > 0) {
        element.animate({ opacity: [0, 1] }, MOVE_MS);
      }
    }
    this.actors.set(name, { element, markup, from: old?.now ?? to, now: old?.now ?? to, to });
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
