// What lasts from one visit to the next. A browser may refuse to store, or run out of room.
/* exported Store */

/**
 * A save of several games, as its header, each game, and the `use` at its end, by their first lines.
 * @param {string} save
 * @returns {Map<string, string>}
 */
function partsOf(save) {
  const parts = save.split(/^(?=new\t|use\t)/m).filter((text) => text !== "");
  return new Map(parts.map((text) => [text.startsWith("use\t") ? "use" : text.split("\n", 1)[0], text]));
}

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
   * Stores only the games that this tab has changed, so that another tab keeps its own.
   * @param {string} before This tab's games, as it last stored them.
   * @param {string} after
   */
  changeGames(before, after) {
    const [earlier, later, stored] = [before, after, this.get("games", "")].map(partsOf);
    stored.delete("use");
    for (const [name, text] of earlier) {
      if (name.startsWith("new") && !later.has(name) && stored.get(name) === text) {
        stored.delete(name);
      }
    }
    for (const [name, text] of later) {
      if (earlier.get(name) !== text || !stored.has(name)) {
        stored.set(name, text);
      }
    }
    this.set("games", [...stored.values()].join(""));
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
