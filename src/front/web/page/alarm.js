// Says on the page that something has failed. It is a script of its own, and comes first, so that it
// also reports a browser that is too old to read the other scripts.
/* exported showFailure */

/** @param {string} words With no words, the notice goes away. */
function showFailure(words) {
  const notice = /** @type {HTMLElement} */ (document.getElementById("failure"));
  notice.textContent = words;
  notice.hidden = words === "";
}

/** @param {unknown} reason */
function showPageFault(reason) {
  showFailure(`The page has failed (${reason}). Reload it; if that does not help, try a newer browser.`);
}

addEventListener("error", (event) => showPageFault(event.message));
addEventListener("unhandledrejection", (event) => showPageFault(event.reason));
