// The picture, and pointing at its cells, nodes and arrows by mouse, finger or keys.
/* exported Stage */
/* global Panel, part */

/** On a workbench, a pointer further than this from any node or arrow is on none. */
const REACH = 44;
/** The solver's moves follow each other at this pace. */
const SOLVER_MS = 350;
const SIDES = ["up", "down", "left", "right"];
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

/**
 * The columns (axis 0) or the rows (axis 1) of a grid: how many there are, and how far apart.
 * @param {number[][]} places
 * @param {number} axis
 */
function linesOf(places, axis) {
  const lines = [...new Set(places.map((place) => place[axis]))].sort((one, other) => one - other);
  return { count: lines.length, pitch: lines.length > 1 ? lines[1] - lines[0] : REACH };
}

class Stage {
  /**
   * @param {Engine} engine
   * @param {Clicks} clicks
   */
  constructor(engine, clicks) {
    this.engine = engine;
    this.clicks = clicks;
    this.panel = new Panel(part(document.body, "#stage figure"));
    this.picture = /** @type {SVGSVGElement} */ (/** @type {unknown} */ (this.panel.picture));
    /** @type {Map<string, number[]>} The middle of each cell and the ends of each arrow, by name. */
    this.cells = new Map();
    this.pointed = "";
    this.size = "";
    this.lines = [linesOf([], 0), linesOf([], 1)];
    this.isTapped = matchMedia("(pointer: coarse)").matches;
    /** @type {{from: DOMPoint, hasPanned: boolean} | undefined} The latest press on the picture. */
    this.drag = undefined;
    this.solverTimer = 0;
    this.picture.addEventListener("pointerdown", (event) => {
      this.isTapped = event.pointerType !== "mouse";
      this.drag = { from: this.placeOf(event), hasPanned: false };
    });
    this.picture.addEventListener("pointermove", (event) => this.move(event));
    this.picture.addEventListener("pointerleave", () => this.point(""));
    this.picture.addEventListener("click", (event) => this.release(event));
    this.picture.addEventListener("wheel", (event) => this.scroll(event), { passive: false });
    this.picture.addEventListener("keydown", (event) => this.press(event));
    // How much of a large board is shown depends on the room for it.
    new ResizeObserver(() => this.panel.actors.size > 0 && engine.ask({ kind: "redraw" })).observe(this.panel.figure);
  }

  /** The picture's width and height in pixels. */
  room() {
    const { width, height } = this.picture.getBoundingClientRect();
    return [Math.floor(width), Math.floor(height)];
  }

  /** @param {Shown} shown */
  show(shown) {
    const { game, heading, sentence, isFrame, isPlayingOut, drawing } = shown;
    part(document.body, "#heading").textContent = heading;
    part(document.body, "#sentence").textContent = sentence;
    this.showControls(shown);
    if (isPlayingOut) {
      this.solverTimer ||= setTimeout(() => {
        this.solverTimer = 0;
        this.engine.ask({ kind: "playNext" });
      }, SOLVER_MS);
    }
    const isCell = (/** @type {Sprite} */ [name, look]) => drawing.looks[look][0] === 0 && String(name).startsWith("(");
    const isOnWorkbench = (/** @type {Sprite} */ [name]) => ON_WORKBENCH.test(String(name));
    const cells = isFrame ? [] : drawing.sprites.filter(game === "workbench" ? isOnWorkbench : isCell);
    this.cells = new Map(cells.map(([name, , place]) => [String(name), place]));
    this.lines = [0, 1].map((axis) => linesOf([...this.cells.values()], axis));
    // A new game is not animated, since its pieces have no earlier places.
    if (!isFrame && drawing.size.join() !== this.size) {
      this.panel.view = [];
    }
    this.size = drawing.size.join();
    this.panel.show(drawing);
    this.placeCursor();
  }

  /** @param {Shown} shown */
  showControls({ game, isFrame, isPlayingOut, view, tree, enabled }) {
    const { body } = document;
    Object.assign(body.dataset, { game, view });
    body.toggleAttribute("data-frame", isFrame);
    Object.assign(part(body, "#view"), { value: view });
    Object.assign(part(body, "#tree"), { value: tree });
    part(body, "#structure").textContent = game === "same" ? "Links" : "ID tree";
    part(body, "#solve").textContent = isPlayingOut ? "Pause" : "Solve";
    for (const button of body.querySelectorAll("button")) {
      if (button.dataset.needs) {
        button.disabled = !enabled.includes(button.dataset.needs);
      }
    }
    // Until a new game has a move, there is nothing to undo, and so the offer takes that button's place.
    part(body, "#offer").hidden = !enabled.includes("restore") || enabled.includes("undo") || enabled.includes("redo");
    const isCropped = SIDES.some((side) => enabled.includes(side));
    this.picture.classList.toggle("cropped", isCropped);
    part(body, "#panning").hidden = !isCropped && !enabled.includes("elsewhere");
  }

