// Tells the second half of a double click or a double tap, which browsers do not report for a finger.
/* exported Clicks */

const DOUBLE_MS = 400;
const DOUBLE_PIXELS = 20;

class Clicks {
  constructor() {
    /** @type {MouseEvent | undefined} */
    this.latest = undefined;
    /** @type {EventTarget | null} If the latest click was such a second half, what the first was on. */
    this.firstTarget = null;
    // With `capture`, this sees a click before anything acts on it.
    document.addEventListener("click", (event) => this.note(event), { capture: true });
  }

  /** @param {MouseEvent} event */
  note(event) {
    const earlier = this.latest;
    // A click that a key stands for has no `detail`, and no place.
    this.latest = event.detail > 0 ? event : undefined;
    const isSecond =
      earlier !== undefined &&
      event.timeStamp - earlier.timeStamp < DOUBLE_MS &&
      Math.hypot(event.clientX - earlier.clientX, event.clientY - earlier.clientY) < DOUBLE_PIXELS;
    this.firstTarget = isSecond ? earlier.target : null;
  }
}
