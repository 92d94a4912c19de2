// The picture, and pointing at its cells by mouse, finger or keys.
/* exported Stage */
/* global Panel, part */

/** A pointer further than this from the middle of any cell is on none. */
const REACH = 44;
/** @type {Record<string, number[]>} */
const DIRECTIONS = { ArrowUp: [0, -1], ArrowDown: [0, 1], ArrowLeft: [-1, 0], ArrowRight: [1, 0] };

class Stage {
  /** @param {Engine} engine */
  constructor(engine) {
    this.engine = engine;
    this.panel = new Panel(part(document.body, "#stage figure"));
    this.picture = /** @type {SVGSVGElement} */ (/** @type {unknown} */ (this.panel.picture));
    /** @type {Map<string, number[]>} The middle of each cell, by its name. */
    this.cells = new Map();
    this.pointed = "";
    this.size = "";
    this.picture.addEventListener("pointermove", (event) => event.pointerType === "mouse" && this.point(this.cellAt(event)));
    this.picture.addEventListener("pointerleave", () => this.point(""));
    this.picture.addEventListener("click", (event) => this.click(this.cellAt(event)));
    this.picture.addEventListener("keydown", (event) => this.press(event));
  }

  /** @param {Shown} shown */
  show({ game, heading, sentence, isFrame, drawing }) {
    document.body.dataset.game = game;
    part(document.body, "#structure").textContent = game === "same" ? "Links" : "Tree by ID";
    part(document.body, "#heading").textContent = heading;
    part(document.body, "#sentence").textContent = sentence;
    const isCell = (/** @type {Sprite} */ [name, look]) => drawing.looks[look][0] === 0 && String(name).startsWith("(");
    const cells = isFrame ? [] : drawing.sprites.filter(isCell);
    this.cells = new Map(cells.map(([name, , middle]) => [String(name), middle]));
    // A new game is not animated, since its pieces have no earlier places.
    if (!isFrame && drawing.size.join() !== this.size) {
      this.panel.view = [];
    }
    this.size = drawing.size.join();
    this.panel.show(drawing);
    this.placeCursor();
  }

  /** @param {MouseEvent} event */
  cellAt({ clientX, clientY }) {
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(this.picture.getScreenCTM()?.inverse());
    return this.nearest((middle) => Math.hypot(middle[0] - x, middle[1] - y), REACH);
  }

  /**
   * @param {(middle: number[]) => number} distance
   * @param {number} most
   * @returns {string}
   */
  nearest(distance, most) {
    let best = "";
    for (const [name, middle] of this.cells) {
      if (distance(middle) < most) {
        [best, most] = [name, distance(middle)];
      }
    }
    return best;
  }

  /** @param {string} cell */
  point(cell) {
    if (cell !== this.pointed) {
      this.pointed = cell;
      this.placeCursor();
      this.engine.ask({ kind: "point", cell });
    }
  }

  /** @param {string} cell */
  click(cell) {
    if (cell !== "") {
      this.engine.ask({ kind: "click", cell });
    }
  }

  /** @param {KeyboardEvent} event */
  press(event) {
    const [direction, here] = [DIRECTIONS[event.key], this.cells.get(this.pointed)];
    if (event.key === "Enter" || event.key === " ") {
      this.click(this.pointed);
    } else if (direction && here) {
      const distance = (/** @type {number[]} */ middle) => {
        const offset = [middle[0] - here[0], middle[1] - here[1]];
        return offset.every((length, axis) => Math.sign(length) === direction[axis]) ? Math.hypot(...offset) : Infinity;
      };
      this.point(this.nearest(distance, Infinity) || this.pointed);
    } else if (direction) {
      this.point(this.nearest(([x, y]) => x + y, Infinity));
    } else {
      return;
    }
    event.preventDefault();
  }

  placeCursor() {
    const middle = this.cells.get(this.pointed) ?? [-9999, -9999];
    part(this.picture, "#cursor").setAttribute("transform", `translate(${middle.join(" ")})`);
  }
}
