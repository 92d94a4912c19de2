// Hands a script on, in a link or inside a copy of the page, and offers one that has come that way.
/* exported Sharing, download */
/* global part */

const LINK_MARK = "#script=";
/** The page as it was loaded, before anything of this visit has been put into it. */
const FRESH_PAGE = /** @type {HTMLElement} */ (document.documentElement.cloneNode(true));

/**
 * @param {string} name
 * @param {string} text
 */
function download(name, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * Chat programs take a closing bracket or a star for the end of a link, so those are encoded too.
 * @param {string} script
 */
function encoded(script) {
  // Going through UTF-8 mends half of a surrogate pair, which could not be encoded.
  const whole = new TextDecoder().decode(new TextEncoder().encode(script));
  return encodeURIComponent(whole).replace(/[!'()*.]/g, (mark) => `%${mark.charCodeAt(0).toString(16)}`);
}

class Sharing {
  /** @param {(words: string) => void} say */
  constructor(say) {
    this.say = say;
    this.address = /** @type {HTMLInputElement} */ (part(document.body, "#address"));
    /** Whether the script in the address has been run. */
    this.hasRunLink = false;
    addEventListener("hashchange", () => location.hash.startsWith(LINK_MARK) && this.offer());
  }

  /** A script in the address or in the page is shown, and runs only when the reader says so. */
  offer() {
    const carried = part(document.body, "#carried").textContent ?? "";
    const script = location.hash.startsWith(LINK_MARK) ? location.hash.slice(LINK_MARK.length) : carried;
    if (script === "") {
      return;
    }
    try {
      part(document.body, "#linked-script").textContent = decodeURIComponent(script);
      // A student should not have to see a lesson's answers.
      part(document.body, "#shown-script").toggleAttribute("open", !/\b(ask|goal)\b/.test(this.offered()));
      /** @type {HTMLDialogElement} */ (part(document.body, "#link")).showModal();
    } catch {
      this.say("The script in this link is damaged; perhaps the link was cut short.");
    }
  }

  offered() {
    return part(document.body, "#linked-script").textContent ?? "";
  }

  /** Takes the script out of the address, since a reload would otherwise offer it again. */
  forgetLink() {
    this.hasRunLink = false;
    history.replaceState(null, "", location.href.split("#")[0]);
  }

  /** @param {string} script */
  makeLink(script) {
    if (this.refusesEmpty(script)) {
      return;
    }
    if (location.protocol === "file:") {
      return this.tell("This page is on your disk, so nobody else could open a link to it. Press Download as a page instead.");
    }
    this.tell("Whoever opens this link is offered the script.");
    const value = location.href.split("#")[0] + LINK_MARK + encoded(script);
    Object.assign(this.address, { hidden: false, value }).select();
  }

  /** @param {string} script */
  makePage(script) {
    if (this.refusesEmpty(script)) {
      return;
    }
    part(FRESH_PAGE, "#carried").textContent = encoded(script);
    download("boardsh-script.html", `<!DOCTYPE html>\n${FRESH_PAGE.outerHTML}\n`);
    this.tell("boardsh-script.html is this page with the script inside. Send it, or upload it to a course site.");
  }

  /** @param {string} script */
  refusesEmpty(script) {
    const isEmpty = script.trim() === "";
    if (isEmpty) {
      this.tell("There is no script to share yet. Write one, or press Add the current game.");
    }
    return isEmpty;
  }

  /** @param {string} textContent With no words, the notice goes away. So does any link, which is outdated. */
  tell(textContent) {
    Object.assign(part(document.body, "#sharing"), { textContent, hidden: textContent === "" });
    this.address.hidden = true;
  }
}
