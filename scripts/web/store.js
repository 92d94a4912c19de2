// What lasts from one visit to the next. A browser may refuse to store, or run out of room.
/* exported Store */

class Store {
  /** @param {() => void} onRefusal */
  constructor(onRefusal) {
    this.onRefusal = onRefusal;
    /** @type {Map<string, unknown>} What was refused, which this visit still needs. */
    this.unstored = new Map();
  }

  /**
   * @template T
   * @param {string} key
   * @param {T} usual It also stands in for anything of another type.
   * @returns {T}
   */
  get(key, usual) {
    try {
      const value = this.unstored.get(key) ?? JSON.parse(localStorage.getItem(`boardsh.${key}`) ?? "null");
      return value?.constructor === Object(usual).constructor ? value : usual;
    } catch {
      return usual;
    }
  }

  /**
   * @param {string} key
   * @param {unknown} value
   */
  set(key, value) {
    try {
      localStorage.setItem(`boardsh.${key}`, JSON.stringify(value));
      this.unstored.delete(key);
    } catch {
      if (this.unstored.size === 0) {
        this.onRefusal();
      }
      this.unstored.set(key, value);
    }
  }

  /**
   * Reads the list afresh, so that two tabs keep each other's items.
   * @param {string} key
   * @param {unknown} item
   */
  append(key, item) {
    this.set(key, [...this.get(key, /** @type {unknown[]} */ ([])), item].slice(-1000));
  }
}
