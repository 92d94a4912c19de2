// The picture, and pointing at its cells, nodes and arrows by mouse, finger or keys.
/* exported Stage */
/* global Panel, part */

/** A pointer further than this from the middle of any cell is on none. */
const REACH = 44;
/** An arrow has to be this much nearer than the middle of a cell or node, which is wider than it. */
const NODE_RADIUS = 14;
/** The names of a workbench's cells, nodes and arrows. */
const ON_WORKBENCH = /^(root|(\(\d+,\d+\)|\d+)(\.[a-z]+)?)$/;
/** @type {Record<string, number[]>} */
const DIRECTIONS = { ArrowUp: [0, -1], ArrowDown: [0, 1], ArrowLeft: [-1, 0], ArrowRight: [1, 0] };

/**
 * How far a point is from a cell, or from the nearest part of an arrow.
 * @param {number[]} place The middle of a cell, or both ends of an arrow.
 * @param {number} x
 * @param {number} y
 */
function distanceFrom(place, x, y) {
  if (place.length === 2) {
    return Math.hypot(place[0] - x, place[1] - y);
  }
  const [fromX, fromY, toX, toY] = place;
  const [across, down] = [toX - fromX, toY - fromY];
  const along = ((x - fromX) * across + (y - fromY) * down) / (across * across + down * down);
  const share = Math.min(1, Math.max(0, along));
  return Math.hypot(fromX + share * across - x, fromY + share * down - y) + NODE_RADIUS;
}

/** @param {number[]} place */
function middleOf(place) {
  return place.length === 2 ? place : [(place[0] + place[2]) / 2, (place[1] + place[3]) / 2];
}

class Stage {
  /** @param {Engine} engine */
  constructor(engine) {
    this.engine = engine;
    this.panel = new Panel(part(document.body, "#stage figure"));
    this.picture = /** @type {SVGSVGElement} */ (/** @type {unknown} */ (this.panel.picture));
    /** @type {Map<string, number[]>} The middle of each cell and the ends of each arrow, by name. */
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
    const isOnWorkbench = (/** @type {Sprite} */ [name]) => ON_WORKBENCH.test(String(name));
    const cells = isFrame ? [] : drawing.sprites.filter(game === "workbench" ? isOnWorkbench : isCell);
    this.cells = new Map(cells.map(([name, , place]) => [String(name), place]));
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
    return this.nearest((place) => distanceFrom(place, x, y), REACH);
  }

  /**
   * @param {(place: number[]) => number} distance
   * @param {number} most
   * @returns {string}
   */
  nearest(distance, most) {
    let best = "";
    for (const [name, place] of this.cells) {
      if (distance(place) < most) {
        [best, most] = [name, distance(place)];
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
      // A workbench's nodes and arrows lie on no grid, so a key goes to the nearest in about its direction.
      const distance = (/** @type {number[]} */ place) => {
        const offset = middleOf(place).map((at, axis) => at - middleOf(here)[axis]);
        const ahead = offset[0] * direction[0] + offset[1] * direction[1];
        const aside = Math.abs(offset[0] * direction[1] + offset[1] * direction[0]);
        return ahead > 0 ? ahead + 2 * aside : Infinity;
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
    const middle = middleOf(this.cells.get(this.pointed) ?? [-9999, -9999]);
    part(this.picture, "#cursor").setAttribute("transform", `translate(${middle.join(" ")})`);
  }
}
