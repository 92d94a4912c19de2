// What lasts from one visit to the next. A browser may refuse to store, or run out of room.
/* exported Store */

const KEY_START = "boardsh.";

class Store {
  /** @param {() => void} onRefusal */
  constructor(onRefusal) {
    this.onRefusal = onRefusal;
    /** @type {Map<string, unknown>} What was refused, which this visit still needs. */
    this.unstored = new Map();
    this.wasExchangeRefused = false;
  }

  /**
   * @template T
   * @param {string} key
   * @param {T} usual It also stands in for anything of another type.
   * @returns {T}
   */
  get(key, usual) {
    try {
      const value = this.unstored.get(key) ?? JSON.parse(localStorage.getItem(KEY_START + key) ?? "null");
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
      localStorage.setItem(KEY_START + key, JSON.stringify(value));
      this.unstored.delete(key);
    } catch {
      this.noteRefusal();
      this.unstored.set(key, value);
    }
  }

  /** @param {string} key */
  remove(key) {
    this.unstored.delete(key);
    try {
      localStorage.removeItem(KEY_START + key);
    } catch {
      // A browser that allows no storage has nothing to remove.
    }
  }

  /**
   * @param {string} start
   * @returns {string[]} The stored keys that begin so.
   */
  keys(start) {
    try {
      const keys = Object.keys(localStorage).filter((key) => key.startsWith(KEY_START + start));
      return keys.map((key) => key.slice(KEY_START.length));
    } catch {
      return [];
    }
  }

  /**
   * Puts new values in the place of old keys, or changes nothing if they do not fit.
   * The old ones go first, because there may not be room for both.
   * @param {string[]} oldKeys
   * @param {Map<string, unknown>} values
   * @returns {boolean} Whether they were stored.
   */
  exchange(oldKeys, values) {
    /** @type {Map<string, unknown>} */
    const removed = new Map();
    try {
      for (const key of oldKeys) {
        removed.set(key, JSON.parse(localStorage.getItem(KEY_START + key) ?? "null"));
        localStorage.removeItem(KEY_START + key);
      }
      values.forEach((value, key) => localStorage.setItem(KEY_START + key, JSON.stringify(value)));
      this.wasExchangeRefused = false;
    } catch {
      this.noteRefusal();
      this.wasExchangeRefused = true;
      values.forEach((_, key) => this.remove(key));
      removed.forEach((value, key) => value !== null && this.set(key, value));
    }
    return !this.wasExchangeRefused;
  }

  /** It is enough to say so once, for as long as the browser goes on refusing. */
  noteRefusal() {
    if (this.unstored.size === 0 && !this.wasExchangeRefused) {
      this.onRefusal();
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
