// Keeps the games from one visit to the next, so that no tab replaces the game of another.
//
// Each game is stored by itself, and what is stored is never changed: a move stores the game under a new
// key. A tab removes the earlier key only if it owns it. It owns the games that it has changed, and those
// that no open tab owned when it loaded. All other games it has borrowed, and to change one makes a copy.
//
// These are the keys in local storage, after "boardsh.":
//   game.TIME-RANDOM  one game, as a `StoredGame`
//   tab.TIME-RANDOM   the keys of the games that an open tab owns
//   visit             what surrounds the games in a save, as a `Visit`
//   games             all games as one save, which earlier versions of the page wrote
/* exported KeptGames */

/**
 * A name is spelled as in a save, and so may be in quotes. A text is the commands that rebuild a game.
 * @typedef {{name: string, text: string}} StoredGame
 * @typedef {{header: string, current: string}} Visit A save's first lines, and the session that it ends in.
 * @typedef {{key: string, text: string, isOwn: boolean}} OpenGame
 */

/** The tab's own storage outlasts a reload. It has the name under which this tab shows each game. */
const NAMES_KEY = "boardsh.names";
/** It also has the session that this tab is in. */
const SESSION_KEY = "boardsh.session";
/** A number added to a longer name than this could make it too long for the shell. */
const LONGEST_STEM = 990;

/**
 * Keys sort by age.
 * @param {"game" | "tab"} kind
 */
function newKey(kind) {
  return `${kind}.${Date.now()}-${Math.random().toString(36).slice(2)}`;
}

/**
 * Takes apart the one save in which earlier versions of the page stored all games. The shell sends
 * its own saves in parts.
 * @param {string} save
 * @returns {{visit: Visit, texts: Map<string, string>}}
 */
function readOldSave(save) {
  const visit = { header: "", current: "" };
  const texts = new Map();
  for (const piece of save.split(/^(?=new\t|use\t)/m)) {
    const firstLine = piece.split("\n", 1)[0];
    if (firstLine.startsWith("new\t")) {
      texts.set(firstLine.slice("new\t".length), piece.slice(firstLine.length + 1));
    } else if (firstLine.startsWith("use\t")) {
      visit.current = firstLine.slice("use\t".length);
    } else {
      visit.header = piece;
    }
  }
  return { visit, texts };
}

/**
 * @param {string} name
 * @param {number} number
 */
function numbered(name, number) {
  if (name.length > LONGEST_STEM) {
    return `game-${number}`;
  }
  return name.endsWith('"') ? `${name.slice(0, -1)}-${number}"` : `${name}-${number}`;
}

/** @returns {Map<string, string>} Before a reload, the name of each game in this tab, by its key. */
function recallNames() {
  try {
    return new Map(JSON.parse(sessionStorage.getItem(NAMES_KEY) ?? "[]"));
  } catch {
    return new Map();
  }
}

/** @returns {string | null} Before a reload, the session that this tab was in. */
function recallSession() {
  try {
    return sessionStorage.getItem(SESSION_KEY);
  } catch {
    return null;
  }
}

class KeptGames {
  /**
   * @param {Store} store
   * @param {(words: string) => void} say
   */
  constructor(store, say) {
    this.store = store;
    this.say = say;
    this.tabKey = newKey("tab");
    /** @type {Map<string, OpenGame>} This tab's games, by name. */
    this.games = new Map();
    /** @type {Visit} */
    this.visit = { header: "", current: "" };
    /** The session that this tab is in, or was in before a reload. */
    this.session = recallSession();
    /** @type {string | undefined} The shell's latest save as JSON, once it has loaded the games. */
    this.latestSave = undefined;
    this.timer = 0;
  }

  /** Takes in all that is stored. The page calls this once, before it starts the shell. */
  open() {
    const stored = this.readGames();
    this.takeOverOldSave(stored);
    const { header = "", current = "" } = this.store.get("visit", this.visit);
    this.visit = { header, current };
    this.nameGames(stored, this.ownedByOtherTabs(stored));
    this.announce();
    addEventListener("pagehide", () => this.store.remove(this.tabKey));
    // The Back button can bring a page back to life without loading it again.
    addEventListener("pageshow", (event) => event.persisted && this.storeAgain());
    addEventListener("storage", (event) => event.newValue === null && this.storeAgainSoon());
  }

  /** @returns {Map<string, StoredGame>} By key, the newest first. */
  readGames() {
    const stored = new Map();
    for (const key of this.store.keys("game.").sort().reverse()) {
      const { name, text } = this.store.get(key, /** @type {Partial<StoredGame>} */ ({}));
      if (typeof name === "string" && typeof text === "string") {
        stored.set(key, { name, text });
      }
    }
    return stored;
  }

  /**
   * Gives each game in an earlier version's save a key of its own, and adds it to `stored`.
   * @param {Map<string, StoredGame>} stored
   */
  takeOverOldSave(stored) {
    const { visit, texts } = readOldSave(this.store.get("games", ""));
    if (texts.size === 0) {
      return;
    }
    // A tab of the earlier version that is still open writes all of its games again.
    const known = new Set([...stored.values()].map((game) => JSON.stringify(game)));
    /** @type {Map<string, StoredGame>} */
    const added = new Map();
    for (const [name, text] of texts) {
      if (!known.has(JSON.stringify({ name, text }))) {
        added.set(newKey("game"), { name, text });
      }
    }
    this.store.exchange(["games"], added);
    this.store.set("visit", visit);
    added.forEach((game, key) => stored.set(key, game));
  }