  /** @param {MouseEvent} event */
  placeOf({ clientX, clientY }) {
    return new DOMPoint(clientX, clientY).matrixTransform(this.picture.getScreenCTM()?.inverse());
  }

  /** @param {MouseEvent} event */
  cellAt(event) {
    const { x, y } = this.placeOf(event);
    if (document.body.dataset.game === "workbench") {
      return this.nearest((place) => distanceFrom(place, x, y), REACH);
    }
    // A cell reaches halfway to the next, so the numbers beside the grid belong to none.
    const [columns, rows] = this.lines;
    return this.nearest((place) => Math.max(Math.abs(place[0] - x) / columns.pitch, Math.abs(place[1] - y) / rows.pitch), 0.51);
  }

  /**
   * Dragging pans a board that does not fit. Otherwise a mouse points.
   * @param {PointerEvent} event
   */
  move(event) {
    if (this.drag && event.buttons === 1 && this.picture.classList.contains("cropped")) {
      const [{ x, y }, { from }, [columns, rows]] = [this.placeOf(event), this.drag, this.lines];
      const [right, down] = [Math.trunc((from.x - x) / columns.pitch), Math.trunc((from.y - y) / rows.pitch)];
      if (right !== 0 || down !== 0) {
        this.drag = { from: new DOMPoint(from.x - right * columns.pitch, from.y - down * rows.pitch), hasPanned: true };
        this.engine.ask({ kind: "pan", down, right });
      }
    } else if (event.pointerType === "mouse") {
      this.point(this.cellAt(event));
    }
  }

  /** @param {MouseEvent} event */
  release(event) {
    // The second half of a double click lands on whatever the first has put there, which nobody has aimed at.
    // It is meant only where it takes two to make a move: for a finger in Same, and for an arrow on a workbench.
    const [{ game }, { firstTarget }] = [document.body.dataset, this.clicks];
    const takesTwo = firstTarget === this.picture && (game === "workbench" || (game === "same" && this.isTapped));
    if (!this.drag?.hasPanned && (firstTarget === null || takesTwo)) {
      this.engine.ask({ kind: this.isTapped ? "tap" : "click", cell: this.cellAt(event) });
    }
  }

  /** @param {WheelEvent} event */
  scroll(event) {
    if (this.picture.classList.contains("cropped") && !event.ctrlKey) {
      event.preventDefault();
      const cells = (/** @type {number} */ pixels) => Math.sign(pixels) * Math.ceil(Math.abs(pixels) / REACH);
      this.engine.ask({ kind: "pan", down: cells(event.deltaY), right: cells(event.deltaX) });
    }
  }

  /**
   * Pans by half of what is shown.
   * @param {string} key The arrow key of the direction.
   */
  pan(key) {
    const [right, down] = DIRECTIONS[key].map((sign, axis) => sign * Math.ceil(this.lines[axis].count / 2));
    this.engine.ask({ kind: "pan", down, right });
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

  /** @param {KeyboardEvent} event */
  press(event) {
    const [direction, here] = [DIRECTIONS[event.key], this.cells.get(this.pointed)];
    if (event.key === "Enter" || event.key === " ") {
      // A key that is held down, or a cell that has been panned out of sight, makes no move.
      this.engine.ask({ kind: "click", cell: here && !event.repeat ? this.pointed : "" });
    } else if (direction && here) {
      // A workbench's nodes and arrows lie on no grid, so a key goes to the nearest in about its direction.
      const distance = (/** @type {number[]} */ place) => {
        const offset = middleOf(place).map((at, axis) => at - middleOf(here)[axis]);
        const ahead = offset[0] * direction[0] + offset[1] * direction[1];
        const aside = Math.abs(offset[0] * direction[1] + offset[1] * direction[0]);
        return ahead > 0 ? ahead + 2 * aside : Infinity;
      };
      const next = this.nearest(distance, Infinity);
      if (next) {
        this.point(next);
      } else {
        this.pan(event.key);
      }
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