  /**
   * @param {Map<string, StoredGame>} stored
   * @returns {Set<string>} The keys of those games.
   */
  ownedByOtherTabs(stored) {
    const owned = new Set();
    for (const tabKey of this.store.keys("tab.")) {
      const keys = this.store.get(tabKey, /** @type {string[]} */ ([])).filter((key) => stored.has(key));
      keys.forEach((key) => owned.add(key));
      // A tab that crashed has left its list behind.
      if (keys.length === 0) {
        this.store.remove(tabKey);
      }
    }
    return owned;
  }

  /**
   * A game that this tab had before a reload keeps its name. Of the rest, the newest has the first choice.
   * @param {Map<string, StoredGame>} stored
   * @param {Set<string>} ownedByOthers
   */
  nameGames(stored, ownedByOthers) {
    const recalled = recallNames();
    const keys = [...stored.keys()];
    const ordered = [...keys.filter((key) => recalled.has(key)), ...keys.filter((key) => !recalled.has(key))];
    /** @type {[string, OpenGame][]} */
    const clashing = [];
    for (const key of ordered) {
      const { name, text } = /** @type {StoredGame} */ (stored.get(key));
      const wanted = recalled.get(key) ?? name;
      const game = { key, text, isOwn: !ownedByOthers.has(key) };
      if (this.games.has(wanted)) {
        clashing.push([wanted, game]);
      } else {
        this.games.set(wanted, game);
      }
    }
    for (const [wanted, game] of clashing) {
      let number = 2;
      while (this.games.has(numbered(wanted, number))) {
        number += 1;
      }
      const name = numbered(wanted, number);
      this.games.set(name, game);
      this.say(`Another tab had a game in \`${wanted}\` too. \`use ${name}\` switches to it.`);
    }
  }

  /** The script with which a new shell gets this tab's games. */
  script() {
    const { header, current } = this.visit;
    const games = [...this.games].map(([name, { text }]) => `new\t${name}\n${text}`);
    // A new tab starts in the session that was used last, unless that has no game by now.
    const name = this.session ?? (this.games.has(current) ? current : [...this.games.keys()][0]);
    if (name === undefined || (games.length === 0 && name === "main")) {
      return "";
    }
    return `${header}${games.join("")}${this.games.has(name) ? "use" : "new"}\t${name}\n`;
  }

  /**
   * Stores what an entry has changed.
   * @param {Saved} saved
   */
  update({ header, current, games, tooLarge }) {
    const save = JSON.stringify([current, games]);
    const isFirst = this.latestSave === undefined;
    const hasChanged = save !== this.latestSave;
    this.latestSave = save;
    this.session = current;
    const texts = new Map(games);
    const leftOut = new Set(tooLarge);
    for (const [name, { key }] of this.games) {
      if (!texts.has(name) && !leftOut.has(name)) {
        this.store.remove(key);
        this.games.delete(name);
      }
    }
    for (const [name, text] of texts) {
      const game = this.games.get(name);
      if (game && isFirst) {
        // Nothing has been played yet, even if the shell spells the game in a new way.
        game.text = text;
      } else if (game?.text !== text) {
        this.storeGame(name, text);
      }
    }
    if (hasChanged && !isFirst) {
      // A tab with no games has no session to offer as the one to start in.
      if (games.length > 0) {
        this.visit = { header, current };
        this.store.set("visit", this.visit);
      }
    }
    if (hasChanged) {
      this.announce();
    }
  }

  /**
   * @param {string} name
   * @param {string} text
   */
  storeGame(name, text) {
    const earlier = this.games.get(name);
    const key = newKey("game");
    const isStored = this.store.exchange(earlier?.isOwn ? [earlier.key] : [], new Map([[key, { name, text }]]));
    if (earlier && !isStored) {
      // The earlier state stays in the storage, for the next change to replace.
      earlier.text = text;
      return;
    }
    if (earlier && !earlier.isOwn) {
      this.say(`The game in \`${name}\` came from another tab. That one is kept, and this tab now has its own.`);
    }
    this.games.set(name, { key, text, isOwn: true });
  }

  /** Another tab may remove many keys at once, and one look afterwards is enough. */
  storeAgainSoon() {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.storeAgain());
  }

  /** Puts back this tab's own games, if another tab has dropped them. */
  storeAgain() {
    const present = new Set(this.store.keys("game."));
    for (const [name, { key, text, isOwn }] of this.games) {
      if (isOwn && !present.has(key)) {
        this.storeGame(name, text);
      }
    }
    this.announce();
  }

  /** Tells other tabs which games this one owns, and notes their names and its session for a reload. */
  announce() {
    const own = [...this.games.values()].filter(({ isOwn }) => isOwn);
    this.store.set(this.tabKey, own.map(({ key }) => key));
    const names = [...this.games].map(([name, { key }]) => [key, name]);
    try {
      sessionStorage.setItem(NAMES_KEY, JSON.stringify(names));
      if (this.session !== null) {
        sessionStorage.setItem(SESSION_KEY, this.session);
      }
    } catch {
      // Then a reload names the games as a new tab does, which loses none of them.
    }
  }
}
